import { expect, test } from 'vitest';
import { markWaiting } from '../../src/build/late-layout.ts';

const lesson = (rest) =>
  `<article><div class="prose">${'<p>Opening</p><script></script>'.repeat(4)}${rest}</div></article>`;

test('a block after the opening waits whole, and nothing else in the page changes', () => {
  expect(markWaiting(lesson('<p class=a>Σ &amp; <b>b</b><br/></p><script></script>'))).toBe(
    lesson('<p data-waits="whole" class=a>Σ &amp; <b>b</b><br/></p><script></script>'),
  );
});

test('nothing that holds a field waits, but what lies beside the field does', () => {
  const figure = (block, part) =>
    `<figure${block}><div><select><option>1</option></select><ul${part}><li><b>a</b></li></ul></div></figure>`;
  expect(markWaiting(lesson(figure('', '')))).toBe(
    lesson(figure(' data-waits="in-parts"', ' data-waiting-part')),
  );
});
