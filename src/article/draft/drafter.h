/* A draft in the making. Every string that these functions return is Markdown or shortcode
 * arguments, escaped as such, and lives as long as the drafter; so does every list. */
#pragma once

#include "article/survey.h"
#include "check/check.h"

/* The kinds of sentence that take turns among several wordings. */
typedef enum {
    BF_TURN_UNIFORM,
    BF_TURN_FOCUS,
    BF_TURN_OTHERS,
    BF_TURN_QUIET,
    BF_TURN_CONTRARY,
    BF_TURN_MIXED,
    BF_TURN_TOP,
    BF_TURN_RANKING,
    BF_TURN_READING,
    BF_TURN_NOISY,
    BF_TURN_STILL,
    BF_TURN_PAIR,
    BF_TURN_ECHO,
    BF_TURN_CONFINED,
    BF_TURN_VALUES,
    BF_TURN_COUNT,
} BfTurn;

typedef struct {
    BfSubject *subject;
    const BfAnalysis *analysis;
    const BfDataset *dataset;
    const BfDiagnostics *findings;
    GString *out;
    GArray *counted;     /* the results that enter summaries */
    GArray *comparisons; /* all of them */
    GArray *averaged;    /* those with a geometric mean of several results */
    GPtrArray *variants; /* for each variant that is a candidate, its comparisons (GArray *) */
    GArray *suspects;    /* the few results that differ too much to be believed */
    GArray *heavy;       /* the few others that move a mean by themselves */
    BfTrend prevailing; /* of the geometric means, without the suspects; unclear if they disagree */
    gboolean one_page;
    const char *pattern; /* of the trends in the paragraph before, or NULL */
    gboolean explained_duplicates;
    gboolean in_part; /* of a program that takes several pages */
    guint turns[BF_TURN_COUNT];
    GStringChunk *texts;
    GPtrArray *lists;
} BfDrafter;

BfDrafter *bf_drafter_new(const BfAnalysis *analysis, const BfDiagnostics *findings);
void bf_drafter_free(BfDrafter *drafter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfDrafter, bf_drafter_free)

void bf_write(BfDrafter *drafter, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Ends a paragraph, if one has begun. */
void bf_write_break(BfDrafter *drafter);

/* A heading that starts a page or, in a one-page article, a section; and one a level below. */
void bf_write_chapter(BfDrafter *drafter, const char *heading);
void bf_write_section(BfDrafter *drafter, const char *heading);

const char *bf_text(BfDrafter *drafter, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *bf_escaped(BfDrafter *drafter, const char *text);

/* With a capital, for the drafter's own words: a name keeps its spelling. */
const char *bf_opening(BfDrafter *drafter, const char *text);

/* "a, b and c". */
const char *bf_joined(BfDrafter *drafter, const GPtrArray *texts);

GArray *bf_list(BfDrafter *drafter);
GArray *bf_list_of(BfDrafter *drafter, guint index);
gboolean bf_list_has(const GArray *list, guint index);

/* 0, 1, ... count - 1, 0, ... */
guint bf_take_turn(BfDrafter *drafter, BfTurn turn, guint count);

/* Arguments, each with a space before it: a result's key; keys as the values of an option, or of
 * none; a program; and the shortest that choose exactly these comparisons, of one variant or one
 * group, or else all. */
const char *bf_key(BfDrafter *drafter, guint result);
const char *bf_keys(BfDrafter *drafter, const char *option, const GArray *results);
const char *bf_option(BfDrafter *drafter, const char *name, const char *value);
const char *bf_choose(BfDrafter *drafter, const GArray *comparisons);

/* For a program's comparable results: its title or, if it is a part of one, their keys. */
const char *bf_choose_program(BfDrafter *drafter, const BfProgram *program, const GArray *results);

/* The shortcode that names the comparisons' candidate. */
const char *bf_name_candidate(BfDrafter *drafter, const GArray *comparisons);

const char *bf_name_program(BfDrafter *drafter, const char *title);

/* Among its program's results: "the Read Write test with 1000 clients". */
const char *bf_name_test(BfDrafter *drafter, guint result);

/* To follow a value, whose unit says the rest: " in the Read test", or "". */
const char *bf_place_value(BfDrafter *drafter, guint result);

/* Among all results: "PostgreSQL (Read Write, 1000 clients)". */
const char *bf_name_result(BfDrafter *drafter, guint result);
const char *bf_name_results(BfDrafter *drafter, const GArray *results);

/* A comparison's geometric mean without the suspects. */
double bf_trusted_mean(const BfDrafter *drafter, guint comparison);

/* How far the results move, as the mean logarithm of their ratios, with what is not up or down
 * taken as zero: `net` keeps the signs, and `size` does not. */
typedef struct {
    double net, size;
    double peak; /* the size of the largest single move, and where it is */
    guint peak_result, peak_comparison;
} BfMovement;

BfMovement bf_movement(const BfDrafter *drafter, const GArray *results, const GArray *comparisons);

/* A program's counted results that some run can be compared in. */
GArray *bf_comparable_results(BfDrafter *drafter, const BfProgram *program);

/* Whether the runs are too many to discuss one by one, and on one system, so that they rank. */
gboolean bf_runs_form_field(const BfDrafter *drafter);

/* The parts of the article. */
void bf_write_opening(BfDrafter *drafter);
void bf_write_summary(BfDrafter *drafter);
void bf_write_topics(BfDrafter *drafter);
void bf_write_overall(BfDrafter *drafter);
void bf_write_method(BfDrafter *drafter);

/* A sentence or two on a program. `leads` says that it moves the most of several on its page. */
void bf_write_commentary(BfDrafter *drafter, const BfProgram *program, gboolean leads);

/* The same where there is no story of gains and losses: one run, many, or no direction. */
void bf_write_ranking(BfDrafter *drafter, const BfProgram *program, const GArray *results);
void bf_write_readings(BfDrafter *drafter, const BfProgram *program);

/* Comparisons by how some results went in them. */
typedef struct {
    GArray *main;     /* the way in which they move most */
    GArray *opposite; /* the other way */
    GArray *still;
} BfSplit;

BfSplit bf_split(BfDrafter *drafter, const GArray *results, const GArray *comparisons);

/* "X is 5% faster than B on S, with little change on T", of results that move alike and that the
 * arguments choose. Briefly, it leaves out what does not move. */
const char *bf_describe_change(BfDrafter *drafter, const GArray *results, const char *arguments,
                               gboolean briefly);

/* "gains of up to 8% on S", of any results. */
const char *bf_describe_verdict(BfDrafter *drafter, const GArray *results, const char *arguments);

/* A geometric mean after the baseline has been named: "5% faster on S", or "about level on S
 * (+0.3%)". `mean` is that of any of the comparisons, which have one trend. */
const char *bf_describe_mean(BfDrafter *drafter, const GArray *comparisons, const char *without,
                             double mean);

/* The verb before a "versus" of these results: "is", or "scores". */
const char *bf_verb(const BfDrafter *drafter, const GArray *results, gboolean plural);

/* All the candidates: singular if there is one variant, else plural. */
const char *bf_name_everyone(BfDrafter *drafter);

/* The overall finding as a sentence, without its full stop. */
void bf_write_overall_finding(BfDrafter *drafter);

#define BF_METHOD_HEADING "Method and data notes"
