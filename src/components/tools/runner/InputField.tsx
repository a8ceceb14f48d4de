import type { JSX } from 'preact';
import { AS_TYPED } from '~/components/ui/controls/TextField.tsx';

const MOST_ROWS = 6;

interface InputFieldProps {
  text: string;
  onChange(text: string): void;
}

/** What the program reads, as if it were typed at a keyboard. */
export function InputField({ text, onChange }: InputFieldProps): JSX.Element {
  return (
    <label class="program-field">
      <span class="soft">Input</span>
      <textarea
        class="typing-box"
        {...AS_TYPED}
        rows={text.split('\n', MOST_ROWS).length}
        wrap="off"
        placeholder="One answer on each line"
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
