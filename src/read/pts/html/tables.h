/* The two tables of a PTS HTML export, read by where their texts lie. */
#pragma once

#include "read/pts/html/document.h"
#include "read/reader.h"

/* A row of the overview table, which has the stored values that the charts round. */
typedef struct {
    const char *profile; /* "pts/nginx-3.0.1", or "" */
    const BfSvgText *label;
    GArray *cells; /* BfOverviewCell, ordered by run */
} BfOverviewRow;

typedef struct {
    guint run;
    BfPrinted value;
    const char *at; /* in the source */
} BfOverviewCell;

/* Adds the runs with their components and details. */
gboolean bf_read_system_table(BfReading *reading, const BfHtmlElement *svg, GError **error);

/* Returns the rows (BfOverviewRow) that have values, or NULL past a limit. */
GArray *bf_read_overview_table(BfReading *reading, const BfHtmlElement *svg, GError **error);

/* NULL if the run has no value in the row, or if the row is NULL. */
const BfOverviewCell *bf_overview_row_get(const BfOverviewRow *row, guint run);

/* "pts/nginx" from a link to a test's page; "" from any other. */
const char *bf_link_get_profile(const char *link);
