import config from '../../playwright.config.js';
import { expect, openIsland, test } from '../support/browser.ts';
import { answer, exerciseOn } from '../support/exercises.ts';

const ID = 'legend-eleven-disks';

// Other launch options need a worker and a browser of their own, so both tests go to one.
test.describe.configure({ mode: 'default' });

// Playwright and the headless shell both turn off the cache that keeps pages alive for Back.
test.use({
  launchOptions: {
    ...config.use.launchOptions,
    args: [...config.use.launchOptions.args, '--enable-bfcache'],
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  },
});

test('a page revived by the Back button shows work that it missed', async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto('lessons/legend/');
  await answer(await exerciseOn(page, ID), '1');
  await page.evaluate(() => addEventListener('pageshow', (e) => (window.revived = e.persisted)));
  await page.goto('glossary/');

  await other.goto('lessons/legend/');
  await answer(await exerciseOn(other, ID), '2047');

  // Playwright waits for a load, which a revived page never has, so the page is asked directly.
  const session = await context.newCDPSession(page);
  await page.evaluate(() => history.back());
  const expression = `{
    const exercise = document.querySelector('[data-exercise="${ID}"]');
    [window.revived, exercise?.querySelector('input').value, exercise?.hasAttribute('data-done')];
  }`;
  const seen = () => session.send('Runtime.evaluate', { expression, returnByValue: true });
  await expect(async () =>
    expect((await seen()).result.value).toEqual([true, '2047', true]),
  ).toPass({ timeout: 20_000 });
});

test('a page revived by the Back button has its game', async ({ page, context }) => {
  const game = await openIsland(page, 'lessons/legend/', 'Game');
  await game.getByRole('button', { name: /^Peg A/ }).press('a');
  await page.keyboard.press('c');
  await page.evaluate(() => addEventListener('pageshow', (e) => (window.revived = e.persisted)));
  await page.goto('glossary/');

  const session = await context.newCDPSession(page);
  await page.evaluate(() => history.back());
  const expression = `window.revived && document.querySelector('[aria-label=Game]').textContent`;
  const seen = () => session.send('Runtime.evaluate', { expression, returnByValue: true });
  await expect(async () => expect((await seen()).result.value).toContain('Peg C: disk 1')).toPass({
    timeout: 20_000,
  });
});
