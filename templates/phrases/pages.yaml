# The pages of charts. Wordings in a list take turns, and a remark that a page has no fresh wording
# for is left out.

page-results: "results{{#partial}}: {{> page-ends}}{{/partial}}"
page-span: "{{#to}}from {{from}} to {{to}}{{/to}}{{^to}}{{from}}: {{> page-ends}}{{/to}}"
page-ends: "{{first}}{{#second}} {{#more}}to {{last}}{{/more}}{{^more}}and {{second}}{{/more}}{{/second}}"
page-topic: "{{topic}}"
page-programs: "{{#topic}}{{#more}}{{topic}}: {{/more}}{{/topic}}{{> page-some}}"
page-some: "{{first}}{{#second}}{{#more}}, {{second}} and others{{/more}}{{^more}} and {{second}}{{/more}}{{/second}}"
page-further: "only with {{> variant}}{{#partial}}: {{> page-ends}}{{/partial}}"
page-rest: other workloads
page-quiet: "{{#contest}}too close to call{{/contest}}{{^contest}}little or no change{{/contest}}{{#partial}}: {{> page-ends}}{{/partial}}"

heading-name: "{{program}}"
heading-quiet: "{{program}} shows no clear difference"
heading-aside: "{{program}} needs repeating"
heading-failed: "{{#each}}{{who}} fail{{^who_many}}s{{/who_many}} {{#all_of_them}}{{program}}{{/all_of_them}}{{^all_of_them}}{{what}}{{/all_of_them}}{{> where}}{{/each}}"
heading-wild: "{{#peak}}{{program}} shows a doubtful gain{{/peak}}"
heading-lone: "{{program}} is left out of the mean"
heading-failures: "{{#all}}{{who}} give{{^who_many}}s{{/who_many}} no result in {{what}}{{> where}}{{/all}}"
heading-never-ran:
  - "{{#all}}{{what}} fail{{> s}}{{#run_count_many}} in every run{{/run_count_many}}{{/all}}"
  - "{{#all}}{{what}} give{{> s}} no result{{/all}}"
heading-zero:
  - "{{#zero}}{{program}} goes {{> from-to}}{{> somewhere}}{{/zero}}"
  - "{{#zero}}{{program}}: {{> from-to}}{{> somewhere}}{{/zero}}"
heading-sweep:
  - "{{#main}}{{> what-gains}}{{> somewhere}}{{> with}}{{/main}}{{> or-further}}"
  - "{{#main}}{{#speed}}{{what}} {{> is}} {{> faster}}{{/speed}}{{^speed}}{{> what-gains}}{{/speed}}{{> somewhere}}{{> with}}{{/main}}{{> or-further}}"
  - "{{#main}}{{what}} {{#up}}improve{{/up}}{{#down}}{{> worsen}}{{/down}}{{> s}} {{^times}}by {{/times}}{{size}}{{> somewhere}}{{> with}}{{/main}}{{> or-further}}"
  - "{{#main}}{{#speed}}{{what}}: {{> faster}}{{/speed}}{{^speed}}{{> what-gains}}{{/speed}}{{> somewhere}}{{> with}}{{/main}}{{> or-further}}"
what-gains: "{{what}} {{#times}}{{> is}} {{> faster}}{{/times}}{{^times}}{{#below}}lose{{/below}}{{^below}}gain{{/below}}{{> s}} {{size}}{{/times}}"
or-further: "{{#further}}, or {{size}}{{#times}} {{#below}}{{> worse}}{{/below}}{{^below}}{{> better}}{{/below}}{{/times}}{{> with}}{{/further}}"
heading-peak:
  - "{{all.what}} {{#main}}{{#times}}{{#all}}{{> is}}{{/all}} up to {{> faster}}{{/times}}{{^times}}{{#up}}gain{{/up}}{{#down}}lose{{/down}}{{#all}}{{> s}}{{/all}} up to {{size}}{{/times}}{{> with}}{{/main}}"
  - "{{#all}}{{what}} {{#main.speed}}{{> is}}{{/main.speed}}{{^main.speed}}do{{^what_many}}es{{/what_many}}{{/main.speed}}{{/all}} {{#main}}up to {{> faster}}{{> with}}{{/main}}"
  - "{{all.what}}: {{#main}}{{> faster}} at {{#up}}best{{/up}}{{#down}}worst{{/down}}{{> with}}{{/main}}"
  - "{{#all}}{{what}} {{#main.up}}improve{{/main.up}}{{#main.down}}{{> worsen}}{{/main.down}}{{> s}}{{/all}} {{#main}}by as much as {{size}}{{> with}}{{/main}}"
