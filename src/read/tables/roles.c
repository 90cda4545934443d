/* Settles what each column is, where its header alone does not; declared in layout.h. */
#include "read/tables/layout.h"

#include "base/text.h"
#include "model/units.h"
#include "read/tables/sample.h"

#include <string.h>

static BfColumn *column_at(const BfSample *sample, guint column) {
    return bf_layout_get_column(sample->layout, column);
}

static guint count_columns(const BfSample *sample) {
    return sample->layout->columns->len;
}

static gboolean has_role(const BfSample *sample, BfColumnRole role) {
    return bf_layout_find_column(sample->layout, role) >= 0;
}

static void reassign(const BfSample *sample, BfColumnRole from, BfColumnRole to) {
    for (guint i = 0; i < count_columns(sample); i++)
        if (column_at(sample, i)->role == from)
            column_at(sample, i)->role = to;
}

/* Leaves the surest column in a role, and gives the others another. */
static void keep_surest(const BfSample *sample, BfColumnRole role, BfColumnRole others) {
    int surest = bf_layout_find_column(sample->layout, role);
    reassign(sample, role, others);
    if (surest >= 0)
        column_at(sample, (guint)surest)->role = role;
}

static gboolean is_numeric(const BfColumn *column) {
    return column->numbers > 0 && 3 * column->numbers >= column->texts;
}

/* "old mean" is the run "old" if "old stddev" or another mean is beside it, and "iPhone SE" is no
 * standard error unless there is an "iPhone" with more statistics or far larger numbers. */
static void settle_owned_values(const BfSample *sample) {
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

/* "old SE" belongs to "old". But "iPhone 15 Pro Max" is a run beside "iPhone 15 Pro", so a minimum
 * or maximum counts only as one of a pair, and an error only if it is much smaller than its value.
 */
static void settle_owned_statistics(const BfSample *sample) {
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
             4 * bf_sample_sum(sample, i) > bf_sample_sum(sample, owner - 1)))
            column->role = BF_COLUMN_UNKNOWN;
    }
}

/* Words in a header mean something else over the wrong kind of cell: "time" over dates, "CPU" and
 * "system" over measurements. */
static void check_roles_against_cells(const BfSample *sample) {
    gboolean has_values = FALSE;
    for (guint i = 0; i < count_columns(sample); i++) {
        const BfColumn *column = column_at(sample, i);
        has_values |= bf_column_is_measured(column) && is_numeric(column);
    }
    gboolean has_named_run = FALSE;
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role == BF_COLUMN_RUN && column->numbers + column->texts == 0 && has_values)
            column->role = BF_COLUMN_UNUSED;
        has_named_run |= column->role == BF_COLUMN_RUN && !is_numeric(column);
        if (column->role == BF_COLUMN_METRIC && column->texts > 0 && column->numbers == 0 &&
            has_values)
            column->role = BF_COLUMN_UNKNOWN;
    }
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role != BF_COLUMN_RUN || column->numbers == 0 || column->texts > 0)
            continue;
        /* In "Laptop, Desktop, Average" both are runs. */
        gboolean is_among_runs = !has_named_run && i + 1 < count_columns(sample) &&
                                 !bf_sample_recurs(sample, i) &&
                                 column_at(sample, i + 1)->role == BF_COLUMN_UNKNOWN &&
                                 is_numeric(column_at(sample, i + 1));
        if ((has_named_run || !has_values) && column->rank == 0 && bf_sample_counts_up(sample, i))
            column->role = BF_COLUMN_INDEX;
        else if (!has_values || is_among_runs || (has_named_run && !bf_sample_recurs(sample, i)))
            column->role = BF_COLUMN_UNKNOWN;
    }
}

static int find_unknown_text(const BfSample *sample) {
    for (guint i = 0; i < count_columns(sample); i++) {
        const BfColumn *column = column_at(sample, i);
        if (column->role == BF_COLUMN_UNKNOWN && column->texts > 0 && !is_numeric(column))
            return (int)i;
    }
    return -1;
}

static void promote(const BfSample *sample, int column, BfColumnRole role) {
    if (column >= 0)
        column_at(sample, (guint)column)->role = role;
}

/* In "Laptop, Battery life (min)" the header names the test, so the rows are what is compared. */
static void settle_ranking(const BfSample *sample) {
    if (count_columns(sample) != 2 || find_unknown_text(sample) != 0)
        return;
    const BfColumn *measure = column_at(sample, 1);
    if (*column_at(sample, 0)->name && (*measure->unit || measure->role == BF_COLUMN_METRIC))
        promote(sample, 0, BF_COLUMN_RUN);
}

