#include "draw/pdf_file.h"

#include <cairo-pdf.h>
#include <qpdf/qpdf-c.h>

/* That of the pages' templates too. */
#define LANGUAGE "en"

struct BfPdfFile {
    GByteArray *drawn;
    cairo_t *cr;
    GArray *tags; /* BfPdfTag: figures and cells, in the order of the structure */
    GStringChunk *alts;
    guint next_tag; /* the first that has not been completed */
};

static cairo_status_t append_bytes(void *out, const unsigned char *data, unsigned int length) {
    g_byte_array_append(out, data, length);
    return CAIRO_STATUS_SUCCESS;
}

BfPdfFile *bf_pdf_file_new(double width, double height, const char *date) {
    BfPdfFile *file = g_new0(BfPdfFile, 1);
    file->drawn = g_byte_array_new();
    file->tags = g_array_new(FALSE, FALSE, sizeof(BfPdfTag));
    file->alts = g_string_chunk_new(4096);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, file->drawn, width, height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "benchfolio " BF_VERSION);
    /* Always set, or Cairo reads the clock. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
    file->cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return file;
}

void bf_pdf_file_free(BfPdfFile *file) {
    g_clear_pointer(&file->cr, cairo_destroy);
    g_byte_array_unref(file->drawn);
    g_array_unref(file->tags);
    g_string_chunk_free(file->alts);
    g_free(file);
}

cairo_t *bf_pdf_file_get_context(const BfPdfFile *file) {
    return file->cr;
}

static gboolean is_figure_or_cell(const char *role) {
    return g_str_equal(role, "TD") || g_str_equal(role, "TH") || g_str_equal(role, "Figure");
}

void bf_pdf_file_begin_tag(BfPdfFile *file, const BfPdfTag *tag, const char *cairo_attributes) {
    BfPdfTag kept = *tag;
    kept.alt = tag->alt ? g_string_chunk_insert(file->alts, tag->alt) : NULL;
    if (is_figure_or_cell(tag->role))
        g_array_append_val(file->tags, kept);
    cairo_tag_begin(file->cr, tag->role, cairo_attributes);
}

static void complete_element(qpdf_data pdf, qpdf_oh element, const BfPdfTag *tag) {
    if (tag->alt && *tag->alt)
        qpdf_oh_replace_key(pdf, element, "/Alt", qpdf_oh_new_unicode_string(pdf, tag->alt));
    if (!tag->scope && tag->column_span <= 1)
        return;
    g_autofree char *attributes =
        g_strdup_printf("<< /O /Table /ColSpan %u %s%s >>", MAX(tag->column_span, 1),
                        tag->scope ? "/Scope /" : "", tag->scope ? tag->scope : "");
    qpdf_oh_replace_key(pdf, element, "/A", qpdf_oh_parse(pdf, attributes));
}

/* Figures and cells never lie inside one another, so the walk ends at them. */
static void complete_children(BfPdfFile *file, qpdf_data pdf, qpdf_oh parent) {
    qpdf_oh children = qpdf_oh_wrap_in_array(pdf, qpdf_oh_get_key(pdf, parent, "/K"));
    for (int i = 0, count = qpdf_oh_get_array_n_items(pdf, children); i < count; i++) {
        qpdf_oh child = qpdf_oh_get_array_item(pdf, children, i);
        if (!qpdf_oh_is_dictionary_of_type(pdf, child, "/StructElem", ""))
            continue;
        if (!is_figure_or_cell(qpdf_oh_get_name(pdf, qpdf_oh_get_key(pdf, child, "/S")) + 1))
            complete_children(file, pdf, child);
        else if (file->next_tag < file->tags->len)
            complete_element(pdf, child, &g_array_index(file->tags, BfPdfTag, file->next_tag++));
    }
}

/* Writing the file anew also drops the keys that Cairo repeats for a colour emoji. */
static gboolean rewrite(BfPdfFile *file, qpdf_data pdf) {
    if (qpdf_read_memory(pdf, "PDF", (const char *)file->drawn->data, file->drawn->len, "") &
        QPDF_ERRORS)
        return FALSE;
    qpdf_oh root = qpdf_get_root(pdf);
    qpdf_oh_replace_key(pdf, root, "/Lang", qpdf_oh_new_string(pdf, LANGUAGE));
    qpdf_oh_replace_key(pdf, root, "/ViewerPreferences",
                        qpdf_oh_parse(pdf, "<< /DisplayDocTitle true >>"));
    if (file->tags->len > 0)
        complete_children(file, pdf, qpdf_oh_get_key(pdf, root, "/StructTreeRoot"));
    qpdf_oh_release_all(pdf);
    if (qpdf_has_error(pdf) || qpdf_init_write_memory(pdf) & QPDF_ERRORS)
        return FALSE;
    qpdf_set_stream_data_mode(pdf, qpdf_s_preserve);
    qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
    return !(qpdf_write(pdf) & QPDF_ERRORS);
}

static void fail(const char *cause, GError **error) {
    bf_fail(error, BF_ERROR_RENDER, (BfPosition){0}, "cannot write the PDF: %s", cause);
}

GBytes *bf_pdf_file_finish(BfPdfFile *file, GError **error) {
    /* Fonts are written, and can fail, only now. */
    cairo_surface_t *surface = cairo_get_target(file->cr);
    cairo_status_t status = cairo_status(file->cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    g_clear_pointer(&file->cr, cairo_destroy);
    if (status != CAIRO_STATUS_SUCCESS) {
        fail(cairo_status_to_string(status), error);
        return NULL;
    }

    qpdf_data pdf = qpdf_init();
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    GBytes *bytes = NULL;
    if (rewrite(file, pdf))
        bytes = g_bytes_new(qpdf_get_buffer(pdf), qpdf_get_buffer_length(pdf));
    else
        fail(qpdf_get_error_full_text(pdf, qpdf_get_error(pdf)), error);
    qpdf_cleanup(&pdf);
    return bytes;
}
