/* The text of `go test -bench`, as golang.org/design/14313-benchmark-format defines it. The file is
 * one run. Names can only be settled at the end, so measurements are gathered first. */
#include "base/text.h"
#include "read/reader.h"
#include "read/tools/go/lines.h"
#include "read/tools/go/names.h"

#include <string.h>

#define MAX_SETTINGS 32u
#define MAX_LISTED_VALUES 8u
#define FAILED_UNIT "ns/op"

/* The configuration in force: a value for each key, or NULL. Strings are in the reader's chunk, so
 * equal ones are one pointer. */
typedef struct {
    const char *values[MAX_SETTINGS];
} Settings;

/* The repeats of one benchmark in one unit under one configuration. */
typedef struct {
    const char *name; /* without "Benchmark" */
    const char *unit;
    const Settings *settings;
    const char *at;
    BfPrinted first;
    GArray *samples;
    char *failure; /* or NULL */
} Series;

typedef struct {
    BfReading *reading;
    GStringChunk *strings;
    GString *scratch;
    const char *keys[MAX_SETTINGS];
    guint key_count;
    Settings current;
    const Settings *shared_current; /* NULL when current has changed */
    GHashTable *all_settings;
    GPtrArray *series;
    GHashTable *series_set;
    GHashTable *directions; /* unit to BfDirection */
    GHashTable *exact;      /* units */
    const char *started;    /* a benchmark whose numbers are still to come, or NULL */
    const char *started_at;
    Series *failing; /* the one that the next indented line explains */
    const char *last_failed;
    gboolean verbose; /* a name alone has announced a benchmark of this package */
} Reader;

static guint settings_hash(gconstpointer data) {
    guint hash = 0;
    for (guint i = 0; i < MAX_SETTINGS; i++)
        hash = hash * 31 + g_direct_hash(((const Settings *)data)->values[i]);
    return hash;
}

static gboolean settings_equal(gconstpointer a, gconstpointer b) {
    return memcmp(a, b, sizeof(Settings)) == 0;
}

static guint series_hash(gconstpointer data) {
    const Series *series = data;
    return (g_direct_hash(series->name) * 1009 + g_direct_hash(series->unit)) * 1009 +
           g_direct_hash(series->settings);
}

static gboolean series_equal(gconstpointer a, gconstpointer b) {
    const Series *left = a;
    const Series *right = b;
    return left->name == right->name && left->unit == right->unit &&
           left->settings == right->settings;
}

static void series_free(gpointer data) {
    Series *series = data;
    g_array_unref(series->samples);
    g_free(series->failure);
    g_free(series);
}

static const char *intern(Reader *reader, BfSpan span) {
    g_string_append_len(g_string_truncate(reader->scratch, 0), span.start, span.end - span.start);
    return g_string_chunk_insert_const(reader->strings, reader->scratch->str);
}

static BfPosition position_of(const Reader *reader, const char *at) {
    return bf_source_position(reader->reading->source, at);
}

static const Settings *share_settings(Reader *reader) {
    if (!reader->shared_current)
        reader->shared_current = g_hash_table_lookup(reader->all_settings, &reader->current);
    if (!reader->shared_current) {
        reader->shared_current = g_memdup2(&reader->current, sizeof reader->current);
        g_hash_table_add(reader->all_settings, (gpointer)reader->shared_current);
    }
    return reader->shared_current;
}

static Series *ensure_series(Reader *reader, const char *name, const char *unit, const char *at,
                             GError **error) {
    Series wanted = {.name = name, .unit = unit, .settings = share_settings(reader), .at = at};
    Series *series = g_hash_table_lookup(reader->series_set, &wanted);
    if (series)
        return series;
    if (!bf_budget_has_result(reader->series->len, position_of(reader, at), error))
        return NULL;
    series = g_memdup2(&wanted, sizeof wanted);
    series->samples = g_array_new(FALSE, FALSE, sizeof(double));
    g_ptr_array_add(reader->series, series);
    g_hash_table_add(reader->series_set, series);
    return series;
}

