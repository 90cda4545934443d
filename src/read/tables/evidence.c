#include "read/tables/evidence.h"

#include <math.h>
#include <string.h>

#define MAX_CELLS 1000000u
#define MAX_ROWS 120000u /* more than two runs of the most results */
#define MAX_NAMED_SUMMARIES 10
#define MIN_SWEEP_SPAN 4
#define MIN_MOVE 1.25

static const BfSeenCell *intern(BfEvidence *evidence, const char *text, char *decimal_mark) {
    BfSeenCell *cell = g_hash_table_lookup(evidence->by_text, text);
    if (cell)
        return cell;
    BfTyped typed = bf_typed_parse(text);
    gsize size = strlen(text) + 1;
    cell = g_malloc0(sizeof *cell + size);
    memcpy(cell->text, text, size);
    cell->number = typed.number;
    cell->is_word = typed.kind == BF_TYPED_TEXT && bf_typed_classify_text(text) == BF_CELL_VALUE;
    cell->is_clock = typed.clock_parts > 0;
    if (typed.kind == BF_TYPED_AMBIGUOUS)
        cell->ambiguous_mark = typed.decimal_mark;
    else if (!*decimal_mark)
        *decimal_mark = typed.decimal_mark;
    g_hash_table_insert(evidence->by_text, cell->text, cell);
    return cell;
}

static void read_cells(BfEvidence *evidence, const BfReading *reading) {
    const BfCsvLayout *layout = evidence->layout;
    const BfSource *source = reading->source;
    const char *start = bf_csv_layout_get_row(layout, layout->first_data - 1)->next;
    g_autoptr(BfRows) rows =
        bf_rows_new(source, layout->separator, BF_ROWS_TYPED, start, source->length);
    char decimal_mark = reading->options->decimal_mark;
    gboolean after_gap = FALSE;
    while (evidence->cells->len < MAX_CELLS && evidence->rows->len < MAX_ROWS &&
           bf_rows_next(rows)) {
        after_gap |= rows->after_blank || rows->width < 2;
        if (rows->width < 2 || rows->width > evidence->columns ||
            bf_csv_layout_repeats_header(layout, rows))
            continue;
        guint row = evidence->rows->len;
        g_array_append_val(evidence->rows, ((BfSeenRow){rows->start, after_gap, NULL}));
        after_gap = FALSE;
        for (guint i = 0; i < evidence->columns; i++) {
            const BfSeenCell *cell = intern(evidence, bf_rows_get(rows, i), &decimal_mark);
            /* Merged cells leave a name in its first row only. */
            if (i == 0 && !*cell->text && row > 0 && bf_evidence_get(evidence, row - 1, 0)->is_word)
                cell = bf_evidence_get(evidence, row - 1, 0);
            g_ptr_array_add(evidence->cells, (gpointer)cell);
        }
    }
    evidence->share = (double)(rows->next - source->text) / (double)source->length;

    GHashTableIter iter;
    g_hash_table_iter_init(&iter, evidence->by_text);
    for (BfSeenCell *cell; g_hash_table_iter_next(&iter, NULL, (gpointer *)&cell);)
        if (cell->ambiguous_mark && cell->ambiguous_mark != (decimal_mark ? decimal_mark : '.'))
            cell->number = (BfPrinted){TRUE, cell->number.value * 1000, 1};
}

static void remove_summaries(BfEvidence *evidence) {
    guint kept = 0;
    for (guint row = 0; row < evidence->rows->len; row++) {
        BfSeenRow seen = g_array_index(evidence->rows, BfSeenRow, row);
        if (seen.summary) {
            g_hash_table_add(evidence->summaries, (gpointer)seen.start);
            if (evidence->summary_names->len < MAX_NAMED_SUMMARIES &&
                !g_ptr_array_find(evidence->summary_names, seen.summary->text, NULL))
                g_ptr_array_add(evidence->summary_names, (gpointer)seen.summary->text);
            continue;
        }
        memmove(evidence->cells->pdata + (gsize)kept * evidence->columns,
                evidence->cells->pdata + (gsize)row * evidence->columns,
                evidence->columns * sizeof(gpointer));
        g_array_index(evidence->rows, BfSeenRow, kept++) = seen;
    }
    g_array_set_size(evidence->rows, kept);
}

static void count_cells(const BfEvidence *evidence, guint index) {
    BfCsvColumn *column = bf_csv_layout_get_column(evidence->layout, index);
    g_autoptr(GHashTable) levels = g_hash_table_new(NULL, NULL);
    for (guint row = 0; row < evidence->rows->len; row++) {
        const BfSeenCell *cell = bf_evidence_get(evidence, row, index);
        column->numbers += cell->number.known;
        column->texts += cell->is_word;
        if (*cell->text)
            g_hash_table_add(levels, (gpointer)cell);
    }
    column->levels = g_hash_table_size(levels);
}

BfEvidence *bf_evidence_new(BfCsvLayout *layout, const BfReading *reading) {
    BfEvidence *evidence = g_new(BfEvidence, 1);
    *evidence =
        (BfEvidence){.layout = layout,
                     .columns = layout->columns->len,
                     .rows = g_array_new(FALSE, FALSE, sizeof(BfSeenRow)),
                     .cells = g_ptr_array_new(),
                     .by_text = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                     .summaries = g_hash_table_new(NULL, NULL),
                     .summary_names = g_ptr_array_new()};
    read_cells(evidence, reading);
    /* An export's test may have any name and any value. */
    if (!layout->is_export)
        bf_evidence_mark_summaries(evidence);
    remove_summaries(evidence);
    for (guint i = 0; i < evidence->columns; i++)
        count_cells(evidence, i);
    bf_evidence_clear_labels(evidence);
    return evidence;
}

