import { consecutive, groupedBy, spliced } from '../../collections.ts';
import { commas, sentences, t } from '../../message.ts';
import { bestSplit as bestOf, costOfSplit } from '../../variants/multi-peg/frame-stewart.ts';
import { type Counting, countQuestion, writePower, writeSum } from '../counting.ts';
import type { Kind } from '../question.ts';
import type { Random } from '../random.ts';

const SHAPES = {
  1: [costOfParking],
  2: [parkFromTable, movesFromTable, wastedMoves],
  3: [parkFromLists, movesFromPattern, largestTower],
};

export const bestSplit: Kind = {
  topic: 'tower',
  title: t`Four pegs: how many disks to park`,
  lessons: ['four-pegs'],
  make: (random, level) => countQuestion(random.pick(SHAPES[level])(random)),
};

/** F(n) in the lesson. */
function fewest(disks: number): number {
  return Number(bestOf(disks, 4).moves);
}

function cost(disks: number, parked: number): number {
  return Number(costOfSplit(disks, 4, parked));
}

/** One number of disks to park, or two neighbours that are equally good. */
function bestChoices(disks: number): number[] {
  return consecutive(disks - 1, 1).filter((parked) => cost(disks, parked) === fewest(disks));
}

function withTable(last: number, question: string): string {
  // No-break spaces keep each entry on one line.
  const values = commas(
    consecutive(last, 1).map((disks) => `F(${disks})\u00a0=\u00a0${fewest(disks)}`),
  );
  return sentences(
    t`On four pegs, we park some disks on a spare peg, take the others to the goal, and put the parked disks on top of them.`,
    t`F(n) is the fewest moves for n disks: ${values}.`,
    question,
  );
}

const STAGES = t`If we park k of n disks, the parked disks move twice, on four pegs. The other n − k disks move once, and have only three pegs. So the cost is 2F(k) + 2ⁿ⁻ᵏ − 1.`;

function comparison(disks: number): string[] {
  const tried = consecutive(disks)
    .slice(bestChoices(disks)[0]! - 1)
    .reverse();
  return [
    STAGES,
    ...tried.map((parked) => {
      const calculation = `2 × ${fewest(parked)} + ${2 ** (disks - parked) - 1} = ${cost(disks, parked)}`;
      return t`With k = ${parked}, the cost is ${calculation}.`;
    }),
    t`The cost has begun to rise, and it goes on rising if we park still fewer disks.`,
  ];
}

function costOfParking(random: Random): Counting {
  const parked = random.between(3, 20);
  const rest = random.between(2, 7);
  const disks = parked + rest;
  const [small, large] = [fewest(parked), 2 ** rest - 1];
  const answer = cost(disks, parked);
  return {
    prompt: t`There are four pegs, and a tower of ${disks} disks. We park the top ${parked} disks on a spare peg, which takes ${small} moves. Then we take the other disks to the goal, and put the parked disks on top of them. Each stage is as short as possible. How many moves do we make in all?`,
    given: { disks, parked },
    answer,
    working: [
      t`Parking takes ${small} moves.`,
      t`The other ${rest} disks are larger than the parked disks, so they can use only three pegs. They take ${writePower(2, rest)} − 1 = ${large} moves.`,
      t`The parked disks can use all four pegs again, so they reach the goal in ${small} moves.`,
      t`The total is ${small} + ${large} + ${small} = ${answer} moves.`,
    ],
    slips: [
      [
        small + large,
        t`Your answer is the cost of the first two stages. The parked disks must still reach the goal.`,
      ],
      [
        2 * small + fewest(rest),
        t`Your answer would be right if the large disks could use four pegs. They cannot use the peg that holds the parked disks.`,
      ],
      [
        2 * small + 1,
        t`Your answer allows one move for the middle stage, but ${rest} disks must move in that stage.`,
      ],
      [
        small + large + 2 ** parked - 1,
        t`Your answer would be right if the parked disks had only three pegs in the last stage. They are the smallest disks, so they can use all four.`,
      ],
    ],
    effort: 4,
  };
}

