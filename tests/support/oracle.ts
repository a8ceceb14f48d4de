// A second, deliberately naive statement of the rules, which shares no code with the library.
import knownCounts from '../fixtures/known-counts.json' with { type: 'json' };

export const known = (name) => knownCounts[name].fromOneDisk;

const nameOf = (disk) => disk.size + (disk.colour ?? '');

export const keyOf = (position) => position.map((stack) => stack.map(nameOf).join()).join('|');

/** The position after a move, or undefined if the move is illegal. */
export function tryMove(position, from, to, allowed) {
  const disk = position[from].at(-1);
  if (!disk || from === to || position[to].at(-1)?.size < disk.size) return undefined;
  if (allowed && !allowed.some(([a, b]) => a === from && b === to)) return undefined;
  return position.with(from, position[from].slice(0, -1)).with(to, [...position[to], disk]);
}

/** Plays moves from a position and returns the last position. Throws at an illegal move. */
export function replay(start, moves, allowed) {
  let position = start;
  for (const { disk, from, to } of moves) {
    const next = tryMove(position, from, to, allowed);
    if (!next) throw new Error(`Illegal move ${from} to ${to} in ${keyOf(position)}`);
    if (disk && nameOf(disk) !== nameOf(next[to].at(-1))) {
      throw new Error(`Move ${from} to ${to} names the wrong disk in ${keyOf(position)}`);
    }
    position = next;
  }
  return position;
}

/** The distance to every reachable position, by its key. */
export function distancesFrom(start, allowed) {
  const distances = new Map([[keyOf(start), 0]]);
  const queue = [start];
  for (const position of queue) {
    const distance = distances.get(keyOf(position)) + 1;
    for (const from of position.keys()) {
      for (const to of position.keys()) {
        const next = tryMove(position, from, to, allowed);
        const key = next && keyOf(next);
        if (!next || distances.has(key)) continue;
        distances.set(key, distance);
        queue.push(next);
      }
    }
  }
  return distances;
}

/** Moves as "AC AB CB". */
export const lettersOf = (moves) =>
  Array.from(moves, ({ from, to }) => String.fromCharCode(65 + from, 65 + to)).join(' ');
