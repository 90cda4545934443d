#include "shape/runs.h"

#include "base/text.h"
#include "read/file_labels.h"

#include <string.h>

/* A run's labels are its source's, then those that the view took from the result. */
static const BfDimension *dimension_of(const BfView *view, const BfLabel *label) {
    if (!label->of_result)
        return bf_view_of_run(view, label);
    return bf_use_makes_runs(view->test->use) && g_str_equal(label->name, BF_DIMENSION_TEST)
               ? view->test
               : bf_view_of_result(view, label);
}

static char *join_levels(const BfView *view, const BfLabels *labels, BfUse use) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < labels->len; i++)
        if (dimension_of(view, bf_labels_at(labels, i))->use == use)
            g_string_append_printf(text, "%s%s", text->len ? ", " : "",
                                   bf_labels_at(labels, i)->value);
    return g_string_free(text, FALSE);
}

static gboolean has_use(const BfView *view, BfUse use) {
    for (guint i = 0; i < view->all->len; i++)
        if (((const BfDimension *)view->all->pdata[i])->use == use)
            return TRUE;
    return FALSE;
}

static void name_as_chosen(BfRun *run, const BfView *view) {
    g_autofree char *variant = join_levels(view, run->labels, BF_USE_COMPARE);
    g_autofree char *group = join_levels(view, run->labels, BF_USE_GROUP);
    g_clear_pointer(&run->sides, g_strfreev);
    run->apart = !*variant && has_use(view, BF_USE_COMPARE);
    bf_set_text(&run->variant, *variant ? variant : run->name);
    bf_set_text(&run->group, run->apart ? "" : group);
    if (*run->group)
        run->sides = g_strdupv((char *[]){run->group, run->variant, NULL});
    g_free(run->name);
    run->name = run->sides ? g_strjoinv(": ", run->sides) : g_strdup(run->variant);
}

/* The file's name for it will not do, since that stands for a place on the axis or for all dates.
 */
static void name_by_what_is_left(BfRun *run, const BfView *view, const BfDataset *dataset) {
    g_autoptr(BfLabels) left = bf_labels_new();
    for (guint i = 0; i < run->labels->len; i++) {
        const BfLabel *label = bf_labels_at(run->labels, i);
        if (dimension_of(view, label)->use == BF_USE_COMPARE)
            bf_labels_add(left, label->name, label->value, BF_FORM_BARE);
    }
    BfLabels *all = g_steal_pointer(&run->labels);
    run->labels = left;
    bf_run_take_sides(run);
    g_free(run->name);
    run->name = left->len ? bf_run_word(run) : g_strdup(dataset->title);
    run->labels = all;
}

/* "gcc -j{j}" for the command "{cc} -j{j}"; what the command does not show follows in brackets. */
static void fill_in_name(BfRun *run, const BfLabels *scanned) {
    GString *name = g_string_new(run->name);
    g_autoptr(GString) unseen = g_string_new(NULL);
    for (guint i = 0; i < scanned->len; i++) {
        const BfLabel *label = bf_labels_at(scanned, i);
        g_autofree char *placeholder = g_strdup_printf("{%s}", label->name);
        if (!g_string_replace(name, placeholder, label->value, 0))
            g_string_append_printf(unseen, "%s%s = %s", unseen->len ? ", " : "", label->name,
                                   label->value);
    }
    if (unseen->len)
        g_string_append_printf(name, " (%s)", unseen->str);
    g_clear_pointer(&run->sides, g_strfreev);
    g_free(run->name);
    run->name = g_string_free(name, FALSE);
}

void bf_runs_add(BfDataset *dataset, const BfView *view, const BfRun *source,
                 const BfLabels *of_result) {
    BfRun *run = bf_run_copy(source);
    bf_labels_extend(run->labels, of_result);
    if (view->chosen)
        name_as_chosen(run, view);
    else if (!view->keeps_runs)
        name_by_what_is_left(run, view, dataset);
    else if (of_result->len)
        fill_in_name(run, of_result);
    g_ptr_array_add(dataset->runs, run);
}

static guint count_name(GHashTable *counts, const char *name, guint more) {
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, name)) + more;
    if (more)
        g_hash_table_insert(counts, g_strdup(name), GUINT_TO_POINTER(count));
    return count;
}

/* What is compared but not in the name: as a rule, the file. */
static char *word_qualifier(const BfView *view, const BfRun *run) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < run->labels->len; i++) {
        const BfLabel *label = bf_labels_at(run->labels, i);
        gboolean is_file = g_str_equal(label->name, BF_DIMENSION_FILE);
        gboolean is_side = g_str_equal(label->name, BF_DIMENSION_SYSTEM) ||
                           g_str_equal(label->name, BF_DIMENSION_VARIANT);
        if (label->form == BF_FORM_QUIET && !is_side &&
            dimension_of(view, label)->use == BF_USE_COMPARE)
            g_string_append_printf(text, "%s%s%s%s", text->len ? ", " : "",
                                   is_file ? "" : label->name, is_file ? "" : " = ", label->value);
    }
    /* A colon would read as a further side of the name. */
    return g_strdelimit(g_string_free(text, FALSE), ":", '-');
}

