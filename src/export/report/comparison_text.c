/* `compare` for a terminal. */
#include "export/report.h"
#include "export/report/sweeps.h"
#include "export/report/terminal.h"
#include "export/report/wording.h"

#define COLUMNS 6
#define GAP 2
#define INDENT 2
#define INTERVAL_COLUMN 4
#define MIN_NAME_WIDTH 18
#define MAX_ONE_SIDED_ROWS 50
#define BOLD "1"
#define FAINT "2"

/* The first column wraps, the last is aligned left, and those between are aligned right. A column
 * that only the header fills is not shown. */
typedef struct {
    char *cells[COLUMNS]; /* escaped; all but the first are NULL in a line that spans the table */
    guint indent;
    const char *style; /* of the last cell */
} Line;

typedef struct {
    GString *out;
    gboolean colour;
} Page;

static void line_clear(gpointer data) {
    for (guint i = 0; i < COLUMNS; i++)
        g_free(((Line *)data)->cells[i]);
}

static GArray *table_new(void) {
    GArray *table = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(table, line_clear);
    return table;
}

static void add_line(GArray *table, const char *const cells[COLUMNS], guint indent,
                     const char *style) {
    Line line = {.indent = indent, .style = style};
    for (guint i = 0; i < COLUMNS; i++)
        line.cells[i] = cells[i] ? bf_terminal_escape(cells[i]) : NULL;
    g_array_append_val(table, line);
}

static void measure(const GArray *table, guint widths[COLUMNS]) {
    for (guint row = 1; row < table->len; row++) {
        const Line *line = &g_array_index(table, Line, row);
        for (guint i = 0; line->cells[1] && i < COLUMNS; i++)
            widths[i] = MAX(widths[i], bf_terminal_width(line->cells[i]) + (i ? 0 : line->indent));
    }
    guint others = 0;
    for (guint i = 0; i < COLUMNS; i++) {
        if (widths[i] || i == 0)
            widths[i] = MAX(widths[i], bf_terminal_width(g_array_index(table, Line, 0).cells[i]));
        others += i && widths[i] ? widths[i] + GAP : 0;
    }
    /* With long values, the interval is what a narrow terminal can best do without. */
    if (others + MIN_NAME_WIDTH > BF_TERMINAL_WIDTH && widths[INTERVAL_COLUMN]) {
        others -= widths[INTERVAL_COLUMN] + GAP;
        widths[INTERVAL_COLUMN] = 0;
    }
    guint room =
        others + MIN_NAME_WIDTH < BF_TERMINAL_WIDTH ? BF_TERMINAL_WIDTH - others : MIN_NAME_WIDTH;
    widths[0] = MIN(widths[0], room);
}

static void print_paragraph(Page page, const char *text, const char *style) {
    bf_terminal_append_paragraph(page.out, text, INDENT, page.colour ? style : NULL);
}

static void print_line(Page page, const Line *line, const guint widths[COLUMNS]) {
    if (!line->cells[1]) {
        print_paragraph(page, line->cells[0], NULL);
        return;
    }
    guint room = widths[0] - line->indent;
    g_autoptr(GPtrArray) name = bf_terminal_wrap(line->cells[0], room, INDENT);
    for (guint row = 0; row < name->len; row++) {
        bf_terminal_append(page.out, "", line->indent + (row ? INDENT : 0), FALSE, NULL);
        bf_terminal_append(page.out, name->pdata[row], room, FALSE, NULL);
        for (guint i = 1; row == 0 && i < COLUMNS; i++) {
            gboolean last = i == COLUMNS - 1;
            if (widths[i] == 0)
                continue;
            bf_terminal_append(page.out, "", GAP, FALSE, NULL);
            bf_terminal_append(page.out, line->cells[i], widths[i], !last,
                               last && page.colour ? line->style : NULL);
        }
        bf_terminal_end_line(page.out);
    }
}