void bf_evidence_free(BfEvidence *evidence) {
    g_array_unref(evidence->rows);
    g_ptr_array_unref(evidence->cells);
    g_hash_table_unref(evidence->by_text);
    g_hash_table_unref(evidence->summaries);
    g_ptr_array_unref(evidence->summary_names);
    g_free(evidence->subjects);
    g_free(evidence);
}

void bf_evidence_clear_labels(BfEvidence *evidence) {
    g_free(evidence->subjects);
    evidence->subjects = g_new0(guint, evidence->rows->len + 1);
    evidence->subject_count = 1;
}

typedef struct {
    guint subject;
    const BfSeenCell *cell;
} Combination;

static guint combination_hash(gconstpointer data) {
    const Combination *combination = data;
    return combination->subject * 2654435761u + g_direct_hash(combination->cell);
}

static gboolean combination_equal(gconstpointer a, gconstpointer b) {
    const Combination *left = a;
    const Combination *right = b;
    return left->subject == right->subject && left->cell == right->cell;
}

/* Numbers the combinations of subject and cell, into `subjects` unless that is NULL. */
static guint combine(const BfEvidence *evidence, guint column, guint *subjects) {
    g_autofree Combination *all = g_new(Combination, evidence->rows->len + 1);
    g_autoptr(GHashTable) numbers = g_hash_table_new(combination_hash, combination_equal);
    for (guint row = 0; row < evidence->rows->len; row++) {
        all[row] = (Combination){evidence->subjects[row], bf_evidence_get(evidence, row, column)};
        gpointer number;
        if (!g_hash_table_lookup_extended(numbers, &all[row], NULL, &number)) {
            number = GUINT_TO_POINTER(g_hash_table_size(numbers));
            g_hash_table_insert(numbers, &all[row], number);
        }
        if (subjects)
            subjects[row] = GPOINTER_TO_UINT(number);
    }
    return MAX(g_hash_table_size(numbers), 1u);
}

guint bf_evidence_count_subjects(const BfEvidence *evidence, guint column) {
    return combine(evidence, column, NULL);
}

void bf_evidence_add_label(BfEvidence *evidence, guint column) {
    evidence->subject_count = combine(evidence, column, evidence->subjects);
}

gboolean bf_evidence_tells_apart(const BfEvidence *evidence, guint column) {
    return evidence->subject_count < evidence->rows->len &&
           combine(evidence, column, NULL) > evidence->subject_count;
}

BfColumnRange bf_evidence_measure(const BfEvidence *evidence, guint column) {
    BfColumnRange range = {INFINITY, -INFINITY, 0, TRUE, TRUE};
    for (guint row = 0; row < evidence->rows->len; row++) {
        BfPrinted number = bf_evidence_get(evidence, row, column)->number;
        if (!number.known)
            continue;
        range.ascending &= number.value >= range.high;
        range.whole &= number.value == floor(number.value);
        range.low = MIN(range.low, number.value);
        range.high = MAX(range.high, number.value);
        range.sum += fabs(number.value);
    }
    return range;
}

gboolean bf_evidence_counts_up(const BfEvidence *evidence, guint column) {
    const BfCsvColumn *counted = bf_csv_layout_get_column(evidence->layout, column);
    BfColumnRange range = bf_evidence_measure(evidence, column);
    return counted->levels > 1 && range.whole && (range.low == 0 || range.low == 1) &&
           range.high - range.low + 1 == counted->levels - MIN(counted->texts, 1u);
}

gboolean bf_evidence_sweeps(const BfEvidence *evidence, guint column) {
    g_autofree double *first = g_new0(double, evidence->subject_count);
    g_autofree double *last = g_new0(double, evidence->subject_count);
    gboolean goes_far = FALSE;
    for (guint row = 0; row < evidence->rows->len; row++) {
        BfPrinted number = bf_evidence_get(evidence, row, column)->number;
        guint subject = evidence->subjects[row];
        if (number.value < 1 || number.value != floor(number.value))
            return FALSE;
        if (first[subject] == 0)
            first[subject] = number.value;
        /* A sweep may start again. */
        if (number.value < last[subject] && number.value != first[subject])
            return FALSE;
        last[subject] = number.value;
        goes_far |= number.value >= MIN_SWEEP_SPAN * first[subject];
    }
    return goes_far;
}

gboolean bf_evidence_moves(const BfEvidence *evidence, guint column, guint measurement) {
    BfColumnRange range = bf_evidence_measure(evidence, column);
    g_autofree double *at_lowest = g_new0(double, evidence->subject_count);
    double moved = 0;
    guint pairs = 0;
    for (guint row = 0; row < evidence->rows->len; row++)
        if (bf_evidence_get(evidence, row, column)->number.value == range.low)
            at_lowest[evidence->subjects[row]] =
                bf_evidence_get(evidence, row, measurement)->number.value;
    for (guint row = 0; row < evidence->rows->len; row++) {
        double before = at_lowest[evidence->subjects[row]];
        double after = bf_evidence_get(evidence, row, measurement)->number.value;
        if (bf_evidence_get(evidence, row, column)->number.value == range.high && before > 0 &&
            after > 0) {
            moved += log(after / before);
            pairs++;
        }
    }
    return fabs(moved) > pairs * log(MIN_MOVE);
}
