#include "pdf/paint.h"

#include "draw/scene.h"
#include "pdf/navigation.h"
#include "pdf/tagger.h"
#include "pdf/unicode.h"
#include "phrases/fill.h"

#define BAR_WIDTH 2.5
#define HEADER_BASELINE 35.0
#define HEADER_RULE_Y 42.0
#define FOOTER_RISE 29.0 /* of its baseline, from the foot of the paper */

static const BfTextStyle MARGIN_STYLE = {BF_FACE_REGULAR, 7.5, FALSE};
static const BfTextStyle SECTION_STYLE = {BF_FACE_BOLD, 7.5, FALSE};

typedef struct {
    cairo_t *cr;
    BfTagger *tagger;
    const BfPdfLayout *layout;
    const BfFlow *flow;
    GHashTable *destinations;
    char *title, *site_title; /* shortened for the margins */
    const BfTarget *section;  /* the last one drawn, or NULL */
    guint section_level;      /* in an article of one page, its second-level headings count */
    guint next_target;
    guint live_link; /* the last element that led somewhere; its text is coloured */
} Painter;

static BfColour colour_of(const Painter *painter, BfPaint paint) {
    return bf_theme_get_colour(bf_fonts_get_theme(painter->flow->fonts), BF_SCHEME_LIGHT, paint);
}

static void use_paint(const Painter *painter, BfPaint paint) {
    BfColour colour = colour_of(painter, paint);
    cairo_set_source_rgb(painter->cr, colour.red, colour.green, colour.blue);
}

static void fill(const Painter *painter, BfPaint paint, cairo_rectangle_t area) {
    use_paint(painter, paint);
    cairo_rectangle(painter->cr, area.x, area.y, area.width, area.height);
    cairo_fill(painter->cr);
}

static void show_left(const Painter *painter, BfTextStyle style, const char *text, double x,
                      double y) {
    bf_text_show(painter->flow->fonts, painter->cr, style, &(BfPlacedText){text, x, y}, 1);
}

static void show_right(const Painter *painter, BfTextStyle style, const char *text, double x,
                       double y) {
    show_left(painter, style, text, x - bf_text_width(painter->flow->fonts, style, text), y);
}

static void paint_page_number(const Painter *painter, const BfMark *mark, cairo_rectangle_t area) {
    const BfSlice *slice = bf_pdf_layout_find(painter->layout, mark->text);
    g_autofree char *number = g_strdup_printf("%u", slice->sheet + 1);
    use_paint(painter, mark->paint);
    show_right(painter, mark->style, number, area.x + area.width, area.y);
}

/* They follow the figure, because Cairo would drop its drawing from a tag that held others. */
static void add_chart_links(const Painter *painter, const BfScene *scene, BfPoint origin,
                            double scale) {
    bf_tagger_pause(painter->tagger);
    for (guint i = 0; i < scene->items->len; i++) {
        const BfItem *item = bf_scene_get_item(scene, i);
        if (!item->anchor)
            continue;
        g_autofree char *target = g_strconcat("#", item->anchor, NULL);
        cairo_rectangle_t area = {origin.x + item->box.x * scale, origin.y + item->box.y * scale,
                                  item->box.width * scale, item->box.height * scale};
        g_autofree char *link = bf_navigation_describe_link(painter->layout, target, area);
        if (!link)
            continue;
        cairo_tag_begin(painter->cr, CAIRO_TAG_LINK, link);
        cairo_tag_end(painter->cr, CAIRO_TAG_LINK);
    }
}

static void paint_chart(const Painter *painter, const BfScene *scene, cairo_rectangle_t area) {
    double scale = MIN(area.width / scene->width, area.height / scene->height);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, area.x, area.y);
    cairo_scale(painter->cr, scale, scale);
    bf_scene_paint(scene, painter->cr, BF_SCHEME_LIGHT);
    cairo_restore(painter->cr);
    add_chart_links(painter, scene, (BfPoint){area.x, area.y}, scale);
}

/* A mark at its place on the paper. */
typedef struct {
    const BfMark *mark;
    cairo_rectangle_t area;
    guint rank; /* in reading order; 0 for decoration */
} Placed;

