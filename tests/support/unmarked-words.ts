// Finds strings in the source that look like English for a reader, but are not messages.
import { globSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { parse as parseAstro } from '@astrojs/compiler-rs';
import { createProcessor } from '@mdx-js/mdx';
import { visit } from 'estree-util-visit';
import remarkMath from 'remark-math';
import { visit as visitMarkdown } from 'unist-util-visit';
import { parseSync } from 'vite';
import { SRC } from '../../src/build/translation/sources.ts';

/** The command stays English, the build speaks to authors, and printed code keeps its strings. */
const NOT_FOR_READERS = ['cli/**', 'build/**', 'content/code/**', 'content.config.ts'];

/** Says that the next statement, property or tag holds code, or input that is matched in English. */
const EXEMPTION = 'Not translated';

const WORDS = /^\W*[A-Z][a-z]+\b|\b[A-Za-z]{2,},? [a-z]{2,}\b|(^| )[a-z]{2,} §|§[,:]? [a-z]{2,}\b/;
const KEY = /^(Enter|Escape|Home|End|Tab|Backspace|Delete|Shift|Control|Alt|Meta)$/;
const MARKUP =
  /^(type|data-.*|class|class:list|className|style|rel|allow|sandbox|transform|d|aria-keyshortcuts)$/;
const SELECTS = /^(querySelector(All)?|closest|matches|matchMedia|RegExp|plural|mistake|\w*Error)$/;

function isForMachines(node) {
  if (/^(Import|ExportAll)Declaration$|^TSLiteralType$|^TaggedTemplate/.test(node.type))
    return true;
  if (node.source?.type === 'Literal' || node.name?.name === 'meta') return true;
  const name = node.name?.name ?? node.key?.name;
  if (/^(JSXAttribute|Property)$/.test(node.type))
    return MARKUP.test(name) && node.value?.type !== 'ObjectExpression';
  return SELECTS.test(node.callee?.name ?? node.callee?.property?.name ?? '');
}

function treesOf(file, text) {
  if (file.endsWith('.astro')) return [parseAstro(text).ast];
  if (!file.endsWith('.mdx')) return [parseSync(file, text).program];
  const trees = [];
  visitMarkdown(createProcessor({ remarkPlugins: [remarkMath] }).parse(text), (node) => {
    const holders = [node, ...(node.attributes ?? []).map(({ value }) => value)];
    trees.push(...holders.flatMap((each) => each?.data?.estree ?? []));
  });
  return trees;
}

function unmarkedIn(file, source) {
  const text = source?.text ?? readFileSync(SRC + file, 'utf8');
  const starts = new Set([...(source?.messages.keys() ?? [])].map(({ start }) => start));
  const lines = text.split('\n');
  const lineOf = ({ start }) => text.slice(0, start).split('\n').length;
  if (lines.slice(0, 3).some((line) => line.includes(`${EXEMPTION} in this file`))) return [];
  const found = [];
  for (const tree of treesOf(file, text)) {
    visit(tree, (node, _key, _index, ancestors) => {
      const words = node.quasis?.map(({ value }) => value.cooked).join('§') ?? node.value;
      if (!/^(Template)?Literal$/.test(node.type) || typeof words !== 'string') return;
      if (!WORDS.test(words) || KEY.test(words) || starts.has(node.start)) return;
      // What stands between a message's braces is not part of the message.
      const inner = ancestors.findLastIndex(({ type }) => type === 'TemplateLiteral');
      const around = ancestors.filter((each, at) => !(each.tag?.name === 't' && at < inner));
      if (around.some(isForMachines)) return;
      if ([...ancestors, node].some((each) => lines[lineOf(each) - 2]?.includes(EXEMPTION))) return;
      found.push(`src/${file}:${lineOf(node)}  ${words.replace(/\s+/g, ' ').slice(0, 70)}`);
    });
  }
  return found;
}

/** `sources` are the files that have messages, as `allSources` gives them. */
export function unmarkedWords(sources) {
  const byFile = new Map(sources.map((source) => [source.file, source]));
  return globSync('**/*.{ts,tsx,astro,mdx}', { cwd: SRC, exclude: NOT_FOR_READERS })
    .map((file) => file.replaceAll(sep, '/'))
    .sort()
    .flatMap((file) => unmarkedIn(file, byFile.get(file)));
}
