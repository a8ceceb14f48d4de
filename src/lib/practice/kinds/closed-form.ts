import { sentences, t } from '../../message.ts';
import { plainSigns } from '../../numbers/arithmetic.ts';
import { superscript } from '../../numbers/format.ts';
import { calculator, type Costed, domainOf, printer } from '../cost/functions.ts';
import {
  costAt,
  divides,
  repeated,
  type Rule,
  sizesOf,
  writeFirst,
  writePolynomial,
  writeRule,
  writeTerms,
} from '../cost/rule.ts';
import { firstFound } from '../program/draw.ts';
import { showProgram } from '../program/show.ts';
import type { Kind, Level, Mistake, Prose } from '../question.ts';
import type { Random } from '../random.ts';

const SHAPES: Record<Level, ((random: Random) => Costed)[]> = {
  // Each step only adds a constant, or only multiplies.
  1: [
    (random) => printer(random, ['n - 1'], [random.between(2, 9), 0, 0], random.between(0, 2)),
    (random) =>
      printer(random, repeated(random.between(2, 4), 'n - 1'), [0, 0, 0], random.between(1, 2)),
  ],
  // Like the tower or binary search, or a sum of powers of 2.
  2: [
    (random) => printer(random, repeated(2, 'n - 1'), [random.between(1, 4), 0, 0]),
    (random) => printer(random, repeated(3, 'n - 1'), [random.pick([2, 4]), 0, 0]),
    (random) => printer(random, ['n / 2'], [random.between(1, 4), 0, 0], random.between(0, 2)),
    (random) => calculator(random, random.pick([['n / 2'], repeated(2, 'n - 1')])),
    (random) => printer(random, repeated(2, 'n / 2'), [random.between(1, 3), 0, 0]),
    (random) => printer(random, ['n / 2'], [0, random.between(1, 2), 0]),
  ],
  // The answer has n² or n log n in it, so it is hard to guess from a few values.
  3: [
    (random) => printer(random, ['n - 1'], [random.between(0, 1), random.between(1, 2), 0]),
    (random) => printer(random, repeated(2, 'n / 2'), [0, random.between(1, 2), 0]),
  ],
};

interface Solved {
  formula: string;
  steps: Prose[];
}

/** `times` × baseⁿ⁺ˢʰⁱᶠᵗ, with any factors of the base taken into the exponent. */
function power(times: number, base: number, shift: number): [number, string] {
  if (times !== 0 && times % base === 0) return power(times / base, base, shift + 1);
  const exponent = writePolynomial([shift, 1, 0]).replaceAll(' ', '');
  return [times, `${base}${superscript(exponent)}`];
}

/** One call on n − 1. */
function bySumming({ work: [constant, linear], base, first }: Rule): Solved {
  const rest = first - base * (linear + constant);
  const count = base === 0 ? 'n' : 'n − 1';
  const unrolled = t`Unroll the recurrence. It takes ${count} steps to reach T(${base}), which is ${first}.`;
  if (linear === 0) {
    const total = writeTerms([[constant, base === 0 ? 'n' : '(n − 1)']]);
    return {
      formula: writePolynomial([rest, constant, 0]),
      steps: [unrolled, t`Each step adds ${constant}, so the steps add ${total} in all.`],
    };
  }
  const sizes = base === 0 ? '1 + 2 + … + n = n(n + 1)/2' : '2 + 3 + … + n = n(n + 1)/2 − 1';
  const total = writeTerms([
    [linear, base === 0 ? '(n(n + 1)/2)' : '(n(n + 1)/2 − 1)'],
    [constant, base === 0 ? 'n' : '(n − 1)'],
    [first, ''],
  ]);
  return {
    formula: writeTerms([
      [1, linear === 2 ? 'n(n + 1)' : 'n(n + 1)/2'],
      [constant, 'n'],
      [rest, ''],
    ]),
    steps: [
      unrolled,
      t`The sizes at these steps add up to ${sizes}.`,
      t`The work of all the steps, with T(${base}), is ${total}.`,
    ],
  };
}

/** Several calls on n − 1, and constant work. */
function byMultiplying({ calls: { length: calls }, work: [constant], base, first }: Rule): Solved {
  const added = constant / (calls - 1);
  const product = writeTerms([power(first + added, calls, -base)]);
  const quantity = added > 0 ? `T(n) + ${added}` : 'T(n)';
  const steps = [
    t`We see that ${quantity} is multiplied by ${calls} whenever n grows by 1. At n = ${base} it is ${first + added}, so in general it is ${product}.`,
  ];
  if (added > 0) {
    steps.unshift(
      t`Add ${added} to each side, and take out a factor of ${calls}: ${quantity} = ${calls}(T(n − 1) + ${added}).`,
    );
  }
  return { formula: writeTerms([power(first + added, calls, -base), [-added, '']]), steps };
}

