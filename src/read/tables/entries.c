#include "read/tables/entries.h"

#include "base/text.h"
#include "model/units.h"
#include "read/tables/columns.h"

#include <string.h>

#define MAX_COMPARED_UNITS 16
#define MIN_CASELESS_BYTES 3

/* The results of one heading and unit: one, unless means with their errors are repeated. */
typedef GPtrArray Copies;

/* A unit as rows spell it. */
typedef struct {
    Copies *copies;
    double factor; /* to the unit of the results */
} Spelling;

typedef struct {
    char *title;      /* as first spelled */
    GPtrArray *units; /* Copies *, in order of appearance */
    GHashTable
        *by_unit; /* to Spelling *; NULL while there is only the first unit as first spelled */
    gboolean respelled;
} Test;

struct BfEntries {
    BfReading *reading;
    gboolean exact;
    GHashTable *tests;     /* by heading without the unit */
    GHashTable *runs;      /* by name in lower case, to the index plus one */
    GHashTable *respelled; /* the run names that were reported */
    GString *scratch;
    guint pooled_entries;
    BfPosition first_pooled;
};

static void test_free(gpointer data) {
    Test *test = data;
    g_free(test->title);
    g_ptr_array_unref(test->units);
    g_clear_pointer(&test->by_unit, g_hash_table_unref);
    g_free(test);
}

BfEntries *bf_entries_new(BfReading *reading, gboolean exact) {
    BfEntries *entries = g_new(BfEntries, 1);
    *entries = (BfEntries){
        .reading = reading,
        .exact = exact,
        .tests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, test_free),
        .runs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .respelled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .scratch = g_string_new(NULL),
    };
    return entries;
}

void bf_entries_free(BfEntries *entries) {
    g_hash_table_unref(entries->tests);
    g_hash_table_unref(entries->runs);
    g_hash_table_unref(entries->respelled);
    g_string_free(entries->scratch, TRUE);
    g_free(entries);
}

static BfPosition position_of(const BfEntries *entries, const char *at) {
    return bf_source_position(entries->reading->source, at);
}

/* A name without the slips of typing. Letter case matters in short names, and in flags: "-O" is
 * not "-o". */
static void append_folded(const BfEntries *entries, GString *out, const char *name) {
    gsize start = out->len;
    g_autofree char *narrow = entries->exact || g_str_is_ascii(name) ? NULL : bf_narrow(name);
    g_string_append(out, narrow ? narrow : name);
    if (entries->exact || out->len - start < MIN_CASELESS_BYTES || *name == '-' ||
        strstr(name, " -"))
        return;
    if (out->str[out->len - 1] == '.' && g_ascii_isalpha(out->str[out->len - 2]))
        g_string_truncate(out, out->len - 1);
    for (char *at = out->str + start; *at; at++)
        *at = g_ascii_tolower(*at);
}

static void note_respelling(BfEntries *entries, const char *at, const char *given,
                            const char *first) {
    bf_reading_report(entries->reading, NULL, BF_LEVEL_WARNING, "respelled-name",
                      position_of(entries, at), "\"%s\" is read as \"%s\", which came first", given,
                      first);
}

int bf_entries_ensure_run(BfEntries *entries, const char *name, const char *at, GError **error) {
    BfDataset *dataset = entries->reading->dataset;
    int run = bf_dataset_find_run(dataset, name);
    if (run >= 0)
        return run;
    append_folded(entries, g_string_truncate(entries->scratch, 0), name);
    run = GPOINTER_TO_INT(g_hash_table_lookup(entries->runs, entries->scratch->str)) - 1;
    if (run >= 0) {
        if (g_hash_table_add(entries->respelled, g_strdup(entries->scratch->str)))
            note_respelling(entries, at, name, bf_dataset_get_run(dataset, (guint)run)->name);
        return run;
    }
    run = bf_dataset_ensure_run(dataset, name, position_of(entries, at), error);
    g_hash_table_insert(entries->runs, g_strdup(entries->scratch->str), GINT_TO_POINTER(run + 1));
    return run;
}

static Test *ensure_test(BfEntries *entries, const BfHeading *heading, const char *at) {
    GString *name = g_string_truncate(entries->scratch, 0);
    append_folded(entries, name, heading->title);
    const char *others[] = {heading->group, heading->version, heading->description};
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        g_string_append(g_string_append_c(name, '\x1f'), others[i]);
    Test *test = g_hash_table_lookup(entries->tests, name->str);
    if (!test) {
        test = g_new0(Test, 1);
        test->title = g_strdup(heading->title);
        test->units = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
        g_hash_table_insert(entries->tests, g_strdup(name->str), test);
    } else if (!test->respelled && !g_str_equal(test->title, heading->title)) {
        test->respelled = TRUE;
        note_respelling(entries, at, heading->title, test->title);
    }
    return test;
}

static const char *unit_of(const Copies *copies) {
    return ((const BfResult *)copies->pdata[0])->unit;
}

