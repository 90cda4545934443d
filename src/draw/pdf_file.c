#include "draw/pdf_file.h"

#include "draw/pdf_objects.h"

#include <cairo-pdf.h>
#include <string.h>

/* That of the pages' templates too. */
#define LANGUAGE "en"

/* How Cairo begins some of its objects. */
#define CATALOGUE "<< /Type /Catalog\n"
#define ELEMENT "<< /Type /StructElem\n   /S /"
#define RESOURCES "<<\n"
#define PICTURE_LIST "\n   /XObject <<"

struct BfPdfFile {
    GString *drawn;
    cairo_t *cr;
    GArray *tags; /* BfPdfTag: figures and cells, in the order of the structure */
    GStringChunk *alts;
    guint next_tag; /* the first that has not been completed */
};

static cairo_status_t append_bytes(void *out, const unsigned char *data, unsigned int length) {
    g_string_append_len(out, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

BfPdfFile *bf_pdf_file_new(double width, double height, const char *date) {
    BfPdfFile *file = g_new0(BfPdfFile, 1);
    file->drawn = g_string_new(NULL);
    file->tags = g_array_new(FALSE, FALSE, sizeof(BfPdfTag));
    file->alts = g_string_chunk_new(4096);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, file->drawn, width, height);
    /* In a later version of PDF, these would compress the objects that are still to be edited. */
    if (cairo_version() >= CAIRO_VERSION_ENCODE(1, 17, 6))
        cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "benchfolio " BF_VERSION);
    /* Always set, or Cairo reads the clock. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
    file->cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return file;
}

void bf_pdf_file_free(BfPdfFile *file) {
    g_clear_pointer(&file->cr, cairo_destroy);
    g_string_free(file->drawn, TRUE);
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

static void append_text_string(GString *out, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
    g_string_append(out, "<FEFF");
    for (const gunichar2 *unit = units; *unit; unit++)
        for (int shift = 12; shift >= 0; shift -= 4)
            g_string_append_c(out, "0123456789ABCDEF"[*unit >> shift & 15]);
    g_string_append_c(out, '>');
}

/* Cairo numbers the elements as their tags begin, so they come in the order of our list. */
static void complete_element(BfPdfFile *file, GString *object) {
    const char *name = object->str + strlen(ELEMENT);
    g_autofree char *role = g_strndup(name, strcspn(name, "\n"));
    if (!is_figure_or_cell(role) || file->next_tag == file->tags->len)
        return;
    const BfPdfTag *tag = &g_array_index(file->tags, BfPdfTag, file->next_tag++);
    g_autoptr(GString) keys = g_string_new(NULL);
    if (tag->alt && *tag->alt)
        append_text_string(g_string_append(keys, " /Alt "), tag->alt);
    if (tag->scope || tag->column_span > 1)
        g_string_append_printf(keys, " /A << /O /Table /ColSpan %u %s%s >>",
                               MAX(tag->column_span, 1), tag->scope ? "/Scope /" : "",
                               tag->scope ? tag->scope : "");
    g_string_insert(object, strlen("<<"), keys->str);
}

/* Cairo lists a colour emoji once for each use, but a dictionary may have a key only once. */
static void drop_repeated_pictures(GString *resources) {
    const char *list = strstr(resources->str, PICTURE_LIST);
    if (!list)
        return;
    gssize start = list + strlen(PICTURE_LIST) - resources->str;
    g_autofree char *listed =
        g_strndup(resources->str + start, strcspn(resources->str + start, ">"));
    g_auto(GStrv) entries = g_strsplit(listed, "/", -1);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) kept = g_string_new(entries[0]);
    for (char **entry = entries + 1; *entry; entry++)
        if (g_hash_table_add(seen, *entry))
            g_string_append(g_string_append_c(kept, '/'), *entry);
    g_string_insert(g_string_erase(resources, start, (gssize)strlen(listed)), start, kept->str);
}

static void complete_object(GString *object, gpointer file) {
    if (g_str_has_prefix(object->str, ELEMENT))
        complete_element(file, object);
    else if (g_str_has_prefix(object->str, RESOURCES))
        drop_repeated_pictures(object);
    else if (g_str_has_prefix(object->str, CATALOGUE))
        g_string_insert(object, strlen("<<"),
                        " /Lang (" LANGUAGE ") /ViewerPreferences << /DisplayDocTitle true >>");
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
    GBytes *bytes = bf_pdf_edit_objects(file->drawn, complete_object, file);
    if (!bytes)
        fail("this version of Cairo writes no plain table of objects", error);
    return bytes;
}
