# Names and the parts that sentences share. docs/phrases.md describes the format and the variables.

quoted: "“{{name}}”"
machine: the {{name}}
dual: dual {{name}}
mitigations: "{{#flaw}}{{flaw}} {{/flaw}}mitigations"
test: "the {{name}} test{{#settings}} with {{settings}}{{/settings}}"
amount: "a{{#vowel}}n{{/vowel}} {{name}} of {{value}}"
argument: argument {{value}}
tests: the {{names}} tests
nameless-test: this test
one-result: "{{program}}{{#test}} ({{test}}){{/test}}"
some-results: "{{count}} {{program}} tests"
some-runs: "{{count}} runs"
stretch: "{{program}} ({{test}} to {{last}})"
numbered-stretch: "{{program}} (tests {{first}} to {{last}})"
row: "{{program}}{{#test}}: {{test}}{{/test}}"
all-systems: "{{#two}}both{{/two}}{{^two}}all {{count}}{{/two}} {{#machines}}systems{{/machines}}{{^machines}}groups{{/machines}}"
all-systems-but: "all {{#machines}}systems but the{{/machines}}{{^machines}}groups but{{/machines}} {{names}}"
some-systems: "{{count}} of the {{total}} {{#machines}}systems{{/machines}}{{^machines}}groups{{/machines}}"
family-of-systems: "the {{family}}{{^one}} systems{{/one}}"
some-of-family: "{{count}} {{family}}s"
listed-systems: "{{#machines}}the {{/machines}}{{names}}"

# Lists of words, between commas.
title-nouns: compilation, compression, kernel, encoding, total, boot, time, file
proper-nouns: Python, Java, Go, Rust, Vulkan, Linux
plain-labels: test, type, mode, method, benchmark, input, model, operation, scene, case, resolution
setting-nouns: level, size, depth, length, width, quality, preset, version, scale, speed, effort
measure-nouns: speed, performance, throughput, latency, bandwidth
amount-nouns: count, size, depth, length, width, factor
ordinary-names: >-
  old, new, before, after, base, baseline, default, defaults, stock, main, master, head, current,
  previous, next, patched, patch, original, candidate, control, test, run, first, second, fast, slow,
  performance, powersave, balanced, debug, release, off, native, generic, optimized, results, none,
  all, any, both, other, on, auto, full, best, last, one, two, this, with, without

# A topic in a sentence, where its heading would not do.
topic-servers: web servers
topic-databases: SQL databases
topic-stores: on-disk key-value stores
topic-caches: cache servers
topic-analytics: big-data work
topic-kernel: kernel-heavy work
topic-memory: memory-bound work
topic-network: networking
topic-languages: language runtimes
topic-cryptography: cryptography
topic-encoding: media encoding
topic-graphics: graphics tests
topic-processor: processor benchmarks
topic-desktop: desktop work
topic-power: power tests

kind-speed: speed
kind-memory: memory use
kind-size: size
kind-power: power draw
kind-efficiency: efficiency
kind-price: price
kind-counter: the count of events
kind-sensor: the sensor reading

# Parts of sentences, for use inside a fact.
where: "{{#systems}} {{#machines}}on{{/machines}}{{^machines}}for{{/machines}} {{systems}}{{/systems}}"
# The same, but silent where the fact is about every system.
somewhere: "{{^everywhere}}{{> where}}{{/everywhere}}"
across: "{{#everywhere}}{{#system_count}} across {{system_count}} {{> system}}s{{/system_count}}{{/everywhere}}{{> somewhere}}"
# A figure is the main candidate's unless the text names another.
with: "{{#other_variant}} with {{> variant}}{{/other_variant}}"
variant: "{{#switch}}{{switch}} off{{/switch}}{{^switch}}{{who}}{{/switch}}"
better: "{{#speed}}{{#times}}as fast{{/times}}{{^times}}faster{{/times}}{{/speed}}{{^speed}}better{{/speed}}"
worse: "{{#speed}}slower{{/speed}}{{^speed}}worse{{/speed}}"
faster: "{{size}} {{#below}}{{> worse}}{{/below}}{{^below}}{{> better}}{{/below}}"
than: "{{#above}}{{#times}}{{#speed}}as{{/speed}}{{^speed}}than{{/speed}}{{/times}}{{^times}}than{{/times}}{{/above}}{{^above}}than{{/above}}"
gains: "{{#times}}is {{> faster}}{{/times}}{{^times}}{{#below}}loses{{/below}}{{^below}}gains{{/below}} {{size}}{{/times}}"
is-faster: "{{#much_longer}}take{{^results_many}}s{{/results_many}} {{factor}} times as long{{/much_longer}}{{^much_longer}}{{#results_many}}are{{/results_many}}{{^results_many}}is{{/results_many}} {{> faster}}{{/much_longer}}"
gain: "{{#below}}loss{{/below}}{{^below}}gain{{/below}}"
toll: "{{#below}}{{#cost}}cost{{/cost}}{{^cost}}loss{{/cost}}{{/below}}{{^below}}gain{{/below}}"
ahead: "{{#times}}{{> faster}} {{> than}}{{/times}}{{^times}}{{size}} {{#below}}behind{{/below}}{{^below}}ahead of{{/below}}{{/times}}"
is: "{{#what_many}}are{{/what_many}}{{^what_many}}is{{/what_many}}"
s: "{{^what_many}}s{{/what_many}}"
the-test: "{{test}}{{^test}}{{results}} test{{#results_many}}s{{/results_many}}{{/test}}"
other-tests: "{{test}}{{^test}}{{results}} other test{{#results_many}}s{{/results_many}}{{/test}}"
from-to: "from {{#scored}}a score of {{/scored}}{{base_value}} to {{value}}"
most: "{{#only_other}}more{{/only_other}}{{^only_other}}most{{/only_other}}"
in-test: "{{#test}} in {{> the-test}}{{/test}}"
# What can be said of results that do not move.
unmoved: >-
  {{#equal}}no change{{/equal}}{{^equal}}{{#limit}}no clear change (noise could hide up to {{limit}}){{/limit}}{{^limit}}{{#errors}}no
  clear change{{/errors}}{{^errors}}no change larger than {{bound}}{{/errors}}{{/limit}}{{/equal}}
stays: "{{#equal}}is unchanged{{/equal}}{{^equal}}{{#errors}}shows {{> unmoved}}{{/errors}}{{^errors}}stays within {{bound}}{{/errors}}{{/equal}}"
stay: "{{#equal}}are unchanged{{/equal}}{{^equal}}{{#errors}}show {{> unmoved}}{{/errors}}{{^errors}}stay within {{bound}}{{/errors}}{{/equal}}"
systems-stay: "{{systems}} {{#systems_many}}{{> stay}}{{/systems_many}}{{^systems_many}}{{> stays}}{{/systems_many}}"
tests-stay: "{{> other-tests}} {{#results_many}}{{> stay}}{{/results_many}}{{^results_many}}{{> stays}}{{/results_many}}"
clear: "{{^bare}}{{#errors}}clear {{/errors}}{{/bare}}"
system: "{{#machines}}system{{/machines}}{{^machines}}group{{/machines}}"
