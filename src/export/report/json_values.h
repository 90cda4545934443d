/* What the JSON reports share. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Raised if a field of `compare` or `check` ever changes its meaning; new fields do not count. */
#define BF_REPORT_SCHEMA_VERSION 1

/* null for NULL. Bytes that are not UTF-8, as in some file names, are replaced. */
json_t *bf_report_string(const char *text);

/* null unless it is known. */
json_t *bf_report_number(gboolean known, double number);

/* Appends a value that lies this many levels deep in a document, and releases it. */
void bf_report_append(GString *out, json_t *value, guint depth);

/* Appends the document and a line end, and releases it. */
void bf_report_dump(GString *out, json_t *document);
