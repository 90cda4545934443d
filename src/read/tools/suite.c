#include "read/tools/suite.h"

#include "base/text.h"
#include "read/dates.h"
#include "read/tables/entries.h"
#include "stats/summary.h"

#include <math.h>
#include <string.h>

#define MOST_UNBATCHED 30
#define BATCHES 10
#define COMMIT_DIGITS 12
#define UNSET_CONDITION "Default"

/* A cell that waits for its run. */
typedef struct {
    BfResult *result;
    BfCell cell;
    BfLabels *conditions;
} Entry;

struct BfSuiteState {
    char *title;
    BfLabels *options;
    BfLabels *conditions;
    GPtrArray *texts;
    GArray *timings;       /* double */
    GArray *process_means; /* double */
    guint process_start;

    GArray *entries;
    BfLabels *condition_names; /* the first label of each name */
    BfRun *system;             /* the components and the timestamp, which every run gets */
    GHashTable *spellings; /* the first of each name or value, by its dimension and folded form */
    gboolean noted_spelling;
    gboolean noted_one_process;
    gboolean noted_no_error;
};

static void entry_clear(gpointer data) {
    Entry *entry = data;
    bf_cell_clear(&entry->cell);
    g_array_unref(entry->conditions);
}

void bf_suite_begin(BfSuite *suite, const char *title, BfPosition position) {
    BfSuiteState *state = suite->state;
    g_free(state->title);
    state->title = bf_compose(*title ? title : "Untitled");
    suite->position = position;
    suite->arguments = NULL;
    g_array_set_size(state->options, 0);
    g_array_unref(state->conditions);
    state->conditions = bf_labels_new();
    g_ptr_array_set_size(state->texts, 0);
}

BfLabel *bf_suite_option(BfSuite *suite, const char *name, const char *value, BfForm form) {
    BfLabels *options = suite->state->options;
    if (!*value)
        return NULL;
    if (options->len == BF_MAX_LABELS) {
        bf_reading_report(suite->reading, NULL, BF_LEVEL_WARNING, "not-shown", suite->position,
                          "an option of %s is left out, as %u others came first",
                          suite->state->title, BF_MAX_LABELS);
        return NULL;
    }
    g_autofree char *composed = bf_compose(value);
    return bf_labels_add(options, name && *name ? name : NULL, composed, form);
}

void bf_suite_condition(BfSuite *suite, const char *name, const char *value, BfForm form) {
    BfSuiteState *state = suite->state;
    if (!*name || !*value || bf_labels_find(state->conditions, name))
        return;
    if (!bf_labels_find(state->condition_names, name)) {
        if (state->condition_names->len == BF_MAX_LABELS)
            return;
        bf_labels_add(state->condition_names, name, value, form);
    }
    bf_labels_add(state->conditions, name, value, form);
}

static void describe(GPtrArray *fields, const char *name, const char *value) {
    for (guint i = 0; *value && i < fields->len; i++) {
        BfField *field = fields->pdata[i];
        if (!g_str_equal(field->name, name))
            continue;
        if (!g_str_equal(field->value, value))
            bf_set_text(&field->value, "");
        return;
    }
    if (*value)
        bf_fields_add(fields, name, value);
}

void bf_suite_hardware(BfSuite *suite, const char *name, const char *value) {
    describe(suite->state->system->hardware, name, value);
}

void bf_suite_software(BfSuite *suite, const char *name, const char *value) {
    describe(suite->state->system->software, name, value);
}

void bf_suite_date(BfSuite *suite, const char *date, const char *commit) {
    BfRun *system = suite->state->system;
    bf_set_date(&suite->reading->dataset->date, date);
    bf_set_timestamp(&system->timestamp, date);
    if (*system->timestamp)
        bf_labels_add(suite->run_labels, BF_DIMENSION_DATE, system->timestamp, BF_FORM_QUIET);
    /* Outside a repository, tools put a word here. */
    if (*commit && !commit[strspn(commit, "0123456789abcdef")]) {
        g_autofree char *brief = g_strndup(commit, COMMIT_DIGITS);
        bf_labels_add(suite->run_labels, BF_DIMENSION_COMMIT, brief, BF_FORM_QUIET);
    }
}

const char *bf_suite_text(BfSuite *suite, BfJson value) {
    char *text = bf_json_line(value);
    g_ptr_array_add(suite->state->texts, text);
    return text;
}

