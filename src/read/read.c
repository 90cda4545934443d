#include "read/state.h"

#include "base/text.h"
#include "model/keys.h"
#include "read/file_labels.h"
#include "read/json.h"
#include "read/pts/labels.h"
#include "read/redact.h"

#include <string.h>

static GHashTable *identities_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* PTS's readers give only names, in which its habits fold the labels. */
static void label_results(GPtrArray *results, BfNames names) {
    for (guint i = 0; i < results->len; i++) {
        BfResult *result = results->pdata[i];
        if (names == BF_NAMES_OF_PTS)
            bf_pts_label_result(result);
        else
            result->placed = result->labels->len == 0;
    }
}

static void label_runs(const BfReading *reading) {
    for (guint i = 0; i < reading->dataset->runs->len; i++) {
        BfRun *run = bf_dataset_get_run(reading->dataset, i);
        if (run->labels->len == 0 && !g_hash_table_contains(reading->state->labelled, run))
            bf_labels_add(run->labels, BF_DIMENSION_RUN, run->name, BF_FORM_BARE);
        if (!run->sides && !*run->variant)
            run->sides = bf_pts_split_run_name(run->name);
        if (*run->timestamp && !bf_labels_find(run->labels, BF_DIMENSION_DATE))
            bf_labels_add(run->labels, BF_DIMENSION_DATE, run->timestamp, BF_FORM_QUIET);
    }
}

static gboolean has_any_cell(const BfDataset *dataset) {
    for (guint i = 0; i < dataset->results->len; i++)
        if (bf_dataset_get_result(dataset, i)->cells->len)
            return TRUE;
    return FALSE;
}

static gboolean finish(BfReading *reading, BfNames names, GError **error) {
    BfDataset *dataset = reading->dataset;
    if (!has_any_cell(dataset))
        return bf_fail(error, BF_ERROR_NO_RESULTS, dataset->position, "the file holds no results");
    if (!*dataset->title) {
        g_free(dataset->title);
        dataset->title = bf_file_label(reading->source->file);
    }
    bf_dataset_redact(dataset);
    bf_repeats_finish(reading);
    label_runs(reading);
    label_results(dataset->results, names);
    label_results(dataset->excluded, names);
    bf_dataset_assign_keys(dataset);

    const BfReadingState *state = reading->state;
    for (guint i = 0; i < state->reports->len; i++) {
        const BfKeyedReport *report = &g_array_index(state->reports, BfKeyedReport, i);
        if (report->result)
            bf_set_text(&report->diagnostic->key, report->result->key);
    }
    if (state->unreported)
        bf_diagnose(reading->diagnostics, state->unreported_level, "more-findings",
                    dataset->position, "%u further findings of reading this file are not listed",
                    state->unreported);
    return TRUE;
}

/* Findings quote the file, and articles publish them. */
static void redact_findings(BfDiagnostics *diagnostics, guint first) {
    for (guint i = first; i < diagnostics->len; i++) {
        BfDiagnostic *diagnostic = diagnostics->pdata[i];
        g_autofree char *message = diagnostic->message;
        diagnostic->message = bf_redact(message);
    }
}

BfMeasurements *bf_read_as(const BfReader *reader, const BfSource *source,
                           const BfReadOptions *options, BfDiagnostics *diagnostics,
                           GError **error) {
    g_autoptr(BfDataset) dataset = bf_dataset_new(source->file);
    g_autoptr(GArray) reports = g_array_new(FALSE, FALSE, sizeof(BfKeyedReport));
    g_autoptr(GHashTable) runs = identities_new();
    g_autoptr(GHashTable) tests = identities_new();
    g_autoptr(GHashTable) optional = identities_new();
    g_autoptr(GHashTable) labelled = g_hash_table_new(NULL, NULL);
    g_autoptr(BfPools) pools = bf_pools_new();
    BfReadingState state = {.reports = reports,
                            .runs = runs,
                            .tests = tests,
                            .optional = optional,
                            .labelled = labelled,
                            .pools = pools};
    BfReading reading = {source, options, dataset, diagnostics, &state, NULL};
    guint earlier_findings = diagnostics->len;
    gboolean usable = reader->read(&reading, error) && finish(&reading, reader->names, error);
    redact_findings(diagnostics, earlier_findings);
    if (!usable)
        return NULL;
    BfMeasurements *measurements = g_new0(BfMeasurements, 1);
    measurements->table = g_steal_pointer(&dataset);
    measurements->rivals = reading.rivals;
    return measurements;
}

static void refuse_unknown(const BfSource *source, const char *start, GError **error) {
    BfPosition position = bf_position_of_file(source->file);
    BfJson root;
    g_autoptr(GError) trouble = NULL;
    gboolean json = (*start == '{' || *start == '[') && bf_json_parse(source, &root, &trouble);
    if (g_error_matches(trouble, BF_ERROR, BF_ERROR_LIMIT))
        g_propagate_error(error, g_steal_pointer(&trouble));
    else
        bf_fail(error, BF_ERROR_NOT_RESULTS, position,
                json ? "this is JSON, but no result file of a tool that benchfolio knows"
                     : "this is no result file of a tool that benchfolio knows, nor a table of "
                       "numbers");
}

BfMeasurements *bf_read(const BfSource *source, const BfReadOptions *options,
                        BfDiagnostics *diagnostics, GError **error) {
    const char *start = source->text + strspn(source->text, " \t\n");
    if (!*start) {
        bf_fail(error, BF_ERROR_NOT_RESULTS, bf_position_of_file(source->file),
                "the file is empty");
        return NULL;
    }
    /* Results hold too little language for ICU to be sure of a code page. */
    if (source->code_page &&
        !g_strv_contains((const char *[]){"ISO-8859-1", "windows-1252", NULL}, source->code_page))
        bf_diagnose(diagnostics, BF_LEVEL_WARNING, "guessed-encoding",
                    bf_position_of_file(source->file),
                    "the file is not Unicode, and was read as %s", source->code_page)
            ->hint = g_strdup("if a name or unit looks wrong, save the file as UTF-8");
    for (const BfReader *const *reader = bf_readers; *reader; reader++)
        if ((*reader)->detect(source))
            return bf_read_as(*reader, source, options, diagnostics, error);
    refuse_unknown(source, start, error);
    return NULL;
}

BfMeasurements *bf_read_bytes(const char *file, GBytes *bytes, const BfReadOptions *options,
                              BfDiagnostics *diagnostics, GError **error) {
    g_autoptr(BfSource) source = bf_source_new(file, bytes, error);
    return source ? bf_read(source, options, diagnostics, error) : NULL;
}