static gboolean read_measurements(Reader *reader, BfSpan pairs, GError **error) {
    const char *name = g_steal_pointer(&reader->started);
    while (pairs.start < pairs.end) {
        BfSpan text = bf_span_take_word(&pairs);
        BfSpan unit = bf_span_take_word(&pairs);
        BfPrinted value = bf_span_number(text);
        if (!value.known || unit.start == unit.end) {
            g_autofree char *word = bf_span_copy(text);
            bf_reading_report(reader->reading, NULL, BF_LEVEL_ERROR, "invalid-value",
                              position_of(reader, text.start), "\"%s\" of Benchmark%s %s", word,
                              name,
                              value.known ? "has no unit, and is left out"
                                          : "is not a finite number, and is left out");
            continue;
        }
        Series *series = ensure_series(reader, name, intern(reader, unit), text.start, error);
        if (!series)
            return FALSE;
        if (series->samples->len == 0)
            series->first = value;
        g_array_append_val(series->samples, value.value);
    }
    return TRUE;
}

static void abandon_started(Reader *reader) {
    if (reader->started && reader->started_at)
        bf_reading_report(reader->reading, NULL, BF_LEVEL_WARNING, "skipped-row",
                          position_of(reader, reader->started_at),
                          "Benchmark%s has no measurements, so it is left out", reader->started);
    reader->started = NULL;
}

/* A repeat that fails at once is reported twice: as "Parse", and then as "Parse-4". */
static void drop_early_report(Reader *reader, const char *name) {
    GPtrArray *all = reader->series;
    Series *early = all->len ? all->pdata[all->len - 1] : NULL;
    if (!early || !reader->last_failed || early->name != reader->last_failed ||
        early->samples->len || !g_str_has_prefix(name, early->name))
        return;
    const char *suffix = name + strlen(early->name);
    if (*suffix != '-' || !bf_span_holds_only(bf_span_of(suffix + 1), "0123456789"))
        return;
    g_hash_table_remove(reader->series_set, early);
    g_ptr_array_remove_index(all, all->len - 1);
}

static gboolean record_failure(Reader *reader, const char *name, const char *at, GError **error) {
    reader->started = NULL;
    /* A failed sub-benchmark also fails each of its parents, which measure nothing. */
    gsize length = strlen(name);
    if (reader->last_failed && strncmp(reader->last_failed, name, length) == 0 &&
        reader->last_failed[length] == '/')
        return TRUE;
    drop_early_report(reader, name);
    reader->last_failed = name;
    const char *unit = g_string_chunk_insert_const(reader->strings, FAILED_UNIT);
    reader->failing = ensure_series(reader, name, unit, at, error);
    if (reader->failing)
        bf_set_text(&reader->failing->failure, "");
    return reader->failing != NULL;
}

static void explain_failure(Reader *reader, BfSpan text) {
    if (!reader->failing)
        return;
    g_free(reader->failing->failure);
    reader->failing->failure = bf_span_copy(text);
    reader->failing = NULL;
}

static gboolean read_panic(Reader *reader, BfSpan text, GError **error) {
    if (!reader->started) {
        g_autofree char *message = bf_span_copy(text);
        bf_reading_report(reader->reading, NULL, BF_LEVEL_WARNING, "failed-samples",
                          position_of(reader, text.start),
                          "the benchmarks stopped early, so some may be missing: %s", message);
        return TRUE;
    }
    if (!record_failure(reader, reader->started, text.start, error))
        return FALSE;
    explain_failure(reader, text);
    return TRUE;
}

static void read_setting(Reader *reader, const BfGoLine *line) {
    const char *key = intern(reader, line->name);
    guint index = 0;
    while (index < reader->key_count && reader->keys[index] != key)
        index++;
    if (index == MAX_SETTINGS) {
        bf_reading_report(reader->reading, NULL, BF_LEVEL_NOTE, "skipped-row",
                          position_of(reader, line->name.start),
                          "the configuration line \"%s\" is left out, as %u other keys came first",
                          key, MAX_SETTINGS);
        return;
    }
    reader->keys[index] = key;
    reader->key_count = MAX(reader->key_count, index + 1);
    reader->current.values[index] =
        line->rest.start == line->rest.end ? NULL : intern(reader, line->rest);
    reader->shared_current = NULL;
}

/* What a benchmark prints may look like configuration. It comes between a name and its numbers; or,
 * with -v, on lines of its own, where only Go's own keys can be trusted. */
static gboolean is_configuration(const Reader *reader, const BfGoLine *line) {
    if (reader->started && reader->started_at)
        return FALSE;
    return !reader->verbose || bf_span_is(line->name, "goos") || bf_span_is(line->name, "goarch") ||
           bf_span_is(line->name, "pkg") || bf_span_is(line->name, "cpu");
}

