/* Opens and closes the tags of a flow's elements as their marks are drawn. */
#pragma once

#include "pdf/flow.h"

typedef struct BfTagger BfTagger;

/* The flow must be paginated. */
BfTagger *bf_tagger_new(BfPdfFile *file, const BfFlow *flow);
void bf_tagger_free(BfTagger *tagger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfTagger, bf_tagger_free)

/* What is drawn next belongs to this element. Elements must come in their own order. `link` holds
 * Cairo's attributes for a link that is now opened; without them, a link is plain text. */
void bf_tagger_enter(BfTagger *tagger, guint element, const char *link);

/* What is drawn next belongs to no element. Call this before a sheet ends. */
void bf_tagger_pause(BfTagger *tagger);

/* Closes every tag. */
void bf_tagger_finish(BfTagger *tagger);
