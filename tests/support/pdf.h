/* Articles made up for the PDF tests, and what other programs see in their PDFs. */
#pragma once

#include "pdf/layout.h"
#include "support/harness.h"

typedef struct {
    BfTheme *theme;
    BfFonts *fonts;
    BfDataset *dataset;
    BfAnalysis *analysis;
    BfDiagnostics *findings;
    BfArticleSource *source;
    BfDocument *document;
    BfPdfOptions options;
} BfTestArticle;

/* An article over the results "t0", "t1" and so on, each with this many runs. */
BfTestArticle *bf_test_article_new(const char *markdown, guint results, guint runs);

/* The automatic article of a dataset, which it takes. */
BfTestArticle *bf_test_article_draft(BfDataset *dataset);

void bf_test_article_free(BfTestArticle *article);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfTestArticle, bf_test_article_free)

/* Run names are padded to name_length, if that is longer. */
BfDataset *bf_test_make_dataset(guint results, guint runs, guint name_length);

BfPdfLayout *bf_test_article_lay_out(const BfTestArticle *article);

/* Writes BF_TEST_PDF in the scratch folder, and asserts that qpdf finds it sound. */
#define BF_TEST_PDF "article.pdf"
void bf_test_article_write_pdf(const BfTestArticle *article);

/* The text of each sheet of that file, in the order in which it was drawn. */
GStrv bf_test_pdf_read_sheets(void);

/* Asserts that every word of that file lies inside the margins. */
void bf_test_pdf_assert_inside_margins(double paper_width, double paper_height);
