/* The two short tables: results as rows that open their charts, and the systems in brief. */
#include "article/generated/wording.h"

#include "analysis/components.h"
#include "article/english.h"
#include "model/units.h"

#include <math.h>

/* Past this, a cell holds one run's value rather than a system's. */
#define MAX_VALUES_OF_CELL 2
/* From this on, two values take a line each. */
#define LONG_VALUE 100000

static const char *const brief_components[] = {"Processor", "Memory", "Graphics", "Disk", "OS"};

/* The table of all results has every digit. */
static BfNumberText spell_briefly(const BfDisplay *display, BfPrinted value) {
    double shown = value.value * display->factor;
    int decimals = shown >= 1000 ? 0 : shown >= 100 ? 1 : 2;
    return shown >= 10 && value.step * display->factor < pow(10, -decimals)
               ? bf_format_grouped(shown, decimals)
               : bf_display_value(display, value);
}

static void add_value(GPtrArray *spans, const BfResult *result, guint run,
                      const BfDisplay *display) {
    const BfCell *cell = bf_result_get_cell(result, run);
    if (bf_cell_has_value(cell))
        bf_spans_add(spans, BF_PLAIN, spell_briefly(display, cell->value).text);
    else if (cell && cell->kind == BF_CELL_OUTCOME && cell->text)
        bf_spans_add(spans, BF_PLAIN, cell->text);
    else
        bf_spans_add(spans, BF_MUTED, cell ? bf_term("note-failed") : "—");
}

/* Where every system has two runs: the run in this place, so that an arrow leads from the baseline.
 */
static guint baseline_first(const BfAnalysis *analysis, guint place) {
    guint run = bf_index_at(analysis->shown_runs, place - place % 2);
    gboolean turned = analysis->runs[run].comparison >= 0;
    return bf_index_at(analysis->shown_runs, turned ? place ^ 1 : place);
}

/* The unit is that of `result`, and the name is that of the story's result `index`. */
static void add_label(BfWriter *writer, BfTable *table, const BfResult *result, guint index,
                      const BfDisplay *display) {
    g_autofree char *unit = bf_spell_unit(display->unit);
    const char *name = bf_name_row(writer, index);
    GPtrArray *label = bf_table_add_cell(table, name)->spans;
    const char *way =
        result->direction == BF_DIRECTION_NONE ? "" : bf_direction_name(result->direction);
    /* A test may be told from its twin by the unit, which then ends its name. */
    const char *shown = g_str_has_suffix(name, display->unit) && strchr(display->unit, ' ') ? ""
                        : *unit                                                             ? unit
                                : display->unit;
    bf_spans_printf(
        label, BF_MUTED, " %s",
        bf_finish(writer, bf_words(writer, "row-unit", "unit", bf_verbatim(writer, shown), "way",
                                   way, way, "yes", NULL)));
}

/* On a line of its own, if the run has a baseline and both have a value. */
static void add_change(GPtrArray *spans, const BfAnalysis *analysis, guint result, guint run) {
    int place = analysis->runs[run].comparison;
    const BfComparison *comparison = place < 0 ? NULL : analysis->comparisons->pdata[place];
    if (comparison && comparison->changes[result].known)
        bf_spans_printf(spans, BF_MUTED, "\n%s",
                        bf_format_change(comparison->changes[result].ratio).text);
}

static void add_values(BfTable *table, const BfAnalysis *analysis, guint index,
                       const BfDisplay *display, gboolean by_system) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    gboolean is_long = bf_value_extent(result).high * display->factor >= LONG_VALUE;
    for (guint i = 0; i < analysis->shown_runs->len; i += by_system ? MAX_VALUES_OF_CELL : 1) {
        BfTableCell *cell = bf_table_add_cell(table, NULL);
        cell->align = BF_ALIGN_RIGHT;
        cell->numeric = TRUE;
        guint first =
            by_system ? baseline_first(analysis, i) : bf_index_at(analysis->shown_runs, i);
        guint last = by_system ? baseline_first(analysis, i + 1) : first;
        add_value(cell->spans, result, first, display);
        if (by_system && (bf_result_get_cell(result, first) || bf_result_get_cell(result, last))) {
            bf_spans_add(cell->spans, BF_MUTED, is_long ? "\n→ " : " → ");
            add_value(cell->spans, result, last, display);
        }
        add_change(cell->spans, analysis, index, last);
    }
}

