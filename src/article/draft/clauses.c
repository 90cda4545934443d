/* One clause on how results that move alike came out, across systems or across candidates. */
#include "article/draft/drafter.h"

#include <math.h>

/* Two candidates share one figure if their changes differ by less than this part of the larger. */
#define ALIKE 0.25

BfSplit bf_split(BfDrafter *drafter, const GArray *results, const GArray *comparisons) {
    BfMovement movement = bf_movement(drafter, results, comparisons);
    BfSplit split = {bf_list(drafter), bf_list(drafter), bf_list(drafter)};
    g_autoptr(GArray) one = bf_indexes_new();
    g_array_set_size(one, 1);
    for (guint i = 0; i < comparisons->len; i++) {
        g_array_index(one, guint, 0) = bf_index_at(comparisons, i);
        BfSurvey survey = bf_survey(drafter->subject, results, one);
        gboolean up = survey.trends[BF_TREND_UP].count > 0;
        if (survey.all.count > 0)
            bf_indexes_add(bf_survey_count_moved(&survey) == 0 ? split.still
                           : up == (movement.net >= 0)         ? split.main
                                                               : split.opposite,
                           bf_index_at(one, 0));
    }
    return split.main->len > 0 ? split : (BfSplit){split.opposite, split.main, split.still};
}

const char *bf_verb(const BfDrafter *drafter, const GArray *results, gboolean plural) {
    if (bf_measure_of(drafter->subject, results) == BF_MEASURE_SCORE)
        return plural ? "score" : "scores";
    return plural ? "are" : "is";
}

static const char *describe_still(BfDrafter *drafter, const BfSplit *split, const char *arguments) {
    guint moved = split->main->len + split->opposite->len;
    gboolean rest =
        split->still->len > 1 && moved + split->still->len == drafter->analysis->groups->len;
    const char *verdict = bf_text(drafter, "{{< verdict%s%s%s >}}", arguments,
                                  bf_choose(drafter, split->still), rest ? " where=rest" : "");
    return bf_text(drafter, "%s %s",
                   bf_take_turn(drafter, BF_TURN_STILL, 2) ? "; there is" : ", with", verdict);
}

static const char *describe_others(BfDrafter *drafter, const GArray *results, const char *arguments,
                                   guint told) {
    GArray *others = bf_list(drafter);
    for (guint i = 0; i < drafter->variants->len; i++) {
        const GArray *comparisons = drafter->variants->pdata[i];
        if (i != told)
            g_array_append_vals(others, comparisons->data, comparisons->len);
    }
    BfSurvey survey = bf_survey(drafter->subject, results, others);
    if (survey.all.count == 0)
        return "";
    const char *choice = bf_choose(drafter, others);
    const char *name = bf_name_candidate(drafter, others);
    const char *verdict = bf_text(drafter, "{{< verdict%s%s where=no >}}", arguments, choice);
    if (drafter->variants->len > 2)
        return bf_text(drafter, "; the other configurations show %s", verdict);
    if (bf_survey_count_moved(&survey) == survey.all.count)
        return bf_text(drafter, ", and %s %s {{< versus%s%s than=no >}}", name,
                       bf_verb(drafter, results, FALSE), arguments, choice);
    return bf_take_turn(drafter, BF_TURN_STILL, 2)
               ? bf_text(drafter, ", against %s for %s", verdict, name)
               : bf_text(drafter, ", while %s shows %s", name, verdict);
}

static gboolean pair_agrees(const BfDrafter *drafter, const GArray *results) {
    if (drafter->variants->len != 2 || drafter->comparisons->len != 2)
        return FALSE;
    BfSurvey both = bf_survey(drafter->subject, results, drafter->comparisons);
    double first = bf_movement(drafter, results, drafter->variants->pdata[0]).net;
    double second = bf_movement(drafter, results, drafter->variants->pdata[1]).net;
    return both.all.count == 2 * results->len && bf_survey_count_moved(&both) == both.all.count &&
           first * second > 0 && fabs(first - second) < ALIKE * MAX(fabs(first), fabs(second));
}

const char *bf_name_everyone(BfDrafter *drafter) {
    if (drafter->variants->len != 2)
        return drafter->variants->len == 1 ? "{{< candidate >}}" : "the other configurations";
    return bf_take_turn(drafter, BF_TURN_PAIR, 3) == 0 ? "both {{< candidate >}}"
                                                       : "both alternatives";
}

const char *bf_describe_change(BfDrafter *drafter, const GArray *results, const char *arguments,
                               gboolean briefly) {
    if (pair_agrees(drafter, results))
        return bf_text(drafter, "%s %s {{< versus%s >}}", bf_name_everyone(drafter),
                       bf_verb(drafter, results, TRUE), arguments);
    guint told = 0;
    double peak = 0;
    for (guint i = 0; i < drafter->variants->len; i++) {
        BfMovement movement = bf_movement(drafter, results, drafter->variants->pdata[i]);
        told = movement.peak > peak ? i : told;
        peak = MAX(peak, movement.peak);
    }
    BfSplit split = bf_split(drafter, results, drafter->variants->pdata[told]);
    const char *text =
        bf_text(drafter, "%s %s {{< versus%s%s >}}", bf_name_candidate(drafter, split.main),
                bf_verb(drafter, results, FALSE), arguments, bf_choose(drafter, split.main));
    if (split.opposite->len > 0)
        text = bf_text(drafter, "%s but {{< versus%s%s than=no >}}", text, arguments,
                       bf_choose(drafter, split.opposite));
    if (split.still->len > 0 && !briefly)
        text = bf_text(drafter, "%s%s", text, describe_still(drafter, &split, arguments));
    BfSplit all = bf_split(drafter, results, drafter->comparisons);
    if (briefly && all.main->len + all.opposite->len == split.main->len + split.opposite->len)
        return text;
    return bf_text(drafter, "%s%s", text, describe_others(drafter, results, arguments, told));
}

const char *bf_describe_verdict(BfDrafter *drafter, const GArray *results, const char *arguments) {
    BfSplit split = bf_split(drafter, results, drafter->comparisons);
    BfSurvey survey = bf_survey(drafter->subject, results, drafter->comparisons);
    gboolean one_way =
        MIN(survey.trends[BF_TREND_UP].count, survey.trends[BF_TREND_DOWN].count) == 0;
    gboolean confined = one_way && split.main->len > 0 && split.still->len > 0 &&
                        (split.main->len == 1 || drafter->variants->len == 1);
    if (!confined)
        return bf_text(drafter, "{{< verdict%s where=no >}}", arguments);
    return bf_text(drafter, "{{< verdict%s%s >}}%s%s", arguments, bf_choose(drafter, split.main),
                   drafter->variants->len > 1 ? " for " : "",
                   drafter->variants->len > 1 ? bf_name_candidate(drafter, split.main) : "");
}

const char *bf_describe_mean(BfDrafter *drafter, const GArray *comparisons, const char *without,
                             double mean) {
    const char *choice = bf_choose(drafter, comparisons);
    if (bf_trend_of_ratio(drafter->subject, mean) != BF_TREND_LEVEL)
        return bf_text(drafter, "{{< overall%s%s than=no >}}", choice, without);
    return bf_text(drafter, "about level%s ({{< overall%s%s as=change >}})",
                   drafter->analysis->groups->len > 1 ? bf_text(drafter, " {{< where%s >}}", choice)
                                                      : "",
                   choice, without);
}
