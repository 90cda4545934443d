/* The shortcodes that rest on the story: its figures, its charts, and its automatic parts. */
#include "article/english.h"
#include "article/shortcodes/phrases.h"
#include "story/shape.h"

#include <math.h>
#include <string.h>

/* Beside so many kinds of several tests, so many of one test share a row. */
#define MIN_FOLDED_TOPICS 3

/* With no choice they are the story's basis, to which `aside=yes` adds what is set aside. */
const GArray *bf_call_find_basis(const BfCall *call, const BfStory *story) {
    const char *topic = bf_call_get(call, "topic");
    int aside = bf_call_choose(call, "aside", "no yes");
    GArray *results = bf_story_list(story);
    if (aside < 0)
        return NULL;
    if (bf_call_get(call, NULL) || bf_call_get(call, "program")) {
        g_autoptr(GArray) found = bf_call_find_results(call, NULL);
        return found ? g_array_append_vals(results, found->data, found->len) : NULL;
    }
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; topic && i < story->topics->len; i++) {
        g_ptr_array_add(ids, ((BfTopicResults *)story->analysis->topics->pdata[i])->id);
        if (g_str_equal(ids->pdata[i], topic))
            return ((BfWork *)story->topics->pdata[i])->results;
    }
    if (topic) {
        bf_builder_fail_unknown(call->builder, call->shortcode->position, "topic", topic, ids);
        return NULL;
    }
    g_autoptr(GArray) skipped = bf_call_find_results(call, "skip");
    if (!skipped || (!aside && skipped->len == 0))
        return skipped ? story->basis : NULL;
    for (guint i = 0; i < story->basis->len + (aside ? story->aside->len : 0); i++) {
        guint result = i < story->basis->len ? bf_index_at(story->basis, i)
                                             : bf_index_at(story->aside, i - story->basis->len);
        if (!bf_indexes_have(skipped, result))
            bf_indexes_add(results, result);
    }
    return results;
}

static const GArray *find_pairs(const BfCall *call, const BfStory *story) {
    const BfAnalysis *analysis = story->analysis;
    const char *against = bf_call_get(call, "against");
    const GArray *bases =
        against ? g_hash_table_lookup(call->subject->runs_by_name, against) : NULL;
    if (against && !bases) {
        bf_builder_fail_unknown(call->builder, call->shortcode->position, "run", against,
                                analysis->variants);
        return NULL;
    }
    g_autoptr(GArray) runs = bf_call_find_runs(call);
    GArray *pairs = bf_story_pairs(story);
    for (guint i = 0; runs && i < runs->len; i++) {
        const BfRunRole *role = &analysis->runs[bf_index_at(runs, i)];
        BfPair pair = {bf_index_at(runs, i), bf_index_at(runs, i)};
        if (!bases && role->comparison >= 0)
            pair.base = bf_subject_get_comparison(call->subject, role->comparison)->baseline;
        for (guint b = 0; bases && b < bases->len; b++) {
            if (bases->len == 1 || analysis->runs[bf_index_at(bases, b)].group == role->group)
                pair.base = bf_index_at(bases, b);
        }
        if (pair.base != pair.run)
            g_array_append_val(pairs, pair);
    }
    return runs ? pairs : NULL;
}

static BfNumberText spell(double ratio, gboolean times, gboolean precise) {
    if (times)
        return bf_spell_factor(MAX(ratio, 1 / ratio));
    gboolean whole = fmod(round(fabs(ratio - 1) * 1000), 10) == 0;
    if (!precise || whole || ratio >= 2 || ratio < 0.1)
        return bf_spell_size(ratio);
    BfNumberText number = bf_format_grouped(fabs(ratio - 1) * 100, 1);
    g_strlcat(number.text, "%", sizeof number.text);
    return number;
}

static void say_size(const BfCall *call, BfExtent ratios, gboolean times, gboolean precise) {
    gboolean rises = ratios.high * ratios.low >= 1;
    double far = rises ? ratios.high : ratios.low;
    double near = rises ? ratios.low : ratios.high;
    /* A range never joins a modest change to a manifold one. */
    const char *amount =
        (ratios.low < 1 && ratios.high > 1) || (times && MAX(near, 1 / near) < 2 && near != far)
            ? bf_spell_up_to(call, spell(far, times, precise))
            : bf_spell_range(call, spell(near, times, precise), spell(far, times, precise));
    bf_say(call, times ? bf_call_fill(call, "say-times", "amount", amount) : amount);
}

