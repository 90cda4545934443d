/* Some rows of a table, and what they show about its columns. */
#pragma once

#include "read/tables/layout.h"

typedef struct {
    BfLayout *layout;
    GPtrArray *rows; /* GStrv, each with a field for every column */
    guint examined;
} BfSample;

/* Takes the first rows, and the later ones that bring a new value of what may be a parameter.
 * Counts each column's numbers and texts. */
void bf_sample_take(BfSample *sample, const BfSource *source);

static inline const char *bf_sample_get(const BfSample *sample, guint row, guint column) {
    return ((char **)sample->rows->pdata[row])[column];
}

guint bf_sample_count_distinct(const BfSample *sample, guint column);

double bf_sample_sum(const BfSample *sample, guint column);

/* A parameter takes few values, again and again; another measurement hardly repeats one. */
gboolean bf_sample_recurs(const BfSample *sample, guint column);

/* Whether a column holds 1, 2, 3 or 0, 1, 2, in any order and however often. */
gboolean bf_sample_counts_up(const BfSample *sample, guint column);

/* Whether two rows that name the same test and run differ in a column. */
gboolean bf_sample_tells_rows_apart(BfSample *sample, guint column);

/* Whether such rows hold whole numbers that only rise, and further than samples would: 1, 2, 4. */
gboolean bf_sample_sweeps(BfSample *sample, guint column);
