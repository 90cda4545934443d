/* What is said of one comparison. */
#include "export/report/wording.h"

#include "analysis/outliers.h"
#include "base/text.h"

#define MAX_PROGRAMS_NAMED 3
#define MAX_TOPICS_NAMED 30

void bf_add_sentence(GPtrArray *sentences, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(sentences, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void bf_list_result(const BfAnalysis *analysis, BfListing *listing, const BfResult *result) {
    bf_listing_add(
        listing, listing->count < BF_LISTING_LENGTH ? bf_describe_result(analysis, result) : NULL);
}

char *bf_comparison_heading(const BfAnalysis *analysis, const BfComparison *comparison) {
    const BfGroup *group = analysis->groups->pdata[comparison->group];
    return g_strconcat(group->name, *group->name ? ": " : "",
                       bf_analysis_get_variant(analysis, comparison->candidate), " against ",
                       bf_analysis_get_variant(analysis, comparison->baseline), NULL);
}

guint bf_comparison_count_tested(const BfComparison *comparison) {
    guint tested = 0;
    for (guint verdict = 0; verdict < BF_VERDICT_COUNT; verdict++)
        tested += verdict == BF_VERDICT_UNTESTED ? 0 : comparison->verdicts[verdict];
    return tested;
}

/* A mean is one of values only where less is better for all of them. */
static BfPhrasing phrase_mean(const BfReport *report, const BfGeomean *mean) {
    guint lower = 0;
    for (guint i = 0; i < mean->results->len; i++) {
        guint result = g_array_index(mean->results, guint, i);
        lower += bf_dataset_get_result(report->analysis->dataset, result)->direction ==
                 BF_DIRECTION_LOWER;
    }
    if (mean->kind == BF_KIND_SPEED)
        return (BfPhrasing){report->options->of_value && lower == mean->results->len,
                            {"slower", "faster"}};
    return lower == mean->results->len ? (BfPhrasing){TRUE, {"higher", "lower"}}
                                       : (BfPhrasing){FALSE, {"worse", "better"}};
}

static const char *name_mean(const BfGeomean *mean, BfPhrasing phrasing) {
    if (mean->kind == BF_KIND_SPEED && phrasing.inverted)
        return "time";
    return mean->kind == BF_KIND_COUNTER ? "counters" : bf_kind_name(mean->kind);
}

GStrv bf_comparison_overview(const BfReport *report, const BfComparison *comparison) {
    const BfGeomean *mean = &comparison->geomean;
    BfPhrasing phrasing = phrase_mean(report, mean);
    gboolean tested = bf_comparison_count_tested(comparison) > 0;
    BfNumberText better = bf_format_grouped(comparison->verdicts[BF_VERDICT_BETTER], 0);
    BfNumberText worse = bf_format_grouped(comparison->verdicts[BF_VERDICT_WORSE], 0);
    char *cells[] = {g_strdup(bf_format_grouped(mean->results->len, 0).text),
                     mean->results->len ? bf_phrase_change(phrasing, mean->ratio) : g_strdup(""),
                     mean->has_range ? bf_phrase_range(phrasing, mean->low, mean->high)
                                     : g_strdup(""),
                     g_strdup(tested ? better.text : ""),
                     g_strdup(tested ? worse.text : ""),
                     NULL};
    return g_memdup2(cells, sizeof cells);
}

/* One of a comparison's means, worded. */
typedef struct {
    const char *name; /* "speed", "memory", "speed per watt" */
    const BfGeomean *mean;
    BfPhrasing phrasing;
} NamedMean;

/* The headline's first; none is empty. */
static GArray *list_means(const BfReport *report, const BfComparison *comparison) {
    const BfAnalysis *analysis = report->analysis;
    GArray *means = g_array_new(FALSE, FALSE, sizeof(NamedMean));
    for (BfKind kind = 0; kind < BF_KIND_COUNT; kind++) {
        const BfGeomean *mean = &comparison->means[kind];
        const BfDerived *per_watt = analysis->derived[BF_PER_WATT];
        /* The file's own per-watt results would say the same as the derived ones. */
        if (mean->results->len == 0 ||
            (kind == BF_KIND_EFFICIENCY && per_watt && per_watt->stored->len >= mean->results->len))
            continue;
        BfPhrasing phrasing = phrase_mean(report, mean);
        NamedMean named = {name_mean(mean, phrasing), mean, phrasing};
        g_array_insert_val(means, kind == analysis->headline_kind ? 0 : means->len, named);
    }
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++) {
        NamedMean named = {divisor == BF_PER_WATT ? "speed per watt" : "speed for the price",
                           bf_comparison_get_derived_mean(analysis, comparison, divisor),
                           {FALSE, {"worse", "better"}}};
        if (named.mean)
            g_array_append_val(means, named);
    }
    return means;
}

char *bf_comparison_means(const BfReport *report, const BfComparison *comparison) {
    g_autoptr(GArray) means = list_means(report, comparison);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < means->len; i++) {
        const NamedMean *named = &g_array_index(means, NamedMean, i);
        g_autofree char *change = bf_phrase_change(named->phrasing, named->mean->ratio);
        g_string_append_printf(text, "%s%s %s", i ? ", " : "", named->name, change);
    }
    return g_string_free(text, FALSE);
}

