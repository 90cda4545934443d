#include "read/tables/sample.h"

#include "base/text.h"
#include "read/tables/numbers.h"
#include "read/tables/size.h"

#include <string.h>

#define SAMPLE_ROWS 5000
#define SAMPLE_CELLS 200000
#define MAX_EXAMINED_COLUMNS 32 /* each costs a pass over the sample */
#define MIN_SWEEP_SPAN 4

static void add_row(BfSample *sample, const BfRows *rows) {
    guint columns = sample->layout->columns->len;
    if (rows->width < 2 || rows->width > columns)
        return;
    GStrv fields = g_new0(char *, columns + 1);
    for (guint i = 0; i < columns; i++) {
        BfColumn *column = bf_layout_get_column(sample->layout, i);
        fields[i] = g_strdup(bf_rows_get(rows, i));
        BfTypedKind kind = bf_typed_parse(fields[i]).kind;
        /* A run that failed every test is still a run. */
        column->texts +=
            kind == BF_TYPED_TEXT && bf_typed_classify_text(fields[i]) == BF_CELL_VALUE;
        column->numbers += kind == BF_TYPED_NUMBER || kind == BF_TYPED_AMBIGUOUS;
    }
    /* Merged cells leave a name in its first row only. */
    if (!*fields[0] && sample->rows->len > 0 &&
        bf_layout_get_column(sample->layout, 0)->numbers == 0)
        bf_set_text(&fields[0], bf_sample_get(sample, sample->rows->len - 1, 0));
    g_ptr_array_add(sample->rows, fields);
}

static gboolean names_test(BfColumnRole role) {
    return role == BF_COLUMN_TITLE || role == BF_COLUMN_DESCRIPTION || role == BF_COLUMN_OPTION ||
           role == BF_COLUMN_UNIT || role == BF_COLUMN_VERSION || role == BF_COLUMN_KEY;
}

/* The columns that may tell rows apart; NULL if the header leaves none of them in doubt. */
static gboolean *mark_labels(const BfSample *sample) {
    g_autofree gboolean *is_label = g_new0(gboolean, sample->layout->columns->len);
    guint doubtful = 0;
    guint runs = 0;
    for (guint i = 0; i < sample->layout->columns->len; i++) {
        BfColumnRole role = bf_layout_get_column(sample->layout, i)->role;
        gboolean is_doubtful =
            (role == BF_COLUMN_UNKNOWN || role == BF_COLUMN_COUNT || role == BF_COLUMN_VERSION) &&
            bf_sample_recurs(sample, i);
        is_label[i] =
            is_doubtful || names_test(role) || role == BF_COLUMN_RUN || role == BF_COLUMN_NAME;
        doubtful += is_doubtful;
        runs += role == BF_COLUMN_RUN;
    }
    return doubtful > 0 || runs > 1 ? g_steal_pointer(&is_label) : NULL;
}

static void add_late_rows(BfSample *sample, const BfSource *source, const char *start,
                          const char *sampled, guint limit) {
    const BfLayout *layout = sample->layout;
    g_autofree gboolean *is_label = mark_labels(sample);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (const char *at = start; is_label && *at && limit > 0;) {
        const char *row = at;
        guint64 hash = 0;
        for (guint i = 0; *at && *at != '\n'; i++) {
            guint64 ignored = 0;
            at = bf_scan_field(at, layout->separator,
                               i < layout->columns->len && is_label[i] ? &hash : &ignored);
            at += *at == layout->separator;
        }
        at += *at == '\n';
        if (!g_hash_table_add(seen, GSIZE_TO_POINTER(hash)) || row < sampled)
            continue;
        g_autoptr(BfRows) rows =
            bf_rows_new(source, layout->separator, BF_ROWS_TYPED, row, (gsize)(at - row));
        if (bf_rows_next(rows))
            add_row(sample, rows);
        limit--;
    }
}

