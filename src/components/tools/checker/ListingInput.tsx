import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '~/lib/message.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { EXAMPLES } from './examples.ts';
import { MAX_EDITED, type Source, sourceOfText } from './source.ts';
import { TextBox, type TextBoxProps } from './TextBox.tsx';
import { PickButton } from '~/components/ui/controls/PickButton.tsx';

interface ListingInputProps extends Omit<TextBoxProps, 'id'> {
  onReplace: (source: Source) => void;
  /** Given while there is a replaced text of the reader's own. */
  onBringBack?: () => void;
  onPick: (files: File[]) => void;
}

function hintFor({ isExample, whole, fileName }: Source): string {
  if (whole && fileName) return t`${fileName} is too long to edit here, but all of it is checked.`;
  if (whole) return t`This is too long to edit here, but all of it is checked.`;
  return (
    fileName ??
    (isExample ? t`Edit this, paste over it or drop files.` : t`Type, paste or drop files.`)
  );
}

/** Every way in for a listing: typed, pasted, dropped, opened, or one of our examples. */
export function ListingInput({ onBringBack, onPick, ...box }: ListingInputProps): JSX.Element {
  const { source, onReplace } = box;
  const id = useId();

  /** A little text that is dropped on the box is the browser's to insert. */
  function onDrop(event: DragEvent): void {
    const { types } = event.dataTransfer!;
    const text = event.dataTransfer!.getData('text/plain');
    const suitsTheBox = event.target instanceof HTMLTextAreaElement && text.length <= MAX_EDITED;
    // Not translated: the browser's name for a kind of drop.
    if (types.includes('Files') || suitsTheBox) return;
    event.preventDefault();
    if (text) onReplace(sourceOfText(text));
  }

  return (
    <div class="listing-input stack tight" onDrop={onDrop}>
      <p>
        <label for={id}>Listing</label> <span class="note needs-script">{hintFor(source)}</span>
      </p>
      <TextBox id={id} {...box} />
      <div class="row tight needs-script">
        <PickButton label="Open files" picks="files" onPick={onPick} />
        <PickButton label="Open a folder" picks="folder" onPick={onPick} />
        <Button label="Clear" disabled={!source.text} onClick={() => onReplace({ text: '' })} />
        {onBringBack && (
          <Button look="quiet" icon="undo" label="Bring back" onClick={onBringBack} />
        )}
      </div>
      <div class="listing-examples row needs-script" role="group" aria-label="Examples">
        <span class="note">Try</span>
        {EXAMPLES.map(([name, text]) => (
          <Button
            key={name}
            look="quiet"
            label={name}
            pressed={text === source.text}
            onClick={() => onReplace({ text, isExample: true })}
          />
        ))}
      </div>
    </div>
  );
}
