/* Settles what each column is, where its header alone does not; declared in layout.h. */
#include "read/tables/layout.h"

#include "base/text.h"
#include "read/tables/numbers.h"

#include <string.h>

#define SAMPLE_ROWS 5000
#define SAMPLE_CELLS 200000
#define MAX_EXAMINED_COLUMNS 32 /* each costs a pass over the sample */

typedef struct {
    BfLayout *layout;
    GPtrArray *rows; /* GStrv, each with a field for every column */
    guint examined;
} Sample;

static BfColumn *column_at(const Sample *sample, guint column) {
    return bf_layout_get_column(sample->layout, column);
}

static const char *cell_at(const Sample *sample, guint row, guint column) {
    return ((char **)sample->rows->pdata[row])[column];
}

static guint count_columns(const Sample *sample) {
    return sample->layout->columns->len;
}

static gboolean has_role(const Sample *sample, BfColumnRole role) {
    return bf_layout_find_column(sample->layout, role) >= 0;
}

static void reassign(const Sample *sample, BfColumnRole from, BfColumnRole to) {
    for (guint i = 0; i < count_columns(sample); i++)
        if (column_at(sample, i)->role == from)
            column_at(sample, i)->role = to;
}

/* Leaves the surest column in a role, and gives the others another. */
static void keep_surest(const Sample *sample, BfColumnRole role, BfColumnRole others) {
    int surest = bf_layout_find_column(sample->layout, role);
    reassign(sample, role, others);
    if (surest >= 0)
        column_at(sample, (guint)surest)->role = role;
}

static void take_sample(Sample *sample, const BfSource *source) {
    const BfLayout *layout = sample->layout;
    const char *start = bf_layout_get_row(layout, layout->first_data - 1)->next;
    g_autoptr(BfRows) rows =
        bf_rows_new(source, layout->separator, BF_ROWS_TYPED, start, BF_LOOK_AHEAD_BYTES);
    guint columns = count_columns(sample);
    guint limit = CLAMP(SAMPLE_CELLS / columns, 2, SAMPLE_ROWS);
    while (sample->rows->len < limit && bf_rows_next(rows)) {
        if (rows->width < 2 || rows->width > columns)
            continue;
        GStrv fields = g_new0(char *, columns + 1);
        for (guint i = 0; i < columns; i++) {
            fields[i] = g_strdup(bf_rows_get(rows, i));
            BfTypedKind kind = bf_typed_parse(fields[i]).kind;
            /* A run that failed every test is still a run. */
            column_at(sample, i)->texts +=
                kind == BF_TYPED_TEXT && bf_typed_classify_text(fields[i]) == BF_CELL_VALUE;
            column_at(sample, i)->numbers += kind == BF_TYPED_NUMBER || kind == BF_TYPED_AMBIGUOUS;
        }
        /* Merged cells leave a name in its first row only. */
        if (!*fields[0] && sample->rows->len > 0 && column_at(sample, 0)->numbers == 0)
            bf_set_text(&fields[0], cell_at(sample, sample->rows->len - 1, 0));
        g_ptr_array_add(sample->rows, fields);
    }
}

static gboolean is_numeric(const BfColumn *column) {
    return column->numbers > 0 && 3 * column->numbers >= column->texts;
}

/* Whether a column holds 1, 2, 3 or 0, 1, 2, in any order and however often. */
static gboolean counts_up(const Sample *sample, guint column) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    guint64 largest = 0;
    for (guint row = 0; row < sample->rows->len; row++) {
        guint64 number;
        const char *text = cell_at(sample, row, column);
        if (!*text)
            continue;
        if (!g_ascii_string_to_unsigned(text, 10, 0, SAMPLE_ROWS, &number, NULL))
            return FALSE;
        g_hash_table_add(seen, GUINT_TO_POINTER((guint)number));
        largest = MAX(largest, number);
    }
    guint distinct = g_hash_table_size(seen);
    return distinct > 1 && distinct == largest + g_hash_table_contains(seen, NULL);
}

static gboolean names_test(BfColumnRole role) {
    return role == BF_COLUMN_TITLE || role == BF_COLUMN_DESCRIPTION || role == BF_COLUMN_OPTION ||
           role == BF_COLUMN_UNIT || role == BF_COLUMN_VERSION || role == BF_COLUMN_KEY;
}

