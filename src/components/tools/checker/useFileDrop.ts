import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Chosen, dropped } from './chosen-files.ts';

/** The attributes that make an element take dropped files and folders. */
export function useFileDrop(
  onChoose: (chosen: Chosen[]) => void,
): JSX.HTMLAttributes<HTMLDivElement> {
  const [dragging, setDragging] = useState(false);
  return {
    ...{ 'data-dragging': dragging || undefined },
    onDragOver(event) {
      // Not translated: the browser's name for a kind of drop.
      if (!event.dataTransfer!.types.includes('Files')) return;
      event.preventDefault();
      setDragging(true);
    },
    onDragLeave: () => setDragging(false),
    onDrop(event) {
      setDragging(false);
      const chosen = dropped(event.dataTransfer!);
      if (chosen.length === 0) return;
      event.preventDefault();
      onChoose(chosen);
    },
  };
}
