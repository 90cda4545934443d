/* Looks at JSON whose syntax has not been checked, so nothing here trusts it. */
#include "read/json.h"

#include "read/signature.h"

#include <string.h>

static const char *skip_space(const char *at) {
    return at + strspn(at, " \t\n");
}

/* A log line may start with a bracket too, but not like this. */
static gboolean opens_json(BfSpan line, gpointer unused G_GNUC_UNUSED) {
    const char *brace = *line.start == '[' ? skip_space(line.start + 1) : line.start;
    return *brace == '{' && *skip_space(brace + 1) == '"';
}

const char *bf_json_find_start(const BfSource *source) {
    const char *top = skip_space(source->text);
    if (*top == '{' || opens_json((BfSpan){top, top}, NULL))
        return top;
    BfSpan line = bf_find_signature(source, BF_PREAMBLE_BYTES, "", opens_json, NULL);
    return bf_span_is_empty(line) ? NULL : line.start;
}

static const char *skip_string(const char *at) {
    at += 1 + strcspn(at + 1, "\"\\");
    while (*at == '\\' && at[1])
        at += 2 + strcspn(at + 2, "\"\\");
    return at + (*at != '\0');
}

/* Where the value of a member of the object at `at` starts, or NULL. */
static const char *find_member(const char *at, const char *name, gsize length) {
    for (guint depth = 0; *at; at += strcspn(at, "\"[]{}")) {
        if (*at != '"') {
            depth += *at == '{' || *at == '[' ? 1 : (guint)-1;
            if (depth == 0)
                break;
            at++;
            continue;
        }
        const char *found = at + 1;
        at = skip_string(at);
        if (depth == 1 && *skip_space(at) == ':' &&
            (*name == '*' || (strncmp(found, name, length) == 0 && found[length] == '"')))
            return skip_space(skip_space(at) + 1);
    }
    return NULL;
}

gboolean bf_json_has(const BfSource *source, const char *path) {
    const char *at = bf_json_find_start(source);
    while (at && *path) {
        gsize length = strcspn(path, "|");
        /* Each reader asks, and a plain search rules most out far sooner than a walk. */
        if (*path != '*' && !memmem(at, (gsize)(source->text + source->length - at), path, length))
            return FALSE;
        if (*at == '[' && *path == '*')
            at = skip_space(at + 1);
        else
            at = *at == '{' ? find_member(at, path, length) : NULL;
        path += length + (path[length] == '|');
    }
    return at != NULL;
}
