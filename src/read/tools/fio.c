/* The JSON of fio. A job is one measurement, however many operations it makes. */
#include "read/tools/suite.h"

#include "base/text.h"
#include "read/json.h"

#include <math.h>
#include <string.h>

#define MAX_OPTIONS 200

static const BfMetric iops = {"iops", "IOPS", BF_DIRECTION_HIGHER, BF_KIND_SPEED, FALSE, FALSE};
static const BfMetric bandwidth = {"bw", "MB/s", BF_DIRECTION_HIGHER, BF_KIND_SPEED, FALSE, FALSE};

/* What a job does. These options always label it, and others where the jobs differ in them. */
static const char *const workload[] = {"rw",      "readwrite", "rwmixread", "rwmixwrite",
                                       "bs",      "blocksize", "bsrange",   "bssplit",
                                       "iodepth", "numjobs",   NULL};

typedef struct {
    BfSuite *suite;
    BfJson global;
    GHashTable *uses; /* for "name=value", how many jobs have that option */
    guint job_count;
} Report;

/* Options that say where and when a job runs or logs, and may name the user or the host. */
static gboolean is_bookkeeping(const char *name) {
    static const char *const names[] = {
        "name",     "description", "filename",  "filename_format", "directory",
        "opendir",  "stonewall",   "new_group", "group_reporting", "wait_for_previous",
        "wait_for", "hostname",    "server",    "clientname",      "uid",
        NULL};
    return g_strv_contains(names, name) || g_str_has_prefix(name, "exec_") ||
           g_str_has_prefix(name, "http_") || strstr(name, "log") || strstr(name, "url");
}

static void add_options(BfLabels *options, BfJson object) {
    for (BfJsonItems items = bf_json_items(object);
         options->len < MAX_OPTIONS && bf_json_next(&items);) {
        g_autofree char *name = bf_json_line(items.name);
        g_autofree char *value = bf_json_line(items.value);
        if (*name && !is_bookkeeping(name) && !bf_labels_find(options, name))
            bf_labels_add(options, name, *value ? value : "1", BF_FORM_ASSIGNED);
    }
}

/* A job's own options override the global ones. */
static BfLabels *list_options(const Report *report, BfJson job) {
    BfLabels *options = bf_labels_new();
    add_options(options, bf_json_member(job, "job options"));
    add_options(options, report->global);
    return options;
}

static void count_options(Report *report, BfJson jobs) {
    for (BfJsonItems items = bf_json_items(jobs); bf_json_next(&items); report->job_count++) {
        g_autoptr(BfLabels) options = list_options(report, items.value);
        for (guint i = 0; i < options->len; i++) {
            char *word = bf_label_word(bf_labels_at(options, i));
            guint uses = GPOINTER_TO_UINT(g_hash_table_lookup(report->uses, word));
            g_hash_table_insert(report->uses, word, GUINT_TO_POINTER(uses + 1));
        }
    }
}

/* Returns the options that all jobs share, as a command line. */
static char *label_job(Report *report, BfJson job) {
    BfSuite *suite = report->suite;
    g_autoptr(BfLabels) options = list_options(report, job);
    for (const char *const *name = workload; *name; name++) {
        const BfLabel *option = bf_labels_find(options, *name);
        if (option)
            bf_suite_option(suite, *name, option->value, BF_FORM_NAMED);
    }
    GString *shared = g_string_new(NULL);
    for (guint i = 0; i < options->len; i++) {
        const BfLabel *option = bf_labels_at(options, i);
        g_autofree char *word = bf_label_word(option);
        if (g_strv_contains(workload, option->name))
            continue;
        if (GPOINTER_TO_UINT(g_hash_table_lookup(report->uses, word)) < report->job_count) {
            bf_suite_option(suite, option->name, option->value, BF_FORM_NAMED);
            continue;
        }
        g_string_append_printf(shared, "%s--%s", shared->len ? " " : "", word);
        if (!bf_labels_find(suite->run_labels, option->name))
            bf_labels_add(suite->run_labels, option->name, option->value, BF_FORM_QUIET);
    }
    return g_string_free(shared, FALSE);
}

