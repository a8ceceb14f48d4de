import { sentences, t } from '../../message.ts';
import { choiceOf } from '../choice.ts';
import { calculator, type Costed, domainOf, printer } from '../cost/functions.ts';
import {
  applyRule,
  costAt,
  repeated,
  type Rule,
  type Size,
  sizesOf,
  writeRule,
} from '../cost/rule.ts';
import { firstFound } from '../program/draw.ts';
import { showProgram } from '../program/show.ts';
import type { Kind, Level } from '../question.ts';
import type { Random } from '../random.ts';

const SHAPES: Record<Level, ((random: Random) => Costed)[]> = {
  // No loop depends on n.
  1: [
    (random) =>
      printer(random, repeated(random.between(1, 2), random.pick(['n - 1', 'n - 2', 'n / 2'])), [
        random.between(1, 2),
        0,
        0,
      ]),
  ],
  // One loop, or a value that must not be taken for the cost.
  2: [
    (random) =>
      printer(random, repeated(random.between(1, 2), random.pick(['n - 1', 'n / 2'])), [
        random.between(0, 1),
        1,
        0,
      ]),
    (random) => calculator(random, repeated(random.between(1, 2), random.pick(['n - 1', 'n / 2']))),
  ],
  // Calls in a loop or on two sizes, and loops that follow or contain each other.
  3: [
    (random) =>
      printer(
        random,
        repeated(random.between(2, 4), random.pick(['n - 1', 'n / 2', 'n / 3'])),
        random.pick([
          [0, 2, 0],
          [0, 0, 1],
          [1, 0, 1],
        ]),
      ),
    (random) =>
      printer(
        random,
        ['n - 1', ...repeated(random.between(1, 3), 'n - 2')],
        [random.between(0, 1), random.between(1, 2), 0],
      ),
    (random) => calculator(random, random.shuffled<Size>(['n - 1', 'n - 2'])),
  ],
};

/** One sequence can obey two recurrences: 2n − 1 fits both T(n/2) + n and 2T(n/2) + 1. */
function isFalse(option: Rule, truth: Rule): boolean {
  const costOf = (n: number): number => costAt(truth, n);
  return sizesOf(truth, 3).some((n) => applyRule(option, n, costOf) !== costOf(n));
}

export const recurrence: Kind = {
  topic: 'cost',
  title: t`The recurrence of some code`,
  lessons: ['solving-recurrences', 'recurrence'],
  traceOpens: 'cost',
  make(random, level, language) {
    const shape = random.pick(SHAPES[level]);
    return firstFound(() => {
      const { program, rule, definition, reading, misread } = shape(random);
      // Two readings of the calls with two of the work, so that no option is the one most like the rest.
      const [calls, work] = [random.pick(misread.calls), random.pick(misread.work)];
      const wrong: [Rule, string][] = [
        [
          { ...rule, calls },
          sentences(
            t`Your answer has the right added work, but the wrong recursive calls.`,
            reading.calls,
          ),
        ],
        [
          { ...rule, work },
          sentences(
            t`Your answer has the right recursive calls, but the wrong added work.`,
            reading.work,
          ),
        ],
        [{ ...rule, calls, work }, sentences(reading.calls, reading.work)],
      ];
      if (!wrong.every(([option]) => isFalse(option, rule))) return undefined;
      const options = wrong.map(([option, feedback]) => ({ answer: writeRule(option), feedback }));
      return {
        prompt: sentences(
          definition,
          domainOf(rule, sizesOf(rule, 1)[0]),
          t`Which recurrence does T satisfy?`,
        ),
        program: showProgram(program, language, 'functions'),
        ...choiceOf(random, writeRule(rule), options),
        working: [
          t`A call costs what its recursive calls cost, plus the work that it does itself.`,
          reading.calls,
          reading.work,
          t`The recurrence is ${writeRule(rule)}.`,
        ],
        effort: 2 * level + 3,
      };
    });
  },
};
