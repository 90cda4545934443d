#include "chart/labelling.h"

#include <string.h>

/* Options that all of a program's results share are left out, unless they are this short. */
#define SHORT_OPTIONS 24
#define MUTED_GREY 0xa0

const char *bf_run_name(const BfAnalysis *analysis, guint run) {
    return analysis->two_factor ? bf_dataset_get_run(analysis->dataset, run)->name
                                : bf_analysis_get_variant(analysis, run);
}

gboolean bf_run_is_baseline(const BfAnalysis *analysis, guint run) {
    const BfGroup *group = analysis->groups->pdata[analysis->runs[run].group];
    return group->baseline == run && analysis->comparisons->len > 0 &&
           (group->runs->len > 1 || !group->lacks_baseline);
}

static const char *common_variant(const BfChart *chart, gboolean of_candidates) {
    const char *common = NULL;
    for (guint i = 0; i < chart->comparisons->len; i++) {
        const BfComparison *comparison = chart->comparisons->pdata[i];
        const char *variant = bf_analysis_get_variant(
            chart->analysis, of_candidates ? comparison->candidate : comparison->baseline);
        if (common && common != variant)
            return NULL;
        common = variant;
    }
    return common;
}

const char *bf_common_baseline(const BfChart *chart) {
    return common_variant(chart, FALSE);
}

const char *bf_common_candidate(const BfChart *chart) {
    return common_variant(chart, TRUE);
}

const char *bf_describe_comparisons(BfChart *chart) {
    const char *candidate = bf_common_candidate(chart);
    const char *baseline = bf_common_baseline(chart);
    return bf_chart_fill(chart, "chart-comparison", "cost", BF_IF(chart->cost), "candidate",
                         candidate, "baseline", baseline ? baseline : bf_name_baselines(chart));
}

const char *bf_name_baselines(const BfChart *chart) {
    return bf_term(chart->analysis->chained ? "chart-previous-run" : "each-baseline");
}

const char *bf_comparison_label(const BfAnalysis *analysis, const BfComparison *comparison,
                                gboolean one_candidate) {
    const BfGroup *group = analysis->groups->pdata[comparison->group];
    return one_candidate && *group->name ? group->name
                                         : bf_run_name(analysis, comparison->candidate);
}

/* An author's colour, three quarters of the way to a middle grey. */
static BfPaint mute(BfPaint own) {
    BfPaint muted = BF_PAINT_OWN;
    for (int shift = 0; shift <= 16; shift += 8)
        muted += (((own >> shift & 0xff) + 3 * MUTED_GREY) / 4) << shift;
    return muted;
}

BfPaint *bf_run_paints_new(const BfAnalysis *analysis) {
    const GArray *runs = analysis->shown_runs;
    gboolean has_subject = bf_analysis_has_subject(analysis);
    BfPaint *paints = g_new(BfPaint, runs->len + 1);
    g_autofree guint *ordinals = g_new0(guint, analysis->variants->len + 1); /* from 1 */
    guint used = 0;
    for (guint i = 0; i < runs->len; i++) {
        guint run = g_array_index(runs, guint, i);
        const BfRunRole *role = &analysis->runs[run];
        gboolean coloured = has_subject ? role->subject : !bf_run_is_baseline(analysis, run);
        paints[run] = coloured ? BF_PAINT_SERIES : BF_PAINT_BASELINE;
        if (bf_paint_parse(role->colour, &paints[run]))
            paints[run] = has_subject && !role->subject ? mute(paints[run]) : paints[run];
        else if (coloured && !ordinals[role->variant])
            ordinals[role->variant] = ++used;
    }
    /* Colours used twice would suggest kinship, so too many variants all keep the first. */
    for (guint run = 0; run < runs->len && used <= BF_SERIES_COLOURS; run++)
        if (paints[run] == BF_PAINT_SERIES)
            paints[run] += ordinals[analysis->runs[run].variant] - 1;
    return paints;
}

const char *bf_row_name(BfChart *chart, const BfRow *row) {
    return row->detail && *row->detail ? bf_chart_print(chart, "%s %s", row->label, row->detail)
                                       : row->label;
}

