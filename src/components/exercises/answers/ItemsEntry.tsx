import type { JSX } from 'preact';
import type { EntryProps } from './marking.tsx';
import { AS_TYPED } from '~/components/ui/controls/TextField.tsx';

/** Enter begins a new line here, as it does in a program's output, and checks nothing. */
export function ItemsEntry({ draft, setDraft }: EntryProps): JSX.Element {
  return (
    <label class="exercise-items">
      <span class="note">Answer</span>
      <textarea
        class="typing-box"
        rows={Math.max(2, draft.split('\n').length)}
        value={draft}
        {...AS_TYPED}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
    </label>
  );
}
