#include "read/tables/size.h"

#include "base/limits.h"

#include <string.h>

#define SMALL_FILE_BYTES (4u * 1024u * 1024u)

static gboolean fail_past_limit(const BfSource *source, const char *at, GError **error) {
    return bf_budget_has_result(BF_MAX_RESULTS, bf_source_position(source, at), error);
}

static gboolean names_result(const BfCsvLayout *layout, guint column) {
    BfColumnRole role = bf_csv_layout_get_column(layout, column)->role;
    return role == BF_COLUMN_TITLE || role == BF_COLUMN_DESCRIPTION || role == BF_COLUMN_OPTION ||
           role == BF_COLUMN_VERSION;
}

/* Adds a field to the hash, and returns the separator or line end after it. Without case, spaces
 * or quotes, it can only count too few names. */
static const char *hash_field(const char *at, char separator, gsize *hash) {
    gboolean may_quote = *at == '"';
    for (gboolean quoted = FALSE; *at && (quoted || (*at != separator && *at != '\n')); at++) {
        if (*at == '"')
            quoted = may_quote && !quoted;
        else if (*at != ' ')
            *hash = *hash * 1000003u + ((guchar)*at | 0x20u);
    }
    *hash *= 31;
    return at;
}

gboolean bf_table_check_size(const BfCsvLayout *layout, const BfSource *source, GError **error) {
    guint scanned = 0;
    for (guint i = 0; source->length >= SMALL_FILE_BYTES && i < layout->columns->len; i++)
        scanned = names_result(layout, i) ? i + 1 : scanned;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const char *at = bf_csv_layout_get_row(layout, layout->first_data - 1)->next;
    while (scanned > 0 && *at) {
        const char *row = at;
        gsize hashes[2] = {0}; /* of the other fields, and of the name */
        for (guint i = 0; i < scanned && *at && *at != '\n'; i++) {
            at = hash_field(at, layout->separator, &hashes[names_result(layout, i)]);
            at += *at == layout->separator;
        }
        if (hashes[1] && g_hash_table_add(seen, GSIZE_TO_POINTER(hashes[1])) &&
            g_hash_table_size(seen) > BF_MAX_RESULTS)
            return fail_past_limit(source, row, error);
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
            return fail_past_limit(source, at + 1, error);
    return TRUE;
}