/* If every file has the same several runs, run and file really are two factors. */
static gboolean is_full_grid(const BfDataset *dataset, const BfView *view, GHashTable *counts) {
    g_autoptr(GHashTable) qualifiers = bf_text_table_new();
    for (guint i = 0; i < dataset->runs->len; i++) {
        if (strchr(bf_dataset_get_run(dataset, i)->name, ':'))
            return FALSE;
        g_hash_table_add(qualifiers, word_qualifier(view, bf_dataset_get_run(dataset, i)));
    }
    return g_hash_table_size(counts) > 1 && g_hash_table_size(qualifiers) > 1 &&
           g_hash_table_size(counts) * g_hash_table_size(qualifiers) == dataset->runs->len;
}

static void append_to(char **text, const char *addition) {
    g_autofree char *was = *text;
    *text = g_strconcat(was, addition, NULL);
}

static void extend_name(BfRun *run, const char *qualifier) {
    g_autofree char *addition = g_strdup_printf(" (%s)", qualifier);
    append_to(&run->name, addition);
    if (run->sides)
        append_to(&run->sides[1], addition);
    if (*run->variant)
        append_to(&run->variant, addition);
}

static void qualify(BfRun *run, const char *qualifier, gboolean grid) {
    g_autofree char *file = bf_file_label(run->position.file);
    if (grid) {
        run->sides = g_strdupv((char *[]){run->name, (char *)qualifier, NULL});
        g_free(run->name);
        run->name = g_strjoinv(": ", run->sides);
        bf_set_text(&run->variant, "");
    } else if (g_str_equal(run->name, file)) {
        g_clear_pointer(&run->sides, g_strfreev);
        bf_set_text(&run->name, qualifier);
    } else {
        extend_name(run, qualifier);
    }
}

static void tell_apart(BfDataset *dataset, const BfView *view, BfDiagnostics *diagnostics) {
    g_autoptr(GHashTable) counts = bf_text_table_new();
    g_autoptr(GHashTable) taken = bf_text_table_new();
    g_autoptr(GHashTable) noted = bf_text_table_new();
    for (guint i = 0; i < dataset->runs->len; i++)
        count_name(counts, bf_dataset_get_run(dataset, i)->name, 1);
    gboolean grid = view->keeps_runs && is_full_grid(dataset, view, counts);
    for (guint i = 0; i < dataset->runs->len; i++) {
        BfRun *run = bf_dataset_get_run(dataset, i);
        g_autofree char *was = g_strdup(run->name);
        guint namesakes = count_name(counts, was, 0);
        if (namesakes == 1)
            continue;
        g_autofree char *qualifier = word_qualifier(view, run);
        if (*qualifier)
            qualify(run, qualifier, grid);
        for (guint copy; (copy = count_name(taken, run->name, 1) +
                                 (count_name(counts, run->name, 0) == 1)) > 1;) {
            g_autofree char *number = g_strdup_printf("%u", copy);
            extend_name(run, number);
        }
        if (count_name(noted, was, 1) == 1)
            bf_diagnose(diagnostics, BF_LEVEL_NOTE, "renamed-run", run->position,
                        "%u runs are named \"%s\"; they are kept apart, as in \"%s\"", namesakes,
                        was, run->name);
    }
}

typedef struct {
    const BfDataset *dataset;
    const BfView *view;
} Sorting;

static int compare_levels(const BfView *view, const BfRun *a, const BfRun *b, BfUse use) {
    for (guint i = 0; i < a->labels->len; i++) {
        const BfLabel *label = bf_labels_at(a->labels, i);
        const BfDimension *dimension = dimension_of(view, label);
        const BfLabel *other = bf_labels_find(b->labels, label->name);
        if (dimension->use != use || !other)
            continue;
        int order = g_ascii_strcasecmp(label->name, BF_DIMENSION_COMMIT) == 0
                        ? strcmp(bf_run_level_or_empty(a, BF_DIMENSION_DATE),
                                 bf_run_level_or_empty(b, BF_DIMENSION_DATE))
                        : bf_scale_compare(dimension->scale, label->value, other->value);
        if (order)
            return order;
    }
    return 0;
}

static int by_levels(gconstpointer left, gconstpointer right, gpointer data) {
    const Sorting *sorting = data;
    const BfRun *a = bf_dataset_get_run(sorting->dataset, *(const guint *)left);
    const BfRun *b = bf_dataset_get_run(sorting->dataset, *(const guint *)right);
    int order = a->apart - b->apart;
    order = order ? order : compare_levels(sorting->view, a, b, BF_USE_GROUP);
    return order ? order : compare_levels(sorting->view, a, b, BF_USE_COMPARE);
}

void bf_runs_finish(BfDataset *dataset, const BfView *view, BfDiagnostics *diagnostics) {
    tell_apart(dataset, view, diagnostics);
    g_autoptr(GArray) order = bf_index_array_new();
    for (guint run = 0; run < dataset->runs->len; run++)
        g_array_append_val(order, run);
    /* The first of a file's own runs is the default baseline, so those stay as they are. */
    if (!view->keeps_runs)
        g_array_sort_with_data(order, by_levels, &(Sorting){dataset, view});
    bf_dataset_reorder_runs(dataset, order);
}
