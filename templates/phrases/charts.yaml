# The words in and under charts, their alt text and their tables.
chart-credit: "Data: {{url}}"
chart-alt: "{{title}}{{#subtitle}}. {{subtitle}}{{/subtitle}}: {{finding}}."
chart-comparison: >-
  Performance{{#cost}} lost{{/cost}}{{#candidate}} {{#cost}}with{{/cost}}{{^cost}}of{{/cost}} {{candidate}}{{/candidate}} relative to
  {{baseline}}
chart-previous-run: the run before
each-baseline: each system's baseline
range: "{{low}} to {{high}}"
chart-hidden-rows: and {{count}} more
chart-axis-same: same
chart-aside-program: "{{program}} ({{count}} results)"
chart-aside-note: "Set aside, and not counted: {{names}}."
chart-aside-mark: "{{#name}}{{name}} {{/name}}(set aside)"

# Verdicts. The list is in the order untested, better, worse, same, inconclusive.
chart-verdicts: [untested, better, worse, same, inconclusive]
chart-likely-better: likely better
chart-likely-worse: likely worse
chart-tag-equal: equal
chart-tag-from-zero: from 0
chart-tag-to-zero: to 0
chart-tag-higher: higher
chart-tag-lower: lower
chart-tag-likely: likely
chart-tag-unclear: unclear
chart-verdicts-none: No result to compare
chart-verdicts-title: Results by verdict
chart-verdicts-caption: Better and worse are significant changes of over {{margin}}%; same is shown to be within that; inconclusive is neither.

# One result.
chart-no-result: No result
chart-failed-with: "Failed: {{error}}"
chart-failed: Failed
chart-error: "{{#se}}SE ±{{se}}{{#n}}, {{/n}}{{/se}}{{#n}}N = {{n}}{{/n}}"
chart-extremes: "{{#min}}MIN {{min}}{{#max}} / {{/max}}{{/min}}{{#max}}MAX {{max}}{{/max}}"
chart-value-aside: Set aside
chart-missing-runs: No result for the other {{count}} runs.
chart-shared-note: "Every run: {{note}}"
chart-shared-error: "Each failed run: {{error}}"
chart-more-is-better: "{{#unit}}{{unit}}, more{{/unit}}{{^unit}}More{{/unit}} is better {{#upright}}↑{{/upright}}{{^upright}}→{{/upright}}"
chart-less-is-better: "{{^upright}}← {{/upright}}{{#unit}}{{unit}}, less{{/unit}}{{^unit}}Less{{/unit}} is better{{#upright}} ↓{{/upright}}"
chart-plus-is-better: A plus is better; times count as speeds.
chart-percent-of-value: Percentages are of the value, so a minus is better.
chart-percent-of-speed: Percentages are of speed, not of time.
chart-percent-of-inverse: A plus is better; half the value counts as +100%.
chart-versus: vs {{baseline}}{{#untested}}, noise unknown{{/untested}}
chart-speed-versus: speed vs {{baseline}}{{#untested}}, noise unknown{{/untested}}
chart-performance-versus: performance vs {{baseline}}{{#untested}}, noise unknown{{/untested}}
chart-clear-marks: "{{#better}}▲ is significantly better{{#worse}}, ▼ worse{{/worse}}{{/better}}{{^better}}▼ is significantly worse{{/better}}."
chart-likely-marks: "{{#better}}△ is likely better{{#worse}}, ▽ likely worse{{/worse}}{{/better}}{{^better}}▽ is likely worse{{/better}}."
chart-grey-marks: A grey percentage is no clear change.
chart-tag-baseline: baseline
chart-whiskers: Whiskers show ±1 standard error.
chart-series-thinned: A long series is thinned for drawing, keeping its highs and lows.
chart-boxes: A box holds the middle half of the readings, split at the median; whiskers reach the extremes. Percentages compare means.
chart-series-spikes: The scale is logarithmic, so that spikes do not flatten the rest.
chart-result-aside: "Set aside: this result is left out of all averages."
chart-series-axis: Readings since the start
chart-series-range: mean {{mean}} · min {{min}} · max {{max}}

# A result's alt text: its title, then some of these.
chart-alt-value: >-
  The {{#means}}mean{{/means}}{{^means}}value{{/means}} is {{low}}{{#unit}} {{unit}}{{/unit}} for {{low_run}}{{#more}}; more is
  better{{/more}}{{#less}}; less is better{{/less}}.
chart-alt-equal: >-
  All {{count}} runs {{#means}}average{{/means}}{{^means}}give{{/means}} {{low}}{{#unit}} {{unit}}{{/unit}}{{#more}}; more is
  better{{/more}}{{#less}}; less is better{{/less}}.
chart-alt-values: >-
  {{#means}}Means{{/means}}{{^means}}Values{{/means}} run from {{low}}{{#unit}} {{unit}}{{/unit}} for {{low_run}} to
  {{high}} for {{high_run}}{{#more}}; more is better{{/more}}{{#less}}; less is better{{/less}}.
chart-alt-changes: >-
  {{#directed}}{{#timed}}Speed{{/timed}}{{^timed}}Performance{{/timed}}{{/directed}}{{^directed}}Change{{/directed}} against
  {{baseline}}{{^baseline}}the baseline{{/baseline}}: {{low}}{{#high}} to {{high}}{{/high}} ({{verdicts}}).
chart-alt-more: The table has {{count}} more.
chart-alt-absent: "{{count}} run{{#count_many}}s{{/count_many}} gave no result."

# Means and rankings.
chart-ends: from {{low}} for {{low_run}} to {{high}} for {{high_run}}
chart-system-against: "{{system}}, against {{baseline}}"
chart-mean-lacking: "{{run}} has no result to compare with its baseline."
chart-mean-pairwise: "{{run}}: over the results that it shares with its baseline."
chart-result-count: "{{count}} result{{#count_many}}s{{/count_many}}"
chart-geomean-title: Geometric mean of the results
chart-geomean-without-title: Geometric mean, with {{count}} result{{#count_many}}s{{/count_many}} left out
chart-geomean-without-subtitle: "{{comparison}}, without {{names}}"
chart-geomean-caption: Right is better, on a logarithmic scale.
chart-geomean-whiskers: "Whiskers: how far the mean depends on the choice of programs. They are not confidence intervals."
chart-geomean-arrow: An arrow marks a mean beyond the scale.
chart-headline-cost-title: The cost overall
chart-negative-cost: "{{size}} gain"
chart-headline-title: Performance overall
chart-headline-subtitle: "{{comparison}}, geometric mean{{#results}} of {{results}}{{/results}}"
chart-ranking-scale: Geometric mean of the {{count}} result{{#count_many}}s{{/count_many}} that every run has, relative to {{run}}
chart-ranking-title: Performance overall, best first
chart-systems-title: All systems on one scale
chart-systems-measure: Relative performance, more is better →
chart-topics-grey: A grey cell is a small change, or one that is not clear.
chart-topics-rest: Single tests of other kinds
chart-topics-title: By kind of work
chart-topics-subtitle: "{{comparison}}, as geometric means; in brackets, the number of results"

# Changes, and heat tables.
chart-changes-lacking: "Not shown: {{count}} result{{#count_many}}s{{/count_many}} that either run lacks, or that is zero or less."
chart-changes-title: >-
  {{#all}}Changes by result{{/all}}{{^all}}The {{#count_many}}{{count}} {{/count_many}}largest
  change{{#count_many}}s{{/count_many}}{{/all}}: {{name}}
chart-changes-subtitle: Performance of {{candidate}} relative to {{baseline}}{{#tested}}, with 95% intervals{{/tested}}{{^tested}}, noise unknown{{/tested}}
chart-changes-ends: "{{#several}}from {{/several}}{{high}} in {{high_test}}{{#several}} to {{low}} in {{low_test}}{{/several}}"
chart-changes-caption: Right is better, on a logarithmic scale; times count as speeds.
chart-changes-tested: A filled dot is a significant change.
chart-changes-untested: Without standard errors, no change can be told from noise.
chart-changes-smaller: "Not shown: {{count}} smaller change{{#count_many}}s{{/count_many}}."
chart-changes-arrow: An arrow marks a change beyond the scale.
chart-heatmap-title: Every result {{#systems}}on every system{{/systems}}{{^systems}}of every run{{/systems}}
chart-heatmap-caption: A plus is better; times count as speeds. Shades deepen at 1.1, 1.25 and 1.5 times, either way.
chart-heat-better: ▲ Significantly better
chart-heat-worse: ▼ Significantly worse
chart-heat-ahead: Ahead, untested
chart-heat-behind: Behind, untested
chart-heat-level: No clear change
chart-heat-ends: from {{low}} in {{low_test}} for {{low_run}} to {{high}} in {{high_test}} for {{high_run}}
chart-heat-gaps: A dash marks what was not run, failed or measured zero.

# Several tests in one figure.
chart-panels-missing: No result for {{count}} other run{{#count_many}}s{{/count_many}}.
chart-panel-measure: "{{#unit}}{{unit}}, {{/unit}}{{#more}}more{{/more}}{{^more}}less{{/more}} is better"
chart-panels-aside: Results marked “set aside” are left out of all averages.
chart-panels-change: "{{change}} in {{test}} for {{run}}"
chart-panels-ends: >-
  {{tests}} test{{#tests_many}}s{{/tests_many}} of {{runs}} run{{#runs_many}}s{{/runs_many}}{{#high}}, with {{#low}}changes from
  {{low}} to{{/low}}{{^low}}a change of{{/low}} {{high}}{{/high}}
chart-panels-title: Results by test
chart-panels-scales: Each test has a scale of its own, from zero.
chart-panels-remark: "{{test}}: {{remark}}"

# Power, price and frame rates.
chart-unfigured: "Not shown, with no {{#watts}}power reading{{/watts}}{{^watts}}price{{/watts}}: {{runs}}."
chart-per-watt: Performance per watt
chart-per-price: Performance for the price
chart-per-watt-title: Efficiency, best first
chart-per-price-title: Value, best first
chart-power-title: Power draw, lowest first
chart-price-title: Price, lowest first
chart-power-subtitle: "{{metric}}, mean over the tests"
chart-scatter-ends: >-
  the highest is {{high_run}}, with {{high}} at {{high_x}}; the leftmost is {{left_run}}, with {{left}} at {{left_x}}. Across:
  {{axis}}
chart-scatter-title: Performance against {{#watts}}power{{/watts}}{{^watts}}price{{/watts}}
chart-scatter-measure: Relative performance (%), top left is best ↖
chart-lows-labels: [Average, 1% low, 0.1% low]
chart-lows-title: "{{test}}: average and lows"
chart-lows-definition: A 1% low is the frame rate over the slowest 1% of the frames, and a 0.1% low likewise.
chart-lows-brief: A 0.1% low needs 1,000 frames.
chart-lows-lacking: "Not shown, with under 100 frames: {{runs}}."

# Lines.
chart-line-empty: "{{line}} has no value to draw."
chart-line-ends: "{{#line}}{{line}} {{/line}}from {{first}} at {{first_x}} to {{last}}{{#unit}} {{unit}}{{/unit}} at {{last_x}}"
chart-lines-more: the table has {{count}} more
chart-lines-errors: Whiskers or shading show ±1 standard error.
chart-lines-levels: Level lines show the usual value between steps.
chart-lines-log-x: The horizontal axis is logarithmic.
chart-lines-log-both: Both axes are logarithmic.
chart-lines-log-y: The vertical axis is logarithmic.
chart-lines-fitted: The vertical axis need not start at zero.
chart-lines-undrawn: "Not drawn: {{count}} point{{#count_many}}s{{/count_many}} at zero or below."
chart-sweep-ideal: Ideal
chart-sweep-previous: The run before
chart-speedup-unit: × the speed at {{axis}} = {{first}}
chart-speedup-title: "{{test}}: speed-up"
chart-speedup-threads: The measured time is each thread's; speed counts the iterations of all.
chart-relative-percent: "% change in performance"
chart-relative-factor: × the baseline's performance
chart-relative-title: "{{test}}: against the baseline"
chart-sweep-spaced: The points are spaced evenly, not to scale.

# The heads of their tables.
chart-head-better: Better
chart-head-same: Same
chart-head-inconclusive: Inconclusive
chart-head-untested: Untested
chart-head-worse: Worse
chart-head-run: Run
chart-head-value: Value
chart-head-se: SE
chart-head-n: N
chart-head-min: Min
chart-head-max: Max
chart-head-verdict: Verdict
chart-head-note: Note
chart-head-mean: Mean{{#unit}} ({{unit}}){{/unit}}
chart-head-lower-quartile: Lower quartile
chart-head-median: Median
chart-head-upper-quartile: Upper quartile
chart-head-readings: Readings
chart-head-outcome: Outcome
chart-head-results: Results
chart-head-performance: Performance
chart-head-sensitivity-range: Sensitivity range
chart-head-cost: Cost
chart-head-relative-performance: Relative performance
chart-head-counted-topic: Kind of work (results)
chart-head-topic: Kind of work
chart-head-result: Result
chart-head-interval: 95% interval
chart-head-change: Change
chart-head-test: Test
chart-head-unit: Unit
chart-head-frames: Frames
chart-head-fps: FPS
chart-head-line: Line
chart-head-first: First
chart-head-last: Last
