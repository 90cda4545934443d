/* The texts come as: legend, watermark, unit, title, subtitle, labels, ticks, SE labels, values,
 * notes on bars, footnotes. Each kind has a group of its own, and lies level with its bar. */
#include "read/pts/html/figure.h"

#include "read/pts/cells.h"
#include "read/span.h"

#include <math.h>
#include <string.h>

/* The title, subtitle and footnotes start at the left edge. */
#define EDGE 7.0

typedef struct {
    BfSvgFigure *figure;
    const BfSource *source;
    const BfHtmlElement *svg;
    guint key_end; /* the legend's texts come before this one */
    guint body;    /* the first text after the heading */
} Drawing;

typedef struct {
    double top;
    guint mark;
} Level;

static void read_scale(BfSvgFigure *figure, const char *text) {
    BfSpan unit = bf_span_of(text);
    static const char *const endings[] = {"More Is Better", "Fewer Is Better", "Less Is Better"};
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (!g_str_has_suffix(text, endings[i]))
            continue;
        figure->direction = i == 0 ? BF_DIRECTION_HIGHER : BF_DIRECTION_LOWER;
        unit = bf_span_trim((BfSpan){text, unit.end - strlen(endings[i])});
        if (!bf_span_is_empty(unit) && unit.end[-1] == ',')
            unit.end--;
    }
    bf_span_store(&figure->unit, unit);
}

static void read_heading(Drawing *drawing) {
    BfSvgFigure *figure = drawing->figure;
    const BfHtmlElement *svg = drawing->svg;
    guint index = 0;
    while (index < svg->texts->len && bf_svg_text_at(svg, index)->group)
        index++;
    drawing->key_end = index;
    for (; index < svg->texts->len; index++) {
        const BfSvgText *text = bf_svg_text_at(svg, index);
        gboolean at_edge = text->x <= EDGE && text->anchor == BF_ANCHOR_START;
        if (text->group || (figure->title && (!at_edge || *figure->subtitle)))
            break;
        if (figure->title)
            figure->subtitle = text->text;
        else if (at_edge)
            figure->title = text;
        else if (text->anchor == BF_ANCHOR_START)
            read_scale(figure, text->text);
    }
    drawing->body = index;
    for (; index < svg->texts->len; index++) {
        const BfSvgText *text = bf_svg_text_at(svg, index);
        const char *stop = text->text + strspn(text->text, "0123456789");
        if (!text->group && text->x <= EDGE && stop > text->text && g_str_has_prefix(stop, ". "))
            g_ptr_array_add(figure->footnotes, (gpointer)(stop + 2));
    }
}

static BfSvgMark *add_mark(Drawing *drawing, const char *series, const char *label,
                           const char *at) {
    GArray *marks = drawing->figure->marks;
    BfSvgMark mark = {series, label, {.position = bf_source_position(drawing->source, at)}};
    g_array_append_val(marks, mark);
    return &g_array_index(marks, BfSvgMark, marks->len - 1);
}

static BfPrinted take_figure(BfSpan *text, const char *label) {
    if (!bf_span_take_phrase(text, label))
        return (BfPrinted){0};
    BfSpan word = bf_span_take_word(text);
    if (!bf_span_is_empty(word) && word.end[-1] == ',')
        word.end--;
    return bf_span_number(word);
}

/* A label with " - " in it is drawn as lines at one height, from the last to the first. */
static guint read_labels(Drawing *drawing, GPtrArray *labels, GArray *middles) {
    const BfHtmlElement *svg = drawing->svg;
    guint end = bf_svg_group_end(svg, drawing->body);
    for (guint first = drawing->body, next; first < end; first = next) {
        double y = bf_svg_text_at(svg, first)->y;
        for (next = first + 1; next < end && bf_svg_text_at(svg, next)->y == y;)
            next++;
        GString *label = g_string_new(NULL);
        for (guint i = next; i-- > first;)
            g_string_append_printf(label, "%s%s", bf_svg_text_at(svg, i)->text,
                                   i > first ? " - " : "");
        g_ptr_array_add(labels, label->str);
        g_ptr_array_add(drawing->figure->strings, g_string_free(label, FALSE));
        g_array_append_val(middles, y);
    }
    return end;
}

