import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { plural, sentences, t } from '~/lib/message.ts';
import type { Move } from '~/lib/rules/move.ts';
import { A, B, C, pegName, thirdPeg } from '~/lib/rules/pegs.ts';
import { towerOn } from '~/lib/rules/position.ts';
import { outline } from '~/lib/timeline/outline.ts';
import { type PlacedCall, placedCalls } from '~/lib/timeline/placed-calls.ts';
import { recorded } from '~/lib/timeline/recorded.ts';
import { createMeasure } from '~/lib/timeline/task.ts';
import type { Timeline } from '~/lib/timeline/timeline.ts';
import { arrange, type Order, traverse } from '~/lib/timeline/traversal.ts';
import { hanoi } from '~/lib/variants/classic/recursion.ts';
import { type WaitingCall, withStack } from '~/lib/variants/classic/without-recursion.ts';
import { type Puzzle, timelineOf } from '~/lib/variants/table.ts';
import { diskName, sayBreach, sayMove } from '~/lib/wording/moves.ts';
import { PlayerBoard, PlayerFrame, Transport } from '~/components/puzzle/player/PlayerFrame.tsx';
import { PuzzleSettings } from '~/components/puzzle/player/PuzzleSettings.tsx';
import { type Player, usePlayer } from '~/components/puzzle/player/usePlayer.ts';
import { CallTree, labelsOf } from '~/components/puzzle/views/calls/CallTree.tsx';
import { type NodeLook, TreeDrawing } from '~/components/puzzle/views/calls/TreeDrawing.tsx';
import { callName, boardPropsFor } from '~/components/puzzle/views/calls/describe-calls.ts';
import { OpenInPlayground } from '~/components/ui/address/OpenInPlayground.tsx';
import { Choice } from '~/components/ui/controls/Choice.tsx';
import { DisksField } from '~/components/ui/controls/NumberField.tsx';
import { announce } from '~/components/ui/controls/announce.ts';
import { Status } from '~/components/ui/controls/Status.tsx';
import './call-tree-figures.css';
import '~/components/puzzle/views/calls/stepper.css';

/** The tree of calls, tied to the board. */
export function TreeExplorer({ disks }: { disks: number }): JSX.Element {
  const [puzzle, setPuzzle] = useState<Puzzle>({ kind: 'classic', disks });
  const player = usePlayer(useMemo(() => timelineOf(puzzle), [puzzle]));
  const running = player.beat()?.frames.at(-1)?.task;
  return (
    <PlayerFrame player={player} label="Tree of calls">
      <div class="row spread needs-script">
        <PuzzleSettings puzzle={puzzle} onChange={setPuzzle} minSize={1} />
        <OpenInPlayground puzzle={puzzle} move={player.place.move} views={['board', 'tree']} />
      </div>
      <div class="beside-tree stack">
        <CallTree player={player} />
        <div>
          <PlayerBoard player={player} {...boardPropsFor(running)} />
          <p class="status">
            {running && player.lastMove
              ? t`${callName(running)} has moved ${diskName(player.lastMove.disk)}.`
              : t`Choose a call, or step forward.`}
          </p>
        </div>
      </div>
      <Transport player={player} />
    </PlayerFrame>
  );
}

const DISKS = 3;
const TREE = outline(placedCalls(hanoi(DISKS, A, C, B), [], createMeasure()), {
  rows: DISKS,
  columns: Infinity,
}).top;
const OPTIONS = [
  ['pre-order', t`pre-order`],
  ['in-order', t`in-order`],
  ['post-order', t`post-order`],
] as const;
// Not translated: the pseudocode as it is printed.
const CALLS = ['Hanoi(n - 1, src, spare, dest)', 'Hanoi(n - 1, spare, dest, src)'];
// Not translated: the same.
const MOVE = 'move a disk from src to dest';

function narrate({ timeline: { refused }, atEnd, lastMove }: Player, visited?: PlacedCall): string {
  if (atEnd && refused)
    return sentences(
      t`Next comes ${pegName(refused.from)} → ${pegName(refused.to)}.`,
      sayBreach(refused.breach),
    );
  if (atEnd) return t`Every move was legal, and the tower is on C.`;
  if (!lastMove || !visited) return t`Step forward to obey the list.`;
  const meant = visited.task.size;
  const { disk, from, to } = lastMove;
  if (meant === disk.size) return sayMove(lastMove);
  return t`Move ${diskName(disk)} from ${pegName(from)} to ${pegName(to)}, though the call meant disk ${meant}.`;
}

