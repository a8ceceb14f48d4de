import { superscript } from '../numbers/format.ts';
import { distinctMistakes } from './program/mistakes.ts';
import type { Prose, Question } from './question.ts';
import { sum } from '../collections.ts';

/** A question whose answer is a count, before its numbers are spelt out. */
export interface Counting extends Omit<Question, 'form' | 'answer' | 'mistakes'> {
  answer: number;
  slips: [answer: number, feedback: Prose][];
}

export function countQuestion({ answer, slips, ...rest }: Counting): Question {
  return {
    ...rest,
    form: { type: 'number' },
    answer: String(answer),
    mistakes: distinctMistakes(answer, slips),
  };
}

/** `8 + 4 + 1 = 13`, or the term alone if there is only one. */
export function writeSum(terms: readonly number[]): string {
  return terms.length > 1 ? `${terms.join(' + ')} = ${sum(terms)}` : String(sum(terms));
}

/** `2¹²` */
export function writePower(base: number, exponent: number): string {
  return `${base}${superscript(String(exponent))}`;
}