static void remark_on_mean(const NamedMean *named, GPtrArray *sentences) {
    const BfGeomean *mean = named->mean;
    g_autofree char *change = bf_phrase_change(named->phrasing, mean->ratio);
    g_autofree char *range =
        mean->has_range ? bf_phrase_range(named->phrasing, mean->low, mean->high) : NULL;
    bf_add_sentence(sentences, "Geometric mean of %s, over %s result%s: %s%s%s%s.", named->name,
                    bf_format_grouped(mean->results->len, 0).text, bf_plural(mean->results->len),
                    change, range ? " (sensitivity range " : "", range ? range : "",
                    range ? ")" : "");
}

/* The mean that an article leads with: it leaves a doubted program out on every system. Returns
 * whether each program is one of those. */
static gboolean *remark_on_doubted_programs(const BfReport *report, const BfComparison *comparison,
                                            GPtrArray *sentences) {
    const BfAnalysis *analysis = report->analysis;
    guint count = analysis->dataset->results->len;
    gboolean *aside = g_new0(gboolean, analysis->program_count);
    g_autoptr(BfListing) names = bf_listing_new();
    for (guint i = 0; i < count; i++) {
        if (report->doubted[i] && !aside[analysis->results[i].program])
            bf_listing_add(names, g_strdup(bf_dataset_get_result(analysis->dataset, i)->title));
        aside[analysis->results[i].program] |= report->doubted[i];
    }
    if (names->count == 0)
        return aside;
    g_autoptr(GArray) results = bf_index_array_new();
    for (guint i = 0; i < count; i++)
        if (aside[analysis->results[i].program])
            g_array_append_val(results, i);
    double ratio;
    if (bf_geomean_without(comparison, (guint *)(void *)results->data, results->len, &ratio)) {
        g_autofree char *list = bf_listing_to_text(names);
        g_autofree char *change =
            bf_phrase_change(phrase_mean(report, &comparison->geomean), ratio);
        bf_add_sentence(sentences, "Without %s, which need%s repeating: %s.", list,
                        names->count == 1 ? "s" : "", change);
    }
    return aside;
}

static void remark_on_influence(const BfReport *report, const BfComparison *comparison,
                                GPtrArray *sentences) {
    const BfAnalysis *analysis = report->analysis;
    BfPhrasing phrasing = phrase_mean(report, &comparison->geomean);
    g_autofree gboolean *aside = remark_on_doubted_programs(report, comparison, sentences);
    g_autoptr(GArray) doubted = bf_index_array_new();
    g_autoptr(BfListing) names = bf_listing_new();
    for (guint i = 0; i < comparison->geomean.results->len; i++) {
        guint result = g_array_index(comparison->geomean.results, guint, i);
        if (!bf_change_is_in_doubt(&comparison->changes[result]) ||
            aside[analysis->results[result].program])
            continue;
        g_array_append_val(doubted, result);
        bf_list_result(analysis, names, bf_dataset_get_result(analysis->dataset, result));
    }
    double ratio;
    if (doubted->len &&
        bf_geomean_without(comparison, (guint *)(void *)doubted->data, doubted->len, &ratio)) {
        g_autofree char *list = bf_listing_to_text(names);
        g_autofree char *change = bf_phrase_change(phrasing, ratio);
        bf_add_sentence(sentences, "Without %s, in doubt for a tenfold difference: %s.", list,
                        change);
    }
    g_autoptr(GArray) influences = bf_comparison_find_influences(analysis, comparison);
    for (guint i = 0; i < MIN(influences->len, MAX_PROGRAMS_NAMED); i++) {
        const BfInfluence *influence = &g_array_index(influences, BfInfluence, i);
        guint first = g_array_index(influence->results, guint, 0);
        g_autofree char *change = bf_phrase_change(phrasing, influence->without);
        if (influence->dominant && !aside[influence->program] &&
            !(influence->doubtful && influence->results->len == 1))
            bf_add_sentence(sentences, "Without %s, which weighs heavily: %s.",
                            bf_dataset_get_result(analysis->dataset, first)->title, change);
    }
}

