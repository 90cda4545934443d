/* The reader of `phoronix-test-suite result-file-to-text`. */
#include "read/pts/text/export.h"

#include "read/pts/components.h"
#include "read/pts/wording.h"
#include "read/tables/size.h"

#include <string.h>

static gboolean is_bar(BfSpan word) {
    return !bf_span_is_empty(word) && *word.start == '|' &&
           (bf_span_length(word) == 1 ||
            bf_span_holds_only((BfSpan){word.start + 1, word.end}, "="));
}

static gboolean take_figure(BfSpan *rest, const char *label, BfSpan *figure) {
    if (!bf_span_take_phrase(rest, label))
        return FALSE;
    *figure = bf_span_take_word(rest);
    return !bf_span_is_empty(*figure);
}

/* The end of the ASCII box plot that may follow a summary. */
static const char *skip_box_plot(BfSpan rest) {
    for (;;) {
        BfSpan after = rest;
        if (!bf_span_holds_only(bf_span_take_word(&after), ".|-#X"))
            return rest.start;
        BfSpan next = after;
        if (bf_span_holds_only(bf_span_take_word(&next), ".") && bf_span_take_phrase(&next, "MIN:"))
            return rest.start; /* a run named X */
        rest = after;
    }
}

static void read_row_value(BfSpan rest, BfBarLine *row) {
    BfSpan summary = rest;
    if (take_figure(&summary, "MIN:", &row->min) && take_figure(&summary, "AVG:", &row->value) &&
        take_figure(&summary, "MAX:", &row->max)) {
        row->kind = BF_ROW_SUMMARY;
        row->end = skip_box_plot(summary);
        return;
    }
    row->value = bf_span_take_word(&rest);
    const char *bar =
        row->value.start ? memchr(row->value.start, '|', bf_span_length(row->value)) : NULL;
    if (bar && bar > row->value.start && is_bar((BfSpan){bar, row->value.end}))
        row->value.end = rest.start = bar;
    row->end = rest.start;
    BfSpan next = bf_span_take_word(&rest);
    if (is_bar(next)) {
        row->kind = BF_ROW_BAR;
        row->end = next.end;
    } else if (bf_span_is(row->value, "PASS") || bf_span_is(row->value, "FAIL")) {
        row->kind = BF_ROW_OUTCOME;
    } else if (bf_span_number(row->value).known && *row->end) { /* not cut by the file's end */
        row->kind = BF_ROW_NUMBER;
    } else {
        row->kind = BF_ROW_OTHER;
        row->end = row->dots.end;
    }
}

gboolean bf_export_find_row(BfSpan text, BfBarLine *row) {
    for (const char *at = text.start; (at = memchr(at, '.', (gsize)(text.end - at))); at++) {
        if (at == text.start || !g_ascii_isspace(at[-1]))
            continue;
        BfSpan rest = {at, text.end};
        BfSpan dots = bf_span_take_word(&rest);
        if (!bf_span_holds_only(dots, "."))
            continue;
        *row = (BfBarLine){.name = bf_span_trim((BfSpan){text.start, at}), .dots = dots};
        read_row_value(rest, row);
        return TRUE;
    }
    return FALSE;
}

BfDirection bf_export_find_direction(BfSpan text, BfSpan *marker) {
    for (const char *at = text.start; at < text.end; at++) {
        if (*at != '<' && *at != '>')
            continue;
        BfSpan rest = {at + 1, text.end};
        gboolean higher = *at == '>';
        if (bf_span_take_phrase(&rest, higher ? "Higher Is Better" : "Lower Is Better")) {
            *marker = (BfSpan){at, rest.start};
            return higher ? BF_DIRECTION_HIGHER : BF_DIRECTION_LOWER;
        }
    }
    return BF_DIRECTION_NONE;
}

gboolean bf_export_add_row(BfReading *reading, BfResult *result, const BfBarLine *row,
                           GError **error) {
    BfPosition position = bf_source_position(reading->source, row->name.start);
    g_autofree char *name = bf_span_copy(row->name);
    BfCell cell = {.position = bf_source_position(reading->source, row->value.start)};
    if (row->kind == BF_ROW_OUTCOME) {
        cell.kind = BF_CELL_OUTCOME;
        cell.text = g_ascii_strup(row->value.start, (gssize)bf_span_length(row->value));
    } else if (row->kind != BF_ROW_OTHER) {
        cell.value = bf_span_number(row->value);
    }
    if (row->kind == BF_ROW_SUMMARY) {
        cell.min = bf_span_number(row->min);
        cell.max = bf_span_number(row->max);
        if (cell.max.value < cell.value.value)
            cell.max = (BfPrinted){0};
    }
    if (!*name || (!cell.text && !cell.value.known)) {
        g_autofree char *label = bf_excerpt_of_result(result);
        bf_reading_report(reading, result, BF_LEVEL_WARNING, "skipped-value", position,
                          "the row of \"%s\" in \"%s\" has no whole, plain number and is left out",
                          name, label);
        bf_cell_clear(&cell);
        return TRUE;
    }
    int run = bf_dataset_ensure_run(reading->dataset, name, position, error);
    if (run < 0) {
        bf_cell_clear(&cell);
        return FALSE;
    }
    if (cell.kind == BF_CELL_OUTCOME && result->cells->len == 0)
        result->kind = BF_RESULT_OUTCOMES;
    cell.run = (guint)run;
    return bf_reading_put_cell(reading, result, &cell, error);
}

