import { consecutive, sum } from '../../collections.ts';
import { commas, plural, t } from '../../message.ts';
import { type Counting, countQuestion, writePower, writeSum } from '../counting.ts';
import type { Kind } from '../question.ts';
import type { Random } from '../random.ts';

const SHAPES = {
  1: [wholeTower, disksFromMoves, oneMoreDisk, largestTower],
  2: [movesOfDisk, movesOfSmallest, extraMoves],
  3: [equalDisks, paidMoves],
};

export const fewestMoves: Kind = {
  topic: 'tower',
  title: t`The fewest moves`,
  lessons: ['recurrence', 'call-tree'],
  make: (random, level) => countQuestion(random.pick(SHAPES[level])(random)),
};

function movesFor(disks: number): number {
  return 2 ** disks - 1;
}

function towerTakes(disks: number): string {
  const calculation = `${writePower(2, disks)} − 1 = ${movesFor(disks)}`;
  return t`A tower of ${disks} disks takes ${calculation} moves.`;
}

const CLOSED_FORM = t`On three pegs, the shortest solution for n disks has 2ⁿ − 1 moves.`;

const DOUBLING = t`The largest disk moves once. Each smaller disk moves twice as often as the next larger disk.`;

function wholeTower(random: Random): Counting {
  const disks = random.between(5, 12);
  return {
    prompt: t`There are three pegs. What is the minimum number of moves that takes a tower of ${disks} disks to another peg?`,
    given: { disks },
    answer: movesFor(disks),
    working: [CLOSED_FORM, towerTakes(disks)],
    slips: [
      [2 ** disks, t`For n disks, your answer is 2ⁿ, which is one more than the number of moves.`],
      [
        2 ** (disks - 1),
        t`For n disks, your answer is 2ⁿ⁻¹. In 2ⁿ − 1 we subtract 1 from the result, not from the exponent.`,
      ],
      [movesFor(disks - 1), t`Your answer is the cost of moving the smaller tower once.`],
      [2 * disks - 1, t`For n disks, your answer is 2n − 1. We need n twos multiplied together.`],
      [disks ** 2 - 1, t`For n disks, your answer is n² − 1. We need n twos multiplied together.`],
    ],
    effort: 3,
  };
}

function disksFromMoves(random: Random): Counting {
  const disks = random.between(5, 12);
  const moves = movesFor(disks);
  const power = `${moves} + 1 = ${moves + 1} = ${writePower(2, disks)}`;
  return {
    prompt: t`On three pegs, the shortest solution for a certain tower has ${moves} moves. How many disks does the tower have?`,
    given: { moves },
    answer: disks,
    working: [CLOSED_FORM, t`Add 1 to get 2ⁿ: ${power}. So there are ${disks} disks.`],
    slips: [
      [disks - 1, towerTakes(disks - 1)],
      [disks + 1, towerTakes(disks + 1)],
      [2 ** (disks - 1), t`Your answer solves 2n − 1 = ${moves}. The number of moves is 2ⁿ − 1.`],
    ],
    effort: 3,
  };
}

function oneMoreDisk(random: Random): Counting {
  const known = random.between(7, 12);
  const disks = known + 1;
  const [moves, answer] = [movesFor(known), movesFor(disks)];
  return {
    prompt: t`On three pegs, the shortest solution for ${known} disks has ${moves} moves. How many moves does the shortest solution for ${disks} disks have?`,
    given: { known },
    answer,
    working: [
      t`We move the smaller tower of ${known} disks, then the largest disk, and then the smaller tower again.`,
      t`These three stages take ${writeSum([moves, 1, moves])} moves.`,
    ],
    slips: [
      [
        2 * moves,
        t`Your answer is the cost of moving the smaller tower twice. The largest disk must move too.`,
      ],
      [
        moves + 1,
        t`Your answer allows for one move of the smaller tower. It must move off the largest disk, and then back on to it.`,
      ],
      [answer + 1, t`Your answer is one too many. The largest disk moves only once.`],
    ],
    effort: 3,
  };
}

