# The notes that block shortcodes print, and the small words of pages, tables and the PDF.
note-left-out: "{{test}} is left out{{#run}} for {{run}}{{/run}}."
note-no-reason: No reason is given
note-omitted-program: "{{program}} ({{count}}{{#total}} of its {{total}}{{/total}} results)"
note-omitted: "Not in the mean{{#name}} for {{name}}{{/name}}: "
note-omitted-count: "{{count}} results."

# The shortcode `findings`.
note-alike: "Each of {{count}} {{program}} results "
note-accepted: "Accepted:"
note-levels: [note, warning, error]
note-more-findings: And {{count}} more of this kind.
note-no-findings: >-
  The checks of the data raised {{#notes}}nothing{{/notes}}{{^notes}}no
  {{#warnings}}warning{{/warnings}}{{^warnings}}error{{/warnings}}{{/notes}}.
rule-invalid-value: Invalid value
rule-implausible-ratio: Implausible ratio
rule-dominant-test: Dominant test
rule-missing-result: Missing result
rule-missing-baseline: Missing baseline
rule-noisy: Noisy
rule-few-samples: Few samples
rule-confounded: Confounded
rule-no-uncertainty: No uncertainty
rule-reciprocal-duplicate: Reciprocal duplicate
rule-derived-result: Derived result
rule-non-positive-value: Non positive value
rule-coarse-value: Coarse value
rule-saturated: Saturated
rule-against-trend: Against trend
rule-overweight-program: Overweight program
rule-governor: Governor
rule-sample-outlier: Sample outlier
rule-needs-samples: Needs samples
rule-not-derived: Not derived

# Tables.
note-details: Notes
note-system: System
note-failed: failed
note-table: Table{{#number}} {{number}}{{/number}}
note-unit: " ({{unit}}{{#directed}}{{#unit}}, {{/unit}}{{#more}}more{{/more}}{{^more}}less{{/more}} is better{{/directed}})"
note-series: mean of the readings
note-sweep-unit: " ({{unit}}{{^unit}}units as shown{{/unit}}{{#more}}; more is better{{/more}}{{#less}}; less is better{{/less}})"
note-sweep-errors: The figure after ± is the standard error.
note-sweep-name: "{{name}} is {{test}}."
note-chart-table: Table of {{title}}{{#subtitle}}, {{subtitle}}{{/subtitle}}
note-differs: (differs)

# Pages.
note-kinds: [speed, memory, size, power, efficiency, price, counter, sensor]
note-introduction: Introduction
note-untitled: Benchmark results
note-explore: Explore · {{title}}
note-page: Page {{number}}{{#count}} of {{count}}{{/count}}
note-date: "{{day}} {{month}} {{year}}"
note-months: [January, February, March, April, May, June, July, August, September, October, November, December]

# The PDF.
note-logo: Logo
note-draft: Draft
note-contents: Contents
note-continued: "{{title}}, continued"
note-table-continued: "Table continued: further columns, part {{part}} of {{count}}"
