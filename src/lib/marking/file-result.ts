import { isSolved } from '../judge/judge.ts';
import type { Examination } from '../listing/examine.ts';
import { type CheckResult, resultOf } from '../listing/result.ts';
import { FILE_FAULTS, type FileFault } from '../wording/files.ts';
import { sayBug } from '../wording/verdicts.ts';

/** One file's result. The moves are counted and not listed: there may be millions. */
export interface FileResult extends Omit<CheckResult, 'moves'> {
  file: string;
  moveCount?: number;
  bug?: string;
}

export function fileResultOf(file: string, found: Examination): FileResult {
  const { moves, ...result } = resultOf(found);
  const bug = found.verdict !== 'unreadable' && found.bug ? sayBug(found.bug) : undefined;
  return { file, ...result, moveCount: moves?.length, bug };
}

/** What stands in for the examination of a file that has no text. */
export function unexamined(fault: FileFault): Examination & { verdict: 'unreadable' } {
  return { verdict: 'unreadable', message: FILE_FAULTS[fault], spans: [] };
}

/** A solution does not pass if its own text states another task, or reports a crash. */
export function passes({ verdict, disagreement }: FileResult): boolean {
  return isSolved(verdict) && !disagreement;
}

export type Group = 'passed' | 'failed' | 'unreadable';

export function groupOf(result: FileResult): Group {
  if (passes(result)) return 'passed';
  return result.verdict === 'unreadable' ? 'unreadable' : 'failed';
}
