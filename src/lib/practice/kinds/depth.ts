import { t } from '../../message.ts';
import { anyOf, drawProgram, isGiveaway, type Shape } from '../program/draw.ts';
import * as ways from '../program/recursions.ts';
import { type Call, type Run, runProgram, stackOf } from '../program/run.ts';
import { anyWork } from '../program/shapes.ts';
import { showProgram } from '../program/show.ts';
import type { Program } from '../program/syntax.ts';
import { differentCalls, isBase, nameCall, nameCalls } from '../program/working.ts';
import type { Kind, Language, Level, Prose } from '../question.ts';
import { countQuestion } from '../counting.ts';

const SHAPES: Record<Level, Shape[]> = {
  1: anyWork(1, [...ways.ONE_CALL_ON_N, ways.closingIn, ways.byRemainders, ways.longWay]),
  2: anyWork(2, [...ways.TWO_CALLS_ON_N, ways.byHalves, ways.longAndShort]),
  3: anyWork(2, [...ways.TWO_CALLS_ON_N, ways.onGrid, ways.longAndShort]),
};

const firstDepth = (program: Program): number =>
  runProgram(program, { misconception: 'first-call-only' }).depth;

/** At level 3 alone, the first base case to be reached is not the deepest. */
function suits(level: Level, run: Run, program: Program): boolean {
  return (
    !isGiveaway(run.depth, run) &&
    differentCalls(run).length <= 13 &&
    firstDepth(program) < run.depth === (level === 3)
  );
}

const framesFor = ({ callees }: Call): number => 1 + Math.max(0, ...callees.map(framesFor));

function branchingSteps(run: Run, language: Language): Prose[] {
  const steps = differentCalls(run)
    .filter((one) => !isBase(one))
    .map((one) => {
      const [call, callees] = [nameCall(one, language), nameCalls(one.callees, language)];
      const [most, frames] = [framesFor(one) - 1, framesFor(one)];
      return t`${call} calls ${callees}, so it needs 1 + ${most} = ${frames} frames.`;
    });
  return [
    t`A base case needs 1 frame. Any other call needs 1 for itself, plus the larger of the numbers that its two calls need, because the first has left the stack before the second begins.`,
    ...steps,
  ];
}

export const depth: Kind = {
  topic: 'tracing',
  title: t`The greatest depth`,
  lessons: ['call-tree', 'first-recursion', 'recursion-and-loops'],
  traceOpens: 'deepest',
  make(random, level, language) {
    // The answer is drawn first, or it would mostly be 4.
    const depth = random.between(4, level === 1 ? 12 : 10);
    const { program, run } = drawProgram(
      random,
      anyOf(SHAPES[level]),
      (run, program) => run.depth === depth && suits(level, run, program),
    );
    const chain = nameCalls(stackOf(run.calls.find((call) => call.depth === depth)!), language);
    return countQuestion({
      prompt: t`What is the greatest number of calls of \`f\` on the call stack at one time? Count the first call and the base case, but not the main program.`,
      program: showProgram(program, language),
      answer: depth,
      working: [
        ...(level === 1
          ? [t`Each call stays on the stack while it waits for the call that it made.`]
          : branchingSteps(run, language)),
        t`The stack is deepest when it holds ${chain}.`,
        t`The last of these is a base case, so the greatest depth is ${depth}.`,
      ],
      slips: [
        [
          run.calls.length,
          t`Your answer is the number of calls in all. A call leaves the stack when it returns, so they are never all there at once.`,
        ],
        [
          firstDepth(program),
          t`Your answer is the depth when the first base case is reached. A later chain of calls is longer.`,
        ],
        [
          depth - 1,
          t`Your answer is one too few. The first call and the base case are both on the stack.`,
        ],
        [
          depth + 1,
          t`Your answer is one too many. A base case makes no further call, and the main program is not counted.`,
        ],
      ],
      effort: depth * level,
    });
  },
};
