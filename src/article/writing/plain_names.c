/* Programs, tests, runs and systems as a reader would call them. */
#include "article/writing/plain_names.h"

#include "article/english.h"
#include "base/text.h"
#include "model/catalogue.h"

#include <string.h>

#define MAX_NAMED_OPTIONS 3
#define MAX_LISTED 3
#define MAX_SPELLED_OUT 8
#define MAX_NAME_BYTES 48
#define MAX_WHOLE_NAME_BYTES 20
#define DUAL "2 x "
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

const char *bf_name_program(BfWriter *writer, const BfWork *program) {
    if (g_hash_table_size(writer->names) == 0)
        shorten_titles(writer);
    const char *name = bf_verbatim(writer, g_hash_table_lookup(writer->names, program));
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

/* The names of the programs that the results make up, whole and in turn; or NULL. */
static GPtrArray *name_whole_programs(BfWriter *writer, const GArray *results, guint most) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    guint expected = 0;
    for (guint i = 0; i < results->len && names->len <= most; i++) {
        BfWork *program = writer->story->program_of[bf_index_at(results, i)];
        if (!g_hash_table_add(counts, program))
            continue;
        g_ptr_array_add(names, (gpointer)bf_name_program(writer, program));
        expected += program->results->len;
    }
    return expected <= results->len && names->len <= most ? g_steal_pointer(&names) : NULL;
}

const char *bf_list_results(BfWriter *writer, const GArray *results) {
    g_autoptr(GPtrArray) names = name_whole_programs(writer, results, MAX_SPELLED_OUT);
    return names ? bf_joined(writer, names) : "";
}

static gboolean is_one_program(const BfStory *story, const GArray *results) {
    for (guint i = 1; i < results->len; i++) {
        if (story->program_of[bf_index_at(results, i)] !=
            story->program_of[bf_index_at(results, 0)])
            return FALSE;
    }
    return TRUE;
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
    if (!is_one_program(story, results) || whole->results->len > MAX_SEARCHED_RESULTS)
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

BfName bf_name_results(BfWriter *writer, const GArray *results, gboolean as_work) {
    const BfStory *story = writer->story;
    if (results->len == 0)
        return (BfName){"", FALSE};
    guint first = bf_index_at(results, 0);
    const BfWork *topic = story->topics->pdata[story->analysis->results[first].topic];
    gboolean alone = is_one_program(story, results);
    /* A test or two of one program do not speak for a kind of work. */
    if (as_work && results == topic->results && (!alone || results->len > 3))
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

/* "The EPYC 9654" takes an article, as a run that is named after its processor. */
static gboolean names_hardware(const BfRun *run, const char *name) {
    const char *last = strrchr(name, ' ');
    const char *parts[] = {bf_run_get_component(run, "Processor"),
                           bf_run_get_component(run, "Graphics")};
    last = last ? last + 1 : name;
    return strlen(last) > 3 && strpbrk(name, G_CSET_DIGITS) &&
           ((parts[0] && bf_has_word(parts[0], last)) || (parts[1] && bf_has_word(parts[1], last)));
}

/* Its variant, without a side that every run has: "EPYC" for "EPYC: Linux 6.6". */
static const char *find_own_name(const BfStory *story, guint run) {
    const BfDataset *dataset = story->dataset;
    GStrv sides = bf_dataset_get_run(dataset, run)->sides;
    for (guint side = 0;
         sides && !story->analysis->two_factor && dataset->runs->len > 1 && side < 2; side++) {
        guint alike = 0;
        while (alike < dataset->runs->len && bf_dataset_get_run(dataset, alike)->sides &&
               g_str_equal(bf_dataset_get_run(dataset, alike)->sides[side], sides[side]))
            alike++;
        if (alike == dataset->runs->len)
            return sides[!side];
    }
    return bf_analysis_get_variant(story->analysis, run);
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

static const char *name_run(BfWriter *writer, guint run) {
    const char *name =
        shorten_command(writer, drop_shared_ends(writer, find_own_name(writer->story, run)));
    const char *text = bf_verbatim(writer, name);
    if (names_hardware(bf_dataset_get_run(writer->story->dataset, run), name))
        return bf_words(writer, "machine", "name", text, NULL);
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
static const char *list_systems(BfWriter *writer, const gboolean *chosen) {
    const GPtrArray *groups = writer->story->analysis->groups;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    gsize stem = writer->story->subject->groups_are_systems ? measure_stem(groups, chosen) : 0;
    for (guint i = 0; i < groups->len; i++) {
        const char *name = ((BfGroup *)groups->pdata[i])->name;
        if (!chosen[i])
            continue;
        gboolean dual = g_str_has_prefix(name, DUAL);
        const char *text = bf_verbatim(writer, name + (dual         ? strlen(DUAL)
                                                       : names->len ? stem
                                                                    : 0));
        g_ptr_array_add(names,
                        (gpointer)(dual ? bf_words(writer, "dual", "name", text, NULL) : text));
    }
    return bf_joined(writer, names);
}

BfName bf_name_systems(BfWriter *writer, const GArray *pairs) {
    const BfStory *story = writer->story;
    guint total = 0;
    for (guint i = 0; i < story->analysis->groups->len; i++)
        total += bf_subject_get_group(story->subject, i)->runs->len > 1;
    if (total < 2 || pairs->len == 0)
        return (BfName){"", FALSE};
    g_autofree gboolean *chosen = g_new0(gboolean, story->analysis->groups->len);
    guint count = 0;
    for (guint i = 0; i < pairs->len; i++) {
        guint group = story->analysis->runs[bf_pair_at(pairs, i).run].group;
        count += !chosen[group];
        chosen[group] = TRUE;
    }
    gboolean machines = story->subject->groups_are_systems;
    g_autofree char *family =
        machines && count < total ? bf_subject_find_family(story->subject, chosen) : NULL;
    if (family && !bf_names_processor(family))
        g_clear_pointer(&family, g_free);
    const char *phrase = count >= total        ? "all-systems"
                         : family              ? "family-of-systems"
                         : count <= MAX_LISTED ? "listed-systems"
                                               : "some-systems";
    return (BfName){bf_words(writer, phrase, "count", bf_spell_count(count).text, "total",
                             bf_spell_count(total).text, "one", count == 1 ? "yes" : "", "two",
                             count == 2 ? "yes" : "", "machines", machines ? "yes" : "", "family",
                             bf_verbatim(writer, family), "names",
                             count <= MAX_LISTED ? list_systems(writer, chosen) : "", NULL),
                    count > 1};
}
