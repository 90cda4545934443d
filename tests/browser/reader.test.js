// What a reader does with an article: explore it, take charts away, search, and scroll on a phone.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { checkAccessibility, checkScrolling } from './checks.js';
import { build, follow, setUp } from './site.js';

const { scratch, served, onDisk, open } = await setUp();
const data = (name) => fileURLToPath(new URL(`../../data/${name}.txt`, import.meta.url));
const LINUX = data('linux-66-epyc-xeon');
const GAPS = data('centos7-mitigations');

function writeReport(name, processor, option) {
  const result = (run, value) => `<Entry><Identifier>${run}</Identifier><Value>${value}</Value></Entry>`;
  const system = (run) => `<System><Identifier>${run}</Identifier><Hardware>Processor: ${processor}, Memory: 7 GB</Hardware></System>`;
  writeFileSync(join(scratch, `reports/${name}.xml`), `<PhoronixTestSuite><Generated><Title>${name}</Title></Generated>
    ${system('old')}${system('new')}<Result><Title>Stress</Title><Description>Test: ${option}</Description><Scale>MB/s</Scale>
    <Proportion>HIB</Proportion><Data>${result('old', 10)}${result('new', 15)}</Data></Result></PhoronixTestSuite>`);
}
mkdirSync(join(scratch, 'reports'));
writeReport('five', 'AMD Ryzen 5 7600X', 'Pthread');
writeReport('seven', 'AMD Ryzen 7 5800X', 'Standard Memcpy');
writeReport('xeon', 'Intel Xeon Gold 9999', 'Forking');
writeFileSync(join(scratch, 'reports/xeon.md'), '---\nsummary: A quokka ran these.\n---\n');
build([LINUX, GAPS, join(scratch, 'reports')], join(scratch, 'www/site'));

function compare(...options) {
  const report = JSON.parse(execFileSync(process.env.BENCHFOLIO, ['compare', '--format=json', ...options], { stdio: 'pipe' }));
  return Object.fromEntries(report.comparisons.map(({ candidate, geomean }) => [candidate, geomean.ratio]));
}

async function assertMeans(page, expected) {
  const shown = await page.locator('.overall li').evaluateAll((rows) => rows.map((row) => (
    [row.querySelector('.name').textContent, row.querySelector('.change').textContent])));
  assert.deepEqual(shown.map(([name]) => name).sort(), Object.keys(expected).sort());
  for (const [name, text] of shown) {
    const percent = parseFloat(text.replace('−', '-'));
    assert.ok(Math.abs(percent - 100 * (expected[name] - 1)) < 0.051, `${name}: ${text}, not ${expected[name]}`);
  }
}

for (const [where, root] of [['a server', served.url], ['a file', onDisk]]) {
  test(`exploring agrees with compare, from ${where}`, async (t) => {
    const { page, takeFaults } = await open(t, 'site/linux-66-epyc-xeon/index.html', { root });
    await follow(page, page.getByRole('link', { name: 'Explore' }).first());
    await assertMeans(page, compare(LINUX));
    assert.ok(await page.locator('.result .better').count() > 0);

    await page.getByRole('checkbox', { name: 'EPYC 9754' }).check();
    await page.getByRole('searchbox').fill('tidb');
    await assertMeans(page, compare(LINUX, '--where=system=EPYC 9754', '--test=TiDB*'));
    await page.getByLabel('Baseline').selectOption('Linux 6.6-rc1');
    const swapped = compare(LINUX, '--run=EPYC 9754', '--test=TiDB*', '--baseline=Linux 6.6-rc1');
    await assertMeans(page, swapped);
    assert.equal(await page.locator('.result :is(.better, .worse)').count(), 0, 'no verdict was computed for this baseline');

    await page.reload();
    await assertMeans(page, swapped);
    await page.getByRole('button', { name: 'Start again' }).click();
    await page.getByRole('status').getByText('41 of 41').waitFor();
    await page.getByRole('checkbox', { name: 'Linux 6.5.1' }).uncheck();
    await page.getByLabel('Baseline').selectOption('EPYC 9754: Linux 6.6-rc1');
    await assertMeans(page, compare(LINUX, '--run=Linux 6.6-rc1', '--baseline=EPYC 9754: Linux 6.6-rc1'));
    assert.deepEqual(takeFaults(), []);
  });

  test(`a chart can be taken away, from ${where}`, async (t) => {
    const { page, takeFaults } = await open(t, 'site/five/all.html', { root });
    const chart = page.locator('#stress-pthread');
    const [png] = await Promise.all([page.waitForEvent('download'), chart.getByRole('link', { name: 'PNG' }).click()]);
    assert.equal(png.suggestedFilename(), 'five-stress-pthread.png');
    assert.equal(readFileSync(await png.path()).readUInt32BE(16), 2 * (760 + 40), 'the width of the PNG');
    const csv = chart.getByRole('link', { name: 'CSV' });
    assert.equal(await csv.getAttribute('download'), 'five-stress-pthread.csv');
    assert.match(readFileSync(join(scratch, 'www/site/five', await csv.getAttribute('href')), 'utf8'), /^new,15,\+50\.0%/m);
    assert.deepEqual(takeFaults(), []);
  });

  test(`a folded chart loads when it is opened, and can be taken away, from ${where}`, async (t) => {
    const { page, takeFaults } = await open(t, 'site/linux-66-epyc-xeon/all.html', { root });
    assert.equal(page.frames().length, 1);
    await page.locator('th > details > summary').first().click();
    await page.waitForFunction(() => window.length > 0);
    const drawing = page.frames()[1];
    await drawing.waitForLoadState();
    assert.equal(await drawing.locator('.wide text').first().isVisible(), true);
    assert.equal(await drawing.locator('.narrow text').first().isVisible(), false);
    const [png] = await Promise.all([page.waitForEvent('download'), page.locator('.opened:visible').getByRole('link', { name: 'PNG' }).click()]);
    assert.equal(readFileSync(await png.path()).readUInt32BE(16), 2 * (760 + 40), 'the width of the PNG');
    assert.deepEqual(takeFaults(), []);
  });
}