/* To a program "sum" and "Sum" are two names, so they stay apart; but one may have been retyped. */
static void check_spelling(BfSuite *suite, const char *dimension, const char *name) {
    BfSuiteState *state = suite->state;
    g_autoptr(GString) key = g_string_new(dimension);
    bf_append_folded(g_string_append_c(key, '\n'), name);
    const char *first = g_hash_table_lookup(state->spellings, key->str);
    if (!first) {
        g_hash_table_insert(state->spellings, g_strdup(key->str), g_strdup(name));
    } else if (!g_str_equal(first, name) && !state->noted_spelling) {
        state->noted_spelling = TRUE;
        bf_reading_report(suite->reading, NULL, BF_LEVEL_WARNING, "respelled-name", suite->position,
                          "\"%s\" is kept apart from \"%s\"; spell them alike if they are one",
                          name, first);
    }
}

static void check_spellings(BfSuite *suite) {
    const BfLabels *options = suite->state->options;
    check_spelling(suite, BF_DIMENSION_TEST, suite->state->title);
    for (guint i = 0; i < options->len; i++)
        check_spelling(suite, bf_labels_at(options, i)->name, bf_labels_at(options, i)->value);
}

gboolean bf_suite_put(BfSuite *suite, const BfMetric *metric, BfCell cell, GError **error) {
    BfSuiteState *state = suite->state;
    if (!bf_reading_wants(suite->reading, metric)) {
        bf_cell_clear(&cell);
        return TRUE;
    }
    check_spellings(suite);
    BfResult *result = bf_reading_test(suite->reading, state->title, state->options, metric,
                                       suite->position, error);
    if (!result) {
        bf_cell_clear(&cell);
        return FALSE;
    }
    result->undirected = metric->kind == BF_KIND_COUNTER && metric->direction == BF_DIRECTION_NONE;
    if (suite->arguments && !*result->arguments)
        bf_set_text(&result->arguments, suite->arguments);
    if (cell.kind == BF_CELL_VALUE && !cell.value.known) {
        g_autofree char *label = bf_result_label(result);
        bf_reading_report(suite->reading, result, BF_LEVEL_ERROR, "invalid-value", suite->position,
                          "%s has no value that is a finite number", label);
        bf_cell_fail(&cell);
    }
    cell.position = suite->position;
    Entry entry = {result, cell, g_array_ref(state->conditions)};
    g_array_append_val(state->entries, entry);
    return TRUE;
}

gboolean bf_suite_put_named(BfSuite *suite, const BfMetric *metric, BfCell cell, GError **error) {
    guint count = suite->state->options->len;
    bf_suite_option(suite, BF_DIMENSION_METRIC, metric->name, BF_FORM_BARE);
    gboolean done = bf_suite_put(suite, metric, cell, error);
    g_array_set_size(suite->state->options, count);
    return done;
}

void bf_suite_add_timing(BfSuite *suite, BfPrinted timing) {
    if (timing.known)
        g_array_append_val(suite->state->timings, timing.value);
    else
        bf_reading_report(suite->reading, NULL, BF_LEVEL_ERROR, "invalid-value", suite->position,
                          "a timing of %s is not a finite number, and is left out",
                          suite->state->title);
}

static double mean_of(const GArray *timings, gsize from, gsize to) {
    return bf_summarise(&g_array_index(timings, double, from), to - from).mean;
}

void bf_suite_end_process(BfSuite *suite) {
    BfSuiteState *state = suite->state;
    if (state->timings->len == state->process_start)
        return;
    double mean = mean_of(state->timings, state->process_start, state->timings->len);
    g_array_append_val(state->process_means, mean);
    state->process_start = state->timings->len;
}

/* Neighbouring timings share the state of the machine. The means of long stretches do so far less,
 * which is the method of batch means. */
static void add_batches(BfCell *cell, const GArray *timings) {
    double means[MOST_UNBATCHED];
    gsize count = timings->len > MOST_UNBATCHED ? BATCHES : timings->len;
    for (gsize i = 0; i < count; i++)
        means[i] = mean_of(timings, i * timings->len / count, (i + 1) * timings->len / count);
    bf_cell_add_samples(cell, means, (guint)count);
}

BfCell bf_suite_take_timings(BfSuite *suite) {
    BfSuiteState *state = suite->state;
    BfCell cell = {0};
    bf_suite_end_process(suite);
    /* A sum that overflows leaves the value unknown. */
    gboolean finite = state->timings->len > 0;
    for (guint i = 0; i < state->timings->len; i++)
        finite &= fabs(g_array_index(state->timings, double, i)) < 1e150;
    if (finite && state->process_means->len > 1)
        bf_cell_add_samples(&cell, &g_array_index(state->process_means, double, 0),
                            state->process_means->len);
    else if (finite)
        add_batches(&cell, state->timings);
    if (finite)
        cell.value = bf_printed_exact(mean_of(state->timings, 0, state->timings->len));
    if (state->process_means->len == 1 && cell.n > 1)
        bf_suite_note_one_process(suite, "timings, or batches of them, from one process");
    g_array_set_size(state->timings, 0);
    g_array_set_size(state->process_means, 0);
    state->process_start = 0;
    return cell;
}