/* Whether every system has the same two variants, in the same order. */
static gboolean pairs_up(const BfAnalysis *analysis) {
    gboolean alike = analysis->groups->len > 1 && analysis->variants->len == MAX_VALUES_OF_CELL;
    for (guint i = 0; alike && i < analysis->groups->len; i++) {
        const BfGroup *group = analysis->groups->pdata[i];
        alike = group->runs->len == MAX_VALUES_OF_CELL &&
                analysis->runs[bf_index_at(group->runs, 0)].variant ==
                    analysis->runs[bf_index_at(analysis->shown_runs, 0)].variant;
    }
    return alike;
}

static BfTable *add_table_of_runs(BfWriter *writer, GPtrArray *blocks, const BfAnalysis *analysis,
                                  const char *label, const char *corner, gboolean by_system) {
    BfTable *table = bf_blocks_add_table(
        blocks, 1 + (by_system ? analysis->groups->len : analysis->shown_runs->len), label);
    if (!by_system) {
        bf_table_add_run_header(table, analysis, corner, analysis->shown_runs, BF_ALIGN_RIGHT);
        return table;
    }
    table->header_rows = 1;
    bf_table_add_row(table);
    bf_table_add_cell(table, corner);
    for (guint i = 0; i < analysis->groups->len; i++)
        bf_table_add_cell(table, ((BfGroup *)analysis->groups->pdata[i])->name)->align =
            BF_ALIGN_RIGHT;
    const char *sides[MAX_VALUES_OF_CELL];
    for (guint i = 0; i < MAX_VALUES_OF_CELL; i++)
        sides[i] =
            bf_verbatim(writer, bf_analysis_get_variant(analysis, baseline_first(analysis, i)));
    table->caption = g_strdup(bf_finish(
        writer, bf_words(writer, "rows-caption", "from", sides[0], "to", sides[1], NULL)));
    return table;
}

void bf_add_rows(BfBuilder *builder, GPtrArray *blocks, const GArray *results,
                 const BfDerived *derived) {
    const BfAnalysis *analysis = derived ? derived->analysis : builder->analysis;
    BfWriter *writer = bf_builder_get_writer(builder);
    gboolean by_system = pairs_up(analysis);
    g_autofree char *label = bf_fill("note-table", "number", bf_digits(++builder->tables).text);
    const char *corner = bf_finish(writer, bf_words(writer, "rows-corner", NULL));
    BfTable *sparse = bf_add_sparse_table(builder, blocks, analysis->dataset, label, corner);
    BfTable *table =
        sparse ? sparse : add_table_of_runs(writer, blocks, analysis, label, corner, by_system);
    BfBlock *block = blocks->pdata[blocks->len - 1];
    for (guint i = 0; i < results->len; i++) {
        guint index = bf_index_at(results, i);
        const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
        BfDisplay display = bf_result_display(result);
        bf_table_add_row(table);
        add_label(writer, table, result, derived ? bf_index_at(derived->sources, index) : index,
                  &display);
        if (sparse)
            bf_add_listed_values(table, analysis, result, &display);
        else
            add_values(table, analysis, index, &display, by_system);
        bf_builder_add_chart(
            builder, block->children,
            bf_builder_make_chart(builder, analysis, (BfChartSpec){.result = index}));
    }
}

/* Whether most results are of this topic. */
static gboolean is_about(const BfAnalysis *analysis, const char *id) {
    guint count = 0;
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        count += g_str_equal(
            ((BfTopicResults *)analysis->topics->pdata[analysis->results[i].topic])->id, id);
    return 2 * count > analysis->dataset->results->len;
}

/* A column for each component that some run names. Graphics and the disk need to be what is tested,
 * and the OS to differ or stand in one row, or the table would not fit a phone. */
