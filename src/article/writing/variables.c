/* Facts as the variables of a phrase. Each figure is a shortcode, so that it follows the data. */
#include "article/writing/sweeps.h"

#include "article/english.h"
#include "article/writing/plain_names.h"
#include "base/text.h"
#include "model/metric.h"

#include <string.h>

/* A wider interval bounds nothing that a reader cares about. */
#define USEFUL_LIMIT 0.06
#define MAX_NAMED_TESTS 2
/* Below this ratio, a percentage of speed and one of time are too far apart to pass for each other.
 */
#define MUCH_SLOWER 0.6
#define LONG_SECONDS 600

/* Most phrases use a few of a fact's many variables, and names and figures take time to make. */
static gboolean wants(const BfWriter *writer, const char *name) {
    return g_hash_table_contains(writer->wanted, name);
}

/* Also NAME_many, for its verb. */
static void set_name(BfWriter *writer, json_t *object, const char *name, BfName value) {
    bf_set_word(object, name, value.text);
    bf_set_flag(object, bf_text(writer, "%s_many", name), value.many);
}

/* Zero is false. */
static void set_count(BfWriter *writer, json_t *object, const char *name, guint count) {
    if (wants(writer, name))
        set_name(writer, object, name,
                 (BfName){count ? bf_spell_count(count).text : "", count > 1});
}

const char *bf_choose_results(BfWriter *writer, const GArray *results) {
    const BfStory *story = writer->story;
    if (results == story->basis || results->len == 0)
        return "";
    guint first = bf_index_at(results, 0);
    const BfWork *topic = story->topics->pdata[story->analysis->results[first].topic];
    if (results == topic->results)
        return bf_argument(writer, "topic",
                           ((BfTopicResults *)story->analysis->topics->pdata[topic->topic])->id);
    const BfWork *program = story->program_of[first];
    const BfProgram *whole =
        program ? g_hash_table_lookup(story->subject->programs_by_title, program->title) : NULL;
    guint counted = 0;
    for (guint i = 0; whole && results->len == program->results->len && i < whole->results->len;
         i++)
        counted += story->analysis->results[bf_index_at(whole->results, i)].kind == BF_ROLE_COUNTED;
    if (results->len > 1 && counted == results->len && bf_arrays_equal(results, program->results))
        return bf_argument(writer, "program", program->title);
    if (results->len == story->basis->len + story->aside->len && story->aside->len > 0 &&
        memcmp(results->data, story->basis->data, story->basis->len * sizeof(guint)) == 0)
        return " aside=yes";
    g_autoptr(GString) keys = g_string_new(NULL);
    for (guint i = 0; i < results->len; i++)
        g_string_append(
            keys, bf_argument(writer, NULL,
                              bf_dataset_get_result(story->dataset, bf_index_at(results, i))->key));
    return bf_text(writer, "%s", keys->str);
}

static const char *choose_run(BfWriter *writer, const char *option, guint run) {
    return bf_argument(writer, option, bf_dataset_get_run(writer->story->dataset, run)->name);
}

/* The pairs of a fact have one variant on either side, or else one base. */
static const char *choose_pairs(BfWriter *writer, const GArray *pairs) {
    const BfStory *story = writer->story;
    const BfAnalysis *analysis = story->analysis;
    BfPair first = bf_pair_at(pairs, 0);
    int comparison = analysis->runs[first.run].comparison;
    gboolean usual = comparison >= 0 &&
                     bf_subject_get_comparison(story->subject, comparison)->baseline == first.base;
    gboolean one_variant = analysis->variants->len == 2 && analysis->two_factor && usual;
    g_autoptr(GString) choice = g_string_new(NULL);
    for (guint i = 0; i < pairs->len && !(usual && pairs->len == analysis->comparisons->len); i++) {
        guint run = bf_pair_at(pairs, i).run;
        const char *group = bf_dataset_get_run(story->dataset, run)->group;
        g_string_append(choice, one_variant ? bf_argument(writer, "group", group)
                                            : choose_run(writer, "run", run));
    }
    if (!usual)
        g_string_append(choice, analysis->two_factor
                                    ? bf_argument(writer, "against",
                                                  bf_analysis_get_variant(analysis, first.base))
                                    : choose_run(writer, "against", first.base));
    return bf_text(writer, "%s", choice->str);
}

