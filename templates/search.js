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

  // Words without accents, marks or punctuation, each after a space: " intel xeon i7 8700k ".
  const spell = (text) => ` ${(text.replace(/\((r|tm)\)|[®™]/gi, ' ').normalize('NFKD').replace(/\p{M}/gu, '')
    .toLowerCase().match(/[\p{L}\p{N}]+(\.\p{N}+)*\+*/gu) ?? []).join(' ')} `;

  // What to look for in one line. Quoted words belong together, and so does a short number with the
  // word before it: "Ryzen 7" is not in "Ryzen 5 7600X". A word may lie inside another, but a number
  // must start one.
  function parse(query) {
    const terms = [];
    query.split(/["“”]/).forEach((part, place) => {
      const words = spell(part).split(' ').filter(Boolean);
      const first = terms.length;
      for (const word of words) {
        const short = /^\d\d?$/.test(word);
        const spelled = `${/^\d/.test(word) ? ' ' : ''}${word}${short ? ' ' : ''}`;
        if (terms.length > first && (short || place % 2 === 1)) {
          terms.push(`${terms.pop().trimEnd()} ${spelled.trimStart()}`);
        } else {
          terms.push(spelled);
        }
      }
    });
    return terms;
  }

  // The data is large for a large archive, so only a reader who searches loads it.
  let loading = null;
  function loadArticles() {
    loading ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: dataUrl });
      script.onload = () => resolve(window.benchfolioArticles.map((article) => ({
        ...article,
        shown: `${spell(article.title)}\n${spell(article.summary)}`,
        lines: article.keywords.split('\n').map((text) => ({ text, spelled: spell(text) })),
      })));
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

  const holds = (article, term) => (
    article.shown.includes(term) || article.lines.some(({ spelled }) => spelled.includes(term)));

  // A long line is cut to the words around the match.
  function excerpt(text, term) {
    if (text.length <= MAX_REASON_LENGTH) return text;
    const at = Math.max(0, text.toLowerCase().indexOf(term.trim().split(' ')[0]) - MAX_REASON_LENGTH / 4);
    return `${at ? '…' : ''}${text.slice(at, at + MAX_REASON_LENGTH)}…`;
  }

  // The fewest lines of hardware and tests that explain what the title and summary do not.
  function listReasons(article, terms) {
    const reasons = [];
    let open = terms.filter((term) => !article.shown.includes(term));
    while (open.length && reasons.length < MAX_REASONS) {
      const count = (line) => open.filter((term) => line.spelled.includes(term)).length * terms.length
        + terms.filter((term) => line.spelled.includes(term)).length;
      const best = article.lines.reduce((a, b) => (count(b) > count(a) ? b : a));
      reasons.push(excerpt(best.text, open.find((term) => best.spelled.includes(term))));
      open = open.filter((term) => !best.spelled.includes(term));
    }
    return reasons.join(' · ');
  }

  function makeEntry(article, terms) {
    const reasons = listReasons(article, terms);
    return element('article', { className: 'entry' },
      element('div', {},
        element('h2', {}, element('a', { href: article.href }, article.title)),
        element('ul', { className: 'byline' },
          article.author && element('li', {}, `By ${article.author}`),
          article.date_text && element('li', {}, article.date_text)),
        article.summary && element('p', {}, article.summary),
        reasons && element('p', { className: 'fine' }, `Matches ${reasons}`)),
      element('template', { innerHTML: article.thumbnail }).content);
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
    const terms = parse(query);
    history.replaceState(null, '', query ? `?${new URLSearchParams({ q: query })}` : location.pathname + location.hash);
    if (!query.trim()) return show(null, '');
    try {
      const articles = await loadArticles();
      if (query !== input.value) return;
      const found = articles.filter((article) => terms.length && terms.every((term) => holds(article, term)));
      show(found.slice(0, MAX_SHOWN).map((article) => makeEntry(article, terms)),
        describe(found.length, articles.length));
    } catch (error) {
      show(null, error.message);
    }
  }

  input.value = new URLSearchParams(location.search).get('q') ?? '';
  input.addEventListener('input', search);
  form.addEventListener('submit', (event) => event.preventDefault());
  window.addEventListener('pageshow', search);
  form.hidden = false;
})();
