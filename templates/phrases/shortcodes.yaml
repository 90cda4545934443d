# What the inline shortcodes print.
say-numbers: [none, one, two, three, four, five, six, seven, eight, nine]
say-up-to: up to {{amount}}
say-others: "{{name}} and {{count}} others"
say-times: "{{amount}} times"

# Where. `machines` is true if the groups are systems.
say-where-all: >-
  {{#machines}}on{{/machines}}{{^machines}}in{{/machines}} {{#two}}both{{/two}}{{^two}}all {{count}}{{/two}}
  {{#machines}}systems{{/machines}}{{^machines}}groups{{/machines}}
say-where-family: on the {{count}} {{family}} systems
say-where-rest: "{{#machines}}on{{/machines}}{{^machines}}{{#few}}for{{/few}}{{^few}}in{{/few}}{{/machines}} the other {{count}}"
say-where-named: "{{#machines}}on{{/machines}}{{^machines}}for{{/machines}} {{names}}"
say-where-some: >-
  {{#machines}}on{{/machines}}{{^machines}}in{{/machines}} {{count}} of the {{total}}
  {{#machines}}systems{{/machines}}{{^machines}}groups{{/machines}}

# A change one way, by what is measured. With `times` the amount is a factor, and else a percentage.
say-speed: "{{amount}} {{#times}}times {{/times}}{{#more}}{{#times}}as fast{{/times}}{{^times}}faster{{/times}}{{/more}}{{^more}}slower{{/more}}"
say-score: "{{amount}} {{#times}}times {{/times}}{{#more}}{{#times}}as high{{/times}}{{^times}}higher{{/times}}{{/more}}{{^more}}lower{{/more}}"
say-merit: "{{amount}} {{#times}}times {{/times}}{{#more}}better{{/more}}{{^more}}worse{{/more}}"
say-size: "{{amount}} {{#times}}times {{/times}}{{#more}}higher{{/more}}{{^more}}lower{{/more}}"
say-time: "{{amount}} {{#more}}{{#times}}times as much{{/times}}{{^times}}more{{/times}}{{/more}}{{^more}}less{{/more}} time"
say-throughput: "{{amount}} {{#more}}{{#times}}times as much{{/times}}{{^times}}more{{/times}}{{/more}}{{^more}}less{{/more}} throughput"

# `versus`, `overall` and `within`. There is a `loss` where the changes go both ways; `likened` follows "times as fast".
say-same-time: the same time{{#baseline}} as {{baseline}}{{/baseline}}{{#where}} {{where}}{{/where}}
say-same-throughput: the same throughput{{#baseline}} as {{baseline}}{{/baseline}}{{#where}} {{where}}{{/where}}
say-level: level{{#baseline}} with {{baseline}}{{/baseline}}{{#where}} {{where}}{{/where}}
say-versus: >-
  {{#loss}}between {{loss}} and {{/loss}}{{change}}{{#baseline}} {{#likened}}{{#loss}}compared
  with{{/loss}}{{^loss}}as{{/loss}}{{/likened}}{{^likened}}than{{/likened}} {{baseline}}{{/baseline}}{{#where}} {{where}}{{/where}}
say-within: within {{bound}}{{#baseline}} of {{baseline}}{{/baseline}}{{#where}} {{where}}{{/where}}

# `verdict`: one or two sets of moves, or none.
say-moves: >-
  {{^many}}{{#lone}}one{{/lone}}{{^lone}}a{{/lone}} {{/many}}{{#clear}}clear
  {{/clear}}{{#up}}gain{{#many}}s{{/many}}{{/up}}{{^up}}loss{{#many}}es{{/many}}{{/up}} of {{amount}}{{#times}}
  times{{/times}}{{#count}} in {{count}}{{#total}} of {{total}} comparisons{{/total}}{{/count}}
say-no-clear-change: no clear change
say-no-change: no change
say-little-change: little change
say-verdict: "{{first}}{{#second}}{{#counts}},{{/counts}} and {{second}}{{/second}}{{#where}} {{where}}{{/where}}"

# `tally`.
say-tally-better: "{{count}} {{#many}}are clear gains{{/many}}{{^many}}is a clear gain{{/many}}"
say-tally-worse: "{{count}} {{#many}}are clear losses{{/many}}{{^many}}is a clear loss{{/many}}"
say-tally-same: "{{count}} {{#many}}are the same to within{{/many}}{{^many}}is the same to within{{/many}} {{margin}}"
say-tally-inconclusive: "{{count}} {{#many}}are inconclusive{{/many}}{{^many}}is inconclusive{{/many}}"
say-tally-untested: "{{count}} cannot be tested"
say-tally-up: "{{count}} {{#many}}gain more than{{/many}}{{^many}}gains more than{{/many}} {{margin}}"
say-tally-down: "{{count}} {{#many}}lose more than{{/many}}{{^many}}loses more than{{/many}} {{margin}}"
say-tally-level: "{{count}} {{#many}}stay within{{/many}}{{^many}}stays within{{/many}} {{margin}}"
say-both: both
say-all: all

# `overall as=count`, `spread`, `outcomes` and `count`.
say-results: "{{count}} result{{#count_many}}s{{/count_many}}"
say-duration: "{{amount}} {{unit}}"
say-clock-units: [seconds, minutes, hours]
say-factor: a factor of {{factor}}
say-other-outcome: another outcome
say-outcome: "{{outcome}} in {{count}} case{{#count_many}}s{{/count_many}}"
say-only-outcome: "{{outcome}}{{#count_many}} throughout{{/count_many}}"
say-count: "{{#zero}}no{{/zero}}{{^zero}}{{count}}{{/zero}} {{noun}}"
say-nouns: [result, program, run, system, comparison, gain, loss, result, failure, exclusion, warning]
say-plural-nouns: [results, programs, runs, systems, comparisons, gains, losses, results, failures, exclusions, warnings]
say-plural: "{{noun}}{{#ends_in_s}}e{{/ends_in_s}}s"
