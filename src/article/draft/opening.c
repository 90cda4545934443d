/* Page 1 and the summary: what was compared, the answer, and what qualifies it. */
#include "article/draft/drafter.h"

#include "analysis/components.h"
#include "analysis/outliers.h"
#include "article/english.h"
#include "base/text.h"

#include <math.h>

#define MAX_LISTED_GROUPS 6
#define MAX_TABLE_ROWS 12
#define MAX_QUOTED_GAPS 2
#define MIN_INTRODUCTION_WORDS 8
/* A believable result qualifies the answer only if it makes up this much of it. */
#define HEAVY_SHARE 0.15

/* Writes one variant's overall result, system by system. Returns whether it had any. */
static gboolean write_variant_finding(BfDrafter *drafter, const GArray *comparisons,
                                      gboolean first) {
    GArray *by_trend[] = {bf_list(drafter), bf_list(drafter), bf_list(drafter)};
    for (guint i = 0; i < comparisons->len; i++) {
        guint index = bf_index_at(comparisons, i);
        if (bf_list_has(drafter->averaged, index))
            bf_indexes_add(
                by_trend[bf_trend_of_ratio(drafter->subject, bf_trusted_mean(drafter, index))],
                index);
    }
    guint said = 0;
    for (guint trend = BF_TREND_UP; trend <= BF_TREND_LEVEL; trend++) {
        if (by_trend[trend]->len == 0)
            continue;
        const GArray *alike = by_trend[trend];
        const char *without = bf_keys(drafter, "without", drafter->suspects);
        const char *figure =
            first && said == 0
                ? bf_text(drafter, "{{< overall%s%s >}}", bf_choose(drafter, alike), without)
                : bf_describe_mean(drafter, alike, without,
                                   bf_trusted_mean(drafter, bf_index_at(alike, 0)));
        if (said == 0)
            bf_write(drafter, "%s%s is %s", first ? "" : ", and ",
                     bf_name_candidate(drafter, comparisons), figure);
        else
            bf_write(drafter, "%s %s", trend == BF_TREND_LEVEL ? ", and" : " but", figure);
        said++;
    }
    return said > 0;
}

void bf_write_overall_finding(BfDrafter *drafter) {
    const char *without = bf_keys(drafter, "without", drafter->suspects);
    if (drafter->variants->len > 2) {
        bf_write(drafter, "the other %s are {{< overall%s where=no >}}",
                 drafter->analysis->groups->len > 1 ? "configurations" : "runs", without);
        return;
    }
    gboolean first = TRUE;
    for (guint i = 0; i < drafter->variants->len; i++)
        first &= !write_variant_finding(drafter, drafter->variants->pdata[i], first);
}

typedef struct {
    guint result, comparison;
    double size; /* 0 if nothing moves that way */
} Extreme;

/* A doubtful result casts doubt on the rest of its program. */
static gboolean is_near_suspect(const BfDrafter *drafter, guint result) {
    const char *title = bf_dataset_get_result(drafter->dataset, result)->title;
    for (guint i = 0; i < drafter->suspects->len; i++) {
        guint suspect = bf_index_at(drafter->suspects, i);
        if (suspect == result ||
            (drafter->subject->programs->len > drafter->suspects->len &&
             g_str_equal(title, bf_dataset_get_result(drafter->dataset, suspect)->title)))
            return TRUE;
    }
    return FALSE;
}

static Extreme find_extreme(const BfDrafter *drafter, BfTrend trend) {
    Extreme extreme = {0};
    for (guint i = 0; i < drafter->counted->len; i++) {
        guint result = bf_index_at(drafter->counted, i);
        if (is_near_suspect(drafter, result))
            continue;
        for (guint c = 0; c < drafter->comparisons->len; c++) {
            const BfChange *change =
                &bf_subject_get_comparison(drafter->subject, c)->changes[result];
            if (change->known && bf_trend_of_change(drafter->subject, change) == trend &&
                fabs(log(change->ratio)) > extreme.size)
                extreme = (Extreme){result, c, fabs(log(change->ratio))};
        }
    }
    return extreme;
}

