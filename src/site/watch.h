/* Noticing that files have changed. */
#pragma once

#include "site/hash.h"

/* A hash of the names, sizes and times of the paths (char *), and of the files that a search finds
 * in those that are folders or globs. Polling this works on network and container mounts too. */
BfHash bf_watch_snapshot(const GPtrArray *paths);

/* Returns once the snapshot has differed from `last` and then held still, as when an editor has
 * finished saving. */
void bf_watch_wait(const GPtrArray *paths, BfHash last);
