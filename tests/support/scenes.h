/* For tests of charts: made-up datasets, and questions about a scene's geometry. */
#pragma once

#include "chart/chart.h"
#include "draw/scene.h"

/* The default theme's fonts, shared by a test program. */
BfFonts *bf_test_fonts(void);

/* A dataset with runs of these names, up to NULL. */
BfDataset *bf_test_runs(const char *const *names);

BfResult *bf_test_add_result(BfDataset *dataset, const char *title, const char *description,
                             const char *unit, BfDirection direction);

/* Numbers as a source would print them. With an SE, which may be NULL, N is 5. */
BfCell *bf_test_add_value(BfResult *result, guint run, const char *value, const char *se);

void bf_test_add_series(BfResult *result, guint run, const double *readings, guint count);

/* Assigns keys, and analyses with the default choices. */
BfAnalysis *bf_test_analyse_for_charts(BfDataset *dataset);

/* The first item with exactly this text; NULL if there is none. */
const BfItem *bf_test_find_text(const BfScene *scene, const char *text);

/* The items (const BfItem *) of one kind, in reading order. */
GPtrArray *bf_test_find_items(const BfScene *scene, BfItemKind kind);

/* All the text, run together without white space, so that wrapped text can be searched for. */
char *bf_test_scene_letters(const BfScene *scene);

/* NULL if everything is inside the scene, and text is of 11 px or more and clear of other text and
 * of every mark but a bar that wholly holds it. Else the first fault, which the caller frees. */
char *bf_test_find_layout_fault(const BfScene *scene);
