import type { JSX } from 'preact';
import type { Question } from '~/lib/practice/question.ts';
import { pegNamed } from '~/lib/rules/pegs.ts';
import { positionOf } from '~/lib/rules/position.ts';
import { Board } from '~/components/puzzle/board/Board.tsx';
import { ProseText } from './ProseText.tsx';

export function Working({ question }: { question: Question }): JSX.Element {
  return (
    <section class="practice-part stack tight">
      <h3 class="eyebrow">The working</h3>
      <WorkingSteps class="practice-working" question={question} />
      <RightAnswer question={question} />
    </section>
  );
}

export function WorkingSteps(props: { question: Question; class: string }): JSX.Element {
  return (
    <ol class={props.class}>
      {props.question.working.map((step, at) => (
        <li key={at}>
          <ProseText text={step} />
        </li>
      ))}
    </ol>
  );
}

function RightAnswer({ question: { form, answer } }: { question: Question }): JSX.Element {
  if (form.type === 'position')
    return <Board position={positionOf([...answer].map(pegNamed), form.pegs)} />;
  const right = (
    <ProseText text={form.type === 'choice' ? form.options[Number(answer)]! : `\`${answer}\``} />
  );
  return (
    <p>
      <b>Answer:</b> {right}
    </p>
  );
}