static void read_unit_metadata(Reader *reader, const BfGoLine *line) {
    BfSpan pairs = line->rest;
    while (pairs.start < pairs.end) {
        BfSpan pair = bf_span_take_word(&pairs);
        if (bf_span_is(pair, "assume=exact"))
            g_hash_table_add(reader->exact, (gpointer)intern(reader, line->name));
        gboolean higher = bf_span_is(pair, "better=higher");
        if (higher || bf_span_is(pair, "better=lower"))
            g_hash_table_insert(reader->directions, (gpointer)intern(reader, line->name),
                                GINT_TO_POINTER(higher ? BF_DIRECTION_HIGHER : BF_DIRECTION_LOWER));
    }
}

static gboolean read_line(Reader *reader, BfSpan text, GError **error) {
    BfGoLine line = bf_go_line_parse(text);
    if (line.kind == BF_GO_BENCHMARK) {
        abandon_started(reader);
        reader->failing = NULL;
        reader->started = intern(reader, line.name);
        /* With -v, a name alone announces a benchmark or the parent of some. */
        reader->started_at = line.name.end == text.end ? NULL : text.start;
        reader->verbose |= !reader->started_at;
        line = bf_go_line_parse_tail(line.rest);
    }
    switch (line.kind) {
    case BF_GO_MEASUREMENTS:
        /* What a benchmark prints comes between its name and its numbers. */
        return !reader->started || read_measurements(reader, line.rest, error);
    case BF_GO_FAILURE:
        return record_failure(reader, intern(reader, line.name), text.start, error);
    case BF_GO_PANIC:
        return read_panic(reader, line.rest, error);
    case BF_GO_SKIP:
        reader->started = intern(reader, line.name);
        reader->started_at = text.start;
        abandon_started(reader);
        break;
    case BF_GO_SETTING:
        if (is_configuration(reader, &line))
            read_setting(reader, &line);
        break;
    case BF_GO_UNIT:
        read_unit_metadata(reader, &line);
        break;
    case BF_GO_INDENTED:
        explain_failure(reader, line.rest);
        break;
    case BF_GO_END:
        reader->verbose = FALSE;
        abandon_started(reader);
        break;
    case BF_GO_BENCHMARK:
    case BF_GO_OTHER:
        /* A print without a line end hides the next result, from benchstat too. */
        if (!g_str_has_prefix(text.start, "Benchmark") && bf_span_find(text, "Benchmark") &&
            bf_span_find(text, " ns/op"))
            bf_reading_report(reader->reading, NULL, BF_LEVEL_WARNING, "skipped-row",
                              position_of(reader, text.start),
                              "this result is left out, because other text precedes its name");
        break;
    }
    return TRUE;
}

static void fill_cell(Reader *reader, BfResult *result, guint run, const Series *series) {
    BfCell *cell = bf_result_add_cell(result, run, result->position);
    if (series->samples->len == 0) {
        cell->kind = BF_CELL_FAILED;
        cell->text = series->failure && *series->failure ? g_strdup(series->failure) : NULL;
        return;
    }
    bf_cell_add_samples(cell, &g_array_index(series->samples, double, 0), series->samples->len);
    if (cell->n == 1)
        cell->value = series->first;
    if (series->failure)
        bf_reading_report(reader->reading, result, BF_LEVEL_WARNING, "failed-samples",
                          result->position, "Benchmark%s also failed%s%s; its %u sample%s stay%s",
                          series->name, *series->failure ? ": " : "", series->failure, cell->n,
                          bf_plural(cell->n), cell->n == 1 ? "s" : "");
}

static const char *component_name(const char *key) {
    static const char *const names[][2] = {
        {"cpu", "Processor"}, {"goos", "OS"}, {"goarch", "Architecture"}, {"pkg", "Package"}};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(key, names[i][0]))
            return names[i][1];
    return key;
}

/* Every value that a key had while something was measured. */
static void add_component(const Reader *reader, BfRun *run, guint key) {
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    for (guint i = 0; i < reader->series->len && values->len <= MAX_LISTED_VALUES; i++) {
        const char *value = ((const Series *)reader->series->pdata[i])->settings->values[key];
        if (value && !g_ptr_array_find(values, value, NULL))
            g_ptr_array_add(values, (gpointer)(values->len < MAX_LISTED_VALUES ? value : "others"));
    }
    if (values->len == 0)
        return;
    g_autoptr(GString) list = g_string_new(NULL);
    bf_append_list(list, values, "and");
    g_autofree char *name = g_strdup(component_name(reader->keys[key]));
    name[0] = g_ascii_toupper(name[0]);
    bf_fields_add(g_str_equal(name, "Processor") ? run->hardware : run->software, name, list->str);
}