/* Fenced like a name, but not escaped. */
static const char *shortcode(BfWriter *writer, const char *name, const char *arguments,
                             const char *more) {
    return bf_text(writer, "\xfe{{< %s%s%s >}}\xff", name, arguments, more);
}

static gboolean is_noisy(const BfFact *fact) {
    return fact->tested && fact->limit > USEFUL_LIMIT;
}

static void set_figures(BfWriter *writer, json_t *object, const BfFact *fact) {
    const char *name = fact->kind == BF_FACT_MEAN ? "mean" : "size";
    const BfStory *story = fact->story;
    const char *results = story->derived && fact->results == story->basis
                              ? ""
                              : bf_choose_results(writer, fact->results);
    if (story->derived)
        results = bf_text(writer, "%s per=%s", results, bf_per_name(story->divisor));
    const char *arguments = bf_text(writer, "%s%s", results, choose_pairs(writer, fact->pairs));
    gboolean limited = fact->tested && fact->limit > 0 && fact->limit <= USEFUL_LIMIT;
    const char *const forms[][2] = {{"size", ""},
                                    {"factor", " as=factor"},
                                    {"bound", " as=bound"},
                                    {"change", " as=change"},
                                    {"amount", " as=value"},
                                    {"limit", limited ? " as=limit" : NULL},
                                    {"noise", is_noisy(fact) ? " as=limit" : NULL}};
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        if (wants(writer, forms[i][0]))
            bf_set_word(object, forms[i][0],
                        forms[i][1] ? shortcode(writer, name, arguments, forms[i][1]) : "");
    }
}

static void set_values(BfWriter *writer, json_t *object, const BfFact *fact) {
    if (fact->results->len != 1 || fact->pairs->len > 1 || fact->story->derived)
        return;
    BfPair pair = bf_pair_at(fact->pairs, 0);
    const BfDataset *dataset = writer->story->dataset;
    const BfResult *result = bf_dataset_get_result(dataset, bf_index_at(fact->results, 0));
    const BfResult *beside =
        fact->beside ? bf_dataset_get_result(dataset, bf_index_at(fact->beside->results, 0)) : NULL;
    const char *like = beside ? bf_choose_unit(writer, result, beside) : "";
    const char *key = bf_text(writer, "%s%s", bf_argument(writer, NULL, result->key), like);
    const char *same_unit = beside && (*like || g_str_equal(bf_result_display(result).unit,
                                                            bf_result_display(beside).unit))
                                ? " unit=no"
                                : "";
    bf_set_word(object, "from_value",
                shortcode(writer, "value", key,
                          bf_text(writer, "%s round=yes%s", choose_run(writer, "run", pair.run),
                                  same_unit)));
    /* "From 23 seconds to 42 minutes" tells what "23,018 to 2,538,816 ms" does not. */
    double seconds = bf_unit_conversion(result->unit, "s");
    BfExtent values = bf_value_extent(result);
    gboolean clocked = seconds * values.low >= 1 && seconds * values.high > LONG_SECONDS &&
                       bf_fact_reach(fact) > G_LN10;
    bf_set_word(object, "value",
                shortcode(writer, "value", key,
                          bf_text(writer, "%s %s", choose_run(writer, "run", pair.run),
                                  clocked ? "unit=clock" : "round=yes")));
    bf_set_word(object, "base_value",
                shortcode(writer, "value", key,
                          bf_text(writer, "%s %s", choose_run(writer, "run", pair.base),
                                  clocked ? "unit=clock" : "round=yes unit=no")));
}

