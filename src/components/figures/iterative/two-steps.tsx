// The two steps of the loop: in words, at work, and as a drill.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { plural, sentences, t } from '~/lib/message.ts';
import { legalMoves, type Move, type PegMove, whyIllegal } from '~/lib/rules/move.ts';
import { A, ANTICLOCKWISE, C, CLOCKWISE, pegName, type Turn } from '~/lib/rules/pegs.ts';
import { towerOn } from '~/lib/rules/position.ts';
import { recorded } from '~/lib/timeline/recorded.ts';
import { turnFor, twoSteps } from '~/lib/variants/classic/without-recursion.ts';
import { diskName, sayBreach, sayMove } from '~/lib/wording/moves.ts';
import { PlayableBoard } from '~/components/puzzle/board/PlayableBoard.tsx';
import { PlayerBoard, PlayerFrame, Transport } from '~/components/puzzle/player/PlayerFrame.tsx';
import { type Player, usePlayer } from '~/components/puzzle/player/usePlayer.ts';
import { PegCircle } from '~/components/puzzle/views/PegCircle.tsx';
import { OpenInPlayground } from '~/components/ui/address/OpenInPlayground.tsx';
import { Button } from '~/components/ui/controls/Button.tsx';
import { Choice } from '~/components/ui/controls/Choice.tsx';
import { DisksField } from '~/components/ui/controls/NumberField.tsx';
import { announce } from '~/components/ui/controls/announce.ts';
import { useAttempts } from '~/components/ui/controls/attempts.ts';
import { SetAside } from '~/components/ui/controls/SetAside.tsx';
import { useStateFor } from '~/components/ui/controls/useStateFor.ts';
import { Status } from '~/components/ui/controls/Status.tsx';
import { TONES } from '~/components/puzzle/game/useGame.ts';
import './iterative.css';

/** The figures list every move, and the circle shows every disk. */
const MOST_DISKS = 10;

const ROUTES = { [CLOCKWISE]: 'A → B → C', [ANTICLOCKWISE]: 'A → C → B' } as Record<Turn, string>;

/** The step that follows this many moves. */
function sayNextStep(made: number, turn: Turn): string {
  return made % 2 === 0
    ? t`Next is step 1: disk 1 goes one peg round, ${ROUTES[turn]}.`
    : t`Next is step 2: the only move that leaves disk 1 alone.`;
}

/** Why a legal move is not the one that is due; `undefined` if it is. */
function whyNotDue(tried: PegMove, due: Move, turn: Turn): string | undefined {
  if (tried.from === due.from && tried.to === due.to) return undefined;
  if (due.disk.size > 1) return t`Disk 1 has just moved. Leave it, and look at the other two pegs.`;
  return tried.from === due.from
    ? t`Right disk, wrong way. With this many disks it goes ${ROUTES[turn]} → A.`
    : t`That would undo the last move. It is the turn of ${diskName(due.disk)}.`;
}

interface RoundTheCircleProps {
  disks: number;
  /** Gives the reader the choice of direction, starting with this one, and opens at the end. */
  turn?: Turn;
}

const TURNS = [ANTICLOCKWISE, CLOCKWISE].map((turn) => [turn, ROUTES[turn]] as const);

function narrate({ atEnd, lastMove, place }: Player, turn: Turn): string {
  if (!atEnd || !lastMove) return sayNextStep(Number(place.move), turn);
  const moves = plural(place.move, '# legal move', '# legal moves');
  return lastMove.to === C
    ? t`After ${moves} the tower is on C, the goal.`
    : t`After ${moves} the tower is on ${pegName(lastMove.to)}, the wrong peg.`;
}

