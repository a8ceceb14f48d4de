// Playwright cannot drive a stock Firefox, so Puppeteer does, inside Playwright's runner.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { findFirefox } from '../../scripts/setup/browsers.js';
import { DIST, serveBook } from '../support/browser.ts';

const firefox = findFirefox();
if (!firefox) console.log('The Firefox test is skipped: there is none on PATH or at FIREFOX_PATH.');

test('Firefox plays, steps, jumps, searches, and runs a worker and the reader’s code @slow', async () => {
  test.skip(!firefox, 'Firefox is not installed.');
  test.slow();
  const book = await serveBook(DIST);
  // Not at the top, where every run that lists the tests would load it.
  const { default: puppeteer } = await import('puppeteer-core');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefox,
    timeout: 0,
    defaultViewport: { width: 1280, height: 900 },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));

  async function open(slug, selector) {
    await page.goto(`${book.url}lessons/${slug}/`);
    const part = await page.$(selector);
    await page.waitForFunction(
      (element) => {
        element.scrollIntoView({ behavior: 'instant', block: 'center' });
        return !element.closest('[ssr]') && !element.querySelector('[ssr]');
      },
      {},
      part,
    );
    return part;
  }
  const shows = (part, text) =>
    page.waitForFunction((element, wanted) => element.textContent.includes(wanted), {}, part, text);
  const press = async (part, selector) => (await part.waitForSelector(selector)).click();
  async function enter(field, text) {
    await field.evaluate((input) => input.focus());
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }

  try {
    const game = await open('legend', '[aria-label=Game]');
    const pegs = await game.$$('.peg');
    for (const peg of '02012102101202') await pegs[peg].click();
    await shows(game, 'Solved in 7 moves');

    const solver = await open('recursion', '[aria-label=Solver]');
    const announcer = await page.$('#announcer');
    await press(solver, '[aria-label="Step forward"]');
    await shows(announcer, '1. Move disk 1 from A to B');
    const [disks, move] = await solver.$$('input[type=text]');
    await enter(disks, '64');
    await shows(solver, '18,446,744,073,709,551,615');
    await enter(move, '2^63');
    await shows(solver, '9,223,372,036,854,775,808 Move disk 64 from A to C');

    await press(page, '#search-button');
    await page.keyboard.type('bicolor');
    await shows(await page.$('#search'), 'Two colours');

    const search = await open('bicolour', '[aria-label="Check by search"]');
    await press(search, 'button.primary');
    await shows(await search.$('.status'), '29');

    const task = await open('write-a-solver', '[data-exercise=solver-recursion] .exercise-answer');
    await press(task, 'label::-p-text(JavaScript)');
    await press(task, 'button::-p-text(Edit and run)');
    const editor = await task.waitForSelector('>>> .cm-content');
    await editor.click();
    await page.keyboard.down('Control');
    await page.keyboard.press('a');
    await page.keyboard.up('Control');
    const model = readFileSync('src/content/code/tasks/recursion/model.js', 'utf8');
    await editor.evaluate((_, code) => document.execCommand('insertText', false, code), model);
    await press(task, 'button.primary');
    await shows(task, 'cases pass');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    await book.stop();
  }
});
