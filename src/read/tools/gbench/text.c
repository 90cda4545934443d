/* The CSV and the console output of Google Benchmark, which have the rows of its JSON. */
#include "read/signature.h"
#include "read/tables/columns.h"
#include "read/tools/rewritten.h"
#include "read/tools/sheet.h"

#include <math.h>
#include <string.h>

#define MAX_CONTEXT_LINES 100
#define REPEATS "/repeats:"

extern const BfReader bf_reader_gbench;

static const char *const columns[] = {"real_time", "name", "iterations|time_unit",
                                      "cpu_time|time_unit", NULL};

/* The suffix of an aggregate's name, or the end of any other. */
static const char *find_aggregate(const char *name) {
    static const char *const suffixes[] = {"_mean", "_median", "_stddev", "_cv",
                                           "_BigO", "_RMS",    NULL};
    const char *suffix = strrchr(name, '_');
    return suffix && g_strv_contains(suffixes, suffix) ? suffix : name + strlen(name);
}

/* An aggregate's iterations are its repetitions in every version that prints a "_cv" row. In early
 * ones they are those of one repetition. A name has them if the program, not a flag, set them. */
static void add_name(BfRewriting *out, const char *name, BfPrinted iterations) {
    bf_rewriting_add_text(out, "name", name);
    /* "_min" and "_max" may be aggregates too. */
    if (!*find_aggregate(name) && !g_str_has_suffix(name, "_min") &&
        !g_str_has_suffix(name, "_max"))
        bf_rewriting_count_result(out, bf_span_of(name));
    const char *repeats = strstr(name, REPEATS);
    if (repeats) {
        repeats += strlen(REPEATS);
        bf_rewriting_add_number(out, "repetitions",
                                bf_printed_parse(repeats, (gssize)strspn(repeats, "0123456789")));
    } else if (g_str_has_suffix(name, "_cv")) {
        bf_rewriting_add_number(out, "repetitions", iterations);
    }
}

static void add_failure(BfRewriting *out, const char *message) {
    bf_rewriting_add_raw(out, "error_occurred", "true");
    bf_rewriting_add_text(out, "error_message", message);
}

/* "L1 Data 32 KiB (x2)" */
static void add_cache(GString *caches, BfSpan line) {
    BfSpan level = bf_span_take_word(&line);
    BfSpan type = bf_span_take_word(&line);
    BfPrinted size = bf_span_number(bf_span_take_word(&line));
    if (bf_span_length(level) != 2 || *level.start != 'L' || !g_ascii_isdigit(level.start[1]) ||
        !size.known || !bf_span_take_phrase(&line, "KiB"))
        return;
    g_autofree char *name = bf_span_copy(type);
    g_string_append_printf(caches, "%s{\"level\":%c,\"size\":%s,\"type\":", caches->len ? "," : "",
                           level.start[1],
                           bf_format_plain(bf_printed_exact(size.value * 1024)).text);
    bf_json_append_string(caches, name);
    g_string_append_c(caches, '}');
}

/* Both formats describe the machine in the same lines, above their header. */
static void add_context(BfRewriting *out, BfSpan text) {
    g_autoptr(GString) caches = g_string_new(NULL);
    g_string_append(out->text, "],\"context\":{");
    for (guint i = 0; i < MAX_CONTEXT_LINES && !bf_span_is_empty(text); i++) {
        BfSpan line = bf_span_take_line(&text);
        g_autofree char *copy = bf_span_copy(line);
        const char *cpus = bf_span_find(line, "Run on (");
        if (strspn(copy, "0123456789") == 4 && copy[4] == '-') {
            bf_rewriting_add_text(out, "date", copy);
        } else if (cpus) {
            line.start = cpus + strlen("Run on (");
            bf_rewriting_add_number(out, "num_cpus", bf_span_number(bf_span_take_word(&line)));
            bf_span_take_word(&line);
            bf_rewriting_add_number(
                out, "mhz_per_cpu",
                bf_printed_exact(round(bf_span_number(bf_span_take_word(&line)).value)));
        } else if (strstr(copy, "CPU scaling is enabled")) {
            bf_rewriting_add_raw(out, "cpu_scaling_enabled", "true");
        } else if (strstr(copy, "Library was built as DEBUG")) {
            bf_rewriting_add_text(out, "library_build_type", "debug");
        } else {
            add_cache(caches, line);
        }
    }
    bf_rewriting_add_raw(out, "caches", "[");
    g_string_append_printf(out->text, "%s]}}", caches->str);
}

