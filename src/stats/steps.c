#include "stats/steps.h"

#include "stats/order.h"

#include <math.h>
#include <stdlib.h>

/* Distances are in units of the noise, and costs in their squares. */
#define CAP 9.0                     /* the most that one point can cost */
#define LEAST_PENALTY (2 * CAP + 1) /* so that no two points pay for a level of their own */
#define GRID 4                      /* levels tried for each unit */
#define REACH (3 * GRID)            /* of a point, in levels */
#define MAX_LIVE 256
#define FAR 5.0         /* a point that is plainly off its level */
#define RAMP_SLACK 25.0 /* by which a ramp may fit one cut of a drift worse than a step does */

typedef struct {
    const double *y;
    size_t count;
    double noise;
    double margin;
} Series;

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory)
        abort();
    return memory;
}

static double median_between(const double *y, size_t from, size_t to) {
    return bf_median(y + from, to - from);
}

/* From differences two points apart, which neither a step nor a night's effect on the next moves
 * much. A short series may be quiet by luck, so its estimate is widened. */
static double estimate_noise(const double *y, size_t count, double margin, double resolution) {
    size_t gaps = count - 2;
    double *sizes = allocate(gaps, sizeof *sizes);
    for (size_t i = 0; i < gaps; i++)
        sizes[i] = fabs(y[i + 2] - y[i]);
    /* In so few points a step is half of the differences, so the second least stands in. */
    if (gaps < 6)
        bf_sort_numbers(sizes, gaps);
    double noise = (gaps < 6 ? sizes[1] : bf_median(sizes, gaps)) / 0.954;
    free(sizes);
    return fmax(fmax(noise * (1 + 3.0 / (double)count), margin / 6), fmax(resolution / 3, 1e-9));
}

static double capped(double distance) {
    return distance * distance < CAP ? distance * distance : CAP;
}

/* The cheapest account of the points so far whose last segment has this level. */
typedef struct {
    double level; /* a whole number of grid steps */
    double cost;
    size_t start;
} Live;

/* Drops the levels that cost more than a fresh start, and starts those near the point. */
static size_t renew_levels(Live *live, size_t count, Live fresh) {
    bool present[2 * REACH + 1] = {false};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (live[i].cost > fresh.cost)
            continue;
        if (fabs(live[i].level - fresh.level) <= REACH)
            present[(int)(live[i].level - fresh.level) + REACH] = true;
        live[kept++] = live[i];
    }
    for (int offset = -REACH; offset <= REACH && kept < MAX_LIVE; offset++)
        if (!present[offset + REACH])
            live[kept++] = (Live){fresh.level + offset, fresh.cost, fresh.start};
    return kept;
}

/* Minimises the capped loss, plus a penalty for each segment. Only levels near recent points can
 * win, which keeps it linear. Fills `edges` from 0 to count, and returns the number of segments. */
