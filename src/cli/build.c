#include "site/build.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "load/items.h"
#include "load/search.h"
#include "site/watch.h"

typedef struct {
    const BfArguments *arguments;
    GPtrArray *paths; /* char *: the inputs, or the default */
    BfBuildOptions options;
    gboolean quiet;
} Build;

/* Adds "3 warnings" unless there are none. */
static void add_count(GPtrArray *parts, guint count, const char *noun, gboolean inflects) {
    if (count)
        g_ptr_array_add(parts, g_strdup_printf("%s %s%s", bf_format_grouped(count, 0).text, noun,
                                               inflects ? bf_plural(count) : ""));
}

static char *join_parts(GPtrArray *parts) {
    g_ptr_array_add(parts, NULL);
    return g_strjoinv(", ", (GStrv)parts->pdata);
}

static void say_tally(const BfUpdate *update) {
    const BfTally *tally = &update->tally;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (int level = BF_LEVEL_ERROR; level >= BF_LEVEL_NOTE; level--)
        add_count(parts, tally->findings[level], bf_level_name((BfLevel)level), TRUE);
    g_autofree char *findings = join_parts(parts);
    bf_print_line("%s: %u run%s, %u result%s; %s%s", update->input->name, tally->runs,
                  bf_plural(tally->runs), tally->results, bf_plural(tally->results),
                  *findings ? findings : "no findings",
                  update->kind == BF_UPDATE_UNCHANGED ? " (unchanged)" : "");
}

static void report_update(const BfUpdate *update, guint done, guint total, gpointer data) {
    Build *build = data;
    bf_progress_clear();
    if (update->kind == BF_UPDATE_FAILED) {
        bf_print_first_findings(update->messages);
        if (update->in_site)
            bf_print_line("%s: failed; its last good article stays", update->input->name);
    } else if (update->kind != BF_UPDATE_PASSED_OVER && !build->quiet) {
        bf_print_first_findings(update->messages);
        say_tally(update);
        for (guint i = 0; i < update->moved_from->len; i++)
            bf_print_line("%s: has moved here from %s, which now redirects", update->input->name,
                          (const char *)update->moved_from->pdata[i]);
    }
    if (done < total && !build->quiet)
        bf_progress_show(done, total);
}

/* Even --quiet does not hide this. */
static void say_removals(const BfBuildTotals *totals) {
    if (totals->spared && totals->kept)
        bf_print_line("No article is removed, since an input cannot be opened.");
    for (guint i = 0; i < totals->removed->len; i++)
        bf_print_line("%s: removed, since its input is no longer given",
                      (const char *)totals->removed->pdata[i]);
    if (totals->removed->len == 0)
        return;
    g_autofree char *name = g_shell_quote(totals->removed->pdata[0]);
    bf_print_line("To undo that, repeat the command with --restore %s%s.", name,
                  totals->removed->len > 1 ? " and so on" : "");
    bf_print_line("With --keep, a build removes nothing. A renamed article keeps its links with "
                  "\"aliases\".");
}

static void say_totals(const Build *build, const BfBuildTotals *totals) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    add_count(parts, totals->updates[BF_UPDATE_BUILT], "built", FALSE);
    add_count(parts, totals->updates[BF_UPDATE_UNCHANGED], "unchanged", FALSE);
    add_count(parts, totals->updates[BF_UPDATE_FAILED], "failed", FALSE);
    add_count(parts, totals->kept, "kept", FALSE);
    add_count(parts, totals->removed->len, "removed", FALSE);
    g_autofree char *counts = join_parts(parts);
    guint others = totals->updates[BF_UPDATE_PASSED_OVER];
    g_autofree char *passed_over =
        others
            ? g_strdup_printf(" Passed over %u file%s without results.", others, bf_plural(others))
            : g_strdup("");
    if (totals->undated && build->options.settings->base_url)
        bf_print_line(
            "The feed has %u article%s without a date; set \"date\" in the front matter of "
            "NAME.md.",
            totals->undated, bf_plural(totals->undated));
    g_autofree char *place = g_build_filename(
        build->options.output, build->options.settings->html ? "index.html" : NULL, NULL);
    bf_print_line("Articles: %s.%s Open %s", counts, passed_over, place);
}

static BfExit build_once(Build *build, GError **error) {
    g_autoptr(BfSiteSettings) settings =
        bf_load_site_settings(build->arguments, build->paths, error);
    if (!settings)
        return BF_EXIT_UNUSABLE;
    gboolean both = !bf_arguments_get(build->arguments, "format");
    settings->html = both || bf_arguments_choose(build->arguments, "format", "html");
    settings->pdf = both || bf_arguments_choose(build->arguments, "format", "pdf");
    settings->keep |= bf_arguments_get(build->arguments, "keep") != NULL;
    build->options.settings = settings;

    g_autoptr(BfDiagnostics) notes = bf_diagnostics_new();
    g_autoptr(GPtrArray) inputs =
        bf_find_inputs(build->arguments, build->paths, BF_PAIR_ALL, notes, error);
    if (!inputs)
        return BF_EXIT_UNUSABLE;
    if (!build->quiet)
        bf_print_diagnostics(notes);

    g_auto(BfBuildTotals) totals = {0};
    gboolean built = bf_site_build(inputs, &build->options, &totals, error);
    say_removals(&totals);
    if (!built)
        return BF_EXIT_UNUSABLE;
    guint failed = totals.updates[BF_UPDATE_FAILED];
    if (totals.updates[BF_UPDATE_BUILT] + totals.updates[BF_UPDATE_UNCHANGED] == 0) {
        if (!failed)
            bf_inputs_fail_none(build->paths, error);
        return BF_EXIT_UNUSABLE;
    }
    if (!build->quiet)
        say_totals(build, &totals);
    return failed ? BF_EXIT_TRIPPED : BF_EXIT_DONE;
}

