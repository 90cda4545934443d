/* The page of overall results, which ends in the conclusion. */
#include "article/draft/drafter.h"

#include <math.h>

#define MAX_LISTED_SYSTEMS 6
#define MAX_CHANGE_CHARTS 5
#define MAX_UNCUT_CHANGES 30
#define CHANGES_OF_ONE 20
#define CHANGES_OF_SEVERAL 10
#define MAX_NAMED_PROGRAMS 3
/* A program is named as an exception from this movement on, as a logarithm. */
#define NOTABLE_EXCEPTION 0.03

typedef struct {
    guint index;
    double value;
} Ranked;

static int greatest_first(gconstpointer a, gconstpointer b) {
    double left = ((const Ranked *)a)->value;
    double right = ((const Ranked *)b)->value;
    return (left < right) - (left > right);
}

/* The comparisons with a mean, from the furthest in the prevailing direction. */
static GArray *rank_comparisons(BfDrafter *drafter) {
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
    for (guint i = 0; i < drafter->averaged->len; i++) {
        guint index = bf_index_at(drafter->averaged, i);
        double mean = bf_trusted_mean(drafter, index);
        Ranked entry = {index, drafter->prevailing == BF_TREND_DOWN ? -mean : mean};
        g_array_append_val(ranked, entry);
    }
    g_array_sort(ranked, greatest_first);
    GArray *order = bf_list(drafter);
    for (guint i = 0; i < ranked->len; i++)
        bf_indexes_add(order, g_array_index(ranked, Ranked, i).index);
    return order;
}

/* "X is 19% faster than B on S, 17% faster on T and 0.3% faster on U". */
static const char *list_means(BfDrafter *drafter, const GArray *order, const char *without) {
    g_autoptr(GPtrArray) figures = g_ptr_array_new();
    for (guint i = 0; i < order->len; i++) {
        if (order->len > MAX_LISTED_SYSTEMS && i > 0 && i + 1 < order->len)
            continue;
        const GArray *one = bf_list_of(drafter, bf_index_at(order, i));
        gboolean named = i == 0 || drafter->variants->len > 1;
        const char *choice = bf_choose(drafter, one);
        double mean =
            *without
                ? bf_trusted_mean(drafter, bf_index_at(one, 0))
                : bf_subject_get_comparison(drafter->subject, bf_index_at(one, 0))->geomean.ratio;
        const char *figure = i > 0 && drafter->prevailing != BF_TREND_LEVEL
                                 ? bf_describe_mean(drafter, one, without, mean)
                                 : bf_text(drafter, "{{< overall%s%s%s >}}", choice, without,
                                           i > 0 ? " than=no" : "");
        g_ptr_array_add(figures, (gpointer)(named ? bf_text(drafter, "%s is %s",
                                                            bf_name_candidate(drafter, one), figure)
                                                  : figure));
    }
    return bf_text(drafter, "%s%s", bf_joined(drafter, figures),
                   order->len > MAX_LISTED_SYSTEMS ? ", with the rest in between" : "");
}

static void write_sensitivity(BfDrafter *drafter, const GArray *order) {
    GArray *ranged = bf_list(drafter);
    GArray *open = bf_list(drafter);
    guint widest = 0;
    double width = -1;
    for (guint i = 0; i < order->len; i++) {
        const BfGeomean *mean =
            &bf_subject_get_comparison(drafter->subject, bf_index_at(order, i))->geomean;
        if (mean->has_range)
            bf_indexes_add(ranged, bf_index_at(order, i));
        if (mean->has_range && mean->high - mean->low > width) {
            width = mean->high - mean->low;
            widest = bf_index_at(order, i);
        }
        if (mean->has_range && mean->low <= 1 && mean->high >= 1)
            bf_indexes_add(open, bf_index_at(order, i));
    }
    if (ranged->len == 0 || drafter->suspects->len > 0)
        return;
    const GArray *first = bf_list_of(drafter, widest);
    const char *choice = bf_choose(drafter, first);
    bf_write(
        drafter,
        " Such a figure depends on which programs were chosen: %s sensitivity range is {{< "
        "overall%s as=range >}}%s%s.",
        ranged->len > 1 ? "the widest" : "its", choice,
        drafter->variants->len > 1 ? bf_text(drafter, " for %s", bf_name_candidate(drafter, first))
                                   : "",
        drafter->analysis->groups->len > 1 ? bf_text(drafter, " {{< where%s >}}", choice) : "");
    if (open->len == ranged->len || (open->len == 1 && bf_index_at(open, 0) == widest))
        bf_write(drafter, " %s includes zero, so another choice could reverse the order.",
                 open->len == 1 ? "That" : "Every such range");
    else if (open->len > 0 && drafter->variants->len == 1)
        bf_write(drafter,
                 " The range includes zero {{< where%s >}}, where another choice could "
                 "reverse the order.",
                 bf_choose(drafter, open));
}

