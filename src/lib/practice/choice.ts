import type { Prose, Question } from './question.ts';
import type { Random } from './random.ts';

/** The right option, among the wrong ones in a random order. */
export function choiceOf(
  random: Random,
  right: Prose,
  wrong: { answer: Prose; feedback: Prose }[],
): Pick<Question, 'form' | 'answer' | 'mistakes'> {
  const correct = { answer: right };
  const options = random.shuffled([correct, ...wrong]);
  const placeOf = (option: { answer: Prose }): string => String(options.indexOf(option));
  return {
    form: { type: 'choice', options: options.map(({ answer }) => answer) },
    answer: placeOf(correct),
    mistakes: wrong.map((option) => ({ answer: placeOf(option), feedback: option.feedback })),
  };
}
