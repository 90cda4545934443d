// What can be wrong with a page. Each check returns its faults as a list of sentences.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

// Collects console errors, failed loads and requests outside `site` (a URL prefix). The function
// returned hands over the faults so far.
export function watch(page, site) {
  const faults = [];
  page.on('console', (message) => {
    if (message.type() === 'error') faults.push(`console error: ${message.text()}`);
  });
  page.on('pageerror', (error) => faults.push(`script error: ${error.message}`));
  page.on('request', (request) => {
    const url = request.url().replace(/^blob:.*/, site);
    if (!url.startsWith(site)) faults.push(`outside request: ${url}`);
  });
  return () => faults.splice(0);
}

// With every chart's table open, since that is when the page is widest.
export const checkScrolling = (page) => page.evaluate(() => {
  const closed = [...document.querySelectorAll('.selector:not([open]), .tools details:not([open])')];
  for (const details of closed) details.open = true;
  const excess = document.documentElement.scrollWidth - document.documentElement.clientWidth;
  for (const details of closed) details.open = false;
  return excess > 0 ? [`the page scrolls sideways by ${excess} px`] : [];
});

export const checkCharts = (page) => page.evaluate(async () => {
  const MIN_SIZE = 10;
  const SLACK = 0.75;
  // A text's box spans the font's whole line. Its letters fill about this much of the font size.
  const INK_HEIGHT = 0.9;
  const faults = [];

  function measure(text) {
    const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    const half = size * INK_HEIGHT / 2;
    const name = JSON.stringify(text.textContent.slice(0, 40));
    return { name, size, left, right, top: middle - half, bottom: middle + half };
  }

  function checkDrawing(svg) {
    const fault = (text) => faults.push(`${svg.closest('[id]')?.id ?? svg.ownerDocument.URL.split('/').pop()}: ${text}`);
    const frame = (svg.ownerSVGElement ?? svg).getBoundingClientRect();
    const left = Math.max(frame.left, 0);
    const right = Math.min(frame.right, document.documentElement.clientWidth);
    const boxes = [...svg.querySelectorAll('text')].filter((text) => text.textContent.trim())
      .map(measure).sort((a, b) => a.top - b.top);
    if (boxes.length === 0) fault('the chart has no real text');
    if (!(svg.ownerSVGElement ?? svg).getAttribute('aria-label')) fault('the chart has no alt text');
    const smallest = Math.min(...boxes.map((box) => box.size));
    if (smallest < MIN_SIZE - 0.001) fault(`text is too small, at ${smallest.toFixed(2)} px`);
    boxes.forEach((box, i) => {
      if (box.left < left - SLACK || box.right > right + SLACK
          || box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK) {
        fault(`${box.name} is clipped`);
      }
      for (let j = i + 1; j < boxes.length && boxes[j].top < box.bottom - SLACK; j++) {
        const shared = Math.min(box.right, boxes[j].right) - Math.max(box.left, boxes[j].left);
        if (shared > SLACK) fault(`${box.name} overlaps ${boxes[j].name}`);
      }
    });
  }

  // A folded chart is a document of its own, with both layouts.
  async function open(drawing) {
    if (drawing.localName === 'svg') return drawing;
    while (!drawing.contentDocument?.rootElement || drawing.contentDocument.readyState !== 'complete') {
      await new Promise((resolve) => { setTimeout(resolve, 20); });
    }
    await drawing.contentDocument.fonts.ready;
    return [...drawing.contentDocument.querySelectorAll('.bf-scene')].find((layout) => getComputedStyle(layout).display !== 'none');
  }

  const shown = (within) => [...within.querySelectorAll('svg, object')].filter((drawing) => drawing.checkVisibility());
  for (const figure of document.querySelectorAll('.chart')) {
    const count = shown(figure).length;
    if (count !== 1 && figure.checkVisibility()) faults.push(`${figure.id}: ${count} layouts are shown`);
  }
  (await Promise.all(shown(document).map(open))).forEach(checkDrawing);
  return faults;
});

// `rules` narrows the run to those rules of axe. The page selector and the first chart's table are
// opened for it; the other tables are made alike. A drawing is one image, so its inside is left out.
export async function checkAccessibility(page, rules) {
  if (!await page.evaluate(() => 'axe' in window)) await page.evaluate(axeSource);
  return page.evaluate(async (runOnly) => {
    for (const details of ['.selector', '.chart details'].map((s) => document.querySelector(s))) {
      if (details) details.open = true;
    }
    // axe gives no verdict on text over a gradient, as the tables' scroll shade is.
    for (const table of document.querySelectorAll('.table')) table.style.background = 'none';
    const { violations } = await window.axe.run({ exclude: ['svg > *'] },
      { iframes: false, resultTypes: ['violations'], preload: false, ...(runOnly && { runOnly }) });
    return violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
      .map(({ id, nodes }) => `accessibility: ${id} at ${nodes[0].target} (${nodes.length} in all)`);
  }, rules);
}
