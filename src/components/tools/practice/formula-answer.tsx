// A formula as the answer. The algebra is large, so it is loaded only for a question that needs it.
import type { JSX } from 'preact';
import { formulaAsked, markByValues } from '~/lib/practice/mark-formula.ts';
import type { Mark } from '~/lib/practice/mark.ts';
import type { Question } from '~/lib/practice/question.ts';
import { WithPowers } from '~/components/ui/FormulaText.tsx';
import { FormulaEntry } from '~/components/exercises/answers/FormulaAnswer.tsx';
import type { EntryProps } from '~/components/exercises/answers/marking.tsx';

export function Entry({ question, ...entry }: EntryProps & { question: Question }): JSX.Element {
  return <FormulaEntry {...entry} asked={formulaAsked(question)} />;
}

export function mark(question: Question, draft: string): Mark<JSX.Element> {
  const marked = markByValues(question, draft, formulaAsked(question));
  return { ...marked, finding: <WithPowers text={marked.finding} /> };
}
