/* A table's cells, and what they show about its rows and columns whatever the header says. */
#pragma once

#include "read/tables/layout.h"
#include "read/tables/numbers.h"

/* Cells of equal text are one object. */
typedef struct {
    BfPrinted number;
    gboolean is_word; /* text, other than "n/a" or "failed" */
    gboolean is_clock;
    char ambiguous_mark;
    char text[];
} BfSeenCell;

typedef struct {
    const char *start;
    gboolean after_gap;
    const BfSeenCell *summary; /* the label that makes it one, or NULL */
} BfSeenRow;

typedef struct {
    BfCsvLayout *layout;
    guint columns;
    GArray *rows;             /* BfSeenRow */
    GPtrArray *cells;         /* BfSeenCell *, row after row */
    GHashTable *by_text;      /* owns them */
    GHashTable *summaries;    /* the starts of the rows that sum up others, and are not in `rows` */
    GPtrArray *summary_names; /* the first few of their labels */
    double share;             /* of the file that was looked at */
    guint *subjects;          /* for each row; equal where rows agree in every label so far */
    guint subject_count;
} BfEvidence;

/* Also counts each column's numbers, texts and levels. */
BfEvidence *bf_evidence_new(BfCsvLayout *layout, const BfReading *reading);
void bf_evidence_free(BfEvidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfEvidence, bf_evidence_free)

static inline const BfSeenCell *bf_evidence_get(const BfEvidence *evidence, guint row,
                                                guint column) {
    return evidence->cells->pdata[(gsize)row * evidence->columns + column];
}

/* How many subjects there would be with this column as one more label. */
guint bf_evidence_count_subjects(const BfEvidence *evidence, guint column);
void bf_evidence_add_label(BfEvidence *evidence, guint column);
void bf_evidence_clear_labels(BfEvidence *evidence);

/* Whether two rows of one subject differ in the column. */
gboolean bf_evidence_tells_apart(const BfEvidence *evidence, guint column);

typedef struct {
    double low, high, sum;
    gboolean whole;
    gboolean ascending;
} BfColumnRange;

BfColumnRange bf_evidence_measure(const BfEvidence *evidence, guint column);

/* Whether a column holds 1, 2, 3 or 0, 1, 2, in any order and however often. */
gboolean bf_evidence_counts_up(const BfEvidence *evidence, guint column);

/* Whether a subject's rows hold whole numbers that only rise, and further than samples would. */
gboolean bf_evidence_sweeps(const BfEvidence *evidence, guint column);

/* Whether a measurement differs by a quarter between a column's lowest and highest level. */
gboolean bf_evidence_moves(const BfEvidence *evidence, guint column, guint measurement);

/* In computed.c: what a spreadsheet worked out from other cells. */

/* Sets `summary` for each row that is a total, mean, extreme or deviation of rows above it. */
void bf_evidence_mark_summaries(BfEvidence *evidence);

/* Whether a row's label is a word such as "Total" or "Average". */
gboolean bf_label_names_summary(const char *label);

/* Whether a number is what that label says of the values, which are doubles and get sorted. */
gboolean bf_number_sums_up(BfPrinted number, const char *label, GArray *values);

/* Whether a column is the ratio or difference of two on its left, or of two that it names. */
gboolean bf_evidence_is_computed(const BfEvidence *evidence, guint column);
