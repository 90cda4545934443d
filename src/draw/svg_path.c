#include "draw/svg_path.h"

/* Places are whole tenths of a pixel, so that rounding does not add up from step to step. */
typedef struct {
    GString *out;
    gint64 x, y;
} Pen;

static gint64 to_tenths(double value) {
    return (gint64)(value * 10 + (value < 0 ? -0.5 : 0.5));
}

static void put_digits(GString *out, gint64 number) {
    if (number >= 10)
        put_digits(out, number / 10);
    g_string_append_c(out, (char)('0' + number % 10));
}

static void put_tenths(GString *out, gint64 tenths) {
    if (tenths < 0)
        g_string_append_c(out, '-');
    if (tenths == 0 || ABS(tenths) >= 10)
        put_digits(out, ABS(tenths) / 10);
    if (tenths % 10)
        put_digits(g_string_append_c(out, '.'), ABS(tenths) % 10);
}

void bf_svg_append_number(GString *out, const char *before, double number) {
    put_tenths(g_string_append(out, before), to_tenths(number));
}

/* A minus sign parts two numbers as a space does. */
static void put_argument(const Pen *pen, char before, gint64 tenths) {
    if (before != ' ' || tenths >= 0)
        g_string_append_c(pen->out, before);
    put_tenths(pen->out, tenths);
}

/* The command is a relative one, or a space to repeat the last. */
static void step(Pen *pen, char command, BfPoint to) {
    gint64 x = to_tenths(to.x), y = to_tenths(to.y);
    put_argument(pen, command, x - pen->x);
    put_argument(pen, ' ', y - pen->y);
    pen->x = x;
    pen->y = y;
}

static void step_across(Pen *pen, double x) {
    put_argument(pen, 'h', to_tenths(x) - pen->x);
    pen->x = to_tenths(x);
}

static void step_down(Pen *pen, double y) {
    put_argument(pen, 'v', to_tenths(y) - pen->y);
    pen->y = to_tenths(y);
}

static void put_half_circles(const Pen *pen, gint64 radius) {
    for (int side = 1; side >= -1; side -= 2) {
        put_argument(pen, 'a', radius);
        put_argument(pen, ' ', radius);
        g_string_append(pen->out, " 0 1 0");
        put_argument(pen, ' ', radius * 2 * side);
        put_argument(pen, ' ', 0);
    }
}

/* A filled outline needs no closing. */
static void put_outline(Pen *pen, const BfScene *scene, const BfItem *item) {
    BfBox box = item->box;
    switch (item->look.kind) {
    case BF_ITEM_PANEL:
    case BF_ITEM_BAR:
        step(pen, 'm', (BfPoint){box.x, box.y});
        step_across(pen, box.x + box.width);
        step_down(pen, box.y + box.height);
        put_argument(pen, 'H', pen->x = to_tenths(box.x));
        break;
    case BF_ITEM_GRID:
    case BF_ITEM_LINE:
        step(pen, 'm', (BfPoint){box.x, box.y});
        if (box.height > 0)
            step_down(pen, box.y + box.height);
        else
            step_across(pen, box.x + box.width);
        break;
    case BF_ITEM_CURVE:
    case BF_ITEM_POLYGON:
        for (guint i = 0; i < item->point_count; i++)
            step(pen, i == 0 ? 'm' : ' ', bf_scene_get_points(scene, item)[i]);
        break;
    case BF_ITEM_DISC:
    case BF_ITEM_RING:
        step(pen, 'm', (BfPoint){box.x, box.y + box.height / 2});
        put_half_circles(pen, to_tenths(box.width / 2));
        break;
    case BF_ITEM_TEXT:
    case BF_ITEM_LOGO:
    case BF_ITEM_LINK:
        break;
    }
}

void bf_svg_append_outlines(GString *out, const BfScene *scene, const BfBatch *batch) {
    Pen pen = {.out = out};
    for (const BfItem *item = bf_scene_get_item(scene, batch->first); item;
         item = bf_scene_get_next(scene, item))
        put_outline(&pen, scene, item);
}
