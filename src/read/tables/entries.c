#include "read/tables/entries.h"

#include "base/text.h"
#include "model/units.h"
#include "read/tables/columns.h"
#include "read/tables/numbers.h"

#include <stdio.h>
#include <string.h>

#define MAX_UNITS 100
#define MIN_CASELESS_BYTES 3

typedef struct {
    const char *first;
    gboolean reported;
} Spelling;

/* The results of one heading and unit: one, unless means with their errors are repeated. */
typedef struct Test {
    GPtrArray *copies;
    struct Test *next; /* of the same heading, in a unit that does not convert */
    guint runs;        /* no later run than so many has an entry yet */
    gboolean unit_in_cell;
    gboolean reported_bare;
} Test;

struct BfEntries {
    BfReading *reading;
    gboolean exact;
    GHashTable *tests;     /* by heading without the unit */
    GHashTable *spellings; /* by column and folded name */
    GStringChunk *names;
    GString *scratch;
    guint pooled_entries;
    BfPosition first_pooled;
};

static void test_free(gpointer data) {
    for (Test *test = data, *next; test; test = next) {
        next = test->next;
        g_ptr_array_unref(test->copies);
        g_free(test);
    }
}

BfEntries *bf_entries_new(BfReading *reading, gboolean exact) {
    BfEntries *entries = g_new(BfEntries, 1);
    *entries = (BfEntries){
        .reading = reading,
        .exact = exact,
        .tests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, test_free),
        .spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .names = g_string_chunk_new(BUFSIZ),
        .scratch = g_string_new(NULL),
    };
    return entries;
}

void bf_entries_free(BfEntries *entries) {
    g_hash_table_unref(entries->tests);
    g_hash_table_unref(entries->spellings);
    g_string_chunk_free(entries->names);
    g_string_free(entries->scratch, TRUE);
    g_free(entries);
}

static BfPosition position_of(const BfEntries *entries, const char *at) {
    return bf_source_position(entries->reading->source, at);
}

void bf_append_folded(GString *out, const char *name) {
    gsize start = out->len;
    g_autofree char *narrow = g_str_is_ascii(name) ? NULL : bf_narrow(name);
    g_string_append(out, narrow ? narrow : name);
    if (out->len - start < MIN_CASELESS_BYTES || *name == '-' || strstr(name, " -"))
        return;
    if (out->str[out->len - 1] == '.' && g_ascii_isalpha(out->str[out->len - 2]))
        g_string_truncate(out, out->len - 1);
    for (char *at = out->str + start; *at; at++)
        *at = g_ascii_tolower(*at);
}

const char *bf_entries_respell(BfEntries *entries, guint column, const char *name, const char *at) {
    if (entries->exact)
        return g_string_chunk_insert_const(entries->names, name);
    g_string_append_unichar(g_string_truncate(entries->scratch, 0), 'A' + column);
    bf_append_folded(entries->scratch, name);
    Spelling *spelling = g_hash_table_lookup(entries->spellings, entries->scratch->str);
    if (!spelling) {
        spelling = g_new0(Spelling, 1);
        spelling->first = g_string_chunk_insert(entries->names, name);
        g_hash_table_insert(entries->spellings, g_strdup(entries->scratch->str), spelling);
    } else if (!spelling->reported && !g_str_equal(spelling->first, name)) {
        spelling->reported = TRUE;
        bf_reading_report(entries->reading, NULL, BF_LEVEL_WARNING, "respelled-name",
                          position_of(entries, at), "\"%s\" is read as \"%s\", which came first",
                          name, spelling->first);
    }
    return spelling->first;
}

