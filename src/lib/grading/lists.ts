// The lists from which cases and right answers are made. None is made by recursion.
import { consecutive } from '../collections.ts';

/** 1, 2, … `last`. */
export const upTo = (last: number): number[] => consecutive(last, 1);

/** Every list of `length` items, each of which is among those that `next` allows after the ones before. */
export function sequences<Item>(length: number, next: (start: Item[]) => Item[]): Item[][] {
  const extended = (start: Item[]): Item[][] => next(start).map((item) => [...start, item]);
  return upTo(length).reduce<Item[][]>((starts) => starts.flatMap(extended), [[]]);
}

/** The items must all differ. Their own order comes first. */
export function permutations(items: number[]): number[][] {
  return sequences(items.length, (start) => items.filter((item) => !start.includes(item)));
}

/** Every subset that `fits`. One that does not is never extended. */
export function subsets(items: number[], fits: (subset: number[]) => boolean): number[][] {
  const found: number[][] = [[]];
  for (const item of items) found.push(...found.map((one) => [...one, item]).filter(fits));
  return found;
}
