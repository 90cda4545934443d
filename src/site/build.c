#include "site/build.h"

#include "site/archive.h"
#include "site/front.h"

#include <sched.h>
#include <unistd.h>

typedef struct {
    const BfWorkshop *workshop;
    const BfBuildOptions *options;
    const GPtrArray *inputs;
    const GPtrArray *addresses;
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
                bf_site_update_article(queue->workshop, queue->inputs->pdata[index],
                                       queue->addresses->pdata[index], fonts));
}

static gpointer work_in_thread(gpointer queue) {
    g_autoptr(BfFonts) fonts = NULL;
    work(queue, &fonts);
    return NULL;
}

static GPtrArray *update_articles(const BfWorkshop *workshop, const GPtrArray *inputs,
                                  const GPtrArray *addresses, const BfBuildOptions *options,
                                  BfFonts **fonts) {
    Queue queue = {
        .workshop = workshop, .options = options, .inputs = inputs, .addresses = addresses};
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

typedef struct {
    BfWorkshop *workshop;
    const BfBuildOptions *options;
    GPtrArray *inputs;
    GPtrArray *addresses;
    gboolean keep;
    BfFonts *fonts; /* the first thread's */
    BfBuildTotals *totals;
} Run;

static void run_clear(Run *run) {
    g_clear_pointer(&run->fonts, bf_fonts_free);
    g_clear_pointer(&run->addresses, g_ptr_array_unref);
    g_clear_pointer(&run->workshop, bf_workshop_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* A mistyped name, or a folder that is out of reach, may stand for any of the site's articles. */
static gboolean has_unopened_input(const GPtrArray *inputs) {
    for (guint i = 0; i < inputs->len; i++) {
        const char *path = bf_input_get_path(inputs->pdata[i]);
        if (!g_str_equal(path, "-") && access(path, R_OK) != 0)
            return TRUE;
    }
    return FALSE;
}

/* The names whose records are the inputs' to replace. `updates` may be NULL. */
static GHashTable *list_wanted(const Run *run, const GPtrArray *updates) {
    GHashTable *wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < run->inputs->len; i++) {
        if (updates && ((const BfUpdate *)updates->pdata[i])->kind == BF_UPDATE_PASSED_OVER)
            continue;
        g_hash_table_add(wanted, ((const BfInput *)run->inputs->pdata[i])->name);
        const GPtrArray *formers = ((const BfAddress *)run->addresses->pdata[i])->formers;
        for (guint k = 0; k < formers->len; k++)
            g_hash_table_add(wanted, formers->pdata[k]);
    }
    return wanted;
}

/* Refuses before the first change if an input is among the files that may be replaced or removed.
 */
static gboolean check_guard(const Run *run, GError **error) {
    BfFolder *folder = run->workshop->folder;
    g_autoptr(GHashTable) wanted = list_wanted(run, NULL);
    g_hash_table_add(wanted, (gpointer)BF_FRONT_RECORD);
    g_autoptr(GPtrArray) records = bf_folder_list_records(folder, BF_SHELF_SITE);
    for (guint i = 0; i < records->len; i++) {
        const BfRecord *record = records->pdata[i];
        if ((!run->keep || g_hash_table_contains(wanted, record->name)) &&
            !bf_folder_check_guard(folder, record, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_formats(const Run *run, GError **error) {
    const BfRecord *front =
        bf_folder_get_record(run->workshop->folder, BF_SHELF_SITE, BF_FRONT_RECORD);
    return !run->keep || run->options->settings->html || !front || front->files->len == 0 ||
           bf_fail(
               error, BF_ERROR_USAGE, bf_position_of_file(run->options->output),
               "the articles that stay need the site's front page, so --format must include html");
}

static gboolean prepare(Run *run, GError **error) {
    const BfBuildOptions *options = run->options;
    BfWorkshop *workshop = run->workshop =
        bf_workshop_new(options->settings, options->loading, options->force, error);
    /* A font that the user's theme names wrongly is one error, not one for each dataset. */
    if (!workshop ||
        (options->settings->templates && !bf_workshop_ensure_fonts(workshop, &run->fonts, error)))
        return FALSE;
    if (workshop->templates)
        options->on_warnings(bf_templates_get_diagnostics(workshop->templates));
    for (guint i = 0; i < run->inputs->len; i++)
        bf_guard_add_input(workshop->guard, run->inputs->pdata[i]);
    workshop->folder = bf_folder_open(options->output, workshop->guard, options->on_wait, error);
    if (!workshop->folder || !check_formats(run, error) ||
        !bf_archive_restore(workshop->folder, options->restore, error))
        return FALSE;

    /* The mirror of one folder does not depend on what that folder is called. */
    const char *first = options->paths->pdata[0];
    gboolean mirrors_folder =
        !run->keep && options->paths->len == 1 && g_file_test(first, G_FILE_TEST_IS_DIR);
    g_autoptr(BfDiagnostics) notes = bf_diagnostics_new();
    run->addresses =
        bf_addresses_assign(run->inputs, workshop->folder,
                            &(BfAddressing){mirrors_folder ? first : ".", run->keep, notes});
    if (!check_guard(run, error))
        return FALSE;
    if (options->on_notes)
        options->on_notes(notes);
    return TRUE;
}

static gboolean review_staying(const Run *run, const GPtrArray *staying, GHashTable *wanted,
                               GError **error) {
    g_autoptr(BfDiagnostics) warnings = bf_diagnostics_new();
    BfScrutiny scrutiny = run->options->force ? BF_READ_ALL : BF_READ_TOUCHED;
    for (guint i = 0; i < staying->len; i++) {
        const BfRecord *record = staying->pdata[i];
        run->totals->undated += record->entry && !*record->entry->date && !*record->entry->updated;
        if (!g_hash_table_contains(wanted, record->name) &&
            !bf_archive_accept_edits(run->workshop->folder, record, scrutiny, warnings, error))
            return FALSE;
    }
    run->options->on_warnings(warnings);
    return TRUE;
}

/* The front page drops its links before their articles go. */
static gboolean conclude(Run *run, const GPtrArray *updates, GError **error) {
    BfFolder *folder = run->workshop->folder;
    g_autoptr(GHashTable) wanted = list_wanted(run, updates);
    g_auto(BfSorting) sorting = bf_archive_sort(folder, wanted, run->keep);
    run->totals->kept = sorting.kept;
    if (!review_staying(run, sorting.staying, wanted, error) ||
        !bf_site_update_front(run->workshop, sorting.staying, &run->fonts, error))
        return FALSE;
    for (guint i = 0; i < sorting.leaving->len; i++) {
        const BfRecord *record = sorting.leaving->pdata[i];
        gboolean is_loss = !record->moved_to && bf_record_has_a_file(record);
        if (!bf_folder_remove(folder, record, error))
            return FALSE;
        if (is_loss)
            g_ptr_array_add(run->totals->removed, g_strdup(record->name));
    }
    return TRUE;
}

void bf_build_totals_clear(BfBuildTotals *totals) {
    g_ptr_array_unref(totals->removed);
}

gboolean bf_site_build(GPtrArray *inputs, const BfBuildOptions *options, BfBuildTotals *totals,
                       GError **error) {
    gboolean keep = options->settings->keep || options->restore->len > 0;
    *totals = (BfBuildTotals){.removed = g_ptr_array_new_with_free_func(g_free),
                              .spared = !keep && has_unopened_input(inputs)};
    g_auto(Run) run = {
        .options = options, .inputs = inputs, .keep = keep || totals->spared, .totals = totals};
    if (!prepare(&run, error))
        return FALSE;
    g_autoptr(GPtrArray) updates =
        update_articles(run.workshop, inputs, run.addresses, options, &run.fonts);
    gboolean all_written = TRUE;
    for (guint i = 0; i < updates->len; i++) {
        const BfUpdate *update = updates->pdata[i];
        totals->updates[update->kind]++;
        all_written &= !update->unwritten;
    }
    if (totals->updates[BF_UPDATE_BUILT] + totals->updates[BF_UPDATE_UNCHANGED] == 0 &&
        options->restore->len == 0)
        return TRUE;
    return conclude(&run, updates, error) &&
           (!all_written || bf_folder_finish(run.workshop->folder, error));
}

guint bf_site_count_cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (guint)CPU_COUNT(&allowed)
                                                               : g_get_num_processors();
}
