import { spliced } from '../../collections.ts';
import { sentences, t } from '../../message.ts';
import { differentNumbers, drawTree, firstFound } from '../program/draw.ts';
import { programOf } from '../program/parse.ts';
import { runProgram } from '../program/run.ts';
import { showProgram } from '../program/show.ts';
import type { Program } from '../program/syntax.ts';
import { type Task, TASKS } from '../program/tasks.ts';
import { code, differentCalls, nameCall, returningSteps } from '../program/working.ts';
import { type Line, linesOf, textOf } from '../program/write.ts';
import { type Kind, type Language, LANGUAGES, type Prose } from '../question.ts';
import type { Random } from '../random.ts';
import { choiceOf } from '../choice.ts';

const GAP = '________';

/** The right lines, and for each part that may be asked for, the lines with each wrong text in it. */
export function versionsOf({ lines }: Task): { right: string[]; wrong: string[][][] } {
  const versions = lines.map((line) => {
    const [part, texts] = /\{(.+)\}/.exec(line) ?? [];
    return part ? texts!.split(' | ').map((text) => line.replace(part, text)) : [line];
  });
  const right = versions.map(([line]) => line!);
  const wrong = versions.map(([, ...others], at) =>
    others.map((line) => spliced(right, at, 1, line)),
  );
  return { right, wrong: wrong.filter(({ length }) => length > 0) };
}

/** What goes wrong when the program is run, if anything does. */
function faultOf(wrong: Program, right: Program, language: Language): Prose | undefined {
  const [run, model] = [runProgram(wrong), runProgram(right)];
  const [call, value, expected] = [
    nameCall(model.calls[0]!, language),
    run.printed[0]!,
    model.printed[0]!,
  ];
  if (run.outcome === 'stopped') return t`With this line, the recursion from ${call} never ends.`;
  if (run.outcome === 'undefined' || value === expected) return undefined;
  return t`With this line, ${call} returns ${value}. It should return ${expected}.`;
}

/** The function's lines, without the top level if that would only build the tree that is drawn. */
function shownLines(program: Program, language: Language): Line[] {
  return linesOf(
    program,
    language,
    program.functions[0]!.parameters[0] === 't' ? 'functions' : 'whole',
  );
}

function differingLines(a: Program, b: Program, language: Language): number[] {
  const others = shownLines(b, language);
  return shownLines(a, language).flatMap(({ text }, at) => (text === others[at]?.text ? [] : at));
}

/** The right program, and three that differ from it in the same line and are seen to fail. */
function drawPrograms(random: Random, task: Task): [Program, ...Program[]] | false {
  const { parameters, starts } = task;
  const data = { a: differentNumbers(random, 5), t: drawTree(random, random.between(5, 6)) }[
    parameters[0]!
  ];
  const start = random.pick(starts);
  const make = (lines: string[]): Program =>
    programOf({ [`f(${parameters})`]: lines }, `print f(${start})`, data);
  const versions = versionsOf(task);
  const right = make(versions.right);
  const wrong = random
    .shuffled(random.pick(versions.wrong).map(make))
    .filter((one) => faultOf(one, right, 'py'))
    .filter((one) =>
      LANGUAGES.every((language) => differingLines(right, one, language).length === 1),
    );
  return wrong.length >= 3 && [right, ...wrong.slice(0, 3)];
}

export const missingLine: Kind = {
  topic: 'writing',
  title: t`The missing line`,
  lessons: ['designing-recursions', 'first-recursion', 'recursion-and-loops'],
  traceOpens: 'filled-gap',
  make(random, level, language) {
    const task = random.pick(Object.values(TASKS[level]))(random.between(2, 5));
    const [right, ...wrong] = firstFound(() => drawPrograms(random, task));
    const gap = differingLines(right, wrong[0]!, language)[0]!;
    const lineIn = (program: Program): Prose =>
      code(shownLines(program, language)[gap]!.text.trim());
    const lines = shownLines(right, language);
    const [run, line] = [runProgram(right), lineIn(right)];
    const faults = wrong.map((one) => ({
      answer: lineIn(one),
      feedback: faultOf(one, right, language)!,
    }));
    return {
      prompt: sentences(task.purpose, t`Which line belongs in the gap?`),
      program: {
        ...showProgram(right, language),
        text: textOf(
          spliced(lines, gap, 1, { text: lines[gap]!.text.replace(/\S.*/, GAP) }),
          language,
        ),
      },
      ...(!Array.isArray(right.data) && right.data && { tree: right.data }),
      ...choiceOf(random, line, faults),
      working: [
        task.idea,
        t`So the missing line is ${line}. We can check it on an example.`,
        ...returningSteps(run, language),
      ],
      effort: 4 * level + differentCalls(run).length,
    };
  },
};
