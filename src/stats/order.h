/* Order statistics of finite numbers. */
#pragma once

#include <stddef.h>

void bf_sort_numbers(double *numbers, size_t count);

/* Needs at least one number. */
double bf_median(const double *numbers, size_t count);
