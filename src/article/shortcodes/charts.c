/* What an author may change of any chart, and the charts of a product review. */
#include "article/history/history.h"
#include "article/shortcodes/phrases.h"
#include "base/text.h"
#include "model/matching.h"

#include <string.h>

static gboolean names_chart(BfBuilder *builder, BfChoice *choice, const BfChart *chart) {
    if (!bf_glob_matches(choice->pattern, bf_chart_get_name(chart)) &&
        !bf_glob_matches(choice->pattern, bf_chart_get_title(chart)))
        return FALSE;
    g_hash_table_add(builder->used_choices, choice);
    return TRUE;
}

/* In a history a result is drawn over time, unless some of its runs are chosen. */
static BfChart *make(BfBuilder *builder, const BfAnalysis *analysis, const BfChartSpec *spec) {
    BfWriter *writer = analysis->dataset->axis && spec->type == BF_CHART_RESULT && !spec->runs
                           ? bf_builder_get_writer(builder)
                           : NULL;
    BfChart *over_time = writer ? bf_history_chart_test(writer, spec->result) : NULL;
    if (over_time)
        bf_chart_retitle(over_time, spec);
    return over_time ? over_time : bf_chart_new(analysis, spec);
}

BfChart *bf_builder_make_chart(BfBuilder *builder, const BfAnalysis *analysis, BfChartSpec spec) {
    const BfSelection *selection = builder->source->selection;
    if (builder->told && !spec.aside && analysis->dataset == builder->analysis->dataset)
        spec.aside = bf_builder_get_story(builder)->aside;
    g_autoptr(BfChart) chart = make(builder, analysis, &spec);
    const char *title = NULL;
    for (guint i = 0; chart && i < selection->chart_titles->len; i++) {
        BfChoice *choice = selection->chart_titles->pdata[i];
        title = names_chart(builder, choice, chart) && !title ? choice->value : title;
    }
    g_autoptr(GArray) runs = bf_indexes_new();
    for (guint i = 0; chart && i < selection->chart_runs->len; i++) {
        BfChoice *choice = selection->chart_runs->pdata[i];
        g_autoptr(GArray) found =
            names_chart(builder, choice, chart)
                ? bf_selection_find_runs(selection, analysis->dataset, choice, choice->value, NULL)
                : NULL;
        if (found)
            g_array_append_vals(runs, found->data, found->len);
    }
    if (!title && runs->len == 0)
        return g_steal_pointer(&chart);
    spec.name = bf_chart_get_name(chart);
    spec.title = title ? title : spec.title;
    spec.runs = runs->len > 0 ? runs : spec.runs;
    return make(builder, analysis, &spec);
}

gboolean bf_builder_check_chart_choices(BfBuilder *builder) {
    const BfSelection *selection = builder->source->selection;
    const GPtrArray *const lists[] = {selection->chart_titles, selection->chart_runs};
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < builder->document->charts->len; i++) {
        g_ptr_array_add(names, (gpointer)bf_chart_get_name(builder->document->charts->pdata[i]));
        g_ptr_array_add(names, (gpointer)bf_chart_get_title(builder->document->charts->pdata[i]));
    }
    for (gsize l = 0; l < G_N_ELEMENTS(lists); l++) {
        for (guint i = 0; i < lists[l]->len; i++) {
            const BfChoice *choice = lists[l]->pdata[i];
            if (!g_hash_table_contains(builder->used_choices, choice))
                return bf_builder_fail_unknown(builder, choice->position, "chart", choice->pattern,
                                               names);
            g_autoptr(GArray) runs =
                lists[l] == selection->chart_runs
                    ? bf_selection_find_runs(selection, builder->analysis->dataset, choice,
                                             choice->value, builder->error)
                    : bf_indexes_new();
            if (!runs)
                return FALSE;
        }
    }
    return TRUE;
}

gboolean bf_call_find_per(const BfCall *call, int *divisor) {
    *divisor = bf_call_get(call, "per") ? bf_call_choose(call, "per", "watt price") : -1;
    if (*divisor >= 0 && !call->subject->analysis->derived[*divisor])
        return bf_call_fail(call, "the data has no %s; give them in the front matter, as \"%s\"",
                            *divisor == BF_PER_WATT ? "power readings" : "prices",
                            *divisor == BF_PER_WATT ? "watts" : "prices");
    return *divisor >= 0 || !bf_call_get(call, "per");
}