static const char *const figures[] = {"real_time", "cpu_time", "bytes_per_second",
                                      "items_per_second", NULL};
static const char *const remarks[] = {"name",           "iterations",    "time_unit", "label",
                                      "error_occurred", "error_message", NULL};

static gboolean is_added(const BfSheet *sheet, guint field) {
    return *sheet->header[field] && !bf_sheet_is_among(sheet, field, figures) &&
           !bf_sheet_is_among(sheet, field, remarks);
}

/* How many columns a script put before the name. Where the times come first, columns were moved. */
static guint count_leading(const BfSheet *sheet) {
    guint name = bf_sheet_find(sheet, "name");
    return name < bf_sheet_find(sheet, "real_time") ? name : 0;
}

static void report_leading_numbers(const BfSheet *sheet) {
    for (guint i = 0; i < count_leading(sheet); i++)
        if (is_added(sheet, i) && bf_typed_is_number(bf_rows_get(sheet->rows, i)))
            bf_reading_report(sheet->reading, NULL, BF_LEVEL_WARNING, "guessed-role",
                              bf_rows_position(sheet->rows, i),
                              "the column \"%s\" is taken for a parameter; if it is a counter, "
                              "move it after \"name\"",
                              sheet->header[i]);
}

/* Text that a script put before the name tells rows apart, as the parts of a name do. */
static char *name_row(const BfSheet *sheet) {
    GString *name = g_string_new(bf_sheet_get(sheet, "name"));
    gssize end = find_aggregate(name->str) - name->str;
    for (guint i = count_leading(sheet); i-- > 0;) {
        const char *text = bf_rows_get(sheet->rows, i);
        g_autofree char *part = g_strdup_printf("/%s:%s", sheet->header[i], text);
        if (is_added(sheet, i) && *text)
            g_string_insert(name, end, part);
    }
    return g_string_free(name, FALSE);
}

/* A benchmark leaves the counters of others empty. The main reader reports a bad real time. */
static void add_figure(BfRewriting *out, BfSheet *sheet, const char *name, guint field) {
    BfPrinted number = bf_sheet_number_at(sheet, field).number;
    const char *text = bf_rows_get(sheet->rows, field);
    bf_rewriting_add_number(out, name, number);
    if (!number.known && *text && !sheet->error && !g_str_equal(name, "real_time"))
        bf_reading_report(sheet->reading, NULL, BF_LEVEL_WARNING, "skipped-value",
                          bf_rows_position(sheet->rows, field),
                          "this value of \"%s\" is not a finite number, and is left out", name);
}

static void rewrite_row(BfRewriting *out, BfSheet *sheet) {
    g_autofree char *name = name_row(sheet);
    g_autofree char *unit = bf_unit_tidy(bf_sheet_get(sheet, "time_unit"));
    gboolean failed = *bf_sheet_get(sheet, "error_occurred") != '\0';
    /* Only a failure and a ratio have no unit. */
    if (!*unit && bf_sheet_find(sheet, "time_unit") < sheet->width && !failed &&
        !g_str_has_suffix(name, "_cv") && !g_str_has_suffix(name, "_RMS")) {
        bf_sheet_report_skipped(sheet);
        return;
    }
    bf_rewriting_open(out, sheet->rows->start);
    add_name(out, name, bf_sheet_number(sheet, "iterations").number);
    if (failed)
        add_failure(out, bf_sheet_get(sheet, "error_message"));
    if (*unit)
        bf_rewriting_add_text(out, "time_unit", unit);
    if (*bf_sheet_get(sheet, "label"))
        bf_rewriting_add_text(out, "label", bf_sheet_get(sheet, "label"));
    for (const char *const *figure = figures; *figure; figure++)
        add_figure(out, sheet, *figure, bf_sheet_find(sheet, *figure));
    for (guint k = 0, leading = count_leading(sheet); k < sheet->width; k++) {
        guint i = sheet->by_name[k];
        if (i >= leading && is_added(sheet, i))
            add_figure(out, sheet, sheet->header[i], i);
    }
    g_string_append_c(out->text, '}');
}

