#include "shape/timeline.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

/* A run at its place along the axis. */
typedef struct {
    BfRun *run;
    const char *date; /* "" unless the axis is one of time */
    guint level;      /* the place of its commit, or of its level of another axis */
    guint moment;
    guint machine; /* runs that no group tells apart so far share one */
} Placed;

static int by_place(gconstpointer left, gconstpointer right) {
    const Placed *a = left;
    const Placed *b = right;
    int order = strcmp(a->date, b->date);
    return order ? order : (a->level > b->level) - (a->level < b->level);
}

/* In order. Commits and files that have no date keep the order of the input. */
static GArray *place_runs(const BfView *view, const GPtrArray *runs) {
    gboolean timed = bf_name_is_time(view->axis->name);
    const BfDimension *ranked =
        timed ? bf_dimensions_find(view->all, BF_DIMENSION_COMMIT) : view->axis;
    gboolean sorted = !timed && ranked->scale != BF_SCALE_NOMINAL;
    g_autoptr(GHashTable) ranks = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; sorted && i < ranked->levels->len; i++)
        g_hash_table_insert(ranks, ranked->levels->pdata[i], GUINT_TO_POINTER(i + 1));
    GArray *placed = g_array_new(FALSE, FALSE, sizeof(Placed));
    for (guint i = 0; i < runs->len; i++) {
        BfRun *run = runs->pdata[i];
        gpointer level = (gpointer)(ranked ? bf_run_level_or_empty(run, ranked->name) : "");
        if (!g_hash_table_contains(ranks, level))
            g_hash_table_insert(ranks, level, GUINT_TO_POINTER(g_hash_table_size(ranks) + 1));
        Placed one = {run, timed ? bf_run_level_or_empty(run, BF_DIMENSION_DATE) : "",
                      GPOINTER_TO_UINT(g_hash_table_lookup(ranks, level)), 0, 0};
        g_array_append_val(placed, one);
    }
    g_array_sort(placed, by_place);
    Placed *all = (Placed *)placed->data;
    for (guint i = 1; i < placed->len; i++)
        all[i].moment = all[i - 1].moment + (by_place(&all[i - 1], &all[i]) != 0);
    return placed;
}

static BfDimension *find_varying(const BfView *view, const char *name) {
    BfDimension *dimension = name ? bf_dimensions_find(view->all, name) : NULL;
    return dimension && dimension->levels->len > 1 ? dimension : NULL;
}

static BfDimension *find_axis(const BfView *view, const GPtrArray *files,
                              const BfSelection *selection, GError **error) {
    const BfDataset *table = bf_file_table(files, 0);
    if (selection->x->len > 1) {
        bf_fail(error, BF_ERROR_USAGE, bf_choice_position(selection->x->pdata[1], table),
                "only one dimension can lie along x");
        return NULL;
    }
    if (selection->x->len)
        return bf_view_find(view, selection->x->pdata[0], table, error);
    const char *names[] = {bf_files_own_axis(files), BF_DIMENSION_DATE, BF_DIMENSION_COMMIT};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (find_varying(view, names[i]))
            return find_varying(view, names[i]);
    bf_fail(error, BF_ERROR_USAGE, table->position,
            "these results differ in no date or commit, so they are no history; name the files "
            "by date, or pass --x with what orders them, such as --x file (`benchfolio inspect` "
            "lists the dimensions)");
    return NULL;
}

static gboolean check_axis(const BfView *view, const GPtrArray *runs, BfPosition position,
                           GError **error) {
    const BfDimension *axis = view->axis;
    const char *const in_given_order[] = {BF_DIMENSION_COMMIT, BF_DIMENSION_FILE, BF_DIMENSION_RUN,
                                          NULL};
    g_autofree char *name = g_ascii_strdown(axis->name, -1);
    if (axis->scale == BF_SCALE_NOMINAL && !g_strv_contains(in_given_order, name))
        return bf_fail(error, BF_ERROR_USAGE, position,
                       "\"%s\" has no order: its levels, such as \"%s\", are not all dates, "
                       "versions or numbers",
                       axis->name, axis->levels->len ? (char *)axis->levels->pdata[0] : "");
    if (axis->use != BF_USE_CHART)
        return bf_fail(error, BF_ERROR_USAGE, position,
                       "the column \"%s\" is not read as a dimension; pass --column '%s=dimension'",
                       axis->name, axis->name);
    const BfDimension *date = bf_dimensions_find(view->of_runs, BF_DIMENSION_DATE);
    const BfDimension *needed = date && bf_name_is_time(name) ? date : axis;
    for (guint i = 0; g_ptr_array_find(view->of_runs, needed, NULL) && i < runs->len; i++) {
        const BfRun *run = runs->pdata[i];
        if (!bf_view_run_level(view, run, needed))
            return bf_fail(error, BF_ERROR_USAGE, run->position,
                           "\"%s\" has no %s, so its place in the history is unknown", run->name,
                           needed->name);
    }
    return TRUE;
}

