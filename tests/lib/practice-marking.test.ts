import { describe, expect, test } from 'vitest';
import { loadKind } from '~/lib/practice/load.ts';
import { formulaAsked, markByValues } from '~/lib/practice/mark-formula.ts';
import { markSpelt } from '~/lib/practice/mark.ts';
import { LANGUAGES, LEVELS } from '~/lib/practice/question.ts';
import { departure, stopFor } from '~/lib/practice/stop.ts';
import { KINDS, makeQuestion } from '~/lib/practice/table.ts';
import { ALL_KINDS } from '~/lib/practice/topics.ts';
import { momentAt, playbackOf } from '~/lib/tracing/playback.ts';
import { sayStop, sayUnreadable } from '~/lib/wording/practice.ts';

const markAnswer = (question, given) =>
  question.form.type === 'formula'
    ? markByValues(question, given, formulaAsked(question))
    : markSpelt(question, given);
const asking = (form, answer, ...wrong) => ({
  form,
  answer,
  mistakes: wrong.map((answer) => ({ answer, feedback: `About ${answer}` })),
});
const ITEMS = { type: 'items' };
const NUMBER = { type: 'number', unit: 'nodes' };
const FORMULA = { type: 'formula', name: 'T', sizes: [1, 2, 3, 4, 5] };

test.each([
  [ITEMS, '3 2 1', ['3,2,1', '3\n2\r\n1\n', '[3, 2, 1]', '321', '３，２、１。', '3 -> 2 → 1']],
  [ITEMS, '3 2 1', ['3-2-1', '3 - 2 - 1', 'Output: 3; 2; 1.', '"3" "2" "1"', '3, 2 and 1']],
  [ITEMS, '10 -2 0', ['10, −2, 0', '(10,-2,0)', '10 - 2 0']],
  [ITEMS, '10 -2 0', ['１０、－２、０', '輸出：10，-2，0。', '答案是10、-2和0', '10然後-2然後0']],
  [ITEMS, 'a b c', ['abc', 'A B C', "['a', 'b', 'c']"]],
  [ITEMS, 'ode de e', ['Ode, de, e', '“ode” “de” “e”']],
  [NUMBER, '12', ['12', ' 12 nodes.', '１２', 'f(3, 4) = 12', '"12"', '[12]', '12。', '3*4']],
  [NUMBER, '12', ['=12', 'It returns 12', 'f(3) returns 12', '12 coins', 'ｆ（３）回傳１２']],
  [NUMBER, '-3', ['−3', '－３', '- 3']],
  [NUMBER, '1023', ['1,023', '2¹⁰ − 1', '2^10-1 = 1023']],
  [{ type: 'number', unit: '次' }, '7', ['7次', '７ 次。']],
  [FORMULA, '2^n - 1', ['T(n) = 2ⁿ−1', '2*2**(n-1) - 1', '２＾ｎ－１']],
])('%j: %j may be written in many ways', (form, answer, ways) => {
  for (const given of ways)
    expect(markAnswer(asking(form, answer), given).code, given).toBe('right');
});

test.each([
  [ITEMS, '3 2 1', ['1 2 3', '123', '3 2', '3 2 1 0', '3 -2 1', '3 2 10']],
  [ITEMS, '12 6 3', ['12', '3 6 12']],
  [ITEMS, 'a B', ['a b']],
  [NUMBER, '12', ['-12', '21']],
  [FORMULA, '2^n - 1', ['2^n', '2n - 1']],
])('%j: %j is not any of %j', (form, answer, ways) => {
  for (const given of ways)
    expect(markAnswer(asking(form, answer), given).code, given).toBe('wrong');
});

test.each([
  [ITEMS, '3 2 1', ' , ', 'Enter an answer'],
  [ITEMS, '3 2 1', '3 two 1', '“two” is not a whole number'],
  [ITEMS, '3 2 1', '3.5 2', '“3.5” is not a whole number'],
  [ITEMS, '12 6 3', '1263', 'where each item ends'],
  [ITEMS, '12 6 3', '1 2 6 3', 'where each item ends'],
  [NUMBER, '12', 'a dozen', 'Write a whole number'],
  [NUMBER, '12', '12 million', 'Write a whole number'],
  [{ type: 'choice', options: ['a', 'b'] }, '0', '', 'Choose an answer'],
  [{ type: 'position', pegs: 3 }, 'ACB', '', 'Choose a peg'],
])('%j: for %j, %j is not marked, and is told why', (form, answer, given, why) => {
  const { code, finding } = markAnswer(asking(form, answer), given);
  expect(code).toBe('unreadable');
  expect(sayUnreadable(finding)).toContain(why);
});