heading-peak-wild: "{{#all}}{{what}} {{> is}}{{/all}} {{#main}}up to {{> faster}}{{> with}}{{/main}}, apart from a doubtful gain"
# A time that rises must not be said to drop.
worsen: "{{#speed}}slow{{/speed}}{{^speed}}worsen{{/speed}}"
heading-mixed:
  - "{{#all}}{{what}} range{{> s}}{{/all}} from {{#main}}{{> faster}}{{/main}} to {{#other}}{{> faster}}{{> with}}{{/other}}"
  - "{{#all}}{{what}} move{{> s}} both ways{{/all}}: {{#main}}{{> faster}}{{/main}}, or {{#other}}{{> faster}}{{> with}}{{/other}}"
  - "{{#all}}mixed results in {{what}}{{> with}}{{/all}}"
heading-lead:
  - "{{#lead}}{{who}} leads {{what}} by {{#times}}a factor of {{factor}}{{/times}}{{^times}}{{size}}{{/times}}{{> on-average}}{{/lead}}"
  - "{{#lead}}{{what}}: {{who}} is {{> ahead}} {{base}}{{/lead}}"
  - "{{#lead}}{{what}} go{{^what_many}}es{{/what_many}} to {{who}}, {{> ahead}} {{base}}{{/lead}}"
  - "{{#lead}}in {{what}}, {{who}} is {{> faster}} {{> than}} {{base}}{{/lead}}"
  - "{{#lead}}{{who}} takes {{what}}, {{> ahead}} {{base}}{{/lead}}"
  - "{{#lead}}{{what}} favour{{> s}} {{who}}, by {{#times}}a factor of {{factor}}{{/times}}{{^times}}{{size}}{{/times}}{{/lead}}"
heading-trail:
  - "{{#lead}}{{who}} trails {{#peak}}{{> partly}}{{/peak}}{{^peak}}in {{what}}, by {{#times}}a factor of {{factor}}{{/times}}{{^times}}{{size}}{{/times}}{{> on-average}}{{/peak}}{{/lead}}"
  - "{{#lead}}{{what}}: {{who}} is {{#peak}}up to {{> ahead}}{{/peak}}{{^peak}}{{> ahead}}{{/peak}} {{base}}{{/lead}}"
  - "{{#lead}}{{who}} comes last in {{what}}{{> on-average}}, {{> ahead}} {{base}}{{/lead}}"
partly: "by {{^lead.what_many}}up to {{/lead.what_many}}{{#times}}a factor of {{factor}}{{/times}}{{^times}}{{size}}{{/times}} in {{#lead.what_many}}{{peak.what}}{{/lead.what_many}}{{^lead.what_many}}{{lead.what}}{{/lead.what_many}}"
heading-split:
  - "{{#lead}}{{what}}: {{who}} is ahead on average, but not throughout{{/lead}}"
  - "{{#lead}}the winner of {{what}} depends on the test{{/lead}}"
heading-close:
  - "{{#lead}}{{> close-runs}} are close in {{what}}{{> on-average}}{{/lead}}"
  - "{{#lead}}{{what}}: no clear gap between {{> close-runs}}{{/lead}}"
  - "{{#lead}}little separates {{> close-runs}} in {{what}}{{/lead}}"
close-runs: "{{#pack}}the runs{{/pack}}{{^pack}}{{who}} and {{base}}{{/pack}}"
on-average: "{{#what_many}} on average{{/what_many}}"

# A remark adds to its heading, and so does not give the same percentage again.
remark-test:
  - "{{#peak}}the largest {{> clear}}{{> gain}} is{{> in-test}}{{> where}}, {{> from-to}}.{{/peak}} {{#still}}{{> tests-stay}}.{{/still}}"
  - "{{#peak}}the {{#up}}best{{/up}}{{#down}}worst{{/down}} case is {{> the-test}}{{> where}}{{/peak}}{{#still}}, while {{> tests-stay}}{{/still}}."
  - "{{#peak}}the biggest {{> clear}}{{> gain}} comes{{> in-test}}{{> where}}, which goes {{> from-to}}{{/peak}}{{#still}}; {{> tests-stay}}{{/still}}."
remark-constant:
  - "{{#again}}{{#test}}that test{{/test}}{{^test}}one test{{/test}}{{/again}}{{#sweep}}{{^again}}{{test}}{{^test}}one test{{/test}}{{/again}} {{> verb}}{{> where}}, by {{size}}.{{/sweep}}"
remark-lean:
  - "{{> lean}}{{#lean}}{{^likely}}, but is too noisy to judge{{/likely}}{{/lean}}."
