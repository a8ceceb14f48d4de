import type { HTMLAttributes, JSX } from 'preact';
import { Sentence } from './Sentence.tsx';

interface StatusProps extends Pick<HTMLAttributes, 'id' | 'role'> {
  text?: string | false;
  /** Its classes, such as `good` or `bad`. */
  tone?: string | false;
}

/** The line of a figure that says what has just happened. */
export function Status({ text, tone, ...line }: StatusProps): JSX.Element {
  return (
    <p class={`status ${tone || ''}`} {...line}>
      <Sentence text={text} />
    </p>
  );
}
