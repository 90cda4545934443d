/* The wordings in templates/phrases, and a house style's in their place. docs/phrases.md has the
 * format. Like a locale, a house style is chosen for a thread, and not handed to each function. */
#pragma once

#include "mustache/mustache.h"

/* A house style. It never changes, so threads share it. */
typedef struct BfPhrasebook BfPhrasebook;

/* Reads and checks TEMPLATES/phrases. It is empty if there is no such folder, or `templates` is
 * NULL. */
BfPhrasebook *bf_phrasebook_load(const char *templates, GError **error);

/* This thread stops using it; no other may be. */
void bf_phrasebook_free(BfPhrasebook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfPhrasebook, bf_phrasebook_free)

/* Makes it this thread's, and forgets an earlier fault. */
void bf_phrasebook_use(const BfPhrasebook *book);

/* While it is suspended, this thread has the built-in phrases. */
void bf_phrasebook_suspend(gboolean suspended);

/* Fails if a phrase could not be worded on this thread, as when one includes itself. */
gboolean bf_phrasebook_check(GError **error);

/* A phrase's wordings (BfMustache *), or NULL. */
const GPtrArray *bf_phrasebook_find(const char *name);

/* The same, but a lack is a fault. */
const GPtrArray *bf_phrasebook_require(const char *name);

/* Appends a wording, in which any phrase can be a partial. Nothing is escaped. */
void bf_phrasebook_render(const BfMustache *wording, const json_t *variables, GString *out);
