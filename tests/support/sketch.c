#include "support/sketch.h"

#include "model/keys.h"
#include "read/pts/labels.h"

#include <string.h>

#define FILE_NAME "sketch.txt"

static BfSketch *sketch_new(void) {
    BfSketch *sketch = g_new0(BfSketch, 1);
    sketch->selection = bf_selection_new();
    sketch->findings = bf_diagnostics_new();
    return sketch;
}

static BfPosition position_at(guint line, guint column) {
    return (BfPosition){g_intern_string(FILE_NAME), line, column};
}

BfSketch *bf_sketch_new(const char *runs) {
    BfSketch *sketch = sketch_new();
    sketch->dataset = bf_dataset_new(FILE_NAME);
    g_auto(GStrv) names = g_strsplit(runs, "|", -1);
    for (guint i = 0; names[i]; i++) {
        bf_dataset_ensure_run(sketch->dataset, names[i], position_at(1, i + 1), NULL);
        bf_dataset_get_run(sketch->dataset, i)->sides = bf_pts_split_run_name(names[i]);
    }
    return sketch;
}

BfSketch *bf_sketch_load(const char *name) {
    g_autofree char *relative = g_strdup_printf("data/%s.txt", name);
    g_autofree char *path = bf_test_source_path(relative);
    BfSketch *sketch = sketch_new();
    sketch->dataset = bf_test_read_file(path, sketch->findings);
    return sketch;
}

void bf_sketch_free(BfSketch *sketch) {
    g_ptr_array_unref(sketch->findings);
    bf_analysis_free(sketch->analysis);
    bf_selection_free(sketch->selection);
    bf_dataset_free(sketch->dataset);
    g_free(sketch);
}

static void fill_cell(BfResult *result, BfCell *cell, const char *text) {
    g_auto(GStrv) parts = g_strsplit_set(text, "~/,", -1);
    if (strcmp(text, "failed") == 0) {
        cell->kind = BF_CELL_FAILED;
    } else if (g_ascii_isupper(*text)) {
        cell->kind = BF_CELL_OUTCOME;
        cell->text = g_strdup(text);
        result->kind = BF_RESULT_OUTCOMES;
    } else if (strchr(text, ',')) {
        for (GStrv part = parts; *part; part++)
            bf_cell_add_samples(cell, &(double){g_ascii_strtod(*part, NULL)}, 1);
    } else {
        cell->value = bf_printed_parse(parts[0], -1);
        if (parts[1])
            cell->se = bf_printed_parse(parts[1], -1);
        if (parts[1] && parts[2])
            cell->n = (guint)g_ascii_strtoull(parts[2], NULL, 10);
    }
}

BfResult *bf_sketch_add(BfSketch *sketch, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *row = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_auto(GStrv) fields = g_strsplit(row, "|", -1);
    g_assert_cmpuint(g_strv_length(fields), ==, 5);

    guint line = sketch->dataset->results->len + 2;
    BfResult *result = bf_dataset_add_result(sketch->dataset, position_at(line, 1), NULL);
    char **texts[] = {&result->title, &result->description, &result->unit};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_free(*texts[i]);
        *texts[i] = g_strdup(fields[i]);
    }
    bf_pts_label_result(result);
    for (BfDirection way = BF_DIRECTION_NONE; way <= BF_DIRECTION_LOWER; way++)
        if (strcmp(fields[3], bf_direction_name(way)) == 0)
            result->direction = way;

    g_auto(GStrv) cells = g_strsplit(fields[4], " ", -1);
    g_assert_cmpuint(g_strv_length(cells), ==, sketch->dataset->runs->len);
    for (guint run = 0; cells[run]; run++)
        if (strcmp(cells[run], "-") != 0)
            fill_cell(result, bf_result_add_cell(result, run, position_at(line, 10 * (run + 1))),
                      cells[run]);
    return result;
}

void bf_sketch_fill(BfSketch *sketch, guint count, const char *cells) {
    for (guint i = 0; i < count; i++)
        bf_sketch_add(sketch, "Program %u||Points|higher|%s", sketch->dataset->results->len, cells);
}

void bf_sketch_equip(BfSketch *sketch, const char *component, const char *values) {
    g_auto(GStrv) list = g_strsplit(values, "|", -1);
    for (guint run = 0; list[run]; run++)
        bf_fields_add(bf_dataset_get_run(sketch->dataset, run)->hardware, component, list[run]);
}

void bf_sketch_choose(GPtrArray *choices, const char *pattern, const char *value) {
    bf_choices_add(choices, pattern, value, (BfPosition){0});
}

gboolean bf_sketch_try(BfSketch *sketch, GError **error) {
    if (!*bf_dataset_get_result(sketch->dataset, 0)->key)
        bf_dataset_assign_keys(sketch->dataset);
    bf_findings_locate(sketch->dataset, sketch->findings);
    if (!bf_selection_apply(sketch->selection, sketch->dataset, error))
        return FALSE;
    sketch->analysis = bf_analysis_new(sketch->dataset, sketch->selection, error);
    if (sketch->analysis)
        bf_check(sketch->analysis, sketch->findings);
    return sketch->analysis != NULL;
}

void bf_sketch_analyse(BfSketch *sketch) {
    g_autoptr(GError) error = NULL;
    bf_sketch_try(sketch, &error);
    g_assert_no_error(error);
}

const BfComparison *bf_sketch_get_comparison(const BfSketch *sketch, guint index) {
    g_assert_cmpuint(index, <, sketch->analysis->comparisons->len);
    return sketch->analysis->comparisons->pdata[index];
}

const BfDiagnostic *bf_sketch_find(const BfSketch *sketch, const char *rule, const char *text) {
    for (guint i = 0; i < sketch->findings->len; i++) {
        const BfDiagnostic *finding = sketch->findings->pdata[i];
        if (strcmp(finding->rule, rule) == 0 && strstr(finding->message, text))
            return finding;
    }
    return NULL;
}
