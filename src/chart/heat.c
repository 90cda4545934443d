/* Rows by comparisons, shaded. Columns that do not fit continue in further blocks. */
#include "chart/heat.h"

#include "chart/labelling.h"
#include "chart/ratios.h"
#include "chart/scope.h"

#include <math.h>
#include <string.h>

#define NARROWEST_COLUMN 64
#define WIDEST_COLUMN 300
#define CELL_GAP 2
#define LABEL_GAP 12
#define MARK 7
#define LONGEST_WHOLE_WORD 104
#define FEWEST_ROWS_ON_A_PAGE 3
#define ROWS_ON_A_SCREEN 20
/* With fewer of its cells filled than one in this many, the table lists those alone. */
#define SPARSE 8

typedef struct {
    const BfChart *chart;
    BfCanvas *canvas;
    double left, column_width, cell_height;
    guint first, end; /* the comparisons of this block */
} Block;

const BfChange *bf_heat_get_change(const BfChart *chart, guint row, guint column) {
    const BfHeatRow *heat = &g_array_index(chart->rows, BfHeatRow, row);
    const BfComparison *comparison = chart->comparisons->pdata[column];
    return heat->means ? &heat->means[column] : &comparison->changes[heat->result];
}

/* Green and red are kept for verdicts; an untested change takes other hues. */
static BfPaint cell_paint(const BfChange *change, double margin) {
    static const double steps[BF_TINTS - 1] = {1.1, 1.25, 1.5};
    double size = exp(fabs(bf_ratio_log(change->ratio)));
    int tint = 0;
    while (tint < BF_TINTS - 1 && size >= steps[tint])
        tint++;
    if (bf_verdict_is_significant(change->verdict))
        return (change->verdict == BF_VERDICT_BETTER ? BF_PAINT_BETTER_TINT : BF_PAINT_WORSE_TINT) +
               tint;
    if (change->verdict != BF_VERDICT_UNTESTED || size <= 1 + margin)
        return BF_PAINT_SURFACE;
    return (change->ratio > 1 ? BF_PAINT_GAIN_TINT : BF_PAINT_LOSS_TINT) + tint;
}

static BfTextStyle cell_style(const BfCanvas *canvas, gboolean significant) {
    return (BfTextStyle){significant ? BF_FACE_BOLD : BF_FACE_REGULAR,
                         canvas->narrow ? canvas->small.size : canvas->label.size, FALSE};
}

/* Among costs, a minus would pass for a loss, as it is in every other chart. */
static BfNumberText word_cell(const BfChart *chart, double ratio) {
    BfNumberText text = bf_chart_format_ratio(chart, ratio);
    if (!chart->cost || !g_str_has_prefix(text.text, "−"))
        return text;
    g_autofree char *gain = bf_fill("chart-negative-cost", "size", text.text + strlen("−"));
    return bf_word_as_number(gain);
}

static void draw_cell(const Block *block, const BfChange *change, BfBox box) {
    BfCanvas *canvas = block->canvas;
    BfPoint centre = {box.x + box.width / 2, box.y + box.height / 2};
    if (!change->known) {
        bf_scene_add_text(canvas->scene, cell_style(canvas, FALSE), BF_PAINT_MUTED,
                          BF_ANCHOR_MIDDLE, centre, "–");
        return;
    }
    gboolean significant = bf_verdict_is_significant(change->verdict);
    BfPaint fill = cell_paint(change, block->chart->analysis->margin);
    bf_scene_add_box(canvas->scene, BF_ITEM_BAR, fill, box);
    centre.x += significant ? (MARK + 3) / 2.0 : 0;
    double width =
        bf_scene_add_text(canvas->scene, cell_style(canvas, significant),
                          fill == BF_PAINT_SURFACE ? BF_PAINT_MUTED : BF_PAINT_TEXT,
                          BF_ANCHOR_MIDDLE, centre, word_cell(block->chart, change->ratio).text);
    if (significant)
        bf_canvas_add_triangle(canvas, BF_PAINT_TEXT,
                               change->verdict == BF_VERDICT_BETTER ? BF_POINT_UP : BF_POINT_DOWN,
                               (BfPoint){centre.x - width / 2 - 3 - MARK / 2.0, centre.y}, MARK);
}

