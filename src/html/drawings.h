/* A chart in a page, and its files in figures/. */
#pragma once

#include "html/blocks.h"

/* Renders chart.html, for which `data` has the words; it gains the drawings, table and links. */
gboolean bf_drawings_append(const BfBlockWriter *writer, const BfChart *chart, json_t *data,
                            GString *out, GError **error);

/* Adds figures/CHART.svg and .csv, unless that is done. */
void bf_drawings_add_files(const BfBlockWriter *writer, const BfChart *chart);

/* Sets `svg`, `csv` and `download`, which lead to those files. */
void bf_drawings_set_links(const BfBlockWriter *writer, const BfChart *chart, json_t *data);
