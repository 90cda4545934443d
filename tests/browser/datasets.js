// Synthetic result files that strain the pages.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Were any of it to become markup, it would log an error or fail to load a file.
export const HOSTILE = '<img src=x onerror=console.error(1)>"\'&amp;</svg></title>{{title}} *a* [b](c)';

const escape = (text) => text.replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`);
const tag = (name, text) => `<${name}>${escape(String(text))}</${name}>`;

// A test's `values` has one number for each run; null leaves the run out.
function composite({ title, date = '2024-03-05', description = '', runs, tests }) {
  const systems = runs.map(({ name, processor, kernel = '6.1' }) => `<System>
    ${tag('Identifier', name)}${tag('Hardware', `Processor: ${processor}, Memory: 64GB`)}
    ${tag('Software', `OS: Debian 12, Kernel: ${kernel}`)}${tag('TimeStamp', `${date} 10:00:00`)}
    </System>`);
  const entry = (value, i) => (value === null ? '' : `<Entry>
    ${tag('Identifier', runs[i].name)}${tag('Value', value.toFixed(2))}
    ${tag('RawString', [0.99, 1, 1.01].map((factor) => value * factor).join(':'))}</Entry>`);
  const results = tests.map(({ name, options = '', unit = 'Points', values }) => `<Result>
    ${tag('Title', name)}${tag('Description', options)}${tag('Scale', unit)}
    <Proportion>HIB</Proportion><DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>${values.map(entry).join('')}</Data></Result>`);
  return `<?xml version="1.0"?><PhoronixTestSuite><Generated>${tag('Title', title)}
    ${tag('LastModified', `${date} 10:00:00`)}${tag('Description', description)}</Generated>
    ${systems.join('')}${results.join('')}</PhoronixTestSuite>`;
}

const hostile = composite({
  title: HOSTILE,
  description: `<script>console.error(2)</script> {{< systems >}} ${HOSTILE}`,
  runs: [HOSTILE, '</script><!-- ]]>', 'Zürich 東京 Αθήνα'].map((name) => (
    { name, processor: `${name} 9000`, kernel: name })),
  tests: [
    { name: HOSTILE, options: HOSTILE, unit: '<b>ops</b>', values: [100, 150, 90] },
    { name: '../../up', options: 'a | b `c`', values: [5, 5, 7] },
  ],
});

const longWord = 'Wm'.repeat(100);
const longWords = 'Overclocked workstation with liquid cooling and many drives '.repeat(4).slice(0, 197);
const longNames = composite({
  title: `${longWord} ${longWords}`,
  description: longWord,
  runs: Array.from({ length: 12 }, (_, i) => (
    { name: `${i % 3 ? longWords : longWord} ${i}`, processor: `${longWord}${i % 2}` })),
  tests: [
    { name: longWord, options: longWords, unit: longWords.slice(0, 60), scale: 1e12 },
    { name: longWords, options: longWord, scale: 1000 },
    { name: 'Short', scale: 40 },
  ].map((test, t) => ({
    ...test,
    values: Array.from({ length: 12 }, (_, i) => (
      i === t + 4 ? null : test.scale * (i === 2 ? 0.001 : 1 + i / 10))),
  })),
});

const small = (number) => composite({
  title: `Report ${number}`,
  date: `${2000 + number}-01-15`,
  runs: ['before', 'after'].map((name) => (
    { name, processor: number === 1 ? 'Zürich Z80' : `Acme A${number}x` })),
  tests: [{ name: number % 10 === 2 ? 'Quicksort' : 'Hashing', values: [100, 100 + number] }],
});

// An author's article with every kind of block.
const written = `---
title: Every kind of block
author: The test suite
draft: true
---

# Text

Plain, **bold**, *italic*, ~~struck~~, \`code\` and [a link to the chart](#hashing).

## Lists

1. First
   - inner, ${longWord}
2. Second

> A quotation.

> [!WARNING]
> A warning with [a link](#lists) and \`code\`.

> [!NOTE]
> A note.

---

\`\`\`
${longWords}
\`\`\`

| Setting | Meaning | Cost |
|---|:-:|--:|
| \`-O2\` | ${longWords} | 1,200 |
| \`-O3\` | More | 15 |

![A wide grey box](box.svg "A caption.")

# A chart under a heading that is a good deal longer than the page list is wide

{{< chart hashing >}}
`;

function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export const writeAwkward = (folder) => write(folder, {
  'hostile.xml': hostile,
  'long-names.xml': longNames,
  'written.xml': small(3),
  'written.md': written,
  'box.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="300">'
    + '<rect width="1600" height="300" fill="#888"/></svg>',
});

// Reports 1 to 45, a year apart, so that report 1 is on the third page of the index.
export const writeArchive = (folder) => write(folder, Object.fromEntries(
  Array.from({ length: 45 }, (_, i) => [`report-${i + 1}.xml`, small(i + 1)])));
