/* Programs and tests as a reader would call them. */
#include "article/writing/plain_names.h"

#include "article/english.h"
#include "base/text.h"
#include "model/catalogue.h"

#include <string.h>

#define MAX_NAMED_OPTIONS 3
#define MAX_LISTED 3
#define MAX_SPELLED_OUT 8
/* In a huge program, a result is told only from this many on either side, to keep time linear. */
#define SIBLING_REACH 64
#define MAX_SEARCHED_RESULTS 1000
/* A title's tail of more words than this spells out what its head means. */
#define MIN_SUBTITLE_WORDS 3

/* As the catalogue has it, and with no capitals on common nouns: "Linux kernel compilation". */
static char *shorten_title(BfWriter *writer, const char *title) {
    g_autofree char *brief = bf_catalogue_short_title(title);
    char *dash = strstr(brief, " - ");
    g_auto(GStrv) tail = g_strsplit(dash ? dash + strlen(" - ") : "", " ", -1);
    if (dash && g_strv_length(tail) > MIN_SUBTITLE_WORDS)
        *dash = '\0';
    g_auto(GStrv) words = g_strsplit(brief, " ", -1);
    for (guint i = g_strv_length(words);
         i > 1 && bf_words_include(writer, "title-nouns", words[i - 1]); i--)
        *words[i - 1] = g_ascii_tolower(*words[i - 1]);
    return g_strjoinv(" ", words);
}

/* Programs that would share a short name keep their titles. */
static void shorten_titles(BfWriter *writer) {
    const GPtrArray *programs = writer->story->programs;
    g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < programs->len; i++) {
        BfWork *program = programs->pdata[i];
        g_autofree char *shortened = shorten_title(writer, program->title);
        const char *name = bf_text(writer, "%s", shortened);
        BfWork *owner = g_hash_table_lookup(owners, name);
        g_hash_table_insert(writer->names, program, (gpointer)(owner ? program->title : name));
        if (owner)
            g_hash_table_insert(writer->names, owner, (gpointer)owner->title);
        g_hash_table_insert(owners, (gpointer)name, program);
    }
}

static const char *find_name(BfWriter *writer, const BfWork *program) {
    if (g_hash_table_size(writer->names) == 0)
        shorten_titles(writer);
    return g_hash_table_lookup(writer->names, program);
}

const char *bf_name_program(BfWriter *writer, const BfWork *program) {
    const char *name = bf_verbatim(writer, find_name(writer, program));
    return *name ? name : bf_words(writer, "nameless-test", NULL);
}

BfName bf_name_topic(BfWriter *writer, guint topic) {
    const BfTopicResults *named = writer->story->analysis->topics->pdata[topic];
    const char *phrase = bf_text(writer, "topic-%s", named->id);
    g_autofree char *lower = bf_lower_title_case(named->heading);
    const char *text = named->own                   ? NULL
                       : bf_phrasebook_find(phrase) ? bf_words(writer, phrase, NULL)
                                                    : bf_text(writer, "%s", lower);
    const char *noun = text ? text : named->heading;
    return (BfName){text ? text : bf_verbatim(writer, noun),
                    g_str_has_suffix(noun, "s") || strstr(noun, " and ")};
}

