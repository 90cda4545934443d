/* The commit is made in a scratch repository, so neither the site nor the user's checkout changes.
 */
#include "site/process.h"
#include "site/publish.h"
#include "site/tree.h"

#include <string.h>

#define SHA256_DIGITS 64
#define GIT(...) BF_ARGV("git", __VA_ARGS__)

/* The scratch repository for one URL. */
typedef struct {
    BfPublication *publication;
    const char *reference;
    GStrv environment;
    char *url;
    char *folder;
    gboolean is_hash_known; /* an empty remote does not tell which hash it uses */
    char *commit;           /* NULL if there is nothing to push */
} Repository;

static void repository_free(gpointer data) {
    Repository *repository = data;
    g_strfreev(repository->environment);
    g_free(repository->url);
    g_free(repository->folder);
    g_free(repository->commit);
    g_free(repository);
}

/* Takes the output, which may be NULL. */
static char *first_line(GBytes *output) {
    g_autoptr(GBytes) owned = output;
    const char *text = owned ? g_bytes_get_data(owned, NULL) : NULL;
    return text ? g_strndup(text, strcspn(text, "\n")) : NULL;
}

/* Asks about the user's own checkout and settings; NULL if git has no answer. */
static char *ask_here(const char *const *argv) {
    return first_line(bf_process_run(argv, &(BfProcessSetup){0}, NULL));
}

static GBytes *run(const Repository *repository, const char *const *argv, GBytes *input,
                   GError **error) {
    BfProcessSetup setup = {repository->environment, repository->publication->root, input};
    return bf_process_run(argv, &setup, error);
}

static gboolean succeeds(const Repository *repository, const char *const *argv, GBytes *input,
                         GError **error) {
    g_autoptr(GBytes) output = run(repository, argv, input, error);
    return output != NULL;
}

static GPtrArray *list_urls(const char *remote) {
    g_autoptr(GBytes) named = bf_process_run(
        GIT("remote", "get-url", "--push", "--all", "--", remote), &(BfProcessSetup){0}, NULL);
    g_autofree char *top = named ? ask_here(GIT("rev-parse", "--show-toplevel")) : NULL;
    g_auto(GStrv) lines = named ? g_strsplit(g_bytes_get_data(named, NULL), "\n", -1)
                                : g_strdupv((GStrv)BF_ARGV(remote));
    GPtrArray *urls = g_ptr_array_new_with_free_func(g_free);
    for (char **url = lines; *url && **url; url++) {
        g_autofree char *path = g_canonicalize_filename(*url, top);
        g_ptr_array_add(urls, g_strdup(g_file_test(path, G_FILE_TEST_EXISTS) ? path : *url));
    }
    return urls;
}

static GStrv set_identity(GStrv environment, const char *setting, const char *field,
                          const char *fallback) {
    g_autofree char *configured = ask_here(GIT("config", "--get", setting));
    for (const char *const *role = BF_ARGV("AUTHOR", "COMMITTER"); *role; role++) {
        g_autofree char *variable = g_strjoin("_", "GIT", *role, field, NULL);
        environment =
            g_environ_setenv(environment, variable, configured ? configured : fallback, FALSE);
    }
    return environment;
}

static GStrv make_environment(const BfPublication *publication) {
    GStrv environment = g_get_environ();
    /* Inside a git hook these point to the user's repository. */
    for (const char *const *name =
             BF_ARGV("GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES",
                     "GIT_COMMON_DIR", "GIT_NAMESPACE", "GIT_PREFIX", "GIT_QUARANTINE_PATH");
         *name; name++)
        environment = g_environ_unsetenv(environment, *name);
    /* With one time for all, mirrors that are in step get the same commit. */
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%s %z");
    environment = g_environ_setenv(environment, "GIT_AUTHOR_DATE", time, FALSE);
    environment = g_environ_setenv(environment, "GIT_COMMITTER_DATE", time, FALSE);
    /* One of git's messages is read below. */
    environment = g_environ_setenv(environment, "LANGUAGE", "en", TRUE);
    environment = g_environ_setenv(environment, "GIT_WORK_TREE", publication->root, TRUE);
    environment = set_identity(environment, "user.name", "NAME", "benchfolio");
    return set_identity(environment, "user.email", "EMAIL", "benchfolio@localhost");
}