static void set_trend(BfWriter *writer, json_t *object, const BfFact *fact) {
    const BfStory *story = writer->story;
    BfTrend trend = bf_fact_trend(fact);
    const BfResult *first = bf_dataset_get_result(story->dataset, bf_index_at(fact->results, 0));
    bf_set_flag(object, "up", trend == BF_TREND_UP);
    bf_set_flag(object, "down", trend == BF_TREND_DOWN);
    bf_set_flag(object, "flat", trend == BF_TREND_LEVEL);
    bf_set_flag(object, "moves", bf_trend_moves(trend));
    bf_set_flag(object, "mostly_down", fact->downs > fact->ups);
    bf_set_flag(object, "above", fact->ratios.low > 1);
    bf_set_flag(object, "below", fact->ratios.high < 1);
    bf_set_flag(object, "equal", fact->ratios.low == 1 && fact->ratios.high == 1);
    bf_set_flag(object, "times", bf_extent_takes_times(fact->ratios));
    bf_set_flag(object, "single", fact->ratios.count == 1);
    bf_set_flag(object, "two", fact->ratios.count == 2);
    bf_set_flag(object, "averaged", fact->kind == BF_FACT_MEAN);
    bf_set_flag(object, "tested", fact->tested);
    bf_set_flag(object, "unsure",
                fact->tested && trend == BF_TREND_LEVEL &&
                    (bf_fact_reach(fact) > story->analysis->margin || is_noisy(fact)));
    bf_set_flag(object, "speed",
                !fact->story->derived &&
                    bf_measure_of(story->subject, fact->results) == BF_MEASURE_SPEED);
    bf_set_flag(object, "much_longer",
                fact->ratios.high < MUCH_SLOWER && bf_is_one_program(story, fact->results) &&
                    first->direction == BF_DIRECTION_LOWER &&
                    bf_unit_quantity(first->unit) == BF_QUANTITY_TIME);
    if (wants(writer, "scored"))
        bf_set_flag(object, "scored", bf_glob_matches("*score", first->unit));
    bf_set_flag(object, "less_is_better", first->direction == BF_DIRECTION_LOWER);
    if (wants(writer, "metric"))
        bf_set_word(object, "metric",
                    bf_words(writer,
                             bf_text(writer, "kind-%s", bf_kind_name(bf_result_get_kind(first))),
                             NULL));
    if (wants(writer, "complete"))
        bf_set_flag(object, "complete",
                    fact->pairs->len == 1 ||
                        bf_results_shared(fact->story, fact->results, fact->pairs)->len ==
                            fact->results->len);
    set_count(writer, object, "members", fact->ratios.count);
    set_count(writer, object, "ups", fact->ups);
    set_count(writer, object, "downs", fact->downs);
    /* Beside tested results, an untested one is never called clear. */
    gboolean mixed = story->analysis->has_errors && fact->kind == BF_FACT_EACH;
    set_count(writer, object, "clear_ups", fact->ups - (mixed ? fact->bare_ups : 0));
    set_count(writer, object, "clear_downs", fact->downs - (mixed ? fact->bare_downs : 0));
    set_count(writer, object, "bare_ups", fact->bare_ups);
    set_count(writer, object, "bare_downs", fact->bare_downs);
    set_count(writer, object, "bare", mixed ? fact->bare_ups + fact->bare_downs : 0);
    set_count(writer, object, "likely", fact->likely);
}

static const char *name_tests(BfWriter *writer, const GArray *results) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; results->len <= MAX_NAMED_TESTS && i < results->len; i++) {
        const char *name = bf_name_test(writer, bf_index_at(results, i), results->len == 1);
        if (!*name || (results->len > 1 && strpbrk(name, "," G_CSET_DIGITS)))
            return "";
        g_ptr_array_add(names, (gpointer)name);
    }
    return names->len > 1 ? bf_words(writer, "tests", "names", bf_joined(writer, names), NULL)
                          : bf_joined(writer, names);
}

/* The run's place in the field, and its power or price. */
static void set_standing(BfWriter *writer, json_t *object, const BfFact *fact) {
    const BfStory *story = fact->story;
    BfPair pair = bf_pair_at(fact->pairs, 0);
    g_auto(GStrv) ordinals =
        fact->rank ? g_strsplit(bf_words(writer, "ordinals", NULL), ", ", -1) : NULL;
    bf_set_word(object, "ordinal",
                ordinals && fact->rank <= g_strv_length(ordinals) ? ordinals[fact->rank - 1] : "");
    set_count(writer, object, "rank", fact->rank);
    bf_set_flag(object, "ranked", fact->rank > 0);
    bf_set_flag(object, "leads", fact->rank == 1);
    bf_set_flag(object, "fewer", story->field->len < writer->story->field->len);
    if (wants(writer, "own_name"))
        bf_set_word(object, "own_name",
                    bf_verbatim(writer, bf_analysis_get_variant(story->analysis, pair.run)));
    if (wants(writer, "base_name"))
        bf_set_word(object, "base_name",
                    bf_verbatim(writer, bf_analysis_get_variant(story->analysis, pair.base)));
    gboolean watts = story->derived && story->divisor == BF_PER_WATT;
    bf_set_flag(object, "divided", story->derived != NULL);
    bf_set_flag(object, "watts", watts);
    if (!story->derived)
        return;
    const char *name = watts ? "power" : "price";
    bf_set_word(object, "figure", shortcode(writer, name, choose_run(writer, "run", pair.run), ""));
    bf_set_word(object, "base_figure",
                shortcode(writer, name, choose_run(writer, "run", pair.base), ""));
}