/* Sets *setting for one such as "500 threads", as against a name such as "Delete". */
static const char *word_label(BfWriter *writer, const BfLabel *label, gboolean in_words,
                              gboolean *setting) {
    g_autofree char *brief = bf_label_word_briefly(label);
    g_autofree char *name = bf_lower_title_case(label->name);
    if (label->form == BF_FORM_NAMED && strlen(label->value) == 1 &&
        g_ascii_isalpha(*label->value)) {
        const char *lettered = bf_verbatim(writer, bf_text(writer, "%s %s", name, label->value));
        return in_words ? bf_words(writer, "quoted", "name", lettered, NULL) : lettered;
    }
    gboolean keeps_name = !g_str_equal(brief, label->value) ||
                          (g_ascii_isdigit(*label->value) && !strchr(label->value, ' '));
    /* A number alone is no name for a test. */
    if (in_words && label->form == BF_FORM_BARE && *label->value &&
        !label->value[strspn(label->value, G_CSET_DIGITS)]) {
        *setting = TRUE;
        return bf_words(writer, "argument", "value", bf_verbatim(writer, label->value), NULL);
    }
    if (label->form != BF_FORM_NAMED || !keeps_name ||
        bf_words_include(writer, "plain-labels", name)) {
        g_autofree char *whole = bf_label_word(label);
        return bf_verbatim(writer, label->form == BF_FORM_ASSIGNED ? whole : brief);
    }
    *setting = TRUE;
    gsize length = strstr(name, " per ") ? (gsize)(strstr(name, " per ") - name) : strlen(name);
    gboolean counts = !label->value[strspn(label->value, G_CSET_DIGITS)] && length > 2 &&
                      name[length - 1] == 's' && name[length - 2] != 's';
    /* A name of one word may be no noun: "parallel 1". */
    if (in_words && !counts && !strchr(name, ' ') &&
        !bf_words_include(writer, "setting-nouns", name)) {
        *setting = FALSE;
        return bf_words(writer, "quoted", "name",
                        bf_verbatim(writer, bf_text(writer, "%s %s", name, label->value)), NULL);
    }
    g_autofree char *head = g_strndup(name, length);
    const char *noun = strrchr(head, ' ');
    if (in_words && noun && g_ascii_islower(*name) &&
        bf_words_include(writer, "amount-nouns", noun + 1))
        return bf_words(writer, "amount", "name", bf_verbatim(writer, name), "value",
                        bf_verbatim(writer, label->value), "vowel",
                        strchr("aeio", *name) ? "yes" : "", NULL);
    if (counts && g_str_equal(label->value, "1"))
        memmove(name + length - 1, name + length, strlen(name + length) + 1);
    return bf_verbatim(writer, bf_text(writer, "%s %s", counts ? label->value : name,
                                       counts ? name : label->value));
}

static GPtrArray *list_siblings(const BfStory *story, guint index) {
    GPtrArray *siblings = g_ptr_array_new();
    guint end = MIN(story->dataset->results->len, index + SIBLING_REACH);
    const BfResultRole *roles = story->analysis->results;
    for (guint i = index - MIN(index, SIBLING_REACH); i < end; i++) {
        if (i != index && story->program_of[i] == story->program_of[index] &&
            (roles[i].kind == BF_ROLE_COUNTED || roles[i].kind == roles[index].kind))
            g_ptr_array_add(siblings, bf_dataset_get_result(story->dataset, i));
    }
    return siblings;
}

static gboolean has_label(const BfResult *result, const BfLabel *label) {
    for (guint i = 0; i < result->labels->len; i++) {
        if (g_str_equal(bf_labels_at(result->labels, i)->value, label->value) &&
            g_str_equal(bf_labels_at(result->labels, i)->name, label->name))
            return TRUE;
    }
    return FALSE;
}

static const char *with_comma(BfWriter *writer, const char *list, const char *item) {
    return bf_text(writer, "%s%s%s", list, *list && *item ? ", " : "", item);
}

