import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '~/lib/message.ts';
import { formatCount } from '~/lib/numbers/format.ts';
import { pegName } from '~/lib/rules/pegs.ts';
import { recorded } from '~/lib/timeline/recorded.ts';
import {
  momentAt,
  type Pace,
  placeBeside,
  type Playback,
  playbackOf,
} from '~/lib/tracing/playback.ts';
import type { Trace, TracedBoard } from '~/lib/tracing/trace.ts';
import { sayBreach } from '~/lib/wording/moves.ts';
import { sayHappening } from '~/lib/wording/traces.ts';
import { announce } from '~/components/ui/controls/announce.ts';
import { Choice } from '~/components/ui/controls/Choice.tsx';
import { keepInView } from '~/components/ui/controls/keep-in-view.ts';
import { CLICKER_KEYS, isShortcut } from '~/components/ui/controls/keys.ts';
import { StepButtons } from '~/components/ui/controls/StepButtons.tsx';
import { useStateFor } from '~/components/ui/controls/useStateFor.ts';
import { Board } from '~/components/puzzle/board/Board.tsx';
import { directionOf, Scrubber } from '~/components/puzzle/player/PlayerFrame.tsx';
import { TraceData } from './TraceData.tsx';
import { Globals, TraceStack } from './TraceStack.tsx';
import { TraceTree } from './TraceTree.tsx';
import { Status } from '~/components/ui/controls/Status.tsx';
import '~/components/ui/code/code.css';
import './tracer.css';

export type TraceView = 'stack' | 'data' | 'tree';

export interface TracePlayerProps {
  trace: Trace;
  source: string;
  /** The same, highlighted. */
  lines: JSX.Element[];
  views?: readonly TraceView[];
  /** As a tool, it fits the screen and answers to Page Down. A figure leaves both to its page. */
  isTool?: boolean;
  hidesOutput?: boolean;
  /** Unless this is given, it opens at the trace’s own `opening`, or else at the start. */
  opens?: 'start' | 'deepest' | 'end' | { call: string; number?: number } | { step: number };
}

function placeOf(
  { trace, depths, end, lives }: Playback,
  opens: TracePlayerProps['opens'],
): number {
  if (!opens) return trace.opening?.step ?? 0;
  if (typeof opens === 'string')
    return { start: 0, deepest: depths.indexOf(depths.at(-1)!), end }[opens];
  if ('step' in opens) return opens.step;
  const { call, number = 1 } = opens;
  const life = lives.filter((_, index) => trace.calls[index]!.name === call)[number - 1];
  if (!life)
    throw new RangeError(`A figure opens at call ${number} of ${call}, which is never made.`);
  return life.began;
}

const PACES = [
  ['line', t`By line`],
  ['call', t`By call`],
] as const;
const VIEWS: Record<TraceView, string> = { data: t`Data`, stack: t`Stack`, tree: t`Call tree` };
const MAX_OUTPUT_ROWS = 6;