static void write_extreme(BfDrafter *drafter, Extreme extreme, gboolean first) {
    const GArray *one = bf_list_of(drafter, extreme.comparison);
    bf_write(drafter, " in %s, where %s %s {{< versus%s%s than=no >}}",
             bf_name_result(drafter, extreme.result),
             first || drafter->variants->len > 1 ? bf_name_candidate(drafter, one) : "it",
             bf_verb(drafter, bf_list_of(drafter, extreme.result), FALSE),
             bf_key(drafter, extreme.result), bf_choose(drafter, one));
}

static void write_extremes(BfDrafter *drafter) {
    static const char *const nouns[] = {[BF_TREND_UP] = "gain", [BF_TREND_DOWN] = "loss"};
    Extreme extremes[] = {find_extreme(drafter, BF_TREND_UP), find_extreme(drafter, BF_TREND_DOWN)};
    BfTrend first = bf_trend_moves(drafter->prevailing)
                        ? drafter->prevailing
                        : (extremes[BF_TREND_DOWN].size > extremes[BF_TREND_UP].size);
    first = extremes[first].size > 0 ? first : !first;
    BfTrend second = !first;
    gboolean doubts = drafter->suspects->len > 0;
    if (extremes[first].size == 0) {
        bf_write(drafter, " Taken one by one, the %sresults show {{< verdict%s where=no >}}.",
                 doubts ? "other " : "", bf_keys(drafter, "skip", drafter->suspects));
        return;
    }
    bf_write(drafter, " %s largest %s is",
             !doubts ? "The"
             : drafter->subject->programs->len > drafter->suspects->len
                 ? "Among the other programs, the"
                 : "Otherwise, the",
             nouns[first]);
    write_extreme(drafter, extremes[first], TRUE);
    BfSurvey survey = bf_survey(drafter->subject, drafter->counted, drafter->comparisons);
    if (extremes[second].size > 0) {
        bf_write(drafter, ". The largest %s is", nouns[second]);
        write_extreme(drafter, extremes[second], FALSE);
    } else if (survey.trends[second].count > 0) {
        /* It lies among the doubted results, which the warning covers. */
    } else if (survey.verdicts[BF_VERDICT_UNTESTED] < survey.all.count) {
        bf_write(drafter, ". No result shows a clear %s", nouns[second]);
    } else {
        bf_write(drafter, ". No result %s more than {{< margin >}}",
                 second == BF_TREND_UP ? "gains" : "loses");
    }
    bf_write(drafter, ".");
}

static const char *describe_data(BfDrafter *drafter) {
    guint programs = drafter->subject->programs->len;
    if (programs == 1)
        return bf_text(
            drafter,
            drafter->dataset->results->len == 1 ? "one result (%s)"
                                                : "{{< count results >}} from %s",
            bf_name_program(drafter, ((BfProgram *)drafter->subject->programs->pdata[0])->title));
    return programs > 1 && programs < drafter->dataset->results->len
               ? "{{< count results >}} from {{< count programs >}}"
               : "{{< count results >}}";
}

static const char *count_groups(const BfDrafter *drafter) {
    return drafter->subject->groups_are_systems ? " on {{< count systems >}}"
                                                : " in {{< count systems noun=group >}}";
}

static const char *list_groups(BfDrafter *drafter) {
    const GPtrArray *groups = drafter->analysis->groups;
    if (!drafter->analysis->two_factor || drafter->comparisons->len == 0)
        return "";
    if (groups->len == 1)
        return " {{< where >}}";
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; groups->len <= MAX_LISTED_GROUPS && i < groups->len; i++)
        g_ptr_array_add(names, (gpointer)bf_escaped(drafter, ((BfGroup *)groups->pdata[i])->name));
    return bf_text(drafter, "%s%s%s", count_groups(drafter), names->len ? ": " : "",
                   bf_joined(drafter, names));
}

static void write_scope(BfDrafter *drafter) {
    const char *data = describe_data(drafter);
    const char *groups = list_groups(drafter);
    const char *ending = drafter->analysis->groups->len > 1 ? ". It draws on" : ", drawing on";
    if (drafter->dataset->runs->len == 1)
        bf_write(drafter, "This article reports %s for a single run, {{< name >}}.", data);
    else if (drafter->comparisons->len == 0)
        bf_write(drafter, "This article reports %s for {{< count runs >}}.", data);
    else if (drafter->variants->len <= 3)
        bf_write(drafter, "This article compares {{< candidate >}} with {{< baseline >}}%s%s %s.",
                 groups, ending, data);
    else
        bf_write(
            drafter,
            "This article compares {{< count runs >}}%s%s %s. The baseline is {{< baseline >}}.",
            groups, ending, data);
}

