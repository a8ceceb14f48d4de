import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Note } from '~/lib/formulas/faults.ts';
import { sayNote } from '~/lib/wording/formulas.ts';
import { FormulaText } from '../FormulaText.tsx';
import { TextField } from './TextField.tsx';

interface FormulaFieldProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

export function FormulaField({ label, value, onChange }: FormulaFieldProps): JSX.Element {
  // The text while an input method is at work on it, which is not yet to be read.
  const [unfinished, setUnfinished] = useState<string>();

  function finish(text: string): void {
    setUnfinished(undefined);
    onChange(text);
  }

  return (
    <TextField
      label={label}
      class="formula-field"
      value={unfinished ?? value}
      onInput={({ currentTarget, isComposing }) =>
        (isComposing ? setUnfinished : finish)(currentTarget.value)
      }
      oncompositionend={({ currentTarget }) => finish(currentTarget.value)}
    />
  );
}

/** How a typed text was understood, with each choice that was made on the way. */
export function Reading({ formulas, notes }: { formulas: string[]; notes: Note[] }): JSX.Element {
  return (
    <div class="formula-reading">
      <p>
        <span class="note">Read as</span>{' '}
        {formulas.map((text) => [<FormulaText text={text} />, ' '])}
      </p>
      {notes.map((note) => (
        <p key={note} class="note">
          {sayNote(note)}
        </p>
      ))}
    </div>
  );
}