/* Leaves *parent NULL if the branch is new. */
static gboolean fetch_branch(Repository *repository, const char *hash_if_unknown, char **parent,
                             GError **error) {
    bf_tree_remove(repository->folder);
    g_autoptr(GBytes) found =
        run(repository, GIT("ls-remote", "--heads", "--", repository->url), NULL, error);
    if (!found)
        return FALSE;
    const char *heads = g_bytes_get_data(found, NULL);
    repository->is_hash_known = *heads != '\0';
    const char *hash = !*heads                                 ? hash_if_unknown
                       : strcspn(heads, "\t") == SHA256_DIGITS ? "sha256"
                                                               : "sha1";
    repository->environment =
        g_environ_setenv(repository->environment, "GIT_DEFAULT_HASH", hash, TRUE);
    if (!succeeds(repository, GIT("init", "--quiet", "--template="), NULL, error))
        return FALSE;
    g_autofree char *line_end = g_strconcat("\t", repository->reference, "\n", NULL);
    if (!strstr(heads, line_end))
        return TRUE;
    if (!succeeds(repository,
                  GIT("fetch", "--quiet", "--depth=1", "--no-tags", "--", repository->url,
                      repository->reference),
                  NULL, error))
        return FALSE;
    *parent = first_line(run(repository, GIT("rev-parse", "FETCH_HEAD"), NULL, error));
    return *parent && succeeds(repository, GIT("read-tree", *parent), NULL, error);
}

static BfDestination *survey(const Repository *repository, const char *tree, GError **error) {
    g_autoptr(GBytes) listing =
        run(repository, GIT("ls-tree", "-r", "-t", "-z", "--full-tree", tree), NULL, error);
    g_autoptr(GBytes) list =
        run(repository, GIT("cat-file", "blob", (":" BF_PUBLISHED_LIST)), NULL, NULL);
    BfDestination *destination = listing ? bf_destination_new(list, error) : NULL;
    if (!destination)
        return NULL;
    for (const char *entry = g_bytes_get_data(listing, NULL); *entry; entry += strlen(entry) + 1) {
        const char *kind = g_str_has_prefix(entry, "100")   ? "-"
                           : g_str_has_prefix(entry, "040") ? "d"
                                                            : "l";
        g_hash_table_insert(destination->modes, g_strdup(entry + strcspn(entry, "\t") + 1),
                            g_strdup(kind));
    }
    return destination;
}

static gboolean add_contents(const Repository *repository, const char *path, GBytes *contents,
                             GError **error) {
    g_autofree char *blob =
        first_line(run(repository, GIT("hash-object", "-w", "--stdin"), contents, error));
    return blob &&
           succeeds(repository, GIT("update-index", "--add", "--cacheinfo", "100644", blob, path),
                    NULL, error);
}

static gboolean stage_site(const Repository *repository, const BfDestination *destination,
                           GError **error) {
    const BfPublication *publication = repository->publication;
    g_autoptr(GPtrArray) stale = bf_publication_find_stale(publication, destination);
    g_autoptr(GBytes) removals = bf_paths_join(stale);
    g_autoptr(GBytes) additions = bf_paths_join(publication->files);
    g_autoptr(GBytes) list = bf_published_make(publication->files, NULL, publication->records);
    g_autoptr(GBytes) empty = g_bytes_new_static("", 0);
    /* This overrides every setting of the user's that would convert a file on its way in. */
    g_autofree char *attributes = g_build_filename(repository->folder, "info", "attributes", NULL);
    static const char verbatim[] = "* -text -filter -ident -working-tree-encoding\n";
    g_autoptr(GBytes) rule = g_bytes_new_static(verbatim, strlen(verbatim));
    return bf_tree_write(attributes, attributes, rule, error) &&
           succeeds(repository, GIT("update-index", "--force-remove", "-z", "--stdin"), removals,
                    error) &&
           succeeds(repository, GIT("update-index", "--add", "--replace", "-z", "--stdin"),
                    additions, error) &&
           (bf_destination_get_kind(destination, ".nojekyll") ||
            add_contents(repository, ".nojekyll", empty, error)) &&
           add_contents(repository, BF_PUBLISHED_LIST, list, error);
}

