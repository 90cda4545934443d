// Follows every link, image, style sheet and font of a served site, and checks every anchor.
// Usage: node crawl.js BASE_URL. It requests nothing outside that URL.
'use strict';

const base = process.argv[2];
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const REFERENCES = [
  /\s(?:href|src|data)="([^"]*)"/g,
  /<meta property="og:(?:image|url)" content="([^"]*)"/g,
  /<loc>([^<]*)<\/loc>/g,
];
const CSS_REFERENCES = [/url\(["']?([^"')]*)/g];

const unescape = (text) => text.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => unescape(match[1]));

async function load(address) {
  const response = await fetch(address, { redirect: 'manual' });
  const type = response.headers.get('content-type') ?? '';
  const body = await response.text();
  const patterns = /html|xml/.test(type) ? REFERENCES : /css/.test(type) ? CSS_REFERENCES : [];
  return {
    status: response.status,
    anchors: new Set(matches(body, /\sid="([^"]*)"/g)),
    references: patterns.flatMap((pattern) => matches(body, pattern)),
  };
}

async function main() {
  const pages = new Map();
  const faults = [];
  const queue = ['', 'sitemap.xml'].map((reference) => ({ from: base, reference }));
  for (const { from, reference } of queue) {
    const url = new URL(reference, from);
    if (url.origin !== new URL(base).origin) continue;
    const anchor = decodeURIComponent(url.hash.slice(1));
    url.hash = '';
    if (!url.href.startsWith(base)) {
      faults.push(`${from}: ${reference} leaves the site's path`);
      continue;
    }
    if (!pages.has(url.href)) {
      const page = await load(url);
      pages.set(url.href, page);
      for (const next of page.references) queue.push({ from: url.href, reference: next });
    }
    const { status, anchors } = pages.get(url.href);
    if (status !== 200) faults.push(`${from}: ${reference} gives ${status}`);
    else if (anchor && !anchors.has(anchor)) faults.push(`${from}: ${reference} has no such anchor`);
  }
  console.log([...new Set(faults), `${queue.length} references to ${pages.size} files`].join('\n'));
  process.exitCode = faults.length ? 1 : 0;
}

main();
