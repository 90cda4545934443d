#include "site/record.h"

#include "base/files.h"
#include "load/paths.h"

#include <jansson.h>
#include <string.h>

static const struct {
    const char *name;
    glong offset;
} entry_fields[] = {
    {"name", G_STRUCT_OFFSET(BfIndexEntry, name)},
    {"title", G_STRUCT_OFFSET(BfIndexEntry, title)},
    {"summary", G_STRUCT_OFFSET(BfIndexEntry, summary)},
    {"author", G_STRUCT_OFFSET(BfIndexEntry, author)},
    {"date", G_STRUCT_OFFSET(BfIndexEntry, date)},
    {"date_text", G_STRUCT_OFFSET(BfIndexEntry, date_text)},
    {"updated", G_STRUCT_OFFSET(BfIndexEntry, updated)},
    {"keywords", G_STRUCT_OFFSET(BfIndexEntry, keywords)},
    {"thumbnail", G_STRUCT_OFFSET(BfIndexEntry, thumbnail)},
};

static void recorded_file_clear(gpointer data) {
    g_free(((BfRecordedFile *)data)->path);
}

static GArray *recorded_files_new(void) {
    GArray *files = g_array_new(FALSE, FALSE, sizeof(BfRecordedFile));
    g_array_set_clear_func(files, recorded_file_clear);
    return files;
}

void bf_recorded_files_add(GArray *files, const char *path, gsize size, BfHash hash) {
    BfRecordedFile file = {g_strdup(path), size, hash};
    g_array_append_val(files, file);
}

BfRecord *bf_record_new(const char *source) {
    BfRecord *record = g_new0(BfRecord, 1);
    record->source = g_strdup(source);
    record->files = recorded_files_new();
    record->images = recorded_files_new();
    return record;
}

void bf_record_free(BfRecord *record) {
    if (!record)
        return;
    g_free(record->source);
    g_array_unref(record->files);
    g_array_unref(record->images);
    g_clear_pointer(&record->entry, bf_index_entry_free);
    g_free(record);
}

static const char *text_of(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

static BfHash hash_of(const json_t *value) {
    BfHash hash;
    g_strlcpy(hash.text, text_of(value), sizeof hash.text);
    return hash;
}

static void files_from_json(GArray *files, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *file = json_array_get(list, i);
        const char *path = text_of(json_array_get(file, 0));
        if (bf_path_is_confined(path))
            bf_recorded_files_add(files, path, (gsize)json_integer_value(json_array_get(file, 1)),
                                  hash_of(json_array_get(file, 2)));
    }
}

static json_t *files_to_json(const GArray *files) {
    json_t *list = json_array();
    for (guint i = 0; i < files->len; i++) {
        const BfRecordedFile *file = &g_array_index(files, BfRecordedFile, i);
        json_array_append_new(
            list, json_pack("[sIs]", file->path, (json_int_t)file->size, file->hash.text));
    }
    return list;
}

static BfIndexEntry *entry_from_json(const json_t *object) {
    BfIndexEntry *entry = g_new0(BfIndexEntry, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(entry_fields); i++)
        G_STRUCT_MEMBER(char *, entry, entry_fields[i].offset) =
            g_strdup(text_of(json_object_get(object, entry_fields[i].name)));
    return entry;
}

static json_t *entry_to_json(const BfIndexEntry *entry) {
    json_t *object = json_object();
    for (gsize i = 0; i < G_N_ELEMENTS(entry_fields); i++)
        json_object_set_new(object, entry_fields[i].name,
                            json_string(G_STRUCT_MEMBER(char *, entry, entry_fields[i].offset)));
    return object;
}

static guint count_of(const json_t *object, const char *name) {
    return (guint)json_integer_value(json_object_get(object, name));
}

BfRecord *bf_record_load(const char *path) {
    g_autoptr(GBytes) bytes = bf_file_read(path, NULL);
    json_auto_t *root =
        bytes ? json_loadb(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, NULL) : NULL;
    if (!json_is_object(root))
        return NULL;
    BfRecord *record = bf_record_new(text_of(json_object_get(root, "source")));
    record->key = hash_of(json_object_get(root, "key"));
    files_from_json(record->files, json_object_get(root, "files"));
    files_from_json(record->images, json_object_get(root, "images"));
    if (json_is_object(json_object_get(root, "entry")))
        record->entry = entry_from_json(json_object_get(root, "entry"));
    record->tally.runs = count_of(root, "runs");
    record->tally.results = count_of(root, "results");
    for (BfLevel level = BF_LEVEL_NOTE; level <= BF_LEVEL_ERROR; level++)
        record->tally.findings[level] =
            count_of(json_object_get(root, "findings"), bf_level_name(level));
    return record;
}

GBytes *bf_record_serialise(const BfRecord *record) {
    json_t *findings = json_object();
    for (BfLevel level = BF_LEVEL_NOTE; level <= BF_LEVEL_ERROR; level++)
        json_object_set_new(findings, bf_level_name(level),
                            json_integer(record->tally.findings[level]));
    json_auto_t *root = json_pack(
        "{ss ss si si so so so so}", "key", record->key.text, "source", record->source, "runs",
        (int)record->tally.runs, "results", (int)record->tally.results, "findings", findings,
        "files", files_to_json(record->files), "images", files_to_json(record->images), "entry",
        record->entry ? entry_to_json(record->entry) : json_null());
    g_assert(root);
    char *text = json_dumps(root, JSON_COMPACT);
    return g_bytes_new_take(text, strlen(text));
}
