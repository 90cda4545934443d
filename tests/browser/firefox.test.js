// A short pass in a second engine. Playwright needs a Firefox of its own; Puppeteer drives Debian's.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { build, setUpFolder } from './site.js';

const { scratch, served, onDisk } = await setUpFolder();
build([fileURLToPath(new URL('../../data/linux-66-epyc-xeon.txt', import.meta.url))], join(scratch, 'www'));
// page.setViewport also sets an orientation, and fails in Firefox 140. The default ignores errors, so the width is checked.
const defaultViewport = { width: 360, height: 800 };
const browser = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX, defaultViewport, timeout: 120_000 });
after(() => browser.close());

for (const [where, root] of [['a server', served.url], ['a file', onDisk]]) {
  test(`Firefox searches, reads and explores, from ${where}`, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`${root}index.html?q=tidb`);
    await page.waitForSelector('.search-results .entry svg');

    await page.goto(`${root}linux-66-epyc-xeon/all.html`);
    assert.equal(await page.evaluate(() => window.innerWidth), 360);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0);
    assert.match(await page.$eval('a[download$=".png"]', (link) => {
      link.dispatchEvent(new Event('contextmenu'));
      return link.href;
    }), /^data:image\/png;base64,.{9999}/);

    await page.goto(`${root}linux-66-epyc-xeon/explore.html`);
    await page.click('[name=system]');
    // tests/expected/geomeans.csv has 1.185 for the first system.
    assert.deepEqual(await page.$$eval('.overall .change', (all) => all.map(({ textContent }) => textContent)), ['+18.5%']);
    assert.deepEqual(errors, []);
  });
}