/* The one that `per=` asks for. */
static const BfStory *find_story(const BfCall *call) {
    const BfStory *story = bf_builder_get_story(call->builder);
    int divisor = -1;
    if (!bf_call_find_per(call, &divisor))
        return NULL;
    if (divisor >= 0 && !story->per[divisor])
        bf_call_fail(call, "per= needs two runs with a figure, and a result that both have");
    return divisor < 0 ? story : story->per[divisor];
}

typedef enum { AS_SIZE, AS_BOUND, AS_CHANGE, AS_VALUE, AS_LIMIT, AS_FACTOR } Form;

static gboolean expand_figure(const BfCall *call) {
    const BfStory *story = find_story(call);
    int form = !story ? -1 : bf_call_choose(call, "as", "size bound change value limit factor");
    const GArray *results = form < 0 ? NULL : bf_call_find_basis(call, story);
    const GArray *pairs = results ? find_pairs(call, story) : NULL;
    if (!pairs)
        return FALSE;
    gboolean mean = g_str_equal(call->shortcode->name, "mean");
    const BfFact *fact = (mean ? bf_fact_mean : bf_fact_each)(story, results, pairs);
    BfExtent ratios = fact->ratios;
    if (ratios.count == 0 || (form == AS_LIMIT && !fact->tested))
        return bf_call_fail(call,
                            "nothing here can be compared: that takes a positive value%s from "
                            "both runs",
                            form == AS_LIMIT ? " with a standard error" : "");
    if (form == AS_VALUE &&
        bf_dataset_get_result(story->dataset, bf_index_at(results, 0))->direction ==
            BF_DIRECTION_LOWER)
        ratios = (BfExtent){ratios.count, 1 / ratios.high, 1 / ratios.low};
    if (form == AS_BOUND || form == AS_LIMIT)
        bf_say(call,
               bf_spell_bound(form == AS_LIMIT ? fact->limit : MAX(ratios.high - 1, 1 - ratios.low))
                   .text);
    else if (form == AS_FACTOR)
        bf_say_range(call, spell(ratios.high < 1 ? ratios.high : ratios.low, TRUE, FALSE),
                     spell(ratios.high < 1 ? ratios.low : ratios.high, TRUE, FALSE));
    else if (form == AS_CHANGE)
        bf_say_range(call, bf_format_change(ratios.low), bf_format_change(ratios.high));
    else
        say_size(call, ratios, form == AS_SIZE && bf_extent_takes_times(ratios),
                 mean && results->len >= story->basis->len / 2 && results->len > 1);
    return TRUE;
}

static gboolean expand_evidence(const BfCall *call) {
    int divisor = -1;
    if (!bf_call_find_per(call, &divisor))
        return FALSE;
    if (divisor >= 0) {
        g_autofree char *name = g_strconcat("overall_", bf_divisor_name(divisor), NULL);
        bf_builder_link_page(call->builder, call->spans, name);
        return TRUE;
    }
    int result = bf_call_find_result(call);
    if (result >= 0)
        bf_builder_link_page(call->builder, call->spans,
                             bf_dataset_get_result(call->subject->dataset, result)->key);
    return result >= 0;
}

static gboolean expand_headline(const BfCall *call) {
    const BfStory *story = bf_builder_get_story(call->builder);
    gboolean contest = story->field->len > 0;
    BfChartSpec spec = {.type = contest ? BF_CHART_RANKING : BF_CHART_HEADLINE,
                        .name = "overall_headline",
                        .results = story->basis,
                        .runs = contest ? story->field : NULL,
                        .ranked = TRUE,
                        .cost = story->shape == &bf_shape_cost &&
                                bf_prevailing_trend(story) == BF_TREND_DOWN};
    /* One bar says little, where the results behind it can be shown. */
    if (story->analysis->comparisons->len == 1)
        spec = (BfChartSpec){
            .type = BF_CHART_CHANGES,
            .name = spec.name,
            .results = story->basis,
            .limit = story->basis->len > BF_HEADLINE_CHANGES + 2 ? BF_HEADLINE_CHANGES : 0};
    if (!bf_call_add_chart(call, &spec, "two runs that share a result with a direction"))
        return FALSE;
    call->builder->document->headline =
        ((BfBlock *)call->blocks->pdata[call->blocks->len - 1])->chart;
    return TRUE;
}

