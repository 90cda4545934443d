#include "support/expected.h"

#include "support/harness.h"

#include <csv.h>
#include <math.h>
#include <string.h>

enum { RESULT, HEADING, DIRECTION, RUN, VALUE, SE, N, COLUMNS };

typedef struct {
    const BfDataset *dataset;
    const char *path;
    BfExpectFlags flags;
    GPtrArray *fields;
    guint line;
    BfExpectedCounts counts;
} Comparison;

static void differ(const Comparison *comparison, guint column, const char *found) {
    static const char *const names[] = {"result", "heading", "direction", "run",
                                        "value",  "se",      "n"};
    g_error("%s:%u: %s should be \"%s\", but %s gives \"%s\"", comparison->path, comparison->line,
            names[column], (char *)comparison->fields->pdata[column],
            comparison->dataset->position.file, found);
}

static char *without_spaces(const char *text) {
    GString *out = g_string_new(NULL);
    for (; *text; text++)
        if (!g_ascii_isspace(*text))
            g_string_append_c(out, *text);
    return g_string_free(out, FALSE);
}

static void compare_heading(const Comparison *comparison, const BfResult *result) {
    char **fields = (char **)comparison->fields->pdata;
    g_autofree char *heading =
        g_strjoin(" ", result->title, result->version, result->description, result->unit, NULL);
    g_autofree char *found = without_spaces(heading);
    g_autofree char *wanted = without_spaces(fields[HEADING]);
    if (!(comparison->flags & BF_EXPECT_ANY_HEADING) && !g_str_equal(found, wanted))
        differ(comparison, HEADING, heading);
    const char *direction = bf_direction_name(result->direction);
    if (!(comparison->flags & BF_EXPECT_ANY_DIRECTION) &&
        !g_str_equal(direction, fields[DIRECTION]))
        differ(comparison, DIRECTION, direction);
}

static void compare_number(const Comparison *comparison, guint column, BfPrinted found,
                           BfPrinted wanted, double slack) {
    if (found.known != wanted.known ||
        fabs(found.value - wanted.value) > slack * 1.0001 + fabs(wanted.value) * 1e-12)
        differ(comparison, column, bf_format_plain(found).text);
}

static void compare_cell(Comparison *comparison, const BfCell *cell) {
    char **fields = (char **)comparison->fields->pdata;
    BfExpectFlags flags = comparison->flags;
    compare_number(comparison, VALUE, cell->value, bf_printed_parse(fields[VALUE], -1),
                   flags & BF_EXPECT_ROUNDED ? cell->value.step / 2 : 0);
    comparison->counts.values++;

    gboolean unknown = flags & BF_EXPECT_NO_SE || (flags & BF_EXPECT_SOME_SE && !cell->se.known);
    BfPrinted se = bf_printed_parse(unknown ? "" : fields[SE], -1);
    double slack = se.step == cell->se.step ? 0 : (se.step + cell->se.step) / 2;
    compare_number(comparison, SE, cell->se, se, slack);
    comparison->counts.errors += se.known;

    BfPrinted n = bf_printed_parse(unknown || flags & BF_EXPECT_NO_N ? "" : fields[N], -1);
    /* A lone sample and an unknown count look alike in most formats. */
    if (cell->n != n.value && (cell->n > 1 || n.value > 1))
        differ(comparison, N, bf_format_grouped(cell->n, 0).text);
}

static void compare_row(Comparison *comparison) {
    char **fields = (char **)comparison->fields->pdata;
    const BfDataset *dataset = comparison->dataset;
    guint64 number = g_ascii_strtoull(fields[RESULT], NULL, 10);
    if (number < 1 || number > dataset->results->len)
        differ(comparison, RESULT, "no such result");
    const BfResult *result = bf_dataset_get_result(dataset, (guint)number - 1);
    compare_heading(comparison, result);
    int run = bf_dataset_find_run(dataset, fields[RUN]);
    const BfCell *cell = run < 0 ? NULL : bf_result_get_cell(result, (guint)run);
    if (cell)
        compare_cell(comparison, cell);
    else
        differ(comparison, RUN, run < 0 ? "no such run" : "no value for that run");
}

static void on_field(void *text, size_t length, void *data) {
    g_ptr_array_add(((Comparison *)data)->fields, length ? g_strndup(text, length) : g_strdup(""));
}

static void on_row(int terminator, void *data) {
    Comparison *comparison = data;
    g_assert_cmpuint(comparison->fields->len, ==, COLUMNS);
    if (++comparison->line > 1)
        compare_row(comparison);
    g_ptr_array_set_size(comparison->fields, 0);
}

BfExpectedCounts bf_test_assert_expected(const BfDataset *dataset, const char *csv_path,
                                         BfExpectFlags flags) {
    g_autofree char *text = bf_test_slurp(csv_path);
    g_autoptr(GPtrArray) fields = g_ptr_array_new_with_free_func(g_free);
    Comparison comparison = {dataset, csv_path, flags, fields};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_parse(&parser, text, strlen(text), on_field, on_row, &comparison);
    csv_fini(&parser, on_field, on_row, &comparison);
    csv_free(&parser);

    guint values = 0;
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(dataset, i)->cells;
        for (guint k = 0; k < cells->len; k++)
            values += g_array_index(cells, BfCell, k).value.known;
    }
    g_assert_cmpuint(values, >, 0);
    g_assert_cmpuint(values, ==, comparison.counts.values);
    return comparison.counts;
}
