#include "read/cells.h"

#include "model/units.h"

#include <math.h>

BfCell bf_failed_cell(const char *message) {
    return (BfCell){.kind = BF_CELL_FAILED, .text = message && *message ? g_strdup(message) : NULL};
}

void bf_cell_fail(BfCell *cell) {
    char *text = g_steal_pointer(&cell->text);
    bf_cell_clear(cell);
    *cell = (BfCell){
        .run = cell->run, .kind = BF_CELL_FAILED, .text = text, .position = cell->position};
}

void bf_cell_set_deviation(BfCell *cell, BfPrinted deviation) {
    if (deviation.known && deviation.value >= 0 && cell->n > 1)
        cell->se = bf_printed_exact(deviation.value / sqrt(cell->n));
}

guint bf_printed_count(BfPrinted number) {
    double count = number.value;
    return count >= 1 && count <= G_MAXINT && count == floor(count) ? (guint)count : 0;
}

BfPrinted bf_printed_scale(BfPrinted number, double factor) {
    BfPrinted scaled = {number.known, number.value * factor, number.step * factor};
    return factor > 0 && isfinite(scaled.value) && isfinite(scaled.step) ? scaled : (BfPrinted){0};
}

char *bf_word_spread(const char *name, BfPrinted spread, const char *unit) {
    if (!spread.known)
        return NULL;
    double factor = 1;
    const char *shown = spread.value > 0 ? bf_unit_resize(unit, spread.value, &factor) : unit;
    BfPrinted number = bf_printed_scale(spread, factor);
    int decimals =
        MIN(bf_printed_decimals(number, 3), bf_printed_decimals(bf_printed_exact(number.value), 3));
    return g_strdup_printf("%s %s %s", name, bf_format_grouped(number.value, decimals).text, shown);
}
