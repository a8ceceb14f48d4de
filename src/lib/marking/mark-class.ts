// Marks a class, for the page and the command alike. They differ only in how they read a file.
import type { Corrections, Examination } from '../listing/examine.ts';
import { sentences } from '../message.ts';
import { pegName } from '../rules/pegs.ts';
import { namedRules } from '../variants/table.ts';
import {
  type ClassTask,
  sayClassTask,
  LIST_CHOSEN,
  sayOtherSolvers,
  sayOtherTask,
  sayTie,
} from '../wording/marking.ts';
import { type AttemptedTask, attemptOf, commonTask, isSameTask } from './common-task.ts';
import { type FileResult, fileResultOf, passes } from './file-result.ts';
import { type Headline, headlineOf } from './headline.ts';

/** What marking needs of one examination. It holds no moves, so a whole class fits in memory. */
export interface Examined {
  result: FileResult;
  headline: Headline;
  /** None if the file is unreadable. */
  attempt?: AttemptedTask;
  pegNames: readonly (string | undefined)[];
  listCount: number;
  chosenList?: number;
}

export function examinedOf(file: string, found: Examination, corrections: Corrections): Examined {
  const judged = found.verdict === 'unreadable' ? undefined : found;
  return {
    result: fileResultOf(file, found),
    headline: headlineOf(found),
    attempt: judged && attemptOf(judged, corrections),
    pegNames: judged?.pegNames ?? [],
    listCount: found.spans.length,
    chosenList: found.chosen,
  };
}

export interface Marking<File> {
  files: readonly File[];
  /** What the teacher has said of the task. */
  stated: Corrections;
  /** It is called at least once for each file. */
  examine: (file: File, corrections: Corrections) => Promise<Examined>;
  /** The lists that the teacher has picked. They change their own files' marks, and not the task. */
  chosenLists?: ReadonlyMap<File, number | undefined>;
  /** Given the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Mark<File> extends Examined {
  file: File;
  /** Examining the file with these gives the verdict in `result`. */
  corrections: Corrections;
  /** What `result.message` says beyond that verdict. */
  remark?: string;
}

export interface MarkedClass<File> {
  marks: Mark<File>[];
  /** None if no file could be read. */
  task?: ClassTask;
  /** Sentences that give reasons to doubt the task. */
  cautions: string[];
}

/** Each further list costs a reading of the whole file, so only the last few have a say. */
const MAX_VOTING_LISTS = 10;

/** Judges every file against one task: what is stated, and for the rest what most files attempt. */
export async function markClass<File>({
  files,
  stated,
  examine,
  chosenLists,
  onProgress,
}: Marking<File>): Promise<MarkedClass<File>> {
  const alone: Examined[] = [];
  const attempts: AttemptedTask[][] = [];
  for (const file of files) {
    const found = await examine(file, stated);
    alone.push(found);
    // A single file has nothing to be compared with, and may be too long to read again.
    if (files.length === 1) attempts.push(found.attempt ? [found.attempt] : []);
    else attempts.push(await attemptsIn(found, (more) => examine(file, { ...stated, ...more })));
    onProgress?.(alone.length / files.length / 2);
  }
  const { task, tied = [] } = commonTask(attempts) ?? {};

  const marks: Mark<File>[] = [];
  let otherSolvers = 0;
  for (const [at, file] of files.entries()) {
    const list = chosenLists?.get(file);
    const own = alone[at]!;
    // Stating the task turns off the check of a file's own heading, so it is stated only if needed.
    const isOnTask = !task || (own.attempt && isSameTask(own.attempt.task, task));
    const corrections = isOnTask && list === undefined ? stated : { ...stated, ...task, list };
    const found = corrections === stated ? own : await examine(file, corrections);

    const solvesOther = list === undefined && passes(own.result) && !passes(found.result);
    otherSolvers += Number(solvesOther);
    const otherTask = solvesOther ? sayOtherTask(own.attempt!.task) : undefined;
    const remark = list === undefined ? otherTask : LIST_CHOSEN;
    const message = sentences(found.result.message, remark);
    marks.push({ ...found, file, corrections, remark, result: { ...found.result, message } });
    onProgress?.((1 + marks.length / files.length) / 2);
  }
  const cautions = [...tied.map(sayTie), ...(otherSolvers ? [sayOtherSolvers(otherSolvers)] : [])];
  return { marks, task, cautions };
}

export function describeTask(task: ClassTask): string {
  return sayClassTask(task, namedRules().get(task.rules)!.title);
}

type ExamineWith = (more: Corrections) => Promise<Examined>;

/** What a file's readable lists attempt, with its answer first. */
async function attemptsIn(answer: Examined, examineWith: ExamineWith): Promise<AttemptedTask[]> {
  const lists = [answer];
  for (const list of [...Array(answer.listCount).keys()].slice(-MAX_VOTING_LISTS)) {
    if (list !== answer.chosenList) lists.push(await examineWith({ list }));
  }
  const readable = lists.filter(({ attempt }) => attempt);
  const hasFreeNames = readable[0] && (await namesFollowTask(readable[0], examineWith));
  return readable.map(({ attempt }) =>
    hasFreeNames ? { ...attempt!, guessed: [...attempt!.guessed, 'from', 'to'] } : attempt!,
  );
}

/**
 * Pegs whose names have no order, such as colours, are placed to suit any start and goal. To find
 * out, the list is read again with the two exchanged.
 */
async function namesFollowTask(found: Examined, examineWith: ExamineWith): Promise<boolean> {
  const { from, to } = found.attempt!.task;
  const areLetters = found.pegNames.every(
    (name, peg) => !name || name.toUpperCase() === pegName(peg),
  );
  if (areLetters || from === undefined || to === undefined) return false;
  const { pegNames } = await examineWith({ from: to, to: from, list: found.chosenList });
  return pegNames[to] === found.pegNames[from];
}
