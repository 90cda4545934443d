/* The JSON and the summary CSV of BenchmarkDotNet. */
#include "model/units.h"
#include "read/file_labels.h"
#include "read/tables/columns.h"
#include "read/tools/sheet.h"
#include "read/tools/suite.h"
#include "stats/student.h"

#include <math.h>
#include <string.h>

#define ERROR_TAIL 0.0005 /* "Error" is half of a 99.9% interval */
#define SLACK 1.0001      /* for the tool's own approximation of t */
#define MOST_ITERATIONS 1000
#define GENERATED_JOB "Job-"

static const BfMetric mean_time = {"Mean", "ns", BF_DIRECTION_LOWER, BF_KIND_SPEED, FALSE, FALSE};
static const BfMetric allocated = {"Allocated",    "B/op", BF_DIRECTION_LOWER,
                                   BF_KIND_MEMORY, FALSE,  FALSE};
static const char *const generations[] = {"Gen0", "Gen1", "Gen2"};

/* A description with spaces is put in single quotes. */
static void begin(BfSuite *suite, const char *method, BfPosition position) {
    gsize length = strlen(method);
    gsize quoted = length > 2 && method[0] == '\'' && method[length - 1] == '\'';
    g_autofree char *title = g_strndup(method + quoted, length - 2 * quoted);
    bf_suite_begin(suite, title, position);
}

/* A job without a name is given a random one, which says nothing. */
static void add_setting(BfSuite *suite, const char *name, const char *value) {
    gboolean is_job = g_ascii_strcasecmp(name, "Job") == 0;
    if (!g_str_equal(value, "Default") && !(is_job && g_str_has_prefix(value, GENERATED_JOB)))
        bf_suite_condition(suite, name, value,
                           is_job || g_str_equal(name, "Runtime") ? BF_FORM_BARE
                                                                  : BF_FORM_ASSIGNED);
}

static void add_parameter(BfSuite *suite, const char *name, const char *value) {
    bf_suite_option(suite, name, value, BF_FORM_NAMED);
}

static gboolean put_collections(BfSuite *suite, gsize generation, BfPrinted count, GError **error) {
    BfMetric metric = {generations[generation],
                       "collections per 1,000 ops",
                       BF_DIRECTION_LOWER,
                       BF_KIND_COUNTER,
                       FALSE,
                       TRUE};
    return !count.known || bf_suite_put_named(suite, &metric, (BfCell){.value = count}, error);
}

static gboolean starts_pair(const char *at) {
    while (g_ascii_isalnum(*at) || *at == '_')
        at++;
    return *at == '=';
}

/* "N=10&Text=a&b": a value may hold the separator, but is not followed by "NAME=". */
static void add_pairs(BfSuite *suite, const char *text, const char *separator,
                      void (*add)(BfSuite *, const char *, const char *)) {
    g_autofree char *pairs = g_strdup(text);
    for (char *name = pairs, *value; name && (value = strchr(name, '='));) {
        char *end = value;
        while ((end = strstr(end + 1, separator)) && !starts_pair(end + strlen(separator)))
            continue;
        *value++ = '\0';
        if (end)
            *end = '\0';
        add(suite, name, value);
        name = end ? end + strlen(separator) : NULL;
    }
}

/* Only the display has the job: "Type.Method: Name(Setting=1, Other=2) [Parameter=3]". */
static void read_job(BfSuite *suite, const char *display, const char *method, gboolean has_more) {
    g_autofree char *mark = g_strconcat(method, ": ", NULL);
    const char *start = strstr(display, mark);
    g_autofree char *job = g_strdup(start ? start + strlen(mark) : "");
    char *end = has_more ? strstr(job, " [") : NULL;
    if (end)
        *end = '\0';
    char *settings = g_str_has_suffix(job, ")") ? strchr(job, '(') : NULL;
    if (settings) {
        job[strlen(job) - 1] = '\0';
        *settings++ = '\0';
    }
    add_setting(suite, "Job", job);
    add_pairs(suite, settings ? settings : "", ", ", add_setting);
}

