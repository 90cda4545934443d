/* The numbers of a table's row, with their errors and counts; declared in table.h. */
#include "read/tables/table.h"

#include "model/units.h"

#include <math.h>
#include <string.h>

#define MAX_SAMPLE_COUNT 1e9

/* The export puts an apostrophe before text that a spreadsheet would run; see export/csv.c. */
static const char *without_guard(const char *text) {
    const char *first = text + strspn(text, "' \n");
    return *text == '\'' && *first && strchr("=+-@\t\r", *first) ? text + 1 : text;
}

const char *bf_table_get_text(const BfTable *table, int column) {
    return column < 0 ? "" : without_guard(bf_rows_get(table->rows, (guint)column));
}

static int *find_slot(BfMeasure *measure, BfColumnRole role) {
    const struct {
        BfColumnRole role;
        int *slot;
    } slots[] = {{BF_COLUMN_SE, &measure->se},
                 {BF_COLUMN_SD, &measure->sd},
                 {BF_COLUMN_COUNT, &measure->count},
                 {BF_COLUMN_MIN, &measure->min},
                 {BF_COLUMN_MAX, &measure->max}};
    for (gsize i = 0; i < G_N_ELEMENTS(slots); i++)
        if (slots[i].role == role)
            return slots[i].slot;
    return NULL;
}

/* A statistic without an owner belongs to the measure on its left, or to the only one. A single
 * count serves them all. */
static gboolean attach_statistic(BfTable *table, guint index, BfMeasure *owner, gboolean is_only) {
    const BfColumn *column = bf_layout_get_column(table->layout, index);

    if (!*column->owner && is_only && table->measures->len > 1) {
        for (guint i = 0; column->role == BF_COLUMN_COUNT && i < table->measures->len; i++)
            g_array_index(table->measures, BfMeasure, i).count = (int)index;
        return column->role == BF_COLUMN_COUNT;
    }
    int *slot = owner ? find_slot(owner, column->role) : NULL;
    if (!slot || *slot >= 0)
        return FALSE;
    *slot = (int)index;
    return TRUE;
}

static void report_unused(BfTable *table, const BfRows *header, guint index) {
    const BfColumn *column = bf_layout_get_column(table->layout, index);
    if (column->numbers + column->texts == 0)
        return;
    g_autofree char *name = *column->name ? g_strdup_printf("\"%s\"", bf_rows_get(header, index))
                                          : g_strdup_printf("%u", index + 1);
    /* Numbers under a header that we do not know may be a measurement or a parameter. */
    BfColumn as_written;
    bf_column_init(&as_written, column->name);
    const BfLayout *layout = table->layout;
    const BfHeadRow *first = layout->first_data < layout->head->len
                                 ? bf_layout_get_row(layout, layout->first_data)
                                 : NULL;
    gboolean has_digits = column->numbers > 0 ||
                          (first && index < first->width && g_ascii_isdigit(*first->fields[index]));
    gboolean is_lost = as_written.role == BF_COLUMN_UNKNOWN && *column->name && has_digits;
    bf_column_clear(&as_written);
    bf_reading_report(table->reading, NULL, is_lost ? BF_LEVEL_WARNING : BF_LEVEL_NOTE,
                      "unused-column", bf_rows_position(header, index), "the column %s is not used",
                      name);
}

static void attach_statistics(BfTable *table, const BfRows *header) {
    const BfLayout *layout = table->layout;
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    BfMeasure *measures = (BfMeasure *)table->measures->data;
    for (guint i = 0; i < table->measures->len; i++)
        g_hash_table_insert(by_name, bf_layout_get_column(layout, measures[i].column)->name,
                            &measures[i]);
    gboolean rows_hold_samples = bf_layout_find_column(layout, BF_COLUMN_SAMPLE) >= 0;
    guint of_role[BF_COLUMN_UNUSED + 1] = {0};
    for (guint i = 0; i < layout->columns->len; i++)
        of_role[bf_layout_get_column(layout, i)->role]++;
    guint left = 0;
    for (guint i = 0; i < layout->columns->len; i++) {
        const BfColumn *column = bf_layout_get_column(layout, i);
        if (left + 1 < table->measures->len && measures[left + 1].column <= i)
            left++;
        BfMeasure *owner =
            *column->owner ? g_hash_table_lookup(by_name, column->owner) : &measures[left];
        gboolean is_unused = column->role == BF_COLUMN_UNUSED ||
                             column->role == BF_COLUMN_DERIVED || column->role == BF_COLUMN_REMARK;
        if (find_slot(measures, column->role))
            is_unused =
                rows_hold_samples || !attach_statistic(table, i, owner, of_role[column->role] == 1);
        if (is_unused)
            report_unused(table, header, i);
    }
}

