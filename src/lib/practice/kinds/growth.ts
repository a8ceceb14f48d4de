import { sentences, t } from '../../message.ts';
import { choiceOf } from '../choice.ts';
import { calculator, type Costed, printer } from '../cost/functions.ts';
import { divides, repeated, type Rule, stepOf, type Work, writeRule } from '../cost/rule.ts';
import { writePower } from '../counting.ts';
import { distinctMistakes } from '../program/mistakes.ts';
import { writeProgram } from '../program/write.ts';
import type { Kind, Level, Prose } from '../question.ts';
import type { Random } from '../random.ts';

/** Work that is Θ(nᵈ). */
function workOf(random: Random, d: number): Work {
  if (d === 0) return [random.between(1, 4), 0, 0];
  return d === 1 ? [random.between(0, 1), random.between(1, 2), 0] : [random.between(0, 1), 0, 1];
}

/** Chosen so that no growth is right much more often than the others. */
const SHAPES: Record<Level, ((random: Random) => Costed)[]> = {
  // Constant work: only the number of calls matters.
  1: [
    (random) =>
      printer(random, [random.pick(['n - 1', 'n - 2', 'n / 2', 'n / 3'])], workOf(random, 0)),
    (random) => printer(random, repeated(random.between(2, 4), 'n - 1'), workOf(random, 0)),
  ],
  // One or two calls, with a loop or with a value that must not be taken for the cost.
  2: [
    (random) => printer(random, ['n - 1'], workOf(random, 1)),
    (random) => printer(random, repeated(2, 'n / 2'), workOf(random, 1)),
    (random) =>
      random.pick([
        printer(random, ['n / 2'], workOf(random, 1)),
        printer(random, repeated(2, 'n / 2'), workOf(random, 0)),
        calculator(random, ['n - 1']),
      ]),
    (random) => calculator(random, ['n / 2']),
    (random) => calculator(random, repeated(2, 'n - 1')),
  ],
  // Every case of the master theorem, as a, b and d.
  3: (
    [
      [2, 3, 1],
      [2, 2, 2],
      [4, 3, 2],
      [2, 2, 1],
      [3, 3, 1],
      [4, 2, 2],
      [9, 3, 2],
      [3, 2, 1],
      [4, 3, 1],
      [4, 2, 1],
      [8, 2, 2],
    ] as const
  ).map(
    ([a, b, d]) =>
      (random) =>
        printer(random, repeated(a, `n / ${b}`), workOf(random, d)),
  ),
};

const POWERS = ['1', 'n', 'n²', 'n³'];

const degreeOf = ({ work }: Rule): number => work.findLastIndex((times) => times > 0);

interface Growth {
  order: Prose;
  reason: Prose;
}

function byMasterTheorem(a: number, b: number, d: number): Growth {
  const comparison = `bᵈ = ${writePower(b, d)} = ${b ** d}`;
  const theorem = t`Use the master theorem for aT(n/b) + Θ(nᵈ), with a = ${a}, b = ${b} and d = ${d}. Compare a with ${comparison}.`;
  const because = (order: Prose, reason: Prose): Growth => ({
    order,
    reason: sentences(theorem, reason),
  });
  if (a < b ** d) {
    return because(
      `Θ(${POWERS[d]})`,
      t`Since a is smaller, the work shrinks from level to level, and the first call sets the growth.`,
    );
  }
  if (a === b ** d) {
    // Not translated: the growth is a formula.
    return because(
      d === 0 ? 'Θ(log n)' : `Θ(${POWERS[d]} log n)`,
      t`Since they are equal, each level does about as much work as the first call, and there are about log n levels.`,
    );
  }
  const whole = POWERS.findIndex((_, exponent) => b ** exponent === a);
  const logarithm = `log${b === 2 ? '₂' : '₃'} ${a}`;
  const exponent = whole < 0 ? logarithm : `${logarithm} = ${whole}`;
  return because(
    whole < 0 ? `Θ(nᵖ), p = ${logarithm}` : `Θ(${POWERS[whole]})`,
    t`Since a is larger, the work grows from level to level, and the last levels set the growth. The exponent of n is ${exponent}.`,
  );
}

function growthOf(rule: Rule): Growth {
  const { length: a, 0: size } = rule.calls;
  const [step, d] = [stepOf(size!), degreeOf(rule)];
  if (divides(size!)) return byMasterTheorem(a, step, d);
  if (a > 1) {
    return {
      order: `Θ(${a}ⁿ)`,
      reason: t`The number of calls is multiplied by ${a} from each level of the tree to the next, and there are about n levels.`,
    };
  }
  const calls = step === 1 ? 'n' : `n/${step}`;
  return {
    order: `Θ(${POWERS[d + 1]})`,
    reason:
      d === 0
        ? t`Each call subtracts ${step} from the size, so there are about ${calls} calls. Each adds a constant, and Θ ignores constant factors.`
        : t`Each call does work in proportion to its size, and the sizes add up to about 1 + 2 + … + n = n(n + 1)/2.`,
  };
}

/** The growth that follows if one part of the rule is misread. */
function misreadings({ rule, reading, misread }: Costed): [Prose, Prose][] {
  const [size] = rule.calls;
  const otherSize = repeated(rule.calls.length, divides(size!) ? 'n - 1' : 'n / 2');
  const rules = [
    // Leave out misreadings with an unfamiliar growth, such as 2T(n − 2), 5T(n/2) and 9T(n − 1).
    ...[...(size === 'n - 2' ? [] : misread.calls), otherSize]
      .filter((calls) => size === 'n - 1' || calls.length <= 2)
      .map((calls): [Rule, Prose] => [{ ...rule, calls }, reading.calls]),
    ...misread.work
      .filter((work) => work.some(Boolean))
      .map((work): [Rule, Prose] => [{ ...rule, work }, reading.work]),
  ];
  return rules.map(([wrong, truth]) => [
    growthOf(wrong).order,
    sentences(
      t`Your answer would be right for ${writeRule(wrong)}. That does not describe this code.`,
      truth,
    ),
  ]);
}

export const growth: Kind = {
  topic: 'cost',
  title: t`How fast the cost grows`,
  lessons: ['solving-recurrences'],
  make(random, level, language) {
    const costed = random.pick(SHAPES[level])(random);
    const { program, rule, definition, reading } = costed;
    const { order, reason } = growthOf(rule);
    const ownWork = `Θ(${POWERS[degreeOf(rule)]})`;
    const others = [
      'Θ(n)',
      'Θ(n log n)',
      'Θ(n²)',
      ...(level === 3 ? ['Θ(n² log n)', 'Θ(n³)'] : ['Θ(log n)', 'Θ(2ⁿ)']),
    ];
    const wrong = distinctMistakes(order, [
      ...random.shuffled<[Prose, Prose]>([
        ...misreadings(costed),
        [
          ownWork,
          t`Your answer is the growth of what the first call adds by itself. Its recursive calls add much more.`,
        ],
      ]),
      ...random
        .shuffled(others)
        .map((other): [Prose, Prose] => [
          other,
          t`The recurrence of this code is ${writeRule(rule)}. Its solution grows at a different rate.`,
        ]),
    ]);
    return {
      prompt: sentences(definition, t`How fast does T(n) grow?`),
      program: { text: writeProgram(program, language, 'functions') },
      ...choiceOf(random, order, wrong.slice(0, 3)),
      working: [
        reading.calls,
        reading.work,
        t`The recurrence is ${writeRule(rule)}.`,
        reason,
        t`Therefore T(n) is ${order}.`,
      ],
      effort: 2 * level + 4,
    };
  },
};
