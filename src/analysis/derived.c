/* Speed over power and over price, as datasets of their own. */
#include "analysis/divisors.h"
#include "analysis/stages.h"
#include "base/text.h"
#include "model/units.h"
#include "phrases/fill.h"

#include <math.h>
#include <stdlib.h>

#define MAX_NAMED_RUNS 8

void bf_derived_free(BfDerived *derived) {
    if (!derived)
        return;
    bf_analysis_free(derived->analysis);
    bf_dataset_free(derived->dataset);
    g_array_unref(derived->sources);
    g_array_unref(derived->stored);
    g_array_unref(derived->lacking);
    g_free(derived->figures);
    g_free(derived->unit);
    g_free(derived->basis);
    g_free(derived);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfDerived, bf_derived_free)

static BfDerived *derived_new(const BfDataset *source) {
    BfDataset *dataset = bf_dataset_new(source->position.file);
    g_ptr_array_unref(dataset->runs);
    g_hash_table_unref(dataset->run_indexes);
    dataset->runs = g_ptr_array_ref(source->runs);
    dataset->run_indexes = g_hash_table_ref(source->run_indexes);
    bf_set_text(&dataset->title, source->title);
    BfDerived *derived = g_new(BfDerived, 1);
    *derived = (BfDerived){.dataset = dataset,
                           .sources = bf_index_array_new(),
                           .stored = bf_index_array_new(),
                           .figures = g_new0(double, source->runs->len),
                           .lacking = bf_index_array_new()};
    return derived;
}

/* The seconds in one of a time's unit, which *energy then replaces; 1 if it is no plain time. */
static double convert_to_energy(const char *unit, const char **energy) {
    static const char *const units[][2] = {{"s", "J"}, {"s/op", "J/op"}};
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++) {
        *energy = units[i][1];
        if (bf_unit_conversion(unit, units[i][0]) > 0)
            return bf_unit_conversion(unit, units[i][0]);
    }
    *energy = NULL;
    return 1;
}

static char *word_unit(const BfResult *source, BfDivisor divisor, const char *figure) {
    const char *energy = NULL;
    gboolean rate = source->direction == BF_DIRECTION_HIGHER;
    if (!rate && divisor == BF_PER_WATT)
        convert_to_energy(source->unit, &energy);
    return energy ? g_strdup(energy)
                  : bf_fill(rate ? "check-unit-per" : "check-unit-times", "unit", source->unit,
                            "watts", BF_IF(divisor == BF_PER_WATT), "divisor", figure);
}

static void add_scaled_cell(BfResult *result, const BfCell *source, double factor) {
    if (!isfinite(source->value.value * factor))
        return;
    BfCell *cell = bf_result_add_cell(result, source->run, source->position);
    cell->value = bf_printed_exact(source->value.value * factor);
    cell->n = source->n;
    /* A quotient has no printed digits, so its SE takes over the doubt that they stood for. */
    if (source->se.known)
        cell->se = bf_printed_exact(
            hypot(source->se.value + source->se.step / 2, source->value.step / sqrt(12)) * factor);
    cell->samples = source->samples ? g_array_copy(source->samples) : NULL;
    for (guint i = 0; cell->samples && i < cell->samples->len; i++) {
        double *sample = &g_array_index(cell->samples, double, i);
        *sample = CLAMP(*sample * factor, -G_MAXDOUBLE, G_MAXDOUBLE);
    }
}

static void add_result(BfDataset *dataset, const BfResult *source, BfDivisor divisor,
                       const double *figures) {
    BfResult *result = bf_dataset_add_result(dataset, source->position, NULL);
    g_autofree char *key = g_strconcat(source->key, "_", bf_divisor_name(divisor), NULL);
    bf_set_text(&result->key, key);
    bf_set_text(&result->title, source->title);
    bf_set_text(&result->version, source->version);
    bf_set_text(&result->description, source->description);
    bf_labels_extend(result->labels, source->labels);
    result->direction = source->direction;
    result->metric_kind = BF_KIND_EFFICIENCY;
    const char *energy = NULL;
    double seconds = divisor == BF_PER_WATT ? convert_to_energy(source->unit, &energy) : 1;
    for (guint i = 0; i < source->cells->len; i++) {
        const BfCell *cell = &g_array_index(source->cells, BfCell, i);
        double figure = figures[cell->run];
        if (figure > 0 && bf_cell_has_value(cell))
            add_scaled_cell(result, cell,
                            source->direction == BF_DIRECTION_HIGHER ? 1 / figure
                                                                     : seconds * figure);
    }
}

