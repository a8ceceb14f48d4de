import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

interface PickButtonProps {
  label: string;
  picks: 'file' | 'files' | 'folder';
  onPick: (files: File[]) => void;
}

/** Opens the browser's picker. */
export function PickButton({ label, picks, onPick }: PickButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} onClick={() => picker.current!.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        multiple={picks !== 'file'}
        {...(picks === 'folder' && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          if (currentTarget.files!.length > 0) onPick([...currentTarget.files!]);
          // Or the same file, since edited, could not be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
