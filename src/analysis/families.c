#include "analysis/families.h"

#include "base/text.h"

#include <string.h>

/* As many as there are colours to tell lines apart. */
#define MAX_JOINED 8
#define MAX_UNRELATED 3
#define MIN_STEM 3
#define MAX_STEMMED_TITLE 200

static gboolean is_among(const char *name, const char *const *globs) {
    while (*globs && !bf_glob_matches(*globs, name))
        globs++;
    return *globs != NULL;
}

gboolean bf_counts_workers(const char *name) {
    return !strstr(name, " Per ") && !strstr(name, "_per_") &&
           is_among(name, (const char *[]){"*threads", "thread", "thread?count", "*cores", "*cpus",
                                           "cpu", "*procs", "nproc", "*processes", "*workers",
                                           "*jobs", "j", "parallel*", "gpus", "ranks", NULL});
}

gboolean bf_counts_requests(const char *name) {
    return is_among(name, (const char *[]){"*clients", "*connections", "concurren*", "qd",
                                           "iodepth", "queue?depth", NULL});
}

/* Such a number is a name, and nothing lies between two of them. */
static gboolean only_names(const char *name) {
    return is_among(name, (const char *[]){"*seed", "id", "*_id", "* id", "test", "case", "query",
                                           "scene", "workload", "model", "mode", "type", "version",
                                           NULL});
}

/* `known` remembers the test's answers, since thousands of results share a few names. */
static gboolean ask_once(GHashTable *known, gboolean (*test)(const char *), const char *name) {
    if (!g_hash_table_contains(known, name))
        g_hash_table_insert(known, (gpointer)name, GINT_TO_POINTER(test(name)));
    return GPOINTER_TO_INT(g_hash_table_lookup(known, name));
}

gboolean bf_label_ends_title(const BfResult *result, const BfLabel *label) {
    gsize title = strlen(result->title);
    gsize value = strlen(label->value);
    return label->form == BF_FORM_QUIET && title > value + 2 && result->title[title - 1] == '>' &&
           result->title[title - value - 2] == '<' &&
           strncmp(result->title + title - value - 1, label->value, value) == 0;
}

char *bf_result_bare_title(const BfResult *result) {
    for (guint i = 0; i < result->labels->len; i++) {
        const BfLabel *label = bf_labels_at(result->labels, i);
        if (bf_label_ends_title(result, label))
            return g_strndup(result->title, strlen(result->title) - strlen(label->value) - 2);
    }
    return g_strdup(result->title);
}

const char *bf_skip_test_prefix(const char *title) {
    static const char *const prefixes[] = {"BM_", "bench_", "benchmark_", "test_"};
    for (gsize i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        gsize length = strlen(prefixes[i]);
        if (g_ascii_strncasecmp(title, prefixes[i], length) == 0 && title[length])
            return title + length;
    }
    return title;
}

/* Equal for results that differ only in the axis's level and in what the kinship lets differ. */
static GString *identify(const BfResult *result, guint axis, BfKinship kinship) {
    g_autofree char *title = kinship == BF_KIN_TESTS ? g_strdup("") : bf_result_bare_title(result);
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%s\n%s\n%s\n%s\n%d %d\n%s\n", title, result->version, result->metric,
                    result->unit, (int)result->direction, (int)result->metric_kind,
                    bf_labels_at(result->labels, axis)->name);
    for (guint i = 0; i < result->labels->len; i++) {
        const BfLabel *label = bf_labels_at(result->labels, i);
        gboolean may_differ = kinship == BF_KIN_TESTS
                                  ? bf_label_ends_title(result, label)
                                  : kinship != BF_KIN_NONE &&
                                        !g_str_equal(label->name, BF_DIMENSION_METRIC) &&
                                        bf_label_is_amount(label) == (kinship == BF_KIN_NUMBERS);
        if (i != axis && !may_differ)
            bf_label_append_identity(key, label);
    }
    return key;
}

static void family_free(gpointer data) {
    if (data)
        g_array_unref(((BfFamily *)data)->members);
    g_free(data);
}

static const BfDimension *find_chosen_axis(const BfDataset *dataset) {
    for (guint i = 0; i < dataset->dimensions->len; i++)
        if (((BfDimension *)dataset->dimensions->pdata[i])->use == BF_USE_X)
            return dataset->dimensions->pdata[i];
    return NULL;
}

/* Each level's rank, from 1, where the chosen axis holds versions, dates or commits; else NULL. */
static GHashTable *rank_levels(const BfDimension *chosen) {
    if (!chosen || chosen->scale == BF_SCALE_NUMBER ||
        (chosen->scale == BF_SCALE_NOMINAL && bf_dimension_has_numbers(chosen) &&
         g_ascii_strcasecmp(chosen->name, BF_DIMENSION_COMMIT) != 0))
        return NULL;
    GHashTable *ranks = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < chosen->levels->len; i++)
        g_hash_table_insert(ranks, chosen->levels->pdata[i], GUINT_TO_POINTER(i + 1));
    return ranks;
}