static BfChartTopic describe_topic(const BfCall *call, const BfStory *story, const BfWork *topic,
                                   BfTrend trend) {
    const BfTopicResults *named = story->analysis->topics->pdata[topic->topic];
    BfWriter *writer = bf_builder_get_writer(call->builder);
    const BfWork *program = story->program_of[bf_index_at(topic->results, 0)];
    gboolean lone = !named->own && topic->results->len <= BF_MAX_LONE_TESTS &&
                    bf_is_one_program(story, topic->results);
    /* Its largest mover is on its own page, where a quiet result is not. */
    const BfFact *peak = bf_fact_peak(story, topic->results, story->lead, trend);
    guint shown = bf_index_at(peak ? peak->results : topic->results, 0);
    return (BfChartTopic){lone ? bf_finish(writer, bf_name_program(writer, program))
                               : named->heading,
                          topic->results, bf_dataset_get_result(story->dataset, shown)->key};
}

static gboolean expand_topics(const BfCall *call) {
    const BfStory *story = bf_builder_get_story(call->builder);
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    double sign = bf_pull(story, story->basis, story->lead) < 0 ? -1 : 1;
    for (guint i = 0; i < story->topics->len; i++) {
        const GArray *results = ((BfWork *)story->topics->pdata[i])->results;
        if (results->len > 0)
            g_array_append_val(ranked,
                               ((BfRanked){i, sign * bf_pull(story, results, story->lead)}));
    }
    bf_rank(ranked);
    g_autofree BfChartTopic *topics = g_new0(BfChartTopic, ranked->len + 1);
    guint count = 0;
    GArray *singles = bf_story_list(story);
    guint lone = 0;
    for (guint i = 0; i < story->topics->len; i++)
        lone += ((BfWork *)story->topics->pdata[i])->results->len == 1;
    for (guint i = 0; i < ranked->len; i++) {
        const BfWork *topic = story->topics->pdata[bf_ranked_at(ranked, i).index];
        if (MIN(lone, ranked->len - lone) >= MIN_FOLDED_TOPICS && topic->results->len == 1)
            bf_indexes_add(singles, bf_index_at(topic->results, 0));
        else
            topics[count++] =
                describe_topic(call, story, topic, sign < 0 ? BF_TREND_DOWN : BF_TREND_UP);
    }
    if (singles->len > 0)
        topics[count++] = (BfChartTopic){bf_term("chart-topics-rest"), singles, NULL};
    return bf_call_add_chart(call,
                             &(BfChartSpec){.type = BF_CHART_TOPICS,
                                            .name = "overall_topics",
                                            .topics = topics,
                                            .topic_count = count,
                                            .cost = story->shape == &bf_shape_cost &&
                                                    bf_prevailing_trend(story) == BF_TREND_DOWN},
                             "two runs that share a result with a direction");
}

/* As the text calls the tests; NULL, for the chart's own names, if one has no name. */
static const char **name_panels(const BfCall *call, const GArray *results) {
    const BfStory *story = bf_builder_get_story(call->builder);
    BfWriter *writer = bf_builder_get_writer(call->builder);
    g_autofree const char **names = g_new(const char *, results->len);
    gboolean alone = bf_is_one_program(story, results);
    for (guint i = 0; i < results->len; i++) {
        guint result = bf_index_at(results, i);
        names[i] = !story->program_of[result] ? ""
                   : alone ? bf_finish(writer, bf_name_test(writer, result, FALSE))
                           : bf_name_row(writer, result);
        if (!*names[i])
            return NULL;
    }
    return g_steal_pointer(&names);
}

