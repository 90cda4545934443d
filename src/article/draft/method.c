/* The last page: how the figures are made, what the checks found, and every value. */
#include "article/draft/drafter.h"

#include "model/units.h"

#include <math.h>

/* A change that shows speed and time percentages apart, without being odd. */
#define EXAMPLE_LEAST 1.1
#define EXAMPLE_IDEAL 1.3
#define EXAMPLE_MOST 2.5

/* Explains percentages by one of the article's own timings, if one suits. */
static gboolean write_example(BfDrafter *drafter) {
    guint result = 0;
    const BfComparison *found = NULL;
    double distance = 0;
    for (guint i = 0; i < drafter->counted->len; i++) {
        guint index = bf_index_at(drafter->counted, i);
        const BfResult *timing = bf_dataset_get_result(drafter->dataset, index);
        if (timing->direction != BF_DIRECTION_LOWER || bf_list_has(drafter->suspects, index))
            continue;
        for (guint c = 0; c < drafter->comparisons->len; c++) {
            const BfComparison *comparison = bf_subject_get_comparison(drafter->subject, c);
            const BfChange *change = &comparison->changes[index];
            double factor = change->known ? MAX(change->ratio, 1 / change->ratio) : 0;
            if (factor < EXAMPLE_LEAST || factor > EXAMPLE_MOST ||
                (found && fabs(factor - EXAMPLE_IDEAL) >= distance) ||
                !bf_trend_moves(bf_trend_of_change(drafter->subject, change)) ||
                bf_unit_quantity(timing->unit) != BF_QUANTITY_TIME)
                continue;
            result = index;
            found = comparison;
            distance = fabs(factor - EXAMPLE_IDEAL);
        }
    }
    if (!found)
        return FALSE;
    const char *key = bf_key(drafter, result);
    const char *run =
        bf_option(drafter, "run", bf_dataset_get_run(drafter->dataset, found->candidate)->name);
    bf_write(drafter,
             " In %s, for example, going from {{< value%s%s unit=no >}} to {{< value%s%s >}} is "
             "{{< versus%s%s than=no where=no >}}, which means {{< versus%s%s as=value than=no "
             "where=no >}}.",
             bf_name_result(drafter, result), key,
             bf_option(drafter, "run", bf_dataset_get_run(drafter->dataset, found->baseline)->name),
             key, run, key, run, key, run);
    return TRUE;
}

static void write_percentages(BfDrafter *drafter) {
    gboolean speed = bf_measure_of(drafter->subject, drafter->counted) == BF_MEASURE_SPEED;
    bf_write(
        drafter,
        "Each run is compared with {{< baseline >}}%s. Percentages are of %s, so a positive one "
        "is an improvement whether the unit rises or falls.",
        drafter->analysis->groups->len == 1    ? ""
        : drafter->subject->groups_are_systems ? " on the same system"
                                               : " in the same group",
        speed ? "speed, not of time" : "performance");
    if (!write_example(drafter))
        bf_write(drafter, " Half the time counts as twice the performance.");
    bf_write_break(drafter);
}

static void write_verdicts(BfDrafter *drafter, const BfSurvey *survey) {
    guint untested = survey->verdicts[BF_VERDICT_UNTESTED];
    if (untested < survey->all.count)
        bf_write(
            drafter,
            "A gain or loss is called clear when a t-test on the standard errors shows it to "
            "exceed {{< margin >}}, after allowing for the number of comparisons by the "
            "Benjamini-Hochberg method. Runs are the same when the difference is shown to be "
            "smaller than that, and anything else is inconclusive. The errors describe repeats "
            "within one run, and not what may vary between boots or machines. ");
    if (untested > 0)
        bf_write(drafter,
                 "%s cannot be tested. The text calls it a gain or a loss if it exceeds {{< margin "
                 ">}}, which says nothing of whether it would repeat.",
                 untested < survey->all.count
                     ? "A difference without a standard error on both sides"
                     : "With no standard errors to go by, a difference");
    bf_write_break(drafter);
}

static void write_mean(BfDrafter *drafter) {
    gboolean pairwise = FALSE;
    gboolean omits = FALSE;
    gboolean ranged = FALSE;
    for (guint i = 0; i < drafter->averaged->len; i++) {
        const BfGeomean *mean =
            &bf_subject_get_comparison(drafter->subject, bf_index_at(drafter->averaged, i))
                 ->geomean;
        pairwise |= mean->pairwise;
        omits |= mean->omitted->len > 0;
        ranged |= mean->has_range;
    }
    if (omits)
        bf_write(drafter,
                 "A geometric mean takes only results that have a positive value in every "
                 "run%s.\n\n{{< omitted >}}\n\n",
                 drafter->analysis->groups->len > 1 ? " of its system" : "");
    if (pairwise)
        bf_write(drafter,
                 "Where the runs have too few results in common, each mean uses those that "
                 "the run shares with its baseline, so the means cover different tests. ");
    if (ranged)
        bf_write(drafter, "The sensitivity range of a geometric mean comes from leaving out one "
                          "program at a time. Programs are no random sample, so it is not a "
                          "confidence interval.");
    bf_write_break(drafter);
}

void bf_write_method(BfDrafter *drafter) {
    const BfDataset *dataset = drafter->dataset;
    bf_write_chapter(drafter, BF_METHOD_HEADING);
    BfSurvey survey = bf_survey(drafter->subject, drafter->counted, drafter->comparisons);
    if (survey.all.count > 0) {
        write_percentages(drafter);
        write_verdicts(drafter, &survey);
        write_mean(drafter);
    }
    if (*dataset->source_url)
        bf_write(drafter, "{{< source >}}\n\n");
    bf_write_section(drafter, "Checks of the data");
    bf_write(drafter, "{{< findings >}}\n\n");
    /* Prints nothing until there are exclusions, so that adding one takes a single edit. */
    bf_write(drafter, "{{< exclusions >}}\n\n");
    gboolean detailed = FALSE;
    for (guint i = 0; i < dataset->runs->len; i++)
        detailed |= bf_dataset_get_run(dataset, i)->details->len > 0 ||
                    *bf_dataset_get_run(dataset, i)->notes;
    if (detailed) {
        bf_write_section(drafter, "System details");
        bf_write(drafter, "{{< details >}}\n\n");
    }
    bf_write_section(drafter, "All results");
    bf_write(drafter, "{{< results >}}\n");
}
