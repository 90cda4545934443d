/* A plain table's rows, as entries. Our own CSV export is such a table too. */
#pragma once

#include "read/reader.h"
#include "read/tables/entries.h"
#include "read/tables/evidence.h"

/* A column of measurements, with the columns that belong to it; -1 where there is none. */
typedef struct {
    guint column;
    int run; /* of a wide table without dates, once it is known; else -1 */
    int se;
    int sd;
    int count;
    int min;
    int max;
} BfMeasure;

typedef struct {
    BfReading *reading;
    const BfCsvLayout *layout;
    const BfEvidence *evidence;
    const BfRows *rows;
    BfEntries *entries;
    BfNumberStyle style;
    GArray *measures;         /* BfMeasure */
    gboolean several_metrics; /* each names its result */
    const char *default_title;
    gboolean reported_spread;
    gboolean reported_component;
    /* Of the current row. The title is "" if each column of measurements is a test. */
    BfEntryHeading heading;
    BfLabels *run_labels;
    GPtrArray *run_fields; /* char *, by column: what those labels were read from */
    int run;               /* that they name, once it is known; else -1 */
} BfCsvTable;

/* In measures.c. */

/* Fills in the measures, and reports the columns that are set aside. */
gboolean bf_table_find_measures(BfCsvTable *table, GError **error);

/* Adds the current row's measurements. */
gboolean bf_table_read_measures(BfCsvTable *table, GError **error);

/* In labels.c. */

/* Marks the labels that a spreadsheet took for numbers, and saved with its decimal comma. */
void bf_table_find_decimal_commas(const BfCsvTable *table);

/* The text with the point that such a label had, or else a copy. The caller frees it. */
char *bf_table_restore_point(const BfCsvTable *table, int column, const char *text);

/* A field of the current row as text, "" for a column of -1. */
const char *bf_table_get_text(const BfCsvTable *table, int column);

/* Sets the options and run labels to the current row's. */
void bf_table_read_labels(BfCsvTable *table);

/* The run of the current row's cell in a column; -1 past a limit. */
int bf_table_ensure_run(BfCsvTable *table, guint index, GError **error);

gboolean bf_table_read(BfReading *reading, GError **error);
