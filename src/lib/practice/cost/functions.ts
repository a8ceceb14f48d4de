// Functions that are built to have a given cost, and the sentences that read the cost from the code.
import { plural, sentences, t } from '../../message.ts';
import { programOf, type Source } from '../program/parse.ts';
import type { Program } from '../program/syntax.ts';
import type { Prose } from '../question.ts';
import type { Random } from '../random.ts';
import {
  divides,
  grouped,
  repeated,
  type Rule,
  type Size,
  sizesOf,
  stepOf,
  type Work,
  writePolynomial,
  writeSize,
} from './rule.ts';

export interface Costed {
  program: Program;
  rule: Rule;
  /** Says what T(n) counts. */
  definition: Prose;
  /** How each part of the rule is read from the code. */
  reading: { base: Prose; calls: Prose; work: Prose };
  /** What the calls and the work might be mistaken for, likeliest first. */
  misread: { calls: Size[][]; work: Work[] };
}

function readCalls(calls: Size[]): Prose[] {
  return grouped(calls).map(([times, size], at) =>
    at === 0
      ? t`A call that is not a base case makes ${plural(times, '# recursive call', '# recursive calls')} on size ${writeSize(size)}.`
      : t`It also makes ${plural(times, '# recursive call', '# recursive calls')} on size ${writeSize(size)}.`,
  );
}

function misreadCalls(calls: Size[]): Size[][] {
  const [size] = calls as [Size];
  if (grouped(calls).length > 1) return [repeated(calls.length, 'n - 1'), ['n - 1']];
  return calls.length > 1 ? [[size], [...calls, size]] : [[size, size]];
}

function baseOf(random: Random, calls: Size[]): { base: Rule['base']; test: string } {
  if (!calls.every((size) => size === 'n - 1'))
    return { base: 1, test: random.pick(['n <= 1', 'n < 2']) };
  const base = random.pick([0, 1] as const);
  return { base, test: `n == ${base}` };
}

function programFor(source: Source, rule: Rule, main: string): Program {
  return programOf(source, `${main}(${sizesOf(rule, divides(rule.calls[0]!) ? 2 : 3).at(-1)})`);
}

/** Lines that print a number of times that depends on n, and how to count what they print. */
interface Loops {
  lines: string[];
  helper?: Source;
  reading: Prose;
}

const PRINT_N = 'for i < n: print i';

/** By the number of lines that they print: n, 2n or n². */
function loopsFor([, linear, square]: Work): Loops[] {
  if (square > 0) {
    return [
      {
        lines: ['for i < n: for j < n: print j'],
        reading: t`The inner loop prints n lines for each of the n passes of the outer loop, which makes n².`,
      },
      {
        lines: ['for i < n: g(n)'],
        helper: { 'g(n)': [PRINT_N] },
        reading: t`A loop calls \`g\` n times, and each call of \`g\` prints n lines, which makes n².`,
      },
    ];
  }
  if (linear === 2) {
    return [
      {
        lines: [PRINT_N, 'for j < n: print n'],
        reading: t`Two loops print n lines each. Neither is inside the other, so we add, and get 2n.`,
      },
      {
        lines: ['for i < n: print i; print n'],
        reading: t`A loop prints 2 lines on each of its n passes, which makes 2n.`,
      },
      {
        lines: ['for i < 2 * n: print i'],
        reading: t`A loop prints one line on each of its 2n passes.`,
      },
    ];
  }
  const reading = t`A loop prints one line on each of its n passes.`;
  return [PRINT_N, 'for i < n: print n', 'for i < n: print n - i'].map((line) => ({
    lines: [line],
    reading,
  }));
}

function misreadWork([constant, linear, square]: Work): Work[] {
  if (square > 0)
    return [
      [constant, 2, 0],
      [constant, 1, 0],
      [constant + 1, 0, 0],
    ];
  if (linear === 2)
    return [
      [constant, 0, 1],
      [constant, 1, 0],
      [constant + 2, 0, 0],
    ];
  if (linear === 1) return [[constant + 1, 0, 0], constant > 0 ? [0, 1, 0] : [0, 0, 0]];
  return [
    [0, 1, 0],
    [constant > 1 ? 1 : 0, 0, 0],
    [constant + 1, 0, 0],
  ];
}

