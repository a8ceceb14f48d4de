import { consecutive } from '../../collections.ts';
import { commas, t } from '../../message.ts';
import type { PegMove } from '../../rules/move.ts';
import { A, B, C, pegName } from '../../rules/pegs.ts';
import { countQuestion } from '../counting.ts';
import { distinctMistakes } from '../program/mistakes.ts';
import type { Kind, Question } from '../question.ts';
import type { Random } from '../random.ts';
import { randomTrip, solutionOf, toSpare } from '../trip.ts';

export const moveK: Kind = {
  topic: 'tower',
  title: t`One move, from its number`,
  lessons: ['binary'],
  make(random, level) {
    if (level === 1) return whichDisk(random, random.between(8, 10));
    const shape = random.chance(0.65) ? whichPegs : level === 2 ? whichMove : movesSoFar;
    return shape(random, level === 2 ? random.between(5, 6) : random.between(7, 9));
  },
};

/** The number of the move that is a disk's first, second, third… */
function moveNumber(disk: number, turn: number): number {
  return (2 * turn - 1) * 2 ** (disk - 1);
}

/**
 * A move of a disk from `least` up, but not its first two or its last, which need no method.
 * Picking a number would favour disk 1.
 */
function randomMove(random: Random, disks: number, least: number): number {
  const disk = random.between(least, Math.min(disks - 2, 5));
  return moveNumber(disk, random.between(3, 2 ** (disks - disk) - 1));
}

function rhythmOf(disk: number): string {
  const [first, gap] = [2 ** (disk - 1), 2 ** disk];
  return t`Disk ${disk} moves when the lowest set bit of the move number is in place ${disk}, which is worth ${first}. So it makes move ${first}, and then one move in every ${gap}.`;
}

function whichDisk(random: Random, disks: number): Question {
  const k = randomMove(random, disks, 2);
  const disk = solutionOf({ disks, from: A, to: C }).moveAt(k).disk.size;
  const bits = k.toString(2);
  return countQuestion({
    prompt: t`There are three pegs. A tower of ${disks} disks goes to another peg in the fewest moves. Disk 1 is the smallest. Which disk makes move ${k}?`,
    given: { disks, k },
    answer: disk,
    working: [
      t`The disk is given by the lowest set bit of the move number, which is its rightmost 1 in binary.`,
      t`In binary, ${k} is \`${bits}\`.`,
      t`Count the places from the right, starting at 1. The rightmost 1 is in place ${disk}, so disk ${disk} moves.`,
    ],
    slips: [
      [
        disk - 1,
        t`Your answer is the number of times that ${k} can be divided by 2. That number is 0 for the moves of disk 1, so the disk is one more.`,
      ],
      [
        bits.length,
        t`Your answer is the place of the leftmost 1 of \`${bits}\`. The rightmost 1 gives the disk.`,
      ],
      [1, t`Disk 1 makes the odd-numbered moves, and ${k} is even.`],
      [
        2 ** (disk - 1),
        t`Your answer is what the lowest set bit is worth. The disk is the number of its place.`,
      ],
    ],
    effort: bits.length,
  });
}

const DIRECTIONS: PegMove[] = [A, B, C].flatMap((from) =>
  [A, B, C].filter((to) => to !== from).map((to) => ({ from, to })),
);

function optionFor(move: PegMove): string {
  return String(DIRECTIONS.findIndex(({ from, to }) => from === move.from && to === move.to));
}

