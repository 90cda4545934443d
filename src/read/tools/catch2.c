/* The benchmarks of Catch2, from its console and XML reporters. Each is a test case, its sections,
 * and a name. Its samples are taken within milliseconds in one process, and are not printed. */
#include "base/limits.h"
#include "base/text.h"
#include "model/units.h"
#include "read/signature.h"
#include "read/tools/suite.h"

#include <string.h>

#define FAILURE "Benchmark failed ("

static const BfMetric mean_time = {"mean", "ns", BF_DIRECTION_LOWER, BF_KIND_SPEED, FALSE, FALSE};

typedef struct {
    BfSuite *suite;
    GPtrArray *path; /* the test case and its sections */
    GString *name;   /* of the benchmark being read */
    BfPosition position;
    BfCell cell;
} Reader;

static gboolean put_benchmark(Reader *reader, GError **error) {
    BfSuite *suite = reader->suite;
    const GPtrArray *path = reader->path;
    suite->reading->rivals = path->len ? "benchmark" : BF_DIMENSION_TEST;
    bf_suite_begin(suite, path->len ? path->pdata[0] : reader->name->str, reader->position);
    for (guint i = 1; i < path->len; i++)
        bf_suite_option(suite, i == 1 ? "section" : NULL, path->pdata[i], BF_FORM_BARE);
    bf_suite_option(suite, "benchmark", path->len ? reader->name->str : "", BF_FORM_BARE);
    if (reader->cell.note)
        bf_suite_note_no_error(suite, "Catch2's samples are taken together in one process; join "
                                      "the output of several runs for one");
    BfCell cell = reader->cell;
    reader->cell = (BfCell){0};
    g_string_truncate(reader->name, 0);
    return bf_suite_put(suite, &mean_time, cell, error);
}

static BfPrinted parse_time(BfSpan number, BfSpan unit) {
    g_autofree char *symbol = bf_span_copy(unit);
    return bf_printed_scale(bf_span_number(number),
                            g_str_equal(symbol, "m") ? 60e9 : bf_unit_conversion(symbol, "ns"));
}

/* A row of three times, which it takes from the text; the first is the estimate. */
static BfPrinted take_estimate(BfSpan *text) {
    BfSpan rest = *text;
    BfSpan line = bf_span_take_line(&rest);
    BfSpan number = bf_span_take_word(&line);
    BfPrinted time = parse_time(number, bf_span_take_word(&line));
    if (time.known)
        *text = rest;
    return time;
}

static gboolean take_counts(BfSpan *line) {
    BfSpan rest = *line;
    for (guint i = 0; i < 2; i++)
        if (!bf_span_holds_only(bf_span_take_last_word(&rest), "0123456789"))
            return FALSE;
    *line = rest;
    return TRUE;
}

static void extend_name(Reader *reader, BfSpan line) {
    g_autofree char *part = bf_span_copy(line);
    if (reader->name->len == 0)
        reader->position = bf_source_position(reader->suite->reading->source, line.start);
    g_string_append_printf(reader->name, "%s%s", reader->name->len && *part ? " " : "", part);
}

static gboolean put_failure(Reader *reader, BfSpan line, GError **error) {
    BfSpan reason = bf_span_trim((BfSpan){bf_span_find(line, FAILURE) + strlen(FAILURE), line.end});
    reason.end -= !bf_span_is_empty(reason) && reason.end[-1] == ')';
    g_autofree char *message = bf_span_copy(reason);
    reader->cell = bf_failed_cell(message);
    return put_benchmark(reader, error);
}

/* A long name is wrapped, and its last line ends in the samples, the iterations and a time. With
 * --benchmark-no-analysis that is the mean; else two rows follow, with the mean and the SD. */
static gboolean read_row(Reader *reader, BfSpan line, BfSpan *text, gboolean analysed,
                         GError **error) {
    const char *failure = bf_span_find(line, FAILURE);
    BfSpan name = {line.start, failure ? failure : line.end};
    if (failure) {
        take_counts(&name);
        extend_name(reader, name);
        return put_failure(reader, line, error);
    }
    BfSpan unit = bf_span_take_last_word(&name);
    BfPrinted time = parse_time(bf_span_take_last_word(&name), unit);
    gboolean is_last = time.known && take_counts(&name);
    extend_name(reader, is_last ? name : line);
    if (!is_last)
        return TRUE;
    BfSpan rest = *text;
    BfSpan next = bf_span_take_line(&rest);
    if (analysed && bf_span_find(next, FAILURE)) {
        *text = rest;
        return put_failure(reader, next, error);
    }
    reader->cell.value = analysed ? take_estimate(text) : time;
    if (analysed)
        reader->cell.note = bf_word_spread("SD", take_estimate(text), "ns");
    return put_benchmark(reader, error);
}

static gboolean is_rule(BfSpan line, const char *character) {
    return bf_span_length(line) > 40 && bf_span_holds_only(bf_span_trim(line), character);
}

/* Sections are indented, and a long name goes on below at the margin. */
static void read_path(Reader *reader, BfSpan text) {
    GPtrArray *path = reader->path;
    g_ptr_array_set_size(path, 0);
    while (!bf_span_is_empty(text) && path->len < BF_MAX_NESTING) {
        BfSpan part = bf_span_take_line(&text);
        while (path->len == 0 && !bf_span_is_empty(text) && *text.start != ' ')
            part.end = bf_span_take_line(&text).end;
        g_ptr_array_add(path, bf_span_copy(part));
    }
}

