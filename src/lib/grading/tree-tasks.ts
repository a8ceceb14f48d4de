// The tasks of the lesson on trees.
import { sum } from '../collections.ts';
import { each, functionTask } from './function-task.ts';
import { node, nodesOf } from './trees.ts';
import type { Tree, TreeNode } from './values.ts';

const keysOf = (tree: Tree): number[] => nodesOf(tree).map(({ key }) => key);

/** Each is a search tree. A key of 0 catches a test of the key where one of the node was meant. */
const TREES = [
  node(5),
  node(5, node(3)),
  node(5, null, node(8)),
  node(5, node(3), node(8)),
  node(5, node(2, null, node(3))),
  node(5, node(3, node(2), node(4)), node(8)),
  node(0, node(-2, node(-4, null, node(-3))), node(6, node(1), node(7))),
  node(6, node(4, node(0, null, node(2, node(1))), node(5)), node(8, null, node(9))),
];

export const TREE_TASKS = {
  'sum-of-keys': functionTask({
    name: 'sumOfKeys',
    cases: each(null, ...TREES),
    model: (tree: Tree) => sum(keysOf(tree)),
  }),
  leaves: functionTask({
    name: 'leaves',
    cases: each(null, ...TREES, node(1, node(7), node(2, node(0), node(7)))),
    model: (tree: Tree) =>
      nodesOf(tree).flatMap(({ key, left, right }) => ((left ?? right) ? [] : key)),
  }),
  mirror: functionTask({
    name: 'mirror',
    cases: each(null, ...TREES),
    model(tree: Tree) {
      for (const one of nodesOf(tree)) [one.left, one.right] = [one.right, one.left];
      return tree;
    },
  }),
  'remove-min': functionTask({
    name: 'removeMin',
    cases: each(...TREES),
    model(tree: TreeNode) {
      const [smallest, ...others] = nodesOf(tree);
      const parent = others.find(({ left }) => left === smallest);
      if (!parent) return tree.right;
      parent.left = smallest!.right;
      return tree;
    },
    mayChangeArguments: true,
  }),
  'is-search-tree': functionTask({
    name: 'isSearchTree',
    cases: each(
      null,
      ...[
        ...TREES,
        node(5, node(8)),
        node(5, null, node(3)),
        node(5, node(5)),
        node(5, null, node(5)),
        node(5, node(3, node(4)), node(8)),
        node(5, node(3), node(8, null, node(7))),
        node(5, node(3, null, node(6)), node(8)),
        node(5, node(3), node(8, node(4))),
        node(0, node(-2, null, node(1)), node(3)),
        node(0, node(-2), node(3, node(-1))),
        node(5, node(2, node(1), node(3, null, node(6))), node(8)),
      ].sort((a, b) => nodesOf(a).length - nodesOf(b).length),
    ),
    model: (tree: Tree) => keysOf(tree).every((key, at, keys) => at === 0 || keys[at - 1]! < key),
  }),
};