static void print_table(Page page, const GArray *table) {
    guint widths[COLUMNS] = {0};
    measure(table, widths);
    g_autoptr(GString) rule = g_string_new(NULL);
    for (guint i = 0; i < COLUMNS; i++)
        for (guint k = 0; widths[i] && k < widths[i] + (i ? GAP : 0); k++)
            g_string_append(rule, "─");
    for (guint row = 0; row < table->len; row++) {
        print_line(page, &g_array_index(table, Line, row), widths);
        if (row == 0 || row == table->len - 1) {
            bf_terminal_append(page.out, rule->str, 0, FALSE, page.colour ? FAINT : NULL);
            bf_terminal_end_line(page.out);
        }
    }
}

static void add_row(GArray *table, const BfComparisonRow *row, const char *name, guint indent) {
    static const char *const styles[BF_VERDICT_COUNT] = {
        [BF_VERDICT_BETTER] = "1;32", [BF_VERDICT_WORSE] = "1;31", [BF_VERDICT_UNTESTED] = FAINT};
    add_line(table,
             (const char *[]){name, row->baseline, row->candidate, row->change, row->interval,
                              row->finding},
             indent, styles[row->tone]);
}

static char *name_program(const BfComparisonRow *row) {
    return *row->unit ? g_strdup_printf("%s (%s)", row->result->title, row->unit)
                      : g_strdup(row->result->title);
}

static gboolean is_same_program(const BfComparisonRow *a, const BfComparisonRow *b) {
    return *b->options && g_str_equal(a->result->title, b->result->title) &&
           g_str_equal(a->unit, b->unit);
}

/* One bit for each of the first options that all the rows share. None if a row would be left with
 * no option of its own. */
static guint32 find_shared_options(BfComparisonRow *const *rows, guint count) {
    guint length = g_strv_length(rows[0]->options);
    guint32 all = length < 32 ? (1U << length) - 1 : 0;
    guint32 shared = all;
    for (guint i = 1; shared && i < count; i++) {
        if (g_strv_length(rows[i]->options) != length)
            return 0;
        for (guint k = 0; k < length; k++)
            if (!g_str_equal(rows[i]->options[k], rows[0]->options[k]))
                shared &= ~(1U << k);
    }
    return shared == all ? 0 : shared;
}

static char *join_options(const BfComparisonRow *row, guint32 shared, gboolean wanted) {
    GString *text = g_string_new(NULL);
    for (guint k = 0; row->options[k]; k++)
        if ((k < 32 && (shared >> k & 1)) == wanted)
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", row->options[k]);
    return g_string_free(text, FALSE);
}

/* Neighbouring results of a program go under one line, with the unit and options that they share.
 */
static void add_program(GArray *table, BfComparisonRow *const *rows, guint count) {
    g_autofree char *program = name_program(rows[0]);
    if (!*rows[0]->options) {
        add_row(table, rows[0], program, 0);
        return;
    }
    guint32 shared = find_shared_options(rows, count);
    g_autofree char *options = join_options(rows[0], shared, TRUE);
    g_autofree char *heading = g_strconcat(program, shared ? ": " : "", options, NULL);
    add_line(table, (const char *[COLUMNS]){heading}, 0, NULL);
    for (guint i = 0; i < count; i++) {
        g_autofree char *name = join_options(rows[i], shared, FALSE);
        add_row(table, rows[i], name, INDENT);
    }
}

static void add_rows(GArray *table, const GPtrArray *list) {
    BfComparisonRow *const *rows = (BfComparisonRow **)list->pdata;
    for (guint first = 0, end = 0; first < list->len; first = end) {
        end = first + 1;
        while (end < list->len && *rows[first]->options && is_same_program(rows[first], rows[end]))
            end++;
        add_program(table, rows + first, end - first);
    }
}

static void print_sentences(Page page, const GPtrArray *sentences, const char *style) {
    for (guint i = 0; i < sentences->len; i++)
        print_paragraph(page, sentences->pdata[i], style);
}

