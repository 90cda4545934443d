/* Finds a JSON file past the limits in a fraction of the time that reading it would take. */
#pragma once

#include "read/json.h"

/* Fails if a container has more than `limit` items, which are `what`: "results". */
gboolean bf_json_within_limit(const BfSource *source, BfJson container, guint limit,
                              const char *what, GError **error);

/* Counts the root's "results", and the runs that they name. Each result has a member `entries`,
 * which is an object keyed by run, or a list of objects that have a "run". */
gboolean bf_json_results_within_limits(const BfSource *source, BfJson root, const char *entries,
                                       GError **error);
