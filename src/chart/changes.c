/* One comparison's changes, result by result. */
#include "base/text.h"
#include "chart/labelling.h"
#include "chart/ratios.h"
#include "chart/scope.h"

#include <math.h>

#define THUMBNAIL_ROWS 7

static int compare_best_first(gconstpointer a, gconstpointer b) {
    double left = ((const BfRatioRow *)a)->ratio;
    double right = ((const BfRatioRow *)b)->ratio;
    return (left < right) - (left > right);
}

/* The rows are best first, so the largest changes are at the two ends. */
static void keep_largest(GArray *rows, guint limit) {
    if (limit == 0 || rows->len <= limit)
        return;
    const BfRatioRow *sorted = (const BfRatioRow *)rows->data;
    guint gains = 0;
    for (guint losses = 0; gains + losses < limit;) {
        if (fabs(bf_ratio_log(sorted[gains].ratio)) >=
            fabs(bf_ratio_log(sorted[rows->len - 1 - losses].ratio)))
            gains++;
        else
            losses++;
    }
    g_array_remove_range(rows, gains, rows->len - limit);
}

static void draw(const BfChart *chart, BfCanvas *canvas) {
    g_autoptr(GArray) rows = g_array_copy(chart->rows);
    keep_largest(rows, canvas->compact ? THUMBNAIL_ROWS : 0);
    bf_ratios_draw(rows, canvas, canvas->narrow ? 14 : 19);
    bf_canvas_count_hidden(canvas, chart->rows->len - rows->len);
}

static BfGrid *tabulate(const BfChart *chart) {
    gboolean tested = FALSE;
    for (guint i = 0; i < chart->rows->len; i++)
        tested |= g_array_index(chart->rows, BfRatioRow, i).has_range;
    BfGrid *grid = bf_grid_new(tested ? "tntn" : "tnt");
    bf_grid_add_heads(grid, "chart-head-result", "chart-head-performance", "chart-head-verdict",
                      tested ? "chart-head-interval" : NULL, NULL);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRatioRow *row = &g_array_index(chart->rows, BfRatioRow, i);
        g_autofree char *range = tested ? bf_ratio_describe_range(row) : NULL;
        bf_grid_add_row(grid, row->name, row->row.tag.text.text,
                        bf_name_verdict(row->row.tag.verdict, row->row.tag.likely), range, NULL);
    }
    return grid;
}

static const BfChartKind CHANGES = {draw, tabulate};

/* The listed results (guint) of the programs in which the comparison has a change. */
static GArray *list_related(const BfAnalysis *analysis, const BfComparison *comparison,
                            const GArray *listed) {
    g_autofree gboolean *changed = g_new0(gboolean, analysis->program_count + 1);
    GArray *related = g_array_new(FALSE, FALSE, sizeof(guint));
    const guint *results = (const guint *)listed->data;
    for (guint i = 0; i < listed->len; i++)
        changed[analysis->results[results[i]].program] |= comparison->changes[results[i]].known;
    for (guint i = 0; i < listed->len; i++)
        if (changed[analysis->results[results[i]].program])
            g_array_append_val(related, results[i]);
    return related;
}

static void add_rows(BfChart *chart, const BfChartSpec *spec, const BfComparison *comparison,
                     gboolean any_tested) {
    const BfAnalysis *analysis = chart->analysis;
    g_autoptr(GArray) listed =
        bf_spec_list_results(&(BfChartSpec){.results = spec->results}, analysis);
    g_autoptr(GArray) related = list_related(analysis, comparison, listed);
    g_autofree const char **details = bf_result_details_new(chart, related);
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const BfChange *change = &comparison->changes[i];
        if (!details[i] || !change->known)
            continue;
        BfRatioRow row = {.row = {.label = bf_dataset_get_result(analysis->dataset, i)->title,
                                  .detail = bf_mark_if_aside(chart, spec, i, details[i]),
                                  .tag = bf_tag_of_change(change, any_tested)},
                          .ratio = change->ratio,
                          .has_range = change->verdict != BF_VERDICT_UNTESTED,
                          .low = change->low,
                          .high = change->high,
                          .paint = paints[comparison->candidate]};
        row.name = bf_row_name(chart, &row.row);
        g_array_append_val(chart->rows, row);
    }
    g_array_sort(chart->rows, compare_best_first);
    guint lacking = listed->len - chart->rows->len;
    if (lacking > 0)
        bf_chart_note(chart, "chart-changes-lacking", BF_COUNT("count", lacking));
}

