import type { JSX } from 'preact';
import { parseAnswer } from '~/lib/numbers/answer.ts';
import { sayNumberFault } from '~/lib/wording/numbers.ts';
import { type AnswerProps, CheckForm, type EntryProps, mark, useMarking } from './marking.tsx';
import { TextField } from '~/components/ui/controls/TextField.tsx';

export function NumberAnswer({ id, answers, unit }: AnswerProps & { unit?: string }): JSX.Element {
  const { draft = '', setDraft, verdict, give } = useMarking(id);

  function check(): void {
    const { value, fault } = parseAnswer(draft, unit);
    give(fault ? { text: sayNumberFault(fault) } : mark(answers, String(value)));
  }

  return (
    <CheckForm class="row" verdict={verdict} onCheck={check}>
      <LineEntry {...{ draft, setDraft, unit }} />
    </CheckForm>
  );
}

export function LineEntry({ draft, setDraft, unit }: EntryProps & { unit?: string }): JSX.Element {
  return (
    <TextField
      label="Answer"
      class="exercise-number-field"
      value={draft}
      onInput={(event) => setDraft(event.currentTarget.value)}
    >
      {unit}
    </TextField>
  );
}
