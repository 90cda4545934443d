/* Facts: statements about results and runs that hold of every member that they name. A claim is a
 * few of them under one phrase. All live as long as their story. */
#pragma once

#include "story/story.h"

/* One result of one pair. */
typedef struct {
    gboolean known;
    double ratio; /* above 1 is better */
    BfTrend trend;
    gboolean tested;
    gboolean likely; /* it is unclear, but leans the way of its ratio */
    double limit;    /* if tested, the far end of its interval: 0.04 for ±4% */
    double spread;   /* and half of that interval, as a logarithm; else 0 */
} BfMove;

BfMove bf_move(const BfStory *story, guint result, BfPair pair);

/* The geometric mean of the known moves; 0 if there is none. */
double bf_mean(const BfStory *story, const GArray *results, BfPair pair);

/* The mean logarithm of every known move; 0 if there is none. */
double bf_pull(const BfStory *story, const GArray *results, const GArray *pairs);

typedef enum {
    BF_FACT_EACH,   /* the members are the known moves of each result in each pair */
    BF_FACT_MEAN,   /* the members are each pair's mean over the results */
    BF_FACT_WINS,   /* the run has the best value of the field, alone, in `count` of the results */
    BF_FACT_PLACE,  /* among `total` systems, the run comes `count`th and its base `earlier`th */
    BF_FACT_FAILED, /* each run failed each result, of the `total` that it tried */
    BF_FACT_NAMES,  /* it only names results or runs */
} BfFactKind;

/* From how many systems of a family on they are only counted, as in "three Xeons". */
typedef enum { BF_COUNT_FROM_THREE, BF_COUNT_FROM_TWO, BF_COUNT_FROM_FOUR } BfNaming;

typedef struct BfCourse BfCourse; /* story/courses.h */

typedef struct BfFact {
    BfFactKind kind;
    const GArray *results;
    const GArray *pairs;        /* BfPair; a run by itself is its own base */
    BfExtent ratios;            /* of the members */
    guint ups, downs;           /* the members that move */
    guint bare_ups, bare_downs; /* those of them that move untested */
    guint likely;               /* the members that only lean */
    gboolean tested;            /* every member is */
    double limit;               /* if so, the widest of their limits */
    guint count, earlier, total;
    const BfCourse *course; /* what it says of a sweep; or NULL */
    guint rank;             /* of the run in the field of `total`, from 1; or 0 */
    const BfStory *story;   /* which says what its results are divided by */
    gboolean located;       /* its phrase may name the options that its results share */
    BfNaming naming;
    const char *option;          /* the value of the label that it is about; or NULL */
    const struct BfFact *beside; /* the greater value that its own is quoted with; or NULL */
} BfFact;

BfFact *bf_fact_new(const BfStory *story, BfFactKind kind, const GArray *results,
                    const GArray *pairs);

/* These leave out the pairs that have no member. */
BfFact *bf_fact_each(const BfStory *story, const GArray *results, const GArray *pairs);
BfFact *bf_fact_mean(const BfStory *story, const GArray *results, const GArray *pairs);

/* Of two runs of the field, over the basis. */
BfFact *bf_fact_gap(const BfStory *story, guint run, guint base);

/* The run against the leader of the field; the leader itself, against the second. */
BfFact *bf_fact_standing(const BfStory *story, guint run);

/* The one member that moves furthest in this direction, or NULL. */
BfFact *bf_fact_peak(const BfStory *story, const GArray *results, const GArray *pairs,
                     BfTrend trend);

/* The same in either direction. */
BfFact *bf_fact_furthest(const BfStory *story, const GArray *results, const GArray *pairs);

/* The one member with the highest ratio, or the lowest, whether or not it moves; or NULL. */
BfFact *bf_fact_end(const BfStory *story, const GArray *results, const GArray *pairs,
                    gboolean highest);

/* The widest member that leans this way, or either way for BF_TREND_UNCLEAR; failing that, the
 * widest that is unclear and reaches beyond `least`; or NULL. */
BfFact *bf_fact_unsettled(const BfStory *story, const GArray *results, const GArray *pairs,
                          BfTrend way, double least);

/* Up or down if every member is, level if none moves, and else unclear. */
BfTrend bf_fact_trend(const BfFact *fact);

/* Whether a change could as well be far smaller or larger; the fact has one member, or is NULL. */
gboolean bf_move_scatters(BfMove move);
gboolean bf_fact_scatters(const BfFact *one);

/* The logarithm of the member furthest from 1, without its sign. */
double bf_fact_reach(const BfFact *fact);

/* The pairs for which a fact of this kind about the results has the trend. */
GArray *bf_pairs_where(const BfStory *story, BfFactKind kind, const GArray *results,
                       const GArray *pairs, BfTrend trend);

/* The results that have the trend in all of the pairs. */
GArray *bf_results_where(const BfStory *story, const GArray *results, const GArray *pairs,
                         BfTrend trend);

/* The results that have a positive value in both runs of every pair. */
GArray *bf_results_shared(const BfStory *story, const GArray *results, const GArray *pairs);

GArray *bf_results_without(const BfStory *story, const GArray *results, const GArray *others);

static inline BfTrend bf_trend_opposite(BfTrend trend) {
    return trend == BF_TREND_UP ? BF_TREND_DOWN : BF_TREND_UP;
}

/* A fact under the name that its phrase knows it by. */
typedef struct {
    const char *name;
    const BfFact *fact;
    gboolean listed; /* one of a list of that name */
} BfRole;

typedef struct {
    const char *phrase; /* its name in the phrase files */
    GArray *roles;      /* BfRole; the first is what the claim is about, and what it links to */
    double weight;      /* 1 for what a reader must not miss */
    gboolean closes;    /* it ends a list of findings, whatever was said before it */
} BfClaim;

/* Appends a claim to a list of BfClaim *, if one is given. */
BfClaim *bf_claim_add(const BfStory *story, GArray *claims, const char *phrase, double weight);

/* Both pass over a fact that is NULL or has no pairs. */
void bf_claim_set(BfClaim *claim, const char *name, const BfFact *fact);
void bf_claim_list(BfClaim *claim, const char *name, const BfFact *fact);

/* The first fact in that role, or NULL. */
const BfFact *bf_claim_get(const BfClaim *claim, const char *name);

static inline GArray *bf_claims_new(const BfStory *story) {
    return bf_story_array(story, sizeof(BfClaim *));
}

static inline BfClaim *bf_claim_at(const GArray *claims, guint i) {
    return g_array_index(claims, BfClaim *, i);
}
