#include "pdf/table.h"

#include "article/blocks.h"
#include "pdf/columns.h"
#include "phrases/fill.h"

#define ROW_PADDING 2.5 /* above and below */
#define LABEL_GAP 1.0f  /* below a label on a line of its own, taken from the padding */
#define HAIRLINE 0.4
#define HEADER_RULE 0.7
#define MARK_BAR 1.5
/* As shares of a sheet's height. A taller row may break between lines; a taller header would leave
 * too little room if it were repeated; a lower table is kept in one piece where it can be. */
#define TALLEST_WHOLE_ROW 0.3
#define TALLEST_REPEATED_HEADER 0.4
#define LOW_TABLE 0.3
/* Each tag and link takes some 4 kB of memory while the file is written. */
#define MOST_TAGGED_CELLS 20000

static const BfType CONTINUATION = {.size = 7.5, .leading = 13, .paint = BF_PAINT_MUTED};

/* The first cell of a row that earlier blocks have not used up. */
typedef struct {
    guint cell, column;
} Cursor;

/* The part of a cell that lies in a block. */
typedef struct {
    const BfTableCell *cell;
    double left, right;
    guint columns;
} Piece;

typedef struct {
    BfFlow *flow;
    const BfTable *table;
    const BfColumnBlock *block;
    guint labels;
    gboolean ruled; /* upright rules show how far merged cells reach */
    Cursor *cursors;
    GArray *pieces; /* of the current row */
    GArray *marks;  /* its text */
} Builder;

static gboolean is_subheading(const BfTable *table, guint row) {
    return table->columns > 1 && ((const GPtrArray *)table->rows->pdata[row])->len == 1;
}

static gboolean has_merged_body_cells(const BfTable *table) {
    for (guint row = table->header_rows; row < table->rows->len; row++) {
        const GPtrArray *cells = table->rows->pdata[row];
        if (cells->len < table->columns && !is_subheading(table, row))
            return TRUE;
    }
    return FALSE;
}

/* How many of the block's columns lie before this one. */
static guint place_of(const Builder *builder, guint column) {
    return CLAMP(column, builder->block->first, builder->block->end) - builder->block->first;
}

static double edge_of(const Builder *builder, guint column) {
    return builder->block->edges[builder->labels + place_of(builder, column)];
}

static void cut_pieces(Builder *builder, guint row) {
    const GPtrArray *cells = builder->table->rows->pdata[row];
    Cursor *cursor = &builder->cursors[row];
    g_array_set_size(builder->pieces, 0);
    if (builder->labels) {
        const BfTableCell *label = cells->pdata[0];
        Piece piece = {label, builder->block->edges[0], edge_of(builder, label->column_span),
                       1 + place_of(builder, label->column_span)};
        g_array_append_val(builder->pieces, piece);
        if (cursor->cell == 0)
            *cursor = (Cursor){1, label->column_span};
    }
    while (cursor->cell < cells->len && cursor->column < builder->block->end) {
        const BfTableCell *cell = cells->pdata[cursor->cell];
        guint end = cursor->column + cell->column_span;
        Piece piece = {cell, edge_of(builder, cursor->column), edge_of(builder, end),
                       place_of(builder, end) - place_of(builder, cursor->column)};
        g_array_append_val(builder->pieces, piece);
        if (end > builder->block->end)
            return; /* the next block shows it again */
        *cursor = (Cursor){cursor->cell + 1, end};
    }
}

static int compare_lines(gconstpointer a, gconstpointer b) {
    guint first = ((const BfMark *)a)->line, second = ((const BfMark *)b)->line;
    return (first > second) - (first < second);
}

static BfPdfTag tag_of(const Builder *builder, guint row, guint piece) {
    BfPdfTag tag = {.role = "TH",
                    .column_span = g_array_index(builder->pieces, Piece, piece).columns};
    if (row < builder->table->header_rows)
        tag.scope = "Column";
    else if (piece < builder->labels)
        tag.scope = "Row";
    else
        tag.role = "TD";
    return tag;
}

