import { merged, NO_WORK, readRecord, type UnreadableWork, type Work } from './format.ts';
import { exerciseOf } from './ids.ts';
import { KEY_PREFIX, savedIds, writeAll } from './records.ts';
import { withStorage } from '../controls/with-storage.ts';

export type SavingFault = UnreadableWork | 'blocked' | 'full';

export interface Saving extends Work {
  /** Why changes to this work are not being saved, if they are not. */
  problem?: SavingFault;
}

/** The fields to change, by id. */
export type Changes = Record<string, Partial<Omit<Work, 'savedAt'>>>;

export interface Store {
  /** Every id that has a record, in storage or held for the page, in order. */
  ids(): string[];
  /** Why some work is not being saved, if any is not. */
  problem(): SavingFault | undefined;
  read(id: string): Saving;
  /** The stored text of a record that is damaged or newer. */
  unreadable(id: string): string | undefined;
  /** Saves all of the changes, or else holds them all for as long as the page lasts. */
  change(changes: Changes): void;
  /** For changes that move work between records. If they cannot be saved, none is made. */
  changeOrRefuse(changes: Changes): SavingFault | undefined;
}

/** `storage` is a function because, where it is blocked, even reading `localStorage` throws. */
export function createStore(storage: () => Storage): Store {
  /** Work that could not be written. It lasts as long as the page. */
  const unsaved = new Map<string, Work>();

  function stored(id: string): Work | SavingFault {
    const text = withStorage(() => storage().getItem(KEY_PREFIX + id));
    if (text === undefined) return 'blocked';
    return text === null ? NO_WORK : readRecord(text);
  }

  function read(id: string): Saving {
    const [saved, held] = [stored(id), unsaved.get(id)];
    if (typeof saved === 'string') return { ...(held ?? NO_WORK), problem: saved };
    return held ? { ...merged(held, saved), problem: 'full' } : saved;
  }

  function ids(): string[] {
    const saved = withStorage(() => savedIds(storage())) ?? [];
    return [...new Set([...unsaved.keys(), ...saved])].sort();
  }

  /**
   * The records after some changes. Any held record of the same exercise is among them, so that
   * what failed together is saved together. They are read afresh, as another tab may have written.
   */
  function recordsAfter(changes: Changes): [string, Work][] {
    const exercises = Object.keys(changes).map(exerciseOf);
    const held = [...unsaved.keys()].filter((id) => exercises.includes(exerciseOf(id)));
    return [...new Set([...Object.keys(changes), ...held])].map((id) => {
      const before = read(id);
      const work = { ...before, ...changes[id] };
      if (work.draft !== before.draft) work.savedAt = Math.max(Date.now(), before.savedAt + 1);
      return [id, work];
    });
  }

  /** Returns whether there was room. A record that cannot be read is never written over. */
  function save(records: [string, Work][]): boolean {
    const writable = records.filter(([id]) => typeof stored(id) !== 'string');
    try {
      writeAll(storage(), writable);
    } catch {
      return false;
    }
    for (const [id] of writable) unsaved.delete(id);
    return true;
  }

  function change(changes: Changes): void {
    const records = recordsAfter(changes);
    for (const [id, work] of records) unsaved.set(id, work);
    save(records);
  }

  return {
    ids,
    read,
    // Blocked storage refuses any id, even when there is no work yet.
    problem: () => ['', ...ids()].map((id) => read(id).problem).find(Boolean),
    unreadable(id) {
      const saved = stored(id);
      if (saved === 'damaged' || saved === 'newer') return storage().getItem(KEY_PREFIX + id)!;
      return undefined;
    },
    change,
    changeOrRefuse(changes) {
      const fault = Object.keys(changes)
        .map(stored)
        .find((saved) => typeof saved === 'string');
      if (fault !== 'blocked') return fault ?? (save(recordsAfter(changes)) ? undefined : 'full');
      // Nothing is stored, so nothing stored can be lost.
      change(changes);
      return undefined;
    },
  };
}
