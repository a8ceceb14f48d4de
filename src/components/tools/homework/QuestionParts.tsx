import type { JSX } from 'preact';
import { pegName } from '~/lib/rules/pegs.ts';
import type { Question } from '~/lib/practice/question.ts';
import { sayAnswer } from '~/lib/practice/say-answer.ts';
import { ProseText } from '../practice/ProseText.tsx';

const letterOf = (option: number): string => `(${String.fromCharCode('a'.charCodeAt(0) + option)})`;

/** A choice's options, or lines to write on. */
export function AnswerRoom({ question: { form } }: { question: Question }): JSX.Element {
  if (form.type === 'choice') {
    return (
      <ol class="homework-options bare-list">
        {form.options.map((option, at) => (
          <li key={at}>
            <span Translate="no">{letterOf(at)}</span>
            <span>
              <ProseText text={option} />
            </span>
          </li>
        ))}
      </ol>
    );
  }
  if (form.type !== 'position') return <p class="homework-blank">Answer:</p>;
  return (
    <div>
      {Array.from({ length: form.pegs }, (_, at) => pegName(at)).map((peg) => (
        <p key={peg} class="homework-blank">
          Disks on peg {peg}:
        </p>
      ))}
    </div>
  );
}

export function RightAnswer({ question }: { question: Question }): JSX.Element {
  const { form, answer } = question;
  return (
    <p>
      <b>
        {form.type === 'choice' && <span Translate="no">{letterOf(Number(answer))} </span>}
        <ProseText text={sayAnswer(question, answer)} />
      </b>
    </p>
  );
}
