#include "pdf/figures.h"

#include "draw/scene.h"
#include "pdf/lines.h"
#include "phrases/fill.h"

#define GIVE 0.12         /* the share by which a chart may shrink to fit a sheet */
#define CAPTION_ROOM 25.0 /* two lines */
#define TALL_CHART 0.5    /* of a sheet; moving a taller one whole could leave half a sheet empty */
#define LONG_CHART 1.2    /* a taller one may need three sheets */
#define CUT_COST (5 * BF_BREAK_POOR)
#define CUT_STEP 0.12 /* of a sheet, between the places where a chart may be cut */
#define SMALLEST_PART 0.18
#define LONGEST_LEAD_IN 0.25

static const BfType CAPTION = {
    .role = "Caption", .size = 7.5, .leading = 10.5, .paint = BF_PAINT_MUTED};

void bf_flow_add_caption(BfFlow *flow, const char *text, BfPdfMeasure measure) {
    if (!text || !*text)
        return;
    bf_flow_space(flow, 3);
    bf_flow_hold(flow, BF_BREAK_NEVER);
    bf_lines_add_plain(flow, text, &CAPTION, measure, BF_BREAK_BAD);
}

static double height_of(const BfScene *scene) {
    return scene->height * BF_PDF_CHART_SCALE;
}

/* The flow takes the scenes; the array lasts as long as the flow. Sizes are points. */
static const GPtrArray *lay_out(BfFlow *flow, const BfChart *chart, double width,
                                double first_height, double height) {
    GPtrArray *parts =
        bf_chart_layout_from(chart, flow->fonts, width / BF_PDF_CHART_SCALE,
                             first_height / BF_PDF_CHART_SCALE, height / BF_PDF_CHART_SCALE);
    g_ptr_array_add(flow->layouts, parts);
    return parts;
}

static const BfScene *lay_out_whole(BfFlow *flow, const BfChart *chart, double width) {
    return lay_out(flow, chart, width, G_MAXFLOAT, G_MAXFLOAT)->pdata[0];
}

static BfSlice *add_scene(BfFlow *flow, const BfScene *scene, double height, const char *alt,
                          BfPdfMeasure measure) {
    BfMark mark = {.kind = BF_MARK_CHART,
                   .x = (float)measure.x,
                   .width = (float)measure.width,
                   .height = (float)height,
                   .scene = scene};
    return bf_flow_add_figure(flow, mark, alt);
}

/* The height of the headings and commentary that should share a sheet with the next slice. */
static double measure_lead_in(const BfFlow *flow) {
    double height = 0, most = flow->height * LONGEST_LEAD_IN;
    const BfSlice *below = &flow->next;
    for (guint i = flow->slices->len; i > 0 && below->break_cost > BF_BREAK_FREE; i--) {
        height += below->gap;
        below = bf_flow_get_slice(flow, i - 1);
        height += below->height;
        if (height > most)
            return most;
    }
    return height;
}

/* The ways (BfCut) to divide a chart between two sheets, from the top. */
static GArray *find_cuts(BfFlow *flow, const BfChart *chart, double width, double height) {
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(BfCut));
    double room = flow->height - CAPTION_ROOM, smallest = flow->height * SMALLEST_PART;
    double step = flow->height * CUT_STEP, last = 0;
    double tallest = MIN(room - measure_lead_in(flow), height - step);
    for (guint i = 1; smallest + i * step <= tallest; i++) {
        double most = smallest + i * step;
        if (height - most > room)
            continue;
        const GPtrArray *parts = lay_out(flow, chart, width, most, room);
        if (parts->len != 2)
            continue;
        BfCut cut = {.before = parts->pdata[0], .after = parts->pdata[1]};
        double upper = height_of(cut.before), lower = height_of(cut.after);
        if (upper > last && upper <= most && MIN(upper, lower) >= smallest && lower <= room) {
            g_array_append_val(cuts, cut);
            last = upper;
        }
    }
    return cuts;
}

/* A slice ends at each cut. If a sheet starts there, the lower part needs room for the title. */
static void add_with_cuts(BfFlow *flow, const BfScene *whole, GArray *cuts, const char *alt,
                          BfPdfMeasure measure) {
    guint first = flow->slices->len;
    double height = height_of(whole);
    BfSlice *slice = add_scene(flow, whole, height, alt, measure);
    BfMark blank = *bf_flow_get_mark(flow, slice, 0);
    blank.scene = NULL;
    for (guint i = 0; i < cuts->len; i++) {
        BfCut cut = g_array_index(cuts, BfCut, i);
        double rest = height - height_of(cut.before);
        slice->height -= rest;
        cut.first = first;
        cut.slice = flow->slices->len;
        g_array_append_val(flow->cuts, cut);
        bf_flow_hold(flow, CUT_COST);
        slice = bf_flow_add_slice(flow, rest);
        slice->headroom = height_of(cut.after) - rest;
        bf_flow_add_mark(flow, blank);
    }
}