/* Returns how many files differ, those of our own bookkeeping included, or -1. */
static int list_edits(const Repository *repository, const BfDestination *destination,
                      const char *before, const char *tree, GError **error) {
    g_autoptr(GBytes) output =
        run(repository, GIT("diff-tree", "-r", "-z", "--no-renames", "--name-status", before, tree),
            NULL, error);
    if (!output)
        return -1;
    int count = 0;
    for (const char *status = g_bytes_get_data(output, NULL); *status; count++) {
        const char *path = status + strlen(status) + 1;
        BfEditKind kind = *status == 'A'   ? BF_EDIT_ADD
                          : *status == 'D' ? BF_EDIT_REMOVE
                                           : BF_EDIT_UPDATE;
        if (!g_str_equal(path, BF_PUBLISHED_LIST))
            bf_publication_add_edit(repository->publication, destination, kind, path);
        status = path + strlen(path) + 1;
    }
    return count;
}

static gboolean make_commit(Repository *repository, const char *hash_if_unknown, GError **error) {
    g_autofree char *parent = NULL;
    if (!fetch_branch(repository, hash_if_unknown, &parent, error))
        return FALSE;
    g_autofree char *before =
        parent ? g_strdup(parent) : first_line(run(repository, GIT("mktree"), NULL, error));
    g_autoptr(BfDestination) destination = before ? survey(repository, before, error) : NULL;
    if (!destination || !stage_site(repository, destination, error))
        return FALSE;
    g_autofree char *tree = first_line(run(repository, GIT("write-tree"), NULL, error));
    int changes = tree ? list_edits(repository, destination, before, tree, error) : -1;
    if (changes < 0 || !bf_publication_check_clashes(repository->publication, destination, error))
        return FALSE;
    if (changes == 0 || repository->publication->dry_run)
        return TRUE;
    /* Without a parent, the NULL in place of "-p" ends the arguments. */
    const char *const *argv =
        GIT("commit-tree", tree, "-m", "Publish the site", parent ? "-p" : NULL, parent);
    g_free(repository->commit);
    repository->commit = first_line(run(repository, argv, NULL, error));
    return repository->commit != NULL;
}

static gboolean push_commit(const Repository *repository, GError **error) {
    g_autofree char *refspec = g_strjoin(":", repository->commit, repository->reference, NULL);
    return succeeds(repository, GIT("push", "--quiet", "--", repository->url, refspec), NULL,
                    error);
}

static gboolean push(Repository *repository, GError **error) {
    g_autoptr(GError) failure = NULL;
    if (!repository->commit || push_commit(repository, &failure))
        return TRUE;
    if (!repository->is_hash_known && strstr(failure->message, "hash algorithm"))
        return make_commit(repository, "sha256", error) && push_commit(repository, error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

/* No URL is pushed to before all have been checked, and one that then fails stops no other. */
static gboolean publish_to_all(const GPtrArray *repositories, GError **error) {
    for (guint i = 0; i < repositories->len; i++)
        if (!make_commit(repositories->pdata[i], "sha1", error))
            return FALSE;
    gboolean pushed = TRUE;
    for (guint i = 0; i < repositories->len; i++)
        pushed &= push(repositories->pdata[i], pushed ? error : NULL);
    return pushed;
}

gboolean bf_publish_git(BfPublication *publication, const char *remote, const char *branch,
                        GError **error) {
    g_autofree char *reference = g_strconcat("refs/heads/", branch, NULL);
    g_autoptr(GBytes) version = bf_process_run(GIT("--version"), &(BfProcessSetup){0}, error);
    if (!version)
        return FALSE;
    g_autofree char *valid = *branch == '-' ? NULL : ask_here(GIT("check-ref-format", reference));
    if (!valid)
        return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "\"%s\" is no valid branch name",
                       branch);
    g_auto(GStrv) environment = make_environment(publication);
    g_autoptr(GPtrArray) urls = list_urls(remote);
    g_autoptr(GPtrArray) repositories = g_ptr_array_new_with_free_func(repository_free);
    for (guint i = 0; i < urls->len; i++) {
        Repository *repository = g_new(Repository, 1);
        char *folder = g_strdup_printf("%s/%u", publication->scratch, i);
        *repository = (Repository){
            .publication = publication,
            .reference = reference,
            .environment = g_environ_setenv(g_strdupv(environment), "GIT_DIR", folder, TRUE),
            .url = g_strdup(urls->pdata[i]),
            .folder = folder};
        g_ptr_array_add(repositories, repository);
    }
    return publish_to_all(repositories, error);
}