/* Adds to `partial` the runs that lack a figure for some of their results only. */
static void divide_results(const BfAnalysis *analysis, BfDivisors *divisors, BfDivisor divisor,
                           BfDerived *derived, GArray *partial) {
    const BfDataset *dataset = analysis->dataset;
    g_autofree double *figures = g_new(double, dataset->runs->len);
    g_autofree guint *counts = g_new0(guint, dataset->runs->len);
    g_autofree gboolean *gaps = g_new0(gboolean, dataset->runs->len);
    for (guint i = 0; i < dataset->results->len; i++) {
        if (analysis->headline_kind != BF_KIND_SPEED || !bf_analysis_is_headline(analysis, i) ||
            !bf_divisors_find(divisors, i, figures, derived->stored))
            continue;
        add_result(derived->dataset, bf_dataset_get_result(dataset, i), divisor, figures);
        g_array_append_val(derived->sources, i);
        for (guint run = 0; run < dataset->runs->len; run++) {
            if (figures[run] > 0)
                derived->figures[run] += (figures[run] - derived->figures[run]) / ++counts[run];
            else if (bf_cell_has_value(bf_result_get_cell(bf_dataset_get_result(dataset, i), run)))
                gaps[run] = TRUE;
        }
    }
    for (guint run = 0; run < dataset->runs->len; run++) {
        if (counts[run] == 0)
            g_array_append_val(derived->lacking, run);
        else if (gaps[run])
            g_array_append_val(partial, run);
    }
}

static void report_lacking(const BfAnalysis *analysis, const GArray *runs, gboolean some,
                           BfDivisor divisor) {
    if (runs->len == 0)
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < MIN(runs->len, MAX_NAMED_RUNS); i++) {
        guint run = g_array_index(runs, guint, i);
        g_ptr_array_add(
            names, bf_fill("check-run", "run", bf_dataset_get_run(analysis->dataset, run)->name));
    }
    if (runs->len > names->len)
        g_ptr_array_add(names,
                        bf_fill("list-rest", "count", bf_digits(runs->len - names->len).text));
    g_autofree char *list = bf_fill_list(names);
    gboolean watts = divisor == BF_PER_WATT;
    g_autofree char *message =
        bf_fill("check-not-derived", "some", BF_IF(some), "watts", BF_IF(watts), "runs", list);
    bf_diagnose(analysis->troubles, BF_LEVEL_NOTE, "not-derived", analysis->dataset->position, "%s",
                message)
        ->hint = g_strdup(watts ? "give it with --watts RUN=NUMBER, or `watts` in front matter"
                                : "give it with --price RUN=NUMBER, or `prices` in front matter");
}

gboolean bf_derive(BfAnalysis *analysis, const BfSelection *selection, BfDivisor divisor,
                   GError **error) {
    g_autoptr(BfDivisors) divisors = bf_divisors_new(analysis, selection, divisor, error);
    if (!divisors)
        return FALSE;
    g_autoptr(BfDerived) derived = derived_new(analysis->dataset);
    g_autoptr(GArray) partial = bf_index_array_new();
    divide_results(analysis, divisors, divisor, derived, partial);
    if (!bf_divisors_conclude(divisors, derived) || derived->sources->len == 0)
        return TRUE;
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (guint i = 0; i < derived->sources->len; i++) {
        BfResult *source =
            bf_dataset_get_result(analysis->dataset, g_array_index(derived->sources, guint, i));
        g_autofree char *unit = word_unit(source, divisor, derived->unit);
        bf_set_text(&bf_dataset_get_result(derived->dataset, i)->unit, unit);
        g_ptr_array_add(sources, source);
    }
    report_lacking(analysis, derived->lacking, FALSE, divisor);
    report_lacking(analysis, partial, TRUE, divisor);
    derived->analysis = bf_analysis_new_like(analysis, derived->dataset, selection, sources);
    analysis->derived[divisor] = g_steal_pointer(&derived);
    return TRUE;
}

const char *bf_divisor_name(BfDivisor divisor) {
    return divisor == BF_PER_WATT ? "per-watt" : "per-price";
}

const BfGeomean *bf_comparison_get_derived_mean(const BfAnalysis *analysis,
                                                const BfComparison *comparison, BfDivisor divisor) {
    const BfDerived *derived = analysis->derived[divisor];
    if (!derived)
        return NULL;
    const BfComparison *twin =
        derived->analysis->comparisons->pdata[analysis->runs[comparison->candidate].comparison];
    return twin->geomean.results->len ? &twin->geomean : NULL;
}

int bf_derived_find(const BfDerived *derived, guint source) {
    const guint *sources = (const guint *)derived->sources->data;
    const guint *found =
        bsearch(&source, sources, derived->sources->len, sizeof source, bf_compare_indexes);
    return found ? (int)(found - sources) : -1;
}

GArray *bf_derived_find_all(const BfDerived *derived, const GArray *sources) {
    GArray *results = bf_index_array_new();
    for (guint i = 0; i < sources->len; i++) {
        int result = bf_derived_find(derived, g_array_index(sources, guint, i));
        if (result >= 0)
            g_array_append_val(results, result);
    }
    return results;
}

BfNumberText bf_derived_format(const BfDerived *derived, guint run) {
    double figure = derived->figures[run];
    const char *unit = derived->unit;
    int decimals = figure == round(figure)                  ? 0
                   : !g_str_equal(unit, "W") || figure < 10 ? 2
                                                            : figure < 100;
    BfNumberText number = bf_format_grouped(figure, decimals);
    gboolean sign = g_unichar_type(g_utf8_get_char(unit)) == G_UNICODE_CURRENCY_SYMBOL;
    BfNumberText text;
    g_snprintf(text.text, sizeof text.text, "%s%s%s", sign ? unit : number.text,
               sign || !*unit ? "" : "\u00a0", sign ? number.text : unit);
    return text;
}
