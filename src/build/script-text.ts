import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { olderBrowsers } from './older-browsers.ts';

/**
 * `import text from './file.ts?worker-text'` gives a whole script as a string, for the box that runs
 * the reader's code, which can fetch nothing. `?inline-text` does so for a script in a page's head.
 */
export function scriptText(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'script-text',
    enforce: 'pre',
    configResolved: (resolved) => void (config = resolved),
    async load(id, options) {
      const [, entry, use] = /^(.*)\?(worker|inline)-text$/.exec(id) ?? [];
      if (!entry) return undefined;
      if (use === 'worker' && options?.ssr) return 'export default ""';
      const [{ output }] = (await build({
        configFile: false,
        root: config.root,
        publicDir: false,
        logLevel: 'warn',
        plugins: [olderBrowsers()],
        resolve: { tsconfigPaths: true },
        build: {
          write: false,
          lib: { entry, formats: ['iife'], name: 'script' },
        },
      })) as [Rolldown.RolldownOutput];
      const [{ code, moduleIds }] = output;
      for (const file of moduleIds)
        if (file.startsWith(config.root)) this.addWatchFile(file.split('?')[0]!);
      return `export default ${JSON.stringify(code)}`;
    },
  };
}
