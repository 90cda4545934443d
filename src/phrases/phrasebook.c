#include "phrases/phrasebook.h"

#include "base/resources.h"
#include "base/settings.h"
#include "base/text.h"

#include <string.h>

/* All that a command needs which writes no article. */
#define CHECKS_FILE "checks.yaml"

/* Their phrases are given just the variables that their built-in wordings show. */
static const char *const closed_files[] = {CHECKS_FILE, "charts.yaml", "shortcodes.yaml",
                                           "notes.yaml", NULL};

typedef struct {
    const BfSetting *setting;
    gboolean closed;
    GPtrArray *wordings; /* a built-in phrase is parsed at its first use */
} Phrase;

struct BfPhrasebook {
    GHashTable *phrases; /* Phrase * by name */
    GPtrArray *files;    /* BfSetting * */
    GError *error;       /* of built-in files that are damaged */
};

static _Thread_local const BfPhrasebook *house;
static _Thread_local gboolean house_is_suspended;
static GPrivate fault = G_PRIVATE_INIT((GDestroyNotify)g_error_free);

static void note_fault(const GError *error) {
    if (error && !g_private_get(&fault))
        g_private_set(&fault, g_error_copy(error));
}

static void phrase_free(gpointer data) {
    g_clear_pointer(&((Phrase *)data)->wordings, g_ptr_array_unref);
    g_free(data);
}

static BfPhrasebook *phrasebook_new(void) {
    BfPhrasebook *book = g_new0(BfPhrasebook, 1);
    book->phrases = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, phrase_free);
    book->files = g_ptr_array_new_with_free_func((GDestroyNotify)bf_setting_free);
    return book;
}

void bf_phrasebook_free(BfPhrasebook *book) {
    if (!book)
        return;
    if (house == book)
        bf_phrasebook_use(NULL);
    g_hash_table_unref(book->phrases);
    g_ptr_array_unref(book->files);
    g_free(book);
}

static gboolean add_wording(GPtrArray *wordings, const BfSetting *setting, GError **error) {
    if (!bf_setting_expect(setting, BF_SETTING_TEXT, error))
        return FALSE;
    g_autoptr(GError) failure = NULL;
    BfMustache *wording =
        bf_mustache_parse(setting->position.file, setting->text, strlen(setting->text), &failure);
    if (!wording)
        return bf_fail(error, BF_ERROR_TEMPLATE, setting->position, "%s", failure->message);
    for (guint i = 0; i < wording->tags->len; i++) {
        /* Values are plain text, or come escaped for Markdown. */
        BfMustacheTag *tag = &g_array_index(wording->tags, BfMustacheTag, i);
        tag->kind = tag->kind == BF_TAG_ESCAPED ? BF_TAG_RAW : tag->kind;
        tag->position = setting->position;
    }
    g_ptr_array_add(wordings, wording);
    return TRUE;
}

static const GPtrArray *parse(Phrase *phrase, GError **error) {
    if (g_atomic_pointer_get(&phrase->wordings))
        return phrase->wordings;
    static GMutex lock;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    if (phrase->wordings)
        return phrase->wordings;
    const BfSetting *setting = phrase->setting;
    g_autoptr(GPtrArray) wordings =
        g_ptr_array_new_with_free_func((GDestroyNotify)bf_mustache_free);
    gboolean several = setting->kind == BF_SETTING_LIST && setting->items->len > 0;
    for (guint i = 0; i < (several ? setting->items->len : 1); i++) {
        if (!add_wording(wordings, several ? setting->items->pdata[i] : setting, error))
            return NULL;
    }
    g_atomic_pointer_set(&phrase->wordings, g_ptr_array_ref(wordings));
    return wordings;
}

static gboolean read_file(BfPhrasebook *book, const char *folder, const char *name,
                          GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    BfSetting *top = bf_settings_load(path, error);
    if (!top)
        return FALSE;
    g_ptr_array_add(book->files, top);
    gboolean closed = g_strv_contains(closed_files, name);
    for (guint i = 0; i < top->items->len; i++) {
        Phrase phrase = {top->items->pdata[i], closed, NULL};
        g_hash_table_insert(book->phrases, phrase.setting->name, g_memdup2(&phrase, sizeof phrase));
    }
    return TRUE;
}

static gboolean read_folder(BfPhrasebook *book, const char *path, const char *except,
                            GError **error) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder)
        return bf_fail_errno(error, path, "open the folder of phrases");
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (const char *file; (file = g_dir_read_name(folder));) {
        if (*file != '.' && g_strcmp0(file, except) != 0 &&
            (g_str_has_suffix(file, ".yaml") || g_str_has_suffix(file, ".yml")))
            g_ptr_array_add(files, g_strdup(file));
    }
    bf_sort_texts(files);
    for (guint i = 0; i < files->len; i++) {
        if (!read_file(book, path, files->pdata[i], error))
            return FALSE;
    }
    return TRUE;
}

