/* The wordings of the automatic article, from templates/phrases. docs/phrases.md has the format. */
#pragma once

#include "mustache/mustache.h"

typedef struct BfPhrasebook BfPhrasebook;

/* The built-in phrases, with those in TEMPLATES/phrases in their place. `templates` may be NULL. */
BfPhrasebook *bf_phrasebook_load(const char *templates, GError **error);
void bf_phrasebook_free(BfPhrasebook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfPhrasebook, bf_phrasebook_free)

/* A phrase's wordings (BfMustache *), or NULL. */
const GPtrArray *bf_phrasebook_find(const BfPhrasebook *book, const char *name);

/* Every phrase's first wording, as a partial of its name. */
GHashTable *bf_phrasebook_get_partials(const BfPhrasebook *book);