static void write_field_order(BfDrafter *drafter) {
    if (drafter->variants->len > 2 && drafter->suspects->len == 0 &&
        drafter->prevailing != BF_TREND_LEVEL)
        bf_write(drafter, " Among them, the best mean belongs to {{< candidate of=best >}} and the "
                          "worst to {{< candidate of=worst >}}.");
}

static void write_answer(BfDrafter *drafter) {
    if (drafter->averaged->len == 0)
        return;
    if (drafter->suspects->len > 0)
        bf_write(drafter, "By the geometric mean without %s, which %s in doubt, ",
                 bf_name_results(drafter, drafter->suspects),
                 drafter->suspects->len == 1 ? "is" : "are");
    else
        bf_write(drafter, "By the geometric mean, ");
    bf_write_overall_finding(drafter);
    bf_write(drafter, ".");
    write_field_order(drafter);
    write_extremes(drafter);
    bf_write_break(drafter);
}

static void write_means_table(BfDrafter *drafter) {
    const GArray *left_out = drafter->suspects;
    const BfAnalysis *analysis = drafter->analysis;
    const char *without = bf_keys(drafter, "without", left_out);
    if (drafter->averaged->len > MAX_TABLE_ROWS || drafter->averaged->len == 1) {
        bf_write(drafter,
                 " With %s, the geometric mean is {{< overall where=no >}}; without, it is {{< "
                 "overall%s than=no where=no >}}.\n",
                 left_out->len == 1 ? "it" : "them", without);
        return;
    }
    bf_write(drafter,
             " These are the geometric means against {{< baseline >}}:\n>\n> | %s | All results | "
             "Without %s |\n> |---|--:|--:|\n",
             analysis->groups->len > 1 && drafter->variants->len == 1 ? "System" : "Run",
             left_out->len == 1 ? bf_name_results(drafter, left_out) : "them");
    for (guint i = 0; i < drafter->averaged->len; i++) {
        guint index = bf_index_at(drafter->averaged, i);
        const BfComparison *comparison = bf_subject_get_comparison(drafter->subject, index);
        const char *choice = bf_choose(drafter, bf_list_of(drafter, index));
        const char *label = drafter->variants->len == 1
                                ? bf_subject_get_group(drafter->subject, comparison->group)->name
                                : bf_dataset_get_run(drafter->dataset, comparison->candidate)->name;
        bf_write(drafter,
                 "> | %s | {{< overall%s as=change >}} | {{< overall%s%s as=change >}} |\n",
                 bf_escaped(drafter, label), choice, choice, without);
    }
}

/* The pairs of values that are too far apart. */
static void write_gaps(BfDrafter *drafter, guint result) {
    const char *key = bf_key(drafter, result);
    guint said = 0;
    bf_write(drafter, " %s measures", bf_name_result(drafter, result));
    for (guint c = 0; c < drafter->comparisons->len && said < MAX_QUOTED_GAPS; c++) {
        const BfComparison *comparison = bf_subject_get_comparison(drafter->subject, c);
        const BfChange *change = &comparison->changes[result];
        if (!change->known || !bf_ratio_is_implausible(change->ratio, 1))
            continue;
        const GArray *one = bf_list_of(drafter, c);
        const char *choice = bf_choose(drafter, one);
        const char *baseline = bf_dataset_get_run(drafter->dataset, comparison->baseline)->name;
        bf_write(drafter,
                 "%s {{< value%s%s >}} with {{< baseline%s >}} against {{< value%s%s of=candidate "
                 ">}} with %s%s",
                 said++ ? ", and" : "", key, bf_option(drafter, "run", baseline), choice, key,
                 choice, bf_name_candidate(drafter, one),
                 drafter->analysis->groups->len > 1 ? bf_text(drafter, " {{< where%s >}}", choice)
                                                    : "");
    }
    bf_write(drafter, said ? "." : " very differently from run to run.");
}

