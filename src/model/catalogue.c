#include "model/catalogue.h"

#include "model/catalogue_file.h"

#include <string.h>

/* Loaded once and never changed. Its strings point into the texts of the files. */
typedef struct {
    char *topics_text;
    char *tests_text;
    GPtrArray *tests;       /* BfKnownTest * */
    GHashTable *by_id;      /* to BfTopic * */
    GHashTable *by_word;    /* to BfTopic * */
    GHashTable *by_profile; /* to BfKnownTest * */
    GHashTable *by_title;   /* to BfKnownTest *, whatever the letter case */
    const BfTopic *other;
} Catalogue;

static BfTopic *add_topic(Catalogue *catalogue, const char *id, const char *heading) {
    BfTopic *topic = g_new(BfTopic, 1);
    *topic = (BfTopic){id, heading, .rank = g_hash_table_size(catalogue->by_id)};
    g_hash_table_insert(catalogue->by_id, (gpointer)id, topic);
    return topic;
}

static void load_topics(Catalogue *catalogue) {
    char *cursor = catalogue->topics_text = bf_catalogue_file_read("topics.tsv");
    enum { ID, HEADING, WORDS, FIELD_COUNT };
    char *fields[FIELD_COUNT];
    while (bf_catalogue_file_next_row(&cursor, fields, FIELD_COUNT)) {
        BfTopic *topic = add_topic(catalogue, fields[ID], fields[HEADING]);
        for (char *word; (word = bf_catalogue_file_next_word(&fields[WORDS]));)
            g_hash_table_insert(catalogue->by_word, word, topic);
    }
    catalogue->other = g_hash_table_lookup(catalogue->by_id, "other");
    if (!catalogue->other)
        catalogue->other = add_topic(catalogue, "other", "Other tests");
}

static void load_tests(Catalogue *catalogue) {
    char *cursor = catalogue->tests_text = bf_catalogue_file_read("tests.tsv");
    enum { PROFILE, TITLE, UNIT, DIRECTION, TOPIC, FIELD_COUNT };
    char *fields[FIELD_COUNT];
    while (bf_catalogue_file_next_row(&cursor, fields, FIELD_COUNT)) {
        const BfTopic *topic = g_hash_table_lookup(catalogue->by_id, fields[TOPIC]);
        BfKnownTest test = {fields[PROFILE], fields[TITLE], fields[UNIT],
                            bf_direction_named(fields[DIRECTION]),
                            .topic = topic ? topic : catalogue->other};
        g_ptr_array_add(catalogue->tests, g_memdup2(&test, sizeof test));
    }
    /* Backwards, so that the first row of a profile or title is the one that stays. */
    for (guint i = catalogue->tests->len; i-- > 0;) {
        BfKnownTest *test = catalogue->tests->pdata[i];
        test->same_title = g_hash_table_lookup(catalogue->by_title, test->title);
        g_hash_table_insert(catalogue->by_profile, (gpointer)test->profile, test);
        g_hash_table_insert(catalogue->by_title, (gpointer)test->title, test);
    }
}

static gpointer load_catalogue(gpointer unused G_GNUC_UNUSED) {
    Catalogue *catalogue = g_new0(Catalogue, 1);
    catalogue->tests = g_ptr_array_new();
    catalogue->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    catalogue->by_word = g_hash_table_new(g_str_hash, g_str_equal);
    catalogue->by_profile = bf_caseless_table_new(NULL);
    catalogue->by_title = bf_caseless_table_new(NULL);
    load_topics(catalogue);
    load_tests(catalogue);
    return catalogue;
}

static const Catalogue *get_catalogue(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, load_catalogue, NULL);
}

const GPtrArray *bf_catalogue_get_tests(void) {
    return get_catalogue()->tests;
}

const BfKnownTest *bf_catalogue_find_title(const char *title) {
    return g_hash_table_lookup(get_catalogue()->by_title, title);
}

