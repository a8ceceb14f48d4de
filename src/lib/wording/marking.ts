import { plural, t } from '../message.ts';
import { formatCount } from '../numbers/format.ts';
import { pegName } from '../rules/pegs.ts';

/** A task with nothing left to infer. A bicolour puzzle has no start or goal. */
export interface ClassTask {
  rules: string;
  disks: number;
  pegs: number;
  from?: number;
  to?: number;
}

export type TaskPart = keyof ClassTask;

/** `puzzle` is the title of the rules. */
export function sayClassTask({ disks, pegs, from, to }: ClassTask, puzzle: string): string {
  return from === undefined || to === undefined
    ? t`Every file is judged against one task: sorting two towers of ${plural(disks, '# disk', '# disks')} by colour (${puzzle}).`
    : t`Every file is judged against one task: moving ${plural(disks, '# disk', '# disks')} from ${pegName(from)} to ${pegName(to)} on ${pegs} pegs (${puzzle}).`;
}

export function sayOtherTask({ disks, pegs, from, to }: ClassTask): string {
  return from === undefined || to === undefined
    ? t`The file solves another task: sorting two towers of ${plural(disks, '# disk', '# disks')} by colour.`
    : t`The file solves another task: moving ${plural(disks, '# disk', '# disks')} from ${pegName(from)} to ${pegName(to)} on ${pegs} pegs.`;
}

export function sayOtherSolvers(files: number): string {
  return files === 1
    ? t`One file solves another task, and does not pass.`
    : t`${formatCount(files)} files solve another task, and do not pass.`;
}

export function sayTie(part: TaskPart): string {
  return {
    rules: t`The files fit another puzzle equally well. State the one that was set.`,
    disks: t`The files fit another number of disks equally well. State the one that was set.`,
    pegs: t`The files fit another number of pegs equally well. State the one that was set.`,
    from: t`The files fit another start equally well. State the one that was set.`,
    to: t`The files fit another goal equally well. State the one that was set.`,
  }[part];
}

export const LIST_CHOSEN = t`This list was chosen by hand.`;
