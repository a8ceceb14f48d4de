import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '~/lib/message.ts';
import type { Kind, Question } from '~/lib/practice/question.ts';
import { randomFor } from '~/lib/practice/random.ts';
import { NOT_LOADED } from '~/lib/wording/loading.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import type { ListedKind } from './kind-list.ts';
import { ProseText } from './ProseText.tsx';
import { QuestionText } from './QuestionText.tsx';
import type { Sheet, SheetWork } from './sheet.ts';
import * as speltAnswer from './spelt-answer.tsx';
import { useLoaded } from '~/components/ui/controls/useLoaded.ts';
import type { Practising } from './usePractice.ts';
import { Working } from './Working.tsx';
import type { Mark } from '~/lib/practice/mark.ts';
import { type AnswerVerdict, CheckForm } from '~/components/exercises/answers/marking.tsx';
import '~/components/exercises/answers/answers.css';

interface OneQuestionProps extends Practising, Pick<ListedKind, 'lesson'> {
  kind: Kind;
}

/** The question in hand, with its answer, its working and its trace. Its key must change with it. */
export function OneQuestion(props: OneQuestionProps): JSX.Element {
  const { kind, lesson, language, sheet, save, another } = props;
  const make = ({ kind: name, level, seed }: Sheet): Question =>
    kind.make(randomFor(name, level, seed), level, language);
  const question = useMemo(() => make(sheet), []);
  const work: SheetWork = sheet.key === question.answer ? sheet : { key: question.answer };
  const { draft = '', checked, missed, isWorkingOpen = false } = work;
  const isFormula = question.form.type === 'formula';
  const formula = useLoaded(isFormula, () => import('./formula-answer.tsx'));
  const answering = isFormula ? formula.value : speltAnswer;
  const mark = useMemo(
    () => (checked === draft ? answering?.mark(question, draft) : undefined),
    [draft, checked, answering],
  );
  const needsHelp = isWorkingOpen || missed !== undefined;
  const showsTrace = needsHelp && question.program?.run !== undefined;
  const drawing = useLoaded(question.tree, () => import('../tracer/ValueDrawing.tsx'));
  const tracer = useLoaded(showsTrace, () => import('./QuestionTrace.tsx'));

  function check(): void {
    const { code, answer = missed } = answering!.mark(question, draft);
    save(
      { ...work, checked: draft, missed: code === 'right' ? undefined : answer },
      code === 'unreadable' ? undefined : code,
    );
  }

  function isRepeat(next: Sheet): boolean {
    return next.kind === sheet.kind && JSON.stringify(make(next)) === JSON.stringify(question);
  }

  if (drawing.hasFailed || formula.hasFailed) return <p role="alert">{NOT_LOADED.reload}</p>;
  if (!answering || (question.tree && !drawing.value)) return <></>;
  const { title, href } = lesson;
  const layout = question.form.type === 'number' ? 'row' : 'stack';
  return (
    <>
      <QuestionText {...{ question, language }}>
        {drawing.value && <drawing.value.ValueDrawing value={question.tree!} />}
      </QuestionText>
      <CheckForm class={layout} verdict={mark && verdictOn(mark)} onCheck={check}>
        {question.howToType && (
          <p class="note">
            <ProseText text={question.howToType} />
          </p>
        )}
        <answering.Entry {...{ question, draft }} setDraft={(draft) => save({ ...work, draft })} />
      </CheckForm>
      <div class="row tight spread">
        <Button
          label={isWorkingOpen ? t`Hide the working` : t`Show the working`}
          onClick={() => save({ ...work, isWorkingOpen: !isWorkingOpen }, 'shown')}
        />
        <Button
          label="Another"
          look={mark?.code === 'right' ? 'primary' : 'outlined'}
          onClick={() => another(isRepeat)}
        />
      </div>
      {isWorkingOpen && <Working question={question} />}
      {showsTrace && (
        <section class="practice-part stack tight">
          <h3 class="eyebrow">The trace</h3>
          {tracer.value ? (
            <tracer.value.QuestionTrace {...{ kind, question, language, missed }} />
          ) : (
            <p class="note">{tracer.hasFailed ? NOT_LOADED.reload : t`Opening the trace…`}</p>
          )}
        </section>
      )}
      {needsHelp && (
        <p class="note">
          This is taught in <a href={href}>{title}</a>.
        </p>
      )}
    </>
  );
}

function verdictOn({ code, mistake, finding }: Mark<JSX.Element>): AnswerVerdict {
  if (code === 'unreadable') return { text: t`Not marked.`, detail: finding };
  if (code === 'right') return { tone: 'good', text: t`Correct.`, detail: finding };
  if (!mistake && !finding)
    return { tone: 'bad', text: t`Not yet.`, detail: t`Try again, or open the working.` };
  const detail = [finding, ' ', mistake && <ProseText text={mistake.feedback} />];
  return { tone: 'bad', text: t`Not yet.`, detail };
}
