import { useLayoutEffect, useState } from 'preact/hooks';
import { useKept } from '~/components/ui/controls/useKept.ts';
import {
  type HomeworkSet,
  readSet,
  SEED_BYTES,
  setForWeek,
  type Week,
  writeSet,
} from '~/lib/practice/homework/set.ts';
import type { KindName } from '~/lib/practice/table.ts';
import { withStorage } from '~/components/ui/controls/with-storage.ts';
import { watchWork } from '~/components/ui/saved-work/saved-work.ts';

/**
 * Before the time at which a set was added. Sets are kept apart from saved work, so that an export
 * of that holds no seed, and erasing it loses none.
 */
const KEY_PREFIX = 'hanoi-homework:';

type Entry = [key: string, set: HomeworkSet];

export interface Sets {
  /** Oldest first. Empty until storage has been read. */
  all: Entry[];
  key: string;
  set: HomeworkSet;
  /** Storage is blocked or full, so some set lasts only as long as the page. */
  unsaved: boolean;
  show(key: string): void;
  change(changes: Partial<HomeworkSet>): void;
  /** Adds a set and shows it. If the very same set is here already, it only shows that one. */
  add(set: HomeworkSet): void;
  remove(): void;
}

export function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SEED_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Changes that storage refused. `undefined` is a set that was removed. */
const held = new Map<string, HomeworkSet | undefined>();

/** A record that cannot be read is left as it is. */
function readAll(kinds: KindName[]): Entry[] {
  const stored = (withStorage(() => Object.entries<string>(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(KEY_PREFIX))
    .map(([key, text]) => [key, readSet(text, kinds)] as const);
  return [...new Map([...stored, ...held])]
    .filter((entry): entry is Entry => entry[1] !== undefined && 'seed' in entry[1])
    .sort(([one], [other]) => one.localeCompare(other));
}

function write(key: string, set: HomeworkSet | undefined): void {
  held.set(key, set);
  withStorage(() => {
    if (set) localStorage.setItem(key, writeSet(set));
    else localStorage.removeItem(key);
    held.delete(key);
  });
}

/** The teacher's sets in this browser, and the one that this tab shows. */
export function useSets(kinds: KindName[]): Sets {
  const [all, setAll] = useState<Entry[]>([]);
  const [shown, show] = useKept('set', '');
  const [key, set] = all.find(([key]) => key === shown) ?? all.at(-1) ?? ['', setForWeek(1, '')];

  function add(set: HomeworkSet, suffix = ''): void {
    const same = readAll(kinds).find(([, other]) => writeSet(other) === writeSet(set));
    const key = same?.[0] ?? KEY_PREFIX + Date.now() + suffix;
    write(key, set);
    setAll(readAll(kinds));
    show(key);
  }

  /** A second visit finds the set of the first by its key, since its title may be in any language. */
  function openWeek(week: Week): void {
    const suffix = `:week-${week}`;
    const earlier = readAll(kinds).find(([key]) => key.endsWith(suffix));
    add(earlier?.[1] ?? setForWeek(week, newSeed()), suffix);
  }

  /** There is always a set, even after the last has been deleted. */
  function refresh(): void {
    const stored = readAll(kinds);
    if (stored.length > 0) setAll(stored);
    else openWeek(1);
  }

  /** The preface links to `?week=1` and `?week=2`. */
  function followLink(): void {
    const week = Number(new URLSearchParams(location.search).get('week'));
    if (week !== 1 && week !== 2) return;
    openWeek(week);
    // Or a reload would leave whichever set the teacher has gone on to.
    history.replaceState(null, '', location.pathname + location.hash);
  }

  useLayoutEffect(() => {
    followLink();
    return watchWork(refresh);
  }, []);

  // Or a set that another tab adds, being the newest, would take this one's place.
  useLayoutEffect(() => {
    if (key) show(key);
  }, [key]);

  return {
    all,
    key,
    set,
    unsaved: held.size > 0,
    show,
    add,
    change(changes) {
      write(key, { ...set, ...changes });
      refresh();
    },
    remove() {
      write(key, undefined);
      refresh();
    },
  };
}