/* In "CPU, Price, Threads, Score" each run has one row, so words that differ describe the runs. */
static void settle_specifications(const BfSample *sample) {
    int run = bf_layout_find_column(sample->layout, BF_COLUMN_RUN);
    if (run < 0 || has_role(sample, BF_COLUMN_TITLE) || has_role(sample, BF_COLUMN_NAME) ||
        bf_sample_count_distinct(sample, (guint)run) < sample->rows->len)
        return;
    for (guint i = (guint)run; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        gboolean is_text =
            column->role == BF_COLUMN_UNKNOWN && column->texts > 0 && !is_numeric(column);
        if ((is_text || column->role == BF_COLUMN_OPTION) &&
            bf_sample_count_distinct(sample, i) > 1)
            column->role = BF_COLUMN_COMPONENT;
    }
}

/* Numbers before the measurements may be what was varied, whatever their header. */
static void settle_sweeps(BfSample *sample) {
    guint last = 0;
    for (guint i = 0; i < count_columns(sample); i++) {
        const BfColumn *column = column_at(sample, i);
        if (is_numeric(column) &&
            (column->role == BF_COLUMN_UNKNOWN || bf_column_is_measured(column)))
            last = i;
    }
    for (guint i = 0; i < last; i++) {
        BfColumn *column = column_at(sample, i);
        gboolean is_size = column->role == BF_COLUMN_METRIC && i == 0;
        if (!is_numeric(column) || !(is_size || column->role == BF_COLUMN_UNKNOWN))
            continue;
        if (!*column->name || bf_unit_direction(column->unit) != BF_DIRECTION_NONE ||
            !bf_sample_sweeps(sample, i))
            return;
        column->role = BF_COLUMN_OPTION;
    }
}

static gboolean has_header(const BfSample *sample, const char *name) {
    for (guint i = 0; i < count_columns(sample); i++)
        if (g_str_equal(column_at(sample, i)->name, name))
            return TRUE;
    return FALSE;
}

static void settle_header(const BfSample *sample, const char *name, BfColumnRole role) {
    for (guint i = 0; i < count_columns(sample); i++)
        if (g_str_equal(column_at(sample, i)->name, name))
            column_at(sample, i)->role = role;
}

/* Some tools' CSV uses our words otherwise: hyperfine's "system" is a CPU time, and
 * BenchmarkDotNet's "N" a parameter. */
static void settle_tool_headers(const BfSample *sample) {
    if (has_header(sample, "command") && has_header(sample, "user") && has_header(sample, "stddev"))
        settle_header(sample, "system", BF_COLUMN_UNUSED);
    if (has_header(sample, "Method") && has_header(sample, "Error") && has_header(sample, "StdDev"))
        settle_header(sample, "N", BF_COLUMN_OPTION);
}

static void settle_title(const BfSample *sample) {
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
        corner->role = has_role(sample, BF_COLUMN_TITLE) || bf_sample_counts_up(sample, 0)
                           ? BF_COLUMN_INDEX
                           : BF_COLUMN_TITLE;
    keep_surest(sample, BF_COLUMN_TITLE, BF_COLUMN_DESCRIPTION);
}

static guint count_unknown_numeric(const BfSample *sample) {
    guint count = 0;
    for (guint i = 0; i < count_columns(sample); i++)
        count +=
            column_at(sample, i)->role == BF_COLUMN_UNKNOWN && is_numeric(column_at(sample, i));
    return count;
}

/* A last column may average the runs, but then it lies among them. */
static gboolean sums_up_runs(const BfSample *sample, guint value) {
    double sum = bf_sample_sum(sample, value);
    gboolean has_lower = FALSE;
    gboolean has_higher = FALSE;
    for (guint i = 0; i < count_columns(sample); i++) {
        if (column_at(sample, i)->role != BF_COLUMN_UNKNOWN || !is_numeric(column_at(sample, i)))
            continue;
        if (i > value)
            return FALSE;
        has_lower |= bf_sample_sum(sample, i) <= sum;
        has_higher |= bf_sample_sum(sample, i) >= sum;
    }
    return has_lower && has_higher;
}

/* Whether each column of numbers is a run. */
static gboolean is_wide(const BfSample *sample) {
    guint unknown = count_unknown_numeric(sample);
    if (has_role(sample, BF_COLUMN_RUN) || unknown == 0)
        return FALSE;
    int value = bf_layout_find_column(sample->layout, BF_COLUMN_VALUE);
    if (value >= 0)
        return unknown >= 2 && column_at(sample, (guint)value)->rank > 0 &&
               sums_up_runs(sample, (guint)value);
    return unknown >= 2 || (!has_role(sample, BF_COLUMN_METRIC) && find_unknown_text(sample) < 0);
}

