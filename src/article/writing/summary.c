/* The first page, the overall results and the method. */
#include "article/writing/writer.h"

#include "analysis/components.h"
#include "article/english.h"
#include "base/text.h"
#include "story/naming.h"

#include <string.h>

#define MIN_TOPICS 3
#define MAX_TOPIC_COLUMNS 8
#define MIN_INTRODUCTION_WORDS 8
#define MAX_UNCUT_CHANGES 24
#define CUT_CHANGES 16

static const char *say(BfWriter *writer, const char *phrase) {
    return bf_sentence(writer, phrase, NULL, FALSE);
}

const char *bf_word_claims(BfWriter *writer, const GArray *claims, double least, double most) {
    const char *text = "";
    for (guint i = 0; i < claims->len; i++) {
        const BfClaim *claim = bf_claim_at(claims, i);
        if (claim->weight >= least && claim->weight <= most)
            text = bf_text(writer, "%s %s", text, bf_word_claim(writer, claim, FALSE));
    }
    return text;
}

/* A chart's title is plain text, and holds no figure that could go stale. */
void bf_write_chart(BfWriter *writer, const char *name, const BfClaim *title) {
    writer->style = BF_STYLE_PLAIN;
    const char *text = title ? bf_word_claim(writer, title, FALSE) : "";
    writer->style = BF_STYLE_BODY;
    bf_write_paragraph(writer, bf_text(writer, "{{< %s%s >}}", name,
                                       *text ? bf_argument(writer, "title", text) : ""));
}

/* To the page that holds all that the claim is about. */
static const char *link_evidence(BfWriter *writer, const BfClaim *claim) {
    const BfFact *fact = g_array_index(claim->roles, BfRole, 0).fact;
    const GArray *results = fact->results;
    if (g_str_equal(claim->phrase, "finding-movers"))
        return "";
    if (fact->story->derived && !writer->plan->one_page)
        return bf_text(writer, " {{< evidence per=%s >}}", bf_per_name(fact->story->divisor));
    int index = writer->plan->page_of[bf_index_at(results, 0)];
    for (guint i = 1; i < results->len; i++)
        index = writer->plan->page_of[bf_index_at(results, i)] == index ? index : -1;
    if (index < 0 || writer->plan->one_page || writer->plan->pages->len == 1 ||
        (writer->story->dataset->runs->len == 1 && !fact->course &&
         !g_array_index(writer->plan->pages, BfPlannedPage, index).partial))
        return "";
    const char *key = bf_dataset_get_result(writer->story->dataset, bf_index_at(results, 0))->key;
    return bf_text(writer, " {{< evidence%s >}}", bf_argument(writer, NULL, key));
}

static const char *word_confounders(BfWriter *writer) {
    g_autoptr(GArray) differences = bf_analysis_find_differences(writer->story->analysis);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; writer->story->lead->len > 0 && i < differences->len; i++) {
        const BfDifference *difference = &g_array_index(differences, BfDifference, i);
        g_autofree char *name = bf_words_include(writer, "proper-nouns", difference->name)
                                    ? g_strdup(difference->name)
                                    : bf_lower_title_case(difference->name);
        if (!difference->under_test && !difference->display)
            g_ptr_array_add(names, (gpointer)bf_verbatim(writer, name));
    }
    return bf_finish(writer, bf_words(writer, "caveat-confounded", "components",
                                      bf_joined(writer, names), NULL));
}

/* The runs' names no longer say it. */
static const char *word_shared_side(BfWriter *writer) {
    const BfDataset *dataset = writer->story->dataset;
    int side = writer->story->analysis->two_factor ? -1 : bf_find_shared_side(dataset);
    return side < 0 ? ""
                    : bf_finish(
                          writer,
                          bf_words(writer, "shared-side", "name",
                                   bf_verbatim(writer, bf_dataset_get_run(dataset, 0)->sides[side]),
                                   NULL));
}

static gboolean has_topics(const BfStory *story) {
    guint count = 0;
    for (guint i = 0; i < story->topics->len; i++)
        count += ((BfWork *)story->topics->pdata[i])->results->len > 0;
    return count >= MIN_TOPICS && story->analysis->comparisons->len <= MAX_TOPIC_COLUMNS;
}

