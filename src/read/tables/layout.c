#include "read/tables/layout.h"

#include "model/units.h"
#include "read/tables/numbers.h"

#include <string.h>

#define HEAD_ROWS 60
#define MAX_PREAMBLE_ROWS 30
#define MAX_UNSURE_PREAMBLE_ROWS 6 /* above a header without telling words */
#define MAX_GAP_ROWS 3             /* between the header and the first number */
#define MAX_CORNER_WORDS 6
#define SCORED_COLUMNS 24
#define SURE_SCORE 2

static void head_row_clear(gpointer data) {
    g_strfreev(((BfHeadRow *)data)->fields);
}

void bf_csv_layout_free(BfCsvLayout *layout) {
    if (!layout)
        return;
    g_array_unref(layout->head);
    g_array_unref(layout->columns);
    g_free(layout);
}

static BfHeadRow describe_row(const BfRows *rows) {
    BfHeadRow row = {bf_rows_copy(rows), rows->width, .start = rows->start, .next = rows->next};
    for (char **field = row.fields; *field; field++) {
        if (!**field)
            continue;
        BfTypedKind kind = bf_typed_parse(*field).kind;
        row.filled++;
        row.near_numbers += field > row.fields && kind == BF_TYPED_TEXT &&
                            g_ascii_isdigit((*field)[strspn(*field, "<>~($")]);
        row.placeholders += kind == BF_TYPED_BLANK;
        row.numbers += kind == BF_TYPED_NUMBER || kind == BF_TYPED_AMBIGUOUS;
    }
    return row;
}

static BfCsvLayout *layout_new(const BfSource *source, char separator) {
    BfCsvLayout *layout = g_new(BfCsvLayout, 1);
    *layout = (BfCsvLayout){.separator = separator,
                            .head = g_array_new(FALSE, FALSE, sizeof(BfHeadRow)),
                            .columns = g_array_new(FALSE, FALSE, sizeof(BfCsvColumn))};
    g_array_set_clear_func(layout->head, head_row_clear);
    g_array_set_clear_func(layout->columns, (GDestroyNotify)bf_column_clear);
    g_autoptr(BfRows) rows =
        bf_rows_new(source, separator, BF_ROWS_TYPED, source->text, BF_LOOK_AHEAD_BYTES);
    while (layout->head->len < HEAD_ROWS && bf_rows_next(rows)) {
        BfHeadRow row = describe_row(rows);
        g_array_append_val(layout->head, row);
    }
    return layout;
}

static gboolean is_comment(const BfHeadRow *row) {
    return row->fields[0][0] == '#' && row->fields[0][1] != '\0' && row->numbers == 0;
}

static gboolean holds_values(const BfHeadRow *row) {
    return row->filled >= 2 && row->numbers > 0;
}

static guint role_bit(BfColumnRole role) {
    return 1u << role;
}

/* A bit for each role that the row's words would have as a header. */
static guint find_roles(const BfHeadRow *row) {
    guint roles = 0;
    for (guint i = 0; i < MIN(row->width, SCORED_COLUMNS); i++) {
        BfCsvColumn column;
        bf_column_init(&column, row->fields[i]);
        /* "ms" and "old mean" say less: a row of data may hold them. */
        if (!*column.owner && !g_str_equal(column.name, column.unit))
            roles |= role_bit(column.role);
        bf_column_clear(&column);
    }
    return roles & ~role_bit(BF_COLUMN_UNKNOWN);
}

/* A header that names both what is measured and where the numbers are. */
static gboolean is_sure(guint roles) {
    return (roles & (role_bit(BF_COLUMN_TITLE) | role_bit(BF_COLUMN_RUN))) &&
           (roles & (role_bit(BF_COLUMN_VALUE) | role_bit(BF_COLUMN_METRIC)));
}

static gboolean is_units_row(const BfHeadRow *row) {
    if (row->numbers > 0)
        return FALSE;
    guint units = 0;
    for (guint i = 0; i < row->width; i++) {
        g_autofree char *text = g_strstrip(g_strdelimit(g_strdup(row->fields[i]), "()[]", ' '));
        gboolean is_label = i == 0 && g_ascii_strncasecmp(text, "unit", 4) == 0;
        if (is_label || bf_unit_is_known(text) || g_str_equal(text, "-"))
            units++;
        else if (*text && i == 0)
            return FALSE;
    }
    return units > 0 && 2 * units >= row->filled;
}

