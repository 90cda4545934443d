# Product reviews: the subject against its rivals, efficiency and value.

headline-review: >-
  {{#all}}{{who}} {{#moves}}is {{> faster}} {{> than}}{{/moves}}{{^moves}}{{#equal}}matches{{/equal}}{{^equal}}{{#unsure}}is not clearly different from{{/unsure}}{{^unsure}}is within {{bound}} of{{/unsure}}{{/equal}}{{/moves}} {{base}}{{/all}}
  {{#thrift}}, {{#up}}{{#all.down}}but{{/all.down}}{{^all.down}}and{{/all.down}} more{{/up}}{{#down}}{{#all.down}}and{{/all.down}}{{^all.down}}but{{/all.down}} less{{/down}} efficient{{/thrift}}
title-review: "{{#all}}{{who}} comes {{> place}} of {{total}}{{/all}}"
standfirst-places: >-
  {{#each}}{{#first}}{{who}} comes {{/first}}{{joint}}{{> place}} {{#first}}of {{total}}{{/first}}{{#fewer}}of {{total}}{{/fewer}} in {{> aspect}}{{/each}}.
standfirst-per: >-
  {{#each}}{{#first}}the fastest, however, trails {{/first}}{{joint}}{{base}} in {{> aspect}}{{/each}}.
conclusion-places: >-
  {{#each}}in {{> aspect}}, {{#first}}{{who}}{{/first}}{{^first}}it{{/first}}
  {{#leads}}{{#up}}leads the field, {{> ahead}}{{/up}}{{^up}}shares the lead with{{/up}}{{/leads}}
  {{^leads}}comes {{> place}}, {{> gap}}{{/leads}} {{base}}. {{/each}}
conclusion-rival: >-
  {{#each}}{{#first}}against its main rival, {{base}}, {{who}} is {{/first}}{{joint}}{{#moves}}{{#times}}{{> faster}}{{/times}}{{^times}}{{size}} {{#below}}behind{{/below}}{{^below}}ahead{{/below}}{{/times}}{{/moves}}
  {{^moves}}about level{{/moves}} in {{> aspect}}{{/each}}.

finding-rival:
  - >-
    {{#all}}**against {{base}}, {{who}} is {{> overall-gap}}.**{{/all}} {{> rival-tests}}
  - >-
    {{#all}}**{{who}} {{#moves}}is {{> ahead}}{{/moves}}{{^moves}}is within {{bound}} of{{/moves}} {{base}}{{#speed}}{{^times}} in speed{{/times}}{{/speed}}**{{/all}}{{> rival-ends}}.
  - >-
    {{#all}}**next to {{base}}, {{who}} is {{> overall-gap}}**{{/all}}{{> rival-ends}}.
overall-gap: "{{#moves}}{{> faster}}{{/moves}}{{^moves}}within {{bound}}{{/moves}} overall"
rival-tests: >-
  {{#tests}}{{#ups}}it {{#errors}}clearly {{/errors}}wins {{#up}}{{> every-test}}{{/up}}{{^up}}{{ups}} of the {{members}} tests{{/up}}{{#gain}}, by {{#tests.ups_many}}up to {{/tests.ups_many}}{{size}} in {{what}}{{/gain}}{{#downs}}, and {{/downs}}{{/ups}}
  {{#downs}}{{^ups}}it {{#errors}}clearly {{/errors}}{{/ups}}loses {{#tests.down}}{{> every-test}}{{/tests.down}}{{^tests.down}}{{downs}}{{^ups}} of the {{members}} tests{{/ups}}{{/tests.down}}{{#loss}}, by {{#tests.downs_many}}up to {{/tests.downs_many}}{{size}} in {{what}}{{/loss}}{{/downs}}
  {{^ups}}{{^downs}}no test {{#errors}}clearly separates them{{/errors}}{{^errors}}differs by more than {{margin}}{{/errors}}{{/downs}}{{/ups}}.{{/tests}}
every-test: "{{#two}}both{{/two}}{{^two}}all {{members}}{{/two}} tests"
rival-ends: >-
  {{#gain}}, with its widest lead in {{what}}, at {{size}}{{/gain}}{{#loss}}{{#gain}}, and{{/gain}}{{^gain}}, with{{/gain}} its widest deficit in {{what}}, at {{size}}{{/loss}}

# One line of a table each. The columns are those of the header.
rivals-header: >-
  | {{#all}}{{#reviewed}}{{own_name}} against{{/reviewed}}{{^reviewed}}Against {{base_name}}{{/reviewed}}{{/all}}
  | {{#of_speed}}Speed{{/of_speed}}{{^of_speed}}Overall{{/of_speed}} |{{#per_watt}} Per watt |{{/per_watt}}{{#per_price}} For the price |{{/per_price}}
rivals-row: >-
  | {{#all}}{{#reviewed}}{{base_name}}{{/reviewed}}{{^reviewed}}{{own_name}}{{/reviewed}} | {{change}}{{/all}} |
  {{#per_watt}}{{efficiency.change}}{{^efficiency}}–{{/efficiency}} |{{/per_watt}}
  {{#per_price}}{{worth.change}}{{^worth}}–{{/worth}} |{{/per_price}}

heading-rival:
  - "{{#lead}}{{what}}: {{who}} is {{> ahead}} {{base}}{{/lead}}"
  - "{{#lead}}{{who}} {{#up}}beats{{/up}}{{#down}}trails{{/down}} {{base}} by {{#times}}a factor of {{factor}}{{/times}}{{^times}}{{size}}{{/times}} in {{what}}{{/lead}}"
  - "{{#lead}}in {{what}}, {{who}} is {{> faster}} {{> than}} {{base}}{{/lead}}"
  - "{{#lead}}{{what}} put{{> s}} {{who}} {{> ahead}} {{base}}{{/lead}}"
remark-place:
  - "{{#all}}it comes {{> place}} of {{total}} here, {{> gap}} {{base}}.{{/all}}"
  - "{{#all}}that is {{> place}} place, {{> gap}} {{base}}.{{/all}}"
  - "{{#all}}{{#moves}}it is {{> gap}}{{/moves}}{{^moves}}it ends {{> gap}}{{/moves}} {{base}}, {{#leads}}the runner-up{{/leads}}{{^leads}}the leader{{/leads}}, and takes {{> place}} place.{{/all}}"

finding-per:
  - >-
    {{#fastest}}**the fastest is not {{> superlative}}.** {{> per}}, {{who}} is {{> ahead}} {{base}}: it {{> takes}} {{figure}} against {{base_figure}}.{{/fastest}}
    {{^fastest}}{{#best}}{{> per-leader}}{{/best}}{{/fastest}}
  - >-
    {{#fastest}}**{{base}} is {{> superlative}}{{> of-those}}**, at {{base_figure}}. {{> per}}, {{who}} is {{> ahead}} it, at {{figure}}.{{/fastest}}
    {{^fastest}}{{#best}}{{> per-leader}}{{/best}}{{/fastest}}
per-leader: >-
  {{#up}}**{{who}} is {{#also}}also {{/also}}{{> superlative}}{{> of-those}}**, {{> ahead}} {{base}} {{> per}}.{{/up}}
  {{^up}}**{{who}} and {{base}} are close in {{> aspect}}**, {{> gap}} each other.{{/up}}
finding-per-subject: >-
  {{#subject}}{{#leads}}{{> per-leader}}{{/leads}}{{^leads}}**{{who}} comes {{> place}} in {{> aspect}}**, {{> gap}} {{base}} {{> per}}.{{/leads}}
  {{#moves}}it{{/moves}}{{^moves}}{{who}}{{/moves}} {{> takes}} {{figure}} against {{base_figure}}.{{/subject}}
  {{#fastest}}{{#watts}}the fastest is not {{> superlative}}: {{who}} is {{> ahead}} {{base}}.{{/watts}}{{/fastest}}
finding-per-change: >-
  {{#all}}{{#pace}}**{{who}} is {{#up}}faster{{/up}}{{#down}}slower{{/down}}, but {{#all.watts}}{{#up}}less{{/up}}{{#down}}more{{/down}} efficient{{/all.watts}}{{^all.watts}}{{#up}}worse{{/up}}{{#down}}better{{/down}} value{{/all.watts}}.**{{/pace}}
  {{^pace}}**{{/pace}}{{> per}}, {{#pace}}it{{/pace}}{{^pace}}{{who}}{{/pace}}
  {{#moves}}is {{> ahead}}{{/moves}}{{#flat}}is within {{bound}} of{{/flat}}{{^moves}}{{^flat}}differs by {{change}} from{{/flat}}{{/moves}} {{base}}{{> where}}.{{^pace}}**{{/pace}}{{/all}}

page-per: "{{#watts}}power and efficiency{{/watts}}{{^watts}}value{{/watts}}"
per-order: >-
  {{#best}}{{> per}}, {{who}} comes first, by the geometric mean of {{results}} result{{#results_many}}s{{/results_many}}.{{/best}}
  {{#each}}{{joint}}{{who}} {{#first}}is {{/first}}{{#equal}}level{{/equal}}{{^equal}}{{#times}}{{> faster}}{{/times}}{{^times}}{{#moves}}{{size}} behind{{/moves}}{{^moves}}within {{bound}}{{/moves}}{{/times}}{{/equal}}{{/each}}.
per-means: >-
  {{#each}}{{#first}}{{> per}}, {{who}} is {{/first}}{{joint}}{{#equal}}level with{{/equal}}{{^equal}}{{> ahead}}{{/equal}} {{base}}{{> where}}{{/each}}.
per-lacking: >-
  {{#each}}{{#first}}there is no {{> reading}} for {{/first}}{{joint}}{{who}}{{> where}}{{/each}}, which {{#each_many}}are{{/each_many}}{{^each_many}}is{{/each_many}} left out.
per-unranked: >-
  {{#each}}{{#first}}too few tests have a {{> reading}} to rank {{/first}}{{joint}}{{who}}{{> where}}{{/each}}.
title-per: >-
  {{#best}}{{#up}}{{who}} is {{> superlative}}{{> of-those}}{{/up}}{{^up}}{{who}} and {{base}} are close in {{> aspect}}{{/up}}{{/best}}
per-method: >-
  {{#watts}}a rate is divided by the power, and a time is multiplied by it to give the energy used.
  {{#errors}}the power is taken as exact, so a standard error is that of the test alone.{{/errors}}{{/watts}}
  {{^watts}}value is speed divided by price, so the order holds only at the prices below.{{/watts}}
heading-per-scatter: "what each {{> takes}}"
per-ends: >-
  {{#ends}}{{#watts}}power draw runs{{/watts}}{{^watts}}prices run{{/watts}} from {{figure}} for {{who}} to {{base_figure}} for {{base}}.{{/ends}}
heading-per-tests: test by test

# Parts of these sentences.
per: "{{#watts}}per watt{{/watts}}{{^watts}}for the price{{/watts}}"
aspect: "{{#divided}}{{#watts}}efficiency{{/watts}}{{^watts}}value{{/watts}}{{/divided}}{{^divided}}{{#of_speed}}speed{{/of_speed}}{{^of_speed}}the overall ranking{{/of_speed}}{{/divided}}"
superlative: "{{#watts}}the most efficient{{/watts}}{{^watts}}the best value{{/watts}}"
reading: "{{#watts}}power reading{{/watts}}{{^watts}}price{{/watts}}"
of-those: "{{#lacking}} of those with a {{> reading}}{{/lacking}}"
takes: "{{#watts}}draws{{/watts}}{{^watts}}costs{{/watts}}"
gap: "{{#moves}}{{> ahead}}{{/moves}}{{^moves}}{{#equal}}level with{{/equal}}{{^equal}}within {{bound}} of{{/equal}}{{/moves}}"
place: "{{ordinal}}{{^ordinal}}number {{rank}}{{/ordinal}}"
ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth
