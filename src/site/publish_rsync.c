#include "site/process.h"
#include "site/publish.h"

#include <string.h>

/* Whatever the umask is on either side, a web server can read what arrives. */
#define READABLE "--perms", "--chmod=D755,F644"

typedef struct {
    BfPublication *publication;
    char *target; /* ends in "/" */
    char *site;   /* likewise */
    char *empty;  /* likewise: a scratch folder */
    char *list;   /* the local copy of BF_PUBLISHED_LIST */
    BfDestination *destination;
    gboolean is_new;
    gboolean has_links; /* in the place of the site's folders */
} Transfer;

static void transfer_clear(Transfer *transfer) {
    g_free(transfer->target);
    g_free(transfer->site);
    g_free(transfer->empty);
    g_free(transfer->list);
    g_clear_pointer(&transfer->destination, bf_destination_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Transfer, transfer_clear)

/* The words (char *, or NULL) go to its standard input. `to` may be NULL. */
static GBytes *rsync(const char *const *options, const char *from, const char *to,
                     const GPtrArray *words, GError **error) {
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    const char *const *parts[] = {BF_ARGV("rsync", "--8-bit-output", words ? "--from0" : NULL),
                                  options, BF_ARGV("--", from, to)};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        for (const char *const *word = parts[i]; *word; word++)
            g_ptr_array_add(argv, (gpointer)*word);
    g_ptr_array_add(argv, NULL);
    g_autoptr(GBytes) input = words ? bf_paths_join(words) : NULL;
    return bf_process_run((const char *const *)argv->pdata, &(BfProcessSetup){.input = input},
                          error);
}

static gboolean transmit(const Transfer *transfer, const char *const *options, const char *from,
                         const GPtrArray *words, GError **error) {
    g_autoptr(GBytes) output = rsync(options, from, transfer->target, words, error);
    return output != NULL;
}

/* Only where it is needed, since a restricted server (rrsync) refuses the option. */
static const char *keep_links(const Transfer *transfer) {
    return transfer->has_links ? "--keep-dirlinks" : NULL;
}

/* Adds the lines of rsync's output whose two groups are a value and a path. It writes a control
 * character in a path as \#ooo. */
static void parse_lines(GBytes *output, const char *pattern, GHashTable *values) {
    g_autoptr(GRegex) line =
        g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(line, g_bytes_get_data(output, NULL), 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        char *path = g_match_info_fetch(match, 2);
        for (char *at = path; (at = strstr(at, "\\#")); at++) {
            if (strspn(at + 2, "01234567") < 3)
                continue;
            *at = (char)((at[2] - '0') << 6 | (at[3] - '0') << 3 | (at[4] - '0'));
            memmove(at + 1, at + 5, strlen(at + 5) + 1);
        }
        g_hash_table_insert(values, path, g_match_info_fetch(match, 1));
    }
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

/* Adds a rule for each folder on the way to a path, and for the path, unless it has been `seen`. */
static void add_rules(GPtrArray *rules, GHashTable *seen, const char *path, gboolean top_only) {
    for (gsize end = 0; path[end]; end++) {
        if (path[end] != '/' && path[end + 1])
            continue;
        /* Without its slash, the rule also matches what stands in a folder's place. */
        char *rule = rule_for(path, top_only && path[end] == '/' ? end : end + 1);
        if (g_hash_table_contains(seen, rule)) {
            g_free(rule);
        } else {
            g_hash_table_add(seen, rule);
            g_ptr_array_add(rules, rule);
        }
        if (top_only)
            return;
    }
}

static gboolean fetch_list(Transfer *transfer, GError **error) {
    g_autoptr(GBytes) output =
        rsync(BF_ARGV("--dirs", ("--include=/" BF_PUBLISHED_LIST), "--exclude=*"), transfer->target,
              transfer->publication->scratch, NULL, error);
    g_autoptr(GBytes) list = output ? bf_file_read(transfer->list, NULL) : NULL;
    return output && (transfer->destination = bf_destination_new(list, error));
}

/* Lists the destination's entries that the site has or had, with all that they hold. */
static gboolean list_modes(const Transfer *transfer, const char *option, GHashTable *modes,
                           GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) rules = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(rules, g_strdup("+ /*/**"));
    const GPtrArray *files = transfer->publication->files;
    for (guint i = 0; i < files->len; i++)
        add_rules(rules, seen, files->pdata[i], TRUE);
    g_autofree gpointer *published =
        g_hash_table_get_keys_as_array(transfer->destination->published, NULL);
    for (gpointer *path = published; *path; path++)
        add_rules(rules, seen, *path, TRUE);
    g_autoptr(GBytes) output =
        rsync(BF_ARGV("--list-only", "--recursive", "--include-from=-", "--exclude=*", option),
              transfer->target, NULL, rules, error);
    if (output)
        parse_lines(output, "^(\\S{10}) +\\S+ [\\d/]+ [\\d:]+ (.+)$", modes);
    return output != NULL;
}

/* Looks again through links, if there are any. A linked folder's mode is its owner's business. */
static void look_through_links(Transfer *transfer) {
    GHashTable *modes = transfer->destination->modes;
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, modes);
    for (gpointer path = NULL, mode = NULL; g_hash_table_iter_next(&entries, &path, &mode);)
        if (*(const char *)mode == 'l')
            g_ptr_array_add(links, g_strdup(path));
    /* Where a server refuses to follow them, they remain links, and clash. */
    if (links->len == 0 || !list_modes(transfer, "--copy-dirlinks", modes, NULL))
        return;
    for (guint i = 0; i < links->len; i++) {
        if (bf_destination_get_kind(transfer->destination, links->pdata[i]) != 'd')
            continue;
        g_hash_table_insert(modes, g_strdup(links->pdata[i]), g_strdup("d"));
        transfer->has_links = TRUE;
    }
}

