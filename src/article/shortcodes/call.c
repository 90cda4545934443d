#include "article/shortcodes/call.h"

#include "base/text.h"
#include "story/survey.h"

#include <string.h>

static const BfArgument *argument_at(const BfCall *call, guint index) {
    return &g_array_index(call->shortcode->arguments, BfArgument, index);
}

static const BfShortcodeKind *find_kind(const BfShortcodeKind *kinds, const char *name) {
    for (; name && kinds->name; kinds++) {
        if (g_str_equal(kinds->name, name))
            return kinds;
    }
    return NULL;
}

/* The first BLOCK_TABLES of them make blocks. */
static const BfShortcodeKind *const tables[] = {
    bf_history_shortcodes, bf_block_shortcodes, bf_story_shortcodes, bf_review_shortcodes,
    bf_change_shortcodes,  bf_fact_shortcodes,  bf_figure_shortcodes};
#define BLOCK_TABLES 4

static const BfShortcodeKind *find_among(gsize count, const char *name) {
    const BfShortcodeKind *kind = NULL;
    for (gsize i = 0; !kind && i < count; i++)
        kind = find_kind(tables[i], name);
    return kind;
}

gboolean bf_shortcode_is_block(const BfShortcode *shortcode) {
    return find_among(BLOCK_TABLES, shortcode->name) != NULL;
}

static gboolean fail_unknown(const BfCall *call, const char *kind, const char *wanted,
                             const GPtrArray *candidates) {
    return bf_builder_fail_unknown(call->builder, call->shortcode->position, kind, wanted,
                                   candidates);
}

static gboolean fail_unknown_shortcode(const BfCall *call) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const BfShortcodeKind *kind = tables[i]; kind->name; kind++)
            g_ptr_array_add(names, (gpointer)kind->name);
    }
    return fail_unknown(call, "shortcode", call->shortcode->name, names);
}

static int find_word(const BfCall *call, const char *kind, const char *wanted, const char *words) {
    int index = 0;
    for (const char *word = words; *word; index++) {
        gsize length = strcspn(word, " ");
        if (strncmp(word, wanted, length) == 0 && !wanted[length])
            return index;
        word += length + (word[length] == ' ');
    }
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    for (char **word = list; *word; word++)
        g_ptr_array_add(candidates, *word);
    g_autofree char *suggestion = bf_suggest(wanted, candidates);
    bf_call_fail(call, "\"%s\" has no %s \"%s\"%s", call->shortcode->name, kind, wanted,
                 suggestion);
    return -1;
}

static gboolean check_arguments(const BfCall *call, const BfShortcodeKind *kind) {
    guint unnamed = 0;
    for (guint i = 0; i < call->shortcode->arguments->len; i++) {
        const BfArgument *argument = argument_at(call, i);
        if (argument->name && find_word(call, "option", argument->name, kind->options) < 0)
            return FALSE;
        if (!argument->name && ++unnamed > kind->most)
            return bf_call_fail(
                call, "\"%s\" does not expect \"%s\"; an option is written name=\"value\"",
                kind->name, argument->value);
    }
    if (unnamed < kind->least && !bf_call_get(call, "program"))
        return bf_call_fail(call, "\"%s\" needs %s", kind->name,
                            g_str_equal(kind->name, "auto") ? "one of: " BF_PART_NAMES
                                                            : "a result's key");
    return TRUE;
}

gboolean bf_shortcode_expand(BfBuilder *builder, const BfShortcode *shortcode, GPtrArray *blocks,
                             GPtrArray *spans, BfStyledText style) {
    g_autoptr(GStringChunk) texts = g_string_chunk_new(256);
    const BfCall *call =
        &(BfCall){builder, builder->subject, shortcode, blocks, spans, style, texts};
    if (!shortcode->name)
        return bf_call_fail(call, "this shortcode is not of the form {{< name KEY option=\"value\" "
                                  ">}}; to show it as text, write \\{{<");
    const BfShortcodeKind *kind = find_among(G_N_ELEMENTS(tables), shortcode->name);
    if (!blocks && bf_shortcode_is_block(shortcode))
        return bf_call_fail(call, "\"%s\" makes a block, so it needs a paragraph of its own",
                            shortcode->name);
    if (!kind)
        return fail_unknown_shortcode(call);
    return check_arguments(call, kind) && kind->expand(call);
}

const char *bf_call_get(const BfCall *call, const char *name) {
    for (guint i = 0; i < call->shortcode->arguments->len; i++) {
        if (g_strcmp0(argument_at(call, i)->name, name) == 0)
            return argument_at(call, i)->value;
    }
    return NULL;
}

int bf_call_choose(const BfCall *call, const char *name, const char *words) {
    const char *value = bf_call_get(call, name);
    return value ? find_word(call, "choice", value, words) : 0;
}

