import { expect, test, violations } from '../support/browser.ts';

// The home page's tower would otherwise be animated, at great cost, throughout each test.
test.use({ reducedMotion: 'reduce' });

const dialog = (page) => page.getByRole('dialog');
const results = (page) => dialog(page).getByRole('option');
const status = (page) => dialog(page).getByRole('status');
const field = (page) => page.getByRole('combobox', { name: 'Search the book' });

async function search(page, query) {
  await page.keyboard.press('Control+k');
  await field(page).fill(query);
}

test('loads on first use, leads to a section by keyboard, and marks the words there', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('glossary/');
  expect(requests.filter((url) => /pagefind|search-dialog|mark-words/.test(url))).toEqual([]);
  await page.keyboard.press('/');
  await page.keyboard.type('monks Benares');
  await expect(results(page).first()).toContainText('The legend');
  expect(requests.filter((url) => /search-dialog/.test(url))).not.toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/legend\/#the-temple-at-benares$/);
  const marks = page.locator('main mark');
  await expect(marks.filter({ hasText: /priests/i }).first()).toBeVisible();

  // A second search of the same page replaces the marks.
  await search(page, 'Lucas');
  await page.keyboard.press('Enter');
  await expect(marks.first()).toHaveText('Lucas');
  expect(new Set(await marks.allInnerTexts())).toEqual(new Set(['Lucas']));

  await search(page, 'induction');
  await expect(results(page).first()).toContainText('induction');
  await page.keyboard.press('ArrowDown');
  await expect(results(page).nth(1)).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
  await page.reload();
  await expect(marks).toHaveCount(0);
});

test('says what it mended, shows a definition, and suggests where else to look', async ({
  page,
}) => {
  await page.goto('glossary/');
  const definition = await page.locator('#base-case + div > p').first().innerText();
  await search(page, 'what is a base caes');
  await expect(status(page)).toContainText('for “what is a base case”, in place of');
  await expect(results(page).first()).toContainText(definition);
  expect(await violations(page, '#search')).toEqual([]);

  await field(page).fill('"<zzqx>qqq zzz"');
  await expect(status(page)).toHaveText('Nothing found for “"<zzqx>qqq zzz"”.');
  expect(await violations(page, '#search')).toEqual([]);
  await dialog(page).getByRole('link', { name: 'Contents' }).click();
  await expect(page).toHaveURL(/#contents$/);
});

test('waits for an input method, and marks Chinese words on the page @slow', async ({ page }) => {
  await page.goto('zh-hant/glossary/');
  await page.keyboard.press('/');
  await expect(status(page)).toContainText('試試');
  const keyboard = await page.context().newCDPSession(page);
  const compose = (text) =>
    keyboard.send('Input.imeSetComposition', { text, selectionStart: 0, selectionEnd: 0 });
  await compose('hanoi');
  // Longer than a search can run without changing the status.
  await page.waitForTimeout(500);
  await expect(status(page)).toContainText('試試');
  await keyboard.send('Input.insertText', { text: '寺庙里的和尚' });
  await expect(results(page).first()).toContainText('僧侶');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/zh-hant\/lessons\/legend\/#the-temple-at-benares$/);
  await expect(
    page
      .locator('main mark')
      .filter({ hasText: /^僧侶$/ })
      .first(),
  ).toBeVisible();
});

/** Holds back matching requests until the function returned is called. */
async function hold(page, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(pattern, (route) => promise.then(() => route.continue()));
  return resolve;
}

test('Enter waits for the script, and for the results of what is typed', async ({ page }) => {
  await page.goto('');
  let release = await hold(page, /search-dialog/);
  await search(page, 'Benares');
  await page.keyboard.press('Enter');
  release();
  await expect(page).toHaveURL(/#the-temple-at-benares$/);

  await page.goto('');
  await search(page, 'Benares');
  await expect(results(page).first()).toBeVisible();
  release = await hold(page, /\.pf_/);
  await field(page).fill('Gray code');
  await page.keyboard.press('Enter');
  await expect(status(page)).toHaveText('Searching…');
  release();
  await expect(page).toHaveURL(/lessons\/binary\/#/);
});

for (const file of ['catalogue.json', '.pf_meta', '.pf_index', '.pf_fragment']) {
  test(`a failed fetch of ${file} is reported, and the next search tries again`, async ({
    page,
    problems,
  }) => {
    await page.goto('');
    await page.route(`**/*${file}`, (route) => route.abort());
    await search(page, 'Benares');
    await expect(status(page)).toContainText('could not be loaded');
    await page.unrouteAll();
    await field(page).fill('Benares temple');
    await expect(results(page).first()).toContainText('The legend');
    // The browser and Pagefind both log the failure.
    problems.length = 0;
  });
}
