// Makes a link to this page in another language keep the reader's place, the state that is in the
// address, and what they have typed. Saved work is shared by all languages already.

import { handOn, takeHandedOn } from '~/components/ui/controls/with-storage.ts';

const TYPED = 'hanoi-typed';
const PLACES = 'main :is(h2, h3, figure, [data-exercise])[id]';
// Not translated: a selector.
const FIELDS = 'textarea, input:not([type]), input[type=text]';
/** The reader scrolls up to reach the header, so their place is where they last paused. */
const PAUSE_MS = 1000;

type Typed = [island: number, field: number, text: string];

const islands = (): Element[] => [...document.querySelectorAll('astro-island')];
const fieldsIn = (island?: Element): HTMLInputElement[] => [
  ...(island?.querySelectorAll<HTMLInputElement>(FIELDS) ?? []),
];

let place: string | undefined;
let pause: number | undefined;

function notePlace(): void {
  const isAbove = (element: Element): boolean =>
    element.getBoundingClientRect().top < innerHeight / 3;
  place = [...document.querySelectorAll(PLACES)].findLast(isAbove)?.id ?? place;
}

addEventListener('scroll', () => {
  clearTimeout(pause);
  pause = window.setTimeout(notePlace, PAUSE_MS);
});
addEventListener('hashchange', () => (place = undefined));

const edited = new WeakSet<EventTarget>();
addEventListener('input', ({ target }) => edited.add(target!));

function typedText(): Typed[] {
  return islands().flatMap((island, at) =>
    fieldsIn(island).flatMap((field, index): Typed[] =>
      edited.has(field) ? [[at, index, field.value]] : [],
    ),
  );
}

for (const link of document.querySelectorAll<HTMLAnchorElement>('a[hreflang]')) {
  const addPlace = (): void => {
    link.search = location.search;
    link.hash = place ?? location.hash;
  };
  link.addEventListener('pointerdown', addPlace);
  link.addEventListener('click', () => {
    addPlace();
    handOn(TYPED + link.pathname, typedText());
  });
}

for (const [island, index, text] of takeHandedOn<Typed[]>(TYPED + location.pathname) ?? []) {
  const field = fieldsIn(islands()[island])[index];
  if (!field) continue;
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
}