/** The two steps at work, on the circle and on the board. */
export function RoundTheCircle(first: RoundTheCircleProps): JSX.Element {
  const [disks, setDisks] = useState(first.disks);
  const [chosen, choose] = useState(first.turn);
  const turn = chosen ?? turnFor(disks);
  const timeline = useMemo(
    () => recorded({ start: towerOn(A, disks) }, [...twoSteps(disks, turn)]),
    [disks, turn],
  );
  const player = usePlayer(timeline, { startAt: chosen ? timeline.length : 0n });
  const to = timeline.moveAt(timeline.length).to;
  return (
    <PlayerFrame player={player} label={chosen ? t`Either direction` : t`Two steps`}>
      <div class="row spread needs-script">
        <DisksField value={disks} max={MOST_DISKS} onChange={setDisks} />
        {chosen ? (
          <Choice label="Direction of disk 1" value={chosen} options={TURNS} onChange={choose} />
        ) : (
          <OpenInPlayground
            puzzle={{ kind: 'classic', disks }}
            move={player.place.move}
            views={['board', 'circle']}
          />
        )}
      </div>
      <div class="beside-circle stack">
        <PegCircle player={player} turn={turn} />
        <div>
          <PlayerBoard player={player} roles={{ [C]: 'goal' }} />
          <Status text={narrate(player, turn)} tone={player.atEnd && (to === C ? 'good' : 'bad')} />
        </div>
      </div>
      <Transport player={player} />
    </PlayerFrame>
  );
}

type Remark = PegMove & { text: string; as: 'hint' | 'refused' };

const FRESH = { made: 0, slips: 0 };
const isBegun = ({ made, slips }: typeof FRESH): boolean => made + slips > 0;

/** The reader supplies each move of the two steps. Any other move is explained, and not made. */
export function Drill(first: { disks: number }): JSX.Element {
  const attempts = useAttempts('drill', first.disks, { fresh: FRESH, isBegun });
  const { setting: disks, work: progress, setWork: setProgress } = attempts;
  const { made, slips } = progress;
  const moves = useMemo(() => [...twoSteps(disks)], [disks]);
  const position = useMemo(
    () => recorded({ start: towerOn(A, disks) }, moves).positionAt(made),
    [moves, made],
  );
  const [remark, setRemark] = useStateFor<Remark | undefined>(position, undefined);
  const turn = turnFor(disks);
  const due = moves[made];
  const verdict = slips
    ? t`Solved in ${plural(moves.length, '# move', '# moves')}, with ${plural(slips, '# mistake', '# mistakes')}.`
    : t`Solved in ${plural(moves.length, '# move', '# moves')}, with no mistakes.`;
  const prompt =
    made === 0 ? t`Which way does disk 1 go? Make the first move.` : t`Right. And next?`;

  function say(said: Remark): void {
    setRemark(said);
    announce(said.text);
  }

  function startAgain(): void {
    attempts.startAgain();
    setRemark(undefined);
  }

  function onMove(tried: PegMove): void {
    if (!due) return announce(verdict);
    const breach = whyIllegal(position, tried);
    const text = breach ? sayBreach(breach) : whyNotDue(tried, due, turn);
    // A tap on an empty peg is no attempt at a move.
    if (text && tried.from !== tried.to) setProgress({ ...progress, slips: slips + 1 });
    if (text) return say({ ...tried, text, as: 'refused' });
    setProgress({ ...progress, made: made + 1 });
    announce(made + 1 === moves.length ? verdict : sentences(sayMove(due), t`Right.`));
  }

  const status = remark?.text ?? (due ? prompt : verdict);
  return (
    <div class="stack" role="group" aria-label="Drill">
      <div class="row needs-script">
        <DisksField value={disks} max={MOST_DISKS} onChange={attempts.setSetting} />
      </div>
      <div class="beside-circle stack">
        <PegCircle
          player={{ position, lastMove: moves[made - 1] }}
          turn={made > 0 ? turn : undefined}
        />
        <div>
          <PlayableBoard
            position={position}
            legal={due ? legalMoves(position) : []}
            onMove={onMove}
            marked={remark}
            roles={{ [C]: 'goal' }}
          />
          <Status text={status} tone={remark ? TONES[remark.as] : !due && 'good'} />
        </div>
      </div>
      <div class="row spread needs-script">
        <p>
          <b>
            {made} of {plural(moves.length, '# move', '# moves')}
          </b>{' '}
          <span class="note">· {plural(slips, '# mistake', '# mistakes')}</span>
        </p>
        <div class="row tight">
          <Button label="Start again" disabled={!isBegun(progress)} onClick={startAgain} />
          <Button
            label="Hint"
            disabled={!due}
            onClick={() => say({ ...due!, text: sayNextStep(made, turn), as: 'hint' })}
          />
        </div>
      </div>
      <SetAside onBringBack={attempts.bringBack} />
    </div>
  );
}