/* Whether two rows that name the same test and run differ in a column. */
static gboolean tells_rows_apart(Sample *sample, guint column) {
    if (++sample->examined > MAX_EXAMINED_COLUMNS)
        return FALSE;
    g_autoptr(GHashTable) first = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint row = 0; row < sample->rows->len; row++) {
        GString *name = g_string_new(NULL);
        for (guint i = 0; i < count_columns(sample); i++) {
            BfColumnRole role = column_at(sample, i)->role;
            if (i != column && (names_test(role) || role == BF_COLUMN_RUN))
                g_string_append_c(g_string_append(name, cell_at(sample, row, i)), '\n');
        }
        const char *earlier = g_hash_table_lookup(first, name->str);
        const char *value = cell_at(sample, row, column);
        g_hash_table_insert(first, g_string_free(name, FALSE), (gpointer)value);
        if (earlier && !g_str_equal(earlier, value))
            return TRUE;
    }
    return FALSE;
}

/* A parameter takes few values, again and again; another measurement hardly repeats one. */
static gboolean recurs(const Sample *sample, guint column) {
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = 0; row < sample->rows->len; row++)
        g_hash_table_add(values, (gpointer)cell_at(sample, row, column));
    return 2 * g_hash_table_size(values) <= sample->rows->len;
}

/* "old mean" is the run "old" if "old stddev" or another mean is beside it, and "iPhone SE" is no
 * standard error unless there is an "iPhone" with more statistics or far larger numbers. */
static void settle_owned_values(const Sample *sample) {
    g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < count_columns(sample); i++) {
        const BfColumn *column = column_at(sample, i);
        if (column->role == BF_COLUMN_VALUE && *column->owner &&
            !g_hash_table_add(uses, column->owner))
            g_hash_table_insert(uses, column->owner, NULL);
    }
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role != BF_COLUMN_VALUE || !*column->owner)
            continue;
        column->role = BF_COLUMN_UNKNOWN;
        if (g_hash_table_lookup(uses, column->owner))
            bf_set_text(&column->name, column->owner);
    }
}

static double sum_column(const Sample *sample, guint column) {
    double sum = 0;
    for (guint row = 0; row < sample->rows->len; row++)
        sum += ABS(bf_typed_parse(cell_at(sample, row, column)).number.value);
    return sum;
}

/* "old SE" belongs to "old". But "iPhone 15 Pro Max" is a run beside "iPhone 15 Pro", so a minimum
 * or maximum counts only as one of a pair, and an error only if it is much smaller than its value.
 */
static void settle_owned_statistics(const Sample *sample) {
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < count_columns(sample); i++)
        g_hash_table_insert(by_name, g_strdup(column_at(sample, i)->name), GUINT_TO_POINTER(i + 1));
    gboolean has_minimum = has_role(sample, BF_COLUMN_MIN);
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        guint owner = GPOINTER_TO_UINT(g_hash_table_lookup(by_name, column->owner));
        if (!*column->owner || column->role == BF_COLUMN_UNKNOWN)
            continue;
        if (!owner || (column->role == BF_COLUMN_MAX && !has_minimum) ||
            (column->role == BF_COLUMN_SE &&
             4 * sum_column(sample, i) > sum_column(sample, owner - 1)))
            column->role = BF_COLUMN_UNKNOWN;
    }
}

/* Words in a header mean something else over the wrong kind of cell: "time" over dates, "CPU" and
 * "system" over measurements. */
static void check_roles_against_cells(const Sample *sample) {
    gboolean has_values = FALSE;
    for (guint i = 0; i < count_columns(sample); i++) {
        const BfColumn *column = column_at(sample, i);
        has_values |= bf_column_is_measured(column) && is_numeric(column);
    }
    gboolean has_named_run = FALSE;
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        has_named_run |= column->role == BF_COLUMN_RUN && !is_numeric(column);
        if (column->role == BF_COLUMN_METRIC && column->texts > 0 && column->numbers == 0 &&
            has_values)
            column->role = BF_COLUMN_UNKNOWN;
    }
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role != BF_COLUMN_RUN || column->numbers == 0 || column->texts > 0)
            continue;
        if ((has_named_run || !has_values) && column->rank == 0 && counts_up(sample, i))
            column->role = BF_COLUMN_INDEX;
        else if (!has_values || (has_named_run && !recurs(sample, i)))
            column->role = BF_COLUMN_UNKNOWN;
    }
}

