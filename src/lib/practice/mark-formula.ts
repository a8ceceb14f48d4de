import { checkAgainst, type FormulaAsked, readFormulaAnswer } from '../formulas/answer.ts';
import { sayCheck, sayFormulaFault } from '../wording/formulas.ts';
import type { Mark } from './mark.ts';
import type { Question } from './question.ts';

export function formulaAsked({ form }: Question): FormulaAsked {
  if (form.type !== 'formula') throw new TypeError(`The answer is no formula, but: ${form.type}.`);
  return { name: form.name, sizes: form.sizes, variable: 'n' };
}

/** Marks a formula, in practice or in an exercise. It `isExact` unless some value was only close. */
export function markByValues(
  { answer: right, mistakes }: Pick<Question, 'answer' | 'mistakes'>,
  given: string,
  asked: FormulaAsked,
): Mark<string> & { finding: string; isExact?: boolean } {
  const { value: read, fault } = readFormulaAnswer(given, asked);
  if (fault) return { code: 'unreadable', finding: sayFormulaFault(fault) };
  const check = checkAgainst(read.formula, right, asked);
  const finding = sayCheck(check, asked);
  if (check.code === 'agrees') return { code: 'right', finding, isExact: check.isExact };
  // A formula that is beyond our arithmetic may yet be right.
  if (check.code !== 'differs') return { code: 'unreadable', finding };
  const mistake = mistakes.find(
    ({ answer }) => checkAgainst(read.formula, answer, asked).code === 'agrees',
  );
  return { code: 'wrong', answer: given, mistake, finding };
}
