import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sentences, t } from '~/lib/message.ts';
import { towerOn } from '~/lib/rules/position.ts';
import { recorded } from '~/lib/timeline/recorded.ts';
import type { Timeline } from '~/lib/timeline/timeline.ts';
import { sayBreach } from '~/lib/wording/moves.ts';
import { Status } from '~/components/ui/controls/Status.tsx';
import { ListingPlayer } from '~/components/puzzle/views/listing/Listing.tsx';
import { PlayerFrame } from '~/components/puzzle/player/PlayerFrame.tsx';
import { type Player, usePlayer } from '~/components/puzzle/player/usePlayer.ts';
import type { Findings, ListingReport } from './report.ts';
import type { MarkedLine } from './TextBox.tsx';

interface Replaying {
  /** None if the text was unreadable. */
  findings?: Findings;
  player: Player;
  /** The line at fault, or while the reader replays what came before it, that of the last move. */
  marked?: MarkedLine;
}

/** A player for the moves of a report. It opens at the first wasted move, or else at the end. */
export function useReplay(report: ListingReport | undefined): Replaying {
  const findings = report?.verdict === 'unreadable' ? undefined : report;
  const timeline = useMemo(() => replayOf(findings), [findings]);
  const wasted = findings?.verdict === 'solved' && findings.firstWasted;
  const player = usePlayer(timeline, { startAt: wasted ? BigInt(wasted) : timeline.length });
  const atFault = player.atEnd ? report?.line : undefined;
  const line = atFault ?? findings?.lines[Number(player.place.move) - 1];
  return { findings, player, marked: line ? { line, bad: line === atFault } : undefined };
}

/** The legal moves, and then the checker's own refusal: only it knows of a wrongly named disk. */
function replayOf(findings: Findings | undefined): Timeline {
  if (!findings) return recorded({ start: towerOn(0, 0) }, []);
  const { made, refused } = findings;
  const moves = Array.from({ length: made.length / 2 }, (_, k) => ({
    from: made[2 * k]!,
    to: made[2 * k + 1]!,
  }));
  return { ...recorded(findings, moves), refused };
}

export function Replay({ findings, player }: Replaying): JSX.Element | null {
  if (!findings) return null;
  const refused = player.atEnd && findings.refused;
  return (
    <PlayerFrame player={player} label="Replay">
      <ListingPlayer player={player}>
        <Status
          tone="bad"
          text={refused && sentences(t`The next move is refused.`, sayBreach(refused.breach))}
        />
      </ListingPlayer>
    </PlayerFrame>
  );
}
