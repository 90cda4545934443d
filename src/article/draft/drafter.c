#include "article/draft/drafter.h"

#include "analysis/outliers.h"
#include "article/markdown/masked.h"
#include "base/escape.h"
#include "base/text.h"

#include <math.h>

/* Outliers are exceptions only while they are few: at most one result in this many. */
#define RESULTS_FOR_EACH_OUTLIER 8
#define MAX_SUSPECTS 5
#define MAX_HEAVY 2
#define MIN_RUNS_OF_FIELD 4

GArray *bf_list(BfDrafter *drafter) {
    GArray *list = bf_indexes_new();
    g_ptr_array_add(drafter->lists, list);
    return list;
}

GArray *bf_list_of(BfDrafter *drafter, guint index) {
    GArray *list = bf_list(drafter);
    bf_indexes_add(list, index);
    return list;
}

gboolean bf_list_has(const GArray *list, guint index) {
    for (guint i = 0; i < list->len; i++) {
        if (bf_index_at(list, i) == index)
            return TRUE;
    }
    return FALSE;
}

static void gather_comparisons(BfDrafter *drafter) {
    const BfAnalysis *analysis = drafter->analysis;
    g_autofree GArray **by_variant = g_new0(GArray *, analysis->variants->len);
    for (guint i = 0; i < analysis->comparisons->len; i++) {
        const BfComparison *comparison = analysis->comparisons->pdata[i];
        GArray **list = &by_variant[analysis->runs[comparison->candidate].variant];
        if (!*list) {
            *list = bf_list(drafter);
            g_ptr_array_add(drafter->variants, *list);
        }
        bf_indexes_add(*list, i);
        bf_indexes_add(drafter->comparisons, i);
        if (comparison->geomean.results->len > 1)
            bf_indexes_add(drafter->averaged, i);
    }
}

/* An author who accepts the finding vouches for the result. */
static gboolean is_vouched_for(const BfDrafter *drafter, guint result) {
    const char *key = bf_dataset_get_result(drafter->dataset, result)->key;
    for (guint i = 0; i < drafter->findings->len; i++) {
        const BfDiagnostic *finding = drafter->findings->pdata[i];
        if (finding->accepted && g_str_equal(finding->rule, "implausible-ratio") &&
            g_strcmp0(finding->key, key) == 0)
            return TRUE;
    }
    return FALSE;
}

static void gather_outliers(BfDrafter *drafter) {
    for (guint c = 0; c < drafter->averaged->len; c++) {
        g_autoptr(GArray) outliers = bf_comparison_find_outliers(
            bf_subject_get_comparison(drafter->subject, bf_index_at(drafter->averaged, c)));
        for (guint i = 0; i < outliers->len; i++) {
            const BfOutlier *outlier = &g_array_index(outliers, BfOutlier, i);
            GArray *list = outlier->implausible ? drafter->suspects : drafter->heavy;
            if (outlier->dominant && list->len <= MAX_SUSPECTS &&
                !bf_list_has(list, outlier->result))
                bf_indexes_add(list, outlier->result);
        }
    }
    guint most = drafter->counted->len / RESULTS_FOR_EACH_OUTLIER;
    if (drafter->suspects->len > MIN(most, MAX_SUSPECTS)) {
        g_array_set_size(drafter->suspects, 0);
        g_array_set_size(drafter->heavy, 0);
    }
    for (guint i = drafter->suspects->len; i-- > 0;) {
        if (!is_vouched_for(drafter, bf_index_at(drafter->suspects, i)))
            continue;
        if (!bf_list_has(drafter->heavy, bf_index_at(drafter->suspects, i)))
            bf_indexes_add(drafter->heavy, bf_index_at(drafter->suspects, i));
        g_array_remove_index(drafter->suspects, i);
    }
    if (drafter->suspects->len > 0 || drafter->heavy->len > MIN(most, MAX_HEAVY))
        g_array_set_size(drafter->heavy, 0);
}

/* A mean of nothing but suspects says nothing. */
static void drop_emptied_means(BfDrafter *drafter) {
    const GArray *suspects = drafter->suspects;
    for (guint i = drafter->averaged->len; suspects->len > 0 && i-- > 0;) {
        double ratio = 0;
        if (!bf_geomean_without(
                bf_subject_get_comparison(drafter->subject, bf_index_at(drafter->averaged, i)),
                (const guint *)suspects->data, suspects->len, &ratio))
            g_array_remove_index(drafter->averaged, i);
    }
}

double bf_trusted_mean(const BfDrafter *drafter, guint comparison) {
    const BfComparison *pair = bf_subject_get_comparison(drafter->subject, comparison);
    double ratio = pair->geomean.ratio;
    if (drafter->suspects->len > 0)
        bf_geomean_without(pair, (const guint *)drafter->suspects->data, drafter->suspects->len,
                           &ratio);
    return ratio;
}

