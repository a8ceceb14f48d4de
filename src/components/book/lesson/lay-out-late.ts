// Laying out a whole lesson keeps a phone busy for a second or so. Here it lays out the first
// screens, and the blocks that `build/late-layout.ts` marked follow once the reader scrolls.
// docs/architecture.md gives the reason for each condition.

const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const mayWait =
  matchMedia('(pointer: coarse) and (max-width: 62rem)').matches &&
  CSS.supports('overflow-anchor', 'auto') &&
  !location.hash &&
  arrival?.type === 'navigate';

const waiting = (): Element[] => [...document.querySelectorAll('[data-waits]')];
const layOut = (block: Element): void => block.removeAttribute('data-waits');
const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** What the reader has come to: the target of a link, or else the block in the middle of the screen. */
function centreOfAttention(): Element {
  const target = document.querySelector(':target');
  if (target && Math.abs(topOf(target)) < innerHeight) return target;
  const blocks = [...document.querySelectorAll('body, article > .prose > *, article + *')];
  return blocks.findLast(
    (block) => block.getClientRects().length && topOf(block) < innerHeight / 2,
  )!;
}

/** Guessed heights give way to true ones, and the reader stays where they are. */
function layOutAll(): void {
  const held = centreOfAttention();
  const top = topOf(held);
  waiting().forEach(layOut);
  const moved = topOf(held) - top;
  // Any scroll by a script would end a fling.
  if (moved) scrollBy(0, moved);
}

let frame = 0;

/** One block a frame, unless the reader has caught up. */
function layOutMore(): void {
  const [next] = waiting();
  if (!next) return;
  if (topOf(next) < innerHeight) return layOutAll();
  layOut(next);
  frame = requestAnimationFrame(layOutMore);
}

if (mayWait) {
  document.documentElement.classList.add('late-layout');
  const near = new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && layOut(target)),
    { rootMargin: '100%' },
  );
  // This comes when the page has been read, where DOMContentLoaded waits for its scripts too.
  document.addEventListener('readystatechange', () =>
    waiting().forEach((block) => near.observe(block)),
  );
  addEventListener('scroll', () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(layOutMore);
  });
}
