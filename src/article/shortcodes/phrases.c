#include "article/shortcodes/phrases.h"

#include "article/english.h"

#include <string.h>

#define MAX_LISTED_NAMES 4
#define MAX_LISTED_GROUPS 3

void bf_say(const BfCall *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    bf_spans_add(call->spans, call->style, g_strdelimit(text, "\n", ' '));
}

void bf_say_separator(const BfCall *call, guint index, guint count) {
    if (index > 0)
        bf_say(call, "%s", index + 1 == count ? " and " : ", ");
}

void bf_say_range(const BfCall *call, BfNumberText low, BfNumberText high) {
    if (!g_str_equal(low.text, high.text))
        bf_say(call, "%s to ", low.text);
    bf_say(call, "%s", high.text);
}

void bf_say_names(const BfCall *call, const GPtrArray *names) {
    BfCall named = *call;
    named.style.italic |= call->subject->names_are_words;
    gboolean quoted = call->subject->names_are_words && call->builder->unstyled;
    gboolean cut = names->len > MAX_LISTED_NAMES;
    guint listed = cut ? 1 : names->len;
    for (guint i = 0; i < listed; i++) {
        bf_say_separator(call, i, listed);
        bf_say(&named, quoted ? "“%s”" : "%s", (char *)names->pdata[i]);
    }
    if (cut)
        bf_say(call, " and %s others", bf_spell_count(names->len - listed).text);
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

void bf_say_baseline(const BfCall *call, const GArray *comparisons) {
    g_autoptr(GPtrArray) names = list_variants(call->subject, comparisons, TRUE);
    if (names->len == 1)
        bf_say_names(call, names);
    else
        bf_say(call, "each system's baseline");
}

void bf_say_candidates(const BfCall *call, const GArray *comparisons) {
    g_autoptr(GPtrArray) names = list_variants(call->subject, comparisons, FALSE);
    bf_say_names(call, names);
}

static void say_groups(const BfCall *call, const gboolean *chosen, guint count) {
    const BfSubject *subject = call->subject;
    for (guint i = 0, said = 0; i < subject->analysis->groups->len; i++) {
        if (!chosen[i])
            continue;
        bf_say_separator(call, said++, count);
        bf_say(call, "%s%s", subject->groups_are_systems ? "the " : "",
               bf_subject_get_group(subject, i)->name);
    }
}

void bf_say_where(const BfCall *call, const GArray *comparisons, gboolean as_rest) {
    const BfSubject *subject = call->subject;
    guint total = subject->analysis->groups->len;
    g_autofree gboolean *chosen = g_new0(gboolean, total);
    guint count = 0;
    for (guint i = 0; i < comparisons->len; i++) {
        guint group = bf_subject_get_comparison(subject, bf_index_at(comparisons, i))->group;
        count += !chosen[group];
        chosen[group] = TRUE;
    }
    const char *noun = subject->groups_are_systems ? "systems" : "groups";
    gboolean all = count == total && total > 1;
    bf_say(call, "%s ",
           subject->groups_are_systems        ? "on"
           : all || count > MAX_LISTED_GROUPS ? "in"
                                              : "for");
    g_autofree char *family = count > 2 && !all && subject->groups_are_systems
                                  ? bf_subject_find_family(subject, chosen)
                                  : NULL;
    if (all && count == 2) {
        bf_say(call, "both %s", noun);
    } else if (all) {
        bf_say(call, "all %s %s", bf_spell_count(count).text, noun);
    } else if (family) {
        bf_say(call, "the %s %s systems", bf_spell_count(count).text, family);
    } else if (as_rest && count > 1) {
        bf_say(call, "the other %s", bf_spell_count(count).text);
    } else if (count <= MAX_LISTED_GROUPS) {
        say_groups(call, chosen, count);
    } else {
        bf_say(call, "%s of the %s %s", bf_spell_count(count).text, bf_spell_count(total).text,
               noun);
    }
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
