// Which of Moodle's types can mark a question fairly. docs/teaching.md gives the reasons.
import { sayAnswer } from '../say-answer.ts';
import type { Question } from '../question.ts';
import { Random } from '../random.ts';
import { stemOf } from './variants.ts';
import { choiceOf } from '../choice.ts';

const WRONG_OPTIONS = 3;

/** The question as a number or a choice, or nothing if Moodle could misread its answer. */
export function forMoodle(question: Question): Question | undefined {
  const { form, answer } = question;
  if (form.type === 'choice') return question;
  if (form.type !== 'number') return asChoice(question);
  // Moodle may read "2,000" as 2, which a student could also mean, and cannot read "1.048.575".
  const size = Math.abs(Number(answer));
  return size < 1000 || (size < 1_000_000 && size % 1000 !== 0) ? question : undefined;
}

/** The values that Moodle may take a whole number for: to some sites "1,023" is 1.023. */
export function readingsOf(whole: string): string[] {
  const size = Math.abs(Number(whole));
  return size < 1000 ? [whole] : [whole, String(Number(whole) / 1000)];
}

/** The options are shuffled here as well as by Moodle, since a quiz can turn its shuffling off. */
function asChoice(question: Question): Question {
  const say = (answer: string): string => sayAnswer(question, answer);
  const wrong = question.mistakes
    .slice(0, WRONG_OPTIONS)
    .map(({ answer, feedback }) => ({ answer: say(answer), feedback }));
  return { ...question, ...choiceOf(new Random(stemOf(question)), say(question.answer), wrong) };
}
