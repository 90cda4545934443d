#include "read/tables/calendar.h"

#include "read/dates.h"

#include <string.h>

#define DIGITS "0123456789"
#define DATE_BYTES 10
#define EPOCH_DIGITS 10

/* Reads up to three numbers with one of the marks between them, and returns their end. */
static const char *scan_numbers(const char *at, const char *marks, guint *numbers, gsize *digits) {
    for (guint i = 0; i < 3; i++) {
        const char *start = at + (i > 0);
        if (i > 0 && (!*at || !strchr(marks, *at)))
            break;
        digits[i] = strspn(start, DIGITS);
        if (digits[i] == 0 || digits[i] > 4)
            break;
        numbers[i] = (guint)g_ascii_strtoull(start, NULL, 10);
        at = start + digits[i];
    }
    return at;
}

char *bf_calendar_normalise(const char *text, BfDateOrder order) {
    char *normal = NULL;
    if (strlen(text) == 10 && text[4] == '-' && text[7] == '-') {
        bf_set_date(&normal, text);
        return normal;
    }
    if (strspn(text, DIGITS) == EPOCH_DIGITS &&
        (!text[EPOCH_DIGITS] || text[EPOCH_DIGITS] == '.')) {
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(g_ascii_strtoll(text, NULL, 10));
        return g_date_time_format(time, "%F %T");
    }
    guint date[3] = {0};
    guint time[3] = {0};
    gsize digits[3] = {0};
    const char *rest = scan_numbers(text, "-/.", date, digits);
    gboolean year_first = digits[0] == 4;
    if (!year_first && (digits[2] != 4 || order == BF_DATES_UNORDERED))
        return NULL;
    guint month = date[year_first || order == BF_DATES_DAY_FIRST ? 1 : 0];
    guint day = date[year_first ? 2 : order == BF_DATES_DAY_FIRST ? 0 : 1];
    gboolean has_time = *rest && strchr(" T-_", *rest) && strchr(rest, ':');
    if (has_time) {
        rest = scan_numbers(rest + 1, ":", time, digits);
        rest += *rest == ' ';
        if (*rest && strchr("AaPp", *rest))
            time[0] = time[0] % 12 + (strchr("Pp", *rest) ? 12 : 0);
    } else if (*rest) {
        return NULL;
    }
    g_autofree char *padded =
        g_strdup_printf("%04u-%02u-%02u %02u:%02u:%02u", date[year_first ? 0 : 2], month, day,
                        time[0], time[1], time[2]);
    (has_time ? bf_set_timestamp : bf_set_date)(&normal, padded);
    return normal;
}

/* Cells of equal text are one object, and a date mostly stands in many rows together. */
static gboolean repeats_cell_above(const BfEvidence *evidence, guint row, guint column) {
    return row > 0 &&
           bf_evidence_get(evidence, row, column) == bf_evidence_get(evidence, row - 1, column);
}

static gboolean fits_order(const BfEvidence *evidence, guint column, BfDateOrder order) {
    for (guint row = 0; row < evidence->rows->len; row++) {
        if (repeats_cell_above(evidence, row, column))
            continue;
        const char *text = bf_evidence_get(evidence, row, column)->text;
        g_autofree char *date = bf_calendar_normalise(text, order);
        /* Nobody puts the month first between points. */
        if (*text && (!date || (order == BF_DATES_MONTH_FIRST && strcspn(text, ".") < 3)))
            return FALSE;
    }
    return TRUE;
}

gboolean bf_calendar_holds_dates(const BfEvidence *evidence, guint column) {
    return fits_order(evidence, column, BF_DATES_DAY_FIRST) ||
           fits_order(evidence, column, BF_DATES_MONTH_FIRST);
}

gboolean bf_calendar_holds_times_of_day(const BfEvidence *evidence, guint column) {
    return evidence->rows->len > 2 && bf_evidence_get(evidence, 0, column)->is_clock &&
           strlen(bf_evidence_get(evidence, 0, column)->text) >= strlen("09:30:12") &&
           bf_evidence_measure(evidence, column).ascending;
}

gboolean bf_calendar_settle(const BfEvidence *evidence, guint index, BfReading *reading) {
    BfCsvColumn *column = bf_csv_layout_get_column(evidence->layout, index);
    gboolean day_first = fits_order(evidence, index, BF_DATES_DAY_FIRST);
    gboolean month_first = fits_order(evidence, index, BF_DATES_MONTH_FIRST);
    if (!day_first && !month_first)
        return column->texts > 0;
    if (day_first != month_first)
        column->date_order = day_first ? BF_DATES_DAY_FIRST : BF_DATES_MONTH_FIRST;

    g_autofree char *first = NULL;
    const char *doubtful = NULL;
    gboolean spans_days = FALSE;
    for (guint row = 0; row < evidence->rows->len; row++) {
        if (repeats_cell_above(evidence, row, index))
            continue;
        const char *text = bf_evidence_get(evidence, row, index)->text;
        g_autofree char *date = bf_calendar_normalise(text, column->date_order);
        if (!date && *text) {
            doubtful = doubtful ? doubtful : text;
            date = bf_calendar_normalise(text, BF_DATES_DAY_FIRST);
        }
        first = first ? first : g_strdup(date);
        spans_days |= date && strncmp(date, first, DATE_BYTES) != 0;
    }
    if (doubtful && spans_days)
        bf_reading_report(reading, NULL, BF_LEVEL_WARNING, "guessed-role", column->position,
                          "\"%s\" may have the day or the month first, so the dates stay as they "
                          "are written, in the file's order; write them as YYYY-MM-DD",
                          doubtful);
    return spans_days || column->levels == 1;
}