static int find_unknown_text(const Sample *sample) {
    for (guint i = 0; i < count_columns(sample); i++) {
        const BfColumn *column = column_at(sample, i);
        if (column->role == BF_COLUMN_UNKNOWN && column->texts > 0 && !is_numeric(column))
            return (int)i;
    }
    return -1;
}

static void promote(const Sample *sample, int column, BfColumnRole role) {
    if (column >= 0)
        column_at(sample, (guint)column)->role = role;
}

/* In "Laptop, Battery life (min)" the header names the test, so the rows are what is compared. */
static void settle_ranking(const Sample *sample) {
    if (count_columns(sample) != 2 || find_unknown_text(sample) != 0)
        return;
    const BfColumn *measure = column_at(sample, 1);
    if (*column_at(sample, 0)->name && (*measure->unit || measure->role == BF_COLUMN_METRIC))
        promote(sample, 0, BF_COLUMN_RUN);
}

static void settle_title(const Sample *sample) {
    if (!has_role(sample, BF_COLUMN_TITLE))
        promote(sample, bf_layout_find_column(sample->layout, BF_COLUMN_NAME), BF_COLUMN_TITLE);
    if (!has_role(sample, BF_COLUMN_TITLE))
        promote(sample, find_unknown_text(sample), BF_COLUMN_TITLE);
    if (!has_role(sample, BF_COLUMN_TITLE))
        promote(sample, bf_layout_find_column(sample->layout, BF_COLUMN_DESCRIPTION),
                BF_COLUMN_TITLE);
    if (!has_role(sample, BF_COLUMN_TITLE))
        promote(sample, bf_layout_find_column(sample->layout, BF_COLUMN_KEY), BF_COLUMN_TITLE);
    /* Under an empty corner, numbers are labels: sizes, say. */
    BfColumn *corner = column_at(sample, 0);
    if (!*corner->name && corner->role == BF_COLUMN_UNKNOWN && corner->numbers > 0)
        corner->role = has_role(sample, BF_COLUMN_TITLE) || counts_up(sample, 0) ? BF_COLUMN_INDEX
                                                                                 : BF_COLUMN_TITLE;
    keep_surest(sample, BF_COLUMN_TITLE, BF_COLUMN_DESCRIPTION);
}

static guint count_unknown_numeric(const Sample *sample) {
    guint count = 0;
    for (guint i = 0; i < count_columns(sample); i++)
        count +=
            column_at(sample, i)->role == BF_COLUMN_UNKNOWN && is_numeric(column_at(sample, i));
    return count;
}

/* Whether each column of numbers is a run. */
static gboolean is_wide(const Sample *sample) {
    guint unknown = count_unknown_numeric(sample);
    if (has_role(sample, BF_COLUMN_RUN) || unknown == 0)
        return FALSE;
    int value = bf_layout_find_column(sample->layout, BF_COLUMN_VALUE);
    if (value >= 0)
        return unknown >= 2 && column_at(sample, (guint)value)->rank > 0;
    return unknown >= 2 || (!has_role(sample, BF_COLUMN_METRIC) && find_unknown_text(sample) < 0);
}

static void settle_wide(const Sample *sample) {
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        gboolean is_candidate = column->role == BF_COLUMN_UNKNOWN ||
                                column->role == BF_COLUMN_SAMPLE ||
                                column->role == BF_COLUMN_METRIC;
        if (is_candidate && *column->name && (is_numeric(column) || column->texts == 0))
            column->role = BF_COLUMN_SERIES;
        else if (bf_column_is_measured(column))
            column->role = BF_COLUMN_DERIVED;
    }
}

/* With no column of runs, "Run 1" and "Run 2" are the runs. */
static void settle_numbered_runs(const Sample *sample) {
    if (has_role(sample, BF_COLUMN_RUN))
        return;
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role == BF_COLUMN_SAMPLE && g_ascii_strncasecmp(column->name, "run", 3) == 0)
            column->role = BF_COLUMN_UNKNOWN;
    }
}

