/* Decides which digits are which bar's value. A chart gets its values only if just one reading is
 * left; where the page does not fit what is assumed of a chart, less is assumed of it. */
#include "read/pts/page/trend_rows.h"
#include "read/pts/wording.h"

#include <string.h>

enum { MOST_ATTEMPTS = 60, ATTEMPTS_BEFORE_DOUBTING_ALL = 16, STATISTICS_BYTES = 48 };

typedef struct {
    BfSavedPage *page;
    BfMarks marks;
    BfOverview overview;
    GPtrArray *rows;  /* BfReadings *, of the charts that the overview table should repeat */
    gboolean lenient; /* see bf_overview_solve */
    gboolean reordered;
} Division;

/* PTS leaves out of the table what it has derived or monitored. */
static gboolean belongs_in_table(const BfPageChart *chart) {
    if (chart->kind != BF_PAGE_CHART_BARS && chart->kind != BF_PAGE_CHART_TREND &&
        chart->kind != BF_PAGE_CHART_UNREAD)
        return FALSE;
    if (!chart->title)
        return TRUE;
    return !g_str_has_prefix(chart->title, "Geometric Mean Of") &&
           !g_str_has_prefix(chart->title, "Harmonic Mean Of") &&
           !strstr(chart->unit, "Per Watt") && !strstr(chart->unit, "Per Dollar") &&
           !g_str_has_suffix(chart->description, " Monitor") &&
           !g_str_has_suffix(chart->description, "System Monitoring");
}

/* Whether the text stops in the middle of the chart's values, for all that it shows. */
static gboolean may_be_cut(const BfSavedPage *page, const BfPageChart *chart) {
    return chart->figures.end == page->packed.text.end && !bf_page_gap(page, chart->figures.end);
}

/* A two-factor chart does not show that a run is missing, and without spaces its digits could
 * still be spread over all the bars. Only an SE label for each bar rules that out. */
static BfAssumption assume_at_first(const BfSavedPage *page, const BfPageChart *chart) {
    gboolean counted = page->spaced || !chart->by_halves || chart->errors->len == chart->bars->len;
    return counted ? BF_ASSUME_ALL_BARS : BF_ASSUME_ORDER;
}

static void list_row(Division *division, BfReadings *row) {
    if (bf_row_is_trend(row) && row->chart->bars->len)
        return;
    if (row->chart->kind != BF_PAGE_CHART_BARS)
        row->assumption = BF_ASSUME_NOTHING;
    while (row->assumption != BF_ASSUME_NOTHING &&
           !bf_readings_list(row, division->page, &division->marks))
        row->assumption =
            row->assumption == BF_ASSUME_ALL_BARS ? BF_ASSUME_ORDER : BF_ASSUME_NOTHING;
}

static void assume_less(BfReadings *row, BfAssumption limit) {
    BfAssumption next = row->assumption + 1;
    if (next == BF_ASSUME_VALUES && !row->chart->by_halves)
        next++;
    if (next <= limit)
        row->assumption = next;
}

/* A trend does not show which points it lacks, and a gap may come to light only in another row. So
 * if one may have gaps, all may. FALSE if that is nothing new. */
static gboolean allow_gaps(GPtrArray *rows) {
    gboolean any = FALSE;
    for (guint i = 0; i < rows->len; i++) {
        BfReadings *row = rows->pdata[i];
        if (bf_row_is_trend(row) && row->assumption == BF_ASSUME_ALL_BARS) {
            row->assumption = BF_ASSUME_ORDER;
            any = TRUE;
        }
    }
    return any;
}

static gboolean solve_once(Division *division, GPtrArray *rows, BfReadings **blamed) {
    for (guint i = 0; i < rows->len; i++)
        list_row(division, rows->pdata[i]);
    return bf_overview_solve(&division->overview, rows, division->lenient, blamed);
}

