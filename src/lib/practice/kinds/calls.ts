import { spliced } from '../../collections.ts';
import { plural, t } from '../../message.ts';
import { anyOf, drawProgram, isBetween, isGiveaway, type Shape } from '../program/draw.ts';
import { programOf } from '../program/parse.ts';
import * as ways from '../program/recursions.ts';
import type { Run } from '../program/run.ts';
import { anyWork } from '../program/shapes.ts';
import { showProgram } from '../program/show.ts';
import type { Program } from '../program/syntax.ts';
import { countCalls, differentCalls, isBase, nameCall, nameCalls } from '../program/working.ts';
import type { Kind, Language, Level, Prose } from '../question.ts';
import type { Random } from '../random.ts';
import { countQuestion } from '../counting.ts';

// Not translated: code.
function withCalls(random: Random, lines: string[], most: number): Program {
  const body = [
    `if n <= ${random.between(0, 2)}: return`,
    ...spliced(lines, random.pick([0, lines.length]), 0, 'print n'),
  ];
  return programOf({ 'f(n)': body }, `f(${random.between(3, most)})`);
}

/** With two calls every time, the count would always be odd. */
const oneOrTwoCalls: Shape = (random) => {
  const [always, sometimes] = random.shuffled(['f(n - 1)', 'f(n - 2)', 'f(n - 3)', 'f(n / 2)']);
  const test = `n % ${random.between(2, 3)} == ${random.between(0, 1)}`;
  // Not translated: code.
  return withCalls(random, random.shuffled([always!, `if ${test}: ${sometimes}`]), 12);
};

/** The number of recursive calls is three, or depends on the argument. */
const manyCalls: Shape = (random) => {
  const lines = random.pick([
    random.shuffled(['f(n - 1)', 'f(n - 2)', random.pick(['f(n - 2)', 'f(n - 3)', 'f(n / 2)'])]),
    [`for i < ${random.pick(['n', '3'])}: f(n - ${random.between(1, 2)})`],
    ['for i < n: f(i)'],
  ]);
  return withCalls(random, lines, 8);
};

const SHAPES: Record<Level, Shape[]> = {
  1: anyWork(1, [...ways.ONE_CALL_ON_N, ways.closingIn, ways.byRemainders, ways.longWay]),
  2: [...anyWork(2, [...ways.TWO_CALLS_ON_N, ways.byHalves]), oneOrTwoCalls],
  3: [
    ...anyWork(2, [ways.twoSteps, ways.stepAndHalf, ways.onGrid]),
    ...Array(4).fill(manyCalls),
    oneOrTwoCalls,
  ],
};

/** Below level 3 the answer is drawn first, or a few small counts would be most of the answers. */
function drawCounts(random: Random, level: Level): [least: number, most: number] {
  if (level === 3) return [16, 60];
  const count = level === 1 ? random.between(4, 12) : random.between(7, 15);
  return [count, count];
}

function countingSteps(run: Run, language: Language): Prose[] {
  const count = run.calls.length;
  if (count === run.depth) {
    const calls = nameCalls(run.calls, language);
    return [
      t`The calls are ${calls}.`,
      t`The last of them is a base case, so there are ${count} in all.`,
    ];
  }
  const steps = differentCalls(run).map((one) => {
    const call = nameCall(one, language);
    if (isBase(one)) return t`${call} is a base case, so it counts as 1 call.`;
    const callees = nameCalls(one.callees, language);
    const [sum, total] = [[1, ...one.callees.map(countCalls)].join(' + '), countCalls(one)];
    return t`${call} calls ${callees}, so it counts as ${sum} = ${plural(total, '# call', '# calls')}.`;
  });
  return [
    t`Work from the base cases upwards. For each call, count 1 for itself, and add the counts of the calls that it makes.`,
    ...steps,
  ];
}

export const calls: Kind = {
  topic: 'tracing',
  title: t`How many calls`,
  lessons: ['call-tree', 'first-recursion', 'designing-recursions'],
  traceOpens: 'all-calls',
  make(random, level, language) {
    const counts = drawCounts(random, level);
    const { program, run } = drawProgram(
      random,
      level === 3 ? SHAPES[level] : anyOf(SHAPES[level]),
      (run) =>
        isBetween(run.calls.length, ...counts) &&
        !isGiveaway(run.calls.length, run) &&
        differentCalls(run).length <= (level === 3 ? 10 : 13),
    );
    const [count, bases] = [run.calls.length, run.calls.filter(isBase).length];
    const [call, different] = [nameCall(run.calls[0]!, language), differentCalls(run).length];
    return countQuestion({
      prompt: t`How many times is \`f\` called in all? Count the first call, ${call}, and every call that is a base case.`,
      program: showProgram(program, language),
      answer: count,
      working: countingSteps(run, language),
      slips: [
        [
          count - 1,
          t`Your answer is one too few. Check that you have counted both the first call and the last.`,
        ],
        [
          count - bases,
          t`Your answer is the number of calls that are not base cases. A base case is a call too.`,
        ],
        [
          different,
          t`Your answer is the number of different calls. A call that is made again with the same arguments counts again.`,
        ],
        [
          run.depth,
          t`Your answer is the greatest number of calls on the stack at one time. Calls that have returned count too.`,
        ],
        [bases, t`Your answer is the number of base cases. The calls that lead to them count too.`],
        [
          count + 1,
          t`Your answer is one too many. A base case makes no further call, and the main program is not a call of \`f\`.`,
        ],
      ],
      effort: level * different,
    });
  },
};
