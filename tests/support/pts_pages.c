#include "support/pts_pages.h"

#include <math.h>
#include <string.h>

char *bf_test_seed(const char *relative) {
    g_autofree char *folder = bf_test_source_path("tests/fuzz/seeds");
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    return bf_test_slurp(path);
}

char *bf_test_replace(const char *text, const char *part, const char *replacement) {
    GString *copy = g_string_new(text);
    g_assert_cmpuint(g_string_replace(copy, part, replacement, 0), >, 0);
    return g_string_free(copy, FALSE);
}

char *bf_test_describe_result(const BfDataset *dataset, guint index) {
    g_assert_cmpuint(index, <, dataset->results->len);
    const BfResult *result = bf_dataset_get_result(dataset, index);
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%s|%s|%s|%s|%s", result->title, result->version, result->description,
                    result->unit, bf_direction_name(result->direction));
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        g_string_append_printf(line, "; %s=%s%s", bf_dataset_get_run(dataset, cell->run)->name,
                               bf_format_plain(cell->value).text, cell->text ? cell->text : "");
        if (cell->se.known)
            g_string_append_printf(line, " ±%s", bf_format_plain(cell->se).text);
        if (cell->n)
            g_string_append_printf(line, " n=%u", cell->n);
        if (cell->min.known)
            g_string_append_printf(line, " %s..%s", bf_format_plain(cell->min).text,
                                   bf_format_plain(cell->max).text);
        if (cell->note)
            g_string_append_printf(line, " (%s)", cell->note);
    }
    return g_string_free(line, FALSE);
}

static gboolean has_value(const BfDataset *whole, const char *name, const BfCell *cell) {
    int run = bf_dataset_find_run(whole, name);
    for (guint i = 0; i < whole->results->len && run >= 0; i++) {
        const BfCell *other = bf_result_get_cell(bf_dataset_get_result(whole, i), (guint)run);
        double rounding = cell->value.step == 0.01 ? 0.00501 : 0;
        if (other && fabs(other->value.value - cell->value.value) <= rounding &&
            (!cell->se.known || (cell->se.value == other->se.value && cell->n == other->n)))
            return TRUE;
    }
    return FALSE;
}

void bf_test_assert_cuts_are_safe(const char *text) {
    g_autoptr(BfDataset) whole = bf_test_read_text(text, NULL);
    guint values = 0;
    for (gsize length = 0, end = strlen(text); length < end; length += BF_TEST_STRIDE) {
        if (!g_ascii_isdigit(text[length]) && text[length] != '.' && length % 8)
            continue;
        g_autoptr(GBytes) bytes = g_bytes_new_take(g_strndup(text, length), length);
        g_autoptr(BfDataset) part = bf_test_shape_bytes("cut", bytes, NULL, NULL, NULL);
        for (guint i = 0; part && i < part->results->len; i++) {
            const GArray *cells = bf_dataset_get_result(part, i)->cells;
            for (guint j = 0; j < cells->len; j++, values++) {
                const BfCell *cell = &g_array_index(cells, BfCell, j);
                if (cell->value.known &&
                    !has_value(whole, bf_dataset_get_run(part, cell->run)->name, cell))
                    g_error("cut at %" G_GSIZE_FORMAT ": %s", length,
                            bf_test_describe_result(part, i));
            }
        }
    }
    g_assert_cmpuint(values, >, 0);
}
