import type { TreeNode } from '../grading/values.ts';
import type { Position } from '../rules/position.ts';
import type { Trace } from '../tracing/trace.ts';
import type { Random } from './random.ts';

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

/** By file ending. */
export const LANGUAGES = ['py', 'java', 'c', 'cpp', 'js', 'ts'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Topic = 'tracing' | 'writing' | 'trees' | 'cost' | 'tower';

/** Plain text, with code between backticks. A formula is in ordinary characters: 2ⁿ − 1. */
export type Prose = string;

/** One sort of question. Each is a file in `kinds/`, and an entry in `table.ts`. */
export interface Kind {
  topic: Topic;
  title: string;
  /** The slugs of the lessons that it practises. The first teaches it. */
  lessons: string[];
  /** Where its trace opens, unless a wrong list of what is printed decides that. By default, at the start. */
  traceOpens?: 'first-return' | 'filled-gap' | 'deepest' | 'endless' | 'all-calls' | 'cost';
  /** The language changes only how the code is written, never which question is made. */
  make(random: Random, level: Level, language: Language): Question;
}

export interface Question {
  prompt: Prose;
  /** The values in a prompt that has no program. They tell variants apart, in any translation. */
  given?: Record<string, unknown>;
  /** For an answer that is typed. It has no place on paper, or beside options. */
  howToType?: Prose;
  program?: ShownProgram;
  tree?: BinaryTree;
  /** A position that the question starts from. */
  board?: Position;
  /** The position to reach from `board`, if that is not a tower. */
  goal?: Position;
  form: AnswerForm;
  /** In the one spelling that its form gives. */
  answer: string;
  /** The steps of a model answer. */
  working: Prose[];
  /** Each differs from the answer and from the others. */
  mistakes: Mistake[];
  /** A rough count of the steps that it takes by hand, so that papers can be made equally hard. */
  effort: number;
}

export interface ShownProgram {
  /** With a gap for a missing line, and no top level if that would repeat a drawing or give the answer. */
  text: string;
  /** The whole program, and its run, whose lines are those of this `text`. Absent if the run would not help. */
  run?(): { text: string; trace: Trace };
}

export type BinaryTree = TreeNode;

/** What a reader gives, and how `Question.answer` spells it. */
export type AnswerForm =
  /** Digits: `-12`. */
  | { type: 'number'; unit?: string }
  /** What is printed or visited, with one space between items: `3 2 1`. */
  | { type: 'items' }
  /** The index of an option: `0`. */
  | { type: 'choice'; options: Prose[] }
  /** As a reader types it: `2^n - 1`. Formulas are compared by their values at `sizes`. */
  | { type: 'formula'; name: string; sizes: number[] }
  /** The peg of each disk, smallest first: `ACB`. The reader arranges the disks from `start`. */
  | { type: 'position'; pegs: number; start: string };

/** A wrong answer to which a known misconception leads. */
export interface Mistake {
  answer: string;
  /** Says what this answer is the result of, never what the reader thought. */
  feedback: Prose;
}
