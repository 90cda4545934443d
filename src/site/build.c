#include "site/build.h"

#include "base/text.h"

#include <sched.h>
#include <string.h>

typedef struct {
    const BfWorkshop *workshop;
    const BfBuildOptions *options;
    const GPtrArray *inputs;
    GPtrArray *updates; /* BfUpdate *, NULL until done */
    gint next;
    GMutex reporting;
    guint reported;
} Queue;

/* Reports in the order of the inputs, so that the log too is the same for any number of jobs. */
static void deliver(Queue *queue, guint index, BfUpdate *update) {
    g_mutex_lock(&queue->reporting);
    queue->updates->pdata[index] = update;
    while (queue->reported < queue->updates->len && queue->updates->pdata[queue->reported]) {
        BfUpdate *next = queue->updates->pdata[queue->reported++];
        queue->options->on_update(next, queue->reported, queue->updates->len, queue->options->data);
        g_ptr_array_set_size(next->messages, 0);
    }
    g_mutex_unlock(&queue->reporting);
}

static void work(Queue *queue, BfFonts **fonts) {
    for (guint index; (index = (guint)g_atomic_int_add(&queue->next, 1)) < queue->inputs->len;)
        deliver(queue, index,
                bf_site_update_article(queue->workshop, queue->inputs->pdata[index], fonts));
}

static gpointer work_in_thread(gpointer queue) {
    g_autoptr(BfFonts) fonts = NULL;
    work(queue, &fonts);
    return NULL;
}

static GPtrArray *update_articles(const BfWorkshop *workshop, const GPtrArray *inputs,
                                  const BfBuildOptions *options, BfFonts **fonts) {
    Queue queue = {.workshop = workshop, .options = options, .inputs = inputs};
    queue.updates = g_ptr_array_new_with_free_func((GDestroyNotify)bf_update_free);
    g_ptr_array_set_size(queue.updates, (gint)inputs->len);
    g_mutex_init(&queue.reporting);
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (guint i = 1; i < MIN(options->jobs, inputs->len); i++) {
        GThread *thread = g_thread_try_new("build", work_in_thread, &queue, NULL);
        if (thread)
            g_ptr_array_add(threads, thread);
    }
    work(&queue, fonts);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&queue.reporting);
    return queue.updates;
}

/* Undated articles come last. */
static int newest_first(gconstpointer a, gconstpointer b) {
    const BfIndexEntry *left = *(BfIndexEntry *const *)a;
    const BfIndexEntry *right = *(BfIndexEntry *const *)b;
    int by_date = strcmp(right->date, left->date);
    return by_date ? by_date : strcmp(left->name, right->name);
}

static BfHash front_key(const BfWorkshop *workshop, const GPtrArray *updates) {
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (guint i = 0; i < updates->len; i++) {
        BfUpdate *update = updates->pdata[i];
        if (update->entry)
            g_ptr_array_add(keys, update->key.text);
    }
    bf_sort_texts(keys);
    g_autoptr(GString) key = g_string_new(workshop->key.text);
    for (guint i = 0; i < keys->len; i++)
        bf_key_add_text(key, keys->pdata[i]);
    return bf_key_finish(key);
}

static gboolean render_front(BfFileSet *files, const BfWorkshop *workshop, const GPtrArray *updates,
                             BfFonts **fonts, GError **error) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    for (guint i = 0; i < updates->len; i++) {
        const BfUpdate *update = updates->pdata[i];
        if (update->entry)
            g_ptr_array_add(entries, update->entry);
        g_ptr_array_extend(pages, update->pages, NULL, NULL);
    }
    g_ptr_array_sort(entries, newest_first);
    bf_sort_texts(pages);
    return bf_workshop_ensure_fonts(workshop, fonts, error) &&
           bf_html_add_assets(files, workshop->templates, *fonts, error) &&
           bf_html_add_index(files, entries, pages, &workshop->info, workshop->templates, *fonts,
                             error);
}

static gboolean update_front(const BfWorkshop *workshop, const GPtrArray *updates, BfFonts **fonts,
                             GError **error) {
    g_autoptr(BfRecord) old = bf_folder_load_record(workshop->folder, BF_FRONT_RECORD);
    g_autoptr(BfRecord) record = bf_record_new("");
    record->key = front_key(workshop, updates);
    if (bf_workshop_is_current(workshop, BF_FRONT_RECORD, old, record->key))
        return TRUE;
    g_autoptr(BfFileSet) files = bf_file_set_new();
    const char *logo = bf_theme_get_logo(workshop->theme);
    return (!workshop->settings->html || render_front(files, workshop, updates, fonts, error)) &&
           (!logo || bf_folder_spare_source(workshop->folder, files, logo, error)) &&
           bf_folder_store(workshop->folder, BF_FRONT_RECORD, old, record, files, error);
}

static gboolean remove_orphans(BfFolder *folder, const GPtrArray *updates, guint *removed,
                               GError **error) {
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(wanted, (gpointer)BF_FRONT_RECORD);
    for (guint i = 0; i < updates->len; i++) {
        const BfUpdate *update = updates->pdata[i];
        if (update->kind != BF_UPDATE_PASSED_OVER)
            g_hash_table_add(wanted, update->input->name);
    }
    g_autoptr(GPtrArray) names = bf_folder_list_records(folder);
    for (guint i = 0; i < names->len; i++) {
        if (g_hash_table_contains(wanted, names->pdata[i]))
            continue;
        if (!bf_folder_remove(folder, names->pdata[i], error))
            return FALSE;
        (*removed)++;
    }
    return TRUE;
}

gboolean bf_site_build(const GPtrArray *inputs, const BfBuildOptions *options,
                       BfBuildTotals *totals, GError **error) {
    *totals = (BfBuildTotals){0};
    g_autoptr(BfWorkshop) workshop =
        bf_workshop_new(options->settings, options->loading, options->force, error);
    if (!workshop)
        return FALSE;
    /* A font that the user's theme names wrongly is one error, not one for each dataset. */
    g_autoptr(BfFonts) fonts = NULL;
    if (options->settings->templates && !bf_workshop_ensure_fonts(workshop, &fonts, error))
        return FALSE;
    if (workshop->templates)
        options->on_warnings(bf_templates_get_diagnostics(workshop->templates));
    workshop->folder = bf_folder_open(options->output, BF_FOLDER_BUILD, options->on_wait, error);
    if (!workshop->folder)
        return FALSE;

    g_autoptr(GPtrArray) updates = update_articles(workshop, inputs, options, &fonts);
    gboolean all_written = TRUE;
    for (guint i = 0; i < updates->len; i++) {
        const BfUpdate *update = updates->pdata[i];
        totals->updates[update->kind]++;
        totals->undated += update->entry && !*update->entry->date;
        all_written &= !update->unwritten;
    }
    if (totals->updates[BF_UPDATE_BUILT] + totals->updates[BF_UPDATE_UNCHANGED] == 0)
        return TRUE;
    /* The front page drops its links before their articles go. */
    return update_front(workshop, updates, &fonts, error) &&
           remove_orphans(workshop->folder, updates, &totals->removed, error) &&
           (!all_written || bf_folder_finish(workshop->folder, error));
}

guint bf_site_count_cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (guint)CPU_COUNT(&allowed)
                                                               : g_get_num_processors();
}
