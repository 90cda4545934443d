/* Makes sweeps of families of results, and of scans. */
#include "analysis/families.h"
#include "analysis/stages.h"
#include "base/text.h"
#include "model/units.h"
#include "phrases/fill.h"

#include <string.h>

#define SEPARATORS "_-/:. "

static void sweep_free(gpointer data) {
    BfSweep *sweep = data;
    g_array_unref(sweep->places);
    g_array_unref(sweep->lines);
    g_array_unref(sweep->results);
    g_ptr_array_unref(sweep->memory);
    g_free(sweep);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfSweep, sweep_free)

static gpointer keep(BfSweep *sweep, gpointer memory) {
    g_ptr_array_add(sweep->memory, memory);
    return memory;
}

/* More clients raise throughput, but nobody hopes that they will shorten a latency. */
static gboolean should_speed_up(const BfResult *result, const char *axis) {
    if (bf_result_get_kind(result) != BF_KIND_SPEED || result->direction == BF_DIRECTION_NONE)
        return FALSE;
    if (result->direction == BF_DIRECTION_HIGHER)
        return bf_counts_workers(axis) || bf_counts_requests(axis);
    g_autofree char *names =
        g_strjoin(" ", result->title, result->description, result->metric, result->unit, NULL);
    return bf_counts_workers(axis) && !bf_glob_matches("*latency*", names) &&
           !bf_glob_matches("*cpu?time*", names);
}

static BfSweep *sweep_new(const BfResult *model, const char *axis) {
    BfSweep *sweep = g_new(BfSweep, 1);
    *sweep = (BfSweep){.axis = axis,
                       .model = model,
                       .places = g_array_new(FALSE, FALSE, sizeof(BfSweepPlace)),
                       .lines = g_array_new(FALSE, FALSE, sizeof(BfSweepLine)),
                       .results = bf_index_array_new(),
                       .memory = g_ptr_array_new_with_free_func(g_free)};
    return sweep;
}

static int by_x(gconstpointer a, gconstpointer b) {
    double left = ((const BfSweepPlace *)a)->x;
    double right = ((const BfSweepPlace *)b)->x;
    return (left > right) - (left < right);
}

/* Sorts the places, and keeps one of each. */
static void settle_places(GArray *array) {
    g_array_sort(array, by_x);
    BfSweepPlace *places = (BfSweepPlace *)array->data;
    guint count = 0;
    for (guint i = 0; i < array->len; i++)
        if (count == 0 || places[i].x != places[count - 1].x)
            places[count++] = places[i];
    g_array_set_size(array, count);
}

static int *place_results(BfSweep *sweep, const BfFamily *family) {
    int *results = keep(sweep, g_new(int, sweep->places->len));
    for (guint place = 0, m = 0; place < sweep->places->len; place++) {
        const BfMember *member = &g_array_index(family->members, BfMember, m);
        gboolean here =
            m < family->members->len && member->x == bf_sweep_get_place(sweep, place)->x;
        results[place] = here ? (int)member->result : -1;
        if (here)
            g_array_append_val(sweep->results, member->result);
        m += here;
    }
    return results;
}

static gboolean all_share(const BfKin *kin, const BfLabel *label) {
    for (guint i = 0; i < kin->families->len; i++) {
        const BfLabel *other =
            bf_labels_find(((BfFamily *)kin->families->pdata[i])->model->labels, label->name);
        if (!other || !g_str_equal(other->value, label->value))
            return FALSE;
    }
    return TRUE;
}

/* The options, but for the axis, that all the kin share, or else those that they do not. */
static char *word_options(const BfKin *kin, const BfFamily *family, gboolean shared) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < family->model->labels->len; i++) {
        const BfLabel *label = bf_labels_at(family->model->labels, i);
        if (i == family->axis || all_share(kin, label) != shared ||
            (shared && label->form == BF_FORM_QUIET))
            continue;
        g_autofree char *word =
            bf_label_ends_title(family->model, label) ||
                    (!shared && g_ascii_isalpha(*label->value) && label->form == BF_FORM_ASSIGNED &&
                     strlen(label->value) > 3 && !g_str_equal(label->value, "true") &&
                     !g_str_equal(label->value, "false"))
                ? g_strdup(label->value)
            : shared ? bf_label_word(label)
                     : bf_label_word_briefly(label);
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", word);
    }
    return g_string_free(text, FALSE);
}

