/* Several results in one figure. Its rows are BfRunRow bars, panel after panel, and each panel has
 * the same number. A bar with a label starts a cluster, which the label names. */
#pragma once

#include "chart/result.h"

#define BF_MAX_KEYS 4

typedef struct {
    BfRow title;
    const BfResult *result;
    const char *name, *unit; /* for the table */
    double low, high;        /* the scale of its bars, in its display's unit */
} BfPanelResult;

typedef struct {
    gboolean by_result; /* one panel, with a cluster for each result */
    guint runs;         /* bars for each result */
    BfKey keys[BF_MAX_KEYS];
    guint key_count;
    gboolean one_scale; /* every result has the same scale and unit */
    guint count;
    BfPanelResult results[];
} BfPanels;

void bf_panels_draw(const BfChart *chart, BfCanvas *canvas);
