import { enter, expect, openIsland, PHONE, press, test } from '../support/browser.ts';

const MAP = 'lessons/state-graph/';
const STREETS = 'lessons/restricted-moves/';
const spot = (island, address) => island.locator('.map-mark', { hasText: address }).last();

test('the board and the map are one game, by pointer and by keyboard', async ({ page }) => {
  const game = await openIsland(page, MAP, 'Game on the map');
  await game.getByRole('button', { name: /^Peg A/ }).click();
  await game.getByRole('button', { name: /^Peg C/ }).click();
  await expect(game).toContainText('At AAC');
  await spot(game, 'ABC').click();
  await expect(game.getByRole('button', { name: 'Peg B: disk 2' })).toBeVisible();
  for (let move = 0; move < 5; move++) await game.getByRole('application').press('ArrowRight');
  await expect(game).toContainText('Solved in 7 moves');
});

test('the largest disk moves twice, until the goal is placed elsewhere', async ({ page }) => {
  const finder = await openIsland(page, MAP, 'Path finder');
  await expect(finder).toContainText('7 moves if disk 3 moves once, 5 if twice');
  await press(finder, 'Step forward');
  await expect(finder).toContainText('At CAA');
  await spot(finder, 'ACC').click();
  await finder.getByRole('radio', { name: 'start' }).check();
  await spot(finder, 'BBB').click();
  await expect(finder).toContainText('From BBB to ACC');
  await expect(finder.locator('.transport-count')).toContainText('of 4');
});

test('random pairs come near the exact mean', async ({ page }) => {
  await page.clock.install();
  const mean = await openIsland(page, MAP, 'Mean distance');
  await enter(mean, 'Disks', '3');
  await press(mean, 'Measure');
  // The chart grows for hundreds of frames, which need not be painted.
  await page.clock.runFor(10_000);
  await expect(mean.getByRole('definition').first()).toHaveText('10,000', { timeout: 25_000 });
  const [, measured, exact] = await mean.getByRole('definition').allTextContents();
  // About nine standard errors.
  expect(Math.abs(Number(measured) - Number(exact))).toBeLessThan(0.02);
});

test('the switches give a count, or the reason that there is none', async ({ page }) => {
  const solver = await openIsland(page, STREETS, 'Six switches');
  const verdict = solver.getByRole('status');
  const flip = (name) => solver.getByRole('switch', { name }).click();
  await flip('A to C');
  await flip('C to A');
  await expect(verdict).toContainText('26 moves');
  await spot(solver, 'BBB').click();
  await expect(solver.getByRole('textbox', { name: 'Move' })).toHaveValue('13');
  await flip('B to A');
  await expect(verdict).toContainText('They can carry only one disk');
  await enter(solver, 'Disks', '1');
  await expect(verdict).toContainText('2 moves');
});

test('four pegs are solved by search', async ({ page }) => {
  const solver = await openIsland(page, STREETS, 'Four pegs');
  await expect(solver.getByRole('status')).toContainText('20 moves');
  await press(solver, 'Four in a row');
  await expect(solver.getByRole('status')).toContainText('34 moves');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a large map zooms until its positions can be tapped', async ({ page }) => {
    const game = await openIsland(page, MAP, 'Game on the map');
    await enter(game, 'Disks', '7');
    for (let level = 0; level < 4; level++) await press(game, 'Zoom in');
    await expect(game).toContainText('Within AAAA…');
    await spot(game, 'AAB').tap();
    await expect(game).toContainText('At AAAAAAB');
  });
});
