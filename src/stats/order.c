#include "stats/order.h"

#include <stdlib.h>
#include <string.h>

static int ascending(const void *a, const void *b) {
    double left = *(const double *)a;
    double right = *(const double *)b;
    return (left > right) - (left < right);
}

void bf_sort_numbers(double *numbers, size_t count) {
    if (count > 1)
        qsort(numbers, count, sizeof *numbers, ascending);
}

/* Hoare's selection: puts the number of this rank in its place, with none greater before it. */
static double select_rank(double *numbers, long count, long rank) {
    /* Pivots at scattered places keep samples that rise and then fall from taking quadratic time.
     */
    unsigned seed = 1;
    for (long low = 0, high = count - 1; low < high;) {
        double pivot = numbers[low + rand_r(&seed) % (high - low + 1)];
        long left = low, right = high;
        while (left <= right) {
            while (numbers[left] < pivot)
                left++;
            while (pivot < numbers[right])
                right--;
            if (left > right)
                break;
            double moved = numbers[left];
            numbers[left++] = numbers[right];
            numbers[right--] = moved;
        }
        low = right < rank ? left : low;
        high = rank < left ? right : high;
    }
    return numbers[rank];
}

double bf_median(const double *numbers, size_t count) {
    double *copy = malloc(count * sizeof *copy);
    if (!copy)
        abort();
    memcpy(copy, numbers, count * sizeof *copy);
    long middle = (long)count / 2;
    double median = select_rank(copy, (long)count, middle);
    if (count % 2 == 0)
        median = select_rank(copy, middle, middle - 1) / 2 + median / 2;
    free(copy);
    return median;
}