gboolean bf_export_add_system(BfReading *reading, BfSpan name, BfSpan hardware, BfSpan software,
                              GError **error) {
    g_autofree char *text = bf_span_copy(name);
    int index = bf_dataset_ensure_run(reading->dataset, text,
                                      bf_source_position(reading->source, name.start), error);
    if (index < 0)
        return FALSE;
    BfRun *run = bf_dataset_get_run(reading->dataset, (guint)index);
    if (run->hardware->len || run->software->len)
        return TRUE;
    bf_span_store(&text, hardware);
    bf_components_split(run->hardware, text);
    bf_span_store(&text, software);
    bf_components_split(run->software, text);
    return TRUE;
}

void bf_export_warn_empty(BfReading *reading, BfSpan heading) {
    heading = bf_span_trim(heading);
    g_autofree char *text = bf_excerpt(heading);
    bf_reading_report(reading, NULL, BF_LEVEL_WARNING, "skipped-result",
                      bf_source_position(reading->source, heading.start),
                      "\"%s\" has no values, as when every run failed, and is left out", text);
}

/* "[NOTICE] ..." or "[8192] ...", as PTS and PHP write their messages. */
static gboolean is_notice(BfSpan line) {
    BfSpan rest = line;
    BfSpan tag = bf_span_take_word(&rest);
    return bf_span_is(tag, "[NOTICE]") || bf_span_is(tag, "[WARNING]") ||
           bf_span_is(tag, "[ERROR]") ||
           (bf_span_length(tag) > 2 && *tag.start == '[' &&
            bf_span_holds_only(tag, "[0123456789]") && bf_span_find(rest, " in ")) ||
           bf_span_take_phrase(&line, "Internet Communication Is Disabled") ||
           bf_span_take_phrase(&line, "No Internet Connectivity");
}

/* Past the first line if it comes from the terminal rather than from the export. */
static gboolean skip_terminal_line(BfSpan *text) {
    BfSpan rest = *text;
    BfSpan line = bf_span_trim(bf_span_take_line(&rest));
    gboolean is_command = bf_span_find(line, "phoronix-test-suite result-file-to-text") ||
                          bf_span_find(line, "phoronix-test-suite show-result");
    if (bf_span_is_empty(rest) || bf_span_find(line, "Processor: ") ||
        !(bf_span_is_empty(line) || is_notice(line) || is_command))
        return FALSE;
    *text = rest;
    return TRUE;
}

/* What is left of the text after the prompts and notices of a terminal. */
static BfSpan skip_prompts(BfSpan text) {
    /* The title follows the last question before the systems, with the answer if it was echoed. */
    const char *systems = bf_span_find(text, "Processor: ");
    const char *question = bf_span_find(text, "results? (Y/n):");
    if (!question || (systems && question > systems))
        question = bf_span_find((BfSpan){text.start, systems ? systems : text.start}, "(Y/n):");
    if (question) {
        text.start = strchr(question, ':') + 1;
        if (!bf_span_take_phrase(&text, "y"))
            bf_span_take_phrase(&text, "yes");
    }
    while (skip_terminal_line(&text))
        ;
    return text;
}

static gboolean detect(const BfSource *source) {
    BfSpan text = bf_source_span(source);
    BfSpan marker;
    gboolean directed = bf_export_find_direction(text, &marker) != BF_DIRECTION_NONE;
    gboolean systems = bf_span_find(text, "Processor: ") && bf_span_find(text, "OS: ");
    BfBarLine row;
    while ((directed || systems) && bf_export_find_row(text, &row)) {
        if (row.kind == BF_ROW_BAR || row.kind == BF_ROW_SUMMARY ||
            (row.kind == BF_ROW_OUTCOME && systems) || (row.kind == BF_ROW_NUMBER && directed))
            return TRUE;
        text.start = row.end;
    }
    return directed && systems;
}

/* Whether the scale lines and bars still end their lines. */
static gboolean has_lines(BfSpan text) {
    guint rows = 0;
    while (!bf_span_is_empty(text)) {
        BfSpan line = bf_span_trim(bf_span_take_line(&text));
        BfSpan marker;
        BfBarLine row;
        if (bf_export_find_direction(line, &marker) != BF_DIRECTION_NONE && marker.end != line.end)
            return FALSE;
        if (!bf_export_find_row(line, &row) || row.kind == BF_ROW_OTHER)
            continue;
        if (row.kind != BF_ROW_NUMBER && bf_export_find_row((BfSpan){row.end, line.end}, &row))
            return FALSE;
        rows += !bf_span_find(line, "Processor: ");
    }
    return rows > 0;
}

static gboolean read_export(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    BfSpan text = skip_prompts(bf_source_span(source));
    if (!bf_check_marker_count(source, text.start, " Is Better", error) ||
        !(has_lines(text) ? bf_export_read_lines : bf_export_read_collapsed)(reading, text, error))
        return FALSE;
    /* Before 2017 no scale line had a direction; since then, one without has none. */
    BfSpan marker;
    gboolean states_directions = bf_export_find_direction(text, &marker) != BF_DIRECTION_NONE;
    for (guint i = 0; i < reading->dataset->results->len && states_directions; i++)
        if (bf_dataset_get_result(reading->dataset, i)->direction == BF_DIRECTION_NONE)
            bf_dataset_get_result(reading->dataset, i)->undirected = TRUE;
    return TRUE;
}

const BfReader bf_reader_pts_text = {"pts-text", detect, read_export, BF_NAMES_OF_PTS};
