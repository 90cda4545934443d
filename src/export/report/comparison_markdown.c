/* `compare` as GitHub-flavoured Markdown, for a pull request: the answer first, then the tables. */
#include "base/escape.h"
#include "base/grid.h"
#include "export/report.h"
#include "export/report/wording.h"

#include <string.h>

/* Beyond CommonMark: a direction override could make one row read as another, and on GitHub "$"
 * opens a formula and "@name" notifies a person unless a word joiner splits it. */
static void append_text(GString *out, const char *text) {
    g_autoptr(GString) visible = g_string_new(NULL);
    g_autoptr(GString) safe = g_string_new(NULL);
    bf_escape_terminal(visible, text);
    bf_escape_markdown(safe, visible->str);
    for (const char *at = safe->str; *at; at++) {
        if (*at == '$')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
        if (*at == '@' && g_ascii_isalpha(at[1]))
            g_string_append(out, "&#8288;");
    }
}

static gboolean is_filled(const BfGrid *grid, guint column) {
    for (guint row = 1; row < bf_grid_count_rows(grid); row++)
        if (*bf_grid_get(grid, row, column))
            return TRUE;
    return FALSE;
}

/* The cells are Markdown already. Columns that only the header fills are left out. */
static void append_table(GString *out, const BfGrid *grid) {
    g_autofree gboolean *shown = g_new(gboolean, grid->columns);
    for (guint column = 0; column < grid->columns; column++)
        shown[column] = is_filled(grid, column);
    for (guint row = 0; row < bf_grid_count_rows(grid); row++) {
        for (guint column = 0; column < grid->columns; column++)
            if (shown[column])
                g_string_append_printf(out, "| %s ", bf_grid_get(grid, row, column));
        g_string_append(out, "|\n");
        for (guint column = 0; row == 0 && column < grid->columns; column++)
            if (shown[column])
                g_string_append(out, grid->numeric[column] ? "| ---: " : "| :--- ");
        g_string_append(out, row == 0 ? "|\n" : "");
    }
    g_string_append_c(out, '\n');
}

static BfGrid *grid_new(const char *kinds, const char *const *header) {
    BfGrid *grid = bf_grid_new(kinds);
    for (guint i = 0; i < grid->columns; i++)
        bf_grid_add(grid, header[i]);
    return grid;
}

static void add_user_text(BfGrid *grid, const char *text) {
    g_autoptr(GString) safe = g_string_new(NULL);
    append_text(safe, text);
    bf_grid_add(grid, safe->str);
}

static void add_own_text(BfGrid *grid, const char *text, gboolean strong) {
    g_autofree char *marked = g_strdup_printf(strong ? "**%s**" : "%s", text + strspn(text, " "));
    bf_grid_add(grid, marked);
}

static void add_row(BfGrid *grid, const BfComparisonRow *row) {
    gboolean decided = row->verdict == BF_VERDICT_BETTER || row->verdict == BF_VERDICT_WORSE;
    g_autofree char *options = g_strjoinv(", ", row->options);
    g_autofree char *name =
        g_strdup_printf(*options ? "%s (%s)" : "%s", row->result->title, options);
    add_user_text(grid, name);
    add_user_text(grid, row->unit);
    add_user_text(grid, row->baseline);
    add_user_text(grid, row->candidate);
    add_own_text(grid, row->change, decided);
    add_own_text(grid, row->interval, FALSE);
    add_own_text(grid, row->finding, decided);
}

static void append_sentences(GString *out, const GPtrArray *sentences) {
    for (guint i = 0; i < sentences->len; i++) {
        g_string_append(out, sentences->len > 1 ? "- " : "");
        append_text(out, sentences->pdata[i]);
        g_string_append_c(out, '\n');
    }
}

static void append_comparison(GString *out, const BfAnalysis *analysis,
                              const BfComparison *comparison, const BfDisplay *displays) {
    g_autofree char *heading = bf_comparison_heading(analysis, comparison);
    g_string_append(out, "### ");
    append_text(out, heading);
    g_string_append(out, "\n\n");
    g_autoptr(GPtrArray) remarks = bf_comparison_remarks(analysis, comparison);
    append_sentences(out, remarks);
    g_string_append_c(out, '\n');

    g_autoptr(GPtrArray) rows = bf_comparison_rows(analysis, comparison, displays);
    g_autoptr(BfGrid) grid =
        grid_new("ttnnnnt", (const char *[]){"Test", "Unit", "Baseline", "Candidate", "Change",
                                             "95% interval", "Verdict"});
    for (guint i = 0; i < rows->len; i++)
        add_row(grid, rows->pdata[i]);
    if (rows->len)
        append_table(out, grid);
}

static void append_overview(GString *out, const BfAnalysis *analysis) {
    g_autoptr(BfGrid) grid =
        grid_new("tnnnnn", (const char *[]){"Comparison", "Results", "Geometric mean",
                                            "Sensitivity range", "Better", "Worse"});
    for (guint i = 0; i < analysis->comparisons->len; i++) {
        const BfComparison *comparison = analysis->comparisons->pdata[i];
        g_autofree char *heading = bf_comparison_heading(analysis, comparison);
        g_auto(GStrv) cells = bf_comparison_overview(comparison);
        add_user_text(grid, heading);
        for (GStrv cell = cells; *cell; cell++)
            bf_grid_add(grid, *cell);
    }
    g_string_append(out, "### Summary\n\n");
    append_table(out, grid);
}

void bf_report_comparison_markdown(GString *out, const BfAnalysis *analysis) {
    if (analysis->comparisons->len > 1)
        append_overview(out, analysis);
    g_autofree BfDisplay *displays = bf_report_displays(analysis->dataset);
    for (guint i = 0; i < analysis->comparisons->len; i++)
        append_comparison(out, analysis, analysis->comparisons->pdata[i], displays);
    g_autoptr(GPtrArray) remarks = bf_report_remarks(analysis);
    append_sentences(out, remarks);
}