/* Latencies were in microseconds, without a suffix, before fio 3. */
static BfJson find_latency(BfJson side, const char *name, double *to_microseconds) {
    g_autofree char *current = g_strconcat(name, "_ns", NULL);
    BfJson latency = bf_json_member(side, current);
    *to_microseconds = latency.start ? 1e-3 : 1;
    return latency.start ? latency : bf_json_member(side, name);
}

static gboolean put_latency(BfSuite *suite, const char *name, BfPrinted value, gboolean optional,
                            GError **error) {
    BfMetric metric = {name, "µs", BF_DIRECTION_LOWER, BF_KIND_SPEED, FALSE, optional};
    return bf_suite_put_named(suite, &metric, (BfCell){.value = value}, error);
}

static gboolean put_percentiles(BfSuite *suite, BfJson side, const char *kind, GError **error) {
    double factor = 1;
    BfJson percentiles = bf_json_member(find_latency(side, kind, &factor), "percentile");
    for (BfJsonItems items = bf_json_items(percentiles); bf_json_next(&items);) {
        double percent = bf_json_printed(items.name).value;
        g_autofree char *name =
            g_strdup_printf("%s p%s", kind, bf_format_plain(bf_printed_exact(percent)).text);
        /* Old versions pad the list with zeros. */
        if (percent > 0 &&
            !put_latency(suite, name, bf_printed_scale(bf_json_double(items.value), factor),
                         percent != 99, error))
            return FALSE;
    }
    return TRUE;
}

/* NaN if there is none, which spoils any sum of it. */
static double get_number(BfJson object, const char *name) {
    BfPrinted number = bf_json_printed(bf_json_member(object, name));
    return number.known ? number.value : NAN;
}

/* Clones of a job run at once, so their rates add up. */
static gboolean read_side(BfSuite *suite, const GArray *clones, const char *name, GError **error) {
    double operations = 0;
    double bytes = 0;
    double waited = 0;
    double count = 0;
    BfJson side = {0};
    for (guint i = 0; i < clones->len; i++) {
        side = bf_json_member(g_array_index(clones, BfJson, i), name);
        if (!side.start)
            return TRUE;
        double factor = 1;
        double mean = get_number(find_latency(side, "lat", &factor), "mean");
        double rate = get_number(side, "iops");
        double total =
            bf_json_member(side, "total_ios").start ? get_number(side, "total_ios") : rate;
        operations += rate;
        bytes += bf_json_member(side, "bw_bytes").start ? get_number(side, "bw_bytes")
                                                        : 1024 * get_number(side, "bw");
        count += total;
        waited += total * mean * factor;
    }
    if (operations == 0 && bytes == 0)
        return TRUE;
    bf_suite_option(suite, "operation", name, BF_FORM_BARE);
    if (!bf_suite_put(suite, &iops, (BfCell){.value = bf_printed_exact(operations)}, error) ||
        !bf_suite_put(suite, &bandwidth, (BfCell){.value = bf_printed_exact(bytes / 1e6)}, error) ||
        (waited > 0 &&
         !put_latency(suite, "lat mean", bf_printed_exact(waited / count), TRUE, error)))
        return FALSE;
    if (clones->len == 1)
        return put_percentiles(suite, side, "clat", error) &&
               put_percentiles(suite, side, "lat", error);
    bf_reading_report(suite->reading, NULL, BF_LEVEL_NOTE, "not-shown", suite->position,
                      "the rates of this job's %u clones are added up, and their latency "
                      "percentiles are left out; fio joins those under --group_reporting",
                      clones->len);
    return TRUE;
}