/** A function whose cost is the lines that it prints. Its work has n, 2n or n², or none of them. */
export function printer(
  random: Random,
  calls: Size[],
  work: Work,
  first = random.between(0, 1),
): Costed {
  const { base, test } = baseOf(random, calls);
  const rule = { calls, work, base, first };
  const [constant, linear, square] = work;
  const loops = linear + square > 0 ? random.pick(loopsFor(work)) : undefined;
  const calling = grouped(calls).flatMap(([times, size]) =>
    times > 2 ? [`for k < ${times}: f(${size})`] : repeated(times, size).map(() => `f(${size})`),
  );
  // Not translated: this is code.
  const prints = (count: number): string[] =>
    count > 2 ? [`for i < ${count}: print i`] : ['print n', 'print 2 * n'].slice(0, count);
  // Not translated: this is code.
  const lines = [
    `if ${test}: ${[...prints(first), 'return'].join('; ')}`,
    ...random.shuffled([...calling, ...prints(constant), ...(loops?.lines ?? [])]),
  ];
  const own = writePolynomial(work);
  return {
    program: programFor({ 'f(n)': lines, ...loops?.helper }, rule, 'f'),
    rule,
    definition: t`Let T(n) be the number of lines that are printed while \`f(n)\` runs, including those printed by the calls that it makes.`,
    reading: {
      base:
        first === 0
          ? t`The call \`f(${base})\` is a base case, and prints nothing.`
          : t`The call \`f(${base})\` is a base case, and prints ${plural(first, '# line', '# lines')}.`,
      calls: sentences(...readCalls(calls)),
      work: loops
        ? sentences(
            loops.reading,
            constant > 0 &&
              t`The same call prints ${plural(constant, '# more line', '# more lines')}.`,
            t`So a call that is not a base case prints ${own} lines itself.`,
          )
        : constant > 0
          ? t`A call that is not a base case prints ${plural(constant, '# line', '# lines')} itself, however large n is.`
          : t`A call that is not a base case prints nothing itself.`,
    },
    misread: { calls: misreadCalls(calls), work: misreadWork(work) },
  };
}

/**
 * A function whose cost is its calls, of which it makes one or two. What it returns follows
 * another recurrence, which is easily taken for the cost.
 */
export function calculator(random: Random, calls: Size[]): Costed {
  const { base, test } = baseOf(random, calls);
  const rule: Rule = { calls, work: [1, 0, 0], base, first: 1 };
  const [one, other] = calls as [Size, Size?];
  const times = random.between(2, 3);
  const added = random.pick(['n', String(random.between(2, 5))]);
  // Not translated: this is code.
  const lines = other
    ? [`return ${times} * f(${one}) + f(${other})`]
    : random.pick([
        [`return ${times} * f(${one}) + ${added}`],
        [`x = f(${one})`, `return ${Array(times).fill('x').join(' + ')} + ${added}`],
      ]);
  // Not translated: this is code.
  const source = { 'f(n)': [`if ${test}: return ${random.between(1, 3)}`, ...lines] };
  const apparent: Work = other ? [2, 0, 0] : added === 'n' ? [0, 1, 0] : [Number(added), 0, 0];
  return {
    program: programFor(source, rule, 'print f'),
    rule,
    definition: t`Let T(n) be the number of calls of \`f\` that are made while \`f(n)\` runs. Count the first call, and every call that is a base case.`,
    reading: {
      base: t`The call \`f(${base})\` is a base case. It counts as 1 call, whatever it returns.`,
      calls: sentences(
        ...readCalls(calls),
        t`Arithmetic on the value that a call returns does not repeat the call.`,
      ),
      work: t`Apart from its recursive calls, we count only the call itself, which adds 1.`,
    },
    misread: {
      calls: [[...repeated(times, one), ...calls.slice(1)], ...misreadCalls(calls)],
      work: [apparent, [0, 0, 0]],
    },
  };
}

/** The sizes that a question is about. */
export function domainOf({ calls, base }: Rule, least: number = base): Prose {
  const step = stepOf(calls[0]!);
  return divides(calls[0]!)
    ? t`Suppose that n is a power of ${step}: ${least}, ${least * step}, ${least * step ** 2} and so on.`
    : t`Suppose that n ≥ ${least}.`;
}