static gboolean is_axis(const BfDataset *dataset, const BfDimension *chosen, const BfLabel *label,
                        GHashTable *mere_names) {
    if (chosen)
        return g_ascii_strcasecmp(chosen->name, label->name) == 0;
    if (!bf_label_is_amount(label) || ask_once(mere_names, only_names, label->name))
        return FALSE;
    const BfDimension *dimension =
        strchr(label->value, '.') ? bf_dimensions_find(dataset->dimensions, label->name) : NULL;
    return !dimension || dimension->scale != BF_SCALE_VERSION;
}

/* A result is in one candidate for each of its numbers. */
static GPtrArray *list_candidates(const BfDataset *dataset) {
    const BfDimension *chosen = find_chosen_axis(dataset);
    g_autoptr(GHashTable) ranks = rank_levels(chosen);
    g_autoptr(GHashTable) known = bf_text_table_new();
    g_autoptr(GHashTable) mere_names = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *families = g_ptr_array_new_with_free_func(family_free);
    for (guint r = 0; r < dataset->results->len; r++) {
        const BfResult *result = bf_dataset_get_result(dataset, r);
        if (result->kind != BF_RESULT_BARS || result->origin != BF_ORIGIN_MEASURED)
            continue;
        for (guint i = 0; i < result->labels->len; i++) {
            const BfLabel *label = bf_labels_at(result->labels, i);
            BfMember member = {
                r, ranks ? GPOINTER_TO_UINT(g_hash_table_lookup(ranks, label->value)) : 0,
                label->value};
            if (!is_axis(dataset, chosen, label, mere_names) ||
                (!ranks && !bf_level_number(label->value, &member.x)))
                continue;
            char *key = g_string_free(identify(result, i, BF_KIN_NONE), FALSE);
            BfFamily *family = g_hash_table_lookup(known, key);
            if (!family) {
                family = g_new(BfFamily, 1);
                *family = (BfFamily){result, i, ranks != NULL,
                                     g_array_new(FALSE, FALSE, sizeof(BfMember))};
                g_ptr_array_add(families, family);
            }
            g_hash_table_insert(known, key, family);
            g_array_append_val(family->members, member);
        }
    }
    return families;
}

static guint measure_claim(const BfFamily *family, GHashTable *workers) {
    guint length = family->members->len;
    const char *axis = bf_labels_at(family->model->labels, family->axis)->name;
    return length >= BF_MIN_SWEEP_PLACES && ask_once(workers, bf_counts_workers, axis) ? G_MAXUINT
                                                                                       : length;
}

static int strongest_first(gconstpointer a, gconstpointer b, gpointer workers) {
    guint left = measure_claim(*(BfFamily *const *)a, workers);
    guint right = measure_claim(*(BfFamily *const *)b, workers);
    return (left < right) - (left > right);
}

static int by_x(gconstpointer a, gconstpointer b) {
    double left = ((const BfMember *)a)->x;
    double right = ((const BfMember *)b)->x;
    return (left > right) - (left < right);
}

/* Keeps the members that no other family took. FALSE if they make no line. */
static gboolean take_members(const BfDataset *dataset, BfFamily *family, gboolean *taken) {
    BfMember *members = (BfMember *)family->members->data;
    guint count = 0;
    for (guint i = 0; i < family->members->len; i++)
        if (!taken[members[i].result])
            members[count++] = members[i];
    if (count < BF_MIN_SWEEP_PLACES)
        return FALSE;
    g_array_sort(g_array_set_size(family->members, count), by_x);
    g_autofree guint *values = g_new0(guint, dataset->runs->len);
    guint most = 0;
    for (guint i = 0; i < count; i++) {
        if (i > 0 && members[i].x == members[i - 1].x)
            return FALSE;
        const GArray *cells = bf_dataset_get_result(dataset, members[i].result)->cells;
        for (guint c = 0; c < cells->len; c++) {
            const BfCell *cell = &g_array_index(cells, BfCell, c);
            values[cell->run] += bf_cell_has_value(cell);
            most = MAX(most, values[cell->run]);
        }
    }
    for (guint i = 0; most >= BF_MIN_SWEEP_PLACES && i < count; i++)
        taken[members[i].result] = TRUE;
    return most >= BF_MIN_SWEEP_PLACES;
}

GPtrArray *bf_families_new(const BfDataset *dataset) {
    g_autoptr(GPtrArray) candidates = list_candidates(dataset);
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();
    g_ptr_array_extend(ranked, candidates, NULL, NULL);
    g_autoptr(GHashTable) workers = g_hash_table_new(g_str_hash, g_str_equal);
    g_ptr_array_sort_with_data(ranked, strongest_first, workers);
    g_autofree gboolean *taken = g_new0(gboolean, dataset->results->len + 1);
    for (guint i = 0; i < ranked->len; i++)
        if (!take_members(dataset, ranked->pdata[i], taken))
            g_array_set_size(((BfFamily *)ranked->pdata[i])->members, 0);
    GPtrArray *families = g_ptr_array_new_with_free_func(family_free);
    for (guint i = 0; i < candidates->len; i++)
        if (((BfFamily *)candidates->pdata[i])->members->len > 0)
            g_ptr_array_add(families, g_steal_pointer(&candidates->pdata[i]));
    return families;
}