static BfTrend find_prevailing(const BfDrafter *drafter) {
    guint counts[BF_TREND_COUNT] = {0};
    for (guint i = 0; i < drafter->averaged->len; i++) {
        double mean = bf_trusted_mean(drafter, bf_index_at(drafter->averaged, i));
        counts[bf_trend_of_ratio(drafter->subject, mean)]++;
    }
    if (counts[BF_TREND_UP] > 0)
        return counts[BF_TREND_DOWN] > 0 ? BF_TREND_UNCLEAR : BF_TREND_UP;
    return counts[BF_TREND_DOWN] > 0 ? BF_TREND_DOWN : BF_TREND_LEVEL;
}

BfDrafter *bf_drafter_new(const BfAnalysis *analysis, const BfDiagnostics *findings) {
    BfDrafter *drafter = g_new0(BfDrafter, 1);
    drafter->subject = bf_subject_new(analysis);
    drafter->analysis = analysis;
    drafter->dataset = analysis->dataset;
    drafter->findings = findings;
    drafter->out = g_string_new(NULL);
    drafter->texts = g_string_chunk_new(4096);
    drafter->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    drafter->counted = bf_counted_results(drafter->subject);
    g_ptr_array_add(drafter->lists, drafter->counted);
    drafter->comparisons = bf_list(drafter);
    drafter->averaged = bf_list(drafter);
    drafter->suspects = bf_list(drafter);
    drafter->heavy = bf_list(drafter);
    drafter->variants = g_ptr_array_new();
    gather_comparisons(drafter);
    gather_outliers(drafter);
    drop_emptied_means(drafter);
    drafter->prevailing = find_prevailing(drafter);
    return drafter;
}

void bf_drafter_free(BfDrafter *drafter) {
    bf_subject_free(drafter->subject);
    g_string_free(drafter->out, TRUE);
    g_string_chunk_free(drafter->texts);
    g_ptr_array_unref(drafter->lists);
    g_ptr_array_unref(drafter->variants);
    g_free(drafter);
}

void bf_write(BfDrafter *drafter, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(drafter->out, format, arguments);
    va_end(arguments);
}

void bf_write_break(BfDrafter *drafter) {
    GString *out = drafter->out;
    while (out->len > 0 && g_ascii_isspace(out->str[out->len - 1]))
        g_string_truncate(out, out->len - 1);
    g_string_append(out, "\n\n");
}

void bf_write_chapter(BfDrafter *drafter, const char *heading) {
    drafter->pattern = NULL;

    bf_write_break(drafter);
    bf_write(drafter, "%s %s\n\n", drafter->one_page ? "##" : "#", heading);
}

void bf_write_section(BfDrafter *drafter, const char *heading) {
    drafter->pattern = NULL;
    bf_write_break(drafter);
    bf_write(drafter, "%s %s\n\n", drafter->one_page ? "###" : "##", heading);
}

static const char *keep(BfDrafter *drafter, GString *text) {
    const char *kept = g_string_chunk_insert(drafter->texts, text->str);
    g_string_free(text, TRUE);
    return kept;
}

const char *bf_text(BfDrafter *drafter, const char *format, ...) {
    GString *text = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    return keep(drafter, text);
}

const char *bf_escaped(BfDrafter *drafter, const char *text) {
    GString *escaped = g_string_new(NULL);
    g_autofree char *line = bf_squeeze(text);
    bf_escape_markdown(escaped, line);
    g_strstrip(escaped->str);
    return keep(drafter, escaped);
}

const char *bf_opening(BfDrafter *drafter, const char *text) {
    return *text ? bf_text(drafter, "%c%s", g_ascii_toupper(*text), text + 1) : text;
}

const char *bf_joined(BfDrafter *drafter, const GPtrArray *texts) {
    GString *list = g_string_new(NULL);
    bf_append_list(list, texts, "and");
    return keep(drafter, list);
}

guint bf_take_turn(BfDrafter *drafter, BfTurn turn, guint count) {
    return drafter->turns[turn]++ % count;
}

const char *bf_option(BfDrafter *drafter, const char *name, const char *value) {
    GString *argument = g_string_new(NULL);
    bf_argument_append(argument, name, value);
    return keep(drafter, argument);
}

const char *bf_key(BfDrafter *drafter, guint result) {
    return bf_option(drafter, NULL, bf_dataset_get_result(drafter->dataset, result)->key);
}

const char *bf_keys(BfDrafter *drafter, const char *option, const GArray *results) {
    GString *arguments = g_string_new(NULL);
    for (guint i = 0; i < results->len; i++)
        bf_argument_append(arguments, option,
                           bf_dataset_get_result(drafter->dataset, bf_index_at(results, i))->key);
    return keep(drafter, arguments);
}

