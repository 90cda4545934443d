/* Articles made up for the PDF tests, and what other programs see in their PDFs. */
#pragma once

#include "pdf/layout.h"
#include "support/article.h"
#include "support/harness.h"

typedef struct {
    BfTheme *theme;
    BfFonts *fonts;
    BfTestArticle *source;
    const BfDocument *document;
    BfPdfOptions options;
} BfTestPdf;

/* An article over the results "t0", "t1" and so on, each with this many runs. */
BfTestPdf *bf_test_pdf_new(const char *markdown, guint results, guint runs);

/* The automatic article of a data file. */
BfTestPdf *bf_test_pdf_draft(const char *data_path);

void bf_test_pdf_free(BfTestPdf *article);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfTestPdf, bf_test_pdf_free)

/* Returns the file's path. Run names are padded to name_length, if that is longer. */
char *bf_test_pdf_write_data(guint results, guint runs, guint name_length);

BfPdfLayout *bf_test_pdf_lay_out(const BfTestPdf *article);

/* Writes BF_TEST_PDF in the scratch folder, and asserts that qpdf finds it sound. */
#define BF_TEST_PDF "article.pdf"
void bf_test_pdf_write(const BfTestPdf *article);

/* The text of each sheet of that file, in the order in which it was drawn. */
GStrv bf_test_pdf_read_sheets(void);

/* Asserts that every word of that file lies inside the margins. */
void bf_test_pdf_assert_inside_margins(double paper_width, double paper_height);
