#include "pdf/layout.h"

#include "pdf/blocks.h"
#include "pdf/front.h"

/* An article of this many sheets needs no contents. */
#define SHORT_ARTICLE 2

static void set_paper(BfPdfLayout *layout, BfPaper paper) {
    switch (paper) {
    case BF_PAPER_A4:
        layout->paper_width = 595.276;
        layout->paper_height = 841.89;
        break;
    case BF_PAPER_LETTER:
        layout->paper_width = 612;
        layout->paper_height = 792;
        break;
    }
}

static void index_anchors(BfPdfLayout *layout) {
    GArray *targets = layout->flow->targets;
    for (guint i = 0; i < targets->len; i++) {
        BfTarget *target = &g_array_index(targets, BfTarget, i);
        if (target->anchor && !g_hash_table_contains(layout->anchors, target->anchor))
            g_hash_table_insert(layout->anchors, (char *)target->anchor, target);
    }
}

static BfPdfLayout *lay_out(const BfDocument *document, BfFonts *fonts, const BfPdfOptions *options,
                            gboolean with_contents, GError **error) {
    g_autoptr(BfPdfLayout) layout = g_new0(BfPdfLayout, 1);
    set_paper(layout, options->paper);
    layout->anchors = g_hash_table_new(g_str_hash, g_str_equal);
    layout->flow = bf_flow_new(fonts, layout->paper_width - 2 * BF_PDF_SIDE_MARGIN,
                               layout->paper_height - BF_PDF_TOP_MARGIN - BF_PDF_BOTTOM_MARGIN);

    layout->flow->base_url = options->url;

    if (!bf_flow_add_title(layout->flow, document, options->site_title, error))
        return NULL;
    if (with_contents)
        bf_flow_add_contents(layout->flow, document);
    for (guint i = 0; i < document->pages->len; i++) {
        if (!bf_flow_add_page(layout->flow, document->pages->pdata[i], error))
            return NULL;
    }
    layout->sheets = bf_paginate(layout->flow);
    index_anchors(layout);
    return g_steal_pointer(&layout);
}

BfPdfLayout *bf_pdf_layout_new(const BfDocument *document, BfFonts *fonts,
                               const BfPdfOptions *options, GError **error) {
    BfPdfLayout *layout = lay_out(document, fonts, options, TRUE, error);
    if (!layout || layout->sheets->len > SHORT_ARTICLE)
        return layout;
    bf_pdf_layout_free(layout);
    return lay_out(document, fonts, options, FALSE, error);
}

void bf_pdf_layout_free(BfPdfLayout *layout) {
    g_clear_pointer(&layout->sheets, g_array_unref);
    g_hash_table_unref(layout->anchors);
    bf_flow_free(layout->flow);
    g_free(layout);
}

const BfSlice *bf_pdf_layout_find(const BfPdfLayout *layout, const char *anchor) {
    const BfTarget *target = g_hash_table_lookup(layout->anchors, anchor);
    return target ? bf_flow_get_slice(layout->flow, target->slice) : NULL;
}
