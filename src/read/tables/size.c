#include "read/tables/size.h"

#include "base/limits.h"

#include <string.h>

#define SMALL_FILE_BYTES (4u * 1024u * 1024u)

/* Names are compared by hash, and without case, spaces or quotes. Both can only count too few. */
typedef struct {
    const char *what;
    guint limit;
    GHashTable *seen;
    guint64 hash; /* of the current row's name */
    guint64 last_hash;
} Names;

static gboolean fail_past(const BfSource *source, const char *at, const char *what, guint limit,
                          GError **error) {
    return bf_fail(error, BF_ERROR_LIMIT, bf_source_position(source, at),
                   "more %s than the limit of %s", what, bf_format_grouped(limit, 0).text);
}

static gboolean count_name(Names *names, const BfSource *source, const char *row, GError **error) {
    if (names->hash != 0 && names->hash != names->last_hash)
        g_hash_table_add(names->seen, GSIZE_TO_POINTER(names->hash));
    names->last_hash = names->hash;
    names->hash = 0;
    return g_hash_table_size(names->seen) <= names->limit ||
           fail_past(source, row, names->what, names->limit, error);
}

const char *bf_scan_field(const char *at, char separator, guint64 *hash) {
    guint64 sum = *hash;
    gboolean may_quote = *at == '"';
    for (gboolean quoted = FALSE; *at && (quoted || (*at != separator && *at != '\n')); at++) {
        if (*at == '"')
            quoted = may_quote && !quoted;
        else if (*at != ' ')
            sum = sum * 1099511628211u + ((guchar)*at | 0x20u);
    }
    *hash = sum * 31;
    return at;
}

static gboolean names_result(const BfLayout *layout, BfColumnRole role) {
    return role == BF_COLUMN_TITLE || role == BF_COLUMN_DESCRIPTION || role == BF_COLUMN_OPTION ||
           role == BF_COLUMN_VERSION || (role == BF_COLUMN_KEY && layout->is_export);
}

gboolean bf_table_check_size(const BfLayout *layout, const BfSource *source, GError **error) {
    if (source->length < SMALL_FILE_BYTES)
        return TRUE;
    guint scanned = 0;
    for (guint i = 0; i < layout->columns->len; i++) {
        BfColumnRole role = bf_layout_get_column(layout, i)->role;
        if (names_result(layout, role) || role == BF_COLUMN_RUN)
            scanned = i + 1;
    }
    g_autoptr(GHashTable) seen_results = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) seen_runs = g_hash_table_new(NULL, NULL);
    Names results = {.what = "results", .limit = BF_MAX_RESULTS, .seen = seen_results};
    Names runs = {.what = "runs", .limit = BF_MAX_RUNS, .seen = seen_runs};
    for (const char *at = bf_layout_get_row(layout, layout->first_data - 1)->next; *at;) {
        const char *row = at;
        guint64 ignored = 0;
        for (guint i = 0; i < scanned && *at && *at != '\n'; i++) {
            BfColumnRole role = bf_layout_get_column(layout, i)->role;
            guint64 *hash = role == BF_COLUMN_RUN ? &runs.hash : &ignored;
            at = bf_scan_field(at, layout->separator,
                               names_result(layout, role) ? &results.hash : hash);
            at += *at == layout->separator;
        }
        if (!count_name(&results, source, row, error) || !count_name(&runs, source, row, error))
            return FALSE;
        at = strchrnul(at, '\n');
        at += *at == '\n';
    }
    return TRUE;
}

gboolean bf_check_marker_count(const BfSource *source, const char *from, const char *marker,
                               GError **error) {
    const char *end = source->text + source->length;
    gsize length = strlen(marker);
    guint count = 0;
    for (const char *at = from; (at = memmem(at, (gsize)(end - at), marker, length)); at += length)
        if (++count > BF_MAX_RESULTS)
            return fail_past(source, at + 1, "results", BF_MAX_RESULTS, error);
    return TRUE;
}
