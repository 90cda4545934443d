/* A chart laid out for each of its uses: a page, paper, a file, a thumbnail and a card. */
#include "chart/kind.h"

#include <math.h>

#define NARROWEST 200
#define TALLEST_THUMBNAIL 200
#define LOGO_HEIGHT 22
/* A picture of a fixed shape is laid out no smaller than this, and enlarged. */
#define PICTURE_WIDTH 400
#define PICTURE_HEIGHT 270
#define MOST_STRETCH 3.6
#define HALVINGS 9

#define CARD_WIDTH 1200
#define CARD_HEIGHT 630
#define CARD_MARGIN 64
#define CARD_TITLE_LINES 2

typedef struct {
    BfRoom room;
    gboolean printed;
    gboolean alone; /* in a file, with no page to explain it */
    gboolean bare;
    double stretch; /* 0 for none */
    double padding; /* above and below the plot */
} Use;

static void add_signature(const BfChart *chart, BfCanvas *canvas, gboolean alone) {
    double top = canvas->y + 6;
    BfBox space = {canvas->width * 0.7, top, canvas->width * 0.3, LOGO_HEIGHT};
    double logo = alone || chart->site ? bf_scene_add_logo(canvas->scene, space) : 0;
    if (logo == 0 && !chart->site && !chart->credit)
        return;
    double right = canvas->width - (logo > 0 ? logo + 8 : 0);
    BfParagraph site = {.style = {BF_FACE_BOLD, canvas->small.size, FALSE},
                        .paint = BF_PAINT_MUTED,
                        .anchor = BF_ANCHOR_END};
    site.width = fmin(bf_canvas_measure(canvas, site.style, chart->site), right / 2);
    site.x = right - site.width;
    BfParagraph credit = {.style = canvas->small, .paint = BF_PAINT_MUTED, .width = site.x - 12};
    double line = top + (logo > 0 ? (LOGO_HEIGHT - bf_line_height(canvas->small)) / 2 : 0);
    canvas->y = fmax(bf_canvas_add_paragraph(canvas, credit, line, chart->credit),
                     bf_canvas_add_paragraph(canvas, site, line, chart->site));
    canvas->y = fmax(canvas->y, logo > 0 ? top + LOGO_HEIGHT : 0);
}

static BfCanvas *draw_body(const BfChart *chart, BfFonts *fonts, double width, Use use) {
    BfCanvas *canvas = bf_canvas_new(fonts, MAX(width, NARROWEST), use.room);
    canvas->printed |= use.printed;
    canvas->stretch = MAX(use.stretch, 1);
    if (!use.bare)
        bf_canvas_add_titles(canvas, chart->title, chart->subtitle, chart->result == NULL);
    if (chart->warning) {
        BfParagraph warning = {
            .style = canvas->label, .paint = BF_PAINT_WARNING, .width = canvas->width};
        double gap = canvas->compact || canvas->dense ? 3 : 8;
        canvas->y =
            bf_canvas_add_paragraph(canvas, warning, MAX(canvas->y - gap, 0), chart->warning) + gap;
    }
    canvas->y += use.padding;
    bf_canvas_add_column_heads(canvas, chart->measure, chart->tag_heading);
    chart->kind->draw(chart, canvas);
    canvas->axis_end = canvas->y += use.padding;
    if (canvas->compact && canvas->y < TALLEST_THUMBNAIL) {
        BfParagraph print = {
            .style = canvas->small, .paint = BF_PAINT_MUTED, .width = canvas->width};
        canvas->y = bf_canvas_add_paragraph(canvas, print, canvas->y, chart->aside);
    }
    bf_canvas_add_note(canvas, chart->aside);
    return canvas;
}

static void add_foot(const BfChart *chart, BfCanvas *canvas, gboolean alone) {
    g_autofree char *caption = alone ? bf_chart_word_caption(chart, NULL) : NULL;
    bf_canvas_add_note(canvas, caption);
    for (guint i = 0; i < chart->notes->len; i++)
        bf_canvas_add_note(canvas, chart->notes->pdata[i]);
    add_signature(chart, canvas, alone);
}

