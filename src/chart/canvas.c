#include "chart/canvas.h"

#include "base/text.h"
#include "phrases/fill.h"

#include <math.h>
#include <string.h>

#define NARROW_BELOW 520
#define SWATCH 10
#define KEY_GAP 14
#define WHISKER_CAP 4
#define WHISKER_STROKE 1.2
#define SHORTEST_INNER_STROKE 3.5

BfCanvas *bf_canvas_new(BfFonts *fonts, double width, BfRoom room) {
    BfCanvas *canvas = g_new0(BfCanvas, 1);
    canvas->scene = bf_scene_new(fonts, width);
    canvas->width = width;
    canvas->compact = room == BF_ROOM_THUMBNAIL;
    canvas->narrow = room == BF_ROOM_AMPLE && width < NARROW_BELOW;
    canvas->printed = canvas->dense = room == BF_ROOM_SCARCE && width < NARROW_BELOW;
    canvas->stretch = 1;
    /* Few sizes: cairo loads each glyph again for every size in a PDF. */
    double size = bf_canvas_is_tight(canvas) ? 11 : canvas->narrow ? 12 : 12.5;
    canvas->label = (BfTextStyle){BF_FACE_REGULAR, size, FALSE};
    canvas->strong = (BfTextStyle){BF_FACE_BOLD, size, FALSE};
    canvas->number = (BfTextStyle){BF_FACE_REGULAR, size, TRUE};
    canvas->strong_number = (BfTextStyle){BF_FACE_BOLD, size, TRUE};
    canvas->small = (BfTextStyle){BF_FACE_REGULAR, 11, FALSE};
    canvas->breaks = g_array_new(FALSE, FALSE, sizeof(BfBreak));
    return canvas;
}

void bf_canvas_free(BfCanvas *canvas) {
    bf_scene_free(canvas->scene);
    g_array_unref(canvas->breaks);
    g_free(canvas);
}

BfScene *bf_canvas_take_scene(BfCanvas *canvas) {
    canvas->scene->height = ceil(canvas->y);
    return g_steal_pointer(&canvas->scene);
}

void bf_canvas_allow_break(BfCanvas *canvas, BfBreak where) {
    g_array_append_val(canvas->breaks, where);
}

static double part_height(const BfCanvas *canvas, const BfBreak *start, double end) {
    double axis = end < canvas->body_end ? canvas->axis_end - canvas->body_end : 0;
    return canvas->head_end + start->heading_bottom - start->heading_top + end - start->y + axis;
}

/* The last break that fits, or one a little earlier that keeps a group together. */
static guint choose_break(const BfCanvas *canvas, const BfBreak *start, guint first,
                          double max_height) {
    const BfBreak *breaks = (const BfBreak *)canvas->breaks->data;
    guint last = first;
    while (last + 1 < canvas->breaks->len &&
           part_height(canvas, start, breaks[last + 1].y) <= max_height)
        last++;
    for (guint i = last; i > first && breaks[last].y - breaks[i].y < max_height / 2; i--)
        if (!breaks[i].awkward)
            return i;
    return last;
}

GPtrArray *bf_canvas_split(BfCanvas *canvas, double first_height, double max_height) {
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)bf_scene_free);
    if (ceil(canvas->y) <= first_height) {
        g_ptr_array_add(parts, bf_canvas_take_scene(canvas));
        return parts;
    }
    bf_canvas_allow_break(canvas, (BfBreak){.y = canvas->y});
    BfBreak start = {.y = canvas->head_end};
    for (guint next = 0; next < canvas->breaks->len; next++) {
        next = choose_break(canvas, &start, next, parts->len == 0 ? first_height : max_height);
        BfBreak end = g_array_index(canvas->breaks, BfBreak, next);
        BfScene *part = bf_scene_new(canvas->scene->fonts, canvas->width);
        bf_scene_append_band(part, canvas->scene, 0, canvas->head_end);
        bf_scene_append_band(part, canvas->scene, start.heading_top, start.heading_bottom);
        bf_scene_append_band(part, canvas->scene, start.y, end.y);
        if (end.y < canvas->body_end)
            bf_scene_append_band(part, canvas->scene, canvas->body_end, canvas->axis_end);
        g_ptr_array_add(parts, part);
        start = end;
    }
    return parts;
}

double bf_line_height(BfTextStyle style) {
    return round(style.size * 1.32);
}

static double add_line(BfCanvas *canvas, const BfParagraph *paragraph, double top,
                       const char *text) {
    double height = bf_line_height(paragraph->style);
    BfPoint at = {paragraph->x + paragraph->width * paragraph->anchor / 2, top + height / 2};
    bf_scene_add_text(canvas->scene, paragraph->style, paragraph->paint, paragraph->anchor, at,
                      text);
    return top + height;
}

