/* Building a whole site: its articles in parallel, then the front page. */
#pragma once

#include "site/article.h"

typedef struct {
    const char *output;
    const BfSiteSettings *settings;
    const BfLoadOptions *loading;
    guint jobs;
    gboolean force;
    void (*on_wait)(const char *folder);
    void (*on_warnings)(const BfDiagnostics *warnings); /* about the user's templates */
    /* Called for each input in order, from one thread at a time. */
    void (*on_update)(const BfUpdate *update, guint done, guint total, gpointer data);
    gpointer data;
} BfBuildOptions;

typedef struct {
    guint updates[BF_UPDATE_COUNT];
    guint removed; /* articles whose input is gone */
    guint undated; /* listed articles with no date */
} BfBuildTotals;

/* Fails only if the site as a whole cannot be made; a dataset's failure is an update. If no input
 * (BfInput *) is usable, the folder stays as it was. */
gboolean bf_site_build(const GPtrArray *inputs, const BfBuildOptions *options,
                       BfBuildTotals *totals, GError **error);

/* The cores that this process may run on. */
guint bf_site_count_cores(void);
