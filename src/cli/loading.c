#include "cli/loading.h"

#include "cli/terminal.h"
#include "load/folder_names.h"
#include "site/guard.h"

static gboolean read_lists(const BfArguments *arguments, BfSelection *selection, GError **error) {
    for (const BfChoiceList *list = bf_choice_lists; list->option || list->key; list++) {
        g_autoptr(GPtrArray) values =
            list->option ? bf_arguments_get_all(arguments, list->option) : g_ptr_array_new();
        for (guint i = 0; i < values->len; i++) {
            if (!g_utf8_validate(values->pdata[i], -1, NULL))
                return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "--%s is not UTF-8 text",
                               list->option);
            if (!bf_selection_add(selection, list, values->pdata[i], (BfPosition){0}, error))
                return FALSE;
        }
    }
    return bf_selection_check(selection, error);
}

/* One value is split at semicolons; several are each a name, so a name may hold a semicolon. */
static GStrv read_run_names(const BfArguments *arguments) {
    g_autoptr(GPtrArray) values = bf_arguments_get_all(arguments, "run-names");
    if (values->len == 0)
        return NULL;
    gboolean is_list = values->len == 1;
    g_ptr_array_add(values, NULL);
    GStrv names = is_list ? g_strsplit(values->pdata[0], ";", -1) : g_strdupv((GStrv)values->pdata);
    for (char **name = names; *name; name++) {
        g_autofree char *typed = *name;
        *name = g_strstrip(g_utf8_make_valid(typed, -1));
    }
    return names;
}

BfLoadOptions *bf_load_options_new(const BfArguments *arguments, GError **error) {
    g_autoptr(BfLoadOptions) options = g_new0(BfLoadOptions, 1);
    BfSelection *selection = options->selection = bf_selection_new();
    options->for_history = arguments->command == BF_COMMAND_HISTORY;
    options->for_article = (arguments->command & (BF_COMMAND_BUILD | BF_COMMAND_DRAFT)) != 0;
    double percent = -1;
    if (!read_lists(arguments, selection, error) ||
        !bf_arguments_read_number(arguments, "margin", 0, 100, &percent, error))
        return NULL;
    selection->by_median = bf_arguments_choose(arguments, "stat", "median");
    if (bf_arguments_get(arguments, "decimal-mark"))
        options->reading.decimal_mark =
            bf_arguments_choose(arguments, "decimal-mark", "comma") ? ',' : '.';
    options->reading.run_names = read_run_names(arguments);
    if (percent >= 0)
        selection->margin = percent / 100;
    return g_steal_pointer(&options);
}

void bf_load_options_free(BfLoadOptions *options) {
    bf_selection_free(options->selection);
    g_strfreev(options->reading.run_names);
    g_free(options);
}

gboolean bf_require_inputs(const BfArguments *arguments, GError **error) {
    return arguments->inputs->len > 0 ||
           bf_fail(error, BF_ERROR_USAGE, (BfPosition){0},
                   "name at least one input: a file, a folder, or - for standard input");
}

GPtrArray *bf_find_inputs(const BfArguments *arguments, const GPtrArray *paths, BfPairing pairing,
                          BfDiagnostics *notes, GError **error) {
    const char *name = bf_arguments_get(arguments, "name");
    if (!bf_arguments_get(arguments, "merge")) {
        if (!name)
            return bf_inputs_separate(paths, pairing, notes);
        bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "--name goes with --merge");
        return NULL;
    }
    BfInput *input = bf_inputs_combine(paths, error);
    if (!input)
        return NULL;
    if (name) {
        g_free(input->name);
        input->name = bf_name_make_safe(name);
    }
    GPtrArray *inputs = g_ptr_array_new_with_free_func((GDestroyNotify)bf_input_free);
    g_ptr_array_add(inputs, input);
    return inputs;
}

gboolean bf_protect_input(const BfArguments *arguments, const BfInput *input, GError **error) {
    const char *output = bf_result_file(arguments);
    g_autoptr(BfGuard) guard = bf_guard_new();
    bf_guard_add_input(guard, input);
    return !output || bf_guard_check(guard, output, error);
}

BfStudy *bf_load_combined(const BfArguments *arguments, BfInput **input, GError **error) {
    g_autoptr(BfLoadOptions) options = bf_load_options_new(arguments, error);
    if (!options || !bf_require_inputs(arguments, error))
        return NULL;
    g_autoptr(BfInput) combined = bf_inputs_combine(arguments->inputs, error);
    if (!combined || !bf_protect_input(arguments, combined, error))
        return NULL;
    g_autoptr(BfDiagnostics) warnings = bf_diagnostics_new();
    BfStudy *study = bf_study_load(combined, options, warnings, error);
    if (study)
        bf_study_copy_urgent_findings(study, warnings);
    bf_print_first_findings(warnings);
    if (input)
        *input = g_steal_pointer(&combined);
    return study;
}

BfSiteSettings *bf_load_site_settings(const BfArguments *arguments, const GPtrArray *paths,
                                      GError **error) {
    const char *named = bf_arguments_get(arguments, "config");
    g_autofree char *path = named ? g_strdup(named) : bf_site_settings_find(paths);
    g_autoptr(BfSiteSettings) settings = bf_site_settings_load(path, error);
    const char *url = bf_arguments_get(arguments, "base-url");
    const char *paper = bf_arguments_get(arguments, "paper");
    const char *templates = bf_arguments_get(arguments, "templates");
    BfPosition nowhere = {0};
    if (!settings || (url && !bf_site_settings_set_url(settings, url, nowhere, error)) ||
        (paper && !bf_site_settings_set_paper(settings, paper, nowhere, error)) ||
        (templates && !bf_site_settings_set_templates(settings, templates, nowhere, error)))
        return NULL;
    return g_steal_pointer(&settings);
}