static void write_means(BfDrafter *drafter, const GArray *order) {
    const char *without = bf_keys(drafter, "without", drafter->suspects);
    gboolean even = TRUE;
    guint count = bf_subject_get_comparison(drafter->subject, 0)->geomean.results->len;
    for (guint i = 1; i < drafter->comparisons->len; i++)
        even &= bf_subject_get_comparison(drafter->subject, i)->geomean.results->len == count;
    gboolean restates = !drafter->one_page || order->len > 1;
    if (!even)
        bf_write(drafter,
                 "The geometric mean weighs results alike, whatever their units; with gaps "
                 "in the data, it covers {{< overall as=count >}}.");
    else if (!restates)
        bf_write(drafter, "The geometric mean weighs {{< overall as=count >}} alike, whatever "
                          "their units.");
    if (restates)
        bf_write(drafter, "%s, %s.",
                 even ? "By the geometric mean of {{< overall as=count >}}" : " By that measure",
                 list_means(drafter, order, ""));
    write_sensitivity(drafter, order);
    bf_write(drafter, "\n\n{{< geomean >}}\n\n");
    if (drafter->suspects->len > 0)
        bf_write(drafter, "Those figures include %s%s. Without %s, %s.\n\n{{< geomean%s >}}\n\n",
                 bf_name_result(drafter, bf_index_at(drafter->suspects, 0)),
                 drafter->suspects->len > 1 ? " and the other doubtful results"
                                            : ", which is in doubt",
                 drafter->suspects->len > 1 ? "them" : "it", list_means(drafter, order, without),
                 without);
}

static void write_systems_ranking(BfDrafter *drafter) {
    const BfAnalysis *analysis = drafter->analysis;
    if (analysis->groups->len < 2 || !analysis->scores || analysis->common_results->len < 2 ||
        drafter->suspects->len > 0)
        return;
    guint best = 0;
    for (guint run = 1; run < drafter->dataset->runs->len; run++)
        best = analysis->scores[run] >= analysis->scores[best] ? run : best;
    /* Scores are relative to a run at 1, so this is a tie with it. */
    if (analysis->scores[best] == 1 && analysis->runs[best].comparison >= 0)
        return;
    bf_write(drafter,
             "Those figures compare each %s only with itself. With all {{< count runs >}} on one "
             "scale, and every test counting alike, the highest mean is that of {{< name%s "
             ">}}.\n\n{{< ranking >}}\n\n",
             drafter->subject->groups_are_systems ? "system" : "group",
             bf_option(drafter, "run", bf_dataset_get_run(drafter->dataset, best)->name));
}

static void write_changes(BfDrafter *drafter, const GArray *order) {
    guint results = drafter->counted->len;
    gboolean few = order->len <= MAX_CHANGE_CHARTS;
    guint limit = order->len > 1 ? CHANGES_OF_SEVERAL : CHANGES_OF_ONE;
    gboolean cut = results > (order->len > 1 ? CHANGES_OF_SEVERAL + 2 : MAX_UNCUT_CHANGES);
    const char *option = cut ? bf_text(drafter, " limit=%u", limit) : "";
    if (order->len > 1 && few)
        bf_write(drafter, "%s changes follow for each %s in turn.\n\n", cut ? "The largest" : "The",
                 drafter->variants->len > 1             ? "run"
                 : drafter->subject->groups_are_systems ? "system"
                                                        : "group");
    else if (order->len > 1)
        bf_write(drafter,
                 "%s changes follow for the two runs at either end of the geometric mean.\n\n",
                 cut ? "The largest" : "The");
    for (guint i = 0; i < order->len; i++) {
        if (few || i == 0 || i + 1 == order->len)
            bf_write(drafter, "{{< changes%s%s >}}\n\n",
                     bf_choose(drafter, bf_list_of(drafter, bf_index_at(order, i))), option);
    }
}

