#include "pdf/blocks.h"

#include "pdf/figures.h"
#include "pdf/lines.h"
#include "pdf/table.h"
#include "phrases/fill.h"

#define PARAGRAPH_GAP 7.0
#define TIGHT_GAP 2.5
#define PANEL_GAP 10.0
#define PANEL_PADDING 8.0
#define NARROWEST_MEASURE 160.0 /* deeper nesting indents no further */
#define POINTS_PER_PIXEL 0.75
#define LINES_OF_COMMENTARY 6 /* at least so many go with what follows */
#define SHORT_SECTION 0.25    /* of a sheet; such a one is better kept whole */
#define SHORTEST_OPENING 90.0 /* of a page of the article, at the foot of a sheet */
#define TAB_STOP 4

static const BfType BODY = {.size = 9.5, .leading = 14, .paint = BF_PAINT_TEXT};
static const BfType PANEL = {.size = 9.5, .leading = 13.5, .paint = BF_PAINT_TEXT};
static const BfType FINE_PRINT = {.size = 7.5, .leading = 10.5, .paint = BF_PAINT_MUTED};
static const BfType CODE = {
    .size = 8.25, .leading = 12, .hang = 12, .paint = BF_PAINT_TEXT, .mono = TRUE};

/* What a block takes from those around it. */
typedef struct {
    BfPdfMeasure measure;
    BfType type;
    double gap; /* between paragraphs */
    guint list_depth;
} Setting;

static gboolean add_blocks(BfFlow *flow, const GPtrArray *blocks, Setting setting, GError **error);

static gboolean add_children(BfFlow *flow, const char *role, const BfBlock *block, Setting setting,
                             GError **error) {
    bf_flow_begin(flow, role);
    gboolean added = add_blocks(flow, block->children, setting, error);
    bf_flow_end(flow);
    return added;
}

static BfPdfMeasure inset(BfPdfMeasure measure, double left, double right) {
    if (measure.width - left - right < NARROWEST_MEASURE)
        return measure;
    return (BfPdfMeasure){measure.x + left, measure.width - left - right};
}

static BfType heading_type(guint level) {
    static const double sizes[] = {18, 13, 11, 9.5, 9.5, 9.5};
    static const char *const roles[] = {"H1", "H2", "H3", "H4", "H5", "H6"};
    guint rank = CLAMP(level, 1, G_N_ELEMENTS(sizes)) - 1;
    double size = sizes[rank];
    return (BfType){.role = roles[rank],
                    .size = size,
                    .leading = size * 1.25,
                    .paint = level > 4 ? BF_PAINT_MUTED : BF_PAINT_TEXT,
                    .bold = TRUE};
}

static void add_heading(BfFlow *flow, const BfBlock *block, Setting setting) {
    BfType type = heading_type(block->level);
    g_autofree char *title = bf_spans_to_line(block->spans);
    gboolean follows_heading = flow->next.break_cost == BF_BREAK_NEVER;
    bf_flow_space(flow, type.size * (follows_heading ? 0.7 : 1.4));
    bf_flow_add_target(flow, block->anchor, title, block->level);
    bf_lines_add(flow, block->spans, &type, setting.measure, BF_BREAK_NEVER);
    bf_flow_space(flow, 4);
    bf_flow_hold(flow, BF_BREAK_NEVER);
}

static void add_blank_line_if_empty(BfFlow *flow, guint first_slice, const BfType *type) {
    if (flow->slices->len == first_slice)
        bf_flow_add_slice(flow, type->leading);
}

/* The marker takes no height, so the item's first line is set beside it. */
static void add_marker(BfFlow *flow, const char *text, const BfType *type, BfPdfMeasure measure) {
    BfType marker = *type;
    marker.role = "Lbl";
    marker.align = BF_ALIGN_RIGHT;
    marker.paint = BF_PAINT_MUTED;
    marker.unbroken = TRUE;
    bf_lines_add_plain(flow, text, &marker, measure, BF_BREAK_NEVER);
    bf_flow_get_slice(flow, flow->slices->len - 1)->height = 0;
    bf_flow_join(flow);
}

