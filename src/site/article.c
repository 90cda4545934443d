#include "site/article.h"

#include "base/text.h"
#include "export/dataset.h"
#include "load/paths.h"
#include "site/moves.h"

/* Holds no absolute path, so a manifest tells nothing of the machine and survives a move. */
static BfHash make_key(const BfWorkshop *workshop, const BfInput *input,
                       const BfContents *contents) {
    g_autoptr(GString) key = g_string_new(workshop->key.text);
    bf_key_add_text(key, input->name);
    bf_key_add_bytes(key, contents->article);
    g_autofree char *first_folder = g_path_get_dirname(input->data->pdata[0]);
    for (guint i = 0; i < input->data->len; i++) {
        /* Titles and run names can come from the names of files and their folders. */
        g_autofree char *name = bf_path_dataset_name(input->data->pdata[i]);
        g_autofree char *way = bf_path_relative(first_folder, input->data->pdata[i]);
        g_autofree char *folder = g_path_get_dirname(input->data->pdata[i]);
        g_autofree char *way_back = bf_path_relative(folder, input->data->pdata[0]);
        bf_key_add_text(key, name);
        bf_key_add_text(key, input->labels->pdata[i]);
        bf_key_add_text(key, way);
        bf_key_add_text(key, way_back);
        bf_key_add_bytes(key, contents->data->pdata[i]);
    }
    return bf_key_finish(key);
}

static gboolean images_are_current(const BfInput *input, const BfRecord *record) {
    for (guint i = 0; i < record->images->len; i++) {
        const BfRecordedFile *image = &g_array_index(record->images, BfRecordedFile, i);
        g_autofree char *path = bf_path_beside(bf_input_get_path(input), image->path);
        if (!g_str_equal(bf_hash_file(path).text, image->hash.text))
            return FALSE;
    }
    return TRUE;
}

static char *source_name(const BfInput *input) {
    g_autofree char *name = g_path_get_basename(bf_input_get_path(input));
    return g_utf8_make_valid(name, -1);
}

/* Takes the contents, which are NULL if making them failed. */
static gboolean add_file(BfFileSet *files, const char *folder, const char *name, GBytes *contents) {
    if (!contents)
        return FALSE;
    g_autofree char *path = g_strconcat(folder, "/", name, NULL);
    bf_file_set_add(files, path, contents);
    return TRUE;
}

static gboolean add_pdf(BfFileSet *files, const BfWorkshop *workshop, const char *name,
                        const BfDocument *document, BfFonts *fonts, GError **error) {
    const BfSiteSettings *settings = workshop->settings;
    g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
    g_autofree char *url =
        settings->base_url ? g_strconcat(settings->base_url, escaped, "/", NULL) : NULL;
    BfPdfOptions options = {.paper = settings->paper, .site_title = settings->title, .url = url};
    g_autofree char *file = g_strconcat(name, ".pdf", NULL);
    return add_file(files, name, file, bf_pdf_render(document, fonts, &options, error));
}

static gboolean add_html(BfFileSet *files, const BfWorkshop *workshop, const char *name,
                         const BfDocument *document, BfFonts *fonts, GError **error) {
    if (!bf_html_add_article(files, document, name, &workshop->info, workshop->templates, fonts,
                             error) ||
        !bf_workshop_stamp(workshop, files, fonts, error))
        return FALSE;
    return !workshop->info.base_url || !document->headline ||
           add_file(files, name, "card.png",
                    bf_chart_render_card(document->headline, fonts, document->title,
                                         workshop->info.title, error));
}

static gboolean render(BfFileSet *files, const BfWorkshop *workshop, const char *name,
                       const BfDocument *document, BfFonts *fonts, GError **error) {
    GString *csv = g_string_new(NULL);
    bf_export_csv(csv, document->analysis->dataset);
    add_file(files, name, "data.csv", g_string_free_to_bytes(csv));
    return (!workshop->settings->pdf || add_pdf(files, workshop, name, document, fonts, error)) &&
           (!workshop->settings->html || add_html(files, workshop, name, document, fonts, error));
}

static BfRecord *record_new(const BfInput *input, const BfStudy *study,
                            const BfDocument *document) {
    g_autofree char *source = source_name(input);
    BfRecord *record = bf_record_new(input->name, source);
    record->draft = study->source->draft;
    record->is_private = input->is_private || study->source->is_private;
    record->tally.runs = study->dataset->runs->len;
    record->tally.results = study->dataset->results->len;
    for (BfLevel level = BF_LEVEL_NOTE; level <= BF_LEVEL_ERROR; level++)
        record->tally.findings[level] = bf_diagnostics_count(study->findings, level);
    for (guint i = 0; i < document->images->len; i++) {
        const BfImage *image = document->images->pdata[i];
        bf_recorded_files_add(record->images, image->link, g_bytes_get_size(image->contents),
                              bf_hash_bytes(image->contents));
    }
    return record;
}

static void set_address(BfRecord *record, const BfAddress *address) {
    bf_provenance_copy(&record->origin, &address->origin);
    g_ptr_array_set_size(record->formers, 0);
    for (guint i = 0; i < address->formers->len; i++)
        g_ptr_array_add(record->formers, g_strdup(address->formers->pdata[i]));
}

static gboolean has_address(const BfRecord *record, const BfAddress *address) {
    return bf_provenances_are_equal(&record->origin, &address->origin) &&
           record->formers->len == address->formers->len;
}

