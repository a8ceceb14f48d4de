import type { HTMLAttributes, JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import type { Proofreading } from '~/lib/listing/proofread.ts';
import { sentences, t } from '~/lib/message.ts';
import { timelineOf } from '~/lib/variants/table.ts';
import { Board } from '~/components/puzzle/board/Board.tsx';
import { Button } from '~/components/ui/controls/Button.tsx';
import { NumberField } from '~/components/ui/controls/NumberField.tsx';
import { announce } from '~/components/ui/controls/announce.ts';
import { useStateFor } from '~/components/ui/controls/useStateFor.ts';
import { Status } from '~/components/ui/controls/Status.tsx';
import '~/components/puzzle/views/paper-table.css';
import './paper-and-pen.css';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -10, ArrowDown: 10 };

/** The reader proofreads a list. The checker, too large to send, has judged it at build time. */
export function SlipHunt({
  disks,
  entries,
  slips,
  verdict,
}: Proofreading & { disks: number }): JSX.Element {
  const id = useId();
  const [chosen, choose] = useState(1);
  const [found, setFound] = useState<readonly number[]>([]);
  const [news, setNews] = useStateFor(chosen, { text: '', tone: '' });
  const timeline = useMemo(() => timelineOf({ kind: 'classic', disks }), [disks]);
  const position = useMemo(() => timeline.positionAt(chosen - 1), [timeline, chosen]);
  const shown = entries.map(
    (entry, index) =>
      slips.find(({ move }) => move === index + 1 && found.includes(move))?.mended ?? entry,
  );
  const left = slips.filter(({ move }) => !found.includes(move));
  const standing = t`The board is ready for move ${chosen}, ${shown[chosen - 1]!}. Found: ${found.length} of ${slips.length}.`;

  function say(text: string, tone = ''): void {
    setNews({ text, tone });
    announce(text);
  }

  function accuse(): void {
    const slip = left.find(({ move }) => move === chosen);
    if (!slip) return say(t`Move ${chosen}, ${shown[chosen - 1]!}, is right.`, 'bad');
    setFound([...found, chosen]);
    const mend = t`Yes: move ${chosen} should be ${slip.mended}, not ${entries[chosen - 1]!}.`;
    say(sentences(mend, left.length === 1 && t`The list is mended.`), 'good');
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.key === 'Enter' || event.key === ' ') accuse();
    else if (!step) return;
    else if (entries[chosen + step - 1]) choose(chosen + step);
    event.preventDefault();
  }

  return (
    <div class="stack" role="group" aria-label="The circulated list">
      <div class="small-board needs-script">
        <Board pinned position={position} />
      </div>
      <RowsOfTen
        entries={shown}
        list={{
          role: 'listbox',
          'aria-label': t`Moves as circulated`,
          'aria-activedescendant': id,
          tabIndex: 0,
          onKeyDown,
        }}
        cell={(k) => ({
          id: k === chosen ? id : undefined,
          class: found.includes(k) ? 'mended' : undefined,
          role: 'option',
          'aria-selected': k === chosen,
          onClick: () => choose(k),
        })}
      />
      <div class="row spread needs-script">
        <NumberField label="Move" value={chosen} min={1} max={entries.length} onChange={choose} />
        <div class="row tight">
          <Button look="primary" label="This move is wrong" onClick={accuse} />
          <Button label="Ask the checker" onClick={() => say(left[0]?.verdict ?? verdict)} />
        </div>
      </div>
      <Status text={news.text || standing} tone={`needs-script ${news.tone}`} />
    </div>
  );
}

interface RowsOfTenProps {
  entries: readonly string[];
  /** The attributes of move k's cell. */
  cell?: (k: number) => HTMLAttributes<HTMLSpanElement>;
  list?: HTMLAttributes<HTMLDivElement>;
}

/** Moves in the short notation, with each row's number in the margin. */
export function RowsOfTen({ entries, cell, list }: RowsOfTenProps): JSX.Element {
  return (
    <div class="paper rows-of-ten" {...list}>
      {entries.map((entry, index) => [
        index % 10 === 0 && <small aria-hidden="true">{`${index / 10 + 1}.`}</small>,
        <span key={index} {...cell?.(index + 1)}>
          {entry}
          <i>{'; '}</i>
        </span>,
      ])}
    </div>
  );
}