static char *marker_of(const BfBlock *list, guint item, guint depth) {
    if (list->ordered)
        return g_strdup_printf("%u.", list->start + item);
    return g_strdup(depth % 2 ? "–" : "•");
}

static gboolean add_list(BfFlow *flow, const BfBlock *list, Setting setting, GError **error) {
    g_autofree char *last = marker_of(list, list->children->len - 1, setting.list_depth);
    double marker_width = (double)g_utf8_strlen(last, -1) * setting.type.size * 0.62 + 2;
    double indent = marker_width + 6;
    Setting inner = setting;
    inner.measure = inset(setting.measure, indent, 0);
    inner.gap = list->tight ? TIGHT_GAP : setting.gap;
    inner.list_depth++;
    BfPdfMeasure markers = {MAX(inner.measure.x - indent, 0), marker_width};

    bf_flow_begin(flow, "L");
    for (guint i = 0; i < list->children->len; i++) {
        const BfBlock *item = list->children->pdata[i];
        g_autofree char *marker = marker_of(list, i, setting.list_depth);
        flow->next.block = item;
        if (i > 0)
            bf_flow_hold(flow, BF_BREAK_POOR);
        bf_flow_begin(flow, "LI");
        add_marker(flow, marker, &setting.type, markers);
        guint first = flow->slices->len;
        if (!add_children(flow, "LBody", item, inner, error))
            return FALSE;
        add_blank_line_if_empty(flow, first, &setting.type);
        bf_flow_end(flow);
    }
    bf_flow_end(flow);
    bf_flow_space(flow, setting.gap);
    return TRUE;
}

static void open_panel(BfFlow *flow, BfBand band, BfPdfMeasure measure) {
    band.x = measure.x;
    band.width = measure.width;
    bf_flow_space(flow, PANEL_GAP);
    bf_flow_open_band(flow, band);
    bf_flow_add_slice(flow, band.filled ? PANEL_PADDING : 1);
    bf_flow_join(flow);
}

static void close_panel(BfFlow *flow, BfBand band) {
    bf_flow_join(flow);
    bf_flow_add_slice(flow, band.filled ? PANEL_PADDING : 1);
    bf_flow_close_band(flow);
    bf_flow_space(flow, PANEL_GAP + 2);
}

static gboolean add_quote(BfFlow *flow, const BfBlock *block, Setting setting, GError **error) {
    BfBand band = {.barred = TRUE, .bar_paint = BF_PAINT_RULE};
    open_panel(flow, band, setting.measure);
    setting.measure = inset(setting.measure, 13, 0);
    setting.type.paint = BF_PAINT_MUTED;
    if (!add_children(flow, "BlockQuote", block, setting, error))
        return FALSE;
    close_panel(flow, band);
    return TRUE;
}

static BfPaint paint_of_severity(BfLevel severity) {
    switch (severity) {
    case BF_LEVEL_NOTE:
        return BF_PAINT_ACCENT;
    case BF_LEVEL_WARNING:
        return BF_PAINT_WARNING;
    case BF_LEVEL_ERROR:
        return BF_PAINT_WORSE;
    }
    g_assert_not_reached();
}

static gboolean add_callout(BfFlow *flow, const BfBlock *block, Setting setting, GError **error) {
    BfBand band = {.filled = TRUE, .barred = TRUE, .bar_paint = paint_of_severity(block->severity)};
    open_panel(flow, band, setting.measure);
    setting.measure = inset(setting.measure, 13, 10);
    setting.type = PANEL;
    setting.gap = 5;

    BfType label = {.size = 7.5, .leading = 12, .paint = band.bar_paint, .bold = TRUE};
    g_autofree char *name = g_utf8_strup(bf_term_at("note-levels", block->severity), -1);
    bf_lines_add_plain(flow, name, &label, setting.measure, BF_BREAK_NEVER);
    bf_flow_join(flow);
    if (!add_blocks(flow, block->children, setting, error))
        return FALSE;
    close_panel(flow, band);
    return TRUE;
}

