/* The samples that criterion saves: a raw.csv, or the document made of its folder. A sample is the
 * time of many iterations, and their number grows from one to the next. */
#include "read/tools/criterion.h"

#include "read/tools/sheet.h"

#include <string.h>

/* What one iteration gets through. */
typedef struct {
    double amount;
    const char *unit; /* of the rate; NULL if there is none */
} Work;

void bf_criterion_begin(BfSuite *suite, const char *group, const char *function, const char *value,
                        BfPosition position) {
    suite->reading->rivals = "function";
    bf_suite_begin(suite, group, position);
    bf_suite_option(suite, "function", function, BF_FORM_BARE);
    BfLabel *label = bf_suite_option(suite, "value", value, BF_FORM_BARE);
    if (label)
        label->joint = BF_JOINT_SLASH;
}

gboolean bf_criterion_put_rate(BfSuite *suite, const char *unit, BfCell cell, GError **error) {
    BfMetric metric = {"throughput", unit, BF_DIRECTION_HIGHER, BF_KIND_SPEED, FALSE, TRUE};
    return bf_suite_put(suite, &metric, cell, error);
}

static Work work_of(const char *kind, BfPrinted amount) {
    static const char *const units[][2] = {
        {"bytes", "B/s"}, {"bits", "bit/s"}, {"elements", "elements/s"}};
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
        if (bf_starts_with(kind, units[i][0]) && amount.value > 0)
            return (Work){amount.value, units[i][1]};
    return (Work){0};
}

static void add_sample(BfSuite *suite, BfPrinted measured, BfPrinted iterations) {
    bf_suite_add_timing(suite, measured.known && iterations.value > 0
                                   ? bf_printed_exact(measured.value / iterations.value)
                                   : (BfPrinted){0});
}

static gboolean put_samples(BfSuite *suite, const char *unit, Work work, GError **error) {
    BfMetric metric = {"time", unit, BF_DIRECTION_LOWER, BF_KIND_SPEED, FALSE, FALSE};
    BfCell time = bf_suite_take_timings(suite);
    BfCell rate = {.n = time.n};
    if (work.unit && time.value.value > 0 && g_str_equal(unit, "ns"))
        rate.value = bf_printed_exact(work.amount * 1e9 / time.value.value);
    /* A reciprocal has the same relative error. */
    if (rate.value.known && time.se.known)
        rate.se = bf_printed_exact(rate.value.value * (time.se.value / time.value.value));
    return bf_suite_put(suite, &metric, time, error) &&
           (!rate.value.known || bf_criterion_put_rate(suite, work.unit, rate, error));
}

/* Different benchmarks may have one id, and then only the " #2" of a title tells them apart. */
static void add_copy_number(const BfJsonObject *id, char **part) {
    g_autofree char *title = bf_json_line(bf_json_get(id, "title"));
    const char *number = g_strrstr(title, " #");
    g_autofree char *full = bf_json_line(bf_json_get(id, "full_id"));
    if (!number || !g_ascii_isdigit(number[2]) || number[2 + strspn(number + 2, "0123456789")] ||
        g_str_equal(full, title))
        return;
    g_autofree char *plain = *part;
    *part = g_strconcat(plain, number, NULL);
}

static gboolean read_saved(BfSuite *suite, BfJson saved, GError **error) {
    BfJsonObject id = bf_json_object(bf_json_member(saved, "benchmark"));
    g_autofree char *group = bf_json_line(bf_json_get(&id, "group_id"));
    g_autofree char *function = bf_json_line(bf_json_get(&id, "function_id"));
    g_autofree char *value = bf_json_line(bf_json_get(&id, "value_str"));
    add_copy_number(&id, *value ? &value : *function ? &function : &group);
    /* A line of the joined document is no place that the user could look up. */
    bf_criterion_begin(suite, group, function, value,
                       bf_position_of_file(suite->reading->source->file));
    bf_suite_condition(suite, "baseline", bf_suite_text(suite, bf_json_member(saved, "baseline")),
                       BF_FORM_BARE);
    /* Before version 0.3 the two lists had no names. */
    BfJsonItems lists = bf_json_items(bf_json_member(saved, "sample"));
    BfJson sample = bf_json_member(saved, "sample");
    BfJsonItems counts = bf_json_member_items(sample, "iters");
    BfJsonItems times = bf_json_member_items(sample, "times");
    if (!lists.named && bf_json_next(&lists)) {
        counts = bf_json_items(lists.value);
        times = bf_json_items(bf_json_next(&lists) ? lists.value : (BfJson){0});
    }
    while (bf_json_next(&counts) && bf_json_next(&times))
        add_sample(suite, bf_json_double(times.value), bf_json_double(counts.value));
    BfJsonItems work = bf_json_items(bf_json_get(&id, "throughput"));
    bf_json_next(&work);
    return put_samples(suite, "ns",
                       work_of(bf_suite_text(suite, work.name), bf_json_double(work.value)), error);
}