static json_t *describe_fact(BfWriter *writer, const BfFact *fact) {
    const BfStory *story = writer->story;
    json_t *object = json_object();
    if (wants(writer, "what"))
        set_name(writer, object, "what", bf_name_results(writer, fact->results, FALSE));
    if (wants(writer, "work"))
        set_name(writer, object, "work", bf_name_results(writer, fact->results, TRUE));
    if (wants(writer, "who"))
        set_name(writer, object, "who", bf_name_runs(writer, fact->pairs, FALSE));
    if (wants(writer, "base"))
        bf_set_word(object, "base", bf_name_runs(writer, fact->pairs, TRUE).text);
    if (wants(writer, "systems"))
        set_name(writer, object, "systems", bf_name_systems(writer, fact->pairs, fact->naming));
    bf_set_flag(object, "everywhere", fact->pairs->len >= story->lead->len);
    if (wants(writer, "test"))
        bf_set_word(object, "test", name_tests(writer, fact->results));
    set_count(writer, object, "results", fact->results->len);
    set_count(writer, object, "count", fact->count);
    set_count(writer, object, "total", fact->total);
    bf_set_flag(object, "all_of_them", fact->count == fact->total);
    bf_set_flag(object, "of_two", fact->total == 2);
    bf_set_flag(object, "from_last", fact->earlier == fact->total);
    bf_set_word(object, "names",
                fact->kind == BF_FACT_FAILED ? bf_list_results(writer, fact->results) : "");
    guint run = bf_pair_at(fact->pairs, 0).run;
    gboolean other = story->lead->len > 0 && story->field->len == 0 &&
                     story->analysis->runs[run].variant !=
                         story->analysis->runs[bf_pair_at(story->lead, 0).run].variant;
    bf_set_flag(object, "other_variant", other);
    bf_set_word(object, "switch",
                other && fact->ratios.count > 0 ? bf_verbatim(writer, bf_find_switch(story, run))
                                                : "");
    const char *options = fact->located ? bf_name_options(writer, fact->results) : NULL;
    bf_set_word(object, "among", options ? options : "");
    bf_set_word(object, "option",
                fact->option
                    ? bf_words(writer, "quoted", "name", bf_verbatim(writer, fact->option), NULL)
                    : "");
    bf_set_word(object, "value", "");
    if (wants(writer, "value") || wants(writer, "base_value") || wants(writer, "from_value"))
        set_values(writer, object, fact);
    set_standing(writer, object, fact);
    if (fact->results->len > 0)
        bf_set_word(object, "program",
                    bf_name_program(writer, story->program_of[bf_index_at(fact->results, 0)]));
    if (fact->ratios.count > 0) {
        set_figures(writer, object, fact);
        set_trend(writer, object, fact);
    }
    return object;
}

/* Each item has `first`, and `joint` to put before it. */
static void finish_list(BfWriter *writer, json_t *variables, const char *name) {
    json_t *list = json_object_get(variables, name);
    gsize count = json_array_size(list);
    gboolean many = count > 1;
    gboolean compound = FALSE;
    for (gsize i = 0; i < count; i++) {
        json_t *item = json_array_get(list, i);
        /* Such a list is of runs, whatever its results. */
        if (!json_object_get(item, "work") || json_is_true(json_object_get(item, "divided")) ||
            json_is_true(json_object_get(item, "ranked")))
            continue;
        many |= json_is_true(json_object_get(item, "work_many"));
        compound |= strstr(json_string_value(json_object_get(item, "work")), " and ") != NULL;
    }
    for (gsize i = 0; i < count; i++) {
        json_t *item = json_array_get(list, i);
        bf_set_flag(item, "first", i == 0);
        bf_set_word(item, "joint",
                    i == 0          ? ""
                    : i + 1 < count ? ", "
                                    : bf_text(writer, "%s %s ", compound ? "," : "",
                                              bf_words(writer, "and", NULL)));
    }
    bf_set_flag(variables, bf_text(writer, "%s_many", name), many);
    bf_set_flag(variables, bf_text(writer, "%s_several", name), count > 1);
    bf_set_flag(variables, bf_text(writer, "has_%s", name), TRUE);
}

