/* Coordinates in attributes are whole numbers, because cairo 1.16 reads fractions by the locale. */
#include "pdf/navigation.h"

#include "draw/scene.h"
#include "pdf/unicode.h"

#include <cairo-pdf.h>
#include <math.h>

#define HEADROOM 10 /* shown above a destination */

GHashTable *bf_navigation_list_destinations(const BfPdfLayout *layout) {
    const BfFlow *flow = layout->flow;
    GHashTable *anchors = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < flow->marks->len; i++) {
        const BfMark *mark = &g_array_index(flow->marks, BfMark, i);
        if (mark->kind == BF_MARK_LINK && mark->text[0] == '#')
            g_hash_table_add(anchors, (char *)mark->text + 1);
        for (guint j = 0; mark->kind == BF_MARK_CHART && mark->scene && j < mark->scene->items->len;
             j++)
            if (bf_scene_get_item(mark->scene, j)->anchor)
                g_hash_table_add(anchors, (char *)bf_scene_get_item(mark->scene, j)->anchor);
    }
    for (guint i = 0; i < flow->targets->len; i++) {
        const BfTarget *target = &g_array_index(flow->targets, BfTarget, i);
        if (target->anchor && target->level == 1)
            g_hash_table_add(anchors, (char *)target->anchor);
    }
    return anchors;
}

static int top_of(const BfSlice *slice) {
    return (int)(BF_PDF_TOP_MARGIN + slice->y) - HEADROOM;
}

void bf_navigation_add_destination(cairo_t *cr, const BfPdfLayout *layout, const BfTarget *target) {
    if (g_hash_table_lookup(layout->anchors, target->anchor) != target)
        return;
    g_autofree char *name = g_uri_escape_string(target->anchor, NULL, FALSE);
    g_autofree char *attributes = g_strdup_printf(
        "name='%s' x=0 y=%d", name, top_of(bf_flow_get_slice(layout->flow, target->slice)));
    cairo_tag_begin(cr, CAIRO_TAG_DEST, attributes);
    cairo_tag_end(cr, CAIRO_TAG_DEST);
}

char *bf_navigation_describe_link(const BfPdfLayout *layout, const char *link,
                                  cairo_rectangle_t area) {
    gboolean internal = link[0] == '#';
    if (internal && !bf_pdf_layout_find(layout, link + 1))
        return NULL;
    g_autofree char *target =
        internal ? g_uri_escape_string(link + 1, NULL, FALSE) : g_strdup(link);
    return g_strdup_printf("rect=[%ld %ld %ld %ld] %s='%s'", lround(area.x), lround(area.y),
                           MAX(lround(area.width), 1), lround(area.height),
                           internal ? "dest" : "uri", target);
}

void bf_navigation_add_bookmarks(cairo_surface_t *surface, const BfPdfLayout *layout) {
    /* For each level, the bookmark that the next one of that level goes under. */
    int parents[BF_TARGET_CHART_LEVEL + 1] = {CAIRO_PDF_OUTLINE_ROOT};
    const GArray *targets = layout->flow->targets;
    for (guint i = 0; i < targets->len; i++) {
        const BfTarget *target = &g_array_index(targets, BfTarget, i);
        if (!*target->title)
            continue;
        const BfSlice *slice = bf_flow_get_slice(layout->flow, target->slice);
        g_autofree char *title = bf_printable_line(target->title);
        g_autofree char *place =
            g_strdup_printf("page=%u pos=[0 %d]", slice->sheet + 1, top_of(slice));
        int id = cairo_pdf_surface_add_outline(surface, parents[target->level], title, place, 0);
        for (guint level = target->level + 1; level < G_N_ELEMENTS(parents); level++)
            parents[level] = id;
    }
}
