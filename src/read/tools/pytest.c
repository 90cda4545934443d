/* The JSON of pytest-benchmark, from --benchmark-json or its storage folder. */
#include "read/tools/suite.h"

#include "base/text.h"
#include "read/file_labels.h"

#include <string.h>

#define MAX_PLAIN_BYTES 60
#define SHOWN_DIGITS 7

static const BfMetric seconds = {"time", "s", BF_DIRECTION_LOWER, BF_KIND_SPEED, FALSE, FALSE};

/* Any other value is saved as its repr, often with an address that changes from run to run. */
static gboolean is_plain(BfJson value) {
    BfJsonKind kind = bf_json_kind(value);
    return kind != BF_JSON_ARRAY && kind != BF_JSON_OBJECT &&
           value.end - value.start <= MAX_PLAIN_BYTES &&
           !g_str_has_prefix(value.start, "\"UNSERIALIZABLE[");
}

/* A program that rewrote the JSON may have made 10.0 of 10, which the id shows. */
static const char *word_as_python(BfSuite *suite, BfJson value, const char *id) {
    if (bf_json_kind(value) == BF_JSON_NUMBER) {
        const char *number = bf_suite_text(suite, value);
        if (!g_str_has_suffix(number, ".0") || strstr(id, number))
            return number;
        value.end -= strlen(".0");
        const char *whole = bf_suite_text(suite, value);
        return strstr(id, whole) ? whole : number;
    }
    if (bf_json_kind(value) == BF_JSON_BOOLEAN)
        return bf_json_is(value, "true") ? "True" : "False";
    return bf_json_kind(value) == BF_JSON_NULL ? "None" : bf_suite_text(suite, value);
}

/* A test's id is its parameters' values with hyphens between. What the plain ones leave of it is
 * pytest's name for the others, or the tester's own for the case. */
static void add_parameters(BfSuite *suite, BfJson parameters, const char *id) {
    g_autoptr(GString) rest = g_string_new(NULL);
    g_string_printf(rest, "-%s-", id);
    const char *other = "id";
    guint others = 0;
    for (BfJsonItems items = bf_json_items(parameters); bf_json_next(&items);) {
        const char *name = bf_suite_text(suite, items.name);
        if (!is_plain(items.value)) {
            other = others++ ? "id" : name;
            continue;
        }
        const char *value = word_as_python(suite, items.value, id);
        g_autofree char *part = g_strconcat("-", value, "-", NULL);
        bf_suite_option(suite, name, value, BF_FORM_NAMED);
        g_string_replace(rest, part, "-", 1);
    }
    g_string_truncate(rest, rest->len - 1);
    bf_suite_option(suite, other, rest->str + (rest->len > 0),
                    others == 1 ? BF_FORM_NAMED : BF_FORM_BARE);
}

static void begin(BfSuite *suite, const BfJsonObject *benchmark) {
    g_autofree char *name = bf_json_line(bf_json_get(benchmark, "name"));
    g_autofree char *place = bf_json_line(bf_json_get(benchmark, "fullname"));
    g_autofree char *ending = g_strconcat("::", name, NULL);
    place[g_str_has_suffix(place, ending) ? strlen(place) - strlen(ending) : 0] = '\0';
    char *id = g_str_has_suffix(name, "]") ? strchr(name, '[') : NULL;
    if (id) {
        name[strlen(name) - 1] = '\0';
        *id++ = '\0';
    }
    bf_suite_begin(suite, name, bf_json_position(suite->reading->source, benchmark->whole));
    bf_suite_option(suite, "module", place, BF_FORM_QUIET);
    bf_suite_option(suite, "group", bf_suite_text(suite, bf_json_get(benchmark, "group")),
                    BF_FORM_QUIET);
    add_parameters(suite, bf_json_get(benchmark, "params"), id ? id : "");
}

static BfCell read_stats(BfSuite *suite, BfJson value) {
    BfJsonObject stats = bf_json_object(value);
    BfJson data = bf_json_get(&stats, "data");
    guint count = 0;
    for (BfJsonItems items = bf_json_items(data); bf_json_next(&items);)
        count++;
    BfCell cell = {0};
    if (count > 0 && count == bf_json_count(bf_json_get(&stats, "rounds"))) {
        for (BfJsonItems items = bf_json_items(data); bf_json_next(&items);)
            bf_suite_add_timing(suite, bf_json_double(items.value));
        cell = bf_suite_take_timings(suite);
    } else {
        bf_suite_note_no_error(suite, "the rounds share one process, and the file lacks their "
                                      "times, which --benchmark-save-data keeps");
        cell.note = bf_word_spread("SD", bf_json_double(bf_json_get(&stats, "stddev")), "s");
    }
    cell.value = bf_json_double(bf_json_get(&stats, "mean"));
    return cell;
}

