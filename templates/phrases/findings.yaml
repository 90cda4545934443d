# The findings of the first page. Each opens with its point in bold.

finding-sweep:
  - >-
    {{#sweep}}**{{what}} {{> gains}}{{> where}}.**{{/sweep}}
    {{#peak}}the {{#sweep.two}}larger{{/sweep.two}}{{^sweep.two}}largest{{/sweep.two}} {{> gain}} is{{> in-test}}{{> where}}, {{> from-to}}.{{/peak}}
    {{#values}}it goes {{> from-to}}.{{/values}}
    {{#still}}{{> systems-stay}}.{{/still}} {{> also-there}}
  - >-
    {{#sweep}}**{{what}} is {{> faster}}{{> across}}**{{/sweep}}{{#values}}, going {{> from-to}}{{/values}}{{#still}}, while {{> systems-stay}}{{/still}}
    {{^still}}{{^beyond}}{{#peak}}, with the largest {{> gain}}{{> in-test}}{{> where}}{{/peak}}{{/beyond}}{{/still}}. {{> also-there}}
  - >-
    {{#sweep}}**{{what}} {{#results_many}}{{#up}}gains{{/up}}{{#down}}loses{{/down}} in every test{{> somewhere}}**, by {{size}}{{/results_many}}{{^results_many}}{{> gains}}{{> somewhere}}**{{/results_many}}{{/sweep}}{{#values}}, {{> from-to}}{{/values}}.
    {{#still}}{{> systems-stay}}.{{/still}} {{> also-there}}
finding-movers: >-
  **the {{#each}}{{#first}}{{> toll}}{{/first}}{{/each}} reaches beyond {{outside.work}}.** {{#each}}{{joint}}{{what}} {{> gains}}{{/each}}.
also-there: "{{#beyond}}{{> where}}, {{#test}}{{> the-test}}{{/test}}{{^test}}one test{{/test}} {{> gains}} too.{{/beyond}}"
finding-peak:
  - >-
    {{#peak}}**{{program}} {{#times}}is up to {{> faster}}{{/times}}{{^times}}{{#up}}gains{{/up}}{{#down}}loses{{/down}} up to {{size}}{{/times}}**,{{> in-test}}{{> where}}.{{/peak}}
    {{#still}}{{> systems-stay}}.{{/still}}
  - >-
    {{#peak}}**{{program}} is as much as {{> faster}}**,{{> in-test}}{{> where}}{{/peak}}{{#still}}, while {{> systems-stay}}{{/still}}.
  - >-
    {{#peak}}**{{program}} {{#up}}gains{{/up}}{{#down}}loses{{/down}} too**: it is {{> faster}}{{> in-test}}{{> where}}.{{/peak}}
finding-work: >-
  {{#top}}**{{work}} {{#up}}gain{{/up}}{{#down}}lose{{/down}}{{^work_many}}s{{/work_many}} {{size}}{{> somewhere}}** on average{{#complete}} over {{results}} tests{{/complete}}{{/top}}{{#lighter}}, or {{size}} without {{heavy.what}}{{/lighter}}.
  {{#rest}}the other {{#complete}}{{results}}{{/complete}}{{^complete}}tests{{/complete}} {{> average}}.{{/rest}}
average: >-
  {{#below}}average a loss of {{size}}{{/below}}{{#above}}average a gain of {{size}}{{/above}}{{^below}}{{^above}}are within {{bound}} either way, on average{{/above}}{{/below}}
finding-contrary: >-
  {{#peak}}{{#down}}**{{#all.downs_many}}there are regressions{{/all.downs_many}}{{^all.downs_many}}there is one {{> clear}}regression{{/all.downs_many}}.**
  {{#all.downs_many}}the worst is {{what}}, {{/all.downs_many}}{{^all.downs_many}}{{what}} is {{/all.downs_many}}{{/down}}
  {{#up}}**{{#all.ups_many}}some results go{{/all.ups_many}}{{^all.ups_many}}one result goes{{/all.ups_many}} the other way.**
  {{what}} is {{#all.ups_many}}as much as {{/all.ups_many}}{{/up}}{{> faster}}{{> where}}{{#feature}} with {{feature}} on{{/feature}}
  {{^tested}}, though with no standard error that may be noise{{/tested}}{{#scattered}}, though its repeats scatter widely{{/scattered}}.{{/peak}}
finding-no-contrary: >-
  {{#all}}**nothing is {{#errors}}clearly{{/errors}}{{^errors}}more than {{margin}}{{/errors}}
  {{#ups}}{{> worse}}{{/ups}}{{^ups}}{{#speed}}faster{{/speed}}{{^speed}}better{{/speed}}{{/ups}}{{> with}}.**{{/all}}
  {{#lean}}{{#likely}}the largest likely {{> gain}} is {{size}}, in {{what}}{{> where}}.{{/likely}}{{/lean}}
  {{#noisy}}{{what}} measures {{> faster}}{{> where}}, but is too noisy to judge.{{/noisy}}
finding-wild: >-
  **{{wild.results}} test{{#wild.results_many}}s show doubtful gains{{/wild.results_many}}{{^wild.results_many}} shows a doubtful gain{{/wild.results_many}}.** {{#feature}}with {{feature}} on,{{/feature}}
  {{#gains}}{{joint}}{{what}} {{#first}}measures {{/first}}{{> faster}}{{> where}}{{#tested}}, in repeats that scatter widely{{/tested}}{{/gains}}.
  {{#rest.results}}with {{#wild.results_many}}those tests{{/wild.results_many}}{{^wild.results_many}}that test{{/wild.results_many}} left out{{#system_count}} on every {{> system}}{{/system_count}}, {{#rest.below}}the {{#cost}}cost{{/cost}}{{^cost}}loss{{/cost}} is {{#each}}{{joint}}{{size}}{{> where}}{{/each}}{{^has_each}}{{rest.size}}{{/has_each}}{{/rest.below}}
  {{^rest.below}}the overall change is {{rest.change}}{{/rest.below}}.{{/rest.results}}
finding-carrier: >-
  {{#program}}**{{what}} carries the mean{{> where}}.**{{/program}}
  without it, the {{#contest}}lead{{/contest}}{{^contest}}overall change{{/contest}} goes from {{with.change}} to {{without.change}}.
finding-aside: >-
  {{#aside}}**{{what}} {{> is}} set aside.**{{/aside}}
  {{#gap}}{{#test}}{{> the-test}}{{/test}}{{^test}}it{{/test}} goes {{> from-to}}{{> where}}{{/gap}}
  {{#turned}}, but {{> from-to}}{{> where}}, which points to a broken measurement.{{/turned}}
  {{^turned}}{{#others}}, where the largest change in any other program is {{size}}{{/others}}{{^others}}, a gap that should be measured again before it is believed{{/others}}.
  counted in, {{> instead}}.{{/turned}}
# The fact `without` is a mean of other results than `with`, the article's own.
instead: >-
  {{#without}}{{#with.below}}{{#below}}{{> instead-size}}{{/below}}{{^below}}{{> instead-change}}{{/below}}{{/with.below}}
  {{^with.below}}{{#with.above}}{{#above}}{{> instead-size}}{{/above}}{{^above}}{{> instead-change}}{{/above}}{{/with.above}}{{^with.above}}{{> instead-change}}{{/with.above}}{{/with.below}}{{/without}}
instead-size: "{{#with.times}}{{> instead-change}}{{/with.times}}{{^with.times}}{{#times}}{{> instead-change}}{{/times}}{{^times}}the overall {{> toll}}{{> where}} would be {{size}} instead of {{with.size}}{{/times}}{{/with.times}}"
instead-change: the overall figure{{> where}} would be {{change}} instead of {{with.change}}
finding-zero: >-
  {{#each}}{{#first}}**{{what}} goes {{> from-to}}**{{/first}}{{^first}}{{joint}}{{what}} {{> from-to}}{{/first}}{{/each}}.
  such a change has no percentage, and counts in no mean.
finding-kind:
  - >-
    {{#all}}{{#moves}}**{{metric}} is {{amount}} {{> higher}}{{> where}}**{{#contest}} with {{who}} than with {{base}}{{/contest}}{{#averaged}}, on average over {{results}} results{{/averaged}}.{{/moves}}
    {{^moves}}**{{metric}} {{#flat}}{{#equal}}is unchanged{{/equal}}{{^equal}}stays within {{bound}}{{/equal}}{{/flat}}{{^flat}}differs by up to {{bound}}{{/flat}}**{{#averaged}} on average{{/averaged}}.{{/moves}}{{/all}}
higher: "{{#up}}{{#less_is_better}}lower{{/less_is_better}}{{^less_is_better}}higher{{/less_is_better}}{{/up}}{{#down}}{{#less_is_better}}higher{{/less_is_better}}{{^less_is_better}}lower{{/less_is_better}}{{/down}}"

finding-tiers: >-
  {{#upper}}**the {{> system}}s split.** the {{> toll}} is {{size}}{{> where}}{{/upper}}{{> lower-tier}}.
finding-shared-tiers: >-
  {{#upper}}**like for like, the {{> toll}} is greatest{{> where}}.** over the {{results}} tests that every {{> system}} ran, it is {{size}} there{{/upper}}{{> lower-tier}}.
lower-tier: >-
  {{#lower}}{{#first}}, against {{/first}}{{joint}}{{#upper.up}}{{#above}}{{size}}{{/above}}{{^above}}nothing{{/above}}{{/upper.up}}{{#upper.down}}{{#below}}{{size}}{{/below}}{{^below}}nothing{{/below}}{{/upper.down}}{{> where}}{{/lower}}{{^has_lower}}, and much less on the others{{/has_lower}}
finding-exception: >-
  {{#odd}}**{{systems}} {{#rule.up}}misses out{{/rule.up}}{{#rule.down}}is spared{{/rule.down}} in {{what}}**{{/odd}}{{#rule}}, which {{> is}} {{> faster}}{{> where}}{{/rule}}.
finding-reversal: >-
  {{#main}}**{{what}} {{#up}}favours {{systems}}{{/up}}{{#down}}hits {{systems}} hardest{{/down}}.** it {{> gains}} there{{/main}}, against {{rest.bound}} at most elsewhere.
finding-spared: >-
  {{#moved}}**{{systems}} {{#rest.up}}gains{{/rest.up}}{{#rest.down}}loses{{/rest.down}} {{#errors}}clearly{{/errors}}{{^errors}}more than {{margin}}{{/errors}}
  in {{#count}}only {{count}}{{/count}}{{^count}}none{{/count}} of the {{total}} tests**{{/moved}},
  against {{#rest}}{{#systems_many}}at least {{/systems_many}}{{count}}{{#systems_many}} on each of the others{{/systems_many}}{{^systems_many}}{{> where}}{{/systems_many}}{{/rest}}.
finding-overtaking: >-
  {{#place}}**{{systems}} goes {{#from_last}}from last to first{{/from_last}}{{^from_last}}to the top{{/from_last}}** among the {{total}} {{> system}}s in {{what}}{{/place}}, where it {{#peak}}{{> gains}}{{/peak}}.
finding-further:
  - >-
    {{#step}}**{{#switch}}turning {{switch}} off{{/switch}}{{^switch}}going on to {{who}}{{/switch}} {{#down}}costs{{/down}}{{#up}}adds{{/up}} a further {{size}}**{{#down}} of what is left{{/down}}{{/step}}.
    {{#has_reached}}it also {{#step.down}}hurts{{/step.down}}{{#step.up}}helps{{/step.up}} work that was untouched before:
    {{#reached}}{{joint}}{{work}} by {{size}}{{/reached}}.{{/has_reached}}
  - >-
    {{#step}}**{{who}} goes {{size}} further**{{/step}}{{#whole}}, and ends up {{> faster}} {{> than}} {{base}}{{/whole}}.
finding-eased: >-
  {{#eased}}**{{#switch}}turning {{switch}} off{{/switch}}{{^switch}}{{who}}{{/switch}} is not {{#up}}worse{{/up}}{{#down}}better{{/down}} everywhere.** against {{base}}, {{what}} {{> gains}}{{/eased}}
  {{#all}}, and {{#eased.up}}{{ups}}{{/eased.up}}{{#eased.down}}{{downs}}{{/eased.down}} of the {{members}} {{> members}} {{#errors}}clearly {{/errors}}{{#eased.up}}gain{{/eased.up}}{{#eased.down}}lose{{/eased.down}}{{^errors}} more than {{margin}}{{/errors}}.{{/all}}
finding-variant:
  - >-
    {{#whole}}**{{who}} {{> compared}}**{{/whole}}{{#step}}, and {{> compared}}{{/step}}.
  - >-
    {{#whole}}**as for {{who}}**, it {{> compared}}{{/whole}}.
compared: >-
  {{#moves}}is {{> faster}} {{> than}} {{base}}{{/moves}}{{#flat}}is within {{bound}} of {{base}}{{/flat}}{{^moves}}{{^flat}}differs from {{base}} by {{change}}{{/flat}}{{/moves}}

finding-failed: >-
  {{#each}}{{#first}}**{{who}} failed {{#all_of_them}}every test{{/all_of_them}}{{^all_of_them}}{{#names}}in {{names}}{{/names}}{{^names}}{{count}} of {{total}} tests{{/names}}{{/all_of_them}}{{> where}}.**{{/first}}
  {{^first}}{{who}} failed {{count}} test{{#count_many}}s{{/count_many}}{{> where}}.{{/first}}{{/each}}
  {{#basis_count}}the means cover only what was finished.{{/basis_count}}
finding-never-ran: "{{#all}}**{{what}} failed in {{#run_count_many}}every run{{/run_count_many}}{{^run_count_many}}this run{{/run_count_many}}.**{{/all}}"

finding-unsteady: >-
  {{#worst}}**repeats scatter widely in {{#count_many}}{{count}} tests**, most of all in {{what}}{{/count_many}}{{^count_many}}{{what}}**{{/count_many}}, whose result is therefore only rough.{{/worst}}
finding-option:
  - >-
    {{#high}}**{{program}} measures {{value}} with {{option}}**{{/high}}, but {{#low}}{{from_value}} with {{option}}.{{/low}}
  - >-
    {{#high}}**in {{program}}, {{option}} gives {{value}}**{{/high}}, where {{#low}}{{option}} gives {{from_value}}{{/low}} with all else the same.
  - >-
    {{#low}}**{{program}} goes from {{from_value}} to {{high.value}}** when {{option}} is changed to {{high.option}}.{{/low}}
finding-range:
  - >-
    {{#high}}**{{program}} reaches {{value}}**{{> in-test}}.{{/high}} {{#low}}its lowest figure is {{value}}{{> in-test}}.{{/low}}
  - >-
    {{#low}}**{{program}} ranges from {{from_value}} to {{high.value}}.**{{/low}} {{#high}}{{#test}}the highest figure comes from {{test}}.{{/test}}{{/high}}
  - >-
    {{#high}}**{{program}} measures up to {{value}}**{{> in-test}}{{/high}}, {{#low}}and as little as {{value}}{{> in-test}}.{{/low}}

finding-stronghold: >-
  {{#lead}}**{{who}} is strongest in {{work}}**, {{> ahead}} {{base}}.{{/lead}}
  {{#peak}}in {{what}} the gap reaches {{size}}.{{/peak}}
finding-decider: >-
  **the ranking rests on this mix of tests.** {{#kind}}{{who}} is {{> ahead}} {{base}} in {{work}}, and would finish ahead if that were left out.{{/kind}}
finding-lead: "{{#lead}}**{{who}} also leads in {{work}}**, {{> ahead}} {{base}}.{{/lead}}"
finding-upset:
  - >-
    {{#lead}}**{{who}} wins in {{work}}**, {{> ahead}} {{base}}{{/lead}}{{#peak}}, and by {{size}} in {{what}}{{/peak}}.
  - >-
    {{#lead}}**{{work}} go{{^work_many}}es{{/work_many}} to {{who}}**, by {{size}} over {{base}}.{{/lead}}
finding-widest: >-
  {{#spread}}**the field spreads most in {{what}}**, where {{who}} is {{> faster}} {{> than}} {{base}}.{{/spread}}