/** Steps forwards and back through a trace. Every view is drawn from one place in it. */
export function TracePlayer(props: TracePlayerProps): JSX.Element {
  const { trace, source, lines, opens, isTool, hidesOutput } = props;
  const playback = useMemo(() => playbackOf(trace), [trace]);
  const { end, lives } = playback;
  const has = {
    data: trace.objects.some(([first]) => !/function|opaque/.test(first!.kind)),
    stack: true,
    tree: lives[0]!.callees.length > 0,
  };
  const views = (props.views ?? ['stack', 'tree']).filter((view) => has[view]);
  // Where there is room for only one of them.
  const [chosen, choose] = useStateFor(trace, views[0]);
  const isBrief = views.includes('data');
  const offersChoice = views.length > 1 && (isTool || views.includes('data'));
  const opening = useMemo(() => placeOf(playback, opens), [playback]);
  const [place, seek] = useStateFor(trace, opening);
  const [pace, setPace] = useState<Pace>('line');
  const moment = momentAt(playback, place);
  const beside = (by: 1 | -1): number => placeBeside(playback, place, by, pace);
  const describe = (at: number): string => sayHappening(momentAt(playback, at).happening);
  const isBad = ['throw', 'fault'].includes(moment.happening.code);

  function go(to: number): void {
    if (to < 0 || to > end) return;
    seek(to);
    announce(describe(to));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isClicker = isTool && !isShortcut(event);
    const by = directionOf(event) ?? (isClicker ? CLICKER_KEYS[event.key] : undefined);
    if (!by) return;
    event.preventDefault();
    go(beside(by));
  }

  return (
    <div
      class={isTool ? 'tracer as-tool' : 'tracer'}
      data-chosen={offersChoice ? chosen : undefined}
      role="group"
      aria-label="Trace"
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div class="trace-program stack tight">
        {moment.board && (
          <TraceBoard key={moment.board.since} board={moment.board} tried={moment.moves} />
        )}
        <TraceCode {...{ source, lines }} current={moment.line} />
      </div>
      <div class="transport trace-controls">
        <Scrubber
          of="steps"
          value={BigInt(place)}
          max={BigInt(end)}
          onChange={(to) => seek(Number(to))}
        />
        <div class="row tight spread needs-script">
          <StepButtons
            noun="step"
            step={place}
            last={end}
            beside={beside}
            pause={900}
            onChange={seek}
            describe={describe}
          />
          <Choice<Pace> label="Size of a step" value={pace} options={PACES} onChange={setPace} />
        </div>
        <p class={`trace-story${isBad ? ' bad' : ''}`}>
          <span>{sayHappening(moment.happening)}</span>{' '}
          <span class="note">
            {formatCount(place)} of {formatCount(end)}
          </span>
        </p>
      </div>
      {offersChoice && (
        <div class="trace-views needs-script">
          <Choice
            label="View"
            value={chosen}
            options={views.map((view) => [view, VIEWS[view]])}
            onChange={choose}
          />
        </div>
      )}
      <div class="trace-side stack tight">
        {views.includes('data') && (
          <TraceData {...{ playback, source, place, moment }} since={Math.max(0, beside(-1))} />
        )}
        <div class="trace-frames stack tight" tabIndex={isTool ? 0 : undefined}>
          {views.includes('stack') && <TraceStack {...{ playback, place, moment, isBrief }} />}
          <Globals {...{ playback, place, isBrief }} />
        </div>
        {trace.output && !hidesOutput && <TraceOutput whole={trace.output} soFar={moment.output} />}
      </div>
      {views.includes('tree') && (
        <TraceTree
          {...{ playback, place, moment }}
          isWhole={!!opens && place === opening}
          seek={go}
        />
      )}
    </div>
  );
}

function TraceCode(
  props: Pick<TracePlayerProps, 'source' | 'lines'> & { current?: number },
): JSX.Element {
  const { source, lines, current } = props;
  const indents = useMemo(
    () => source.split('\n').map((line) => /^ */.exec(line.replaceAll('\t', '    '))![0].length),
    [source],
  );
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => keepInView(box.current!, '[aria-current]'), [current]);
  return (
    <pre ref={box} Translate="no" class="code boxed numbered trace-code" tabIndex={0}>
      <code style={`--digits:${String(lines.length).length}`}>
        {lines.map((line, index) => (
          <span
            key={index}
            class="code-line"
            style={`--indent:${indents[index] ?? 0}`}
            aria-current={index + 1 === current ? 'step' : undefined}
          >
            {line}
          </span>
        ))}
      </code>
    </pre>
  );
}

function TraceBoard({ board, tried }: { board: TracedBoard; tried: number }): JSX.Element {
  const { moves } = board;
  const timeline = useMemo(() => recorded(board, moves), [board]);
  const made = Math.min(tried, moves.length);
  const position = useMemo(() => timeline.positionAt(made), [timeline, made]);
  const refused = tried > made ? board.refused : undefined;
  return (
    <div>
      <Board position={position} marked={refused && { ...refused, as: 'refused' }} />
      {board.pegNames && (
        <p class="note" Translate="no">
          {board.pegNames
            .flatMap((name, peg) => (name ? `${pegName(peg)} = ${name}` : []))
            .join(' · ')}
        </p>
      )}
      {board.refused && <Status text={refused && sayBreach(refused.breach)} tone="bad" />}
    </div>
  );
}

function TraceOutput({ whole, soFar }: { whole: string; soFar: string }): JSX.Element {
  const box = useRef<HTMLPreElement>(null);
  const rows = useMemo(() => whole.trimEnd().split('\n', MAX_OUTPUT_ROWS).length, [whole]);
  useLayoutEffect(() => keepInView(box.current!, 'span'), [soFar.length]);
  return (
    <div class="trace-output">
      <p class="eyebrow">Printed so far</p>
      <pre ref={box} Translate="no" class="code boxed" style={`--rows:${rows}`} tabIndex={0}>
        {soFar.trimEnd()}
        <span />
      </pre>
    </div>
  );
}