/* Returns the number of lines, which start at `line`. */
static guint set_cell(Builder *builder, guint row, const Piece *piece, guint line) {
    BfType type = bf_cell_get_type(builder->table, row, piece->cell);
    double scale = builder->block->scale;
    type.size *= scale;
    type.muted_size *= scale;
    double width = piece->right - piece->left;
    double padding = MIN(BF_CELL_PADDING * scale, width / 4);
    BfPdfMeasure measure = {piece->left + padding, width - 2 * padding};
    guint first = builder->marks->len;
    guint count = bf_lines_set(builder->flow, piece->cell->spans, &type, measure, builder->marks);
    for (guint i = first; i < builder->marks->len; i++) {
        BfMark *mark = &g_array_index(builder->marks, BfMark, i);
        mark->line += line;
        mark->y += line > 0 ? LABEL_GAP : 0;
    }
    return count;
}

/* Across the whole table, with its own lines run together. Returns the number of lines. */
static guint set_stacked_label(Builder *builder, guint row, const BfTableCell *label) {
    g_autoptr(GPtrArray) spans = bf_spans_new();
    for (guint i = 0; i < label->spans->len; i++) {
        const BfStyledText *span = label->spans->pdata[i];
        g_autoptr(GString) text = g_string_new(span->text);
        g_string_replace(text, "\n", " · ", 0);
        BfStyledText style = *span;
        style.bold = style.bold || (i == 0 && !style.muted);
        bf_spans_add(spans, style, text->str);
    }
    BfType type = bf_cell_get_type(builder->table, row, label);
    double left = builder->block->edges[0], right = edge_of(builder, builder->block->end);
    BfPdfMeasure measure = {left + BF_CELL_PADDING, right - left - 2 * BF_CELL_PADDING};
    return bf_lines_set(builder->flow, spans, &type, measure, builder->marks);
}

/* Returns the number of lines in the row. */
static guint set_pieces(Builder *builder, guint row) {
    BfFlow *flow = builder->flow;
    guint lines = 1, label_lines = 0;
    g_array_set_size(builder->marks, 0);
    bf_flow_begin(flow, "TR");
    for (guint i = 0; i < builder->pieces->len; i++) {
        const Piece *piece = &g_array_index(builder->pieces, Piece, i);
        guint first = builder->marks->len, count = 0;
        bf_flow_begin_tag(flow, tag_of(builder, row, i));
        if (i > 0 || !builder->block->stacked)
            count = set_cell(builder, row, piece, label_lines);
        else if (builder->table->header_rows == 1 ||
                 row >= builder->table->header_rows) /* two rows of heads explain themselves */
            label_lines = set_stacked_label(builder, row, piece->cell);
        if (builder->marks->len == first) {
            /* An empty cell keeps its place, or the next would be read under the wrong head. */
            BfMark blank = {.kind = BF_MARK_BOX, .element = flow->element};
            g_array_append_val(builder->marks, blank);
        }
        bf_flow_end(flow);
        lines = MAX(lines, label_lines + count);
    }
    bf_flow_end(flow);
    return lines;
}

static void add_backgrounds(Builder *builder, guint row, double height) {
    BfFlow *flow = builder->flow;
    double left = builder->block->edges[0], right = edge_of(builder, builder->block->end);
    gboolean header = row < builder->table->header_rows;
    if (header || is_subheading(builder->table, row))
        bf_flow_add_box(flow, BF_PAINT_SURFACE, left, 0, right - left, height);
    for (guint i = 0; i < builder->pieces->len; i++) {
        const Piece *piece = &g_array_index(builder->pieces, Piece, i);
        if (piece->cell->marked) {
            bf_flow_add_box(flow, BF_PAINT_HIGHLIGHT, piece->left, 0, piece->right - piece->left,
                            height);
            bf_flow_add_box(flow, BF_PAINT_WARNING, piece->left, 0, MARK_BAR, height);
        } else if (i > (guint)builder->block->stacked &&
                   ((builder->ruled && !builder->block->stacked) ||
                    (header && builder->table->header_rows > 1))) {
            bf_flow_add_box(flow, BF_PAINT_RULE, piece->left, 0, HAIRLINE, height);
        }
    }
}

static void add_bottom_rule(Builder *builder, guint row, double height) {
    gboolean ends_header = row + 1 == builder->table->header_rows;
    double left = builder->block->edges[0], right = edge_of(builder, builder->block->end);
    double thickness = ends_header ? HEADER_RULE : HAIRLINE;
    bf_flow_add_box(builder->flow, ends_header ? BF_PAINT_AXIS : BF_PAINT_RULE, left,
                    height - thickness, right - left, thickness);
}

