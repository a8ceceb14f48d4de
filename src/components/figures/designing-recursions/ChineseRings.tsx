import type { JSX } from 'preact';
import { plural, t } from '~/lib/message.ts';
import { announce } from '~/components/ui/controls/announce.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { NumberField } from '~/components/ui/controls/NumberField.tsx';
import { useAttempts } from '~/components/ui/controls/attempts.ts';
import { SetAside } from '~/components/ui/controls/SetAside.tsx';
import { Status } from '~/components/ui/controls/Status.tsx';
import { allOn, moved, movesToClear, type Obstacle, obstacleTo, type Rings } from './rings.ts';
import './chinese-rings.css';

/** As many as a finger can tell apart on a phone. */
const MAX_RINGS = 7;

interface Play {
  /** The ring of each move so far. */
  moves: readonly number[];
  refused?: { ring: number; obstacle: Obstacle };
}

const FRESH: Play = { moves: [] };
const isBegun = ({ moves }: Play): boolean => moves.length > 0;

const ringsAfter = (count: number, moves: Play['moves']): Rings =>
  moves.reduce((on, ring) => moved(ring, on), allOn(count));

function sayPlay(count: number, { moves, refused }: Play): string {
  if (refused) {
    const { ring, obstacle } = refused;
    return obstacle.code === 'must-be-on'
      ? t`Ring ${ring} cannot move while ring ${obstacle.ring} is off the bar.`
      : t`Ring ${ring} cannot move while ring ${obstacle.ring} is on the bar.`;
  }
  const [on, last] = [ringsAfter(count, moves), moves.at(-1)];
  if (last === undefined) return t`Take every ring off the bar. Press a ring to move it.`;
  if (on.length > 0) return on.includes(last) ? t`Ring ${last} is on.` : t`Ring ${last} is off.`;
  const extra = moves.length - movesToClear(count);
  return extra > 0
    ? t`Solved in ${plural(moves.length, '# move', '# moves')}. It can be done in ${extra} fewer.`
    : t`Solved in ${plural(moves.length, '# move', '# moves')}, the fewest possible.`;
}

/** The puzzle, to be played. Ring 1 is on the right, as the lowest bit of a number is. */
export function ChineseRings({ rings: first }: { rings: number }): JSX.Element {
  const attempts = useAttempts('rings', first, { fresh: FRESH, isBegun });
  const { setting: count, work: play } = attempts;
  const { moves, refused } = play;
  const on = ringsAfter(count, moves);

  function change(next: Play): void {
    attempts.setWork(next);
    announce(sayPlay(count, next));
  }

  function press(ring: number): void {
    const obstacle = obstacleTo(ring, on);
    change(obstacle ? { moves, refused: { ring, obstacle } } : { moves: [...moves, ring] });
  }

  return (
    <div class="stack" role="group" aria-label="The Chinese rings">
      <div class="row needs-script">
        <NumberField
          label="Rings"
          value={count}
          min={1}
          max={MAX_RINGS}
          onChange={attempts.setSetting}
        />
      </div>
      <div class="rings" data-picture="board">
        {[...allOn(count)].reverse().map((ring) => (
          <button
            key={ring}
            type="button"
            class={ring === refused?.obstacle.ring ? 'ring blocking' : 'ring'}
            aria-label={t`Ring ${ring} on the bar`}
            aria-pressed={on.includes(ring)}
            onClick={() => press(ring)}
          >
            <Ring number={ring} />
          </button>
        ))}
      </div>
      <Status text={sayPlay(count, play)} tone={refused ? 'bad' : on.length === 0 && 'good'} />
      <div class="row spread needs-script">
        <b>{plural(moves.length, '# move', '# moves')}</b>
        <div class="row tight">
          <Button
            icon="undo"
            label="Undo"
            disabled={moves.length === 0}
            onClick={() => change({ moves: moves.slice(0, -1) })}
          />
          <Button label="Start again" disabled={!isBegun(play)} onClick={attempts.startAgain} />
        </div>
      </div>
      <SetAside onBringBack={attempts.bringBack} />
    </div>
  );
}

/** The bar is drawn between the ring's far and near halves, so that it passes through. */
function Ring({ number }: { number: number }): JSX.Element {
  return (
    <svg viewBox="0 0 48 112" aria-hidden="true">
      <path class="ring-metal slides" d="M24 5a14 21 0 0 1 0 42" />
      <path class="ring-bar" d="M-1 26h50" />
      <g class="slides">
        <path class="ring-metal" d="M24 5a14 21 0 0 0 0 42" />
        <circle class="ring-tag" cx="24" cy="57" r="10" />
        <text x="24" y="57" dy="0.35em">
          {number}
        </text>
      </g>
    </svg>
  );
}