/* How much of its sheet lies above the next slice, if each sheet so far takes all that it can. */
static double estimate_position(const BfFlow *flow) {
    double used = 0, held = 0;
    for (guint i = 0; i < flow->slices->len; i++) {
        const BfSlice *slice = bf_flow_get_slice(flow, i);
        held = (slice->break_cost >= BF_BREAK_BAD ? held : 0) + slice->gap + slice->height;
        used += slice->gap + slice->height;
        if (used > flow->height)
            used = held;
    }
    return used + flow->next.gap;
}

/* A part for each sheet. The first fills the sheet that it starts on, if enough of that is left. */
static void add_in_parts(BfFlow *flow, const BfChart *chart, const char *title,
                         BfPdfMeasure measure) {
    double room = flow->height - CAPTION_ROOM;
    double first = room - estimate_position(flow);
    if (first < flow->height * SMALLEST_PART)
        first = room - measure_lead_in(flow);
    const GPtrArray *parts = lay_out(flow, chart, measure.width, first, room);
    g_autofree char *continued = bf_fill("note-continued", "title", title);
    for (guint i = 0; i < parts->len; i++) {
        bf_flow_space(flow, i > 0 ? BF_FIGURE_GAP : 0);
        add_scene(flow, parts->pdata[i], MIN(height_of(parts->pdata[i]), room),
                  i > 0 ? continued : bf_chart_get_alt(chart), measure);
    }
}

static void add_new_caption(BfFlow *flow, const BfChart *chart, BfPdfMeasure measure) {
    g_autofree char *caption = bf_chart_word_caption(chart, flow->captions);
    bf_flow_add_caption(flow, caption, measure);
    bf_flow_space(flow, BF_FIGURE_GAP);
}

void bf_flow_add_chart(BfFlow *flow, const BfChart *chart, const char *anchor,
                       BfPdfMeasure measure) {
    const char *subtitle = bf_chart_get_subtitle(chart);
    g_autofree char *title =
        g_strjoin(": ", bf_chart_get_title(chart), subtitle && *subtitle ? subtitle : NULL, NULL);
    bf_flow_add_target(flow, anchor, title, BF_TARGET_CHART_LEVEL);
    bf_flow_space(flow, 11);

    const BfScene *whole = lay_out_whole(flow, chart, measure.width);
    double height = height_of(whole);
    gboolean cuttable = height > flow->height * TALL_CHART && height < flow->height * LONG_CHART;
    g_autoptr(GArray) cuts = cuttable ? find_cuts(flow, chart, measure.width, height) : NULL;
    if (cuts && cuts->len > 0) {
        add_with_cuts(flow, whole, cuts, bf_chart_get_alt(chart), measure);
    } else if (height * (1 - GIVE) <= flow->height - CAPTION_ROOM - measure_lead_in(flow)) {
        BfSlice *slice = add_scene(flow, whole, height, bf_chart_get_alt(chart), measure);
        slice->give = height * GIVE;
        slice->chart = chart;
    } else {
        add_in_parts(flow, chart, title, measure);
    }
    add_new_caption(flow, chart, measure);
}

void bf_flow_add_headline_chart(BfFlow *flow, const BfChart *chart) {
    BfPdfMeasure measure = {0, flow->width};
    const BfScene *scene = lay_out_whole(flow, chart, measure.width);
    if (height_of(scene) <= flow->height * TALL_CHART) {
        add_scene(flow, scene, height_of(scene), bf_chart_get_alt(chart), measure);
        add_new_caption(flow, chart, measure);
        return;
    }
    GPtrArray *small = g_ptr_array_new_with_free_func((GDestroyNotify)bf_scene_free);
    g_ptr_array_add(
        small, bf_chart_layout_thumbnail(chart, flow->fonts, flow->width / BF_PDF_CHART_SCALE));
    g_ptr_array_add(flow->layouts, small);
    add_scene(flow, small->pdata[0], height_of(small->pdata[0]), bf_chart_get_alt(chart), measure);
    bf_flow_space(flow, BF_FIGURE_GAP);
}

static void show_part(BfFlow *flow, const BfSlice *slice, const BfScene *part, double y) {
    BfMark *mark = bf_flow_get_mark(flow, slice, 0);
    mark->scene = part;
    mark->y = (float)y;
    mark->height = (float)height_of(part);
}

/* A chart that was shrunk is laid out wider, so that it still fills the measure. */
static void widen(BfFlow *flow, const BfSlice *slice) {
    BfMark *mark = bf_flow_get_mark(flow, slice, 0);
    if (slice->height < mark->height - 0.01)
        mark->scene = lay_out_whole(flow, slice->chart, mark->width * mark->height / slice->height);
    mark->height = (float)slice->height;
}

void bf_flow_settle_charts(BfFlow *flow) {
    for (guint i = 0; i < flow->cuts->len; i++) {
        const BfCut *cut = &g_array_index(flow->cuts, BfCut, i);
        const BfSlice *slice = bf_flow_get_slice(flow, cut->slice);
        const BfSlice *first = bf_flow_get_slice(flow, cut->first);
        if (slice->sheet != first->sheet && slice[-1].sheet == first->sheet) {
            show_part(flow, first, cut->before, 0);
            show_part(flow, slice, cut->after, -slice->headroom);
        }
    }
    for (guint i = 0; i < flow->slices->len; i++)
        if (bf_flow_get_slice(flow, i)->chart)
            widen(flow, bf_flow_get_slice(flow, i));
}
