/* Which dimension is compared, which groups, which is charted and which only repeats. */
#include "shape/view.h"

#include "base/error.h"
#include "base/limits.h"

typedef struct {
    BfView *view;
    const GPtrArray *files;
    GPtrArray *runs;     /* BfRun *, of all files */
    GHashTable *settled; /* the dimensions that have their use */
    guint *classes;      /* for each run: runs that the view cannot tell apart so far share one */
    guint class_count;
} Choosing;

static gboolean is_named(const BfDimension *dimension, const char *name) {
    return g_ascii_strcasecmp(dimension->name, name) == 0;
}

static gboolean is_time(const BfDimension *dimension) {
    return bf_name_is_time(dimension->name);
}

static const char *level_of(const Choosing *choosing, guint run, const BfDimension *dimension) {
    const char *level = bf_view_run_level(choosing->view, choosing->runs->pdata[run], dimension);
    return level ? level : "";
}

/* Divides the classes by the dimension. Returns whether that told any two runs apart. */
static gboolean divide(Choosing *choosing, const BfDimension *dimension) {
    g_autoptr(GHashTable) seen = bf_text_table_new();
    for (guint run = 0; run < choosing->runs->len; run++)
        choosing->classes[run] =
            bf_refine_class(seen, choosing->classes[run], level_of(choosing, run, dimension));
    guint before = choosing->class_count;
    choosing->class_count = g_hash_table_size(seen);
    return choosing->class_count > before;
}

static void settle(Choosing *choosing, BfDimension *dimension, BfUse use) {
    dimension->use = use;
    g_hash_table_add(choosing->settled, dimension);
}

static gboolean is_open(const Choosing *choosing, const BfDimension *dimension) {
    return !g_hash_table_contains(choosing->settled, dimension);
}

static gboolean obey(Choosing *choosing, const GPtrArray *choices, BfUse use, GError **error) {
    const BfDataset *table = bf_file_table(choosing->files, 0);
    for (guint i = 0; i < choices->len; i++) {
        const BfChoice *choice = choices->pdata[i];
        BfPosition position = bf_choice_position(choice, table);
        BfDimension *dimension = bf_view_find(choosing->view, choice, table, error);
        if (!dimension)
            return FALSE;
        if (!is_open(choosing, dimension) && dimension->use != use)
            return bf_fail(error, BF_ERROR_USAGE, position, "\"%s\" is given to both %s and %s",
                           dimension->name, bf_use_name(dimension->use), bf_use_name(use));
        if (use == BF_USE_X && i > 0)
            return bf_fail(error, BF_ERROR_USAGE, position, "only one dimension can lie along x");
        if (use == BF_USE_X && dimension->scale == BF_SCALE_NOMINAL && !is_time(dimension) &&
            !bf_dimension_has_numbers(dimension))
            return bf_fail(error, BF_ERROR_USAGE, position,
                           "\"%s\" cannot lie along an axis: its levels, such as \"%s\", are not "
                           "all numbers, versions or dates; try --compare, or --where to choose "
                           "some",
                           dimension->name,
                           dimension->levels->len ? (char *)dimension->levels->pdata[0] : "");
        settle(choosing, dimension, use);
        if (bf_use_makes_runs(use))
            divide(choosing, dimension);
    }
    return TRUE;
}

/* Whether each level of the dimension lies at one place on the axis, as a night's file does. */
static gboolean names_points(const Choosing *choosing, const BfDimension *dimension,
                             const BfDimension *x) {
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint run = 0; run < choosing->runs->len; run++) {
        const char *level = level_of(choosing, run, dimension);
        const char *earlier = g_hash_table_lookup(places, level);
        if (earlier && !g_str_equal(earlier, level_of(choosing, run, x)))
            return FALSE;
        g_hash_table_insert(places, (gpointer)level, (gpointer)level_of(choosing, run, x));
    }
    return TRUE;
}

static void ignore_names_of_points(Choosing *choosing) {
    const GPtrArray *dimensions = choosing->view->of_runs;
    for (guint i = 0; i < dimensions->len; i++) {
        const BfDimension *x = dimensions->pdata[i];
        if (x->use != BF_USE_X && !(x->use == BF_USE_COMPARE && is_time(x)))
            continue;
        choosing->view->keeps_runs = FALSE;
        choosing->view->runs_lie_along_x |= x->use == BF_USE_X;
        for (guint k = 0; x->levels->len > 1 && k < dimensions->len; k++)
            if (is_open(choosing, dimensions->pdata[k]) &&
                names_points(choosing, dimensions->pdata[k], x))
                settle(choosing, dimensions->pdata[k], BF_USE_IGNORED);
    }
}

/* Where several dimensions tell the same runs apart, the one with the earliest turn is used. */
typedef enum { TURN_SHOWN, TURN_FILE, TURN_QUIET, TURN_TIME } Turn;

