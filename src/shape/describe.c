/* One title, description and date for several files. */
#include "shape/merge.h"

#include "base/text.h"
#include "phrases/fill.h"
#include "read/file_labels.h"

#include <string.h>

#define MAX_TITLES 3

/* The different texts that the files have in the field at this offset. */
static GPtrArray *distinct_texts(const GPtrArray *files, glong offset) {
    GPtrArray *texts = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < files->len; i++) {
        char *text = G_STRUCT_MEMBER(char *, bf_file_table(files, i), offset);
        if (*text && g_hash_table_add(seen, text))
            g_ptr_array_add(texts, text);
    }
    return texts;
}

static void join_paragraphs(BfDataset *merged, const GPtrArray *files, glong offset) {
    g_autoptr(GPtrArray) texts = distinct_texts(files, offset);
    g_ptr_array_add(texts, NULL);
    g_autofree char *joined = g_strjoinv("\n\n", (char **)texts->pdata);
    bf_set_text(&G_STRUCT_MEMBER(char *, merged, offset), joined);
}

/* A file without a title has its own name for one, which the user's name for it replaces. */
static GPtrArray *list_titles(const GPtrArray *files) {
    for (guint i = 0; files->len > 1 && i < files->len; i++) {
        const BfMeasurements *file = files->pdata[i];
        g_autofree char *own = file->name ? bf_file_label(file->table->position.file) : NULL;
        if (own && g_str_equal(own, file->table->title))
            bf_set_text(&file->table->title, file->name);
    }
    return distinct_texts(files, G_STRUCT_OFFSET(BfDataset, title));
}

static void join_titles(BfDataset *merged, const GPtrArray *files) {
    g_autoptr(GPtrArray) titles = list_titles(files);
    guint shown = titles->len > MAX_TITLES ? MAX_TITLES - 1 : titles->len;
    for (guint i = 0; i < shown; i++) {
        g_autofree char *first = merged->title;
        merged->title = i ? bf_fill("data-versus", "first", first, "second", titles->pdata[i])
                          : g_strdup(titles->pdata[i]);
    }
    if (shown < titles->len) {
        g_autofree char *first = merged->title;
        merged->title = bf_fill("data-versus-others", "first", first, "count",
                                bf_digits(titles->len - shown).text);
    }
}

/* Several addresses go into the notes. */
static void join_sources(BfDataset *merged, const GPtrArray *files) {
    g_autoptr(GPtrArray) urls = distinct_texts(files, G_STRUCT_OFFSET(BfDataset, source_url));
    if (urls->len == 1)
        bf_set_text(&merged->source_url, urls->pdata[0]);
    if (urls->len > 1) {
        g_autofree char *list = bf_fill_list(urls);
        g_autofree char *sources = bf_fill("data-sources", "addresses", list);
        g_autofree char *notes = merged->notes;
        merged->notes = g_strconcat(notes, *notes ? "\n\n" : "", sources, NULL);
    }
}

BfDataset *bf_merge_descriptions(const GPtrArray *files) {
    BfDataset *merged = bf_dataset_new(bf_file_table(files, 0)->position.file);
    merged->position = bf_file_table(files, 0)->position;
    join_titles(merged, files);

    join_paragraphs(merged, files, G_STRUCT_OFFSET(BfDataset, description));
    join_paragraphs(merged, files, G_STRUCT_OFFSET(BfDataset, notes));
    join_paragraphs(merged, files, G_STRUCT_OFFSET(BfDataset, system_text));
    join_sources(merged, files);
    for (guint i = 0; i < files->len; i++) {
        const BfDataset *dataset = bf_file_table(files, i);
        if (strcmp(dataset->date, merged->date) > 0)
            bf_set_text(&merged->date, dataset->date);
    }
    return merged;
}