static void kin_free(gpointer data) {
    BfKin *kin = data;
    if (!kin)
        return;
    g_ptr_array_unref(kin->families);
    g_free(kin->stem);
    g_free(kin);
}

/* Whether a word starts or ends here, as in "BM_std_sort" and "BM_StdSort". */
static gboolean is_boundary(const char *text, const char *at) {
    return at == text || !*at ||
           ((guchar)*at < 0x80 && (guchar)at[-1] < 0x80 &&
            (!g_ascii_isalnum(*at) || !g_ascii_isalnum(at[-1]) ||
             (g_ascii_islower(at[-1]) && g_ascii_isupper(*at))));
}

static gboolean all_have(const GPtrArray *families, const char *words) {
    for (guint i = 0; i < families->len; i++) {
        g_autofree char *title = bf_result_bare_title(((BfFamily *)families->pdata[i])->model);
        const char *name = bf_skip_test_prefix(title);
        const char *at = strstr(name, words);
        if (!at || !is_boundary(name, at) || !is_boundary(name, at + strlen(words)))
            return FALSE;
    }
    return TRUE;
}

/* The longest stretch of words that all the titles have; or NULL. */
static char *find_stem(const GPtrArray *families) {
    const char *name = bf_skip_test_prefix(((BfFamily *)families->pdata[0])->model->title);
    const char *limit = name + MIN(strlen(name), MAX_STEMMED_TITLE);
    char *stem = NULL;
    for (const char *from = name; from < limit; from++) {
        if (!g_ascii_isalpha(*from) || !is_boundary(name, from))
            continue;
        for (const char *end = from + (stem ? strlen(stem) + 1 : MIN_STEM); end <= limit; end++) {
            if (!g_ascii_isalnum(end[-1]) || !is_boundary(name, end))
                continue;
            g_autofree char *words = g_strndup(from, end - from);
            if (!all_have(families, words))
                break;
            bf_set_text(&stem, words);
        }
    }
    return stem;
}

/* Gathers the families that are still alone, and records the kin that may share a chart. */
static void join_kin(const GPtrArray *families, BfKinship kinship, GHashTable *kin_of,
                     GPtrArray *all) {
    g_autoptr(GHashTable) known = bf_text_table_new();
    guint first = all->len;
    for (guint i = 0; i < families->len; i++) {
        BfFamily *family = families->pdata[i];
        /* The tests of a suite are different programs, whatever their options. */
        if (g_hash_table_contains(kin_of, family) ||
            (kinship == BF_KIN_TESTS && (family->model->placed && *family->model->version)))
            continue;
        GString *key = identify(family->model, family->axis, kinship);
        for (guint m = 0; kinship == BF_KIN_TESTS && m < family->members->len; m++)
            g_string_append_printf(key, "\n%s", g_array_index(family->members, BfMember, m).level);
        BfKin *kin = kinship == BF_KIN_NONE ? NULL : g_hash_table_lookup(known, key->str);
        if (!kin) {
            kin = g_new(BfKin, 1);
            *kin = (BfKin){kinship, g_ptr_array_new(), NULL};
            g_ptr_array_add(all, kin);
        }
        g_hash_table_insert(known, g_string_free(key, FALSE), kin);
        g_ptr_array_add(kin->families, family);
    }
    for (guint i = first; i < all->len; i++) {
        BfKin *kin = all->pdata[i];
        guint count = kin->families->len;
        gboolean fits = kinship == BF_KIN_NONE || (count > 1 && count <= MAX_JOINED);
        if (fits && kinship == BF_KIN_TESTS) {
            kin->stem = find_stem(kin->families);
            fits = kin->stem || (count == families->len && count <= MAX_UNRELATED);
        }
        for (guint f = 0; fits && f < count; f++)
            g_hash_table_insert(kin_of, kin->families->pdata[f], GUINT_TO_POINTER(i));
    }
}

GPtrArray *bf_kin_new(const GPtrArray *families, gboolean join) {
    g_autoptr(GHashTable) kin_of = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(kin_free);
    for (BfKinship kinship = BF_KIN_WORDS; join && kinship <= BF_KIN_NUMBERS; kinship++)
        join_kin(families, kinship, kin_of, all);
    join_kin(families, BF_KIN_NONE, kin_of, all);
    GPtrArray *kept = g_ptr_array_new_with_free_func(kin_free);
    for (guint i = 0; i < families->len; i++) {
        guint index = GPOINTER_TO_UINT(g_hash_table_lookup(kin_of, families->pdata[i]));
        if (all->pdata[index])
            g_ptr_array_add(kept, g_steal_pointer(&all->pdata[index]));
    }
    return kept;
}