static gboolean rewrite_csv(BfRewriting *out, GError **error) {
    g_autoptr(BfSheet) sheet = bf_sheet_new(out->reading, columns, error);
    if (!sheet)
        return FALSE;
    BfSpan above = {out->reading->source->text, sheet->rows->start};
    g_string_append(out->text, "{\"benchmarks\":[");
    for (gboolean first = TRUE; !bf_rewriting_is_full(out) && bf_sheet_next(sheet); first = FALSE) {
        if (first)
            report_leading_numbers(sheet);
        rewrite_row(out, sheet);
    }
    add_context(out, above);
    return bf_sheet_check(sheet, error);
}

/* "1.5k", "11.6Gi/s", "4m". Older versions count bytes in 1,024s without the "i". */
static BfPrinted parse_counter(const char *name, const char *text) {
    static const char large[] = "kMGTPEZY";
    static const char small[] = "munpfazy";
    char *rest = NULL;
    double value = g_ascii_strtod(text, &rest);
    if (rest == text)
        return (BfPrinted){0};
    const char *up = *rest ? strchr(large, *rest == 'K' ? 'k' : *rest) : NULL;
    const char *down = *rest ? strchr(small, *rest) : NULL;
    gboolean binary = up && rest[1] == 'i';
    double base = binary || g_str_equal(name, "bytes_per_second") ? 1024 : 1000;
    value *= pow(base, up ? (double)(up - large + 1) : down ? (double)(small - down - 1) : 0);
    rest += (up || down) + binary;
    gboolean whole = g_strv_contains((const char *[]){"", "s", "/s", "%", NULL}, rest);
    return whole ? bf_printed_exact(value) : (BfPrinted){0};
}

/* Counters are "name=value", or bare under the header's names. What follows them is the label. */
static void add_counters(BfRewriting *out, BfSpan rest, BfSpan names) {
    for (BfSpan after = rest; !bf_span_is_empty(rest); rest = after) {
        g_autofree char *word = bf_span_copy(bf_span_take_word(&after));
        g_autofree char *heading = bf_span_copy(bf_span_take_word(&names));
        char *value = *heading ? word : strchr(word, '=');
        if (value && !*heading)
            *value++ = '\0';
        const char *name = *heading ? heading : word;
        BfPrinted number = value ? parse_counter(name, value) : (BfPrinted){0};
        if (!number.known)
            break;
        bf_rewriting_add_number(out, name, number);
    }
    g_autofree char *label = bf_span_copy(rest);
    if (*label)
        bf_rewriting_add_text(out, "label", label);
}

typedef struct {
    BfSpan name;
    BfSpan words[5]; /* real time, its unit, CPU time, its unit, iterations */
    BfSpan rest;
} Row;

static gboolean is_unit(BfSpan word) {
    g_autofree char *unit = bf_span_length(word) < 4 ? bf_span_copy(word) : NULL;
    return unit && g_strv_contains((const char *[]){"ns", "us", "µs", "ms", "s", "%", NULL}, unit);
}