static void add_row(Builder *builder, guint row) {
    BfFlow *flow = builder->flow;
    cut_pieces(builder, row);
    double leading =
        bf_cell_get_type(builder->table, row, g_array_index(builder->pieces, Piece, 0).cell)
            .leading;
    guint lines = set_pieces(builder, row);
    guint step = lines;
    if (lines * leading > flow->height * TALLEST_WHOLE_ROW) {
        step = 2;
        g_array_sort(builder->marks, compare_lines);
    }

    for (guint first = 0, end = 0, next = 0; first < lines; first = end) {
        end = first + step + 1 >= lines ? lines : first + step;
        double top = first == 0 ? ROW_PADDING : 0;
        double height = top + (end - first) * leading + (end == lines ? ROW_PADDING : 0);
        if (first > 0)
            bf_flow_hold(flow, BF_BREAK_POOR);
        bf_flow_add_slice(flow, height);
        add_backgrounds(builder, row, height);
        if (end == lines)
            add_bottom_rule(builder, row, height);
        for (; next < builder->marks->len; next++) {
            BfMark mark = g_array_index(builder->marks, BfMark, next);
            if (mark.line >= end)
                break;
            mark.y += (float)(top + (mark.line - first) * leading);
            bf_flow_add_mark(flow, mark);
        }
    }
}

static guint cost_of_break_before(const BfTable *table, guint row) {
    if (row <= table->header_rows || is_subheading(table, row - 1))
        return BF_BREAK_NEVER;
    gboolean leaves_one_row = row == table->header_rows + 1 || row == table->rows->len - 1;
    return leaves_one_row ? BF_BREAK_BAD : BF_BREAK_POOR;
}

static void add_block(Builder *builder) {
    BfFlow *flow = builder->flow;
    const BfTable *table = builder->table;
    guint first = flow->slices->len;
    for (guint row = 0; row < table->rows->len; row++) {
        if (row == table->header_rows &&
            bf_flow_height_since(flow, first) <= flow->height * TALLEST_REPEATED_HEADER) {
            flow->next.first_header = first;
            flow->next.headers = flow->slices->len - first;
        }
        if (row > 0)
            bf_flow_hold(flow, cost_of_break_before(table, row));
        add_row(builder, row);
    }
    flow->next.headers = 0;

    double share = bf_flow_height_since(flow, first) / flow->height;
    if (share <= 2 * LOW_TABLE)
        bf_flow_hold_since(flow, first, share > LOW_TABLE ? BF_BREAK_BAD / 3 : BF_BREAK_BAD);
}

void bf_flow_add_table(BfFlow *flow, const BfTable *table, BfPdfMeasure measure) {
    if (table->columns == 0 || table->rows->len == 0)
        return;
    g_autoptr(GArray) blocks = bf_columns_divide(flow, table, measure);
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(BfMark));
    g_autofree Cursor *cursors = g_new0(Cursor, table->rows->len);
    Builder builder = {.flow = flow,
                       .table = table,
                       .labels = g_array_index(blocks, BfColumnBlock, 0).first,
                       .ruled = has_merged_body_cells(table),
                       .cursors = cursors,
                       .pieces = pieces,
                       .marks = marks};
    gboolean tagged = (gsize)table->columns * table->rows->len <= MOST_TAGGED_CELLS;
    for (guint i = 0; i < blocks->len; i++) {
        if (i > 0) {
            g_autofree char *note = bf_fill("note-table-continued", "part", bf_digits(i + 1).text,
                                            "count", bf_digits(blocks->len).text);
            bf_flow_space(flow, 12);
            bf_lines_add_plain(flow, note, &CONTINUATION, measure, BF_BREAK_NEVER);
            bf_flow_join(flow);
        }
        builder.block = &g_array_index(blocks, BfColumnBlock, i);
        bf_flow_begin(flow, tagged ? "Table" : "Div");
        flow->plain = !tagged;
        add_block(&builder);
        flow->plain = FALSE;
        bf_flow_end(flow);
    }
}
