import type { InputHTMLAttributes, JSX } from 'preact';

/** A browser's spelling checker may send the text away, and a phone would change it. */
export const AS_TYPED = {
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
  spellcheck: false,
} as const;

type TextFieldProps = InputHTMLAttributes & { label: string; class: string };

/** A line of text between its label and its children. Other attributes go to the input. */
export function TextField({ label, class: kind, children, ...input }: TextFieldProps): JSX.Element {
  return (
    <label class={`field ${kind}`}>
      <span>{label}</span>
      <span class="field-box">
        <input type="text" {...AS_TYPED} {...input} />
      </span>
      {children}
    </label>
  );
}