double bf_canvas_add_paragraph(BfCanvas *canvas, BfParagraph paragraph, double top,
                               const char *text) {
    BfFonts *fonts = canvas->scene->fonts;
    if (!text || !*text)
        return top;
    if (bf_text_width(fonts, paragraph.style, text) <= paragraph.width)
        return add_line(canvas, &paragraph, top, text);
    if (canvas->compact) {
        g_autofree char *shortened = bf_text_shorten(fonts, paragraph.style, text, paragraph.width);
        return add_line(canvas, &paragraph, top, shortened);
    }
    g_autoptr(GPtrArray) lines = bf_text_wrap(fonts, paragraph.style, text, paragraph.width);
    for (guint i = 0; i < lines->len; i++) {
        if (i > 0 && paragraph.breakable)
            bf_canvas_allow_break(canvas, (BfBreak){.y = top, .awkward = TRUE});
        top = add_line(canvas, &paragraph, top, lines->pdata[i]);
    }
    return top;
}

double bf_canvas_measure_paragraph(const BfCanvas *canvas, BfParagraph paragraph,
                                   const char *text) {
    if (canvas->compact || bf_canvas_measure(canvas, paragraph.style, text) <= paragraph.width)
        return text && *text ? bf_line_height(paragraph.style) : 0;
    g_autoptr(GPtrArray) lines =
        bf_text_wrap(canvas->scene->fonts, paragraph.style, text, paragraph.width);
    return lines->len * bf_line_height(paragraph.style);
}

void bf_canvas_add_titles(BfCanvas *canvas, const char *title, const char *subtitle,
                          gboolean long_subtitle) {
    double title_size = canvas->compact ? 12.5 : canvas->dense ? 14 : canvas->narrow ? 16 : 18;
    BfParagraph paragraph = {
        .style = {BF_FACE_BOLD, title_size, FALSE}, .paint = BF_PAINT_TEXT, .width = canvas->width};
    canvas->y = bf_canvas_add_paragraph(canvas, paragraph, canvas->y, title);
    paragraph.style = canvas->label;

    paragraph.paint = BF_PAINT_MUTED;
    canvas->y += 1;
    g_autofree char *squeezed = canvas->compact && long_subtitle ? bf_squeeze(subtitle) : NULL;
    if (squeezed) {
        g_autoptr(GPtrArray) lines =
            bf_text_wrap(canvas->scene->fonts, paragraph.style, squeezed, canvas->width);
        canvas->y = bf_canvas_add_paragraph(canvas, paragraph, canvas->y, lines->pdata[0]);
        subtitle = g_strchug(squeezed + strlen(lines->pdata[0]));
    }
    canvas->y = bf_canvas_add_paragraph(canvas, paragraph, canvas->y, subtitle);
    canvas->y += bf_canvas_is_tight(canvas) ? 4 : 10;
    canvas->head_end = canvas->y;
}

void bf_canvas_add_column_heads(BfCanvas *canvas, const char *left, const char *right) {
    BfParagraph measure = {.style = canvas->strong, .paint = BF_PAINT_TEXT, .width = canvas->width};
    BfParagraph column = {.style = canvas->label,
                          .paint = BF_PAINT_MUTED,
                          .anchor = BF_ANCHOR_END,
                          .width = canvas->width};

    double needed = bf_canvas_measure(canvas, measure.style, left) + 14 +
                    bf_canvas_measure(canvas, column.style, right);
    double bottom = bf_canvas_add_paragraph(canvas, measure, canvas->y, left);
    double top = needed <= canvas->width ? canvas->y : bottom;
    bottom = MAX(bottom, top);
    top = bf_canvas_add_paragraph(canvas, column, top, right);
    if (MAX(top, bottom) > canvas->y)
        canvas->y = MAX(top, bottom) + (bf_canvas_is_tight(canvas) ? 3 : 8);
    canvas->head_end = canvas->y;
}

void bf_canvas_add_note(BfCanvas *canvas, const char *text) {
    if (canvas->compact || !text || !*text)
        return;
    gboolean first = canvas->y == canvas->axis_end;
    if (!first)
        bf_canvas_allow_break(canvas, (BfBreak){.y = canvas->y, .awkward = TRUE});
    BfParagraph note = {
        .style = canvas->small, .paint = BF_PAINT_MUTED, .width = canvas->width, .breakable = TRUE};
    canvas->y = bf_canvas_add_paragraph(canvas, note, canvas->y + (first ? 6 : 1), text);
}

void bf_canvas_count_hidden(BfCanvas *canvas, guint hidden) {
    if (hidden == 0)
        return;
    g_autofree char *text = bf_fill("chart-hidden-rows", "count", bf_digits(hidden).text);
    BfParagraph print = {.style = canvas->small, .paint = BF_PAINT_MUTED, .width = canvas->width};
    canvas->y = bf_canvas_add_paragraph(canvas, print, canvas->y, text);
}