static void divide(GArray *placed, const BfDimension *dimension) {
    g_autoptr(GHashTable) seen = bf_text_table_new();
    for (guint i = 0; i < placed->len; i++) {
        Placed *one = &g_array_index(placed, Placed, i);
        one->machine =
            bf_refine_class(seen, one->machine, bf_run_level_or_empty(one->run, dimension->name));
    }
}

/* Levels that go on side by side, or take turns, each have a history: they are machines, or the
 * like. Levels that succeed one another, as kernels do, are events in one. */
static BfUse judge(const GArray *placed, const BfDimension *dimension) {
    g_autofree const Placed **latest = g_new0(const Placed *, placed->len + 1);
    g_autoptr(GHashTable) starts = g_hash_table_new(g_str_hash, g_str_equal);
    guint switches = 0;
    gboolean together = FALSE;
    gboolean lasting = FALSE;
    for (guint i = 0; i < placed->len; i++) {
        const Placed *one = &g_array_index(placed, Placed, i);
        const Placed *earlier = latest[one->machine];
        const char *level = bf_run_level_or_empty(one->run, dimension->name);
        if (earlier && !g_str_equal(level, bf_run_level_or_empty(earlier->run, dimension->name))) {
            switches++;
            together |= earlier->moment == one->moment;
        }
        const Placed *start = g_hash_table_lookup(starts, level);
        lasting |= start && start->moment != one->moment;
        g_hash_table_insert(starts, (gpointer)level, (gpointer)one);
        latest[one->machine] = one;
    }
    guint machines = 0;
    for (guint i = 0; i <= placed->len; i++)
        machines += latest[i] != NULL;
    gboolean one_moment = g_array_index(placed, Placed, placed->len - 1).moment == 0;
    if (together ? lasting || one_moment : switches > 2 * g_hash_table_size(starts) * machines)
        return BF_USE_GROUP;
    return together ? BF_USE_REPEAT : BF_USE_IGNORED;
}

static int by_level_count(gconstpointer a, gconstpointer b) {
    return (int)(*(BfDimension *const *)a)->levels->len -
           (int)(*(BfDimension *const *)b)->levels->len;
}

static gboolean group_as_chosen(BfView *view, GArray *placed, const GPtrArray *choices,
                                const BfDataset *table, GError **error) {
    for (guint i = 0; i < choices->len; i++) {
        BfDimension *dimension = bf_view_find(view, choices->pdata[i], table, error);
        if (!dimension)
            return FALSE;
        if (dimension->use != BF_USE_COMPARE) {
            dimension->use = BF_USE_GROUP;
            divide(placed, dimension);
        }
    }
    return TRUE;
}

gboolean bf_timeline_choose(BfView *view, const GPtrArray *files, const BfSelection *selection,
                            GError **error) {
    const BfDataset *table = bf_file_table(files, 0);
    g_autoptr(GPtrArray) runs = bf_files_list_runs(files);
    view->axis = find_axis(view, files, selection, error);
    if (!view->axis || !check_axis(view, runs, table->position, error))
        return FALSE;
    view->chosen = TRUE;
    view->axis->use = BF_USE_COMPARE;
    g_autoptr(GPtrArray) dimensions = g_ptr_array_copy(view->of_runs, NULL, NULL);
    for (guint i = 0; i < dimensions->len; i++) {
        BfDimension *dimension = dimensions->pdata[i];
        if (dimension != view->axis && bf_name_is_time(dimension->name))
            dimension->use = bf_name_is_time(view->axis->name) ? BF_USE_COMPARE : BF_USE_REPEAT;
    }
    g_autoptr(GArray) placed = place_runs(view, runs);
    if (!group_as_chosen(view, placed, selection->group, table, error) ||
        !group_as_chosen(view, placed, selection->compare, table, error))
        return FALSE;
    /* The machine comes before what follows from it, such as its kernels. */
    g_ptr_array_sort(dimensions, by_level_count);
    for (guint i = 0; i < dimensions->len; i++) {
        BfDimension *dimension = dimensions->pdata[i];
        if (dimension->use == BF_USE_CHART &&
            (dimension->use = judge(placed, dimension)) == BF_USE_GROUP)
            divide(placed, dimension);
    }
    return TRUE;
}

void bf_timeline_finish(BfDataset *dataset, const BfView *view, const GPtrArray *files) {
    /* Nights with titles of their own are not one "vs" another. */
    if (!g_str_equal(dataset->title, bf_file_table(files, 0)->title))
        bf_set_text(&dataset->title, "");
    g_autoptr(GArray) placed = place_runs(view, dataset->runs);
    for (guint i = 0; i < placed->len; i++)
        g_array_index(placed, Placed, i).run->moment = g_array_index(placed, Placed, i).moment;
    dataset->axis = view->axis;
}
