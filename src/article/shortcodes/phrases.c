#include "article/shortcodes/phrases.h"

#include "article/english.h"

#include <math.h>
#include <string.h>

#define MAX_LISTED_NAMES 4
#define MAX_LISTED_GROUPS 3

void bf_say(const BfCall *call, const char *text) {
    BfStyledText named = call->style;
    named.italic |= call->subject->names_are_words;
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n", ' ');
    bf_spans_add_marked(call->spans, call->style, named, line);
}

const char *bf_spell_range(const BfCall *call, BfNumberText low, BfNumberText high) {
    return g_str_equal(low.text, high.text)
               ? g_string_chunk_insert(call->texts, high.text)
               : bf_call_fill(call, "range", "low", low.text, "high", high.text);
}

const char *bf_spell_up_to(const BfCall *call, BfNumberText most) {
    return bf_call_fill(call, "say-up-to", "amount", most.text);
}

BfNumberText bf_spell_bound(double fraction) {
    double step = fraction <= 0.099 ? 0.1 : 1;
    return bf_with_suffix(
        bf_format_grouped(MAX(ceil(100 * fraction / step - 1e-9), 1) * step, step < 1), "%");
}

const char *bf_spell_names(const BfCall *call, const GPtrArray *names) {
    gboolean quoted = call->subject->names_are_words && call->builder->unstyled;
    gboolean cut = names->len > MAX_LISTED_NAMES;
    g_autoptr(GPtrArray) listed = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < (cut ? 1 : names->len); i++) {
        const char *name =
            quoted ? bf_call_fill(call, "quoted", "name", names->pdata[i]) : names->pdata[i];
        g_ptr_array_add(listed, g_strconcat(BF_MARK, name, BF_MARK, NULL));
    }
    return cut ? bf_call_fill(call, "say-others", "name", listed->pdata[0], "count",
                              bf_spell_count(names->len - 1).text)
               : bf_keep(call->texts, bf_fill_list(listed));
}

static GPtrArray *list_variants(const BfSubject *subject, const GArray *comparisons,
                                gboolean baselines) {
    const BfAnalysis *analysis = subject->analysis;
    g_autofree gboolean *seen = g_new0(gboolean, analysis->variants->len);
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < comparisons->len; i++) {
        const BfComparison *comparison =
            bf_subject_get_comparison(subject, bf_index_at(comparisons, i));
        guint run = baselines ? comparison->baseline : comparison->candidate;
        guint variant = analysis->runs[run].variant;
        if (!seen[variant])
            g_ptr_array_add(names, analysis->variants->pdata[variant]);
        seen[variant] = TRUE;
    }
    return names;
}

const char *bf_spell_baseline(const BfCall *call, const GArray *comparisons) {
    g_autoptr(GPtrArray) names = list_variants(call->subject, comparisons, TRUE);
    return names->len == 1 ? bf_spell_names(call, names) : bf_term("each-baseline");
}

const char *bf_spell_candidates(const BfCall *call, const GArray *comparisons) {
    g_autoptr(GPtrArray) names = list_variants(call->subject, comparisons, FALSE);
    return bf_spell_names(call, names);
}

static const char *list_groups(const BfCall *call, const gboolean *chosen) {
    const BfSubject *subject = call->subject;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < subject->analysis->groups->len; i++) {
        const char *name = bf_subject_get_group(subject, i)->name;
        if (chosen[i])
            g_ptr_array_add(names, subject->groups_are_systems ? bf_fill("machine", "name", name)
                                                               : g_strdup(name));
    }
    return bf_keep(call->texts, bf_fill_list(names));
}

const char *bf_spell_where(const BfCall *call, const GArray *comparisons, gboolean as_rest) {
    const BfSubject *subject = call->subject;
    guint total = subject->analysis->groups->len;
    g_autofree gboolean *chosen = g_new0(gboolean, total);
    guint count = 0;
    for (guint i = 0; i < comparisons->len; i++) {
        guint group = bf_subject_get_comparison(subject, bf_index_at(comparisons, i))->group;
        count += !chosen[group];
        chosen[group] = TRUE;
    }
    gboolean all = count == total && total > 1;
    g_autofree char *family = count > 2 && !all && subject->groups_are_systems
                                  ? bf_subject_find_family(subject, chosen, TRUE)
                                  : NULL;
    gboolean few = count <= MAX_LISTED_GROUPS;
    const char *phrase = all                    ? "say-where-all"
                         : family               ? "say-where-family"
                         : as_rest && count > 1 ? "say-where-rest"
                         : few                  ? "say-where-named"
                                                : "say-where-some";
    return bf_call_fill(call, phrase, "machines", BF_IF(subject->groups_are_systems), "count",
                        bf_spell_count(count).text, "total", bf_spell_count(total).text, "two",
                        BF_IF(count == 2), "few", BF_IF(few), "family", family, "names",
                        few ? list_groups(call, chosen) : "");
}

void bf_keep_extreme(const BfSubject *subject, GArray *comparisons, int result, gboolean best) {
    double extreme = 0;
    guint kept = 0;
    for (guint i = 0; i < comparisons->len; i++) {
        guint index = bf_index_at(comparisons, i);
        const BfComparison *comparison = bf_subject_get_comparison(subject, index);
        if (result < 0 ? comparison->geomean.results->len == 0 : !comparison->changes[result].known)
            continue;
        double ratio = result < 0 ? comparison->geomean.ratio : comparison->changes[result].ratio;
        if (kept == 0 || (best ? ratio > extreme : ratio < extreme)) {
            extreme = ratio;
            kept = 0;
        }
        if (ratio == extreme)
            g_array_index(comparisons, guint, kept++) = index;
    }
    g_array_set_size(comparisons, kept);
}
