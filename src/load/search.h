/* Finding the files that may hold results. */
#pragma once

#include "base/error.h"
#include "load/paths.h"

/* The folder of a site in which a build keeps its records. */
#define BF_SITE_STATE_FOLDER ".benchfolio"
/* The list that publishing keeps at its destination. */
#define BF_PUBLISHED_LIST ".benchfolio-published.json"
#define BF_SITE_SETTINGS_FILE "benchfolio.yaml"

/* Appends the regular files below a folder (char *), in name order. Leaves out hidden files, built
 * and published sites, and the logs that PTS keeps beside a composite.xml. A folder that cannot be
 * listed is appended itself, so that reading it reports the cause. So is criterion's, which is one
 * input. */
void bf_search_folder(const char *folder, GPtrArray *paths);

/* Likewise, but no deeper than the folder's own folders. */
void bf_search_nearby(const char *folder, GPtrArray *paths);

/* Whether some reader claims the file, broken or not. One that cannot be read counts as claimed. */
gboolean bf_search_holds_results(const char *path);
