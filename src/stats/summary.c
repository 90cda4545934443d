#include "stats/summary.h"

#include <math.h>

BfSummary bf_summarise(const double *samples, size_t count) {
    /* Welford's recurrence: identical samples give an SE of exactly zero. */
    BfSummary summary = {.min = samples[0], .max = samples[0]};
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        double deviation = samples[i] - summary.mean;
        summary.mean += deviation / (double)(i + 1);
        squares += deviation * (samples[i] - summary.mean);
        summary.min = fmin(summary.min, samples[i]);
        summary.max = fmax(summary.max, samples[i]);
    }
    if (count > 1)
        summary.se = sqrt(squares / (double)(count - 1) / (double)count);
    return summary;
}