static void append_variants(const BfDrafter *drafter, GString *out, const GArray *comparisons) {
    const BfAnalysis *analysis = drafter->analysis;
    g_autofree gboolean *seen = g_new0(gboolean, analysis->variants->len);
    gsize start = out->len;
    guint count = 0;
    for (guint i = 0; i < comparisons->len; i++) {
        guint run =
            bf_subject_get_comparison(drafter->subject, bf_index_at(comparisons, i))->candidate;
        guint variant = analysis->runs[run].variant;
        if (!seen[variant])
            bf_argument_append(out, "run", analysis->variants->pdata[variant]);
        count += !seen[variant];
        seen[variant] = TRUE;
    }
    if (count == drafter->variants->len)
        g_string_truncate(out, start);
}

static void append_groups(const BfDrafter *drafter, GString *out, const GArray *comparisons) {
    const GPtrArray *groups = drafter->analysis->groups;
    g_autofree gboolean *chosen = g_new0(gboolean, groups->len);
    guint count = 0;
    for (guint i = 0; i < comparisons->len; i++) {
        guint group =
            bf_subject_get_comparison(drafter->subject, bf_index_at(comparisons, i))->group;
        count += !chosen[group];
        chosen[group] = TRUE;
    }
    gboolean by_exception = 2 * count > groups->len;
    /* `except` also matches variants, so a name that is both would take away too much. */
    for (guint i = 0; by_exception && i < groups->len; i++) {
        by_exception = chosen[i] || !g_ptr_array_find_with_equal_func(
                                        drafter->analysis->variants,
                                        ((BfGroup *)groups->pdata[i])->name, g_str_equal, NULL);
    }
    for (guint i = 0; i < groups->len; i++) {
        if (chosen[i] != by_exception)
            bf_argument_append(out, by_exception ? "except" : "group",
                               ((BfGroup *)groups->pdata[i])->name);
    }
}

const char *bf_choose(BfDrafter *drafter, const GArray *comparisons) {
    GString *arguments = g_string_new(NULL);
    append_variants(drafter, arguments, comparisons);
    append_groups(drafter, arguments, comparisons);
    return keep(drafter, arguments);
}

const char *bf_choose_program(BfDrafter *drafter, const BfProgram *program, const GArray *results) {
    const BfProgram *whole =
        g_hash_table_lookup(drafter->subject->programs_by_title, program->title);
    guint counted = 0;
    for (guint i = 0; whole->results->len == program->results->len && i < whole->results->len; i++)
        counted +=
            drafter->analysis->results[bf_index_at(whole->results, i)].kind == BF_ROLE_COUNTED;
    gboolean by_title = counted == results->len && results->len > 1;
    return by_title ? bf_option(drafter, "program", program->title)
                    : bf_keys(drafter, NULL, results);
}

const char *bf_name_candidate(BfDrafter *drafter, const GArray *comparisons) {
    GString *name = g_string_new("{{< candidate");
    append_variants(drafter, name, comparisons);
    return keep(drafter, g_string_append(name, " >}}"));
}

BfMovement bf_movement(const BfDrafter *drafter, const GArray *results, const GArray *comparisons) {
    BfMovement sum = {0};
    guint count = 0;
    for (guint c = 0; c < comparisons->len; c++) {
        const BfComparison *comparison =
            bf_subject_get_comparison(drafter->subject, bf_index_at(comparisons, c));
        for (guint i = 0; i < results->len; i++) {
            const BfChange *change = &comparison->changes[bf_index_at(results, i)];
            count += change->known;
            if (!change->known || !bf_trend_moves(bf_trend_of_change(drafter->subject, change)))
                continue;
            sum.net += log(change->ratio);
            double size = fabs(log(change->ratio));
            sum.size += size;
            if (size > sum.peak) {
                sum.peak = size;
                sum.peak_result = bf_index_at(results, i);
                sum.peak_comparison = bf_index_at(comparisons, c);
            }
        }
    }
    sum.net /= MAX(count, 1);
    sum.size /= MAX(count, 1);
    return sum;
}

GArray *bf_comparable_results(BfDrafter *drafter, const BfProgram *program) {
    GArray *results = bf_list(drafter);
    for (guint i = 0; i < program->results->len; i++) {
        guint result = bf_index_at(program->results, i);
        gboolean known = FALSE;
        for (guint c = 0; !known && c < drafter->comparisons->len; c++)
            known = bf_subject_get_comparison(drafter->subject, c)->changes[result].known;
        if (known && drafter->analysis->results[result].kind == BF_ROLE_COUNTED)
            bf_indexes_add(results, result);
    }
    return results;
}

gboolean bf_runs_form_field(const BfDrafter *drafter) {
    return drafter->analysis->groups->len == 1 && drafter->dataset->runs->len >= MIN_RUNS_OF_FIELD;
}
