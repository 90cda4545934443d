/* A document laid out on sheets, with nothing drawn yet. Sizes are points. */
#pragma once

#include "pdf/paginate.h"
#include "pdf/pdf.h"

#define BF_PDF_SIDE_MARGIN 54.0
#define BF_PDF_TOP_MARGIN 60.0
#define BF_PDF_BOTTOM_MARGIN 54.0

typedef struct {
    double paper_width, paper_height;
    BfFlow *flow;
    GArray *sheets;      /* BfPdfSheet */
    GHashTable *anchors; /* const BfTarget * by anchor */
} BfPdfLayout;

/* Borrows the document and the fonts. */
BfPdfLayout *bf_pdf_layout_new(const BfDocument *document, BfFonts *fonts,
                               const BfPdfOptions *options, GError **error);
void bf_pdf_layout_free(BfPdfLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfPdfLayout, bf_pdf_layout_free)

/* The slice that an anchor names, or NULL. */
const BfSlice *bf_pdf_layout_find(const BfPdfLayout *layout, const char *anchor);
