#include "read/pts/wording.h"

#include "base/text.h"

enum { MOST_CHARACTERS = 140, MOST_BYTES = 4 * MOST_CHARACTERS + 4 };

char *bf_excerpt(BfSpan text) {
    const char *end = text.start;
    for (guint i = 0; i < MOST_CHARACTERS && end < text.end; i++)
        end = g_utf8_next_char(end);
    g_autofree char *start = bf_span_copy((BfSpan){text.start, MIN(end, text.end)});
    return g_strconcat(start, end < text.end ? "…" : "", NULL);
}

char *bf_excerpt_of_result(const BfResult *result) {
    g_autofree char *label = g_strdup_printf(
        "%.*s%s%.*s%s%.*s", MOST_BYTES, result->title, *result->version ? " " : "", MOST_BYTES,
        result->version, *result->description ? ": " : "", MOST_BYTES, result->description);
    return bf_excerpt(bf_span_of(label));
}

void bf_mentions_add(BfMentions *mentions, BfPosition position) {
    if (mentions->count++ == 0)
        mentions->first = position;
}

void bf_report_shaped_headings(const BfMentions *mentions, BfDiagnostics *diagnostics) {
    if (mentions->count)
        bf_diagnose(diagnostics, BF_LEVEL_NOTE, "divided-by-shape", mentions->first,
                    "title, description and unit are told apart by their shape alone in %u "
                    "heading%s that the catalogue does not cover",
                    mentions->count, bf_plural(mentions->count));
}

void bf_report_summaries(const BfMentions *mentions, BfDiagnostics *diagnostics) {
    if (mentions->count)
        bf_diagnose(
            diagnostics, BF_LEVEL_NOTE, "summary-only", mentions->first,
            "for %u result%s drawn as lines or boxes, the page has only each run's minimum, "
            "mean and maximum; the mean is taken as the value",
            mentions->count, bf_plural(mentions->count));
}
