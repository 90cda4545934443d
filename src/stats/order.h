/* Order statistics of finite numbers. */
#pragma once

#include <stddef.h>

void bf_sort_numbers(double *numbers, size_t count);

/* Needs at least one number, and leaves them sorted. */
double bf_median(double *numbers, size_t count);
