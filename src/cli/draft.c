#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "phrases/phrasebook.h"

#include <sys/stat.h>

/* An edited draft is an author's work, which no command may destroy. */
static gboolean check_unwritten(const char *path, GError **error) {
    struct stat status;
    return stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0 ||
           bf_fail(error, BF_ERROR_USAGE, bf_position_of_file(path),
                   "the file exists, and may hold your edits; remove it, or name another with -o");
}

BfExit bf_command_draft(const BfArguments *arguments, GError **error) {
    const char *output = bf_result_file(arguments);
    gboolean brief = bf_arguments_get(arguments, "short") != NULL;
    gboolean plain = bf_arguments_get(arguments, "plain") != NULL;
    if (brief && plain) {
        bf_fail(error, BF_ERROR_USAGE, (BfPosition){0},
                "--short writes no figures, so --plain does not go with it");
        return BF_EXIT_UNUSABLE;
    }
    if (output && !check_unwritten(output, error))
        return BF_EXIT_UNUSABLE;
    g_autoptr(BfPhrasebook) book =
        bf_phrasebook_load(bf_arguments_get(arguments, "templates"), error);
    bf_phrasebook_use(book);
    g_autoptr(BfInput) input = NULL;
    g_autoptr(BfStudy) study = book ? bf_load_combined(arguments, &input, error) : NULL;
    if (!study)
        return BF_EXIT_UNUSABLE;
    g_autofree char *folder = output ? g_path_get_dirname(output) : NULL;
    BfDraftForm form = brief ? BF_DRAFT_SHORT : plain ? BF_DRAFT_PLAIN : BF_DRAFT_FULL;
    g_autofree char *draft = bf_study_draft(study, input, folder, form, error);
    if (!draft)
        return BF_EXIT_UNUSABLE;
    g_autoptr(GString) out = g_string_new(draft);
    return bf_print_result(arguments, out, error) ? BF_EXIT_DONE : BF_EXIT_UNUSABLE;
}
