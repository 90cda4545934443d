#include "site/stamps.h"

#include "html/html.h"
#include "site/hash.h"

#include <string.h>

#define ASSETS "assets/"
#define STAMP_LENGTH 10

static void add_stamps(BfStamps *stamps, const BfFileSet *files) {
    for (guint i = 0; i < files->len; i++) {
        const BfFile *file = files->pdata[i];
        if (g_str_has_prefix(file->path, ASSETS))
            g_hash_table_insert(stamps, g_strdup(file->path + strlen(ASSETS)),
                                g_strndup(bf_hash_bytes(file->contents).text, STAMP_LENGTH));
    }
}

/* The pattern's first group is where an asset's name may stand. */
static void stamp_file(BfStamps *stamps, BfFile *file, const GRegex *pattern) {
    gsize size = 0;
    const char *text = g_bytes_get_data(file->contents, &size);
    if (size == 0)
        return;
    GString *stamped = g_string_sized_new(size + 256);
    int copied = 0;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match_full(pattern, text, (gssize)size, 0, 0, &match, NULL);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        const char *stamp = g_hash_table_lookup(stamps, name);
        int end = 0;
        if (!stamp || !g_match_info_fetch_pos(match, 1, NULL, &end))
            continue;
        g_string_append_len(stamped, text + copied, end - copied);
        g_string_append_printf(stamped, "?v=%s", stamp);
        copied = end;
    }
    g_string_append_len(stamped, text + copied, (gssize)size - copied);
    g_bytes_unref(file->contents);
    file->contents = g_string_free_to_bytes(stamped);
}

/* The search data is users' text, which may spell an asset's name. */
static gboolean loads_assets(const char *path) {
    return g_str_has_prefix(path, ASSETS) && !g_str_equal(path, ASSETS "search-data.js") &&
           (g_str_has_suffix(path, ".css") || g_str_has_suffix(path, ".js"));
}

BfStamps *bf_stamps_new(BfFileSet *files) {
    BfStamps *stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GRegex) name = g_regex_new("(?:url\\(|['\"])([\\w-]+\\.[\\w.-]+)(?=[)'\"])",
                                         G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    add_stamps(stamps, files);
    for (guint i = 0; i < files->len; i++)
        if (loads_assets(((BfFile *)files->pdata[i])->path))
            stamp_file(stamps, files->pdata[i], name);
    add_stamps(stamps, files);
    return stamps;
}

void bf_stamps_apply(BfStamps *stamps, BfFileSet *files) {
    g_autoptr(GRegex) link = g_regex_new("(?<==[\"']|=[\"']\\.\\./|=\"\\.\\./\\.\\./\\.\\./)" ASSETS
                                         "([\\w./-]+)(?=\"|')",
                                         G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    for (guint i = 0; i < files->len; i++)
        if (bf_path_is_page(((BfFile *)files->pdata[i])->path))
            stamp_file(stamps, files->pdata[i], link);
}
