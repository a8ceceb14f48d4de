import { execFileSync, spawnSync } from 'node:child_process';
import { parse } from 'node-html-parser';
import { builtPages } from '../../src/build/built-pages.ts';
import { awake, DIST, expect, press, test } from '../support/browser.ts';

test('/print/ is the whole book, static, with contents first and solutions last', async ({
  page,
}) => {
  await page.goto('print/');
  const slugs = builtPages(DIST).flatMap(({ path }) => /^lessons\/(.*)\/$/.exec(path)?.[1] ?? []);
  const chapters = await page
    .locator('main > * > :is(nav, article)')
    .evaluateAll((all) => all.map(({ id, localName }) => id || localName));
  expect([chapters[0], chapters.at(-1)]).toEqual(['nav', 'solutions']);
  expect(chapters).toEqual(expect.arrayContaining(slugs));
  await expect(
    page.locator('astro-island, main script, [data-solution], [data-pagefind-body]'),
  ).toHaveCount(0);
  await expect(page.locator('#solutions .solution')).toHaveCount(
    await page.locator('[data-exercise]').count(),
  );
});

test('a jump to the end of /print/ stays at the end', async ({ page }) => {
  await page.goto('print/');
  const footer = page.locator('footer.site-footer');
  await footer.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  // A chapter has text to read only once it is laid out.
  await expect(page.locator('.solution').last()).toHaveText(/\S/, { useInnerText: true });
  await expect(footer).toBeInViewport();
});

test('a lesson prints in ink on white, with its figures and without its controls', async ({
  page,
}) => {
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.goto('lessons/recursion/');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.getByRole('group', { name: 'Stepper' }).getByRole('img')).toBeVisible();
  await expect(
    page.locator('.button:visible, select:visible, input[type=range]:visible'),
  ).toHaveCount(0);
});

test('a worksheet has every exercise, with the book’s code and never the reader’s', async ({
  page,
}) => {
  await page.goto('lessons/write-a-solver/');
  const task = page.locator('[data-exercise="solver-count"]');
  await press(await awake(task.locator('.runner')), 'Edit and run');
  await task.getByRole('textbox').fill('my own solution');
  await page.evaluate(() => (window.print = () => {}));
  await press(page, 'Print as a worksheet');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.exercise:visible')).toHaveCount(
    await page.locator('.exercise').count(),
  );
  await expect(task.locator('pre:visible')).toContainText('def count_moves');
  const printed = await page.locator('main').innerText();
  expect(printed).toContain('may report its moves');
  expect(printed).not.toContain('my own solution');
  expect(printed).not.toContain('Six common bugs');
});

test('no page of a worksheet ends in the rule of the next exercise @slow', async ({ page }) => {
  test.skip(spawnSync('pdftoppm', ['-v']).error !== undefined, 'pdftoppm is not installed.');
  await page.goto('lessons/write-a-solver/');
  await page.evaluate(() => (window.print = () => {}));
  await press(page, 'Print as a worksheet');
  const input = await page.pdf({ format: 'A4' });
  // A column of pixels across the foot of the text. The stray rule shows only at some resolutions.
  const column = '-gray -r 96 -x 133 -W 1 -y 1037 -H 8 -'.split(' ');
  const pages = execFileSync('pdftoppm', column, { input, encoding: 'latin1' })
    .split('P5')
    .slice(1);
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.map((pixels) => pixels.slice(-8))).toEqual(pages.map(() => '\xff'.repeat(8)));
});

// A hidden exercise is not counted, so it would renumber those after it.
test('every exercise stands where the worksheet looks for it', () => {
  for (const { path, html } of builtPages(DIST).filter(({ path }) => path.startsWith('lessons/'))) {
    const nested = parse(html).querySelectorAll('.exercise:not(.prose > *)');
    expect(
      nested.map(({ id }) => id),
      path,
    ).toEqual([]);
  }
});

test('the PDF’s contents give the page on which each chapter begins @slow', async ({
  browserName,
}, testInfo) => {
  test.slow();
  test.skip(spawnSync('pdftotext', ['-v']).error !== undefined, 'pdftotext is not installed.');
  const file = testInfo.outputPath(`${browserName}.pdf`);
  execFileSync(process.execPath, ['scripts/pdf.js', file]);
  const pages = execFileSync('pdftotext', ['-layout', file, '-'], { encoding: 'utf8' }).split('\f');
  const entries = [
    ...pages[0].slice(pages[0].indexOf('Preface')).matchAll(/^ *(?:\d+ +)?(\S.*?) {2,}(\d+)$/gm),
  ];
  const { html } = builtPages(DIST).find(({ path }) => path === 'print/');
  expect(entries).toHaveLength(parse(html).querySelectorAll('.chapter').length);
  for (const [, title, number] of entries)
    expect(pages[number - 1].replace(/\s+/g, ' ').slice(0, 200)).toContain(title);
  // Peg letters that open a page have been parted from their board.
  expect(pages.filter((text) => /^\s*A\s+B\s+C\s*\n/.test(text))).toEqual([]);
});