void bf_suite_note_one_process(BfSuite *suite, const char *what_n_is) {
    if (!suite->state->noted_one_process)
        bf_reading_report(suite->reading, NULL, BF_LEVEL_NOTE, "one-process", suite->position,
                          "N counts %s, so the SE may miss what varies from one process to the "
                          "next",
                          what_n_is);
    suite->state->noted_one_process = TRUE;
}

void bf_suite_note_no_error(BfSuite *suite, const char *why) {
    if (!suite->state->noted_no_error)
        bf_reading_report(suite->reading, NULL, BF_LEVEL_NOTE, "unused-spread", suite->position,
                          "there is no SE, because %s", why);
    suite->state->noted_no_error = TRUE;
}

static const char *get_condition(const Entry *entry, const char *name) {
    const BfLabel *label = bf_labels_find(entry->conditions, name);
    return label ? label->value : UNSET_CONDITION;
}

/* How many entries these conditions tell apart. */
static guint count_distinct(const GArray *entries, const BfLabels *conditions) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        GString *identity = g_string_new(NULL);
        g_string_printf(identity, "%p", (void *)entry->result);
        for (guint k = 0; k < conditions->len; k++)
            g_string_append_printf(identity, "\n%s",
                                   get_condition(entry, bf_labels_at(conditions, k)->name));
        g_hash_table_add(seen, g_string_free(identity, FALSE));
    }
    return g_hash_table_size(seen);
}

static BfLabels *choose_conditions(const BfSuite *suite) {
    const BfSuiteState *state = suite->state;
    BfLabels *chosen = bf_labels_new();
    guint distinct = suite->reading->dataset->results->len;
    for (guint i = 0; i < state->condition_names->len && distinct < state->entries->len; i++) {
        bf_labels_add_copy(chosen, bf_labels_at(state->condition_names, i));
        guint refined = count_distinct(state->entries, chosen);
        if (refined == distinct)
            g_array_set_size(chosen, chosen->len - 1);
        distinct = refined;
    }
    return chosen;
}

static void copy_fields(GPtrArray *to, const GPtrArray *from) {
    for (guint i = 0; i < from->len; i++) {
        const BfField *field = from->pdata[i];
        if (*field->value)
            bf_fields_add(to, field->name, field->value);
    }
}

static int find_run(BfSuite *suite, const Entry *entry, const BfLabels *chosen, GError **error) {
    g_autoptr(BfLabels) labels = bf_labels_new();
    for (guint i = 0; i < chosen->len; i++) {
        const BfLabel *label = bf_labels_at(chosen, i);
        bf_labels_add(labels, label->name, get_condition(entry, label->name), label->form);
    }
    bf_labels_extend(labels, suite->run_labels);
    BfDataset *dataset = suite->reading->dataset;
    guint known = dataset->runs->len;
    int index = bf_reading_run(suite->reading, labels, entry->cell.position, error);
    if (dataset->runs->len > known) {
        BfRun *run = bf_dataset_get_run(dataset, known);
        copy_fields(run->hardware, suite->state->system->hardware);
        copy_fields(run->software, suite->state->system->software);
        bf_set_text(&run->timestamp, suite->state->system->timestamp);
    }
    return index;
}

static gboolean place_entries(BfSuite *suite, GError **error) {
    g_autoptr(BfLabels) chosen = choose_conditions(suite);
    for (guint i = 0; i < suite->state->entries->len; i++) {
        Entry *entry = &g_array_index(suite->state->entries, Entry, i);
        int run = find_run(suite, entry, chosen, error);
        if (run < 0)
            return FALSE;
        BfCell cell = entry->cell;
        entry->cell = (BfCell){0};
        cell.run = (guint)run;
        if (!bf_reading_put_cell(suite->reading, entry->result, &cell, error))
            return FALSE;
    }
    return TRUE;
}

gboolean bf_suite_read(BfReading *reading, gboolean (*read)(BfSuite *suite, GError **error),
                       GError **error) {
    g_autoptr(BfLabels) run_labels = bf_labels_new();
    g_autoptr(BfLabels) options = bf_labels_new();
    g_autoptr(BfLabels) condition_names = bf_labels_new();
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) timings = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) process_means = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, entry_clear);
    g_autoptr(GHashTable) spellings =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    BfSuiteState state = {.options = options,
                          .conditions = bf_labels_new(),
                          .texts = texts,
                          .timings = timings,
                          .process_means = process_means,
                          .entries = entries,
                          .condition_names = condition_names,
                          .system = bf_run_new("", reading->dataset->position),
                          .spellings = spellings};
    BfSuite suite = {reading, run_labels, reading->dataset->position, NULL, &state};
    gboolean done = read(&suite, error) && place_entries(&suite, error);
    g_array_unref(state.conditions);
    bf_run_free(state.system);
    g_free(state.title);
    return done;
}
