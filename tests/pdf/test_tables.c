/* Tables that are longer or wider than a sheet. */
#include "pdf/columns.h"
#include "pdf/table.h"
#include "support/pdf.h"

/* A table on sheets of its own, built cell by cell. */
typedef struct {
    BfTestPdf *article;
    BfTable table;
    GPtrArray *row;
    BfFlow *flow;
    GArray *sheets;
} Fixture;

static void free_span(gpointer span) {
    g_free(((BfStyledText *)span)->text);
    g_free(span);
}

static void free_cell(gpointer cell) {
    g_ptr_array_unref(((BfTableCell *)cell)->spans);
    g_free(cell);
}

static void set_up(Fixture *fixture, gconstpointer unused) {
    fixture->article = bf_test_pdf_new("Text.\n", 1, 2);
    fixture->table.rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    fixture->table.header_rows = fixture->table.header_columns = 1;
    fixture->flow = bf_flow_new(fixture->article->fonts, 480, 700);
}

static void tear_down(Fixture *fixture, gconstpointer unused) {
    g_array_unref(fixture->sheets);
    bf_flow_free(fixture->flow);
    g_ptr_array_unref(fixture->table.rows);
    bf_test_pdf_free(fixture->article);
}

/* Takes the text. */
static BfTableCell *add_cell(Fixture *fixture, guint column_span, char *text) {
    BfStyledText *span = g_new0(BfStyledText, 1);
    span->text = text;
    BfTableCell *cell = g_new0(BfTableCell, 1);
    cell->spans = g_ptr_array_new_with_free_func(free_span);
    cell->column_span = column_span;
    g_ptr_array_add(cell->spans, span);
    g_ptr_array_add(fixture->row, cell);
    if (fixture->table.rows->len == 1)
        fixture->table.columns += column_span;
    return cell;
}

static void add_row(Fixture *fixture, char *label) {
    fixture->row = g_ptr_array_new_with_free_func(free_cell);
    g_ptr_array_add(fixture->table.rows, fixture->row);
    add_cell(fixture, 1, label);
}

static void lay_out(Fixture *fixture) {
    BfFlow *flow = fixture->flow;
    bf_flow_add_table(flow, &fixture->table, (BfPdfMeasure){0, flow->width});
    fixture->sheets = bf_paginate(flow);
    for (guint i = 0; i < flow->marks->len; i++) {
        const BfMark *mark = &g_array_index(flow->marks, BfMark, i);
        g_assert_cmpfloat(mark->x, >=, -0.01);
        g_assert_cmpfloat(mark->x + mark->width, <=, flow->width + 0.01);
    }
    for (guint i = 0; i < flow->slices->len; i++) {
        const BfSlice *slice = bf_flow_get_slice(flow, i);
        g_assert_cmpfloat(slice->y + slice->height, <=, flow->height + 0.01);
    }
}

/* Each slice as a line, and each piece of text in it between bars. */
static char *dump(const BfFlow *flow) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < flow->slices->len; i++) {
        const BfSlice *slice = bf_flow_get_slice(flow, i);
        for (guint j = 0; j < slice->marks; j++) {
            const BfMark *mark = bf_flow_get_mark(flow, slice, j);
            if (mark->kind == BF_MARK_TEXT)
                g_string_append_printf(out, "|%s", mark->text);
        }
        g_string_append(out, "|\n");
    }
    return g_string_free(out, FALSE);
}

static guint count(const char *text, const char *part) {
    guint found = 0;
    for (; (text = strstr(text, part)); text++)
        found++;
    return found;
}

static void test_wide(Fixture *fixture, gconstpointer unused) {
    enum { SYSTEMS = 11, VARIANTS = 3 };
    fixture->table.header_rows = 2;
    add_row(fixture, g_strdup("System"));
    for (guint i = 0; i < SYSTEMS; i++)
        add_cell(fixture, VARIANTS, g_strdup_printf("S%u", i));
    add_row(fixture, g_strdup("Variant"));
    for (guint i = 0; i < SYSTEMS * VARIANTS; i++)
        add_cell(fixture, 1, g_strdup_printf("v%u", i));
    add_row(fixture, g_strdup("Speed"));
    for (guint i = 0; i < SYSTEMS * VARIANTS; i++)
        add_cell(fixture, 1, g_strdup_printf("1 234 5%02u", i))->numeric = TRUE;
    add_row(fixture, g_strdup("Kernel"));
    add_cell(fixture, SYSTEMS * VARIANTS, g_strdup("shared"));
    lay_out(fixture);

    g_autofree char *text = dump(fixture->flow);
    guint blocks = count(text, "|System|");
    g_assert_cmpuint(blocks, >, 2);
    g_assert_cmpuint(count(text, "|Speed|1"), ==, blocks);
    g_assert_cmpuint(count(text, "|Kernel|shared|\n"), ==, blocks);
    for (guint i = 0; i < SYSTEMS * VARIANTS; i += VARIANTS) {
        g_autofree char *together =
            g_strdup_printf("|1 234 5%02u|1 234 5%02u|1 234 5%02u|", i, i + 1, i + 2);
        g_assert_cmpuint(count(text, together), ==, 1);
    }
}

