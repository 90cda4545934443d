#include "stats/student.h"

#include <math.h>

#define LOG_ROOT_PI 0.57236494292470008707
#define MAX_TERMS 500
#define MAX_STEPS 200

/* ln B(a, 1/2). lgamma writes a global, and the difference of two loses digits for a large a, so
 * this climbs to where the asymptotic series of ln(Γ(a + 1/2) / Γ(a)) is exact. */
static double log_beta_half(double a) {
    double climbed = 1;
    while (a < 16) {
        climbed *= (a + 0.5) / a;
        a += 1;
    }
    double w = 1 / (a * a);
    double series = (1.0 / 8 - w * (1.0 / 192 - w * (1.0 / 640 - w * 17.0 / 14336))) / a;
    return LOG_ROOT_PI + series + log(climbed / sqrt(a));
}

static double away_from_zero(double x) {
    return fabs(x) < 1e-300 ? 1e-300 : x;
}

/* The continued fraction of the incomplete beta function (DLMF 8.17.22), by Lentz's method. */
static double beta_fraction(double a, double b, double x) {
    double value = 1;
    double upper = 1;
    double lower = 0;
    for (int term = 1; term <= MAX_TERMS; term++) {
        double m = floor(term / 2.0);
        double numerator = term % 2 ? -(a + m) * (a + b + m) : m * (b - m);
        double coefficient = numerator * x / ((a + term - 1) * (a + term));
        lower = 1 / away_from_zero(1 + coefficient * lower);
        upper = away_from_zero(1 + coefficient / upper);
        value *= upper * lower;
        if (fabs(upper * lower - 1) < 1e-14)
            break;
    }
    return 1 / value;
}

/* For t >= 0 the tail is half of I_x(df/2, 1/2), with x = df / (df + t²). */
static double upper_tail(double t, double df, double log_beta) {
    double odds = t * t / df;
    if (odds == 0)
        return 0.5;
    if (isinf(odds))
        return 0;
    double a = df / 2;
    double x = 1 / (1 + odds);
    double y = odds / (1 + odds);
    double front = exp(0.5 * log(y) - a * log1p(odds) - log_beta);
    if (x < (a + 1) / (a + 2.5))
        return front * beta_fraction(a, 0.5, x) / df;
    return 0.5 - front * beta_fraction(0.5, a, y);
}

double bf_student_tail(double t, double df) {
    double tail = upper_tail(fabs(t), df, log_beta_half(df / 2));
    return t < 0 ? 1 - tail : tail;
}

/* Newton's method on ln(tail) against ln(t), which is concave, and nearly straight far out. */
double bf_student_critical(double tail, double df) {
    if (tail >= 0.5)
        return 0;
    double log_beta = log_beta_half(df / 2);
    double t = 2 + 3 / df;
    for (int i = 0; i < MAX_STEPS; i++) {
        double here = upper_tail(t, df, log_beta);
        double density = exp(-(df + 1) / 2 * log1p(t * t / df) - log_beta) / sqrt(df);
        double step = log(here / tail) * here / (density * t);
        t *= exp(fmin(step, 1));
        if (fabs(step) < 1e-7)
            break;
    }
    return t;
}
