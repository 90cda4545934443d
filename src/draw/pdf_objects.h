/* Edits and compresses the objects of a PDF that Cairo has written. A PDF library would parse and
 * write every one of them again, which is much of a build's work. */
#pragma once

#include <glib.h>

/* May change the object, which is no stream, and lacks its "obj" and "endobj". */
typedef void (*BfPdfObjectEditor)(GString *object, gpointer data);

/* The file with its objects edited, in the order of their numbers. NULL unless it ends with a plain
 * cross-reference table. */
GBytes *bf_pdf_edit_objects(const GString *file, BfPdfObjectEditor edit, gpointer data);
