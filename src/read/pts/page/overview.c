#include "read/pts/page/overview.h"

#include "read/pts/page/trend_rows.h"

#include <math.h>
#include <string.h>

enum { MOST_ROUNDS = 16, MOST_STARTS = 64, MOST_CELL_BYTES = 24, PIECE_COST = 12 };

void bf_overview_clear(BfOverview *overview) {
    g_clear_pointer(&overview->steps, g_array_unref);
    bf_lattice_clear(&overview->lattice);
}

/* Without spaces, only decimal points show. */
void bf_overview_count_cells(BfOverview *overview) {
    gsize length = bf_span_length(overview->text);
    overview->cells_left = g_new0(guint32, length + 1);
    for (gsize i = length; i-- > 0;) {
        const char *at = overview->text.start + i;
        gboolean counts =
            overview->page->spaced ? bf_page_can_break(overview->page, at) : *at == '.';
        overview->cells_left[i] = overview->cells_left[i + 1] + (guint32)counts;
    }
}

static gboolean is_known(const BfOverviewStep *step) {
    return step->row && step->row->assumption != BF_ASSUME_NOTHING;
}

static gboolean list_steps(BfOverview *overview, GPtrArray *rows) {
    g_autoptr(GPtrArray) columns = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint run = 0; run < overview->runs; run++)
        g_ptr_array_add(columns, g_array_new(FALSE, FALSE, sizeof(BfOverviewStep)));
    for (guint i = 0; i < rows->len; i++) {
        BfOverviewStep step = {rows->pdata[i], 0};
        const GArray *bars = step.row->chart->bars;
        guint count = is_known(&step) ? bars->len : overview->runs;
        if (!bf_page_spend(overview->page, PIECE_COST * count))
            return FALSE;
        for (; step.bar < count; step.bar++) {
            guint run = is_known(&step) ? g_array_index(bars, BfPageBar, step.bar).run : step.bar;
            g_array_append_val(columns->pdata[run], step);
        }
    }
    for (guint run = 0; run < overview->runs; run++) {
        const GArray *column = columns->pdata[run];
        for (guint i = 0; i < column->len; i++) {
            const BfOverviewStep *step = &g_array_index(column, BfOverviewStep, i);
            if (is_known(step))
                g_array_index(step->row->chart->bars, BfPageBar, step->bar).layer =
                    overview->steps->len;
            g_array_append_vals(overview->steps, step, 1);
        }
        if (overview->slack)
            g_array_append_vals(overview->steps, &(BfOverviewStep){NULL, 0}, 1);
    }
    return TRUE;
}

/* The table has the stored value, which a chart pads with zeros, or rounds to two decimals or, in
 * older releases, to none. */
static gboolean rounds_to(const BfPrefix *stored, double shown, guint decimals) {
    double tolerance = 1e-15 * shown;
    if (stored->decimals > decimals) {
        if (decimals != 0 && decimals != 2)
            return FALSE;
        tolerance += decimals ? 0.005000001 : 0.5000001;
    }
    return fabs(stored->value - shown) <= tolerance;
}

static gboolean add_repeats(BfOverview *overview, const BfOverviewStep *step, guint32 from) {
    const BfLattice *chart = &step->row->lattice;
    gboolean any_order = step->row->assumption == BF_ASSUME_VALUES;
    guint first = any_order ? 0 : bf_lattice_layer_start(chart, step->bar);
    guint last = any_order ? chart->pieces->len : bf_lattice_layer_end(chart, step->bar);
    BfSpan rest = {overview->text.start + from, overview->text.end};
    gboolean negative = rest.start < rest.end && *rest.start == '-';
    rest.start += negative;
    BfPrefix stored[BF_MOST_PREFIXES];
    guint count = bf_find_prefixes(overview->page, rest,
                                   negative ? INFINITY : step->row->chart->axis + 1, stored);

    guint before = overview->lattice.pieces->len;
    for (guint link = first; link < last; link++) {
        const BfPiece *piece = bf_lattice_piece(chart, link);
        gboolean empty = piece->from == piece->to;
        double shown = bf_readings_value(step->row, piece);
        if (empty)
            bf_lattice_add(&overview->lattice, from, from, link, 0);
        for (const BfPrefix *number = stored; number < stored + count; number++)
            if (empty ? negative || (number->value == 0 && number->decimals)
                      : !negative && rounds_to(number, shown, piece->decimals))
                bf_lattice_add(&overview->lattice, from,
                               (gsize)(number->end - overview->text.start), link, number->decimals);
    }
    return bf_page_spend(overview->page, (last - first) * (1 + count / 4) +
                                             PIECE_COST * (overview->lattice.pieces->len - before));
}