static gboolean survey(Transfer *transfer, GError **error) {
    g_autoptr(GError) failure = NULL;
    if (fetch_list(transfer, &failure) &&
        list_modes(transfer, NULL, transfer->destination->modes, &failure)) {
        look_through_links(transfer);
        return TRUE;
    }
    /* rsync has no status for a source folder that does not exist, but it quotes errno. */
    transfer->is_new = strstr(failure->message, "change_dir") && strstr(failure->message, "(2)");
    if (!transfer->is_new)
        g_propagate_error(error, g_steal_pointer(&failure));
    else if (!transfer->destination)
        transfer->destination = bf_destination_new(NULL, NULL);
    return transfer->is_new;
}

/* "./" keeps a name that starts with # or ; from reading as a comment. */
static void add_name(GPtrArray *names, const char *path) {
    g_ptr_array_add(names, g_strconcat("./", path, NULL));
}

/* As an earlier publication under a strict umask left it. */
static gboolean is_for_owner_only(const Transfer *transfer, const char *path) {
    const char *mode = g_hash_table_lookup(transfer->destination->modes, path);
    return mode && g_str_has_suffix(mode, "------");
}

/* Notes the edits for the files that stand there unpublished, or else for all the others. */
static gboolean compare(const Transfer *transfer, gboolean foreign, GError **error) {
    const BfDestination *destination = transfer->destination;
    const GPtrArray *files = transfer->publication->files;
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < files->len; i++) {
        const char *path = files->pdata[i];
        if (foreign != (bf_destination_get_kind(destination, path) == '-' &&
                        !g_hash_table_contains(destination->published, path)))
            continue;
        g_ptr_array_add(chosen, (gpointer)path);
        g_autofree char *obstacle = bf_destination_find_obstacle(destination, path);
        if (obstacle)
            bf_publication_add_edit(transfer->publication, destination,
                                    g_str_equal(obstacle, path) ? BF_EDIT_UPDATE : BF_EDIT_REMOVE,
                                    obstacle);
        else if (!transfer->is_new)
            add_name(names, path);
    }
    g_autoptr(GHashTable) differing =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (names->len > 0) {
        g_autoptr(GBytes) output = rsync(BF_ARGV("--dry-run", "--checksum", "--out-format=%i|%n",
                                                 "--files-from=-", keep_links(transfer)),
                                         transfer->site, transfer->target, names, error);
        if (!output)
            return FALSE;
        parse_lines(output, "^([<>]f)[^|]*\\|(.+)$", differing);
    }
    for (guint i = 0; i < chosen->len; i++) {
        const char *path = chosen->pdata[i];
        if (!bf_destination_get_kind(destination, path))
            bf_publication_add_edit(transfer->publication, destination, BF_EDIT_ADD, path);
        else if (g_hash_table_contains(differing, path) ||
                 (!foreign && is_for_owner_only(transfer, path)))
            bf_publication_add_edit(transfer->publication, destination, BF_EDIT_UPDATE, path);
    }
    return TRUE;
}

