/* The inline shortcodes for values, names and counts. */
#include "article/english.h"
#include "article/shortcodes/phrases.h"
#include "model/units.h"
#include "story/survey.h"

#include <math.h>

#define MAX_LISTED_OUTCOMES 4
#define FACTOR_FROM 2.0
#define MAX_ROUNDED_DECIMALS 6
#define BORROWED_DIGITS 4
#define WHOLE_FROM 1000

typedef enum {
    OF_ALL,
    OF_BASELINE,
    OF_CANDIDATE,
    OF_BEST,
    OF_WORST,
    OF_HIGHEST,
    OF_LOWEST,
} Role;

static void keep_extreme_cells(GPtrArray *cells, gboolean highest) {
    guint kept = 0;
    for (guint i = 0; i < cells->len; i++) {
        BfCell *cell = cells->pdata[i];
        double extreme = ((BfCell *)cells->pdata[0])->value.value;
        if (highest ? cell->value.value > extreme : cell->value.value < extreme)
            kept = 0;
        if (kept == 0 || cell->value.value == extreme)
            cells->pdata[kept++] = cell;
    }
    g_ptr_array_set_size(cells, (int)kept);
}

/* The result's cells (BfCell *) with a value, in the runs that the options choose. At least one. */
static GPtrArray *find_cells(const BfCall *call, const BfResult *result) {
    int role = bf_call_choose(call, "of", "all baseline candidate best worst highest lowest");
    g_autoptr(GArray) runs = role < 0 ? NULL : bf_call_find_runs(call);
    if (!runs)
        return NULL;
    if ((role == OF_BEST || role == OF_WORST) && result->direction == BF_DIRECTION_NONE) {
        bf_call_fail(call, "\"%s\" has no direction, so use of=highest or of=lowest", result->key);
        return NULL;
    }
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (guint i = 0; i < runs->len; i++) {
        BfCell *cell = bf_result_get_cell(result, bf_index_at(runs, i));
        gboolean baseline = call->subject->analysis->runs[bf_index_at(runs, i)].comparison < 0;
        if (bf_cell_has_value(cell) && role != (baseline ? OF_CANDIDATE : OF_BASELINE))
            g_ptr_array_add(cells, cell);
    }
    gboolean higher = result->direction == BF_DIRECTION_HIGHER;
    if (role >= OF_BEST)
        keep_extreme_cells(cells, role == OF_HIGHEST || role == (higher ? OF_BEST : OF_WORST));
    if (cells->len > 0)
        return g_steal_pointer(&cells);
    bf_call_fail(call, "\"%s\" has no value in the chosen run", result->key);
    return NULL;
}

static GPtrArray *find_result_cells(const BfCall *call, const BfResult **result) {
    int index = bf_call_find_result(call);
    *result = index < 0 ? NULL : bf_dataset_get_result(call->subject->dataset, index);
    return *result ? find_cells(call, *result) : NULL;
}

typedef enum { STAT_VALUE, STAT_MIN, STAT_MAX, STAT_SE } Stat;

static BfPrinted read_stat(const BfCell *cell, Stat stat) {
    const BfPrinted stats[] = {cell->value, cell->min, cell->max, cell->se};
    if (stats[stat].known || stat == STAT_SE || !cell->samples || cell->samples->len == 0)
        return stats[stat];
    BfExtent extent = {0};
    for (guint i = 0; i < cell->samples->len; i++)
        bf_extent_add(&extent, g_array_index(cell->samples, double, i));
    return bf_printed_exact(stat == STAT_MIN ? extent.low : extent.high);
}

/* Four significant digits, or three of a fraction; never more than the source has. */
static BfNumberText spell_rounded(const BfDisplay *display, BfPrinted number) {
    double size = fabs(number.value * display->factor);
    if (size == 0 || size >= WHOLE_FROM)
        return bf_format_grouped(number.value * display->factor, 0);
    int decimals = (size < 1 ? 2 : 3) - (int)floor(log10(size));
    return number.step > 0 && number.step * display->factor < pow(10, -decimals) / 2 &&
                   decimals <= MAX_ROUNDED_DECIMALS
               ? bf_format_grouped(number.value * display->factor, decimals)
               : bf_display_value(display, number);
}