static gboolean add_anything(BfOverview *overview, const BfOverviewStep *step, guint32 from) {
    gsize most =
        MIN(step->row ? MOST_CELL_BYTES : overview->slack, overview->lattice.length - from);
    if (!bf_page_spend(overview->page,
                       (step->row && overview->page->spaced ? 1 : PIECE_COST) * most))
        return FALSE;
    for (gsize to = from; to <= from + most; to++) {
        if (!bf_page_can_break(overview->page, overview->text.start + to))
            continue;
        bf_lattice_add(&overview->lattice, from, to, 0, 0);
        if (step->row && overview->page->spaced && to > from)
            break;
    }
    return TRUE;
}

static gboolean add_cells(BfOverview *overview, const BfOverviewStep *step, guint32 from) {
    if (!is_known(step))
        return add_anything(overview, step, from);
    return (bf_row_is_trend(step->row) ? bf_trend_row_add_cells : add_repeats)(overview, step,
                                                                               from);
}

/* Heads that are all digits may seem to come more than once. */
static void list_starts(const BfOverview *overview, GArray *offsets) {
    BfSpan rest = overview->text;
    gsize length = strlen(overview->heads);
    for (; offsets->len < MOST_STARTS && (rest.start = bf_span_find(rest, overview->heads));
         rest.start++) {
        const char *end = rest.start + length;
        guint32 offset = (guint32)(end - overview->text.start);
        if (end >= overview->page->numbers && bf_page_can_break(overview->page, end))
            g_array_append_val(offsets, offset);
    }
}

static gboolean build(BfOverview *overview, BfReadings **blamed) {
    g_autoptr(GArray) offsets = g_array_new(FALSE, FALSE, sizeof(guint32));
    list_starts(overview, offsets);
    for (guint layer = 0; layer < overview->steps->len; layer++) {
        const BfOverviewStep *step = &g_array_index(overview->steps, BfOverviewStep, layer);
        for (guint i = 0; i < offsets->len; i++)
            if (!add_cells(overview, step, g_array_index(offsets, guint32, i)))
                return FALSE;
        bf_lattice_end_layer(&overview->lattice, overview->marks, offsets);
        *blamed = step->row;
        if (offsets->len == 0)
            return FALSE;
    }
    return TRUE;
}

/* Calls for each live piece of the table that repeats a chart's. */
typedef void (*Visit)(BfPiece *piece, BfPiece *repeated, guint *killed);

static void visit_links(BfOverview *overview, Visit visit, guint *killed) {
    for (guint layer = 0, i = 0; layer < overview->steps->len; layer++) {
        const BfOverviewStep *step = &g_array_index(overview->steps, BfOverviewStep, layer);
        for (; i < bf_lattice_layer_end(&overview->lattice, layer); i++) {
            BfPiece *piece = bf_lattice_piece(&overview->lattice, i);
            if (piece->alive && is_known(step) && !bf_row_is_trend(step->row))
                visit(piece, bf_lattice_piece(&step->row->lattice, piece->link), killed);
        }
    }
}

static void give_support(BfPiece *piece G_GNUC_UNUSED, BfPiece *repeated,
                         guint *killed G_GNUC_UNUSED) {
    repeated->supported = TRUE;
}

static void follow_chart(BfPiece *piece, BfPiece *repeated, guint *killed) {
    piece->alive = repeated->alive;
    *killed += !piece->alive;
}

static gboolean drop_unsupported(BfReadings *row, BfMarks *marks, guint *killed) {
    guint before = *killed;
    for (guint i = 0; i < row->lattice.pieces->len; i++) {
        BfPiece *piece = bf_lattice_piece(&row->lattice, i);
        if (piece->alive && !piece->supported) {
            piece->alive = FALSE;
            ++*killed;
        }
        piece->supported = FALSE;
    }
    return *killed == before || bf_readings_prune(row, marks, killed);
}

