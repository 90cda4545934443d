#include "support/tables.h"

#include "support/harness.h"

#include <string.h>

static void append_number(GString *out, const char *before, BfPrinted number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (number.known)
        g_string_append_printf(out, "%s%s", before,
                               g_ascii_formatd(digits, sizeof digits, "%.12g", number.value));
}

static void append_cell(GString *out, const BfDataset *dataset, const BfCell *cell) {
    g_string_append_printf(out, " %s=", bf_dataset_get_run(dataset, cell->run)->name);
    if (cell->kind == BF_CELL_FAILED)
        g_string_append_printf(out, "failed(%s)", cell->text ? cell->text : "");
    if (cell->kind == BF_CELL_OUTCOME)
        g_string_append(out, cell->text);
    append_number(out, "", cell->value);
    append_number(out, "±", cell->se);
    if (cell->n > 0)
        g_string_append_printf(out, "/%u", cell->n);
}

char *bf_test_outline(const BfDataset *dataset) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        g_string_append_printf(out, "%s%s%s%s|%s|%s|%s:", i ? "\n" : "", result->title,
                               *result->version ? " " : "", result->version, result->description,
                               result->unit, bf_direction_name(result->direction));
        for (guint k = 0; k < result->cells->len; k++)
            append_cell(out, dataset, &g_array_index(result->cells, BfCell, k));
    }
    return g_string_free(out, FALSE);
}

BfDataset *bf_test_try_read(const char *text, const BfReadOptions *options,
                            BfDiagnostics *diagnostics, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return bf_test_shape_bytes("input.txt", bytes, options, diagnostics, error);
}

static char *list_findings(const BfDiagnostics *diagnostics) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < diagnostics->len; i++) {
        const BfDiagnostic *finding = diagnostics->pdata[i];
        if (!g_str_equal(finding->rule, "no-direction"))
            g_string_append_printf(out, "%s%s:%u", out->len ? " " : "", finding->rule,
                                   finding->position.line);
    }
    return g_string_free(out, FALSE);
}

static void run_case(gconstpointer data) {
    const BfReadCase *expected = data;
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BfDataset) dataset = bf_test_try_read(expected->text, NULL, diagnostics, &error);
    if (!expected->outline) {
        g_assert_nonnull(error);
        g_autofree char *refusal =
            g_strdup_printf("%u: %s", bf_error_get_position(error).line, error->message);
        bf_assert_contains(refusal, expected->findings);
        return;
    }
    g_assert_no_error(error);
    g_autofree char *outline = bf_test_outline(dataset);
    g_autofree char *findings = list_findings(diagnostics);
    g_assert_cmpstr(outline, ==, expected->outline);
    g_assert_cmpstr(findings, ==, expected->findings);
}

void bf_test_add_read_cases(const char *prefix, const BfReadCase *cases, gsize count) {
    for (gsize i = 0; i < count; i++) {
        g_autofree char *path = g_strconcat(prefix, "/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], run_case);
    }
}