static gboolean read_folder(BfSuite *suite, GError **error) {
    BfJson root;
    if (!bf_json_parse(suite->reading->source, &root, error))
        return FALSE;
    for (BfJsonItems items = bf_json_member_items(root, BF_CRITERION_FOLDER_KEY);
         bf_json_next(&items);)
        if (!read_saved(suite, items.value, error))
            return FALSE;
    return TRUE;
}

static const char *const columns[] = {"iteration_count", "group", "function", "value", NULL};
static const char *const required[] = {"iteration_count",
                                       "group",
                                       "function",
                                       "value",
                                       "sample_measured_value|sample_time_nanos",
                                       "unit|sample_time_nanos",
                                       NULL};

static gboolean is_added(const BfSheet *sheet, guint field) {
    static const char *const others[] = {"throughput_num",        "throughput_type",   "unit",
                                         "sample_measured_value", "sample_time_nanos", NULL};
    return !bf_sheet_is_among(sheet, field, columns) && !bf_sheet_is_among(sheet, field, others);
}

/* A column that the tester put before "group" tells joined files apart. */
static char *identify(const BfSheet *sheet) {
    GString *id = g_string_new(bf_sheet_get(sheet, "unit"));
    for (const char *const *name = columns + 1; *name; name++)
        g_string_append_printf(id, "\n%s", bf_sheet_get(sheet, *name));
    for (guint i = 0, group = bf_sheet_find(sheet, "group"); i < group; i++)
        g_string_append_printf(id, "\n%s", is_added(sheet, i) ? bf_rows_get(sheet->rows, i) : "");
    return g_string_free(id, FALSE);
}

/* Reads the rows of one benchmark, and leaves the sheet on the row after them if there is one. */
static gboolean read_benchmark(BfSuite *suite, BfSheet *sheet, gboolean *more, GError **error) {
    g_autofree char *id = identify(sheet);
    gboolean old = bf_sheet_find(sheet, "sample_time_nanos") < sheet->width;
    g_autofree char *unit = g_strdup(old ? "ns" : bf_sheet_get(sheet, "unit"));
    if (!*unit) {
        bf_sheet_report_skipped(sheet);
        *more = bf_sheet_next(sheet);
        return TRUE;
    }
    Work work = work_of(bf_sheet_get(sheet, "throughput_type"),
                        bf_sheet_number(sheet, "throughput_num").number);
    const char *measure = old ? "sample_time_nanos" : "sample_measured_value";
    bf_sheet_number(sheet, measure); /* for its decimal mark */
    const char *value = bf_sheet_parameter(sheet, bf_sheet_find(sheet, "value"),
                                           bf_sheet_is_padded(sheet, "iteration_count"));
    bf_criterion_begin(suite, bf_sheet_get(sheet, "group"), bf_sheet_get(sheet, "function"), value,
                       bf_sheet_position(sheet));
    for (guint i = 0, group = bf_sheet_find(sheet, "group"); i < group; i++)
        if (is_added(sheet, i))
            bf_suite_condition(suite, sheet->header[i], bf_rows_get(sheet->rows, i), BF_FORM_BARE);
    for (gboolean same = TRUE; same;) {
        if (sheet->after_header)
            bf_suite_end_process(suite);
        BfTyped measured = bf_sheet_number(sheet, measure);
        add_sample(suite, measured.number, bf_sheet_number(sheet, "iteration_count").number);
        *more = bf_sheet_next(sheet);
        g_autofree char *next = *more ? identify(sheet) : NULL;
        same = g_strcmp0(id, next) == 0;
    }
    return put_samples(suite, unit, work, error);
}

static gboolean read_rows(BfSuite *suite, GError **error) {
    g_autoptr(BfSheet) sheet = bf_sheet_new(suite->reading, required, error);
    for (guint i = 0; sheet && i < sheet->width; i++)
        if (i > bf_sheet_find(sheet, "group") && is_added(sheet, i))
            bf_sheet_report_unused(sheet, i);
    for (gboolean more = sheet && bf_sheet_next(sheet); more;)
        if (!read_benchmark(suite, sheet, &more, error))
            return FALSE;
    return sheet && bf_sheet_check(sheet, error);
}

static gboolean is_folder(const BfSource *source) {
    return g_str_has_prefix(source->text, "{\"" BF_CRITERION_FOLDER_KEY "\"");
}

static gboolean detect_criterion(const BfSource *source) {
    return is_folder(source) || bf_sheet_detect(source, required);
}

static gboolean read_criterion(BfReading *reading, GError **error) {
    return bf_suite_read(reading, is_folder(reading->source) ? read_folder : read_rows, error);
}

const BfReader bf_reader_criterion = {"criterion", detect_criterion, read_criterion,
                                      BF_NAMES_OF_TOOL};
