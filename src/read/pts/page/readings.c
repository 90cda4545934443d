#include "read/pts/page/readings.h"

#include <math.h>
#include <string.h>

enum { MOST_DIGITS = 18, MOST_COUNT_DIGITS = 3, PIECE_COST = 12 };

/* PTS makes the axis about 1.3 times the greatest value, and never more than twice it. */
#define LEAST_SHARE_OF_AXIS 0.4

guint bf_find_prefixes(const BfSavedPage *page, BfSpan text, double most,
                       BfPrefix prefixes[BF_MOST_PREFIXES]) {
    guint count = 0;
    guint64 digits = 0;
    double divisor = 1;
    const char *point = NULL;
    for (const char *at = text.start; at < text.end && at - text.start < MOST_DIGITS; at++) {
        if (at > text.start && bf_page_gap(page, at))
            break;
        if (*at == '.' && !point && at > text.start) {
            point = at;
            continue;
        }
        if (!g_ascii_isdigit(*at) || (at > text.start && !point && digits == 0))
            break;
        digits = 10 * digits + (guint64)(*at - '0');
        divisor *= point ? 10 : 1;
        double value = (double)digits / divisor;
        if (value > most)
            break;
        if (bf_page_can_break(page, at + 1))
            prefixes[count++] = (BfPrefix){at + 1, value, point ? (guint)(at - point) : 0};
    }
    return count;
}

double bf_readings_value(const BfReadings *readings, const BfPiece *piece) {
    BfSpan text = bf_readings_text(readings, piece);
    guint64 digits = 0;
    for (const char *at = text.start; at < text.end; at++)
        if (*at != '.')
            digits = 10 * digits + (guint64)(*at - '0');
    double divisor = 1;
    for (guint i = 0; i < piece->decimals; i++)
        divisor *= 10;
    return (double)digits / divisor;
}

gboolean bf_readings_can_lead(const BfReadings *readings, gsize length) {
    BfSpan figures = readings->chart->figures;
    if (!readings->chart->open_count)
        return length == 0;
    return length >= 1 && length <= MIN(MOST_COUNT_DIGITS, bf_span_length(figures)) &&
           bf_span_holds_only((BfSpan){figures.start, figures.start + length}, "0123456789") &&
           *figures.start >= (length == 1 ? '2' : '1');
}

gboolean bf_readings_prune(BfReadings *readings, BfMarks *marks, guint *killed) {
    BfLattice *lattice = &readings->lattice;
    if (!bf_lattice_prune(lattice, marks, killed))
        return FALSE;
    double least = LEAST_SHARE_OF_AXIS * readings->chart->axis;
    guint longest = G_MAXUINT;
    for (guint layer = 0, i = 0; layer < lattice->ends->len; layer++) {
        for (; i < bf_lattice_layer_end(lattice, layer); i++) {
            const BfPiece *piece = bf_lattice_piece(lattice, i);
            if (!piece->alive || bf_readings_value(readings, piece) < least)
                continue;
            if (longest != G_MAXUINT && longest != layer)
                return TRUE;
            longest = layer;
        }
    }
    if (longest == G_MAXUINT)
        return FALSE;
    for (guint i = bf_lattice_layer_start(lattice, longest);
         i < bf_lattice_layer_end(lattice, longest); i++) {
        BfPiece *piece = bf_lattice_piece(lattice, i);
        if (piece->alive && bf_readings_value(readings, piece) < least) {
            piece->alive = FALSE;
            ++*killed;
        }
    }
    return bf_lattice_prune(lattice, marks, killed);
}

/* All the values of a chart have as many decimals as the last. */
static guint count_last_decimals(BfSpan figures) {
    const char *point = memrchr(figures.start, '.', bf_span_length(figures));
    return point ? (guint)(figures.end - point - 1) : 0;
}

gboolean bf_readings_list(BfReadings *readings, BfSavedPage *page, BfMarks *marks) {
    const BfPageChart *chart = readings->chart;
    BfSpan figures = chart->figures;
    BfLattice *lattice = &readings->lattice;
    bf_lattice_clear(lattice);
    bf_lattice_init(lattice, bf_span_length(figures));
    guint decimals = count_last_decimals(figures);
    gsize widest = page->spaced
                       ? MOST_DIGITS
                       : 1 + (gsize)log10(MAX(chart->axis, 1)) + (decimals ? decimals + 1 : 0);

    g_autoptr(GArray) offsets = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint32 lead = 0; lead <= MOST_COUNT_DIGITS; lead++)
        if (bf_readings_can_lead(readings, lead))
            g_array_append_val(offsets, lead);
    for (guint bar = 0; bar < chart->bars->len; bar++) {
        gsize room = (chart->bars->len - 1 - bar) * widest;
        for (guint i = 0; i < offsets->len; i++) {
            BfSpan rest = {figures.start + g_array_index(offsets, guint32, i), figures.end};
            gsize from = (gsize)(rest.start - figures.start);
            BfPrefix prefixes[BF_MOST_PREFIXES];
            guint count = bf_find_prefixes(page, rest, chart->axis, prefixes);
            if (!bf_page_spend(page, PIECE_COST * (count + 1)))
                return FALSE;
            for (const BfPrefix *number = prefixes; number < prefixes + count; number++)
                if (number->value > 0 && (page->spaced || number->decimals == decimals) &&
                    (gsize)(figures.end - number->end) <= room)
                    bf_lattice_add(lattice, from, (gsize)(number->end - figures.start), 0,
                                   number->decimals);
            if (readings->assumption != BF_ASSUME_ALL_BARS && bf_span_length(rest) <= room)
                bf_lattice_add(lattice, from, from, 0, 0);
        }
        bf_lattice_end_layer(lattice, marks, offsets);
    }
    guint killed = 0;
    gboolean any = bf_readings_prune(readings, marks, &killed);
    bf_lattice_compact(lattice);
    return any;
}
