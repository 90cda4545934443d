/* The automatic article, as the Markdown that an author would edit. */
#pragma once

#include "article/source.h"

/* The front matter records what `settings` holds, its body aside: data files, selection, accepted
 * findings and so on; title, summary and date are drafted where it has none. So the text, saved
 * beside the data, renders as the automatic article does. The caller frees it. */
char *bf_draft(const BfAnalysis *analysis, const BfDiagnostics *findings,
               const BfArticleSource *settings);

/* The finding in a sentence or two, as Markdown with inline shortcodes. The caller frees it. */
char *bf_draft_summary(const BfAnalysis *analysis, const BfDiagnostics *findings);

/* The title of an article whose data has none. */
#define BF_UNTITLED "Benchmark results"
