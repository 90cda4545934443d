/* A dimension is a name that labels share, with the levels that they take. */
#pragma once

#include <glib.h>

typedef enum {
    BF_SCALE_NOMINAL,
    BF_SCALE_NUMBER,  /* "8", "1e6", "4kB" */
    BF_SCALE_VERSION, /* "6.10", "v1.2.3-rc1" */
    BF_SCALE_TIME,    /* "2024-06-01", "2024-06-01 09:30:00" */
} BfScale;

/* What the view does with a dimension. */
typedef enum {
    BF_USE_COMPARE, /* its levels are the bars of a chart */
    BF_USE_GROUP,   /* each level has its own baseline */
    BF_USE_X,       /* as chart, but its levels lie along an axis */
    BF_USE_CHART,   /* each level has its own result */
    BF_USE_REPEAT,  /* its levels are pooled */
    BF_USE_IGNORED, /* it tells nothing apart that the others do not */
} BfUse;

typedef struct {
    char *name;
    BfScale scale;
    GPtrArray *levels; /* char *, distinct; in their order once sorted */
    BfUse use;
} BfDimension;

/* Nominal, without levels. */
BfDimension *bf_dimension_new(const char *name, BfUse use);
void bf_dimension_free(BfDimension *dimension);

/* Sets the scale that fits every level, and sorts the levels by it. Names keep their order. */
void bf_dimension_sort(BfDimension *dimension);

/* Whether some level is a number: "arg1" may be a size in one test and a word in another. */
gboolean bf_dimension_has_numbers(const BfDimension *dimension);

/* Among dimensions (BfDimension *), the one of this name, in any letter case if none has it
 * exactly; or NULL. */
BfDimension *bf_dimensions_find(const GPtrArray *dimensions, const char *name);

/* The first of the scales time, number and version that fits all the levels (char *). */
BfScale bf_scale_of(const GPtrArray *levels);

/* Orders two levels of a scale; nominal ones are all equal. */
int bf_scale_compare(BfScale scale, const char *a, const char *b);

/* A level's place on a number scale: 4000 for "4k" or "4kB", 4096 for "4KiB". FALSE if none. */
gboolean bf_level_number(const char *level, double *number);

/* Orders text as people do: whatever the letter case, and "9" before "10". */
int bf_compare_naturally(const char *a, const char *b);

const char *bf_scale_name(BfScale scale);
const char *bf_use_name(BfUse use);
