/* A document as a paginated PDF. */
#pragma once

#include "article/document.h"

typedef enum { BF_PAPER_A4, BF_PAPER_LETTER } BfPaper;

typedef struct {
    BfPaper paper;
    const char *site_title; /* for the running header */
    const char *url;        /* of the article's folder online, which relative links need; or NULL */
} BfPdfOptions;

GBytes *bf_pdf_render(const BfDocument *document, BfFonts *fonts, const BfPdfOptions *options,
                      GError **error);