static gboolean propagate(BfOverview *overview, GPtrArray *rows, BfReadings **blamed) {
    for (guint round = 0, killed = 1; killed && round < MOST_ROUNDS; round++) {
        killed = 0;
        if (!bf_lattice_prune(&overview->lattice, overview->marks, &killed))
            return FALSE;
        *blamed = NULL;
        bf_lattice_compact(&overview->lattice);
        visit_links(overview, give_support, &killed);
        for (guint i = 0; i < rows->len; i++) {
            BfReadings *row = rows->pdata[i];
            if (row->assumption != BF_ASSUME_NOTHING &&
                !(bf_row_is_trend(row) ? bf_trend_row_narrow(overview, row, &killed)
                                       : drop_unsupported(row, overview->marks, &killed))) {
                *blamed = row;
                return FALSE;
            }
        }
        visit_links(overview, follow_chart, &killed);
    }
    return TRUE;
}

/* One bit for a number's decimals, and one for its length if it has decimals. */
static guint64 describe_printing(const BfPiece *piece) {
    guint64 length =
        piece->decimals > 2 ? G_GUINT64_CONSTANT(1) << (32 + piece->to - piece->from) : 0;
    return length | G_GUINT64_CONSTANT(1) << piece->decimals;
}

/* The printing that all the readings of a cell share, or 0. */
static guint64 find_settled_printing(const BfLattice *lattice, guint layer) {
    guint64 settled = 0;
    for (guint i = bf_lattice_layer_start(lattice, layer); i < bf_lattice_layer_end(lattice, layer);
         i++) {
        const BfPiece *piece = bf_lattice_piece(lattice, i);
        if (!piece->alive)
            continue;
        if (piece->from == piece->to || (settled && settled != describe_printing(piece)))
            return 0;
        settled = describe_printing(piece);
    }
    return settled;
}

static void keep_printing(BfLattice *lattice, guint layer, guint64 usual) {
    guint start = bf_lattice_layer_start(lattice, layer);
    guint end = bf_lattice_layer_end(lattice, layer);
    gboolean possible = FALSE;
    for (guint i = start; i < end; i++) {
        const BfPiece *piece = bf_lattice_piece(lattice, i);
        possible |= piece->alive && piece->from != piece->to && (describe_printing(piece) & usual);
    }
    for (guint i = start; i < end && possible; i++) {
        BfPiece *piece = bf_lattice_piece(lattice, i);
        piece->alive &= piece->from == piece->to || (describe_printing(piece) & usual);
    }
}

/* "16.1540.63" after "N = 340.63" could also be 16.154, and 0.63 with N = 34. One test prints all
 * its values alike, so a cell in doubt takes the decimals or the length of the others in its row.
 */
static void prefer_usual_printing(BfOverview *overview) {
    g_autoptr(GHashTable) usual = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint pass = 0; pass < 2; pass++) {
        for (guint layer = 0; layer < overview->steps->len; layer++) {
            const BfOverviewStep *step = &g_array_index(overview->steps, BfOverviewStep, layer);
            if (!is_known(step))
                continue;
            guint64 *printing = g_hash_table_lookup(usual, step->row);
            if (!printing)
                g_hash_table_insert(usual, step->row, printing = g_new0(guint64, 1));
            if (pass == 0)
                *printing |= find_settled_printing(&overview->lattice, layer);
            else
                keep_printing(&overview->lattice, layer, *printing);
        }
    }
}

gboolean bf_overview_solve(BfOverview *overview, GPtrArray *rows, gboolean lenient,
                           BfReadings **blamed) {
    bf_overview_clear(overview);
    overview->steps = g_array_new(FALSE, FALSE, sizeof(BfOverviewStep));
    bf_lattice_init(&overview->lattice, bf_span_length(overview->text));
    *blamed = NULL;
    if (!list_steps(overview, rows) || !build(overview, blamed) ||
        !propagate(overview, rows, blamed))
        return FALSE;
    if (lenient || overview->page->spaced)
        return TRUE;
    prefer_usual_printing(overview);
    gboolean fits = propagate(overview, rows, blamed);
    *blamed = NULL;
    return fits;
}
