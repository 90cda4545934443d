#include "read/gobench_lines.h"

#include "base/number.h"

#include <string.h>

#define PREFIX "Benchmark"
#define MAX_KEY_BYTES 40
#define DETECTED_BYTES (8u * 1024u * 1024u) /* the output of tests may come first */

static gboolean is_space(char character) {
    return character == ' ' || character == '\t';
}

static gboolean is_empty(BfGoText span) {
    return span.start == span.end;
}

static BfGoText trim(BfGoText span) {
    while (span.start < span.end && is_space(*span.start))
        span.start++;
    while (span.start < span.end && is_space(span.end[-1]))
        span.end--;
    return span;
}

BfGoText bf_go_text_take_line(BfGoText *span) {
    const char *newline = memchr(span->start, '\n', (gsize)(span->end - span->start));
    BfGoText line = {span->start, newline ? newline : span->end};
    span->start = newline ? newline + 1 : span->end;
    return line;
}

BfGoText bf_go_text_take_word(BfGoText *span) {
    *span = trim(*span);
    BfGoText word = {span->start, span->start};
    while (word.end < span->end && !is_space(*word.end))
        word.end++;
    span->start = word.end;
    return word;
}

static gboolean has_prefix(BfGoText span, const char *prefix) {
    gsize length = strlen(prefix);
    return (gsize)(span.end - span.start) >= length && memcmp(span.start, prefix, length) == 0;
}

gboolean bf_go_text_equals(BfGoText span, const char *text) {
    return has_prefix(span, text) && span.start + strlen(text) == span.end;
}

char *bf_go_text_copy(BfGoText span) {
    return g_strndup(span.start, (gsize)(span.end - span.start));
}

/* "Benchmarking" is a word, and "Benchmark" alone begins many a sentence. */
static gboolean take_name(BfGoText *rest, BfGoText *name) {
    *name = bf_go_text_take_word(rest);
    if (!has_prefix(*name, PREFIX))
        return FALSE;
    name->start += strlen(PREFIX);
    if (is_empty(*name))
        return bf_go_line_parse_tail(*rest).kind == BF_GO_MEASUREMENTS;
    return !g_ascii_islower(*name->start) && *name->start != ':';
}

static gboolean is_count(BfGoText word) {
    for (const char *at = word.start; at < word.end; at++)
        if (!g_ascii_isdigit(*at))
            return FALSE;
    return !is_empty(word);
}

/* An iteration count, then something like a number: Go prints NaN and +Inf too. */
static gboolean take_iterations(BfGoText *rest) {
    if (!is_count(bf_go_text_take_word(rest)))
        return FALSE;
    BfGoText pairs = *rest;
    BfGoText value = bf_go_text_take_word(&pairs);
    return !is_empty(value) &&
           (strchr("0123456789+-.", *value.start) || bf_go_text_equals(value, "NaN"));
}

BfGoLine bf_go_line_parse_tail(BfGoText tail) {
    tail = trim(tail);
    BfGoLine line = {.kind = BF_GO_OTHER, .rest = tail};
    gboolean failed = has_prefix(tail, "--- FAIL: ");
    if (failed || has_prefix(tail, "--- SKIP: ")) {
        tail.start += strlen("--- FAIL: ");
        if (take_name(&tail, &line.name))
            line.kind = failed ? BF_GO_FAILURE : BF_GO_SKIP;
    } else if (has_prefix(tail, "panic: ") || has_prefix(tail, "fatal error: ") ||
               has_prefix(tail, "signal: ")) {
        line.kind = BF_GO_PANIC;
    } else if (take_iterations(&tail)) {
        line = (BfGoLine){.kind = BF_GO_MEASUREMENTS, .rest = tail};
    }
    return line;
}

/* A key begins in lower case and has no capitals. One with a dot is the file of a log line. */
static gboolean is_key(BfGoText word) {
    if (word.end - word.start < 2 || word.end - word.start > MAX_KEY_BYTES ||
        !g_ascii_islower(*word.start) || word.end[-1] != ':')
        return FALSE;
    for (const char *at = word.start; at + 1 < word.end; at++)
        if (g_ascii_isupper(*at) || *at == ':' || *at == '.')
            return FALSE;
    return TRUE;
}

BfGoLine bf_go_line_parse(BfGoText text) {
    BfGoLine line = {.kind = BF_GO_BENCHMARK, .rest = text};
    if (take_name(&line.rest, &line.name))
        return line;
    line = bf_go_line_parse_tail(text);
    if (line.kind != BF_GO_OTHER || is_empty(line.rest))
        return line;
    if (is_space(*text.start))
        return (BfGoLine){.kind = BF_GO_INDENTED, .rest = line.rest};

    BfGoText first = bf_go_text_take_word(&text);
    if (is_key(first))
        return (BfGoLine){BF_GO_SETTING, {first.start, first.end - 1}, trim(text)};
    if (bf_go_text_equals(first, "Unit")) {
        BfGoText unit = bf_go_text_take_word(&text);
        return (BfGoLine){BF_GO_UNIT, unit, text};
    }
    if (bf_go_text_equals(first, "PASS") || bf_go_text_equals(first, "FAIL") ||
        bf_go_text_equals(first, "ok"))
        line.kind = BF_GO_END;
    return line;
}

static gboolean is_whole_measurement(BfGoText pairs) {
    BfGoText value = bf_go_text_take_word(&pairs);
    BfGoText unit = bf_go_text_take_word(&pairs);
    return bf_printed_parse(value.start, value.end - value.start).known && !is_empty(unit) &&
           !bf_printed_parse(unit.start, unit.end - unit.start).known;
}

gboolean bf_go_detect(const BfSource *source) {
    BfGoText text = {source->text, source->text + MIN(source->length, DETECTED_BYTES)};
    /* PTS heads the log of each test, some of them Go programs, with these. */
    if (has_prefix(text, "#####"))
        return FALSE;
    gboolean has_heading = has_prefix(text, "# ");
    gboolean has_goos = FALSE;
    while (text.start < text.end) {
        BfGoText raw = bf_go_text_take_line(&text);
        /* A README quotes benchmarks in a fence or indented, below its own text. */
        if (has_prefix(raw, "```") && raw.start > source->text)
            return FALSE;
        BfGoLine line = bf_go_line_parse(raw);
        has_goos |= line.kind == BF_GO_SETTING && bf_go_text_equals(line.name, "goos");
        if (line.kind == BF_GO_FAILURE || (line.kind == BF_GO_BENCHMARK && has_goos))
            return TRUE;
        if (line.kind != BF_GO_BENCHMARK)
            continue;
        gboolean is_named = !is_empty(line.name);
        line = bf_go_line_parse_tail(line.rest);
        if (is_named && line.kind == BF_GO_MEASUREMENTS && is_whole_measurement(line.rest))
            return !(has_heading && is_space(*raw.start));
    }
    return FALSE;
}