static int compare_levels(gconstpointer a, gconstpointer b) {
    double left = ((const Level *)a)->top;
    double right = ((const Level *)b)->top;
    return (left > right) - (left < right);
}

/* Bars come series by series, and a series keeps one offset inside each label's band. */
static gboolean add_bars(Drawing *drawing, const GPtrArray *labels, const GArray *middles,
                         GArray *levels) {
    const GArray *rects = drawing->svg->rects;
    guint first = rects->len;
    guint group = first ? g_array_index(rects, BfSvgRect, first - 1).group : 0;
    while (group && first > 0 && g_array_index(rects, BfSvgRect, first - 1).group == group)
        first--;
    double band = middles->len > 1
                      ? g_array_index(middles, double, 1) - g_array_index(middles, double, 0)
                      : 1e10;
    double last_offset = 0;
    for (guint i = first, series = 0; i < rects->len; i++) {
        double top = g_array_index(rects, BfSvgRect, i).y;
        double down = top - g_array_index(rects, BfSvgRect, first).y;
        double label = floor(down / band);
        if (!(label >= 0 && label < labels->len))
            return FALSE;
        double offset = down - label * band;
        series += offset != last_offset;
        last_offset = offset;
        if (series >= MAX(drawing->key_end, 1))
            return FALSE;
        Level level = {top, drawing->figure->marks->len};
        g_array_append_val(levels, level);
        add_mark(drawing, drawing->key_end ? bf_svg_text_at(drawing->svg, series)->text : NULL,
                 labels->pdata[(guint)label], drawing->svg->at);
    }
    g_array_sort(levels, compare_levels);
    return levels->len > 0;
}

/* The lowest bar that starts above the text. */
static BfCell *find_owner(Drawing *drawing, const GArray *levels, const BfSvgText *text) {
    guint low = 0;
    for (guint high = levels->len; low < high;) {
        guint middle = (low + high) / 2;
        if (g_array_index(levels, Level, middle).top < text->y)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &g_array_index(drawing->figure->marks, BfSvgMark,
                                g_array_index(levels, Level, low - 1).mark)
                      .cell
               : NULL;
}

/* FALSE if the bar has such a text already, which means that the drawing is not understood. */
static gboolean apply_text(Drawing *drawing, BfCell *cell, const BfSvgText *text) {
    BfSpan words = bf_span_of(text->text);
    BfPrinted value = bf_span_number(words);
    if (g_str_has_prefix(text->text, "SE +/- ")) {
        gboolean first = !cell->se.known;
        cell->se = take_figure(&words, "SE +/-");
        double n = take_figure(&words, "N =").value;
        cell->n = n > 0 && n < G_MAXINT ? (guint)n : 0;
        return first && cell->se.known && cell->se.value >= 0;
    }
    if (g_str_has_prefix(text->text, "Min: ")) {
        drawing->figure->kind = BF_FIGURE_SUMMARIES;
        cell->min = take_figure(&words, "Min:");
        value = take_figure(&words, "/ Avg:");
        cell->max = take_figure(&words, "/ Max:");
    } else if (!value.known) {
        bf_bar_note_apply(cell, text->text);
        return TRUE;
    }
    if (cell->value.known)
        return FALSE;
    cell->value = value;
    cell->position = bf_source_position(drawing->source, text->at);
    return TRUE;
}

static gboolean read_bars(Drawing *drawing) {
    const BfHtmlElement *svg = drawing->svg;
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    g_autoptr(GArray) middles = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(Level));
    guint index = read_labels(drawing, labels, middles);
    drawing->figure->kind = BF_FIGURE_BARS;
    if (!add_bars(drawing, labels, middles, levels))
        return FALSE;
    for (; index < svg->texts->len; index++) {
        const BfSvgText *text = bf_svg_text_at(svg, index);
        if (!text->group || text->anchor == BF_ANCHOR_MIDDLE) /* a footnote or a tick */
            continue;
        BfCell *cell = find_owner(drawing, levels, text);
        if (!cell || !apply_text(drawing, cell, text))
            return FALSE;
    }
    return TRUE;
}

/* The key of a line chart is a table: "Min", "Avg", "Max", and a row for each line. Only a trend
 * has labels before its ticks. */