static BfCanvas *draw_chart(const BfChart *chart, BfFonts *fonts, double width, Use use) {
    BfCanvas *canvas = draw_body(chart, fonts, width, use);
    if (!use.bare && !canvas->compact)
        add_foot(chart, canvas, use.alone);
    return canvas;
}

static BfScene *lay_out(const BfChart *chart, BfFonts *fonts, double width, Use use) {
    g_autoptr(BfCanvas) canvas = draw_chart(chart, fonts, width, use);
    return bf_canvas_take_scene(canvas);
}

BfScene *bf_chart_layout(const BfChart *chart, BfFonts *fonts, double width) {
    return lay_out(chart, fonts, width, (Use){0});
}

BfScene *bf_chart_layout_with_figure(const BfChart *chart, BfFonts *fonts, BfScene **figure) {
    g_autoptr(BfCanvas) canvas = draw_body(chart, fonts, BF_CHART_WIDTH, (Use){0});
    BfCanvas of_figure = *canvas;
    of_figure.scene = bf_scene_new(fonts, canvas->width);
    of_figure.scene->margin = BF_FIGURE_MARGIN;
    bf_scene_add_scene(of_figure.scene, canvas->scene, (BfPoint){0, 0}, 1);
    add_foot(chart, &of_figure, TRUE);
    *figure = bf_canvas_take_scene(&of_figure);
    add_foot(chart, canvas, FALSE);
    return bf_canvas_take_scene(canvas);
}

GPtrArray *bf_chart_layout_from(const BfChart *chart, BfFonts *fonts, double width,
                                double first_height, double max_height) {
    g_autoptr(BfCanvas) canvas = draw_chart(chart, fonts, width, (Use){.printed = TRUE});
    return bf_canvas_split(canvas, first_height, max_height);
}

BfScene *bf_chart_layout_thumbnail(const BfChart *chart, BfFonts *fonts, double width) {
    return lay_out(chart, fonts, width, (Use){.room = BF_ROOM_THUMBNAIL});
}

typedef struct {
    const BfChart *chart;
    BfFonts *fonts;
    const BfFigureSize *size;
    Use use;
    double scale;
} Fitting;

/* The height left over, before scaling. */
static double find_spare(const Fitting *fitting) {
    g_autoptr(BfScene) scene = lay_out(fitting->chart, fitting->fonts,
                                       fitting->size->width / fitting->scale, fitting->use);
    return fitting->size->height / fitting->scale - scene->height;
}

/* Raises a setting from a value at which the chart fits, as far towards `most` as it still does. */
static void raise_while_fitting(const Fitting *fitting, double *setting, double most) {
    double fits = *setting;
    *setting = most;
    if (find_spare(fitting) >= 0)
        return;
    for (int i = 0; i < HALVINGS; i++) {
        *setting = (fits + most) / 2;
        *(find_spare(fitting) >= 0 ? &fits : &most) = *setting;
    }
    *setting = fits;
}

/* The largest text at which the chart fits, then the thickest rows, then even space around them. */
static void fit(Fitting *fitting) {
    const BfFigureSize *size = fitting->size;
    double largest =
        size->on_paper ? 1
                       : fmax(fmin(size->width / PICTURE_WIDTH, size->height / PICTURE_HEIGHT), 1);
    fitting->scale = largest;
    fitting->use.stretch = 1;
    fitting->use.printed |= find_spare(fitting) < 0;
    while (find_spare(fitting) < 0)
        fitting->scale /= 2;
    raise_while_fitting(fitting, &fitting->scale, MIN(2 * fitting->scale, largest));
    raise_while_fitting(fitting, &fitting->use.stretch, MOST_STRETCH);
    fitting->use.padding = floor(find_spare(fitting) / 2);
}

