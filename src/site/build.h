/* Building a whole site: its articles in parallel, then the front page. */
#pragma once

#include "site/article.h"

typedef struct {
    const char *output;
    const GPtrArray *paths;   /* char *: those that the inputs were found in */
    const GPtrArray *restore; /* char *: globs for removed articles to bring back */
    const BfSiteSettings *settings;
    const BfLoadOptions *loading;
    guint jobs;
    gboolean force;
    void (*on_wait)(const char *folder);
    void (*on_warnings)(const BfDiagnostics *warnings); /* about templates and kept articles */
    void (*on_notes)(const BfDiagnostics *notes);       /* about names; may be NULL */
    /* Called for each input in order, from one thread at a time. */
    void (*on_update)(const BfUpdate *update, guint done, guint total, gpointer data);
    gpointer data;
} BfBuildOptions;

typedef struct {
    guint updates[BF_UPDATE_COUNT];
    guint kept;         /* articles that stay without an input */
    GPtrArray *removed; /* char *: the names of articles whose input is gone */
    guint undated;      /* listed articles with no date */
    gboolean spared;    /* nothing was removed, because an input could not be opened */
} BfBuildTotals;

void bf_build_totals_clear(BfBuildTotals *totals);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BfBuildTotals, bf_build_totals_clear)

/* Fails only if the site as a whole cannot be made; a dataset's failure is an update. If no input
 * (BfInput *) is usable, the folder stays as it was. It may rename the inputs. */
gboolean bf_site_build(GPtrArray *inputs, const BfBuildOptions *options, BfBuildTotals *totals,
                       GError **error);

/* The cores that this process may run on. */
guint bf_site_count_cores(void);
