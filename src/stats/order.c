#include "stats/order.h"

#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    double left = *(const double *)a;
    double right = *(const double *)b;
    return (left > right) - (left < right);
}

void bf_sort_numbers(double *numbers, size_t count) {
    if (count > 1)
        qsort(numbers, count, sizeof *numbers, ascending);
}

double bf_median(double *numbers, size_t count) {
    bf_sort_numbers(numbers, count);
    return count % 2 ? numbers[count / 2] : numbers[count / 2 - 1] / 2 + numbers[count / 2] / 2;
}