function wrongChoices(disks: number, answer: number): Counting['slips'] {
  const choices = [
    answer - 1,
    answer + 1,
    disks - 2,
    disks - 1,
    Math.floor(disks / 2),
    disks - answer,
  ];
  return choices.map((parked) => {
    const moves = cost(disks, parked);
    return [
      parked,
      moves === fewest(disks)
        ? t`Parking that many disks is one of two equally good choices. The question asks for the smaller of the two.`
        : t`Parking that many disks leads to ${moves} moves, and another choice leads to fewer.`,
    ];
  });
}

function wrongCounts(disks: number): Counting['slips'] {
  const best = bestChoices(disks);
  return [
    ...[best[0]! - 1, best.at(-1)! + 1, disks - 1].map((parked): [number, string] => [
      cost(disks, parked),
      t`Your answer is the cost if we park ${parked} disks. Another choice is better.`,
    ]),
    [fewest(disks - 1), t`Your answer is the fewest moves for ${disks - 1} disks.`],
    [2 ** disks - 1, t`Your answer is the fewest moves on three pegs.`],
  ];
}

function conclusion(disks: number): string {
  const [parked, other] = bestChoices(disks) as [number, number?];
  return other
    ? t`So k = ${parked} and k = ${other} are equally good, and the smaller is ${parked}.`
    : t`So the only best choice is k = ${parked}.`;
}

function parkFromTable(random: Random): Counting {
  const disks = random.between(7, 16);
  const answer = bestOf(disks, 4).parked;
  return {
    prompt: withTable(
      disks - 1,
      t`How many disks should the Frame–Stewart algorithm park first, to move ${disks} disks in the fewest moves? If two choices are equally good, give the smaller.`,
    ),
    given: { disks, asked: 'parked' },
    answer,
    working: [...comparison(disks), conclusion(disks)],
    slips: wrongChoices(disks, answer),
    effort: 10,
  };
}

function movesFromTable(random: Random): Counting {
  const disks = random.between(7, 16);
  const answer = fewest(disks);
  return {
    prompt: withTable(disks - 1, t`What is F(${disks})?`),
    given: { disks },
    answer,
    working: [...comparison(disks), t`The smallest cost is F(${disks}) = ${answer}.`],
    slips: wrongCounts(disks),
    effort: 10,
  };
}

function wastedMoves(random: Random): Counting {
  const disks = random.between(7, 16);
  const best = bestChoices(disks);
  const others = consecutive(disks - 1)
    .slice(Math.max(2, best[0]! - 2))
    .filter((k) => !best.includes(k));
  const parked = random.pick(others);
  const [taken, least] = [cost(disks, parked), fewest(disks)];
  const calculation = `2 × ${fewest(parked)} + ${2 ** (disks - parked) - 1} = ${taken}`;
  return {
    prompt: withTable(
      disks - 1,
      t`To move ${disks} disks, a player first parks ${parked} of them, and makes each of the three stages as short as possible. How many more moves does the player make than the shortest solution?`,
    ),
    given: { disks, parked },
    answer: taken - least,
    working: [
      ...comparison(disks),
      t`The player has k = ${parked}, which costs ${calculation}. That is ${taken} − ${least} = ${taken - least} more than the best choice.`,
    ],
    slips: [
      [
        taken,
        t`Your answer is the number of moves that the player makes in all, not the difference.`,
      ],
      [least, t`Your answer is the cost of the best choice, not the difference.`],
      [0, t`Parking ${parked} disks costs ${taken} moves, and another choice costs less.`],
    ],
    effort: 11,
  };
}

/** What each disk adds to F, in the rows of the lesson's triangle. The last row may be short. */
function rowsOf(disks: number): number[][] {
  const additions = consecutive(disks, 1).map((disk) => fewest(disk) - fewest(disk - 1));
  return [...groupedBy(additions, (each) => each).values()];
}