gboolean bf_table_find_measures(BfTable *table, const BfRows *header, GError **error) {
    guint metrics = 0;
    for (guint i = 0; i < table->layout->columns->len; i++) {
        const BfColumn *column = bf_layout_get_column(table->layout, i);
        if (!bf_column_is_measured(column))
            continue;
        BfMeasure measure = {i, -1, -1, -1, -1, -1, -1};
        metrics += column->role == BF_COLUMN_METRIC || column->role == BF_COLUMN_VALUE;
        if (column->role == BF_COLUMN_SERIES) {
            measure.run = bf_entries_ensure_run(table->entries, column->name,
                                                bf_rows_locate(header, i), error);
            if (measure.run < 0)
                return FALSE;
        }
        g_array_append_val(table->measures, measure);
    }
    if (table->measures->len == 0)
        return bf_fail(error, BF_ERROR_MALFORMED, bf_rows_position(header, 0),
                       "no column holds measurements; name one \"value\", or name one after each "
                       "run");
    table->several_metrics = metrics > 1;
    attach_statistics(table, header);
    return TRUE;
}

/* An export writes any outcome as it is, but a number that was mistyped since is none. */
static BfCellKind classify_text(const BfTable *table, const BfHeading *heading, const char *text) {
    BfCellKind kind = bf_typed_classify_text(text);
    gboolean is_bad_number = strpbrk(text, "#0123456789") || g_ascii_strcasecmp(text, "nan") == 0 ||
                             g_ascii_strncasecmp(text + (*text == '-'), "inf", 3) == 0;
    if (kind == BF_CELL_VALUE && table->layout->is_export &&
        heading->direction == BF_DIRECTION_NONE && !is_bad_number)
        return BF_CELL_OUTCOME;
    return kind;
}

/* A statistic in the unit of its value; unknown if there is none. */
static gboolean read_statistic(BfTable *table, int column, const char *unit, BfPrinted *number,
                               GError **error) {
    BfTyped typed = {0};
    if (column >= 0 &&
        !bf_number_style_read(&table->style, table->rows, (guint)column, &typed, error))
        return FALSE;
    *number = (BfPrinted){0};
    if (typed.kind == BF_TYPED_BLANK)
        return TRUE;
    const char *own =
        *typed.unit ? typed.unit : bf_layout_get_column(table->layout, (guint)column)->unit;
    double factor = *own ? bf_unit_conversion(own, unit) : 1;
    if (typed.kind == BF_TYPED_TEXT)
        bf_report_not_a_number(table->reading, NULL, table->rows, (guint)column);
    else if (factor == 0)
        bf_reading_report(table->reading, NULL, BF_LEVEL_ERROR, "invalid-value",
                          bf_rows_position(table->rows, (guint)column),
                          "this is in %s and its value is not, so it is left out", own);
    else
        *number = factor == 1 ? typed.number : bf_printed_exact(typed.number.value * factor);
    return TRUE;
}

static void reject_statistic(BfTable *table, int column, BfPrinted *number, const char *what) {
    bf_reading_report(table->reading, NULL, BF_LEVEL_ERROR, "invalid-value",
                      bf_rows_position(table->rows, (guint)column),
                      "\"%s\" cannot be %s, and is left out", bf_table_get_text(table, column),
                      what);
    *number = (BfPrinted){0};
}

static void report_spread(BfTable *table, guint column, const char *problem) {
    if (table->reported_spread)
        return;
    table->reported_spread = TRUE;
    bf_reading_report(table->reading, NULL, BF_LEVEL_WARNING, "unused-spread",
                      bf_rows_position(table->rows, column),
                      "%s, so the standard error stays unknown here and in like rows; give columns "
                      "\"se\" and \"n\", \"sd\" and \"n\", or a row for each sample",
                      problem);
}