test('exploring copes with gaps, and works by keyboard on a phone', async (t) => {
  const { page, takeFaults } = await open(t, 'site/centos7-mitigations/explore.html#baseline=Default', { width: 360 });
  await assertMeans(page, compare(GAPS));
  const aside = page.getByRole('checkbox', { name: 'Leave out what the article does' });
  await aside.press('Space');
  await assertMeans(page, compare(GAPS, '--exclude=Systemd*'));
  await aside.press('Space');
  const topic = page.getByRole('group', { name: 'Only this kind of work' }).getByRole('checkbox').first();
  await topic.press('Space');
  assert.match(page.url(), /topic=/);
  assert.ok(await page.locator('.result').count() < 44);
  await topic.press('Space');
  await page.getByLabel('Order').selectOption('gain');
  assert.match(await page.locator('.result h3').first().textContent(), /Systemd/);
  await page.getByRole('radio', { name: 'Relative speed' }).check();
  assert.equal(await page.locator('.result li', { hasText: 'baseline' }).locator('.value').first().textContent(), '1.00×');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual([...await checkScrolling(page), ...await checkAccessibility(page), ...takeFaults()], []);
  }
});

test('the search finds what was asked for, and says why', async (t) => {
  const { page } = await open(t, 'site/index.html?q=pthread', { root: onDisk });
  async function hits(query, status) {
    if (query) await page.getByRole('searchbox').fill(query);
    await page.getByRole('status').getByText(status).waitFor();
    return page.locator('.search-results .entry').evaluateAll((entries) => entries.map((entry) => [
      entry.querySelector('a').getAttribute('href').split('/')[0], entry.querySelector('.fine')?.textContent ?? '',
      entry.querySelectorAll('svg').length]));
  }
  assert.deepEqual((await hits('', /of 5/)).find(([name]) => name === 'five'), ['five', 'Matches Stress: Pthread', 1]);
  await hits('nothing like it', /^No article/);
  assert.deepEqual(await hits('Ryzen 7', /^1 of/), [['seven', 'Matches AMD Ryzen 7 5800X', 1]]);
  assert.match(page.url(), /\?q=Ryzen\+7$/);
  await hits('nothing like it', /^No article/);
  assert.deepEqual(await hits('"Standard Memcpy"', /^1 of/), [['seven', 'Matches Stress: Standard Memcpy', 1]]);
  await hits('nothing like it', /^No article/);
  assert.deepEqual(await hits('Intel(R) Xeon(R) Gold 9999 forking', /^1 of/),
    [['xeon', 'Matches Intel Xeon Gold 9999 · Stress: Forking', 1]]);
  await hits('nothing like it', /^No article/);
  assert.deepEqual(await hits('quokka', /^1 of/), [['xeon', '', 1]]);
});

test('a pinned label hides a number whole, or not at all', async (t) => {
  const { page } = await open(t, 'site/linux-66-epyc-xeon/all.html', { width: 360 });
  const region = page.locator('section > .table').last();
  await region.scrollIntoViewIfNeeded();
  assert.equal(await region.evaluate((table) => getComputedStyle(table, '::before').display), 'block', 'the hint that it scrolls');
  for (const left of [0, 45, 70, 130, 9999]) {
    const cut = await region.evaluate(async (table, scrollLeft) => {
      table.scrollLeft = scrollLeft;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const row = table.querySelector('tbody tr');
      const edge = row.firstElementChild.getBoundingClientRect().right;
      const cells = [...row.querySelectorAll('td')].map((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        const shown = getComputedStyle(cell).webkitTextFillColor !== 'rgba(0, 0, 0, 0)';
        return { shown, text: cell.textContent, left: range.getBoundingClientRect().left, start: cell.getBoundingClientRect().left };
      });
      return cells.filter((cell) => (cell.shown ? cell.left < edge - 0.5 : cell.start >= edge)).map(({ text }) => text);
    }, left);
    assert.deepEqual(cut, [], `scrolled by ${left}`);
  }
});

test('"Single page" keeps the place', async (t) => {
  const { page } = await open(t, 'site/linux-66-epyc-xeon/index.html');
  await follow(page, page.locator('.sidebar a').nth(2));
  const heading = await page.locator('section > h2').textContent();
  await follow(page, page.getByRole('link', { name: 'Single page' }));
  assert.equal(await page.locator(':target > h2').textContent(), heading);
});
