/* A plain table's rows, as entries. Our own CSV export is such a table too. */
#pragma once

#include "read/reader.h"
#include "read/tables/entries.h"
#include "read/tables/layout.h"
#include "read/tables/numbers.h"

/* A column of measurements, with the columns that belong to it; -1 where there is none. */
typedef struct {
    guint column;
    int run; /* of a wide table's column */
    int se;
    int sd;
    int count;
    int min;
    int max;
} BfMeasure;

/* What the cells of one row have in common. */
typedef struct {
    BfHeading heading; /* its title is "" if each column of measurements is a test */
    int run;           /* -1 in a wide table */
} BfRowSubject;

typedef struct {
    BfReading *reading;
    const BfLayout *layout;
    const BfRows *rows;
    BfEntries *entries;
    BfNumberStyle style;
    GArray *measures;         /* BfMeasure */
    gboolean several_metrics; /* each names its result */
    const char *default_title;
    gboolean reported_spread;
} BfTable;

/* Fills in the measures, and makes a wide table's runs. */
gboolean bf_table_find_measures(BfTable *table, const BfRows *header, GError **error);

/* Adds the current row's measurements. */
gboolean bf_table_read_measures(BfTable *table, const BfRowSubject *subject, GError **error);

/* A field of the current row as text, "" for a column of -1. */
const char *bf_table_get_text(const BfTable *table, int column);

gboolean bf_table_read(BfReading *reading, GError **error);
