/* --pattern and --run-pattern: the user says which parts of a name are dimensions. */
#include "shape/stages.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

#define SEPARATORS " /_-=:,.<>()[]"

typedef struct {
    const BfChoice *choice;
    GRegex *regex;
    GPtrArray *names; /* char *: of its dimensions */
    GString *rest;    /* the words around them */
    guint matches;
} Pattern;

static void pattern_free(gpointer data) {
    Pattern *pattern = data;
    g_clear_pointer(&pattern->regex, g_regex_unref);
    g_ptr_array_unref(pattern->names);
    g_string_free(pattern->rest, TRUE);
    g_free(pattern);
}

static void add_literal(Pattern *pattern, GString *regex, const char *start, const char *end) {
    g_autofree char *escaped = g_regex_escape_string(start, (int)(end - start));
    g_autoptr(GString) tolerant = g_string_new(escaped);
    /* A label is worded "threads: 4", where the source may have "threads:4". */
    g_string_replace(tolerant, ": ", ":", 0);
    g_string_replace(tolerant, ":", ": ?", 0);
    g_string_append(regex, tolerant->str);

    /* The "q" of "/q={query}" only announces the dimension. */
    if (*end && end > start && strchr("=:", end[-1]))
        for (end--; end > start && !strchr("/ ", end[-1]);)
            end--;
    while (start < end && strchr(SEPARATORS, *start))
        start++;
    while (end > start && strchr(SEPARATORS, end[-1]))
        end--;
    if (start < end)
        g_string_append_len(g_string_append(pattern->rest, pattern->rest->len ? " " : ""), start,
                            end - start);
}

static gboolean compile(Pattern *pattern, const BfDataset *table, GError **error) {
    const char *text = pattern->choice->pattern;
    g_autoptr(GString) regex = g_string_new("^");
    const char *at = text;
    for (const char *open; (open = strchr(at, '{'));) {
        gsize length = strcspn(open + 1, "{}");
        if (length == 0 || open[length + 1] != '}')
            break;
        add_literal(pattern, regex, at, open);
        g_string_append(regex, "(.+?)");
        g_ptr_array_add(pattern->names, g_strndup(open + 1, length));
        at = open + length + 2;
    }
    if (pattern->names->len == 0 || strchr(at, '{'))
        return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(pattern->choice, table),
                       "the pattern \"%s\" needs each dimension's name in braces, as in "
                       "'BM_{impl}/{size}'",
                       text);
    add_literal(pattern, regex, at, at + strlen(at));
    pattern->regex = g_regex_new(g_string_append_c(regex, '$')->str, G_REGEX_DOTALL, 0, error);
    return pattern->regex != NULL;
}

static GPtrArray *compile_all(const GPtrArray *choices, const BfDataset *table, GError **error) {
    g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func(pattern_free);
    for (guint i = 0; i < choices->len; i++) {
        Pattern *pattern = g_new0(Pattern, 1);
        *pattern = (Pattern){.choice = choices->pdata[i],
                             .names = g_ptr_array_new_with_free_func(g_free),
                             .rest = g_string_new(NULL)};
        g_ptr_array_add(patterns, pattern);
        if (!compile(pattern, table, error))
            return NULL;
    }
    return g_steal_pointer(&patterns);
}

/* The labels that the pattern finds in the name, or NULL. */
static BfLabels *match(Pattern *pattern, const char *name, BfForm form) {
    g_autoptr(GMatchInfo) info = NULL;
    if (!g_regex_match(pattern->regex, name, 0, &info))
        return NULL;
    pattern->matches++;
    BfLabels *labels = bf_labels_new();
    for (guint i = 0; i < pattern->names->len; i++) {
        g_autofree char *value = g_match_info_fetch(info, (int)i + 1);
        bf_labels_add(labels, pattern->names->pdata[i], value, form);
    }
    return labels;
}

static gboolean is_in_name(const BfLabel *label) {
    return label->form != BF_FORM_QUIET && !label->appended &&
           !g_str_equal(label->name, BF_DIMENSION_METRIC);
}

/* Takes the new labels, and keeps those of the old that were not read from the name. */
static void replace_labels(BfLabels **old, BfLabels *found, gboolean whole_name) {
    for (guint i = 0; i < (*old)->len; i++)
        if (!bf_labels_at(*old, i)->in_title && (!whole_name || !is_in_name(bf_labels_at(*old, i))))
            bf_labels_add_copy(found, bf_labels_at(*old, i))->joint = BF_JOINT_DASH;
    g_array_unref(*old);
    *old = found;
}

