import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { plural, t } from '~/lib/message.ts';
import { A, pegName } from '~/lib/rules/pegs.ts';
import { pegsOf, positionOf } from '~/lib/rules/position.ts';
import {
  bitOfDisk,
  moveNumberOf,
  readDisks,
  solveByCounting,
} from '~/lib/variants/classic/binary.ts';
import { timelineOf } from '~/lib/variants/table.ts';
import { Board } from '~/components/puzzle/board/Board.tsx';
import { Choice } from '~/components/ui/controls/Choice.tsx';
import { DisksField } from '~/components/ui/controls/NumberField.tsx';
import { announce } from '~/components/ui/controls/announce.ts';
import { Status } from '~/components/ui/controls/Status.tsx';
import { pegOptions } from '~/components/ui/controls/Select.tsx';
import { DataTable } from '../DataTable.tsx';
import './binary.css';

/** The binary formula worked for every move. */
export function FormulaTable({ disks }: { disks: number }): JSX.Element {
  const rows = Array.from(solveByCounting(disks), ({ disk, from, to }, index) => {
    const [k, b] = [BigInt(index + 1), bitOfDisk(disk.size)];
    const bits = k.toString(2).padStart(disks, '0');
    const pegs = `${pegName(from)} → ${pegName(to)}`;
    return [k, bits, b, k - b, k + b, `${(k - b) % 3n}, ${(k + b) % 3n}`, pegs];
  });
  return (
    <DataTable
      label="The formula, move by move"
      heads={['k', t`Bits`, 'b', 'k − b', 'k + b', 'mod 3', t`Move`]}
      rows={rows}
    />
  );
}

/** The reader puts each disk on any peg, and the bits of the move number are read off. */
export function WayBack({ disks, move }: { disks: number; move: number }): JSX.Element {
  const opening = useMemo(
    () => pegsOf(timelineOf({ kind: 'classic', disks }).positionAt(move)),
    [],
  );
  const [pegs, setPegs] = useState(opening);
  const position = useMemo(() => positionOf(pegs), [pegs]);
  const readings = [...readDisks(position)];
  const k = moveNumberOf(position);
  const bits = readings.map(({ bit }) => bit).join('');
  const result =
    k === undefined
      ? t`Not part of the shortest solution: disk ${readings.at(-1)!.disk} is on the spare of its call.`
      : t`${bits} in binary: the position after ${plural(k, '# move', '# moves')}.`;

  useEffect(() => {
    if (pegs !== opening) announce(result);
  }, [pegs]);

  const rows = pegs.map((_, row) => {
    const disk = pegs.length - row;
    const reading = readings[row];
    return [
      disk,
      <Choice
        key={disk}
        label={t`Peg of disk ${disk}`}
        value={pegs[disk - 1]!}
        options={pegOptions(3)}
        onChange={(peg) => setPegs(pegs.map((old, at) => (at === disk - 1 ? peg : old)))}
      />,
      reading ? `${pegName(reading.src)} → ${pegName(reading.dest)}` : '–',
      reading ? (
        <b class={reading.bit === undefined ? 'bad' : ''}>{reading.bit ?? t`none`}</b>
      ) : (
        '–'
      ),
    ];
  });

  return (
    <div class="stack way-back" role="group" aria-label="The way back">
      <div class="row needs-script">
        <DisksField
          value={pegs.length}
          max={8}
          onChange={(n) => setPegs(Array.from({ length: n }, (_, index) => pegs[index] ?? A))}
        />
      </div>
      <div class="columns centred">
        <div>
          <Board position={position} />
          <Status text={result} tone={k === undefined && 'bad'} />
        </div>
        <DataTable
          label="Disks, largest first"
          heads={[t`Disk`, t`Is on`, t`Its call`, t`Bit`]}
          rows={rows}
        />
      </div>
    </div>
  );
}
