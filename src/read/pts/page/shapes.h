/* What the components in a PTS system table look like. */
#pragma once

#include <glib.h>

typedef struct BfShapes BfShapes;

BfShapes *bf_shapes_new(void);
void bf_shapes_free(BfShapes *shapes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfShapes, bf_shapes_free)

/* Replaces the lengths (guint) with those of every such component that the text could start with.
 */
void bf_shapes_match(BfShapes *shapes, const char *component, const char *text, GArray *lengths);