gboolean bf_call_divide(const BfCall *call, GArray *results, const BfAnalysis **analysis) {
    int divisor = -1;
    *analysis = call->subject->analysis;
    if (!bf_call_find_per(call, &divisor) || divisor < 0)
        return divisor < 0 && !bf_call_get(call, "per");
    const BfDerived *derived = (*analysis)->derived[divisor];
    g_autoptr(GArray) found = bf_derived_find_all(derived, results);
    if (found->len == 0 && results->len > 0)
        return bf_call_fail(call, "none of these results is a speed with a %s",
                            divisor == BF_PER_WATT ? "power reading" : "price");
    g_array_append_vals(g_array_set_size(results, 0), found->data, found->len);
    *analysis = derived->analysis;
    return TRUE;
}

/* The same analysis, with the runs of `subject=` picked out. The document keeps it. */
static const BfAnalysis *emphasise(const BfCall *call, const BfAnalysis *analysis) {
    g_autoptr(GArray) runs = bf_call_find_named_runs(call, "subject");
    if (!runs)
        return NULL;
    GPtrArray *memory = call->builder->document->memory;
    BfAnalysis *copy = g_memdup2(analysis, sizeof *analysis);
    copy->runs = g_memdup2(analysis->runs, analysis->dataset->runs->len * sizeof *analysis->runs);
    g_ptr_array_add(memory, copy);
    g_ptr_array_add(memory, copy->runs);
    for (guint run = 0; run < analysis->dataset->runs->len; run++)
        copy->runs[run].subject = bf_indexes_have(runs, run);
    return copy;
}

static gboolean chooses_runs(const BfCall *call) {
    return bf_call_get(call, "run") || bf_call_get(call, "group") || bf_call_get(call, "except");
}

/* Charts of one name are one chart, so a second form of one needs a name of its own. */
static char *name_apart(const BfCall *call, const BfChart *chart) {
    const BfChart *known = g_hash_table_lookup(call->builder->charts, bf_chart_get_name(chart));
    gboolean differs =
        known && (bf_call_get(call, "order") ||
                  (bf_call_get(call, "title") &&
                   !g_str_equal(bf_chart_get_title(known), bf_chart_get_title(chart))));
    if (!differs && !bf_call_get(call, "subject"))
        return NULL;
    g_autofree char *hash = bf_short_hash(call->shortcode->text);
    return g_strconcat(bf_chart_get_name(chart), "_", hash, NULL);
}

gboolean bf_call_add_chart_of(const BfCall *call, const BfAnalysis *analysis, BfChartSpec spec,
                              const char *needs) {
    int ranked = bf_call_choose(call, "order", "usual value");
    gboolean narrowed = chooses_runs(call);
    g_autoptr(GArray) runs = ranked >= 0 && narrowed ? bf_call_find_runs(call) : NULL;
    if (ranked < 0 || (narrowed && !runs))
        return FALSE;
    analysis = bf_call_get(call, "subject") ? emphasise(call, analysis) : analysis;
    if (!analysis)
        return FALSE;
    spec.ranked |= ranked;
    spec.title = bf_call_get(call, "title");
    spec.runs = runs ? runs : spec.runs;
    spec.name = runs ? NULL : spec.name;
    BfChart *chart = bf_builder_make_chart(call->builder, analysis, spec);
    if (!chart)
        return bf_call_fail(call, "\"%s\" has nothing to show: it needs %s", call->shortcode->name,
                            needs);
    g_autofree char *name = name_apart(call, chart);
    if (name) {
        bf_chart_free(chart);
        spec.name = name;
        chart = bf_builder_make_chart(call->builder, analysis, spec);
    }
    bf_builder_add_chart(call->builder, call->blocks, chart);
    return TRUE;
}

gboolean bf_call_add_chart(const BfCall *call, BfChartSpec *spec, const char *needs) {
    return bf_call_add_chart_of(call, call->subject->analysis, *spec, needs);
}

gboolean bf_call_find_chosen(const BfCall *call, const GArray **results) {
    gboolean chooses = bf_call_get(call, NULL) || bf_call_get(call, "program") ||
                       bf_call_get(call, "skip") || bf_call_get(call, "topic");
    *results = chooses ? bf_call_find_basis(call, bf_builder_get_story(call->builder)) : NULL;
    return *results || !chooses;
}

