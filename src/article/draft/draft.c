#include "article/draft.h"

#include "article/draft/drafter.h"
#include "base/text.h"

#define MAX_CHARTS_OF_ONE_PAGE 10

char *bf_draft_summary(const BfAnalysis *analysis, const BfDiagnostics *findings) {
    g_autoptr(BfDrafter) drafter = bf_drafter_new(analysis, findings);
    bf_write_summary(drafter);
    return g_strstrip(g_strdup(drafter->out->str));
}

static char *draft_body(const BfAnalysis *analysis, const BfDiagnostics *findings) {
    g_autoptr(BfDrafter) drafter = bf_drafter_new(analysis, findings);
    drafter->one_page = analysis->dataset->results->len <= MAX_CHARTS_OF_ONE_PAGE;
    bf_write_opening(drafter);
    bf_write_topics(drafter);
    bf_write_overall(drafter);
    bf_write_method(drafter);
    return g_strdup(drafter->out->str);
}

char *bf_draft(const BfAnalysis *analysis, const BfDiagnostics *findings,
               const BfArticleSource *settings) {
    const BfDataset *dataset = analysis->dataset;
    g_autofree char *body = draft_body(analysis, findings);
    g_autofree char *title = bf_squeeze(*dataset->title ? dataset->title : BF_UNTITLED);
    g_autofree char *summary = settings->summary ? NULL : bf_draft_summary(analysis, findings);
    g_autofree char *spelled_date = bf_spell_date(dataset->date);
    /* The body holds no numbers, so its digest changes only with its words. */
    g_autofree char *wording = bf_short_hash(body);

    BfArticleSource front = *settings;
    front.title = settings->title ? settings->title : title;
    front.summary = settings->summary ? settings->summary : summary;
    front.date = settings->date || !spelled_date ? settings->date : dataset->date;
    front.wording = wording;
    GString *out = g_string_new(NULL);
    bf_article_source_append_front_matter(out, &front);
    g_string_append(g_string_append_c(out, '\n'), body);
    return g_string_free(out, FALSE);
}

void bf_draft_check_wording(const BfArticleSource *source, const BfAnalysis *analysis,
                            BfDiagnostics *findings) {
    if (!source->wording)
        return;
    g_autofree char *body = draft_body(analysis, findings);
    g_autofree char *wording = bf_short_hash(body);
    if (g_str_equal(wording, source->wording))
        return;
    BfDiagnostic *warning =
        bf_diagnose(findings, BF_LEVEL_WARNING, "stale-wording", source->wording_position,
                    "the results have changed enough that a new draft would be worded differently");
    warning->hint = g_strdup_printf("the numbers follow the data, but check the words around them; "
                                    "then set \"wording: %s\", or delete the line",
                                    wording);
}
