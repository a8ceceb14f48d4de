import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { sentences, t } from '~/lib/message.ts';
import type { Replay } from '~/lib/grading/report.ts';
import { pegName } from '~/lib/rules/pegs.ts';
import { recorded } from '~/lib/timeline/recorded.ts';
import { sayBreach } from '~/lib/wording/moves.ts';
import { prefersStillness } from '~/components/ui/controls/motion.ts';
import { PlayerBoard, PlayerFrame, Transport } from '~/components/puzzle/player/PlayerFrame.tsx';
import { type Player, usePlayer } from '~/components/puzzle/player/usePlayer.ts';
import { Status } from '~/components/ui/controls/Status.tsx';

/** A long run is joined this many moves before its end. */
const RUN_UP = 15;

interface ReplayPlayerProps {
  replay: Replay;
  /** Whether it plays up to its end at once, instead of opening there. */
  plays?: boolean;
}

/** A program's moves on the board, as far as the first that the rules refuse. */
export function ReplayPlayer({ replay, plays }: ReplayPlayerProps): JSX.Element {
  const { moves, refused } = replay;
  const timeline = useMemo(() => ({ ...recorded(replay, moves), refused }), [replay]);
  const runUp = plays && !prefersStillness() ? Math.min(RUN_UP, moves.length) : 0;
  // The verdict is being spoken just then, and a move would cut it short.
  const speed = runUp > 0 ? 2 : 1;
  const player = usePlayer(timeline, { startAt: BigInt(moves.length - runUp), speed });
  useEffect(() => {
    if (runUp > 0) player.setPlaying(true);
  }, [timeline]);
  return (
    <PlayerFrame player={player} label="The program’s moves">
      <div>
        <PlayerBoard player={player} />
        <Status text={captionOf(player, replay)} tone={refused && player.atEnd && 'bad'} />
        {moves.length > 0 && <Transport player={player} />}
      </div>
    </PlayerFrame>
  );
}

function captionOf(
  { atEnd, place, lastMove }: Player,
  { moves, refused, origins }: Replay,
): string {
  if (refused && atEnd) {
    const line = origins[moves.length]?.line;
    const [from, to] = [pegName(refused.from), pegName(refused.to)];
    return sentences(
      line ? t`Line ${line} tries ${from} → ${to}.` : t`The program tries ${from} → ${to}.`,
      sayBreach(refused.breach),
    );
  }
  if (!lastMove) return moves.length > 0 ? t`Before the program moves.` : t`No disk has moved.`;
  const line = origins[Number(place.move) - 1]?.line;
  const [disk, from, to] = [lastMove.disk.size, pegName(lastMove.from), pegName(lastMove.to)];
  return line
    ? t`Line ${line} moved disk ${disk}, ${from} → ${to}.`
    : t`The program moved disk ${disk}, ${from} → ${to}.`;
}
