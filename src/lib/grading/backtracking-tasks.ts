// The tasks of the lesson on backtracking. Each model extends all its partial answers together, in a loop.
import { sum } from '../collections.ts';
import { each, functionTask } from './function-task.ts';
import { sequences, subsets, upTo } from './lists.ts';

/** Rows are written with a space between them. */
const maze = (rows: string): string[][] => rows.split(' ').map((row) => [...row]);

function countPaths(cells: string[][]): number {
  const paths: [number, number][][] = [[[0, 0]]];
  let count = 0;
  for (const path of paths) {
    const [[r, c], ...before] = path as [[number, number], ...[number, number][]];
    if (cells[r]?.[c] === 'G') count++;
    if (cells[r]?.[c] !== '.' || before.some(([i, j]) => i === r && j === c)) continue;
    for (const by of [1, -1]) paths.push([[r + by, c], ...path], [[r, c + by], ...path]);
  }
  return count;
}

export const BACKTRACKING_TASKS = {
  tosses: functionTask({
    name: 'tosses',
    cases: each(0, 1, 2, 3, 6),
    model: (n: number) => sequences(n, () => ['H', 'T']).map((sides) => sides.join('')),
    anyOrder: 'list',
  }),
  'count-paths': functionTask({
    name: 'countPaths',
    cases: each(
      ...['G', '.G', '. G', '.#G', '.. .G', '.# #G', '... ..G', '.. #. G.', '.#G ...'].map(maze),
      ...['... .#. ..G', '... ... ..G', '.... .G.. ..#.'].map(maze),
    ),
    model: countPaths,
  }),
  queens: functionTask({
    name: 'queens',
    cases: each(...upTo(8)),
    model: (n: number) =>
      sequences<number>(n, (columns) =>
        upTo(n).filter((c) =>
          columns.every((j, i) => j !== c && Math.abs(j - c) !== columns.length - i),
        ),
      ).length,
    slow: { fromSize: 7, advice: 'no-pruning' },
  }),
  'with-sum': functionTask({
    name: 'withSum',
    // prettier-ignore
    cases: [
      [[], 0], [[], 3], [[3], 3], [[3], 0], [[3], 2], [[1, 2], 3], [[4, 2], 2], [[1, 2, 3], 3],
      [[7, 4, 2], 6], [[5, 1, 4, 2, 3], 7], [upTo(40).reverse(), 10],
    ],
    model: (numbers: number[], target: number) =>
      subsets(numbers, (one) => sum(one) <= target).filter((one) => sum(one) === target),
    anyOrder: 'lists',
    slow: { fromSize: 40, advice: 'no-pruning' },
  }),
  brackets: functionTask({
    name: 'brackets',
    cases: each(0, 1, 2, 3, 4, 6),
    // A string is balanced if removing “()” again and again leaves nothing.
    model: (n: number) =>
      sequences(2 * n, () => ['(', ')'])
        .map((signs) => signs.join(''))
        .filter((text) => upTo(n).reduce((left) => left.replace('()', ''), text) === ''),
    anyOrder: 'list',
  }),
};