static void remark_on_topics(const BfReport *report, const BfComparison *comparison,
                             GPtrArray *sentences) {
    const GPtrArray *topics = report->analysis->topics;
    BfPhrasing phrasing = phrase_mean(report, &comparison->geomean);
    g_autoptr(GString) text = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < topics->len && count < MAX_TOPICS_NAMED; i++) {
        g_auto(BfGeomean) mean = bf_comparison_topic_mean(report->analysis, comparison, i);
        if (mean.results->len)
            g_string_append_printf(
                text, "%s%s %s", count++ ? ", " : "",
                ((const BfTopicResults *)topics->pdata[i])->heading,
                bf_format_change(phrasing.inverted ? 1 / mean.ratio : mean.ratio).text);
    }
    /* With a topic for each result, this would only repeat the table. */
    if (count > 1 && count < comparison->geomean.results->len)
        bf_add_sentence(sentences, "By topic: %s.", text->str);
}

static void remark_on_omissions(const BfAnalysis *analysis, const BfComparison *comparison,
                                GPtrArray *sentences) {
    g_autoptr(BfListing) omitted = bf_listing_new();
    for (BfKind kind = 0; kind < BF_KIND_COUNT; kind++) {
        const GArray *results = comparison->means[kind].omitted;
        guint named = MIN(results->len, BF_LISTING_LENGTH);
        for (guint i = 0; i < named; i++)
            bf_list_result(
                analysis, omitted,
                bf_dataset_get_result(analysis->dataset, g_array_index(results, guint, i)));
        omitted->count += results->len - named;
    }
    g_autofree char *names = bf_listing_to_text(omitted);
    if (omitted->count)
        bf_add_sentence(sentences,
                        "Left out of the means, as missing or not positive in a run: %s.", names);
    if (comparison->geomean.pairwise)
        bf_add_sentence(sentences,
                        "The group's runs share too few results, so this mean uses those "
                        "of the pair, and cannot be set beside the others.");
}

static void append_count(GString *text, guint count, const char *what, gboolean even_if_none) {
    if (count || even_if_none)
        g_string_append_printf(text, "%s%s %s", text->len ? ", " : "",
                               bf_format_grouped(count, 0).text, what);
}

static void remark_on_verdicts(const BfAnalysis *analysis, const BfComparison *comparison,
                               GPtrArray *sentences) {
    guint likely[BF_VERDICT_COUNT] = {0};
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        likely[comparison->changes[i].likely] += analysis->results[i].kind == BF_ROLE_COUNTED;
    const guint *counts = comparison->verdicts;
    /* "0 worse" is worth saying, but only where something could have been. */
    gboolean tested = bf_comparison_count_tested(comparison) > 0;
    g_autoptr(GString) text = g_string_new(NULL);
    append_count(text, counts[BF_VERDICT_BETTER], "better", tested);
    append_count(text, counts[BF_VERDICT_WORSE], "worse", tested);
    append_count(text, likely[BF_VERDICT_BETTER], "likely better", FALSE);
    append_count(text, likely[BF_VERDICT_WORSE], "likely worse", FALSE);
    append_count(text, counts[BF_VERDICT_SAME], "same", FALSE);
    append_count(text,
                 counts[BF_VERDICT_INCONCLUSIVE] - likely[BF_VERDICT_BETTER] -
                     likely[BF_VERDICT_WORSE],
                 "inconclusive", FALSE);
    append_count(text, counts[BF_VERDICT_UNTESTED], "untested", FALSE);
    if (text->len)
        bf_add_sentence(sentences, "Verdicts: %s.", text->str);
}

GPtrArray *bf_comparison_remarks(const BfReport *report, const BfComparison *comparison) {
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) means = list_means(report, comparison);
    if (means->len == 0)
        bf_add_sentence(sentences, "No geometric mean: the two runs share no result that has a "
                                   "direction and positive values.");
    for (guint i = 0; i < means->len; i++) {
        const NamedMean *named = &g_array_index(means, NamedMean, i);
        remark_on_mean(named, sentences);
        if (named->mean->results != comparison->geomean.results)
            continue;
        remark_on_influence(report, comparison, sentences);
        remark_on_topics(report, comparison, sentences);
    }
    if (means->len)
        remark_on_omissions(report->analysis, comparison, sentences);
    remark_on_verdicts(report->analysis, comparison, sentences);
    return sentences;
}