/* The first mean that the suspects turn from a gain to a loss, or back. */
static void write_reversal(BfDrafter *drafter) {
    for (guint i = 0; drafter->averaged->len > 1 && i < drafter->averaged->len; i++) {
        guint index = bf_index_at(drafter->averaged, i);
        BfTrend raw = bf_trend_of_ratio(
            drafter->subject, bf_subject_get_comparison(drafter->subject, index)->geomean.ratio);
        BfTrend trusted = bf_trend_of_ratio(drafter->subject, bf_trusted_mean(drafter, index));
        if (!bf_trend_moves(raw) || !bf_trend_moves(trusted) || raw == trusted)
            continue;
        const GArray *one = bf_list_of(drafter, index);
        const char *choice = bf_choose(drafter, one);
        bf_write(drafter,
                 " That makes %s look {{< overall%s than=no >}}, where the other results make it "
                 "{{< overall%s%s than=no where=no >}}.",
                 bf_name_candidate(drafter, one), choice, choice,
                 bf_keys(drafter, "without", drafter->suspects));
        return;
    }
}

/* The mean that the heavy results move most, with and without them. */
static void write_heavy(BfDrafter *drafter) {
    const GArray *heavy = drafter->heavy;
    guint moved = 0;
    double shift = 0;
    for (guint i = 0; i < drafter->averaged->len; i++) {
        guint index = bf_index_at(drafter->averaged, i);
        const BfComparison *comparison = bf_subject_get_comparison(drafter->subject, index);
        double ratio = comparison->geomean.ratio;
        bf_geomean_without(comparison, (const guint *)heavy->data, heavy->len, &ratio);
        if (fabs(log(ratio / comparison->geomean.ratio)) > shift) {
            shift = fabs(log(ratio / comparison->geomean.ratio));
            moved = index;
        }
    }
    if (shift == 0 ||
        shift < HEAVY_SHARE *
                    fabs(log(bf_subject_get_comparison(drafter->subject, moved)->geomean.ratio)))
        return;
    const GArray *one = bf_list_of(drafter, moved);
    const char *choice = bf_choose(drafter, one);
    bf_write(drafter,
             "> [!NOTE]\n> %s weigh%s heavily in the mean. Without %s, %s is {{< overall%s%s >}}, "
             "instead of {{< overall%s than=no where=no >}}.",
             bf_name_results(drafter, heavy), heavy->len == 1 ? "s" : "",
             heavy->len == 1 ? "it" : "them", bf_name_candidate(drafter, one), choice,
             bf_keys(drafter, "without", heavy), choice);
}

static void write_outliers(BfDrafter *drafter) {
    const GArray *suspects = drafter->suspects;
    if (suspects->len > 0) {
        bf_write(drafter, "> [!WARNING]\n> **%s the answer.**",
                 suspects->len == 1 ? "One result changes" : "A few results change");
        for (guint i = 0; i < suspects->len; i++)
            write_gaps(drafter, bf_index_at(suspects, i));
        write_reversal(drafter);
        bf_write(drafter, " A gap of more than tenfold should be measured again before it is "
                          "believed.");
        write_means_table(drafter);
    } else if (drafter->heavy->len > 0) {
        write_heavy(drafter);
    }
    bf_write_break(drafter);
}

static void write_confounders(BfDrafter *drafter) {
    g_autoptr(GArray) differences = bf_analysis_find_differences(drafter->analysis);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < differences->len; i++) {
        const BfDifference *difference = &g_array_index(differences, BfDifference, i);
        g_autofree char *name = bf_lower_title_case(difference->name);
        if (!difference->under_test && !difference->display)
            g_ptr_array_add(names, (gpointer)bf_escaped(drafter, name));
    }
    if (names->len > 0)
        bf_write(drafter,
                 "The runs that are compared also differ in %s, so the results cannot tell one "
                 "influence from another. ",
                 bf_joined(drafter, names));
}