/** The same tree read in three orders, each played on the board as far as the rules allow. */
export function Traversals(): JSX.Element {
  const [order, setOrder] = useState<Order>('pre-order');
  const visits = useMemo(() => traverse(TREE, order), [order]);
  const timeline = useMemo(() => {
    const moves = visits.map(({ task }) => task.transfer!);
    return recorded({ start: towerOn(A, DISKS) }, moves);
  }, [visits]);
  const player = usePlayer(timeline, { startAt: timeline.length, silent: true });
  const made = Number(player.place.move);
  const stuck = player.atEnd && Boolean(timeline.refused);
  const story = narrate(player, visits[made - 1]);

  useEffect(() => {
    if (player.root.current!.contains(document.activeElement)) announce(story);
  }, [story]);

  const visitOf = (call: PlacedCall): number => visits.findIndex((each) => each === call) + 1;

  function lookOf(call: PlacedCall): NodeLook {
    const k = visitOf(call);
    const next = stuck && k === made + 1 ? 'refused' : 'ahead';
    const state = k < made ? 'done' : k === made ? 'current' : next;
    const remark = state === 'refused' ? t`visit ${k}, refused` : t`visit ${k}`;
    return { ...labelsOf(call.task), state, remark, badge: `${k}` };
  }

  return (
    <PlayerFrame player={player} label="Three traversals">
      <div class="row spread">
        <div class="needs-script">
          <Choice label="Order" value={order} options={OPTIONS} onChange={setOrder} />
        </div>
        <p class="three-lines">
          {arrange(order, MOVE, CALLS).map((line) => (
            <code Translate="no" key={line} class={line === MOVE ? 'as-largest' : undefined}>
              {line}
            </code>
          ))}
        </p>
      </div>
      <div class="beside-tree stack">
        <TreeDrawing
          top={TREE}
          rows={DISKS}
          lookOf={lookOf}
          onChoose={(call) => player.seek(BigInt(visitOf(call)))}
        />
        <div>
          <PlayerBoard player={player} />
          <Status text={story} tone={stuck && 'bad'} />
        </div>
      </div>
      <Transport player={player} />
    </PlayerFrame>
  );
}

const MAX_STACKED_DISKS = 7;

/** Runs the loop, and notes its stack as it stood just before each pop. */
function watch(disks: number): { timeline: Timeline; stacks: WaitingCall[][] } {
  const stack: WaitingCall[] = [];
  const stacks: WaitingCall[][] = [];
  const moves: Move[] = [];
  for (const move of withStack([disks, A, C, B], stack)) {
    const { disk, from, to } = move;
    stacks.push([...stack, [disk.size, from, to, thirdPeg(from, to)]]);
    moves.push(move);
  }
  return { timeline: recorded({ start: towerOn(A, disks) }, moves), stacks: [...stacks, []] };
}

const written = ([n, ...pegs]: WaitingCall): string => `[${[n, ...pegs.map(pegName)].join(', ')}]`;

function sayStackChange(popped: WaitingCall | undefined, pushed: number): string {
  if (!popped)
    return t`Pushed ${plural(pushed, '# call', '# calls')} on the way down to the first leaf.`;
  return pushed === 0
    ? t`Popped ${written(popped)} and made its move, then pushed nothing.`
    : t`Popped ${written(popped)} and made its move, then pushed ${plural(pushed, '# call', '# calls')}.`;
}

/** The traversal's own stack, beside the board. */
export function ExplicitStack(first: { disks: number }): JSX.Element {
  const [disks, setDisks] = useState(first.disks);
  const { timeline, stacks } = useMemo(() => watch(disks), [disks]);
  const player = usePlayer(timeline);
  const { move } = player.place;
  const stack = stacks[Number(move)]!;
  const before = stacks[Number(move) - 1];
  const kept = before ? before.length - 1 : 0;
  return (
    <PlayerFrame player={player} label="Explicit stack">
      <div class="row spread needs-script">
        <DisksField value={disks} max={MAX_STACKED_DISKS} onChange={setDisks} />
        <OpenInPlayground
          puzzle={{ kind: 'classic', disks }}
          move={move}
          views={['board', 'tree', 'stack']}
        />
      </div>
      <div class="beside-tree stack">
        <div class="call-stack" style={`--rows:${disks}`}>
          <p class="eyebrow">Waiting to move</p>
          <ol class="bare-list" aria-label="The stack, newest first">
            {stack
              .map((call, height) => (
                <li key={height} aria-current={height === stack.length - 1 ? 'step' : undefined}>
                  <code Translate="no">{written(call)}</code>{' '}
                  <span class="note">{height >= kept && t`just pushed`}</span>
                </li>
              ))
              .reverse()}
            {stack.length === 0 && <li class="note empty">Empty, so the loop ends</li>}
          </ol>
        </div>
        <div>
          <PlayerBoard player={player} />
          <Status text={sayStackChange(before?.at(-1), stack.length - kept)} />
        </div>
      </div>
      <Transport player={player} />
    </PlayerFrame>
  );
}
