/* A PDF being written: drawn by Cairo, then completed with what Cairo cannot write. */
#pragma once

#include "base/error.h"

#include <cairo.h>

typedef struct BfPdfFile BfPdfFile;

/* The size is in points. `date` is in ISO 8601 with a time, or "" for none. */
BfPdfFile *bf_pdf_file_new(double width, double height, const char *date);
void bf_pdf_file_free(BfPdfFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfPdfFile, bf_pdf_file_free)

cairo_t *bf_pdf_file_get_context(const BfPdfFile *file);

/* An element of the structure that screen readers follow. Role and scope are literals. */
typedef struct {
    const char *role;  /* a standard type, such as "P" or "TD" */
    const char *alt;   /* of a "Figure" */
    const char *scope; /* what a "TH" heads: "Row" or "Column" */
    guint column_span; /* of a "TH" or "TD" */
} BfPdfTag;

/* As cairo_tag_begin, and ended by cairo_tag_end. Cairo gives what is drawn only to a tag that has
 * no other inside it, and such a tag must end on its own page. */
void bf_pdf_file_begin_tag(BfPdfFile *file, const BfPdfTag *tag, const char *cairo_attributes);

/* Returns the file's bytes. Nothing may be drawn afterwards. */
GBytes *bf_pdf_file_finish(BfPdfFile *file, GError **error);