/* "CUB_BLOCK" for "BM_CUB_BLOCK_REDUCTION<64>", where all are some REDUCTION. */
static char *name_test(const BfKin *kin, const BfFamily *family) {
    g_autofree char *title = bf_result_bare_title(family->model);
    for (guint i = 0; i < kin->families->len; i++) {
        const BfFamily *other = kin->families->pdata[i];
        g_autofree char *its = bf_result_bare_title(other->model);
        if (other != family && g_str_equal(its, title))
            return g_strdup(family->model->title);
    }
    const char *name = bf_skip_test_prefix(title);
    const char *stem = kin->stem ? strstr(name, kin->stem) : NULL;
    if (!stem)
        return g_steal_pointer(&title);
    const char *after = stem + strlen(kin->stem);
    while (stem > name && strchr(SEPARATORS, stem[-1]))
        stem--;
    after += stem == name ? strspn(after, SEPARATORS) : 0;
    return stem == name && !g_ascii_isalpha(*after)
               ? g_steal_pointer(&title)
               : g_strdup_printf("%.*s%s", (int)(stem - name), name, after);
}

static char *name_kin(const BfKin *kin, const char *conjunction) {
    if (kin->stem)
        return g_strdup(kin->stem);
    if (kin->kinship == BF_KIN_TESTS) {
        g_autoptr(GPtrArray) titles = g_ptr_array_new();
        for (guint i = 0; i < kin->families->len; i++)
            g_ptr_array_add(titles, ((BfFamily *)kin->families->pdata[i])->model->title);
        GString *list = g_string_new(NULL);
        bf_append_list(list, titles, conjunction);
        return g_string_free(list, FALSE);
    }
    const BfFamily *first = kin->families->pdata[0];
    for (guint i = 0; i < first->model->labels->len; i++) {
        const BfLabel *label = bf_labels_at(first->model->labels, i);
        if (bf_label_ends_title(first->model, label) &&
            (i == first->axis || !all_share(kin, label)))
            return bf_result_bare_title(first->model);
    }
    return g_strdup(first->model->title);
}

static void add_lines(const BfAnalysis *analysis, BfSweep *sweep, const BfKin *kin,
                      const BfFamily *family) {
    BfSweepLine line = {.results = place_results(sweep, family)};
    if (kin->kinship != BF_KIN_NONE)
        line.name = keep(sweep, kin->kinship == BF_KIN_TESTS ? name_test(kin, family)
                                                             : word_options(kin, family, FALSE));
    if (line.name && !*line.name)
        line.name = family->model->title;
    g_autofree gboolean *present = g_new0(gboolean, analysis->dataset->runs->len);
    for (guint m = 0; m < family->members->len; m++) {
        guint result = g_array_index(family->members, BfMember, m).result;
        const GArray *cells = bf_dataset_get_result(analysis->dataset, result)->cells;
        for (guint c = 0; c < cells->len; c++)
            present[g_array_index(cells, BfCell, c).run] = TRUE;
    }
    for (guint i = 0; i < analysis->shown_runs->len; i++) {
        line.run = (int)g_array_index(analysis->shown_runs, guint, i);
        if (present[line.run])
            g_array_append_val(sweep->lines, line);
    }
}

static BfSweep *sweep_of_kin(const BfAnalysis *analysis, const BfKin *kin) {
    const BfFamily *first = kin->families->pdata[0];
    BfSweep *sweep = sweep_new(first->model, bf_labels_at(first->model->labels, first->axis)->name);
    sweep->title = keep(sweep, name_kin(kin, bf_term("and")));
    sweep->description = keep(sweep, word_options(kin, first, TRUE));
    sweep->ranked = first->ranked;
    sweep->rivals =
        kin->kinship == BF_KIN_TESTS ? kin->stem != NULL : kin->kinship != BF_KIN_NUMBERS;
    for (guint f = 0; f < kin->families->len; f++) {
        const GArray *members = ((BfFamily *)kin->families->pdata[f])->members;
        for (guint m = 0; m < members->len; m++) {
            const BfMember *member = &g_array_index(members, BfMember, m);
            g_array_append_val(sweep->places, ((BfSweepPlace){member->x, member->level, -1}));
        }
    }
    settle_places(sweep->places);
    for (guint f = 0; f < kin->families->len; f++)
        add_lines(analysis, sweep, kin, kin->families->pdata[f]);
    return sweep;
}

/* The one number that the view moved from a scan's results to the run; or NULL. */
static const BfLabel *find_scanned(const BfRun *run, double *x) {
    const BfLabel *found = NULL;
    for (guint i = 0; i < run->labels->len; i++) {
        const BfLabel *label = bf_labels_at(run->labels, i);
        if (label->of_result && (found || !label->scanned || !bf_level_number(label->value, x)))
            return NULL;
        found = label->of_result ? label : found;
    }
    return found;
}

/* A scan is called by its program: "xz" for "xz -T{threads} blob". */
static void name_scan(BfSweep *sweep, const BfRun *run) {
    const BfLabel *command = bf_labels_find(run->labels, "command");
    const char *whole = command ? command->value : "";
    gsize length = strcspn(whole, " ");
    gboolean plain = length > 0 && strcspn(whole, "{=") >= length;
    sweep->title = plain ? keep(sweep, g_strndup(whole, length)) : sweep->model->title;
    sweep->description =
        keep(sweep, g_strconcat(whole, *whole && *sweep->model->description ? ", " : "",
                                sweep->model->description, NULL));
}

