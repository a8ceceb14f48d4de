import type { JSX } from 'preact';
import { plural, t } from '~/lib/message.ts';
import { pegName } from '~/lib/rules/pegs.ts';
import type { Position } from '~/lib/rules/position.ts';
import { settingsOf, variantOf } from '~/lib/variants/table.ts';
import { sayMove } from '~/lib/wording/moves.ts';
import { sayAim, sayObstacle } from '~/lib/wording/puzzles.ts';
import { Board } from '~/components/puzzle/board/Board.tsx';
import { geometryOf } from '~/components/puzzle/board/geometry.ts';
import { PlayableBoard } from '~/components/puzzle/board/PlayableBoard.tsx';
import { GameControls } from '~/components/puzzle/game/GameControls.tsx';
import { PlayerBoard } from '~/components/puzzle/player/PlayerFrame.tsx';
import { ArrowDiagram, sayOpenArrows } from '~/components/puzzle/views/arrows.tsx';
import { sayBeat, boardPropsFor } from '~/components/puzzle/views/calls/describe-calls.ts';
import { linkedMoves } from '~/components/ui/address/write-address.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { SetAside } from '~/components/ui/controls/SetAside.tsx';
import { Status } from '~/components/ui/controls/Status.tsx';
import { pegOfPlainTower } from './arrangement.ts';
import { GameReview } from './GameReview.tsx';
import type { PlaygroundProps } from './state.ts';

const MAX_DRAWN_PEGS = 4;

/** A game always has its board, and so has a puzzle with no solution. */
export function hasBoard({ state, solution }: PlaygroundProps): boolean {
  return state.mode === 'play' || Boolean(solution.obstacle) || state.views.includes('board');
}

/** The board with its status line, and in Play the game's controls. */
export function BoardView(props: PlaygroundProps): JSX.Element | null {
  const { state, dispatch, solution, game } = props;
  const inPlay = state.mode === 'play';
  const setAside = state.earlierGames.find(({ work }) => work.moves.length > 0);
  if (!hasBoard(props)) return null;
  return (
    <div class="playground-board" style={proportionsOf(game.setup.start)}>
      <GoalOrArrows {...props} />
      {inPlay && !solution.obstacle ? <Playing {...props} /> : <Watching {...props} />}
      {inPlay && setAside && game.moves.length === 0 && (
        <SetAside
          text={t`Your game of ${plural(setAside.work.moves.length, '# move', '# moves')} was set aside.`}
          onBringBack={() => dispatch({ type: 'set-problem', problem: setAside.setting })}
        />
      )}
    </div>
  );
}

/** What full-screen.css needs to fit the board to a height. */
function proportionsOf(position: Position): string {
  const { width, height } = geometryOf(position);
  return `--peg-aspect:${(width / height).toFixed(3)}`;
}

/** What the board cannot show: the allowed moves, or a goal that is not a single tower. */
function GoalOrArrows({ state, game }: PlaygroundProps): JSX.Element | null {
  const { goal, allowed } = game.setup;
  if (allowed && goal.length > MAX_DRAWN_PEGS) {
    const open = allowed.map((arrow) => arrow.map(pegName).join('→'));
    return <p class="note">{sayOpenArrows(open)}</p>;
  }
  if (allowed) return <ArrowDiagram pegs={goal.length} allowed={allowed} />;
  if (!state.problem.goal || pegOfPlainTower(goal) !== undefined) return null;
  return (
    <div class="playground-goal" role="group" aria-label="Goal">
      <p class="eyebrow as-goal">Goal</p>
      <Board position={goal} />
    </div>
  );
}

function goalOf({ state, game }: PlaygroundProps): {
  roles?: Record<number, 'goal'>;
  task: string;
} {
  const { puzzle, goal } = state.problem;
  const to = pegOfPlainTower(game.setup.goal);
  const roles = to === undefined ? undefined : { [to]: 'goal' as const };
  if (!goal) return { roles, task: sayAim(variantOf(puzzle).aimOf(settingsOf(puzzle))) };
  if (to === undefined) return { task: t`Arrange the disks as in the goal.` };
  return { roles, task: t`Gather every disk on ${pegName(to)}.` };
}

function Watching(props: PlaygroundProps): JSX.Element {
  const { stride, player, solution } = props;
  const { lastMove } = player;
  const { roles, task } = goalOf(props);
  const beat = stride === 'calls' && !player.atStart ? player.beat() : undefined;
  // Only in the printed three-peg recursion is a call's size its largest disk. Other rules name
  // their calls and returns, but do not colour the board by call.
  const printed = player.timeline.root?.printed;
  const namesCall = beat && (printed || (beat.kind !== 'move' && beat.frames.length > 0));
  const status = namesCall ? sayBeat(beat, lastMove) : lastMove ? sayMove(lastMove) : task;
  const call = printed ? beat?.frames.at(-1)?.task : undefined;
  return (
    <>
      <PlayerBoard player={player} roles={roles} {...boardPropsFor(call)} />
      {solution.obstacle ? (
        <Status text={sayObstacle(solution.obstacle)} tone="bad" role="alert" />
      ) : (
        <Status text={status} />
      )}
    </>
  );
}

function Playing(props: PlaygroundProps): JSX.Element {
  const { state, game, player, solution, review } = props;
  const { puzzle } = state.problem;
  const { roles, task } = goalOf(props);
  const fewest = solution.timeline.length;
  const linked = linkedMoves(state.problem);
  const proved = variantOf(puzzle).isProved(settingsOf(puzzle));
  return (
    <>
      {player.atEnd ? (
        <PlayableBoard {...game.board} roles={roles} />
      ) : (
        <PlayerBoard player={player} roles={roles} />
      )}
      {player.atEnd || game.won ? (
        <GameControls game={game} fewest={fewest} proved={proved} task={task} />
      ) : (
        <div class="status row">
          <Button label="Return to the game" onClick={() => player.seek(game.timeline.length)} />
        </div>
      )}
      {review && <GameReview review={review} player={player} fewest={fewest} />}
      {game.moves.length > linked && (
        <p class="note">The link holds only the first {plural(linked, '# move', '# moves')}.</p>
      )}
    </>
  );
}
