/* The labels of a table's row; declared in table.h. */
#include "read/tables/table.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/pts/labels.h"
#include "read/tables/calendar.h"

#include <string.h>

/* The export puts an apostrophe before text that a spreadsheet would run; see export/csv.c. */
static const char *without_guard(const char *text) {
    const char *first = text + strspn(text, "' \n");
    return *text == '\'' && *first && strchr("=+-@\t\r", *first) ? text + 1 : text;
}

const char *bf_table_get_text(const BfCsvTable *table, int column) {
    return column < 0 ? "" : without_guard(bf_rows_get(table->rows, (guint)column));
}

static gboolean is_comma_fraction(const char *text) {
    const char *comma = text + strspn(text, "0123456789");
    return comma > text && *comma == ',' && comma[1] && !comma[1 + strspn(comma + 1, "0123456789")];
}

static gboolean measures_have_commas(const BfCsvTable *table) {
    if (table->reading->options->decimal_mark)
        return table->reading->options->decimal_mark == ',';
    for (guint row = 0; row < table->evidence->rows->len; row++) {
        for (guint i = 0; i < table->evidence->columns; i++) {
            const BfSeenCell *cell = bf_evidence_get(table->evidence, row, i);
            if (table->style.is_numeric[i] && cell->number.known && !cell->ambiguous_mark &&
                strpbrk(cell->text, ".,"))
                return bf_typed_parse(cell->text).decimal_mark == ',';
        }
    }
    return FALSE;
}

/* NULL if there is none, or if "0,1" stands beside "0,1,2,3" and so is a list. */
static const char *find_comma_fraction(const BfEvidence *evidence, guint column) {
    const char *found = NULL;
    for (guint row = evidence->rows->len; row-- > 0;) {
        const char *text = bf_evidence_get(evidence, row, column)->text;
        if (is_comma_fraction(text))
            found = text;
        else if (strchr(text, ','))
            return NULL;
    }
    return found;
}

void bf_table_find_decimal_commas(const BfCsvTable *table) {
    if (table->layout->is_export || table->layout->separator == ',' || !measures_have_commas(table))
        return;
    gboolean reported = FALSE;
    for (guint i = 0; i < table->evidence->columns; i++) {
        BfCsvColumn *column = bf_csv_layout_get_column(table->layout, i);
        const char *example = NULL;
        if (column->role == BF_COLUMN_SERIES)
            example = is_comma_fraction(column->name) ? column->name : NULL;
        else if (column->role == BF_COLUMN_RUN || column->role == BF_COLUMN_OPTION ||
                 column->role == BF_COLUMN_VERSION || column->role == BF_COLUMN_COMPONENT)
            example = find_comma_fraction(table->evidence, i);
        column->has_decimal_commas = example != NULL;
        if (!example || reported)
            continue;
        reported = TRUE;
        bf_reading_report(table->reading, NULL, BF_LEVEL_NOTE, "respelled-name", column->position,
                          "\"%s\" and labels like it are read with a point, since the measurements "
                          "have decimal commas; a spreadsheet may also have cut 6.10 to 6,1",
                          example);
    }
}

char *bf_table_restore_point(const BfCsvTable *table, int column, const char *text) {
    gboolean restores =
        column >= 0 && bf_csv_layout_get_column(table->layout, (guint)column)->has_decimal_commas &&
        is_comma_fraction(text);
    return restores ? g_strdelimit(g_strdup(text), ",", '.') : g_strdup(text);
}

static void add_description(const BfCsvTable *table, const BfCsvColumn *column, const char *text) {
    BfLabels *options = table->heading.options;
    guint first = options->len;
    bf_pts_split_description(options, text);
    if (options->len == first + 1 && bf_labels_at(options, first)->form == BF_FORM_BARE &&
        (!table->layout->is_export || column->in_view))
        bf_set_text(&bf_labels_at(options, first)->name, column->header);
}

/* Beside other runs a quiet commit would be pooled, and different code is no repeat. */
static BfForm form_of_commits(const BfCsvTable *table, const BfCsvColumn *commits) {
    double others = 1;
    for (guint i = 0; i < table->rows->width; i++) {
        const BfCsvColumn *column = bf_csv_layout_get_column(table->layout, i);
        others *= column->role == BF_COLUMN_RUN ? MAX(column->levels, 1) : 1;
    }
    return others > 1 && others * commits->levels <= BF_MAX_RUNS ? BF_FORM_BARE : BF_FORM_QUIET;
}

