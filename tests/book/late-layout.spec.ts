import { builtPages } from '../../src/build/built-pages.ts';
import { DIST, expect, PHONE, test } from '../support/browser.ts';

const LESSON = 'lessons/more-pegs/';
const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };

const isLaidOut = (locator) =>
  locator.evaluate((element) => element.checkVisibility({ contentVisibilityAuto: true }));
const topOf = async (locator) => (await locator.boundingBox()).y;
const lastSource = (page) => page.locator('article li').last();
const twoFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Scrolls by most of a screen at a time. Returns the layout shift, and what was seen still waiting. */
const read = (page, screens = Infinity) =>
  page.evaluate(async (screens) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const seenWaiting = [];
    let shift = 0;
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) shift += entry.value;
    }).observe({ type: 'layout-shift', buffered: true });
    for (let before = -1; screens > 0 && scrollY > before; screens--) {
      for (let each = 0; each < 3; each++) await frame();
      for (const block of document.querySelectorAll('[data-waits]')) {
        const { top, height } = block.getBoundingClientRect();
        if (height > 0 && top < innerHeight) seenWaiting.push(block.outerHTML.slice(0, 80));
      }
      before = scrollY;
      scrollBy(0, 0.8 * innerHeight);
    }
    return { shift, seenWaiting };
  }, screens);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the end of a lesson waits until the reader scrolls', async ({ page }) => {
    await page.goto(LESSON);
    await twoFrames(page);
    expect(await isLaidOut(lastSource(page))).toBe(false);
    await page.evaluate(() => scrollBy(0, 20));
    await expect(page.locator('[data-waits]')).toHaveCount(0);
    expect([await isLaidOut(lastSource(page)), await page.evaluate(() => scrollY)]).toEqual([
      true,
      20,
    ]);
  });

  test('nothing waits on paper', async ({ page }) => {
    await page.goto(LESSON);
    await page.emulateMedia({ media: 'print' });
    await expect.poll(() => isLaidOut(lastSource(page))).toBe(true);
    await expect(page.locator('.exercise').last()).toHaveCSS('opacity', '1');
  });

  test('text that waits can be found, and is then in sight', async ({ page }) => {
    await page.goto(LESSON);
    const words = '12 disks on 16 pegs';
    expect(await page.evaluate((words) => window.find(words), words)).toBe(true);
    await twoFrames(page);
    await expect(page.getByText(words)).toBeInViewport();
  });

  test('a field that waits takes the focus, and is then in sight', async ({ page }) => {
    await page.goto(LESSON);
    const field = page.getByRole('textbox', { name: 'Your proof' });
    await field.focus();
    await expect(page.locator('.exercise', { has: field })).toHaveCSS('opacity', '1');
    await expect(field).toBeInViewport();
  });

  test('each link in the outline lands where its address does', async ({ page }) => {
    await page.goto(LESSON);
    const hashes = await page
      .locator('.outline details a')
      .evaluateAll((all) => all.map((link) => link.hash));
    expect(hashes.length).toBeGreaterThan(5);
    for (const hash of hashes) {
      await page.goto('about:blank');
      await page.goto(LESSON);
      await page.locator('.outline summary').tap();
      await page.locator(`.outline details a[href='${hash}']`).tap();
      await twoFrames(page);
      const landed = await topOf(page.locator(hash));
      await page.locator(hash).evaluate((heading) => heading.scrollIntoView());
      expect(Math.abs(landed - (await topOf(page.locator(hash)))), hash).toBeLessThan(2);
    }
  });

  test('a jump to the end stays at the end', async ({ page }) => {
    await page.goto(LESSON);
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await twoFrames(page);
    await expect(page.locator('footer.site-footer')).toBeInViewport();
    expect(await isLaidOut(page.locator('article .proof p').last())).toBe(true);
  });

  test('a reload, and Back, keep the place', async ({ page }) => {
    await page.goto(LESSON);
    await read(page, 9);
    const heading = page.locator('article h2').nth(1);
    const place = await topOf(heading);
    const hasKeptPlace = () =>
      expect.poll(async () => Math.abs((await topOf(heading)) - place)).toBeLessThan(2);
    await page.reload();
    await hasKeptPlace();
    await page.goto('glossary/');
    await page.goBack();
    await hasKeptPlace();
  });
});

test('nothing waits in a narrow window on a desktop', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(LESSON);
  await twoFrames(page);
  expect(await isLaidOut(lastSource(page))).toBe(true);
});

const lessons = builtPages(DIST).filter(({ path }) => path.startsWith('lessons/'));
for (const [device, settings, pages] of [
  ['phone', PHONE, lessons],
  ['tablet', TABLET, lessons.slice(0, 3)],
]) {
  test.describe(`on a ${device} @slow`, () => {
    test.use(settings);
    for (const { path } of pages) {
      test(`each block of /${path} is in its place before it is seen`, async ({ page }) => {
        await page.goto(path);
        const { shift, seenWaiting } = await read(page);
        expect(seenWaiting).toEqual([]);
        expect(shift).toBeLessThan(0.02);
        await expect(page.locator('html')).toHaveClass(/late-layout/);
        await expect(page.locator('footer.site-footer')).toBeInViewport();
        await expect(page.locator('[data-waits]')).toHaveCount(0);
      });
    }
  });
}
