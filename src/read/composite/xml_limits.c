#include "read/composite/xml_limits.h"

#include "base/limits.h"
#include "base/number.h"

#include <string.h>

/* libxml2 compares each attribute of a tag with every other. PTS writes none at all. */
#define MAX_TAG_LENGTH 4096

typedef struct {
    guint depth;
    guint results;
    gboolean in_run;       /* inside a System or an Entry */
    GHashTable *run_names; /* as they are written */
    GString *name;
} Census;

static gboolean is_tag(const char *name, const char *wanted) {
    gsize length = strlen(wanted);
    return g_ascii_toupper(*name) == *wanted && g_ascii_strncasecmp(name, wanted, length) == 0 &&
           !g_ascii_isalnum(name[length]);
}

static const char *past(const char *at, const char *closer) {
    const char *found = strstr(at, closer);
    return found ? found + strlen(closer) : at + strlen(at);
}

/* The ">" of a tag, or wherever it is cut off. */
static const char *tag_end(const char *at) {
    char quote = '\0';
    for (at++; *at && *at != '<' && (quote || *at != '>'); at++)
        if (*at == '"' || *at == '\'')
            quote = !quote ? *at : quote == *at ? '\0' : quote;
    return at;
}

static void count_run(Census *census, const char *text) {
    g_string_truncate(census->name, 0);
    g_string_append_len(census->name, text, strchrnul(text, '<') - text);
    if (!g_hash_table_contains(census->run_names, g_strstrip(census->name->str)))
        g_hash_table_add(census->run_names, g_strdup(census->name->str));
}

static void count_tag(Census *census, const char *name, const char *end) {
    if (*name == '/') {
        census->depth -= census->depth > 0;
        census->in_run &= !is_tag(name + 1, "System") && !is_tag(name + 1, "Entry");
        return;
    }
    census->results += census->depth == 1 && is_tag(name, "Result");
    if (*end != '>' || end[-1] == '/')
        return;
    census->depth++;
    if (is_tag(name, "System") || is_tag(name, "Entry"))
        census->in_run = TRUE;
    else if (census->in_run && is_tag(name, "Identifier"))
        count_run(census, end + 1);
}

static gboolean check(const Census *census, const BfSource *source, const char *tag,
                      const char *end, GError **error) {
    if (census->depth > BF_MAX_NESTING)
        return bf_fail(error, BF_ERROR_LIMIT, bf_source_position(source, tag),
                       "the nesting is deeper than the limit of %u levels", BF_MAX_NESTING);
    if (end - tag > MAX_TAG_LENGTH)
        return bf_fail(error, BF_ERROR_MALFORMED, bf_source_position(source, tag),
                       "broken XML: this tag does not end within %u bytes", MAX_TAG_LENGTH);
    gboolean results = census->results > BF_MAX_RESULTS;
    if (results || g_hash_table_size(census->run_names) > BF_MAX_RUNS)
        return bf_fail(error, BF_ERROR_LIMIT, bf_source_position(source, tag),
                       "more %s than the limit of %s", results ? "results" : "runs",
                       bf_format_grouped(results ? BF_MAX_RESULTS : BF_MAX_RUNS, 0).text);
    return TRUE;
}

gboolean bf_xml_within_limits(const BfSource *source, GError **error) {
    g_autoptr(GHashTable) run_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    Census census = {.run_names = run_names, .name = name};
    for (const char *at = source->text; (at = strchr(at, '<'));) {
        if (at[1] == '!') {
            at = past(at + 2, at[2] == '-' ? "-->" : at[2] == '[' ? "]]>" : ">");
        } else if (at[1] == '?') {
            at = past(at + 2, "?>");
        } else {
            const char *end = tag_end(at);
            count_tag(&census, at + 1, end);
            if (!check(&census, source, at, end, error))
                return FALSE;
            at = end;
        }
    }
    return TRUE;
}
