/* The dimensions of some files, and what is done with each. */
#pragma once

#include "shape/stages.h"

typedef struct {
    GPtrArray *all;     /* BfDimension *: those of the runs, then of the results, then the rest */
    GPtrArray *of_runs; /* the first of these; not owned */
    BfDimension *test;  /* the results' titles */
    BfDimension *axis;  /* what orders the runs of a history; else NULL */
    GHashTable *by_name[2];    /* private */
    gboolean chosen;           /* the user said what is compared or grouped */
    gboolean keeps_runs;       /* a run is still one of the file's own, and so keeps its name */
    gboolean runs_lie_along_x; /* a dimension of the runs has BF_USE_X */
} BfView;

/* With levels and scales, and every use BF_USE_CHART. */
BfView *bf_view_new(const GPtrArray *files);
void bf_view_free(BfView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfView, bf_view_free)

/* The dimension of a run's label, or of a result's. */
BfDimension *bf_view_of_run(const BfView *view, const BfLabel *label);
BfDimension *bf_view_of_result(const BfView *view, const BfLabel *label);

/* A run's or result's level of a dimension; NULL if it has none. */
const char *bf_view_run_level(const BfView *view, const BfRun *run, const BfDimension *dimension);
const char *bf_view_result_level(const BfView *view, const BfResult *result,
                                 const BfDimension *dimension);

/* The dimension that a choice names, or an error with the near matches. */
BfDimension *bf_view_find(const BfView *view, const BfChoice *choice, const BfDataset *table,
                          GError **error);

/* Divides runs into classes, one dimension after another. Returns the class of a run of an earlier
 * one with this level, from 1. `classes` is a bf_text_table_new() for each dimension. */
guint bf_refine_class(GHashTable *classes, guint earlier, const char *level);

/* The one place that gives each dimension its use: the user's, or else the default. */
gboolean bf_view_choose(BfView *view, const GPtrArray *files, const BfSelection *selection,
                        GError **error);

static inline gboolean bf_name_is_time(const char *name) {
    return g_ascii_strcasecmp(name, BF_DIMENSION_DATE) == 0 ||
           g_ascii_strcasecmp(name, BF_DIMENSION_COMMIT) == 0;
}

static inline gboolean bf_use_makes_runs(BfUse use) {
    return use == BF_USE_COMPARE || use == BF_USE_GROUP;
}

/* The dataset that the view makes of the files. It takes their results. */
BfDataset *bf_pivot(GPtrArray *files, const BfView *view, BfDiagnostics *diagnostics,
                    GError **error);
