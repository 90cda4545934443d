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

/* Fills in the direction and kind where they are unstated, as far as the unit and the metric's
 * name, each read as a whole, make them certain. */
void bf_result_infer_metric(BfResult *result);

/* The stated kind; failing that, speed if it has a direction, and else a counter. */
BfKind bf_result_get_kind(const BfResult *result);

/* Whether the unit is that of a least or greatest value, as "max-MB/s" is. */
gboolean bf_unit_is_extreme(const char *unit);

/* How many watts one of the unit is; 0 unless it is a unit of power. */
double bf_unit_watts(const char *unit);

gboolean bf_is_currency(const char *text);

/* Whether the two can be one currency, as "$" and "USD" can. */
gboolean bf_currencies_agree(const char *a, const char *b);

/* Whether a title speaks of lasting, as "Battery life" does: less time is then not better. */
gboolean bf_text_means_endurance(const char *text);

/* Whether the text is a unit and nothing else, as "ms" and "MB/s" are and "old" is not. */
gboolean bf_unit_is_known(const char *text);

/* What to multiply a number in one unit by to have it in another that differs only in size, as "s"
 * and "ms" do. 0 if they differ in more. */
double bf_unit_conversion(const char *from, const char *to);

/* The same unit in the size that suits a magnitude: "ns/op" at 1.5e9 gives "s/op" and sets *factor
 * to 1e-9. The unit itself, and 1, if it has no other sizes. The caller does not free it. */
const char *bf_unit_resize(const char *unit, double magnitude, double *factor);

/* One choice for a whole result, which its chart, tables and prose share. The source's unit and
 * printed digits stay unless they are unreadable: 0.0000021 s shows as 2.1 µs. */
typedef struct {
    double factor;     /* shown = stored × factor */
    const char *unit;  /* lives as long as the result */
    int decimals;      /* for values that the source did not round */
    gboolean verbatim; /* a PTS result: every printed digit stays */
} BfDisplay;

BfDisplay bf_result_display(const BfResult *result);

/* A value, minimum or maximum with grouped digits, without the unit. Empty if unknown. */
BfNumberText bf_display_value(const BfDisplay *display, BfPrinted value);

/* A standard error likewise; one that is not zero never shows as zero. */
BfNumberText bf_display_error(const BfDisplay *display, BfPrinted se);
