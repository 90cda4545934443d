/* What a unit measures, and how a result's numbers are shown to people. */
#pragma once

#include "model/dataset.h"

typedef enum {
    BF_QUANTITY_TIME, /* a duration or latency: "Seconds", "ns/op" */
    BF_QUANTITY_RATE, /* work per time: "MB/s", "TPS" */
    BF_QUANTITY_OTHER,
} BfQuantity;

BfQuantity bf_unit_quantity(const char *unit);

/* BF_DIRECTION_NONE unless the unit makes it certain. */
BfDirection bf_unit_direction(const char *unit);

/* One choice for a whole result, which its chart, tables and prose share. The source's unit and
 * printed digits stay unless they are unreadable: 0.0000021 s shows as 2.1 µs. */
typedef struct {
    double factor;    /* shown = stored × factor */
    const char *unit; /* lives as long as the result */
    int decimals;     /* for values that the source did not round */
} BfDisplay;

BfDisplay bf_result_display(const BfResult *result);

/* A value, minimum or maximum with grouped digits, without the unit. Empty if unknown. */
BfNumberText bf_display_value(const BfDisplay *display, BfPrinted value);

/* A standard error likewise; one that is not zero never shows as zero. */
BfNumberText bf_display_error(const BfDisplay *display, BfPrinted se);