static gboolean read_statistics(BfTable *table, const BfMeasure *measure, const char *unit,
                                BfCell *cell, GError **error) {
    BfPrinted sd;
    BfPrinted count;
    if (!read_statistic(table, measure->se, unit, &cell->se, error) ||
        !read_statistic(table, measure->sd, unit, &sd, error) ||
        !read_statistic(table, measure->count, "", &count, error) ||
        !read_statistic(table, measure->min, unit, &cell->min, error) ||
        !read_statistic(table, measure->max, unit, &cell->max, error))
        return FALSE;
    if (cell->se.value < 0)
        reject_statistic(table, measure->se, &cell->se, "a standard error");
    if (sd.value < 0)
        reject_statistic(table, measure->sd, &sd, "a standard deviation");
    if (count.known &&
        (count.value < 1 || count.value > MAX_SAMPLE_COUNT || count.value != floor(count.value)))
        reject_statistic(table, measure->count, &count, "a number of samples");
    cell->n = (guint)count.value;
    if (sd.known && !cell->se.known && cell->n > 1)
        cell->se = sd.value > 0 ? bf_printed_exact(sd.value / sqrt(cell->n)) : sd;
    else if (sd.known && !cell->se.known && cell->n == 0)
        report_spread(table, (guint)measure->sd,
                      "a standard deviation needs the number of samples");
    return TRUE;
}

/* Names the result after its column where the row does not, or does not alone. */
static char *complete_heading(const BfTable *table, const BfColumn *column, BfHeading *heading) {
    if (!*heading->unit)
        heading->unit = column->unit;
    if (column->direction != BF_DIRECTION_NONE)
        heading->direction = column->direction;
    gboolean is_named =
        column->role == BF_COLUMN_METRIC ||
        (table->several_metrics && column->role == BF_COLUMN_VALUE && *column->name);
    gboolean is_unit = g_str_equal(column->name, column->unit);
    if (!*heading->title) {
        heading->title =
            is_named && (!is_unit || table->several_metrics) ? column->name : table->default_title;
        return NULL;
    }
    if (!is_named || !table->several_metrics)
        return NULL;
    char *description =
        g_strconcat(heading->description, *heading->description ? " - " : "", column->name, NULL);
    heading->description = description;
    return description;
}

static gboolean read_measure(BfTable *table, const BfRowSubject *subject, const BfMeasure *measure,
                             GError **error) {
    BfTyped typed;
    if (!bf_number_style_read(&table->style, table->rows, measure->column, &typed, error))
        return FALSE;
    if (typed.kind == BF_TYPED_BLANK)
        return TRUE;
    BfHeading heading = subject->heading;
    g_autofree char *description =
        complete_heading(table, bf_layout_get_column(table->layout, measure->column), &heading);
    g_autofree char *typed_unit = *typed.unit ? bf_unit_tidy(typed.unit) : NULL;
    heading.unit = typed_unit ? typed_unit : heading.unit;

    BfCell cell = {.run = (guint)MAX(measure->run, subject->run), .value = typed.number};
    if (typed.kind == BF_TYPED_TEXT) {
        cell.text = (char *)bf_table_get_text(table, (int)measure->column);
        cell.kind = classify_text(table, &heading, cell.text);
        if (cell.kind == BF_CELL_VALUE) {
            bf_report_not_a_number(table->reading, NULL, table->rows, measure->column);
            return TRUE;
        }
    } else if (!read_statistics(table, measure, heading.unit, &cell, error)) {
        return FALSE;
    }
    if (typed.spread && !cell.se.known)
        report_spread(table, measure->column,
                      "\"±\" may be a standard error, a deviation or an interval");
    return bf_entries_add(table->entries, &heading, &cell,
                          bf_rows_locate(table->rows, measure->column), error) != NULL;
}

gboolean bf_table_read_measures(BfTable *table, const BfRowSubject *subject, GError **error) {
    for (guint i = 0; i < table->measures->len; i++)
        if (!read_measure(table, subject, &g_array_index(table->measures, BfMeasure, i), error))
            return FALSE;
    return TRUE;
}