static gboolean expand_panels(const BfCall *call) {
    g_autoptr(GArray) results = bf_call_find_shown(call);
    if (!results)
        return FALSE;
    guint count = results->len;
    g_autofree const char **names = count > 1 ? name_panels(call, results) : NULL;
    const BfAnalysis *analysis = NULL;
    if (count == 0 || !bf_call_divide(call, results, &analysis))
        return count == 0;
    if (results->len == 1)
        return bf_call_add_chart_of(call, analysis,
                                    (BfChartSpec){.result = bf_index_at(results, 0)}, "a run");
    BfChartSpec spec = {.type = BF_CHART_PANELS,
                        .results = results,
                        .panels = results->len == count ? names : NULL};
    if (!bf_call_add_chart_of(call, analysis, spec, "results with bars"))
        return FALSE;
    BfBlock *figure = call->blocks->pdata[call->blocks->len - 1];
    BfDocument *document = call->builder->document;
    /* A profile has no headline chart but the one that opens it. */
    if (call->builder->told && !document->headline && document->pages->len == 1)
        document->headline = figure->chart;
    for (guint i = 0; i < results->len; i++)
        bf_builder_add_chart(
            call->builder, figure->children,
            bf_builder_make_chart(call->builder, analysis,
                                  (BfChartSpec){.result = bf_index_at(results, i)}));
    return TRUE;
}

static gboolean expand_rows(const BfCall *call) {
    g_autoptr(GArray) results = bf_call_find_shown(call);
    int divisor = -1;
    const BfAnalysis *analysis = NULL;
    if (!results || !bf_call_find_per(call, &divisor) || !bf_call_divide(call, results, &analysis))
        return FALSE;
    if (results->len > 0)
        bf_add_rows(call->builder, call->blocks, results,
                    divisor < 0 ? NULL : call->subject->analysis->derived[divisor]);
    return TRUE;
}

static gboolean check_top_level(const BfCall *call) {
    return call->blocks == bf_builder_get_blocks(call->builder) ||
           bf_call_fail(call, "\"%s\" cannot stand in a list or a quote", call->shortcode->name);
}

static gboolean expand_auto(const BfCall *call) {
    BfBuilder *builder = call->builder;
    int part = bf_call_choose(call, NULL, BF_PART_NAMES);
    if (part < 0 || !check_top_level(call))
        return FALSE;
    if (!builder->draft || !builder->draft->parts[part] || builder->in_note)
        return bf_call_fail(call, "an automatic part can be placed once, in the body");
    g_autofree char *text = g_steal_pointer(&builder->draft->parts[part]);
    return bf_builder_parse_blocks(builder, text, call->shortcode->position);
}

static gboolean expand_note(const BfCall *call) {
    BfBuilder *builder = call->builder;
    const char *target = bf_call_get(call, NULL);
    if (builder->in_note)
        return bf_call_fail(call, "a note cannot hold another");
    gboolean parsed = check_top_level(call);
    builder->in_note = TRUE;
    for (guint i = 0; parsed && i < builder->source->notes->len; i++) {
        BfChoice *note = builder->source->notes->pdata[i];
        if (g_str_equal(note->pattern, target) && g_hash_table_add(builder->placed_notes, note))
            parsed = bf_builder_parse_blocks(builder, note->value, note->position);
    }
    builder->in_note = FALSE;
    return parsed;
}

#define FIGURE_OPTIONS BF_RESULT_OPTIONS BF_RUN_OPTIONS " topic aside against as per"

const BfShortcodeKind bf_figure_shortcodes[] = {
    {"size", expand_figure, 0, G_MAXUINT, FIGURE_OPTIONS},
    {"mean", expand_figure, 0, G_MAXUINT, FIGURE_OPTIONS},
    {"between", bf_expand_between, 1, 1, "from run against as"},
    {"evidence", expand_evidence, 0, 1, "per"},
    {"power", bf_expand_figure_of_run, 0, 0, BF_RUN_OPTIONS},
    {"price", bf_expand_figure_of_run, 0, 0, BF_RUN_OPTIONS},
    {0},
};

const BfShortcodeKind bf_story_shortcodes[] = {
    {"auto", expand_auto, 1, 1, ""},
    {"note", expand_note, 1, 1, ""},
    {"headline", expand_headline, 0, 0, BF_CHART_OPTIONS},
    {"topics", expand_topics, 0, 0, BF_CHART_OPTIONS},
    {"panels", expand_panels, 1, G_MAXUINT, "program skip per " BF_CHART_OPTIONS},
    {"rows", expand_rows, 1, G_MAXUINT, "program skip per"},
    {"sweep", bf_expand_sweep, 1, 1, "view"},
    {0},
};