/* With no choice, a story's chart shows what its text is about, and names who has no figure. */
static gboolean add_overall(const BfCall *call, BfChartType type, int divisor) {
    static const char *const names[][BF_DIVISOR_COUNT] = {{"overall_per-watt", "overall_per-price"},
                                                          {"overall_power", "overall_price"}};
    BfChartSpec spec = {.type = type, .divisor = MAX(divisor, 0)};
    if (!bf_call_find_chosen(call, &spec.results))
        return FALSE;
    const BfStory *per = divisor >= 0 && call->builder->told && !spec.results
                             ? bf_builder_get_story(call->builder)->per[divisor]
                             : NULL;
    if (per) {
        GArray *runs = g_array_append_vals(bf_story_list(per), per->field->data, per->field->len);
        spec.runs =
            g_array_append_vals(runs, per->derived->lacking->data, per->derived->lacking->len);
        spec.results = per->basis;
        spec.name = names[type == BF_CHART_SCATTER][divisor];
    }
    return bf_call_add_chart(call, &spec,
                             divisor < 0 ? "two runs, and a result that every run has"
                                         : "two runs with a figure, and a result that both have");
}

static gboolean expand_ranking(const BfCall *call) {
    int divisor = -1;
    return bf_call_find_per(call, &divisor) &&
           add_overall(call,
                       divisor >= 0                               ? BF_CHART_MERIT
                       : call->subject->analysis->groups->len > 1 ? BF_CHART_SYSTEMS
                                                                  : BF_CHART_RANKING,
                       divisor);
}

static gboolean expand_scatter(const BfCall *call) {
    int divisor = -1;
    return bf_call_find_per(call, &divisor) &&
           (divisor >= 0 ? add_overall(call, BF_CHART_SCATTER, divisor)
                         : bf_call_fail(call, "\"scatter\" needs per=watt or per=price"));
}

static gboolean expand_divisor(const BfCall *call) {
    gboolean watts = g_str_equal(call->shortcode->name, "watts");
    return bf_call_add_chart(
        call,
        &(BfChartSpec){.type = BF_CHART_DIVISOR, .divisor = watts ? BF_PER_WATT : BF_PER_PRICE},
        watts ? "power readings" : "prices");
}

static gboolean expand_lows(const BfCall *call) {
    g_autoptr(GArray) results = bf_call_find_shown(call);
    for (guint i = 0; results && i < results->len; i++) {
        if (!bf_call_add_chart(
                call, &(BfChartSpec){.type = BF_CHART_LOWS, .result = bf_index_at(results, i)},
                "the times of 100 frames or more"))
            return FALSE;
    }
    return results != NULL;
}

gboolean bf_expand_figure_of_run(const BfCall *call) {
    gboolean watts = g_str_equal(call->shortcode->name, "power");
    const BfDerived *derived = call->subject->analysis->derived[watts ? BF_PER_WATT : BF_PER_PRICE];
    g_autoptr(GArray) runs = bf_call_find_runs(call);
    if (runs && runs->len != 1)
        return bf_call_fail(call, "\"%s\" takes one run; add run=", call->shortcode->name);
    if (runs && (!derived || derived->figures[bf_index_at(runs, 0)] == 0))
        return bf_call_fail(call, "this run has no %s", watts ? "power reading" : "price");
    if (runs)
        bf_say(call, bf_derived_format(derived, bf_index_at(runs, 0)).text);
    return runs != NULL;
}

#define OVERALL_OPTIONS BF_RESULT_OPTIONS BF_CHART_OPTIONS " topic per"

const BfShortcodeKind bf_review_shortcodes[] = {
    {"ranking", expand_ranking, 0, G_MAXUINT, OVERALL_OPTIONS},
    {"scatter", expand_scatter, 0, G_MAXUINT, OVERALL_OPTIONS},
    {"watts", expand_divisor, 0, 0, BF_CHART_OPTIONS},
    {"prices", expand_divisor, 0, 0, BF_CHART_OPTIONS},
    {"lows", expand_lows, 1, G_MAXUINT, BF_CHART_OPTIONS},
    {0},
};
