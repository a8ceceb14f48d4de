#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkRequest, serveRequest } from './arguments.ts';
import { CommandError, USAGE } from './usage.ts';

/** Two folders up from src/cli and from build/cli alike. */
const PACKAGE = fileURLToPath(new URL('../..', import.meta.url));

async function main(args: string[]): Promise<void> {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (flags.includes('--help') || flags.includes('-h')) {
    console.log(USAGE);
  } else if (flags.includes('--version')) {
    console.log(JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')).version);
  } else if (args[0] === 'check') {
    const request = checkRequest(args.slice(1));
    // Each command loads only its own code: the server's is slow to load, and so are the encodings.
    const passed =
      'command' in request
        ? await (await import('./run-command.ts')).runCommand(request)
        : await (await import('./check-command.ts')).checkCommand(request);
    process.exitCode = passed ? 0 : 1;
  } else {
    const book = { folder: join(PACKAGE, 'dist'), gzipped: join(PACKAGE, 'build/gzipped') };
    await (await import('./serve-command.ts')).serveCommand(book, serveRequest(args));
  }
}

// Output piped into `head` is cut short on purpose, and the exit code still has to be worked out.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