static GPtrArray *choose_components(const BfAnalysis *analysis, const GArray *runs) {
    const BfDataset *dataset = analysis->dataset;
    GPtrArray *names = g_ptr_array_new();
    for (gsize c = 0; c < G_N_ELEMENTS(brief_components); c++) {
        const char *name = brief_components[c];
        const char *first =
            bf_run_get_component(bf_dataset_get_run(dataset, bf_index_at(runs, 0)), name);
        gboolean differs = FALSE;
        for (guint i = 1; i < runs->len; i++)
            differs |=
                g_strcmp0(first, bf_run_get_component(
                                     bf_dataset_get_run(dataset, bf_index_at(runs, i)), name)) != 0;
        gboolean wanted = g_str_equal(name, "Graphics") ? (differs && analysis->groups->len == 1) ||
                                                              is_about(analysis, "graphics")
                          : g_str_equal(name, "Disk") ? is_about(analysis, "storage")
                          : g_str_equal(name, "OS")   ? differs || runs->len == 1
                                                      : TRUE;
        if (wanted && (first || differs))
            g_ptr_array_add(names, (gpointer)name);
    }
    return names;
}

/* "129024MB" as the 126GB that it is. The caller frees it. */
static char *spell_component(const char *value) {
    char *unit = NULL;
    guint64 size = value ? g_ascii_strtoull(value, &unit, 10) : 0;
    return size > 0 && size % 1024 == 0 && g_str_equal(unit, "MB")
               ? g_strdup_printf("%" G_GUINT64_FORMAT "GB", size / 1024)
               : g_strdup(value);
}

/* Each system's baseline; on one system, the runs if their hardware differs, or else one. */
static GArray *choose_runs(const BfAnalysis *analysis) {
    GArray *runs = bf_indexes_new();
    g_autoptr(GArray) differences = bf_analysis_find_differences(analysis);
    gboolean rivals = FALSE;
    for (guint i = 0; i < differences->len; i++) {
        const BfDifference *difference = &g_array_index(differences, BfDifference, i);
        rivals |= g_str_equal(difference->name, "Graphics") && difference->under_test;
    }
    g_autofree char *first = bf_run_processor_model(bf_dataset_get_run(analysis->dataset, 0));
    for (guint run = 1; run < analysis->dataset->runs->len; run++) {
        g_autofree char *model = bf_run_processor_model(bf_dataset_get_run(analysis->dataset, run));
        rivals |= model && first && !g_str_equal(model, first);
    }
    if (rivals && analysis->groups->len == 1)
        return g_array_append_vals(runs, analysis->shown_runs->data, analysis->shown_runs->len);
    for (guint i = 0; i < analysis->groups->len; i++)
        bf_indexes_add(runs, ((BfGroup *)analysis->groups->pdata[i])->baseline);
    return runs;
}

void bf_add_specs(BfBuilder *builder, GPtrArray *blocks) {
    const BfAnalysis *analysis = builder->analysis;
    g_autoptr(GArray) runs = choose_runs(analysis);
    g_autoptr(GPtrArray) names = choose_components(analysis, runs);
    if (names->len == 0)
        return;
    BfTable *table = bf_blocks_add_table(blocks, names->len + (runs->len > 1),
                                         bf_phrase(builder, "table-specs"));
    table->header_rows = 1;
    table->header_columns = runs->len > 1;
    bf_table_add_row(table);
    if (runs->len > 1)
        bf_table_add_cell(table, bf_phrase(builder, "column-system"));
    for (guint c = 0; c < names->len; c++)
        bf_table_add_cell(table, names->pdata[c]);
    for (guint i = 0; i < runs->len; i++) {
        guint run = bf_index_at(runs, i);
        bf_table_add_row(table);
        if (runs->len > 1)
            bf_table_add_cell(table, analysis->groups->len > 1
                                         ? ((BfGroup *)analysis->groups->pdata[i])->name
                                         : bf_analysis_get_variant(analysis, run));
        for (guint c = 0; c < names->len; c++) {
            g_autofree char *value = spell_component(
                bf_run_get_component(bf_dataset_get_run(analysis->dataset, run), names->pdata[c]));
            bf_table_add_cell(table, value);
        }
    }
}