static double column_x(const Block *block, guint column) {
    return round(block->left + (column - block->first) * block->column_width);
}

static BfTextStyle header_style(const BfCanvas *canvas) {
    return (BfTextStyle){BF_FACE_BOLD, canvas->small.size, FALSE};
}

static void draw_header(const Block *block) {
    const BfAnalysis *analysis = block->chart->analysis;
    BfCanvas *canvas = block->canvas;
    gboolean one_candidate = bf_common_candidate(block->chart) != NULL;
    BfParagraph heading = {.style = header_style(canvas),
                           .paint = BF_PAINT_TEXT,
                           .anchor = BF_ANCHOR_MIDDLE,
                           .width = block->column_width - CELL_GAP - 4};

    gboolean muted = bf_analysis_has_subject(analysis);
    double top = canvas->y;
    for (guint column = block->first; column < block->end; column++) {
        const BfComparison *comparison = block->chart->comparisons->pdata[column];
        heading.paint = muted && !analysis->runs[comparison->candidate].subject ? BF_PAINT_MUTED
                        : muted                                                 ? BF_PAINT_ACCENT
                                                                                : BF_PAINT_TEXT;
        heading.x = column_x(block, column) + 2;
        const char *name = bf_comparison_label(analysis, comparison, one_candidate);
        canvas->y = fmax(canvas->y, bf_canvas_add_paragraph(canvas, heading, top, name));
    }
    canvas->y += 5;
}

static void draw_row(const Block *block, guint row) {
    BfCanvas *canvas = block->canvas;
    BfRow brief = bf_rows_abbreviate(block->chart->rows, row, canvas, block->left - LABEL_GAP);
    const BfRow *label = &brief;
    double top = canvas->y;
    double bottom;
    if (canvas->narrow) {
        top = bf_row_draw_label(label, canvas, canvas->width, top + 3) + 2;
        bottom = top + block->cell_height;
    } else {
        double inset = (block->cell_height - bf_line_height(canvas->label)) / 2;
        bottom = bf_row_draw_label(label, canvas, block->left - LABEL_GAP, top + inset) + inset;
    }
    for (guint column = block->first; column < block->end; column++) {
        double x = column_x(block, column);
        draw_cell(block, bf_heat_get_change(block->chart, row, column),
                  (BfBox){x, top, column_x(block, column + 1) - x - CELL_GAP, bottom - top});
    }
    canvas->y = bottom + CELL_GAP;
}

static gboolean has_change(const Block *block, guint row) {
    for (guint column = block->first; column < block->end; column++)
        if (bf_heat_get_change(block->chart, row, column)->known)
            return TRUE;
    return FALSE;
}

/* Leaves out the rows that have nothing in its columns. */
static void draw_block(const Block *block) {
    BfCanvas *canvas = block->canvas;
    guint count = block->chart->rows->len;
    BfBreak repeat = {.heading_top = canvas->y, .awkward = TRUE};
    draw_header(block);
    repeat.heading_bottom = canvas->y;
    guint drawn = 0;
    for (guint row = 0; row < count; row++) {
        if (!has_change(block, row))
            continue;
        if (canvas->compact && drawn > 0 && canvas->y > BF_COMPACT_BODY_END)
            break;
        repeat.y = canvas->y;
        if (drawn > 0 && count - row >= FEWEST_ROWS_ON_A_PAGE)
            bf_canvas_allow_break(canvas, repeat);
        /* On a screen the names must stay in view; on paper each page repeats them. */
        guint between_headers = canvas->narrow ? ROWS_ON_A_SCREEN / 2 : ROWS_ON_A_SCREEN;
        if (!canvas->printed && drawn > 0 && drawn % between_headers == 0 &&
            count - row > between_headers / 4) {
            canvas->y += 8;
            draw_header(block);
        }
        draw_row(block, row);
        drawn++;
    }
    if (canvas->compact)
        bf_canvas_count_hidden(canvas, count * block->chart->comparisons->len - drawn * block->end);
}