static char *expand_tabs(const char *text) {
    GString *out = g_string_new(NULL);
    guint column = 0;
    for (; *text; text++) {
        if (*text == '\t') {
            do
                g_string_append_c(out, ' ');
            while (++column % TAB_STOP);
            continue;
        }
        g_string_append_c(out, *text);
        gboolean starts_character = ((guchar)*text & 0xc0) != 0x80;
        column = *text == '\n' ? 0 : column + starts_character;
    }
    return g_string_free(out, FALSE);
}

static void add_code(BfFlow *flow, const BfBlock *block, Setting setting) {
    BfBand band = {.filled = TRUE};
    g_autofree char *text = expand_tabs(block->text);
    open_panel(flow, band, setting.measure);
    bf_lines_add_plain(flow, text, &CODE, inset(setting.measure, 10, 10), 4 * BF_BREAK_POOR);
    close_panel(flow, band);
}

static void add_rule(BfFlow *flow, BfPdfMeasure measure) {
    bf_flow_space(flow, BF_FIGURE_GAP);
    bf_flow_add_slice(flow, 0.7);
    bf_flow_add_box(flow, BF_PAINT_RULE, measure.x, 0, measure.width, 0.7);
    bf_flow_space(flow, BF_FIGURE_GAP);
}

static void add_table(BfFlow *flow, const BfTable *table, BfPdfMeasure measure) {
    bf_flow_space(flow, PANEL_GAP);
    bf_flow_add_table(flow, table, measure);
    bf_flow_add_caption(flow, table->caption, measure);
    bf_flow_space(flow, BF_FIGURE_GAP);
}

static gboolean add_image(BfFlow *flow, const BfBlock *block, BfPdfMeasure measure,
                          GError **error) {
    const BfPicture *picture = bf_flow_load_picture(flow, block->image, error);
    if (!picture)
        return FALSE;
    double scale = MIN(POINTS_PER_PIXEL, measure.width / picture->width);
    scale = MIN(scale, flow->height * 0.7 / picture->height);

    bf_flow_space(flow, PANEL_GAP);
    BfMark mark = {.kind = BF_MARK_PICTURE,
                   .x = (float)measure.x,
                   .width = (float)(picture->width * scale),
                   .height = (float)(picture->height * scale),
                   .picture = picture};
    bf_flow_add_figure(flow, mark, block->text);
    if (block->spans->len > 0) {
        bf_flow_space(flow, 5);
        bf_flow_hold(flow, BF_BREAK_NEVER);
        BfType caption = FINE_PRINT;
        caption.role = "Caption";
        bf_lines_add(flow, block->spans, &caption, measure, BF_BREAK_BAD);
    }
    bf_flow_space(flow, BF_FIGURE_GAP);
    return TRUE;
}

/* The charts of its panels are left out, and links to them lead here. */
static void add_chart(BfFlow *flow, const BfBlock *block, BfPdfMeasure measure) {
    for (guint i = 0; i < block->children->len; i++) {
        const BfBlock *panel = block->children->pdata[i];
        bf_flow_add_target(flow, panel->anchor, "", BF_TARGET_CHART_LEVEL);
    }
    bf_flow_add_chart(flow, block->chart, block->anchor, measure);
}

/* What it costs to part a block from the paragraph that introduces it or comments on it. */
static guint cost_of_parting(const BfBlock *block) {
    if (block->kind == BF_BLOCK_CHART)
        return 2 * BF_BREAK_BAD;
    gboolean introduced = block->kind == BF_BLOCK_TABLE || block->kind == BF_BLOCK_LIST ||
                          block->kind == BF_BLOCK_CODE || block->kind == BF_BLOCK_QUOTE;
    return introduced ? BF_BREAK_BAD / 2 : BF_BREAK_FREE;
}

static void add_paragraph(BfFlow *flow, const BfBlock *block, const BfBlock *next,
                          Setting setting) {
    guint first = flow->slices->len;
    bf_lines_add(flow, block->spans, block->fine_print ? &FINE_PRINT : &setting.type,
                 setting.measure, BF_BREAK_POOR);
    bf_flow_space(flow, setting.gap);
    if (!next || block->fine_print)
        return;
    bf_flow_hold(flow, cost_of_parting(next));
    guint held = MIN(flow->slices->len - first, LINES_OF_COMMENTARY);
    bf_flow_hold_since(flow, flow->slices->len - held, cost_of_parting(next));
}

