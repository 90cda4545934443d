/* The shortcodes of sweeps: their charts, and the figures between two of their points. */
#include "article/english.h"
#include "article/shortcodes/phrases.h"
#include "chart/sweep.h"
#include "story/courses.h"

#include <math.h>

/* By its own key, or that of any of its points. */
static const BfSweep *find_sweep(const BfCall *call, const char *key) {
    const BfAnalysis *analysis = call->subject->analysis;
    int result = bf_analysis_find_result(analysis, key);
    if (result >= 0 && !analysis->sweep_of[result])
        bf_call_fail(call,
                     "\"%s\" is in no sweep: that takes %d or more results that differ in one "
                     "number; for versions or dates, name the dimension with \"x\"",
                     key, BF_MIN_SWEEP_PLACES);
    if (result >= 0)
        return analysis->sweep_of[result];
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (guint i = 0; i < analysis->sweeps->len; i++) {
        const BfSweep *sweep = analysis->sweeps->pdata[i];
        if (g_str_equal(sweep->key, key))
            return sweep;
        g_ptr_array_add(keys, (gpointer)sweep->key);
    }
    bf_builder_fail_unknown(call->builder, call->shortcode->position, "sweep", key, keys);
    return NULL;
}

gboolean bf_expand_sweep(const BfCall *call) {
    BfBuilder *builder = call->builder;
    int view = bf_call_choose(call, "view", BF_SWEEP_VIEW_NAMES);
    const BfSweep *sweep = view < 0 ? NULL : find_sweep(call, bf_call_get(call, NULL));
    if (!sweep)
        return FALSE;
    BfChart *chart = bf_chart_new_sweep(builder->analysis, sweep, (BfSweepView)view);
    if (!chart)
        return bf_call_fail(call, "\"sweep\" has nothing to show: it needs %s",
                            view == BF_SWEEP_SPEEDUP
                                ? "a speed over threads or the like, with a value at the fewest"
                                : "a run that shares results with its baseline");
    bf_builder_add_chart(builder, call->blocks, chart);
    BfBlock *figure = call->blocks->pdata[call->blocks->len - 1];
    if (!builder->document->headline && builder->told &&
        bf_builder_get_story(builder)->basis->len == 0)
        builder->document->headline = figure->chart;
    for (guint i = 0; view == BF_SWEEP_VALUES && i < sweep->results->len; i++)
        bf_builder_add_result(builder, figure->children, bf_index_at(sweep->results, i));
    return TRUE;
}

/* The run may be left out where the result has one point. */
static gboolean find_spot(const BfCall *call, const BfSweep *sweep, const char *key,
                          const char *run, BfSpot *found) {
    const BfAnalysis *analysis = call->subject->analysis;
    int result = bf_analysis_find_result(analysis, key);
    guint count = 0;
    for (BfSpot spot = {0, 0}; spot.line < sweep->lines->len; spot.line++) {
        for (spot.place = 0; spot.place < sweep->places->len; spot.place++) {
            if (bf_sweep_get_line(sweep, spot.line)->results[spot.place] != result)
                continue;
            BfSweepPoint point = bf_sweep_get_point(analysis, sweep, spot.line, spot.place);
            if (bf_cell_is_positive(point.cell) &&
                (!run ||
                 g_str_equal(run, bf_dataset_get_run(analysis->dataset, point.run)->name))) {
                *found = spot;
                count++;
            }
        }
    }
    return count == 1 || bf_call_fail(call,
                                      count ? "\"%s\" has several points in %s; name a run"
                                            : "\"%s\" has no positive value for that run in %s",
                                      key, sweep->key);
}

typedef enum { AS_SIZE, AS_FACTOR, AS_SPEEDUP, AS_BOUND, AS_IDEAL, AS_POWER } Form;

gboolean bf_expand_between(const BfCall *call) {
    const BfAnalysis *analysis = call->subject->analysis;
    const char *key = bf_call_get(call, NULL);
    const char *start = bf_call_get(call, "from");
    const char *against = bf_call_get(call, "against");
    int form = bf_call_choose(call, "as", "size factor speedup bound ideal power");
    const BfSweep *sweep = form < 0 ? NULL : find_sweep(call, key);
    BfSpot from = {0}, to = {0};
    if (!sweep || !find_spot(call, sweep, key, bf_call_get(call, "run"), &to) ||
        !find_spot(call, sweep, start ? start : key, against ? against : bf_call_get(call, "run"),
                   &from))
        return FALSE;
    double gain = bf_sweep_spot_gain(analysis, sweep, from, to);
    double far = MAX(gain, 1 / gain);
    double low = bf_sweep_get_place(sweep, from.place)->x;
    double high = bf_sweep_get_place(sweep, to.place)->x;
    if (form >= AS_IDEAL && (sweep->ranked || low <= 0 || high <= low))
        return bf_call_fail(call, "\"from\" must lie before the point, at a number above zero");
    if (form == AS_SIZE && !bf_gain_takes_times(gain))
        bf_say(call, bf_spell_size(gain).text);
    else if (form == AS_SIZE)
        bf_say_phrase(call, "say-times", "amount", bf_spell_factor(far).text);
    else if (form == AS_FACTOR)
        bf_say(call, bf_spell_factor(far).text);
    else if (form == AS_SPEEDUP)
        bf_say(call,
               bf_with_suffix(gain < 0.1 ? bf_format_grouped(gain, 1 - (int)floor(log10(gain)))
                                         : bf_spell_factor(gain),
                              "×")
                   .text);
    else if (form == AS_BOUND)
        bf_say(call, bf_spell_bound(far - 1).text);
    else if (form == AS_IDEAL)
        bf_say(call, bf_with_suffix(bf_format_grouped(100 * gain * low / high, 0), "%").text);
    else
        bf_say(call, bf_format_grouped(bf_sweep_power(analysis, sweep, from, to), 2).text);
    return TRUE;
}
