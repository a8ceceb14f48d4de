// An answer in its form's one spelling, as a reader should see it.
import { readClosedForm } from '../formulas/closed-form.ts';
import { writeFormula } from '../formulas/write.ts';
import { commas, sentences, t } from '../message.ts';
import { superscript } from '../numbers/format.ts';
import { pegName, pegNamed } from '../rules/pegs.ts';
import { type Position, positionOf } from '../rules/position.ts';
import type { Prose, Question } from './question.ts';

/** The question's own answer, or that of one of its mistakes. */
export function sayAnswer({ form }: Question, answer: string): Prose {
  switch (form.type) {
    case 'number':
      return answer.replace('-', '−');
    case 'items':
      return answer ? `\`${answer}\`` : t`Nothing`;
    case 'choice':
      return form.options[Number(answer)]!;
    case 'formula':
      return sayFormula(answer, form.name);
    case 'position':
      return sentences(...sayPegs(positionOf([...answer].map(pegNamed), form.pegs)));
  }
}

/** A sentence for each peg, with its disks from the top down. */
export function sayPegs(position: Position): Prose[] {
  return position.map((stack, at) => {
    const peg = pegName(at);
    const disks = commas(stack.map(({ size }) => size).reverse());
    if (stack.length === 0) return t`Peg ${peg} is empty.`;
    return stack.length === 1
      ? t`Peg ${peg} has disk ${disks}.`
      : t`Peg ${peg} has disks ${disks}.`;
  });
}

function sayFormula(typed: string, name: string): Prose {
  const letters = { name, variable: 'n' };
  const { formula } = readClosedForm(typed, letters).value!;
  return writeFormula(formula, letters)
    .replace(/\^\{(.*?)\}/g, (_, power) => superscript(power.replaceAll(' ', '')) ?? `^(${power})`)
    .replaceAll('_{2}', '₂');
}
