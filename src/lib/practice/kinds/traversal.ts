import { spliced } from '../../collections.ts';
import { t } from '../../message.ts';
import { drawProgram, drawTree, isBetween, type Shape } from '../program/draw.ts';
import { distinctMistakes, printingMistakes } from '../program/mistakes.ts';
import { programOf } from '../program/parse.ts';
import { downTree, type DrawRecursion } from '../program/recursions.ts';
import { printing } from '../program/shapes.ts';
import { showProgram } from '../program/show.ts';
import { code, printingSteps } from '../program/working.ts';
import type { BinaryTree, Kind, Prose, Question } from '../question.ts';
import type { Random } from '../random.ts';

/** An order's index is the `place` where a node comes among its two subtrees. */
const ORDERS = [
  {
    prompt: t`Give the keys of this tree as a pre-order traversal visits them.`,
    rule: t`Pre-order takes a node, then its left subtree, then its right subtree.`,
    mistake: t`Your answer is pre-order, in which a node comes before its two subtrees.`,
  },
  {
    prompt: t`Give the keys of this tree as an in-order traversal visits them.`,
    rule: t`In-order takes a node’s left subtree, then the node, then its right subtree.`,
    mistake: t`Your answer is in-order, in which a node comes between its two subtrees.`,
  },
  {
    prompt: t`Give the keys of this tree as a post-order traversal visits them.`,
    rule: t`Post-order takes a node’s left subtree, then its right subtree, then the node.`,
    mistake: t`Your answer is post-order, in which a node comes after its two subtrees.`,
  },
];

function nodesOf(tree: BinaryTree | null, place: number): BinaryTree[] {
  if (!tree) return [];
  return spliced([nodesOf(tree.left, place), nodesOf(tree.right, place)], place, 0, [tree]).flat();
}

const keysOf = (nodes: BinaryTree[]): string => nodes.map(({ key }) => key).join(' ');

/** Level 1 names the order, and shows no code. */
function namedOrder(random: Random): Question {
  const tree = drawTree(random, random.between(6, 8));
  const place = random.between(0, 2);
  const { prompt, rule } = ORDERS[place]!;
  const answer = keysOf(nodesOf(tree, place));
  const byLevels = [tree];
  for (const { left, right } of byLevels) byLevels.push(...[left, right].filter((one) => !!one));
  const steps = nodesOf(tree, 2)
    .filter(({ left, right }) => left ?? right)
    .map((node) => {
      const [key, keys] = [node.key, code(keysOf(nodesOf(node, place)))];
      return node === tree
        ? t`So the whole tree gives ${keys}.`
        : t`The subtree with ${key} at its top gives ${keys}.`;
    });
  return {
    prompt,
    howToType: t`Put a space between the values.`,
    tree,
    form: { type: 'items' },
    answer,
    working: [rule, t`A leaf gives just its own key. Work upwards from the leaves.`, ...steps],
    mistakes: distinctMistakes(answer, [
      ...ORDERS.map(({ mistake }, other): [string, Prose] => [
        keysOf(nodesOf(tree, other)),
        mistake,
      ]),
      [
        keysOf(nodesOf(tree, 2 - place).reverse()),
        t`Your answer is the result of taking each right subtree before the left one. The left subtree comes first.`,
      ],
      [
        keysOf(byLevels),
        t`Your answer is the tree read level by level. The traversal finishes the whole of a left subtree before it starts on the right one.`,
      ],
    ]),
    effort: byLevels.length,
  };
}

const eitherSideFirst: DrawRecursion = (random) => {
  const recursion = downTree(6, 8)(random);
  return { ...recursion, smaller: random.shuffled(recursion.smaller) };
};

/** The order changes from each level of the tree to the next. */
const takingTurns: Shape = (random) => {
  const [first, second] = random.shuffled([0, 1, 2]);
  const body = (other: string, place: number): string[] => [
    'if isNull(t): return',
    ...spliced([`${other}(t.left)`, `${other}(t.right)`], place, 0, 'print t.key'),
  ];
  const source = { 'f(t)': body('g', first!), 'g(t)': body('f', second!) };
  return programOf(source, 'f(root)', drawTree(random, random.between(7, 8)));
};

/** Where a key is printed depends on the key. */
const byParity: Shape = (random) => {
  // Not translated: code.
  const [first, second] = random
    .shuffled([0, 1])
    .map((rest) => `if t.key % 2 == ${rest}: print t.key`);
  const lines = spliced(['f(t.left)', 'f(t.right)', second!], random.between(0, 1), 0, first!);
  return programOf(
    { 'f(t)': ['if isNull(t): return', ...lines] },
    'f(root)',
    drawTree(random, random.between(7, 8)),
  );
};

const SHAPES = {
  2: [printing(['pcc', 'cpc', 'ccp'])(eitherSideFirst)],
  3: [printing(['?ccp', 'pc?c', 'cpc?', 'pcpc'])(eitherSideFirst), takingTurns, byParity],
};

export const traversal: Kind = {
  topic: 'trees',
  title: t`A traversal`,
  lessons: ['recursion-on-trees'],
  make(random, level, language) {
    if (level === 1) return namedOrder(random);
    const { program, run } = drawProgram(random, SHAPES[level], ({ printed }) =>
      isBetween(printed.length, 6, 12),
    );
    return {
      prompt: t`\`root\` is the top node of this tree. What does \`f(root)\` print? Give the values in order.`,
      howToType: t`Put a space between the values.`,
      program: showProgram(program, language, 'functions'),
      tree: program.data as BinaryTree,
      form: { type: 'items' },
      answer: run.printed.join(' '),
      working: [
        t`A call on an empty subtree returns at once, so those calls are left out here.`,
        ...printingSteps(run, language),
      ],
      mistakes: printingMistakes(program, run, language),
      effort: run.calls.length + run.printed.length,
    };
  },
};