static const char *unit_of(const Test *test) {
    return ((const BfResult *)test->copies->pdata[0])->unit;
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

static gboolean add_copy(BfEntries *entries, Test *test, const BfEntryHeading *heading,
                         const char *at, GError **error) {
    BfMetric metric = heading->metric;
    metric.unit = test->copies->len ? unit_of(test) : metric.unit;
    BfResult *result = bf_reading_add_test(entries->reading, heading->title, heading->options,
                                           &metric, position_of(entries, at), error);
    if (!result)
        return FALSE;
    bf_set_text(&result->version, heading->version);
    result->placed = entries->exact;
    result->undirected = entries->exact || bf_text_means_endurance(result->title) ||
                         bf_text_means_endurance(result->description);
    g_ptr_array_add(test->copies, result);
    return TRUE;
}

/* A column of units is often filled in a test's first row only, but "1.2" beside "900 ms" is as
 * likely to be seconds. */
static void check_bare_number(BfEntries *entries, Test *test, const BfEntryHeading *heading,
                              const char *at) {
    const char *unit = heading->metric.unit;
    gboolean is_mixed = *unit ? heading->unit_in_cell && !*unit_of(test) : test->unit_in_cell;
    if (!is_mixed || test->reported_bare)
        return;
    test->reported_bare = TRUE;
    bf_reading_report(entries->reading, test->copies->pdata[0], BF_LEVEL_WARNING,
                      "ambiguous-number", position_of(entries, at),
                      "a number of %s has no unit where another has \"%s\", so it is %s; write the "
                      "unit after each",
                      heading->title, *unit ? unit : unit_of(test),
                      *unit ? "not compared with that" : "read in that unit");
}

/* Sets the factor to the test's unit. NULL past the limit. */
static Test *ensure_test(BfEntries *entries, const BfEntryHeading *heading, const BfCell *cell,
                         double *factor, const char *at, GError **error) {
    GString *identity = g_string_assign(entries->scratch, heading->title);
    g_string_append(g_string_append_c(identity, '\x1f'), heading->group);
    g_string_append(g_string_append_c(identity, '\x1f'), heading->version);
    for (guint i = 0; i < heading->options->len; i++)
        bf_label_append_identity(g_string_append_c(identity, '\x1f'),
                                 bf_labels_at(heading->options, i));
    const char *unit = heading->metric.unit;
    Test *last = g_hash_table_lookup(entries->tests, identity->str);
    if (last && cell->kind == BF_CELL_VALUE)
        check_bare_number(entries, last, heading, at);
    guint units = 0;
    for (Test *test = last; test; last = test, test = test->next, units++) {
        gboolean is_same = g_str_equal(unit, unit_of(test));
        if (!entries->exact)
            is_same |=
                (!*unit && !units && !test->next) || differ_in_case_only(unit, unit_of(test));
        *factor = is_same ? 1 : entries->exact ? 0 : bf_typed_conversion(unit, unit_of(test));
        if (*factor > 0)
            return test;
    }
    if (last && heading->metric.kind == BF_KIND_PRICE && heading->unit_in_cell &&
        last->unit_in_cell) {
        bf_fail(error, BF_ERROR_MALFORMED, position_of(entries, at),
                "this price is in %s and an earlier one in %s; give all in one currency", unit,
                unit_of(last));
        return NULL;
    }
    if (units == MAX_UNITS) {
        bf_fail(error, BF_ERROR_LIMIT, position_of(entries, at),
                "more units in one test than the limit of %d", MAX_UNITS);
        return NULL;
    }
    Test *test = g_new(Test, 1);
    *test = (Test){.copies = g_ptr_array_new(), .unit_in_cell = heading->unit_in_cell};
    if (last)
        last->next = test;
    else
        g_hash_table_insert(entries->tests, g_strdup(identity->str), test);
    *factor = 1;
    return add_copy(entries, test, heading, at, error) ? test : NULL;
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
static guint find_free_copy(const GPtrArray *copies, guint run) {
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

gboolean bf_entries_add(BfEntries *entries, const BfEntryHeading *heading, const BfCell *given,
                        const char *at, GError **error) {
    double factor;
    Test *test = ensure_test(entries, heading, given, &factor, at, error);
    if (!test)
        return FALSE;
    BfCell cell = *given;
    BfPrinted *numbers[] = {&cell.value, &cell.se, &cell.min, &cell.max};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        *numbers[i] = convert(*numbers[i], factor);
    if (cell.kind == BF_CELL_VALUE && !cell.value.known)
        return bf_fail(error, BF_ERROR_MALFORMED, position_of(entries, at),
                       "this number is too large to convert to %s", unit_of(test));

    BfResult *result = test->copies->pdata[0];
    gboolean is_last = cell.run >= test->runs;
    test->runs = MAX(test->runs, cell.run + 1);
    BfCell *earlier = is_last ? NULL : bf_result_get_cell(result, cell.run);
    if (earlier && !is_summary(earlier) && !is_summary(&cell)) {
        pool(entries, result, earlier, &cell, at);
    } else {
        guint copy = earlier ? find_free_copy(test->copies, cell.run) : 0;
        if (copy == test->copies->len && !add_copy(entries, test, heading, at, error))
            return FALSE;
        result = test->copies->pdata[copy];
        cell.position = position_of(entries, at);
        cell.text = g_strdup(cell.text);
        /* In a long history, looking at the cells before would miss the cache for every row. */
        if (is_last)
            g_array_append_val(result->cells, cell);
        else
            *bf_result_add_cell(result, cell.run, cell.position) = cell;
    }
    take_direction(entries, result, heading->metric.direction, at);
    return TRUE;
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

void bf_entries_finish(BfEntries *entries, const char *hint) {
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
                          "samples%s",
                          bf_format_grouped(entries->pooled_entries, 0).text, hint);
}
