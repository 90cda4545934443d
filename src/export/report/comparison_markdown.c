/* `compare` as a comment on a pull request: the verdict, regressions, gains, and the rest folded.
 */
#include "base/text.h"
#include "export/report/markdown.h"
#include "export/report/sweeps.h"

#include <math.h>
#include <string.h>

/* In bytes, which are never fewer than characters. What is left is for the notes, for the lines
 * that say what was cut, and for a heading that a workflow may add. */
#define ROOM_FOR_TABLES (BF_MAX_COMMENT_LENGTH - 9000)
#define ROOM_FOR_NOTES (BF_MAX_COMMENT_LENGTH - 2000)
#define ROOM_FOR_SUMMARY 12000

typedef enum { REGRESSIONS, GAINS, UNTESTED, OTHERS, SECTION_COUNT } Section;

typedef struct {
    const BfComparison *comparison;
    guint result;
    guint rank;  /* within its section, the lowest first */
    double size; /* then the largest */
} Entry;

typedef struct {
    GString *out;
    gsize start; /* what the caller had written */
    const BfReport *report;
    GArray *sections[SECTION_COUNT]; /* Entry */
    guint faults[BF_FAULT_COUNT];    /* of the regressions, each under its gravest */
    guint gains[2];                  /* clear ones, and likely ones */
} Comment;

static void place_entry(Comment *comment, const BfComparison *comparison, guint result) {
    static const BfFault gravest_first[] = {BF_FAULT_FAILED, BF_FAULT_WORSE, BF_FAULT_THRESHOLD,
                                            BF_FAULT_LIKELY, BF_FAULT_MISSING};
    const BfReport *report = comment->report;
    const BfChange *change = &comparison->changes[result];
    guint faults = bf_find_faults(report->analysis, comparison, result, &report->options->gate);
    if (!(report->options->gate.faults & BF_FAULT_BIT(BF_FAULT_MISSING)))
        faults &= ~BF_FAULT_BIT(BF_FAULT_MISSING);
    Entry entry = {comparison, result, 0,
                   change->known                     ? fabs(log(change->ratio))
                   : change->before != change->after ? G_MAXDOUBLE
                                                     : 0};
    for (; entry.rank < G_N_ELEMENTS(gravest_first); entry.rank++) {
        if (faults & BF_FAULT_BIT(gravest_first[entry.rank])) {
            comment->faults[gravest_first[entry.rank]]++;
            g_array_append_val(comment->sections[REGRESSIONS], entry);
            return;
        }
    }
    Section section = OTHERS;
    entry.rank = change->known || change->plain;
    if (change->verdict == BF_VERDICT_BETTER || change->likely == BF_VERDICT_BETTER) {
        section = GAINS;
        entry.rank = change->verdict != BF_VERDICT_BETTER;
        comment->gains[entry.rank]++;
    } else if (change->verdict == BF_VERDICT_UNTESTED &&
               entry.size > log1p(report->analysis->margin)) {
        section = UNTESTED;
        const BfResult *measured = bf_dataset_get_result(report->analysis->dataset, result);
        entry.rank =
            (change->after > change->before) == (measured->direction != BF_DIRECTION_LOWER);
    }
    g_array_append_val(comment->sections[section], entry);
}

static int most_telling_first(gconstpointer a, gconstpointer b) {
    const Entry *left = a;
    const Entry *right = b;
    if (left->rank != right->rank)
        return left->rank < right->rank ? -1 : 1;
    return (left->size < right->size) - (left->size > right->size);
}

static void sort_entries(Comment *comment) {
    const BfAnalysis *analysis = comment->report->analysis;
    for (guint i = 0; i < SECTION_COUNT; i++)
        comment->sections[i] = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < analysis->comparisons->len; i++)
        for (guint result = 0; result < analysis->dataset->results->len; result++)
            if (bf_comparison_has_row(analysis, analysis->comparisons->pdata[i], result))
                place_entry(comment, analysis->comparisons->pdata[i], result);
    for (guint i = 0; i < SECTION_COUNT; i++)
        g_array_sort(comment->sections[i], most_telling_first);
}

