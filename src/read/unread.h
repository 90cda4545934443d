/* Formats of benchmark tools that are recognised but not read, mostly summaries for people. */
#pragma once

#include "read/source.h"

/* Whether the source is of such a format. If so, the error names it and what to use instead. */
gboolean bf_refuse_unread(const BfSource *source, GError **error);