/* "FPS" is "fps", but "MB" is not "Mb", nor "mW" "MW". */
static gboolean differ_in_case_only(const char *a, const char *b) {
    if (g_ascii_strcasecmp(a, b) != 0)
        return FALSE;
    for (gsize i = 0; a[i]; i++)
        if (a[i] != b[i] && (strchr("bB", a[i]) || (i == 0 && strlen(a) == 2)))
            return FALSE;
    return TRUE;
}

/* A unit is often typed only in a test's first row. */
static Spelling match_unit(const Test *test, const char *unit) {
    for (guint i = 0; i < MIN(test->units->len, MAX_COMPARED_UNITS); i++) {
        Copies *copies = test->units->pdata[i];
        gboolean same =
            (!*unit && test->units->len == 1) || differ_in_case_only(unit, unit_of(copies));
        double factor = same ? 1 : bf_unit_conversion(unit, unit_of(copies));
        if (factor > 0)
            return (Spelling){copies, factor};
    }
    return (Spelling){NULL, 1};
}

static gboolean add_result(BfEntries *entries, Copies *copies, const BfHeading *heading,
                           const char *at, GError **error) {
    BfResult *result =
        bf_dataset_add_result(entries->reading->dataset, position_of(entries, at), error);
    if (!result)
        return FALSE;
    bf_set_text(&result->title, heading->title);
    bf_set_text(&result->version, heading->version);
    bf_set_text(&result->description, heading->description);
    bf_set_text(&result->unit, copies->len ? unit_of(copies) : heading->unit);
    if (entries->exact || bf_text_means_endurance(heading->title) ||
        bf_text_means_endurance(heading->description))
        result->undirected = TRUE;
    g_ptr_array_add(copies, result);
    return TRUE;
}

/* Its copies are NULL past the limit. */
static Spelling ensure_spelling(BfEntries *entries, const BfHeading *heading, const char *at,
                                GError **error) {
    Test *test = ensure_test(entries, heading, at);
    if (test->units->len > 0 && g_str_equal(unit_of(test->units->pdata[0]), heading->unit))
        return (Spelling){test->units->pdata[0], 1};
    const Spelling *known =
        test->by_unit ? g_hash_table_lookup(test->by_unit, heading->unit) : NULL;
    if (known)
        return *known;

    Spelling spelling = entries->exact ? (Spelling){NULL, 1} : match_unit(test, heading->unit);
    if (!spelling.copies) {
        g_autoptr(GPtrArray) copies = g_ptr_array_new();
        if (!add_result(entries, copies, heading, at, error))
            return spelling;
        spelling.copies = copies;
        g_ptr_array_add(test->units, g_steal_pointer(&copies));
        if (test->units->len == 1)
            return spelling;
    }
    if (!test->by_unit)
        test->by_unit = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_hash_table_insert(test->by_unit, g_strdup(heading->unit),
                        g_memdup2(&spelling, sizeof spelling));
    return spelling;
}

/* Through its digits, since 0.07 × 1000 is not 70 in binary. */
static BfPrinted convert(BfPrinted number, double factor) {
    if (!number.known || factor == 1)
        return number;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%.15g", number.value * factor);
    BfPrinted converted = bf_printed_exact(g_ascii_strtod(digits, NULL));
    converted.step = converted.known ? number.step * factor : 0;
    return converted;
}

static gboolean is_summary(const BfCell *cell) {
    return !cell->samples && (cell->se.known || cell->n > 1 || cell->min.known || cell->max.known);
}

