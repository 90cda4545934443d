#include "pdf/pdf.h"

#include "pdf/navigation.h"
#include "pdf/paint.h"
#include "pdf/unicode.h"

#include <cairo-pdf.h>

static cairo_status_t append_bytes(void *out, const unsigned char *data, unsigned int length) {
    g_byte_array_append(out, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static void set_text(cairo_surface_t *surface, cairo_pdf_metadata_t field, const char *text) {
    g_autofree char *line = bf_printable_line(text);
    if (*line)
        cairo_pdf_surface_set_metadata(surface, field, line);
}

static void set_metadata(cairo_surface_t *surface, const BfDocument *document) {
    set_text(surface, CAIRO_PDF_METADATA_TITLE, document->title);
    set_text(surface, CAIRO_PDF_METADATA_AUTHOR, document->author);
    set_text(surface, CAIRO_PDF_METADATA_SUBJECT, document->summary);
    set_text(surface, CAIRO_PDF_METADATA_CREATOR, "benchfolio " BF_VERSION);

    /* Always set, or cairo reads the clock; it leaves out an empty date. Noon is the same day in
     * nearly every reader's time zone. */
    g_autofree char *date = g_strconcat(document->date, *document->date ? "T12:00:00Z" : "", NULL);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
}

GBytes *bf_pdf_render(const BfDocument *document, BfFonts *fonts, const BfPdfOptions *options,
                      GError **error) {
    g_autoptr(BfPdfLayout) layout = bf_pdf_layout_new(document, fonts, options, error);
    if (!layout)
        return NULL;

    g_autoptr(GByteArray) out = g_byte_array_new();
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        append_bytes, out, layout->paper_width, layout->paper_height);
    set_metadata(surface, document);
    cairo_t *cr = cairo_create(surface);
    bf_pdf_paint(cr, layout, document, options);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    bf_navigation_add_bookmarks(surface, layout);

    /* Fonts are written, and can fail, only now. */
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        bf_fail(error, BF_ERROR_RENDER, (BfPosition){0}, "cannot write the PDF: %s",
                cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&out));
}
