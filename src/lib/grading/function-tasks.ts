// The tasks that are not the tower. Each has a folder of the same name in src/content/code/tasks.
import { sum } from '../collections.ts';
import { BACKTRACKING_TASKS } from './backtracking-tasks.ts';
import { each, functionTask } from './function-task.ts';
import { permutations, subsets, upTo } from './lists.ts';
import { LOOP_TASKS } from './loop-tasks.ts';
import { TREE_TASKS } from './tree-tasks.ts';
import type { Argument } from './values.ts';

export const FUNCTION_TASKS = {
  'power-of-two': functionTask({
    name: 'powerOfTwo',
    cases: [[0], [1], [2], [3], [4], [5], [10], [30]],
    model: (n: number) => 2 ** n,
    slow: { fromSize: 30, advice: 'same-calls' },
  }),
  stars: functionTask({
    name: 'stars',
    cases: [[0], [1], [2], [3], [4], [12]],
    model: (n: number) => '*'.repeat(n),
  }),
  'sum-of-list': functionTask({
    name: 'sumOfList',
    cases: [[[]], [[7]], [[3, 4]], [[5, 1, 2]], [[2, 0, 2, 9]], [[10, -3, 8, 8, -20, 1, 6]]],
    model: sum,
  }),
  'sum-of-squares': functionTask({
    name: 'sumOfSquares',
    cases: [[0], [1], [2], [3], [4], [5], [10], [50]],
    model: (n: number) => (n * (n + 1) * (2 * n + 1)) / 6,
  }),
  backwards: functionTask({
    name: 'backwards',
    // Not translated: the arguments of a program.
    cases: [[''], ['a'], ['on'], ['net'], ['stop'], ['drawer'], ['two words']],
    model: (text: string) => [...text].reverse().join(''),
  }),
  'digit-sum': functionTask({
    name: 'digitSum',
    cases: each(0, 7, 9, 10, 12, 47, 100, 305, 999, 40961, 9876543210),
    model: (n: number) => sum([...String(n)].map(Number)),
  }),
  palindrome: functionTask({
    name: 'palindrome',
    cases: [
      ...each('', 'a', 'oo', 'on', 'eye', 'see', 'eel', 'noon', 'test', 'soon', 'papa', 'level'),
      ...each('label', 'redder', 'reader', 'revolver', 'rotavator'),
    ],
    model: (word: string) => word === [...word].reverse().join(''),
  }),
  flatten: functionTask({
    name: 'flatten',
    cases: each<Argument[]>(
      [],
      [4],
      [4, 1],
      [[]],
      [[4]],
      [4, [1, 3]],
      [[4, 1], 3],
      [0, [], [0]],
      [[[4]]],
      [5, [20, [7, 5], 1], [[-3]], 9],
      [1, [[2, [[3, [[[4]], 5]], []]], 6]],
    ),
    model: (items: Argument[]) => (items as unknown[]).flat(Infinity) as number[],
  }),
  'square-root': functionTask({
    name: 'root',
    cases: each(0, 1, 2, 3, 4, 8, 9, 15, 16, 24, 25, 99, 100, 999_999_999_999, 1e12),
    model: (n: number) => Math.floor(Math.sqrt(n)),
  }),
  'grid-routes': functionTask({
    name: 'routes',
    cases: [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [0, 2],
      [2, 1],
      [1, 2],
      [2, 2],
      [3, 2],
      [3, 5],
      [6, 6],
      [20, 20],
      [18, 25],
      [25, 25],
    ],
    // The binomial coefficient: which of the e + s steps go south.
    model: (e: number, s: number) => upTo(s).reduce((ways, k) => (ways * (e + k)) / k, 1),
    slow: { fromSize: 20, advice: 'same-calls' },
  }),
  choose: functionTask({
    name: 'choose',
    cases: [
      [0, 0],
      [1, 0],
      [0, 1],
      [2, 1],
      [2, 2],
      [1, 2],
      [3, 1],
      [3, 2],
      [4, 2],
      [5, 3],
      [8, 4],
    ],
    model: (n: number, k: number) =>
      subsets(upTo(n), ({ length }) => length <= k).filter(({ length }) => length === k),
    anyOrder: 'lists',
  }),
  permutations: functionTask({
    name: 'permutations',
    cases: each<number[]>([], [1], [1, 2], [1, 2, 3], [7, 0, 12], [4, 1, 3, 2], [5, 3, 8, 1, 9, 2]),
    model: permutations,
    anyOrder: 'list',
  }),
  ...TREE_TASKS,
  ...BACKTRACKING_TASKS,
  ...LOOP_TASKS,
};
