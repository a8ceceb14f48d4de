// The recurrence for what a function costs.
import { groupedBy, sum } from '../../collections.ts';

/** The size of a recursive call, as the code gives it. */
export type Size = `n - ${1 | 2}` | `n / ${2 | 3}`;

/** The work that a call does itself: so many ones, so many times n, and so many times n². */
export type Work = [constant: number, linear: number, square: number];

export interface Rule {
  /** One entry for each recursive call. */
  calls: Size[];
  work: Work;
  /** The largest size that is a base case, and what a base case costs. */
  base: 0 | 1;
  first: number;
}

export const divides = (size: Size): boolean => size.includes('/');

/** What is subtracted from n, or what n is divided by. */
export const stepOf = (size: Size): number => Number(size.at(-1));

export function repeated(times: number, size: Size): Size[] {
  return Array<Size>(times).fill(size);
}

/** Each size, with its number of calls. */
export function grouped(calls: Size[]): [times: number, size: Size][] {
  const groups = groupedBy([...calls].sort(), (size) => size);
  return [...groups].map(([size, alike]) => [alike.length, size]);
}

/** The first sizes that are not base cases. If n is divided, they are those that divide exactly. */
export function sizesOf({ calls: [size], base }: Rule, count: number): number[] {
  return Array.from({ length: count }, (_, at) =>
    divides(size!) ? stepOf(size!) ** (at + 1) : base + 1 + at,
  );
}

/** The right side of the recurrence at n, given the costs of smaller sizes. */
export function applyRule({ calls, work }: Rule, n: number, costOf: (n: number) => number): number {
  const smaller = calls.map((size) => (divides(size) ? n / stepOf(size) : n - stepOf(size)));
  return sum(smaller.map(costOf)) + sum(work.map((times, power) => times * n ** power));
}

export function costAt(rule: Rule, n: number): number {
  return n <= rule.base ? rule.first : applyRule(rule, n, (smaller) => costAt(rule, smaller));
}

/** `2n − 1`, from `[[2, 'n'], [-1, '']]`. A term that begins with a digit gets a sign for times. */
export function writeTerms(terms: [times: number, of: string][]): string {
  const written = terms
    .filter(([times]) => times !== 0)
    .map(([times, of]) => {
      const size = Math.abs(times);
      const gap = /^\d/.test(of) ? ' × ' : of.startsWith('log') ? ' ' : '';
      const term = size === 1 && of ? of : `${size}${gap}${of}`;
      return `${times < 0 ? '−' : '+'} ${term}`;
    });
  return written.join(' ').replace(/^\+ /, '') || '0';
}

export function writeSize(size: Size): string {
  return size.replace(' / ', '/').replace('-', '−');
}

export function writePolynomial([constant, linear, square]: Work): string {
  return writeTerms([
    [square, 'n²'],
    [linear, 'n'],
    [constant, ''],
  ]);
}

export function writeRule({ calls, work }: Rule): string {
  const terms = writeTerms(grouped(calls).map(([times, size]) => [times, `T(${writeSize(size)})`]));
  return `T(n) = ${terms}${sum(work) > 0 ? ` + ${writePolynomial(work)}` : ''}`;
}

export function writeFirst({ base, first }: Rule): string {
  return `T(${base}) = ${first}`;
}
