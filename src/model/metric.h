/* What a number measures. */
#pragma once

#include <glib.h>

typedef enum { BF_DIRECTION_NONE, BF_DIRECTION_HIGHER, BF_DIRECTION_LOWER } BfDirection;

/* A mean is taken within one kind. */
typedef enum {
    BF_KIND_UNSTATED, /* only until the dataset is shaped */
    BF_KIND_SPEED,    /* any time, rate or score */
    BF_KIND_MEMORY,
    BF_KIND_SIZE,
    BF_KIND_POWER,
    BF_KIND_EFFICIENCY,
    BF_KIND_PRICE,
    BF_KIND_COUNTER,
    BF_KIND_SENSOR,
} BfKind;
#define BF_KIND_COUNT 9

/* What a reader knows of a metric. What it leaves at zero is worked out from the unit. */
typedef struct {
    const char *name; /* "cpu_time", a column's header; NULL if the unit is all that it has */
    const char *unit;
    BfDirection direction;
    BfKind kind;
    gboolean exact;    /* it never varies between repeats, so one sample is enough */
    gboolean optional; /* used only where --metric asks for it */
} BfMetric;

/* "higher", "lower" or "none"; "speed", "memory" and so on. */
const char *bf_direction_name(BfDirection direction);
const char *bf_kind_name(BfKind kind);

/* The reverse, in any letter case; BF_DIRECTION_NONE or BF_KIND_UNSTATED for other text. */
BfDirection bf_direction_named(const char *name);
BfKind bf_kind_named(const char *name);

/* Of so many results of each kind: speed if there is any, else the commonest. */
BfKind bf_kind_leading(const guint counts[BF_KIND_COUNT]);
