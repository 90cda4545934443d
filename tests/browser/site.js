// Building sites, serving them on loopback under a prefix, and the browser.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { watch } from './checks.js';

const PREFIX = '/some/prefix/';
const TYPES = {
  '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml',
};

export function build(inputs, output) {
  execFileSync(process.env.BENCHFOLIO, ['build', ...inputs, '-o', output, '--format', 'html'],
    { stdio: 'pipe' });
}

export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'file:').pathname);
    const body = path.startsWith(PREFIX)
      && await readFile(join(folder, path.slice(PREFIX.length))).catch(() => null);
    response.writeHead(body ? 200 : 404,
      { 'Content-Type': TYPES[extname(path)] ?? 'text/plain', 'Cache-Control': 'max-age=3600' });
    response.end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}${PREFIX}`, close: () => server.close() };
}

// A click returns before the next page's scripts have run.
export async function follow(page, link) {
  await Promise.all([page.waitForEvent('load'), link.click()]);
}

// A scratch folder whose www/ is served, until the tests end.
export async function setUpFolder() {
  const scratch = mkdtempSync(join(tmpdir(), 'benchfolio-browser-'));
  const served = await serve(join(scratch, 'www'));
  after(() => {
    served.close();
    rmSync(scratch, { recursive: true });
  });
  return { scratch, served, onDisk: `${pathToFileURL(join(scratch, 'www'))}/` };
}

// The same, with a way to open its pages in Chromium.
export async function setUp() {
  const folder = await setUpFolder();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking',
      '--disable-component-update', '--disable-sync',
      // No request leaves the machine. Routing would stop them too, but it turns the cache off.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  after(() => browser.close());
  async function open(t, path, { width = 1280, root = folder.served.url, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width, height: 800 }, ...options });
    page.setDefaultTimeout(60_000);
    t.after(() => page.close());
    const takeFaults = watch(page, `${root}${path.split('/')[0]}/`);
    await page.goto(root + path);
    return { page, takeFaults };
  }
  return { ...folder, open };
}
