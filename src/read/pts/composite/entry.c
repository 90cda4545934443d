#include "read/pts/composite/entry.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

#define QUOTED_LENGTH 40
#define NOTABLE_SHIFT 0.01
#define FINEST_STORED_STEP 0.9e-9

typedef struct {
    BfReading *reading;
    const BfResult *result;
    BfCell *cell;
} Subject;

typedef struct {
    GArray *numbers; /* double */
    double finest_step;
    guint invalid;
    const char *first_invalid;
    int invalid_length;
} NumberList;

static void report(const Subject *subject, BfLevel level, const char *rule, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

static void report(const Subject *subject, BfLevel level, const char *rule, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *trouble = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *label = bf_result_label(subject->result);
    const BfRun *run = bf_dataset_get_run(subject->reading->dataset, subject->cell->run);
    bf_reading_report(subject->reading, subject->result, level, rule, subject->cell->position,
                      "%.300s, run \"%.300s\": %s", label, run->name, trouble);
}

gboolean bf_pts_is_outcome(const char *value) {
    static const char *const words[] = {"pass", "fail", "passed", "failed", "true", "false"};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(value, words[i]) == 0)
            return TRUE;
    return FALSE;
}

static NumberList read_numbers(const char *text, char separator) {
    NumberList list = {.numbers = g_array_new(FALSE, FALSE, sizeof(double)), .finest_step = 1};
    for (const char *at = text; *at;) {
        const char *end = strchrnul(at, separator);
        BfSpan item = bf_span_trim((BfSpan){at, end});
        BfPrinted number = bf_span_number(item);
        if (number.known) {
            g_array_append_val(list.numbers, number.value);
            list.finest_step = MIN(list.finest_step, number.step);
        } else if (!bf_span_is_empty(item) && list.invalid++ == 0) {
            list.first_invalid = item.start;
            list.invalid_length = (int)MIN(bf_span_length(item), QUOTED_LENGTH);
        }
        at = end + (*end != '\0');
    }
    return list;
}

/* FALSE if they are so large that their mean is not finite. */
static gboolean take_samples(BfCell *cell, const GArray *numbers) {
    bf_cell_add_samples(cell, (const double *)numbers->data, numbers->len);
    if (cell->value.known)
        return TRUE;
    g_clear_pointer(&cell->samples, g_array_unref);
    cell->n = 0;
    cell->se = (BfPrinted){0};
    return FALSE;
}

static void fail_as_invalid(BfCell *cell) {
    cell->kind = BF_CELL_FAILED;
    cell->text = g_strdup("The stored value is not a number.");
}

static void read_series(const Subject *subject, const char *value) {
    NumberList list = read_numbers(value, ',');
    if (list.invalid)
        report(subject, BF_LEVEL_ERROR, "invalid-value",
               "%u reading%s of the series left out as no finite number, the first being \"%.*s\"",
               list.invalid, bf_plural(list.invalid), list.invalid_length, list.first_invalid);
    subject->cell->kind = BF_CELL_SERIES;
    if (!take_samples(subject->cell, list.numbers))
        fail_as_invalid(subject->cell);
    subject->cell->se = (BfPrinted){0};
    g_array_unref(list.numbers);
}

static gboolean rounds_to(double exact, BfPrinted stored) {
    return fabs(exact - stored.value) <= stored.step * 0.5001 + fabs(exact) * 1e-12;
}

/* A profile may ask for the best or worst sample in place of the mean. */
static gboolean is_extreme(const GArray *samples, BfPrinted stored) {
    double low = INFINITY;
    double high = -INFINITY;
    for (guint i = 0; i < samples->len; i++) {
        low = MIN(low, g_array_index(samples, double, i));
        high = MAX(high, g_array_index(samples, double, i));
    }
    return rounds_to(low, stored) || rounds_to(high, stored);
}

/* The stored value is what PTS publishes, so it stays; its step tells the statistics how coarse it
 * is. Only a value that rounding has wiped out gives way to the samples. */
