/* A composite.xml for PTS. What PTS has no element for goes under "benchfolio" in an entry's JSON,
 * which PTS keeps and ignores. */
#include "export/dataset.h"

#include "base/escape.h"
#include "base/stand_in.h"
#include "base/text.h"
#include "export/json_text.h"

#include <string.h>

#define RESULT_SITE "https://openbenchmarking.org/result/"

/* The schema wants a time everywhere. This one has the shape, and is no date. */
#define NO_TIME "0000-00-00 00:00:00"

/* The schema's limits, in characters. */
enum { MOST_IN_TITLE = 126, MOST_IN_DESCRIPTION = 2048, MOST_IN_RUN = 128, MOST_IN_TEST = 50 };

/* Long names tend to differ at either end, so the middle gives way. */
static char *shorten(const char *text, glong most) {
    glong length = g_utf8_strlen(text, -1);
    if (length <= most)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, most / 2);
    return g_strconcat(start, "…", g_utf8_offset_to_pointer(text, length - (most - 1) / 2), NULL);
}

/* In what describes the file and its systems, PTS drops all from a "<" to the next ">". */
static char *fit_prose(const char *text, glong most) {
    g_autoptr(GString) kept = g_string_new(text);
    g_string_replace(kept, "<", "＜", 0);
    return shorten(kept->str, most);
}

static void append_stand_in(GString *out, int depth, const char *name, const char *shown,
                            const char *text) {
    g_string_append_printf(out, "%*s<%s>", 2 * depth, "", name);
    /* Quotes need no escape here, and the JSON elements are full of them. */
    for (const char *at = shown; *at;) {
        g_autofree char *part = g_strndup(at, strcspn(at, "\""));
        bf_escape_xml(out, part);
        at += strlen(part);
        if (*at)
            g_string_append_c(out, *at++);
    }
    if (!g_str_equal(shown, text)) {
        g_autofree char *data = bf_stand_in_explain(shown, text);
        g_string_append_printf(out, "<?" BF_STAND_IN_TARGET " %s?>", data);
    }
    g_string_append_printf(out, "</%s>\n", name);
}

static void append_element(GString *out, int depth, const char *name, const char *text) {
    append_stand_in(out, depth, name, text, text);
}

static void append_prose(GString *out, const char *name, const char *text, glong most) {
    g_autofree char *shown = fit_prose(text, most);
    append_stand_in(out, 2, name, shown, text);
}

/* A name (char *) for each run that PTS keeps whole, and that no other run has. */
static GPtrArray *name_runs(const BfDataset *dataset) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < dataset->runs->len; i++) {
        const char *own = bf_dataset_get_run(dataset, i)->name;
        char *name = fit_prose(own, MOST_IN_RUN);
        for (guint number = i + 1;
             !g_str_equal(name, own) &&
             (g_hash_table_contains(taken, name) || bf_dataset_find_run(dataset, name) >= 0);
             number++) {
            g_autofree char *start = fit_prose(own, MOST_IN_RUN - (glong)strlen(" #1000"));
            g_free(name);
            name = g_strdup_printf("%s #%u", start, number);
        }
        g_hash_table_add(taken, name);
        g_ptr_array_add(names, name);
    }
    return names;
}

static void append_generated(GString *out, const BfDataset *dataset) {
    g_autofree char *modified =
        g_strconcat(dataset->date, *dataset->date ? " 00:00:00" : NO_TIME, NULL);
    gboolean cloned = g_str_has_prefix(dataset->source_url, RESULT_SITE);
    g_autoptr(GString) notes = g_string_new(dataset->notes);
    if (*dataset->source_url && !cloned)
        g_string_append_printf(notes, "\n\nSource: %s", dataset->source_url);
    if (*dataset->system_text)
        g_string_append_printf(notes, "\n\nSystems: %s", dataset->system_text);

    g_string_append(out, "  <Generated>\n");
    append_prose(out, "Title", *dataset->title ? dataset->title : " ", MOST_IN_TITLE);
    append_element(out, 2, "LastModified", modified);
    append_element(out, 2, "TestClient", "benchfolio " BF_VERSION);
    append_prose(out, "Description", dataset->description, MOST_IN_DESCRIPTION);
    if (notes->len)
        append_prose(out, "Notes", g_strchug(notes->str), G_MAXLONG);
    if (cloned)
        append_element(out, 2, "ReferenceID", dataset->source_url + strlen(RESULT_SITE));
    g_string_append(out, "  </Generated>\n");
}