void bf_heat_draw_legend(const BfChart *chart, BfCanvas *canvas) {
    static const BfKey keys[] = {{BF_PAINT_BETTER_TINT + 2, "chart-heat-better"},
                                 {BF_PAINT_WORSE_TINT + 2, "chart-heat-worse"},
                                 {BF_PAINT_GAIN_TINT + 2, "chart-heat-ahead"},
                                 {BF_PAINT_LOSS_TINT + 2, "chart-heat-behind"},
                                 {BF_PAINT_SURFACE, "chart-heat-level"}};
    gboolean used[G_N_ELEMENTS(keys)] = {FALSE};
    for (guint row = 0; row < chart->rows->len; row++) {
        for (guint column = 0; column < chart->comparisons->len; column++) {
            const BfChange *change = bf_heat_get_change(chart, row, column);
            if (!change->known)
                continue;
            BfPaint paint = cell_paint(change, chart->analysis->margin);
            used[paint == BF_PAINT_SURFACE ? G_N_ELEMENTS(keys) - 1
                                           : (gsize)(paint - BF_PAINT_BETTER_TINT) / BF_TINTS] =
                TRUE;
        }
    }
    BfKey shown[G_N_ELEMENTS(keys)];
    guint count = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (used[i])
            shown[count++] = (BfKey){keys[i].paint, bf_term(keys[i].text)};
    bf_canvas_add_legend(canvas, shown, count);
}

static double measure_longest_header_word(const BfChart *chart, const BfCanvas *canvas) {
    const BfAnalysis *analysis = chart->analysis;
    gboolean one_candidate = bf_common_candidate(chart) != NULL;
    double longest = 0;
    for (guint column = 0; column < chart->comparisons->len; column++) {
        const char *word =
            bf_comparison_label(analysis, chart->comparisons->pdata[column], one_candidate);
        for (gsize length; *word; word += length) {
            length = strcspn(word, " /_-,;:=");
            length += word[length] != '\0';
            longest = fmax(longest, bf_text_width_of_part(canvas->scene->fonts,
                                                          header_style(canvas), word, length));
        }
    }
    return MIN(longest, LONGEST_WHOLE_WORD);
}

/* Wide enough for the heads' words, and for the number of the largest and the smallest ratio. */
static double find_least_column_width(const BfChart *chart, const BfCanvas *canvas) {
    double extremes[] = {1, 1};
    for (guint row = 0; row < chart->rows->len; row++) {
        for (guint column = 0; column < chart->comparisons->len; column++) {
            const BfChange *change = bf_heat_get_change(chart, row, column);
            extremes[0] = change->known ? MIN(extremes[0], change->ratio) : extremes[0];
            extremes[1] = change->known ? MAX(extremes[1], change->ratio) : extremes[1];
        }
    }
    BfTextStyle style = cell_style(canvas, TRUE);
    double text = bf_canvas_measure(canvas, style, "+800.0%");
    for (gsize i = 0; i < G_N_ELEMENTS(extremes); i++)
        text = fmax(text, bf_canvas_measure(canvas, style, word_cell(chart, extremes[i]).text));
    text = fmax(text + MARK + 3, measure_longest_header_word(chart, canvas));
    return MAX(text + CELL_GAP + 4, NARROWEST_COLUMN);
}

void bf_heat_draw(const BfChart *chart, BfCanvas *canvas) {
    guint columns = chart->comparisons->len;
    double least = find_least_column_width(chart, canvas);
    Block block = {chart, canvas,
                   .cell_height = round((bf_canvas_is_tight(canvas) ? 16
                                         : canvas->narrow           ? 20
                                                                    : 22) *
                                        canvas->stretch)};
    if (!canvas->narrow) {
        double spare =
            CLAMP(canvas->width - columns * (least + 8), canvas->width * 0.3, canvas->width * 0.45);
        for (guint row = 0; row < chart->rows->len; row++) {
            const BfRow *label = &g_array_index(chart->rows, BfHeatRow, row).row;
            block.left = fmax(block.left, bf_row_measure_column(label, canvas, spare - LABEL_GAP));
        }
        block.left = ceil(block.left) + LABEL_GAP;
    }
    double room = floor(canvas->width) + CELL_GAP - block.left;
    double blocks = ceil(columns / fmax(floor(room / least), 1));
    guint per_block = (guint)ceil(columns / blocks);
    block.column_width =
        canvas->narrow ? room / per_block : MIN(room / per_block, MAX(WIDEST_COLUMN, least));
    for (; block.first < columns; block.first = block.end) {
        block.end = MIN(block.first + per_block, columns);
        if (block.first > 0) {
            canvas->y += 16;
            bf_canvas_allow_break(canvas, (BfBreak){.y = canvas->y});
        }
        draw_block(&block);
        if (canvas->compact)
            break;
    }
    canvas->body_end = canvas->axis_end = canvas->y;
}