const char *bf_name_test(BfWriter *writer, guint index, gboolean in_words) {
    const BfResult *result = bf_dataset_get_result(writer->story->dataset, index);
    g_autoptr(GPtrArray) siblings = list_siblings(writer->story, index);
    g_autofree gboolean *told = g_new0(gboolean, siblings->len + 1);
    const char *name = "";
    g_autoptr(GPtrArray) settings = g_ptr_array_new();
    for (guint l = 0; l < result->labels->len; l++) {
        const BfLabel *label = bf_labels_at(result->labels, l);
        gboolean tells = FALSE;
        for (guint i = 0; i < siblings->len; i++) {
            /* Of many options, only those are named that the earlier ones leave a use for. */
            gboolean differs = !has_label(siblings->pdata[i], label);
            tells |= differs && (!told[i] || result->labels->len <= MAX_NAMED_OPTIONS);
            told[i] |= differs;
        }
        gboolean setting = FALSE;
        const char *words = tells ? word_label(writer, label, in_words, &setting) : "";
        if (setting && in_words)
            g_ptr_array_add(settings, (gpointer)words);
        else
            name = with_comma(writer, name, words);
    }
    for (guint i = 0; i < siblings->len; i++) {
        const BfResult *twin = siblings->pdata[i];
        if (!g_str_equal(twin->description, result->description) ||
            (bf_result_get_kind(twin) != bf_result_get_kind(result) &&
             bf_result_get_kind(result) == writer->story->analysis->headline_kind))
            continue;
        /* Of "Microseconds - Average Latency", the end is the name. */
        const char *remark = strstr(result->unit, " - ");
        const char *mark = g_str_equal(twin->unit, result->unit) ? result->version
                           : remark                              ? remark + strlen(" - ")
                                                                 : result->unit;
        name = with_comma(writer, name, bf_verbatim(writer, mark));
        break;
    }
    /* Two settings in words make a mouthful, so the test goes by its chart's title. */
    if (settings->len > 1)
        return bf_words(
            writer, "test", "name",
            bf_words(writer, "quoted", "name", bf_name_test(writer, index, FALSE), NULL), NULL);
    return in_words && (*name || settings->len > 0)
               ? bf_words(writer, "test", "name", name, "settings", bf_joined(writer, settings),
                          NULL)
               : name;
}

/* The length of " compression", if every program's name ends with that one common noun; else 0. */
static gsize measure_shared_noun(BfWriter *writer, const GPtrArray *programs) {
    const char *noun = strrchr(find_name(writer, programs->pdata[0]), ' ');
    for (guint i = 0; noun && i < programs->len; i++)
        noun = g_str_has_suffix(find_name(writer, programs->pdata[i]), noun) ? noun : NULL;
    return noun && bf_words_include(writer, "title-nouns", noun + 1) ? strlen(noun) : 0;
}

/* The names of the programs that the results make up, whole and in turn; or NULL. */
static GPtrArray *name_whole_programs(BfWriter *writer, const GArray *results, guint most) {
    g_autoptr(GPtrArray) programs = g_ptr_array_new();
    guint expected = 0;
    for (guint i = 0; i < results->len && programs->len <= most; i++) {
        BfWork *program = writer->story->program_of[bf_index_at(results, i)];
        if (g_ptr_array_find(programs, program, NULL))
            continue;
        g_ptr_array_add(programs, program);
        expected += program->results->len;
    }
    if (expected > results->len || programs->len > most || programs->len == 0)
        return NULL;
    gsize noun = measure_shared_noun(writer, programs);
    for (guint i = 0; i < programs->len; i++) {
        const char *name = find_name(writer, programs->pdata[i]);
        programs->pdata[i] =
            (gpointer)(noun > 0 && i + 1 < programs->len
                           ? bf_verbatim(writer,
                                         bf_text(writer, "%.*s", (int)(strlen(name) - noun), name))
                           : bf_name_program(writer, programs->pdata[i]));
    }
    return g_steal_pointer(&programs);
}

const char *bf_list_results(BfWriter *writer, const GArray *results) {
    g_autoptr(GPtrArray) names = name_whole_programs(writer, results, MAX_SPELLED_OUT);
    return names ? bf_joined(writer, names) : "";
}

/* A repeat in another unit, or a figure of another kind, is not what a part's name speaks of. */
static gboolean is_peer(const BfStory *story, guint index, guint first) {
    return story->analysis->results[index].kind != BF_ROLE_DUPLICATE &&
           bf_result_get_kind(bf_dataset_get_result(story->dataset, index)) ==
               bf_result_get_kind(bf_dataset_get_result(story->dataset, first));
}

