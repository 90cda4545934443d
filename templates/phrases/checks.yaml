# The findings of the checks, as `check` and the shortcode `findings` print them. Most follow the name of their result.
# Commands that write no article read this file alone, so it also has the words of lists.
and: and
list-rest: "{{count}} more"
check-result: "{{title}}{{^title}}An untitled result{{/title}}{{#options}} ({{options}}){{/options}}{{#unit}} in {{unit}}{{/unit}}"
check-run: '"{{run}}"'

# Values.
check-invalid: has {{#finite}}a negative standard error{{/finite}}{{^finite}}a value that is no finite number{{/finite}} for "{{run}}"
check-missing: >-
  {{#failed}}failed for {{#all}}every run{{/all}}{{^all}}{{failed}}{{/all}}{{#error}} ({{error}}){{/error}}{{#absent}}, and
  {{/absent}}{{/failed}}{{#absent}}has no value for {{absent}}{{/absent}}
check-empty-run: '"{{run}}" has no value for any result'
check-not-positive: >-
  is {{#various}}zero or negative{{/various}}{{^various}}{{value}}{{/various}} for {{runs}}, so it has no ratio there and is in no
  mean
check-coarse: is printed as {{value}} for "{{run}}", where one step of the last digit is {{share}} of the value

# Samples.
check-noisy-run: '{{share}}{{#first}} of the mean{{/first}} for "{{run}}"'
check-noisy: "is noisy: the samples' standard deviation is {{runs}}"
check-few-samples: has only {{#mixed}}1 or 2 samples{{/mixed}}{{^mixed}}{{count}} sample{{#count_many}}s{{/count_many}}{{/mixed}} for {{runs}}
check-all-few-samples: each of the {{count}} values has only 2 samples or fewer
check-no-errors: the data gives no standard errors, so no difference can be told from noise
check-stray: >-
  has a stray sample for "{{run}}": {{sample}}, which is {{share}} {{#above}}above{{/above}}{{^above}}below{{/above}} the median of
  {{median}} over {{count}} samples
check-unsettled-run: '{{#known}}about{{/known}}{{^known}}over{{/known}} {{count}} for "{{run}}" ({{change}})'
check-unsettled: is inconclusive; the samples a side that would settle it are {{runs}}

# Means.
check-gap: '{{high}} for "{{high_run}}" against {{low}} for "{{low_run}}" ({{change}})'
check-implausible: "differs more than tenfold{{#confirmed}}, as its samples confirm{{/confirmed}}: {{gaps}}"
check-pair: '"{{run}}" against "{{baseline}}"'
check-move: from {{with}} to {{without}} for {{pair}}
check-dominant: >-
  {{program}} weighs heavily in the geometric mean: leaving {{#count_many}}its {{count}}
  results{{/count_many}}{{^count_many}}it{{/count_many}} out moves the ratio {{moves}}{{#alone}}; {{result}} alone moves it
  {{alone}}{{/alone}}
check-contrary-pair: "{{change}} for {{pair}} (geometric mean {{mean}})"
check-contrary: "goes against the trend: performance changes by {{remarks}}"
check-inverse: is the inverse of {{#unit}}the same test in {{unit}}{{/unit}}{{^unit}}{{result}}{{/unit}}, so only that one counts in the summaries
check-stored-mean: is a mean of other results, stored in the file, and counts in no summary
check-overweight: "{{program}} supplies {{count}} of the {{total}} compared results ({{share}}), and weighs as much in the geometric mean"

# Systems.
check-difference: >-
  {{component}} ({{first}} against {{second}}{{#system}} on {{system}}{{/system}}{{#systems_many}}; it differs on {{systems}}
  systems{{/systems_many}})
check-confounded: "{{#subject}}besides {{subject}}, {{/subject}}the compared runs differ in {{differences}}"
check-no-baseline: >-
  {{system}} has no "{{baseline}}" run, so {{#alone}}"{{run}}" is compared with nothing{{/alone}}{{^alone}}its changes are against
  "{{variant}}" instead{{/alone}}
check-saturated: is within 0.5% of {{value}} on every system, which suggests a limit that they share
check-governor: >-
  {{#all}}every run{{/all}}{{^all}}{{runs}}{{/all}} used the {{governors}} CPU frequency
  governor{{#governors_many}}s{{/governors_many}} rather than performance

# Speed per watt or per price. The `divisor` is "W" or a currency, if there is one.
check-power: Power
check-price: Price
check-stored-per-watt: the file's per-watt results
check-unit-per: "{{unit}}{{^unit}}score{{/unit}} per {{#watts}}watt{{/watts}}{{^watts}}{{divisor}}{{^divisor}}unit of price{{/divisor}}{{/watts}}"
check-unit-times: "{{unit}}{{^unit}}score{{/unit}} × {{divisor}}{{^divisor}}price{{/divisor}}"
check-not-derived: >-
  {{#some}}some{{/some}}{{^some}}the{{/some}} {{#watts}}per-watt{{/watts}}{{^watts}}per-price{{/watts}} results leave out {{runs}},
  for want of a {{#watts}}power reading{{/watts}}{{^watts}}price{{/watts}}
check-several-powers: several results give a power, so nothing is divided by it
check-several-prices: several results give a price, so nothing is divided by it

# What is added to the data itself: a merged title and its sources, a result's footnote, and the unit of a large rate.
data-versus: "{{first}} vs {{second}}"
data-versus-others: "{{first}} vs {{count}} others"
data-sources: "Sources: {{addresses}}"
data-value-aside: >-
  The value of {{run}}{{#value}} ({{value}}{{#unit}} {{unit}}{{/unit}}){{/value}} is set aside{{#reason}}:
  {{reason}}{{/reason}}{{^reason}}.{{/reason}}
data-millions: million {{unit}}
data-billions: billion {{unit}}
