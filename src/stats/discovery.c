#include "stats/discovery.h"

#include "stats/order.h"

#include <math.h>

void bf_discovery_adjust(double *p, double *q, size_t count) {
    bf_sort_numbers(p, count);
    double least = 1;
    for (size_t rank = count; rank > 0; rank--) {
        least = fmin(least, p[rank - 1] * (double)count / (double)rank);
        q[rank - 1] = least;
    }
}

double bf_discovery_lookup(const double *p, const double *q, size_t count, double wanted) {
    size_t below = 0;
    size_t high = count;
    while (below < high) {
        size_t middle = below + (high - below) / 2;
        if (p[middle] < wanted)
            below = middle + 1;
        else
            high = middle;
    }
    if (below == count)
        return wanted;
    return fmin(q[below], wanted * (double)count / (double)(below + 1));
}
