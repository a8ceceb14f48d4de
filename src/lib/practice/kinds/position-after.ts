import { consecutive, sum } from '../../collections.ts';
import { t } from '../../message.ts';
import { pegName } from '../../rules/pegs.ts';
import { pegsOf, type Position } from '../../rules/position.ts';
import { readDisks } from '../../variants/classic/binary.ts';
import { countQuestion, writeSum } from '../counting.ts';
import { distinctMistakes } from '../program/mistakes.ts';
import type { Kind, Question } from '../question.ts';
import { randomTrip, solutionOf, toSpare, type Trip } from '../trip.ts';

export const positionAfter: Kind = {
  topic: 'tower',
  title: t`The position after some moves`,
  lessons: ['binary', 'paper-and-pen'],
  make(random, level) {
    const disks = level + random.between(3, 4);
    const trip = randomTrip(random, disks);
    // Just before and after a disk's first move, the smaller disks are simply a tower.
    const k = random.pick(
      consecutive(2 ** disks - 2)
        .slice(2 ** (disks - 3))
        .filter((k) => !/^(10*|1+)$/.test(k.toString(2))),
    );
    if (level > 1 && random.chance(0.35)) return findNumber(trip, k);
    return findPosition(trip, k, k + random.pick([-1, 1]));
  },
};

const METHOD = t`Start with the largest disk. If a disk’s bit is 0, it is still on its source, and the smaller tower is going from that source to the spare. If the bit is 1, the disk is on its goal, and the smaller tower is going from the spare to that goal.`;

function spell(position: Position): string {
  return pegsOf(position).map(pegName).join('');
}

/** `near` is one more or one less than k. */
function findPosition(trip: Trip, k: number, near: number): Question {
  const { disks } = trip;
  const [source, goal] = [pegName(trip.from), pegName(trip.to)];
  const solution = solutionOf(trip);
  const answer = spell(solution.positionAt(k));
  const readings = [...readDisks(solution.positionAt(k), trip.from, trip.to)];
  const bits = k.toString(2).padStart(disks, '0');
  const [astray, spare] = [solutionOf(toSpare(trip)), pegName(toSpare(trip).to)];
  const mistimed = (moves: number): [string, string] => [
    spell(solution.positionAt(moves)),
    t`Your position is the one after ${moves} moves, not ${k}.`,
  ];
  return {
    prompt: t`There are three pegs, A, B and C. A tower of ${disks} disks goes from ${source} to ${goal} in the fewest moves. Disk 1 is the smallest. Where are the disks after ${k} moves?`,
    given: { trip, k },
    form: { type: 'position', pegs: 3, start: source.repeat(disks) },
    answer,
    working: [
      t`In binary, with one bit for each disk, ${k} is \`${bits}\`. The leftmost bit belongs to disk ${disks}.`,
      METHOD,
      ...readings.map(({ disk, src: source, dest: goal, bit }) =>
        bit
          ? t`Disk ${disk} is going from ${pegName(source)} to ${pegName(goal)}. Its bit is 1, so it is on ${pegName(goal)}.`
          : t`Disk ${disk} is going from ${pegName(source)} to ${pegName(goal)}. Its bit is 0, so it is on ${pegName(source)}.`,
      ),
    ],
    // The first three are Moodle's wrong options. With the answer they are two goals at two
    // times, so that the answer is not the one most like the rest.
    mistakes: distinctMistakes(answer, [
      [
        spell(astray.positionAt(k)),
        t`Your position would be right if the tower were going to ${spare}, not to ${goal}.`,
      ],
      mistimed(near),
      [
        spell(astray.positionAt(near)),
        t`Your position is the one after ${near} moves of a tower that is going to ${spare}, not to ${goal}.`,
      ],
      mistimed(2 * k - near),
      [
        readings
          .map(({ bit }) => (bit ? goal : source))
          .reverse()
          .join(''),
        t`Your position has a disk on ${goal} for each 1 of \`${bits}\`, and on ${source} for each 0. But each smaller tower has its own source and goal.`,
      ],
    ]),
    effort: 2 * disks,
  };
}

function findNumber(trip: Trip, k: number): Question {
  const { disks } = trip;
  const [source, goal] = [pegName(trip.from), pegName(trip.to)];
  const board = solutionOf(trip).positionAt(k);
  const readings = [...readDisks(board, trip.from, trip.to)];
  const bits = k.toString(2).padStart(disks, '0');
  const worths = readings.filter(({ bit }) => bit).map(({ disk }) => 2 ** (disk - 1));
  const onGoal = board[trip.to]!.map(({ size }) => 2 ** (size - 1));
  const backwards = sum(consecutive(disks).map((place) => Number(bits[place]) * 2 ** place));
  return countQuestion({
    prompt: t`A tower of ${disks} disks is going from ${source} to ${goal} in the fewest moves, and has reached the position shown. How many moves have been made?`,
    given: { trip },
    board,
    answer: k,
    working: [
      t`We find the number of moves in binary, with one bit for each disk.`,
      METHOD,
      ...readings.map(({ disk, src: source, dest: goal, bit }) =>
        bit
          ? t`Disk ${disk} is going from ${pegName(source)} to ${pegName(goal)}. It is on ${pegName(goal)}, so its bit is 1.`
          : t`Disk ${disk} is going from ${pegName(source)} to ${pegName(goal)}. It is on ${pegName(source)}, so its bit is 0.`,
      ),
      t`The bits are \`${bits}\`, so the number of moves is ${writeSum(worths)}.`,
    ],
    slips: [
      [2 ** disks - 1 - k, t`Your answer is the number of moves that are still to be made.`],
      [
        sum(onGoal),
        t`Your answer has a 1 in binary for just the disks that are on ${goal}. But each smaller tower has its own source and goal.`,
      ],
      [
        backwards,
        t`In binary, your answer has the right bits in the opposite order. The largest disk has the leftmost bit.`,
      ],
      [k + 1, t`Your answer is the number of the next move.`],
    ],
    effort: 2 * disks,
  });
}
