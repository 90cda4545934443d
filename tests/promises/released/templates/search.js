// The front page's search box. It looks through every article of the site, on whichever page.
(() => {
  'use strict';

  const MAX_SHOWN = 200;
  const MAX_REASONS = 3;
  const MAX_REASON_LENGTH = 80;
  const dataUrl = new URL('search-data.js', document.currentScript.src);
  const form = document.querySelector('.search');
  const status = document.querySelector('.search-status');
  const results = document.querySelector('.search-results');
  const listing = document.querySelector('.listing');
  if (!form || !status || !results || !listing?.querySelector('.entry')) return;
  const input = form.querySelector('input');

  // So that "zurich" finds "Zürich", and "i7 8700" finds "i7-8700K".
  const fold = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

  const thumbnails = new Map();
  for (const entry of listing.querySelectorAll('.entry')) {
    thumbnails.set(entry.querySelector('a')?.getAttribute('href'), entry.querySelector('svg'));
  }

  // The data is large for a large archive, so only a reader who searches loads it.
  let loading = null;
  function loadArticles() {
    loading ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: dataUrl });
      script.onload = () => resolve(window.benchfolioArticles.map((article) => (
        { ...article, text: fold(`${article.title}\n${article.keywords}`) })));
      script.onerror = () => {
        loading = null;
        reject(new Error('The list of articles could not be loaded.'));
      };
      document.head.append(script);
    });
    return loading;
  }

  function element(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children.filter(Boolean));
    return made;
  }

  // The hardware and tests that matched, where the title does not show why an article did.
  function listReasons(article, words) {
    const hidden = words.filter((word) => !fold(article.title).includes(word));
    return article.keywords.split('\n')
      .filter((line) => line.length <= MAX_REASON_LENGTH)
      .filter((line) => hidden.some((word) => fold(line).includes(word)))
      .slice(0, MAX_REASONS)
      .join(' · ');
  }

  function makeEntry(article, words) {
    const reasons = listReasons(article, words);
    return element('article', { className: 'entry' },
      element('div', {},
        element('h2', {}, element('a', { href: article.href }, article.title)),
        element('ul', { className: 'byline' },
          article.author && element('li', {}, `By ${article.author}`),
          article.date_text && element('li', {}, article.date_text)),
        article.summary && element('p', {}, article.summary),
        reasons && element('p', { className: 'fine' }, `Matches ${reasons}`)),
      thumbnails.get(article.href)?.cloneNode(true));
  }

  function describe(count, total) {
    if (count === 0) return 'No article matches.';
    const shown = count > MAX_SHOWN ? ` The first ${MAX_SHOWN} are shown.` : '';
    return `${count} of ${total} article${total === 1 ? '' : 's'}.${shown}`;
  }

  function show(entries, message) {
    listing.hidden = entries !== null;
    results.replaceChildren(...(entries ?? []));
    status.textContent = message;
  }

  async function search() {
    const query = input.value;
    const words = fold(query).split(/\s+/).filter(Boolean);
    if (words.length === 0) return show(null, '');
    try {
      const articles = await loadArticles();
      if (query !== input.value) return;
      const found = articles.filter(({ text }) => words.every((word) => text.includes(word)));
      show(found.slice(0, MAX_SHOWN).map((article) => makeEntry(article, words)),
        describe(found.length, articles.length));
    } catch (error) {
      show(null, error.message);
    }
  }

  input.addEventListener('input', search);
  form.addEventListener('submit', (event) => event.preventDefault());
  window.addEventListener('pageshow', search);
  form.hidden = false;
})();