/* In the unit in which the result that `like=` names is shown. */
static gboolean borrow_unit(const BfCall *call, const BfResult *result, BfDisplay *display) {
    g_autoptr(GArray) found = bf_call_find_results(call, "like");
    if (!found || found->len == 0)
        return found != NULL;
    const BfResult *model = bf_dataset_get_result(call->subject->dataset, bf_index_at(found, 0));
    if (!g_str_equal(model->unit, result->unit))
        return bf_call_fail(call, "like= needs a result in \"%s\"", result->unit);
    BfDisplay other = bf_result_display(model);
    int shift = (int)round(log10(display->factor / other.factor));
    BfPrinted shown = bf_printed_exact(bf_value_extent(result).high * other.factor);
    display->decimals =
        CLAMP(display->decimals + shift, 0, bf_printed_decimals(shown, BORROWED_DIGITS));
    display->factor = other.factor;
    display->unit = other.unit;
    return TRUE;
}

/* In seconds, minutes or hours. */
static gboolean say_duration(const BfCall *call, const BfResult *result, BfPrinted time) {
    double seconds = time.value * bf_unit_conversion(result->unit, "s");
    if (bf_unit_conversion(result->unit, "s") == 0)
        return bf_call_fail(call, "unit=clock needs a time, and this is in \"%s\"", result->unit);
    guint size = (seconds >= 2 * 60) + (seconds >= 2 * 60 * 60);
    double amount = seconds / pow(60, size);
    bf_say_phrase(call, "say-duration", "amount",
                  bf_format_grouped(amount, amount < 1 ? 3 : amount < 10).text, "unit",
                  bf_term_at("say-clock-units", size));
    return TRUE;
}

typedef enum { UNIT_SHOWN, UNIT_NONE, UNIT_CLOCK } UnitForm;

static gboolean expand_value(const BfCall *call) {
    int stat = bf_call_choose(call, "stat", "value min max se");
    int form = stat < 0 ? -1 : bf_call_choose(call, "unit", "yes no clock");
    int rounded = form < 0 ? -1 : bf_call_choose(call, "round", "no yes");
    const BfResult *result = NULL;
    g_autoptr(GPtrArray) cells = rounded < 0 ? NULL : find_result_cells(call, &result);
    if (!cells)
        return FALSE;
    BfPrinted low = {0};
    BfPrinted high = {0};
    for (guint i = 0; i < cells->len; i++) {
        BfPrinted number = read_stat(cells->pdata[i], stat);
        low = number.known && (!low.known || number.value < low.value) ? number : low;
        high = number.known && (!high.known || number.value > high.value) ? number : high;
    }
    if (!low.known)
        return bf_call_fail(call, "the data gives no %s for \"%s\"", bf_call_get(call, "stat"),
                            result->key);
    if (form == UNIT_CLOCK)
        return low.value == high.value ? say_duration(call, result, low)
                                       : bf_call_fail(call, "unit=clock takes one run; add run=");
    BfDisplay display = bf_result_display(result);
    if (!borrow_unit(call, result, &display))
        return FALSE;
    if (stat == STAT_SE)
        bf_say_range(call, bf_display_error(&display, low), bf_display_error(&display, high));
    else if (rounded)
        bf_say_range(call, spell_rounded(&display, low), spell_rounded(&display, high));
    else
        bf_say_range(call, bf_display_value(&display, low), bf_display_value(&display, high));
    g_autofree char *unit = bf_spell_unit(display.unit);
    if (form == UNIT_SHOWN && *unit)
        bf_say(call,
               bf_keep(call->texts, g_strconcat(g_str_equal(unit, "%") ? "" : " ", unit, NULL)));
    return TRUE;
}

static gboolean expand_spread(const BfCall *call) {
    const BfResult *result = NULL;
    g_autoptr(GPtrArray) cells = find_result_cells(call, &result);
    if (!cells)
        return FALSE;
    BfExtent values = {0};
    for (guint i = 0; i < cells->len; i++)
        bf_extent_add(&values, ((BfCell *)cells->pdata[i])->value.value);
    if (!bf_extent_has_spread(values))
        return bf_call_fail(call, "\"%s\" has no spread, as not all its values are positive",
                            result->key);
    double factor = values.high / values.low;
    if (factor >= FACTOR_FROM)
        bf_say_phrase(call, "say-factor", "factor", bf_spell_factor(factor).text);
    else
        bf_say(call, bf_spell_size(factor).text);
    return TRUE;
}

