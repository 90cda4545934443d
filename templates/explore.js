// The reader's own view of an article's data. The state is in the address, after the "#".
// It computes ratios and geometric means, but shows only the verdicts that benchfolio computed.
(() => {
  'use strict';

  const BATCH = 60;
  const MARKS = { better: '▲', worse: '▼', 'likely better': '△', 'likely worse': '▽', same: '=' };
  const data = JSON.parse(document.getElementById('_data').textContent);
  const { runs, groups, topics, verdicts } = data;
  const fold = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const results = data.results.map((result) => ({
    ...result,
    text: fold(`${result.title} ${result.options}`),
    cells: new Map(result.cells.map(([run, text, value, se, verdict]) => (
      [run, { text, value, se, verdict }]))),
  }));
  const grouped = groups.filter(({ name }) => name).length > 1;
  const variants = [...new Set(groups.flatMap((group) => group.runs.map((run) => runs[run].variant)))];
  const quantity = data.kind === 'speed' ? 'speed' : 'performance';

  // Arithmetic

  function ratio(result, base, run) {
    const [before, after] = [base, run].map((side) => result.cells.get(side)?.value);
    if (!(before > 0 && after > 0) || result.direction === 'none') return null;
    return result.direction === 'lower' ? before / after : after / before;
  }

  // As `compare` has it: over what every run of the group has, unless that leaves under half of
  // what the pair shares.
  function geometricMean(chosen, group, run) {
    const shared = chosen.filter((result) => result.counted && ratio(result, group.baseline, run));
    const common = shared.filter((result) => group.runs.every((other) => result.cells.get(other)?.value > 0));
    const used = common.length * 2 < shared.length ? shared : common;
    const sum = used.reduce((total, result) => total + Math.log(ratio(result, group.baseline, run)), 0);
    return { run, count: used.length, ratio: used.length ? Math.exp(sum / used.length) : null };
  }

  // The groups as the reader has set them: { runs, baseline }.
  function arrange(state) {
    const hidden = state.getAll('hide');
    const systems = state.getAll('system');
    const shown = groups.filter(({ name }) => !systems.length || systems.includes(name))
      .map((group) => ({ ...group, runs: group.runs.filter((run) => !hidden.includes(runs[run].variant)) }))
      .filter((group) => group.runs.length);
    const wanted = state.get('baseline');
    const all = shown.flatMap((group) => group.runs);
    const one = grouped ? all.find((run) => runs[run].name === wanted) : undefined;
    if (one !== undefined) return [{ runs: all, baseline: one }];
    return shown.map((group) => ({
      runs: group.runs,
      baseline: group.runs.find((run) => runs[run].variant === wanted)
        ?? (group.runs.includes(group.baseline) ? group.baseline : group.runs[0]),
    }));
  }

  function choose(state, arranged) {
    const words = fold(state.get('q') ?? '').split(/\s+/).filter(Boolean);
    const wanted = state.getAll('topic');
    const chosen = results.filter((result) => words.every((word) => result.text.includes(word))
      && !(result.aside && state.has('aside'))
      && (!wanted.length || wanted.includes(topics[result.topic]))
      && arranged.some((group) => group.runs.some((run) => result.cells.has(run))));
    const sort = state.get('sort');
    if (sort === 'name') return chosen.sort((a, b) => a.text.localeCompare(b.text, 'en', { numeric: true }));
    if (sort !== 'gain' && sort !== 'loss') return chosen;
    const extreme = (result) => Math.max(-1e9, ...arranged.flatMap((group) => group.runs
      .map((run) => run !== group.baseline && ratio(result, group.baseline, run)).filter(Boolean)
      .map((value) => Math.log(value) * (sort === 'gain' ? 1 : -1))));
    const extremes = new Map(chosen.map((result) => [result, extreme(result)]));
    return chosen.sort((a, b) => extremes.get(b) - extremes.get(a));
  }

  // Drawing

  function element(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children.filter(Boolean));
    return made;
  }

  function wordChange(value) {
    if (value >= 10) return `${value.toFixed(value < 100 ? 1 : 0)}×`;
    const size = Math.abs(100 * (value - 1)).toFixed(1);
    return `${size === '0.0' ? '' : value > 1 ? '+' : '−'}${size}%`;
  }

  const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

  // Each row is { run, first, length, se, text, change, verdict }, and only `run` is required.
  function drawBars(rows) {
    const low = Math.min(0, ...rows.map((row) => (row.length ?? 0) - (row.se ?? 0)));
    const high = Math.max(0, ...rows.map((row) => (row.length ?? 0) + (row.se ?? 0)));
    const place = (value) => 100 * (value - low) / (high - low || 1);
    const span = (className, from, to, background = '') => {
      const made = element('span', { className });
      made.style.cssText = `left:${place(Math.min(from, to))}%;width:${Math.abs(place(to) - place(from))}%`;
      made.style.backgroundColor = background;
      return made;
    };
    return element('ul', { className: 'bars' }, ...rows.map((row) => element('li', { className: row.first ? 'first' : '' },
      element('span', { className: 'name' }, runs[row.run].name),
      element('span', { className: 'track' },
        row.length !== undefined && span('bar', 0, row.length, runs[row.run].colour),
        row.se > 0 && span('whisker', row.length - row.se, row.length + row.se),
        span('zero', 0, 0)),
      element('span', { className: 'value' }, row.text),
      element('span', { className: `change ${row.verdict?.split(' ').pop() ?? ''}` },
        [MARKS[row.verdict], row.change, verdicts[row.verdict]].filter(Boolean).join(' ')))));
  }

  function nameBaselines(arranged) {
    const names = new Set(arranged.map(({ baseline }) => runs[baseline][arranged.length > 1 ? 'variant' : 'name']));
    return names.size === 1 ? [...names][0] : 'each system’s baseline';
  }

  function drawOverall(chosen, arranged) {
    const means = arranged.flatMap((group) => group.runs.filter((run) => run !== group.baseline)
      .map((run) => geometricMean(chosen, group, run))).filter(({ count }) => count);
    const heading = element('h2', {}, 'Overall');
    if (!means.length) {
      return [heading, element('p', { className: 'fine' },
        'A mean needs two runs that share a result, and a direction in which it is better.')];
    }
    const aside = new Set(chosen.filter((result) => result.aside && result.counted).map(({ title }) => title));
    const counts = new Set(means.map(({ count }) => count));
    const basis = counts.size === 1 ? plural(means[0].count, 'result') : 'the results that each has';
    return [heading,
      element('p', { className: 'fine' }, `Change in ${quantity} against ${nameBaselines(arranged)}: geometric mean of ${basis}`),
      drawBars(means.map((mean) => ({
        run: mean.run,
        length: mean.ratio - 1,
        text: counts.size > 1 && plural(mean.count, 'result'),
        change: wordChange(mean.ratio),
      }))),
      aside.size > 0 && element('p', { className: 'fine' }, `This counts ${[...aside].join(' and ')}, which the article’s figures leave out.`),
    ].filter(Boolean);
  }

  function drawResult(result, arranged, wantsRelative) {
    const relative = wantsRelative && result.direction !== 'none';
    const rows = arranged.flatMap((group) => group.runs.filter((run) => result.cells.has(run)).map((run, place) => {
      const { text, value, se, verdict } = result.cells.get(run);
      const gain = ratio(result, group.baseline, run);
      const row = { run, first: place === 0, text, length: value, se };
      if (relative) Object.assign(row, { length: gain ?? undefined, se: gain && gain * se / value, text: gain ? `${gain.toFixed(2)}×` : text });
      if (run === group.baseline) return { ...row, change: group.runs.length > 1 && 'baseline' };
      return { ...row, change: gain && wordChange(gain), verdict: runs[run].testedAgainst === group.baseline ? verdict : undefined };
    }));
    const way = { higher: 'more is better', lower: 'less is better' }[result.direction];
    const measure = relative ? `Relative ${result.counted ? quantity : 'performance'}, more is better` : [result.unit, way].filter(Boolean).join(', ');
    const aside = !result.counted && 'not in the mean';
    return element('section', { className: 'result' },
      element('h3', {}, result.href ? element('a', { href: result.href }, result.title) : result.title),
      element('p', { className: 'fine' }, [result.options, measure, aside].filter(Boolean).join(' · ')),
      drawBars(rows));
  }

  // Controls

  const field = (title, control) => element('label', { className: 'field' }, element('span', {}, title), control);
  const option = (value, text = value) => element('option', { value }, text);
  const chips = (title, type, name, choices) => choices.length > 1 && element('fieldset', {},
    element('legend', {}, title),
    element('div', { className: 'chips' }, ...choices.map(([value, text = value]) => (
      element('label', {}, element('input', { type, name, value }), text)))));
  const alone = (values) => values.map((value) => [value]);

  const baseline = element('select', { name: 'baseline' }, option('', 'As in the article'), ...(grouped
    ? [element('optgroup', { label: 'On each system' }, ...variants.map((name) => option(name))),
      element('optgroup', { label: 'One run for all' }, ...runs.map(({ name }) => option(name)))]
    : variants.map((name) => option(name))));
  const form = element('form', { className: 'controls', ariaLabel: 'What to show' },
    grouped && chips('Only these systems', 'checkbox', 'system', alone(groups.map(({ name }) => name))),
    chips('Only this kind of work', 'checkbox', 'topic', alone(topics)),
    field('Only tests named', element('input', { type: 'search', name: 'q', autocomplete: 'off', spellcheck: false })),
    results.some((result) => result.aside) && element('div', { className: 'chips' },
      element('label', {}, element('input', { type: 'checkbox', name: 'aside', value: 'out' }), 'Leave out what the article does')),
    chips('Runs', 'checkbox', 'run', alone(variants)),
    runs.length > 1 && field('Baseline', baseline),
    runs.length > 1 && chips('Bars show', 'radio', 'show', [['', 'Values'], ['relative', `Relative ${quantity}`]]),
    field('Order', element('select', { name: 'sort' }, option('', 'As measured'), option('name', 'By name'),
      runs.length > 1 && option('gain', 'Largest gain first'), runs.length > 1 && option('loss', 'Largest loss first'))),
    element('button', { type: 'button', onclick: () => { location.hash = ''; } }, 'Start again'));
  const overall = element('section', { className: 'overall', hidden: runs.length < 2 });
  const found = element('p', { className: 'fine found', role: 'status' });
  const list = element('div', {});
  const more = element('button', { type: 'button' }, 'Show more');

  // The address lists the runs that are hidden, where the form has those that are shown.
  function readForm() {
    const given = [...new FormData(form)].filter(([name, value]) => name !== 'run' && value);
    const hidden = [...form.querySelectorAll('[name=run]:not(:checked)')].map(({ value }) => ['hide', value]);
    return new URLSearchParams([...given, ...hidden]);
  }

  function writeForm(state) {
    for (const control of form.querySelectorAll('[name]')) {
      const { name, type, value } = control;
      if (name === 'run') control.checked = !state.getAll('hide').includes(value);
      else if (type === 'checkbox') control.checked = state.getAll(name).includes(value);
      else if (type === 'radio') control.checked = (state.get(name) ?? '') === value;
      else control.value = state.get(name) ?? '';
    }
  }

  function show() {
    const state = readForm();
    const arranged = arrange(state);
    const chosen = choose(state, arranged);
    const judged = arranged.every((group) => group.runs.every((run) => (
      run === group.baseline || runs[run].testedAgainst === group.baseline)));
    overall.replaceChildren(...drawOverall(chosen, arranged));
    found.textContent = `${chosen.length} of ${plural(results.length, 'result')}.${
      judged ? '' : ' Differences were tested only against the article’s baseline.'}`;
    list.replaceChildren();
    more.onclick = () => {
      const next = chosen.slice(list.children.length, list.children.length + BATCH);
      list.append(...next.map((result) => drawResult(result, arranged, state.has('show'))));
      more.hidden = list.children.length === chosen.length;
    };
    more.onclick();
  }

  function followAddress() {
    // The link that skips to the content is no state.
    if (location.hash === '#_main' && found.textContent) return;
    writeForm(new URLSearchParams(location.hash.slice(1)));
    show();
  }

  form.addEventListener('input', () => {
    history.replaceState(null, '', `#${readForm()}`);
    show();
  });
  form.addEventListener('submit', (event) => event.preventDefault());
  window.addEventListener('hashchange', followAddress);
  document.querySelector('.explorer').append(form, element('div', {}, overall, found, list, more));
  followAddress();
})();