/* Of the results that only one run has, a screenful; the remarks count them all. */
static GPtrArray *list_rows(const BfReport *report, const BfComparison *comparison) {
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)bf_comparison_row_free);
    guint one_sided = 0;
    for (guint i = 0; i < report->analysis->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(report->analysis->dataset, i);
        gboolean shared = bf_result_get_cell(result, comparison->baseline) &&
                          bf_result_get_cell(result, comparison->candidate);
        if (bf_comparison_has_row(report->analysis, comparison, i) &&
            (shared || one_sided++ < MAX_ONE_SIDED_ROWS))
            g_ptr_array_add(rows, bf_comparison_row_new(report, comparison, i));
    }
    return rows;
}

static void print_comparison(Page page, const BfReport *report, const BfComparison *comparison) {
    g_autofree char *heading = bf_comparison_heading(report->analysis, comparison);
    print_paragraph(page, heading, BOLD);
    g_string_append_c(page.out, '\n');

    g_autoptr(GPtrArray) rows = list_rows(report, comparison);
    g_autoptr(GArray) table = table_new();
    add_line(
        table,
        (const char *[]){"Test", "Baseline", "Candidate", "Change", "95% interval", "  Verdict"}, 0,
        NULL);
    add_rows(table, rows);
    if (rows->len)
        print_table(page, table);
    g_autoptr(GPtrArray) remarks = bf_comparison_remarks(report, comparison);
    print_sentences(page, remarks, NULL);
    g_string_append_c(page.out, '\n');
}

static void print_overview(Page page, const BfReport *report) {
    const BfAnalysis *analysis = report->analysis;
    g_autoptr(GArray) table = table_new();
    add_line(table,
             (const char *[]){"Comparison", "Results", "Geomean", "Sensitivity range", "Better",
                              "Worse"},
             0, NULL);
    for (guint i = 0; i < analysis->comparisons->len; i++) {
        const BfComparison *comparison = analysis->comparisons->pdata[i];
        g_autofree char *heading = bf_comparison_heading(analysis, comparison);
        g_auto(GStrv) cells = bf_comparison_overview(report, comparison);
        g_autofree char *worse = g_strdup_printf(*cells[4] ? "%5s" : "%s", cells[4]);
        add_line(table, (const char *[]){heading, cells[0], cells[1], cells[2], cells[3], worse}, 0,
                 NULL);
    }
    print_paragraph(page, "Summary", BOLD);
    g_string_append_c(page.out, '\n');
    print_table(page, table);
    g_string_append_c(page.out, '\n');
}

static void print_sweep(Page page, const BfReport *report, const BfSweep *sweep) {
    g_autofree char *heading = bf_sweep_heading(sweep);
    print_paragraph(page, heading, BOLD);
    g_string_append_c(page.out, '\n');
    g_autoptr(BfGrid) grid = bf_sweep_grid(report, sweep);
    bf_terminal_append_grid(page.out, grid, page.colour ? FAINT : NULL);
    g_string_append_c(page.out, '\n');
}

void bf_report_comparison_text(GString *out, const BfAnalysis *analysis,
                               const BfReportOptions *options) {
    Page page = {out, options->colour};
    g_auto(BfReport) report = bf_report_begin(analysis, options);
    gboolean by_sweep = bf_report_tabulates_sweeps(analysis);
    for (guint i = 0; by_sweep && i < analysis->sweeps->len; i++)
        print_sweep(page, &report, analysis->sweeps->pdata[i]);
    for (guint i = 0; !by_sweep && i < analysis->comparisons->len; i++)
        print_comparison(page, &report, analysis->comparisons->pdata[i]);
    if (analysis->comparisons->len > 1 && !(by_sweep && analysis->dataset->results->len == 1))
        print_overview(page, &report);
    g_autofree char *caveats = analysis->comparisons->len ? bf_report_caveats(analysis) : NULL;
    if (caveats)
        print_paragraph(page, caveats, NULL);
    g_autoptr(GPtrArray) remarks = bf_report_remarks(&report);
    print_sentences(page, remarks, analysis->comparisons->len ? FAINT : NULL);
}