function largestTower(random: Random): Counting {
  const disks = random.between(5, 10);
  const [under, over] = [movesFor(disks - 1), movesFor(disks + 1)];
  const limit = 10 * random.between(Math.ceil(2 ** disks / 10), Math.floor(2 ** (disks + 1) / 10));
  return {
    prompt: t`There are three pegs, and you may make at most ${limit} moves. How many disks are in the largest tower that you can take to another peg?`,
    given: { limit },
    answer: disks,
    working: [
      CLOSED_FORM,
      towerTakes(disks),
      towerTakes(disks + 1),
      t`The limit of ${limit} is between these two counts, so the largest tower has ${disks} disks.`,
    ],
    slips: [
      [disks + 1, t`A tower of that size takes ${over} moves, which is over the limit.`],
      [
        disks - 1,
        t`A tower of that size takes only ${under} moves, and a larger tower is within the limit too.`,
      ],
      [
        limit / 2,
        t`Your answer allows two moves for each disk. In fact each new disk more than doubles the number of moves.`,
      ],
    ],
    effort: 4,
  };
}

function movesOfDisk(random: Random): Counting {
  const disks = random.between(6, 13);
  const disk = random.between(2, disks - 2);
  const answer = 2 ** (disks - disk);
  const counts = consecutive(disks - disk + 1).map((level) => 2 ** level);
  return {
    prompt: t`There are three pegs. A tower of ${disks} disks goes to another peg in the fewest moves. Disk 1 is the smallest. How many times does disk ${disk} move?`,
    given: { disks, disk },
    answer,
    working: [
      DOUBLING,
      t`From disk ${disks} down to disk ${disk}, the counts are ${commas(counts)}.`,
      t`So disk ${disk} moves ${answer} times. In general, disk d of n moves 2ⁿ⁻ᵈ times.`,
    ],
    slips: [
      [2 * answer, t`Your answer is the number of moves of disk ${disk - 1}.`],
      [answer / 2, t`Your answer is the number of moves of disk ${disk + 1}.`],
      [
        2 ** (disk - 1),
        t`Your answer would be right if disk 1 moved once and the largest disk moved most often. But the largest disk moves once.`,
      ],
      [movesFor(disk), t`Your answer is the number of moves for a whole tower of ${disk} disks.`],
    ],
    effort: 5,
  };
}

function movesOfSmallest(random: Random): Counting {
  const disks = random.between(6, 12);
  const small = random.between(2, 5);
  const counts = consecutive(small, 1).map((disk) => 2 ** (disks - disk));
  const calculation = `${writePower(2, disks - 1)} = ${counts[0]}`;
  return {
    prompt: t`There are three pegs. A tower of ${disks} disks goes to another peg in the fewest moves. How many of the moves are made by the ${small} smallest disks, in all?`,
    given: { disks, small },
    answer: sum(counts),
    working: [
      DOUBLING,
      t`So the smallest disk moves ${calculation} times, and each larger disk moves half as often as the one before.`,
      t`The ${small} smallest disks make ${writeSum(counts)} moves.`,
    ],
    slips: [
      [
        movesFor(small),
        t`Your answer moves a tower of ${small} disks once. These disks change pegs as a tower many times.`,
      ],
      [movesFor(disks - small), t`Your answer is the number of moves that the other disks make.`],
      [counts[0]!, t`Your answer is the number of moves that the smallest disk makes alone.`],
      [movesFor(disks), t`Your answer is the number of moves of all the disks.`],
    ],
    effort: 6,
  };
}

