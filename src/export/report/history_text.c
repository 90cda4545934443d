/* `history` for people: a summary, a few rows for each event with the newest first, and remarks. */
#include "export/report/history.h"

#include "base/text.h"
#include "export/report/markdown.h"
#include "export/report/terminal.h"
#include "history/wording.h"
#include "stats/steps.h"

#define MAX_NAMED 8 /* tests in a remark */

enum { WHEN, TEST, BEFORE, AFTER, CHANGE, VERDICT, COLUMNS };

/* Plain text, not yet escaped. */
typedef struct {
    char *summary;
    BfGrid *rows; /* WHEN is filled in the first row of each event */
    GPtrArray *remarks;
} Report;

static void report_clear(Report *report) {
    g_free(report->summary);
    bf_grid_free(report->rows);
    g_ptr_array_unref(report->remarks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

static char *word_when(const BfHistory *history, const BfEvent *event) {
    const BfRun *from = bf_track_run(history, event->track, event->from);
    const BfRun *to = bf_track_run(history, event->track, event->to);
    g_autofree char *start = bf_history_place(history, from);
    g_autofree char *end = bf_history_place(history, to);
    g_autofree char *commits = bf_commit_range(from, to);
    GString *text = g_string_new(NULL);
    if (bf_step_is_drift(event->steps->pdata[0]))
        g_string_printf(text, "%s to %s, a drift", start, end);
    else if (commits && g_str_has_suffix(commits, end))
        g_string_assign(text, commits);
    else if (commits)
        g_string_printf(text, "%s, commits %s", end, commits);
    else
        g_string_printf(text, g_str_equal(start, end) ? "%s" : "%s, after %s", end, start);
    if (*event->track->name)
        g_string_append_printf(text, " (%s)", event->track->name);
    for (guint i = 0; i < event->swaps->len; i++) {
        const BfSwap *swap = &g_array_index(event->swaps, BfSwap, i);
        g_string_append_printf(text, "; %s changed from %s to %s", swap->name, swap->before,
                               swap->after);
    }
    return g_string_free(text, FALSE);
}

static const char *word_verdict(BfVerdict verdict) {
    return verdict == BF_VERDICT_UNTESTED ? "changed" : bf_verdict_name(verdict);
}

static void add_step(BfGrid *rows, const char *when, const BfStep *step) {
    g_autofree char *before = bf_series_value(step->series, step->before);
    g_autofree char *after = bf_series_value(step->series, step->after);
    BfNumberText change = step->ratio > 0 ? bf_format_change(step->ratio) : (BfNumberText){""};
    bf_grid_add_texts(rows, (const char *[]){when, step->series->name, before, after, change.text,
                                             word_verdict(step->verdict)});
}

/* What hit most tests takes one row. Its extreme, and the tests that went the other way, follow. */
static void add_event(BfGrid *rows, const BfHistory *history, const BfEvent *event) {
    g_autofree char *when = word_when(history, event);
    BfVerdict usual = event->worse > event->better ? BF_VERDICT_WORSE
                      : event->better              ? BF_VERDICT_BETTER
                                                   : BF_VERDICT_UNTESTED;
    if (event->wide) {
        double mean = bf_event_mean(event);
        g_autofree char *tests = g_strdup_printf(
            "%u of %u tests at once, among them:", event->steps->len, event->measured);
        BfNumberText change = mean > 0 ? bf_format_change(mean) : (BfNumberText){""};
        bf_grid_add_texts(
            rows, (const char *[]){when, tests, "", "", change.text,
                                   event->worse && event->better ? "mixed" : word_verdict(usual)});
    }
    for (guint i = 0; i < event->steps->len; i++) {
        const BfStep *step = event->steps->pdata[i];
        if (!event->wide || i == 0 || step->verdict != usual)
            add_step(rows, event->wide || i ? "" : when, step);
    }
}

static guint count_recent(const BfEvent *event, guint last) {
    guint count = 0;
    for (guint i = 0; i < event->steps->len; i++)
        count += bf_step_is_recent(event->steps->pdata[i], last);
    return count;
}

static char *word_pending(const BfSeries *series) {
    if (!series->pending || bf_series_is_retired(series))
        return NULL;
    BfStep step = bf_series_pending_step(series);
    g_autofree char *label = bf_series_label(series);
    return g_strconcat(
        label, " ", step.ratio > 0 ? bf_format_change(step.ratio).text : word_verdict(step.verdict),
        NULL);
}

static char *word_retired(const BfSeries *series) {
    return bf_series_is_retired(series) ? bf_series_label(series) : NULL;
}

static char *word_short(const BfSeries *series) {
    return series->count < BF_STEPS_LEAST_POINTS ? bf_series_label(series) : NULL;
}

static void add_remark(Report *report, const BfHistory *history, const char *opening,
                       char *(*word)(const BfSeries *)) {
    GString *text = g_string_new(opening);
    guint count = 0;
    for (guint i = 0; i < history->series->len; i++) {
        g_autofree char *item = word(history->series->pdata[i]);
        if (item && ++count <= MAX_NAMED)
            g_string_append_printf(text, "%s %s", count > 1 ? ";" : ":", item);
    }
    if (count > MAX_NAMED)
        g_string_append_printf(text, "; and %u more", count - MAX_NAMED);
    char *remark = g_string_free(g_string_append_c(text, '.'), count == 0);
    if (remark)
        g_ptr_array_add(report->remarks, remark);
}

static char *word_summary(const BfHistory *history, guint last) {
    guint points = 0;
    for (guint i = 0; i < history->series->len; i++)
        points = MAX(points, ((const BfSeries *)history->series->pdata[i])->count);
    guint worse = bf_history_count_steps(history, BF_VERDICT_WORSE, last);
    guint better = bf_history_count_steps(history, BF_VERDICT_BETTER, last);
    guint steps = worse + better + bf_history_count_steps(history, BF_VERDICT_UNTESTED, last);
    g_autofree char *start = bf_history_place(history, history->first);
    g_autofree char *end = bf_history_place(history, history->latest);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u series of up to %u points, from %s to %s. ", history->series->len,
                    points, start, end);
    g_string_append_printf(text, steps ? "%u step%s" : "No step", steps, bf_plural(steps));
    if (last)
        g_string_append_printf(text, " in the last %u point%s", last, bf_plural(last));
    if (worse + better)
        g_string_append_printf(text, ": %u worse, %u better", worse, better);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

static Report make_report(const BfHistory *history, guint last) {
    Report report = {word_summary(history, last), bf_grid_new("ttnnnt"),
                     g_ptr_array_new_with_free_func(g_free)};
    bf_grid_add_texts(report.rows,
                      (const char *[]){"When", "Test", "Before", "After", "Change", "Verdict"});
    guint earlier = 0;
    for (guint i = 0; i < history->events->len; i++) {
        const BfEvent *event = history->events->pdata[i];
        if (count_recent(event, last))
            add_event(report.rows, history, event);
        else
            earlier += event->steps->len;
    }
    if (earlier)
        g_ptr_array_add(report.remarks, g_strdup_printf("--last hides %u earlier step%s.", earlier,
                                                        bf_plural(earlier)));
    add_remark(&report, history, "Off their level at the end, but too new to tell from a spike",
               word_pending);
    add_remark(&report, history, "No longer run", word_retired);
    add_remark(&report, history, "Too few points to hold a step", word_short);
    if (bf_grid_count_rows(report.rows) > 1)
        g_ptr_array_add(report.remarks,
                        g_strdup("Before and after are medians. A change is one of speed, not of "
                                 "time: above zero is better, whatever the unit."));
    return report;
}

void bf_report_history_text(GString *out, const BfHistory *history, guint last, gboolean colour) {
    g_auto(Report) report = make_report(history, last);
    guint rows = bf_grid_count_rows(report.rows);
    guint widths[COLUMNS] = {0};
    for (guint i = COLUMNS; i < report.rows->cells->len; i++) {
        g_autofree char *safe = bf_terminal_escape(report.rows->cells->pdata[i]);
        widths[i % COLUMNS] = MAX(widths[i % COLUMNS], bf_terminal_width(safe));
    }
    bf_terminal_append_paragraph(out, report.summary, 0, NULL);
    for (guint row = 1; row < rows; row++) {
        const char *verdict = bf_grid_get(report.rows, row, VERDICT);
        const char *style = g_str_equal(verdict, "worse")    ? "1;31"
                            : g_str_equal(verdict, "better") ? "1;32"
                                                             : NULL;
        if (*bf_grid_get(report.rows, row, WHEN))
            bf_terminal_append_paragraph(g_string_append_c(out, '\n'),
                                         bf_grid_get(report.rows, row, WHEN), 0,
                                         colour ? "1" : NULL);
        for (guint column = TEST; column < COLUMNS; column++) {
            g_autofree char *safe = bf_terminal_escape(bf_grid_get(report.rows, row, column));
            g_string_append(out, column != AFTER ? "  " : *safe ? " → " : "   ");
            bf_terminal_append(out, safe, widths[column], report.rows->numeric[column],
                               colour && column >= CHANGE ? style : NULL);
        }
        bf_terminal_end_line(out);
    }
    for (guint i = 0; i < report.remarks->len; i++)
        bf_terminal_append_paragraph(g_string_append_c(out, '\n'), report.remarks->pdata[i], 0,
                                     NULL);
}

void bf_report_history_markdown(GString *out, const BfHistory *history, guint last) {
    g_auto(Report) report = make_report(history, last);
    bf_markdown_append_text(out, report.summary);
    g_string_append(out, "\n\n");
    if (bf_grid_count_rows(report.rows) > 1)
        bf_markdown_append_table(out, report.rows);
    for (guint i = 0; i < report.remarks->len; i++) {
        bf_markdown_append_text(out, report.remarks->pdata[i]);
        g_string_append(out, "\n\n");
    }
    g_string_truncate(out, out->len - 1);
}
