# The article of a history.

history-kicker: "{{#title}}{{title}}: {{/title}}{{runs}} runs from {{start}} to {{end}}"
history-headline-steady: no lasting change shows in {{runs}} runs
history-standfirst-steady: >-
  from {{start}} to {{end}}, nothing has moved by more than {{margin}} and stayed there, as far as its noise lets one tell.
history-overall: an index of all the tests ends {{parts}}.
history-carrier: ", {{#rest}}though without {{test}} it would end {{rest}}{{/rest}}{{^rest}}mostly because of {{test}}{{/rest}}"
history-overall-part: "{{change}}{{^change}}where it began{{/change}}{{#track}} on {{track}}{{/track}} {{carrier}}"
history-headline-standing: "{{count}} of {{total}} tests now measure up to {{change}}"
history-headline-loss: "{{test}} has become {{change}}, {{#several}}mostly {{/several}}in one step {{when}}"
history-besides: "among the latest changes, {{event}}."
history-greatest-loss: "the greatest lasting loss is that of {{test}}: {{change}}, {{#several}}mostly {{/several}}in one step {{when}}."
history-noisy: >-
  a test varies by some {{noise}} from run to run{{#part}}, and the {{part}} of the machine varies too{{/part}}.
  Smaller changes go unseen, and the dates below are rough: what looks like several changes may be one.
history-tally: of {{total}} tests{{#tracks}}, counting each system's apart{{/tracks}}, {{parts}}.
history-tally-part: >-
  {{count}}
  {{#worse}}end{{^many}}s{{/many}} worse than {{#many}}they{{/many}}{{^many}}it{{/many}} began{{/worse}}{{#better}}end{{^many}}s{{/many}} better{{/better}}{{#other}}end{{^many}}s{{/many}} at another level{{/other}}{{#back}}came back to where {{#many}}they{{/many}}{{^many}}it{{/many}} began{{/back}}{{#steady}}show{{^many}}s{{/many}} no change beyond {{#many}}their{{/many}}{{^many}}its{{/many}} noise{{/steady}}{{#short}}ran too seldom to tell{{/short}}

history-change: >-
  {{#factor}}{{factor}} times{{/factor}}{{^factor}}{{size}}{{/factor}}
  {{#speed}}{{#up}}{{#factor}}as fast{{/factor}}{{^factor}}faster{{/factor}}{{/up}}{{^up}}slower{{/up}}{{/speed}}{{^speed}}{{#directed}}{{#up}}better{{/up}}{{^up}}worse{{/up}}{{/directed}}{{^directed}}{{#up}}higher{{/up}}{{^up}}lower{{/up}}{{/directed}}{{/speed}}
history-levels: from {{before}} to {{after}}
history-when: >-
  {{#from}}between {{from}} and{{/from}}{{^from}}{{#faint}}around{{/faint}}{{^faint}}{{#day}}on{{/day}}{{^day}}at{{/day}}{{/faint}}{{/from}} {{to}}{{#commits}} (commits {{commits}}){{/commits}}
history-span: roughly between {{from}} and {{to}}
history-tests: "{{#all}}all {{/all}}{{count}}{{^all}}{{#total}} of {{total}}{{/total}}{{/all}} tests{{#track}} on {{track}}{{/track}}"
history-side: >-
  {{tests}}
  {{#change}}{{#drift}}gradually {{/drift}}became {{#up_to}}up to {{/up_to}}{{change}}{{#levels}} ({{levels}}){{/levels}}{{#most}} ({{most}} the most){{/most}}{{/change}}{{^change}}{{#levels}}went {{levels}}{{/levels}}{{^levels}}changed{{/levels}}{{/change}}
history-swap: "{{name}} went from {{before}} to {{after}}"
history-more-swaps: other parts changed too
history-event-briefly: "{{what}}{{#track}} on {{track}}{{/track}} {{when}}{{#undone}}, for a while{{/undone}}{{#echoes}}, with a step on {{echoes}} too{{/echoes}}"
history-event: >-
  {{when}}, {{what}}{{#track}} on {{track}}{{/track}}.
  {{#swaps}}At the same time, {{swaps}}.{{/swaps}}
  {{^swaps}}{{#wide}}So broad a step suggests one cause, in shared code or in the machine.{{/wide}}{{/swaps}}
  {{#undone}}It has since been undone.{{/undone}}{{^undone}}{{givers}}{{/undone}}
history-givers: >-
  {{#all}}That{{/all}}{{^all}}For {{test}}{{^test}}{{count}} of them{{/test}}, that{{/all}} only gave back part of {{#when}}a gain made {{when}}{{/when}}{{^when}}an earlier gain{{/when}}.
history-newcomer: "the record of {{test}} goes back only to {{start}}."
history-series: >-
  {{#track}}on {{track}}, {{/track}}{{#count}}{{count}} changes {{#net}}leave {{test}} {{net}}, {{net_levels}}{{/net}}{{^net}}take {{test}} {{net_levels}}{{/net}}. {{greatest}} Most recently, it{{/count}}{{^count}}{{test}}{{/count}}
  {{#change}}{{#drift}}gradually {{/drift}}became {{change}}{{^count}}, {{levels}},{{/count}}{{/change}}{{^change}}went {{levels}}{{/change}}
  {{when}}{{#wide}}, along with most other tests{{/wide}}{{#swaps}}, when {{swaps}}{{/swaps}}.
  {{#retired}}It has not been run since {{retired}}.{{/retired}}
history-greatest: The largest made it {{change}} {{when}}.
history-pending: >-
  the newest results are out of line for {{tests}}{{#more}}, and {{more}} more{{/more}}. It will take further runs to tell a step from a spike.
history-pending-test: "{{test}}{{#change}} ({{change}}){{/change}}"

history-page-opening: what changed
history-heading-lately: the latest changes
history-heading-standing: where each test stands
history-page-worse: tests that end worse{{> history-page-ends}}
history-page-better: tests that end better{{> history-page-ends}}
history-page-moved: other tests that moved{{> history-page-ends}}
history-page-ends: "{{#first}}: {{first}}{{#last}} to {{last}}{{/last}}{{/first}}"
history-heading-test: "{{test}} ends {{outcomes}}"
history-outcome: >-
  {{#back}}where it began{{/back}}{{^back}}{{change}}{{^change}}at {{level}}{{/change}}{{/back}}{{#track}} on {{track}}{{/track}}
  {{#count}}, after {{count}} changes{{/count}}{{^count}}{{#when}}, after {{#drift}}a slow drift{{/drift}}{{^drift}}a step {{when}}{{/drift}}{{/when}}{{/count}}
history-page-steady: tests with no clear change
history-page-steps: every change

history-axis: runs, in order
history-mark: "{{#change}}{{change}} {{^drift}}· {{/drift}}{{/change}}{{#drift}}drift until {{/drift}}{{place}}"
history-chart-tests: test by test
history-chart-index: overall {{kind}}
history-chart-index-basis: geometric mean of the tests, chained as they come and go
history-chart-index-unit: Index, first level = 100
history-table-levels: Where each test stands | Test | First level | Now | Change | Noise | Latest change
history-table-steps: Every change | When | Test | Before | After | Change | Came with
history-no-step: no step found
history-retired: not run since {{place}}

history-method: >-
  a step is a change of level that lasts and exceeds {{margin}}; a spike of one or two runs is none.
  Levels are medians, and the noise is the standard deviation from run to run, without the spikes.
  A step smaller than about twice the noise is often missed, or dated a few runs off, and a slow drift is reported as one change.
history-method-percentages: >-
  percentages are of speed, not of time, so a positive one is an improvement whether the unit rises or falls:
  going from 200 to 160 seconds is 25% faster.
history-valueless: there is no number to chart for {{tests}}.
