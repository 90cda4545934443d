# The overall results, the conclusion and the method.

page-overall: overall results
heading-conclusion: conclusion

conclusion-means: >-
  by the geometric mean{{^system_count}} of {{basis_count}} results{{/system_count}},
  {{#feature}}{{#all.below}}{{^all.times}}{{feature}} cost{{^feature_many}}s{{/feature_many}} {{#each}}{{joint}}{{size}}{{> where}}{{/each}}{{/all.times}}
  {{#all.times}}{{> means-with-feature}}{{/all.times}}{{/all.below}}{{^all.below}}{{> means-with-feature}}{{/all.below}}{{/feature}}
  {{^feature}}{{candidate}} is {{> each-mean}}{{^system_count}} {{#all}}{{#equal}}with{{/equal}}{{^equal}}{{> than}}{{/equal}}{{/all}} {{baseline}}{{/system_count}}{{/feature}}.
means-with-feature: the tests with {{feature}} on are {{> each-mean}}
each-mean: "{{#each}}{{joint}}{{#equal}}level{{/equal}}{{^equal}}{{> faster}}{{/equal}}{{> where}}{{/each}}"
conclusion-aside: "{{#aside}}none of this counts {{what}}.{{/aside}}"
conclusion-tally: "{{#all}}{{> tally}}{{/all}}"
conclusion-work: >-
  {{feature}}{{^feature}}{{candidate}}{{/feature}} matter{{^feature_many}}s{{/feature_many}} most
  {{#top}}{{#first}}for {{work}}, where the {{> toll}} is {{size}}{{> somewhere}}{{/first}}{{^first}}, and then for {{work}}, at {{size}}{{> somewhere}}{{/first}}{{/top}}.
  {{#rest}}the remaining {{results}} tests {{> average}}.{{/rest}}
  {{#beyond}}among the other tests, the largest {{> clear}}{{> gain}} is {{#times}}a factor of {{factor}}{{/times}}{{^times}}{{size}}{{/times}}, in {{what}}{{> where}}.{{/beyond}}
  {{#has_still}}for {{#still}}{{joint}}{{work}}{{/still}} the choice makes little difference.{{/has_still}}
conclusion-everywhere: >-
  {{#sweep}}{{#results_many}}a {{> clear}}{{> gain}}{{^errors}} of over {{margin}}{{/errors}} shows{{> where}} in {{results}} tests{{/results_many}}
  {{^results_many}}only {{what}} {{#errors}}clearly {{/errors}}{{> verb}}{{^errors}} more than {{margin}}{{/errors}}{{> where}}{{/results_many}}.{{/sweep}}
conclusion-spared: >-
  {{#level}}taken together, the tests come out about even{{> where}}{{/level}}
  {{#peak}}, though {{what}} is still {{> faster}}{{#level.systems_many}}{{> where}}{{/level.systems_many}}{{^level.systems_many}} there{{/level.systems_many}}{{/peak}}.
conclusion-choice:
  - "{{#each}}{{#first}}{{who}} comes out ahead in {{/first}}{{joint}}{{work}}{{/each}}."
  - "for {{#each}}{{joint}}{{work}}{{/each}}, {{#each}}{{#first}}{{who}} does best{{/first}}{{/each}}."
  - "{{#each}}{{#first}}{{who}} has the edge in {{/first}}{{joint}}{{work}}{{/each}}."
conclusion-large: >-
  {{#sweep}}the {{> toll}} exceeds a tenth {{#results_many}}in {{results}} tests{{/results_many}}{{^results_many}}only in {{what}}{{/results_many}}.{{/sweep}}
conclusion-order: >-
  by the geometric mean of {{basis_count}} results,
  {{#second}}{{#up}}{{who}} comes first, {{> ahead}} {{base}}{{/up}}{{^up}}{{who}} and {{base}} are {{#equal}}level{{/equal}}{{^equal}}within {{bound}} of each other{{/equal}} at the top{{/up}}{{/second}}.
  {{#has_each}}{{#each}}{{joint}}{{who}} {{#first}}is {{/first}}{{#equal}}level{{#first}} with the leader{{/first}}{{/equal}}{{^equal}}{{#first}}{{> ahead}} the leader{{/first}}{{^first}}{{#times}}{{> faster}}{{/times}}{{^times}}{{size}} behind{{/times}}{{/first}}{{/equal}}{{/each}}.{{/has_each}}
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
method-omitted: >-
  it takes only results that the compared runs all have.
method-omissions: >-
  {{#all}}{{#systems}}{{> where}} it{{/systems}}{{^systems}}{{#total}}for {{who}} it{{/total}}{{^total}}that{{/total}}{{/systems}} leaves out{{/all}}
  {{#each}}{{joint}}{{what}}{{/each}}{{^has_each}}{{all.results}} results{{/has_each}}.