remark-where:
  - "{{#peak}}the {{> gain}} is at its greatest{{> in-test}}{{> where}}, going {{> from-to}}.{{/peak}}"
  - "{{#peak}}the {{> gain}} peaks{{> where}}{{> in-test}}.{{/peak}}"
remark-systems:
  - "{{#most}}{{systems}} {{> verb}} {{> most}}, {{#value}}going {{> from-to}}{{/value}}{{^value}}{{size}}{{/value}}{{/most}}, while {{#least}}{{systems}} {{> gains}}{{/least}}."
  - "{{#most}}the {{> gain}} is {{#only_other}}larger{{/only_other}}{{^only_other}}largest{{/only_other}}{{> where}}{{#value}}, which goes {{> from-to}}{{/value}}{{^value}}, at {{size}}{{/value}}{{/most}}. {{#least}}{{> where}} it is {{size}}{{/least}}."
  - "{{#least}}{{systems}} {{> gains}}{{/least}}, {{#most}}{{#up}}well short of{{/up}}{{#down}}much less than{{/down}} {{systems}} at {{size}}{{/most}}."
remark-least:
  - "{{#most}}{{systems}} {{> verb}} most.{{/most}} {{#least}}{{systems}} {{> verb}} least{{#value}}, going {{> from-to}}{{/value}}.{{/least}}"
  - "{{#least}}the {{> gain}} is smallest{{> where}}{{#value}}, {{> from-to}},{{/value}}{{/least}} and {{#most}}greatest{{> where}}.{{/most}}"
verb: "{{#up}}gains{{/up}}{{#down}}loses{{/down}}"
remark-still:
  - "{{#still}}{{> systems-stay}}.{{/still}}"
  - "{{#still}}{{> where}} {{#errors}}there is {{> unmoved}}{{/errors}}{{^errors}}, {{program}} {{> stays}}{{/errors}}.{{/still}}"
  - "{{#still}}{{program}} {{> stays}}{{> where}}.{{/still}}"
remark-unsettled:
  - "{{#lean.likely}}{{#still}}{{systems}} show{{^systems_many}}s{{/systems_many}} no clear change{{/still}}, though {{> lean}}.{{/lean.likely}}{{^lean.likely}}{{> too-noisy}}{{/lean.likely}}"
  - "{{#lean.likely}}{{#still}}no change is clear{{> where}}{{/still}}, but {{> lean}}.{{/lean.likely}}{{^lean.likely}}{{> too-noisy}}{{/lean.likely}}"