static void settle_long(Sample *sample) {
    if (has_role(sample, BF_COLUMN_SAMPLE))
        reassign(sample, BF_COLUMN_VALUE, BF_COLUMN_DERIVED);
    keep_surest(sample, BF_COLUMN_VALUE, BF_COLUMN_UNUSED);
    gboolean has_value = has_role(sample, BF_COLUMN_VALUE) || has_role(sample, BF_COLUMN_SAMPLE);
    gboolean has_metric = has_role(sample, BF_COLUMN_METRIC);

    if (!has_role(sample, BF_COLUMN_RUN)) {
        int version = bf_layout_find_column(sample->layout, BF_COLUMN_VERSION);
        int text = find_unknown_text(sample);
        if (text >= 0 && tells_rows_apart(sample, (guint)text))
            promote(sample, text, BF_COLUMN_RUN);
        else if (version >= 0 && tells_rows_apart(sample, (guint)version))
            promote(sample, version, BF_COLUMN_RUN);
    }
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role != BF_COLUMN_UNKNOWN || !is_numeric(column) || !*column->name)
            continue;
        gboolean may_be_option = has_metric && recurs(sample, i);
        if (*column->unit || (!has_value && !may_be_option))
            column->role = BF_COLUMN_METRIC;
    }
}

/* A second column about the run is part of its name only where it makes a difference. */
static void settle_runs(Sample *sample) {
    keep_surest(sample, BF_COLUMN_RUN, BF_COLUMN_COMPONENT);
    for (guint i = 0; i < count_columns(sample); i++)
        if (column_at(sample, i)->role == BF_COLUMN_COMPONENT && tells_rows_apart(sample, i))
            column_at(sample, i)->role = BF_COLUMN_RUN;
}

/* Rows that differ in a parameter must not be pooled as samples of one thing. "N" is a parameter
 * too, unless there is a spread for it to belong to. */
static void settle_leftovers(Sample *sample) {
    gboolean has_spread = has_role(sample, BF_COLUMN_SE) || has_role(sample, BF_COLUMN_SD);
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role == BF_COLUMN_COUNT && !has_spread && !*column->owner &&
            strlen(column->name) == 1 && tells_rows_apart(sample, i))
            column->role = BF_COLUMN_OPTION;
        if (column->role != BF_COLUMN_UNKNOWN)
            continue;
        gboolean is_parameter = *column->name && !counts_up(sample, i) &&
                                (recurs(sample, i) || !is_numeric(column)) &&
                                tells_rows_apart(sample, i);
        column->role = is_parameter ? BF_COLUMN_OPTION : BF_COLUMN_UNUSED;
    }
}

/* An export's columns are known by name, whatever they hold. */
static void settle_export(const Sample *sample) {
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role != BF_COLUMN_REMARK &&
            (column->rank > 0 || *column->owner || column->role == BF_COLUMN_UNKNOWN ||
             column->role == BF_COLUMN_NAME || column->role == BF_COLUMN_METRIC ||
             column->role == BF_COLUMN_SAMPLE))
            column->role = BF_COLUMN_UNUSED;
    }
    keep_surest(sample, BF_COLUMN_TITLE, BF_COLUMN_UNUSED);
}

void bf_layout_settle_roles(BfLayout *layout, const BfSource *source) {
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    Sample sample = {.layout = layout, .rows = rows};
    take_sample(&sample, source);
    if (layout->is_export) {
        settle_export(&sample);
        return;
    }
    settle_owned_values(&sample);
    settle_owned_statistics(&sample);
    check_roles_against_cells(&sample);
    settle_ranking(&sample);
    settle_title(&sample);
    reassign(&sample, BF_COLUMN_NAME,
             has_role(&sample, BF_COLUMN_RUN) ? BF_COLUMN_DESCRIPTION : BF_COLUMN_RUN);
    settle_numbered_runs(&sample);
    if (is_wide(&sample))
        settle_wide(&sample);
    else
        settle_long(&sample);
    settle_runs(&sample);
    settle_leftovers(&sample);
}