function parkFromLists(random: Random): Counting {
  const disks = random.between(13, 36);
  const answer = bestOf(disks, 4).parked;
  const rows = rowsOf(disks);
  const [earlier, lastRow] = [rows.length - 1, rows.at(-1)!];
  const [price, taken] = [lastRow[0]!, disks - lastRow.length];
  return {
    prompt: t`There are four pegs. How many disks should the Frame–Stewart algorithm park first, to move ${disks} disks in the fewest moves? If two choices are equally good, give the smaller.`,
    given: { disks, asked: 'parked' },
    answer,
    working: [
      STAGES,
      t`The parking cost 2F(k) is the sum of the first k numbers of the list 2, 4, 4, 8, 8, 8, 16, … The three-peg cost is the sum of the first n − k numbers of the list 1, 2, 4, 8, 16, … So we take the ${disks} smallest numbers of the two lists together, and k is how many come from the first list.`,
      t`Take all the numbers that are less than ${price}. There are ${taken - earlier} in the first list and ${earlier} in the second, which makes ${taken}.`,
      t`We need ${lastRow.length} more. The number ${price} appears ${earlier} times in the first list, and once in the second.`,
      lastRow.length > earlier
        ? t`We must take them all, so ${answer} numbers come from the first list.`
        : t`We may take the one in the second list, or leave it. So ${answer} or ${answer + 1} numbers come from the first list.`,
      conclusion(disks),
    ],
    slips: wrongChoices(disks, answer),
    effort: 14,
  };
}

function byPattern(disks: number): string[] {
  const rows = rowsOf(disks);
  const products = rows.map((row) => `${row.length} × ${row[0]}`).join(' + ');
  const sizes = rows.map((row) => row.length);
  const calculation = `${products} = ${fewest(disks)}`;
  return [
    t`The disks add 1, 2, 2, 4, 4, 4, 8, … moves. Each power of two appears one more time than the power before it.`,
    t`Take the first ${disks} numbers of this list, and group the equal numbers. The sizes of the groups are ${writeSum(sizes)}.`,
    t`So ${disks} disks take ${calculation} moves.`,
  ];
}

function movesFromPattern(random: Random): Counting {
  const disks = random.between(13, 36);
  return {
    prompt: t`There are four pegs, and we always park the best number of disks. How many moves does the Frame–Stewart algorithm make for ${disks} disks?`,
    given: { disks },
    answer: fewest(disks),
    working: byPattern(disks),
    slips: [
      [fewest(disks + 1), t`Your answer is the fewest moves for ${disks + 1} disks.`],
      ...wrongCounts(disks),
    ],
    effort: 12,
  };
}

function largestTower(random: Random): Counting {
  const disks = random.between(11, 26);
  const [under, within, over] = [fewest(disks - 1), fewest(disks), fewest(disks + 1)];
  const limit = 10 * random.between(Math.ceil(within / 10), Math.floor(over / 10));
  return {
    prompt: t`There are four pegs, and we always park the best number of disks. We may make at most ${limit} moves. How many disks are in the largest tower that we can take to another peg?`,
    given: { limit },
    answer: disks,
    working: [
      ...spliced(
        byPattern(disks),
        1,
        0,
        t`Add these numbers for as long as the total is at most ${limit}.`,
      ),
      t`One more disk would add ${over - within} moves and make ${over}, which is over the limit. So the largest tower has ${disks} disks.`,
    ],
    slips: [
      [disks + 1, t`A tower of that size takes ${over} moves, which is over the limit.`],
      [
        disks - 1,
        t`A tower of that size takes only ${under} moves, and a larger tower is within the limit too.`,
      ],
      [Math.floor(Math.log2(limit + 1)), t`Your answer is the largest tower for three pegs.`],
    ],
    effort: 13,
  };
}
