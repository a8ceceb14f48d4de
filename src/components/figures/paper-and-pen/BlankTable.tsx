import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { isComposing } from '~/components/ui/controls/keys.ts';
import { whyWrongLine } from '~/lib/listing/positions.ts';
import { writeMoves, writePosition, writeStep } from '~/lib/listing/write.ts';
import { t } from '~/lib/message.ts';
import { timelineOf } from '~/lib/variants/table.ts';
import { type PaperFault, sayPaperFault } from '~/lib/wording/on-paper.ts';
import { announce } from '~/components/ui/controls/announce.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { DisksField } from '~/components/ui/controls/NumberField.tsx';
import { useAttempts } from '~/components/ui/controls/attempts.ts';
import { SetAside } from '~/components/ui/controls/SetAside.tsx';
import { TextField } from '~/components/ui/controls/TextField.tsx';
import { Status } from '~/components/ui/controls/Status.tsx';
import '~/components/puzzle/views/paper-table.css';
import './paper-and-pen.css';

const BLANK = { filled: 0, text: '', refused: false };
const isBegun = ({ filled, text }: typeof BLANK): boolean => filled > 0 || text !== '';

/** A table of positions that the reader writes, a line at a time, on screen or in print. */
export function BlankTable({ disks: first }: { disks: number }): JSX.Element {
  const id = useId();
  const attempts = useAttempts('table', first, { fresh: BLANK, isBegun });
  const { setting: disks, work: sheet, setWork: setSheet } = attempts;
  const { filled, text, refused } = sheet;
  const timeline = useMemo(() => timelineOf({ kind: 'classic', disks }), [disks]);
  const lines = useMemo(
    () => [writePosition(timeline.positionAt(0)), ...writeMoves(timeline, 'positions')],
    [timeline],
  );
  const last = lines.length - 1;
  const done = filled === last;
  const numbered = (k: number): string => `${writeStep(k, last)} ${lines[k]}`;
  const whyWrong = (): PaperFault | undefined =>
    whyWrongLine(text, timeline.positionAt(filled), timeline.positionAt(filled + 1));
  const problem = refused && sayPaperFault(whyWrong()!);
  const finish = t`The table is complete: ${disks} disks in ${last} moves.`;
  const prompt = done ? finish : t`What follows ${numbered(filled)}?`;
  const tone = problem ? 'bad' : done ? 'good' : '';

  function fillNext(): void {
    setSheet({ ...BLANK, filled: filled + 1 });
    announce(filled + 1 === last ? finish : numbered(filled + 1));
  }

  function submit(): void {
    if (done) return;
    const wrong = whyWrong();
    if (!wrong) return fillNext();
    setSheet({ ...sheet, refused: true });
    announce(sayPaperFault(wrong));
  }

  return (
    <div class="stack" role="group" aria-label="The blank table">
      <div class="row spread needs-script">
        <DisksField value={disks} min={2} max={6} onChange={attempts.setSetting} />
        <Button label="Start again" disabled={!isBegun(sheet)} onClick={attempts.startAgain} />
      </div>
      <ol
        class="paper paper-sheet blank-sheet bare-list"
        style={{ columnWidth: `${disks + 15}ch` }}
      >
        {lines.map((line, k) => (
          <li key={k} class={k > filled ? 'empty' : undefined}>
            <span>{writeStep(k, last)}</span> {k <= filled && line}
          </li>
        ))}
      </ol>
      <div class="row tight centred needs-script">
        <TextField
          label="Next line"
          class="next-line"
          enterKeyHint="go"
          readOnly={done}
          value={text}
          aria-invalid={refused}
          aria-describedby={`${id}-status`}
          onInput={(event) => setSheet({ ...BLANK, filled, text: event.currentTarget.value })}
          onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && submit()}
        />
        <div class="row tight">
          <Button look="primary" label="Write it" disabled={done} onClick={submit} />
          <Button label="Show me" disabled={done} onClick={fillNext} />
        </div>
      </div>
      <Status id={`${id}-status`} text={problem || prompt} tone={`needs-script ${tone}`} />
      <SetAside text={t`Your table was set aside.`} onBringBack={attempts.bringBack} />
    </div>
  );
}
