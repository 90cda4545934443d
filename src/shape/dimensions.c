/* Gathers the files' labels into dimensions. */
#include "shape/view.h"

#include "base/error.h"
#include "base/text.h"

enum { OF_RUN, OF_RESULT };

typedef struct {
    BfView *view;
    GHashTable *names;  /* of the dimensions so far */
    GHashTable *levels; /* for each dimension, the set of its levels */
} Gathering;

static BfDimension *add_dimension(Gathering *gathering, int side, const char *name) {
    /* An option may be called "test" or "file". */
    g_autofree char *own =
        g_strconcat(name, g_hash_table_contains(gathering->names, name) ? " option" : "", NULL);
    BfDimension *dimension = bf_dimension_new(own, BF_USE_CHART);
    g_hash_table_add(gathering->names, dimension->name);
    g_hash_table_insert(gathering->levels, dimension, g_hash_table_new(g_str_hash, g_str_equal));
    g_ptr_array_add(gathering->view->all, dimension);
    if (side == OF_RUN)
        g_ptr_array_add(gathering->view->of_runs, dimension);
    return dimension;
}

static void add_level(Gathering *gathering, BfDimension *dimension, char *level) {
    if (g_hash_table_add(g_hash_table_lookup(gathering->levels, dimension), level))
        g_ptr_array_add(dimension->levels, g_strdup(level));
}

static void add_labels(Gathering *gathering, int side, const BfLabels *labels) {
    GHashTable *by_name = gathering->view->by_name[side];
    for (guint i = 0; i < labels->len; i++) {
        const BfLabel *label = bf_labels_at(labels, i);
        BfDimension *dimension = g_hash_table_lookup(by_name, label->name);
        if (!dimension) {
            dimension = add_dimension(gathering, side, label->name);
            g_hash_table_insert(by_name, g_strdup(label->name), dimension);
        }
        add_level(gathering, dimension, label->value);
    }
}

/* Each of the readers' dimensions without labels, once. */
static void add_set_aside(Gathering *gathering, const GPtrArray *set_aside) {
    for (guint i = 0; i < set_aside->len; i++) {
        const BfDimension *given = set_aside->pdata[i];
        if (g_hash_table_contains(gathering->names, given->name))
            continue;
        BfDimension *dimension = add_dimension(gathering, OF_RESULT, given->name);
        dimension->use = given->use;
        for (guint k = 0; k < given->levels->len; k++)
            add_level(gathering, dimension, given->levels->pdata[k]);
    }
}

BfView *bf_view_new(const GPtrArray *files) {
    BfView *view = g_new0(BfView, 1);
    view->all = g_ptr_array_new_with_free_func((GDestroyNotify)bf_dimension_free);
    view->of_runs = g_ptr_array_new();
    for (int side = OF_RUN; side <= OF_RESULT; side++)
        view->by_name[side] = bf_caseless_table_new(g_free);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) levels =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    Gathering gathering = {view, names, levels};

    g_autoptr(GPtrArray) runs = bf_files_list_runs(files);
    for (guint i = 0; i < runs->len; i++)
        add_labels(&gathering, OF_RUN, ((const BfRun *)runs->pdata[i])->labels);
    view->test = add_dimension(&gathering, OF_RESULT, BF_DIMENSION_TEST);
    g_autoptr(GPtrArray) results = bf_files_list_results(files);
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result = results->pdata[i];
        add_level(&gathering, view->test, result->title);
        add_labels(&gathering, OF_RESULT, result->labels);
    }
    for (guint i = 0; i < files->len; i++)
        add_set_aside(&gathering, bf_file_table(files, i)->dimensions);
    for (guint i = 0; i < view->all->len; i++)
        bf_dimension_sort(view->all->pdata[i]);
    return view;
}

void bf_view_free(BfView *view) {
    g_hash_table_unref(view->by_name[OF_RUN]);
    g_hash_table_unref(view->by_name[OF_RESULT]);
    g_ptr_array_unref(view->of_runs);
    g_ptr_array_unref(view->all);
    g_free(view);
}

BfDimension *bf_view_of_run(const BfView *view, const BfLabel *label) {
    return g_hash_table_lookup(view->by_name[OF_RUN], label->name);
}

BfDimension *bf_view_of_result(const BfView *view, const BfLabel *label) {
    return g_hash_table_lookup(view->by_name[OF_RESULT], label->name);
}

static const char *find_level(GHashTable *by_name, const BfLabels *labels,
                              const BfDimension *dimension) {
    for (guint i = 0; i < labels->len; i++)
        if (g_hash_table_lookup(by_name, bf_labels_at(labels, i)->name) == dimension)
            return bf_labels_at(labels, i)->value;
    return NULL;
}

const char *bf_view_run_level(const BfView *view, const BfRun *run, const BfDimension *dimension) {
    return find_level(view->by_name[OF_RUN], run->labels, dimension);
}

const char *bf_view_result_level(const BfView *view, const BfResult *result,
                                 const BfDimension *dimension) {
    return dimension == view->test
               ? result->title
               : find_level(view->by_name[OF_RESULT], result->labels, dimension);
}

BfDimension *bf_view_find(const BfView *view, const BfChoice *choice, const BfDataset *table,
                          GError **error) {
    BfDimension *found = bf_dimensions_find(view->all, choice->pattern);
    if (found)
        return found;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < view->all->len; i++)
        g_ptr_array_add(names, ((BfDimension *)view->all->pdata[i])->name);
    g_autofree char *suggestion = bf_suggest(choice->pattern, names);
    bf_fail(error, BF_ERROR_USAGE, bf_choice_position(choice, table),
            "there is no dimension \"%s\"%s (`benchfolio inspect` lists them all)", choice->pattern,
            suggestion);
    return NULL;
}

guint bf_refine_class(GHashTable *classes, guint earlier, const char *level) {
    char *key = g_strdup_printf("%u %s", earlier, level);
    guint known = GPOINTER_TO_UINT(g_hash_table_lookup(classes, key));
    guint refined = known ? known : g_hash_table_size(classes) + 1;
    g_hash_table_insert(classes, key, GUINT_TO_POINTER(refined));
    return refined;
}