void bf_write_findings(BfWriter *writer) {
    const BfPlan *plan = writer->plan;
    if (writer->story->basis->len > 1)
        bf_write_chart(writer, "headline", plan->chart);
    bf_write_opening(writer);
    if (plan->findings->len > 0)
        bf_write_paragraph(writer, bf_text(writer, "## %s", say(writer, "heading-findings")));
    for (guint i = 0; i < plan->findings->len; i++) {
        const BfClaim *claim = bf_claim_at(plan->findings, i);
        g_string_append_printf(writer->out, "- %s%s\n%s", bf_word_claim(writer, claim, FALSE),
                               link_evidence(writer, claim),
                               i + 1 < plan->findings->len ? "" : "\n");
    }
    bf_write_rivals(writer);
    if (!plan->one_page && has_topics(writer->story))
        bf_write_chart(writer, "topics", plan->topics);
}

/* The description is of all the runs, and so no introduction to a choice of them. */
static gboolean is_part(const BfWriter *writer) {
    return writer->source->selection->runs->len > 0;
}

/* Whether someone wrote the description. The Phoronix Test Suite fills in one about the machine. */
static gboolean is_introduced(const BfWriter *writer) {
    const BfDataset *dataset = writer->story->dataset;
    g_auto(GStrv) words = g_strsplit(dataset->description, " ", MIN_INTRODUCTION_WORDS);
    return !is_part(writer) && !writer->plan->one_page &&
           g_strv_length(words) == MIN_INTRODUCTION_WORDS &&
           !strstr(dataset->description, "via the Phoronix Test Suite");
}

static gboolean has_components(const BfDataset *dataset) {
    gboolean described = *dataset->system_text != '\0';
    for (guint i = 0; i < dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(dataset, i);
        described |= run->hardware->len + run->software->len > 0;
    }
    return described;
}

static gboolean leaves_out(const BfDataset *dataset) {
    guint count = dataset->excluded->len;
    for (guint i = 0; i < dataset->results->len; i++)
        count += bf_dataset_get_result(dataset, i)->withdrawn->len;
    return count > 0;
}

void bf_write_setup(BfWriter *writer) {
    const BfDataset *dataset = writer->story->dataset;
    const char *caveats =
        bf_text(writer, "%s %s %s %s", bf_word_claims(writer, writer->plan->caveats, 1, 1),
                word_confounders(writer), word_shared_side(writer),
                leaves_out(dataset) ? say(writer, "caveat-excluded") : "");
    if (writer->plan->one_page) {
        bf_write_paragraph(writer, caveats);
        return;
    }
    /* The name of an operating system alone makes no table. */
    const BfRun *first = bf_dataset_get_run(dataset, 0);
    gboolean tabled =
        bf_run_get_component(first, "Processor") || bf_run_get_component(first, "Memory");
    if (writer->story->basis->len > 0 || is_introduced(writer) || tabled)
        bf_write_heading(writer, 2, say(writer, "heading-setup"));
    g_autofree char *told =
        bf_squeeze(bf_text(writer, "%s %s %s", say(writer, "setup"), caveats,
                           is_introduced(writer) ? say(writer, "description") : ""));
    bf_write_paragraph(writer, told);
    bf_write_paragraph(writer, is_introduced(writer) ? "> {{< description >}}" : "");
    bf_write_paragraph(writer, tabled ? "{{< specs >}}" : "");
}

static void write_stored(BfWriter *writer) {
    GArray *stored = bf_story_list(writer->story);
    for (guint i = 0; i < writer->story->dataset->results->len; i++) {
        if (!writer->story->program_of[i])
            bf_indexes_add(stored, i);
    }
    if (stored->len == 0)
        return;
    bf_write_heading(writer, 2, say(writer, "heading-stored"));
    bf_write_paragraph(writer, say(writer, "stored"));
    bf_write_paragraph(writer,
                       bf_text(writer, "{{< rows%s >}}", bf_choose_results(writer, stored)));
}

