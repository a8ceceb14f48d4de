import { readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';
import { javascriptProgram } from '~/running/javascript/program.ts';
import { pythonPrograms } from '~/running/python/program.ts';
import { startPython } from '~/running/python/under-node.ts';
import { linesOfRegion } from '~/components/ui/code/excerpt.ts';
import { grade } from '~/lib/grading/grade.ts';
import { TASKS } from '~/lib/grading/tasks.ts';

/** A file of src/content/code. */
export function codeOf(file) {
  return readFileSync(new URL(`../../src/content/code/${file}`, import.meta.url), 'utf8');
}

/** The same, as the reader sees it. */
export function shownCode(file) {
  return linesOfRegion(file, codeOf(file))
    .map(({ text }) => text)
    .join('\n');
}

let interpreter, pythonProgram;

/** Python takes seconds to start, so the test files of one process share it. */
export const sharedPython = () => (interpreter ??= startPython());

export async function programMaker() {
  const python = await (pythonProgram ??= sharedPython().then(pythonPrograms));
  return (language, source) =>
    language === 'py' ? python(source) : javascriptProgram(source, language);
}

/**
 * Grades as the page does, for a task or its id. A program that never ends fails the test, and does
 * not hang it.
 */
export function grader(programOf) {
  const context = createContext();
  return (task, language, source) => {
    context.run = () => grade(TASKS[task] ?? task, programOf(language, source));
    // Vitest maps every stack trace to its sources, which is far slower than the grading.
    const { prepareStackTrace } = Error;
    Error.prepareStackTrace = undefined;
    try {
      return runInContext('run()', context, { timeout: 60_000 });
    } finally {
      Error.prepareStackTrace = prepareStackTrace;
    }
  };
}
