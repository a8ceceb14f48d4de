import { type JSX, render } from 'preact';
import { isComposing } from '~/components/ui/controls/keys.ts';
import { href } from '~/site/links.ts';
import { type Find, openIndex } from './find.ts';
import type { Hit } from './hit.ts';
import { markWords } from './mark-words.ts';
import { type SearchState, SearchResults } from './SearchResults.tsx';
import { handOn } from '~/components/ui/controls/with-storage.ts';

export interface SearchDialog {
  /** Opens the chosen result of what is typed now, when it comes. */
  openChosen(): Promise<void>;
}

const FOLDER = href('/pagefind/');

/** How long a search runs before it says so. A quicker answer replaces the last with no flicker. */
const WAITING_AFTER_MS = 250;

let index: Promise<Find> | undefined;

function loadIndex(): Promise<Find> {
  return (index ??= openIndex(FOLDER, import(/* @vite-ignore */ `${FOLDER}pagefind.js`)));
}

async function outcomeOf(typed: string): Promise<SearchState> {
  const query = typed.trim();
  if (!query) return { state: 'empty' };
  try {
    return { state: 'answered', query, ...(await (await loadIndex())(typed)) };
  } catch {
    // The next search starts afresh.
    index = undefined;
    return { state: 'failed' };
  }
}

export function searchDialog(
  dialog: HTMLDialogElement,
  input: HTMLInputElement,
  container: Element,
): SearchDialog {
  let outcome: SearchState = { state: 'empty' };
  let active = 0;
  let latest: Promise<SearchState>;
  const activeOption = (): HTMLElement | null => document.getElementById(`search-hit-${active}`);

  function show(next: SearchState, chosen = 0): void {
    [outcome, active] = [next, chosen];
    render(<SearchResults outcome={outcome} active={active} onOpen={onOpen} />, container);
    const option = activeOption();
    if (active === 0) container.scrollTop = 0;
    else option?.scrollIntoView({ block: 'nearest' });
    input.setAttribute('aria-expanded', String(option !== null));
    input.setAttribute('aria-activedescendant', option?.id ?? '');
  }

  async function search(): Promise<void> {
    const mine = (latest = outcomeOf(input.value));
    const slow = setTimeout(() => mine === latest && show({ state: 'waiting' }), WAITING_AFTER_MS);
    const next = await mine;
    clearTimeout(slow);
    if (mine === latest) show(next);
  }

  function onOpen(hit: Hit | undefined, event: JSX.TargetedMouseEvent<HTMLAnchorElement>): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    dialog.close();
    if (!hit) return;
    const link = event.currentTarget;
    const staysHere = link.hash && link.pathname === location.pathname && !location.search;
    if (staysHere) markWords(link.hash, hit.marks);
    else handOn(`marks:${link.href}`, hit.marks);
  }

  // What an input method is still composing is not yet the question.
  input.addEventListener('input', (event) => (event as InputEvent).isComposing || search());
  input.addEventListener('compositionend', search);
  input.addEventListener('keydown', (event) => {
    if (isComposing(event)) return;
    const count = outcome.state === 'answered' ? outcome.hits.length : 0;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && count > 0) show(outcome, (active + step + count) % count);
    // In a search field the first Escape would only clear the text.
    else if (event.key === 'Escape') dialog.close();
    else return;
    event.preventDefault();
  });

  container.replaceChildren();
  // Loading goes on while the reader types. A failure is met again, and reported, by the first search.
  loadIndex().catch(() => (index = undefined));
  void search();

  return {
    async openChosen() {
      if (outcome.state === 'failed') void search();
      const awaited = latest;
      await awaited;
      if (awaited === latest && dialog.open) activeOption()?.click();
    },
  };
}