const char *bf_word_claim(BfWriter *writer, const BfClaim *claim, gboolean optional) {
    json_t *variables = json_object();
    bf_want_variables(writer, claim->phrase);
    for (guint i = 0; i < claim->roles->len; i++) {
        const BfRole *role = &g_array_index(claim->roles, BfRole, i);
        if (!wants(writer, role->name) && !role->listed)
            continue;
        json_t *fact = role->fact->course ? bf_describe_course(writer, role->fact->course)
                                          : describe_fact(writer, role->fact);
        if (!role->listed) {
            json_object_set_new(variables, role->name, fact);
            continue;
        }
        if (!json_object_get(variables, role->name))
            json_object_set_new(variables, role->name, json_array());
        json_array_append_new(json_object_get(variables, role->name), fact);
        finish_list(writer, variables, role->name);
    }
    return bf_sentence(writer, claim->phrase, variables, optional);
}

/* A common noun loses its capital, which the start of a sentence gives back. */
static BfName name_feature(BfWriter *writer) {
    const BfFeature *feature = &writer->story->feature;
    if (!feature->name || writer->story->shape != &bf_shape_cost)
        return (BfName){"", FALSE};
    if (feature->is_flaw || g_ascii_strcasecmp(feature->name, "mitigation") == 0)
        return (BfName){bf_words(writer, "mitigations", "flaw",
                                 feature->is_flaw ? bf_verbatim(writer, feature->name) : "", NULL),
                        TRUE};
    g_autofree char *lower =
        writer->source->feature ? g_strdup(feature->name) : bf_lower_title_case(feature->name);
    gboolean common = !lower[strspn(lower, G_CSET_a_2_z " ")];
    return (BfName){common ? bf_text(writer, "%s", lower) : bf_verbatim(writer, feature->name),
                    g_str_has_suffix(lower, "s") && !g_str_has_suffix(lower, "ss")};
}

json_t *bf_variables_of_story(BfWriter *writer) {
    const BfStory *story = writer->story;
    json_t *object = json_object();
    bf_set_flag(object, "contest", story->field->len > 0);
    bf_set_flag(object, "profile", story->basis->len == 0);
    bf_set_flag(object, story->shape->name, TRUE);
    if (wants(writer, "feature"))
        set_name(writer, object, "feature", name_feature(writer));
    if (wants(writer, "candidate"))
        bf_set_word(object, "candidate", bf_name_runs(writer, story->lead, FALSE).text);
    if (wants(writer, "baseline"))
        bf_set_word(object, "baseline", bf_name_runs(writer, story->lead, TRUE).text);
    if (wants(writer, "margin"))
        bf_set_word(object, "margin", bf_spell_margin(story->analysis->margin).text);
    bf_set_flag(object, "machines", story->subject->groups_are_systems);
    bf_set_flag(object, "reviewed", story->shape == &bf_shape_review);
    bf_set_flag(object, "per_watt", story->per[BF_PER_WATT] != NULL);
    bf_set_flag(object, "per_price", story->per[BF_PER_PRICE] != NULL);
    bf_set_flag(object, "errors", story->analysis->has_errors);
    bf_set_flag(object, "narrowed", story->narrowed);
    bf_set_flag(object, "uneven", story->uneven);
    bf_set_flag(object, "variants", story->candidates->len > 1);
    bf_set_flag(object, "of_speed", story->analysis->headline_kind == BF_KIND_SPEED);
    set_count(writer, object, "system_count", story->lead->len > 1 ? story->lead->len : 0);
    set_count(writer, object, "run_count", story->sole_run < 0 ? story->dataset->runs->len : 1);
    set_count(writer, object, "field_count", story->field->len);
    set_count(writer, object, "program_count", story->programs->len);
    set_count(writer, object, "basis_count", story->basis->len);
    return object;
}
