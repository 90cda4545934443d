#include "site/front.h"

#include "base/text.h"
#include "site/redirects.h"

#include <string.h>

/* Undated articles come last. */
static int newest_first(gconstpointer a, gconstpointer b) {
    const BfIndexEntry *left = *(BfIndexEntry *const *)a;
    const BfIndexEntry *right = *(BfIndexEntry *const *)b;
    int by_date = strcmp(right->date, left->date);
    return by_date ? by_date : strcmp(left->name, right->name);
}

static void add_sitemap_pages(GPtrArray *pages, const BfRecord *record) {
    for (guint i = 0; i < record->files->len; i++) {
        const char *path = bf_record_get_path(record, i);
        if (g_str_has_suffix(path, ".html") && !g_str_has_suffix(path, "/all.html") &&
            !g_ptr_array_find_with_equal_func(record->redirects, path, g_str_equal, NULL))
            g_ptr_array_add(pages, (gpointer)path);
    }
}

static gboolean render(BfFileSet *files, const BfWorkshop *workshop, const GPtrArray *listed,
                       BfFonts **fonts, GError **error) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    for (guint i = 0; i < listed->len; i++) {
        g_ptr_array_add(entries, ((const BfRecord *)listed->pdata[i])->entry);
        add_sitemap_pages(pages, listed->pdata[i]);
    }
    g_ptr_array_sort(entries, newest_first);
    bf_sort_texts(pages);
    bf_phrasebook_use(workshop->phrases);
    if (!bf_workshop_ensure_fonts(workshop, fonts, error) ||
        !bf_html_add_assets(files, workshop->templates, *fonts, error) ||
        !bf_html_add_index(files, entries, pages, &workshop->info, workshop->templates, *fonts,
                           error) ||
        !bf_phrasebook_check(error))
        return FALSE;
    g_autoptr(BfStamps) stamps = bf_stamps_new(files);
    bf_stamps_apply(stamps, files);
    return TRUE;
}

gboolean bf_site_update_front(const BfWorkshop *workshop, const GPtrArray *records, BfFonts **fonts,
                              GError **error) {
    g_autoptr(GPtrArray) listed = g_ptr_array_new();
    g_autoptr(GString) key = g_string_new(workshop->key.text);
    for (guint i = 0; i < records->len; i++) {
        const BfRecord *article = records->pdata[i];
        if (!article->entry)
            continue;
        g_ptr_array_add(listed, (gpointer)article);
        bf_key_add_text(key, article->name);
        bf_key_add_text(key, article->key.text);
    }
    g_autoptr(BfRecord) record = bf_record_new(BF_FRONT_RECORD, "");
    record->key = bf_key_finish(key);
    if (bf_workshop_is_current(workshop, BF_FRONT_RECORD, record->key))
        return TRUE;
    g_autoptr(BfFileSet) files = bf_file_set_new();
    if (workshop->settings->html && !render(files, workshop, listed, fonts, error))
        return FALSE;
    json_auto_t *pages = bf_pages_map(files, NULL);
    record->pages =
        bf_pages_recall(bf_folder_get_record(workshop->folder, BF_SHELF_SITE, BF_FRONT_RECORD));
    bf_pages_merge(record->pages, pages);
    bf_redirects_add(files, record, &(BfLinkTarget){"", pages, workshop->info.base_url});
    return bf_folder_store(workshop->folder, g_steal_pointer(&record), files, error);
}