/** One call on n/2. */
function byHalving({ work: [constant, linear], first }: Rule): Solved {
  const total = writeTerms([
    [2 * linear, 'n'],
    [-2 * linear, ''],
    [constant, 'log₂ n'],
  ]);
  return {
    formula: writeTerms([
      [2 * linear, 'n'],
      [constant, 'log₂ n'],
      [first - 2 * linear, ''],
    ]),
    steps: [
      t`Unroll the recurrence. Each step halves the size, so it takes log₂ n steps to reach T(1), which is ${first}.`,
      linear === 0
        ? t`Each step adds ${constant}, so the steps add ${total} in all.`
        : t`The sizes at these steps add up to n + n/2 + … + 4 + 2 = 2n − 2, so the steps add ${total} in all.`,
    ],
  };
}

/** Two calls on n/2. */
function byLevels({ work: [constant, linear], first }: Rule): Solved {
  const leaves = writeTerms([[first, 'n']]);
  const total = writeTerms([
    [linear, 'n log₂ n'],
    [constant, 'n'],
    [-constant, ''],
  ]);
  return {
    formula: writeTerms([
      [linear, 'n log₂ n'],
      [first + constant, 'n'],
      [-constant, ''],
    ]),
    steps: [
      t`Add up the recursion tree, level by level. Each level has twice as many calls as the level above, and they are half as large.`,
      t`The last level has n base cases, which cost ${leaves} in all.`,
      linear === 0
        ? t`Above it there are 1 + 2 + 4 + … + n/2 = n − 1 calls, which cost ${total} in all.`
        : t`Above it there are log₂ n levels. The sizes in each of them add up to n, so these levels cost ${total} in all.`,
    ],
  };
}

/** Undefined for a rule that none of the four methods solves in whole numbers. */
function solved(rule: Rule): Solved | undefined {
  const {
    calls,
    work: [constant, linear, square],
  } = rule;
  if (square > 0) return undefined;
  if (divides(calls[0]!)) return [byHalving, byLevels][calls.length - 1]?.(rule);
  if (calls.length === 1) return bySumming(rule);
  return linear === 0 && constant % (calls.length - 1) === 0 ? byMultiplying(rule) : undefined;
}

/** As a reader types it. */
function typed(formula: string): string {
  return plainSigns(formula.replace('log₂ n', 'log2(n)')).replace('^(n)', '^n');
}

/** Each solves the recurrence with one part misread. They differ in value, and none is constant. */
function mistakesOf({ rule, reading, misread }: Costed, sizes: number[]): Mistake[] {
  const misreadings: [Rule, Prose][] = [
    [{ ...rule, first: rule.first === 0 ? 1 : 0 }, reading.base],
    ...misread.calls.map((calls): [Rule, Prose] => [{ ...rule, calls }, reading.calls]),
    ...misread.work.map((work): [Rule, Prose] => [{ ...rule, work }, reading.work]),
  ];
  if (!divides(rule.calls[0]!))
    misreadings.unshift([{ ...rule, base: rule.base === 0 ? 1 : 0 }, reading.base]);
  const valuesOf = (one: Rule): number[] => sizes.map((n) => costAt(one, n));
  const seen = new Set([valuesOf(rule).join()]);
  return misreadings.flatMap(([wrong, truth]) => {
    const [formula, values] = [solved(wrong)?.formula, valuesOf(wrong)];
    if (!formula || new Set(values).size === 1 || seen.has(values.join())) return [];
    seen.add(values.join());
    const finding = t`Your formula solves ${writeRule(wrong)}, with ${writeFirst(wrong)}. That does not describe this code.`;
    return { answer: typed(formula), feedback: sentences(finding, truth) };
  });
}

export const closedForm: Kind = {
  topic: 'cost',
  title: t`A closed form for the cost`,
  lessons: ['solving-recurrences', 'recurrence'],
  traceOpens: 'cost',
  make(random, level, language) {
    const shape = random.pick(SHAPES[level]);
    return firstFound(() => {
      const costed = shape(random);
      const { program, rule, definition, reading } = costed;
      const mistakes = mistakesOf(costed, sizesOf(rule, 4));
      if (mistakes.length < 3) return undefined;
      const { formula, steps } = solved(rule)!;
      const checked = sizesOf(rule, 2)[1]!;
      const cost = costAt(rule, checked);
      const howToType = divides(rule.calls[0]!)
        ? t`If you need a logarithm, type it as \`log2(n)\`.`
        : t`If you need a power, type it with \`^\`.`;
      return {
        prompt: sentences(definition, domainOf(rule), t`Find a closed form for T(n).`),
        howToType,
        program: showProgram(program, language, 'functions'),
        form: { type: 'formula', name: 'T', sizes: [rule.base, ...sizesOf(rule, 9)] },
        answer: typed(formula),
        working: [
          reading.base,
          reading.calls,
          reading.work,
          t`The recurrence is ${writeRule(rule)}, with ${writeFirst(rule)}.`,
          ...steps,
          t`Therefore T(n) = ${formula}. As a check, the recurrence and the formula both give T(${checked}) = ${cost}.`,
        ],
        mistakes,
        effort: 3 * level + 5,
      };
    });
  },
};
