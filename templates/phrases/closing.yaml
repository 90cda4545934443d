# The overall results, the conclusion and the method.

page-overall: overall results
heading-conclusion: conclusion

title-firm: "{{#main}}whichever program is left out, the {{> toll}} stays above {{margin}}{{> somewhere}}{{/main}}"
title-unsure: "{{#all}}the overall {{#mostly_down}}{{#cost}}cost{{/cost}}{{^cost}}loss{{/cost}}{{/mostly_down}}{{^mostly_down}}gain{{/mostly_down}} depends heavily on the choice of tests{{/all}}"
title-all: "{{#main}}the overall {{> toll}} exceeds {{margin}}{{> where}}{{/main}}"

conclusion-means: >-
  taken {{> system}} by {{> system}},
  {{#feature}}{{#all.below}}{{^all.times}}{{feature}} cost{{^feature_many}}s{{/feature_many}} {{#each}}{{joint}}{{size}}{{> where}}{{/each}}{{/all.times}}
  {{#all.times}}{{> means-with-feature}}{{/all.times}}{{/all.below}}{{^all.below}}{{> means-with-feature}}{{/all.below}}{{/feature}}
  {{^feature}}{{candidate}} is {{> each-mean}}{{/feature}}.
conclusion-spread: >-
  the overall {{#all}}{{#moves}}{{#contest}}lead{{/contest}}{{^contest}}{{> toll}}{{/contest}}{{^times}} of {{size}}{{/times}}{{/moves}}{{^moves}}figure{{/moves}}{{/all}} is a mean of unlike results. {{#middle}}the median test is {{> reading-of-end}}.{{/middle}}
  {{#low}}the worst{{#contest}} for {{all.who}}{{/contest}} is {{what}}, {{> reading-of-end}}{{/low}}, and {{#high}}the best {{what}}, {{> reading-of-end}}{{/high}}.
reading-of-end: "{{#equal}}level{{/equal}}{{^equal}}{{> faster}}{{/equal}}"
conclusion-shared-tiers: >-
  {{#upper}}like for like, over the {{results}} tests that every {{> system}} ran{{#sober}} without a doubtful gain{{/sober}}, the {{> toll}} is {{size}}{{> where}}{{/upper}}{{> lower-tier}}.
conclusion-further: >-
  {{#whole}}with {{> variant}}{{#switch}} as well{{/switch}}, the overall {{> toll}} grows to {{size}}.{{/whole}}
conclusion-alike: >-
  {{#each_test}}{{#equal}}every result is the same for both{{/equal}}{{^equal}}the difference is much the same in every test, at {{change}}{{/equal}}.{{/each_test}}
means-with-feature: the tests with {{feature}} on are {{> each-mean}}
each-mean: "{{#each}}{{joint}}{{#equal}}level{{/equal}}{{^equal}}{{> faster}}{{/equal}}{{> where}}{{/each}}"
conclusion-aside: "{{#aside}}none of this counts {{what}}, which should be run again before anyone relies on {{#what_many}}them{{/what_many}}{{^what_many}}it{{/what_many}}.{{/aside}}"
advice-hinge:
  - "the exact figure depends on the mix of tests: without {{program.what}}, {{> instead}}."
  - "{{program.what}} sways the mean more than any other benchmark. if it were left out, {{> instead}}."
  - "another mix of tests would shift the figure: without {{program.what}}, {{> instead}}."
conclusion-wild: >-
  if the gain{{#wild.results_many}}s{{/wild.results_many}} in {{wild.what}} should not repeat, the true {{#cost}}cost{{/cost}}{{^cost}}loss{{/cost}}{{> flattered}} is higher than measured.
conclusion-reversal: >-
  {{#main}}{{what}} break{{> s}} the overall order: there, {{systems}} {{#up}}gains{{/up}}{{#down}}{{#cost}}pays{{/cost}}{{^cost}}loses{{/cost}}{{/down}} most.{{/main}}
conclusion-contrary: >-
  {{#peak}}{{#down}}{{#all.downs_many}}the regressions are worth checking against your own work, above all {{what}}, which is{{/all.downs_many}}
  {{^all.downs_many}}the one regression is worth checking against your own work: {{what}} is{{/all.downs_many}} {{> faster}}{{> where}}.{{/down}}
  {{#up}}{{#tested}}{{#scattered}}the gain in {{what}}{{> where}} goes against the trend, and its repeats scatter widely.{{/scattered}}{{^scattered}}not everything loses: {{what}} is {{> faster}}{{> where}}.{{/scattered}}{{/tested}}
  {{^tested}}the gain in {{what}}{{> where}} goes against the trend, and should be measured again.{{/tested}}{{/up}}{{/peak}}
conclusion-tally: "{{#all}}{{> tally}}{{/all}}"
# Beside a doubtful gain, no gain is counted as clear.
conclusion-losses: >-
  {{#all}}of {{members}} {{> members}}, {{> tally-downs}}{{^errors}} more than {{margin}}{{/errors}}{{#clear_ups}} and {{#errors}}{{clear_ups}} show{{^clear_ups_many}}s{{/clear_ups_many}} a gain{{/errors}}{{^errors}}{{> tally-ups}} more than {{margin}}{{/errors}}{{/clear_ups}}{{> bare-moves}}.{{/all}}
advice-users:
  - >-
    {{#stake.up}}those who rely on {{> top}} have most to gain from {{> subject}}{{/stake.up}}
    {{^stake.up}}{{> subject}} weigh{{^feature_many}}s{{/feature_many}} most on {{> top}}{{/stake.up}}{{> stake}}. {{> idle}} {{> beyond}}
    {{#calm}}anyone who cares mainly about {{> unmoved-work}} is unlikely to notice{{> calm}}{{/calm}}
  - >-
    how much {{> subject}} matter{{^feature_many}}s{{/feature_many}} depends on what a machine does all day.
    {{^stake.everywhere}}{{#stake}}{{> where}}, {{/stake}}{{/stake.everywhere}}{{#stakes}}{{#first}}the {{#averaged}}average {{/averaged}}{{> gain}} is {{/first}}{{joint}}{{size}} for {{work}}{{/stakes}}. {{> idle}}
    {{#beyond}}elsewhere, the {{#up}}best{{/up}}{{#down}}worst{{/down}} {{> clear}}case is {{what}}, {{> faster}}{{> where}}.{{/beyond}}
    {{#calm}}{{> unmoved-work}} hardly notice{{^still_many}}s{{/still_many}}{{> calm}}{{/calm}}
  - >-
    {{> subject}} make{{^feature_many}}s{{/feature_many}} most difference to {{> top}}{{> stake}}. {{> idle}}
    {{#beyond}}beyond that, the largest {{> clear}}{{> gain}} is {{size}}, in {{what}}{{> where}}.{{/beyond}}
    {{#calm}}a machine given over to {{> unmoved-work}} should see little difference{{> calm}}{{/calm}}
conclusion-varied: >-
  {{#stake}}{{> where}}, {{/stake}}{{#stakes}}{{#first}}the {{#averaged}}average {{/averaged}}{{> gain}} is {{/first}}{{joint}}{{size}} for {{work}}{{/stakes}}. {{> beyond}}
top: "{{#top}}{{joint}}{{work}}{{/top}}"
unmoved-work: "{{#still}}{{joint}}{{work}}{{/still}}"
subject: "{{feature}}{{^feature}}{{candidate}}{{/feature}}"
idle: "{{#idle}}not all of that work moves: {{what}} show{{> s}} no {{#errors}}clear{{/errors}}{{^errors}}real{{/errors}} change.{{/idle}}"
conclusion-work: >-
  {{feature}}{{^feature}}{{candidate}}{{/feature}} matter{{^feature_many}}s{{/feature_many}} most to code that resembles {{#top}}{{joint}}{{work}}{{/top}}{{> stake}}. {{> beyond}}
  {{#calm}}for {{#still}}{{joint}}{{work}}{{/still}} the choice makes little difference{{> calm}}{{/calm}}
stake: >-
  {{#stake}}{{^everywhere}}, above all{{> where}}{{/everywhere}}.{{/stake}}
  {{^stake.everywhere}}there, {{/stake.everywhere}}{{#stakes}}{{#first}}the {{#averaged}}average {{/averaged}}{{> gain}} is {{/first}}{{joint}}{{size}}{{#stakes_several}} for {{work}}{{/stakes_several}}{{/stakes}}
beyond: "{{#beyond}}other work can {{#up}}gain{{/up}}{{#down}}suffer{{/down}} too: {{what}} is {{> faster}}{{> where}}.{{/beyond}}"
calm: >-
  {{^equal}}, as {{#results_many}}none of those tests moves{{/results_many}}{{^results_many}}it does not move{{/results_many}} by more than {{bound}}{{/equal}}.
  {{#unless}}that changes with {{> variant}}, which leaves {{#results_many}}them{{/results_many}}{{^results_many}}it{{/results_many}} {{> faster}}{{#averaged}} on average{{/averaged}}.{{/unless}}
conclusion-groups: >-
  few workloads will see the overall figure itself, as it blends two groups.
  {{#top}}the {{results}} tests that {{#up}}gain{{/up}}{{#down}}lose{{/down}} over 10% are {{> faster}} on average{{/top}}, while {{#rest}}the other {{results}} {{> average}}{{/rest}}.
counted: "{{#aside}}among the tests counted,{{/aside}}"
conclusion-everywhere: >-
  {{> counted}} {{#sweep}}only {{what}} {{#errors}}clearly {{/errors}}{{#up}}gain{{/up}}{{#down}}lose{{/down}}{{> s}}{{^errors}} more than {{margin}}{{/errors}}{{> where}}.{{/sweep}}
conclusion-spared: >-
  {{#level}}{{> where}} there is little at stake overall{{/level}}
  {{#peak}}, though {{what}} is still {{> faster}}{{#level.systems_many}}{{> where}}{{/level.systems_many}}{{/peak}}.
conclusion-choice:
  - "the right choice depends on the work. {{#each}}{{#first}}{{who}} comes out ahead in {{/first}}{{joint}}{{work}}{{/each}}."
  - "for {{#each}}{{joint}}{{work}}{{/each}}, {{#each}}{{#first}}{{who}} does best{{/first}}{{/each}}."
  - "{{#each}}{{#first}}{{who}} has the edge in {{/first}}{{joint}}{{work}}{{/each}}."
conclusion-firm: "{{#second}}no one kind of work decides the ranking: {{who}} stays first whichever is left out.{{/second}}"
conclusion-large: >-
  {{> counted}} {{#sweep}}the {{> toll}} exceeds 10% {{#results_many}}in {{results}} tests{{/results_many}}{{^results_many}}only in {{what}}{{/results_many}}.{{/sweep}}
conclusion-order: >-
  {{#second}}over {{basis_count}} results, {{who}} comes first{{^up}}, though by too little to mean much{{/up}}.{{/second}}
  {{#each}}{{joint}}{{who}} {{#first}}is {{/first}}{{> behind}}{{/each}}.
  {{#last}}the last of the {{total}}, {{who}}, is {{> gap}} the leader.{{/last}}
conclusion-pack: >-
  {{#pack}}over {{basis_count}} results, {{#all_of_them}}all{{/all_of_them}}{{^all_of_them}}the first{{/all_of_them}} {{count}} runs
  {{#equal}}are level{{/equal}}{{^equal}}are too close for their order to mean anything{{/equal}}.{{/pack}}
  {{#has_each}}{{#each}}{{joint}}{{who}} {{#first}}is {{/first}}{{> behind}}{{#first}}{{^times}} the leader{{/times}}{{/first}}{{/each}}.{{/has_each}}
behind: "{{#equal}}level{{/equal}}{{^equal}}{{#times}}{{> faster}}{{/times}}{{^times}}{{size}} behind{{/times}}{{/equal}}"
conclusion-wins: >-
  counted test by test, {{#leader}}{{who}} wins {{> wins}}{{/leader}}{{#each}}{{#first}}; {{/first}}{{joint}}{{who}} {{#first}}takes {{/first}}{{count}}{{/each}}.
  {{#others}}other runs win {{count}}.{{/others}} {{#ties}}{{count}} end{{^count_many}}s{{/count_many}} in a tie.{{/ties}}

page-method: method and data notes
heading-systems: system details
heading-stored: published summaries
heading-values: all results

stored: these summary figures were published with the results. they are shown as given, and count in no mean.
method-percentages: >-
  percentages are of {{#of_speed}}speed, not of time{{/of_speed}}{{^of_speed}}merit{{/of_speed}}, so a positive one is an improvement whether the unit
  rises or falls: going from 200 to 160 {{#of_speed}}seconds is 25% faster{{/of_speed}}{{^of_speed}}where less is better is a gain of 25%{{/of_speed}}.
method-verdicts: >-
  {{#errors}}a difference is called clear when a statistical test shows it to exceed {{margin}}, allowing for the number of comparisons.
  It is called likely when the samples point one way, but fall short of that.
  Whiskers show one standard error, which describes repeats within a run, and not what may vary between boots or machines.
  {{/errors}}{{#some_untested}}{{#errors}}where a result has none,{{/errors}}{{^errors}}with no standard errors to go by,{{/errors}}
  a difference counts if it exceeds {{margin}}, which says nothing of whether it would repeat.{{/some_untested}}
method-mean: the geometric mean weighs every result alike, whatever its unit.
method-range: >-
  the whisker on a mean is its sensitivity range: a jackknife estimate of how far it could move with another choice of benchmarks.
  The benchmarks are not a random sample, so the range is not a confidence interval.
method-omitted: >-
  the mean takes only results that the compared runs all have.
method-omissions: >-
  {{#all}}{{#systems}}{{> where}} it{{/systems}}{{^systems}}{{#total}}for {{who}} it{{/total}}{{^total}}that{{/total}}{{/systems}} leaves out{{/all}}
  {{#each}}{{joint}}{{what}}{{/each}}{{^has_each}}{{all.results}} results{{/has_each}}.
