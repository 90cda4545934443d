/* What kind of story the data tells. A new shape is a file in shapes/ and a row in story.c; a new
 * kind of claim is a function in claims/, a row in a shape's table, and a phrase. */
#pragma once

#include "story/facts.h"

/* Appends what it finds (BfClaim *), which may be nothing. */
typedef void BfFinder(const BfStory *story, GArray *claims);

/* A program's place in the article. */
typedef struct {
    const BfWork *program;
    const BfSweep *sweep;  /* all that it shows; or NULL */
    const GArray *results; /* all that it shows; a stretch of the program if that is very large */
    GArray *compared;      /* those of them that are the program's `results` */
    BfClaim *heading;      /* NULL for the program's name alone */
    GArray *remarks;       /* BfClaim *; one of weight below 1 may be dropped */
    double weight;         /* how much happens in it */
    gboolean partial;      /* its program has further stretches */
    gboolean quiet;        /* a table will do */
    gboolean slight;       /* what moves in it is clear, but small */
    gboolean further;      /* it moves only with the variant that is not the lead */
    gboolean follows;      /* the heading before it covers it too */
} BfSection;

struct BfShape {
    const char *name;
    /* Whether the data can be told so, and whether it should be unasked. */
    gboolean (*fits)(const BfStory *story, gboolean asked);
    void (*arrange)(BfStory *story); /* sets basis and lead, and field if it has one */
    BfClaim *(*headline)(const BfStory *story);
    BfClaim *(*title)(const BfStory *story); /* of the headline's chart */
    void (*describe)(const BfStory *story, BfSection *section);
    BfFinder *standfirst;      /* the sentence or two under the headline */
    BfFinder *const *findings; /* ended by NULL */
    BfFinder *conclusion; /* claims of weight 1 go before the overall chart, and the rest after */
};

/* The weights of the conclusion's two paragraphs. */
#define BF_CONCLUSION_MEANING 0.5
#define BF_CONCLUSION_CAUTION 0.25

extern const BfShape bf_shape_change, bf_shape_cost, bf_shape_contest, bf_shape_profile,
    bf_shape_scaling;

/* What a contest turns into if a subject is among its field. */
extern const BfShape bf_shape_review;

/* Sets the field to those of the runs that can be ranked, and the basis to what they share of the
 * results. FALSE, with neither set, unless there are two. */
gboolean bf_gather_field(BfStory *story, const GArray *runs, const GArray *results);

/* The best subject of the field, or -1; and the run that is most like it in price, or in speed. */
int bf_find_reviewed(const BfStory *story);
guint bf_find_nearest_rival(const BfStory *story);

/* The results with a profile's highest figures, for its first page; or NULL. */
BfSection *bf_profile_opening(const BfStory *story);

gboolean bf_fits_one_page(const BfStory *story);

/* Sets `per`. */
void bf_gather_per(BfStory *story);

/* The story per watt or per price on whose page a result stands, or NULL. */
const BfStory *bf_find_per_of(const BfStory *story, guint result);

/* What that page says. The last two may be NULL. */
typedef struct {
    GArray *opening; /* BfClaim * */
    BfClaim *title;  /* of its ranking */
    BfClaim *ends;   /* the least and the greatest power or price */
} BfPerPage;

BfPerPage bf_describe_per(const BfStory *story, const BfStory *per);

BfFeature bf_find_feature(const BfAnalysis *analysis, const BfStoryOptions *options);

/* What a name such as "No SMT", "smt=off" or "nosmt" turns off, or NULL. The caller frees it. */
char *bf_name_turns_off(const char *name);

/* Sets `aside`. */
void bf_set_aside(BfStory *story, const BfDiagnostics *findings);

/* What `wild` holds. */
GArray *bf_find_wild_results(const BfStory *story);

/* Whether those gains lift some system's mean by over half the margin. */
gboolean bf_is_flattered(const BfStory *story);

/* The results of the headline's kind that are not set aside. */
GArray *bf_trusted_results(const BfStory *story);

/* The way that the lead's means go: unclear if they disagree, and level if none moves. */
BfTrend bf_prevailing_trend(const BfStory *story);

/* The runs (BfRanked) by their mean over results that all of them have. */
GArray *bf_rank_runs(const BfStory *story, const GArray *runs, const GArray *results);

/* The results that the run failed and another finished, or NULL. */
BfFact *bf_fact_failed(const BfStory *story, const GArray *results, guint run);

/* In a contest: the wins of a run that has more than the leader, or NULL; and the test in which the
 * field spreads most. */
const BfFact *bf_fact_outwon(const BfStory *story);
const BfFact *bf_fact_widest(const BfStory *story);

/* A mean does not make a run the best at some work if another beats it in most of the tests, or
 * clearly in half. */
gboolean bf_is_outvoted(const BfStory *story, const GArray *results, guint run);

GArray *bf_every_result(const BfStory *story);

/* A result that goes from or to zero in the lead, for the worse if any does; or NULL. */
BfFact *bf_fact_at_zero(const BfStory *story, const GArray *results);

/* For the conclusion: how far the results behind one mean spread, what a change means for whom,
 * which run suits which work, and what to distrust in any shape. */
BfFinder bf_find_spread, bf_find_meaning, bf_find_choices, bf_find_cautions;

/* The title of the geometric mean's chart, or NULL. */
BfClaim *bf_title_overall(const BfStory *story);

/* On a lone system, the mean of the results that move by over a tenth, if two do and two do not. */
BfFact *bf_fact_large(const BfStory *story);

/* Lists (GArray *) of a size for a section each: by the values of a label if one fits, or in turn.
 */
GArray *bf_divide_results(const BfStory *story, const GArray *results);

/* Changes that have no ratio, and results that a mean cannot take. */
BfFinder bf_find_zeros, bf_find_omissions;

void bf_describe_change(const BfStory *story, BfSection *section);
void bf_describe_contest(const BfStory *story, BfSection *section);
/* What holds of results in which nothing moves. */
BfClaim *bf_describe_quiet(const BfStory *story, const GArray *results);
/* The same of those that only the second of two variants moves. */
BfClaim *bf_describe_further(const BfStory *story, const GArray *results);
void bf_describe_aside(const BfStory *story, BfSection *section);
void bf_describe_failures(const BfStory *story, BfSection *section);

/* The pairs in which none of the results moves. NULL if there is none, or if that is no news: it is
 * the one system of many that is level overall, and there is no interval to give. */
BfFact *bf_fact_still(const BfStory *story, const GArray *results, const GArray *pairs);

/* Where unlike tests and doubtful gains both bend the means: the tiers without either; or NULL. */
BfClaim *bf_like_for_like(const BfStory *story);

/* The lead on every system but the pair's. */
GArray *bf_lead_without(const BfStory *story, BfPair pair);

/* A variant's pairs, but against the lead's run on each system. */
GArray *bf_against_lead(const BfStory *story, const GArray *pairs);

/* What the run's name turns off beyond the lead's, or NULL. It lives as long as the story. */
const char *bf_find_switch(const BfStory *story, guint run);

BfFinder bf_find_work, bf_find_broad_work, bf_find_movers, bf_find_contrary, bf_find_wild,
    bf_find_tiers, bf_find_spared, bf_find_exception, bf_find_overtaking, bf_find_step,
    bf_find_eased, bf_find_carrier, bf_find_aside, bf_find_failures, bf_find_other_kinds,
    bf_find_wins, bf_find_leads, bf_find_caveats, bf_find_per, bf_find_per_upsets;