const BfResult *bf_call_find_excluded(const BfCall *call, const char *key) {
    const GPtrArray *excluded = call->subject->dataset->excluded;
    for (guint i = 0; i < excluded->len; i++) {
        if (g_str_equal(((BfResult *)excluded->pdata[i])->key, key))
            return excluded->pdata[i];
    }
    return NULL;
}

static gboolean add_matches(const BfCall *call, const char *pattern, GArray *results) {
    const BfDataset *dataset = call->subject->dataset;
    int exact = bf_analysis_find_result(call->subject->analysis, pattern);
    if (exact >= 0) {
        bf_indexes_add(results, exact);
        return TRUE;
    }
    if (bf_call_find_excluded(call, pattern))
        return bf_call_fail(call, "the result \"%s\" is excluded, so the text cannot quote it",
                            pattern);
    guint before = results->len;
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (guint i = 0; i < dataset->results->len; i++) {
        char *key = bf_dataset_get_result(dataset, i)->key;
        g_ptr_array_add(keys, key);
        if (bf_glob_matches(pattern, key))
            bf_indexes_add(results, i);
    }
    return results->len > before || fail_unknown(call, "result", pattern, keys);
}

static gboolean add_program(const BfCall *call, const char *title, GArray *results) {
    const BfSubject *subject = call->subject;
    const BfProgram *program = g_hash_table_lookup(subject->programs_by_title, title);
    if (!program) {
        g_autoptr(GPtrArray) titles = g_ptr_array_new();
        for (guint i = 0; i < subject->programs->len; i++)
            g_ptr_array_add(titles, (gpointer)((BfProgram *)subject->programs->pdata[i])->title);
        return fail_unknown(call, "program", title, titles);
    }
    guint before = results->len;
    for (guint i = 0; i < program->results->len; i++) {
        if (subject->analysis->results[bf_index_at(program->results, i)].kind == BF_ROLE_COUNTED)
            bf_indexes_add(results, bf_index_at(program->results, i));
    }
    if (results->len == before)
        g_array_append_vals(results, program->results->data, program->results->len);
    return TRUE;
}

GArray *bf_call_find_results(const BfCall *call, const char *name) {
    gboolean all = !name && !bf_call_get(call, NULL) && !bf_call_get(call, "program");
    g_autoptr(GArray) found = all ? bf_counted_results(call->subject) : bf_indexes_new();
    g_autoptr(GArray) skipped = bf_indexes_new();
    for (guint i = 0; i < call->shortcode->arguments->len; i++) {
        const BfArgument *argument = argument_at(call, i);
        gboolean matched = TRUE;
        if (g_strcmp0(argument->name, name) == 0)
            matched = add_matches(call, argument->value, found);
        else if (!name && g_str_equal(argument->name, "program"))
            matched = add_program(call, argument->value, found);
        else if (!name && g_str_equal(argument->name, "skip"))
            matched = add_matches(call, argument->value, skipped);
        if (!matched)
            return NULL;
    }
    if ((all || found->len < 2) && skipped->len == 0)
        return g_steal_pointer(&found);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < skipped->len; i++)
        g_hash_table_add(seen, GUINT_TO_POINTER(bf_index_at(skipped, i) + 1));
    GArray *results = bf_indexes_new();
    for (guint i = 0; i < found->len; i++) {
        if (g_hash_table_add(seen, GUINT_TO_POINTER(bf_index_at(found, i) + 1)))
            bf_indexes_add(results, bf_index_at(found, i));
    }
    return results;
}

/* Excluding a result should take one edit, so its chart gives way to the reason. */
GArray *bf_call_find_shown(const BfCall *call) {
    BfShortcode rest = *call->shortcode;
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(BfArgument));
    for (guint i = 0; i < rest.arguments->len; i++) {
        const BfArgument *argument = argument_at(call, i);
        gboolean present = argument->name ||
                           bf_analysis_find_result(call->subject->analysis, argument->value) >= 0;
        const BfResult *excluded = present ? NULL : bf_call_find_excluded(call, argument->value);
        if (excluded)
            bf_describe_exclusion(bf_blocks_add_paragraph(call->blocks, TRUE), excluded);
        else
            g_array_append_val(kept, *argument);
    }
    rest.arguments = kept;
    BfCall others = *call;
    others.shortcode = &rest;
    return bf_call_get(&others, NULL) || bf_call_get(&others, "program")
               ? bf_call_find_results(&others, NULL)
               : bf_indexes_new();
}

int bf_call_find_result(const BfCall *call) {
    g_autoptr(GArray) results = bf_call_find_results(call, NULL);
    if (results && results->len != 1)
        bf_call_fail(call, "\"%s\" takes one result, but %u match", call->shortcode->name,
                     results->len);
    return results && results->len == 1 ? (int)bf_index_at(results, 0) : -1;
}

enum { BY_RUN = 1, BY_GROUP = 2, BY_EXCEPT = 4 };

