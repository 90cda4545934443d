/* The pages on efficiency and on value, and the table that sets them beside speed. */
#include "article/writing/writer.h"

#define MAX_TABLED_RUNS 24

const char *bf_per_name(BfDivisor divisor) {
    return divisor == BF_PER_WATT ? "watt" : "price";
}

static const char *say(BfWriter *writer, const char *phrase, const BfStory *per) {
    return bf_sentence(writer, phrase,
                       json_pack("{s:b, s:o}", "watts", per->divisor == BF_PER_WATT, "basis",
                                 json_string_nocheck(bf_verbatim(writer, per->derived->basis))),
                       FALSE);
}

static void write_block(BfWriter *writer, const char *name, const char *arguments) {
    bf_write_paragraph(writer, bf_text(writer, "{{< %s%s >}}", name, arguments));
}

/* The one result that holds every run's figure, as a table's Price column does; or -1. */
static int find_column(const BfStory *story, const BfStory *per) {
    for (guint i = 0; i < story->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(story->dataset, i);
        gboolean holds = result->kind == BF_RESULT_BARS && story->program_of[i] &&
                         bf_find_per_of(story, i) == per;
        for (guint run = 0; holds && run < story->dataset->runs->len; run++) {
            const BfCell *cell = bf_result_get_cell(result, run);
            holds = per->derived->figures[run] == (bf_cell_has_value(cell) ? cell->value.value : 0);
        }
        if (holds)
            return (int)i;
    }
    return -1;
}

/* Each result per watt, but for those that the file itself has so; then what else the file has. */
static void write_tests(BfWriter *writer, const BfStory *per, int column) {
    const BfStory *story = writer->story;
    GArray *own = bf_story_list(story);
    GArray *measured = bf_story_list(story);
    g_autoptr(GHashTable) stored = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < story->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(story->dataset, i);
        if (!story->program_of[i] || (int)i == column || bf_find_per_of(story, i) != per)
            continue;
        gboolean quotient = bf_indexes_have(per->derived->stored, i);
        bf_indexes_add(quotient ? own : measured, i);
        if (quotient)
            g_hash_table_add(
                stored, (gpointer)bf_text(writer, "%s\n%s", result->title, result->description));
    }
    GArray *derived = bf_story_list(story);
    for (guint i = 0; per->divisor == BF_PER_WATT && i < per->derived->sources->len; i++) {
        const BfResult *result = bf_dataset_get_result(per->derived->dataset, i);
        if (!g_hash_table_contains(stored,
                                   bf_text(writer, "%s\n%s", result->title, result->description)))
            bf_indexes_add(derived, bf_index_at(per->derived->sources, i));
    }
    if (own->len + derived->len + measured->len == 0)
        return;
    bf_write_heading(writer, 2, say(writer, "heading-per-tests", per));
    bf_write_notes_on(writer, own);
    bf_write_notes_on(writer, measured);
    if (derived->len > 0)
        write_block(writer, "rows",
                    bf_text(writer, "%s per=watt", bf_choose_results(writer, derived)));
    g_array_append_vals(own, measured->data, measured->len);
    if (own->len > 0)
        write_block(writer, "rows", bf_choose_results(writer, own));
}

static void write_page(BfWriter *writer, const BfStory *per) {
    BfPerPage page = bf_describe_per(writer->story, per);
    const char *by = bf_text(writer, " per=%s", bf_per_name(per->divisor));
    bf_write_heading(writer, 1, say(writer, "page-per", per));
    bf_write_paragraph(writer, bf_word_claims(writer, page.opening, 0, 1));
    bf_write_chart(writer, bf_text(writer, "ranking%s", by), page.title);
    bf_write_paragraph(writer, say(writer, "per-method", per));
    bf_write_heading(writer, 2, say(writer, "heading-per-scatter", per));
    bf_write_paragraph(writer, page.ends ? bf_word_claim(writer, page.ends, FALSE) : "");
    int column = find_column(writer->story, per);
    if (column >= 0) {
        const GArray *one = bf_story_list_of(per, column);
        bf_write_notes_on(writer, one);
        write_block(writer, "chart",
                    bf_text(writer, "%s order=value", bf_choose_results(writer, one)));
    } else {
        write_block(writer, per->divisor == BF_PER_WATT ? "watts" : "prices", "");
    }
    write_block(writer, "scatter", by);
    write_tests(writer, per, column);
}

void bf_write_per_pages(BfWriter *writer) {
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++) {
        if (writer->story->per[divisor])
            write_page(writer, writer->story->per[divisor]);
    }
}

static BfClaim *compare(const BfStory *story, const char *phrase, BfPair pair) {
    BfClaim *claim = bf_claim_add(story, NULL, phrase, 1);
    bf_claim_set(claim, "all", bf_fact_gap(story, pair.run, pair.base));
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++) {
        const BfStory *per = story->per[divisor];
        if (per && bf_indexes_have(per->field, pair.run) && bf_indexes_have(per->field, pair.base))
            bf_claim_set(claim, divisor == BF_PER_WATT ? "efficiency" : "worth",
                         bf_fact_gap(per, pair.run, pair.base));
    }
    return claim;
}

/* The subject against each rival; without one, each run against the baseline. */
void bf_write_rivals(BfWriter *writer) {
    const BfStory *story = writer->story;
    guint columns = !!story->per[BF_PER_WATT] + !!story->per[BF_PER_PRICE];
    int subject = bf_find_reviewed(story);
    if (story->field->len < 3 || story->field->len > MAX_TABLED_RUNS || (subject < 0 && !columns))
        return;
    guint group = story->analysis->runs[bf_index_at(story->field, 0)].group;
    guint fixed =
        subject < 0 ? bf_subject_get_group(story->subject, group)->baseline : (guint)subject;
    if (!bf_indexes_have(story->field, fixed))
        return;
    gboolean headed = FALSE;
    for (guint i = 0; i < story->field->len; i++) {
        guint run = bf_index_at(story->field, i);
        BfPair pair = subject < 0 ? (BfPair){run, fixed} : (BfPair){fixed, run};
        if (run == fixed)
            continue;
        if (!headed)
            g_string_append_printf(
                writer->out, "%s\n|---|--:|%.*s\n",
                bf_word_claim(writer, compare(story, "rivals-header", pair), FALSE),
                4 * (int)columns, "--:|--:|");
        headed = TRUE;
        g_string_append_printf(writer->out, "%s\n",
                               bf_word_claim(writer, compare(story, "rivals-row", pair), FALSE));
    }
    g_string_append_c(writer->out, '\n');
}