static BfSweep *sweep_of_scan(const BfAnalysis *analysis, guint index) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    g_autoptr(BfSweep) sweep = NULL;
    guint values = 0;
    for (guint c = 0; result->kind == BF_RESULT_BARS && c < result->cells->len; c++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, c);
        const BfRun *run = bf_dataset_get_run(analysis->dataset, cell->run);
        BfSweepPlace place = {.run = (int)cell->run};
        const BfLabel *label = find_scanned(run, &place.x);
        if (!label || (sweep && !g_str_equal(sweep->axis, label->name)))
            return NULL;
        if (!sweep)
            name_scan(sweep = sweep_new(result, label->name), run);
        place.level = label->value;
        g_array_append_val(sweep->places, place);
        values += bf_cell_has_value(cell);
    }
    if (values < BF_MIN_SWEEP_PLACES)
        return NULL;
    settle_places(sweep->places);
    if (sweep->places->len < result->cells->len)
        return NULL;
    BfSweepLine line = {sweep->title, -1, keep(sweep, g_new(int, sweep->places->len))};
    for (guint i = 0; i < sweep->places->len; i++)
        line.results[i] = (int)index;
    g_array_append_val(sweep->lines, line);
    g_array_append_val(sweep->results, index);
    sweep->scan = TRUE;
    return g_steal_pointer(&sweep);
}

/* The first to want a key has it; a later one adds its unit, and then a hash of its first point. */
static void add_sweep(BfAnalysis *analysis, BfSweep *sweep, const char *name, GHashTable *keys) {
    g_autofree char *hash = bf_short_hash(sweep->model->key);
    const char *endings[] = {"", sweep->model->unit, hash};
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *words =
            g_strjoin(" ", name, sweep->scan ? sweep->model->description : sweep->description,
                      endings[i], NULL);
        g_autofree char *slug = bf_slug(words);
        sweep->key = keep(sweep, g_strconcat("sweep_", slug, NULL));
        if (!g_hash_table_contains(keys, sweep->key))
            break;
    }
    g_hash_table_add(keys, (gpointer)sweep->key);
    sweep->parallel = !sweep->ranked && bf_sweep_get_place(sweep, 0)->x > 0 &&
                      should_speed_up(sweep->model, sweep->axis);
    for (guint i = 0; i < sweep->results->len; i++)
        analysis->sweep_of[g_array_index(sweep->results, guint, i)] = sweep;
    g_ptr_array_add(analysis->sweeps, sweep);
}

static void report_strays(BfAnalysis *analysis, const BfDimension *axis) {
    const BfResult *first = NULL;
    guint count = 0;
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(analysis->dataset, i);
        if (analysis->sweep_of[i] || !bf_labels_find(result->labels, axis->name))
            continue;
        first = first ? first : result;
        count++;
    }
    if (!first)
        return;
    const char *level = bf_labels_find(first->labels, axis->name)->value;
    double x;
    gboolean unordered = axis->scale == BF_SCALE_NOMINAL && bf_dimension_has_numbers(axis) &&
                         !bf_level_number(level, &x);
    g_autofree char *why = unordered ? g_strdup_printf("\"%s\" is not a number", level)
                                     : g_strdup_printf("a line needs values at %d levels or more",
                                                       BF_MIN_SWEEP_PLACES);
    bf_diagnose(analysis->troubles, BF_LEVEL_WARNING, "no-line", first->position,
                "\"%s\" cannot be drawn along %s, since %s; %u result%s shown as bars instead",
                first->title, axis->name, why, count, count > 1 ? "s are" : " is");
}

void bf_find_sweeps(BfAnalysis *analysis) {
    const BfDataset *dataset = analysis->dataset;
    analysis->sweeps = g_ptr_array_new_with_free_func(sweep_free);
    analysis->sweep_of = g_new0(const BfSweep *, dataset->results->len + 1);
    if (dataset->axis) /* a history has charts of its own */
        return;
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) families = bf_families_new(dataset);
    g_autoptr(GPtrArray) kin = bf_kin_new(families, dataset->runs->len == 1);
    for (guint i = 0; i < kin->len; i++) {
        /* A key is an address, which no house style may change. */
        g_autofree char *name = name_kin(kin->pdata[i], "and");
        add_sweep(analysis, sweep_of_kin(analysis, kin->pdata[i]), name, keys);
    }
    for (guint i = 0; i < dataset->results->len; i++) {
        BfSweep *scan = analysis->sweep_of[i] ? NULL : sweep_of_scan(analysis, i);
        if (scan)
            add_sweep(analysis, scan, scan->title, keys);
    }
    for (guint i = 0; i < dataset->dimensions->len; i++)
        if (((BfDimension *)dataset->dimensions->pdata[i])->use == BF_USE_X)
            report_strays(analysis, dataset->dimensions->pdata[i]);
}