test.each(['9^9^9', '2^(n', '2T(n-1) + 1', ''])('the formula %j is not marked', (given) => {
  expect(markAnswer(asking(FORMULA, '2^n - 1'), given).code).toBe('unreadable');
});

test('a known mistake is found however it is written', () => {
  const feedback = (question, given) => markAnswer(question, given).mistake?.feedback;
  expect(feedback(asking(ITEMS, '3 2 1', '1 2 3'), '123')).toBe('About 1 2 3');
  expect(feedback(asking(FORMULA, '2^n - 1', '2^(n-1)'), '2^n/2')).toBe('About 2^(n-1)');
  expect(feedback(asking(NUMBER, '7', '8'), '9')).toBeUndefined();
});

describe.each(ALL_KINDS)('%s', (kind) => {
  const questions = LEVELS.flatMap((level) =>
    LANGUAGES.map((language, seed) => makeQuestion(kind, level, `marking ${seed}`, language)),
  );

  test('it can be loaded by itself', async () => {
    expect(await loadKind(kind)).toBe(KINDS[kind]);
  });

  test('its answer is marked right, and each of its mistakes gets its own feedback', () => {
    for (const question of questions) {
      expect(markAnswer(question, question.answer).code).toBe('right');
      for (const mistake of question.mistakes)
        expect(markAnswer(question, mistake.answer)).toMatchObject({ code: 'wrong', mistake });
    }
  });

  if (!questions.some(({ program }) => program?.run)) return;

  test('its trace opens at a true place', () => {
    for (const { program, form, answer } of questions.filter(({ program }) => program?.run)) {
      const { trace } = program.run();
      const playback = playbackOf(trace);
      const { code, step } = stopFor(KINDS[kind], trace);
      const { happening, stack, counts } = momentAt(playback, step);
      if (code === 'deepest') expect(String(stack.length)).toBe(answer);
      if (code === 'endless') expect(trace.ending.code).toBe('too-deep');
      if (code === 'all-calls' || code === 'cost')
        expect(counts.calls).toBe(trace.calls.length - 1);
      if (kind === 'calls') expect(String(counts.calls)).toBe(answer);
      if (code === 'first-return' || code === 'filled-gap')
        expect(happening).toMatchObject({ code: 'return', value: expect.any(String) });
      if (form.type !== 'items') continue;

      const items = answer.split(' ');
      const printedAt = (step) => momentAt(playback, step).output.match(/\S+/g) ?? [];
      items.forEach((_, agreed) => {
        const stop = departure(trace, items.with(agreed, 'other').join(' '));
        expect(stop).toMatchObject({ code: 'other-item', agreed });
        expect(printedAt(stop.step)).toEqual(items.slice(0, agreed));
        expect(printedAt(stop.step + 1)).toEqual(items.slice(0, agreed + 1));
      });
    }
  });
});

test('an answer that stops early, or goes on too long, is told so', () => {
  const { program, answer } = makeQuestion('prints', 1, 'length', 'py');
  const { trace } = program.run();
  const items = answer.split(' ');
  const said = (given) => sayStop(departure(trace, given.join(' ')));
  expect(said(items.slice(0, 2))).toContain('first 2 items are right. But the program prints more');
  expect(said([...items, '0'])).toContain(
    `${items.length} items are right. But the program prints no`,
  );
});

test('the trace of a cost says which size it is for', () => {
  const { text, trace } = makeQuestion('closed-form', 3, 'a', 'py').program.run();
  const [, size] = /^f\((\d+)\)/m.exec(text);
  expect(sayStop(stopFor(KINDS['closed-form'], trace))).toContain(`is for n = ${size},`);
});