/* Whether two names part at an ASCII letter or digit, which is far quicker than making slugs. */
static gboolean plainly_differ(const char *a, const char *b) {
    while (*a && g_ascii_tolower(*a) == g_ascii_tolower(*b)) {
        a++;
        b++;
    }
    return g_ascii_isalnum(*a) && g_ascii_isalnum(*b);
}

/* Run names that differ only in case or punctuation share a slug, and must not share a file. */
static char *candidate_slug(const BfAnalysis *analysis, const BfComparison *comparison) {
    const char *name = bf_run_name(analysis, comparison->candidate);
    g_autofree char *slug = bf_slug(name);
    for (guint run = 0; run < analysis->dataset->runs->len; run++) {
        if (run == comparison->candidate || plainly_differ(name, bf_run_name(analysis, run)))
            continue;
        g_autofree char *other = bf_slug(bf_run_name(analysis, run));
        if (g_str_equal(slug, other)) {
            g_autofree char *hash = bf_short_hash(name);
            return g_strconcat(slug, "-", hash, NULL);
        }
    }
    return g_steal_pointer(&slug);
}

static void describe(BfChart *chart, const BfChartSpec *spec, const BfComparison *comparison,
                     guint total, gboolean any_tested) {
    const BfAnalysis *analysis = chart->analysis;
    const char *system = ((const BfGroup *)analysis->groups->pdata[comparison->group])->name;
    const char *candidate = bf_analysis_get_variant(analysis, comparison->candidate);
    guint shown = chart->rows->len;
    g_autofree char *slug = candidate_slug(analysis, comparison);
    const char *name = shown < total ? bf_chart_print(chart, "changes_%s_top-%u", slug, shown)
                                     : bf_chart_print(chart, "changes_%s", slug);
    bf_chart_entitle(chart, spec, name,
                     bf_chart_fill(chart, "chart-changes-title", "all", BF_IF(shown == total),
                                   BF_COUNT("count", shown), "name", *system ? system : candidate),
                     bf_chart_fill(chart, "chart-changes-subtitle", "candidate", candidate,
                                   "baseline",
                                   bf_analysis_get_variant(analysis, comparison->baseline),
                                   "tested", BF_IF(any_tested)));
    const BfRatioRow *best = &g_array_index(chart->rows, BfRatioRow, 0);
    const BfRatioRow *worst = &g_array_index(chart->rows, BfRatioRow, shown - 1);
    bf_chart_sum_up(chart, bf_chart_fill(chart, "chart-changes-ends", "several", BF_IF(shown > 1),
                                         "high", best->row.tag.text.text, "high_test", best->name,
                                         "low", worst->row.tag.text.text, "low_test", worst->name));
    bf_chart_explain(chart, "chart-changes-caption");
    bf_chart_explain(chart, any_tested ? "chart-changes-tested" : "chart-changes-untested");
    if (shown < total)
        bf_chart_note(chart, "chart-changes-smaller", BF_COUNT("count", total - shown));
    if (bf_ratios_overflow(chart->rows))
        bf_chart_note(chart, "chart-changes-arrow");
}

BfChart *bf_make_changes(const BfAnalysis *analysis, const BfChartSpec *spec) {
    const BfComparison *chosen = analysis->comparisons->pdata[spec->comparison];
    g_autoptr(BfChart) chart = bf_chart_start(&CHANGES, analysis, spec, sizeof(BfRatioRow));
    gboolean any_tested = FALSE;
    for (int verdict = BF_VERDICT_BETTER; verdict < BF_VERDICT_COUNT; verdict++)
        any_tested |= chosen->verdicts[verdict] > 0;
    add_rows(chart, spec, chosen, any_tested);
    guint total = chart->rows->len;
    if (total == 0)
        return NULL;
    keep_largest(chart->rows, spec->limit);
    describe(chart, spec, chosen, total, any_tested);
    return g_steal_pointer(&chart);
}