static gboolean expand_name(const BfCall *call) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const BfDataset *dataset = call->subject->dataset;
    if (bf_call_get(call, NULL)) {
        const BfResult *result = NULL;
        g_autoptr(GPtrArray) cells = find_result_cells(call, &result);
        for (guint i = 0; cells && i < cells->len; i++)
            g_ptr_array_add(names,
                            bf_dataset_get_run(dataset, ((BfCell *)cells->pdata[i])->run)->name);
    } else if (bf_call_get(call, "of")) {
        return bf_call_fail(call, "of= needs a result's key here; \"candidate\" goes by the mean");
    } else {
        g_autoptr(GArray) runs = bf_call_find_runs(call);
        for (guint i = 0; runs && i < runs->len; i++)
            g_ptr_array_add(names, bf_dataset_get_run(dataset, bf_index_at(runs, i))->name);
    }
    bf_say(call, bf_spell_names(call, names));
    return names->len > 0;
}

static gboolean expand_side(const BfCall *call) {
    int extreme = bf_call_choose(call, "of", "all best worst");
    g_autoptr(GArray) comparisons = extreme < 0 ? NULL : bf_call_find_comparisons(call);
    if (!comparisons)
        return FALSE;
    if (extreme > 0)
        bf_keep_extreme(call->subject, comparisons, -1, extreme == 1);
    if (comparisons->len == 0)
        return bf_call_fail(call, "there is no geometric mean, as the runs share no result");
    if (g_str_equal(call->shortcode->name, "baseline"))
        bf_say(call, bf_spell_baseline(call, comparisons));
    else if (g_str_equal(call->shortcode->name, "candidate"))
        bf_say(call, bf_spell_candidates(call, comparisons));
    else if (call->subject->analysis->two_factor)
        bf_say(call, bf_spell_where(call, comparisons, FALSE));
    else
        return bf_call_fail(call, "\"where\" needs run names of the form \"system: variant\"");
    return TRUE;
}

static gboolean expand_margin(const BfCall *call) {
    bf_say(call, bf_spell_margin(call->subject->analysis->margin).text);
    return TRUE;
}

static gboolean expand_outcomes(const BfCall *call) {
    g_autoptr(GArray) results = bf_call_find_results(call, NULL);
    g_autoptr(GArray) runs = results ? bf_call_find_runs(call) : NULL;
    if (!runs)
        return FALSE;
    const char *texts[MAX_LISTED_OUTCOMES + 1] = {[MAX_LISTED_OUTCOMES] =
                                                      bf_term("say-other-outcome")};
    guint counts[MAX_LISTED_OUTCOMES + 1] = {0};
    guint kinds = 0;
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result =
            bf_dataset_get_result(call->subject->dataset, bf_index_at(results, i));
        for (guint r = 0; r < runs->len; r++) {
            const BfCell *cell = bf_result_get_cell(result, bf_index_at(runs, r));
            if (!cell || cell->kind != BF_CELL_OUTCOME || !cell->text)
                continue;
            guint kind = 0;
            while (kind < MAX_LISTED_OUTCOMES && texts[kind] &&
                   !g_str_equal(texts[kind], cell->text))
                kind++;
            texts[kind] = texts[kind] ? texts[kind] : cell->text;
            kinds += counts[kind]++ == 0;
        }
    }
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (guint kind = 0; kind < kinds; kind++)
        g_ptr_array_add(parts, bf_fill(kinds > 1 ? "say-outcome" : "say-only-outcome", "outcome",
                                       texts[kind], "count", bf_spell_count(counts[kind]).text,
                                       "count_many", BF_IF(counts[kind] > 1)));
    bf_say(call, bf_keep(call->texts, bf_fill_list(parts)));
    return kinds > 0 || bf_call_fail(call, "these results have no outcomes such as PASS or FAIL");
}

typedef enum {
    COUNT_RESULTS,
    COUNT_PROGRAMS,
    COUNT_RUNS,
    COUNT_GROUPS,
    COUNT_COMPARISONS,
    COUNT_GAINS,
    COUNT_LOSSES,
    COUNT_SWEEPS,
    COUNT_FAILURES,
    COUNT_EXCLUSIONS,
    COUNT_WARNINGS,
} Countable;

static gboolean count_changes(const BfCall *call, const GArray *results, Countable what,
                              guint *count) {
    g_autoptr(GArray) comparisons = bf_call_find_comparisons(call);
    if (!comparisons)
        return FALSE;
    if (what == COUNT_SWEEPS) {
        *count = bf_count_sweeps(call->subject, results, comparisons);
        return TRUE;
    }
    BfSurvey survey = bf_survey(call->subject, results, comparisons);
    *count = what == COUNT_COMPARISONS
                 ? survey.all.count
                 : survey.trends[what == COUNT_GAINS ? BF_TREND_UP : BF_TREND_DOWN].count;
    return TRUE;
}

