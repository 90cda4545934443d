/* Runs and systems as a reader would call them. */
#include "article/writing/writer.h"

#include "article/english.h"

#include <string.h>

#define MAX_LISTED 3
#define MAX_NAME_BYTES 48
#define MAX_WHOLE_NAME_BYTES 20
#define DUAL "2 x "

/* "The EPYC 9654" takes an article, as a run that is named after its processor. */
static gboolean names_hardware(const BfRun *run, const char *name) {
    g_autofree char *head = g_strchomp(g_strndup(name, strcspn(name, "(")));
    const char *last = strrchr(head, ' ');
    const char *parts[] = {bf_run_get_component(run, "Processor"),
                           bf_run_get_component(run, "Graphics")};
    last = last ? last + 1 : head;
    return strlen(last) > 3 && strpbrk(name, G_CSET_DIGITS) &&
           ((parts[0] && bf_has_word(parts[0], last)) || (parts[1] && bf_has_word(parts[1], last)));
}

static gboolean all_variants_have(const BfAnalysis *analysis, const char *word) {
    guint i = 0;
    while (i < analysis->variants->len && bf_has_word(analysis->variants->pdata[i], word))
        i++;
    return i == analysis->variants->len;
}

/* A name as long as a command line goes by the words that not every run has. */
static const char *shorten_command(BfWriter *writer, const char *name) {
    if (strlen(name) <= MAX_NAME_BYTES || writer->story->analysis->variants->len < 2)
        return name;
    g_auto(GStrv) words = g_strsplit(name, " ", -1);
    guint first = 0;
    guint end = g_strv_length(words);
    while (first < end && all_variants_have(writer->story->analysis, words[first]))
        first++;
    while (end > first && all_variants_have(writer->story->analysis, words[end - 1]))
        end--;
    for (guint i = end; words[i]; i++)
        g_clear_pointer(&words[i], g_free);
    g_autofree char *rest = g_strjoinv(" ", words + first);
    return *rest ? bf_text(writer, "%s", rest) : name;
}

/* A long name, without a folder, file or "prefix: " that every run has. */
static const char *drop_shared_ends(BfWriter *writer, const char *name) {
    const GPtrArray *variants = writer->story->analysis->variants;
    const char *colon = strstr(name, ": ");
    const char *tail = strrchr(name, '/');
    gsize head = colon ? (gsize)(colon - name) + strlen(": ") : tail ? (gsize)(tail - name) + 1 : 0;
    gboolean long_name = FALSE;
    for (guint i = 0; (head || tail) && i < variants->len; i++) {
        const char *other = variants->pdata[i];
        long_name |= strlen(other) > MAX_WHOLE_NAME_BYTES;
        head = strncmp(other, name, head) == 0 && strlen(other) > head ? head : 0;
        tail = tail && g_str_has_suffix(other, tail) && !g_str_equal(other, tail) ? tail : NULL;
    }
    if (!long_name || variants->len < 2)
        return name;
    return tail ? bf_text(writer, "%.*s", (int)(tail - name), name) : name + head;
}

/* "Dual Xeon Gold 5220R" for "2 x Gold 5220R", if a family is given. */
static const char *name_machine(BfWriter *writer, const char *name, const char *family) {
    gboolean dual = g_str_has_prefix(name, DUAL);
    const char *model = name + (dual ? strlen(DUAL) : 0);
    const char *text = bf_verbatim(writer, family && !bf_has_word(model, family)
                                               ? bf_text(writer, "%s %s", family, model)
                                               : model);
    return dual ? bf_words(writer, "dual", "name", text, NULL) : text;
}

static const char *name_run(BfWriter *writer, guint run) {
    const char *name = shorten_command(
        writer, drop_shared_ends(writer, bf_analysis_get_variant(writer->story->analysis, run)));
    const char *text = bf_verbatim(writer, name);
    if (names_hardware(bf_dataset_get_run(writer->story->dataset, run), name))
        return bf_words(writer, "machine", "name", name_machine(writer, name, NULL), NULL);
    /* A name that could pass for a word or a number of the sentence is set off. */
    gboolean ordinary = strlen(name) <= 2 || !name[strspn(name, G_CSET_DIGITS)] ||
                        (strchr(name, ' ') && !g_ascii_isupper(*name)) ||
                        bf_words_include(writer, "ordinary-names", name);
    return ordinary ? bf_words(writer, "quoted", "name", text, NULL) : text;
}