/* The marks of a repeated header are all decoration: it has been read once. */
static void place_marks(const BfFlow *flow, const BfSlice *slice, double y, gboolean repeated,
                        GArray *marks) {
    for (guint i = 0; i < slice->marks; i++) {
        const BfMark *mark = bf_flow_get_mark(flow, slice, i);
        if (mark->kind == BF_MARK_CHART && !mark->scene)
            continue;
        Placed placed = {mark,
                         {BF_PDF_SIDE_MARGIN + mark->x, BF_PDF_TOP_MARGIN + y + mark->y,
                          mark->width, mark->height},
                         repeated ? 0 : mark->element};
        if (placed.rank && bf_element_is_link(bf_flow_get_element(flow, mark->element)))
            placed.rank = bf_flow_get_element(flow, mark->element)->parent;
        g_array_append_val(marks, placed);
    }
}

static int compare_ranks(gconstpointer a, gconstpointer b) {
    guint first = ((const Placed *)a)->rank, second = ((const Placed *)b)->rank;
    return (first > second) - (first < second);
}

/* Decoration, which lies behind, and then the rest as it is read. The sort is stable. */
static GArray *list_marks(const BfFlow *flow, BfPdfSheet sheet) {
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(Placed));
    const BfSlice *first = bf_flow_get_slice(flow, sheet.first);
    double y = 0;
    for (guint i = 0; i < first->headers; i++) {
        const BfSlice *header = bf_flow_get_slice(flow, first->first_header + i);
        place_marks(flow, header, y, TRUE, marks);
        y += header->height;
    }
    for (guint i = sheet.first; i < sheet.end; i++)
        place_marks(flow, bf_flow_get_slice(flow, i), bf_flow_get_slice(flow, i)->y, FALSE, marks);
    g_array_sort(marks, compare_ranks);
    return marks;
}

static void paint_text(const Painter *painter, const BfMark *mark, cairo_rectangle_t area) {
    g_autofree char *spaced = mark->spaced ? g_strconcat(mark->text, " ", NULL) : NULL;
    use_paint(painter, mark->element == painter->live_link ? BF_PAINT_ACCENT : mark->paint);
    show_left(painter, mark->style, spaced ? spaced : mark->text, area.x, area.y);
}

static void paint_mark(Painter *painter, const Placed *placed) {
    const BfMark *mark = placed->mark;
    g_autofree char *link =
        mark->kind == BF_MARK_LINK && placed->rank
            ? bf_navigation_describe_link(painter->layout, mark->text, placed->area)
            : NULL;
    if (placed->rank)
        bf_tagger_enter(painter->tagger, mark->element, link);
    switch (mark->kind) {
    case BF_MARK_TEXT:
        paint_text(painter, mark, placed->area);
        break;
    case BF_MARK_PAGE_NUMBER:
        paint_page_number(painter, mark, placed->area);
        break;
    case BF_MARK_BOX:
        fill(painter, mark->paint, placed->area);
        break;
    case BF_MARK_LINK:
        if (link)
            painter->live_link = mark->element;
        break;
    case BF_MARK_CHART:
        paint_chart(painter, mark->scene, placed->area);
        break;
    case BF_MARK_PICTURE:
        bf_picture_paint(mark->picture, painter->cr, placed->area);
        break;
    }
}

/* Paints the bands that begin at this slice, or go on from the sheet before: outermost first, and
 * each in one piece, since viewers show seams between rectangles. */
static void paint_bands(const Painter *painter, BfPdfSheet sheet, guint slice, guint number) {
    if (number == 0)
        return;
    const BfBand *band = &g_array_index(painter->flow->bands, BfBand, number - 1);
    if (slice != band->first && slice != sheet.first)
        return;
    paint_bands(painter, sheet, slice, band->parent);

    const BfSlice *last = bf_flow_get_slice(painter->flow, MIN(band->last, sheet.end - 1));
    double top = slice == sheet.first ? 0 : bf_flow_get_slice(painter->flow, slice)->y;
    cairo_rectangle_t area = {BF_PDF_SIDE_MARGIN + band->x, BF_PDF_TOP_MARGIN + top, band->width,
                              last->y + last->height - top};
    if (band->filled)
        fill(painter, BF_PAINT_SURFACE, area);
    area.width = BAR_WIDTH;
    if (band->barred)
        fill(painter, band->bar_paint, area);
}

static char *shorten(BfFonts *fonts, BfTextStyle style, const char *text, double width) {
    g_autofree char *line = bf_printable_line(text ? text : "");
    if (bf_text_width(fonts, style, line) <= width)
        return g_steal_pointer(&line);
    g_autoptr(GPtrArray) lines = bf_text_wrap(fonts, style, line, width - style.size);
    return g_strconcat(lines->len ? lines->pdata[0] : "", "…", NULL);
}

