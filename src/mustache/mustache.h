/* Mustache templates: the required modules of the specification, over JSON data. */
#pragma once

#include "base/error.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

typedef enum {
    BF_TAG_TEXT,
    BF_TAG_LINE_START, /* where an indented partial repeats its indentation */
    BF_TAG_ESCAPED,
    BF_TAG_RAW,
    BF_TAG_SECTION,
    BF_TAG_INVERTED,
    BF_TAG_PARTIAL,
} BfTagKind;

typedef struct {
    BfTagKind kind;
    BfPosition position;
    const char *text; /* not NUL-ended: literal text, or the indentation of a partial */
    gsize length;
    char *name;
    GStrv path;          /* the name cut at its dots; empty for "." */
    guint end;           /* of a section: the index of the first tag after it */
    gboolean standalone; /* of a partial: alone on its line */
} BfMustacheTag;

/* Immutable once parsed, so threads share it. */
typedef struct {
    char *source;
    GArray *tags; /* BfMustacheTag, in source order */
} BfMustache;

/* `file` names the text in errors. */
BfMustache *bf_mustache_parse(const char *file, const char *text, gsize length, GError **error);
void bf_mustache_free(BfMustache *mustache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfMustache, bf_mustache_free)

/* An empty table of partials: names (char *) to BfMustache *, owning both. */
GHashTable *bf_mustache_partials_new(void);

/* Appends to out. Null, false, "" and an empty list are false. An unknown name or partial renders
 * as nothing. Fails past BF_MAX_NESTING, or when the work is out of all proportion to the data. */
gboolean bf_mustache_render(const BfMustache *mustache, GHashTable *partials, const json_t *data,
                            GString *out, GError **error);

/* Called for a name that the data lacks, which it may then add. */
typedef struct {
    void (*supply)(const char *name, json_t *data, gpointer user_data);
    gpointer user_data;
} BfSupplier;

/* The same, with variables that are costly to make. */
gboolean bf_mustache_render_supplied(const BfMustache *mustache, GHashTable *partials, json_t *data,
                                     BfSupplier supplier, GString *out, GError **error);

/* The same, with partials that a function finds. */
typedef const BfMustache *BfPartialFinder(const char *name);
gboolean bf_mustache_render_with(const BfMustache *mustache, BfPartialFinder *find,
                                 const json_t *data, GString *out, GError **error);