/* A setting describes the run, unless it changes within the file. A package always describes its
 * tests, since another file may hold other packages. */
static gboolean describes_tests(const Reader *reader, guint key) {
    for (guint i = 1; i < reader->series->len; i++)
        if (((const Series *)reader->series->pdata[i])->settings->values[key] !=
            ((const Series *)reader->series->pdata[0])->settings->values[key])
            return TRUE;
    return g_str_equal(reader->keys[key], "pkg");
}

static void add_settings(const Reader *reader, BfLabels *labels, const Series *series,
                         guint32 keys) {
    for (guint key = 0; key < reader->key_count; key++)
        if ((keys >> key & 1u) && series->settings->values[key])
            bf_labels_add(labels, reader->keys[key], series->settings->values[key], BF_FORM_QUIET);
}

static gboolean build_dataset(Reader *reader, GError **error) {
    BfReading *reading = reader->reading;
    g_autoptr(GPtrArray) measured = g_ptr_array_new();
    for (guint i = 0; i < reader->series->len; i++)
        if (((const Series *)reader->series->pdata[i])->samples->len)
            g_ptr_array_add(measured, (gpointer)((const Series *)reader->series->pdata[i])->name);
    g_autoptr(BfGoNames) names = bf_go_names_new(measured);
    guint32 of_tests = 0;
    for (guint key = 0; key < reader->key_count; key++)
        of_tests |= (guint32)describes_tests(reader, key) << key;
    g_autoptr(BfLabels) of_run = bf_labels_new();
    if (reader->series->len)
        add_settings(reader, of_run, reader->series->pdata[0], ~of_tests);
    int run = bf_reading_run(reading, of_run, position_of(reader, reading->source->text), error);
    if (run < 0)
        return FALSE;
    for (guint i = 0; i < reader->series->len; i++) {
        const Series *series = reader->series->pdata[i];
        g_autoptr(BfLabels) labels = bf_labels_new();
        g_autofree char *title = bf_go_names_split(names, series->name, labels);
        add_settings(reader, labels, series, of_tests);
        BfMetric metric = {
            .unit = series->unit,
            .direction = GPOINTER_TO_INT(g_hash_table_lookup(reader->directions, series->unit)),
            .exact = g_hash_table_contains(reader->exact, series->unit)};
        BfResult *result = bf_reading_add_test(reading, title, labels, &metric,
                                               position_of(reader, series->at), error);
        if (!result)
            return FALSE;
        fill_cell(reader, result, (guint)run, series);
    }
    BfRun *file_run = bf_dataset_get_run(reading->dataset, (guint)run);
    for (guint key = 0; key < reader->key_count; key++)
        add_component(reader, file_run, key);
    if (*names->common)
        bf_fields_add(file_run->software, "GOMAXPROCS", names->common + 1);
    return TRUE;
}

static gboolean read_benchmarks(BfReading *reading, GError **error) {
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    g_autoptr(GString) scratch = g_string_new(NULL);
    g_autoptr(GHashTable) all_settings =
        g_hash_table_new_full(settings_hash, settings_equal, g_free, NULL);
    g_autoptr(GPtrArray) series = g_ptr_array_new_with_free_func(series_free);
    g_autoptr(GHashTable) series_set = g_hash_table_new(series_hash, series_equal);
    g_autoptr(GHashTable) directions = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) exact = g_hash_table_new(NULL, NULL);
    Reader reader = {.reading = reading,
                     .strings = strings,
                     .scratch = scratch,
                     .all_settings = all_settings,
                     .series = series,
                     .series_set = series_set,
                     .directions = directions,
                     .exact = exact};
    BfSpan text = bf_source_span(reading->source);
    while (text.start < text.end)
        if (!read_line(&reader, bf_span_take_line(&text), error))
            return FALSE;
    abandon_started(&reader);
    return build_dataset(&reader, error);
}

const BfReader bf_reader_gobench = {"gobench", bf_go_detect, read_benchmarks, BF_NAMES_OF_TOOL};
