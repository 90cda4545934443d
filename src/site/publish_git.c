/* The commit is made in a scratch repository, so neither the site nor the user's checkout changes.
 */
#include "site/process.h"
#include "site/publish.h"
#include "site/tree.h"

#include <string.h>

#define GIT(...) BF_ARGV("git", __VA_ARGS__)

typedef struct {
    BfPublication *publication;
    GStrv environment;
    char *url;
    char *reference;
    char *parent; /* the branch's commit, or NULL if it is new */
} Repository;

static void repository_clear(Repository *repository) {
    g_strfreev(repository->environment);
    g_free(repository->url);
    g_free(repository->reference);
    g_free(repository->parent);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Repository, repository_clear)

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

static char *resolve_remote(const char *remote) {
    g_autofree char *named = ask_here(GIT("remote", "get-url", "--push", "--", remote));
    g_autofree char *top = named ? ask_here(GIT("rev-parse", "--show-toplevel")) : NULL;
    const char *url = named ? named : remote;
    g_autofree char *path = g_canonicalize_filename(url, top);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : g_strdup(url);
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
    environment = g_environ_setenv(environment, "GIT_DIR", publication->scratch, TRUE);
    environment = g_environ_setenv(environment, "GIT_WORK_TREE", publication->root, TRUE);
    environment = set_identity(environment, "user.name", "NAME", "benchfolio");
    return set_identity(environment, "user.email", "EMAIL", "benchfolio@localhost");
}

static gboolean fetch_branch(Repository *repository, GError **error) {
    if (!succeeds(repository, GIT("init", "--quiet", "--template="), NULL, error))
        return FALSE;
    g_autoptr(GBytes) found = run(
        repository, GIT("ls-remote", "--", repository->url, repository->reference), NULL, error);
    if (!found)
        return FALSE;
    g_autofree char *line_end = g_strconcat("\t", repository->reference, "\n", NULL);
    if (!strstr(g_bytes_get_data(found, NULL), line_end))
        return TRUE;
    if (!succeeds(repository,
                  GIT("fetch", "--quiet", "--depth=1", "--no-tags", "--", repository->url,
                      repository->reference),
                  NULL, error))
        return FALSE;
    repository->parent = first_line(run(repository, GIT("rev-parse", "FETCH_HEAD"), NULL, error));
    return repository->parent &&
           succeeds(repository, GIT("read-tree", repository->parent), NULL, error);
}

static gboolean add_contents(const Repository *repository, const char *path, GBytes *contents,
                             GError **error) {
    g_autofree char *blob =
        first_line(run(repository, GIT("hash-object", "-w", "--stdin"), contents, error));
    return blob &&
           succeeds(repository, GIT("update-index", "--add", "--cacheinfo", "100644", blob, path),
                    NULL, error);
}

static gboolean stage_site(const Repository *repository, GError **error) {
    const BfPublication *publication = repository->publication;
    g_autoptr(GBytes) earlier_list =
        run(repository, GIT("cat-file", "blob", (":" BF_PUBLISHED_LIST)), NULL, NULL);
    g_autoptr(GPtrArray) stale = bf_publication_find_stale(publication, earlier_list, error);
    if (!stale)
        return FALSE;
    g_autoptr(GBytes) removals = bf_paths_join(stale);
    g_autoptr(GBytes) additions = bf_paths_join(publication->files);
    g_autoptr(GBytes) list = bf_publication_make_list(publication, NULL);
    g_autoptr(GBytes) empty = g_bytes_new_static("", 0);
    /* This overrides every setting of the user's that would convert a file on its way in. */
    g_autofree char *attributes =
        g_build_filename(publication->scratch, "info", "attributes", NULL);
    static const char verbatim[] = "* -text -filter -ident -working-tree-encoding\n";
    g_autoptr(GBytes) rule = g_bytes_new_static(verbatim, strlen(verbatim));
    return bf_tree_write(attributes, attributes, rule, error) &&
           succeeds(repository, GIT("update-index", "--force-remove", "-z", "--stdin"), removals,
                    error) &&
           succeeds(repository, GIT("update-index", "--add", "-z", "--stdin"), additions, error) &&
           add_contents(repository, ".nojekyll", empty, error) &&
           add_contents(repository, BF_PUBLISHED_LIST, list, error);
}

/* Returns how many files differ, those of our own bookkeeping included, or -1. */
static int list_edits(const Repository *repository, const char *tree, GError **error) {
    g_autofree char *before = repository->parent
                                  ? g_strdup(repository->parent)
                                  : first_line(run(repository, GIT("mktree"), NULL, error));
    g_autoptr(GBytes) output =
        before ? run(repository,
                     GIT("diff-tree", "-r", "-z", "--no-renames", "--name-status", before, tree),
                     NULL, error)
               : NULL;
    if (!output)
        return -1;
    int count = 0;
    for (const char *status = g_bytes_get_data(output, NULL); *status; count++) {
        const char *path = status + strlen(status) + 1;
        BfEditKind kind = *status == 'A'   ? BF_EDIT_ADD
                          : *status == 'D' ? BF_EDIT_REMOVE
                                           : BF_EDIT_UPDATE;
        if (!g_str_equal(path, BF_PUBLISHED_LIST))
            bf_publication_add_edit(repository->publication, kind, path);
        status = path + strlen(path) + 1;
    }
    return count;
}

static gboolean commit_and_push(const Repository *repository, const char *tree, GError **error) {
    /* Without a parent, the NULL in place of "-p" ends the arguments. */
    const char *const *argv = GIT("commit-tree", tree, "-m", "Publish the site",
                                  repository->parent ? "-p" : NULL, repository->parent);
    g_autofree char *commit = first_line(run(repository, argv, NULL, error));
    if (!commit)
        return FALSE;
    g_autofree char *refspec = g_strjoin(":", commit, repository->reference, NULL);
    return succeeds(repository, GIT("push", "--quiet", "--", repository->url, refspec), NULL,
                    error);
}

gboolean bf_publish_git(BfPublication *publication, const char *remote, const char *branch,
                        GError **error) {
    g_auto(Repository) repository = {.publication = publication,
                                     .environment = make_environment(publication),
                                     .url = resolve_remote(remote),
                                     .reference = g_strconcat("refs/heads/", branch, NULL)};
    if (!succeeds(&repository, GIT("--version"), NULL, error))
        return FALSE;
    if (*branch == '-' ||
        !succeeds(&repository, GIT("check-ref-format", repository.reference), NULL, NULL))
        return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "\"%s\" is no valid branch name",
                       branch);
    if (!fetch_branch(&repository, error) || !stage_site(&repository, error))
        return FALSE;
    g_autofree char *tree = first_line(run(&repository, GIT("write-tree"), NULL, error));
    int changes = tree ? list_edits(&repository, tree, error) : -1;
    if (changes <= 0 || publication->dry_run)
        return changes >= 0;
    return commit_and_push(&repository, tree, error);
}