/* Those of the first result's peers in the list that have the label. */
static GArray *keep_labelled(const BfStory *story, const GArray *results, guint first,
                             const BfLabel *label) {
    GArray *kept = bf_indexes_new();
    for (guint i = 0; i < results->len; i++) {
        guint index = bf_index_at(results, i);
        if (is_peer(story, index, first) &&
            (!label || has_label(bf_dataset_get_result(story->dataset, index), label)))
            bf_indexes_add(kept, index);
    }
    return kept;
}

static const char *name_by_options(BfWriter *writer, const GArray *results, gboolean exact) {
    const BfStory *story = writer->story;
    guint first = bf_index_at(results, 0);
    const BfWork *program = story->program_of[first];
    const BfProgram *whole = g_hash_table_lookup(story->subject->programs_by_title, program->title);
    if (!bf_is_one_program(story, results) || whole->results->len > MAX_SEARCHED_RESULTS)
        return NULL;
    g_autoptr(GArray) own = keep_labelled(story, results, first, NULL);
    g_autoptr(GArray) left = keep_labelled(story, whole->results, first, NULL);
    const BfLabels *labels = bf_dataset_get_result(story->dataset, first)->labels;
    const char *name = "";
    for (guint l = 0; l < labels->len && left->len > own->len; l++) {
        const BfLabel *label = bf_labels_at(labels, l);
        g_autoptr(GArray) sharing = keep_labelled(story, own, first, label);
        if (sharing->len < own->len)
            continue;
        g_autoptr(GArray) before = g_steal_pointer(&left);
        left = keep_labelled(story, before, first, label);
        gboolean setting;
        if (left->len < before->len)
            name = with_comma(writer, name, word_label(writer, label, FALSE, &setting));
    }
    return *name && (left->len == own->len || !exact)
               ? bf_words(writer, "one-result", "program", bf_name_program(writer, program), "test",
                          name, NULL)
               : NULL;
}

const char *bf_name_part(BfWriter *writer, const GArray *results) {
    return name_by_options(writer, results, TRUE);
}

const char *bf_name_options(BfWriter *writer, const GArray *results) {
    return name_by_options(writer, results, FALSE);
}

static const char *name_result(BfWriter *writer, guint index) {
    return bf_words(writer, "one-result", "program",
                    bf_name_program(writer, writer->story->program_of[index]), "test",
                    bf_name_test(writer, index, FALSE), NULL);
}

const char *bf_name_row(BfWriter *writer, guint index) {
    const BfWork *program = writer->story->program_of[index];
    return program ? bf_finish(writer,
                               bf_words(writer, "row", "program", bf_name_program(writer, program),
                                        "test", bf_name_test(writer, index, FALSE), NULL))
                   : bf_dataset_get_result(writer->story->dataset, index)->title;
}

BfName bf_name_results(BfWriter *writer, const GArray *results, gboolean as_work) {
    const BfStory *story = writer->story;
    if (results->len == 0)
        return (BfName){"", FALSE};
    guint first = bf_index_at(results, 0);
    const BfWork *topic = story->topics->pdata[story->analysis->results[first].topic];
    gboolean alone = bf_is_one_program(story, results);
    if (as_work && results == topic->results && (!alone || results->len > BF_MAX_LONE_TESTS))
        return bf_name_topic(writer, topic->topic);
    const char *program = bf_name_program(writer, story->program_of[first]);
    if (results->len == 1)
        return (BfName){name_result(writer, first), FALSE};
    g_autoptr(GPtrArray) programs = name_whole_programs(writer, results, MAX_LISTED);
    if (programs)
        return (BfName){bf_joined(writer, programs), programs->len > 1};
    const char *part = bf_name_part(writer, results);
    if (part)
        return (BfName){part, FALSE};
    if (results->len == 2 && !alone) {
        g_autoptr(GPtrArray) both = g_ptr_array_new();
        for (guint i = 0; i < results->len; i++)
            g_ptr_array_add(both, (gpointer)name_result(writer, bf_index_at(results, i)));
        return (BfName){bf_joined(writer, both), TRUE};
    }
    return (BfName){bf_words(writer, "some-results", "count", bf_spell_count(results->len).text,
                             "program", alone ? program : "", NULL),
                    TRUE};
}
