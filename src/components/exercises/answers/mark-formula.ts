import type { FormulaAsked } from '~/lib/formulas/answer.ts';
import { t } from '~/lib/message.ts';
import { markByValues } from '~/lib/practice/mark-formula.ts';
import type { AnswerKey } from '../authoring.ts';
import type { AnswerVerdict } from './marking.tsx';

export type FormulaKey = AnswerKey & FormulaAsked;

export function markFormula(text: string, key: FormulaKey): AnswerVerdict & { finding: string } {
  const mistakes = key.wrong.map(([answer, feedback]) => ({ answer, feedback }));
  const known = { answer: key.right[0]!, mistakes };
  const { code, finding, isExact, mistake } = markByValues(known, text, key);
  if (code === 'unreadable') return { text: t`Not marked.`, finding };
  if (code === 'wrong') return { tone: 'bad', text: t`Not yet.`, finding, html: mistake?.feedback };
  return { tone: 'good', text: isExact ? t`Correct.` : t`Accepted.`, finding };
}