BfName bf_name_runs(BfWriter *writer, const GArray *pairs, gboolean bases) {
    const BfAnalysis *analysis = writer->story->analysis;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < pairs->len; i++) {
        guint run = bases ? bf_pair_at(pairs, i).base : bf_pair_at(pairs, i).run;
        if (g_hash_table_add(seen, GUINT_TO_POINTER(analysis->runs[run].variant + 1)) &&
            names->len < MAX_LISTED)
            g_ptr_array_add(names, (gpointer)name_run(writer, run));
    }
    guint count = g_hash_table_size(seen);
    return (BfName){count > MAX_LISTED
                        ? bf_words(writer, "some-runs", "count", bf_spell_count(count).text, NULL)
                        : bf_joined(writer, names),
                    count > 1};
}

/* The length of the first word and its space, if all the chosen start with it; else 0. */
static gsize measure_stem(const GPtrArray *groups, const gboolean *chosen) {
    const char *first = NULL;
    gsize stem = 0;
    for (guint i = 0; i < groups->len; i++) {
        const char *name = ((BfGroup *)groups->pdata[i])->name;
        if (!chosen[i])
            continue;
        first = first ? first : name;
        stem = strcspn(name, " ") + 1;
        if (stem <= 3 || stem >= strlen(name) || strncmp(name, first, stem) != 0)
            return 0;
    }
    return stem;
}

/* "The EPYC 9654 and 9754": later names drop a first word that all have. */
static const char *list_systems(BfWriter *writer, const gboolean *chosen, const char *family) {
    const GPtrArray *groups = writer->story->analysis->groups;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    gsize stem = writer->story->subject->groups_are_systems ? measure_stem(groups, chosen) : 0;
    for (guint i = 0; i < groups->len; i++) {
        const char *name = ((BfGroup *)groups->pdata[i])->name;
        if (chosen[i])
            g_ptr_array_add(names,
                            (gpointer)name_machine(writer, name + (names->len ? stem : 0), family));
    }
    return bf_joined(writer, names);
}

BfName bf_name_systems(BfWriter *writer, const GArray *pairs, BfNaming naming) {
    const BfStory *story = writer->story;
    g_autofree gboolean *chosen = bf_groups_of(story, pairs);
    guint total = 0;
    guint count = 0;
    for (guint i = 0; i < story->analysis->groups->len; i++) {
        total += bf_subject_get_group(story->subject, i)->runs->len > 1;
        count += chosen[i];
    }
    if (total < 2 || count == 0)
        return (BfName){"", FALSE};
    gboolean listed = count < (naming == BF_COUNT_FROM_TWO     ? 2U
                               : naming == BF_COUNT_FROM_THREE ? 3U
                                                               : 4U);
    g_autofree char *whole = count < total ? bf_find_family(story, pairs, FALSE) : NULL;
    g_autofree char *part = listed ? NULL : bf_find_family(story, pairs, TRUE);
    /* Beside "three Xeons", a fourth must not seem to be none. */
    g_autofree char *odd =
        naming == BF_COUNT_FROM_TWO && count == 1 ? bf_find_family(story, pairs, TRUE) : NULL;
    const char *phrase = count >= total                              ? "all-systems"
                         : whole                                     ? "family-of-systems"
                         : part && count + 1 < total                 ? "some-of-family"
                         : count <= MAX_LISTED                       ? "listed-systems"
                         : count + 1 == story->analysis->groups->len ? "all-systems-but"
                                                                     : "some-systems";
    for (guint i = 0; count > MAX_LISTED && i < story->analysis->groups->len; i++)
        chosen[i] = !chosen[i];
    return (BfName){bf_words(writer, phrase, "count", bf_spell_count(count).text, "total",
                             bf_spell_count(total).text, "one", BF_IF(count == 1), "two",
                             BF_IF(count == 2), "machines",
                             BF_IF(story->subject->groups_are_systems), "family",
                             bf_verbatim(writer, whole ? whole : part), "names",
                             count <= MAX_LISTED || count + 1 == story->analysis->groups->len
                                 ? list_systems(writer, chosen, odd)
                                 : "",
                             NULL),
                    count > 1};
}
