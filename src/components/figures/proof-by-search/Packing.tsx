import type { JSX } from 'preact';
import { PlayableBoard } from '~/components/puzzle/board/PlayableBoard.tsx';
import { useGame } from '~/components/puzzle/game/useGame.ts';
import { commas, t } from '~/lib/message.ts';
import { pegName } from '~/lib/rules/pegs.ts';
import { pegsOf } from '~/lib/rules/position.ts';
import { graphOf } from '~/lib/search/graph.ts';
import { type Puzzle, setupOf } from '~/lib/variants/table.ts';
import { Status } from '~/components/ui/controls/Status.tsx';
import { DataTable } from '../DataTable.tsx';
import './proof-by-search.css';

const PEGS = 4;
const PUZZLE: Puzzle = { kind: 'multi-peg', disks: 4, pegs: PEGS };
const GRAPH = graphOf(setupOf(PUZZLE).start);
const FIRST_MOVES = [
  { from: 0, to: 1 },
  { from: 0, to: 3 },
  { from: 0, to: 2 },
];

/** A board to play on, and the number that the search keeps for its position. */
export function Packing(): JSX.Element {
  const { board, position, remark } = useGame('packing', PUZZLE, FIRST_MOVES);
  const disks = pegsOf(position)
    .map((peg, index) => ({ peg, size: index + 1, place: PEGS ** index }))
    .reverse();
  const packed = GRAPH.pack(position);
  const neighbours: number[] = [];
  GRAPH.forEachNeighbour(packed, (neighbour) => neighbours.push(neighbour));
  const nextDoor = t`One move away: ${commas(neighbours.sort((a, b) => a - b))}.`;
  return (
    <div class="packing stack" role="group" aria-label="A position as a number">
      <PlayableBoard {...board} />
      <DataTable
        label="The digit of each disk"
        heads={[t`Disk`, ...disks.map(({ size }) => size)]}
        rows={[
          [t`Peg`, ...disks.map(({ peg }) => pegName(peg))],
          [t`Digit`, ...disks.map(({ peg }) => peg)],
        ]}
      />
      <p class="packed">
        {disks.map(({ peg, place }) => `${peg}×${place}`).join(' + ')} = <b>{packed}</b>
      </p>
      <Status text={remark?.text ?? nextDoor} tone={remark && 'bad'} />
    </div>
  );
}
