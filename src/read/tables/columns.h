/* What a column of a plain table holds, going by the words of its header. */
#pragma once

#include "model/dataset.h"

typedef enum {
    BF_COLUMN_UNKNOWN,
    BF_COLUMN_KEY,
    BF_COLUMN_TITLE,
    BF_COLUMN_NAME, /* of a test, or of a run if another column names the test */
    BF_COLUMN_VERSION,
    BF_COLUMN_DESCRIPTION,
    BF_COLUMN_OPTION, /* a parameter, shown with its header: "Threads: 8" */
    BF_COLUMN_RUN,
    BF_COLUMN_LABEL, /* a dimension, of the run or of the test */
    BF_COLUMN_DATE,
    BF_COLUMN_COMMIT,
    BF_COLUMN_COMPONENT, /* a fact about the run, such as its CPU */
    BF_COLUMN_UNIT,
    BF_COLUMN_DIRECTION,
    BF_COLUMN_VALUE,  /* "value", "mean": says nothing of what is measured */
    BF_COLUMN_METRIC, /* "latency", "FPS": says what is measured */
    BF_COLUMN_SAMPLE, /* "trial 2": one of several samples in a row */
    BF_COLUMN_SERIES, /* the values of one run, which the header names */
    BF_COLUMN_SE,
    BF_COLUMN_SD,
    BF_COLUMN_COUNT,
    BF_COLUMN_MIN,
    BF_COLUMN_MAX,
    BF_COLUMN_REPEAT,  /* counts the repeats */
    BF_COLUMN_REMARK,  /* free text */
    BF_COLUMN_DERIVED, /* computed from other columns: "change", "speedup" */
    BF_COLUMN_UNUSED,
} BfColumnRole;

typedef enum { BF_DATES_UNORDERED, BF_DATES_DAY_FIRST, BF_DATES_MONTH_FIRST } BfDateOrder;

typedef struct {
    BfColumnRole role;
    BfColumnRole word; /* the role that its header alone gives */
    guint rank;        /* among the synonyms of its role; the surest is 0 */
    char *header;
    char *name;            /* the header without unit and direction */
    char *unit;            /* or "" */
    char *owner;           /* "old" for "old stddev"; or "" */
    BfDirection direction; /* for a column of directions: the one that "yes" stands for */
    BfKind kind;
    BfPosition position;
    gboolean chosen;             /* the user gave its role */
    gboolean in_view;            /* an option of the view names it */
    gboolean is_extra;           /* a price; a lone measurement beside it is still the one result */
    gboolean has_decimal_commas; /* in labels, such as the "6,9" of a kernel */
    BfDateOrder date_order;
    guint numbers; /* cells that are numbers */
    guint texts;   /* and that are text, other than "n/a" or "failed" */
    guint levels;  /* distinct cells that are not empty */
} BfCsvColumn;

/* Lower case, with one space for each run of spaces, hyphens, points and underscores. The caller
 * frees it. */
char *bf_header_words(const char *text);

/* Whether a list such as "|mean|average|" has the word. `rank`, or NULL, gets how late. */
gboolean bf_is_listed(const char *list, const char *word, guint *rank);

void bf_column_init(BfCsvColumn *column, const char *header);
void bf_column_clear(BfCsvColumn *column);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BfCsvColumn, bf_column_clear)

/* Whether a row's label ends in a unit or direction, as "Sort (ms)" does. `parts` starts as zeros,
 * and gets the name, unit and direction. */
gboolean bf_label_split(BfCsvColumn *parts, const char *label);

gboolean bf_column_is_measured(const BfCsvColumn *column);

/* Reads "higher", "LIB", "less is better", "↑" and the like. FALSE for other text. */
gboolean bf_direction_parse(const char *text, BfDirection *direction);

/* The direction that a phrase such as "lower is better" gives anywhere in the text. */
BfDirection bf_direction_find(const char *text);

/* The text with composed accents, and plain letters for full-width ones. The caller frees it. */
char *bf_narrow(const char *text);

/* A unit without the slips of typing: "MS" and "ms." give "ms". The caller frees it. */
char *bf_unit_tidy(const char *unit);
