#include "pdf/layout.h"

#include "pdf/blocks.h"
#include "pdf/figures.h"
#include "pdf/front.h"

#define SHORT_ARTICLE 2  /* sheets */
#define LEADING_BLOCKS 3 /* of the first page, which are sure to be on the first sheet */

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

/* The place of the headline chart among a page's blocks; their count if it is not there. */
static guint find_headline(const BfDocument *document, const BfPage *page) {
    guint i = 0;
    for (; i < page->blocks->len; i++) {
        const BfBlock *block = page->blocks->pdata[i];
        if (block->kind == BF_BLOCK_CHART && block->chart == document->headline)
            break;
    }
    return i;
}

/* The first sheet is for the finding: the headline chart follows the title, and the contents wait
 * until the first page has ended. A short article needs neither, and a story has placed its chart.
 */
static gboolean add_pages(BfFlow *flow, const BfDocument *document, gboolean is_long,
                          GError **error) {
    const BfPage *first = document->pages->pdata[0];
    guint place = find_headline(document, first);
    gboolean leads = place < MIN(first->blocks->len, LEADING_BLOCKS);
    if (is_long && document->headline && !leads && !document->standfirst)
        bf_flow_add_headline_chart(flow, document->headline);
    for (guint i = 0; i < document->pages->len; i++) {
        if (is_long && i == (document->standfirst ? 1 : MIN(1, document->pages->len - 1)))
            bf_flow_add_contents(flow, document);
        gboolean headed = i > 0 || !document->standfirst;
        if (!bf_flow_add_page(flow, document->pages->pdata[i], headed, error))
            return FALSE;
    }
    return TRUE;
}

static BfPdfLayout *lay_out(const BfDocument *document, BfFonts *fonts, const BfPdfOptions *options,
                            gboolean is_long, GError **error) {
    g_autoptr(BfPdfLayout) layout = g_new0(BfPdfLayout, 1);
    set_paper(layout, options->paper);
    layout->anchors = g_hash_table_new(g_str_hash, g_str_equal);
    layout->flow = bf_flow_new(fonts, layout->paper_width - 2 * BF_PDF_SIDE_MARGIN,
                               layout->paper_height - BF_PDF_TOP_MARGIN - BF_PDF_BOTTOM_MARGIN);

    layout->flow->base_url = options->url;

    if (!bf_flow_add_title(layout->flow, document, options->site_title, error) ||
        !add_pages(layout->flow, document, is_long, error))
        return NULL;
    layout->sheets = bf_paginate(layout->flow);
    bf_flow_settle_charts(layout->flow);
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
