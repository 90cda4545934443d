#include "pdf/pdf.h"

#include "pdf/navigation.h"
#include "pdf/paint.h"
#include "pdf/unicode.h"

#include <cairo-pdf.h>

static void set_text(cairo_surface_t *surface, cairo_pdf_metadata_t field, const char *text) {
    g_autofree char *line = bf_printable_line(text);
    if (*line)
        cairo_pdf_surface_set_metadata(surface, field, line);
}

static void set_metadata(cairo_surface_t *surface, const BfDocument *document) {
    set_text(surface, CAIRO_PDF_METADATA_TITLE, document->title);
    set_text(surface, CAIRO_PDF_METADATA_AUTHOR, document->author);
    set_text(surface, CAIRO_PDF_METADATA_SUBJECT, document->summary);
}

GBytes *bf_pdf_render(const BfDocument *document, BfFonts *fonts, const BfPdfOptions *options,
                      GError **error) {
    g_autoptr(BfPdfLayout) layout = bf_pdf_layout_new(document, fonts, options, error);
    if (!layout)
        return NULL;

    /* Noon is the same day in nearly every reader's time zone. */
    g_autofree char *date = g_strconcat(document->date, *document->date ? "T12:00:00Z" : "", NULL);
    g_autoptr(BfPdfFile) file = bf_pdf_file_new(layout->paper_width, layout->paper_height, date);
    cairo_surface_t *surface = cairo_get_target(bf_pdf_file_get_context(file));
    set_metadata(surface, document);
    bf_pdf_paint(file, layout, document, options);
    bf_navigation_add_bookmarks(surface, layout);
    return bf_pdf_file_finish(file, error);
}