static void write_caveats(BfDrafter *drafter) {
    guint undirected = 0;
    GArray *all = bf_list(drafter);
    for (guint i = 0; i < drafter->dataset->results->len; i++) {
        undirected += drafter->analysis->results[i].kind == BF_ROLE_UNDIRECTED;
        bf_indexes_add(all, i);
    }
    BfSurvey survey = bf_survey(drafter->subject, drafter->counted, drafter->comparisons);
    if (survey.all.count > 0 && survey.verdicts[BF_VERDICT_UNTESTED] == survey.all.count)
        bf_write(drafter,
                 "%s, so no difference here has been tested for significance, and a small "
                 "one may be noise. ",
                 drafter->analysis->has_errors ? "No comparison has a standard error on both sides"
                                               : "The data has no standard errors");
    if (undirected > 0 && drafter->counted->len == 0 && drafter->comparisons->len > 0)
        bf_write(drafter, "The data does not say whether higher or lower is better, so the values "
                          "are reported without a verdict. ");
    write_confounders(drafter);
    if (bf_count_failures(drafter->subject, all) > 0)
        bf_write(drafter, "In all, {{< count failures noun=attempt >}} to run a test failed. ");
    if (drafter->dataset->excluded->len > 0)
        bf_write(drafter, "The article leaves out {{< count exclusions noun=result >}}. ");
    g_autofree char *anchor = bf_slug(BF_METHOD_HEADING);
    gboolean linkable = bf_analysis_find_result(drafter->analysis, anchor) < 0;
    if (bf_count_data_warnings(drafter->findings) > 0)
        bf_write(drafter, "Checking the data raised {{< count warnings >}}; see the %s.",
                 linkable ? bf_text(drafter, "[data notes](#%s)", anchor) : "data notes");
    bf_write_break(drafter);
}

/* Whether someone wrote the description to say what was compared. The Phoronix Test Suite fills in
 * one of its own, about the machine. */
static gboolean description_introduces(const BfDrafter *drafter) {
    const char *description = drafter->dataset->description;
    g_auto(GStrv) words = g_strsplit(description, " ", MIN_INTRODUCTION_WORDS);
    return drafter->averaged->len > 0 && g_strv_length(words) == MIN_INTRODUCTION_WORDS &&
           !strstr(description, "via the Phoronix Test Suite");
}

void bf_write_opening(BfDrafter *drafter) {
    bf_write(drafter, "# Overview\n\n");
    gboolean introduced = description_introduces(drafter);
    if (introduced)
        bf_write(drafter,
                 "{{< description >}}\n\nThe comparison covers %s%s, with {{< baseline >}} as the "
                 "baseline.",
                 describe_data(drafter),
                 drafter->analysis->groups->len > 1 ? count_groups(drafter)
                                                    : " in {{< count runs >}}");
    else
        write_scope(drafter);
    bf_write(drafter, introduced ? " " : "\n\n");
    write_answer(drafter);
    bf_write_break(drafter);
    write_outliers(drafter);
    write_caveats(drafter);
    gboolean described = *drafter->dataset->system_text != '\0';
    for (guint i = 0; i < drafter->dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(drafter->dataset, i);
        described |= run->hardware->len + run->software->len > 0;
    }
    if (described)
        bf_write(drafter, "## Test %s\n\n",
                 drafter->subject->groups_are_systems ? "systems" : "setup");
    if (!introduced && (*drafter->dataset->description || *drafter->dataset->notes))
        bf_write(drafter, "{{< description >}}\n\n");
    if (described)
        bf_write(drafter, "{{< systems >}}\n\n");
}

void bf_write_summary(BfDrafter *drafter) {
    const GPtrArray *programs = drafter->subject->programs;
    if (drafter->averaged->len > 0) {
        bf_write(drafter, "Overall, ");
        bf_write_overall_finding(drafter);
        bf_write(drafter, ".");
        if (drafter->suspects->len > 0)
            bf_write(drafter, " That leaves out %s, which %s in doubt.",
                     bf_name_results(drafter, drafter->suspects),
                     drafter->suspects->len == 1 ? "is" : "are");
    } else if (programs->len == 1) {
        drafter->explained_duplicates = TRUE;
        bf_write_commentary(drafter, programs->pdata[0], FALSE);
    } else {
        bf_write(drafter, "A report of %s for %s.", describe_data(drafter),
                 drafter->dataset->runs->len == 1 ? "{{< name >}}" : "{{< count runs >}}");
    }
}
