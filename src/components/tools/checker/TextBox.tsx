import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_EDITED, type Source, sourceOfText } from './source.ts';
import { AS_TYPED } from '~/components/ui/controls/TextField.tsx';

export interface MarkedLine {
  line: number;
  bad: boolean;
}

export interface TextBoxProps {
  id: string;
  source: Source;
  marked?: MarkedLine;
  /** Without it, the text can only be read. */
  onEdit?: (source: Source, isTyped?: boolean) => void;
  /** For a change that the browser's own undo does not know of. */
  onReplace?: (source: Source) => void;
}

const ROW_PX = 24;
const ROWS = 11;

/** A plain text box, with its lines numbered and one of them marked. */
export function TextBox({ id, source, marked, onEdit, onReplace }: TextBoxProps): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const lineCount = source.text.split(/\r\n?|\n/).length;
  const line = marked && marked.line <= lineCount ? marked.line : undefined;

  // The reader may have typed before the script arrived.
  useLayoutEffect(() => {
    const { value, defaultValue } = box.current!;
    if (value !== defaultValue && value !== source.text) onEdit?.(sourceOfText(value));
  }, []);

  useEffect(() => {
    const element = box.current!;
    if (!line || element === document.activeElement) return;
    const top = (line - 1) * ROW_PX;
    const inSight = top >= element.scrollTop && top < element.scrollTop + (ROWS - 2) * ROW_PX;
    if (!inSight) element.scrollTop = top - Math.floor(ROWS / 2) * ROW_PX;
  }, [line]);

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const { value, selectionStart, selectionEnd } = box.current!;
    const replacesAll = source.isExample || source.whole;
    const text = replacesAll
      ? pasted
      : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (!pasted || (!replacesAll && text.length <= MAX_EDITED)) return;
    event.preventDefault();
    onReplace?.(sourceOfText(text));
  }

  const first = Math.floor(Math.max(0, scrolled) / ROW_PX);
  const numbers = Array.from({ length: ROWS + 1 }, (_, row) => first + row + 1);
  return (
    <div
      class={marked?.bad ? 'text-box typing-box at-fault' : 'text-box typing-box'}
      style={`--row:${ROW_PX}px;--rows:${ROWS};--marked:${(line ?? -1) - 1}`}
    >
      <div class="text-box-numbers" aria-hidden="true">
        <div style={{ marginTop: first * ROW_PX - scrolled }}>
          {numbers.map((number) => (
            <div key={number} class={number === line ? 'marked' : undefined}>
              {number <= lineCount && number}
            </div>
          ))}
        </div>
      </div>
      <textarea
        ref={box}
        id={id}
        wrap="off"
        {...AS_TYPED}
        placeholder={onEdit && 'A -> B\nA -> C\nB -> C'}
        readOnly={!onEdit || Boolean(source.whole)}
        value={source.text}
        onInput={(event) =>
          onEdit?.(sourceOfText(event.currentTarget.value), !/Paste|Drop/.test(event.inputType))
        }
        onPaste={onPaste}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      />
    </div>
  );
}
