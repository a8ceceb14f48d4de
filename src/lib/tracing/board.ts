// In a traced run, what the recorder holds as the line of a move is the step that made it.
import { movesOfOwnRun } from '../grading/grade.ts';
import { markMoves, puzzleSuggestedBy } from '../grading/mark-moves.ts';
import type { Recorder } from '../grading/recorder.ts';
import type { Mark, Replay } from '../grading/report.ts';
import type { StatedMove } from '../rules/move.ts';
import { A, C, pegNamed } from '../rules/pegs.ts';
import type { Puzzle } from '../variants/table.ts';
import type { Trace, TracedBoard } from './trace.ts';

const PEG = /^'([A-D])'$/;
const SOURCE = /^(fr|s(ou)?rc|start|orig)/i;
const ABOUT_DISKS = /\b(mov|dis[kc])/i;
/** The subsets of ABC include AB, AC and BC, which move a tower of two disks. */
const BY_CHANCE = 3;
const MOST_DISKS = 64;

type Tower = Puzzle & { disks: number };

/**
 * The tower that the first call with a number and three pegs is asked to move. Pegs come in any
 * order, so the source must be named as such, or come first and be where the first move begins.
 */
function towerAskedFor({ calls }: Trace, first: StatedMove): Tower | 'unclear' | undefined {
  for (const { parameters } of calls) {
    const pegs = parameters.flatMap(([name, value]) => {
      const letter = PEG.exec(value)?.[1];
      return letter ? { name, peg: pegNamed(letter) } : [];
    });
    if (pegs.length < 3) continue;
    const [disks, ...others] = parameters.flatMap(([, value]) =>
      /^\d+$/.test(value) ? +value : [],
    );
    if (!disks || disks > MOST_DISKS || others.length > 0) return undefined;
    const named = pegs.find(({ name }) => SOURCE.test(name));
    const from = (named ?? pegs[0]!).peg;
    if (!named && from !== (first.from ?? from)) return 'unclear';
    if (pegs.every(({ peg }) => peg <= C))
      return { kind: 'classic', disks, from, to: from === C ? A : C };
    return from === A ? { kind: 'multi-peg', disks, pegs: 4 } : 'unclear';
  }
  return undefined;
}

/**
 * The verdict on the moves of a program that was given no task. Subsets and graphs print pairs of
 * letters too, so there must be some other sign that these are moves.
 */
export function markOfOwnRun(recorder: Recorder, trace: Trace): Mark | undefined {
  const list = movesOfOwnRun(recorder);
  const { moves } = list;
  if (moves.length === 0) return undefined;
  const puzzle = puzzleSuggestedBy(moves);
  const suggested = markMoves({ puzzle }, list);
  const asked = towerAskedFor(trace, moves[0]!);
  const isWhole = suggested.verdict === 'passed' && trace.ending.code === 'finished';
  const isTower =
    recorder.moved.length > 0 ||
    asked !== undefined ||
    (isWhole && moves.length > BY_CHANCE) ||
    moves.some(({ text = '' }) => ABOUT_DISKS.test(text));
  if (!isTower || (asked === 'unclear' && !isWhole)) return undefined;
  const tower = asked === 'unclear' ? undefined : asked;
  // The moves of a run that broke off, or that leaves out a disk, suggest too small a tower.
  const isShort = tower && 'disks' in puzzle && tower.disks > puzzle.disks;
  const meant = isWhole ? isShort && { ...puzzle, disks: tower.disks } : tower;
  const { replay } = meant ? markMoves({ puzzle: meant }, list) : suggested;
  // Nobody asked for a whole solution, so only an illegal move is wrong.
  return { verdict: 'unjudged', finding: { code: 'ran' }, replay };
}

export function boardOf({ start, moves, refused, lines }: Replay, trace: Trace): TracedBoard {
  const last = trace.steps.length - 1;
  const answered = answerStep(trace) ?? last;
  // A returned list may have been built in any order, and some of its moves have no step.
  let step = 0;
  const steps = lines
    .slice(0, moves.length + (refused ? 1 : 0))
    .map((made) => (step = Math.max(step, made || answered)))
    .filter((made) => made <= last);
  const board = { start, moves: moves.slice(0, steps.length), steps };
  return steps.length > moves.length ? { ...board, refused } : board;
}

/** The step at which the last call made by the top level returned. */
export function answerStep({ calls, steps }: Trace): number | undefined {
  const step = steps.findLastIndex(
    ({ kind, call }) => kind === 'return' && calls[call]!.caller === 0,
  );
  return step < 0 ? undefined : step;
}