/* What is watched whatever the build finds: the inputs, and files that may yet appear. */
static GPtrArray *list_roots(const Build *build) {
    GPtrArray *roots = g_ptr_array_new_with_free_func(g_free);
    const char *config = bf_arguments_get(build->arguments, "config");
    g_ptr_array_add(roots, g_strdup(config ? config : BF_SITE_SETTINGS_FILE));
    for (guint i = 0; i < build->paths->len; i++) {
        g_autofree char *label = NULL;
        const char *path = bf_item_split_argument(build->paths->pdata[i], &label);
        g_autofree char *name = bf_path_dataset_name(path);
        g_autofree char *article = g_strconcat(name, ".md", NULL);
        g_ptr_array_add(roots, g_strdup(path));
        g_ptr_array_add(roots, g_build_filename(path, BF_SITE_SETTINGS_FILE, NULL));
        g_ptr_array_add(roots, bf_path_beside(path, article));
    }
    return roots;
}

/* Every file, folder and glob (char *) that a build would depend on now. */
static GPtrArray *list_sources(const Build *build) {
    GPtrArray *sources = list_roots(build);
    g_autoptr(BfSiteSettings) settings =
        bf_load_site_settings(build->arguments, build->paths, NULL);
    if (settings && settings->templates)
        g_ptr_array_add(sources, g_strdup(settings->templates));
    g_autoptr(BfDiagnostics) notes = bf_diagnostics_new();
    g_autoptr(GPtrArray) inputs =
        bf_find_inputs(build->arguments, build->paths, BF_PAIR_ALL, notes, NULL);
    for (guint i = 0; inputs && i < inputs->len; i++) {
        const BfInput *input = inputs->pdata[i];
        if (input->article)
            g_ptr_array_add(sources, g_strdup(input->article));
        const GPtrArray *lists[] = {input->data, input->searched, input->images};
        for (gsize list = 0; list < G_N_ELEMENTS(lists); list++)
            for (guint k = 0; k < lists[list]->len; k++)
                g_ptr_array_add(sources, g_strdup(lists[list]->pdata[k]));
    }
    return sources;
}

/* Runs until a signal ends the program, which a build survives at any moment. Each snapshot comes
 * before the reading that it covers, so that no change falls between the two. */
G_GNUC_NORETURN static void watch(Build *build) {
    GPtrArray *roots = list_roots(build);
    GPtrArray *none = g_ptr_array_new();
    for (;;) {
        BfHash listed = bf_watch_snapshot(roots);
        g_autoptr(GPtrArray) sources = list_sources(build);
        BfHash built = bf_watch_snapshot(sources);
        g_autoptr(GError) error = NULL;
        build_once(build, &error);
        build->options.force = FALSE;
        build->options.restore = none;
        if (error)
            bf_print_error(error);
        if (!g_str_equal(listed.text, bf_watch_snapshot(roots).text))
            continue;
        bf_print_line("Watching for changes; Ctrl-C stops.");
        bf_watch_wait(sources, built);
    }
}

static gboolean check_paths(const Build *build, GError **error) {
    for (guint i = 0; i < build->paths->len; i++) {
        g_autofree char *label = NULL;
        const char *path = bf_item_split_argument(build->paths->pdata[i], &label);
        if (g_str_equal(path, "-") && bf_arguments_get(build->arguments, "watch"))
            return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0},
                           "--watch cannot watch standard input");
        /* The site's own pages and data.csv files would be taken for inputs. */
        if (bf_paths_are_same_file(path, build->options.output))
            return bf_fail(error, BF_ERROR_USAGE, bf_position_of_file(build->options.output),
                           "the site cannot go into an input's own folder; name another with -o");
    }
    return TRUE;
}

BfExit bf_command_build(const BfArguments *arguments, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_copy(arguments->inputs, NULL, NULL);
    if (paths->len == 0)
        g_ptr_array_add(paths, (gpointer) "data");
    g_autoptr(BfLoadOptions) loading = bf_load_options_new(arguments, error);
    const char *output = bf_arguments_get(arguments, "output");
    g_autoptr(GPtrArray) restore = bf_arguments_get_all(arguments, "restore");
    gboolean quiet = bf_arguments_get(arguments, "quiet") != NULL;
    Build build = {
        .arguments = arguments,
        .paths = paths,
        .options = {.output = output ? output : "out",
                    .paths = paths,
                    .restore = restore,
                    .loading = loading,
                    .force = bf_arguments_get(arguments, "force") != NULL,
                    .on_wait = bf_print_waiting,
                    .on_warnings = bf_print_diagnostics,
                    .on_notes = quiet ? NULL : bf_print_diagnostics,
                    .on_update = report_update,
                    .data = &build},
        .quiet = quiet,
    };
    double jobs = bf_site_count_cores();
    if (!loading || !bf_arguments_read_number(arguments, "jobs", 1, 1024, &jobs, error) ||
        !check_paths(&build, error))
        return BF_EXIT_UNUSABLE;
    build.options.jobs = (guint)jobs;
    if (!bf_arguments_get(arguments, "watch"))
        return build_once(&build, error);
    watch(&build);
}
