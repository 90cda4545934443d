# The pages of charts. Wordings in a list take turns, and a remark that a page has no fresh wording
# for is left out.

page-results: "results{{#partial}}, from {{first}}{{/partial}}"
page-topic: "{{topic}}"
page-programs: "{{#topic}}{{#more}}{{topic}}: {{/more}}{{/topic}}{{first}}{{#second}} and {{second}}{{/second}}{{#more}} and others{{/more}}"
page-rest: other workloads
page-quiet: "{{#contest}}too close to call{{/contest}}{{^contest}}little or no change{{/contest}}{{#partial}}, from {{first}}{{/partial}}"

heading-name: "{{program}}"
heading-quiet: "{{program}} shows little difference"
heading-aside: "{{program}} needs repeating"
heading-failed:
  - "{{#each}}{{who}} fails {{#all_of_them}}{{program}}{{/all_of_them}}{{^all_of_them}}{{what}}{{/all_of_them}}{{> where}}{{/each}}"
  - "{{#each}}{{what}}: no result from {{who}}{{> where}}{{/each}}"
  - "{{#each}}{{who}} does not finish {{what}}{{> where}}{{/each}}"
heading-sweep:
  - "{{#main}}{{what}} {{#what_many}}are {{> faster}}{{/what_many}}{{^what_many}}{{> gains}}{{/what_many}}{{> somewhere}}{{> with}}{{/main}}"
  - "{{#main}}{{what}} {{> is}} {{> faster}}{{> somewhere}}{{> with}}{{/main}}"
  - "{{#main}}{{what}} {{#up}}improve{{/up}}{{#down}}drop{{/down}}{{> s}} {{^times}}by {{/times}}{{size}}{{> somewhere}}{{> with}}{{/main}}"
  - "{{#main}}{{what}}: {{> faster}}{{> somewhere}}{{> with}}{{/main}}"
  - "{{#main}}{{what}} end{{> s}} up {{> faster}}{{> somewhere}}{{> with}}{{/main}}"
  - "{{#main}}{{what}} come{{> s}} out {{> faster}}{{> somewhere}}{{> with}}{{/main}}"
heading-peak:
  - "{{all.what}} {{#main}}{{#times}}{{#all}}{{> is}}{{/all}} up to {{> faster}}{{/times}}{{^times}}{{#up}}gain{{/up}}{{#down}}lose{{/down}}{{#all}}{{> s}}{{/all}} up to {{size}}{{/times}}{{> with}}{{/main}}"
  - "{{#all}}{{what}} {{> is}}{{/all}} {{#main}}up to {{> faster}}{{> with}}{{/main}}"
  - "{{all.what}}: {{#main}}{{> faster}} at {{#up}}best{{/up}}{{#down}}worst{{/down}}{{> with}}{{/main}}"
  - "{{#all}}{{what}} {{#main.up}}improve{{/main.up}}{{#main.down}}drop{{/main.down}}{{> s}}{{/all}} {{#main}}by as much as {{size}}{{> with}}{{/main}}"
heading-mixed:
  - "{{#all}}{{what}} range{{> s}}{{/all}} from {{#main}}{{> faster}}{{/main}} to {{#other}}{{> faster}}{{> with}}{{/other}}"
  - "{{#all}}{{what}} move{{> s}} both ways{{/all}}, as far as {{#main}}{{> faster}}{{> with}}{{/main}}"
  - "{{#all}}mixed results in {{what}}{{> with}}{{/all}}"
heading-lead:
  - "{{#lead}}{{who}} leads {{what}} by {{#times}}a factor of {{factor}}{{/times}}{{^times}}{{size}}{{/times}}{{/lead}}"
  - "{{#lead}}{{what}}: {{who}} is {{> ahead}} {{base}}{{/lead}}"
  - "{{#lead}}{{what}} go{{^what_many}}es{{/what_many}} to {{who}}, {{> ahead}} {{base}}{{/lead}}"
  - "{{#lead}}in {{what}}, {{who}} is {{> faster}} {{> than}} {{base}}{{/lead}}"
  - "{{#lead}}{{who}} takes {{what}}, {{> ahead}} {{base}}{{/lead}}"
  - "{{#lead}}{{what}} favour{{> s}} {{who}}, by {{#times}}a factor of {{factor}}{{/times}}{{^times}}{{size}}{{/times}}{{/lead}}"
