# The overall results, the conclusion and the method.

page-overall: overall results
heading-conclusion: conclusion

conclusion-means: >-
  by the geometric mean{{^system_count}} of {{basis_count}} results{{/system_count}},
  {{#feature}}performance with {{feature}} on{{/feature}}{{^feature}}{{candidate}}{{/feature}} is
  {{#each}}{{joint}}{{#equal}}level{{/equal}}{{^equal}}{{> faster}}{{/equal}}{{> where}}{{/each}}{{^feature}}{{^system_count}} against {{baseline}}{{/system_count}}{{/feature}}.
conclusion-aside: "{{#aside}}none of this counts {{what}}.{{/aside}}"
conclusion-tally: "{{#all}}{{> tally}}{{/all}}"
conclusion-work: >-
  the effect of {{feature}}{{^feature}}{{candidate}}{{/feature}} depends on the workload.
  {{#top}}{{#first}}the {{> toll}} is greatest in {{work}}, at {{size}}{{> somewhere}}{{/first}}{{^first}}, followed by {{work}} at {{size}}{{> somewhere}}{{/first}}{{/top}}.
  {{#has_still}}in {{#still}}{{joint}}{{work}}{{/still}} there is little difference.{{/has_still}}
conclusion-order: >-
  by the geometric mean of {{basis_count}} results, {{first.who}} comes first.
  {{#each}}{{joint}}{{who}} {{#first}}is {{/first}}{{#equal}}level{{/equal}}{{^equal}}{{#times}}{{> faster}}{{/times}}{{^times}}{{size}} behind{{/times}}{{/equal}}{{/each}}.
conclusion-wins: >-
  counted test by test, {{#leader}}{{who}} wins {{> wins}}{{/leader}}{{#each}}{{#first}}; {{/first}}{{joint}}{{who}} {{#first}}takes {{/first}}{{count}}{{/each}}.

page-method: method and data notes
heading-systems: system details
heading-stored: stored summaries
heading-values: all results

stored: the result file holds summaries of its own, which are shown as given and counted nowhere.
method-percentages: >-
  percentages are of {{#of_speed}}speed, not of time{{/of_speed}}{{^of_speed}}merit{{/of_speed}}, so a positive one is an improvement whether the unit
  rises or falls: going from 200 to 160 {{#of_speed}}seconds is 25% faster{{/of_speed}}{{^of_speed}}where less is better is a gain of 25%{{/of_speed}}.
method-verdicts: >-
  {{#errors}}a difference is called clear when a statistical test shows it to exceed {{margin}}{{^contest}}, allowing for the number of comparisons{{/contest}}.
  Whiskers show one standard error, which describes repeats within a run, and not what may vary between boots or machines.
  Where a result has none,{{/errors}}{{^errors}}with no standard errors to go by,{{/errors}}
  a difference counts if it exceeds {{margin}}, which says nothing of whether it would repeat.
method-mean: the geometric mean weighs every result alike, whatever its unit.
method-range: >-
  its sensitivity range is a jackknife estimate of how far it could move with another choice of benchmarks.
  They are no random sample, so the range is not a confidence interval.
method-omitted: it takes only results that the compared runs all have.
