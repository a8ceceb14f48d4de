import type { Move } from '../../rules/move.ts';
import { A, B, C, thirdPeg } from '../../rules/pegs.ts';
import { pegsOf, type Position } from '../../rules/position.ts';

/** Move k, from 1 to 2^n - 1, of the solution from A to C. */
export function binaryMove(n: number, k: bigint): Move {
  const b = k & -k; // The lowest set bit of k.
  const pegs = n % 2 === 1 ? [A, B, C] : [A, C, B];
  return {
    disk: { size: b.toString(2).length },
    from: pegs[Number((k - b) % 3n)]!,
    to: pegs[Number((k + b) % 3n)]!,
  };
}

export function* solveByCounting(n: number): Generator<Move> {
  for (let k = 1n; k < 2n ** BigInt(n); k++) {
    yield binaryMove(n, k);
  }
}

/** The value of the bit that belongs to a disk: 1, 2, 4, 8, ... */
export function bitOfDisk(disk: number): bigint {
  return 1n << BigInt(disk - 1);
}

/** A disk's bit is set if that disk has moved an odd number of times in the first k moves. */
export function grayCode(k: bigint): bigint {
  return k ^ (k >> 1n);
}

/** The one move that a disk makes in the call under way, and whether it has made it. */
export interface DiskReading {
  disk: number;
  src: number;
  dest: number;
  /** None if the disk is on the spare, where the solution never puts it. */
  bit?: 0 | 1;
}

/** Largest disk first, as far as the first that is astray. */
export function* readDisks(position: Position, from = A, to = C): Generator<DiskReading> {
  const pegs = pegsOf(position);
  let [src, dest, spare] = [from, to, thirdPeg(from, to)];
  for (let disk = pegs.length; disk >= 1; disk--) {
    const peg = pegs[disk - 1];
    if (peg === src) {
      yield { disk, src, dest, bit: 0 };
      [dest, spare] = [spare, dest];
    } else if (peg === dest) {
      yield { disk, src, dest, bit: 1 };
      [src, spare] = [spare, src];
    } else {
      yield { disk, src, dest };
      return;
    }
  }
}

/** Undefined if the position is not on the shortest route. */
export function moveNumberOf(position: Position): bigint | undefined {
  let k = 0n;
  for (const { bit } of readDisks(position)) {
    if (bit === undefined) return undefined;
    k = 2n * k + BigInt(bit);
  }
  return k;
}
