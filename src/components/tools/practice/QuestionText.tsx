import type { JSX, RenderableProps } from 'preact';
import type { Language, Question } from '~/lib/practice/question.ts';
import { Board } from '~/components/puzzle/board/Board.tsx';
import { highlightProgram } from './highlight-program.tsx';
import { ProseText } from './ProseText.tsx';
import '~/components/ui/code/code.css';
import './question.css';

export interface QuestionProps {
  question: Question;
  language: Language;
}

/** A question's prompt, code and boards. The drawing of a tree is a large download, so it is a child. */
export function QuestionText({
  question,
  language,
  children,
}: RenderableProps<QuestionProps>): JSX.Element {
  const { prompt, program, board, goal } = question;
  return (
    <div class="question-body stack">
      <p class="question-prompt">
        <ProseText text={prompt} />
      </p>
      {program && <Program text={program.text} language={language} />}
      {children}
      {goal && <p class="eyebrow">The start</p>}
      {board && <Board position={board} />}
      {goal && <p class="eyebrow">The goal</p>}
      {goal && <Board position={goal} />}
    </div>
  );
}

function Program({ text, language }: { text: string; language: Language }): JSX.Element {
  const indents = text.split('\n').map((line) => Math.max(0, line.search(/\S/)));
  return (
    <pre Translate="no" class="code boxed">
      <code class="wrapping">
        {highlightProgram(text, language).map((line, at) => (
          <span key={at} style={`--indent:${indents[at]}`}>
            {line}
            {'\n'}
          </span>
        ))}
      </code>
    </pre>
  );
}
