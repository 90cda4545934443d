/* The article of a history. Its wordings are in templates/phrases/history.yaml. */
#pragma once

#include "article/builder.h"
#include "history/wording.h"

/* Fills in all of the draft but its parts, which the functions of the table write. */
void bf_word_history_top(BfWriter *writer, BfDraft *draft);
extern void (*const bf_history_parts[BF_PART_COUNT])(BfWriter *);

/* These live as long as the writer. "12% slower", or "" without a ratio. */
const char *bf_word_ratio(BfWriter *writer, double ratio, BfKind kind, gboolean directed);
const char *bf_word_step(BfWriter *writer, const BfStep *step);

/* "4 March 2026", or "version 1.2". */
const char *bf_word_place(BfWriter *writer, const BfRun *run);

/* "On 4 March 2026"; `in_full` adds the commits. */
const char *bf_word_date(BfWriter *writer, const BfStep *step, gboolean in_full);

/* What happened to which tests, and when; as part of a sentence. `in_full` adds the levels, the
 * commits and the changes of the system. */
const char *bf_word_event(BfWriter *writer, const BfEvent *event, gboolean in_full);

/* The history's next event in full, with those after it that a reader could not tell from it by
 * their dates. Moves `next` past them. */
const char *bf_word_events(BfWriter *writer, guint *next);

/* A sentence or two about one test. */
const char *bf_word_series(BfWriter *writer, const BfSeries *series);

/* Where a series with a step ends up, for a heading. */
const char *bf_word_outcome(BfWriter *writer, const BfSeries *series);

/* The repository's own page for the commits between two runs, or NULL. The caller frees it. */
char *bf_commit_range_url(const BfDataset *dataset, const BfRun *from, const BfRun *to);

/* These are NULL where there is nothing to draw. A test's chart has a panel for each track. */
BfChart *bf_history_chart_test(BfWriter *writer, guint result);
BfChart *bf_history_chart_tests(BfWriter *writer, const GArray *results);
BfChart *bf_history_chart_index(BfWriter *writer);
