import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { plural, t } from '~/lib/message.ts';
import { abbreviateCount } from '~/lib/numbers/format.ts';
import { sayWin } from '~/lib/wording/games.ts';
import { announce } from '~/components/ui/controls/announce.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { type LiveGame, TONES } from './useGame.ts';
import { Status } from '~/components/ui/controls/Status.tsx';

interface GameControlsProps {
  game: LiveGame;
  /** The length of the shortest known solution. */
  fewest: bigint;
  /** Whether nothing shorter exists, as opposed to nothing shorter being known. */
  proved: boolean;
  /** Shown while there is nothing else to say. */
  task: string;
}

/** What goes under a playable board: a status line, the count, undo and hint. */
export function GameControls({ game, fewest, proved, task }: GameControlsProps): JSX.Element {
  const { moves, won, remark } = game;
  const best = proved
    ? t`fewest possible ${abbreviateCount(fewest)}`
    : t`fewest known ${abbreviateCount(fewest)}`;
  const verdict = sayWin(moves.length, fewest, proved);

  useEffect(() => {
    if (won && moves.length > 0) announce(verdict);
  }, [won]);

  const tone = remark ? TONES[remark.as] : won ? 'good' : '';
  return (
    <>
      <Status text={remark?.text ?? (won ? verdict : task)} tone={tone} />
      <div class="row spread needs-script">
        <p>
          <b>{plural(moves.length, '# move', '# moves')}</b> <span class="note">· {best}</span>
        </p>
        <div class="row tight">
          <Button
            icon="undo"
            label="Undo"
            disabled={moves.length === 0 && !game.before}
            onClick={game.undo}
          />
          <Button label="Start again" disabled={moves.length === 0} onClick={game.restart} />
          <Button label="Hint" disabled={won} onClick={game.hint} />
        </div>
      </div>
    </>
  );
}