/* Takes the record. The pages of a private article were never addresses. */
static gboolean store(const BfWorkshop *workshop, BfRecord *record, BfFileSet *files,
                      const BfDocument *document, BfUpdate *update, GError **error) {
    BfFolder *folder = workshop->folder;
    json_auto_t *pages = bf_pages_map(files, document);
    BfLinkTarget target = {update->input->name, pages, workshop->info.base_url};
    record->pages = bf_pages_recall(bf_folder_get_record(folder, BF_SHELF_ANY, record->name));
    if (!record->is_private)
        bf_pages_merge(record->pages, pages);
    bf_redirects_add(files, record, &target);
    if (!bf_folder_store(folder, record, files, error))
        return FALSE;
    const BfRecord *stored = bf_folder_get_record(folder, BF_SHELF_SITE, target.name);
    for (guint i = 0; i < stored->formers->len; i++) {
        const BfRecord *former =
            bf_folder_get_record(folder, BF_SHELF_SITE, stored->formers->pdata[i]);
        if (former && !former->moved_to)
            g_ptr_array_add(update->moved_from, former->name);
    }
    return bf_moves_store(folder, stored, files, &target, error);
}

static void build(const BfWorkshop *workshop, const BfContents *contents, BfHash key,
                  const BfAddress *address, BfFonts **fonts, BfUpdate *update, GError **error) {
    const BfInput *input = update->input;
    bf_phrasebook_use(workshop->phrases);
    g_autoptr(BfStudy) study =
        bf_study_new(input, contents, workshop->loading, update->messages, error);
    g_autoptr(BfDocument) document =
        study ? bf_site_write_document(workshop->settings, study, input, error) : NULL;
    if (!document || !bf_workshop_ensure_fonts(workshop, fonts, error))
        return;
    bf_study_copy_urgent_findings(study, update->messages);
    if (!*document->author)
        bf_set_text(&document->author, workshop->settings->author);

    g_autoptr(BfRecord) record = record_new(input, study, document);
    record->key = key;
    set_address(record, address);
    document->draft |= record->is_private;
    g_autoptr(BfFileSet) files = bf_file_set_new();
    if (!render(files, workshop, input->name, document, *fonts, error))
        return;
    if (workshop->settings->html && !document->draft)
        record->entry = bf_index_entry_new(document, input->name, *fonts);
    if (!bf_phrasebook_check(error))
        return;
    if (record->entry && study->source->updated)
        bf_set_text(&record->entry->updated, study->source->updated);
    update->kind = BF_UPDATE_BUILT;
    update->unwritten = !store(workshop, g_steal_pointer(&record), files, document, update, error);
}

static void bring_up_to_date(const BfWorkshop *workshop, const BfRecord *old,
                             const BfAddress *address, BfFonts **fonts, BfUpdate *update,
                             GError **error) {
    const BfInput *input = update->input;
    g_autoptr(BfContents) contents = bf_contents_read(input, error);
    if (!contents)
        return;
    BfHash key = make_key(workshop, input, contents);
    if (!old || old->moved_to || !bf_workshop_is_current(workshop, input->name, key) ||
        !images_are_current(input, old) || !bf_moves_are_current(workshop, address->formers, key)) {
        build(workshop, contents, key, address, fonts, update, error);
    } else if (!has_address(old, address)) {
        BfRecord *moved = bf_record_copy(old);
        set_address(moved, address);
        update->unwritten = !bf_folder_store(workshop->folder, moved, NULL, error);
    }
}

/* The last good article of one that has failed stays, but it must not stay public. */
static gboolean make_private(BfFolder *folder, const BfRecord *old) {
    BfRecord *record = bf_record_copy(old);
    record->key = BF_KEY_OUTDATED;
    record->is_private = TRUE;
    g_clear_pointer(&record->entry, bf_index_entry_free);
    return bf_folder_store(folder, record, NULL, NULL);
}

/* A file that made an article last time, and is no result file now, has broken. */
static gboolean is_passed_over(const BfInput *input, const BfRecord *old, const GError *error) {
    g_autofree char *source = source_name(input);
    return bf_input_is_passed_over(input, error) && !(old && g_str_equal(old->source, source));
}

BfUpdate *bf_site_update_article(const BfWorkshop *workshop, const BfInput *input,
                                 const BfAddress *address, BfFonts **fonts) {
    BfUpdate *update = g_new(BfUpdate, 1);
    *update = (BfUpdate){.input = input,
                         .kind = BF_UPDATE_UNCHANGED,
                         .messages = bf_diagnostics_new(),
                         .moved_from = g_ptr_array_new()};
    g_autoptr(GError) error = NULL;
    const BfRecord *old = bf_folder_get_record(workshop->folder, BF_SHELF_SITE, input->name);
    bring_up_to_date(workshop, old, address, fonts, update, &error);
    if (*fonts)
        bf_fonts_trim(*fonts);

    if (error && is_passed_over(input, old, error)) {
        update->kind = BF_UPDATE_PASSED_OVER;
        return update;
    }
    if (error) {
        update->kind = BF_UPDATE_FAILED;
        bf_input_diagnose(input, error, update->messages);
    }
    const BfRecord *record = bf_folder_get_record(workshop->folder, BF_SHELF_SITE, input->name);
    update->in_site = record && !record->moved_to;
    if (update->in_site)
        update->tally = record->tally;
    if (update->in_site && input->is_private && !record->is_private)
        update->unwritten |= !make_private(workshop->folder, record);
    return update;
}

void bf_update_free(BfUpdate *update) {
    g_ptr_array_unref(update->messages);
    g_ptr_array_unref(update->moved_from);
    g_free(update);
}
