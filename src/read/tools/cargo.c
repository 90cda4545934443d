/* What `cargo bench` prints: the lines of libtest, and those of criterion. Neither shows the
 * samples, and neither's spread is a standard error. */
#include "model/units.h"
#include "read/signature.h"
#include "read/tools/criterion.h"

#include <math.h>
#include <string.h>

#define LIBTEST_DOTS " ... "

typedef struct {
    BfSuite *suite;
    char *target;         /* the source file that cargo last said that it runs, or NULL */
    BfSpan started;       /* the name of a benchmark whose numbers are still to come */
    BfSpan previous;      /* the last line that was not empty */
    gboolean timed;       /* that line gave criterion's time, which a rate may follow */
    const char *failures; /* where the output of the next failed test is looked for, or NULL */
} Reader;

typedef struct {
    BfPrinted number;
    char unit[32];
} Quantity;

/* libtest groups digits with commas, in every locale. */
static BfPrinted take_number(BfSpan *rest) {
    g_autofree char *word = bf_span_copy(bf_span_take_word(rest));
    g_autoptr(GString) digits = g_string_new(g_strstrip(g_strdelimit(word, "[)", ' ')));
    g_string_replace(digits, ",", "", 0);
    return bf_printed_parse(digits->str, -1);
}

static Quantity take_quantity(BfSpan *rest) {
    Quantity quantity = {take_number(rest), ""};
    g_autofree char *unit = bf_span_copy(bf_span_take_word(rest));
    unit[strcspn(unit, "]")] = '\0';
    if (!*unit || g_strlcpy(quantity.unit, unit, sizeof quantity.unit) >= sizeof quantity.unit)
        return (Quantity){0};
    return quantity;
}

/* "[1.10 µs 1.13 µs 1.38 µs]": an estimate between the ends of its interval. */
static gboolean parse_interval(BfSpan rest, Quantity *three) {
    rest = bf_span_trim(rest);
    if (bf_span_is_empty(rest) || *rest.start != '[' || rest.end[-1] != ']')
        return FALSE;
    for (guint i = 0; i < 3; i++)
        if (!(three[i] = take_quantity(&rest)).number.known)
            return FALSE;
    return TRUE;
}

/* Sets *name to what stands before "time:". */
static gboolean parse_time(BfSpan line, BfSpan *name, Quantity *three) {
    const char *bracket = memrchr(line.start, '[', bf_span_length(line));
    *name = (BfSpan){line.start, bracket ? bracket : line.start};
    return bf_span_is(bf_span_take_last_word(name), "time:") &&
           parse_interval((BfSpan){bracket, line.end}, three);
}

static void begin(Reader *reader, BfSpan name) {
    g_autofree char *id = bf_span_copy(name);
    g_auto(GStrv) parts = g_strsplit(*id ? id : "/", "/", 3);
    const char *function = parts[1] ? parts[1] : "";
    const char *value = parts[1] && parts[2] ? parts[2] : "";
    gboolean is_value = !*value && g_ascii_isdigit(*function);
    bf_criterion_begin(reader->suite, parts[0], is_value ? "" : function,
                       is_value ? function : value,
                       bf_source_position(reader->suite->reading->source, name.start));
    bf_suite_option(reader->suite, "target", reader->target ? reader->target : "", BF_FORM_QUIET);
    reader->started = (BfSpan){0};
}

static gboolean put_time(Reader *reader, const char *unit, BfCell cell, GError **error) {
    BfMetric metric = {.name = "time", .unit = unit, .kind = BF_KIND_SPEED};
    /* Other programs imitate libtest's line, with units of their own. */
    if (!strchr(unit, '/') || g_str_has_suffix(unit, "/iter"))
        metric.direction = BF_DIRECTION_LOWER;
    return bf_suite_put(reader->suite, &metric, cell, error);
}

/* "1,234.5 ns/iter (+/- 12) = 40 MB/s" */
static gboolean read_libtest(Reader *reader, BfSpan rest, GError **error) {
    begin(reader, reader->started);
    Quantity time = take_quantity(&rest);
    BfCell cell = {.value = time.number};
    if (bf_span_take_phrase(&rest, "(+/-")) {
        cell.note = bf_word_spread("+/-", take_number(&rest), time.unit);
        bf_suite_note_no_error(reader->suite, "the +/- of cargo bench is a spread within one "
                                              "process; join the output of several runs for one");
    }
    Quantity rate = bf_span_take_phrase(&rest, "=") ? take_quantity(&rest) : (Quantity){0};
    return put_time(reader, time.unit, cell, error) &&
           (!rate.number.known ||
            bf_criterion_put_rate(reader->suite, rate.unit, (BfCell){.value = rate.number}, error));
}

/* Older compilers put the message on the line of "panicked at", newer ones on the next. */
static char *read_panic(BfSpan text) {
    BfSpan line = bf_span_take_line(&text);
    return bf_span_copy(line.end > line.start && line.end[-1] == ':' ? bf_span_take_line(&text)
                                                                     : line);
}

static gboolean read_failure(Reader *reader, const char *end, GError **error) {
    g_autofree char *name = bf_span_copy(reader->started);
    g_autofree char *heading = g_strdup_printf("\n---- %s stdout ----\n", name);
    if (reader->failures)
        reader->failures = strstr(MAX(reader->failures, reader->started.end), heading);
    if (reader->failures)
        reader->failures = strstr(reader->failures, "panicked at ");
    g_autofree char *message =
        reader->failures ? read_panic((BfSpan){reader->failures, end}) : NULL;
    begin(reader, reader->started);
    return put_time(reader, "ns/iter", bf_failed_cell(message), error);
}