static void add_count(GPtrArray *parts, guint count, const char *what) {
    if (count)
        bf_add_sentence(parts, "%s %s", bf_format_grouped(count, 0).text, what);
}

static void append_verdict(const Comment *comment, gboolean judged) {
    const BfAnalysis *analysis = comment->report->analysis;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    add_count(parts, comment->faults[BF_FAULT_FAILED], "newly failed");
    add_count(parts, comment->faults[BF_FAULT_WORSE], "worse");
    add_count(parts, comment->faults[BF_FAULT_THRESHOLD], "over the threshold");
    add_count(parts, comment->faults[BF_FAULT_LIKELY], "likely worse");
    add_count(parts, comment->faults[BF_FAULT_MISSING], "missing");
    guint regressions = comment->sections[REGRESSIONS]->len;
    const char *sign = !judged ? "⚠" : comment->gains[0] ? "▲" : "=";
    if (regressions)
        sign = regressions > comment->faults[BF_FAULT_LIKELY] ? "▼" : "▽";
    if (parts->len == 0)
        bf_add_sentence(parts, "%s", judged ? "No regression found" : "Nothing could be judged");
    add_count(parts, comment->gains[0], "better");
    add_count(parts, comment->gains[1], "likely better");
    add_count(parts, comment->sections[UNTESTED]->len, "changed but untested");
    g_ptr_array_add(parts, NULL);
    g_autofree char *verdict = g_strjoinv(", ", (GStrv)parts->pdata);
    g_string_append_printf(comment->out, "### %s %s\n\n", sign, verdict);
    if (analysis->comparisons->len > 1)
        return;
    g_autofree char *heading = bf_comparison_heading(analysis, analysis->comparisons->pdata[0]);
    g_autofree char *means = bf_comparison_means(comment->report, analysis->comparisons->pdata[0]);
    g_autofree char *line =
        g_strconcat(heading, *means ? ", by geometric mean: " : "", means, ".", NULL);
    bf_markdown_append_text(comment->out, line);
    g_string_append(comment->out, "\n\n");
}

static void append_warnings(const Comment *comment, const BfGateOutcome *outcome) {
    const BfGate *gate = &comment->report->options->gate;
    g_autofree char *trips = bf_report_gate_trips(gate, outcome);
    g_autofree char *limits =
        gate->faults || !outcome->blind[BF_BLIND_NOT] ? bf_report_gate_limits(outcome) : NULL;
    g_autofree char *caveats = bf_report_caveats(comment->report->analysis);
    if (trips)
        g_string_append_printf(comment->out, "**The gate trips:** %s.\n\n", trips);
    if (!limits && !caveats)
        return;
    if (limits)
        *limits = g_ascii_toupper(*limits);
    g_autofree char *line = g_strconcat(limits ? limits : "", limits ? ". " : "", caveats, NULL);
    bf_markdown_append_text(g_string_append(comment->out, "> "), g_strchomp(line));
    g_string_append(comment->out, "\n\n");
}

static void append_cell(GString *line, const char *text) {
    bf_markdown_append_text(line, text);
    g_string_append(line, " | ");
}

/* For words of ours, which need no escaping. */
static void append_own_cell(GString *line, const char *text, gboolean strong) {
    g_string_append_printf(line, strong && *text ? "**%s** | " : "%s | ", text + strspn(text, " "));
}

/* FALSE, and nothing is added, if the comment would outgrow the room. */
static gboolean append_within(const Comment *comment, GString *line, gsize room) {
    if (comment->out->len - comment->start + line->len >= room)
        return FALSE;
    g_string_append_c(g_string_append(comment->out, g_strchomp(line->str)), '\n');
    return TRUE;
}

static void append_cut(GString *out, guint count, const char *what) {
    if (count)
        g_string_append_printf(out,
                               "\n*Cut to fit a comment: %s more %s%s. `--format text` and "
                               "`--format json` have all.*\n",
                               bf_format_grouped(count, 0).text, what, bf_plural(count));
    g_string_append_c(out, '\n');
}