static size_t partition(const Series *series, size_t *edges) {
    double penalty = fmax(5 * log((double)series->count), LEAST_PENALTY);
    size_t *starts = allocate(series->count, sizeof *starts);
    Live live[MAX_LIVE];
    size_t live_count = 0;
    double best = 0;
    for (size_t i = 0; i < series->count; i++) {
        double place = series->y[i] / series->noise * GRID;
        /* The first segment may open with outliers. */
        double opening = penalty + CAP * (double)i;
        Live fresh = {round(place), fmin(opening, best + penalty),
                      opening > best + penalty ? i : 0};
        live_count = renew_levels(live, live_count, fresh);
        best = INFINITY;
        for (size_t k = 0; k < live_count; k++) {
            live[k].cost += capped((place - live[k].level) / GRID);
            if (live[k].cost < best) {
                best = live[k].cost;
                starts[i] = live[k].start;
            }
        }
    }
    size_t segments = 0;
    for (size_t end = series->count; end > 0; end = starts[end - 1])
        segments++;
    edges[segments] = series->count;
    for (size_t i = segments; i > 0; i--)
        edges[i - 1] = starts[edges[i] - 1];
    free(starts);
    return segments;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The capped loss cannot tell which side an outlier at a cut belongs to: it goes to the nearer. */
static void settle_cut(const Series *series, size_t *edge, double before, double after) {
    const double *y = series->y;
    while (edge[0] + 3 < edge[1] && fabs(y[*edge] - before) < fabs(y[*edge] - after) &&
           fabs(y[*edge] - after) > 3 * series->noise)
        ++*edge;
    while (edge[0] > edge[-1] + 3 && fabs(y[*edge - 1] - after) < fabs(y[*edge - 1] - before) &&
           fabs(y[*edge - 1] - before) > 3 * series->noise)
        --*edge;
}

/* Where two segments meet. */
typedef struct {
    BfShift step;
    size_t from, to;  /* the two segments */
    size_t width;     /* of the shorter */
    double ramp_lead; /* how much better than a step a ramp fits that many points on either side */
} Cut;

static Cut examine_cut(const Series *series, size_t *edge) {
    const double *y = series->y;
    settle_cut(series, edge, median_between(y, edge[-1], *edge), median_between(y, *edge, edge[1]));
    size_t at = *edge;
    Cut cut = {{at, at, median_between(y, edge[-1], at), median_between(y, at, edge[1])},
               edge[-1],
               edge[1],
               smaller(at - edge[-1], edge[1] - at),
               0};
    double left = median_between(y, at - cut.width, at);
    double right = median_between(y, at, at + cut.width);
    for (size_t i = at - cut.width; i < at + cut.width; i++) {
        double way = ((double)i + 0.5 - (double)at) / (double)cut.width + 0.5;
        cut.ramp_lead += capped((y[i] - (i < at ? left : right)) / series->noise) -
                         capped((y[i] - left - way * (right - left)) / series->noise);
    }
    return cut;
}

static bool rises(const Cut *cut) {
    return cut->step.after > cut->step.before;
}

/* How many cuts from the first on are parts of one drift; 0 if it is a step. */
static size_t count_drift(const Cut *cuts, size_t count) {
    double lead = 0;
    size_t taken = 0;
    while (taken < count && cuts[taken].ramp_lead > -RAMP_SLACK &&
           rises(&cuts[taken]) == rises(cuts))
        lead += cuts[taken++].ramp_lead;
    return taken && lead + (double)(taken - 1) * RAMP_SLACK / 3 > 0 ? taken : 0;
}

/* An outer segment is part of the drift, unless it is too long to have been cut from it. */
static BfShift join_drift(const Series *series, const Cut *first, const Cut *last,
                          size_t earliest) {
    size_t from = first->step.first - first->from > 2 * first->width
                      ? first->step.first - first->width
                      : first->from;
    size_t to =
        last->to - last->step.first > 2 * last->width ? last->step.first + last->width : last->to;
    from = from > earliest ? from : earliest;
    size_t end = smaller(3 + (to - from) / 20, to - from);
    return (BfShift){from + 1, to - 1, median_between(series->y, first->from, from + end),
                     median_between(series->y, to - end, last->to)};
}

static void add_shift(const Series *series, BfShifts *found, BfShift shift) {
    if (fabs(shift.after - shift.before) > series->margin)
        found->shifts[found->count++] = shift;
}

/* +1 or -1 for a point that is plainly above or below the level; else 0. */
static int side_of(const Series *series, size_t point, double level) {
    double distance = series->y[point] - level;
    return fabs(distance) > fmax(FAR * series->noise, series->margin) ? (distance > 0 ? 1 : -1) : 0;
}

static bool is_pair(const Series *series, size_t point, double level) {
    int side = side_of(series, point, level);
    return side && side == side_of(series, point + 1, level) &&
           fabs(series->y[point] - series->y[point + 1]) < 3 * series->noise;
}

/* The newest points are too few to pay for a segment. Two that agree are a step all the same,
 * unless the level has come back from such a pair before. */
static void examine_end(const Series *series, size_t from, BfShifts *found) {
    size_t count = series->count;
    double level = median_between(series->y, from, count);
    if (found->count && found->shifts[found->count - 1].last + 1 == count)
        return;
    int side = side_of(series, count - 1, level);
    size_t start = count;
    while (side && start > from + 3 && side_of(series, start - 1, level) == side)
        start--;
    bool confirmed = count - start >= 2 && is_pair(series, count - 2, level);
    for (size_t i = from; confirmed && i + 1 < start; i++)
        confirmed = !is_pair(series, i, level);
    if (confirmed && (!found->count || found->shifts[found->count - 1].last < start))
        add_shift(series, found,
                  (BfShift){start, start, median_between(series->y, from, start),
                            median_between(series->y, start, count)});
    else
        found->pending = count - start;
}

BfShifts bf_find_shifts(const double *y, size_t count, double margin, double resolution) {
    if (count < BF_STEPS_LEAST_POINTS)
        return (BfShifts){0};
    Series series = {y, count, estimate_noise(y, count, margin, resolution), margin};
    size_t *edges = allocate(count, sizeof *edges);
    size_t cut_count = partition(&series, edges) - 1;
    Cut *cuts = allocate(cut_count, sizeof *cuts);
    for (size_t i = 0; i < cut_count; i++)
        cuts[i] = examine_cut(&series, &edges[i + 1]);
    BfShifts found = {.shifts = allocate(cut_count + 1, sizeof(BfShift)), .noise = series.noise};
    for (size_t i = 0; i < cut_count;) {
        size_t taken = count_drift(cuts + i, cut_count - i);
        BfShift *previous = found.count ? &found.shifts[found.count - 1] : NULL;
        /* Two drifts share the segment between them. */
        if (taken && previous && previous->last >= cuts[i].step.first - 1)
            previous->last = (cuts[i].from + cuts[i].step.first) / 2;
        add_shift(&series, &found,
                  taken ? join_drift(&series, &cuts[i], &cuts[i + taken - 1],
                                     previous ? previous->last : 0)
                        : cuts[i].step);
        i += taken ? taken : 1;
    }
    examine_end(&series, edges[cut_count], &found);
    free(cuts);
    free(edges);
    return found;
}
