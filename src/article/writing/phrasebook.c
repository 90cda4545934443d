#include "article/writing/phrasebook.h"

#include "base/resources.h"
#include "base/settings.h"
#include "base/text.h"

#include <string.h>

/* Atomically counted, since every thread shares the built-in one. */
struct BfPhrasebook {
    GHashTable *phrases;  /* GPtrArray * by name, shared with the built-in book */
    GHashTable *partials; /* borrows from them */
};

static BfPhrasebook *phrasebook_new(void) {
    BfPhrasebook *book = g_atomic_rc_box_new(BfPhrasebook);
    book->phrases =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    book->partials = g_hash_table_new(g_str_hash, g_str_equal);
    return book;
}

static void phrasebook_clear(gpointer data) {
    g_hash_table_unref(((BfPhrasebook *)data)->phrases);
    g_hash_table_unref(((BfPhrasebook *)data)->partials);
}

void bf_phrasebook_free(BfPhrasebook *book) {
    if (book)
        g_atomic_rc_box_release_full(book, phrasebook_clear);
}

static void add_phrase(gpointer name, gpointer wordings, gpointer data) {
    BfPhrasebook *book = data;
    g_hash_table_insert(book->partials, name, ((GPtrArray *)wordings)->pdata[0]);
    g_hash_table_insert(book->phrases, name, g_ptr_array_ref(wordings));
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
        /* Values come escaped for Markdown. */
        BfMustacheTag *tag = &g_array_index(wording->tags, BfMustacheTag, i);
        tag->kind = tag->kind == BF_TAG_ESCAPED ? BF_TAG_RAW : tag->kind;
        tag->position = setting->position;
    }
    g_ptr_array_add(wordings, wording);
    return TRUE;
}

static gboolean fail_unknown(const BfPhrasebook *known, const BfSetting *setting, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autofree gpointer *keys = g_hash_table_get_keys_as_array(known->phrases, NULL);
    for (gpointer *key = keys; *key; key++)
        g_ptr_array_add(names, *key);
    bf_sort_texts(names);
    g_autofree char *suggestion = bf_suggest(setting->name, names);
    return bf_fail(error, BF_ERROR_TEMPLATE, setting->position, "there is no phrase \"%s\"%s",
                   setting->name, suggestion);
}

static gboolean read_phrase(BfPhrasebook *book, const BfSetting *setting, GError **error) {
    g_autoptr(GPtrArray) wordings =
        g_ptr_array_new_with_free_func((GDestroyNotify)bf_mustache_free);
    gboolean several = setting->kind == BF_SETTING_LIST && setting->items->len > 0;
    for (guint i = 0; i < (several ? setting->items->len : 1); i++) {
        if (!add_wording(wordings, several ? setting->items->pdata[i] : setting, error))
            return FALSE;
    }
    add_phrase((gpointer)g_intern_string(setting->name), wordings, book);
    return TRUE;
}

/* With `known`, only its phrases may be there. */
static gboolean read_folder(BfPhrasebook *book, const char *path, const BfPhrasebook *known,
                            GError **error) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder)
        return bf_fail_errno(error, path, "open the folder of phrases");
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (const char *file; (file = g_dir_read_name(folder));) {
        if (*file != '.' && (g_str_has_suffix(file, ".yaml") || g_str_has_suffix(file, ".yml")))
            g_ptr_array_add(files, g_build_filename(path, file, NULL));
    }
    bf_sort_texts(files);
    for (guint f = 0; f < files->len; f++) {
        g_autoptr(BfSetting) top = bf_settings_load(files->pdata[f], error);
        if (!top)
            return FALSE;
        for (guint i = 0; i < top->items->len; i++) {
            const BfSetting *setting = top->items->pdata[i];
            if (known && !bf_phrasebook_find(known, setting->name))
                return fail_unknown(known, setting, error);
            if (!read_phrase(book, setting, error))
                return FALSE;
        }
    }
    return TRUE;
}

static BfPhrasebook *load_built_in(GError **error) {
    static GMutex lock;
    static BfPhrasebook *built_in;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    if (!built_in) {
        g_autoptr(BfPhrasebook) book = phrasebook_new();
        g_autofree char *path = bf_resource_path("templates/phrases");
        if (!read_folder(book, path, NULL, error))
            return NULL;
        built_in = g_steal_pointer(&book);
    }
    return g_atomic_rc_box_acquire(built_in);
}

BfPhrasebook *bf_phrasebook_load(const char *templates, GError **error) {
    g_autoptr(BfPhrasebook) built_in = load_built_in(error);
    g_autofree char *path = templates ? g_build_filename(templates, "phrases", NULL) : NULL;
    if (!built_in || !path || !g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&built_in);
    g_autoptr(BfPhrasebook) book = phrasebook_new();
    g_hash_table_foreach(built_in->phrases, add_phrase, book);
    return read_folder(book, path, built_in, error) ? g_steal_pointer(&book) : NULL;
}

const GPtrArray *bf_phrasebook_find(const BfPhrasebook *book, const char *name) {
    return g_hash_table_lookup(book->phrases, name);
}

GHashTable *bf_phrasebook_get_partials(const BfPhrasebook *book) {
    return book->partials;
}