static gboolean values_follow(const BfCsvLayout *layout, guint header) {
    const BfHeadRow *words = bf_csv_layout_get_row(layout, header);
    guint width = words->width;
    for (guint i = header + 1; i < MIN(layout->head->len, header + 2 + MAX_GAP_ROWS); i++) {
        const BfHeadRow *row = bf_csv_layout_get_row(layout, i);
        if (holds_values(row) || (row->placeholders > 0 && row->width == width))
            return TRUE;
        /* Or else a first row of values that we cannot read would be taken for the header. */
        if (row->near_numbers > 0 && row->width == width &&
            words->numbers + words->near_numbers == 0 &&
            (width > 2 || (find_roles(words) & role_bit(BF_COLUMN_TITLE))))
            return TRUE;
        if (row->filled >= 2 && !is_units_row(row) && !is_comment(row))
            return FALSE;
    }
    return FALSE;
}

/* How much a row looks like the header; 0 if it cannot be. Runs may have numbers for names. */
static guint score_header(const BfCsvLayout *layout, guint index) {
    const BfHeadRow *row = bf_csv_layout_get_row(layout, index);
    if (row->width < 2 || row->placeholders > 0 || (index > 0 && is_units_row(row)))
        return 0;
    guint roles = find_roles(row);
    gboolean names_tests = !*row->fields[0] || (roles & role_bit(BF_COLUMN_TITLE));
    if ((row->numbers > 0 && !names_tests) || (is_comment(row) && !is_sure(roles)))
        return 0;
    if (is_sure(roles) && row->numbers == 0)
        return 1000 * (1 + SURE_SCORE + (guint)__builtin_popcount(roles));
    if (!values_follow(layout, index))
        return 0;
    return 1000 * (row->numbers == 0) + 500 * (roles != 0) + MIN(row->width, 400u);
}

/* Once a table has begun, a later row of words is a fault in it, and no better header. */
static guint choose_header(BfCsvLayout *layout) {
    guint best = 0;
    guint table_rows = 0;
    for (guint i = 0; i < MIN(layout->head->len, MAX_PREAMBLE_ROWS); i++) {
        const BfHeadRow *row = bf_csv_layout_get_row(layout, i);
        guint header_width = bf_csv_layout_get_row(layout, layout->header)->width;
        gboolean in_table = best > 0 && table_rows > 0 && row->width <= header_width;
        guint score = score_header(layout, i);
        if (score > best && (!in_table || score >= 1000 * (1 + SURE_SCORE))) {
            best = score;
            layout->header = i;
            table_rows = 0;
        } else {
            table_rows += holds_values(row);
        }
    }
    return best;
}

/* A README's example of a table comes in a fence or indented, after its own text. */
static gboolean is_quoted_example(const BfCsvLayout *layout) {
    for (guint i = 1; i < layout->header; i++)
        if (g_str_has_prefix(bf_csv_layout_get_row(layout, i)->fields[0], "```"))
            return TRUE;
    return layout->header > 0 &&
           strncmp(bf_csv_layout_get_row(layout, layout->header)->start, "    ", 4) == 0;
}

/* The corner of a table is a word or two, and a line of a log or of prose is more. */
static gboolean is_corner(const char *text) {
    guint spaces = 0;
    for (const char *at = strchr(text, ' '); at; at = strchr(at + 1, ' '))
        spaces++;
    return spaces < MAX_CORNER_WORDS && *text != '[' && !g_str_has_suffix(text, ":");
}

/* Logs have lines with commas and numbers too, but few of one width. */
static gboolean is_regular(const BfCsvLayout *layout) {
    const BfHeadRow *header = bf_csv_layout_get_row(layout, layout->header);
    guint fitting = 0;
    guint others = 0;
    for (guint i = layout->header + 1; i < layout->head->len; i++) {
        const BfHeadRow *row = bf_csv_layout_get_row(layout, i);
        gboolean fits = holds_values(row) && row->width <= header->width;
        fitting += fits;
        others += !fits && row->placeholders == 0 && !is_comment(row);
    }
    guint roles = find_roles(header);
    if (is_sure(roles))
        return fitting > 0 || others < 3 || layout->header == 0;
    if (layout->header > MAX_UNSURE_PREAMBLE_ROWS || !is_corner(header->fields[0]) ||
        g_str_has_prefix(bf_csv_layout_get_row(layout, 0)->fields[0], "#####"))
        return FALSE;
    if (roles & (role_bit(BF_COLUMN_TITLE) | role_bit(BF_COLUMN_RUN)))
        return fitting > 0 && 2 * fitting >= others;
    return fitting > 0 && fitting >= 2 * others;
}

static gboolean has_repeated_name(const BfHeadRow *header) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **field = header->fields; *field; field++)
        if (**field && !g_hash_table_add(seen, *field))
            return TRUE;
    return FALSE;
}