static gboolean solve_with_table(Division *division) {
    BfSavedPage *page = division->page;
    GPtrArray *rows = division->rows;

    for (guint attempt = 1; attempt <= MOST_ATTEMPTS && page->budget > 0; attempt++) {
        BfReadings *blamed = NULL;
        if (solve_once(division, rows, &blamed))
            return TRUE;
        if (!page->has_footer && attempt == 1) {
            /* The table may have rows for charts that were cut off. */
            BfReadings *last = rows->pdata[rows->len - 1];
            division->overview.slack = bf_span_length(division->overview.text);
            if (may_be_cut(page, last->chart))
                last->assumption = BF_ASSUME_NOTHING;
            allow_gaps(rows);
        } else if (allow_gaps(rows)) {
            /* Nothing else is doubted yet. */
        } else if (blamed && blamed->assumption != BF_ASSUME_NOTHING) {
            assume_less(blamed, BF_ASSUME_NOTHING);
        } else if (!division->lenient) {
            division->lenient = TRUE;
        } else if (attempt > 2 * ATTEMPTS_BEFORE_DOUBTING_ALL) {
            return FALSE;
        }
        for (guint i = 0; i < rows->len && attempt % ATTEMPTS_BEFORE_DOUBTING_ALL == 0; i++)
            assume_less(rows->pdata[i], BF_ASSUME_VALUES);
    }
    return FALSE;
}

static void set_bar(BfPageChart *chart, guint index, BfSpan shown) {
    BfPageBar *bar = &g_array_index(chart->bars, BfPageBar, index);
    bar->at = shown.start;
    bar->length = bf_span_length(shown);
    bar->value = bf_span_number(shown);
    bar->state = bar->value.known   ? BF_BAR_KNOWN
                 : chart->by_halves ? BF_BAR_ABSENT
                                    : BF_BAR_UNLABELLED;
}

static gboolean are_equal(BfSpan a, BfSpan b) {
    return bf_span_length(a) == bf_span_length(b) && bf_common_length(a, b) == bf_span_length(a);
}

/* Gives a bar the value that all the readings of its cell agree on, as the table prints it. */
static void settle_cell(const BfOverview *overview, guint layer) {
    const BfOverviewStep *step = &g_array_index(overview->steps, BfOverviewStep, layer);
    BfPageChart *chart = step->row->chart;
    BfSpan shown = {NULL, NULL};
    BfSpan stored = {NULL, NULL};
    gboolean one_printing = TRUE;
    for (guint i = bf_lattice_layer_start(&overview->lattice, layer);
         i < bf_lattice_layer_end(&overview->lattice, layer); i++) {
        const BfPiece *piece = bf_lattice_piece(&overview->lattice, i);
        if (!piece->alive)
            continue;
        BfSpan text =
            bf_readings_text(step->row, bf_lattice_piece(&step->row->lattice, piece->link));
        BfSpan cell = {overview->text.start + piece->from, overview->text.start + piece->to};
        if (shown.start && !are_equal(shown, text))
            chart->verdict = BF_DIGITS_AMBIGUOUS;
        if (shown.start && shown.start != text.start && !bf_span_is_empty(text) &&
            step->row->assumption == BF_ASSUME_VALUES)
            chart->order_known = FALSE;
        one_printing &= !stored.start || are_equal(stored, cell);
        shown = text;
        stored = cell;
    }
    if (!shown.start) {
        chart->verdict = BF_DIGITS_UNFIT;
        return;
    }
    set_bar(chart, step->bar, shown);
    BfPageBar *bar = &g_array_index(chart->bars, BfPageBar, step->bar);
    if (one_printing && !bf_span_is_empty(stored)) {
        bar->value = bf_span_number(stored);
        bar->state = BF_BAR_KNOWN;
        /* A zero has no number in the chart by which to place it. */
        chart->order_known &= !bf_span_is_empty(shown) || step->row->assumption != BF_ASSUME_VALUES;
    }
}

static int compare_places(gconstpointer a, gconstpointer b) {
    const BfPageBar *left = a;
    const BfPageBar *right = b;
    return (left->at > right->at) - (left->at < right->at);
}