/* The stage "Result" has the timed iterations, less the overhead and the outliers. */
static void add_launches(BfSuite *suite, BfJson measurements) {
    guint launch = 0;
    for (BfJsonItems items = bf_json_items(measurements); bf_json_next(&items);) {
        BfJsonObject iteration = bf_json_object(items.value);
        if (!bf_json_is(bf_json_get(&iteration, "IterationStage"), "Result") &&
            !bf_json_is(bf_json_get(&iteration, "IterationMode"), "Result"))
            continue;
        guint index = bf_json_count(bf_json_get(&iteration, "LaunchIndex"));
        if (index != launch)
            bf_suite_end_process(suite);
        launch = index;
        double operations = bf_json_double(bf_json_get(&iteration, "Operations")).value;
        bf_suite_add_timing(suite,
                            bf_printed_scale(bf_json_double(bf_json_get(&iteration, "Nanoseconds")),
                                             operations > 0 ? 1 / operations : 0));
    }
}

static BfCell read_time(BfSuite *suite, const BfJsonObject *benchmark) {
    BfJson statistics = bf_json_get(benchmark, "Statistics");
    if (bf_json_kind(statistics) != BF_JSON_OBJECT)
        return bf_failed_cell(NULL);
    add_launches(suite, bf_json_get(benchmark, "Measurements"));
    BfCell cell = bf_suite_take_timings(suite);
    if (!cell.samples) {
        for (BfJsonItems items = bf_json_member_items(statistics, "OriginalValues");
             bf_json_next(&items);)
            bf_suite_add_timing(suite, bf_json_double(items.value));
        cell = bf_suite_take_timings(suite);
    }
    BfPrinted se = bf_json_double(bf_json_member(statistics, "StandardError"));
    guint count = bf_json_count(bf_json_member(statistics, "N"));
    if (!cell.samples && count > 1 && se.value >= 0) {
        cell = (BfCell){.se = se, .n = count};
        bf_suite_note_one_process(suite, "the iterations of all launches");
    }
    cell.value = bf_json_double(bf_json_member(statistics, "Mean"));
    return cell;
}

