import { hash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { AstroIntegration } from 'astro';
import serveStatic from 'serve-static';
import { sum } from '../lib/collections.ts';
import type { PyodideFiles } from '../running/python/pyodide-files.ts';
import { LOCALE } from '../site/locale.ts';
import { ENGLISH } from '../site/locales.ts';

const require = createRequire(import.meta.url);
const PACKAGE = dirname(require.resolve('pyodide/package.json'));

const FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

/** The version is in the address, so that a cached copy is never stale. */
const PYODIDE_FOLDER = `pyodide/${require('pyodide/package.json').version}/`;

const sizeOf = (file: string): number => statSync(join(PACKAGE, file)).size;
const hashOf = (file: string): string =>
  hash('sha256', readFileSync(join(PACKAGE, file)), 'base64');

/** Hosts Python with the English book, whose address is `root`. The translations share that copy. */
export function pyodide(root: string): AstroIntegration {
  const files: PyodideFiles = {
    folder: root + PYODIDE_FOLDER,
    cacheName: `python ${root}`,
    bytes: sum(FILES.map(sizeOf)),
    sizes: Object.fromEntries(FILES.map((file) => [file, sizeOf(file)])),
    hashes: Object.fromEntries(FILES.map((file) => [file, hashOf(file)])),
  };
  return {
    name: 'pyodide',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { define: { __PYODIDE__: JSON.stringify(files) } } });
      },
      'astro:server:setup': ({ server }) => {
        const send = serveStatic(PACKAGE);
        server.middlewares.use((request, response, next) => {
          const [path] = (request.url ?? '').split('?');
          const file = FILES.find((name) => path!.endsWith(`/${PYODIDE_FOLDER}${name}`));
          if (!file) return next();
          send(Object.assign(request, { url: `/${file}` }), response, next);
        });
      },
      'astro:build:done': ({ dir }) => {
        if (LOCALE !== ENGLISH) return;
        const folder = new URL(PYODIDE_FOLDER, dir);
        mkdirSync(folder, { recursive: true });
        for (const file of FILES) copyFileSync(join(PACKAGE, file), new URL(file, folder));
      },
    },
  };
}
