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
    GArray *columns;    /* BfColumn */
    gboolean is_export; /* it has the columns of our own CSV export */
} BfLayout;

/* Finds the header, and reads the columns' roles from its words. NULL if the text is no table of
 * measurements, as a log or a README is not. */
BfLayout *bf_layout_find(const BfSource *source);
void bf_layout_free(BfLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfLayout, bf_layout_free)

/* Settles each column's role from the others and from what the first rows hold. Afterwards none is
 * BF_COLUMN_UNKNOWN or BF_COLUMN_NAME, and at most one is the title. */
void bf_layout_settle_roles(BfLayout *layout, const BfSource *source);

static inline BfColumn *bf_layout_get_column(const BfLayout *layout, guint column) {
    return &g_array_index(layout->columns, BfColumn, column);
}

static inline const BfHeadRow *bf_layout_get_row(const BfLayout *layout, guint row) {
    return &g_array_index(layout->head, BfHeadRow, row);
}

/* The surest column of a role, or -1. */
int bf_layout_find_column(const BfLayout *layout, BfColumnRole role);