/* What a job did before it stopped is no result. */
static gboolean put_failure(BfSuite *suite, BfJson job, const Report *report, const char *side,
                            guint code, GError **error) {
    g_autoptr(BfLabels) options = list_options(report, job);
    const BfLabel *pattern = bf_labels_find(options, "rw");
    pattern = pattern ? pattern : bf_labels_find(options, "readwrite");
    const char *does = pattern ? pattern->value : "read";
    if (!strstr(does, side) &&
        !(strstr(does, "rw") && (g_str_equal(side, "read") || g_str_equal(side, "write"))))
        return TRUE;
    g_autofree char *message = g_strdup_printf("the job stopped with error %u", code);
    bf_suite_option(suite, "operation", side, BF_FORM_BARE);
    return bf_suite_put(suite, &iops, bf_failed_cell(message), error);
}

static gboolean read_job(Report *report, const GArray *clones, GError **error) {
    static const char *const sides[] = {"read", "write", "trim", "mixed"};
    BfSuite *suite = report->suite;
    BfJson job = g_array_index(clones, BfJson, 0);
    guint code = 0;
    for (guint i = 0; !code && i < clones->len; i++)
        code = bf_json_count(bf_json_member(g_array_index(clones, BfJson, i), "error"));
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        bf_suite_begin(suite, bf_suite_text(suite, bf_json_member(job, "jobname")),
                       bf_json_position(suite->reading->source, job));
        g_autofree char *arguments = label_job(report, job);
        suite->arguments = arguments;
        if (code ? !put_failure(suite, job, report, sides[i], code, error)
                 : !read_side(suite, clones, sides[i], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_clone(BfJson job, BfJson other) {
    static const char *const names[] = {"jobname", "groupid", "job options"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *one = bf_json_line(bf_json_member(job, names[i]));
        g_autofree char *two = bf_json_line(bf_json_member(other, names[i]));
        g_autofree char *first = bf_compose(one);
        g_autofree char *second = bf_compose(two);
        if (!g_str_equal(first, second))
            return FALSE;
    }
    return TRUE;
}

static void read_date(BfSuite *suite, BfJson seconds) {
    guint stamp = bf_json_count(seconds);
    g_autoptr(GDateTime) time = stamp ? g_date_time_new_from_unix_utc(stamp) : NULL;
    g_autofree char *date = time ? g_date_time_format_iso8601(time) : NULL;
    bf_suite_date(suite, date ? date : "", "");
}

static gboolean read_jobs(BfSuite *suite, GError **error) {
    const BfSource *source = suite->reading->source;
    BfJson root;
    if (!bf_json_parse_output(suite->reading, &root, error))
        return FALSE;
    BfJsonObject top = bf_json_object(root);
    BfJson jobs = bf_json_get(&top, "jobs");
    if (!bf_json_expect(source, jobs, BF_JSON_ARRAY, "\"jobs\"", error))
        return FALSE;
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Report report = {suite, bf_json_get(&top, "global options"), uses, 0};
    count_options(&report, jobs);
    const char *version = bf_suite_text(suite, bf_json_get(&top, "fio version"));
    bf_suite_software(suite, "fio", version + (g_str_has_prefix(version, "fio-") ? 4 : 0));
    read_date(suite, bf_json_get(&top, "timestamp"));

    g_autoptr(GArray) clones = g_array_new(FALSE, FALSE, sizeof(BfJson));
    for (BfJsonItems items = bf_json_items(jobs); bf_json_next(&items);) {
        if (clones->len && !is_clone(g_array_index(clones, BfJson, 0), items.value)) {
            if (!read_job(&report, clones, error))
                return FALSE;
            g_array_set_size(clones, 0);
        }
        g_array_append_val(clones, items.value);
    }
    return clones->len == 0 || read_job(&report, clones, error);
}

static gboolean detect_fio(const BfSource *source) {
    return bf_json_has(source, "fio version") && !bf_json_has(source, "client_stats");
}

static gboolean read_fio(BfReading *reading, GError **error) {
    return bf_suite_read(reading, read_jobs, error);
}

const BfReader bf_reader_fio = {"fio", detect_fio, read_fio, BF_NAMES_OF_TOOL};
