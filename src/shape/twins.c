/* Two files of "./gz-old -1", "./gz-old -9" and "./gz-new -1", "./gz-new -9" are four peers to the
 * default view, though the user most likely wants two pairs. */
#include "shape/runs.h"

#include <string.h>

static const char *name_at(const GPtrArray *files, guint file, guint run) {
    return bf_dataset_get_run(bf_file_table(files, file), run)->name;
}

static gboolean is_in_word(char c) {
    return g_ascii_isalnum(c) || c == '.' || (guchar)c >= 0x80;
}

static const char *skip_word(const char *at) {
    while (is_in_word(*at))
        at++;
    return at;
}

/* Whether all names go on after `start` with their file's own word, and then alike in each file. */
static gboolean are_twins(const GPtrArray *files, gsize start) {
    const char *first = name_at(files, 0, 0);
    for (guint file = 0; file < files->len; file++) {
        const BfDataset *table = bf_file_table(files, file);
        const char *own = name_at(files, file, 0);
        if (table->runs->len != bf_file_table(files, 0)->runs->len ||
            strncmp(own, first, start) != 0)
            return FALSE;
        gsize head = (gsize)(skip_word(own + start) - own);
        for (guint run = 0; run < table->runs->len; run++) {
            const char *name = name_at(files, file, run);
            if (head == start || !own[head] || strncmp(name, own, head + 1) != 0 ||
                bf_dataset_get_run(table, run)->sides ||
                !g_str_equal(name + head, skip_word(name_at(files, 0, run) + start)))
                return FALSE;
        }
    }
    return TRUE;
}

void bf_runs_suggest_pairing(const GPtrArray *files, BfDiagnostics *diagnostics) {
    for (guint file = 0; file < files->len; file++)
        if (files->len < 2 || bf_file_table(files, file)->runs->len < 2)
            return;
    const char *first = name_at(files, 0, 0);
    const char *second = name_at(files, 1, 0);
    gsize start = 0;
    while (first[start] && first[start] == second[start])
        start++;
    if (first[start] == second[start])
        return;
    while (start > 0 && is_in_word(first[start - 1]))
        start--;
    if (!are_twins(files, start))
        return;
    g_autofree char *pattern =
        g_strdup_printf("%.*s{build}%c{case}", (int)start, first, *skip_word(first + start));
    g_autofree char *quoted = g_shell_quote(pattern);
    bf_diagnose(diagnostics, BF_LEVEL_WARNING, "unpaired-runs", bf_file_table(files, 1)->position,
                "every run is compared with \"%s\", though the files' runs look like twins", first)
        ->hint = g_strdup_printf(
        "to compare each with its twin, pass --run-pattern %s --compare build", quoted);
}
