import { consecutive, sum } from '../../collections.ts';
import { t } from '../../message.ts';
import { A, C, pegName, thirdPeg } from '../../rules/pegs.ts';
import { positionOf, towerOn } from '../../rules/position.ts';
import { distanceBetween } from '../../variants/classic/shortest-path.ts';
import { type Counting, countQuestion, writeSum } from '../counting.ts';
import type { Kind } from '../question.ts';
import type { Random } from '../random.ts';

export const distance: Kind = {
  topic: 'tower',
  title: t`The distance from a position`,
  lessons: ['state-graph'],
  make: (random, level) =>
    countQuestion(
      level === 3 ? between(random) : toTower(random, 2 * level + random.between(1, 2)),
    ),
};

/** The peg of each disk, smallest first. They are never all on one peg. */
function scattered(random: Random, disks: number): number[] {
  const pegs = consecutive(disks, 1).map(() => random.between(A, C));
  return new Set(pegs).size > 1 ? pegs : scattered(random, disks);
}

interface Gathering {
  /** Of the disks that cost something, largest first. */
  costs: number[];
  steps: string[];
}

function gathering(pegs: readonly number[], targetPeg: number): Gathering {
  const disk = pegs.length;
  if (disk === 0) return { costs: [], steps: [] };
  const own = pegs.at(-1)!;
  const [peg, target] = [pegName(own), pegName(targetPeg)];
  if (own === targetPeg) {
    const { costs, steps } = gathering(pegs.slice(0, -1), targetPeg);
    return {
      costs,
      steps: [t`Disk ${disk} is on the target, ${target}, so it costs nothing.`, ...steps],
    };
  }
  const [cost, spare] = [2 ** (disk - 1), thirdPeg(own, targetPeg)];
  const { costs, steps } = gathering(pegs.slice(0, -1), spare);
  const step =
    disk === 1
      ? t`Disk 1 is on ${peg}, not ${target}, so it costs 1.`
      : t`Disk ${disk} is on ${peg}, not ${target}, so it costs ${cost}. The target becomes ${pegName(spare)}.`;
  return { costs: [cost, ...costs], steps: [step, ...steps] };
}

function toTower(random: Random, disks: number): Counting {
  const pegs = scattered(random, disks);
  const goal = (pegs.at(-1)! + random.between(1, 2)) % 3;
  const target = pegName(goal);
  const board = positionOf(pegs);
  const { costs, steps } = gathering(pegs, goal);
  const away = consecutive(disks, 1).filter((disk) => pegs[disk - 1] !== goal);
  return {
    prompt: t`Start from the position shown. What is the minimum number of moves that gathers all ${disks} disks into one tower on ${target}?`,
    given: { goal },
    board,
    answer: Number(distanceBetween(board, towerOn(goal, disks))),
    working: [
      t`Start with the largest disk, and with ${target} as the target. If disk d is not on the target, it costs 2ᵈ⁻¹ moves: one for itself, and the rest to put the smaller tower on top of it. The smaller disks must first get out of its way, so the third peg becomes their target.`,
      ...steps,
      t`The number of moves is ${writeSum(costs)}.`,
    ],
    slips: [
      [
        sum(away.map((disk) => 2 ** (disk - 1))),
        t`You get this answer if ${target} stays the target for every disk. Before a disk can move, the smaller disks must gather on the third peg.`,
      ],
      [
        2 ** disks - 1,
        t`Your answer is the distance between two full towers. Here at least one disk is already where it is needed.`,
      ],
      [
        away.length,
        t`Your answer is the number of disks that are not on ${target}. A disk cannot move until the smaller disks are out of its way.`,
      ],
    ],
    effort: 2 * disks,
  };
}

function between(random: Random): Counting {
  // The detour is seldom shorter by chance, so we decide first which plan is to win.
  const byDetour = random.chance(0.4);
  for (;;) {
    const disk = 4;
    const [start, end] = [scattered(random, disk), scattered(random, disk)];
    const [from, to] = [start.at(-1)!, end.at(-1)!];
    if (from === to) continue;
    const via = thirdPeg(from, to);
    const costs = (pegs: number[], target: number): number[] =>
      gathering(pegs.slice(0, -1), target).costs;
    const direct = [sum(costs(start, via)), 1, sum(costs(end, via))];
    const detour = [sum(costs(start, to)), 1, 2 ** (disk - 1) - 1, 1, sum(costs(end, from))];
    const [once, twice] = [sum(direct), sum(detour)];
    if (once < 5 || once === twice || byDetour !== twice < once) continue;

    const [source, goal, spare] = [pegName(from), pegName(to), pegName(via)];
    const board = positionOf(start);
    const answer = Number(distanceBetween(board, positionOf(end)));
    return {
      prompt: t`What is the minimum number of moves from the first position to the goal?`,
      board,
      goal: positionOf(end),
      answer,
      working: [
        t`Disk ${disk} must go from ${source} to ${goal}. It moves once or twice, so we count the moves of two plans.`,
        t`To count a gathering, go from the largest of its disks to the smallest. If disk d is not on the target, it costs 2ᵈ⁻¹ moves, and the third peg becomes the target. Scattering from a peg takes as many moves as gathering on that peg from the final position.`,
        t`Direct: gather the smaller disks on ${spare} (cost ${writeSum(costs(start, via))}), move disk ${disk} to ${goal}, and scatter the smaller disks from ${spare} (cost ${writeSum(costs(end, via))}). The total is ${writeSum(direct)}.`,
        t`Detour: gather the smaller disks on ${goal} (cost ${writeSum(costs(start, to))}), move disk ${disk} to ${spare}, take the smaller tower to ${source} (cost ${detour[2]!}), move disk ${disk} to ${goal}, and scatter the smaller disks from ${source} (cost ${writeSum(costs(end, from))}). The total is ${writeSum(detour)}.`,
        t`The shorter plan takes ${answer} moves.`,
      ],
      slips: [
        [
          once,
          t`Your answer is the fewest moves if disk ${disk} moves only once. A shorter path moves it twice.`,
        ],
        [
          twice,
          t`Your answer is the length of the detour, in which disk ${disk} moves twice. Here the direct plan is shorter.`,
        ],
        [
          start.filter((peg, index) => peg !== end[index]).length,
          t`Your answer is the number of disks that must end on another peg. A disk cannot move until the smaller disks are out of its way.`,
        ],
        [
          2 ** disk - 1,
          t`Your answer is the distance between two full towers. These two positions are closer.`,
        ],
      ],
      effort: 18,
    };
  }
}
