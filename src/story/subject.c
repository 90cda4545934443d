#include "story/subject.h"

#include "analysis/components.h"
#include "base/text.h"

#include <string.h>

#define MAX_FAMILY_WORDS 4

GArray *bf_indexes_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(guint));
}

void bf_indexes_add(GArray *indexes, guint index) {
    g_array_append_val(indexes, index);
}

static void program_free(gpointer data) {
    g_array_unref(((BfProgram *)data)->results);
    g_free(data);
}

static void gather_programs(BfSubject *subject) {
    for (guint i = 0; i < subject->dataset->results->len; i++) {
        if (subject->analysis->results[i].kind == BF_ROLE_DERIVED)
            continue;
        char *title = bf_dataset_get_result(subject->dataset, i)->title;
        BfProgram *program = g_hash_table_lookup(subject->programs_by_title, title);
        if (!program) {
            program = g_new(BfProgram, 1);
            *program = (BfProgram){title, bf_indexes_new()};
            g_ptr_array_add(subject->programs, program);
            g_hash_table_insert(subject->programs_by_title, title, program);
        }
        bf_indexes_add(program->results, i);
    }
}

static void add_run(GHashTable *table, const char *name, guint run) {
    GArray *runs = g_hash_table_lookup(table, name);
    if (!runs) {
        runs = bf_indexes_new();
        g_hash_table_insert(table, (gpointer)name, runs);
    }
    bf_indexes_add(runs, run);
}

static void index_runs(BfSubject *subject) {
    const BfAnalysis *analysis = subject->analysis;
    subject->runs_by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    subject->runs_by_group =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    for (guint run = 0; run < subject->dataset->runs->len; run++) {
        add_run(subject->runs_by_name, bf_dataset_get_run(subject->dataset, run)->name, run);
        if (!g_str_equal(bf_analysis_get_variant(analysis, run),
                         bf_dataset_get_run(subject->dataset, run)->name))
            add_run(subject->runs_by_name, bf_analysis_get_variant(analysis, run), run);
        if (!analysis->two_factor)
            continue;
        add_run(subject->runs_by_group,
                bf_subject_get_group(subject, analysis->runs[run].group)->name, run);
        /* A system that is called by its processor still answers to its own name. */
        const char *own = bf_dataset_get_run(subject->dataset, run)->group;
        if (own &&
            !g_str_equal(own, bf_subject_get_group(subject, analysis->runs[run].group)->name))
            add_run(subject->runs_by_group, own, run);
    }
}

const char *bf_subject_get_processor(const BfSubject *subject, const BfGroup *group) {
    const BfRun *run = bf_dataset_get_run(subject->dataset, group->baseline);
    const char *processor = bf_run_get_component(run, "Processor");
    return processor ? processor : "";
}

gboolean bf_names_processor(const char *name) {
    static const char *const families[] = {"*xeon*",       "*epyc*",     "*ryzen*", "*core i?*",
                                           "*core ultra*", "*graviton*", "*ampere*"};
    for (gsize i = 0; i < G_N_ELEMENTS(families); i++) {
        if (bf_glob_matches(families[i], name))
            return TRUE;
    }
    return FALSE;
}

static gboolean are_systems(const BfSubject *subject) {
    const char *first = NULL;
    for (guint i = 0; subject->analysis->two_factor && i < subject->analysis->groups->len; i++) {
        const BfGroup *group = bf_subject_get_group(subject, i);
        const char *processor = bf_subject_get_processor(subject, group);
        first = first ? first : processor;
        if (!g_str_equal(processor, first) || bf_names_processor(group->name))
            return TRUE;
    }
    return FALSE;
}

BfSubject *bf_subject_new(const BfAnalysis *analysis) {
    BfSubject *subject = g_new0(BfSubject, 1);
    subject->analysis = analysis;
    subject->dataset = analysis->dataset;
    subject->programs = g_ptr_array_new_with_free_func(program_free);
    subject->programs_by_title = g_hash_table_new(g_str_hash, g_str_equal);
    subject->speeds = g_new0(gint8, subject->dataset->results->len);
    gather_programs(subject);
    index_runs(subject);
    subject->groups_are_systems = are_systems(subject);
    for (guint i = 0; i < analysis->variants->len; i++) {
        const char *name = analysis->variants->pdata[i];
        subject->names_are_words |= !strpbrk(name, "0123456789") || !g_ascii_isupper(*name);
    }
    return subject;
}

void bf_subject_free(BfSubject *subject) {
    if (!subject)
        return;
    g_ptr_array_unref(subject->programs);
    g_hash_table_unref(subject->programs_by_title);
    g_hash_table_unref(subject->runs_by_name);
    g_hash_table_unref(subject->runs_by_group);
    g_free(subject->speeds);
    g_free(subject);
}

gboolean bf_has_word(const char *text, const char *word) {
    gsize length = strlen(word);
    for (const char *at = length ? strstr(text, word) : NULL; at; at = strstr(at + 1, word)) {
        if ((at == text || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_of_family(const BfSubject *subject, guint index, const char *family) {
    const BfGroup *group = bf_subject_get_group(subject, index);
    return bf_has_word(group->name, family) ||
           bf_has_word(bf_subject_get_processor(subject, group), family);
}

static char *find_family_in(const BfSubject *subject, const gboolean *chosen, gboolean whole,
                            const char *text) {
    g_auto(GStrv) words = g_strsplit(text, " ", MAX_FAMILY_WORDS + 1);
    for (guint w = 0; w < MAX_FAMILY_WORDS && words[w]; w++) {
        gboolean fits = g_ascii_isupper(*words[w]) && strlen(words[w]) > 2 &&
                        (whole || bf_names_processor(words[w]));
        for (guint i = 0; fits && i < subject->analysis->groups->len; i++)
            fits = chosen[i] == is_of_family(subject, i, words[w]) || (!chosen[i] && !whole);
        if (fits)
            return g_strdup(words[w]);
    }
    return NULL;
}

char *bf_subject_find_family(const BfSubject *subject, const gboolean *chosen, gboolean whole) {
    for (guint i = 0; i < subject->analysis->groups->len; i++) {
        const BfGroup *group = bf_subject_get_group(subject, i);
        if (!chosen[i])
            continue;
        char *family = find_family_in(subject, chosen, whole, group->name);
        return family ? family
                      : find_family_in(subject, chosen, whole,
                                       bf_subject_get_processor(subject, group));
    }
    return NULL;
}