/* Runs above and "mean, sd, mean, sd" below: merged cells leave each run's name in its first. */
static const BfHeadRow *find_group_row(const BfCsvLayout *layout) {
    if (layout->header == 0 || !has_repeated_name(bf_csv_layout_get_row(layout, layout->header)))
        return NULL;
    const BfHeadRow *above = bf_csv_layout_get_row(layout, layout->header - 1);
    return above->filled >= 2 && above->width > 2 ? above : NULL;
}

static void read_columns(BfCsvLayout *layout) {
    const BfHeadRow *header = bf_csv_layout_get_row(layout, layout->header);
    const BfHeadRow *groups = find_group_row(layout);
    layout->preamble = layout->header - (groups != NULL);
    layout->first_data = layout->header + 1;
    const BfHeadRow *units = NULL;
    if (layout->first_data < layout->head->len &&
        is_units_row(bf_csv_layout_get_row(layout, layout->first_data)))
        units = bf_csv_layout_get_row(layout, layout->first_data++);

    const char *group = "";
    for (guint i = 0; i < header->width; i++) {
        if (groups && i > 0 && i < groups->width && *groups->fields[i])
            group = groups->fields[i];
        g_autofree char *name = g_strjoin(" ", group, header->fields[i], NULL);
        BfCsvColumn column;
        bf_column_init(&column, name);
        if (units && i < units->width && !*column.unit) {
            g_autofree char *unit = g_strdelimit(g_strdup(units->fields[i]), "()[]", ' ');
            g_free(column.unit);
            column.unit = bf_unit_tidy(g_strstrip(unit));
        }
        g_array_append_val(layout->columns, column);
    }
}

static gboolean has_export_columns(const BfCsvLayout *layout) {
    static const char *const names[] = {"key", "title", "description", "unit",
                                        "run", "value", "se"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        guint column = 0;
        while (column < layout->columns->len &&
               g_ascii_strcasecmp(bf_csv_layout_get_column(layout, column)->name, names[i]) != 0)
            column++;
        if (column == layout->columns->len)
            return FALSE;
    }
    return TRUE;
}

gboolean bf_csv_layout_repeats_header(const BfCsvLayout *layout, const BfRows *rows) {
    char *const *header = bf_csv_layout_get_row(layout, layout->header)->fields;
    for (guint i = 0; header[i]; i++)
        if (g_ascii_strcasecmp(bf_rows_get(rows, i), header[i]) != 0)
            return FALSE;
    return TRUE;
}

/* Runs may be called 6.5 and 6.6, but hardly after numbers of the size and digits of their own. */
gboolean bf_csv_layout_lacks_header(const BfCsvLayout *layout) {
    const BfHeadRow *header = bf_csv_layout_get_row(layout, layout->header);
    if (*header->fields[0] || header->numbers < header->filled)
        return FALSE;
    for (guint i = 1; i < header->width; i++) {
        BfPrinted name = bf_typed_parse(header->fields[i]).number;
        gboolean fits = !name.known;
        for (guint k = layout->first_data; !fits && k < layout->head->len; k++) {
            const BfHeadRow *row = bf_csv_layout_get_row(layout, k);
            BfPrinted value = bf_typed_parse(i < row->width ? row->fields[i] : "").number;
            fits = value.step == name.step && value.value < 2 * name.value &&
                   name.value < 2 * value.value;
        }
        if (!fits)
            return FALSE;
    }
    return TRUE;
}

BfCsvLayout *bf_csv_layout_find(const BfSource *source) {
    g_autoptr(BfCsvLayout) best = NULL;
    guint best_score = 0;
    for (const char *separator = BF_SEPARATORS; *separator; separator++) {
        if (!memchr(source->text, *separator, MIN(source->length, BF_LOOK_AHEAD_BYTES)))
            continue;
        g_autoptr(BfCsvLayout) layout = layout_new(source, *separator);
        guint score = choose_header(layout);
        if (score <= best_score || is_quoted_example(layout) || !is_regular(layout))
            continue;
        bf_csv_layout_free(best);
        best = g_steal_pointer(&layout);
        best_score = score;
    }
    if (!best)
        return NULL;
    read_columns(best);
    best->is_export = has_export_columns(best);
    return g_steal_pointer(&best);
}

int bf_csv_layout_find_column(const BfCsvLayout *layout, BfColumnRole role) {
    int found = -1;
    for (guint i = 0; i < layout->columns->len; i++) {
        const BfCsvColumn *column = bf_csv_layout_get_column(layout, i);
        if (column->role == role &&
            (found < 0 || column->rank < bf_csv_layout_get_column(layout, (guint)found)->rank))
            found = (int)i;
    }
    return found;
}
