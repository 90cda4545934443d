# The tables of systems, failures and results, and the notes around them.

column-test: test
column-error: error
column-component: component
column-system: system
column-run: run
column-values: value of each run
column-all-runs: all runs

components-shared: components that all runs share{{#part}}, part {{part}}{{/part}}
components-by-system: components of each system{{#part}}, part {{part}}{{/part}}
components-by-variant: components of each configuration{{#part}}, part {{part}}{{/part}}
components-by-run: components of each run{{#part}}, part {{part}}{{/part}}
lead-in-shared: "the rest is the same throughout:"
lead-in-by-system: "these components differ from one system to another:"
lead-in-by-variant: "these components change with the configuration, alike on every system:"
lead-in-by-run: "these components differ between runs that are compared:"
components-marked: marked entries differ from the baseline.
components-uncut: >-
  the source's system table has lost its cell boundaries, and they could not be restored with certainty.
  this is its text, uncut:
components-unknown: the data does not describe the hardware or software.

table-failures: "table {{number}}: failed tests"
failed-part: "{{part}}, all {{count}} tests"
failed-silently: failed, with no message
table-specs: systems in brief
table-results: all results
results-caption: >-
  {{#errors}}the figure after ± is the standard error.{{/errors}} {{#gaps}}a dash marks a run without that result.{{/gaps}}

own-description: the result file's own description is “{{text}}”.
published-at: the results were published at
