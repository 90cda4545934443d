/* A document's pages and their blocks, as slices. */
#pragma once

#include "pdf/flow.h"

/* Points for each pixel of a chart. Its 12 px labels come out at 8.2 pt. */
#define BF_PDF_CHART_SCALE 0.68

/* Fails on an image that cannot be read. */
gboolean bf_flow_add_page(BfFlow *flow, const BfPage *page, GError **error);
