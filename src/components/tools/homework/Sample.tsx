import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '~/components/ui/controls/Button.tsx';
import { Choice } from '~/components/ui/controls/Choice.tsx';
import { t } from '~/lib/message.ts';
import { type Level, LEVELS, type Question } from '~/lib/practice/question.ts';
import { NOT_LOADED } from '~/lib/wording/loading.ts';
import type { ListedKind } from '../practice/kind-list.ts';
import { QuestionText } from '../practice/QuestionText.tsx';
import { useLoaded } from '~/components/ui/controls/useLoaded.ts';
import { AnswerRoom, RightAnswer } from './QuestionParts.tsx';
import type { SampleId } from './samples.ts';
import { WorkingSteps } from '../practice/Working.tsx';

export const FIRST_SAMPLE = { level: 1, number: 1, language: 'py', onPaper: false } as const;

interface SampleProps extends Pick<SampleId, 'language' | 'onPaper'> {
  kind: ListedKind;
  /** This kind's `FIRST_SAMPLE`, if the page holds it. */
  first?: Question;
}

export function Sample({
  kind: { name, lesson },
  language,
  onPaper,
  first,
}: SampleProps): JSX.Element {
  const [level, setLevel] = useState<Level>(1);
  const [number, setNumber] = useState(1);
  const id = { level, number, language, onPaper };
  const isHeld = first && JSON.stringify(id) === JSON.stringify(FIRST_SAMPLE);
  const { value: samples, hasFailed } = useLoaded(!isHeld, () => import('./samples.ts'));
  const question = useMemo(
    () => samples?.sampleOf({ ...id, kind: name }) ?? first,
    [samples, level, number, language, onPaper],
  );
  if (hasFailed || !question) {
    return (
      <p class="homework-sample" role="status">
        {hasFailed ? NOT_LOADED.reload : t`Loading…`}
      </p>
    );
  }

  const Body = samples?.QuestionBody ?? QuestionText;
  return (
    <div class="homework-sample stack">
      <div class="row tight spread">
        <Choice
          label="Level of the sample"
          value={level}
          options={LEVELS.map((level) => [level, t`Level ${level}`])}
          onChange={setLevel}
        />
        <Button label="Another" look="quiet" onClick={() => setNumber(number + 1)} />
      </div>
      <Body question={question} language={samples ? language : FIRST_SAMPLE.language} />
      <AnswerRoom question={question} />
      <p class="note">
        Taught in <a href={lesson.href}>{lesson.title}</a>.
      </p>
      <details>
        <summary>Answer and working</summary>
        <RightAnswer question={question} />
        <WorkingSteps class="homework-working bare-list" question={question} />
      </details>
    </div>
  );
}