static void append_components(GString *out, const char *name, const GPtrArray *fields) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < fields->len; i++) {
        const BfField *field = fields->pdata[i];
        g_string_append_printf(list, "%s%s: %s", i ? ", " : "", field->name, field->value);
    }
    append_prose(out, name, list->str, G_MAXLONG);
}

static void append_system(GString *out, const BfRun *run, const char *name) {
    g_string_append(out, "  <System>\n");
    append_stand_in(out, 2, "Identifier", name, run->name);
    append_components(out, "Hardware", run->hardware);
    append_components(out, "Software", run->software);
    append_element(out, 2, "User", "");
    append_element(out, 2, "TimeStamp", *run->timestamp ? run->timestamp : NO_TIME);
    append_element(out, 2, "TestClientVersion", "");
    append_prose(out, "Notes", run->notes, G_MAXLONG);
    /* PTS shows a key that it does not know as a section of that name. */
    g_autoptr(GString) details = g_string_new("{");
    for (guint i = 0; i < run->details->len; i++) {
        const BfField *field = run->details->pdata[i];
        bf_append_json_text(details, field->name, field->value);
    }
    g_string_replace(details, "<", "\\u003c", 0);
    if (run->details->len)
        append_element(out, 2, "JSON", g_string_append_c(details, '}')->str);
    g_string_append(out, "  </System>\n");
}

static gboolean loses_error(const BfCell *cell) {
    return cell->kind == BF_CELL_VALUE && cell->se.known && !cell->samples;
}

static void append_flag(GString *out, const char *name, gboolean set) {
    if (!set)
        return;
    bf_append_json_name(out, name);
    g_string_append(out, "true");
}

/* Even an empty extension tells our reader that the entry's footnote is only a copy for PTS. */
static void append_extension(GString *json, const BfResult *result, const BfCell *cell) {
    gsize before = json->len;
    bf_append_json_name(json, "benchfolio");
    gsize empty = g_string_append_c(json, '{')->len;
    append_flag(json, "exact", cell->kind == BF_CELL_VALUE && cell->value.step == 0);
    if (!cell->samples) {
        bf_append_json_number(json, "se", cell->se);
        append_flag(json, "exact-se", cell->se.known && cell->se.step == 0);
        if (cell->n)
            bf_append_json_number(json, "n", bf_printed_exact(cell->n));
    }
    bf_append_json_text(json, "note", cell->note);
    if (result->footnotes->len && cell == (const BfCell *)result->cells->data)
        bf_append_json_texts(json, "footnotes", result->footnotes);
    if (json->len == empty && result->footnotes->len == 0)
        g_string_truncate(json, before);
    else
        g_string_append_c(json, '}');
}

/* PTS prints "install-footnote" once under the chart if every entry has the same. */
static char *entry_details(const BfResult *result, const BfCell *cell, const char *footnote) {
    GString *json = g_string_new("{");
    if (cell->min.known)
        bf_append_json_text(json, "min-result", bf_format_plain(cell->min).text);
    if (cell->max.known)
        bf_append_json_text(json, "max-result", bf_format_plain(cell->max).text);
    if (cell->kind == BF_CELL_FAILED)
        bf_append_json_text(json, "error", cell->text);
    if (*footnote)
        bf_append_json_text(json, "install-footnote", footnote);
    append_extension(json, result, cell);
    return g_string_free(g_string_append_c(json, '}'), FALSE);
}

static void append_entry(GString *out, const BfDataset *dataset, const GPtrArray *names,
                         const BfResult *result, const BfCell *cell, const char *footnote) {
    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(GString) samples = g_string_new(NULL);
    if (cell->kind == BF_CELL_OUTCOME)
        g_string_assign(value, cell->text ? cell->text : "");
    else if (cell->kind == BF_CELL_SERIES && cell->samples)
        bf_append_samples(value, cell->samples, ",");
    else
        g_string_assign(value, bf_format_plain(cell->value).text);
    if (cell->kind == BF_CELL_VALUE && cell->samples)
        bf_append_samples(samples, cell->samples, ":");

    g_string_append(out, "      <Entry>\n");
    append_stand_in(out, 4, "Identifier", names->pdata[cell->run],
                    bf_dataset_get_run(dataset, cell->run)->name);
    append_element(out, 4, "Value", value->str);
    append_element(out, 4, "RawString", samples->str);
    g_autofree char *details = entry_details(result, cell, footnote);
    if (!g_str_equal(details, "{}"))
        append_element(out, 4, "JSON", details);
    g_string_append(out, "      </Entry>\n");
}

