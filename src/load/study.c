#include "load/study.h"

#include "base/files.h"
#include "load/search.h"
#include "phrases/phrasebook.h"
#include "read/tools/criterion.h"
#include "shape/shape.h"
#include "story/naming.h"

/* Says that a huge log among results is none, rather than that it is too large. */
static GBytes *read_data_file(const BfInput *input, const char *path, GError **error) {
    if (bf_criterion_is_folder(path))
        return bf_criterion_read_folder(path, error);
    g_autoptr(GError) failure = NULL;
    GBytes *bytes = bf_file_read(path, &failure);
    if (input->found && g_error_matches(failure, BF_ERROR, BF_ERROR_LIMIT) &&
        !bf_search_holds_results(path))
        bf_fail(error, BF_ERROR_NOT_RESULTS, bf_position_of_file(path), "not a result file");
    else if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    return bytes;
}

BfContents *bf_contents_read(const BfInput *input, GError **error) {
    if (input->error) {
        g_propagate_error(error, g_error_copy(input->error));
        return NULL;
    }
    g_autoptr(BfContents) contents = g_new0(BfContents, 1);
    contents->data = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    if (input->article && !(contents->article = bf_file_read(input->article, error)))
        return NULL;
    for (guint i = 0; i < input->data->len; i++) {
        GBytes *bytes = read_data_file(input, input->data->pdata[i], error);
        if (!bytes)
            return NULL;
        g_ptr_array_add(contents->data, bytes);
    }
    return g_steal_pointer(&contents);
}

void bf_contents_free(BfContents *contents) {
    g_clear_pointer(&contents->article, g_bytes_unref);
    g_ptr_array_unref(contents->data);
    g_free(contents);
}

static const char *display_path(const char *path) {
    return g_str_equal(path, "-") ? "<stdin>" : path;
}

static BfArticleSource *parse_source(const BfInput *input, const BfContents *contents,
                                     GError **error) {
    if (!input->article)
        return bf_article_source_parse(display_path(input->data->pdata[0]), "", error);
    g_autoptr(BfSource) text = bf_source_new(input->article, contents->article, error);
    return text ? bf_article_source_parse(input->article, text->text, error) : NULL;
}

static void override_source(BfArticleSource *source, const BfLoadOptions *options) {
    bf_selection_override(source->selection, options->selection);
    if (options->reading.decimal_mark)
        source->decimal_mark = options->reading.decimal_mark;
    if (options->reading.run_names) {
        g_strfreev(source->run_names);
        source->run_names = g_strdupv(options->reading.run_names);
    }
}

static BfDataset *read_data(const BfInput *input, const BfContents *contents,
                            const BfArticleSource *source, BfTimeline timeline,
                            BfDiagnostics *findings, GError **error) {
    BfReadOptions options = {source->selection, source->run_names, source->decimal_mark,
                             input->data->len > 1};
    g_autoptr(GPtrArray) files =
        g_ptr_array_new_with_free_func((GDestroyNotify)bf_measurements_free);
    for (guint i = 0; i < input->data->len; i++) {
        BfMeasurements *file = bf_read_bytes(display_path(input->data->pdata[i]),
                                             contents->data->pdata[i], &options, findings, error);
        if (!file)
            return NULL;
        file->name = g_strdup(input->labels->pdata[i]);
        g_ptr_array_add(files, file);
    }
    if (timeline == BF_TIMELINE_IF_EVIDENT)
        bf_selection_compare_rivals(source->selection, files, findings);
    return bf_shape(files, source->selection, timeline, findings, error);
}

/* An author's own text keeps the view that it was written for. */
static BfTimeline choose_timeline(const BfStudy *study, const BfLoadOptions *options) {
    const char *story = study->source->story;
    if (options->for_history || (story && g_ascii_strcasecmp(story, BF_STORY_HISTORY) == 0))
        return BF_TIMELINE_ALWAYS;
    return (options->for_article || study->authored) && !story &&
                   bf_source_is_automatic(study->source)
               ? BF_TIMELINE_IF_EVIDENT
               : BF_TIMELINE_NEVER;
}

static gboolean analyse(BfStudy *study, gboolean history_only, GError **error) {
    for (guint i = 0; i < study->findings->len; i++)
        g_hash_table_add(study->urgent_rules,
                         (gpointer)((BfDiagnostic *)study->findings->pdata[i])->rule);
    g_hash_table_add(study->urgent_rules, (gpointer) "stale-wording");
    g_hash_table_add(study->urgent_rules, (gpointer) "no-line");
    bf_findings_locate(study->dataset, study->findings);
    if (!bf_selection_apply(study->source->selection, study->dataset, error))
        return FALSE;
    double margin = bf_selection_get_margin(study->source->selection);
    if (study->dataset->axis && !(study->history = bf_history_new(study->dataset, margin, error)))
        return FALSE;
    if (history_only)
        return bf_article_source_accept(study->source, study->findings, error);
    study->analysis = bf_analysis_new(study->dataset, study->source->selection, error);
    if (!study->analysis)
        return FALSE;
    /* The rules are about a comparison with a baseline. */
    if (!study->history)
        bf_check(study->analysis, study->findings);
    if (study->source->story && !bf_source_is_automatic(study->source))
        bf_name_plainly(study->analysis);
    if (study->authored)
        bf_draft_check_wording(study->source, study->analysis, study->findings);
    return bf_phrasebook_check(error) &&
           bf_article_source_accept(study->source, study->findings, error);
}

