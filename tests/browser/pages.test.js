import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { checkAccessibility, checkCharts, checkScrolling } from './checks.js';
import { HOSTILE, writeArchive, writeAwkward } from './datasets.js';
import { build, follow, serve, setUp } from './site.js';

const { scratch, served, onDisk, open } = await setUp();
const data = fileURLToPath(new URL('../../data', import.meta.url));
build([data, writeAwkward(join(scratch, 'awkward'))], join(scratch, 'www/site'));
build([writeArchive(join(scratch, 'reports'))], join(scratch, 'www/archive'));
const articles = readdirSync(join(scratch, 'www/site'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !/^(\.|assets$)/.test(entry.name))
  .map((entry) => entry.name);

async function checkLayout(page) {
  await page.evaluate(() => document.fonts.ready);
  return [...await checkCharts(page), ...await checkScrolling(page)];
}

// The scheme changes nothing but colours, so the wide look is at those and at the layout.
async function checkPage(page, takeFaults) {
  const faults = [];
  for (const [width, colorScheme, rules] of [[375, 'light'], [1280, 'dark', ['color-contrast', 'link-in-text-block']]]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const found = [...await checkLayout(page), ...await checkAccessibility(page, rules), ...takeFaults()];
    faults.push(...found.map((fault) => `${page.url().split('/').pop()}, ${width} px, ${colorScheme}: ${fault}`));
  }
  return faults;
}

const style = (locator, property) => (
  locator.first().evaluate((element, name) => getComputedStyle(element)[name], property));
const brightness = (colour) => colour.match(/\d+/g).slice(0, 3).reduce((sum, v) => sum + +v, 0) / 3;

test('each check can fail', async (t) => {
  const elsewhere = await serve(scratch);
  t.after(elsewhere.close);
  const { page, takeFaults } = await open(t, 'site/written/all.html', { width: 375 });
  const drawing = (inside) => `<svg width="200" height="60" aria-label="x">${inside}</svg>`;
  const cases = [
    [/console error/, '<img alt="" src="missing.png">'],
    [/script error/, '<img alt="" src="box.png" onerror="throw Error()">'],
    [/outside request/, `<img alt="" src="${elsewhere.url}pixel.png">`],
    [/scrolls sideways/, '<div style="width: 376px; height: 1px"></div>'],
    [/overlaps/, drawing('<text y="20">one</text><text x="15" y="28">two</text>')],
    [/is clipped/, drawing('<text x="190" y="20">edge</text>')],
    [/too small/, drawing('<text y="20" font-size="9.9">small</text>')],
    [/no real text/, drawing('')],
    [/2 layouts/, '<style>.chart > .wide { display: block }</style>'],
    [/color-contrast/, '<p style="color: #ccc">Faint words</p>'],
    [/button-name/, '<button></button>'],
  ];
  const look = async () => (
    [...await checkLayout(page), ...await checkAccessibility(page), ...takeFaults()].join('\n'));
  assert.equal(await look(), '');
  for (const [expected, html] of cases) {
    await page.evaluate(async (markup) => {
      document.querySelector('#fault')?.remove();
      document.body.insertAdjacentHTML('beforeend', `<div id="fault">${markup}</div>`);
      await document.querySelector('#fault img')?.decode().catch(() => {});
    }, html);
    assert.match(await look(), expected);
  }
});

test('the front page', async (t) => {
  const { page, takeFaults } = await open(t, 'site/index.html');
  assert.equal(articles.length, readdirSync(data).filter((file) => /\.(txt|csv)$/.test(file)).length + 3);
  assert.equal(await page.locator('.entry > svg').count(), articles.length - 1, 'all but the draft');
  assert.deepEqual(await checkPage(page, takeFaults), []);
});

for (const [place, name] of articles.entries()) {
  test(`the pages of ${name}`, async (t) => {
    const { page, takeFaults } = await open(t, `site/${name}/index.html`);
    const count = Math.max(1, await page.locator('.sidebar li').count());
    const faults = [];
    // Pages are made alike, so the articles take turns to have their first, second or last audited.
    const audited = Math.min([1, 2, count][place % 3], count);
    let charts = 0;
    for (let number = 1; number <= count; number++) {
      const found = await page.evaluate(() => ({
        byline: document.querySelector('.byline')?.textContent,
        charts: document.querySelectorAll('.chart').length,
        next: document.querySelector('a[rel=next]')?.href,
      }));
      if (count > 1) assert.ok(found.byline.includes(`Page ${number} of ${count}`));
      charts += found.charts;
      if (number === audited) faults.push(...await checkPage(page, takeFaults));
      // A click costs as much again as the page, so only the first link gets one.
      if (number === count) assert.equal(found.next, undefined);
      else if (number === 1) await follow(page, page.locator('a[rel=next]'));
      else await page.goto(found.next);
    }
    assert.ok(charts > 0);

    await page.goto(`${served.url}site/${name}/all.html`);
    assert.equal(await page.locator('.chart').count(), charts);
    for (const width of [375, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      faults.push(...await checkLayout(page));
    }
    assert.deepEqual([...faults, ...takeFaults()], []);
  });
}

test('charts stay legible on either side of each change of layout', async (t) => {
  for (const path of ['site/index.html', 'site/long-names/all.html', `site/${articles[0]}/index.html`]) {
    const { page } = await open(t, path);
    for (const width of [360, 479, 480, 759, 760, 800, 1079, 1080, 2560]) {
      await page.setViewportSize({ width, height: 800 });
      assert.deepEqual(await checkLayout(page), [], `${path} at ${width} px`);
    }
  }
});

test('text from a data file stays text', async (t) => {
  const { page, takeFaults } = await open(t, 'site/hostile/index.html');
  const headline = await page.textContent('h1');
  assert.ok(headline.includes(HOSTILE), headline);
  assert.equal(await page.title(), headline);
  assert.equal(await page.locator('img, script:not([src*="assets/"]), b').count(), 0);
  await page.goto(`${served.url}site/hostile/explore.html`);
  assert.ok(await page.locator('.result').count() > 0);
  assert.equal(await page.locator('main :is(img, script, b)').count(), 0);
  await page.goto(`${served.url}site/index.html`);
  await page.getByRole('searchbox').fill('onerror');
  assert.equal(await page.textContent('.search-results h2'), headline);
  assert.deepEqual(takeFaults(), []);
});

test('dark mode reaches the charts, and print is light', async (t) => {
  const { page } = await open(t, 'site/centos7-mitigations/all.html', { width: 375, colorScheme: 'dark' });
  const text = page.locator('.chart text:visible');
  assert.ok(brightness(await style(text, 'fill')) > 150);
  await page.locator('th > details > summary').first().click();
  assert.deepEqual(await checkLayout(page), []);
  const narrow = page.frames().find((frame) => frame.url().endsWith('.svg')).locator('.narrow text');
  assert.ok(brightness(await style(page.locator('body'), 'backgroundColor')) < 50);
  assert.ok(brightness(await style(narrow, 'fill')) > 150, 'in a chart that a row opens');
  await page.emulateMedia({ media: 'print' });
  assert.ok(brightness(await style(page.locator('body'), 'backgroundColor')) > 250);
  assert.ok(brightness(await style(text, 'fill')) < 120);
  assert.equal(await page.locator('nav:visible, summary:not(th summary):visible').count(), 0);
});

test('a wide table scrolls by keyboard under its row labels', async (t) => {
  const { page } = await open(t, 'site/long-names/all.html', { width: 375 });
  const region = page.locator('section > .table').last();
  const label = region.locator('tbody th').first();
  const before = await label.boundingBox();
  await region.press('ArrowRight');
  await page.waitForFunction(() => document.activeElement.scrollLeft > 20);
  assert.equal((await label.boundingBox()).x, before.x);
  assert.ok(before.width < 375 / 2);
});

test('a long table keeps its header in view', async (t) => {
  const { page } = await open(t, `site/${articles[0]}/all.html`);
  const gap = await page.locator('section > .table').last().evaluate((region) => {
    region.scrollTop = 500;
    const top = (element) => element.getBoundingClientRect().top;
    return { scrolled: region.scrollTop, header: top(region.querySelector('th')) - top(region) };
  });
  assert.deepEqual(gap, { scrolled: 500, header: 1 });
});

test('everything works from a file without JavaScript', async (t) => {
  const { page, takeFaults } = await open(t, 'site/index.html',
    { width: 375, root: onDisk, javaScriptEnabled: false });
  assert.equal(await page.getByRole('searchbox').count(), 0);
  await follow(page, page.locator('a[href^=haswell]'));
  await page.locator('.selector summary').click();
  await follow(page, page.locator('.selector a').nth(2));
  assert.match(await page.textContent('.byline'), /Page 3 of/);
  const chart = page.locator('.chart').first();
  assert.equal(await chart.getByRole('table').count(), 0);
  await chart.getByText('Table', { exact: true }).click();
  assert.equal(await chart.getByRole('table').count(), 1);
  await follow(page, page.getByRole('link', { name: 'Single page' }));
  await follow(page, page.locator('.brand'));
  assert.equal(page.url(), `${onDisk}site/index.html`);
  assert.deepEqual(takeFaults(), []);
});

for (const [where, root] of [['a server', served.url], ['a file', onDisk]]) {
  test(`the search box finds articles of every page, from ${where}`, async (t) => {
    const { page, takeFaults } = await open(t, 'archive/page-2.html', { root });
    const found = () => page.locator('.entry h2:visible a').evaluateAll((links) => (
      links.map((link) => link.pathname.split('/').at(-2))));
    async function search(query, status) {
      await page.getByRole('searchbox').fill(query);
      await page.getByRole('status').getByText(status).waitFor();
      return found();
    }
    assert.deepEqual(await search('report 44', /^1 of 45/), ['report-44']);
    assert.deepEqual(await search('QUICKSORT', /^5 of 45/), [42, 32, 22, 12, 2].map((n) => `report-${n}`));
    assert.deepEqual(await checkPage(page, takeFaults), []);
    assert.deepEqual(await search('quicksort a22x', /^1 of 45/), ['report-22']);
    assert.deepEqual(await search('.*', /^No article/), []);
    await page.getByRole('searchbox').fill('');
    assert.equal((await found()).length, 20);
    assert.deepEqual(await search('zurich', /^1 of 45/), ['report-1']);
    await follow(page, page.locator('.search-results a'));
    assert.equal(await page.textContent('.kicker'), 'Report 1');
    assert.deepEqual(takeFaults(), []);
  });
}