static Turn turn_of(const Choosing *choosing, const BfDimension *dimension) {
    if (is_named(dimension, BF_DIMENSION_SYSTEM) || is_named(dimension, BF_DIMENSION_VARIANT))
        return TURN_SHOWN;
    for (guint i = 0; i < choosing->runs->len; i++) {
        const BfRun *run = choosing->runs->pdata[i];
        const BfLabel *label = bf_labels_find(run->labels, dimension->name);
        if (label && label->form != BF_FORM_QUIET)
            return TURN_SHOWN;
    }
    /* Only a stamp: a date or commit that names its run has had its turn. */
    if (is_time(dimension))
        return TURN_TIME;
    return is_named(dimension, BF_DIMENSION_FILE) ? TURN_FILE : TURN_QUIET;
}

/* Gives the use to each open dimension of the runs that tells some of them apart. */
static gboolean use_what_differs(Choosing *choosing, Turn turn, BfUse use) {
    gboolean any = FALSE;
    for (guint i = 0; i < choosing->view->of_runs->len; i++) {
        BfDimension *dimension = choosing->view->of_runs->pdata[i];
        if (!is_open(choosing, dimension) || turn_of(choosing, dimension) != turn)
            continue;
        gboolean differs = divide(choosing, dimension);
        settle(choosing, dimension, differs ? use : BF_USE_IGNORED);
        any |= differs;
    }
    return any;
}

static gboolean has_one_run_a_file(const GPtrArray *files) {
    for (guint i = 0; i < files->len; i++)
        if (bf_file_table(files, i)->runs->len > 1)
            return FALSE;
    return TRUE;
}

/* Files that share no result, as with one for each job, are parts of a run and no series. */
static gboolean are_parts(const GPtrArray *files) {
    if (files->len == 1 || !has_one_run_a_file(files))
        return FALSE;
    g_autoptr(GPtrArray) results = bf_files_list_results(files);
    g_autoptr(GHashTable) seen = bf_text_table_new();
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result = results->pdata[i];
        g_autofree char *labels = bf_labels_identify(result->labels);
        if (!g_hash_table_add(seen, g_strjoin("\n", result->title, result->metric, labels, NULL)))
            return FALSE;
    }
    return TRUE;
}

/* A scan of one command compares its words, as in `-L cc gcc,clang`. With only numbers, it compares
 * the files, or else the first of the numbers. */
static gboolean compare_scanned(Choosing *choosing, gboolean files_differ) {
    g_autoptr(GPtrArray) results = bf_files_list_results(choosing->files);
    BfDimension *first_number = NULL;
    gboolean any = FALSE;
    for (guint i = 0; i < results->len; i++) {
        const BfLabels *labels = ((const BfResult *)results->pdata[i])->labels;
        for (guint k = 0; k < labels->len; k++) {
            const BfLabel *label = bf_labels_at(labels, k);
            BfDimension *dimension = bf_view_of_result(choosing->view, label);
            if (!label->scanned || !is_open(choosing, dimension) ||
                dimension->levels->len > BF_MAX_RUNS)
                continue;
            if (!bf_label_is_amount(label)) {
                settle(choosing, dimension, BF_USE_COMPARE);
                any = TRUE;
            } else if (!first_number || first_number->levels->len == 1) {
                first_number = dimension;
            }
        }
    }
    if (any || files_differ || !first_number)
        return any;
    settle(choosing, first_number, BF_USE_COMPARE);
    return TRUE;
}

gboolean bf_view_choose(BfView *view, const GPtrArray *files, const BfSelection *selection,
                        GError **error) {
    g_autoptr(GPtrArray) runs = bf_files_list_runs(files);
    g_autoptr(GHashTable) settled = g_hash_table_new(NULL, NULL);
    g_autofree guint *classes = g_new0(guint, runs->len + 1);
    Choosing choosing = {view, files, runs, settled, classes, 1};
    view->chosen = selection->compare->len || selection->group->len;
    view->keeps_runs = !view->chosen;
    if (!obey(&choosing, selection->compare, BF_USE_COMPARE, error) ||
        !obey(&choosing, selection->group, BF_USE_GROUP, error) ||
        !obey(&choosing, selection->x, BF_USE_X, error))
        return FALSE;
    ignore_names_of_points(&choosing);

    gboolean compares = selection->compare->len > 0;
    BfUse others = compares ? BF_USE_GROUP : BF_USE_COMPARE;
    gboolean differ = FALSE;
    for (Turn turn = TURN_SHOWN; turn < TURN_TIME; turn++)
        differ |= use_what_differs(&choosing, turn, others);
    /* With an axis of options, there is a line to look at even if nothing is compared. */
    if (!compares && !selection->x->len && has_one_run_a_file(files))
        differ |= compare_scanned(&choosing, differ);
    if (!compares && !differ && !are_parts(files) &&
        use_what_differs(&choosing, TURN_TIME, BF_USE_COMPARE))
        view->keeps_runs = FALSE;
    use_what_differs(&choosing, TURN_TIME, BF_USE_REPEAT);
    return TRUE;
}
