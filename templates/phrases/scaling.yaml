# Sweeps. A course has its pattern as a flag, the spots a to f, and the steps between them.
# src/story/courses.h lists them.

page-sweeps: "{{#partial}}{{> how-it-scales}}{{/partial}}{{^partial}}{{#more}}scaling{{/more}}{{^more}}{{> how-it-scales}}{{/more}}{{/partial}}"
how-it-scales: "how {{> page-some}} scale{{^second}}s{{/second}}"
method-sweeps: >-
  {{#errors}}along a line, a difference is called clear if the samples show at 95% confidence that it exceeds {{margin}}.{{/errors}}
  {{^errors}}the data has no standard errors, so a small gap between two points may be noise, and none under 5% is called clear.{{/errors}}
  what is said of growth describes the measured range alone.
course-name: "{{title}}{{#options}} ({{options}}){{/options}}{{#unit}} in {{unit}}{{/unit}}"
course-place: "{{axis}}\u00a0{{^noun}}=\u00a0{{/noun}}{{level}}"
course-threads: threads
course-time: time
course-rate: throughput
course-figure: "{{#unit}}{{unit}}{{/unit}}{{^unit}}the result{{/unit}}"

headline-source: >-
  {{#all}}{{who}} is {{> faster}} {{> than}} {{base}} overall{{/all}}, because of {{top.what}}
standfirst-source: >-
  {{#top}}the {{results}} tests of {{what}}{{/top}} {{#peak}}{{#low}}range from {{> reading-of-end}} to{{/low}}{{^low}}are up to{{/low}} {{> faster}}{{/peak}}{{^peak}}{{#top}}are {{> faster}} on average{{/top}}{{/peak}}, while {{#level}}the other {{results}} {{#equal}}are level{{/equal}}{{^equal}}{{> average}}{{/equal}}{{/level}}.
conclusion-source: >-
  few workloads will see the overall figure itself. {{#top}}{{what}} has nearly all of the {{> gain}}{{/top}}, and the rest average within {{level.bound}} of {{baseline}}.
course-headline: "{{#course}}{{> course-point}}{{#within}} in {{within}}{{/within}}{{/course}}"
course-heading: "{{#course}}{{#within}}{{within}}:\u00a0{{/within}}{{> course-point}}{{/course}}"
course-evidence: "{{#course}}{{> course-figures}}{{/course}}"
course-remark: "{{#course}}{{> course-point}}. {{> course-figures}}{{/course}}"
course-again: "the curves have the same shape with {{#each}}{{joint}}{{options}}{{/each}}."
course-example-of: "{{#course}}{{#within}}in {{within}}, {{/within}}{{> course-point}}.{{/course}}"
course-finding: "{{#course}}**{{> course-point}}{{#options}}, with {{options}}{{/options}}.** {{> course-figures}}{{/course}}"
course-pointer: "{{#course}}**{{> course-point}}{{#within}} in {{within}}{{/within}}.**{{/course}}"
course-threshold: "{{#course}}**{{> course-point}}{{/course}} in {{top.what}}.**"
course-finding-too: "{{#course}}**{{who}} collapses at {{b.at}} too**{{^each_thread}}, from {{a.value}} to {{b.value}}{{/each_thread}}.{{/course}}"
course-finding-alone: "{{#course}}**the collapse is confined to {{options}}.**{{/course}}"
course-finding-in: "{{#course}}**{{> course-point}}{{#within}} in {{within}}{{/within}}.** {{> course-figures}}{{/course}}"

course-all: "{{#two}}both {{first_line}} and {{last_line}}{{/two}}{{^two}}all {{all}} {{#of_runs}}runs{{/of_runs}}{{^of_runs}}tests{{/of_runs}}{{/two}}"
course-who: "{{#all}}{{> course-all}}{{/all}}{{^all}}{{who}}{{^who}}{{measure}}{{/who}}{{/all}}"
course-s: "{{^all}}s{{/all}}"
course-what: "{{#wordy}}{{^is_measure}}{{measure}} for {{/is_measure}}{{who}}{{/wordy}}{{^wordy}}{{#who}}{{who}}’s {{/who}}{{measure}}{{/wordy}}"
course-for: "{{#all}} for {{> course-all}}{{/all}}"
course-at: "{{#broad}}near{{/broad}}{{^broad}}at{{/broad}}"
course-late: "{{#late}} from {{a.level}} on{{/late}}"
course-example: "{{#all}}for {{a.line}}, {{/all}}"
course-more: "{{#plural}}more {{axis}}{{/plural}}{{^plural}}a higher {{axis}}{{/plural}}"
course-every: every {{> course-level}}
course-level: "{{#plural}}number of {{/plural}}{{^plural}}{{#uncounted}}value of {{/uncounted}}{{/plural}}{{axis}}"
course-range: "it goes from {{a.value}} at {{a.at}} to {{b.value}} at {{b.at}}"
course-speedup: "the speed at {{b.at}} is {{ab.speedup}} that at {{a.at}}, or {{ab.ideal}} of the ideal."
course-factor: "{{#ab.times}}, a factor of {{ab.factor}}{{/ab.times}}"
course-best: "{{#speed}}fastest{{/speed}}{{^speed}}best{{/speed}}"
course-widest: "{{#cd}}{{> faster}} {{> than}}{{/cd}} {{c.line}} at {{d.at}}"

course-point: >-
  {{#scales}}{{> course-who}} {{#slowly}}gain{{> course-s}} only slowly{{/slowly}}{{^slowly}}keep{{> course-s}} scaling{{/slowly}} up to {{b.at}}{{/scales}}{{#stops}}{{> course-who}}
  {{#errors}}make{{> course-s}} no clear gain beyond{{/errors}}{{^errors}}stop{{> course-s}} scaling at{{/errors}}
  {{b.at}}{{/stops}}{{#reverses}}{{> course-who}} scale{{> course-s}} up to {{b.at}}, then
  fall{{> course-s}} back{{/reverses}}{{#stalls}}{{> course-who}} make{{> course-s}} no clear gain with
  {{> course-more}}{{/stalls}}{{#collapses}}{{> course-who}} collapse{{> course-s}} at {{b.at}}{{/collapses}}{{#slows}}{{> course-who}} gain{{> course-s}} nothing {{#errors}}clear {{/errors}}from
  {{> course-more}}, and {{#all}}are{{/all}}{{^all}}is{{/all}} {{#likely}}likely {{/likely}}slower from {{c.at}} on{{/slows}}{{#steady}}{{> course-what}} hardly depends on
  {{axis}}{{> course-for}}{{/steady}}{{#linear}}{{> course-what}} grows in proportion to
  {{axis}}{{> course-late}}{{> course-for}}{{/linear}}{{#square}}{{> course-what}} grows with the square of
  {{axis}}{{> course-late}}{{> course-for}}{{/square}}{{#power}}{{> course-what}} grows as {{axis}} to the power
  {{ab.power}}{{/power}}{{#bends}}{{> course-what}} changes little up to {{b.at}}, then
  {{#bc.rising}}rises{{/bc.rising}}{{^bc.rising}}falls{{/bc.rising}}{{/bends}}{{#peaks}}{{> course-what}} peaks {{> course-at}}
  {{b.at}}{{> course-for}}{{/peaks}}{{#dips}}{{> course-what}} is lowest {{> course-at}} {{b.at}}{{> course-for}}{{/dips}}{{#jumps}}{{> course-what}} is erratic{{> course-for}}{{/jumps}}{{#rises}}{{> course-what}} rises with
  {{axis}}{{> course-for}}{{/rises}}{{#falls}}{{> course-what}} falls as {{axis}} grow{{^plural}}s{{/plural}}{{#all}},{{/all}}{{> course-for}}{{/falls}}{{#wanders}}{{> course-what}}
  neither rises nor falls steadily with {{axis}}{{#all}} for {{#two}}either {{first_line}} or {{last_line}}{{/two}}{{^two}}any of the {{all}} {{#of_runs}}runs{{/of_runs}}{{^of_runs}}tests{{/of_runs}}{{/two}}{{/all}}{{/wanders}}{{#leads}}{{b.line}}
  {{#uniform}}is about {{#cd}}{{> faster}} {{> than}}{{/cd}} {{a.line}}{{/uniform}}{{^uniform}}{{#duel}}beats {{a.line}}{{/duel}}{{^duel}}is the {{> course-best}}{{/duel}}{{/uniform}} at
  {{> course-every}}{{/leads}}{{#mostly}}{{b.line}} {{#duel}}beats {{a.line}}{{/duel}}{{^duel}}leads{{/duel}}
  {{#once}}only at {{b.at}}{{/once}}{{#late}}from {{e.at}} on{{/late}}{{^once}}{{^late}}at {{count}} of {{total}} points{{/late}}{{/once}}{{/mostly}}{{#crosses}}{{f.line}}
  overtakes {{e.line}} between {{#plural}}{{e.level}} and {{f.at}}{{/plural}}{{^plural}}{{e.at}} and
  {{f.level}}{{/plural}}{{/crosses}}{{#trades}}the lead changes hands {{#pair}}twice{{/pair}}{{^pair}}{{count}} times{{/pair}} as {{axis}}
  grow{{^plural}}s{{/plural}}{{/trades}}{{#even}}{{#duel}}{{#ab.close}}{{b.line}} and {{a.line}}
  {{#ab.equal}}are level{{/ab.equal}}{{^ab.equal}}{{#errors}}show no clear gap{{/errors}}{{^errors}}are within {{ab.bound}}{{/errors}}{{/ab.equal}} at {{#errors}}{{#ab.equal}}{{> course-every}}{{/ab.equal}}{{^ab.equal}}any {{> course-level}}{{/ab.equal}}{{/errors}}{{^errors}}{{> course-every}}{{/errors}}{{/ab.close}}{{^ab.close}}no
  clear gap opens between {{b.line}} and {{a.line}}{{/ab.close}}{{/duel}}{{^duel}}no clear leader emerges{{/duel}}{{/even}}{{#trails}}{{a.line}}
  is the {{#speed}}slowest{{/speed}}{{^speed}}worst{{/speed}} at {{> course-every}}{{/trails}}{{#ends}}{{b.line}} is the
  {{> course-best}} at the {{#plural}}most{{/plural}}{{^plural}}largest{{/plural}} {{axis}} in
  {{#pair}}both{{/pair}}{{^pair}}all {{count}}{{/pair}} sweeps{{/ends}}

course-figures: >-
  {{> course-example}}
  {{#scales}}{{#slowly}}there it reaches {{ab.speedup}} its speed at {{a.at}}, or {{ab.ideal}} of the ideal.{{/slowly}}{{^slowly}}{{> course-speedup}}{{/slowly}}{{/scales}}
  {{#stops}}{{> course-speedup}}{{/stops}}
  {{#reverses}}{{> course-speedup}} at {{c.at}} it is down to {{ac.speedup}}.{{/reverses}}
  {{#collapses}}it is {{#ab}}{{> faster}}{{/ab}} there than at {{a.at}}{{^each_thread}}, at {{b.value}} against {{a.value}}{{/each_thread}}.{{/collapses}}
  {{#stalls}}the speed at {{b.at}} is {{ab.speedup}} that at {{a.at}}.{{/stalls}}
  {{#slows}}at {{b.at}} it is {{#ab}}{{> faster}}{{/ab}} than at {{a.at}}.{{/slows}}
  {{#steady}}{{#ab.equal}}it is {{a.value}} throughout{{/ab.equal}}{{^ab.equal}}it stays between {{a.value}} and {{b.value}}{{/ab.equal}}.{{/steady}}
  {{#wanders}}it ranges from {{a.value}} at {{a.at}} to {{b.value}} at {{b.at}}.{{/wanders}}
  {{#linear}}{{> course-range}}.{{/linear}}{{#square}}{{> course-range}}.{{/square}}{{#power}}{{> course-range}}.{{/power}}
  {{#rises}}{{> course-range}}{{> course-factor}}.{{/rises}}{{#falls}}{{> course-range}}{{> course-factor}}.{{/falls}}
  {{#bends}}from {{b.value}} there it goes to {{c.value}} at {{c.at}}, a factor of {{bc.factor}}.{{/bends}}
  {{#peaks}}it is {{b.value}} there, against {{a.value}} at {{a.at}} and {{c.value}} at {{c.at}}.{{/peaks}}
  {{#dips}}it is {{b.value}} there, against {{a.value}} at {{a.at}} and {{c.value}} at {{c.at}}.{{/dips}}
  {{#jumps}}in one step it {{#ab.rising}}jumps{{/ab.rising}}{{^ab.rising}}drops{{/ab.rising}} from {{a.value}} at {{a.at}} to {{b.value}} at {{b.at}}, a factor of {{ab.factor}}.{{/jumps}}
  {{#trails}}the leader is {{#ab}}{{> faster}}{{/ab}} even at {{b.at}}, and {{#cd}}{{> faster}}{{/cd}} at {{d.at}}.{{/trails}}
  {{#leads}}{{#uniform}}at {{d.at}} it measures {{d.value}} against {{c.value}}.{{/uniform}}{{^uniform}}its lead{{^duel}} over the runner-up{{/duel}} runs from {{ab.size}} at {{b.at}} to {{cd.size}} at {{d.at}}.{{/uniform}}{{/leads}}
  {{#mostly}}it is {{^once}}as much as {{/once}}{{> course-widest}}. {{#late}}below {{e.at}},{{/late}}{{^late}}elsewhere{{/late}} {{#duel}}neither{{/duel}}{{^duel}}none{{/duel}} is clearly ahead.{{/mostly}}
  {{#crosses}}{{b.line}} is {{#ab}}{{> faster}} {{> than}}{{/ab}} {{a.line}} at {{b.at}}, but {{d.line}} is {{> course-widest}}.{{/crosses}}
  {{#trades}}{{b.line}} is clearly ahead at {{leads_count}} of {{total}} points, and is furthest clear of the field at {{b.at}}, where it leads {{a.line}} by {{ab.size}}.{{/trades}}
  {{#even}}{{#ab.equal}}the best values are the same throughout.{{/ab.equal}}{{^ab.equal}}the widest gap{{^duel}} at the top{{/duel}} is at {{b.at}},
  with {{b.value}} for {{b.line}} against {{a.value}} for {{a.line}}.{{/ab.equal}}{{/even}}