function extraMoves(random: Random): Counting {
  const disks = random.between(4, 9);
  const added = random.between(2, 5);
  const [before, after] = [movesFor(disks), movesFor(disks + added)];
  return {
    prompt: t`There are three pegs, and a tower of ${disks} disks. We add ${added} larger disks to the bottom of the tower. By how many moves does the shortest solution grow?`,
    given: { disks, added },
    answer: after - before,
    working: [
      CLOSED_FORM,
      towerTakes(disks),
      towerTakes(disks + added),
      t`The difference is ${after} − ${before} = ${after - before} moves.`,
    ],
    slips: [
      [after, t`Your answer is the whole length of the new solution, not the difference.`],
      [
        movesFor(added),
        t`Your answer counts only the moves of the new disks. The old disks must move more often too.`,
      ],
      [
        after - before - 1,
        t`Your answer is one too few. Both counts have a “− 1”, and these cancel in the difference.`,
      ],
    ],
    effort: 5,
  };
}

function equalDisks(random: Random): Counting {
  const sizes = random.between(4, 8);
  const copies = random.between(2, 5);
  const counts = consecutive(sizes, 1).map((size) => copies * movesFor(size));
  const answer = counts.at(-1)!;
  return {
    prompt: t`A tower has disks of ${sizes} sizes, with ${copies} disks of each size. A disk may lie on a larger disk or on one of the same size, and the order of equal disks does not matter. There are three pegs, and one disk moves at a time. What is the minimum number of moves that takes the tower to another peg?`,
    given: { sizes, copies },
    answer,
    working: [
      t`Write T(n) for the fewest moves with n sizes. One size takes a move for each disk, so T(1) = ${copies}.`,
      t`With more sizes, we move the smaller tower, then the ${copies} largest disks, and then the smaller tower again. So T(n) = 2T(n − 1) + ${copies}.`,
      t`The values from T(1) to T(${sizes}) are ${commas(counts)}. So the tower takes ${answer} moves.`,
    ],
    slips: [
      [
        movesFor(sizes),
        t`Your answer is for one disk of each size. Equal disks still move one at a time.`,
      ],
      [
        movesFor(sizes * copies),
        t`Your answer is for ${sizes * copies} disks that all differ in size. Equal disks may lie on each other, which saves moves.`,
      ],
      [
        copies * 2 ** sizes - 1,
        t`Your answer is ${copies} × 2ⁿ − 1, for n sizes. Test that formula on a tower with just one size.`,
      ],
    ],
    effort: 9,
  };
}

function paidMoves(random: Random): Counting {
  const disks = random.between(5, 8);
  const small = random.between(2, disks - 2);
  const cheap = random.between(1, 3);
  const dear = random.between(cheap + 1, 5);
  const counts = consecutive(disks, 1).map((disk) => 2 ** (disks - disk));
  const [light, heavy] = [counts.slice(0, small), counts.slice(small)];
  const answer = cheap * sum(light) + dear * sum(heavy);
  const price = plural(cheap, '# coin', '# coins');
  return {
    prompt: t`There are three pegs. A tower of ${disks} disks goes to another peg in the fewest moves. A move of any of the ${small} smallest disks costs ${price}, and a move of any other disk costs ${dear} coins. How many coins does the whole solution cost?`,
    given: { disks, small, cheap, dear },
    answer,
    working: [
      DOUBLING,
      t`The ${disks - small} largest disks make ${writeSum([...heavy].reverse())} moves.`,
      t`The ${small} smallest disks make ${writeSum([...light].reverse())} moves.`,
      t`The cost is ${dear} × ${sum(heavy)} + ${cheap} × ${sum(light)} = ${answer} coins.`,
    ],
    slips: [
      [
        cheap * movesFor(small) + dear * (movesFor(disks) - movesFor(small)),
        t`Your answer would be right if the largest disk moved most often. But the largest disk moves once.`,
      ],
      [
        cheap * small + dear * (disks - small),
        t`Your answer pays for one move of each disk. Only the largest disk moves just once.`,
      ],
      [movesFor(disks), t`Your answer is the number of moves, not their cost.`],
    ],
    effort: 10,
  };
}