/* A name may have spaces, so it ends where the figures begin. */
static gboolean parse_row(BfSpan line, gpointer data) {
    Row unwanted;
    Row *row = data ? data : &unwanted;
    for (BfSpan rest = line; !bf_span_is_empty(bf_span_take_word(&rest));) {
        *row = (Row){.name = {line.start, rest.start}, .rest = rest};
        for (gsize i = 0; i < G_N_ELEMENTS(row->words); i++)
            row->words[i] = bf_span_take_word(&row->rest);
        if (bf_span_number(row->words[0]).known && is_unit(row->words[1]) &&
            bf_span_number(row->words[2]).known && is_unit(row->words[3]) &&
            bf_span_holds_only(row->words[4], "0123456789"))
            return TRUE;
    }
    return FALSE;
}

/* A failure, a skip or a fit of complexity; FALSE for any other line. */
static gboolean rewrite_remark(BfRewriting *out, BfSpan line) {
    static const char *const marks[] = {" ERROR OCCURRED: '", " SKIPPED: '", "_BigO ", "_RMS "};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        const char *mark = bf_span_find(line, marks[i]);
        if (!mark)
            continue;
        gboolean failed = *mark == ' ';
        const char *after = mark + strlen(marks[i]);
        g_autofree char *name = bf_span_copy((BfSpan){line.start, failed ? mark : after});
        g_autofree char *message = bf_span_copy((BfSpan){after, line.end});
        if (g_str_has_suffix(message, "'"))
            message[strlen(message) - 1] = '\0';
        bf_rewriting_open(out, line.start);
        bf_rewriting_add_text(out, "name", name);
        if (failed)
            add_failure(out, message);
        g_string_append_c(out->text, '}');
        return TRUE;
    }
    return FALSE;
}

static void rewrite_measurement(BfRewriting *out, const Row *row, BfSpan counters) {
    g_autofree char *name = bf_span_copy(row->name);
    g_autofree char *unit = bf_span_copy(row->words[1]);
    bf_rewriting_open(out, row->name.start);
    add_name(out, name, bf_span_number(row->words[4]));
    bf_rewriting_add_number(out, "real_time", bf_span_number(row->words[0]));
    bf_rewriting_add_number(out, "cpu_time", bf_span_number(row->words[2]));
    bf_rewriting_add_text(out, "time_unit", unit);
    add_counters(out, row->rest, counters);
    g_string_append_c(out->text, '}');
}

static gboolean take_header(BfSpan *line) {
    return bf_span_take_phrase(line, "Benchmark Time CPU Iterations");
}

static gboolean rewrite_console(BfRewriting *out, GError **error G_GNUC_UNUSED) {
    const BfSource *source = out->reading->source;
    BfSpan text = bf_source_span(source);
    BfSpan above = {text.start, text.start};
    BfSpan counters = above;
    g_string_append(out->text, "{\"benchmarks\":[");
    while (!bf_span_is_empty(text) && !bf_rewriting_is_full(out)) {
        BfSpan line = bf_span_take_line(&text);
        Row row;
        if (take_header(&line)) {
            above.end = bf_span_is_empty(above) ? line.start : above.end;
            bf_span_take_phrase(&line, "UserCounters...");
            counters = line;
        } else if (!rewrite_remark(out, line) && parse_row(line, &row)) {
            rewrite_measurement(out, &row, counters);
        }
    }
    add_context(out, above);
    return TRUE;
}

static gboolean is_header(BfSpan line, gpointer unused G_GNUC_UNUSED) {
    return take_header(&line);
}

/* Rows are often pasted without their header. */
static gboolean detect_text(const BfSource *source) {
    return bf_sheet_detect(source, columns) ||
           bf_has_signature(source, BF_LOG_BYTES, "Iterations", is_header) ||
           bf_has_signature(source, BF_PREAMBLE_BYTES, "BM_", parse_row);
}

static gboolean read_text(BfReading *reading, GError **error) {
    return bf_read_rewritten(
        reading, bf_sheet_detect(reading->source, columns) ? rewrite_csv : rewrite_console,
        &bf_reader_gbench, error);
}

const BfReader bf_reader_gbench_text = {"gbench-text", detect_text, read_text, BF_NAMES_OF_TOOL};
