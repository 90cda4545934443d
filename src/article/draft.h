/* The automatic article, as the Markdown that an author would edit. */
#pragma once

#include "article/source.h"

/* The front matter records what `settings` holds, its body aside: data files, selection, accepted
 * findings and so on; title, summary and date are drafted where it has none. So the text, saved
 * beside the data, renders as the automatic article does. The caller frees it. */
char *bf_draft(const BfAnalysis *analysis, const BfDiagnostics *findings,
               const BfArticleSource *settings);

/* Numbers follow the data, but "gains the most" does not. Adds a warning if the source was drafted
 * and its data would now be drafted in other words. */
void bf_draft_check_wording(const BfArticleSource *source, const BfAnalysis *analysis,
                            BfDiagnostics *findings);

/* The finding in a sentence or two, as Markdown with inline shortcodes. The caller frees it. */
char *bf_draft_summary(const BfAnalysis *analysis, const BfDiagnostics *findings);

/* The title of an article whose data has none. */
#define BF_UNTITLED "Benchmark results"
