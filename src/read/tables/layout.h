/* Where a plain table is in its file, and what its columns are. */
#pragma once

#include "read/tables/columns.h"
#include "read/tables/rows.h"

/* A row of the file's beginning. */
typedef struct {
    GStrv fields;
    guint width;
    guint filled;
    guint numbers;
    guint near_numbers; /* "1:23", "95k", "<1", after the first field */
    guint placeholders; /* "n/a" and the like */
    const char *start;
    const char *next;
} BfHeadRow;

typedef struct {
    char separator;
    GArray *head;       /* BfHeadRow: the first rows that are not empty */
    guint header;       /* indexes into head */
    guint first_data;   /* past the header and a row of units */
    guint preamble;     /* the rows before this one are a title and the like */
    GArray *columns;    /* BfCsvColumn */
    gboolean is_export; /* it has the columns of our own CSV export */
} BfCsvLayout;

/* Finds the header, and reads the columns' roles from its words. NULL if the text is no table of
 * measurements, as a log or a README is not. */
BfCsvLayout *bf_csv_layout_find(const BfSource *source);
void bf_csv_layout_free(BfCsvLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfCsvLayout, bf_csv_layout_free)

/* Whether the current row is the header again. */
gboolean bf_csv_layout_repeats_header(const BfCsvLayout *layout, const BfRows *rows);

/* Whether the header is more likely a first row of values that lacks its name. */
gboolean bf_csv_layout_lacks_header(const BfCsvLayout *layout);

static inline BfCsvColumn *bf_csv_layout_get_column(const BfCsvLayout *layout, guint column) {
    return &g_array_index(layout->columns, BfCsvColumn, column);
}

static inline const BfHeadRow *bf_csv_layout_get_row(const BfCsvLayout *layout, guint row) {
    return &g_array_index(layout->head, BfHeadRow, row);
}

/* The surest column of a role, or -1. */
int bf_csv_layout_find_column(const BfCsvLayout *layout, BfColumnRole role);
