#include "analysis/frames.h"

#include "base/text.h"
#include "model/units.h"
#include "stats/order.h"
#include "stats/summary.h"

#include <math.h>

#define FRAME_TIMES "*frame*time*"

/* Of the last of the sorted times. */
static double rate_of_slowest(const GArray *times, guint count, double seconds) {
    if (count == 0)
        return 0;
    return 1 /
           (bf_summarise(&g_array_index(times, double, times->len - count), count).mean * seconds);
}

gboolean bf_frame_rates(const BfResult *result, const BfCell *cell, BfFrameRates *rates) {
    if (!cell || !cell->samples || cell->samples->len < 100 ||
        !(bf_glob_matches(FRAME_TIMES, result->description) ||
          bf_glob_matches(FRAME_TIMES, result->title) ||
          bf_glob_matches(FRAME_TIMES, result->metric)))
        return FALSE;
    double seconds = bf_unit_conversion(result->unit, "s");
    g_autoptr(GArray) times = g_array_copy(cell->samples);
    bf_sort_numbers(&g_array_index(times, double, 0), times->len);
    if (seconds == 0 || g_array_index(times, double, 0) < 0)
        return FALSE;
    *rates = (BfFrameRates){rate_of_slowest(times, times->len, seconds),
                            rate_of_slowest(times, times->len / 100, seconds),
                            rate_of_slowest(times, times->len / 1000, seconds)};
    return isfinite(rates->average);
}

gboolean bf_has_frame_rates(const BfResult *result) {
    BfFrameRates rates;
    for (guint i = 0; i < result->cells->len; i++) {
        if (bf_frame_rates(result, &g_array_index(result->cells, BfCell, i), &rates))
            return TRUE;
    }
    return FALSE;
}
