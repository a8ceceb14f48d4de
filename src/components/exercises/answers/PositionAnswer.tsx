import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { consecutive } from '~/lib/collections.ts';
import { t } from '~/lib/message.ts';
import { pegName } from '~/lib/rules/pegs.ts';
import { positionOf } from '~/lib/rules/position.ts';
import { Board } from '~/components/puzzle/board/Board.tsx';
import { Choice } from '~/components/ui/controls/Choice.tsx';
import { pegOptions } from '~/components/ui/controls/Select.tsx';
import { type AnswerProps, CheckForm, type EntryProps, mark, useMarking } from './marking.tsx';

interface Size {
  disks: number;
  pegs: number;
}

const spell = (pegOfDisk: number[]): string => pegOfDisk.map(pegName).join('');

/** A disk that the draft does not place is on the first peg. */
function pegsIn(draft: string, { disks, pegs }: Size): number[] {
  const names = consecutive(pegs).map(pegName);
  return consecutive(disks).map((disk) => Math.max(0, names.indexOf(draft[disk]!)));
}

export function PositionAnswer({ id, answers, pegs }: AnswerProps & { pegs: number }): JSX.Element {
  const { draft = '', setDraft, verdict, give } = useMarking(id);
  const size = { disks: answers.right[0]!.length, pegs };
  return (
    <CheckForm verdict={verdict} onCheck={() => give(mark(answers, spell(pegsIn(draft, size))))}>
      <PositionEntry {...{ draft, setDraft }} {...size} />
    </CheckForm>
  );
}

/** The reader names a peg for each disk, so any position is a few taps away and none is illegal. */
export function PositionEntry({ draft, setDraft, ...size }: EntryProps & Size): JSX.Element {
  const pegOfDisk = pegsIn(draft, size);
  const position = useMemo(() => positionOf(pegOfDisk, size.pegs), [spell(pegOfDisk)]);
  return (
    <>
      <Board position={position} />
      <div class="exercise-disks needs-script">
        {pegOfDisk.map((peg, disk) => (
          <div key={disk} class="field">
            <span>Disk {disk + 1}</span>
            <Choice
              label={t`Peg of disk ${disk + 1}`}
              value={peg}
              options={pegOptions(size.pegs)}
              onChange={(to) =>
                setDraft(spell(pegOfDisk.map((old, at) => (at === disk ? to : old))))
              }
            />
          </div>
        ))}
      </div>
    </>
  );
}