static gboolean plan(const Transfer *transfer, GError **error) {
    if (!compare(transfer, TRUE, error) ||
        !bf_publication_check_clashes(transfer->publication, transfer->destination, error))
        return FALSE;
    if (compare(transfer, FALSE, error))
        return TRUE;
    if (transfer->has_links)
        g_prefix_error(error,
                       "a folder at the destination is a link, which rsync may follow only if it "
                       "is relative and stays inside the destination; nothing has changed: ");
    return FALSE;
}

static gboolean send_list(const Transfer *transfer, const GPtrArray *further, GError **error) {
    const BfPublication *publication = transfer->publication;
    g_autoptr(GBytes) list = bf_published_make(publication->files, further, publication->records);
    return bf_file_write(transfer->list, list, error) &&
           transmit(transfer, BF_ARGV("--checksum", READABLE), transfer->list, NULL, error);
}

/* Only the folders that are named get a mode: new ones, and ours that no server could enter. */
static gboolean send_files(const Transfer *transfer, GError **error) {
    const BfPublication *publication = transfer->publication;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < publication->edits->len; i++) {
        const BfEdit *edit = &g_array_index(publication->edits, BfEdit, i);
        if (edit->kind == BF_EDIT_REMOVE)
            continue;
        add_name(names, edit->path);
        gboolean is_ours = g_hash_table_contains(transfer->destination->published, edit->path);
        for (const char *slash = edit->path; (slash = strchr(slash + 1, '/'));) {
            g_autofree char *folder = g_strndup(edit->path, (gsize)(slash - edit->path));
            if ((bf_destination_get_kind(transfer->destination, folder) != 'd' ||
                 (is_ours && is_for_owner_only(transfer, folder))) &&
                g_hash_table_add(seen, g_strdup(folder)))
                add_name(names, folder);
        }
    }
    /* --force lets a file replace a folder, which the check for clashes has allowed by now. */
    return names->len == 0 ||
           transmit(transfer,
                    BF_ARGV("--ignore-times", "--delay-updates", "--no-implied-dirs", READABLE,
                            "--files-from=-", publication->clashes->len ? "--force" : "--no-force",
                            keep_links(transfer)),
                    transfer->site, names, error);
}

/* Mirrors an empty folder through a filter that shows only the stale files and their folders. All
 * else is excluded and so protected, and a folder that holds any of it stays. rsync enters a linked
 * folder only if the source has it too, so that takes a second pass. */
static gboolean remove_stale(const Transfer *transfer, const GPtrArray *stale, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) rules = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folders = g_strconcat(transfer->publication->scratch, "/folders/", NULL);
    for (guint i = 0; i < stale->len; i++) {
        add_rules(rules, seen, stale->pdata[i], FALSE);
        g_autofree char *path = g_strconcat(folders, stale->pdata[i], NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        if (transfer->has_links && g_mkdir_with_parents(folder, 0777) != 0)
            return bf_fail_errno(error, folder, "create the folder");
    }
    const char *const *options =
        BF_ARGV("--recursive", "--delete", "--include-from=-", "--exclude=*", keep_links(transfer));
    return (!transfer->has_links || transmit(transfer, options, folders, rules, error)) &&
           transmit(transfer, options, transfer->empty, rules, error);
}

/* The list claims old and new files first, so that an interrupted publication forgets none. */
static gboolean apply(const Transfer *transfer, const GPtrArray *stale, GError **error) {
    if (g_mkdir_with_parents(transfer->empty, 0777) != 0)
        return bf_fail_errno(error, transfer->empty, "create the folder");
    return (!transfer->is_new ||
            transmit(transfer, BF_ARGV("--dirs", READABLE), transfer->empty, NULL, error)) &&
           send_list(transfer, stale, error) && send_files(transfer, error) &&
           (stale->len == 0 ||
            (remove_stale(transfer, stale, error) && send_list(transfer, NULL, error)));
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
    g_auto(Transfer) transfer = {
        .publication = publication,
        .target = g_strconcat(destination, is_folder ? "" : "/", NULL),
        .site = g_strconcat(publication->root, "/", NULL),
        .empty = g_strconcat(publication->scratch, "/empty/", NULL),
        .list = g_build_filename(publication->scratch, BF_PUBLISHED_LIST, NULL)};
    if (!survey(&transfer, error) || !plan(&transfer, error))
        return FALSE;
    g_autoptr(GPtrArray) stale = bf_publication_find_stale(publication, transfer.destination);
    for (guint i = 0; i < stale->len; i++)
        bf_publication_add_edit(publication, transfer.destination, BF_EDIT_REMOVE, stale->pdata[i]);
    return publication->dry_run || apply(&transfer, stale, error);
}