static void settle_wide(const BfSample *sample) {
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
static void settle_numbered_runs(const BfSample *sample) {
    if (has_role(sample, BF_COLUMN_RUN))
        return;
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role == BF_COLUMN_SAMPLE && g_ascii_strncasecmp(column->name, "run", 3) == 0)
            column->role = BF_COLUMN_UNKNOWN;
    }
}

static void settle_long(BfSample *sample) {
    if (has_role(sample, BF_COLUMN_SAMPLE))
        reassign(sample, BF_COLUMN_VALUE, BF_COLUMN_DERIVED);
    keep_surest(sample, BF_COLUMN_VALUE, BF_COLUMN_UNUSED);
    gboolean has_value = has_role(sample, BF_COLUMN_VALUE) || has_role(sample, BF_COLUMN_SAMPLE);
    gboolean has_metric = has_role(sample, BF_COLUMN_METRIC);

    if (!has_role(sample, BF_COLUMN_RUN)) {
        int version = bf_layout_find_column(sample->layout, BF_COLUMN_VERSION);
        int text = find_unknown_text(sample);
        if (text >= 0 && bf_sample_tells_rows_apart(sample, (guint)text))
            promote(sample, text, BF_COLUMN_RUN);
        else if (version >= 0 && bf_sample_tells_rows_apart(sample, (guint)version))
            promote(sample, version, BF_COLUMN_RUN);
    }
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role != BF_COLUMN_UNKNOWN || !is_numeric(column) || !*column->name)
            continue;
        gboolean may_be_option = has_metric && bf_sample_recurs(sample, i);
        if (*column->unit || (!has_value && !may_be_option))
            column->role = BF_COLUMN_METRIC;
    }
}

/* A second column about the run is part of its name only where it makes a difference. */
static void settle_runs(BfSample *sample) {
    keep_surest(sample, BF_COLUMN_RUN, BF_COLUMN_COMPONENT);
    for (guint i = 0; i < count_columns(sample); i++)
        if (column_at(sample, i)->role == BF_COLUMN_COMPONENT &&
            bf_sample_tells_rows_apart(sample, i))
            column_at(sample, i)->role = BF_COLUMN_RUN;
}

/* Rows that differ in a parameter must not be pooled as samples of one thing. "N" is a parameter
 * too, unless there is a spread for it to belong to. */
static void settle_leftovers(BfSample *sample) {
    gboolean has_spread = has_role(sample, BF_COLUMN_SE) || has_role(sample, BF_COLUMN_SD);
    for (guint i = 0; i < count_columns(sample); i++) {
        BfColumn *column = column_at(sample, i);
        if (column->role == BF_COLUMN_COUNT && !has_spread && !*column->owner &&
            strlen(column->name) == 1 && bf_sample_tells_rows_apart(sample, i))
            column->role = BF_COLUMN_OPTION;
        if (column->role != BF_COLUMN_UNKNOWN)
            continue;
        /* "nodes" counts things, where "loop" counts repeats. */
        gboolean is_counter =
            bf_sample_counts_up(sample, i) && !g_str_has_suffix(column->name, "s");
        gboolean is_parameter = *column->name && !is_counter &&
                                (bf_sample_recurs(sample, i) || !is_numeric(column)) &&
                                bf_sample_tells_rows_apart(sample, i);
        column->role = is_parameter ? BF_COLUMN_OPTION : BF_COLUMN_UNUSED;
    }
}

/* An export's columns are known by name, whatever they hold. */
static void settle_export(const BfSample *sample) {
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
    BfSample sample = {.layout = layout, .rows = rows};
    bf_sample_take(&sample, source);
    if (layout->is_export) {
        settle_export(&sample);
        return;
    }
    settle_owned_values(&sample);
    settle_owned_statistics(&sample);
    check_roles_against_cells(&sample);
    settle_tool_headers(&sample);
    settle_ranking(&sample);
    settle_specifications(&sample);
    settle_title(&sample);
    reassign(&sample, BF_COLUMN_NAME,
             has_role(&sample, BF_COLUMN_RUN) ? BF_COLUMN_DESCRIPTION : BF_COLUMN_RUN);
    settle_numbered_runs(&sample);
    settle_sweeps(&sample);
    if (is_wide(&sample))
        settle_wide(&sample);
    else
        settle_long(&sample);
    settle_runs(&sample);
    settle_leftovers(&sample);
}