static void test_group_wider_than_a_sheet(Fixture *fixture, gconstpointer unused) {
    add_row(fixture, g_strdup("System"));
    add_cell(fixture, 40, g_strdup("Only"));
    add_row(fixture, g_strdup("Speed"));
    for (guint i = 0; i < 40; i++)
        add_cell(fixture, 1, g_strdup("123,456.78"))->numeric = TRUE;
    lay_out(fixture);
    g_autofree char *text = dump(fixture->flow);
    g_assert_cmpuint(count(text, "|System|Only|\n"), >, 3);
    g_assert_cmpuint(count(text, "|123,456.78|"), ==, 40);
}

static void test_row_taller_than_a_sheet(Fixture *fixture, gconstpointer unused) {
    GString *words = g_string_new(NULL);
    for (guint i = 0; i < 4000; i++)
        g_string_append(words, "word ");
    add_row(fixture, g_strdup("Name"));
    add_cell(fixture, 1, g_strdup("Notes"));
    add_row(fixture, g_strdup("Tall"));
    add_cell(fixture, 1, g_string_free(words, FALSE));
    lay_out(fixture);
    g_autofree char *text = dump(fixture->flow);
    g_assert_cmpuint(fixture->sheets->len, >, 2);
    g_assert_cmpuint(count(text, "word"), ==, 4000);
}

static void test_number_wider_than_a_sheet(Fixture *fixture, gconstpointer unused) {
    g_autofree char *digits = g_strnfill(150, '7');
    add_row(fixture, g_strnfill(200, 'W'));
    add_cell(fixture, 1, g_strdup(digits))->numeric = TRUE;
    lay_out(fixture);
    g_autofree char *text = dump(fixture->flow);
    bf_assert_contains(text, digits);
    g_assert_cmpuint(count(text, "W"), ==, 200);
}

static void test_marked_cell_is_bold(Fixture *fixture, gconstpointer unused) {
    fixture->table.header_rows = 0;
    add_row(fixture, g_strdup("Kernel"));
    add_cell(fixture, 1, g_strdup("same"));
    add_cell(fixture, 1, g_strdup("differs"))->marked = TRUE;
    lay_out(fixture);
    guint bold = 0;
    for (guint i = 0; i < fixture->flow->marks->len; i++) {
        const BfMark *mark = &g_array_index(fixture->flow->marks, BfMark, i);
        if (mark->kind == BF_MARK_TEXT && mark->style.face == BF_FACE_BOLD) {
            g_assert_cmpstr(mark->text, ==, "differs");
            bold++;
        }
    }
    g_assert_cmpuint(bold, ==, 1);
}

static void test_header_repeats(void) {
    g_autoptr(GString) markdown = g_string_new("| Alpha | Beta |\n|---|--:|\n");
    for (guint i = 0; i < 200; i++)
        g_string_append_printf(markdown, "| row%u | %u |\n", i, i);
    g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, 1, 2);
    bf_test_pdf_write(article);
    g_auto(GStrv) sheets = bf_test_pdf_read_sheets();
    guint rows = 0;
    for (guint i = 0; sheets[i]; i++) {
        bf_assert_contains(sheets[i], "Alpha Beta\nrow");
        rows += count(sheets[i], "\nrow");
    }
    g_assert_cmpuint(g_strv_length(sheets), >, 3);
    g_assert_cmpuint(rows, ==, 200);
}

/* Eight such columns fit one block only beside labels of under 100 points, which these are not. */
static void test_long_labels_go_above_their_rows(Fixture *fixture, gconstpointer unused) {
    for (guint row = 0; row < 2; row++) {
        add_row(fixture,
                g_strdup(row ? "Flexible IO Tester: Type: Random Write - Engine: Linux AIO - "
                               "Buffered: No - Direct: Yes - Block Size: 4KB - Disk Target: "
                               "Default Test Directory"
                             : "Test"));
        for (guint column = 0; column < 8; column++)
            add_cell(fixture, 1, g_strdup("1,234,567"))->numeric = TRUE;
    }
    lay_out(fixture);
    g_autoptr(GArray) blocks =
        bf_columns_divide(fixture->flow, &fixture->table, (BfPdfMeasure){0, fixture->flow->width});
    g_assert_cmpuint(blocks->len, ==, 1);
    const BfSlice *row = bf_flow_get_slice(fixture->flow, 1);
    const BfMark *last = bf_flow_get_mark(fixture->flow, row, row->marks - 1);
    guint label_lines = 0;
    for (guint i = 0; i < row->marks; i++) {
        const BfMark *mark = bf_flow_get_mark(fixture->flow, row, i);
        if (mark->kind == BF_MARK_TEXT && !g_str_equal(mark->text, "1,234,567")) {
            g_assert_cmpfloat(mark->y, <, last->y);
            label_lines++;
        }
    }
    g_assert_cmpuint(label_lines, ==, 2);
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer)) {
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    add("/pdf/tables/wide", test_wide);
    add("/pdf/tables/wide-group", test_group_wider_than_a_sheet);
    add("/pdf/tables/tall-row", test_row_taller_than_a_sheet);
    add("/pdf/tables/wide-number", test_number_wider_than_a_sheet);
    add("/pdf/tables/long-labels", test_long_labels_go_above_their_rows);
    add("/pdf/tables/marked", test_marked_cell_is_bold);
    g_test_add_func("/pdf/tables/header-repeats", test_header_repeats);
    return g_test_run();
}
