/* Whether one variant is another with something turned off, going by their names. */
#include "story/shape.h"

#include "base/text.h"

#include <string.h>

#define MAX_VARIANTS 4
#define MAX_NAME_BYTES 200

/* Each gives what else the name says, and what it turns off. */
static const char *const switches[] = {
    ("^(?<rest>.*[ ,(]|)(?:no[ _-]|without |w/o "
     "|-f?m?no-|--(?:no|disable|without)-)(?<what>[^,()]+)\\)?$"),
    "^(?<rest>.*[,(] ?|.* (?=\\S+=)|)(?<what>[^,()=]+?)(?:[ =_-]|: )(?:off|disabled)\\)?$",
    "^(?<rest>.*[ ,]|)no(?<what>[^aeiouy\\W]{2,5})$",
    "^(?<rest>)(?<what>.+?) (?<flaw>vulnerable|unmitigated)$",
};

typedef struct {
    char *rest, *what;
    gboolean is_flaw;
} Switch;

static void switch_clear(Switch *found) {
    g_free(found->rest);
    g_free(found->what);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Switch, switch_clear)

static Switch read_switch(const char *name) {
    for (gsize i = 0; i < G_N_ELEMENTS(switches) && strlen(name) <= MAX_NAME_BYTES; i++) {
        g_autoptr(GRegex) pattern = g_regex_new(switches[i], G_REGEX_CASELESS, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(pattern, name, 0, &match))
            continue;
        g_autofree char *flaw = g_match_info_fetch_named(match, "flaw");
        Switch found = {g_match_info_fetch_named(match, "rest"),
                        g_strstrip(g_match_info_fetch_named(match, "what")), flaw != NULL};
        g_strstrip(g_strdelimit(found.rest, ",(", ' '));
        /* What has no vowel is an abbreviation. */
        for (char *at = found.what; *at && !strpbrk(found.what, "aeiouyAEIOUY"); at++)
            *at = g_ascii_toupper(*at);
        return found;
    }
    return (Switch){0};
}

char *bf_name_turns_off(const char *name) {
    g_auto(Switch) found = read_switch(name);
    return g_steal_pointer(&found.what);
}

static gboolean contains(const char *text, const char *part) {
    g_autofree char *folded_text = g_utf8_casefold(text, -1);
    g_autofree char *folded_part = g_utf8_casefold(part, -1);
    return strstr(folded_text, folded_part) != NULL;
}

/* The others must differ from it in nothing else that their names show. */
static gboolean others_have_it(const GPtrArray *variants, guint without, const Switch *off) {
    for (guint i = 0; i < variants->len; i++) {
        const char *name = variants->pdata[i];
        g_auto(Switch) other = i == without ? (Switch){0} : read_switch(name);
        gboolean related = variants->len == 2 || contains(name, off->what) ||
                           contains(name, "default") || contains(name, "stock") || other.what;
        if (i != without && (!contains(name, off->rest) || !related ||
                             (other.what && g_ascii_strcasecmp(other.what, off->what) == 0)))
            return FALSE;
    }
    return TRUE;
}

BfFeature bf_find_feature(const BfAnalysis *analysis, const BfStoryOptions *options) {
    const GPtrArray *variants = analysis->variants;
    BfFeature feature = {.without = analysis->baseline_variant};
    for (guint i = 0; variants->len > 1 && variants->len <= MAX_VARIANTS && i < variants->len;
         i++) {
        g_auto(Switch) off = read_switch(variants->pdata[i]);
        if (feature.name || !off.what || !*off.what || !others_have_it(variants, i, &off))
            continue;
        feature = (BfFeature){g_steal_pointer(&off.what), off.is_flaw, i};
    }
    if (options->feature) {
        bf_set_text(&feature.name, options->feature);
        feature.is_flaw = FALSE;
    }
    return feature;
}

/* Among many, the first is seldom meant, if another is called the base. */
static const char *find_named_base(const BfAnalysis *analysis) {
    for (guint i = 0; analysis->variants->len > 2 && i < analysis->variants->len; i++) {
        const char *name = analysis->variants->pdata[i];
        if (g_ascii_strcasecmp(name, "base") == 0 || g_ascii_strcasecmp(name, "baseline") == 0)
            return i == analysis->baseline_variant ? NULL : name;
    }
    return NULL;
}

const char *bf_story_choose_baseline(const BfAnalysis *analysis, const BfStoryOptions *options) {
    BfFeature feature = bf_find_feature(analysis, options);
    gboolean moves = feature.name && feature.without != analysis->baseline_variant &&
                     (!options->shape || g_str_equal(options->shape, bf_shape_cost.name));
    gboolean is_cost = feature.name != NULL;
    g_free(feature.name);
    if (moves || !bf_analysis_has_subject(analysis))
        return moves     ? analysis->variants->pdata[feature.without]
               : is_cost ? NULL
                         : find_named_base(analysis);
    g_autoptr(BfStory) story = bf_story_new(analysis, options);
    return story->shape == &bf_shape_review
               ? bf_analysis_get_variant(analysis, bf_find_nearest_rival(story))
               : NULL;
}

GPtrArray *bf_story_choose_order(const BfAnalysis *analysis, const BfStoryOptions *options) {
    BfFeature feature = bf_find_feature(analysis, options);
    g_autofree char *name = feature.name;
    if (!name || (options->shape && !g_str_equal(options->shape, bf_shape_cost.name)))
        return NULL;
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    g_ptr_array_add(order, analysis->variants->pdata[feature.without]);
    for (int turns_off = FALSE; turns_off <= TRUE; turns_off++) {
        for (guint i = 0; i < analysis->variants->len; i++) {
            g_autofree char *off = bf_name_turns_off(analysis->variants->pdata[i]);
            if (i != feature.without && (off != NULL) == turns_off)
                g_ptr_array_add(order, analysis->variants->pdata[i]);
        }
    }
    gboolean moves =
        memcmp(order->pdata, analysis->variants->pdata, order->len * sizeof(char *)) != 0;
    return moves ? g_steal_pointer(&order) : NULL;
}