void bf_canvas_add_keys(BfCanvas *canvas, const BfKey *keys, guint count, double left,
                        double right) {
    double line = bf_line_height(canvas->small);
    /* A thumbnail keeps them to two lines. */
    guint across = canvas->compact ? (count + 1) / 2 + (count == 2) : 1;
    double most = floor((right - left + KEY_GAP) / across) - KEY_GAP - SWATCH - 5;
    BfParagraph text = {.style = canvas->small, .paint = BF_PAINT_MUTED};
    double x = left;
    double bottom = canvas->y;
    for (guint i = 0; i < count; i++) {
        text.width = fmin(bf_canvas_measure(canvas, canvas->small, keys[i].text), most);
        if (x > left && x + SWATCH + 5 + text.width > right) {
            x = left;
            canvas->y = bottom + 2;
        }
        bf_scene_add_box(canvas->scene, BF_ITEM_BAR, keys[i].paint,
                         (BfBox){x, canvas->y + (line - SWATCH) / 2, SWATCH, SWATCH});
        text.x = x + SWATCH + 5;
        bottom = bf_canvas_add_paragraph(canvas, text, canvas->y, keys[i].text);
        x = ceil(text.x + text.width) + KEY_GAP;
    }
    canvas->y = bottom + (bf_canvas_is_tight(canvas) ? 3 : 8);
}

void bf_canvas_add_legend(BfCanvas *canvas, const BfKey *keys, guint count) {
    bf_canvas_add_keys(canvas, keys, count, 0, canvas->width);
    canvas->head_end = canvas->y;
}

static void add_triangle(BfCanvas *canvas, BfPaint paint, BfPointing pointing, BfPoint centre,
                         double size, double stroke) {
    static const BfPoint directions[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    BfPoint tip = {directions[pointing].x * size * 0.43, directions[pointing].y * size * 0.43};
    BfPoint side = {directions[pointing].y * size / 2, directions[pointing].x * size / 2};
    BfPoint corners[] = {{centre.x + tip.x, centre.y + tip.y},
                         {centre.x - tip.x + side.x, centre.y - tip.y + side.y},
                         {centre.x - tip.x - side.x, centre.y - tip.y - side.y},
                         {centre.x + tip.x, centre.y + tip.y}};
    bf_scene_add_path(canvas->scene, paint, stroke, corners, stroke > 0 ? 4 : 3);
}

void bf_canvas_add_triangle(BfCanvas *canvas, BfPaint paint, BfPointing pointing, BfPoint centre,
                            double size) {
    add_triangle(canvas, paint, pointing, centre, size, 0);
}

void bf_canvas_add_hollow_triangle(BfCanvas *canvas, BfPaint paint, BfPointing pointing,
                                   BfPoint centre, double size) {
    add_triangle(canvas, paint, pointing, centre, size, WHISKER_STROKE);
}

static void add_stroke(BfCanvas *canvas, BfPaint paint, BfPoint from, BfPoint to) {
    if (to.x > from.x || to.y > from.y)
        bf_scene_add_line(canvas->scene, BF_ITEM_LINE, paint, WHISKER_STROKE, from, to);
}

void bf_canvas_add_whisker(BfCanvas *canvas, double left, double right, BfBox bar,
                           BfPaint bar_paint) {
    double y = bar.y + bar.height / 2;
    double from = CLAMP(bar.x, left, right);
    double to = CLAMP(bar.x + bar.width, left, right);
    /* A pale stroke would seem to chip the bar if short, and to split it if right through. */
    gboolean ends_inside = left > bar.x || right < bar.x + bar.width;
    BfPaint inner =
        ends_inside && to - from >= SHORTEST_INNER_STROKE ? bf_paint_on(bar_paint) : BF_PAINT_TEXT;
    if (inner == BF_PAINT_TEXT)
        from = to = right;
    if (right - left > WHISKER_STROKE) /* else the caps hide it */
        add_stroke(canvas, BF_PAINT_TEXT, (BfPoint){left, y}, (BfPoint){from, y});
    add_stroke(canvas, inner, (BfPoint){from, y}, (BfPoint){to, y});
    add_stroke(canvas, BF_PAINT_TEXT, (BfPoint){to, y}, (BfPoint){right, y});
    /* Caps that nearly coincide look like one. */
    gboolean one_cap = right - left < WHISKER_STROKE / 2;
    const double ends[] = {left, one_cap ? (left + right) / 2 : right};
    for (gsize i = one_cap; i < G_N_ELEMENTS(ends); i++) {
        gboolean over_bar = ends[i] > bar.x + 1 && ends[i] < bar.x + bar.width - 1;
        add_stroke(canvas, over_bar ? inner : BF_PAINT_TEXT, (BfPoint){ends[i], y - WHISKER_CAP},
                   (BfPoint){ends[i], y + WHISKER_CAP});
    }
}
