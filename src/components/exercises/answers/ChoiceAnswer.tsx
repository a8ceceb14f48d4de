import type { JSX } from 'preact';
import { t } from '~/lib/message.ts';
import { type AnswerProps, CheckForm, type EntryProps, mark, useMarking } from './marking.tsx';
import { Radio } from '~/components/ui/controls/Choice.tsx';

interface ChoiceAnswerProps extends AnswerProps {
  /** In the order shown. The `number` is what is saved. */
  options: { number: string; html: string }[];
}

export function ChoiceAnswer({ id, answers, options }: ChoiceAnswerProps): JSX.Element {
  const { draft = '', setDraft, verdict, give } = useMarking(id);
  const check = (): void => give(draft ? mark(answers, draft) : { text: t`Choose an answer.` });
  return (
    <CheckForm verdict={verdict} onCheck={check}>
      <ChoiceEntry
        {...{ draft, setDraft }}
        name={id}
        options={options.map(({ number, html }) => [
          number,
          <span dangerouslySetInnerHTML={{ __html: html }} />,
        ])}
      />
    </CheckForm>
  );
}

interface ChoiceEntryProps extends EntryProps {
  name: string;
  options: [value: string, label: JSX.Element][];
}

export function ChoiceEntry({ name, options, draft, setDraft }: ChoiceEntryProps): JSX.Element {
  return (
    <div class="exercise-options" role="radiogroup" aria-label="Answer">
      {options.map(([value, label]) => (
        <label key={value} class="unseen-control" data-option={value}>
          <Radio name={name} checked={draft === value} onChange={() => setDraft(value)} />
          {label}
        </label>
      ))}
    </div>
  );
}