static void append_summary(const Comment *comment) {
    const BfAnalysis *analysis = comment->report->analysis;
    g_string_append(
        comment->out,
        "| Comparison | Geometric mean | Better | Worse |\n| :--- | :--- | ---: | ---: |\n");
    guint shown = 0;
    for (; shown < analysis->comparisons->len; shown++) {
        const BfComparison *comparison = analysis->comparisons->pdata[shown];
        g_autofree char *heading = bf_comparison_heading(analysis, comparison);
        g_autofree char *means = bf_comparison_means(comment->report, comparison);
        g_auto(GStrv) cells = bf_comparison_overview(comment->report, comparison);
        g_autoptr(GString) line = g_string_new("| ");
        append_cell(line, heading);
        append_own_cell(line, means, FALSE);
        append_own_cell(line, cells[3], FALSE);
        append_own_cell(line, cells[4], FALSE);
        if (!append_within(comment, line, ROOM_FOR_SUMMARY))
            break;
    }
    append_cut(comment->out, analysis->comparisons->len - shown, "comparison");
}

static void append_value(GString *line, const char *value, const BfCell *cell) {
    double variation = cell ? bf_cell_variation(cell) : 0;
    g_autofree char *text =
        g_strconcat(value, variation > 0 ? " ±" : "",
                    variation > 0 ? bf_describe_share(variation).text : "", NULL);
    append_cell(line, text);
}

static void append_counts(GString *line, const BfCell *base, const BfCell *cell) {
    guint before = bf_cell_has_value(base) ? base->n : 0;
    guint after = bf_cell_has_value(cell) ? cell->n : 0;
    if (before && after && before != after)
        g_string_append_printf(line, "%u, %u", before, after);
    else if (before || after)
        g_string_append_printf(line, "%u", MAX(before, after));
    g_string_append(line, " | ");
}

static gboolean append_row(const Comment *comment, const Entry *entry) {
    const BfAnalysis *analysis = comment->report->analysis;
    g_autoptr(BfComparisonRow) row =
        bf_comparison_row_new(comment->report, entry->comparison, entry->result);
    const BfCell *base = bf_result_get_cell(row->result, entry->comparison->baseline);
    const BfCell *cell = bf_result_get_cell(row->result, entry->comparison->candidate);
    gboolean decided = row->tone == BF_VERDICT_BETTER || row->tone == BF_VERDICT_WORSE;
    g_autofree char *options = g_strjoinv(", ", row->options);
    g_autofree char *name =
        g_strdup_printf(*options ? "%s (%s)" : "%s", row->result->title, options);
    g_autoptr(GString) line = g_string_new("| ");
    if (analysis->comparisons->len > 1)
        append_cell(line,
                    bf_dataset_get_run(analysis->dataset, entry->comparison->candidate)->name);
    append_cell(line, name);
    append_own_cell(line, row->change, decided);
    append_own_cell(line, row->finding, decided);
    append_value(line, row->baseline, base);
    append_value(line, row->candidate, cell);
    append_cell(line, row->unit);
    append_counts(line, base, cell);
    return append_within(comment, line, ROOM_FOR_TABLES);
}

static void append_section(const Comment *comment, Section section) {
    static const char *const headings[] = {"Regressions", "Gains", "Changed, but untested"};
    const GArray *entries = comment->sections[section];
    gboolean several = comment->report->analysis->comparisons->len > 1;
    if (entries->len == 0)
        return;
    if (section == OTHERS)
        g_string_append_printf(comment->out,
                               "<details><summary>%s result%s with no change shown</summary>\n\n",
                               bf_format_grouped(entries->len, 0).text, bf_plural(entries->len));
    else
        g_string_append_printf(comment->out, "#### %s\n\n", headings[section]);
    g_string_append_printf(comment->out,
                           "%s| Test | Change | Verdict | Baseline | Candidate | Unit | N |\n"
                           "%s| :--- | ---: | :--- | ---: | ---: | :--- | ---: |\n",
                           several ? "| Run " : "", several ? "| :--- " : "");
    guint shown = 0;
    while (shown < entries->len && append_row(comment, &g_array_index(entries, Entry, shown)))
        shown++;
    append_cut(comment->out, entries->len - shown, "row");
    g_string_append(comment->out, section == OTHERS ? "</details>\n\n" : "");
}

