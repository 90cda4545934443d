/* Where an article came from, so that a later build knows it again. A manifest is published, so it
 * holds a file's place as "DEPTH:HASH", a hash of the last DEPTH parts of its path. */
#pragma once

#include "site/hash.h"

typedef struct {
    char *name;      /* the name that its file gives it, whether or not that was free */
    char *article;   /* the place of its Markdown, or NULL */
    char *data;      /* the place of its first data file, or NULL if that is not known */
    BfHash contents; /* of that file, or empty */
} BfProvenance;

void bf_provenance_clear(BfProvenance *origin);
void bf_provenance_copy(BfProvenance *to, const BfProvenance *from);
gboolean bf_provenances_are_equal(const BfProvenance *a, const BfProvenance *b);

/* The little that can be told of an older record, from its name and its input's base name. */
void bf_provenance_infer(BfProvenance *origin, const char *name, const char *source);

/* As deep as the path lies below `base`; outside that, the file's name and its folder's. */
char *bf_place_new(const char *base, const char *path);

/* 0 for NULL. */
guint bf_place_get_depth(const char *place);

/* The place's depth if the path ends as it does, else 0. Either may be NULL. */
guint bf_place_match(const char *place, const char *path);