static gboolean read_criterion_time(Reader *reader, BfSpan name, const Quantity *three,
                                    GError **error) {
    /* A long name has a line of its own. */
    begin(reader, bf_span_is_empty(bf_span_trim(name)) ? reader->previous : name);
    double factor = bf_unit_conversion(three[1].unit, "ns");
    BfCell cell = {.value = bf_printed_scale(three[1].number, factor > 0 ? factor : 1)};
    cell.note =
        g_strdup_printf("interval %s %s to %s %s", bf_format_plain(three[0].number).text,
                        three[0].unit, bf_format_plain(three[2].number).text, three[2].unit);
    bf_suite_note_no_error(reader->suite, "criterion does not print its samples; they are in its "
                                          "folder, target/criterion");
    return put_time(reader, factor > 0 ? "ns" : three[1].unit, cell, error);
}

/* "GiB/s", "Melem/s", "Kb/s" */
static gboolean read_criterion_rate(Reader *reader, Quantity rate, GError **error) {
    static const char prefixes[] = "KMGT";
    static const char *const units[][2] = {
        {"B/s", "B/s"}, {"b/s", "bit/s"}, {"elem/s", "elements/s"}};
    const char *prefix = strchr(prefixes, *rate.unit);
    gboolean binary = prefix && rate.unit[1] == 'i';
    double factor = prefix ? pow(binary ? 1024 : 1000, (double)(prefix - prefixes + 1)) : 1;
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_str_equal(rate.unit + (prefix != NULL) + binary, units[i][0]))
            return bf_criterion_put_rate(
                reader->suite, units[i][1],
                (BfCell){.value = bf_printed_exact(rate.number.value * factor)}, error);
    return bf_criterion_put_rate(reader->suite, rate.unit, (BfCell){.value = rate.number}, error);
}

/* "Running unittests src/lib.rs (target/release/deps/demo-c80e73d2311ea1df)" */
static void read_target(Reader *reader, BfSpan rest) {
    bf_span_take_phrase(&rest, "unittests");
    BfSpan file = bf_span_take_word(&rest);
    g_clear_pointer(&reader->target, g_free);
    if (bf_span_find(file, ".rs"))
        reader->target = bf_span_copy(file);
}

static gboolean read_line(Reader *reader, BfSpan line, const char *end, GError **error) {
    gboolean timed = reader->timed;
    reader->timed = FALSE;
    BfSpan rest = line;
    BfSpan name;
    Quantity three[3];
    const char *dots = bf_span_find(line, LIBTEST_DOTS);
    if (dots && bf_span_take_phrase(&rest, "test") && rest.start < dots) {
        reader->started = bf_span_trim((BfSpan){rest.start, dots});
        rest.start = dots + strlen(LIBTEST_DOTS);
        if (bf_span_take_phrase(&rest, "FAILED"))
            return read_failure(reader, end, error);
        if (bf_span_take_phrase(&rest, "ok") || bf_span_take_phrase(&rest, "ignored") ||
            bf_span_take_phrase(&rest, "ignored,"))
            reader->started = (BfSpan){0};
    }
    /* Criterion's warnings may come between a name and its numbers. */
    if (reader->started.start && bf_span_take_phrase(&rest, "bench:"))
        return read_libtest(reader, rest, error);
    if (parse_time(line, &name, three))
        return reader->timed = read_criterion_time(reader, name, three, error);
    if (timed && bf_span_take_phrase(&rest, "thrpt:") && parse_interval(rest, three))
        return read_criterion_rate(reader, three[1], error);
    const char *warming = bf_span_find(line, ": Warming up for ");
    if (bf_span_take_phrase(&rest, "Running")) {
        read_target(reader, rest);
    } else if (warming && bf_span_take_phrase(&rest, "Benchmarking") && rest.start < warming) {
        reader->started = (BfSpan){rest.start, warming};
    } else if (reader->started.start && bf_span_take_phrase(&rest, "thread") &&
               bf_span_find(line, "panicked at ")) {
        g_autofree char *message = read_panic((BfSpan){bf_span_find(line, "panicked at "), end});
        begin(reader, reader->started);
        return put_time(reader, "ns", bf_failed_cell(message), error);
    }
    return TRUE;
}

static gboolean read_lines(BfSuite *suite, GError **error) {
    const BfSource *source = suite->reading->source;
    BfSpan text = bf_source_span(source);
    Reader reader = {.suite = suite, .previous = {text.start, text.start}, .failures = text.start};
    gboolean done = TRUE;
    while (done && !bf_span_is_empty(text)) {
        BfSpan line = bf_span_take_line(&text);
        if (bf_span_is_empty(bf_span_trim(line)))
            continue;
        done = read_line(&reader, line, text.end, error);
        reader.previous = line;
    }
    g_free(reader.target);
    return done;
}

static gboolean is_libtest_line(BfSpan line, gpointer unused G_GNUC_UNUSED) {
    return bf_span_find(line, "(+/-") &&
           (bf_span_take_phrase(&line, "test") || bf_span_take_phrase(&line, "bench:"));
}

static gboolean is_criterion_line(BfSpan line, gpointer unused G_GNUC_UNUSED) {
    BfSpan name;
    Quantity three[3];
    return parse_time(line, &name, three);
}

static gboolean detect_cargo(const BfSource *source) {
    return bf_has_signature(source, BF_LOG_BYTES, "bench:", is_libtest_line) ||
           bf_has_signature(source, BF_LOG_BYTES, "time:", is_criterion_line);
}

static gboolean read_cargo(BfReading *reading, GError **error) {
    return bf_suite_read(reading, read_lines, error);
}

const BfReader bf_reader_cargo = {"cargo", detect_cargo, read_cargo, BF_NAMES_OF_TOOL};
