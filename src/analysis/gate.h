/* What makes `compare` exit with 1. docs/gate.md describes it. */
#pragma once

#include "analysis/analysis.h"

typedef enum {
    BF_FAULT_WORSE,
    BF_FAULT_LIKELY,    /* worse, or likely so */
    BF_FAULT_FAILED,    /* it fails in the candidate, and did not in the baseline */
    BF_FAULT_MISSING,   /* the baseline has a value, and the candidate has not run it */
    BF_FAULT_UNTESTED,  /* both have a value, but there is no verdict */
    BF_FAULT_THRESHOLD, /* the value is worse by more than the threshold, tested or not */
} BfFault;
#define BF_FAULT_COUNT 6
#define BF_FAULT_BIT(fault) (1U << (fault))

typedef struct {
    guint faults;     /* a bit for each that trips it; 0 for no gate */
    double threshold; /* a fraction of the baseline's value */
} BfGate;

/* A bit for each fault of one result in one comparison, whether or not it trips the gate. */
guint bf_find_faults(const BfAnalysis *analysis, const BfComparison *comparison, guint index,
                     const BfGate *gate);

/* Why a result of a comparison can never be worse, as far as a gate can see. */
typedef enum {
    BF_BLIND_NOT,
    BF_BLIND_UNSHARED,   /* only one of the runs has a value */
    BF_BLIND_UNDIRECTED, /* nothing says which way is better */
    BF_BLIND_UNREPEATED, /* a side has one sample, or no SE or N */
    BF_BLIND_UNRANKED,   /* too few samples for any rank test to reach 5% */
} BfBlindness;
#define BF_BLINDNESS_COUNT 5

typedef struct {
    guint tripped;                   /* results of comparisons that trip the gate */
    guint faults[BF_FAULT_COUNT];    /* those, each under the first of its faults that does */
    guint blind[BF_BLINDNESS_COUNT]; /* all that either run has, by what hides them */
} BfGateOutcome;

BfGateOutcome bf_gate_judge(const BfAnalysis *analysis, const BfGate *gate);
