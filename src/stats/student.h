/* Student's t distribution, for any real number of degrees of freedom from 1 up. */
#pragma once

/* The chance of a value above t, which may be infinite. */
double bf_student_tail(double t, double df);

/* The t with this chance above it, for a chance in (0, 0.5]: 0.025 gives a 95% interval. */
double bf_student_critical(double tail, double df);