function whichPegs(random: Random, disks: number): Question {
  // The source and the goal are random, so each of the six options is right equally often.
  const trip = randomTrip(random, disks);
  const k = randomMove(random, disks, 1);
  const solution = solutionOf(trip);
  const move = solution.moveAt(k);
  const [source, goal] = [pegName(trip.from), pegName(trip.to)];
  const spare = pegName(toSpare(trip).to);
  const [from, to] = [pegName(move.from), pegName(move.to)];
  const b = 2 ** (move.disk.size - 1);
  const answer = optionFor(move);
  return {
    prompt: t`A tower of ${disks} disks goes from ${source} to ${goal} in the fewest moves. The third peg is ${spare}. What is move ${k}?`,
    given: { trip, k },
    form: {
      type: 'choice',
      options: DIRECTIONS.map(({ from, to }) => t`From ${pegName(from)} to ${pegName(to)}`),
    },
    answer,
    working: [
      disks % 2 === 1
        ? t`Number the pegs. The source, ${source}, is peg 0. The number of disks is odd, so the goal, ${goal}, is peg 2, and ${spare} is peg 1.`
        : t`Number the pegs. The source, ${source}, is peg 0. The number of disks is even, so the goal, ${goal}, is peg 1, and ${spare} is peg 2.`,
      t`Move k goes from peg k − b to peg k + b, mod 3, where b is what the lowest set bit of k is worth. In binary, ${k} is \`${k.toString(2)}\`, so b = ${b}.`,
      t`${k} − ${b} = ${k - b}, which leaves ${(k - b) % 3} on division by 3. So the move is from ${from}.`,
      t`${k} + ${b} = ${k + b}, which leaves ${(k + b) % 3} on division by 3. So the move is to ${to}.`,
    ],
    mistakes: distinctMistakes(answer, [
      [
        optionFor(solutionOf(toSpare(trip)).moveAt(k)),
        t`Your answer would be move ${k} if the tower were going to ${spare}, not to ${goal}.`,
      ],
      [
        optionFor({ from: move.to, to: move.from }),
        t`Your answer has the right two pegs, but the disk goes the other way.`,
      ],
      [optionFor(solution.moveAt(k - 1)), t`Your answer is move ${k - 1}, the move before.`],
    ]),
    effort: disks + 4,
  };
}

function whichMove(random: Random, least: number): Question {
  const disks = least + 2;
  const disk = random.between(2, 4);
  const turn = random.between(3, 7);
  const [first, gap, answer] = [moveNumber(disk, 1), 2 ** disk, moveNumber(disk, turn)];
  const numbers = commas(consecutive(turn, 1).map((each) => moveNumber(disk, each)));
  return countQuestion({
    prompt: t`There are three pegs. A tower of ${disks} disks goes to another peg in the fewest moves. Disk 1 is the smallest. We stop as soon as disk ${disk} has moved ${turn} times. How many moves have been made in all?`,
    given: { disks, disk, turn },
    answer,
    working: [
      rhythmOf(disk),
      t`Its first ${turn} moves are numbers ${numbers}. So we stop after ${answer} moves.`,
    ],
    slips: [
      [
        turn * gap,
        t`Your answer would be right if disk ${disk} first moved at move ${gap}. It first moves at move ${first}.`,
      ],
      [
        turn * first,
        t`Your answer would be right if disk ${disk} moved at every multiple of ${first}. It moves only at the odd multiples.`,
      ],
      [answer + gap, t`After that many moves, disk ${disk} has moved ${turn + 1} times.`],
      [answer - 1, t`Your answer stops one move too soon: the next move is made by disk ${disk}.`],
    ],
    effort: 8,
  });
}

function movesSoFar(random: Random, disks: number): Question {
  const disk = random.between(2, 4);
  const k = random.between(2 ** (disks - 2), 2 ** disks - 20);
  const [first, gap] = [moveNumber(disk, 1), 2 ** disk];
  const later = Math.floor((k - first) / gap);
  return countQuestion({
    prompt: t`There are three pegs. A tower of ${disks} disks goes to another peg in the fewest moves. Disk 1 is the smallest. How many of the first ${k} moves are made by disk ${disk}?`,
    given: { disks, disk, k },
    answer: later + 1,
    working: [
      rhythmOf(disk),
      t`After move ${first} there are ${k} − ${first} = ${k - first} more moves. Divide by ${gap} and round down: disk ${disk} makes ${later} of them.`,
      t`With its first move, disk ${disk} makes ${later} + 1 = ${later + 1} moves.`,
    ],
    slips: [
      [
        later,
        t`Your answer is one too few. Disk ${disk} makes move ${first}, and its last move so far is move ${first + later * gap}.`,
      ],
      [
        Math.floor(k / first),
        t`Your answer counts every multiple of ${first}. The even multiples are moves of larger disks.`,
      ],
      [
        2 ** (disks - disk),
        t`Your answer is the number of moves that disk ${disk} makes in the whole solution.`,
      ],
    ],
    effort: 11,
  });
}
