#include "stats/rank.h"

#include <math.h>

#define MAX_EXACT 40
#define MAX_EXACT_SUM (MAX_EXACT * (MAX_EXACT + 1))
#define BISECTIONS 80

/* Ranks are doubled, which makes the shared rank of tied values whole. */
typedef struct {
    unsigned ranks[MAX_EXACT]; /* of all values, if there are no more than that */
    double sum;                /* of b's ranks */
    double ties;               /* the sum of t³ − t over each t equal values */
} Ranking;

static Ranking rank(BfSorted a, BfSorted b, double shift) {
    Ranking ranking = {0};
    for (size_t i = 0, j = 0; i < a.count || j < b.count;) {
        double least = fmin(i < a.count ? a.values[i] : INFINITY,
                            j < b.count ? b.values[j] - shift : INFINITY);
        size_t first = i + j;
        size_t first_of_b = j;
        while (i < a.count && a.values[i] <= least)
            i++;
        while (j < b.count && b.values[j] - shift <= least)
            j++;
        size_t shared = first + 1 + i + j;
        double tied = (double)(i + j - first);
        ranking.sum += (double)shared * (double)(j - first_of_b);
        ranking.ties += tied * tied * tied - tied;
        for (size_t k = first; k < i + j && k < MAX_EXACT; k++)
            ranking.ranks[k] = (unsigned)shared;
    }
    return ranking;
}

/* Counts the ways to choose the smaller side's ranks, by their sum; chances[s] is for a sum of at
 * most s. */
static void cumulate_sums(const unsigned *ranks, size_t total, size_t chosen, double *chances) {
    size_t top = total * (total + 1);
    double ways[MAX_EXACT / 2 + 1][MAX_EXACT_SUM + 1];
    for (size_t k = 0; k <= chosen; k++)
        for (size_t sum = 0; sum <= top; sum++)
            ways[k][sum] = k == 0 && sum == 0;
    for (size_t i = 0; i < total; i++)
        /* The ranks rise, so k of those so far add up to no more than k times this one. */
        for (size_t k = chosen < i + 1 ? chosen : i + 1; k > 0; k--)
            for (size_t sum = ranks[i]; sum <= top && sum <= k * ranks[i]; sum++)
                ways[k][sum] += ways[k - 1][sum - ranks[i]];
    double all = 0;
    for (size_t sum = 0; sum <= top; sum++)
        chances[sum] = all += ways[chosen][sum];
    for (size_t sum = 0; sum <= top; sum++)
        chances[sum] /= all;
}

static double tail_of(const Ranking *ranking, size_t count_a, size_t count_b) {
    size_t total = count_a + count_b;
    if (total <= MAX_EXACT) {
        double chances[MAX_EXACT_SUM + 1] = {0};
        size_t sum = (size_t)ranking->sum;
        cumulate_sums(ranking->ranks, total, count_a < count_b ? count_a : count_b, chances);
        return count_a < count_b ? chances[total * (total + 1) - sum] : 1 - chances[sum - 1];
    }
    double n = (double)total;
    double variance =
        (double)count_a * (double)count_b / 12 * (n + 1 - ranking->ties / (n * (n - 1)));
    double excess = (ranking->sum - (double)count_b * (n + 1)) / 2;
    return variance > 0 ? erfc((excess - 0.5) / sqrt(2 * variance)) / 2 : 1;
}

double bf_rank_tail(BfSorted a, BfSorted b, double shift) {
    Ranking ranking = rank(a, b, shift);
    return tail_of(&ranking, a.count, b.count);
}

/* The pairs in which b's value exceeds a's by no more than the shift. */
static double count_pairs_within(BfSorted a, BfSorted b, double shift) {
    double pairs = 0;
    for (size_t i = 0, j = 0; i < a.count; i++) {
        while (j < b.count && b.values[j] - a.values[i] <= shift)
            j++;
        pairs += (double)j;
    }
    return pairs;
}

/* The difference b − a at this place, from 1, among those of all pairs, which may be billions. */
static double find_difference(BfSorted a, BfSorted b, double place) {
    double low = b.values[0] - a.values[a.count - 1];
    double high = b.values[b.count - 1] - a.values[0];
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        *(count_pairs_within(a, b, middle) >= place ? &high : &low) = middle;
    }
    return high;
}

/* The place of the difference that bounds the 95% interval; the first, with too few samples. */
static double find_critical_place(size_t count_a, size_t count_b) {
    size_t total = count_a + count_b;
    double pairs = (double)count_a * (double)count_b;
    if (total > MAX_EXACT)
        return fmax(floor(pairs / 2 + 0.5 - 1.959964 * sqrt(pairs * ((double)total + 1) / 12)), 1);
    unsigned ranks[MAX_EXACT] = {0};
    for (unsigned i = 0; i < total; i++)
        ranks[i] = 2 * (i + 1);
    size_t chosen = count_a < count_b ? count_a : count_b;
    double chances[MAX_EXACT_SUM + 1] = {0};
    cumulate_sums(ranks, total, chosen, chances);
    size_t place = 1;
    while (chances[chosen * (chosen + 1) + 2 * place] <= 0.025)
        place++;
    return (double)place;
}

BfRatioTest bf_rank_test(double log_ratio, BfSorted a, BfSorted b, double margin) {
    double bound = log1p(margin);
    BfSorted lower = log_ratio < 0 ? b : a;
    BfSorted upper = log_ratio < 0 ? a : b;
    double above_floor = bf_rank_tail(lower, upper, -bound);
    double place = find_critical_place(a.count, b.count);
    return (BfRatioTest){
        .low = bf_bounded_exp(fmin(find_difference(a, b, place), log_ratio)),
        .high = bf_bounded_exp(fmax(-find_difference(b, a, place), log_ratio)),
        .p = fmin(bf_rank_tail(lower, upper, bound) + above_floor, 1),
        /* Three against three can reach exactly one in twenty. */
        .within_margin = fmax(above_floor, bf_rank_tail(upper, lower, -bound)) <= 0.05 + 1e-12,
    };
}
