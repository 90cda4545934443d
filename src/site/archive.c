#include "site/archive.h"

#include "base/text.h"

static gboolean restore(BfFolder *folder, const char *name, GError **error) {
    const BfRecord *record = bf_folder_get_record(folder, BF_SHELF_REMOVED, name);
    return !record || bf_folder_get_record(folder, BF_SHELF_SITE, name) ||
           bf_folder_restore(folder, record, error);
}

static gboolean choose_removed(BfFolder *folder, const char *pattern, GPtrArray *chosen,
                               GError **error) {
    g_autoptr(GPtrArray) removed = bf_folder_list_records(folder, BF_SHELF_REMOVED);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    guint before = chosen->len;
    for (guint i = 0; i < removed->len; i++) {
        const BfRecord *record = removed->pdata[i];
        if (record->moved_to || bf_folder_get_record(folder, BF_SHELF_SITE, record->name))
            continue;
        g_ptr_array_add(names, record->name);
        if (bf_glob_matches(pattern, record->name))
            g_ptr_array_add(chosen, (gpointer)record);
    }
    const BfRecord *present = bf_folder_get_record(folder, BF_SHELF_SITE, pattern);
    if (chosen->len > before || (present && !present->moved_to))
        return TRUE;
    BfPosition site = bf_position_of_file(bf_folder_get_path(folder));
    if (present)
        return bf_fail(
            error, BF_ERROR_USAGE, site,
            "\"%s\" now leads to \"%s\"; build its input again to give it its address back",
            pattern, present->moved_to);
    g_autofree char *suggestion = bf_suggest(pattern, names);
    return bf_fail(error, BF_ERROR_USAGE, site, "no removed article matches \"%s\"%s", pattern,
                   suggestion);
}

gboolean bf_archive_restore(BfFolder *folder, const GPtrArray *patterns, GError **error) {
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint i = 0; i < patterns->len; i++)
        if (!choose_removed(folder, patterns->pdata[i], chosen, error))
            return FALSE;
    for (guint i = 0; i < chosen->len; i++) {
        const BfRecord *record = chosen->pdata[i];
        if (!restore(folder, record->name, error))
            return FALSE;
        for (guint k = 0; k < record->formers->len; k++)
            if (!restore(folder, record->formers->pdata[k], error))
                return FALSE;
    }
    return TRUE;
}

void bf_sorting_clear(BfSorting *sorting) {
    g_ptr_array_unref(sorting->staying);
    g_ptr_array_unref(sorting->leaving);
}

BfSorting bf_archive_sort(BfFolder *folder, GHashTable *wanted, gboolean keep) {
    BfSorting sorting = {g_ptr_array_new(), g_ptr_array_new(), 0};
    g_autoptr(GPtrArray) records = bf_folder_list_records(folder, BF_SHELF_SITE);
    for (guint i = 0; i < records->len; i++) {
        const BfRecord *record = records->pdata[i];
        if (g_str_equal(record->name, BF_FRONT_RECORD))
            continue;
        const BfRecord *article = bf_folder_follow_moves(folder, record);
        gboolean is_wanted = article && g_hash_table_contains(wanted, article->name);
        gboolean is_kept = article && !is_wanted && keep && bf_record_has_a_file(article);
        sorting.kept += is_kept && article == record;
        g_ptr_array_add(is_wanted || is_kept ? sorting.staying : sorting.leaving, (gpointer)record);
    }
    return sorting;
}

gboolean bf_archive_accept_edits(BfFolder *folder, const BfRecord *record, BfScrutiny scrutiny,
                                 BfDiagnostics *warnings, GError **error) {
    const char *damaged = bf_record_find_damage(record, scrutiny);
    if (!damaged)
        return TRUE;
    g_autofree char *path = g_build_filename(record->root, damaged, NULL);
    g_autoptr(GError) damage = NULL;
    bf_fail(&damage, BF_ERROR_IO, bf_position_of_file(path),
            "this file is missing or has changed, and stays so until the input of \"%s\" is built "
            "again",
            record->name);
    bf_diagnose_error(warnings, damage);
    ((BfDiagnostic *)warnings->pdata[warnings->len - 1])->level = BF_LEVEL_WARNING;
    BfRecord *accepted = bf_record_copy(record);
    accepted->key = BF_KEY_OUTDATED;
    g_array_set_size(accepted->files, 0);
    for (guint i = 0; i < record->files->len; i++)
        bf_recorded_files_add_found(accepted->files, record->root, bf_record_get_path(record, i));
    return bf_folder_store(folder, accepted, NULL, error);
}
