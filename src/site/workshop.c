#include "site/workshop.h"

#include "base/resources.h"

/* Made by the first article that is built. */
struct BfLazyStamps {
    GMutex mutex;
    BfStamps *stamps;
};

static void add_choices(GString *key, const GPtrArray *choices) {
    bf_key_add_number(key, choices->len);
    for (guint i = 0; i < choices->len; i++) {
        const BfChoice *choice = choices->pdata[i];
        bf_key_add_text(key, choice->pattern);
        bf_key_add_text(key, choice->value);
    }
}

static void add_options(GString *key, const BfSiteSettings *settings,
                        const BfLoadOptions *loading) {
    bf_key_add_text(key, settings->title);
    bf_key_add_text(key, settings->author);
    bf_key_add_text(key, settings->base_url);
    add_choices(key, settings->colours);
    bf_key_add_number(key, settings->sign_charts);
    bf_key_add_number(key, settings->paper);
    bf_key_add_number(key, settings->html);
    bf_key_add_number(key, settings->pdf);
    for (const BfChoiceList *list = bf_choice_lists; list->option || list->key; list++)
        add_choices(key, bf_selection_get(loading->selection, list));
    bf_key_add_number(key, loading->selection->order);
    bf_key_add_number(key, loading->selection->margin);
    bf_key_add_number(key, loading->reading.decimal_mark);
    for (GStrv name = loading->reading.run_names; name && *name; name++)
        bf_key_add_text(key, *name);
}

static BfHash make_key(const BfWorkshop *workshop) {
    g_autoptr(GString) key = g_string_new(NULL);
    bf_key_add_text(key, BF_VERSION);
    /* Two builds of one version can differ, as after a pull. */
    bf_key_add_summed_file(key, "/proc/self/exe");
    g_autofree char *resources = bf_resource_path(".");
    bf_key_add_folder(key, resources);
    if (workshop->settings->templates)
        bf_key_add_folder(key, workshop->settings->templates);
    const char *logo = bf_theme_get_logo(workshop->theme);
    bf_key_add_text(key, logo ? bf_hash_file(logo).text : NULL);
    bf_key_add_bytes(key, bf_theme_get_scheme_logo(workshop->theme, BF_SCHEME_DARK));
    add_options(key, workshop->settings, workshop->loading);
    return bf_key_finish(key);
}

BfWorkshop *bf_workshop_new(const BfSiteSettings *settings, const BfLoadOptions *loading,
                            gboolean force, GError **error) {
    g_autoptr(BfWorkshop) workshop = g_new(BfWorkshop, 1);
    *workshop = (BfWorkshop){
        .settings = settings,
        .loading = loading,
        .force = force,
        .info = {.title = settings->title,
                 .author = settings->author,
                 .base_url = settings->base_url,
                 .has_pdf = settings->pdf},
        .guard = bf_guard_new(),
        .stamps = g_new0(struct BfLazyStamps, 1),
        .theme = bf_theme_load(settings->templates, error),
    };
    g_mutex_init(&workshop->stamps->mutex);
    if (!workshop->theme || !(workshop->phrases = bf_phrasebook_load(settings->templates, error)))
        return NULL;
    bf_guard_add_settings(workshop->guard, settings, workshop->theme);
    if (settings->html && !(workshop->templates = bf_templates_load(settings->templates, error)))
        return NULL;
    workshop->key = make_key(workshop);
    return g_steal_pointer(&workshop);
}

void bf_workshop_free(BfWorkshop *workshop) {
    g_clear_pointer(&workshop->folder, bf_folder_free);
    bf_guard_free(workshop->guard);
    g_mutex_clear(&workshop->stamps->mutex);
    g_clear_pointer(&workshop->stamps->stamps, g_hash_table_unref);
    g_free(workshop->stamps);
    g_clear_pointer(&workshop->templates, bf_templates_free);
    g_clear_pointer(&workshop->theme, bf_theme_free);
    bf_phrasebook_free(workshop->phrases);
    g_free(workshop);
}

gboolean bf_workshop_ensure_fonts(const BfWorkshop *workshop, BfFonts **fonts, GError **error) {
    if (!*fonts)
        *fonts = bf_fonts_new(workshop->theme, error);
    return *fonts != NULL;
}

gboolean bf_workshop_stamp(const BfWorkshop *workshop, BfFileSet *files, BfFonts *fonts,
                           GError **error) {
    struct BfLazyStamps *lazy = workshop->stamps;
    g_autoptr(BfFileSet) assets = bf_file_set_new();
    g_mutex_lock(&lazy->mutex);
    if (!lazy->stamps && bf_html_add_assets(assets, workshop->templates, fonts, error))
        lazy->stamps = bf_stamps_new(assets);
    BfStamps *stamps = lazy->stamps;
    g_mutex_unlock(&lazy->mutex);
    if (stamps)
        bf_stamps_apply(stamps, files);
    return stamps != NULL;
}

gboolean bf_workshop_is_current(const BfWorkshop *workshop, const char *name, BfHash key) {
    const BfRecord *record = bf_folder_get_record(workshop->folder, BF_SHELF_SITE, name);
    return !workshop->force && record && g_str_equal(record->key.text, key.text) &&
           !bf_record_find_damage(record, BF_READ_TOUCHED);
}
