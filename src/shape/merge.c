#include "shape/merge.h"

#include "base/text.h"
#include "model/footnotes.h"
#include "model/units.h"
#include "read/file_labels.h"

#include <math.h>
#include <string.h>

/* Keeps the search linear, however many results share one heading. */
#define MAX_CANDIDATES 64

typedef struct {
    BfResult *result;
    guint last_input; /* the input that gave it cells last, counted from 1 */
} Target;

/* The merged results of one title and description. */
typedef struct {
    GArray *targets;
    guint input;   /* for which the next three hold */
    guint earlier; /* targets that came from earlier inputs */
    guint first_free;
    gboolean matched;
} Test;

typedef struct {
    const BfResult *result;
    BfDiagnostic *diagnostic;
} Finding;

struct BfMerger {
    BfDataset *merged;
    BfPools *pools;
    BfDiagnostics *diagnostics;
    GArray *findings; /* Finding, to be given keys */
    GHashTable *tests;
    guint input;
};

static void test_free(gpointer data) {
    g_array_unref(((Test *)data)->targets);
    g_free(data);
}

/* A dimension is one in any letter case, so "Size: 8" pairs with "size: 8". */
static void fold_names(char *description, const BfLabels *labels) {
    for (guint i = 0; i < labels->len; i++) {
        const BfLabel *label = bf_labels_at(labels, i);
        if (label->form != BF_FORM_NAMED)
            continue;
        g_autofree char *name = g_strconcat(label->name, ":", NULL);
        char *found = strstr(description, name);
        for (gsize k = 0; found && name[k]; k++)
            found[k] = g_ascii_tolower(found[k]);
    }
}

static Test *find_test(BfMerger *merger, const BfResult *result) {
    g_autofree char *spelled = g_strconcat(result->title, "\n", result->description, NULL);
    fold_names(spelled + strlen(result->title), result->labels);
    g_autofree char *heading = bf_compose(spelled);
    Test *test = g_hash_table_lookup(merger->tests, heading);
    if (!test) {
        test = g_new0(Test, 1);
        test->targets = g_array_new(FALSE, FALSE, sizeof(Target));
        g_hash_table_insert(merger->tests, g_steal_pointer(&heading), test);
    }
    if (test->input != merger->input)
        *test = (Test){test->targets, merger->input, test->targets->len, 0, FALSE};
    return test;
}

static gboolean both_differ(const char *a, const char *b) {
    return *a && *b && !g_str_equal(a, b);
}

/* The last part of a profile's version, as in pts/nginx-3.0.1, changes no result. */
static gboolean profiles_differ(const char *a, const char *b) {
    const char *dot = strrchr(a, '.');
    return both_differ(a, b) && (!dot || strncmp(a, b, (gsize)(dot + 1 - a)) != 0);
}

static gboolean versions_differ(const BfResult *a, const BfResult *b) {
    return both_differ(a->version, b->version) || profiles_differ(a->profile, b->profile);
}

/* A test that failed everywhere may not know its unit. */
static gboolean is_blank(const BfResult *result) {
    for (guint i = 0; !*result->unit && i < result->cells->len; i++)
        if (g_array_index(result->cells, BfCell, i).kind != BF_CELL_FAILED)
            return FALSE;
    return !*result->unit;
}

/* What a time in one unit is multiplied by to be in the other; else 0. */
static double time_factor(const char *from, const char *to) {
    return bf_unit_quantity(from) == BF_QUANTITY_TIME ? bf_unit_conversion(from, to) : 0;
}

static gboolean units_agree(const BfResult *a, const BfResult *b) {
    return g_str_equal(a->unit, b->unit) || time_factor(a->unit, b->unit) > 0 || is_blank(a) ||
           is_blank(b);
}

static gboolean directions_agree(const BfResult *a, const BfResult *b) {
    return a->direction == b->direction || a->direction == BF_DIRECTION_NONE ||
           b->direction == BF_DIRECTION_NONE;
}

static gboolean is_comparable(const BfResult *a, const BfResult *b) {
    return a->kind == b->kind && directions_agree(a, b) && !versions_differ(a, b) &&
           units_agree(a, b);
}

static gboolean is_identical(const BfResult *a, const BfResult *b) {
    return g_str_equal(a->unit, b->unit) && g_str_equal(a->arguments, b->arguments) &&
           g_str_equal(a->version, b->version) && is_comparable(a, b);
}

static gboolean is_other_version(const BfResult *a, const BfResult *b) {
    return versions_differ(a, b) && units_agree(a, b);
}

static gboolean is_any(const BfResult *a G_GNUC_UNUSED, const BfResult *b G_GNUC_UNUSED) {
    return TRUE;
}

