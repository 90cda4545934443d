/* A document's pages and their blocks, as slices. */
#pragma once

#include "pdf/flow.h"

/* Fails on an image that cannot be read. Without `headed`, the page's heading is left out. */
gboolean bf_flow_add_page(BfFlow *flow, const BfPage *page, gboolean headed, GError **error);