/* Each option in brief. */
static GStrv split_options(const BfResult *result) {
    g_autoptr(BfLabels) brief = bf_labels_new();
    for (guint i = 0; i < result->labels->len; i++) {
        const BfLabel *label = bf_labels_at(result->labels, i);
        g_autofree char *worded = bf_label_word_briefly(label);
        if (label->form != BF_FORM_QUIET)
            bf_labels_add(brief, label->name, worded, BF_FORM_BARE);
    }
    return bf_labels_word_parts(brief);
}

static guint add_use(GHashTable *uses, const char *title, const char *text, guint increase) {
    char *key = g_strconcat(title, "\n", text, NULL);
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(uses, key)) + increase;
    g_hash_table_insert(uses, key, GUINT_TO_POINTER(count));
    return count;
}

static GHashTable *uses_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* `uses` counts each title's options, and under "\n" its results. */
static const char *distinctive_options(BfChart *chart, const BfResult *result, GHashTable *uses) {
    g_auto(GStrv) options = split_options(result);
    g_autoptr(GString) text = g_string_new(NULL);
    guint siblings = add_use(uses, result->title, "\n", 0);
    for (char **option = options; *option; option++) {
        if (siblings > 1 && add_use(uses, result->title, *option, 0) == siblings)
            continue;
        g_string_append(text, text->len > 0 ? ", " : "");
        g_string_append(text, *option);
    }
    return siblings == 1 && text->len > SHORT_OPTIONS ? "" : bf_chart_keep(chart, text->str);
}

typedef enum { BY_UNIT, BY_VERSION, BY_DESCRIPTION, BY_KEY } Qualifier;

static const char *get_qualifier(const BfResult *result, Qualifier qualifier) {
    const char *const texts[] = {result->unit, result->version, result->description, result->key};
    return texts[qualifier];
}

/* Extends the details that several results share, where the qualifier tells any of them apart. */
static void qualify_details(BfChart *chart, const char **details, Qualifier qualifier) {
    const BfDataset *dataset = chart->analysis->dataset;
    g_autoptr(GHashTable) uses = uses_new();
    for (guint pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < dataset->results->len; i++) {
            if (!details[i])
                continue;
            const BfResult *result = bf_dataset_get_result(dataset, i);
            const char *extra = get_qualifier(result, qualifier);
            g_autofree char *longer =
                g_strconcat(details[i], *details[i] ? " (" : "(", extra, ")", NULL);
            guint sharers = add_use(uses, result->title, details[i], pass == 0);
            guint still_sharing = add_use(uses, result->title, longer, pass == 0);
            if (pass == 1 && *extra && still_sharing < sharers)
                details[i] = bf_chart_keep(chart, longer);
        }
    }
}

static gboolean are_distinct(const BfDataset *dataset, const char **details) {
    g_autoptr(GHashTable) uses = uses_new();
    for (guint i = 0; i < dataset->results->len; i++)
        if (details[i] &&
            add_use(uses, bf_dataset_get_result(dataset, i)->title, details[i], 1) > 1)
            return FALSE;
    return TRUE;
}

const char **bf_result_details_new(BfChart *chart, const GArray *chosen) {
    const BfAnalysis *analysis = chart->analysis;
    const BfDataset *dataset = analysis->dataset;
    const char **details = g_new0(const char *, dataset->results->len + 1);
    for (guint i = 0; chosen && i < chosen->len; i++)
        details[g_array_index(chosen, guint, i)] = "";
    g_autoptr(GHashTable) uses = uses_new();
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        if (!chosen && analysis->results[i].kind == BF_ROLE_COUNTED)
            details[i] = "";
        if (!details[i])
            continue;
        g_auto(GStrv) options = split_options(result);
        add_use(uses, result->title, "\n", 1);
        for (char **option = options; *option; option++)
            add_use(uses, result->title, *option, 1);
    }
    for (guint i = 0; i < dataset->results->len; i++)
        if (details[i])
            details[i] = distinctive_options(chart, bf_dataset_get_result(dataset, i), uses);
    for (Qualifier qualifier = BY_UNIT; qualifier <= BY_KEY && !are_distinct(dataset, details);
         qualifier++)
        qualify_details(chart, details, qualifier);
    return details;
}

const char *bf_result_title(BfChart *chart, const BfResult *result) {
    return *result->version ? bf_chart_print(chart, "%s %s", result->title, result->version)
                            : result->title;
}
