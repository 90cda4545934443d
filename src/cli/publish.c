#include "site/publish.h"
#include "base/escape.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/terminal.h"

static gboolean check_usage(const BfArguments *arguments, GError **error) {
    gboolean git = bf_arguments_get(arguments, "git") != NULL;
    const char *fault = NULL;
    if (git == (bf_arguments_get(arguments, "rsync") != NULL))
        fault = "give either --git REMOTE or --rsync DEST";
    else if (!git && bf_arguments_get(arguments, "branch"))
        fault = "--branch goes with --git";
    else if (arguments->inputs->len > 1)
        fault = "publish takes one site";
    return !fault || bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "%s", fault);
}

static void say_cautions(const BfPublication *publication) {
    for (guint i = 0; i < publication->clashes->len; i++)
        bf_print_line("%s: never published by benchfolio, and %s replaced",
                      (const char *)publication->clashes->pdata[i],
                      publication->dry_run ? "would be" : "now");
    for (guint i = 0; i < publication->records->len; i++) {
        const BfRecord *record = publication->records->pdata[i];
        if (record->draft)
            bf_print_line("%s: a draft, which anyone with its address can read; \"private: true\" "
                          "would hold it back",
                          record->name);
    }
    if (publication->private_count)
        bf_print_line("Held back %u private article%s.", publication->private_count,
                      bf_plural(publication->private_count));
}

static gboolean report(const BfArguments *arguments, const BfPublication *publication,
                       GError **error) {
    static const char *const verbs[] = {"add", "update", "remove"};
    guint counts[G_N_ELEMENTS(verbs)] = {0};
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < publication->edits->len; i++) {
        const BfEdit *edit = &g_array_index(publication->edits, BfEdit, i);
        counts[edit->kind]++;
        g_string_append_printf(list, "%s ", verbs[edit->kind]);
        bf_escape_terminal(list, edit->path);
        g_string_append_c(list, '\n');
    }
    if (publication->dry_run && !bf_print_result(arguments, list, error))
        return FALSE;
    say_cautions(publication);
    if (publication->edits->len == 0)
        bf_print_line("Nothing to publish: the destination is up to date.");
    else
        bf_print_line("%s: %u added, %u updated, %u removed.",
                      publication->dry_run ? "Dry run, files that would be" : "Published files",
                      counts[BF_EDIT_ADD], counts[BF_EDIT_UPDATE], counts[BF_EDIT_REMOVE]);
    return TRUE;
}

BfExit bf_command_publish(const BfArguments *arguments, GError **error) {
    if (!check_usage(arguments, error))
        return BF_EXIT_UNUSABLE;
    const char *site = arguments->inputs->len ? arguments->inputs->pdata[0] : "out";
    g_autoptr(BfPublication) publication = bf_publication_new(site, bf_print_waiting, error);
    if (!publication)
        return BF_EXIT_UNUSABLE;
    publication->dry_run = bf_arguments_get(arguments, "dry-run") != NULL;
    publication->force = bf_arguments_get(arguments, "force") != NULL;
    const char *remote = bf_arguments_get(arguments, "git");
    const char *branch = bf_arguments_get(arguments, "branch");
    gboolean published =
        remote ? bf_publish_git(publication, remote, branch ? branch : "gh-pages", error)
               : bf_publish_rsync(publication, bf_arguments_get(arguments, "rsync"), error);
    return published && report(arguments, publication, error) ? BF_EXIT_DONE : BF_EXIT_UNUSABLE;
}