static void choose_value(const Subject *subject, BfPrinted stored, double sample_step) {
    BfCell *cell = subject->cell;
    double mean = cell->value.value;
    gboolean rounded = rounds_to(mean, stored);
    gboolean wiped_out = rounded && stored.value == 0 && mean != 0;
    if (!wiped_out)
        cell->value = stored;
    if (fabs(stored.value - mean) <= NOTABLE_SHIFT * fabs(mean))
        return;

    BfNumberText shown = bf_format_plain(stored);
    BfNumberText finer = bf_format_grouped(mean, bf_printed_decimals(bf_printed_exact(mean), 4));
    if (wiped_out)
        report(subject, BF_LEVEL_NOTE, "rounded-value",
               "the value is stored as %s, so the mean of its samples, %s, is used", shown.text,
               finer.text);
    else if (rounded && sample_step < stored.step)
        report(subject, BF_LEVEL_NOTE, "rounded-value",
               "the value is stored as %s, rounded from %s; the intervals allow for that",
               shown.text, finer.text);
    else if (!rounded && is_extreme(cell->samples, stored))
        report(subject, BF_LEVEL_NOTE, "value-not-mean",
               "the value %s is the best or worst sample; their mean is %s", shown.text,
               finer.text);
    else if (!rounded)
        report(subject, BF_LEVEL_WARNING, "value-not-mean",
               "the value %s is used, but the mean of its samples is %s", shown.text, finer.text);
}

static void read_bar(const Subject *subject, const BfPtsEntry *entry) {
    BfCell *cell = subject->cell;
    BfPrinted stored = bf_printed_parse(entry->value, -1);
    NumberList list = read_numbers(entry->samples, ':');
    if (list.invalid)
        report(subject, BF_LEVEL_ERROR, "invalid-value",
               "the sample \"%.*s\" is no finite number, so the samples are not used",
               list.invalid_length, list.first_invalid);
    gboolean sampled = !list.invalid && take_samples(cell, list.numbers);
    g_array_unref(list.numbers);

    if (!stored.known && *entry->value)
        report(subject, BF_LEVEL_ERROR, "invalid-value", "the value \"%.*s\" is no finite number%s",
               QUOTED_LENGTH, entry->value, sampled ? ", so the mean of its samples is used" : "");
    if (!stored.known && !sampled)
        fail_as_invalid(cell);
    if (!stored.known)
        return;
    if (!sampled) {
        cell->value = stored;
        return;
    }
    /* PTS rounds to the samples' decimals, which gives back the zeros that its JSON drops. */
    BfPrinted padded = {TRUE, stored.value, list.finest_step};
    if (entry->drops_zeros && padded.step < stored.step && padded.step > FINEST_STORED_STEP &&
        rounds_to(cell->value.value, padded))
        stored = padded;
    choose_value(subject, stored, list.finest_step);
}

/* What our own export adds, because PTS has no place for it. */
static void read_extension(BfCell *cell, BfJson value) {
    BfJsonObject extension = bf_json_object(value);
    if (bf_json_get(&extension, "note").start)
        bf_json_set_text(&cell->note, &extension, "note");
    if (cell->kind != BF_CELL_VALUE)
        return;
    if (bf_json_is(bf_json_get(&extension, "exact"), "true"))
        cell->value.step = 0;
    if (cell->samples)
        return;
    BfPrinted se = bf_json_printed(bf_json_get(&extension, "se"));
    cell->se = se.value >= 0 ? se : (BfPrinted){0};
    cell->n = bf_json_count(bf_json_get(&extension, "n"));
    if (bf_json_is(bf_json_get(&extension, "exact-se"), "true"))
        cell->se.step = 0;
}

void bf_pts_read_entry(BfReading *reading, const BfResult *result, const BfPtsEntry *entry,
                       const BfJsonObject *details, BfCell *cell) {
    Subject subject = {reading, result, cell};
    g_autofree char *error = bf_json_line(bf_json_get(details, "error"));
    if (!*entry->value && (*error || !*entry->samples || result->kind != BF_RESULT_BARS)) {
        cell->kind = BF_CELL_FAILED;
        cell->text = *error ? g_steal_pointer(&error) : NULL;
    } else if (result->kind == BF_RESULT_OUTCOMES) {
        cell->kind = BF_CELL_OUTCOME;
        cell->text = bf_squeeze(entry->value);
    } else if (result->kind == BF_RESULT_SERIES) {
        read_series(&subject, entry->value);
    } else {
        read_bar(&subject, entry);
    }
    /* Some trials failed, and the others gave this value. */
    if (error && *error)
        cell->note = g_steal_pointer(&error);
    if (cell->value.known) {
        cell->min =
            entry->min.known ? entry->min : bf_json_printed(bf_json_get(details, "min-result"));
        cell->max =
            entry->max.known ? entry->max : bf_json_printed(bf_json_get(details, "max-result"));
    }
    BfJson extension = bf_json_get(details, "benchfolio");
    if (extension.start)
        read_extension(cell, extension);
}