/* Its title; then with its options as a path, and as PTS prints them. */
static GStrv spell_test(const BfResult *result) {
    g_autoptr(BfLabels) labels = bf_labels_new();
    for (guint i = 0; i < result->labels->len; i++)
        if (is_in_name(bf_labels_at(result->labels, i)))
            bf_labels_add_copy(labels, bf_labels_at(result->labels, i));
    g_autofree char *path = bf_labels_word(labels, "/");
    g_autofree char *options = bf_labels_word(labels, BF_LABELS_DASH);
    GStrv names = g_new0(char *, 4);
    names[0] = g_strdup(result->title);
    names[1] = *path ? g_strconcat(result->title, "/", path, NULL) : NULL;
    names[2] = *path ? g_strconcat(result->title, ": ", options, NULL) : NULL;
    return names;
}

static gboolean match_test(Pattern *pattern, BfResult *result, GPtrArray *tried) {
    g_auto(GStrv) names = spell_test(result);
    for (guint i = 0; names[i]; i++) {
        BfLabels *labels = match(pattern, names[i], BF_FORM_NAMED);
        if (!labels)
            continue;
        const BfLabel *title = bf_labels_find(labels, BF_DIMENSION_TEST);
        bf_set_text(&result->title, title                ? title->value
                                    : pattern->rest->len ? pattern->rest->str
                                                         : "Benchmark");
        if (title)
            g_array_remove_index(labels, (guint)(title - bf_labels_at(labels, 0)));
        replace_labels(&result->labels, labels, i > 0);
        return TRUE;
    }
    g_ptr_array_add(tried, g_strdup(names[names[1] != NULL]));
    return FALSE;
}

static gboolean match_run(Pattern *pattern, BfRun *run, GPtrArray *tried) {
    BfLabels *labels = match(pattern, run->name, BF_FORM_BARE);
    if (!labels) {
        g_ptr_array_add(tried, g_strdup(run->name));
        return FALSE;
    }
    replace_labels(&run->labels, labels, TRUE);
    bf_run_take_sides(run);
    return TRUE;
}

/* Each of the things, which are runs or results, gets the first pattern that matches it. */
static gboolean apply(const GPtrArray *choices, const GPtrArray *things, gboolean runs,
                      const BfDataset *table, BfDiagnostics *diagnostics, GError **error) {
    g_autoptr(GPtrArray) patterns = compile_all(choices, table, error);
    if (!patterns)
        return FALSE;
    g_autoptr(GPtrArray) tried = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *example = NULL;
    guint unmatched = 0;
    for (guint i = 0; patterns->len && i < things->len; i++) {
        gboolean matched = FALSE;
        for (guint k = 0; !matched && k < patterns->len; k++)
            matched = runs ? match_run(patterns->pdata[k], things->pdata[i], tried)
                           : match_test(patterns->pdata[k], things->pdata[i], tried);
        if (!matched && unmatched++ == 0)
            example = g_strdup(tried->pdata[tried->len - 1]);
    }
    for (guint i = 0; i < patterns->len; i++) {
        const Pattern *pattern = patterns->pdata[i];
        if (!pattern->matches)
            return bf_choice_fail(pattern->choice, table, runs ? "run's name" : "test's name",
                                  tried, error);
    }
    if (unmatched)
        bf_diagnose(diagnostics, BF_LEVEL_NOTE, "unmatched-name", table->position,
                    "%u %s%s, such as \"%s\", %s no pattern, and %s charted alone", unmatched,
                    runs ? "run" : "result", bf_plural(unmatched), example,
                    unmatched == 1 ? "matches" : "match", unmatched == 1 ? "is" : "are");
    return TRUE;
}

gboolean bf_apply_patterns(GPtrArray *files, const BfSelection *selection,
                           BfDiagnostics *diagnostics, GError **error) {
    g_autoptr(GPtrArray) results = bf_files_list_results(files);
    g_autoptr(GPtrArray) runs = bf_files_list_runs(files);
    const BfDataset *table = bf_file_table(files, 0);
    return apply(selection->patterns, results, FALSE, table, diagnostics, error) &&
           apply(selection->run_patterns, runs, TRUE, table, diagnostics, error);
}