/* The values must leave nothing of the figures but the last N, which is then known. */
static void finish_chart(const BfReadings *row) {
    BfPageChart *chart = row->chart;
    if (chart->verdict != BF_DIGITS_DIVIDED && chart->verdict != BF_DIGITS_UNCONFIRMED)
        return;
    gsize lead = bf_span_length(chart->figures);
    for (guint i = 0; i < chart->bars->len; i++)
        lead -= g_array_index(chart->bars, BfPageBar, i).length;
    if (!bf_readings_can_lead(row, lead)) {
        chart->verdict = BF_DIGITS_UNFIT;
        return;
    }
    if (chart->open_count)
        g_array_index(chart->errors, BfErrorLabel, chart->errors->len - 1).n.end += lead;
    if (row->assumption == BF_ASSUME_VALUES)
        g_array_sort(chart->bars, compare_places);
}

static BfDigitsVerdict divide_alone(Division *division, BfReadings *row) {
    BfPageChart *chart = row->chart;
    row->assumption = assume_at_first(division->page, chart);
    if (may_be_cut(division->page, chart) ||
        !bf_readings_list(row, division->page, &division->marks))
        return BF_DIGITS_UNFIT;
    if (row->lattice.pieces->len != chart->bars->len || !chart->order_sure ||
        (chart->by_halves && division->reordered))
        return BF_DIGITS_AMBIGUOUS;
    for (guint i = 0; i < chart->bars->len; i++)
        set_bar(chart, i, bf_readings_text(row, bf_lattice_piece(&row->lattice, i)));
    return BF_DIGITS_DIVIDED;
}

static gboolean may_be_empty(const BfLattice *lattice, guint layer) {
    for (guint i = bf_lattice_layer_start(lattice, layer); i < bf_lattice_layer_end(lattice, layer);
         i++) {
        const BfPiece *piece = bf_lattice_piece(lattice, i);
        if (piece->alive && piece->from == piece->to)
            return TRUE;
    }
    return FALSE;
}

/* The set of the unknown rows for which the table has text. */
static GHashTable *find_contradicted(const BfOverview *overview) {
    GHashTable *contradicted = g_hash_table_new(NULL, NULL);
    for (guint layer = 0; layer < overview->steps->len; layer++) {
        BfReadings *row = g_array_index(overview->steps, BfOverviewStep, layer).row;
        if (row && row->assumption == BF_ASSUME_NOTHING && !may_be_empty(&overview->lattice, layer))
            g_hash_table_add(contradicted, row);
    }
    return contradicted;
}

/* An unknown row could take digits from its neighbours. If the table fits without the rows that
 * need no text, it has none for them: PTS leaves out a result that has no test profile. */
static gboolean drop_absent_rows(Division *division) {
    g_autoptr(GHashTable) contradicted = find_contradicted(&division->overview);
    g_autoptr(GPtrArray) present = g_ptr_array_new();
    for (guint i = 0; i < division->rows->len; i++) {
        BfReadings *row = division->rows->pdata[i];
        if (row->assumption != BF_ASSUME_NOTHING || g_hash_table_contains(contradicted, row))
            g_ptr_array_add(present, row);
    }
    BfReadings *blamed = NULL;
    return present->len == division->rows->len || solve_once(division, present, &blamed) ||
           solve_once(division, division->rows, &blamed);
}

/* Settles the rows that the table confirms. Returns the set of those that it contradicts. */
static GHashTable *settle_table(Division *division) {
    const BfOverview *overview = &division->overview;
    for (guint layer = 0; layer < overview->steps->len; layer++) {
        const BfReadings *row = g_array_index(overview->steps, BfOverviewStep, layer).row;
        if (row && row->assumption != BF_ASSUME_NOTHING && !bf_row_is_trend(row))
            settle_cell(overview, layer);
    }
    return find_contradicted(overview);
}

