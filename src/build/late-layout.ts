// Marks what `LateLayout.astro` may leave to wait. CSS could find the same elements with `:has()`,
// but the browser would then style them all again for each piece of the page that arrives.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import MagicString from 'magic-string';
import { type HTMLElement, parse } from 'node-html-parser';
import { builtPages } from './built-pages.ts';

/** These are laid out at once: with the lesson's head, they fill a phone's first screen. */
const OPENING_BLOCKS = 4;

/** Chrome's autofill lays out all that waits round any of these, in one long task. */
const FIELDS = 'input, select, textarea';

/** The largest elements in a block that hold no field, if they hold enough to be worth the wait. */
function partsOf(element: HTMLElement): HTMLElement[] {
  if (element.matches(FIELDS)) return [];
  if (element.querySelector(FIELDS)) return element.children.flatMap(partsOf);
  return element.children.length > 0 ? [element] : [];
}

export function markWaiting(html: string): string {
  const marked = new MagicString(html);
  function mark({ range: [start], rawTagName }: HTMLElement, attribute: string): void {
    marked.appendLeft(start + `<${rawTagName}`.length, ` ${attribute}`);
  }
  const blocks = parse(html).querySelectorAll('article > .prose > :not(script, style)');
  for (const block of blocks.slice(OPENING_BLOCKS)) {
    const hasField = block.querySelector(FIELDS) !== null;
    mark(block, `data-waits="${hasField ? 'in-parts' : 'whole'}"`);
    if (hasField) for (const part of partsOf(block)) mark(part, 'data-waiting-part');
  }
  return marked.toString();
}

export function lateLayout(): AstroIntegration {
  return {
    name: 'late-layout',
    hooks: {
      'astro:build:done': ({ dir }) => {
        const folder = fileURLToPath(dir);
        for (const { path, html } of builtPages(folder)) {
          if (!path.startsWith('lessons/')) continue;
          writeFileSync(join(folder, path, 'index.html'), markWaiting(html));
        }
      },
    },
  };
}
