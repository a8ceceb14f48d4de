// A question's parts as HTML that Moodle's text filters leave alone.
import { t } from '../../message.ts';
import type { Prose, Question } from '../question.ts';
import { sayPegs } from '../say-answer.ts';
import { describeTree } from './tree-picture.ts';

/** The name of the file that goes with a question that has a tree. */
export const TREE_FILE = 'tree.svg';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Beyond what HTML needs: `\` and `$` begin TeX, and Moodle puts the answer's field at `_____`. */
function escaped(text: string): string {
  return text.replace(/[&<>"\\$]|_(?=_)/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`);
}

/**
 * Outside this span, Moodle links words to the course's glossary, and makes the "(n)" of "f(n)" a
 * picture of a thumb. Its filters cannot follow a span inside another.
 */
function unfiltered(html: string): string {
  // Not translated: this is markup.
  return `<span class="nolink">${html}</span>`;
}

export function proseHtml(prose: Prose): string {
  const pieces = prose.split('`').map(escaped);
  return unfiltered(pieces.map((piece, at) => (at % 2 ? `<code>${piece}</code>` : piece)).join(''));
}

const paragraph = (prose: Prose): string => `<p>${proseHtml(prose)}</p>`;

export function listHtml(tag: 'ul' | 'ol', lines: Prose[]): string {
  return `<${tag}>${lines.map((line) => `<li>${proseHtml(line)}</li>`).join('')}</${tag}>`;
}

export function questionHtml({ prompt, program, tree, board, goal, form }: Question): string {
  // Not translated: the tags are markup.
  return [
    paragraph(prompt),
    program && `<pre translate="no">${unfiltered(escaped(program.text.trimEnd()))}</pre>`,
    tree &&
      `<p><img src="@@PLUGINFILE@@/${TREE_FILE}" alt="${escaped(describeTree(tree))}" style="max-width:100%"></p>`,
    board && paragraph(t`Here is the position. Disk 1 is the smallest.`),
    board && listHtml('ul', sayPegs(board)),
    goal && paragraph(t`Here is the goal.`),
    goal && listHtml('ul', sayPegs(goal)),
    form.type === 'number' && paragraph(t`Answer with one whole number, in digits.`),
  ]
    .filter(Boolean)
    .join('\n');
}
