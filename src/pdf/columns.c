#include "pdf/columns.h"

/* Text may ask for this much to keep a word whole, or to avoid a tall, thin cell. */
#define WIDEST_TEXT_CLAIM 110.0
#define WIDEST_LABEL_CLAIM 130.0
#define SQUEEZED_LABEL_WIDTH 92.0
#define SHORT_LABEL 80.0 /* not worth wrapping */
#define LABEL_AIR 24.0   /* the most that is added where there is room to spare */
#define NUMBER_AIR 8.0
#define LONG_LABEL 130.0 /* worth a line of its own, if that saves a block */
#define SMALLEST_SCALE 0.84
#define LONG_TABLE 25 /* rows; set in smaller type, as a wide one is */
#define NARROWEST_COLUMN 18.0
#define COMFORTABLE_LINES 4
#define COMFORTABLE_LABEL_LINES 2
#define SQUEEZED_LABEL_LINES 3

typedef struct {
    double least;   /* below this, words are cut or cells grow too tall */
    double natural; /* with nothing wrapped */
    gboolean starts_group;
} Column;

typedef struct {
    const BfTable *table;
    BfPdfMeasure measure;
    guint labels;
    Column *columns;
    double longest_label; /* on one line */
    gboolean stacked;
} Sizing;

BfType bf_cell_get_type(const BfTable *table, guint row, const BfTableCell *cell) {
    gboolean compact = table->columns > 5 || table->rows->len > LONG_TABLE;
    return (BfType){.size = compact ? 7.5 : 8,
                    .leading = compact ? 9.5 : 11,
                    .muted_size = compact ? 6.5 : 7.5,
                    .paint = BF_PAINT_TEXT,
                    .align = cell->align,
                    .bold = row < table->header_rows || cell->marked,
                    .tabular = cell->numeric,
                    .unbroken = cell->numeric};
}

static Column sum_columns(const Column *columns, guint first, guint end) {
    Column sum = {0};
    for (guint i = first; i < end; i++) {
        sum.least += columns[i].least;
        sum.natural += columns[i].natural;
    }
    return sum;
}

static void claim_width(BfFlow *flow, Sizing *sizing, guint row, guint first,
                        const BfTableCell *cell) {
    guint span = cell->column_span;
    BfType type = bf_cell_get_type(sizing->table, row, cell);
    Column has = sum_columns(sizing->columns, first, first + span);
    double text = bf_lines_measure(flow, cell->spans, &type);
    double natural = MIN(text + 2 * BF_CELL_PADDING, sizing->measure.width);
    double least = natural;
    if (first < sizing->labels)
        sizing->longest_label = MAX(sizing->longest_label, text);
    if (cell->numeric) {
        natural += NUMBER_AIR;
    } else if (natural > has.least) {
        gboolean label = first < sizing->labels;
        double word = bf_lines_measure_word(flow, cell->spans, &type);
        double wrapped = label ? MAX(text / COMFORTABLE_LABEL_LINES, MIN(text, SHORT_LABEL))
                               : text / COMFORTABLE_LINES;
        double most = label ? WIDEST_LABEL_CLAIM : WIDEST_TEXT_CLAIM;
        least = MIN(MAX(word, wrapped), most) + 2 * BF_CELL_PADDING;
    }
    for (guint i = first; i < first + span; i++) {
        Column *column = &sizing->columns[i];
        column->least += MAX(least - has.least, 0) / span;
        column->natural += MAX(natural - has.natural, 0) / span;
        column->natural = MAX(column->natural, column->least);
    }
}

static void claim_widths(BfFlow *flow, Sizing *sizing, gboolean merged) {
    for (guint row = 0; row < sizing->table->rows->len; row++) {
        const GPtrArray *cells = sizing->table->rows->pdata[row];
        for (guint i = 0, column = 0; i < cells->len; i++) {
            const BfTableCell *cell = cells->pdata[i];
            gboolean across_labels = column < sizing->labels && cell->column_span > 1;
            if ((cell->column_span > 1) == merged && !across_labels)
                claim_width(flow, sizing, row, column, cell);
            column += cell->column_span;
        }
    }
}

/* The columns under one cell of the top header row, such as a system's, form a group. */
static void find_groups(Sizing *sizing) {
    const BfTable *table = sizing->table;
    for (guint i = 0; i < table->columns; i++)
        sizing->columns[i].starts_group = table->header_rows == 0 || i == sizing->labels;
    const GPtrArray *cells = table->rows->pdata[0];
    for (guint i = 0, column = 0; i < cells->len; i++) {
        sizing->columns[column].starts_group = TRUE;
        column += ((const BfTableCell *)cells->pdata[i])->column_span;
    }
}

/* Where a block ends: with the last group that fits `room`. Only a group wider than `most_room` is
 * divided. */