BfScene *bf_chart_layout_figure(const BfChart *chart, BfFonts *fonts, const BfFigureSize *size,
                                double *scale) {
    Fitting fitting = {chart, fonts, size, .scale = 1};
    fitting.use = (Use){.room = size->on_paper || size->height > 0 ? BF_ROOM_SCARCE : BF_ROOM_AMPLE,
                        .printed = size->on_paper,
                        .alone = TRUE,
                        .bare = size->bare};
    if (size->height > 0)
        fit(&fitting);
    /* A column too slim for any layout gets the narrowest, reduced. */
    fitting.scale = MIN(fitting.scale, size->width / NARROWEST);
    if (scale)
        *scale = fitting.scale;
    g_autoptr(BfScene) natural = lay_out(chart, fonts, size->width / fitting.scale, fitting.use);
    BfScene *scene =
        fitting.scale == 1 ? g_steal_pointer(&natural) : bf_scene_new(fonts, size->width);
    if (natural) {
        bf_scene_add_scene(scene, natural, (BfPoint){0, 0}, fitting.scale);
        scene->height = natural->height * fitting.scale;
    }
    scene->height = size->height > 0 ? size->height : scene->height;
    scene->margin = size->margin;
    return scene;
}

/* Returns the title's bottom. */
static double add_card_title(BfScene *card, const char *title, double top) {
    double width = CARD_WIDTH - 2 * CARD_MARGIN;
    BfTextStyle style = {BF_FACE_BOLD, 52, FALSE};
    if (bf_text_width(card->fonts, style, title) > width)
        style.size = 42;
    g_autoptr(GPtrArray) lines = bf_text_wrap(card->fonts, style, title, width);
    for (guint i = 0; i < MIN(lines->len, CARD_TITLE_LINES); i++) {
        gboolean cut = i + 1 == CARD_TITLE_LINES && lines->len > CARD_TITLE_LINES;
        g_autofree char *rest =
            g_strjoin(" ", lines->pdata[i], cut ? lines->pdata[i + 1] : NULL, NULL);
        g_autofree char *line = bf_text_shorten(card->fonts, style, rest, width);
        bf_scene_add_text(card, style, BF_PAINT_TEXT, BF_ANCHOR_START,
                          (BfPoint){CARD_MARGIN, top + style.size * 0.6}, line);
        top += style.size * 1.2;
    }
    return top;
}

GBytes *bf_chart_render_card(const BfChart *chart, BfFonts *fonts, const char *title,
                             const char *site_title, GError **error) {
    double width = CARD_WIDTH - 2 * CARD_MARGIN;
    g_autoptr(BfScene) card = bf_scene_new(fonts, CARD_WIDTH);
    card->height = CARD_HEIGHT;
    bf_scene_add_box(card, BF_ITEM_PANEL, BF_PAINT_ACCENT, (BfBox){0, 0, CARD_WIDTH, 10});
    BfTextStyle site_style = {BF_FACE_BOLD, 24, FALSE};
    g_autofree char *site =
        bf_text_shorten(fonts, site_style, site_title ? site_title : "", width * 0.7);
    bf_scene_add_text(card, site_style, BF_PAINT_ACCENT, BF_ANCHOR_START,
                      (BfPoint){CARD_MARGIN, 54}, site);
    double top = add_card_title(card, title, 80) + 20;

    /* A thumbnail's height hardly depends on its width, so the first layout gives the scale. */
    double room = CARD_HEIGHT - 32 - top;
    g_autoptr(BfScene) trial = bf_chart_layout_thumbnail(chart, fonts, width / 2);
    double scale = MIN(room / trial->height, 2.6);
    g_autoptr(BfScene) figure = bf_chart_layout_thumbnail(chart, fonts, width / scale);
    scale = MIN(scale, room / figure->height);
    bf_scene_add_scene(card, figure,
                       (BfPoint){CARD_MARGIN, top + (room - figure->height * scale) / 2}, scale);
    bf_scene_add_logo(card, (BfBox){CARD_MARGIN + width * 0.75, 28, width * 0.25, 40});
    card->margin = 0;
    return bf_scene_to_png(card, BF_SCHEME_LIGHT, 1, error);
}
