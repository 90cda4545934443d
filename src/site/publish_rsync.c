#include "load/paths.h"
#include "site/process.h"
#include "site/publish.h"

#include <string.h>

typedef struct {
    BfPublication *publication;
    const char *destination; /* ends in "/" */
    const char *list;        /* the local copy of BF_PUBLISHED_LIST */
} Transfer;

/* It prints a line for each change. */
static GBytes *rsync(const char *const *options, gboolean dry_run, const char *from, const char *to,
                     GBytes *input, GError **error) {
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    const char *const *parts[] = {
        BF_ARGV("rsync", "--8-bit-output", "--out-format=%i|%n", dry_run ? "--dry-run" : NULL),
        options,
        BF_ARGV("--", from, to),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        for (const char *const *word = parts[i]; *word; word++)
            g_ptr_array_add(argv, (gpointer)*word);
    g_ptr_array_add(argv, NULL);
    return bf_process_run((const char *const *)argv->pdata, &(BfProcessSetup){.input = input},
                          error);
}

/* Leaves *list NULL where nothing was published yet. */
static gboolean fetch_list(const Transfer *transfer, GBytes **list, GError **error) {
    g_autofree char *remote = g_strconcat(transfer->destination, BF_PUBLISHED_LIST, NULL);
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) output =
        rsync(BF_ARGV("--ignore-missing-args"), FALSE, remote, transfer->list, NULL, &failure);
    /* rsync has no status for a source folder that does not exist, but it quotes errno. */
    if (!output && !(strstr(failure->message, "change_dir") && strstr(failure->message, "(2)"))) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    *list = bf_file_read(transfer->list, NULL);
    return TRUE;
}

static gboolean send_list(const Transfer *transfer, const GPtrArray *further, GError **error) {
    if (transfer->publication->dry_run)
        return TRUE;
    g_autoptr(GBytes) list = bf_publication_make_list(transfer->publication, further);
    g_autoptr(GBytes) output = bf_file_write(transfer->list, list, error)
                                   ? rsync(BF_ARGV("--checksum"), FALSE, transfer->list,
                                           transfer->destination, NULL, error)
                                   : NULL;
    return output != NULL;
}

/* Runs rsync on the destination, and notes the files that it changed. */
static gboolean apply(const Transfer *transfer, const char *const *options, const char *from,
                      GBytes *input, GError **error) {
    g_autoptr(GBytes) output =
        rsync(options, transfer->publication->dry_run, from, transfer->destination, input, error);
    if (!output)
        return FALSE;
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(output, NULL), "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *bar = strchr(*line, '|');
        if (!bar || g_str_has_suffix(*line, "/"))
            continue;
        if (g_str_has_prefix(*line, "*deleting"))
            bf_publication_add_edit(transfer->publication, BF_EDIT_REMOVE, bar + 1);
        else if (strchr("<>", **line) && (*line)[1] == 'f')
            bf_publication_add_edit(transfer->publication,
                                    (*line)[2] == '+' ? BF_EDIT_ADD : BF_EDIT_UPDATE, bar + 1);
    }
    return TRUE;
}

static gboolean send_files(const Transfer *transfer, GError **error) {
    /* "./" keeps a name that starts with # or ; from reading as a comment. */
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < transfer->publication->files->len; i++)
        g_ptr_array_add(paths, g_strconcat("./", transfer->publication->files->pdata[i], NULL));
    g_autoptr(GBytes) names = bf_paths_join(paths);
    g_autofree char *from = g_strconcat(transfer->publication->root, "/", NULL);
    return apply(transfer, BF_ARGV("--checksum", "--delay-updates", "--from0", "--files-from=-"),
                 from, names, error);
}

/* A filter rule for exactly this path. Backslashes escape only in a pattern with a wildcard. */
static char *rule_for(const char *path, gsize length) {
    g_autofree char *part = g_strndup(path, length);
    gboolean is_pattern = strpbrk(part, "*?[") != NULL;
    GString *rule = g_string_new("+ /");
    for (const char *at = part; *at; at++) {
        if (is_pattern && strchr("*?[\\", *at))
            g_string_append_c(rule, '\\');
        g_string_append_c(rule, *at);
    }
    return g_string_free(rule, FALSE);
}

/* Mirrors an empty folder through a filter that shows only the stale files and their folders. All
 * else is excluded and so protected, and a folder that holds any of it stays. */
static gboolean remove_stale(const Transfer *transfer, const GPtrArray *stale, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) rules = g_ptr_array_new();
    for (guint i = 0; i < stale->len; i++) {
        const char *path = stale->pdata[i];
        for (gsize end = 0; path[end]; end++) {
            if (path[end] != '/' && path[end + 1])
                continue;
            g_autofree char *rule = rule_for(path, end + 1);
            if (g_hash_table_contains(seen, rule))
                continue;
            g_ptr_array_add(rules, rule);
            g_hash_table_add(seen, g_steal_pointer(&rule));
        }
    }
    g_autoptr(GBytes) filter = bf_paths_join(rules);
    g_autofree char *empty = g_strconcat(transfer->publication->scratch, "/empty/", NULL);
    if (g_mkdir_with_parents(empty, 0777) != 0)
        return bf_fail_errno(error, empty, "create the folder");
    return apply(transfer,
                 BF_ARGV("--recursive", "--delete", "--from0", "--include-from=-", "--exclude=*"),
                 empty, filter, error);
}

/* As for rsync, a colon before any slash names a host. */
static gboolean lies_in_site(const BfPublication *publication, const char *destination) {
    if (destination[strcspn(destination, ":/")] == ':')
        return FALSE;
    g_autofree char *path = g_canonicalize_filename(destination, NULL);
    for (char *slash; (slash = strrchr(path, '/')); *slash = '\0')
        if (bf_paths_are_same_file(path, publication->root))
            return TRUE;
    return FALSE;
}

gboolean bf_publish_rsync(BfPublication *publication, const char *destination, GError **error) {
    if (lies_in_site(publication, destination))
        return bf_fail(error, BF_ERROR_USAGE, bf_position_of_file(destination),
                       "the destination lies in the site, which would then hold a copy of itself");
    gboolean is_folder = g_str_has_suffix(destination, "/") || g_str_has_suffix(destination, ":");
    g_autofree char *folder = g_strconcat(destination, is_folder ? "" : "/", NULL);
    g_autofree char *list = g_build_filename(publication->scratch, BF_PUBLISHED_LIST, NULL);
    Transfer transfer = {publication, folder, list};
    g_autoptr(GBytes) earlier_list = NULL;
    if (!fetch_list(&transfer, &earlier_list, error))
        return FALSE;
    g_autoptr(GPtrArray) stale = bf_publication_find_stale(publication, earlier_list, error);
    /* The list claims old and new files first, so that an interrupted publication forgets none. */
    if (!stale || !send_list(&transfer, stale, error) || !send_files(&transfer, error))
        return FALSE;
    return stale->len == 0 ||
           (remove_stale(&transfer, stale, error) && send_list(&transfer, NULL, error));
}
