import type { Prose, Question } from './question.ts';
import type { Random } from './random.ts';

/** The right option, among the wrong ones in a random order. */
export function choiceOf(
  random: Random,
  right: Prose,
  wrong: { answer: Prose; feedback: Prose }[],
): Pick<Question, 'form' | 'answer' | 'mistakes'> {
  const options = random.shuffled([right, ...wrong.map(({ answer }) => answer)]);
  const placeOf = (option: Prose): string => String(options.indexOf(option));
  return {
    form: { type: 'choice', options },
    answer: placeOf(right),
    mistakes: wrong.map(({ answer, feedback }) => ({ answer: placeOf(answer), feedback })),
  };
}