static void write_heatmap(BfDrafter *drafter, gboolean tested) {
    GArray *sweeps = bf_list(drafter);
    for (guint i = 0; i < drafter->counted->len && sweeps->len <= MAX_NAMED_PROGRAMS; i++) {
        guint result = bf_index_at(drafter->counted, i);
        if (bf_count_sweeps(drafter->subject, bf_list_of(drafter, result), drafter->comparisons))
            bf_indexes_add(sweeps, result);
    }
    const char *subject =
        sweeps->len == 0 ? "no result"
        : sweeps->len > MAX_NAMED_PROGRAMS
            ? "{{< count sweeps >}}"
            : bf_text(drafter, "%s%s", sweeps->len < drafter->counted->len ? "only " : "",
                      bf_name_results(drafter, sweeps));
    bf_write(drafter, "As the heat map shows, %s %smove%s the same way %s.\n\n{{< heatmap >}}\n\n",
             subject, tested ? "clearly " : "", sweeps->len > 1 ? "" : "s",
             drafter->variants->len > 1 ? "in every comparison" : "{{< where >}}");
}

static void write_result_by_result(BfDrafter *drafter, const GArray *order) {
    BfSurvey survey = bf_survey(drafter->subject, drafter->counted, drafter->comparisons);
    gboolean tested = survey.verdicts[BF_VERDICT_UNTESTED] < survey.all.count;
    if (!drafter->one_page)
        bf_write_section(drafter, "Result by result");
    bf_write(drafter, "Of the {{< count comparisons >}} with {{< baseline >}}, {{< tally >}}.");
    if (2 * survey.verdicts[BF_VERDICT_INCONCLUSIVE] > survey.all.count / 2)
        bf_write(drafter,
                 " An inconclusive one has too few or too scattered samples to show either "
                 "a change of over {{< margin >}} or the lack of one.");
    bf_write_break(drafter);
    if (tested && !(drafter->one_page && order->len == 1))
        bf_write(drafter, "{{< verdicts >}}\n\n");
    if (order->len > 1 && (drafter->analysis->two_factor || order->len > MAX_CHANGE_CHARTS))
        write_heatmap(drafter, tested);
    if (order->len == 1 || !drafter->one_page)
        write_changes(drafter, order);
}

/* Programs by their net movement, from the largest gain to the largest loss. Those that do not move
 * at all go to `still`. */
static GArray *rank_programs(BfDrafter *drafter, GPtrArray *still) {
    GArray *ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
    for (guint i = 0; i < drafter->subject->programs->len; i++) {
        const BfProgram *program = drafter->subject->programs->pdata[i];
        const GArray *results = bf_comparable_results(drafter, program);
        gboolean doubted = FALSE;
        for (guint s = 0; s < drafter->suspects->len; s++)
            doubted |= bf_list_has(results, bf_index_at(drafter->suspects, s));
        BfMovement movement = bf_movement(drafter, results, drafter->comparisons);
        if (results->len > 0 && movement.size == 0)
            g_ptr_array_add(still, (gpointer)bf_name_program(drafter, program->title));
        else if (results->len > 0 && !doubted)
            g_array_append_val(ranked, ((Ranked){i, movement.net}));
    }
    g_array_sort(ranked, greatest_first);
    return ranked;
}

static GPtrArray *name_movers(BfDrafter *drafter, const GArray *ranked, gboolean up, double least) {
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < MIN(ranked->len, MAX_NAMED_PROGRAMS); i++) {
        const Ranked *entry = &g_array_index(ranked, Ranked, up ? i : ranked->len - 1 - i);
        const BfProgram *program = drafter->subject->programs->pdata[entry->index];
        if ((up ? entry->value : -entry->value) > least)
            g_ptr_array_add(names, (gpointer)bf_name_program(drafter, program->title));
    }
    return names;
}

static void write_programs(BfDrafter *drafter) {
    g_autoptr(GPtrArray) still = g_ptr_array_new();
    g_autoptr(GArray) ranked = rank_programs(drafter, still);
    if (ranked->len == 0 || ranked->len + still->len < 2)
        return;
    gboolean up = drafter->prevailing != BF_TREND_DOWN;
    g_autoptr(GPtrArray) along = name_movers(drafter, ranked, up, NOTABLE_EXCEPTION / 3);
    g_autoptr(GPtrArray) against = name_movers(drafter, ranked, !up, NOTABLE_EXCEPTION);
    if (along->len > 0)
        bf_write(drafter, " The %s are greatest in %s", up ? "gains" : "losses",
                 bf_joined(drafter, along));
    if (against->len > 0)
        bf_write(drafter, "%s%s %s%s on balance", along->len ? ", whereas " : " ",
                 bf_joined(drafter, against), up ? "lose" : "gain", against->len == 1 ? "s" : "");
    if (along->len + against->len > 0)
        bf_write(drafter, ".");
    gboolean more = still->len > MAX_NAMED_PROGRAMS + 1;
    if (more)
        g_ptr_array_set_size(still, MAX_NAMED_PROGRAMS);
    if (still->len > 0)
        bf_write(drafter, " %s%s%s show%s %s.",
                 along->len + against->len > 0 ? "By contrast, " : "", bf_joined(drafter, still),
                 more ? ", among others," : "", still->len == 1 ? "s" : "",
                 drafter->analysis->has_errors ? "no clear change" : "little change");
}

