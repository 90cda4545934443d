/* The index is a chain: each night it moves by the mean change of level of the tests that were
 * running both before and after. */
#include "history/history.h"

#include "model/units.h"

#include <math.h>

typedef struct {
    double moved, strayed; /* sums of logarithms: of changes of level, and of points from it */
    guint running, measured;
} Night;

static gboolean can_count(const BfSeries *series) {
    const BfResult *result = series->result;
    return series->noise > 0 && result->direction != BF_DIRECTION_NONE &&
           result->origin == BF_ORIGIN_MEASURED && result->kind == BF_RESULT_BARS;
}

static BfKind choose_kind(const BfTrack *track) {
    guint counts[BF_KIND_COUNT] = {0};
    for (guint i = 0; i < track->series->len; i++) {
        const BfSeries *series = track->series->pdata[i];
        counts[bf_result_get_kind(series->result)] += can_count(series);
    }
    return bf_kind_leading(counts);
}

static void add_series(Night *nights, const BfSeries *series) {
    double sign = series->result->direction == BF_DIRECTION_LOWER ? -1 : 1;
    double level = log(bf_series_level(series, 0));
    for (guint i = 0; i < series->count; i++) {
        Night *night = &nights[series->nights[i]];
        double next = series->steps->len ? log(bf_series_level(series, i)) : level;
        night->moved += sign * (next - level);
        level = next;
        night->strayed += sign * (log(series->values[i]) - level);
        night->measured++;
    }
    for (guint i = series->nights[0] + 1; i <= series->nights[series->count - 1]; i++)
        nights[i].running++;
    /* A test that has only missed the latest nights has not gone. */
    for (guint i = series->nights[series->count - 1] + 1;
         i < series->track->runs->len && !bf_series_is_retired(series); i++)
        nights[i].running++;
}

BfIndex *bf_index_new(const BfTrack *track, const BfSeries *without) {
    guint count = track->runs->len;
    BfIndex *index = g_new(BfIndex, 1);
    *index = (BfIndex){choose_kind(track), 0, g_new(double, count), g_new(double, count)};
    g_autofree Night *nights = g_new0(Night, count);
    for (guint i = 0; i < track->series->len; i++) {
        const BfSeries *series = track->series->pdata[i];
        if (series != without && can_count(series) &&
            bf_result_get_kind(series->result) == index->kind) {
            add_series(nights, series);
            index->tests++;
        }
    }
    double level = 0;
    for (guint i = 0; i < count; i++) {
        level += nights[i].running ? nights[i].moved / nights[i].running : 0;
        index->levels[i] = exp(level);
        index->values[i] =
            nights[i].measured ? exp(level + nights[i].strayed / nights[i].measured) : NAN;
    }
    return index;
}

void bf_index_free(BfIndex *index) {
    g_free(index->levels);
    g_free(index->values);
    g_free(index);
}