void bf_write_conclusion(BfWriter *writer) {
    const BfStory *story = writer->story;
    const BfPlan *plan = writer->plan;
    if (plan->conclusion->len == 0 || (plan->one_page && story->analysis->comparisons->len == 1))
        return;
    bf_write_heading(writer, 1, say(writer, "page-overall"));
    bf_write_paragraph(writer, bf_word_claims(writer, plan->conclusion, 1, 1));
    bf_write_chart(writer, "geomean", plan->overall);
    if (plan->one_page)
        return;
    if (story->analysis->comparisons->len == 1)
        bf_write_paragraph(writer, story->basis->len > MAX_UNCUT_CHANGES
                                       ? "{{< changes limit=" G_STRINGIFY(CUT_CHANGES) " >}}"
                                       : "{{< changes >}}");
    const char *meaning =
        bf_word_claims(writer, plan->conclusion, BF_CONCLUSION_MEANING, BF_CONCLUSION_MEANING);
    g_autoptr(GString) further = g_string_new(bf_word_claims(writer, plan->further, 0, 1));
    g_string_replace(further, "**", "", 0);
    if (*meaning || further->len > 0)
        bf_write_heading(writer, 2, say(writer, "heading-conclusion"));
    bf_write_paragraph(writer, meaning);
    bf_write_paragraph(writer, further->str);
    bf_write_paragraph(writer, bf_word_claims(writer, plan->conclusion, 0, BF_CONCLUSION_CAUTION));
}

static void write_reading(BfWriter *writer) {
    const BfStory *story = writer->story;
    if (story->basis->len == 0)
        return;
    GArray *omissions = bf_claims_new(story);
    bf_find_omissions(story, omissions);
    gboolean ranged = FALSE;
    for (guint i = 0; i < story->analysis->comparisons->len; i++) {
        const BfGeomean *mean = &bf_subject_get_comparison(story->subject, i)->geomean;
        ranged |= mean->has_range && story->field->len == 0;
    }
    bf_write_paragraph(writer, say(writer, "method-percentages"));
    bf_write_paragraph(
        writer,
        bf_text(writer, "%s%s",
                bf_sentence(writer, "method-verdicts",
                            json_pack("{s:b}", "some_untested",
                                      !bf_fact_each(story, story->basis, story->lead)->tested),
                            FALSE),
                bf_word_claims(writer, writer->plan->caveats, 0, 0.99)));
    if (story->basis->len > 1)
        bf_write_paragraph(
            writer, bf_text(writer, "%s %s %s", say(writer, "method-mean"),
                            ranged ? say(writer, "method-range") : "",
                            omissions->len ? bf_text(writer, "%s%s", say(writer, "method-omitted"),
                                                     bf_word_claims(writer, omissions, 0, 1))
                                           : ""));
}

void bf_write_method(BfWriter *writer) {
    const BfDataset *dataset = writer->story->dataset;
    bf_write_heading(writer, 1, say(writer, "page-method"));
    write_reading(writer);
    if (writer->story->shape == &bf_shape_scaling)
        bf_write_paragraph(writer, say(writer, "method-sweeps"));
    /* Prints nothing until there are exclusions, so that adding one takes a single edit. */
    bf_write_paragraph(writer, "{{< exclusions >}}");
    /* A description of one word is a label, which the title has made needless. */
    if (!is_introduced(writer) && (strchr(dataset->description, ' ') || *dataset->notes)) {
        bf_write_paragraph(writer,
                           say(writer, is_part(writer) ? "description-of-whole" : "description"));
        bf_write_paragraph(writer, "> {{< description >}}");
    }
    bf_write_paragraph(writer, *dataset->source_url ? "{{< source >}}" : "");
    write_stored(writer);
    gboolean detailed = FALSE;
    for (guint i = 0; i < dataset->runs->len; i++)
        detailed |= bf_dataset_get_run(dataset, i)->details->len > 0 ||
                    *bf_dataset_get_run(dataset, i)->notes;
    if (detailed || has_components(dataset))
        bf_write_heading(writer, 2, say(writer, "heading-systems"));
    bf_write_paragraph(writer, has_components(dataset) ? "{{< systems >}}" : "");
    bf_write_paragraph(writer, detailed ? "{{< details >}}" : "");
    bf_write_heading(writer, 2, say(writer, "heading-values"));
    bf_write_paragraph(writer, "{{< results >}}");
}
