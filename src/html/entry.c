#include "html/html.h"

#define THUMBNAIL_WIDTH 320
#define MAX_OPTION_LINES 2000u

typedef struct {
    GString *text;
    GHashTable *seen;
} Keywords;

static void add_keyword(Keywords *keywords, const char *keyword) {
    if (!*keyword || !g_hash_table_add(keywords->seen, g_strdup(keyword)))
        return;
    if (keywords->text->len > 0)
        g_string_append_c(keywords->text, '\n');
    g_string_append(keywords->text, keyword);
}

static void add_fields(Keywords *keywords, const GPtrArray *fields) {
    for (guint i = 0; i < fields->len; i++)
        add_keyword(keywords, ((const BfField *)fields->pdata[i])->value);
}

/* Nobody searches for a bare size or count, and sweeps have thousands of them. */
static void add_options(Keywords *keywords, const BfResult *result) {
    for (guint i = 0; i < result->labels->len; i++) {
        const BfLabel *label = bf_labels_at(result->labels, i);
        double number;
        if (label->form == BF_FORM_QUIET || bf_level_number(label->value, &number))
            continue;
        g_autofree char *line = g_strconcat(result->title, ": ", label->value, NULL);
        add_keyword(keywords, line);
    }
}

/* One a line: tests and their options, runs, and the runs' hardware and software. */
static char *list_keywords(const BfDataset *dataset) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Keywords keywords = {g_string_new(NULL), seen};
    for (guint i = 0; i < dataset->results->len; i++)
        add_keyword(&keywords, bf_dataset_get_result(dataset, i)->title);
    for (guint i = 0; i < MIN(dataset->results->len, MAX_OPTION_LINES); i++)
        add_options(&keywords, bf_dataset_get_result(dataset, i));
    add_keyword(&keywords, dataset->title);
    for (guint i = 0; i < dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(dataset, i);
        add_fields(&keywords, run->hardware);
        add_fields(&keywords, run->software);
        add_keyword(&keywords, run->name);
    }
    add_keyword(&keywords, dataset->system_text);
    return g_string_free(keywords.text, FALSE);
}

static char *draw_thumbnail(const BfChart *chart, BfFonts *fonts) {
    GString *svg = g_string_new(NULL);
    if (chart) {
        g_autoptr(BfScene) scene = bf_chart_layout_thumbnail(chart, fonts, THUMBNAIL_WIDTH);
        bf_scene_append_inline_svg(
            scene, svg, &(BfInlineSvg){.css_class = "thumbnail", .alt = bf_chart_get_alt(chart)});
    }
    return g_string_free(svg, FALSE);
}

BfIndexEntry *bf_index_entry_new(const BfDocument *document, const char *name, BfFonts *fonts) {
    BfIndexEntry *entry = g_new(BfIndexEntry, 1);
    *entry = (BfIndexEntry){.name = g_strdup(name),
                            .title = g_strdup(document->title),
                            .summary = g_strdup(document->summary),
                            .author = g_strdup(document->author),
                            .date = g_strdup(document->date),
                            .date_text = g_strdup(document->date_text),
                            .updated = g_strdup(""),
                            .keywords = list_keywords(document->analysis->dataset),
                            .thumbnail = draw_thumbnail(document->headline, fonts)};
    return entry;
}

void bf_index_entry_free(BfIndexEntry *entry) {
    if (!entry)
        return;
    g_free(entry->name);
    g_free(entry->title);
    g_free(entry->summary);
    g_free(entry->author);
    g_free(entry->date);
    g_free(entry->date_text);
    g_free(entry->updated);
    g_free(entry->keywords);
    g_free(entry->thumbnail);
    g_free(entry);
}