void bf_sample_take(BfSample *sample, const BfSource *source) {
    const BfLayout *layout = sample->layout;
    const char *start = bf_layout_get_row(layout, layout->first_data - 1)->next;
    g_autoptr(BfRows) rows =
        bf_rows_new(source, layout->separator, BF_ROWS_TYPED, start, BF_LOOK_AHEAD_BYTES);
    guint limit = CLAMP(SAMPLE_CELLS / layout->columns->len, 2, SAMPLE_ROWS);
    while (sample->rows->len < limit && bf_rows_next(rows))
        add_row(sample, rows);
    if (*rows->next && !layout->is_export)
        add_late_rows(sample, source, start, rows->next, limit);
}

guint bf_sample_count_distinct(const BfSample *sample, guint column) {
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = 0; row < sample->rows->len; row++)
        g_hash_table_add(values, (gpointer)bf_sample_get(sample, row, column));
    return g_hash_table_size(values);
}

gboolean bf_sample_recurs(const BfSample *sample, guint column) {
    return 2 * bf_sample_count_distinct(sample, column) <= sample->rows->len;
}

double bf_sample_sum(const BfSample *sample, guint column) {
    double sum = 0;
    for (guint row = 0; row < sample->rows->len; row++)
        sum += ABS(bf_typed_parse(bf_sample_get(sample, row, column)).number.value);
    return sum;
}

gboolean bf_sample_counts_up(const BfSample *sample, guint column) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    guint64 largest = 0;
    for (guint row = 0; row < sample->rows->len; row++) {
        guint64 number;
        const char *text = bf_sample_get(sample, row, column);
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

/* The test and run that a row names in its other columns. */
static char *subject_of(const BfSample *sample, guint row, guint column) {
    GString *name = g_string_new(NULL);
    for (guint i = 0; i < sample->layout->columns->len; i++) {
        BfColumnRole role = bf_layout_get_column(sample->layout, i)->role;
        if (i != column && (names_test(role) || role == BF_COLUMN_RUN))
            g_string_append_c(g_string_append(name, bf_sample_get(sample, row, i)), '\n');
    }
    return g_string_free(name, FALSE);
}

gboolean bf_sample_tells_rows_apart(BfSample *sample, guint column) {
    if (++sample->examined > MAX_EXAMINED_COLUMNS)
        return FALSE;
    g_autoptr(GHashTable) first = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint row = 0; row < sample->rows->len; row++) {
        char *subject = subject_of(sample, row, column);
        const char *earlier = g_hash_table_lookup(first, subject);
        const char *value = bf_sample_get(sample, row, column);
        g_hash_table_insert(first, subject, (gpointer)value);
        if (earlier && !g_str_equal(earlier, value))
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    guint64 first;
    guint64 last;
} Sweep;

gboolean bf_sample_sweeps(BfSample *sample, guint column) {
    if (++sample->examined > MAX_EXAMINED_COLUMNS)
        return FALSE;
    g_autoptr(GHashTable) sweeps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    gboolean goes_far = FALSE;
    for (guint row = 0; row < sample->rows->len; row++) {
        guint64 number;
        if (!g_ascii_string_to_unsigned(bf_sample_get(sample, row, column), 10, 1, G_MAXUINT64,
                                        &number, NULL))
            return FALSE;
        g_autofree char *subject = subject_of(sample, row, column);
        Sweep *sweep = g_hash_table_lookup(sweeps, subject);
        if (!sweep) {
            sweep = g_memdup2(&(Sweep){number, number}, sizeof(Sweep));
            g_hash_table_insert(sweeps, g_steal_pointer(&subject), sweep);
        }
        /* A sweep may start again. */
        if (number < sweep->last && number != sweep->first)
            return FALSE;
        sweep->last = number;
        goes_far |= number / sweep->first >= MIN_SWEEP_SPAN;
    }
    return goes_far && !bf_sample_counts_up(sample, column);
}
