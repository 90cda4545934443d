/* The reader of `phoronix-test-suite result-file-to-html`, and of the same export on
 * OpenBenchmarking.org: a title, two tables, then two headings and a chart for each result. */
#include "base/text.h"
#include "read/pts/cells.h"
#include "read/pts/heading.h"
#include "read/pts/html/owners.h"
#include "read/pts/preamble.h"
#include "read/pts/trend.h"
#include "read/pts/wording.h"

#include <string.h>

enum { ROWS_AHEAD = 16 };

typedef struct {
    BfReading *reading;
    GArray *rows; /* BfOverviewRow, or NULL */
    guint next_row;
    guint tables;
    BfMentions summaries;
    BfOwners *owners;           /* NULL until the first chart */
    const BfHtmlElement *title; /* the <h2> of the chart to come, or NULL */
    BfResult *result;           /* the last one, which takes the paragraphs that follow it */
} Export;

static void export_clear(Export *export) {
    g_clear_pointer(&export->rows, g_array_unref);
    g_clear_pointer(&export->owners, bf_owners_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Export, export_clear)

static gboolean detect(const BfSource *source) {
    BfSpan text = bf_span_trim(bf_source_span(source));
    const char *svg = *text.start == '<' ? bf_span_find(text, "<svg") : NULL;
    if (!svg)
        return FALSE;
    return bf_span_find((BfSpan){text.start, svg}, "- Phoronix Test Suite</title>") ||
           ((bf_span_find(text, ">Phoronix Test Suite") ||
             bf_span_find(text, ">OpenBenchmarking.org</text>")) &&
            bf_span_find(text, " Is Better</text>") &&
            bf_span_find((BfSpan){text.start, svg}, "<h1>"));
}

static BfPosition position_of(const Export *export, const BfHtmlElement *element) {
    return bf_source_position(export->reading->source, element->at);
}

static void warn_of_row(const Export *export, const BfOverviewRow *row) {
    if (*row->profile)
        bf_reading_report(export->reading, NULL, BF_LEVEL_WARNING, "skipped-result",
                          bf_source_position(export->reading->source, row->label->at),
                          "\"%s\" is in the overview table but has no chart, and is left out",
                          row->label->text);
}

/* The rows are those of the bar charts that link to a test, in the same order. A row's link has the
 * profile's version, and a chart's has not. */
static const BfOverviewRow *take_row(Export *export, const char *profile) {
    gsize length = strlen(profile);
    guint end = export->rows && length ? MIN(export->rows->len, export->next_row + ROWS_AHEAD) : 0;
    for (guint i = export->next_row; i < end; i++) {
        const BfOverviewRow *row = &g_array_index(export->rows, BfOverviewRow, i);
        const char *rest = row->profile + length;
        if (strncmp(row->profile, profile, length) != 0 ||
            (*rest && (*rest != '-' || rest[1 + strspn(rest + 1, "0123456789.")])))
            continue;
        for (; export->next_row < i; export->next_row++)
            warn_of_row(export, &g_array_index(export->rows, BfOverviewRow, export->next_row));
        export->next_row++;
        return row;
    }
    return NULL;
}

static void set_heading(const Export *export, const BfSvgFigure *figure, BfResult *result) {
    const char *outer = export->title ? export->title->text : "";
    const char *inner = figure->title ? figure->title->text : outer;
    BfHeading heading = bf_heading_split_title(bf_span_of(*inner ? inner : "Untitled"));
    if (*outer && g_str_has_prefix(inner, outer)) {
        heading.title = bf_span_of(outer);
        heading.version = bf_span_of(inner + strlen(outer));
    }
    heading.description = bf_span_of(figure->subtitle);
    heading.unit = bf_span_of(figure->unit);
    bf_heading_store(&heading, result);
    result->direction = figure->direction;
    if (figure->kind == BF_FIGURE_OUTCOMES)
        result->kind = BF_RESULT_OUTCOMES;
    for (guint i = 0; i < figure->footnotes->len; i++)
        g_ptr_array_add(result->footnotes, g_strdup(figure->footnotes->pdata[i]));
}

static void warn_left_out(Export *export, const BfHtmlElement *element, const char *title,
                          const char *reason) {
    bf_reading_report(export->reading, NULL, BF_LEVEL_WARNING, "skipped-result",
                      position_of(export, element), "\"%s\" is left out: %s", title, reason);
    export->title = NULL;
}

static void warn_unread(Export *export, const BfHtmlElement *element, const char *title) {
    warn_left_out(export, element, title,
                  "it is no chart of bars, boxes, lines or outcomes that can be read");
}

static gboolean read_chart(Export *export, const BfHtmlElement *svg, GError **error) {
    BfReading *reading = export->reading;
    g_auto(BfSvgFigure) figure;
    bf_svg_figure_read(&figure, reading->source, svg);
    export->result = NULL;
    const char *title = figure.title    ? figure.title->text
                        : export->title ? export->title->text
                                        : "";
    if (figure.kind == BF_FIGURE_UNREAD) {
        warn_unread(export, svg, title);
        return TRUE;
    }
    if (!export->owners)
        export->owners = bf_owners_new(reading);
    gboolean is_trend = figure.kind == BF_FIGURE_TREND;
    const char *profile = figure.title ? bf_link_get_profile(figure.title->link) : "";
    const BfOverviewRow *row =
        figure.kind == BF_FIGURE_BARS || is_trend ? take_row(export, profile) : NULL;
    g_autoptr(GArray) cells = bf_cell_list_new();
    if (is_trend && !bf_owners_list_trend(export->owners, &figure, row, cells)) {
        warn_left_out(export, svg, title, BF_TREND_WITHOUT_VALUES);
        return TRUE;
    }
    BfResult *result = bf_dataset_add_result(
        reading->dataset, position_of(export, export->title ? export->title : svg), error);
    if (!result)
        return FALSE;
    set_heading(export, &figure, result);
    bf_set_text(&result->profile, row ? row->profile : profile);
    if (figure.kind == BF_FIGURE_SUMMARIES)
        bf_mentions_add(&export->summaries, result->position);

    export->title = NULL;
    export->result = result;
    return (is_trend || bf_owners_assign(export->owners, &figure, row, result, cells, error)) &&
           bf_cell_list_store(reading, result, cells, error);
}

static gboolean read_picture(Export *export, const BfHtmlElement *svg, GError **error) {
    if (export->title || export->owners || export->tables == 2)
        return read_chart(export, svg, error);
    if (export->tables++ == 0)
        return bf_read_system_table(export->reading, svg, error);
    export->rows = bf_read_overview_table(export->reading, svg, error);
    return export->rows != NULL;
}

static void append_text(char **field, const char *text) {
    /* Each paragraph copies those before it, so their length is bounded. */
    enum { MOST_BYTES = 65536 };
    if (strnlen(*field, MOST_BYTES) == MOST_BYTES)
        return;
    char *joined = g_strconcat(*field, **field ? " " : "", text, NULL);
    g_free(*field);
    *field = joined;
}

/* "<strong>name:</strong> error" */
static gboolean read_failure(Export *export, const BfHtmlElement *paragraph, GError **error) {
    BfCell cell = {.kind = BF_CELL_FAILED, .position = position_of(export, paragraph)};
    g_autofree char *name =
        bf_span_copy((BfSpan){paragraph->text, paragraph->text + paragraph->strong - 1});
    int run = bf_dataset_ensure_run(export->reading->dataset, name, cell.position, error);
    if (run < 0)
        return FALSE;
    cell.run = (guint)run;
    cell.text = bf_span_copy(bf_span_of(paragraph->text + paragraph->strong));
    return bf_reading_put_cell(export->reading, export->result, &cell, error);
}

static gboolean read_paragraph(Export *export, const BfHtmlElement *paragraph, GError **error) {
    BfDataset *dataset = export->reading->dataset;
    BfSpan text = bf_span_of(paragraph->text);
    if (bf_span_take_phrase(&text, "HTML result view exported from:")) {
        if (text.end[-1] == '.')
            text.end--;
        g_autofree char *url = bf_span_copy(text);
        bf_opening_set_source(dataset, url);
    } else if (export->tables == 0 && !export->owners) {
        append_text(&dataset->description, paragraph->text);
    } else if (export->result && paragraph->strong > 1 &&
               paragraph->text[paragraph->strong - 1] == ':') {
        return read_failure(export, paragraph, error);
    } else if (export->result && !g_str_has_prefix(paragraph->text, "Phoronix Test Suite v")) {
        append_text(&export->result->annotation, paragraph->text);
    }
    return TRUE;
}

static gboolean read_element(Export *export, const BfHtmlElement *element, GError **error) {
    switch (element->kind) {
    case BF_ELEMENT_H1:
        if (!*export->reading->dataset->title)
            bf_set_text(&export->reading->dataset->title, element->text);
        break;
    case BF_ELEMENT_H2:
        if (export->title)
            warn_unread(export, export->title, export->title->text);
        export->title = element;
        export->result = NULL;
        break;
    case BF_ELEMENT_PARAGRAPH:
        return read_paragraph(export, element, error);
    case BF_ELEMENT_SVG:
        return read_picture(export, element, error);
    }
    return TRUE;
}

static gboolean read_html(BfReading *reading, GError **error) {
    g_autoptr(BfHtmlExport) document = bf_html_export_parse(reading->source, error);
    if (!document)
        return FALSE;
    g_auto(Export) export = {.reading = reading};
    for (guint i = 0; i < document->elements->len; i++)
        if (!read_element(&export, &g_array_index(document->elements, BfHtmlElement, i), error))
            return FALSE;
    bf_report_summaries(&export.summaries, reading->diagnostics);
    if (export.title)
        warn_unread(&export, export.title, export.title->text);
    for (guint i = export.next_row; export.rows && i < export.rows->len; i++)
        warn_of_row(&export, &g_array_index(export.rows, BfOverviewRow, i));
    return TRUE;
}

const BfReader bf_reader_pts_html = {"pts-html", detect, read_html, BF_NAMES_OF_PTS};
