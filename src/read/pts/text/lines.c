/* The text export with its lines. */
#include "read/pts/text/export.h"
#include "read/pts/wording.h"

#include <string.h>

typedef struct {
    BfSpan text;  /* trimmed; empty at the end of the file */
    guint blanks; /* blank lines before it */
    gboolean indented;
} Line;

enum { HEADING_LINES = 3 };

typedef struct {
    BfReading *reading;
    BfSpan rest;
    gboolean double_spaced;
    gboolean has_bars;
    gboolean past_opening;
    BfSpan stray;                /* lines before the heading that nothing has claimed */
    Line heading[HEADING_LINES]; /* the latest lines that are neither rows nor systems */
    guint heading_lines;
    BfDirection direction;
    BfResult *result; /* that rows go to, or NULL */
} Lines;

static Line take_line(const Lines *lines, BfSpan *rest) {
    Line line = {.text = {rest->end, rest->end}};
    while (!bf_span_is_empty(*rest)) {
        BfSpan whole = bf_span_take_line(rest);
        line.text = bf_span_trim(whole);
        line.indented = line.text.start != whole.start;
        if (!bf_span_is_empty(line.text))
            break;
        line.blanks++;
    }
    if (lines->double_spaced)
        line.blanks /= 2;
    return line;
}

static void survey(Lines *lines) {
    BfSpan rest = lines->rest;
    gboolean adjacent = FALSE;
    take_line(lines, &rest);
    for (Line line = take_line(lines, &rest); !bf_span_is_empty(line.text);
         line = take_line(lines, &rest))
        adjacent |= line.blanks == 0;
    lines->double_spaced = !adjacent;
    lines->has_bars = bf_span_find(lines->rest, " |") || bf_span_find(lines->rest, "|=");
}

static gboolean parse_row(const Lines *lines, BfSpan line, BfBarLine *row) {
    BfSpan rest = line;
    gboolean found = FALSE;
    /* The last dots are the row's: a name may hold some too. */
    for (BfBarLine next; bf_export_find_row(rest, &next); rest.start = next.end) {
        if (found && row->kind != BF_ROW_OTHER && next.kind == BF_ROW_OTHER)
            break;
        *row = next;
        found = TRUE;
    }
    if (!found)
        return FALSE;
    row->name = bf_span_trim((BfSpan){line.start, row->dots.start});
    /* A number that has lost its bar may have lost digits too. */
    if (row->kind == BF_ROW_NUMBER && (lines->has_bars || row->end != line.end))
        row->kind = BF_ROW_OTHER;
    if (row->kind != BF_ROW_OTHER)
        return TRUE;
    if (!lines->past_opening)
        return FALSE;
    return lines->direction != BF_DIRECTION_NONE || row->dots.end == line.end ||
           (lines->result && lines->heading_lines == 0) || bf_span_find(line, " |");
}

static BfSpan pending_text(const Lines *lines) {
    if (lines->heading_lines == 0)
        return lines->stray;
    return (BfSpan){lines->stray.start ? lines->stray.start : lines->heading[0].text.start,
                    lines->heading[lines->heading_lines - 1].text.end};
}

/* Accounts for text that is no heading: first the title and description, later a warning. */
static void dispose_of(Lines *lines, BfSpan text) {
    BfReading *reading = lines->reading;
    if (!lines->past_opening) {
        lines->past_opening = TRUE;
        if (!text.start)
            return;
        bf_span_store(&reading->dataset->title, bf_span_take_line(&text));
        bf_span_store(&reading->dataset->description, text);
    } else if (text.start) {
        g_autofree char *excerpt = bf_excerpt(text);
        bf_reading_report(reading, NULL, BF_LEVEL_WARNING, "skipped-text",
                          bf_source_position(reading->source, text.start),
                          "\"%s\" has no values under it and is left out", excerpt);
    }
}

static void forget_pending(Lines *lines) {
    lines->stray = (BfSpan){NULL, NULL};
    lines->heading_lines = 0;
    lines->direction = BF_DIRECTION_NONE;
}

static void demote_first_line(Lines *lines) {
    if (!lines->stray.start)
        lines->stray.start = lines->heading[0].text.start;
    lines->stray.end = lines->heading[0].text.end;
    lines->heading_lines--;
    memmove(lines->heading, lines->heading + 1, lines->heading_lines * sizeof(Line));
}

/* A heading is a title, a description that may be a blank line, and a scale. */
static void trim_heading(Lines *lines) {
    if (lines->heading_lines == 3 && (lines->heading[1].blanks || lines->heading[2].blanks))
        demote_first_line(lines);
    if (lines->heading_lines == 2 && lines->heading[1].blanks > 1 &&
        lines->direction == BF_DIRECTION_NONE)
        demote_first_line(lines);
    dispose_of(lines, lines->stray);
    lines->stray = (BfSpan){NULL, NULL};
}

/* Ends whatever is pending, as no row will follow it. */
static void close_pending(Lines *lines) {
    if (lines->direction != BF_DIRECTION_NONE) {
        trim_heading(lines);
        bf_export_warn_empty(lines->reading, pending_text(lines));
    } else {
        dispose_of(lines, pending_text(lines));
    }
    forget_pending(lines);
    lines->result = NULL;
}

