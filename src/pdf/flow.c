#include "pdf/flow.h"

#include "pdf/unicode.h"

BfFlow *bf_flow_new(BfFonts *fonts, double width, double height) {
    BfFlow *flow = g_new0(BfFlow, 1);
    flow->fonts = fonts;
    flow->width = width;
    flow->height = height;
    flow->slices = g_array_new(FALSE, FALSE, sizeof(BfSlice));
    flow->marks = g_array_new(FALSE, FALSE, sizeof(BfMark));
    flow->bands = g_array_new(FALSE, FALSE, sizeof(BfBand));
    flow->targets = g_array_new(FALSE, FALSE, sizeof(BfTarget));
    flow->cuts = g_array_new(FALSE, FALSE, sizeof(BfCut));
    flow->layouts = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    flow->captions = g_hash_table_new(g_str_hash, g_str_equal);
    flow->pictures =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)bf_picture_free);
    flow->strings = g_string_chunk_new(16384);
    flow->elements = g_array_new(FALSE, TRUE, sizeof(BfElement));
    g_array_set_size(flow->elements, 1);
    bf_flow_begin(flow, "Document");
    return flow;
}

void bf_flow_free(BfFlow *flow) {
    g_array_unref(flow->slices);
    g_array_unref(flow->marks);
    g_array_unref(flow->bands);
    g_array_unref(flow->targets);
    g_array_unref(flow->elements);
    g_array_unref(flow->cuts);
    g_ptr_array_unref(flow->layouts);
    g_hash_table_unref(flow->captions);
    g_hash_table_unref(flow->pictures);
    g_string_chunk_free(flow->strings);
    g_free(flow);
}

void bf_flow_begin_tag(BfFlow *flow, BfPdfTag tag) {
    if (flow->plain)
        return;
    if (tag.alt) {
        g_autofree char *line = bf_printable_line(tag.alt);
        tag.alt = g_string_chunk_insert(flow->strings, line);
    }
    BfElement element = {tag, flow->element};
    flow->element = flow->elements->len;
    g_array_append_val(flow->elements, element);
}

void bf_flow_begin(BfFlow *flow, const char *role) {
    bf_flow_begin_tag(flow, (BfPdfTag){.role = role});
}

void bf_flow_end(BfFlow *flow) {
    if (!flow->plain)
        flow->element = bf_flow_get_element(flow, flow->element)->parent;
}

BfSlice *bf_flow_add_figure(BfFlow *flow, BfMark mark, const char *alt) {
    bf_flow_begin_tag(flow, (BfPdfTag){.role = "Figure", .alt = alt});
    mark.element = flow->element;
    bf_flow_end(flow);
    BfSlice *slice = bf_flow_add_slice(flow, mark.height);
    bf_flow_add_mark(flow, mark);
    return slice;
}

void bf_flow_space(BfFlow *flow, double gap) {
    flow->next.gap = MAX(flow->next.gap, gap);
}

void bf_flow_hold(BfFlow *flow, guint break_cost) {
    flow->next.break_cost = MAX(flow->next.break_cost, break_cost);
}

void bf_flow_hold_since(BfFlow *flow, guint first, guint break_cost) {
    for (guint i = first + 1; i < flow->slices->len; i++) {
        BfSlice *slice = bf_flow_get_slice(flow, i);
        slice->break_cost = MAX(slice->break_cost, break_cost);
    }
}

double bf_flow_height_since(const BfFlow *flow, guint first) {
    double height = 0;
    for (guint i = first; i < flow->slices->len; i++)
        height += bf_flow_get_slice(flow, i)->height;
    return height;
}

void bf_flow_join(BfFlow *flow) {
    flow->joined = TRUE;
}

BfSlice *bf_flow_add_slice(BfFlow *flow, double height) {
    BfSlice slice = flow->next;
    slice.height = height;
    slice.first_mark = flow->marks->len;
    if (flow->joined) {
        slice.gap = 0;
        slice.break_cost = BF_BREAK_NEVER;
    }
    g_array_append_val(flow->slices, slice);

    flow->joined = FALSE;
    flow->next.gap = 0;
    flow->next.break_cost = BF_BREAK_FREE;
    flow->next.starts_section = FALSE;
    return bf_flow_get_slice(flow, flow->slices->len - 1);
}

void bf_flow_add_mark(BfFlow *flow, BfMark mark) {
    g_array_append_val(flow->marks, mark);
    bf_flow_get_slice(flow, flow->slices->len - 1)->marks++;
}

void bf_flow_add_box(BfFlow *flow, BfPaint paint, double x, double y, double width, double height) {
    bf_flow_add_mark(flow, (BfMark){.kind = BF_MARK_BOX,
                                    .paint = paint,
                                    .x = (float)x,
                                    .y = (float)y,
                                    .width = (float)width,
                                    .height = (float)height});
}

void bf_flow_add_target(BfFlow *flow, const char *anchor, const char *title, guint level) {
    BfTarget target = {anchor, g_string_chunk_insert(flow->strings, title), level,
                       flow->slices->len};
    g_array_append_val(flow->targets, target);
}

void bf_flow_open_band(BfFlow *flow, BfBand band) {
    band.parent = flow->next.band;
    band.first = flow->slices->len;
    g_array_append_val(flow->bands, band);
    flow->next.band = flow->bands->len;
}

void bf_flow_close_band(BfFlow *flow) {
    BfBand *band = &g_array_index(flow->bands, BfBand, flow->next.band - 1);
    g_assert(flow->slices->len > band->first);
    band->last = flow->slices->len - 1;
    flow->next.band = band->parent;
}

const BfPicture *bf_flow_load_picture(BfFlow *flow, const BfImage *image, GError **error) {
    BfPicture *picture = g_hash_table_lookup(flow->pictures, image->source_path);
    if (picture)
        return picture;
    picture = bf_picture_new(image, error);
    if (picture)
        g_hash_table_insert(flow->pictures, g_strdup(image->source_path), picture);
    return picture;
}