static guint find_block_end(const Sizing *sizing, guint first, double room, double most_room) {
    guint count = sizing->table->columns, end = first, group_end = first;
    double used = 0;
    while (end < count) {
        used += sizing->columns[end].least;
        if (end > first && used > (group_end > first ? room : most_room))
            return group_end > first ? group_end : end;
        end++;
        if (end < count && sizing->columns[end].starts_group)
            group_end = end;
    }
    return count;
}

static guint count_blocks(const Sizing *sizing, double room, double most_room) {
    guint blocks = 0;
    for (guint first = sizing->labels; first < sizing->table->columns; blocks++)
        first = find_block_end(sizing, first, room, most_room);
    return blocks;
}

/* The room beside the row labels, which are squeezed if that saves a block and they stay short. */
static double find_room_beside(Sizing *sizing) {
    double room = sizing->measure.width - sum_columns(sizing->columns, 0, sizing->labels).least;
    double squeezed = MAX(SQUEEZED_LABEL_WIDTH, sizing->longest_label / SQUEEZED_LABEL_LINES);
    double more = sizing->measure.width - squeezed;
    if (more <= room || count_blocks(sizing, more, more) >= count_blocks(sizing, room, room))
        return room;
    sizing->columns[0].least = squeezed;
    return more;
}

/* Long labels go above their rows where that saves a block, or where they would wrap to many lines.
 */
static double find_most_room(Sizing *sizing) {
    double beside = find_room_beside(sizing);
    if (sizing->longest_label < LONG_LABEL || sizing->table->header_rows == 0)
        return beside;
    double width = sizing->measure.width, most = width / SMALLEST_SCALE;
    double label_width =
        width - MIN(sum_columns(sizing->columns, 1, sizing->table->columns).least, beside);
    guint blocks = count_blocks(sizing, most, most);
    if (blocks >= count_blocks(sizing, beside, beside) &&
        sizing->longest_label < label_width * SQUEEZED_LABEL_LINES)
        return beside;
    sizing->stacked = TRUE;
    sizing->columns[0] = (Column){0};
    return count_blocks(sizing, width, width) > blocks ? most : width;
}

/* The least room that needs no more blocks, so that the last is not left with one column. */
static double find_even_room(const Sizing *sizing, double most_room) {
    guint blocks = count_blocks(sizing, most_room, most_room);
    double low = 0, high = most_room;
    while (high - low > 1) {
        double middle = (low + high) / 2;
        if (count_blocks(sizing, middle, most_room) > blocks)
            low = middle;
        else
            high = middle;
    }
    return high;
}

/* Spare room goes first to columns that wrap, then evenly to all but the labels. */
static double *place_edges(const Sizing *sizing, guint first, guint end) {
    guint count = sizing->labels + end - first;
    g_autofree Column *columns = g_new(Column, count);
    for (guint i = 0; i < count; i++)
        columns[i] = sizing->columns[i < sizing->labels ? i : first + i - sizing->labels];

    Column sum = sum_columns(columns, 0, count);
    double width = sizing->measure.width;
    double squeeze = MIN(width / sum.least, 1);
    double wanted = sum.natural - sum.least, spare = MAX(width - sum.least, 0);
    double granted = wanted > spare ? spare / wanted : 1;
    double air = MAX(width - sum.natural, 0);
    double label_air = MIN(air / count, LABEL_AIR) * (sizing->labels && !sizing->stacked);
    double even = (air - label_air) / (end - first);

    double *edges = g_new(double, count + 1);
    edges[0] = sizing->measure.x;
    for (guint i = 0; i < count; i++)
        edges[i + 1] = edges[i] + columns[i].least * squeeze +
                       (columns[i].natural - columns[i].least) * granted +
                       (i < sizing->labels ? label_air : even);
    return edges;
}

static void clear_block(gpointer block) {
    g_free(((BfColumnBlock *)block)->edges);
}

GArray *bf_columns_divide(BfFlow *flow, const BfTable *table, BfPdfMeasure measure) {
    g_autofree Column *columns = g_new(Column, table->columns);
    Sizing sizing = {.table = table,
                     .measure = measure,
                     .labels = table->columns > 1 ? table->header_columns : 0,
                     .columns = columns};
    for (guint i = 0; i < table->columns; i++)
        columns[i] = (Column){NARROWEST_COLUMN, NARROWEST_COLUMN, FALSE};
    claim_widths(flow, &sizing, FALSE);
    claim_widths(flow, &sizing, TRUE);
    find_groups(&sizing);

    double most_room = find_most_room(&sizing);
    double room = find_even_room(&sizing, most_room);
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(BfColumnBlock));
    g_array_set_clear_func(blocks, clear_block);
    for (guint first = sizing.labels; first < table->columns;) {
        guint end = find_block_end(&sizing, first, room, most_room);
        double scale = sizing.stacked ? measure.width / sum_columns(columns, first, end).least : 1;
        BfColumnBlock block = {first, end, place_edges(&sizing, first, end), sizing.stacked,
                               CLAMP(scale, SMALLEST_SCALE, 1)};
        g_array_append_val(blocks, block);
        first = end;
    }
    return blocks;
}
