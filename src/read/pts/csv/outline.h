/* Where the parts of PTS's CSV export are, also after a spreadsheet has added or moved columns. */
#pragma once

#include "read/tables/rows.h"

typedef struct {
    char separator;
    guint label; /* the column that names components and results */
    const char *system_header;
    const char *result_header; /* NULL if the file ends before it */
} BfPtsOutline;

gboolean bf_pts_outline_find(const BfSource *source, BfPtsOutline *outline);

/* The first column of the current row that is not empty. */
guint bf_pts_first_filled(const BfRows *rows);