heading-close:
  - "{{#lead}}{{who}} and {{base}} are close in {{what}}{{/lead}}"
  - "{{#lead}}{{what}}: no clear gap between {{who}} and {{base}}{{/lead}}"
  - "{{#lead}}little separates {{who}} and {{base}} in {{what}}{{/lead}}"

remark-test:
  - "{{#peak}}{{> the-test}} moves most, by {{size}}{{> where}}{{/peak}}{{#still}}, while {{> other-tests}} show{{^results_many}}s{{/results_many}} {{> unmoved}}{{/still}}."
  - "{{#peak}}the largest {{> gain}} comes{{> in-test}}{{> where}}.{{/peak}} {{#still}}there is {{> unmoved}} in {{> other-tests}}.{{/still}}"
  - "{{#peak}}it is {{> the-test}} that reaches {{size}}{{> where}}{{/peak}}{{#still}}; {{> other-tests}} ha{{#results_many}}ve{{/results_many}}{{^results_many}}s{{/results_many}} {{> unmoved}}{{/still}}."
  - "{{#peak}}{{> the-test}} stands out{{> where}}, going from {{base_value}} to {{value}}.{{/peak}}"
remark-where:
  - "{{#peak}}that peak is{{> in-test}}{{> where}}, where {{base_value}} becomes {{value}}.{{/peak}}"
  - "{{#peak}}the {{> gain}} peaks{{> where}}{{> in-test}}.{{/peak}}"
remark-systems:
  - "{{#most}}{{systems}} {{#up}}gains{{/up}}{{#down}}loses{{/down}} most, {{size}}{{/most}}, and {{#least}}{{systems}} {{size}}{{/least}}."
  - "{{#most}}the {{> gain}} is {{size}}{{> where}}{{/most}}, against {{#least}}{{size}}{{> where}}{{/least}}."
  - "{{#least}}{{systems}} moves by {{size}}{{/least}}, well short of {{#most}}{{systems}} at {{size}}{{/most}}."
remark-still:
  - "{{#still}}{{systems}} show{{^systems_many}}s{{/systems_many}} {{> unmoved}}.{{/still}}"
  - "{{#still}}{{> where}} there is {{> unmoved}}.{{/still}}"
  - "{{#still}}the measured difference stays within {{bound}}{{> where}}.{{/still}}"
remark-contrary:
  - "{{#peak}}against that, {{#test}}{{> the-test}}{{/test}}{{^test}}it{{/test}} is {{> faster}}{{> where}}.{{/peak}}"
  - "{{#peak}}{{#test}}{{> the-test}} goes{{/test}}{{^test}}it goes{{/test}} the other way{{> where}}, by {{size}}.{{/peak}}"
  - "{{#peak}}there is also a {{> gain}} of {{size}}{{> in-test}}{{> where}}.{{/peak}}"
remark-variant:
  - "{{#mean}}with {{> variant}}{{#switch}} too{{/switch}}, {{#averaged}}the average{{/averaged}}{{^averaged}}it{{/averaged}} {{> outcome}}.{{/mean}}"
  - "{{#mean}}{{> turning}} takes the {{#averaged}}mean {{/averaged}}change to {{change}}.{{/mean}}"
  - "{{#mean}}{{#averaged}}on average {{/averaged}}it {{> outcome}} {{#switch}}once {{switch}} is off{{/switch}}{{^switch}}under {{who}}{{/switch}}.{{/mean}}"
  - "{{#mean}}the {{#averaged}}average {{/averaged}}figure with {{> variant}} is {{change}}.{{/mean}}"
  - "{{#mean}}{{> turning}} leaves it {{#moves}}{{> faster}}{{/moves}}{{^moves}}at {{change}}{{/moves}}{{#averaged}} on average{{/averaged}}.{{/mean}}"
