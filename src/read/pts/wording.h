/* What the messages of the readers of PTS text, pages and HTML share. */
#pragma once

#include "model/dataset.h"
#include "read/span.h"

/* The start of a text, short enough for a message. The caller frees it. */
char *bf_excerpt(BfSpan text);

/* Likewise for a result's title, version and description. */
char *bf_excerpt_of_result(const BfResult *result);

/* The results of one file that share a doubt, for one note on them all. */
typedef struct {
    guint count;
    BfPosition first;
} BfMentions;

void bf_mentions_add(BfMentions *mentions, BfPosition position);

void bf_report_shaped_headings(const BfMentions *mentions, BfDiagnostics *diagnostics);
void bf_report_summaries(const BfMentions *mentions, BfDiagnostics *diagnostics);