too-noisy: "{{#lean}}{{> where}}, {{test}}{{^test}}it{{/test}} measures {{> faster}}, but is too noisy to judge.{{/lean}}"
lean: >-
  {{#lean}}{{#test}}{{> the-test}}{{/test}}{{^test}}{{program}}{{/test}} {{#likely}}is likely {{#below}}{{> worse}}{{/below}}{{^below}}{{#speed}}faster{{/speed}}{{^speed}}better{{/speed}}{{/below}}{{/likely}}{{^likely}}measures {{> faster}}{{/likely}}
  {{#still.systems_many}}{{> where}}{{/still.systems_many}}{{^still}}{{> where}}{{/still}}{{#likely}}, by {{size}}{{/likely}}{{/lean}}
remark-wild:
  - "{{> wild-gain}} {{#peak.tested}}its repeats scatter widely, so that gain is in doubt.{{/peak.tested}}{{^peak.tested}}so large a gain among losses wants repeating before it is believed.{{/peak.tested}}"
  - "{{> wild-gain}} a gain so far against the trend should be measured again."
wild-gain: "{{#peak}}{{test}}{{^test}}one test{{/test}} measures {{> faster}}{{> where}}{{/peak}}{{#other}}, but {{> faster}}{{> where}}{{/other}}."
remark-scattered:
  - "{{#peak}}the {{#times}}largest {{/times}}{{^times}}{{size}} {{/times}}{{> gain}} rests on repeats that scatter widely, so its size is uncertain.{{/peak}}"
  - "{{#peak}}repeats scatter widely{{> in-test}}{{> where}}, so take that figure as rough.{{/peak}}"
remark-absent:
  - "{{#all}}{{program}} was not run{{> where}}.{{/all}}"
  - "{{#all}}there is no {{program}} result{{> where}}.{{/all}}"
remark-contrary:
  - "{{#peak}}{{#test}}{{> the-test}}, though, is{{/test}}{{^test}}yet it is{{/test}} {{> faster}}{{> where}}.{{/peak}}"
  - "{{#peak}}{{#test}}{{> the-test}} goes{{/test}}{{^test}}it goes{{/test}} the other way{{> where}}, by {{size}}.{{/peak}}"
  - "{{#peak}}there is also a {{> gain}} of {{size}}{{> in-test}}{{> where}}.{{/peak}}"
remark-variant:
  - "{{#mean}}with {{> variant}}{{#switch}} too{{/switch}}, {{#averaged}}the average{{/averaged}}{{^averaged}}it{{/averaged}} {{> outcome}}.{{/mean}}"
  - "{{#mean}}{{> turning}} {{#moves}}{{#switch}}as well {{/switch}}leaves it {{> faster}}{{#up}} {{> than}} {{base}}{{/up}}{{/moves}}{{^moves}}leaves it within {{bound}} of {{base}}{{/moves}}{{#averaged}} on average{{/averaged}}.{{/mean}}"
  - "{{#mean}}{{#averaged}}on average {{/averaged}}it {{> outcome}} {{#switch}}once {{switch}} is off{{/switch}}{{^switch}}under {{who}}{{/switch}}.{{/mean}}"
remark-shift:
  - "{{#mean}}with {{> variant}}, the average {{> gain}} {{> shifts}} from {{own.size}} to {{size}}.{{/mean}}"
  - "{{#mean}}{{> turning}} takes the average {{> gain}} from {{own.size}} to {{size}}.{{/mean}}"
  - "{{#mean}}the {{> gain}} averages {{own.size}}, or {{size}} with {{> variant}}.{{/mean}}"
shifts: "{{#above}}{{#step.above}}grows{{/step.above}}{{^step.above}}shrinks{{/step.above}}{{/above}}{{#below}}{{#step.below}}grows{{/step.below}}{{^step.below}}shrinks{{/step.below}}{{/below}}"
remark-averages:
  - "{{#own}}on average, {{what}} {{> average-outcome}}{{/own}}, and {{#mean}}with {{> variant}}{{#switch}} too{{/switch}} {{#what_many}}they{{/what_many}}{{^what_many}}it{{/what_many}} {{> average-outcome}}.{{/mean}}"
  - "{{#own}}taken as a whole, {{what}} {{> average-outcome}}{{/own}}; {{#mean}}with {{> variant}}{{#switch}} as well{{/switch}} it {{> outcome}}.{{/mean}}"
average-outcome: "{{> is}} {{#moves}}{{> faster}}{{/moves}}{{^moves}}within {{bound}} of {{base}}{{/moves}}"
remark-variant-contrary: >-
  {{#peak}}with {{> variant}}, {{/peak}}{{#other}}{{test}}{{^test}}one test{{/test}} {{> gains}}{{> where}}, but {{/other}}
  {{#peak}}{{test}}{{^test}}one test{{/test}} ends up {{> faster}} {{> than}} {{base}}{{> where}}.{{/peak}}
turning: "{{#switch}}turning {{switch}} off{{/switch}}{{^switch}}moving to {{who}}{{/switch}}"
outcome: "{{#moves}}is {{> faster}}{{#up}}{{#switch}} {{> than}} {{base}}{{/switch}}{{/up}}{{/moves}}{{#flat}}is within {{bound}} of {{base}}{{/flat}}{{^moves}}{{^flat}}changes by {{change}}{{/flat}}{{/moves}}"
remark-further: >-
  {{#all}}{{#feature}}{{feature}} alone move{{^feature_many}}s{{/feature_many}}{{/feature}}{{^feature}}{{who}} moves{{/feature}} {{#results_many}}none of these tests by{{/results_many}}{{^results_many}}this test by no{{/results_many}} more than {{bound}}.{{/all}}
  {{#mean}}{{#averaged}}{{#moves}}with {{> variant}}, they average {{> faster}}.{{/moves}}{{/averaged}}{{/mean}}
remark-lead:
  - "{{#all}}with {{#feature}}{{feature}} alone{{/feature}}{{^feature}}{{who}}{{/feature}}, {{#what_many}}they stay{{/what_many}}{{^what_many}}{{what}} stays{{/what_many}} within {{bound}}{{^feature}} of {{base}}{{/feature}}.{{/all}}"
  - "{{#all}}{{#feature}}{{feature}} alone move{{^feature_many}}s{{/feature_many}}{{/feature}}{{^feature}}{{who}} moves{{/feature}} {{#what_many}}them{{/what_many}}{{^what_many}}it{{/what_many}} by no more than {{bound}}.{{/all}}"
remark-widest:
  - "{{#peak}}the lead over {{base}} is widest{{> in-test}}, at {{size}}.{{/peak}}"
  - "{{#peak}}{{> the-test}} stretches the lead to {{size}}.{{/peak}}"
remark-upset:
  - "{{#peak}}{{#test}}in {{> the-test}}{{/test}}{{^test}}in one test{{/test}}, though, {{who}} is {{> ahead}} {{base}}.{{/peak}}"
  - "{{#peak}}{{who}} beats {{base}}{{> in-test}}, by {{size}}.{{/peak}}"
  - "{{#peak}}the order turns{{> in-test}}, where {{who}} is {{> faster}} {{> than}} {{base}}.{{/peak}}"
remark-close:
  - "{{#lead}}at the top, {{who}} and {{base}} are close.{{/lead}}"
  - "{{#lead}}{{who}} is first, but not clearly ahead of {{base}}.{{/lead}}"
  - "{{#lead}}little separates {{who}} from {{base}}.{{/lead}}"
remark-last: "{{#last}}{{who}} comes last{{#averaged}} on average{{/averaged}}, {{> ahead}} the leader.{{/last}}"
remark-failed:
  - "{{#each}}{{joint}}{{who}} failed{{#test}} {{> the-test}}{{/test}}{{^test}}{{#total_many}} {{count}} of the {{total}} tests{{/total_many}}{{/test}}{{> where}}{{/each}}."
  - "there is no result for {{#each}}{{joint}}{{who}}{{> where}}, which failed{{#total_many}} {{> the-test}}{{/total_many}}{{/each}}."
remark-never-ran:
  - "{{#all}}{{#test}}no run finished {{> the-test}}{{/test}}{{^test}}{{#results_many}}{{results}} of its tests gave no result at all{{/results_many}}{{^results_many}}no run finished this test{{/results_many}}{{/test}}.{{/all}}"
  - "{{#all}}{{what}} failed{{#run_count_many}} in every run{{/run_count_many}}.{{/all}}"
remark-lone: >-
  {{#step}}that is against {{base}}, and counts in no mean.{{/step}}
  {{#lacking}}{{#what_many}}these tests were{{/what_many}}{{^what_many}}it was{{/what_many}} not run with {{who}}{{> where}}{{/lacking}}
  {{^lacking}}not every run has {{#all.what_many}}these tests{{/all.what_many}}{{^all.what_many}}this test{{/all.what_many}}{{/lacking}}.
remark-aside: >-
  {{#gap}}{{#test}}{{> the-test}}{{/test}}{{^test}}it{{/test}} {{> is-faster}}{{> where}}, so far out of line that it should be measured again.{{/gap}}
  the results are shown as measured, but count in none of the means.
  {{#steady}}{{> where}}, every test {{> gains}}.{{/steady}}
  {{#sweep}}{{#results_many}}some tests are consistent{{/results_many}}{{^results_many}}one test is consistent{{/results_many}}, though: {{> the-test}} {{> is-faster}}{{> where}}.{{/sweep}}
  {{#has_each}}if everything set aside were counted, the overall {{#each}}{{#first}}{{> toll}} would be {{/first}}{{joint}}{{size}}{{> where}}{{/each}}.{{/has_each}}
remark-quiet: >-
  {{#all}}{{#contest}}no run is {{#errors}}clearly{{/errors}}{{^errors}}far{{/errors}} ahead in these tests.{{/contest}}
  {{^contest}}{{#errors}}nothing here changes clearly{{> with}}, and{{/errors}}{{^errors}}in these tests{{> with}},{{/errors}}
  {{#equal}}every value is the same{{/equal}}{{^equal}}no measured difference exceeds {{bound}}{{/equal}}.{{/contest}}{{/all}}
  {{#lean}}{{what}} is likely {{#above}}{{#speed}}faster{{/speed}}{{^speed}}better{{/speed}}{{/above}}{{#below}}{{> worse}}{{/below}}{{> where}}, by {{size}}, but that needs more samples to be sure.{{/lean}}

rows-duplicates: "the same measurements, in another unit:"
lows-scope: these rates are taken over every frame recorded, with any pause for loading, and so can lie well below the rate that a benchmark reports.
rows-corner: test
row-unit: "{{#unit}}({{unit}}{{#way}}, {{/way}}{{/unit}}{{^unit}}{{#way}}({{/way}}{{/unit}}{{#higher}}more is better{{/higher}}{{#lower}}less is better{{/lower}}{{#unit}}){{/unit}}{{^unit}}{{#way}}){{/way}}{{/unit}}"
rows-caption: each cell gives {{from}} → {{to}}, and the change in performance.
