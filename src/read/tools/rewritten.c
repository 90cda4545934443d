#include "read/tools/rewritten.h"

#include "base/limits.h"

#include <jansson.h>

gboolean bf_read_rewritten(BfReading *reading,
                           gboolean (*rewrite)(BfRewriting *out, GError **error),
                           const BfReader *main_reader, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    BfRewriting out = {.reading = reading, .text = text, .line = 1, .names = names};
    if (!rewrite(&out, error))
        return FALSE;
    BfPosition last = {reading->source->file, out.line, 1};
    if (out.results > BF_MAX_RESULTS)
        return bf_budget_has_result(out.results, last, error);
    if (bf_rewriting_is_full(&out))
        return bf_fail(error, BF_ERROR_LIMIT, last, "more rows than the limit of %s",
                       bf_format_grouped(BF_MAX_REWRITTEN_ROWS, 0).text);
    const BfSource *original = reading->source;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
    g_autoptr(BfSource) source = bf_source_new(original->file, bytes, error);
    if (!source)
        return FALSE;
    source->rewritten = TRUE;
    reading->source = source;
    gboolean done = main_reader->read(reading, error);
    reading->source = original;
    return done;
}

void bf_rewriting_go_to(BfRewriting *out, const char *at) {
    for (guint line = bf_source_position(out->reading->source, at).line; out->line < line;
         out->line++)
        g_string_append_c(out->text, '\n');
}

static void separate(GString *text) {
    if (text->str[text->len - 1] != '[' && text->str[text->len - 1] != '{')
        g_string_append_c(text, ',');
}

gboolean bf_rewriting_is_full(const BfRewriting *out) {
    return out->rows > BF_MAX_REWRITTEN_ROWS || out->results > BF_MAX_RESULTS;
}

void bf_rewriting_count_result(BfRewriting *out, BfSpan name) {
    out->results += g_hash_table_add(out->names, bf_span_copy(name));
}

void bf_rewriting_open(BfRewriting *out, const char *at) {
    out->rows++;
    separate(out->text);
    bf_rewriting_go_to(out, at);
    g_string_append_c(out->text, '{');
}

void bf_rewriting_add_raw(BfRewriting *out, const char *name, const char *json) {
    separate(out->text);
    bf_json_append_string(out->text, name);
    g_string_append(g_string_append_c(out->text, ':'), json);
}

void bf_rewriting_add_text(BfRewriting *out, const char *name, const char *text) {
    bf_rewriting_add_raw(out, name, "");
    bf_json_append_string(out->text, text);
}

void bf_rewriting_add_number(BfRewriting *out, const char *name, BfPrinted number) {
    if (number.known)
        bf_rewriting_add_raw(out, name, bf_format_plain(number).text);
}

void bf_json_append_string(GString *out, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    json_t *string = json_string(valid);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    g_string_append(out, quoted);
    free(quoted);
    json_decref(string);
}