/* Marks the destinations up to a slice, and notes the section that it is in. */
static void pass_targets(Painter *painter, guint end_slice) {
    const GArray *targets = painter->flow->targets;
    for (; painter->next_target < targets->len; painter->next_target++) {
        const BfTarget *target = &g_array_index(targets, BfTarget, painter->next_target);
        if (target->slice >= end_slice)
            return;
        if (target->level <= painter->section_level)
            painter->section = target;
        if (target->anchor && g_hash_table_contains(painter->destinations, target->anchor))
            bf_navigation_add_destination(painter->cr, painter->layout, target);
    }
}

static void paint_header(const Painter *painter) {
    double width = painter->flow->width;
    fill(painter, BF_PAINT_RULE,
         (cairo_rectangle_t){BF_PDF_SIDE_MARGIN, HEADER_RULE_Y, width, 0.5});
    use_paint(painter, BF_PAINT_MUTED);
    show_left(painter, MARGIN_STYLE, painter->title, BF_PDF_SIDE_MARGIN, HEADER_BASELINE);
    if (!painter->section)
        return;
    double room = width * 0.96 - bf_text_width(painter->flow->fonts, MARGIN_STYLE, painter->title);
    g_autofree char *section =
        shorten(painter->flow->fonts, SECTION_STYLE, painter->section->title, room);
    show_right(painter, SECTION_STYLE, section, BF_PDF_SIDE_MARGIN + width, HEADER_BASELINE);
}

static void paint_footer(const Painter *painter, guint number) {
    double y = painter->layout->paper_height - FOOTER_RISE;
    g_autofree char *text = bf_fill("note-page", "number", bf_digits(number + 1).text, "count",
                                    bf_digits(painter->layout->sheets->len).text);
    use_paint(painter, BF_PAINT_MUTED);
    show_left(painter, MARGIN_STYLE, painter->site_title, BF_PDF_SIDE_MARGIN, y);
    show_right(painter, MARGIN_STYLE, text, BF_PDF_SIDE_MARGIN + painter->flow->width, y);
}

static void paint_sheet(Painter *painter, guint number) {
    const BfPdfLayout *layout = painter->layout;
    BfPdfSheet sheet = g_array_index(layout->sheets, BfPdfSheet, number);
    /* Even when white: cairo keeps the union of all that is drawn, which is then one rectangle. */
    fill(painter, BF_PAINT_BACKGROUND,
         (cairo_rectangle_t){0, 0, layout->paper_width, layout->paper_height});

    pass_targets(painter, sheet.first + 1);
    if (number > 0)
        paint_header(painter);
    for (guint i = sheet.first; i < sheet.end; i++)
        paint_bands(painter, sheet, i, bf_flow_get_slice(painter->flow, i)->band);
    g_autoptr(GArray) marks = list_marks(painter->flow, sheet);
    for (guint i = 0; i < marks->len; i++)
        paint_mark(painter, &g_array_index(marks, Placed, i));
    bf_tagger_pause(painter->tagger);
    pass_targets(painter, sheet.end);
    paint_footer(painter, number);
    if (number + 1 == layout->sheets->len)
        bf_tagger_finish(painter->tagger);
    cairo_show_page(painter->cr);
}

void bf_pdf_paint(BfPdfFile *file, const BfPdfLayout *layout, const BfDocument *document,
                  const BfPdfOptions *options) {
    const BfFlow *flow = layout->flow;
    g_autoptr(GHashTable) destinations = bf_navigation_list_destinations(layout);
    g_autofree char *short_title =
        shorten(flow->fonts, MARGIN_STYLE, document->title, flow->width * 0.62);
    g_autofree char *site_title =
        shorten(flow->fonts, MARGIN_STYLE, options->site_title, flow->width * 0.7);
    g_autoptr(BfTagger) tagger = bf_tagger_new(file, flow);
    Painter painter = {.cr = bf_pdf_file_get_context(file),
                       .tagger = tagger,
                       .layout = layout,
                       .flow = flow,
                       .destinations = destinations,
                       .title = short_title,
                       .site_title = site_title,
                       .section_level = document->pages->len == 1 ? 2 : 1};

    for (guint i = 0; i < layout->sheets->len; i++)
        paint_sheet(&painter, i);
}
