#include "analysis/components.h"

#include <string.h>

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789."
#define MAX_WORDS 32

/* The place of the name in a NULL-ended list, or the list's length. */
static guint place_in(const char *const *list, const char *name) {
    guint place = 0;
    while (list[place] && g_ascii_strcasecmp(list[place], name) != 0)
        place++;
    return place;
}

static gboolean is_display_part(const char *name) {
    static const char *const parts[] = {"Graphics",
                                        "Audio",
                                        "Monitor",
                                        "Desktop",
                                        "Display Server",
                                        "Display Driver",
                                        "OpenGL",
                                        "OpenCL",
                                        "Vulkan",
                                        "Screen Resolution",
                                        NULL};
    return parts[place_in(parts, name)] != NULL;
}

static gboolean continues_word(char inside, char outside) {
    return g_ascii_isdigit(inside) ? g_ascii_isdigit(outside) : g_ascii_isalpha(outside);
}

/* "6.6" is in "6.6.0-rc1", but "12" is not in "1920x1200". The word is in lower case. */
static gboolean has_word(const char *text, const char *word) {
    gsize length = strlen(word);
    for (const char *at = text; *at; at++)
        if (g_ascii_tolower(*at) == word[0] && g_ascii_strncasecmp(at, word, length) == 0 &&
            (at == text || !continues_word(word[0], at[-1])) &&
            !continues_word(word[length - 1], at[length]))
            return TRUE;
    return FALSE;
}

/* Whether a word of the variant is in its own value of a component and not in the other value. */
static gboolean variant_names_value(const char *variant, const char *own, const char *other) {
    g_autofree char *lower = g_ascii_strdown(variant, -1);
    g_auto(GStrv) words = g_strsplit(g_strcanon(lower, WORD_CHARACTERS, ' '), " ", MAX_WORDS);
    for (GStrv word = words; *word; word++) {
        gsize shortest = strpbrk(*word, "0123456789") ? 2 : 3;
        if (strlen(*word) >= shortest && has_word(own, *word) && !has_word(other, *word))
            return TRUE;
    }
    return FALSE;
}

/* A component while the groups are gone through. Group numbers here count from 1. */
typedef struct {
    BfDifference difference;
    guint seen_in;
    guint differs_in;
    guint run; /* the first that lists it in the group seen_in */
    const char *value;
} Tally;

static void tally_value(const BfAnalysis *analysis, Tally *tally, guint run, const char *value) {
    guint group = analysis->runs[run].group + 1;
    if (tally->seen_in != group) {
        tally->seen_in = group;
        tally->run = run;
        tally->value = value;
    }
    if (run == tally->run || strcmp(value, tally->value) == 0)
        return;
    BfDifference *difference = &tally->difference;
    if (difference->groups == 0) {
        difference->first = tally->run;
        difference->second = run;
    }
    difference->groups += tally->differs_in != group;
    tally->differs_in = group;
    difference->under_test =
        difference->under_test ||
        variant_names_value(bf_analysis_get_variant(analysis, run), value, tally->value) ||
        variant_names_value(bf_analysis_get_variant(analysis, tally->run), tally->value, value);
}

static void tally_fields(const BfAnalysis *analysis, guint run, const GPtrArray *fields,
                         GHashTable *numbers, GArray *tallies) {
    for (guint i = 0; i < fields->len; i++) {
        const BfField *field = fields->pdata[i];
        if (!*field->value)
            continue;
        guint number = bf_name_number(numbers, field->name);
        if (number == tallies->len) {
            Tally tally = {
                .difference = {.name = field->name, .display = is_display_part(field->name)}};
            g_array_append_val(tallies, tally);
        }
        tally_value(analysis, &g_array_index(tallies, Tally, number), run, field->value);
    }
}

static guint count_compared_groups(const BfAnalysis *analysis) {
    guint count = 0;
    for (guint i = 0; i < analysis->groups->len; i++)
        count += ((const BfGroup *)analysis->groups->pdata[i])->runs->len > 1;
    return count;
}

/* Where the names give nothing away, it is the weightiest part that changes in every group. */
static void presume_subject(const BfAnalysis *analysis, GArray *differences) {
    static const char *const by_weight[] = {"Processor",   "OS",   "Kernel", "Compiler",
                                            "File-System", "Disk", NULL};
    guint groups = count_compared_groups(analysis);
    BfDifference *subject = NULL;
    for (guint i = 0; i < differences->len; i++) {
        BfDifference *difference = &g_array_index(differences, BfDifference, i);
        if (difference->under_test)
            return;
        if (!difference->display && difference->groups == groups &&
            (!subject ||
             place_in(by_weight, difference->name) < place_in(by_weight, subject->name)))
            subject = difference;
    }
    if (subject)
        subject->under_test = TRUE;
}

GArray *bf_analysis_find_differences(const BfAnalysis *analysis) {
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    for (guint i = 0; i < analysis->shown_runs->len; i++) {
        guint index = g_array_index(analysis->shown_runs, guint, i);
        const BfRun *run = bf_dataset_get_run(analysis->dataset, index);
        tally_fields(analysis, index, run->hardware, numbers, tallies);
        tally_fields(analysis, index, run->software, numbers, tallies);
    }
    GArray *differences = g_array_new(FALSE, FALSE, sizeof(BfDifference));
    for (guint i = 0; i < tallies->len; i++)
        if (g_array_index(tallies, Tally, i).difference.groups)
            g_array_append_val(differences, g_array_index(tallies, Tally, i).difference);
    presume_subject(analysis, differences);
    return differences;
}