typedef gboolean (*Matcher)(const BfResult *, const BfResult *);

/* An earlier input's result to which the current input has not added yet, or NULL. */
static Target *find_target(Test *test, const BfResult *result, Matcher matches) {
    Target *targets = (Target *)test->targets->data;
    while (test->first_free < test->earlier && targets[test->first_free].last_input == test->input)
        test->first_free++;
    guint end = MIN(test->earlier, test->first_free + MAX_CANDIDATES);
    for (guint i = test->first_free; i < end; i++)
        if (targets[i].last_input != test->input && matches(targets[i].result, result))
            return &targets[i];
    return NULL;
}

typedef struct {
    const char *subject; /* "the unit is" */
    const char *later;
    const char *earlier;
    const char *outcome;
} Difference;

static void report(BfMerger *merger, BfLevel level, const char *rule, const BfResult *earlier,
                   const BfResult *later, const BfResult *kept, Difference difference) {
    /* Articles publish findings, so the folders of the path stay out. */
    g_autofree char *file = bf_file_label(earlier->position.file);
    BfDiagnostic *diagnostic =
        bf_diagnose(merger->diagnostics, level, rule, later->position,
                    "%s%s%s: %s \"%s\" here and \"%s\" in %s; %s", later->title,
                    *later->description ? ", " : "", later->description, difference.subject,
                    difference.later, difference.earlier, file, difference.outcome);
    Finding finding = {kept, diagnostic};
    g_array_append_val(merger->findings, finding);
}

static void scale_printed(BfPrinted *number, double factor) {
    double step = number->step * factor;
    if (number->known)
        *number = bf_printed_exact(number->value * factor);
    number->step = number->known && isfinite(step) ? step : 0;
}

static void scale_cell(BfCell *cell, double factor) {
    scale_printed(&cell->value, factor);
    scale_printed(&cell->se, factor);
    scale_printed(&cell->min, factor);
    scale_printed(&cell->max, factor);
    gboolean finite = cell->value.known;
    for (guint i = 0; cell->samples && i < cell->samples->len; i++)
        finite &= isfinite(g_array_index(cell->samples, double, i) *= factor) != 0;
    if (!finite && cell->kind != BF_CELL_OUTCOME) {
        g_clear_pointer(&cell->samples, g_array_unref);
        *cell = (BfCell){.run = cell->run,
                         .kind = BF_CELL_FAILED,
                         .text = cell->text,
                         .note = cell->note,
                         .position = cell->position};
    }
}

static void report_differences(BfMerger *merger, const BfResult *into, const BfResult *from) {
    if (both_differ(into->arguments, from->arguments))
        report(merger, BF_LEVEL_WARNING, "different-arguments", into, from, into,
               (Difference){"the arguments are", from->arguments, into->arguments,
                            "they are compared all the same"});
    if (!g_str_equal(into->version, from->version))
        report(merger, BF_LEVEL_WARNING, "different-versions", into, from, into,
               (Difference){"the version is", from->version, into->version,
                            "they are compared as if it were the same"});
    for (guint i = 0; i < from->labels->len; i++) {
        const BfLabel *label = bf_labels_at(from->labels, i);
        const BfLabel *other = label->guessed ? bf_labels_find(into->labels, label->name) : NULL;
        g_autofree char *outcome =
            other ? g_strdup_printf("they are compared as one test with another %s, which is wrong "
                                    "if that is part of the name",
                                    label->name)
                  : NULL;
        if (other && !g_str_equal(other->value, label->value))
            report(merger, BF_LEVEL_WARNING, "different-arguments", into, from, into,
                   (Difference){"the name ends in", label->value, other->value, outcome});
    }
    if (both_differ(into->unit, from->unit))
        report(merger, BF_LEVEL_NOTE, "converted-unit", into, from, into,
               (Difference){"the unit is", from->unit, into->unit, "it is converted"});
}

static void fill_if_empty(char **field, const char *text) {
    if (!**field)
        bf_set_text(field, text);
}

