import type { JSX } from 'preact';
import { readClosedForm, valueAt } from '~/lib/formulas/closed-form.ts';
import { writeValue } from '~/lib/formulas/write.ts';
import { commas } from '~/lib/message.ts';
import type { Paper } from '~/lib/practice/homework/papers.ts';
import { type HomeworkSet, shownName } from '~/lib/practice/homework/set.ts';
import { titleOf } from '~/lib/practice/homework/variants.ts';
import type { Question } from '~/lib/practice/question.ts';
import { QuestionBody } from '../practice/QuestionBody.tsx';
import { AnswerRoom, RightAnswer } from './QuestionParts.tsx';
import { WorkingSteps } from '../practice/Working.tsx';

interface SheetProps {
  set: HomeworkSet;
  paper: Paper;
}

export function PaperSheet({ set, paper: { version, code, questions } }: SheetProps): JSX.Element {
  const hasChoice = questions.some(({ form }) => form.type === 'choice');
  return (
    <article class="sheet">
      <header class="row spread">
        <h2>{shownName(set)}</h2>
        <p>
          <b>Version {version}</b>, code {code}
        </p>
      </header>
      <p class="homework-blank">Name:</p>
      {hasChoice && <p class="note">Where a question has options, circle the letter of one.</p>}
      {questions.map((question, at) => (
        <div key={at} class="sheet-question">
          <Label version={version} at={at} />
          <div class="stack">
            <QuestionBody question={question} language={set.language} />
            <AnswerRoom question={question} />
          </div>
        </div>
      ))}
    </article>
  );
}

export function KeySheet({
  set,
  paper: { version, code, questions },
  hasWorking,
}: SheetProps & { hasWorking: boolean }): JSX.Element {
  const name = shownName(set);
  return (
    <article class={hasWorking ? 'sheet key' : 'sheet key short'}>
      <header class="row spread">
        <h2>Key: {name}</h2>
        <p>
          <b>Version {version}</b>, code {code}
        </p>
      </header>
      <p class="note">This key is only for papers that show the same code.</p>
      {questions.map((question, at) => (
        <div key={at} class="sheet-question">
          <Label version={version} at={at} />
          <div>
            <div class="row spread">
              <RightAnswer question={question} />
              <p class="note">{titleOf(set.items[at]!)}</p>
            </div>
            <FormulaValues question={question} />
            {hasWorking && <WorkingSteps class="homework-working bare-list" question={question} />}
          </div>
        </div>
      ))}
    </article>
  );
}

/** Lets a marker test a formula that is written in another way. */
function FormulaValues({ question: { form, answer } }: { question: Question }): JSX.Element | null {
  if (form.type !== 'formula') return null;
  const { formula } = readClosedForm(answer, { name: form.name, variable: 'n' }).value!;
  const values = commas(
    form.sizes
      .slice(0, 4)
      .map((n) => `${form.name}(${n}) = ${writeValue(valueAt(formula, n).value!)}`),
  );
  return <p class="note">Any equal formula is right. It must give {values}.</p>;
}

/** The version is part of the number, so that a loose page can be told from another version's. */
function Label({ version, at }: { version: string; at: number }): JSX.Element {
  return <h3 Translate="no">{`${version}${at + 1}`}</h3>;
}
