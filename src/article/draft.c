#include "article/draft.h"

#include "article/history/history.h"
#include "article/markdown/masked.h"
#include "article/writing/writer.h"
#include "base/text.h"
#include "story/naming.h"

#include <string.h>

/* A digest starts with the version of the phrases and of the plan, and then its form. */
#define WORDING_VERSION "v2"

static char *word_standfirst(BfWriter *writer) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < writer->plan->standfirst->len; i++)
        g_string_append_printf(
            text, " %s", bf_word_claim(writer, bf_claim_at(writer->plan->standfirst, i), FALSE));
    return g_strstrip(g_string_free(text, FALSE));
}

static void word_top(BfWriter *writer, BfDraft *draft) {
    const char *own = writer->story->dataset->title;
    /* One word is the name of a file, and no title for a reader. */
    gboolean titled = strchr(own, ' ') != NULL;
    gboolean has_finding = !g_str_equal(writer->plan->headline->phrase, "headline-profile");
    writer->style = BF_STYLE_PLAIN;
    draft->title =
        g_strdup(titled && !has_finding ? bf_finish(writer, bf_verbatim(writer, own))
                                        : bf_word_claim(writer, writer->plan->headline, FALSE));
    if (titled == has_finding)
        draft->kicker = bf_squeeze(own);
    else
        draft->kicker =
            g_strdup(titled ? ""
                            : bf_sentence(writer, "kicker",
                                          json_pack("{s:o}", "title",
                                                    json_string_nocheck(bf_verbatim(writer, own))),
                                          FALSE));
    writer->style = BF_STYLE_LINE;
    draft->summary = word_standfirst(writer);
    draft->abstract =
        has_finding
            ? g_strdup_printf("%s. %s", bf_word_claim(writer, writer->plan->headline, FALSE),
                              draft->summary)
            : g_strdup(draft->summary);
    writer->style = BF_STYLE_BODY;
    draft->opening = g_strdup(bf_sentence(writer, "page-opening", NULL, FALSE));
}

BfDraft *bf_draft_new(const BfStory *story, const BfArticleSource *source, gboolean whole,
                      GError **error) {
    static void (*const parts[BF_PART_COUNT])(BfWriter *) = {
        bf_write_findings, bf_write_setup, bf_write_pages, bf_write_conclusion, bf_write_method};
    g_autoptr(BfWriter) writer = bf_writer_new(story, source);
    writer->plan = story->history ? NULL : bf_plan_new(story);
    g_autoptr(BfDraft) draft = g_new0(BfDraft, 1);
    (story->history ? bf_word_history_top : word_top)(writer, draft);
    for (guint i = 0; whole && i < BF_PART_COUNT; i++) {
        g_string_truncate(writer->out, 0);
        (story->history ? bf_history_parts : parts)[i](writer);
        draft->parts[i] = g_strdup(writer->out->str);
    }
    return bf_phrasebook_check(error) ? g_steal_pointer(&draft) : NULL;
}

void bf_draft_free(BfDraft *draft) {
    if (!draft)
        return;
    g_free(draft->title);
    g_free(draft->kicker);
    g_free(draft->summary);
    g_free(draft->abstract);
    g_free(draft->opening);
    for (guint i = 0; i < BF_PART_COUNT; i++)
        g_free(draft->parts[i]);
    g_free(draft);
}

char *bf_draft_short_body(const BfDraft *draft) {
    GString *body = g_string_new(NULL);
    g_string_printf(body, "# %s\n", draft->opening);
    g_auto(GStrv) names = g_strsplit(BF_PART_NAMES, " ", -1);
    for (char **name = names; *name; name++)
        g_string_append_printf(body, "\n{{< auto %s >}}\n", *name);
    return g_string_free(body, FALSE);
}

static char *join_parts(const BfDraft *draft) {
    GString *body = g_string_new(NULL);
    g_string_printf(body, "# %s\n\n", draft->opening);
    for (guint i = 0; i < BF_PART_COUNT; i++)
        g_string_append(body, draft->parts[i]);
    return g_string_free(g_string_truncate(body, body->len - 1), FALSE);
}

BfStory *bf_source_tell(const BfArticleSource *source, const BfAnalysis *analysis,
                        const BfDiagnostics *findings) {
    return bf_story_new(analysis, &(BfStoryOptions){source->story, source->feature, findings});
}

/* The texts of a draft in one form. */
typedef struct {
    char *title, *summary, *body;
} Texts;

static void texts_clear(Texts *texts) {
    g_free(texts->title);
    g_free(texts->summary);
    g_free(texts->body);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Texts, texts_clear)

static gboolean gather_texts(const BfStory *story, const BfArticleSource *source,
                             const BfDraft *draft, BfDraftForm form, Texts *texts, GError **error) {
    *texts = (Texts){g_strdup(draft->title),
                     g_strdup(source->title ? draft->abstract : draft->summary), join_parts(draft)};
    return form != BF_DRAFT_PLAIN || (bf_write_out_figures(story, source, &texts->title, error) &&
                                      bf_write_out_figures(story, source, &texts->summary, error) &&
                                      bf_write_out_figures(story, source, &texts->body, error));
}