static gboolean add_block(BfFlow *flow, const BfBlock *block, const BfBlock *next, Setting setting,
                          GError **error) {
    flow->next.block = block;
    switch (block->kind) {
    case BF_BLOCK_HEADING:
        add_heading(flow, block, setting);
        break;
    case BF_BLOCK_PARAGRAPH:
        add_paragraph(flow, block, next, setting);
        break;
    case BF_BLOCK_LIST:
        return add_list(flow, block, setting, error);
    case BF_BLOCK_ITEM:
        return add_blocks(flow, block->children, setting, error);
    case BF_BLOCK_QUOTE:
        return add_quote(flow, block, setting, error);
    case BF_BLOCK_CALLOUT:
        return add_callout(flow, block, setting, error);
    case BF_BLOCK_CODE:
        add_code(flow, block, setting);
        break;
    case BF_BLOCK_RULE:
        add_rule(flow, setting.measure);
        break;
    case BF_BLOCK_TABLE:
        add_table(flow, block->table, setting.measure);
        break;
    case BF_BLOCK_IMAGE:
        return add_image(flow, block, setting.measure, error);
    case BF_BLOCK_CHART:
        add_chart(flow, block, setting.measure);
        break;
    }
    return TRUE;
}

static gboolean add_blocks(BfFlow *flow, const GPtrArray *blocks, Setting setting, GError **error) {
    guint heading = G_MAXUINT; /* the first slice of the last one */
    for (guint i = 0; i < blocks->len; i++) {
        const BfBlock *block = blocks->pdata[i];
        const BfBlock *next = i + 1 < blocks->len ? blocks->pdata[i + 1] : NULL;
        heading = block->kind == BF_BLOCK_HEADING ? flow->slices->len : heading;
        if (!add_block(flow, block, next, setting, error))
            return FALSE;
        if (heading != G_MAXUINT && (!next || next->kind == BF_BLOCK_HEADING) &&
            bf_flow_height_since(flow, heading) < flow->height * SHORT_SECTION)
            bf_flow_hold_since(flow, heading, BF_BREAK_BAD / 2);
    }
    return TRUE;
}

static void add_page_heading(BfFlow *flow, const BfPage *page, BfPdfMeasure measure) {
    BfType type = heading_type(1);
    bf_flow_space(flow, 24);
    flow->next.break_cost = BF_BREAK_FREE;
    flow->next.starts_section = TRUE;
    bf_flow_add_slice(flow, 8);
    bf_flow_add_box(flow, BF_PAINT_ACCENT, 0, 0, 26, 2.5);
    bf_flow_join(flow);
    bf_lines_add_plain(flow, page->heading, &type, measure, BF_BREAK_NEVER);
    bf_flow_space(flow, 7);
    bf_flow_hold(flow, BF_BREAK_NEVER);
}

static void hold_opening(BfFlow *flow, guint first) {
    double height = 0;
    for (guint i = first + 1; i < flow->slices->len && height < SHORTEST_OPENING; i++) {
        BfSlice *slice = bf_flow_get_slice(flow, i);
        slice->break_cost += 4 * BF_BREAK_POOR;
        height += slice->gap + slice->height;
    }
}

gboolean bf_flow_add_page(BfFlow *flow, const BfPage *page, gboolean headed, GError **error) {
    Setting setting = {.measure = {0, flow->width}, .type = BODY, .gap = PARAGRAPH_GAP};
    guint first = flow->slices->len;
    flow->next.block = NULL;
    bf_flow_add_target(flow, page->anchor, headed ? page->heading : "", 1);
    if (headed && *page->heading)
        add_page_heading(flow, page, setting.measure);
    if (!add_blocks(flow, page->blocks, setting, error))
        return FALSE;
    add_blank_line_if_empty(flow, first, &BODY);
    hold_opening(flow, first);
    return TRUE;
}