static void add_label(BfCsvTable *table, guint index, const char *text) {
    const BfCsvColumn *column = bf_csv_layout_get_column(table->layout, index);
    g_autofree char *restored =
        column->has_decimal_commas ? bf_table_restore_point(table, (int)index, text) : NULL;
    text = restored ? restored : text;
    if (column->role == BF_COLUMN_RUN) {
        text = bf_entries_respell(table->entries, index, text, bf_rows_locate(table->rows, index));
        bf_labels_add(table->run_labels, column->header, text, BF_FORM_BARE);
    } else if (column->role == BF_COLUMN_OPTION) {
        bf_labels_add(table->heading.options, column->header, text, BF_FORM_NAMED);
    } else if (column->role == BF_COLUMN_DESCRIPTION) {
        add_description(table, column, text);
    } else if (column->role == BF_COLUMN_DATE) {
        g_autofree char *date = bf_calendar_normalise(text, column->date_order);
        bf_labels_add(table->run_labels, column->in_view ? column->header : BF_DIMENSION_DATE,
                      date ? date : text, BF_FORM_QUIET);
    } else if (column->role == BF_COLUMN_COMMIT) {
        bf_labels_add(table->run_labels, column->in_view ? column->header : BF_DIMENSION_COMMIT,
                      text, form_of_commits(table, column));
    } else if (column->in_view && !bf_column_is_measured(column)) {
        /* Only --where asks for it. */
        bf_labels_add(column->role == BF_COLUMN_COMPONENT ? table->run_labels
                                                          : table->heading.options,
                      column->header, text, BF_FORM_QUIET);
    }
}

static gboolean describes_run(const BfCsvColumn *column) {
    return column->role == BF_COLUMN_RUN || column->role == BF_COLUMN_DATE ||
           column->role == BF_COLUMN_COMMIT || column->role == BF_COLUMN_COMPONENT;
}

/* A run's rows mostly stand together, and its labels are then read once. */
static gboolean continues_run(BfCsvTable *table) {
    gboolean same = TRUE;
    for (guint i = 0; i < table->layout->columns->len; i++) {
        const char *text = bf_rows_get(table->rows, i);
        if (describes_run(bf_csv_layout_get_column(table->layout, i)) &&
            g_strcmp0(table->run_fields->pdata[i], text) != 0) {
            bf_set_text((char **)&table->run_fields->pdata[i], text);
            same = FALSE;
        }
    }
    return same;
}

void bf_table_read_labels(BfCsvTable *table) {
    gboolean same_run = continues_run(table);
    g_array_set_size(table->heading.options, 0);
    if (!same_run) {
        g_array_set_size(table->run_labels, 0);
        table->run = -1;
    }
    /* Dates come last, so that a commit names its run. */
    for (int dates = FALSE; dates <= TRUE; dates++) {
        for (guint i = 0; i < table->rows->width; i++) {
            const BfCsvColumn *column = bf_csv_layout_get_column(table->layout, i);
            if ((column->role == BF_COLUMN_DATE) == dates && !(same_run && describes_run(column)) &&
                *bf_rows_get(table->rows, i))
                add_label(table, i, bf_table_get_text(table, (int)i));
        }
    }
}

static void read_components(BfCsvTable *table, BfRun *run) {
    for (guint i = 0; i < table->rows->width; i++) {
        const BfCsvColumn *column = bf_csv_layout_get_column(table->layout, i);
        /* Host names are never kept. */
        if (column->role != BF_COLUMN_COMPONENT || g_ascii_strcasecmp(column->name, "host") == 0)
            continue;
        g_autofree char *text =
            bf_table_restore_point(table, (int)i, bf_table_get_text(table, (int)i));
        const char *first = bf_fields_get(run->hardware, column->name);
        if (*text && !first)
            bf_fields_add(run->hardware, column->name, text);
        if (!*text || !first || g_str_equal(first, text) || table->reported_component)
            continue;
        table->reported_component = TRUE;
        bf_reading_report(table->reading, NULL, BF_LEVEL_WARNING, "repeated-system",
                          bf_rows_position(table->rows, i),
                          "run \"%s\" has the %s \"%s\" here and \"%s\" before; it is read as one "
                          "run with the first",
                          run->name, column->name, text, first);
    }
}

int bf_table_ensure_run(BfCsvTable *table, guint index, GError **error) {
    const BfCsvColumn *column = bf_csv_layout_get_column(table->layout, index);
    if (column->role != BF_COLUMN_SERIES) {
        if (table->run >= 0)
            return table->run;
        table->run = bf_reading_run(table->reading, table->run_labels,
                                    bf_rows_position(table->rows, 0), error);
        if (table->run >= 0)
            read_components(table, bf_dataset_get_run(table->reading->dataset, (guint)table->run));
        return table->run;
    }
    const char *header = bf_csv_layout_get_row(table->layout, table->layout->header)->start;
    g_autofree char *name = bf_table_restore_point(table, (int)index, column->name);
    bf_labels_add(table->run_labels, BF_DIMENSION_RUN,
                  bf_entries_respell(table->entries, table->layout->columns->len, name, header),
                  BF_FORM_BARE);
    int run = bf_reading_run(table->reading, table->run_labels, column->position, error);
    g_array_set_size(table->run_labels, table->run_labels->len - 1);
    return run;
}
