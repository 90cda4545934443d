/* The numbers of a table's row, with their errors and counts; declared in table.h. */
#include "read/tables/table.h"

#include "model/units.h"
#include "read/tables/roles.h"

#include <math.h>
#include <string.h>

#define MAX_SAMPLE_COUNT 1e9
#define MAX_LISTED_LEVELS 20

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
static gboolean attach_statistic(BfCsvTable *table, guint index, BfMeasure *owner,
                                 gboolean is_only) {
    const BfCsvColumn *column = bf_csv_layout_get_column(table->layout, index);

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

static void set_aside(BfCsvTable *table, guint index, BfUse use) {
    const char *header = bf_csv_layout_get_column(table->layout, index)->header;
    if (!*header)
        return;
    GPtrArray *levels = bf_reading_set_aside(table->reading, header, use)->levels;
    for (guint row = 0; row < table->evidence->rows->len && levels->len < MAX_LISTED_LEVELS;
         row++) {
        const char *text = bf_evidence_get(table->evidence, row, index)->text;
        if (*text && !g_ptr_array_find_with_equal_func(levels, text, g_str_equal, NULL))
            g_ptr_array_add(levels, g_strdup(text));
    }
}

static void report_unused(BfCsvTable *table, guint index) {
    const BfCsvColumn *column = bf_csv_layout_get_column(table->layout, index);
    if (column->numbers + column->texts == 0 || column->in_view)
        return;
    set_aside(table, index, BF_USE_IGNORED);
    if (column->chosen && column->role == BF_COLUMN_UNUSED)
        return;
    if (!*column->header) {
        bf_reading_report(table->reading, NULL, BF_LEVEL_NOTE, "unused-column", column->position,
                          "column %u has no header, and is not used", index + 1);
        return;
    }
    /* Numbers under a header that we do not know may be a measurement or a parameter. */
    gboolean is_measured = column->numbers > column->texts &&
                           (column->levels > 1 || column->role == BF_COLUMN_DERIVED ||
                            table->evidence->rows->len == 1);
    gboolean is_lost =
        column->role == BF_COLUMN_UNUSED && column->word == BF_COLUMN_UNKNOWN && is_measured;
    g_autofree char *option = bf_roles_word_option(column, is_measured ? "metric" : "dimension");
    bf_reading_report(
        table->reading, NULL, is_lost ? BF_LEVEL_WARNING : BF_LEVEL_NOTE, "unused-column",
        column->position, "the column \"%s\" is %s; %s reads it", column->header,
        column->role == BF_COLUMN_DERIVED ? "computed from others, and left out" : "not used",
        option);
}

static void attach_statistics(BfCsvTable *table) {
    const BfCsvLayout *layout = table->layout;
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    BfMeasure *measures = (BfMeasure *)table->measures->data;
    for (guint i = 0; i < table->measures->len; i++)
        g_hash_table_insert(by_name, bf_csv_layout_get_column(layout, measures[i].column)->name,
                            &measures[i]);
    gboolean rows_hold_samples = bf_csv_layout_find_column(layout, BF_COLUMN_SAMPLE) >= 0;
    guint of_role[BF_COLUMN_UNUSED + 1] = {0};
    for (guint i = 0; i < layout->columns->len; i++)
        of_role[bf_csv_layout_get_column(layout, i)->role]++;
    guint left = 0;
    for (guint i = 0; i < layout->columns->len; i++) {
        const BfCsvColumn *column = bf_csv_layout_get_column(layout, i);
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
            report_unused(table, i);
        else if (column->role == BF_COLUMN_REPEAT && !column->in_view)
            set_aside(table, i, BF_USE_REPEAT);
    }
}

gboolean bf_table_find_measures(BfCsvTable *table, GError **error) {
    guint metrics = 0;
    for (guint i = 0; i < table->layout->columns->len; i++) {
        const BfCsvColumn *column = bf_csv_layout_get_column(table->layout, i);
        if (!bf_column_is_measured(column))
            continue;
        g_array_append_val(table->measures, ((BfMeasure){i, -1, -1, -1, -1, -1, -1}));
        if (!column->is_extra)
            metrics += column->role == BF_COLUMN_METRIC || column->role == BF_COLUMN_VALUE;
    }
    if (table->measures->len == 0)
        return bf_fail(error, BF_ERROR_MALFORMED,
                       bf_csv_layout_get_column(table->layout, 0)->position,
                       "no column holds measurements; name one \"value\", name one after each "
                       "run, or pass --column NAME=metric");
    table->several_metrics = metrics > 1;
    attach_statistics(table);
    return TRUE;
}

/* An export writes any outcome as it is, but a number that was mistyped since is none. */
static BfCellKind classify_text(const BfCsvTable *table, const BfEntryHeading *heading,
                                const char *text) {
    BfCellKind kind = bf_typed_classify_text(text);
    gboolean is_bad_number = strpbrk(text, "#0123456789") || g_ascii_strcasecmp(text, "nan") == 0 ||
                             g_ascii_strncasecmp(text + (*text == '-'), "inf", 3) == 0;
    if (kind == BF_CELL_VALUE && table->layout->is_export &&
        heading->metric.direction == BF_DIRECTION_NONE && !is_bad_number)
        return BF_CELL_OUTCOME;
    return kind;
}

/* A statistic in the unit of its value; unknown if there is none. */
static gboolean read_statistic(BfCsvTable *table, int column, const char *unit, BfPrinted *number,
                               GError **error) {
    *number = (BfPrinted){0};
    if (column < 0)
        return TRUE;
    BfTyped typed;
    if (!bf_number_style_read(&table->style, table->rows, (guint)column, &typed, error))
        return FALSE;
    if (typed.kind == BF_TYPED_BLANK)
        return TRUE;
    const char *own =
        *typed.unit ? typed.unit : bf_csv_layout_get_column(table->layout, (guint)column)->unit;
    double factor = *own ? bf_typed_conversion(own, unit) : 1;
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

static void reject_statistic(BfCsvTable *table, int column, BfPrinted *number, const char *what) {
    bf_reading_report(table->reading, NULL, BF_LEVEL_ERROR, "invalid-value",
                      bf_rows_position(table->rows, (guint)column),
                      "\"%s\" cannot be %s, and is left out", bf_table_get_text(table, column),
                      what);
    *number = (BfPrinted){0};
}

static void report_spread(BfCsvTable *table, guint column, const char *problem) {
    if (table->reported_spread)
        return;
    table->reported_spread = TRUE;
    bf_reading_report(table->reading, NULL, BF_LEVEL_WARNING, "unused-spread",
                      bf_rows_position(table->rows, column),
                      "%s, so the standard error stays unknown here and in like rows; give columns "
                      "\"se\" and \"n\", \"sd\" and \"n\", or a row for each sample",
                      problem);
}

static gboolean read_statistics(BfCsvTable *table, const BfMeasure *measure, const char *unit,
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
static void complete_heading(const BfCsvTable *table, const BfCsvColumn *column,
                             BfEntryHeading *heading) {
    BfMetric *metric = &heading->metric;
    if (!*metric->unit)
        metric->unit = column->unit;
    if (column->direction != BF_DIRECTION_NONE)
        metric->direction = column->direction;
    if (column->role == BF_COLUMN_METRIC || column->role == BF_COLUMN_VALUE) {
        metric->name = table->layout->is_export ? NULL : column->header;
        metric->kind = column->kind;
    }
    gboolean is_named =
        column->role == BF_COLUMN_METRIC ||
        (table->several_metrics && column->role == BF_COLUMN_VALUE && *column->name);
    gboolean is_unit = g_str_equal(column->name, column->unit);
    if (!*heading->title)
        heading->title =
            is_named && (!is_unit || table->several_metrics) ? column->name : table->default_title;
    else if (is_named && (table->several_metrics || column->is_extra))
        bf_labels_add(heading->options, "metric", column->name, BF_FORM_BARE);
}

/* "10:32" is hours and minutes only where the table says so. */
static gboolean counts_hours(const BfCsvColumn *column, const BfEntryHeading *heading) {
    const char *texts[] = {column->header, heading->title, heading->metric.unit};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        if (strstr(texts[i], "h:mm") && !strstr(texts[i], ":ss"))
            return TRUE;
    return bf_typed_conversion(heading->metric.unit, "h") == 1;
}

static gboolean read_measure(BfCsvTable *table, const BfMeasure *measure, guint run,
                             GError **error) {
    BfTyped typed;
    if (!bf_number_style_read(&table->style, table->rows, measure->column, &typed, error))
        return FALSE;
    if (typed.kind == BF_TYPED_BLANK)
        return TRUE;
    const BfCsvColumn *column = bf_csv_layout_get_column(table->layout, measure->column);
    BfEntryHeading heading = table->heading;
    complete_heading(table, column, &heading);
    if (typed.clock_parts == 2 && counts_hours(column, &heading))
        g_strlcpy(typed.unit, "min", sizeof typed.unit);
    g_autofree char *typed_unit = *typed.unit ? bf_unit_tidy(typed.unit) : NULL;
    heading.unit_in_cell = typed_unit != NULL;
    heading.metric.unit = typed_unit ? typed_unit : heading.metric.unit;

    BfCell cell = {.run = run, .value = typed.number};
    if (typed.kind == BF_TYPED_TEXT) {
        cell.text = (char *)bf_table_get_text(table, (int)measure->column);
        cell.kind = classify_text(table, &heading, cell.text);
        if (cell.kind == BF_CELL_VALUE) {
            bf_report_not_a_number(table->reading, NULL, table->rows, measure->column);
            return TRUE;
        }
    } else if (!read_statistics(table, measure, heading.metric.unit, &cell, error)) {
        return FALSE;
    }
    if (typed.spread && !cell.se.known)
        report_spread(table, measure->column,
                      "\"±\" may be a standard error, a deviation or an interval");
    return bf_entries_add(table->entries, &heading, &cell,
                          bf_rows_locate(table->rows, measure->column), error);
}

gboolean bf_table_read_measures(BfCsvTable *table, GError **error) {
    guint options = table->heading.options->len;
    int run = -1;
    for (guint i = 0; i < table->measures->len; i++) {
        BfMeasure *measure = &g_array_index(table->measures, BfMeasure, i);
        gboolean is_series =
            bf_csv_layout_get_column(table->layout, measure->column)->role == BF_COLUMN_SERIES;
        if (is_series && measure->run >= 0 && table->run_labels->len == 0)
            run = measure->run;
        else if (is_series || i == 0)
            run = bf_table_ensure_run(table, measure->column, error);
        measure->run = table->run_labels->len == 0 ? run : -1;
        if (run < 0 || !read_measure(table, measure, (guint)run, error))
            return FALSE;
        g_array_set_size(table->heading.options, options);
    }
    return TRUE;
}
