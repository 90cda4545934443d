#include "read/tools/go/lines.h"

#include <string.h>

#define PREFIX "Benchmark"
#define MAX_KEY_BYTES 40
#define DETECTED_BYTES (8u * 1024u * 1024u) /* the output of tests may come first */

/* "Benchmarking" is a word, and "Benchmark" alone begins many a sentence. */
static gboolean take_name(BfSpan *rest, BfSpan *name) {
    *name = bf_span_take_word(rest);
    if (!bf_span_has_prefix(*name, PREFIX))
        return FALSE;
    name->start += strlen(PREFIX);
    if (bf_span_is_empty(*name))
        return bf_go_line_parse_tail(*rest).kind == BF_GO_MEASUREMENTS;
    return !g_ascii_islower(*name->start) && *name->start != ':';
}

/* An iteration count, then something like a number: Go prints NaN and +Inf too. */
static gboolean take_iterations(BfSpan *rest) {
    if (!bf_span_holds_only(bf_span_take_word(rest), "0123456789"))
        return FALSE;
    BfSpan pairs = *rest;
    BfSpan value = bf_span_take_word(&pairs);
    return !bf_span_is_empty(value) &&
           (strchr("0123456789+-.", *value.start) || bf_span_is(value, "NaN"));
}

BfGoLine bf_go_line_parse_tail(BfSpan tail) {
    tail = bf_span_trim(tail);
    BfGoLine line = {.kind = BF_GO_OTHER, .rest = tail};
    gboolean failed = bf_span_has_prefix(tail, "--- FAIL: ");
    if (failed || bf_span_has_prefix(tail, "--- SKIP: ")) {
        tail.start += strlen("--- FAIL: ");
        if (take_name(&tail, &line.name))
            line.kind = failed ? BF_GO_FAILURE : BF_GO_SKIP;
    } else if (bf_span_has_prefix(tail, "panic: ") || bf_span_has_prefix(tail, "fatal error: ") ||
               bf_span_has_prefix(tail, "signal: ")) {
        line.kind = BF_GO_PANIC;
    } else if (take_iterations(&tail)) {
        line = (BfGoLine){.kind = BF_GO_MEASUREMENTS, .rest = tail};
    }
    return line;
}

/* A key begins in lower case and has no capitals. One with a dot is the file of a log line. */
static gboolean is_key(BfSpan word) {
    if (word.end - word.start < 2 || word.end - word.start > MAX_KEY_BYTES ||
        !g_ascii_islower(*word.start) || word.end[-1] != ':')
        return FALSE;
    for (const char *at = word.start; at + 1 < word.end; at++)
        if (g_ascii_isupper(*at) || *at == ':' || *at == '.')
            return FALSE;
    return TRUE;
}

BfGoLine bf_go_line_parse(BfSpan text) {
    BfGoLine line = {.kind = BF_GO_BENCHMARK, .rest = text};
    if (take_name(&line.rest, &line.name))
        return line;
    line = bf_go_line_parse_tail(text);
    if (line.kind != BF_GO_OTHER || bf_span_is_empty(line.rest))
        return line;
    if (g_ascii_isspace(*text.start))
        return (BfGoLine){.kind = BF_GO_INDENTED, .rest = line.rest};

    BfSpan first = bf_span_take_word(&text);
    if (is_key(first))
        return (BfGoLine){BF_GO_SETTING, {first.start, first.end - 1}, bf_span_trim(text)};
    if (bf_span_is(first, "Unit")) {
        BfSpan unit = bf_span_take_word(&text);
        return (BfGoLine){BF_GO_UNIT, unit, text};
    }
    if (bf_span_is(first, "PASS") || bf_span_is(first, "FAIL") || bf_span_is(first, "ok"))
        line.kind = BF_GO_END;
    return line;
}

static gboolean is_whole_measurement(BfSpan pairs) {
    BfSpan value = bf_span_take_word(&pairs);
    BfSpan unit = bf_span_take_word(&pairs);
    return bf_span_number(value).known && !bf_span_is_empty(unit) && !bf_span_number(unit).known;
}

gboolean bf_go_detect(const BfSource *source) {
    BfSpan text = {source->text, source->text + MIN(source->length, DETECTED_BYTES)};
    /* PTS heads the log of each test, some of them Go programs, with these. */
    if (bf_span_has_prefix(text, "#####"))
        return FALSE;
    gboolean has_heading = bf_span_has_prefix(text, "# ");
    gboolean has_goos = FALSE;
    while (text.start < text.end) {
        BfSpan raw = bf_span_take_line(&text);
        /* A README quotes benchmarks in a fence or indented, below its own text. */
        if (bf_span_has_prefix(raw, "```") && raw.start > source->text)
            return FALSE;
        BfGoLine line = bf_go_line_parse(raw);
        has_goos |= line.kind == BF_GO_SETTING && bf_span_is(line.name, "goos");
        if (line.kind == BF_GO_FAILURE || (line.kind == BF_GO_BENCHMARK && has_goos))
            return TRUE;
        if (line.kind != BF_GO_BENCHMARK)
            continue;
        gboolean is_named = !bf_span_is_empty(line.name);
        line = bf_go_line_parse_tail(line.rest);
        if (is_named && line.kind == BF_GO_MEASUREMENTS && is_whole_measurement(line.rest))
            return !(has_heading && g_ascii_isspace(*raw.start));
    }
    return FALSE;
}