static void add_cell(BfGrid *grid, const BfChart *chart, const BfChange *change) {
    const char *mark = change->verdict == BF_VERDICT_BETTER  ? "▲ "
                       : change->verdict == BF_VERDICT_WORSE ? "▼ "
                                                             : "";
    g_autofree char *text =
        g_strconcat(mark, bf_chart_format_ratio(chart, change->ratio).text, NULL);
    bf_grid_add(grid, change->known ? text : "–");
}

static BfGrid *list_cells(const BfChart *chart, const char *corner) {
    BfGrid *grid = bf_grid_new("ttn");
    bf_grid_add_row(grid, corner, bf_term("chart-head-run"), bf_term("chart-head-change"), NULL);
    for (guint row = 0; row < chart->rows->len; row++) {
        for (guint column = 0; column < chart->comparisons->len; column++) {
            const BfComparison *comparison = chart->comparisons->pdata[column];
            if (!bf_heat_get_change(chart, row, column)->known)
                continue;
            bf_grid_add_row(grid, g_array_index(chart->rows, BfHeatRow, row).name,
                            bf_run_name(chart->analysis, comparison->candidate), NULL);
            add_cell(grid, chart, bf_heat_get_change(chart, row, column));
        }
    }
    return grid;
}

BfGrid *bf_heat_tabulate(const BfChart *chart, const char *corner) {
    gsize filled = 0;
    for (guint row = 0; row < chart->rows->len; row++)
        for (guint column = 0; column < chart->comparisons->len; column++)
            filled += bf_heat_get_change(chart, row, column)->known;
    if (filled * SPARSE < (gsize)chart->rows->len * chart->comparisons->len)
        return list_cells(chart, corner);
    const BfAnalysis *analysis = chart->analysis;
    guint columns = chart->comparisons->len;
    g_autofree char *kinds = g_strnfill(columns + 1, 'n');
    kinds[0] = 't';
    BfGrid *grid = bf_grid_new(kinds);
    bf_grid_add(grid, corner);
    for (guint column = 0; column < columns; column++)
        bf_grid_add(
            grid,
            bf_run_name(analysis,
                        ((const BfComparison *)chart->comparisons->pdata[column])->candidate));
    for (guint row = 0; row < chart->rows->len; row++) {
        bf_grid_add(grid, g_array_index(chart->rows, BfHeatRow, row).name);
        for (guint column = 0; column < columns; column++)
            add_cell(grid, chart, bf_heat_get_change(chart, row, column));
    }
    return grid;
}

void bf_heat_sum_up(BfChart *chart) {
    struct {
        double ratio;
        const char *result, *run;
    } low = {INFINITY, "", ""}, high = {0, "", ""}, cell;
    gboolean gaps = FALSE;
    for (guint row = 0; row < chart->rows->len; row++) {
        for (guint column = 0; column < chart->comparisons->len; column++) {
            const BfChange *change = bf_heat_get_change(chart, row, column);
            const BfComparison *comparison = chart->comparisons->pdata[column];
            gaps |= !change->known;
            if (!change->known)
                continue;
            cell.ratio = change->ratio;
            cell.result = g_array_index(chart->rows, BfHeatRow, row).name;
            cell.run = bf_run_name(chart->analysis, comparison->candidate);
            low = cell.ratio < low.ratio ? cell : low;
            high = cell.ratio > high.ratio ? cell : high;
        }
    }
    bf_chart_sum_up(chart, bf_chart_fill(chart, "chart-heat-ends", "low",
                                         bf_chart_format_ratio(chart, low.ratio).text, "low_test",
                                         low.result, "low_run", low.run, "high",
                                         bf_chart_format_ratio(chart, high.ratio).text, "high_test",
                                         high.result, "high_run", high.run));
    if (gaps)
        bf_chart_note(chart, "chart-heat-gaps");
}