/* Whether some chart had its numbers in an order that its legend and axis did not foretell. */
static gboolean find_reordering(const GPtrArray *rows) {
    for (guint i = 0; i < rows->len; i++) {
        const BfReadings *row = rows->pdata[i];
        const GArray *bars = row->chart->bars;
        const char *previous = NULL;
        for (guint j = 0; j < bars->len && row->assumption == BF_ASSUME_VALUES; j++) {
            const BfPageBar *bar = &g_array_index(bars, BfPageBar, j);
            if (bar->length && previous && bar->at < previous)
                return TRUE;
            previous = bar->length ? bar->at : previous;
        }
    }
    return FALSE;
}

static void start_overview(Division *division, const BfRuns *runs) {
    BfSavedPage *page = division->page;
    gsize length = strlen(runs->heads);
    const char *start = page->numbers - MIN((gsize)(page->numbers - page->middle.start), length);
    division->overview = (BfOverview){.page = page,
                                      .marks = &division->marks,
                                      .text = {start, page->middle.end},
                                      .heads = runs->heads,
                                      .runs = runs->names->len};
    bf_overview_count_cells(&division->overview);
    /* The table of a single result gains rows of statistics. */
    BfSpan labels = {page->middle.start, page->heads.start};
    labels.start = labels.end - MIN(bf_span_length(labels), STATISTICS_BYTES);
    if (bf_span_find(labels, "Difference") || bf_span_find(labels, "StandardError"))
        division->overview.slack = STATISTICS_BYTES;
}

static gboolean use_table(Division *division, const BfRuns *runs) {
    BfSavedPage *page = division->page;
    if (bf_span_is_empty(page->heads) || division->rows->len == 0 ||
        page->heads.start + strlen(runs->heads) == page->middle.end)
        return FALSE;
    start_overview(division, runs);
    /* The charts keep half the steps for themselves, should the table lead nowhere. */
    gint64 reserve = page->budget / 2;
    page->budget -= reserve;
    gboolean solved = solve_with_table(division) && drop_absent_rows(division);
    page->budget = MAX(page->budget, 0) + reserve;
    if (!solved)
        bf_diagnose(page->reading->diagnostics, BF_LEVEL_WARNING, "unconfirmed-values",
                    bf_page_position(page, page->heads.start),
                    "the overview table could not be matched with the charts, so the values come "
                    "from the charts alone");
    return solved;
}

void bf_page_divide_digits(BfSavedPage *page, const BfRuns *runs, GPtrArray *charts) {
    g_autofree BfReadings *all = g_new0(BfReadings, charts->len);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (guint i = 0; i < charts->len; i++) {
        all[i].chart = charts->pdata[i];
        all[i].assumption = assume_at_first(page, all[i].chart);
        all[i].chart->order_known = TRUE;
        if (belongs_in_table(all[i].chart))
            g_ptr_array_add(rows, &all[i]);
    }
    Division division = {.page = page, .rows = rows};
    g_autoptr(GHashTable) contradicted =
        use_table(&division, runs) ? settle_table(&division) : NULL;
    division.reordered = contradicted && find_reordering(rows);

    for (guint i = 0; i < charts->len; i++) {
        BfReadings *row = &all[i];
        BfPageChart *chart = row->chart;
        gboolean settled =
            contradicted && belongs_in_table(chart) && row->assumption != BF_ASSUME_NOTHING;
        if (bf_row_is_trend(row) && settled)
            bf_trend_row_settle(&division.overview, row);
        else if (bf_row_is_trend(row))
            chart->verdict = BF_DIGITS_UNFIT;
        else if (chart->kind == BF_PAGE_CHART_BARS && !settled)
            chart->verdict = divide_alone(&division, row);
        if (contradicted && g_hash_table_contains(contradicted, row) &&
            chart->verdict == BF_DIGITS_DIVIDED)
            chart->verdict = page->spaced ? BF_DIGITS_UNCONFIRMED : BF_DIGITS_UNFIT;
        if (chart->kind == BF_PAGE_CHART_BARS)
            finish_chart(row);
        if (chart->kind == BF_PAGE_CHART_BOXES && chart->by_halves && division.reordered)
            chart->order_sure = FALSE;
        bf_lattice_clear(&row->lattice);
    }
    bf_overview_clear(&division.overview);
    g_free(division.overview.cells_left);
    g_free(division.marks.marks);
}