/* The overall figures at the two ends. */
static void write_outcome(BfDrafter *drafter, const GArray *order) {
    const char *without = bf_keys(drafter, "without", drafter->suspects);
    const char *aside =
        *without ? bf_text(drafter, ", leaving out %s", bf_name_results(drafter, drafter->suspects))
                 : "";
    guint ends[] = {bf_index_at(order, 0), bf_index_at(order, order->len - 1)};
    const GArray *first = bf_list_of(drafter, ends[0]);
    const GArray *last = bf_list_of(drafter, ends[1]);
    const char *greatest =
        bf_text(drafter, "{{< overall%s%s >}}", bf_choose(drafter, first), without);
    const char *least = bf_describe_mean(drafter, last, without, bf_trusted_mean(drafter, ends[1]));
    gboolean down = drafter->prevailing == BF_TREND_DOWN;
    double gap = bf_trusted_mean(drafter, ends[0]) / bf_trusted_mean(drafter, ends[1]);
    if (drafter->prevailing == BF_TREND_LEVEL)
        bf_write(drafter,
                 "There is little to choose overall%s: no geometric mean is more than {{< margin "
                 ">}} from that of {{< baseline >}}.",
                 aside);
    else if (order->len == 1)
        bf_write(drafter,
                 "On this selection of tests%s, %s comes out %s, with {{< count gains >}} and {{< "
                 "count losses >}} in {{< count comparisons >}}.",
                 aside, bf_name_candidate(drafter, first), greatest);
    else if (drafter->variants->len == 1 &&
             bf_trend_of_ratio(drafter->subject, gap) == BF_TREND_LEVEL)
        bf_write(drafter,
                 "On this selection of tests%s, {{< candidate >}} comes out {{< overall%s >}}.",
                 aside, without);
    else if (drafter->variants->len == 1)
        bf_write(
            drafter,
            "Overall%s, {{< candidate >}} does %s {{< where%s >}}, where it is {{< overall%s%s "
            "where=no >}}, and %s {{< where%s >}} ({{< overall%s%s as=change >}}).",
            aside, down ? "worst" : "best", bf_choose(drafter, first), bf_choose(drafter, first),
            without, down ? "best" : "least well", bf_choose(drafter, last),
            bf_choose(drafter, last), without);
    else
        bf_write(drafter, "On this selection of tests%s, %s %s, at %s, while %s is %s.", aside,
                 bf_name_candidate(drafter, first),
                 down ? "falls furthest behind" : "has the best mean", greatest,
                 bf_name_candidate(drafter, last), least);
}

static void write_conclusion(BfDrafter *drafter, const GArray *order) {
    bf_write_section(drafter, "Conclusion");
    write_outcome(drafter, order);
    write_programs(drafter);
    if (!drafter->analysis->has_errors && drafter->prevailing != BF_TREND_LEVEL)
        bf_write(drafter, " Without standard errors, the large differences deserve more trust than "
                          "the small ones.");
    bf_write_break(drafter);
}

static void write_derived(BfDrafter *drafter) {
    GArray *derived = bf_list(drafter);
    for (guint i = 0; i < drafter->dataset->results->len; i++) {
        if (drafter->analysis->results[i].kind == BF_ROLE_DERIVED)
            bf_indexes_add(derived, i);
    }
    if (derived->len == 0)
        return;
    if (drafter->averaged->len == 0)
        bf_write_chapter(drafter, "Stored summaries");
    bf_write(drafter,
             "The result file also stores %s, shown here as given and counted nowhere.\n\n",
             derived->len == 1 ? "a summary of its own" : "summaries of its own");
    for (guint i = 0; i < derived->len; i++)
        bf_write(drafter, "{{< chart%s >}}\n\n", bf_key(drafter, bf_index_at(derived, i)));
}

void bf_write_overall(BfDrafter *drafter) {
    if (drafter->averaged->len == 0) {
        write_derived(drafter);
        return;
    }
    const GArray *order = rank_comparisons(drafter);
    bf_write_chapter(drafter, "Overall results");
    write_means(drafter, order);
    write_systems_ranking(drafter);
    write_derived(drafter);
    write_result_by_result(drafter, order);
    if (!drafter->one_page)
        write_conclusion(drafter, order);
}
