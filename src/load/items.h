/* What an item of a list of inputs stands for: LABEL=FILE, a folder, or a glob. */
#pragma once

#include "article/source.h"
#include "load/inputs.h"

/* The FILE of an argument LABEL=FILE, with *label set for the caller to free. If a file has that
 * whole name, or there is no such FILE, the argument itself, and *label is NULL. */
const char *bf_item_split_argument(const char *argument, char **label);

/* Adds the files that an article lists under "data" (BfChoice *, whose value may be a label). The
 * first item that stands for none becomes the input's error, unless it has one. */
void bf_items_add(BfInput *input, const GPtrArray *items);

/* Appends the paths (char *) that match a glob(7) pattern, in name order. */
void bf_item_match_glob(const char *pattern, GPtrArray *paths);
