/* A plain table of text, whose first row is the header. */
#pragma once

#include <glib.h>

typedef struct {
    guint columns;
    gboolean *numeric; /* for each column: aligned right, and never wrapped */
    GPtrArray *cells;  /* char *, row by row */
} BfGrid;

/* One letter for each column: 't' for text, 'n' for numbers. */
BfGrid *bf_grid_new(const char *column_kinds);
void bf_grid_free(BfGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfGrid, bf_grid_free)

/* Copies the text into the next cell. NULL gives an empty one. */
void bf_grid_add(BfGrid *grid, const char *text);

/* The same for a text in each column. */
void bf_grid_add_texts(BfGrid *grid, const char *const *texts);

guint bf_grid_count_rows(const BfGrid *grid);
const char *bf_grid_get(const BfGrid *grid, guint row, guint column);

/* Drops the columns that have only a heading, but never the first. */
void bf_grid_drop_empty_columns(BfGrid *grid);

/* With its numbers as a spreadsheet reads them: "-1234.5" for "−1,234.5". */
void bf_grid_append_csv(const BfGrid *grid, GString *out);