static gboolean join_result(BfMerger *merger, BfResult *into, BfResult *from, GError **error) {
    report_differences(merger, into, from);
    double factor = both_differ(from->unit, into->unit) ? time_factor(from->unit, into->unit) : 1;
    fill_if_empty(&into->unit, from->unit);
    fill_if_empty(&into->version, from->version);
    fill_if_empty(&into->profile, from->profile);
    fill_if_empty(&into->arguments, from->arguments);
    if (into->direction == BF_DIRECTION_NONE)
        into->direction = from->direction;
    if (!strstr(into->annotation, from->annotation)) {
        g_autofree char *earlier = into->annotation;
        into->annotation = g_strconcat(earlier, *earlier ? "\n" : "", from->annotation, NULL);
    }
    bf_reconcile_footnotes(into, from);
    for (guint i = 0; i < from->cells->len; i++) {
        BfCell *cell = &g_array_index(from->cells, BfCell, i);
        if (factor != 1)
            scale_cell(cell, factor);
        if (!bf_pools_put(merger->pools, merger->merged, into, cell, error))
            return FALSE;
    }
    return TRUE;
}

/* Frees each result that joins an earlier one, and leaves NULL in its place. */
static gboolean join_matches(BfMerger *merger, GPtrArray *results, Matcher matches,
                             GError **error) {
    for (guint i = 0; i < results->len; i++) {
        BfResult *result = results->pdata[i];
        Test *test = result && !result->exclusion ? find_test(merger, result) : NULL;
        Target *target = test ? find_target(test, result, matches) : NULL;
        if (!target)
            continue;
        target->last_input = merger->input;
        test->matched = TRUE;
        if (!join_result(merger, target->result, result, error))
            return FALSE;
        g_clear_pointer(&results->pdata[i], bf_result_free);
    }
    return TRUE;
}

/* A file that adds a second metric to a test which did match is in conflict with nothing. */
static void explain_unmatched(BfMerger *merger, Test *test, const BfResult *result) {
    const char *apart = "they are not compared";
    const Target *target = find_target(test, result, is_other_version);
    if (target) {
        const BfResult *earlier = target->result;
        gboolean program = both_differ(earlier->version, result->version);
        report(merger, BF_LEVEL_WARNING, "different-versions", earlier, result, result,
               (Difference){"the version is", program ? result->version : result->profile,
                            program ? earlier->version : earlier->profile, apart});
        return;
    }
    target = test->matched ? NULL : find_target(test, result, is_any);
    if (!target)
        return;
    static const char *const kinds[] = {"a value", "a series", "an outcome"};
    const BfResult *earlier = target->result;
    Difference difference = {"the result is", kinds[result->kind], kinds[earlier->kind], apart};
    if (!units_agree(earlier, result))
        difference = (Difference){"the unit is", result->unit, earlier->unit, apart};
    else if (!directions_agree(earlier, result))
        difference = (Difference){"better is", bf_direction_name(result->direction),
                                  bf_direction_name(earlier->direction), apart};
    report(merger, BF_LEVEL_ERROR, "invalid-value", earlier, result, result, difference);
}

static gboolean append_result(BfMerger *merger, BfResult *result, GError **error) {
    if (result->exclusion) {
        g_ptr_array_add(merger->merged->excluded, result);
        return TRUE;
    }
    g_ptr_array_add(merger->merged->results, result);
    if (!bf_budget_has_result(merger->merged->results->len - 1, result->position, error))
        return FALSE;
    Test *test = find_test(merger, result);
    explain_unmatched(merger, test, result);
    Target target = {result, merger->input};
    g_array_append_val(test->targets, target);
    return TRUE;
}

gboolean bf_merger_add(BfMerger *merger, GPtrArray *results, GError **error) {
    merger->input++;
    for (guint i = 0; i < results->len; i++) {
        BfResult *result = results->pdata[i];
        g_free(result->description);
        result->description = bf_labels_word(result->labels, BF_LABELS_DASH);
    }
    /* Exact matches come first, so that a near one cannot take their place. */
    if (!join_matches(merger, results, is_identical, error) ||
        !join_matches(merger, results, is_comparable, error))
        return FALSE;
    for (guint i = 0; i < results->len; i++)
        if (results->pdata[i] && !append_result(merger, g_steal_pointer(&results->pdata[i]), error))
            return FALSE;
    return TRUE;
}

BfMerger *bf_merger_new(BfDataset *merged, BfPools *pools, BfDiagnostics *diagnostics) {
    BfMerger *merger = g_new(BfMerger, 1);
    *merger = (BfMerger){merged,
                         pools,
                         diagnostics,
                         g_array_new(FALSE, FALSE, sizeof(Finding)),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, test_free),
                         0};
    return merger;
}

void bf_merger_finish(const BfMerger *merger) {
    for (guint i = 0; i < merger->findings->len; i++) {
        const Finding *finding = &g_array_index(merger->findings, Finding, i);
        finding->diagnostic->key = g_strdup(finding->result->key);
    }
}

void bf_merger_free(BfMerger *merger) {
    g_array_unref(merger->findings);
    g_hash_table_unref(merger->tests);
    g_free(merger);
}
