/* Benjamini and Hochberg's control of the false discovery rate over a family of tests. */
#pragma once

#include <stddef.h>

/* Sorts the family's p-values in place, and fills q with the q-value of each. */
void bf_discovery_adjust(double *p, double *q, size_t count);

/* The q-value of one p-value, from the arrays above. One from outside the family is judged by the
 * same bar, without moving it for the others. */
double bf_discovery_lookup(const double *p, const double *q, size_t count, double wanted);