BfStudy *bf_study_new(const BfInput *input, const BfContents *contents,
                      const BfLoadOptions *options, BfDiagnostics *trouble, GError **error) {
    g_autoptr(BfStudy) study = g_new0(BfStudy, 1);
    study->authored = input->article != NULL;
    study->findings = bf_diagnostics_new();
    study->urgent_rules = g_hash_table_new(g_str_hash, g_str_equal);
    study->source = parse_source(input, contents, error);
    if (!study->source)
        return NULL;
    override_source(study->source, options);
    study->dataset = read_data(input, contents, study->source, choose_timeline(study, options),
                               study->findings, error);
    if (!study->dataset) {
        g_ptr_array_extend_and_steal(trouble, g_steal_pointer(&study->findings));
        return NULL;
    }
    return analyse(study, options->for_history, error) ? g_steal_pointer(&study) : NULL;
}

BfStudy *bf_study_load(const BfInput *input, const BfLoadOptions *options, BfDiagnostics *trouble,
                       GError **error) {
    g_autoptr(BfContents) contents = bf_contents_read(input, error);
    return contents ? bf_study_new(input, contents, options, trouble, error) : NULL;
}

void bf_study_free(BfStudy *study) {
    g_hash_table_unref(study->urgent_rules);
    g_clear_pointer(&study->findings, g_ptr_array_unref);
    g_clear_pointer(&study->analysis, bf_analysis_free);
    g_clear_pointer(&study->history, bf_history_free);
    g_clear_pointer(&study->dataset, bf_dataset_free);
    g_clear_pointer(&study->source, bf_article_source_free);
    g_free(study);
}

/* The notes that say that data was pooled or left out, read in one of two ways, or cannot be
 * tested. */
static const char *const telling_notes[] = {"repeated-run",   "repeated-result", "pooled-dimension",
                                            "skipped-row",    "unused-column",   "guessed-role",
                                            "unmatched-name", "unused-spread",   NULL};

static guint count_notes(const BfDiagnostics *findings, const char *rule) {
    guint count = 0;
    for (guint i = 0; i < findings->len; i++) {
        const BfDiagnostic *finding = findings->pdata[i];
        count += finding->level == BF_LEVEL_NOTE && !finding->accepted &&
                 g_str_equal(finding->rule, rule);
    }
    return count;
}

void bf_study_copy_urgent_findings(const BfStudy *study, BfDiagnostics *copies) {
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < study->findings->len; i++) {
        const BfDiagnostic *finding = study->findings->pdata[i];
        gboolean note = finding->level == BF_LEVEL_NOTE;
        if (finding->accepted || !g_hash_table_contains(study->urgent_rules, finding->rule) ||
            (note && !(g_strv_contains(telling_notes, finding->rule) &&
                       g_hash_table_add(told, (gpointer)finding->rule))))
            continue;
        guint more = note ? count_notes(study->findings, finding->rule) - 1 : 0;
        g_autofree char *others = g_strdup_printf(" (and %u more; see `benchfolio check`)", more);
        bf_diagnose(copies, finding->level, finding->rule, finding->position, "%s%s",
                    finding->message, more ? others : "")
            ->hint = g_strdup(finding->hint);
    }
}

char *bf_study_draft(BfStudy *study, const BfInput *input, const char *folder, BfDraftForm form,
                     GError **error) {
    g_autofree char *beside = g_path_get_dirname(bf_input_get_path(input));
    g_ptr_array_set_size(study->source->data, 0);
    for (guint i = 0; i < input->data->len; i++) {
        if (g_str_equal(input->data->pdata[i], "-"))
            continue;
        g_autofree char *relative =
            bf_path_relative(folder ? folder : beside, input->data->pdata[i]);
        bf_choices_add(study->source->data, relative, input->labels->pdata[i], (BfPosition){0});
    }
    return bf_draft_prepare(study->source, &study->analysis, error)
               ? bf_draft(study->analysis, study->findings, study->source, form, error)
               : NULL;
}

BfDocument *bf_study_write(BfStudy *study, const BfInput *input G_GNUC_UNUSED, GError **error) {
    if (bf_source_is_automatic(study->source) &&
        !bf_draft_prepare(study->source, &study->analysis, error))
        return NULL;
    return bf_document_new(study->source, study->analysis, study->findings, error);
}