static gboolean read_memory(BfSuite *suite, BfJson memory, GError **error) {
    BfPrinted bytes = bf_json_double(bf_json_member(memory, "BytesAllocatedPerOperation"));
    double operations = bf_json_double(bf_json_member(memory, "TotalOperations")).value;
    if (operations <= 0)
        return TRUE;
    if (bytes.known && !bf_suite_put_named(suite, &allocated, (BfCell){.value = bytes}, error))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(generations); i++) {
        g_autofree char *name = g_strconcat(generations[i], "Collections", NULL);
        BfPrinted count = bf_json_double(bf_json_member(memory, name));
        if (!put_collections(suite, i, bf_printed_scale(count, 1000 / operations), error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_benchmark(BfSuite *suite, BfJson value, GError **error) {
    BfJsonObject benchmark = bf_json_object(value);
    BfJson titled = bf_json_get(&benchmark, "MethodTitle");
    g_autofree char *method =
        bf_json_line(titled.start ? titled : bf_json_get(&benchmark, "Method"));
    begin(suite, method, bf_json_position(suite->reading->source, value));
    bf_suite_option(suite, "Namespace", bf_suite_text(suite, bf_json_get(&benchmark, "Namespace")),
                    BF_FORM_QUIET);
    bf_suite_option(suite, "Type", bf_suite_text(suite, bf_json_get(&benchmark, "Type")),
                    BF_FORM_QUIET);
    const char *parameters = bf_suite_text(suite, bf_json_get(&benchmark, "Parameters"));
    add_pairs(suite, parameters, "&", add_parameter);
    read_job(suite, bf_suite_text(suite, bf_json_get(&benchmark, "DisplayInfo")), method,
             *parameters != '\0');
    return bf_suite_put(suite, &mean_time, read_time(suite, &benchmark), error) &&
           read_memory(suite, bf_json_get(&benchmark, "Memory"), error);
}

static void read_host(BfSuite *suite, BfJson host) {
    static const char *const software[][2] = {{"OS", "OsVersion"},
                                              {"Architecture", "Architecture"},
                                              {"Host Runtime", "RuntimeVersion"},
                                              {"BenchmarkDotNet", "BenchmarkDotNetVersion"}};
    bf_suite_hardware(suite, "Processor",
                      bf_suite_text(suite, bf_json_member(host, "ProcessorName")));
    bf_suite_hardware(suite, "CPUs",
                      bf_suite_text(suite, bf_json_member(host, "LogicalCoreCount")));
    for (gsize i = 0; i < G_N_ELEMENTS(software); i++)
        bf_suite_software(suite, software[i][0],
                          bf_suite_text(suite, bf_json_member(host, software[i][1])));
}

/* "Lists" for "Sample.Lists-" and whatever follows. */
static void set_title(BfReading *reading, const char *name, const char *end) {
    const char *dot = memrchr(name, '.', (gsize)(end - name));
    name = dot ? dot + 1 : name;
    g_free(reading->dataset->title);
    reading->dataset->title = g_strndup(name, (gsize)(end - name));
}

/* The title ends in the time of the run: "Sample.Lists-20200529-164431". A joined report has no
 * class in it. */
static void read_title(BfSuite *suite, const char *title) {
    const gsize length = strlen("20200529-164431");
    const char *at = title + (strlen(title) > length ? strlen(title) - length : strlen(title));
    g_autofree char *date = *at ? g_strdup_printf("%.4s-%.2s-%.2s %.2s:%.2s:%.2s", at, at + 4,
                                                  at + 6, at + 9, at + 11, at + 13)
                                : NULL;
    bf_suite_date(suite, date ? date : "", "");
    if (*suite->reading->dataset->date && !g_str_has_prefix(title, "BenchmarkRun"))
        set_title(suite->reading, title, title + strcspn(title, "-"));
}

static gboolean read_benchmarks(BfSuite *suite, GError **error) {
    BfJson root;
    if (!bf_json_parse_output(suite->reading, &root, error))
        return FALSE;
    read_host(suite, bf_json_member(root, "HostEnvironmentInfo"));
    read_title(suite, bf_suite_text(suite, bf_json_member(root, "Title")));
    for (BfJsonItems items = bf_json_member_items(root, "Benchmarks"); bf_json_next(&items);)
        if (!read_benchmark(suite, items.value, error))
            return FALSE;
    return TRUE;
}

/* The job's settings run from "Job" to "WarmupCount", and the parameters from there to "Mean". */
static const char *const columns[] = {"Warmup Count", "Method", "Job", "Mean", NULL};

/* The columns after "Mean" that are read, or are worked out from the same iterations. */
static const char *const figures[] = {
    "Mean", "Error", "StdDev", "StdErr",    "Median",      "Min",    "Max",      "Q1",
    "Q3",   "Op/s",  "Rank",   "Ratio",     "RatioSD",     "Scaled", "ScaledSD", "Baseline",
    "Gen0", "Gen1",  "Gen2",   "Allocated", "Alloc Ratio", "MValue", NULL};

static gboolean is_setting(const char *heading) {
    static const char settings[] =
        "|job|analyzelaunchvariance|evaluateoverhead|maxabsoluteerror|maxrelativeerror"
        "|mininvokecount|miniterationtime|outliermode|affinity|environmentvariables|jit"
        "|largeaddressaware|platform|powerplanmode|runtime|allowverylargeobjects|concurrent"
        "|cpugroups|force|heapaffinitizemask|heapcount|noaffinitize|retainvm|server|arguments"
        "|buildconfiguration|clock|enginefactory|nugetreferences|toolchain|ismutator|"
        "invocationcount"
        "|iterationcount|iterationtime|launchcount|maxiterationcount|maxwarmupiterationcount"
        "|memoryrandomization|miniterationcount|minwarmupiterationcount|runstrategy|unrollfactor"
        "|warmupcount|";
    g_autofree char *words = bf_header_words(heading);
    return bf_is_listed(settings, words, NULL);
}

static BfPrinted get_time(BfSheet *sheet, const char *column) {
    BfTyped typed = bf_sheet_number(sheet, column);
    return bf_printed_scale(typed.number, bf_unit_conversion(typed.unit, "ns"));
}

static BfPrinted get_bytes(BfSheet *sheet, const char *column) {
    static const char *const units[] = {"B", "KB", "MB", "GB", "TB"};
    BfTyped typed = bf_sheet_number(sheet, column);
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_ascii_strcasecmp(typed.unit, units[i]) == 0)
            return bf_printed_scale(typed.number, pow(1024, (double)i));
    return g_str_equal(bf_sheet_get(sheet, column), "-") ? bf_printed_exact(0) : (BfPrinted){0};
}

static double margin_in_deviations(guint count) {
    return bf_student_critical(ERROR_TAIL, count - 1) / sqrt(count);
}

/* Error / StdDev is t(N - 1) / √N, which falls with N. Where the printed digits allow several N, or
 * fall between two, this is the least, so that the SE is never understated. 0 if there is none. */
static guint count_iterations(BfPrinted margin, BfPrinted deviation) {
    if (margin.value <= 0 || deviation.value <= 0)
        return 0;
    double most = SLACK * (margin.value + margin.step / 2) / (deviation.value - deviation.step / 2);
    double least =
        (margin.value - margin.step / 2) / (deviation.value + deviation.step / 2) / SLACK;
    guint low = 2;
    for (guint high = MOST_ITERATIONS; low < high;) {
        guint middle = (low + high) / 2;
        if (margin_in_deviations(middle) > most)
            low = middle + 1;
        else
            high = middle;
    }
    return margin_in_deviations(low) >= least ? low : low > 2 ? low - 1 : 0;
}

static BfCell summarise(BfSuite *suite, BfSheet *sheet) {
    if (g_str_equal(bf_sheet_get(sheet, "Mean"), "NA"))
        return bf_failed_cell(NULL);
    BfCell cell = {.value = get_time(sheet, "Mean")};
    BfPrinted deviation = get_time(sheet, "StdDev");
    cell.n = count_iterations(get_time(sheet, "Error"), deviation);
    if (cell.n) {
        bf_cell_set_deviation(&cell, deviation);
        bf_suite_note_one_process(suite, "the iterations of all launches");
    } else if (deviation.known) {
        cell.note = bf_word_spread("SD", deviation, "ns");
        bf_suite_note_no_error(suite, "Error and StdDev do not show the number of iterations");
    }
    return cell;
}

typedef enum { FIGURE, GROUP, SETTING, PARAMETER, UNUSED } Role;

static gboolean is_in_order(const BfSheet *sheet) {
    guint job = bf_sheet_find(sheet, "Job");
    guint last_setting = bf_sheet_find(sheet, "WarmupCount");
    return bf_sheet_find(sheet, "Method") < job && job < last_setting &&
           last_setting < bf_sheet_find(sheet, "Mean");
}

/* A column's place says what it is, for a parameter may be called "Max" or "Platform". Once columns
 * have been moved, only its name does. */
static Role find_role(const BfSheet *sheet, guint i, gboolean in_order) {
    static const char *const groups[] = {"Namespace", "Type", "Categories", NULL};
    static const char *const read[] = {"Method", "Mean", "Error",     "StdDev", "Gen0",
                                       "Gen1",   "Gen2", "Allocated", NULL};
    if (!*sheet->header[i] || bf_sheet_is_among(sheet, i, read))
        return FIGURE;
    if (!in_order)
        return bf_sheet_is_among(sheet, i, figures)  ? FIGURE
               : bf_sheet_is_among(sheet, i, groups) ? GROUP
               : is_setting(sheet->header[i])        ? SETTING
                                                     : PARAMETER;
    if (i > bf_sheet_find(sheet, "Mean"))
        return bf_sheet_is_among(sheet, i, figures) ? FIGURE : UNUSED;
    if (i < bf_sheet_find(sheet, "Method") || g_str_equal(sheet->header[i], "Categories"))
        return GROUP;
    /* "Job" is the first setting. */
    if (i < bf_sheet_find(sheet, "Job"))
        return is_setting(sheet->header[i]) ? SETTING : PARAMETER;
    return i <= bf_sheet_find(sheet, "WarmupCount") ? SETTING : PARAMETER;
}

static void report_columns(const BfSheet *sheet) {
    gboolean in_order = is_in_order(sheet);
    for (guint i = 0; i < sheet->width; i++) {
        Role role = find_role(sheet, i, in_order);
        if (role == UNUSED)
            bf_reading_report(sheet->reading, NULL, BF_LEVEL_WARNING, "unused-column",
                              bf_rows_position(sheet->rows, i),
                              "the column \"%s\" is not used; a parameter belongs before \"Mean\"",
                              sheet->header[i]);
        else if (role == PARAMETER && !in_order)
            bf_reading_report(sheet->reading, NULL, BF_LEVEL_WARNING, "guessed-role",
                              bf_rows_position(sheet->rows, i),
                              "the columns are not in BenchmarkDotNet's order, and \"%s\" is taken "
                              "for a parameter; delete it if it is a measurement",
                              sheet->header[i]);
    }
}

static void add_labels(BfSuite *suite, BfSheet *sheet) {
    gboolean in_order = is_in_order(sheet);
    gboolean is_padded = bf_sheet_is_padded(sheet, "UnrollFactor");
    add_setting(suite, "Job", bf_sheet_get(sheet, "Job"));
    add_setting(suite, "Runtime", bf_sheet_get(sheet, "Runtime"));
    for (guint i = 0; i < sheet->width; i++) {
        const char *name = sheet->header[i];
        const char *value = bf_rows_get(sheet->rows, i);
        Role role = find_role(sheet, i, in_order);
        if (role == GROUP)
            bf_suite_option(suite, name, value, BF_FORM_QUIET);
        else if (role == SETTING)
            add_setting(suite, name, value);
        else if (role == PARAMETER && !g_str_equal(value, "?"))
            add_parameter(suite, name, bf_sheet_parameter(sheet, i, is_padded));
    }
}

static gboolean read_row(BfSuite *suite, BfSheet *sheet, GError **error) {
    /* A spreadsheet's total has no job. */
    if (!*bf_sheet_get(sheet, "Job")) {
        bf_sheet_report_skipped(sheet);
        return TRUE;
    }
    begin(suite, bf_sheet_get(sheet, "Method"), bf_sheet_position(sheet));
    BfCell cell = summarise(suite, sheet);
    add_labels(suite, sheet);
    if (!bf_suite_put(suite, &mean_time, cell, error))
        return FALSE;
    BfPrinted bytes = get_bytes(sheet, "Allocated");
    if (bytes.known && !bf_suite_put_named(suite, &allocated, (BfCell){.value = bytes}, error))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(generations); i++) {
        const char *column = generations[i];
        BfPrinted count = g_str_equal(bf_sheet_get(sheet, column), "-")
                              ? bf_printed_exact(0)
                              : bf_sheet_number(sheet, column).number;
        if (!put_collections(suite, i, count, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_rows(BfSuite *suite, GError **error) {
    g_autoptr(BfSheet) sheet = bf_sheet_new(suite->reading, columns, error);
    if (sheet)
        report_columns(sheet);
    while (sheet && bf_sheet_next(sheet))
        if (!read_row(suite, sheet, error))
            return FALSE;
    return sheet && bf_sheet_check(sheet, error);
}

static gboolean is_json(const BfSource *source) {
    return bf_json_has(source, "HostEnvironmentInfo");
}

static gboolean detect_dotnet(const BfSource *source) {
    return is_json(source) || bf_sheet_detect(source, columns);
}

/* The file of a class is "Namespace.Class-report.csv", or "-report-full.json" and the like. */
static gboolean read_dotnet(BfReading *reading, GError **error) {
    g_autofree char *file = bf_file_label(reading->source->file);
    const char *ending = strstr(file, "-report");
    if (ending)
        set_title(reading, file, ending);
    reading->rivals = BF_DIMENSION_TEST;
    return bf_suite_read(reading, is_json(reading->source) ? read_benchmarks : read_rows, error);
}

const BfReader bf_reader_dotnet = {"benchmarkdotnet", detect_dotnet, read_dotnet, BF_NAMES_OF_TOOL};