/* Each run fills the copies in order, so the first without it can be found by halving. */
static guint find_free_copy(const Copies *copies, guint run) {
    guint low = 0;
    guint high = copies->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (bf_result_get_cell(copies->pdata[middle], run))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void take_direction(BfEntries *entries, BfResult *result, BfDirection direction,
                           const char *at) {
    if (result->direction == BF_DIRECTION_NONE)
        result->direction = direction;
    else if (direction != BF_DIRECTION_NONE && direction != result->direction)
        bf_reading_report(entries->reading, result, BF_LEVEL_ERROR, "invalid-value",
                          position_of(entries, at),
                          "here %s is better, but %s was on line %u, and that is used",
                          bf_direction_name(direction), bf_direction_name(result->direction),
                          result->position.line);
}

static void pool(BfEntries *entries, BfResult *result, BfCell *into, const BfCell *cell,
                 const char *at) {
    if (into->kind == BF_CELL_VALUE && cell->kind == BF_CELL_VALUE) {
        if (!into->samples) {
            into->samples = g_array_new(FALSE, FALSE, sizeof(double));
            g_array_append_val(into->samples, into->value.value);
            entries->pooled_entries++;
        }
        g_array_append_vals(into->samples, &cell->value.value, 1);
        entries->pooled_entries++;
        if (!entries->first_pooled.file)
            entries->first_pooled = position_of(entries, at);
        return;
    }
    gboolean displaces = cell->kind == BF_CELL_VALUE;
    if (!displaces && into->kind != BF_CELL_VALUE &&
        g_ascii_strcasecmp(into->text, cell->text) == 0)
        return;
    bf_reading_report(entries->reading, result, BF_LEVEL_WARNING, "failed-samples",
                      displaces ? into->position : position_of(entries, at),
                      "\"%s\" is left out, as run \"%s\" has another entry for %s",
                      displaces ? into->text : cell->text,
                      bf_dataset_get_run(entries->reading->dataset, cell->run)->name,
                      result->title);
    if (displaces) {
        g_clear_pointer(&into->text, g_free);
        *into = *cell;
        into->position = position_of(entries, at);
    }
}

BfResult *bf_entries_add(BfEntries *entries, const BfHeading *heading, const BfCell *given,
                         const char *at, GError **error) {
    Spelling spelling = ensure_spelling(entries, heading, at, error);
    if (!spelling.copies)
        return NULL;
    BfCell cell = *given;
    BfPrinted *numbers[] = {&cell.value, &cell.se, &cell.min, &cell.max};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        *numbers[i] = convert(*numbers[i], spelling.factor);
    if (cell.kind == BF_CELL_VALUE && !cell.value.known) {
        bf_fail(error, BF_ERROR_MALFORMED, position_of(entries, at),
                "this number is too large to convert to %s", unit_of(spelling.copies));
        return NULL;
    }

    BfResult *result = spelling.copies->pdata[0];
    BfCell *earlier = bf_result_get_cell(result, cell.run);
    if (earlier && !is_summary(earlier) && !is_summary(&cell)) {
        pool(entries, result, earlier, &cell, at);
    } else {
        guint copy = earlier ? find_free_copy(spelling.copies, cell.run) : 0;
        if (copy == spelling.copies->len &&
            !add_result(entries, spelling.copies, heading, at, error))
            return NULL;
        result = spelling.copies->pdata[copy];
        cell.position = position_of(entries, at);
        cell.text = g_strdup(cell.text);
        *bf_result_add_cell(result, cell.run, cell.position) = cell;
    }
    take_direction(entries, result, heading->direction, at);
    return result;
}

/* Beside runs with samples, a lone value is one sample rather than a mean of unknown size. */
static void sum_up_samples(BfResult *result) {
    gboolean has_samples = FALSE;
    for (guint i = 0; i < result->cells->len; i++)
        has_samples |= g_array_index(result->cells, BfCell, i).samples != NULL;
    for (guint i = 0; has_samples && i < result->cells->len; i++) {
        BfCell *cell = &g_array_index(result->cells, BfCell, i);
        g_autoptr(GArray) samples = g_steal_pointer(&cell->samples);
        if (samples)
            bf_cell_add_samples(cell, &g_array_index(samples, double, 0), samples->len);
        else if (cell->kind == BF_CELL_VALUE && !is_summary(cell))
            cell->n = 1;
    }
}

/* "FAIL" is an outcome among outcomes, and a failed run among numbers. */
static void settle_kind(BfResult *result) {
    gboolean has_value = FALSE;
    gboolean has_outcome = FALSE;
    for (guint i = 0; i < result->cells->len; i++) {
        has_value |= g_array_index(result->cells, BfCell, i).kind == BF_CELL_VALUE;
        has_outcome |= g_array_index(result->cells, BfCell, i).kind == BF_CELL_OUTCOME;
    }
    if (has_outcome && !has_value)
        result->kind = BF_RESULT_OUTCOMES;
    for (guint i = 0; has_value && i < result->cells->len; i++) {
        BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (cell->kind == BF_CELL_OUTCOME)
            cell->kind = BF_CELL_FAILED;
    }
}

static void drop_empty_runs(BfEntries *entries) {
    BfDataset *dataset = entries->reading->dataset;
    g_autofree gboolean *used = g_new0(gboolean, dataset->runs->len + 1);
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(dataset, i)->cells;
        for (guint k = 0; k < cells->len; k++)
            used[g_array_index(cells, BfCell, k).run] = TRUE;
    }
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint run = 0; run < dataset->runs->len; run++) {
        const BfRun *candidate = bf_dataset_get_run(dataset, run);
        if (used[run])
            g_array_append_val(kept, run);
        else if (dataset->results->len > 0)
            bf_reading_report(entries->reading, NULL, BF_LEVEL_WARNING, "unused-column",
                              candidate->position, "\"%s\" has no values, so it is no run",
                              candidate->name);
    }
    if (kept->len < dataset->runs->len)
        bf_dataset_reorder_runs(dataset, kept);
}

void bf_entries_finish(BfEntries *entries) {
    const BfDataset *dataset = entries->reading->dataset;
    for (guint i = 0; i < dataset->results->len; i++) {
        sum_up_samples(bf_dataset_get_result(dataset, i));
        settle_kind(bf_dataset_get_result(dataset, i));
    }
    drop_empty_runs(entries);
    if (entries->pooled_entries > 0)
        bf_reading_report(entries->reading, NULL, BF_LEVEL_NOTE, "repeated-run",
                          entries->first_pooled,
                          "%s values share their test and run with another, and are pooled as "
                          "samples",
                          bf_format_grouped(entries->pooled_entries, 0).text);
}
