/* One use of a shortcode, and what its arguments choose. A function that fails sets the error. */
#pragma once

#include "article/shortcodes/shortcodes.h"

typedef struct {
    BfBuilder *builder;
    const BfSubject *subject;
    const BfShortcode *shortcode;
    GPtrArray *blocks;
    GPtrArray *spans;
    BfStyledText style;
    GStringChunk *texts;
} BfCall;

typedef struct {
    const char *name;
    gboolean (*expand)(const BfCall *call);
    guint least, most;   /* arguments without a name */
    const char *options; /* the names of the others, with spaces between */
} BfShortcodeKind;

/* Each ends with an entry that has no name. */
extern const BfShortcodeKind bf_block_shortcodes[];
extern const BfShortcodeKind bf_history_shortcodes[];
extern const BfShortcodeKind bf_story_shortcodes[];
extern const BfShortcodeKind bf_review_shortcodes[];
extern const BfShortcodeKind bf_figure_shortcodes[];
extern const BfShortcodeKind bf_change_shortcodes[];
extern const BfShortcodeKind bf_fact_shortcodes[];

gboolean bf_expand_sweep(const BfCall *call);
gboolean bf_expand_between(const BfCall *call);

#define bf_call_fail(call, ...)                                                                    \
    bf_builder_fail((call)->builder, (call)->shortcode->position, __VA_ARGS__)

/* The first argument of this name, which is NULL for those without one. NULL if there is none. */
const char *bf_call_get(const BfCall *call, const char *name);

/* The place of an argument's value among words with spaces between; 0 if it is absent, and -1 if it
 * is none of them. */
int bf_call_choose(const BfCall *call, const char *name, const char *words);

/* The results (guint) that arguments of this name match by key or glob. For those without a name,
 * `program=` adds a program's counted results, `skip=` takes results away, and the default is all
 * counted results. */
GArray *bf_call_find_results(const BfCall *call, const char *name);

/* The same for a block that shows results. An excluded key is no error: its reason is printed. */
GArray *bf_call_find_shown(const BfCall *call);

/* What any chart takes. */
#define BF_CHART_OPTIONS "title subject run group except"

/* Adds a chart as those options change it, marking what the story sets aside. If it is empty, the
 * error says what it needs. */
gboolean bf_call_add_chart(const BfCall *call, BfChartSpec *spec, const char *needs);
gboolean bf_call_add_chart_of(const BfCall *call, const BfAnalysis *analysis, BfChartSpec spec,
                              const char *needs);

/* The story's basis, or the results that keys, `program=`, `topic=`, `skip=` and `aside=` choose.
 */
const GArray *bf_call_find_basis(const BfCall *call, const BfStory *story);

/* The same, but it sets NULL where no argument chooses. */
gboolean bf_call_find_chosen(const BfCall *call, const GArray **results);

/* Sets the BfDivisor that `per=` names, or -1. */
gboolean bf_call_find_per(const BfCall *call, int *divisor);

/* Under `per=`, turns the results (guint) into those of the derived analysis. Sets whose they are.
 */
gboolean bf_call_divide(const BfCall *call, GArray *results, const BfAnalysis **analysis);

/* The shortcodes `power` and `price`. */
gboolean bf_expand_figure_of_run(const BfCall *call);

/* The runs (guint) that arguments of this name match. */
GArray *bf_call_find_named_runs(const BfCall *call, const char *name);

/* The one result that the arguments name, or -1. */
int bf_call_find_result(const BfCall *call);

/* The runs (guint) that `run=`, `group=` and `except=` leave, at least one, in the order shown. */
GArray *bf_call_find_runs(const BfCall *call);

/* The comparisons (guint) whose candidates those are, at least one. */
GArray *bf_call_find_comparisons(const BfCall *call);

/* The excluded result of this key, or NULL. */
const BfResult *bf_call_find_excluded(const BfCall *call, const char *key);
