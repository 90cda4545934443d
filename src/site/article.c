#include "site/article.h"

#include "base/text.h"
#include "export/dataset.h"
#include "load/paths.h"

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
                             error))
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
    BfRecord *record = bf_record_new(source);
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

static gboolean spare_sources(const BfWorkshop *workshop, const BfFileSet *files,
                              const BfInput *input, const BfDocument *document, GError **error) {
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    g_ptr_array_extend(sources, input->data, NULL, NULL);
    for (guint i = 0; i < document->images->len; i++)
        g_ptr_array_add(sources, ((const BfImage *)document->images->pdata[i])->source_path);
    for (guint i = 0; i < sources->len; i++)
        if (!bf_folder_spare_source(workshop->folder, files, sources->pdata[i], error))
            return FALSE;
    return TRUE;
}

static BfRecord *build(const BfWorkshop *workshop, const BfContents *contents, BfHash key,
                       const BfRecord *old, BfFonts **fonts, BfUpdate *update, GError **error) {
    const BfInput *input = update->input;
    g_autoptr(BfStudy) study =
        bf_study_new(input, contents, workshop->loading, update->messages, error);
    g_autoptr(BfDocument) document = study ? bf_study_write(study, input, error) : NULL;
    if (!document || !bf_workshop_ensure_fonts(workshop, fonts, error))
        return NULL;
    bf_study_copy_urgent_findings(study, update->messages);
    if (!*document->author)
        bf_set_text(&document->author, workshop->settings->author);

    g_autoptr(BfRecord) record = record_new(input, study, document);
    record->key = key;
    g_autoptr(BfFileSet) files = bf_file_set_new();
    if (!render(files, workshop, input->name, document, *fonts, error) ||
        !spare_sources(workshop, files, input, document, error))
        return NULL;
    if (workshop->settings->html && !document->draft)
        record->entry = bf_index_entry_new(document, input->name, *fonts);
    update->unwritten = !bf_folder_store(workshop->folder, input->name, old, record, files, error);
    return update->unwritten ? NULL : g_steal_pointer(&record);
}

static void take_from_record(BfUpdate *update, const BfWorkshop *workshop, BfRecord *record) {
    update->in_site = TRUE;
    update->key = record->key;
    update->tally = record->tally;
    update->entry = g_steal_pointer(&record->entry);
    for (guint i = 0; update->entry && workshop->info.base_url && i < record->files->len; i++) {
        const char *path = g_array_index(record->files, BfRecordedFile, i).path;
        if (g_str_has_suffix(path, ".html") && !g_str_has_suffix(path, "/all.html"))
            g_ptr_array_add(update->pages, g_strdup(path));
    }
    for (guint i = 0; i < record->images->len; i++)
        g_ptr_array_add(update->images,
                        bf_path_beside(bf_input_get_path(update->input),
                                       g_array_index(record->images, BfRecordedFile, i).path));
}

/* A file that made an article last time, and is no result file now, has broken. */
static gboolean is_passed_over(const BfInput *input, const BfRecord *old, const GError *error) {
    g_autofree char *source = source_name(input);
    return bf_input_is_passed_over(input, error) && !(old && g_str_equal(old->source, source));
}

BfUpdate *bf_site_update_article(const BfWorkshop *workshop, const BfInput *input,
                                 BfFonts **fonts) {
    BfUpdate *update = g_new(BfUpdate, 1);
    *update = (BfUpdate){.input = input,
                         .kind = BF_UPDATE_UNCHANGED,
                         .messages = bf_diagnostics_new(),
                         .pages = g_ptr_array_new_with_free_func(g_free),
                         .images = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GError) error = NULL;
    g_autoptr(BfRecord) old = bf_folder_load_record(workshop->folder, input->name);
    g_autoptr(BfRecord) built = NULL;
    g_autoptr(BfContents) contents = bf_contents_read(input, &error);
    if (contents) {
        BfHash key = make_key(workshop, input, contents);
        if (!bf_workshop_is_current(workshop, input->name, old, key) ||
            !images_are_current(input, old))
            built = build(workshop, contents, key, old, fonts, update, &error);
    }
    if (*fonts)
        bf_fonts_trim(*fonts);

    if (error && is_passed_over(input, old, error)) {
        update->kind = BF_UPDATE_PASSED_OVER;
        return update;
    }
    if (error) {
        update->kind = BF_UPDATE_FAILED;
        bf_input_diagnose(input, error, update->messages);
    } else if (built) {
        update->kind = BF_UPDATE_BUILT;
    }
    if (built || old)
        take_from_record(update, workshop, built ? built : old);
    return update;
}

void bf_update_free(BfUpdate *update) {
    g_ptr_array_unref(update->messages);
    g_clear_pointer(&update->entry, bf_index_entry_free);
    g_ptr_array_unref(update->pages);
    g_ptr_array_unref(update->images);
    g_free(update);
}