static gboolean open_result(Lines *lines, const BfBarLine *row, GError **error) {
    trim_heading(lines);
    guint count = lines->heading_lines;
    const Line *heading = lines->heading;
    const char *start = count ? heading[0].text.start : row->name.start;
    lines->result = bf_dataset_add_result(lines->reading->dataset,
                                          bf_source_position(lines->reading->source, start), error);
    if (!lines->result)
        return FALSE;

    gboolean has_scale =
        lines->direction != BF_DIRECTION_NONE || count == 3 ||
        (count == 2 && (heading[1].blanks || bf_heading_is_known_unit(heading[1].text)));
    guint above = count - (has_scale ? 1 : 0);
    BfHeading fields = bf_heading_split_title(above ? heading[0].text : bf_span_of("Untitled"));
    if (above == 2)
        fields.description = heading[1].text;
    if (has_scale)
        fields.unit = heading[count - 1].text;
    bf_heading_store(&fields, lines->result);
    lines->result->direction = lines->direction;
    forget_pending(lines);
    return TRUE;
}

static void add_heading_line(Lines *lines, Line line) {
    if (lines->direction != BF_DIRECTION_NONE)
        close_pending(lines);
    if (lines->heading_lines == HEADING_LINES)
        demote_first_line(lines);
    BfSpan marker;
    lines->direction = bf_export_find_direction(line.text, &marker);
    if (lines->direction != BF_DIRECTION_NONE)
        line.text.end = marker.start;
    lines->heading[lines->heading_lines++] = line;
    lines->result = NULL;
}

static gboolean starts_with_label(BfSpan line, const char *label) {
    return bf_span_take_phrase(&line, label);
}

static gboolean lists_components(Line line) {
    return starts_with_label(line.text, "Processor:") || starts_with_label(line.text, "OS:") ||
           (line.indented && line.text.start[-1] == '\t' && bf_span_find(line.text, ": "));
}

/* Takes a list of components, with the lines that a terminal has wrapped it onto. */
static BfSpan take_components(Lines *lines) {
    BfSpan after = lines->rest;
    Line first = take_line(lines, &after);
    if (!lists_components(first) || first.text.end[-1] == ':')
        return (BfSpan){first.text.start, first.text.start};
    BfSpan list = first.text;
    lines->rest = after;
    while (first.blanks) {
        Line next = take_line(lines, &after);
        if (next.blanks || bf_span_is_empty(next.text) || starts_with_label(next.text, "OS:"))
            break;
        list.end = next.text.end;
        lines->rest = after;
    }
    return list;
}

static gboolean starts_system(const Lines *lines, Line line) {
    if (line.text.end[-1] != ':' || bf_span_length(line.text) == 1)
        return FALSE;
    BfSpan after = lines->rest;
    /* A system with no components leaves only its tabs. */
    return g_str_has_prefix(after.start, "\n\t\n") || lists_components(take_line(lines, &after));
}

static gboolean read_system(Lines *lines, Line line, GError **error) {
    close_pending(lines);
    BfSpan hardware = {line.text.end, line.text.end};
    BfSpan software = take_components(lines);
    if (!starts_with_label(software, "OS:")) {
        hardware = software;
        software = take_components(lines);
    }
    line.text.end--;
    return bf_export_add_system(lines->reading, line.text, hardware, software, error);
}

/* One line between two rows of a result is no heading. */
static gboolean is_among_rows(const Lines *lines, Line line) {
    BfSpan marker;
    if (line.blanks || !lines->past_opening ||
        (!lines->result && lines->direction == BF_DIRECTION_NONE) ||
        bf_export_find_direction(line.text, &marker) != BF_DIRECTION_NONE)
        return FALSE;
    BfSpan after = lines->rest;
    Line next = take_line(lines, &after);
    BfBarLine row;
    return bf_span_holds_only(line.text, "=") ||
           (!next.blanks && parse_row(lines, next.text, &row));
}

/* A shell's prompt after the export is no loss. */
static gboolean is_prompt(BfSpan text) {
    return text.start && !bf_span_is_empty(text) && strchr("$#%>", text.end[-1]) &&
           !bf_span_find(text, "\n");
}

gboolean bf_export_read_lines(BfReading *reading, BfSpan text, GError **error) {
    Lines lines = {.reading = reading, .rest = text};
    survey(&lines);
    for (Line line = take_line(&lines, &lines.rest); !bf_span_is_empty(line.text);
         line = take_line(&lines, &lines.rest)) {
        BfBarLine row;
        if (parse_row(&lines, line.text, &row)) {
            if (!lines.result && !open_result(&lines, &row, error))
                return FALSE;
            if (!bf_export_add_row(reading, lines.result, &row, error))
                return FALSE;
        } else if (starts_system(&lines, line)) {
            if (!read_system(&lines, line, error))
                return FALSE;
        } else if (is_among_rows(&lines, line)) {
            if (!bf_span_holds_only(line.text, "=")) /* the rest of a wrapped bar */
                dispose_of(&lines, line.text);
        } else {
            add_heading_line(&lines, line);
        }
    }
    if (!is_prompt(pending_text(&lines)))
        close_pending(&lines);
    return TRUE;
}