static gboolean count_things(const BfCall *call, Countable what, guint *count) {
    const BfSubject *subject = call->subject;
    g_autoptr(GArray) results = bf_call_find_results(call, NULL);
    g_autoptr(GArray) runs = results ? bf_call_find_runs(call) : NULL;
    if (!runs)
        return FALSE;
    gboolean chosen =
        bf_call_get(call, NULL) || bf_call_get(call, "program") || bf_call_get(call, "skip");
    if (!chosen && (what == COUNT_RESULTS || what == COUNT_FAILURES)) {
        g_array_set_size(results, 0);
        for (guint i = 0; i < subject->dataset->results->len; i++)
            bf_indexes_add(results, i);
    }
    switch (what) {
    case COUNT_RESULTS:
        *count = results->len;
        break;
    case COUNT_PROGRAMS:
        *count = subject->programs->len;
        break;
    case COUNT_RUNS:
        *count = runs->len;
        break;
    case COUNT_GROUPS:
        *count = subject->analysis->groups->len;
        break;
    case COUNT_COMPARISONS:
    case COUNT_GAINS:
    case COUNT_LOSSES:
    case COUNT_SWEEPS:
        return count_changes(call, results, what, count);
    case COUNT_FAILURES:
        *count = bf_count_failures(subject, results);
        break;
    case COUNT_EXCLUSIONS:
        *count = subject->dataset->excluded->len;
        break;
    case COUNT_WARNINGS:
        *count = bf_count_data_warnings(call->builder->findings);
        break;
    }
    return TRUE;
}

static gboolean expand_count(const BfCall *call) {
    if (!bf_call_get(call, NULL) || g_array_index(call->shortcode->arguments, BfArgument, 0).name)
        return bf_call_fail(call, "\"count\" needs what to count first, as in {{< count runs >}}");
    int what =
        bf_call_choose(call, NULL,
                       "results programs runs systems comparisons gains losses sweeps failures "
                       "exclusions warnings");
    guint count = 0;
    /* What follows that word chooses results and runs, as for any other shortcode. */
    g_autoptr(GArray) arguments = g_array_new(FALSE, FALSE, sizeof(BfArgument));
    g_array_append_vals(arguments, &g_array_index(call->shortcode->arguments, BfArgument, 1),
                        call->shortcode->arguments->len - 1);
    BfShortcode rest = *call->shortcode;
    rest.arguments = arguments;
    BfCall narrowed = *call;
    narrowed.shortcode = &rest;
    if (what < 0 || !count_things(&narrowed, what, &count))
        return FALSE;
    const char *noun = bf_call_get(call, "noun");
    if (noun && (!*noun || g_str_equal(noun, "no"))) {
        bf_say(call, bf_spell_count(count).text);
        return TRUE;
    }
    if (!noun)
        noun = bf_term_at(count == 1 ? "say-nouns" : "say-plural-nouns", what);
    else if (count != 1)
        noun = bf_call_fill(call, "say-plural", "noun", noun, "ends_in_s",
                            BF_IF(g_str_has_suffix(noun, "s")));
    bf_say_phrase(call, "say-count", "zero", BF_IF(count == 0), "count", bf_spell_count(count).text,
                  "noun", noun);
    return TRUE;
}

const BfShortcodeKind bf_fact_shortcodes[] = {
    {"value", expand_value, 1, 1, BF_RUN_OPTIONS " of stat unit round like"},
    {"spread", expand_spread, 1, 1, BF_RUN_OPTIONS},
    {"name", expand_name, 0, 1, BF_RUN_OPTIONS " of"},
    {"baseline", expand_side, 0, 0, BF_RUN_OPTIONS},
    {"candidate", expand_side, 0, 0, BF_RUN_OPTIONS " of"},
    {"where", expand_side, 0, 0, BF_RUN_OPTIONS " of"},
    {"margin", expand_margin, 0, 0, ""},
    {"outcomes", expand_outcomes, 1, G_MAXUINT, BF_RESULT_OPTIONS BF_RUN_OPTIONS},
    {"count", expand_count, 0, G_MAXUINT, BF_RESULT_OPTIONS BF_RUN_OPTIONS " noun"},
    {0},
};