typedef enum { SHELF_CHECKS, SHELF_REST, SHELF_COUNT } Shelf;

static gpointer read_shelf(gpointer shelf) {
    BfPhrasebook *book = phrasebook_new();
    g_autofree char *path = bf_resource_path("templates/phrases");
    if (GPOINTER_TO_INT(shelf) == SHELF_CHECKS)
        read_file(book, path, CHECKS_FILE, &book->error);
    else
        read_folder(book, path, CHECKS_FILE, &book->error);
    return book;
}

static const BfPhrasebook *get_shelf(Shelf shelf) {
    static GOnce once[SHELF_COUNT] = {G_ONCE_INIT, G_ONCE_INIT};
    return g_once(&once[shelf], read_shelf, GINT_TO_POINTER(shelf));
}

static Phrase *find_built_in(const char *name) {
    Phrase *phrase = NULL;
    for (Shelf shelf = 0; !phrase && shelf < SHELF_COUNT; shelf++) {
        note_fault(get_shelf(shelf)->error);
        phrase = g_hash_table_lookup(get_shelf(shelf)->phrases, name);
    }
    return phrase;
}

/* Of "peak.size", "size"; NULL for a tag that names no variable. */
static char *variable_of(const BfMustacheTag *tag) {
    return tag->kind != BF_TAG_PARTIAL && tag->path && tag->path[0]
               ? tag->path[g_strv_length(tag->path) - 1]
               : NULL;
}

/* Adds the variables of wordings to a set; with `printed`, not those that only open sections. */
static GHashTable *gather(GHashTable *names, const GPtrArray *wordings, gboolean printed) {
    for (guint w = 0; w < wordings->len; w++) {
        const GArray *tags = ((BfMustache *)wordings->pdata[w])->tags;
        for (guint i = 0; i < tags->len; i++) {
            const BfMustacheTag *tag = &g_array_index(tags, BfMustacheTag, i);
            if (variable_of(tag) && (!printed || tag->kind == BF_TAG_RAW))
                g_hash_table_add(names, variable_of(tag));
        }
    }
    return names;
}

static GHashTable *set_new(void) {
    return g_hash_table_new(g_str_hash, g_str_equal);
}

static GPtrArray *list_sorted(GHashTable *set) {
    guint count = 0;
    g_autofree gpointer *keys = g_hash_table_get_keys_as_array(set, &count);
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(names, keys[i]);
    bf_sort_texts(names);
    return names;
}

static gboolean require_known(GHashTable *known, const char *kind, const char *name,
                              BfPosition position, GError **error) {
    if (g_hash_table_contains(known, name))
        return TRUE;
    g_autoptr(GPtrArray) names = list_sorted(known);
    g_autofree char *suggestion = bf_suggest(name, names);
    return bf_fail(error, BF_ERROR_TEMPLATE, position, "%s \"%s\"%s", kind, name, suggestion);
}

/* What the built-in phrases have: each of them by name, and the variables of the open ones. */
typedef struct {
    GHashTable *phrases, *variables;
} Known;

static gboolean check_tags(const GPtrArray *wordings, Known known, GError **error) {
    for (guint w = 0; w < wordings->len; w++) {
        const GArray *tags = ((BfMustache *)wordings->pdata[w])->tags;
        for (guint i = 0; i < tags->len; i++) {
            const BfMustacheTag *tag = &g_array_index(tags, BfMustacheTag, i);
            if ((tag->kind == BF_TAG_PARTIAL && !require_known(known.phrases, "there is no phrase",
                                                               tag->name, tag->position, error)) ||
                (variable_of(tag) && !require_known(known.variables, "this phrase has no variable",
                                                    variable_of(tag), tag->position, error)))
                return FALSE;
        }
    }
    return TRUE;
}

/* A caption that drops its figure, or a list of months that is short, would say something false. */
static gboolean check_complete(const Phrase *own, const Phrase *usual, GError **error) {
    BfPosition position = own->setting->position;
    if (own->wordings->len != usual->wordings->len)
        return bf_fail(error, BF_ERROR_TEMPLATE, position, "\"%s\" takes %u wording%s, not %u",
                       own->setting->name, usual->wordings->len, bf_plural(usual->wordings->len),
                       own->wordings->len);
    g_autoptr(GHashTable) used = gather(set_new(), own->wordings, FALSE);
    g_autoptr(GHashTable) printed = gather(set_new(), usual->wordings, TRUE);
    g_autoptr(GPtrArray) needed = list_sorted(printed);
    for (guint i = 0; i < needed->len; i++) {
        if (!g_hash_table_contains(used, needed->pdata[i]))
            return bf_fail(error, BF_ERROR_TEMPLATE, position, "\"%s\" lacks {{%s}}",
                           own->setting->name, (char *)needed->pdata[i]);
    }
    return TRUE;
}