/* Of two results with one key PTS keeps only the later, so a repeat's arguments get a mark, which
 * our reader takes off again. */
static char *distinct_arguments(const BfResult *result, const char *title, GHashTable *uses) {
    g_autofree char *test = g_strdup(*result->profile ? result->profile : title);
    char *dot = *result->profile ? strrchr(test, '.') : NULL;
    if (dot)
        *dot = '\0';
    char *key = g_strjoin(",", test, result->arguments, result->description, result->version,
                          result->unit, NULL);
    guint use = GPOINTER_TO_UINT(g_hash_table_lookup(uses, key)) + 1;
    g_hash_table_insert(uses, key, GUINT_TO_POINTER(use));
    return use == 1 ? g_strdup(result->arguments)
                    : g_strdup_printf("%s #benchfolio-repeat-%u", result->arguments, use);
}

static void append_result(GString *out, const BfDataset *dataset, const GPtrArray *names,
                          const BfResult *result, GHashTable *uses) {
    static const char *const proportions[] = {[BF_DIRECTION_NONE] = "ABSTRACT",
                                              [BF_DIRECTION_HIGHER] = "HIB",
                                              [BF_DIRECTION_LOWER] = "LIB"};
    static const char *const formats[] = {[BF_RESULT_BARS] = "BAR_GRAPH",
                                          [BF_RESULT_SERIES] = "LINE_GRAPH",
                                          [BF_RESULT_OUTCOMES] = "PASS_FAIL"};
    /* The schema wants two characters, and readers drop the spaces. */
    g_autofree char *title =
        g_strconcat(result->title, g_utf8_strlen(result->title, -1) < 2 ? "  " : "", NULL);
    g_autofree char *short_title = shorten(title, MOST_IN_TEST);
    g_autofree char *arguments = distinct_arguments(result, short_title, uses);
    g_autoptr(GString) footnote = g_string_new(NULL);
    for (guint i = 0; i < result->footnotes->len; i++)
        g_string_append_printf(footnote, "%s%s", i ? "; " : "",
                               (char *)result->footnotes->pdata[i]);

    g_string_append(out, "  <Result>\n");
    append_element(out, 2, "Identifier", result->profile);
    append_stand_in(out, 2, "Title", short_title, title);
    append_element(out, 2, "AppVersion", result->version);
    append_element(out, 2, "Arguments", arguments);
    append_element(out, 2, "Description", result->description);
    append_element(out, 2, "Scale", result->unit);
    append_element(out, 2, "Proportion", proportions[result->direction]);
    append_element(out, 2, "DisplayFormat", formats[result->kind]);
    if (*result->annotation)
        append_element(out, 2, "Annotation", result->annotation);
    g_string_append(out, "    <Data>\n");
    for (guint i = 0; i < result->cells->len; i++)
        append_entry(out, dataset, names, result, &g_array_index(result->cells, BfCell, i),
                     footnote->str);
    g_string_append(out, "    </Data>\n  </Result>\n");
}

static void report_losses(const BfDataset *dataset, BfDiagnostics *diagnostics) {
    guint errors = 0;
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(dataset, i)->cells;
        for (guint k = 0; k < cells->len; k++)
            errors += loses_error(&g_array_index(cells, BfCell, k));
    }
    if (errors)
        bf_diagnose(diagnostics, BF_LEVEL_NOTE, "not-exported", dataset->position,
                    "PTS computes standard errors from samples, so it will not show the %u that "
                    "came without any; benchfolio reads them back",
                    errors);
    guint excluded = dataset->excluded->len;
    if (excluded)
        bf_diagnose(diagnostics, BF_LEVEL_NOTE, "not-exported", dataset->position,
                    "a composite.xml cannot mark a result as excluded, so it lacks %u result%s",
                    excluded, bf_plural(excluded));
}

void bf_export_xml(GString *out, const BfDataset *dataset, BfDiagnostics *diagnostics) {
    g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<PhoronixTestSuite>\n");
    append_generated(out, dataset);
    g_autoptr(GPtrArray) names = name_runs(dataset);
    for (guint i = 0; i < dataset->runs->len; i++)
        append_system(out, bf_dataset_get_run(dataset, i), names->pdata[i]);
    g_autoptr(GHashTable) uses = bf_text_table_new();
    for (guint i = 0; i < dataset->results->len; i++)
        if (bf_dataset_get_result(dataset, i)->cells->len)
            append_result(out, dataset, names, bf_dataset_get_result(dataset, i), uses);
    g_string_append(out, "</PhoronixTestSuite>\n");
    report_losses(dataset, diagnostics);
}