const BfKnownTest *bf_catalogue_find_profile(const char *profile) {
    const char *slash = strrchr(profile, '/');
    g_autofree char *name = g_strdup(slash ? slash + 1 : profile);
    char *hyphen = strrchr(name, '-');
    if (hyphen && strchr(hyphen, '.') && hyphen[1 + strspn(hyphen + 1, "0123456789.")] == '\0')
        *hyphen = '\0';
    return g_hash_table_lookup(get_catalogue()->by_profile, name);
}

char *bf_catalogue_short_title(const char *title) {
    static const char *const leads[] = {"Apache ",      "Facebook ",     "Google ", "Maxon ",
                                        "Chaos Group ", "Neural Magic ", "Timed "};
    static const char *const ends[] = {" Community Server",
                                       " Benchmarks",
                                       " Benchmark",
                                       " Demo",
                                       " Molecular Dynamics Simulator",
                                       " Molecular Dynamics",
                                       " Scalable HeterOgeneous Computing"};
    if (!bf_catalogue_find_title(title))
        return g_strdup(title);
    /* "Redis 7.0 + memtier_benchmark" is Redis. */
    gsize digits = strcspn(title, G_CSET_DIGITS);
    gsize length = digits > 1 && strstr(title + digits, " + ") ? digits - 1 : strlen(title);
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        if (g_str_has_suffix(title, ends[i]))
            length = strlen(title) - strlen(ends[i]);
    /* "Apache HTTP Server" and "Apache Benchmark" are about Apache itself. */
    for (gsize i = 0; i < G_N_ELEMENTS(leads) && !strstr(title, " HTTP"); i++)
        if (g_str_has_prefix(title, leads[i]) && length > strlen(leads[i]))
            return g_strndup(title + strlen(leads[i]), length - strlen(leads[i]));
    return g_strndup(title, length);
}

static int longest_first(gconstpointer a, gconstpointer b) {
    const char *left = *(const char *const *)a;
    const char *right = *(const char *const *)b;
    int difference = (int)strlen(right) - (int)strlen(left);
    return difference ? difference : strcmp(left, right);
}

static gpointer list_units(gpointer unused G_GNUC_UNUSED) {
    const GPtrArray *tests = bf_catalogue_get_tests();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *units = g_ptr_array_new();
    for (guint i = 0; i < tests->len; i++) {
        const BfKnownTest *test = tests->pdata[i];
        if (*test->unit && g_hash_table_add(seen, (gpointer)test->unit))
            g_ptr_array_add(units, (gpointer)test->unit);
    }
    g_ptr_array_sort(units, longest_first);
    return units;
}

const GPtrArray *bf_catalogue_get_units(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, list_units, NULL);
}

/* The last telling word decides, as the head of an English phrase comes last: "Linux Kernel
 * Compilation" is about compiling. */
static const BfTopic *find_topic_by_words(const char *text) {
    g_auto(GStrv) words = bf_catalogue_split_words(text);
    for (guint i = g_strv_length(words); i-- > 0;) {
        const BfTopic *topic = g_hash_table_lookup(get_catalogue()->by_word, words[i]);
        if (topic)
            return topic;
    }
    return NULL;
}

/* Programmers name benchmarks "GzipDecompress": this gives "Gzip Decompress". */
static char *separate_camel_case(const char *text) {
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at; at++) {
        if (at > text && g_ascii_isupper(*at) && g_ascii_isalnum(at[-1]) &&
            (g_ascii_islower(at[-1]) || g_ascii_islower(at[1])))
            g_string_append_c(out, ' ');
        g_string_append_c(out, *at);
    }
    return g_string_free(out, FALSE);
}

static const BfTopic *guess_topic(const BfResult *result) {
    const BfTopic *topic = find_topic_by_words(result->title);
    if (topic)
        return topic;
    g_autofree char *separated = separate_camel_case(result->title);
    topic = find_topic_by_words(separated);
    return topic ? topic : find_topic_by_words(result->unit);
}

const BfTopic *bf_catalogue_get_topic(const BfResult *result) {
    const BfKnownTest *test = bf_catalogue_find_profile(result->profile);
    if (!test)
        test = bf_catalogue_find_title(result->former_title ? result->former_title : result->title);
    const BfTopic *topic = test ? test->topic : guess_topic(result);
    return topic ? topic : get_catalogue()->other;
}
