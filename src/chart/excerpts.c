/* Figures whose names hold a choice: the largest changes, and the mean without faulty results.
 * People link to these names, so the choices made here must stay. */
#include "analysis/outliers.h"
#include "chart/scope.h"

#define MOST_FAULTY 5
#define RESULTS_FOR_EACH_FAULTY 8

static const struct {
    gboolean lone_comparison;
    guint limit, fewest_results;
} EXCERPTS[] = {{TRUE, 8, 9}, {TRUE, 20, 31}, {FALSE, 10, 13}};

/* Those that differ implausibly and carry a mean, unless there are too many to call them faults. */
static GArray *find_faulty(const BfAnalysis *analysis, guint counted) {
    GArray *faulty = g_array_new(FALSE, FALSE, sizeof(guint));
    const BfChartSpec found = {.aside = faulty};
    for (guint c = 0; c < analysis->comparisons->len && faulty->len <= MOST_FAULTY; c++) {
        g_autoptr(GArray) outliers = bf_comparison_find_outliers(analysis->comparisons->pdata[c]);
        for (guint i = 0; i < outliers->len; i++) {
            const BfOutlier *outlier = &g_array_index(outliers, BfOutlier, i);
            if (outlier->implausible && outlier->dominant &&
                !bf_spec_sets_aside(&found, outlier->result))
                g_array_append_val(faulty, outlier->result);
        }
    }
    if (faulty->len > MIN(counted / RESULTS_FOR_EACH_FAULTY, MOST_FAULTY))
        g_array_set_size(faulty, 0);
    return faulty;
}

void bf_charts_add_excerpts(GPtrArray *charts, const BfAnalysis *analysis) {
    g_autoptr(GArray) counted = bf_spec_list_results(&(BfChartSpec){0}, analysis);
    for (guint c = 0; c < analysis->comparisons->len; c++) {
        const BfComparison *comparison = analysis->comparisons->pdata[c];
        guint changes = 0;
        for (guint i = 0; i < counted->len; i++)
            changes += comparison->changes[g_array_index(counted, guint, i)].known;
        for (gsize e = 0; e < G_N_ELEMENTS(EXCERPTS); e++)
            if (EXCERPTS[e].lone_comparison == (analysis->comparisons->len == 1) &&
                counted->len >= EXCERPTS[e].fewest_results && changes > EXCERPTS[e].limit)
                g_ptr_array_add(charts, bf_chart_new_changes(analysis, c, EXCERPTS[e].limit));
    }
    g_autoptr(GArray) faulty = find_faulty(analysis, counted->len);
    BfChart *mean = faulty->len > 0 ? bf_chart_new_geomean(analysis, faulty) : NULL;
    if (mean)
        g_ptr_array_add(charts, mean);
}
