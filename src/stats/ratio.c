#include "stats/ratio.h"

#include "stats/student.h"

#include <math.h>

/* Far beyond any real error, and small enough to square. */
#define MAX_RELATIVE_ERROR 1e100

double bf_log_ratio(double a, double b) {
    return isnormal(b / a) ? log(b / a) : log(b) - log(a);
}

double bf_bounded_exp(double x) {
    return exp(fmax(-BF_MAX_LOG_RATIO, fmin(x, BF_MAX_LOG_RATIO)));
}

static double relative_variance(double error, double mean) {
    double relative = fmin(fabs(error) / mean, MAX_RELATIVE_ERROR);
    return relative * relative;
}

/* From each side's share of the variance, so that nothing underflows. */
static double welch_df(double share_a, unsigned n_a, double share_b, unsigned n_b) {
    double inverse = share_a * share_a / (n_a - 1) + share_b * share_b / (n_b - 1);
    return 1 / fmax(inverse, 1 / ((double)n_a + n_b - 2));
}

double bf_difference_p(BfEstimate a, BfEstimate b) {
    double error_a = fabs(a.se) + a.se_step / 2;
    double error_b = fabs(b.se) + b.se_step / 2;
    double spread = hypot(hypot(error_a, error_b), hypot(a.mean_step, b.mean_step) / sqrt(12));
    if (spread == 0 || isinf(spread))
        return spread == 0 && a.mean != b.mean ? 0 : 1;
    double df = welch_df(pow(error_a / spread, 2), a.n, pow(error_b / spread, 2), b.n);
    return fmin(2 * bf_student_tail(fabs(b.mean - a.mean) / spread, df), 1);
}

/* The interval is most of the work, so it is left out where nobody reads it. */
static BfRatioTest test_ratio(double log_ratio, BfEstimate a, BfEstimate b, double margin,
                              bool with_interval) {
    /* An SE printed as 0.00 may be 0.005, and a rounded mean is off by up to half a step. */
    double noise_a = relative_variance(fabs(a.se) + a.se_step / 2, a.mean);
    double noise_b = relative_variance(fabs(b.se) + b.se_step / 2, b.mean);
    double rounding =
        (relative_variance(a.mean_step, a.mean) + relative_variance(b.mean_step, b.mean)) / 12;
    double variance = noise_a + noise_b + rounding;
    double size = fabs(log_ratio);
    double bound = log1p(margin);

    if (variance == 0) {
        double ratio = bf_bounded_exp(log_ratio);
        /* The slack keeps a change of exactly the margin within it. */
        bool within = size <= bound * (1 + 1e-12);
        return (BfRatioTest){ratio, ratio, within ? 1 : 0, within};
    }

    double df = welch_df(noise_a / variance, a.n, noise_b / variance, b.n);
    double spread = sqrt(variance);
    double reach = with_interval ? bf_student_critical(0.025, df) * spread : 0;
    double beyond = bf_student_tail((size - bound) / spread, df);
    return (BfRatioTest){
        .low = bf_bounded_exp(log_ratio - reach),
        .high = bf_bounded_exp(log_ratio + reach),
        .p = fmin(beyond + bf_student_tail((size + bound) / spread, df), 1),
        .within_margin = beyond >= 0.95,
    };
}

BfRatioTest bf_ratio_test(double log_ratio, BfEstimate a, BfEstimate b, double margin) {
    return test_ratio(log_ratio, a, b, margin, true);
}

double bf_ratio_p(BfEstimate a, BfEstimate b, double margin) {
    return test_ratio(bf_log_ratio(a.mean, b.mean), a, b, margin, false).p;
}

static BfEstimate with_samples(BfEstimate estimate, unsigned n) {
    n = n > estimate.n ? n : estimate.n;
    double shrink = sqrt((double)estimate.n / n);
    return (BfEstimate){estimate.mean, estimate.mean_step, estimate.se * shrink,
                        estimate.se_step * shrink, n};
}

unsigned bf_ratio_samples_needed(BfEstimate a, BfEstimate b, double margin, double level) {
    unsigned too_few = a.n < b.n ? a.n : b.n;
    unsigned enough = BF_MAX_SAMPLES_NEEDED + 1;
    while (too_few < enough - 1) {
        unsigned n = (too_few + enough) / 2;
        BfRatioTest test = test_ratio(bf_log_ratio(a.mean, b.mean), with_samples(a, n),
                                      with_samples(b, n), margin, false);
        *(test.p <= level || test.within_margin ? &enough : &too_few) = n;
    }
    return enough > BF_MAX_SAMPLES_NEEDED ? 0 : enough;
}