static gboolean check_phrase(Phrase *own, Known known, GError **error) {
    const BfSetting *setting = own->setting;
    if (!require_known(known.phrases, "there is no phrase", setting->name, setting->position,
                       error) ||
        !parse(own, error))
        return FALSE;
    const Phrase *usual = g_hash_table_lookup(known.phrases, setting->name);
    if (!usual->closed)
        return check_tags(own->wordings, known, error);
    g_autoptr(GHashTable) variables = gather(set_new(), usual->wordings, FALSE);
    return check_tags(own->wordings, (Known){known.phrases, variables}, error) &&
           check_complete(own, usual, error);
}

static gboolean learn_shelf(const BfPhrasebook *shelf, Known known, GError **error) {
    if (shelf->error) {
        g_propagate_error(error, g_error_copy(shelf->error));
        return FALSE;
    }
    g_autoptr(GList) phrases = g_hash_table_get_values(shelf->phrases);
    for (const GList *at = phrases; at; at = at->next) {
        Phrase *phrase = at->data;
        if (!parse(phrase, error))
            return FALSE;
        g_hash_table_insert(known.phrases, phrase->setting->name, phrase);
        if (!phrase->closed)
            gather(known.variables, phrase->wordings, FALSE);
    }
    return TRUE;
}

BfPhrasebook *bf_phrasebook_load(const char *templates, GError **error) {
    g_autoptr(BfPhrasebook) book = phrasebook_new();
    g_autofree char *path = templates ? g_build_filename(templates, "phrases", NULL) : NULL;
    if (!path || !g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&book);
    g_autoptr(GHashTable) phrases = set_new();
    g_autoptr(GHashTable) variables = set_new();
    Known known = {phrases, variables};
    gboolean sound = read_folder(book, path, NULL, error) &&
                     learn_shelf(get_shelf(SHELF_CHECKS), known, error) &&
                     learn_shelf(get_shelf(SHELF_REST), known, error);
    g_autoptr(GPtrArray) names = list_sorted(book->phrases);
    for (guint i = 0; sound && i < names->len; i++)
        sound = check_phrase(g_hash_table_lookup(book->phrases, names->pdata[i]), known, error);
    return sound ? g_steal_pointer(&book) : NULL;
}

void bf_phrasebook_use(const BfPhrasebook *book) {
    house = book;
    g_private_replace(&fault, NULL);
}

void bf_phrasebook_suspend(gboolean suspended) {
    house_is_suspended = suspended;
}

gboolean bf_phrasebook_check(GError **error) {
    if (g_private_get(&fault))
        g_propagate_error(error, g_error_copy(g_private_get(&fault)));
    return !g_private_get(&fault);
}

/* After a fault the work ends in the built-in phrases, so that a runaway one runs away once. */
const GPtrArray *bf_phrasebook_find(const char *name) {
    Phrase *phrase = house && !house_is_suspended && !g_private_get(&fault)
                         ? g_hash_table_lookup(house->phrases, name)
                         : NULL;
    phrase = phrase ? phrase : find_built_in(name);
    g_autoptr(GError) error = NULL;
    const GPtrArray *wordings = phrase ? parse(phrase, &error) : NULL;
    note_fault(error);
    return wordings;
}

/* A phrase is missing only if the installed files are damaged. */
const GPtrArray *bf_phrasebook_require(const char *name) {
    const GPtrArray *wordings = bf_phrasebook_find(name);
    g_autoptr(GError) error = NULL;
    if (!wordings)
        bf_fail(&error, BF_ERROR_TEMPLATE, (BfPosition){0},
                "templates/phrases lacks the phrase \"%s\"", name);
    note_fault(error);
    return wordings;
}

static const BfMustache *find_partial(const char *name) {
    const GPtrArray *wordings = bf_phrasebook_find(name);
    return wordings ? wordings->pdata[0] : NULL;
}

void bf_phrasebook_render(const BfMustache *wording, const json_t *variables, GString *out) {
    gsize start = out->len;
    g_autoptr(GError) error = NULL;
    if (!bf_mustache_render_with(wording, find_partial, variables, out, &error))
        g_string_truncate(out, start);
    note_fault(error);
}
