#include "read/pts/page/trend_rows.h"

#include "read/pts/trend.h"

enum { PIECE_COST = 4 };

static const BfCell *line_of(const BfPageChart *chart, guint bar) {
    return &g_array_index(chart->lines, BfCell, g_array_index(chart->bars, BfPageBar, bar).line);
}

static BfPrinted parse(const BfOverview *overview, const BfPiece *piece) {
    return bf_printed_parse(overview->text.start + piece->from, piece->to - piece->from);
}

gboolean bf_trend_row_add_cells(BfOverview *overview, const BfOverviewStep *step, guint32 from) {
    const BfPageChart *chart = step->row->chart;
    BfSpan rest = {overview->text.start + from, overview->text.end};
    BfPrefix numbers[BF_MOST_PREFIXES];
    guint count = bf_find_prefixes(overview->page, rest, chart->axis + 1, numbers);
    guint before = overview->lattice.pieces->len;
    guint later_steps = overview->steps->len - overview->lattice.ends->len - 1;
    if (step->row->assumption != BF_ASSUME_ALL_BARS &&
        (overview->slack || overview->cells_left[from] <= later_steps))
        bf_lattice_add(&overview->lattice, from, from, 0, 0);
    for (const BfPrefix *number = numbers; number < numbers + count; number++)
        if (bf_trend_can_hold(line_of(chart, step->bar), number->value))
            bf_lattice_add(&overview->lattice, from, (gsize)(number->end - overview->text.start), 0,
                           number->decimals);
    return bf_page_spend(overview->page, 1 + PIECE_COST * (overview->lattice.pieces->len - before));
}

/* Appends the live pieces (BfPiece *) of a bar's cell. */
static void list_pieces(const BfOverview *overview, const BfPageBar *bar, GPtrArray *pieces) {
    const BfLattice *lattice = &overview->lattice;
    for (guint i = bf_lattice_layer_start(lattice, bar->layer);
         i < bf_lattice_layer_end(lattice, bar->layer); i++)
        if (bf_lattice_piece(lattice, i)->alive)
            g_ptr_array_add(pieces, bf_lattice_piece(lattice, i));
}

gboolean bf_trend_row_narrow(BfOverview *overview, const BfReadings *row, guint *killed) {
    const BfPageChart *chart = row->chart;
    for (guint bar = 0; bar < chart->bars->len;) {
        const BfCell *line = line_of(chart, bar);
        g_autoptr(GPtrArray) pieces = g_ptr_array_new();
        g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(BfTrendChoice));
        for (; bar < chart->bars->len && line_of(chart, bar) == line; bar++) {
            list_pieces(overview, &g_array_index(chart->bars, BfPageBar, bar), pieces);
            while (choices->len < pieces->len) {
                BfPrinted number = parse(overview, pieces->pdata[choices->len]);
                BfTrendChoice choice = {
                    .point = bar, .present = number.known, .value = number.value};
                g_array_append_val(choices, choice);
            }
        }
        if (!bf_page_spend(overview->page, pieces->len) || !bf_trend_narrow(line, choices))
            return FALSE;
        for (guint i = 0; i < pieces->len; i++) {
            BfPiece *piece = pieces->pdata[i];
            piece->alive = (guint8)g_array_index(choices, BfTrendChoice, i).possible;
            *killed += !piece->alive;
        }
    }
    return TRUE;
}

void bf_trend_row_settle(const BfOverview *overview, const BfReadings *row) {
    BfPageChart *chart = row->chart;
    for (guint i = 0; i < chart->bars->len; i++) {
        BfPageBar *bar = &g_array_index(chart->bars, BfPageBar, i);
        g_autoptr(GPtrArray) pieces = g_ptr_array_new();
        list_pieces(overview, bar, pieces);
        if (pieces->len == 0)
            chart->verdict = BF_DIGITS_UNFIT;
        for (guint j = 0; j < pieces->len; j++) {
            const BfPiece *piece = pieces->pdata[j];
            BfPrinted number = parse(overview, piece);
            if (j > 0 && (number.known != bar->value.known || number.value != bar->value.value))
                chart->verdict = BF_DIGITS_AMBIGUOUS;
            bar->value = number;
            bar->state = number.known ? BF_BAR_KNOWN : BF_BAR_ABSENT;
            bar->at = overview->text.start + piece->from;
        }
    }
}