turning: "{{#switch}}turning {{switch}} off{{/switch}}{{^switch}}moving to {{who}}{{/switch}}"
outcome: "{{#moves}}is {{> faster}}{{/moves}}{{#flat}}is within {{bound}} of {{base}}{{/flat}}{{^moves}}{{^flat}}changes by {{change}}{{/flat}}{{/moves}}"
remark-same-variant:
  - "{{#step}}{{> turning}} makes little further difference{{#averaged}} on average{{/averaged}}.{{/step}}"
  - "{{#step}}{{#averaged}}the average{{/averaged}}{{^averaged}}it{{/averaged}} is much the same with {{> variant}}.{{/step}}"
remark-lead:
  - "{{#all}}with {{who}} it stays within {{bound}} of {{base}}.{{/all}}"
  - "{{#all}}{{who}} moves it by no more than {{bound}}.{{/all}}"
remark-widest:
  - "{{#peak}}the gap is widest{{> in-test}}, at {{size}}.{{/peak}}"
  - "{{#peak}}{{> the-test}} stretches the lead to {{size}}.{{/peak}}"
remark-upset:
  - "{{#peak}}{{#test}}in {{> the-test}}{{/test}}{{^test}}in one test{{/test}}, though, {{who}} is {{> ahead}} {{base}}.{{/peak}}"
  - "{{#peak}}{{who}} beats {{base}}{{> in-test}}, by {{size}}.{{/peak}}"
  - "{{#peak}}the order turns{{> in-test}}, where {{who}} is {{> faster}} {{> than}} {{base}}.{{/peak}}"
remark-last:
  - "{{#last}}{{who}} comes last, {{> ahead}} the leader.{{/last}}"
  - "{{#last}}at the other end, {{who}} is {{> faster}} than {{base}}.{{/last}}"
  - "{{#last}}{{who}} trails the field, at {{change}}.{{/last}}"
remark-failed:
  - "{{#each}}{{joint}}{{who}} failed{{#test}} {{> the-test}}{{/test}}{{^test}}{{#total_many}} {{count}} of the {{total}} tests{{/total_many}}{{/test}}{{> where}}{{/each}}."
  - "there is no result for {{#each}}{{joint}}{{who}}{{> where}}, which failed{{#total_many}} {{> the-test}}{{/total_many}}{{/each}}."
remark-never-ran:
  - "{{#all}}no run finished {{#test}}{{> the-test}}{{/test}}{{^test}}{{#results_many}}the {{results}} tests below{{/results_many}}{{^results_many}}this test{{/results_many}}{{/test}}.{{/all}}"
  - "{{#all}}{{what}} failed in every run.{{/all}}"
remark-lone:
  - "{{candidate}} and {{baseline}} did not both run this, so it is in no mean."
  - "{{all.what}} lacks the pair of results that a comparison needs."
remark-aside: these results are shown as measured, but count in none of the means.
remark-quiet: >-
  {{#all}}{{#contest}}no run is {{#errors}}clearly{{/errors}}{{^errors}}far{{/errors}} ahead in these tests.{{/contest}}
  {{^contest}}{{#errors}}nothing here changes clearly{{> with}}, and{{/errors}}{{^errors}}in these tests{{> with}},{{/errors}}
  {{#equal}}every value is the same{{/equal}}{{^equal}}no measured difference exceeds {{bound}}{{/equal}}.{{/contest}}{{/all}}
  {{#lean}}{{what}} is likely {{#above}}{{#speed}}faster{{/speed}}{{^speed}}better{{/speed}}{{/above}}{{#below}}{{> worse}}{{/below}}{{> where}}, by {{size}}, but that needs more samples to be sure.{{/lean}}

rows-corner: test
row-unit: "{{#unit}}({{unit}}{{#way}}, {{/way}}{{/unit}}{{^unit}}{{#way}}({{/way}}{{/unit}}{{#higher}}more is better{{/higher}}{{#lower}}less is better{{/lower}}{{#unit}}){{/unit}}{{^unit}}{{#way}}){{/way}}{{/unit}}"
rows-caption: each cell gives {{from}} → {{to}}.
