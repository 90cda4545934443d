#include "stats/jackknife.h"

#include "stats/student.h"

#include <math.h>

double bf_jackknife_reach(const BfCluster *clusters, size_t count) {
    BfCluster all = {0};
    for (size_t i = 0; i < count; i++) {
        all.sum += clusters[i].sum;
        all.count += clusters[i].count;
    }
    double mean = all.sum / (double)all.count;
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        double shift = (all.sum - clusters[i].sum) / (double)(all.count - clusters[i].count) - mean;
        squares += shift * shift;
    }
    return bf_student_critical(0.025, (double)(count - 1)) * sqrt(squares);
}