static guint list_names(const BfSubject *subject, guint run, guint filter, const char *names[3]) {
    guint count = 0;
    if (filter != BY_GROUP) {
        names[count++] = bf_dataset_get_run(subject->dataset, run)->name;
        names[count++] = bf_analysis_get_variant(subject->analysis, run);
    }
    if (filter != BY_RUN && subject->analysis->two_factor)
        names[count++] = bf_subject_get_group(subject, subject->analysis->runs[run].group)->name;
    return count;
}

static gboolean mark_named(const BfSubject *subject, const char *name, guint filter,
                           guint8 *marks) {
    const GArray *lists[] = {
        filter == BY_GROUP ? NULL : g_hash_table_lookup(subject->runs_by_name, name),
        filter == BY_RUN ? NULL : g_hash_table_lookup(subject->runs_by_group, name)};
    for (gsize list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; lists[list] && i < lists[list]->len; i++)
            marks[bf_index_at(lists[list], i)] |= filter;
    }
    return lists[0] || lists[1];
}

/* A name as it is, then as the front matter renames it, then as a glob. */
static gboolean apply_filter(const BfCall *call, const char *pattern, guint filter, guint8 *marks) {
    const BfSubject *subject = call->subject;
    if (mark_named(subject, pattern, filter, marks))
        return TRUE;
    const GPtrArray *renames = call->builder->source->selection->renames;
    for (guint i = 0; i < renames->len; i++) {
        const BfChoice *rename = renames->pdata[i];
        if (g_str_equal(rename->pattern, pattern) &&
            mark_named(subject, rename->value, filter, marks))
            return TRUE;
    }
    gboolean any = FALSE;
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    for (guint run = 0; run < subject->dataset->runs->len; run++) {
        const char *names[3];
        for (guint i = list_names(subject, run, filter, names); i-- > 0;) {
            g_ptr_array_add(candidates, (gpointer)names[i]);
            if (bf_glob_matches(pattern, names[i])) {
                marks[run] |= filter;
                any = TRUE;
            }
        }
    }
    return any || fail_unknown(call, filter == BY_GROUP ? "group" : "run", pattern, candidates);
}

GArray *bf_call_find_named_runs(const BfCall *call, const char *name) {
    g_autofree guint8 *marks = g_new0(guint8, call->subject->dataset->runs->len + 1);
    for (guint i = 0; i < call->shortcode->arguments->len; i++) {
        const BfArgument *argument = argument_at(call, i);
        if (g_strcmp0(argument->name, name) == 0 &&
            !apply_filter(call, argument->value, BY_RUN | BY_GROUP, marks))
            return NULL;
    }
    GArray *runs = bf_indexes_new();
    for (guint run = 0; run < call->subject->dataset->runs->len; run++) {
        if (marks[run])
            bf_indexes_add(runs, run);
    }
    return runs;
}

GArray *bf_call_find_runs(const BfCall *call) {
    g_autofree guint8 *marks = g_new0(guint8, call->subject->dataset->runs->len + 1);
    guint wanted = 0;
    for (guint i = 0; i < call->shortcode->arguments->len; i++) {
        const BfArgument *argument = argument_at(call, i);
        guint filter = g_strcmp0(argument->name, "run") == 0      ? BY_RUN
                       : g_strcmp0(argument->name, "group") == 0  ? BY_GROUP
                       : g_strcmp0(argument->name, "except") == 0 ? BY_EXCEPT
                                                                  : 0;
        if (filter && !apply_filter(call, argument->value, filter, marks))
            return NULL;
        wanted |= filter & ~BY_EXCEPT;
    }
    const GArray *all = call->subject->analysis->shown_runs;
    g_autoptr(GArray) runs = bf_indexes_new();
    for (guint i = 0; i < all->len; i++) {
        if (marks[bf_index_at(all, i)] == wanted)
            bf_indexes_add(runs, bf_index_at(all, i));
    }
    if (runs->len > 0)
        return g_steal_pointer(&runs);
    bf_call_fail(call, "no run meets all of these options");
    return NULL;
}

GArray *bf_call_find_comparisons(const BfCall *call) {
    g_autoptr(GArray) runs = bf_call_find_runs(call);
    if (!runs)
        return NULL;
    g_autoptr(GArray) comparisons = bf_indexes_new();
    for (guint i = 0; i < runs->len; i++) {
        int comparison = call->subject->analysis->runs[bf_index_at(runs, i)].comparison;
        if (comparison >= 0)
            bf_indexes_add(comparisons, comparison);
    }
    if (comparisons->len > 0)
        return g_steal_pointer(&comparisons);
    bf_call_fail(call, "\"%s\" is a baseline, so there is nothing to compare it with",
                 bf_dataset_get_run(call->subject->dataset, bf_index_at(runs, 0))->name);
    return NULL;
}