/* It is of the built-in phrases and no notes, so that only the data changes it. */
static char *make_digest(const BfStory *story, const BfArticleSource *source, BfDraftForm form) {
    g_autoptr(GPtrArray) no_notes = g_ptr_array_new();
    BfArticleSource bare = *source;
    bare.title = NULL;
    bare.notes = no_notes;
    bf_phrasebook_suspend(TRUE);
    g_autoptr(BfDraft) draft = bf_draft_new(story, &bare, TRUE, NULL);
    g_auto(Texts) texts = {0};
    gboolean worded = draft && gather_texts(story, &bare, draft, form, &texts, NULL);
    bf_phrasebook_suspend(FALSE);
    if (!worded)
        return NULL;
    g_autofree char *all = g_strconcat(texts.title, texts.summary, texts.body, NULL);
    g_autofree char *hash = bf_short_hash(all);
    return g_strconcat(WORDING_VERSION, form == BF_DRAFT_PLAIN ? "p-" : "-", hash, NULL);
}

static char *write_file(const BfArticleSource *front, const char *body) {
    GString *out = g_string_new(NULL);
    bf_article_source_append_front_matter(out, front);
    g_string_append(g_string_append_c(out, '\n'), body);
    return g_string_free(out, FALSE);
}

char *bf_draft(const BfAnalysis *analysis, const BfDiagnostics *findings,
               const BfArticleSource *settings, BfDraftForm form, GError **error) {
    g_autoptr(BfStory) story = bf_source_tell(settings, analysis, findings);
    g_autoptr(BfDraft) draft = bf_draft_new(story, settings, TRUE, error);
    g_auto(Texts) texts = {0};
    if (!draft || !gather_texts(story, settings, draft, form, &texts, error))
        return NULL;
    g_autofree char *spelled_date = bf_spell_date(analysis->dataset->date);
    BfArticleSource front = *settings;
    front.date = settings->date || !spelled_date ? settings->date : analysis->dataset->date;
    front.wording = NULL;
    if (form == BF_DRAFT_SHORT) {
        g_autofree char *body = bf_draft_short_body(draft);
        return write_file(&front, body);
    }
    g_autofree char *wording = make_digest(story, settings, form);
    front.title = settings->title ? settings->title : texts.title;
    front.kicker = settings->kicker || !*draft->kicker ? settings->kicker : draft->kicker;
    front.summary = settings->summary ? settings->summary : texts.summary;
    front.story = (char *)story->shape->name;
    front.wording = wording;
    return write_file(&front, texts.body);
}

void bf_draft_check_wording(const BfArticleSource *source, const BfAnalysis *analysis,
                            BfDiagnostics *findings) {
    if (!source->wording || !g_str_has_prefix(source->wording, WORDING_VERSION))
        return;
    g_autoptr(BfStory) story = bf_source_tell(source, analysis, findings);
    gboolean plain = g_str_has_prefix(source->wording, WORDING_VERSION "p");
    g_autofree char *wording = make_digest(story, source, plain ? BF_DRAFT_PLAIN : BF_DRAFT_FULL);
    if (!wording || g_str_equal(wording, source->wording))
        return;
    BfDiagnostic *warning =
        bf_diagnose(findings, BF_LEVEL_WARNING, "stale-wording", source->wording_position,
                    "the results have changed enough that a new draft would be worded differently");
    warning->hint =
        g_strdup_printf("%s; then set \"wording: %s\", or delete the line",
                        plain ? "check the text and its figures"
                              : "the numbers follow the data, but check the words around them",
                        wording);
}

gboolean bf_source_is_blank(const BfArticleSource *source) {
    return !source->body[strspn(source->body, " \t\r\n")];
}

gboolean bf_source_is_automatic(const BfArticleSource *source) {
    if (bf_source_is_blank(source))
        return TRUE;
    g_autoptr(BfMasked) masked =
        strstr(source->body, "auto") ? bf_masked_new(source->body, (BfPosition){0}, NULL) : NULL;
    for (guint i = 0; masked && i < masked->shortcodes->len; i++) {
        if (g_strcmp0(((BfShortcode *)masked->shortcodes->pdata[i])->name, "auto") == 0)
            return TRUE;
    }
    return FALSE;
}

gboolean bf_draft_prepare(BfArticleSource *source, BfAnalysis **analysis, GError **error) {
    BfSelection *selection = source->selection;
    const BfStoryOptions options = {source->story, source->feature, NULL};
    gboolean is_open = selection->baselines->len == 0 && !(*analysis)->dataset->axis;
    const char *baseline = is_open ? bf_story_choose_baseline(*analysis, &options) : NULL;
    g_autoptr(GPtrArray) order =
        is_open && !source->has_order ? bf_story_choose_order(*analysis, &options) : NULL;
    if (baseline)
        bf_choices_add(selection->baselines, baseline, NULL, (BfPosition){0});
    for (guint i = 0; order && i < order->len; i++) {
        selection->order = BF_ORDER_LIST;
        bf_choices_add(selection->sequence, order->pdata[i], NULL, (BfPosition){0});
    }
    if (baseline || order) {
        BfAnalysis *turned = bf_analysis_new((*analysis)->dataset, selection, error);
        if (!turned)
            return FALSE;
        bf_analysis_free(*analysis);
        *analysis = turned;
    }
    bf_name_plainly(*analysis);
    return TRUE;
}
