/* The events of `go test -json -bench`, whose output is the text that it would have printed. */
#include "read/json.h"
#include "read/tools/go/lines.h"
#include "read/tools/rewritten.h"

#include <string.h>

extern const BfReader bf_reader_gobench;

static void string_free(gpointer data) {
    g_string_free(data, TRUE);
}

/* A line may be split over events, with those of other packages between. */
static void add_event(BfRewriting *out, GHashTable *unfinished, BfJson event) {
    if (!bf_json_is(bf_json_member(event, "Action"), "output"))
        return;
    char *package = bf_json_text(bf_json_member(event, "Package"));
    GString *line = g_hash_table_lookup(unfinished, package);
    if (line)
        g_free(package);
    else
        g_hash_table_insert(unfinished, package, line = g_string_new(NULL));
    g_autofree char *output = bf_json_text(bf_json_member(event, "Output"));
    g_string_append(line, output);
    if (!g_str_has_suffix(output, "\n"))
        return;
    g_string_append(out->text, line->str);
    BfGoLine parsed = bf_go_line_parse(bf_span_of(line->str));
    if (parsed.kind == BF_GO_BENCHMARK &&
        bf_go_line_parse_tail(parsed.rest).kind == BF_GO_MEASUREMENTS)
        bf_rewriting_count_result(out, parsed.name);
    for (const char *at = line->str; (at = strchr(at, '\n')); at++)
        out->line++;
    g_string_truncate(line, 0);
}

/* As `jq -s` joins them. */
static gboolean is_array(const BfSource *source) {
    const char *start = bf_json_find_start(source);
    return start && *start == '[';
}

static gboolean rewrite_array(BfRewriting *out, GHashTable *unfinished, GError **error) {
    BfJson root;
    if (!bf_json_parse_output(out->reading, &root, error))
        return FALSE;
    for (BfJsonItems events = bf_json_items(root);
         !bf_rewriting_is_full(out) && bf_json_next(&events);) {
        bf_rewriting_go_to(out, events.value.start);
        add_event(out, unfinished, events.value);
    }
    return TRUE;
}

static gboolean rewrite_events(BfRewriting *out, GError **error) {
    const BfSource *source = out->reading->source;
    g_autoptr(GHashTable) unfinished =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, string_free);
    if (is_array(source))
        return rewrite_array(out, unfinished, error);
    for (BfSpan text = bf_source_span(source);
         !bf_span_is_empty(text) && !bf_rewriting_is_full(out);) {
        BfSpan line = bf_span_trim(bf_span_take_line(&text));
        /* The rest is the standard error of the go command. */
        if (bf_span_is_empty(line) || *line.start != '{')
            continue;
        g_autofree char *copy = g_strndup(line.start, bf_span_length(line));
        BfJson event = bf_json_parse_text(copy);
        bf_rewriting_go_to(out, line.start);
        if (!event.start)
            bf_reading_report(out->reading, NULL, BF_LEVEL_WARNING, "skipped-row",
                              bf_source_position(source, line.start),
                              "this event is broken JSON, and is left out");
        else
            add_event(out, unfinished, event);
    }
    return TRUE;
}

static gboolean detect_events(const BfSource *source) {
    return bf_json_has(source, is_array(source) ? "*|Action" : "Action") &&
           (strstr(source->text, "\"goos: ") || strstr(source->text, " ns/op") ||
            strstr(source->text, "--- FAIL: Benchmark"));
}

static gboolean read_events(BfReading *reading, GError **error) {
    return bf_read_rewritten(reading, rewrite_events, &bf_reader_gobench, error);
}

const BfReader bf_reader_go_json = {"go-json", detect_events, read_events, BF_NAMES_OF_TOOL};
