# The headline, the sentence under it, and the rest of the first page.

kicker: >-
  {{title}}{{#contest}}{{> dot}}{{field_count}} runs compared{{/contest}}{{^contest}}{{#candidate}}{{> dot}}{{candidate}} against {{baseline}}{{/candidate}}{{^candidate}}{{#scaling}}{{> dot}}Scaling{{/scaling}}{{/candidate}}{{/contest}}
dot: "{{#title}} · {{/title}}"

headline-change: >-
  {{#main}}{{who}} is {{> faster}}{{^level}}{{^other}} {{> than}} {{base}}{{/other}}{{/level}}{{> across}}{{/main}}
  {{#other}}, but {{> faster}}{{> where}}{{/other}}{{#level}}, and {{#unsure}}not clearly different{{/unsure}}{{^unsure}}level{{/unsure}}{{> where}}{{/level}}
headline-cost: >-
  {{#main}}{{feature}}
  {{#down}}{{#times}}make{{^feature_many}}s{{/feature_many}} things {{> faster}}{{/times}}{{^times}}cost{{^feature_many}}s{{/feature_many}} {{size}}{{/times}}{{/down}}
  {{#up}}{{#times}}make{{^feature_many}}s{{/feature_many}} things {{> faster}}{{/times}}{{^times}}add{{^feature_many}}s{{/feature_many}} {{size}}{{/times}}{{/up}}
  {{^times}}{{^level}}{{^other}}{{#down}}of{{/down}}{{#up}}to{{/up}} performance{{/other}}{{/level}}{{/times}}{{> across}}{{/main}}
  {{#other}}, but cost{{^feature_many}}s{{/feature_many}} {{size}}{{> where}}{{/other}}{{#level}}, {{#flattered}}and less{{/flattered}}{{^flattered}}but {{#single}}{{#main.down}}{{#below}}only {{size}}{{/below}}{{^below}}nothing{{/below}}{{/main.down}}{{#main.up}}little{{/main.up}}{{/single}}{{^single}}little{{/single}}{{/flattered}}{{> where}}{{/level}}
  {{#further}}{{^times}}{{^main.times}}, or {{size}}{{> with}}{{/main.times}}{{/times}}{{/further}}
headline-tiers: >-
  {{#main}}{{#feature}}{{feature}} {{#down}}cost{{/down}}{{#up}}add{{/up}}{{^feature_many}}s{{/feature_many}}{{/feature}}{{^feature}}{{who}} is{{/feature}}{{/main}}
  {{#each}}{{joint}}{{#feature}}{{> tier-size}}{{/feature}}
  {{^feature}}{{#first}}{{> faster}}{{^level}} than {{base}}{{/level}}{{/first}}{{^first}}{{#moves}}{{size}}{{/moves}}{{^moves}}level{{/moves}}{{/first}}{{/feature}}{{> where}}{{/each}}
# How far a lesser system goes the way of `main`.
tier-size: "{{#main.down}}{{#below}}{{size}}{{/below}}{{^below}}nothing{{/below}}{{/main.down}}{{#main.up}}{{#above}}{{size}}{{/above}}{{^above}}nothing{{/above}}{{/main.up}}"
headline-level: >-
  {{#all}}{{#feature}}{{feature}} {{#unsure}}make{{^feature_many}}s{{/feature_many}} no clear difference{{/unsure}}{{^unsure}}change{{^feature_many}}s{{/feature_many}} performance by
  {{#equal}}nothing{{/equal}}{{^equal}}{{bound}} at most{{/equal}}{{/unsure}}{{/feature}}
  {{^feature}}{{who}} {{#equal}}matches{{/equal}}{{^equal}}{{#unsure}}is not clearly different from{{/unsure}}{{^unsure}}is within {{bound}} of{{/unsure}}{{/equal}} {{base}}{{/feature}}{{/all}}
  {{#moved}}{{^peak}} overall{{/peak}}{{/moved}}{{#peak}} overall, but {{program}} is {{#test}}up to {{/test}}{{> faster}}{{> somewhere}}{{/peak}}
  {{#zero}} {{#of_speed}}in speed{{/of_speed}}{{^of_speed}}overall{{/of_speed}}, but {{program}} goes {{> from-to}}{{> somewhere}}{{/zero}}
headline-failed: >-
  {{#failed}}{{who}} fail{{^who_many}}s{{/who_many}} {{#all_of_them}}every test{{/all_of_them}}{{^all_of_them}}{{count}} of {{total}} tests{{/all_of_them}}{{> where}}{{/failed}}
headline-duel: >-
  {{#second}}{{#up}}{{who}} is {{> faster}} {{> than}} {{base}}{{/up}}{{^up}}{{#likely}}{{who}} is likely {{> faster}} {{> than}} {{base}}, but more samples are needed{{/likely}}
  {{^likely}}{{who}} and {{base}} {{#noise}}are too noisy to tell apart{{/noise}}{{^noise}}{{#equal}}are level{{/equal}}
  {{^equal}}{{#averaged}}average{{/averaged}}{{^averaged}}are{{/averaged}} within {{limit}}{{^limit}}{{bound}}{{/limit}} of each other{{/equal}}{{/noise}}{{/likely}}{{/up}}{{/second}}{{> unfinished}}
headline-winner: >-
  {{#second}}{{who}} is the {{#speed}}fastest{{/speed}}{{^speed}}best{{/speed}} of {{total}}{{#outwon}} on average{{/outwon}}, {{> ahead}} {{base}}{{/second}}{{> unfinished}}
headline-shared: >-
  {{#alone}}{{#behind}}{{who}} {{#times}}is {{> faster}}{{/times}}{{^times}}falls {{size}} behind{{/times}}{{#averaged}} overall{{/averaged}}{{/behind}}, and the other {{alone.count}} share the lead{{/alone}}
  {{^alone}}{{#pack}}{{count}} of {{total}} runs{{/pack}}{{^pack}}{{#second}}{{who}} and {{base}}{{/second}}{{/pack}} share the lead{{#last}}{{> in-program}}, and the others are up to {{behind.size}} behind{{/last}}{{/alone}}{{> unfinished}}
headline-dead-heat: >-
  {{#pack}}all {{total}} runs {{#noise}}are too noisy to tell apart{{/noise}}{{^noise}}{{#equal}}are level{{/equal}}
  {{^equal}}{{#averaged}}average{{/averaged}}{{^averaged}}are{{/averaged}} within {{last.bound}} of each other{{/equal}}{{/noise}}{{> in-program}}{{/pack}}{{> unfinished}}
in-program: "{{^program_count_many}} in {{program}}{{/program_count_many}}"
unfinished: >-
  {{#never}}, but {{count}} of {{total}} tests fail in every run{{/never}}{{^never}}{{#failed}}, while {{> headline-failed}}{{/failed}}{{/never}}
headline-profile: >-
  {{#all}}{{#program_count_many}}benchmark results{{/program_count_many}}{{^program_count_many}}{{program}} results{{/program_count_many}} {{#run_count_many}}from{{/run_count_many}}{{^run_count_many}}for{{/run_count_many}} {{who}}{{/all}}
headline-range: >-
  {{#program_count_many}}{{#timed}}{{#high}}{{#one_each}}{{program}}{{/one_each}}{{^one_each}}{{what}}{{/one_each}} {{#tied}}shares{{/tied}}{{^tied}}has{{/tied}} the longest time of {{total}} tests, at {{value}}{{/high}}{{/timed}}
  {{^timed}}results run from {{low.from_value}} to {{high.value}} across {{program_count}} benchmarks{{/timed}}{{/program_count_many}}
  {{^program_count_many}}{{#low}}{{program}} ranges from {{from_value}}{{/low}} to {{high.value}}, depending on the test{{/program_count_many}}
headline-ranges: >-
  {{#one}}{{program}} measures {{#one_high}}{{one.from_value}}{{/one_high}}{{^one_high}}{{value}}{{/one_high}}{{/one}}{{#one_high}} to {{value}}{{/one_high}}, and {{#two}}{{program}} {{#two_high}}{{two.from_value}}{{/two_high}}{{^two_high}}{{value}}{{/two_high}}{{/two}}{{#two_high}} to {{value}}{{/two_high}}
headline-value: "{{#all}}{{what}} measures {{value}}{{/all}}"
headline-first: "{{#all}}{{program}} measures {{value}}{{/all}}"
headline-never-ran: >-
  {{#all}}{{#program_count_many}}every benchmark{{/program_count_many}}{{^program_count_many}}{{program}}{{/program_count_many}}
  fails{{#run_count_many}} in every run{{/run_count_many}}{{/all}}

standfirst-work: >-
  {{#against}}against {{base}},{{/against}} {{#top}}{{joint}}{{work}}{{/top}}
  {{#top}}{{#first}}{{#up}}gain{{/up}}{{#down}}{{#cost}}pay{{/cost}}{{^cost}}lose{{/cost}}{{/down}}{{/first}}{{/top}}{{^top_many}}s{{/top_many}} most.
  {{#has_still}}{{#still}}{{joint}}{{work}}{{/still}} hardly move{{^still_many}}s{{/still_many}}{{#unless}}, except with {{> variant}}{{/unless}}.{{/has_still}}
standfirst-uneven: >-
  the {{> system}}s did not all run the same tests.
  {{#upper}}like for like{{#sober}}, and without doubtful gains{{/sober}}, the {{> toll}} is {{size}}{{> where}}{{/upper}}{{#upper}}{{> lower-tier}}.{{/upper}}
standfirst-tally: >-
  {{#all}}{{#single}}{{what}} {{#equal}}stays at {{value}}{{/equal}}{{^equal}}goes {{> from-to}}{{#much_longer}}{{^times}}, {{factor}} times as long{{/times}}{{/much_longer}}{{/equal}}.{{/single}}{{^single}}{{> tally}}{{/single}}{{/all}}
  {{#large}}{{#among}}every {{> gain}} of over 10% is in {{among}}.{{/among}}{{/large}}
standfirst-each: >-
  {{#each}}{{joint}}{{#program_count_many}}{{what}}{{/program_count_many}}{{^program_count_many}}{{#first}}in {{program}}, {{/first}}{{test}}{{^test}}one test{{/test}}{{/program_count_many}} {{#moves}}is {{> faster}}{{/moves}}{{^moves}}{{> stays}}{{/moves}}{{/each}}.
standfirst-wild: >-
  {{^gains_several}}a {{/gains_several}}doubtful gain{{#gains_several}}s{{/gains_several}} in {{#gains}}{{joint}}{{program}}{{/gains}}
  lower{{^gains_several}}s{{/gains_several}} the measured {{#cost}}cost{{/cost}}{{^cost}}loss{{/cost}}{{> flattered}}.
flattered: "{{^gains_several}}{{#gains}}{{> somewhere}}{{/gains}}{{/gains_several}}"
standfirst-finished: >-
  {{#all}}in the {{#results_many}}{{results}} tests{{/results_many}}{{^results_many}}one test{{/results_many}} that both finished,
  {{who}} is {{#moves}}{{> faster}} {{> than}}{{/moves}}{{^moves}}within {{bound}} of{{/moves}} {{base}}.{{/all}}
standfirst-wins: >-
  {{#leader}}{{#count}}{{#more}}yet {{/more}}{{#headed}}it{{/headed}}{{^headed}}{{who}}{{/headed}} has the best result in {{#more}}only {{/more}}{{> wins}}{{/count}}
  {{^count}}{{#has_each}}{{who}} wins no test outright{{/has_each}}{{^has_each}}every test ends in a tie for first place{{/has_each}}{{/count}}{{/leader}}
  {{#each}}{{#first}}, and {{who}} {{^leader.count}}is best {{/leader.count}}in {{count}}{{/first}}{{/each}}.
standfirst-values: "{{#all}}{{who}} measures {{value}}, against {{base_value}} for {{base}}.{{/all}}"
standfirst-widest: >-
  {{#weak.among}}{{#weak}}its largest losses are in {{among}}, where it is {{> faster}} {{> than}} {{base}}.{{/weak}}{{/weak.among}}{{^weak.among}}{{> widest-gap}}{{/weak.among}}
widest-gap: >-
  {{#widest}}{{#equal}}every test ends in a tie{{/equal}}{{^equal}}{{#moves}}the widest gap measured is in {{what}}, where {{who}} is {{> faster}} {{> than}} {{base}}{{/moves}}
  {{^moves}}no test separates the best from the worst by more than {{bound}}{{/moves}}{{/equal}}.{{/widest}}
standfirst-bound: >-
  {{#all}}{{#noise}}the samples scatter enough to hide a gap of {{noise}}.{{/noise}}{{#limit}}the samples rule out a gap of more than {{limit}}.{{/limit}}{{/all}}
standfirst-test: "{{#all}}{{#program_count_many}}in {{what}}, {{/program_count_many}}{{#equal}}each measures {{value}}{{/equal}}{{^equal}}the best of them measures {{value}}, and the worst {{base_value}}{{/equal}}.{{/all}}"
standfirst-last: "{{#last}}{{who}} comes last, {{#times}}{{> faster}} than{{/times}}{{^times}}{{size}} behind{{/times}} the leader.{{/last}}"
standfirst-profile: >-
  {{#all}}{{results}} result{{#results_many}}s{{/results_many}}
  from {{#program_count_many}}{{program_count}} benchmarks{{/program_count_many}}{{^program_count_many}}{{program}}{{/program_count_many}},
  {{#run_count_many}}in {{run_count}} runs that the data gives no way to rank{{/run_count_many}}
  {{^run_count_many}}measured in a single run{{/run_count_many}}.{{/all}}
standfirst-range: >-
  {{#program_count_many}}{{#timed}}{{#low}}the shortest is {{value}}, in {{#one_each}}{{low.program}}{{/one_each}}{{^one_each}}{{what}}{{/one_each}}.{{/low}}{{/timed}}
  {{^timed}}the highest figure comes from {{high.what}}, and the lowest from {{low.what}}.{{/timed}}{{/program_count_many}}
  {{^program_count_many}}the highest figure comes from {{#high}}{{> the-test}}{{/high}}, and the lowest from {{#low}}{{> the-test}}{{/low}}.{{/program_count_many}}
  {{#middle}}at least half {{#timed}}take{{/timed}}{{^timed}}measure{{/timed}} {{value}} or less.{{/middle}}
standfirst-value: this is the only result, so there is nothing to compare it with.
standfirst-never-ran: >-
  {{#all}}{{#results_many}}none of the tests gave a result{{/results_many}}{{^results_many}}its one test gave no result{{/results_many}}.{{/all}}
standfirst-aside: "{{#aside}}{{what}} need{{> s}} repeating, and {{> is}} left out.{{/aside}}"

wins: >-
  {{#count}}{{#all_of_them}}{{#of_two}}both{{/of_two}}{{^of_two}}all {{total}}{{/of_two}}{{/all_of_them}}{{^all_of_them}}{{count}} of the {{total}}{{/all_of_them}}{{/count}}{{^count}}{{#of_two}}neither{{/of_two}}{{^of_two}}none{{/of_two}} of the {{total}}{{/count}}
  {{#narrowed}}shared {{/narrowed}}tests
tally: >-
  {{#moves}}{{#two}}both{{/two}}{{^two}}all {{members}}{{/two}} {{#system_count}}comparisons{{/system_count}}{{^system_count}}tests{{/system_count}}
  {{^bare}}{{#errors}}clearly {{/errors}}{{/bare}}{{#up}}gain{{/up}}{{#down}}lose{{/down}}{{^errors}} more than {{margin}}{{/errors}}.{{/moves}}{{^moves}}{{> split-tally}}{{/moves}}
split-tally: >-
  {{#flat}}{{#two}}neither {{#system_count}}comparison{{/system_count}}{{^system_count}}test{{/system_count}}{{/two}}{{^two}}none of the {{members}} {{> members}}{{/two}}
  {{#errors}}changes clearly{{/errors}}{{^errors}}moves by more than {{margin}}{{/errors}}{{#speed}} in speed{{/speed}}{{/flat}}
  {{^flat}}of {{members}} {{> members}},
  {{#mostly_down}}{{> tally-downs}}{{^errors}} more than {{margin}}{{/errors}} and {{> tally-ups}}{{/mostly_down}}
  {{^mostly_down}}{{> tally-ups}}{{^errors}} more than {{margin}}{{/errors}} and {{> tally-downs}}{{/mostly_down}}{{^errors}} more than {{margin}}{{/errors}}
  {{> bare-moves}}{{/flat}}.
bare-moves: >-
  {{#bare}}; {{bare}} more, with no standard error,
  {{#bare_ups}}{{#bare_downs}}move by{{/bare_downs}}{{^bare_downs}}gain{{^bare_many}}s{{/bare_many}}{{/bare_downs}}{{/bare_ups}}{{^bare_ups}}lose{{^bare_many}}s{{/bare_many}}{{/bare_ups}} over {{margin}}{{/bare}}
tally-ups: "{{clear_ups}}{{^clear_ups}}none{{/clear_ups}} {{#errors}}clearly {{/errors}}gain{{^clear_ups_many}}s{{/clear_ups_many}}"
tally-downs: "{{clear_downs}}{{^clear_downs}}none{{/clear_downs}} {{#errors}}clearly {{/errors}}lose{{^clear_downs_many}}s{{/clear_downs_many}}"
members: "{{#system_count}}comparisons{{/system_count}}{{^system_count}}tests{{/system_count}}"

# The titles of charts hold no figures.
title-systems: >-
  {{#upper}}{{systems}} {{#up}}gain{{/up}}{{#down}}{{#cost}}pay{{/cost}}{{^cost}}lose{{/cost}}{{/down}}{{^systems_many}}s{{/systems_many}} {{> most}}{{/upper}}
title-further: "{{#step}}{{#switch}}turning {{switch}} off{{/switch}}{{^switch}}{{who}}{{/switch}} adds to the {{> toll}}{{/step}}"
title-means: >-
  {{#all}}{{#variants}}each variant against {{base}}{{/variants}}{{^variants}}
  {{#moves}}{{#system_count}}every {{> system}} {{#up}}gains{{/up}}{{#down}}{{#cost}}pays{{/cost}}{{^cost}}loses{{/cost}}{{/down}}{{/system_count}}{{/moves}}
  {{#flat}}{{#system_count}}no {{> system}} moves much{{/system_count}}{{/flat}}
  {{^system_count}}where {{who}} differs most from {{base}}{{/system_count}}{{/variants}}{{/all}}
title-ranking: "{{#all}}{{#up}}{{who}} leads{{/up}}{{^up}}{{#pack}}no run stands out{{/pack}}{{#last}}only {{who}} falls behind{{/last}}{{^pack}}{{^last}}it is close at the top{{/last}}{{/pack}}{{/up}}{{/all}}"
title-longest: "{{#all}}the {{results}} longest times{{/all}}"
title-highest: "{{#all}}the {{results}} highest figures{{/all}}"
title-duel: "{{#all}}where {{who}} and {{base}} differ most{{/all}}"
title-topics: >-
  {{#varied}}where the {{> toll}} is greatest differs from {{> system}} to {{> system}}{{/varied}}
  {{^varied}}{{#top}}{{#first}}{{#system_count}}on average, {{/system_count}}the {{> toll}} is greatest in {{work}}{{/first}}{{/top}}{{/varied}}

page-opening: overview
heading-findings: what we found
heading-setup: how we tested

setup: >-
  {{^profile}}{{#system_count}}{{^variants}}each {{> system}} ran {{#feature}}with and without {{feature}}{{/feature}}{{^feature}}both {{baseline}} and {{candidate}}{{/feature}}, and{{/variants}}{{#variants}}each {{> system}}{{/variants}}
  is compared only with itself.{{/system_count}}
  the {{#contest}}ranking{{/contest}}{{^contest}}overall figure{{/contest}} is the geometric mean of
  {{#uneven}}up to {{/uneven}}{{basis_count}} result{{#basis_count_many}}s{{/basis_count_many}}.
  {{^contest}}{{#variants}}figures are for {{candidate}} against {{baseline}}, unless the text says otherwise.{{/variants}}{{/contest}}{{/profile}}
shared-side: "{{name}} is common to all the runs."
description: "the results come with this description:"
description-of-whole: "these runs are part of a larger set, which comes with this description:"
caveat-untested: the data has no standard errors, so a small difference may be noise.
caveat-uneven: as the {{> system}}s ran different tests, their means are not strictly comparable.
caveat-narrowed: the ranking leaves out any test that one of the ranked runs lacks.
caveat-unranked: "{{#all}}{{who}} {{#basis_count_many}}ran too few of the tests to be ranked{{/basis_count_many}}{{^basis_count_many}}{{#who_many}}have{{/who_many}}{{^who_many}}has{{/who_many}} no result to rank{{/basis_count_many}}.{{/all}}"
caveat-empty: "{{#all}}nothing was recorded for {{who}}, so there is nothing to compare with.{{/all}}"
caveat-undirected: >-
  {{#all}}the data does not say whether more or less is better in {{what}}, so no verdict is given there.{{/all}}
caveat-noisy: "{{#all}}repeats scatter widely in {{what}}, where only a large difference can be told from noise.{{/all}}"
caveat-confounded: "{{#components}}the runs also differ in {{components}}, which may account for part of any gap.{{/components}}"
caveat-excluded: some results are left out, for the reasons given with the method.