static gboolean read_line_key(Drawing *drawing) {
    const BfHtmlElement *svg = drawing->svg;
    if (drawing->body == svg->texts->len) /* cut short, so it could be either */
        return FALSE;
    const BfSvgText *next = bf_svg_text_at(svg, drawing->body);
    drawing->figure->kind =
        next->group && next->anchor != BF_ANCHOR_END ? BF_FIGURE_TREND : BF_FIGURE_SUMMARIES;
    for (guint i = 0; i < drawing->key_end;) {
        const BfSvgText *name = bf_svg_text_at(svg, i);
        if (i + 3 > drawing->key_end)
            return FALSE;
        if (strcmp(name->text, "Min") == 0 && strcmp(name[1].text, "Avg") == 0) {
            i += 3;
            continue;
        }
        if (i + 4 > drawing->key_end || name[3].y != name->y)
            return FALSE;
        BfCell *cell = &add_mark(drawing, NULL, name->text, name[2].at)->cell;
        cell->min = bf_printed_parse(name[1].text, -1);
        cell->value = bf_printed_parse(name[2].text, -1);
        cell->max = bf_printed_parse(name[3].text, -1);
        i += 4;
    }
    return TRUE;
}

/* The outcomes come run by run from the last column to the first, then their headings likewise,
 * then the names. */
static gboolean read_outcomes(Drawing *drawing) {
    const BfHtmlElement *svg = drawing->svg;
    drawing->figure->kind = BF_FIGURE_OUTCOMES;
    guint names = drawing->body;
    while (names < svg->texts->len && bf_svg_text_at(svg, names)->anchor == BF_ANCHOR_MIDDLE)
        names++;
    guint first = drawing->body;
    for (guint name = names;; name++) {
        gboolean is_name =
            name < svg->texts->len && bf_svg_text_at(svg, name)->anchor == BF_ANCHOR_END;
        guint end = first;
        while (end < names && bf_svg_text_at(svg, end)->y == bf_svg_text_at(svg, first)->y)
            end++;
        g_autoptr(GString) joined = g_string_new(NULL);
        for (guint i = end; i-- > first;)
            g_string_append_printf(joined, "%s%s", bf_svg_text_at(svg, i)->text,
                                   i == first ? ""
                                   : is_name  ? ","
                                              : ", ");
        if (!is_name) {
            bf_span_store(&drawing->figure->unit, bf_span_of(joined->str));
            return end == names && name > names;
        }
        if (end == first || bf_svg_text_at(svg, first)->y < bf_svg_text_at(svg, drawing->body)->y)
            return FALSE;
        BfCell *cell = &add_mark(drawing, NULL, bf_svg_text_at(svg, name)->text,
                                 bf_svg_text_at(svg, first)->at)
                            ->cell;
        cell->kind = BF_CELL_OUTCOME;
        cell->text = g_strdup(joined->str);
        first = end;
    }
}

static void clear_mark(gpointer mark) {
    bf_cell_clear(&((BfSvgMark *)mark)->cell);
}

void bf_svg_figure_read(BfSvgFigure *figure, const BfSource *source, const BfHtmlElement *svg) {
    *figure = (BfSvgFigure){.subtitle = "",
                            .unit = g_strdup(""),
                            .marks = g_array_new(FALSE, FALSE, sizeof(BfSvgMark)),
                            .footnotes = g_ptr_array_new(),
                            .strings = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(figure->marks, clear_mark);
    Drawing drawing = {.figure = figure, .source = source, .svg = svg};
    read_heading(&drawing);
    gboolean read = FALSE;
    if (drawing.key_end > 3 && strcmp(bf_svg_text_at(svg, 1)->text, "Avg") == 0)
        read = read_line_key(&drawing);
    else if (drawing.body < svg->texts->len)
        read = bf_svg_text_at(svg, drawing.body)->group ? read_bars(&drawing)
                                                        : read_outcomes(&drawing);
    if (!read || figure->marks->len == 0)
        figure->kind = BF_FIGURE_UNREAD;
}

void bf_svg_figure_clear(BfSvgFigure *figure) {
    g_free(figure->unit);
    g_array_unref(figure->marks);
    g_ptr_array_unref(figure->footnotes);
    g_ptr_array_unref(figure->strings);
}