static void append_notes(const Comment *comment) {
    const BfAnalysis *analysis = comment->report->analysis;
    g_autoptr(GPtrArray) notes = bf_report_remarks(comment->report);
    bf_add_sentence(notes,
                    "The figure after ± is the samples' standard deviation, and N their number.");
    for (guint i = 0; i < analysis->comparisons->len; i++) {
        g_autofree char *heading = bf_comparison_heading(analysis, analysis->comparisons->pdata[i]);
        g_autoptr(GPtrArray) remarks =
            bf_comparison_remarks(comment->report, analysis->comparisons->pdata[i]);
        for (guint k = 0; k < remarks->len; k++)
            bf_add_sentence(notes, "%s%s%s", analysis->comparisons->len > 1 ? heading : "",
                            analysis->comparisons->len > 1 ? ". " : "", (char *)remarks->pdata[k]);
    }
    g_string_append(comment->out, "<details><summary>Means and notes</summary>\n\n");
    guint shown = 0;
    for (; shown < notes->len; shown++) {
        g_autoptr(GString) line = g_string_new("- ");
        bf_markdown_append_text(line, notes->pdata[shown]);
        if (!append_within(comment, line, ROOM_FOR_NOTES))
            break;
    }
    append_cut(comment->out, notes->len - shown, "note");
    g_string_append(comment->out, "</details>\n");
}

/* FALSE, and nothing is added, unless such tables suit the report and fit a comment. */
static gboolean append_sweeps(GString *out, const BfReport *report) {
    const GPtrArray *sweeps = report->analysis->sweeps;
    if (!bf_report_tabulates_sweeps(report->analysis))
        return FALSE;
    gsize start = out->len;
    for (guint i = 0; i < sweeps->len && out->len - start < ROOM_FOR_TABLES - ROOM_FOR_SUMMARY;
         i++) {
        g_autofree char *heading = bf_sweep_heading(sweeps->pdata[i]);
        bf_markdown_append_text(g_string_append(out, "#### "), heading);
        g_autoptr(BfGrid) grid = bf_sweep_grid(report, sweeps->pdata[i]);
        bf_markdown_append_table(g_string_append(out, "\n\n"), grid);
    }
    if (out->len - start < ROOM_FOR_TABLES - ROOM_FOR_SUMMARY)
        return TRUE;
    g_string_truncate(out, start);
    return FALSE;
}

void bf_report_comparison_markdown(GString *out, const BfAnalysis *analysis,
                                   const BfReportOptions *options) {
    g_auto(BfReport) report = bf_report_begin(analysis, options);
    if (analysis->comparisons->len == 0) {
        append_sweeps(out, &report);
        g_autoptr(GPtrArray) remarks = bf_report_remarks(&report);
        bf_markdown_append_text(out,
                                remarks->len ? remarks->pdata[0] : "There is nothing to compare.");
        g_string_append_c(out, '\n');
        return;
    }
    Comment comment = {out, out->len, .report = &report};
    BfGateOutcome outcome = bf_gate_judge(analysis, &options->gate);
    sort_entries(&comment);
    append_verdict(&comment, outcome.blind[BF_BLIND_NOT] > 0);
    append_warnings(&comment, &outcome);
    gboolean by_sweep = append_sweeps(out, &report);
    if (analysis->comparisons->len > 1 && !(by_sweep && analysis->dataset->results->len == 1))
        append_summary(&comment);
    for (Section section = 0; !by_sweep && section < SECTION_COUNT; section++)
        append_section(&comment, section);
    append_notes(&comment);
    for (Section section = 0; section < SECTION_COUNT; section++)
        g_array_unref(comment.sections[section]);
}