static gboolean is_header(BfSpan line, gpointer unused G_GNUC_UNUSED) {
    return bf_span_take_phrase(&line, "benchmark name samples iterations");
}

/* The heading of a test case is what stands between the two rules of dashes before one of dots. */
static gboolean read_console(Reader *reader, GError **error) {
    const BfSource *source = reader->suite->reading->source;
    BfSpan text = bf_source_span(source);
    BfSpan between = {text.start, text.start};
    const char *after_rule = text.start;
    enum { OUTSIDE, IN_HEADER, IN_TABLE } place = OUTSIDE;
    gboolean analysed = TRUE;
    while (!bf_span_is_empty(text)) {
        BfSpan line = bf_span_take_line(&text);
        if (is_rule(line, "-")) {
            between = (BfSpan){after_rule, line.start};
            after_rule = text.start;
            place = place == IN_HEADER ? IN_TABLE : OUTSIDE;
            g_string_truncate(reader->name, 0);
        } else if (is_rule(line, ".")) {
            read_path(reader, between);
        } else if (is_header(line, NULL)) {
            place = IN_HEADER;
            analysed = !bf_span_is(bf_span_take_last_word(&line), "mean");
        } else if (bf_span_is_empty(bf_span_trim(line))) {
            g_string_truncate(reader->name, 0);
        } else if (place == IN_TABLE && !read_row(reader, line, &text, analysed, error)) {
            return FALSE;
        }
    }
    return TRUE;
}

static char *get_attribute(const char **names, const char **values, const char *name) {
    while (*names && !g_str_equal(*names, name)) {
        names++;
        values++;
    }
    return bf_squeeze(*names ? *values : NULL);
}

static gboolean is_on_path(const char *element) {
    return g_str_equal(element, "TestCase") || g_str_equal(element, "Section");
}

static BfPosition locate(const Reader *reader, GMarkupParseContext *context) {
    int line = 0;
    g_markup_parse_context_get_position(context, &line, NULL);
    return (BfPosition){reader->suite->reading->source->file, (guint)line, 0};
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error) {
    Reader *reader = data;
    g_autofree char *name = get_attribute(names, values, "name");
    g_autofree char *value = get_attribute(names, values, "value");
    g_autofree char *message = get_attribute(names, values, "message");
    if (g_slist_nth((GSList *)g_markup_parse_context_get_element_stack(context), BF_MAX_NESTING)) {
        bf_fail_nesting(error, locate(reader, context));
    } else if (is_on_path(element)) {
        g_ptr_array_add(reader->path, g_steal_pointer(&name));
    } else if (g_str_equal(element, "BenchmarkResults")) {
        g_string_assign(reader->name, name);
        reader->position = locate(reader, context);
    } else if (g_str_equal(element, "mean") && reader->cell.kind == BF_CELL_VALUE) {
        reader->cell.value = bf_printed_parse(value, -1);
    } else if (g_str_equal(element, "standardDeviation") && !reader->cell.note) {
        reader->cell.note = bf_word_spread("SD", bf_printed_parse(value, -1), "ns");
    } else if (g_str_equal(element, "failed")) {
        bf_cell_clear(&reader->cell);
        reader->cell = bf_failed_cell(message);
    }
}

static void on_end(GMarkupParseContext *context G_GNUC_UNUSED, const char *element, gpointer data,
                   GError **error) {
    Reader *reader = data;
    if (is_on_path(element))
        g_ptr_array_set_size(reader->path, (int)reader->path->len - 1);
    else if (g_str_equal(element, "BenchmarkResults"))
        put_benchmark(reader, error);
}

static gboolean read_xml(Reader *reader, GError **error) {
    static const GMarkupParser parser = {.start_element = on_start, .end_element = on_end};
    const BfSource *source = reader->suite->reading->source;
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, reader, NULL);
    g_autoptr(GError) trouble = NULL;
    if (g_markup_parse_context_parse(context, source->text, (gssize)source->length, &trouble) &&
        g_markup_parse_context_end_parse(context, &trouble))
        return TRUE;
    if (trouble->domain != BF_ERROR)
        return bf_fail(error, BF_ERROR_MALFORMED, locate(reader, context), "broken XML: %s",
                       trouble->message);
    g_propagate_error(error, g_steal_pointer(&trouble));
    return FALSE;
}

static gboolean is_xml(const BfSource *source) {
    return source->text[strspn(source->text, " \t\n")] == '<' &&
           bf_has_signature(source, BF_PREAMBLE_BYTES, "<Catch", NULL) &&
           strstr(source->text, "<BenchmarkResults ");
}

static gboolean read_benchmarks(BfSuite *suite, GError **error) {
    g_autoptr(GPtrArray) path = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) name = g_string_new(NULL);
    Reader reader = {.suite = suite, .path = path, .name = name, .position = suite->position};
    gboolean done = (is_xml(suite->reading->source) ? read_xml : read_console)(&reader, error);
    bf_cell_clear(&reader.cell);
    return done;
}

static gboolean detect_catch2(const BfSource *source) {
    return is_xml(source) || bf_has_signature(source, BF_LOG_BYTES, "benchmark name", is_header);
}

static gboolean read_catch2(BfReading *reading, GError **error) {
    return bf_suite_read(reading, read_benchmarks, error);
}

const BfReader bf_reader_catch2 = {"catch2", detect_catch2, read_catch2, BF_NAMES_OF_TOOL};
