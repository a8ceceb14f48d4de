import { hash } from 'node:crypto';
import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { TRANSLATED_LOCALES } from '../site/locales.ts';
import { bundleScript } from './script-text.ts';

const SOURCE = fileURLToPath(
  new URL('../components/book/offline/service-worker.ts', import.meta.url),
);

/**
 * Python is large, and is kept once it has been used. Embeds are for other sites. No browser wants
 * the older font formats.
 */
const LEFT_OUT = ['pyodide/**', 'embed/**', '**/*.{ttf,woff}', 'sitemap*.xml', 'sw.js'];

/** A host reads its settings from such files, and may refuse to serve them. No page asks for them. */
const HOST_SETTINGS = ['_headers', '_redirects', 'CNAME', '*.{config,json,toml}'];

/** Each has a worker of its own, so a reader stores only the languages that they open. */
const TRANSLATIONS = TRANSLATED_LOCALES.map(({ id }) => `${id}/**`);

/** The worker checks each download against `integrity`, so it never stores a network's sign-in page. */
function filesToStore(folder: string): { url: string; revision: string; integrity: string }[] {
  return globSync('**/*', {
    cwd: folder,
    exclude: [...LEFT_OUT, ...HOST_SETTINGS, ...TRANSLATIONS],
  })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort()
    .map((file) => {
      const digest = hash('sha256', readFileSync(join(folder, file)), 'buffer');
      return {
        url: file.replaceAll(sep, '/'),
        revision: digest.toString('hex', 0, 6),
        integrity: `sha256-${digest.toString('base64')}`,
      };
    });
}

/** Writes the service worker for a built book. Run it last, once search has been indexed. */
export async function writeServiceWorker(folder: string): Promise<void> {
  const { code } = await bundleScript(SOURCE);
  const files = JSON.stringify(filesToStore(folder));
  writeFileSync(join(folder, 'sw.js'), `const __FILES__ = ${files};\n${code}`);
}

export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      // Only so that its packages are recorded before /licences/ is rendered.
      'astro:build:start': async () => void (await bundleScript(SOURCE)),
      'astro:build:done': ({ dir }) => writeServiceWorker(fileURLToPath(dir)),
    },
  };
}