static char *join_members(BfSuite *suite, BfJson object, const char *first, const char *second) {
    return g_strstrip(g_strjoin(" ", bf_suite_text(suite, bf_json_member(object, first)),
                                bf_suite_text(suite, bf_json_member(object, second)), NULL));
}

static void read_machine(BfSuite *suite, BfJson machine) {
    BfJson cpu = bf_json_member(machine, "cpu");
    g_autofree char *processor = join_members(suite, cpu, "brand_raw", "brand");
    g_autofree char *system = join_members(suite, machine, "system", "release");
    g_autofree char *python =
        join_members(suite, machine, "python_implementation", "python_version");
    bf_suite_hardware(suite, "Processor", processor);
    bf_suite_hardware(suite, "CPUs", bf_suite_text(suite, bf_json_member(cpu, "count")));
    bf_suite_software(suite, "OS", system);
    bf_suite_software(suite, "Architecture",
                      bf_suite_text(suite, bf_json_member(machine, "machine")));
    bf_suite_software(suite, "Python", python);
    /* The storage folder keeps a history for each minor version. */
    char *patch = strrchr(python, '.');
    if (patch) {
        *patch = '\0';
        bf_labels_add(suite->run_labels, "python", python, BF_FORM_QUIET);
    }
}

/* An autosaved file is "0001_COMMIT_DATE_TIME.json", which pytest shows as "0001_afa586b". */
static void name_saved_run(BfSuite *suite, BfJson commit) {
    g_autofree char *file = bf_file_label(suite->reading->source->file);
    const char *id = bf_suite_text(suite, bf_json_member(commit, "id"));
    gsize digits = strspn(file, "0123456789");
    if (!digits || file[digits] != '_' || strspn(id, "0123456789abcdef") < SHOWN_DIGITS ||
        !g_str_has_prefix(file + digits + 1, id))
        return;
    file[digits + 1 + SHOWN_DIGITS] = '\0';
    bf_labels_add(suite->run_labels, BF_DIMENSION_RUN, file, BF_FORM_BARE);
    bf_set_text(&suite->reading->dataset->title,
                bf_suite_text(suite, bf_json_member(commit, "project")));
}

static gboolean read_benchmarks(BfSuite *suite, GError **error) {
    BfJson root;
    if (!bf_json_parse_output(suite->reading, &root, error))
        return FALSE;
    BfJsonObject top = bf_json_object(root);
    BfJson benchmarks = bf_json_get(&top, "benchmarks");
    if (!bf_json_expect(suite->reading->source, benchmarks, BF_JSON_ARRAY, "\"benchmarks\"", error))
        return FALSE;
    name_saved_run(suite, bf_json_get(&top, "commit_info"));
    read_machine(suite, bf_json_get(&top, "machine_info"));
    bf_suite_date(suite, bf_suite_text(suite, bf_json_get(&top, "datetime")),
                  bf_suite_text(suite, bf_json_member(bf_json_get(&top, "commit_info"), "id")));
    for (BfJsonItems items = bf_json_items(benchmarks); bf_json_next(&items);) {
        BfJsonObject benchmark = bf_json_object(items.value);
        begin(suite, &benchmark);
        if (!bf_suite_put(suite, &seconds, read_stats(suite, bf_json_get(&benchmark, "stats")),
                          error))
            return FALSE;
    }
    return TRUE;
}

static gboolean detect_pytest(const BfSource *source) {
    return bf_json_has(source, "machine_info") &&
           (bf_json_has(source, "commit_info") || bf_json_has(source, "benchmarks|*|stats"));
}

static gboolean read_pytest(BfReading *reading, GError **error) {
    return bf_suite_read(reading, read_benchmarks, error);
}

const BfReader bf_reader_pytest = {"pytest-benchmark", detect_pytest, read_pytest,
                                   BF_NAMES_OF_TOOL};
