#include "site/record.h"

#include "base/files.h"
#include "load/paths.h"

#include <string.h>
#include <sys/stat.h>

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

void bf_recorded_files_add_found(GArray *files, const char *root, const char *relative) {
    g_autofree char *path = g_build_filename(root, relative, NULL);
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
        bf_recorded_files_add(files, relative, (gsize)status.st_size, bf_hash_file(path));
}

BfRecord *bf_record_new(const char *name, const char *source) {
    BfRecord *record = g_new0(BfRecord, 1);
    record->name = g_strdup(name);
    record->source = g_strdup(source);
    record->files = recorded_files_new();
    record->images = recorded_files_new();
    record->formers = g_ptr_array_new_with_free_func(g_free);
    record->redirects = g_ptr_array_new_with_free_func(g_free);
    return record;
}

BfRecord *bf_record_copy(const BfRecord *record) {
    json_auto_t *root = bf_record_to_json(record);
    return bf_record_from_json(record->name, root);
}

void bf_record_free(BfRecord *record) {
    if (!record)
        return;
    g_free(record->name);
    g_free(record->source);
    g_array_unref(record->files);
    g_array_unref(record->images);
    g_clear_pointer(&record->entry, bf_index_entry_free);
    bf_provenance_clear(&record->origin);
    g_free(record->moved_to);
    g_ptr_array_unref(record->formers);
    json_decref(record->pages);
    g_ptr_array_unref(record->redirects);
    g_free(record->root);
    g_free(record);
}

const char *bf_record_get_path(const BfRecord *record, guint index) {
    return g_array_index(record->files, BfRecordedFile, index).path;
}

GHashTable *bf_record_index_paths(const BfRecord *record) {
    GHashTable *paths = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; record && i < record->files->len; i++)
        g_hash_table_add(paths, (gpointer)bf_record_get_path(record, i));
    return paths;
}

gboolean bf_record_has_a_file(const BfRecord *record) {
    for (guint i = 0; i < record->files->len; i++) {
        g_autofree char *path = g_build_filename(record->root, bf_record_get_path(record, i), NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_before(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec < b.tv_sec : a.tv_nsec < b.tv_nsec;
}

/* cp -p and tar can set back the time of a file's contents, but not that of its inode. */
const char *bf_record_find_damage(const BfRecord *record, BfScrutiny scrutiny) {
    for (guint i = 0; i < record->files->len; i++) {
        const BfRecordedFile *file = &g_array_index(record->files, BfRecordedFile, i);
        g_autofree char *path = g_strconcat(record->root, "/", file->path, NULL);
        struct stat status;
        if (stat(path, &status) != 0 || (gsize)status.st_size != file->size)
            return file->path;
        if ((scrutiny == BF_READ_ALL || !is_before(status.st_ctim, record->saved)) &&
            !g_str_equal(bf_hash_file(path).text, file->hash.text))
            return file->path;
    }
    return NULL;
}

const char *bf_record_text(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

json_t *bf_texts_to_json(const GPtrArray *texts) {
    json_t *list = json_array();
    for (guint i = 0; i < texts->len; i++)
        json_array_append_new(list, json_string(texts->pdata[i]));
    return list;
}

void bf_paths_from_json(GPtrArray *paths, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (bf_path_is_confined(bf_record_text(json_array_get(list, i))))
            g_ptr_array_add(paths, g_strdup(bf_record_text(json_array_get(list, i))));
}

static BfHash hash_of(const json_t *value) {
    BfHash hash;
    g_strlcpy(hash.text, bf_record_text(value), sizeof hash.text);
    return hash;
}

static void files_from_json(GArray *files, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *file = json_array_get(list, i);
        const char *path = bf_record_text(json_array_get(file, 0));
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

BfIndexEntry *bf_index_entry_from_json(const json_t *object) {
    BfIndexEntry *entry = g_new0(BfIndexEntry, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(entry_fields); i++)
        G_STRUCT_MEMBER(char *, entry, entry_fields[i].offset) =
            g_strdup(bf_record_text(json_object_get(object, entry_fields[i].name)));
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

static char *copy_text(const json_t *object, const char *name) {
    return g_strdup(json_string_value(json_object_get(object, name)));
}

static void addresses_from_json(BfRecord *record, const json_t *root) {
    const json_t *origin = json_object_get(root, "origin");
    record->origin =
        (BfProvenance){copy_text(origin, "name"), copy_text(origin, "article"),
                       copy_text(origin, "data"), hash_of(json_object_get(origin, "contents"))};
    if (!origin)
        bf_provenance_infer(&record->origin, record->name, record->source);
    record->moved_to = copy_text(root, "moved_to");
    bf_paths_from_json(record->formers, json_object_get(root, "formers"));
    bf_paths_from_json(record->redirects, json_object_get(root, "redirects"));
    if (json_is_object(json_object_get(root, "pages")))
        record->pages = json_incref(json_object_get(root, "pages"));
}

BfRecord *bf_record_from_json(const char *name, const json_t *root) {
    BfRecord *record = bf_record_new(name, bf_record_text(json_object_get(root, "source")));
    record->key = hash_of(json_object_get(root, "key"));
    files_from_json(record->files, json_object_get(root, "files"));
    files_from_json(record->images, json_object_get(root, "images"));
    if (json_is_object(json_object_get(root, "entry")))
        record->entry = bf_index_entry_from_json(json_object_get(root, "entry"));
    record->tally.runs = count_of(root, "runs");
    record->tally.results = count_of(root, "results");
    for (BfLevel level = BF_LEVEL_NOTE; level <= BF_LEVEL_ERROR; level++)
        record->tally.findings[level] =
            count_of(json_object_get(root, "findings"), bf_level_name(level));
    addresses_from_json(record, root);
    record->is_private = json_is_true(json_object_get(root, "private"));
    /* An older record shows a draft only by its pages and its lack of an entry. */
    const json_t *draft = json_object_get(root, "draft");
    record->draft = json_is_true(draft);
    for (guint i = 0; !draft && !record->entry && i < record->files->len; i++)
        record->draft |= g_str_has_suffix(bf_record_get_path(record, i), "/all.html");
    return record;
}

json_t *bf_record_to_json(const BfRecord *record) {
    json_t *findings = json_object();
    for (BfLevel level = BF_LEVEL_NOTE; level <= BF_LEVEL_ERROR; level++)
        json_object_set_new(findings, bf_level_name(level),
                            json_integer(record->tally.findings[level]));
    const BfProvenance *origin = &record->origin;
    json_t *root = json_pack(
        "{ss ss si si so so so so s{ss* ss* ss* ss} sb sb ss* so so* so}", "key", record->key.text,
        "source", record->source, "runs", (int)record->tally.runs, "results",
        (int)record->tally.results, "findings", findings, "files", files_to_json(record->files),
        "images", files_to_json(record->images), "entry",
        record->entry ? entry_to_json(record->entry) : json_null(), "origin", "name", origin->name,
        "article", origin->article, "data", origin->data, "contents", origin->contents.text,
        "draft", record->draft, "private", record->is_private, "moved_to", record->moved_to,
        "formers", bf_texts_to_json(record->formers), "pages", json_deep_copy(record->pages),
        "redirects", bf_texts_to_json(record->redirects));
    g_assert(root);
    return root;
}

BfRecord *bf_record_load(const char *name, const char *path) {
    struct stat status;
    g_autoptr(GBytes) bytes = stat(path, &status) == 0 ? bf_file_read(path, NULL) : NULL;
    json_auto_t *root =
        bytes ? json_loadb(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, NULL) : NULL;
    if (!json_is_object(root))
        return NULL;
    BfRecord *record = bf_record_from_json(name, root);
    record->is_saved = TRUE;
    record->saved = status.st_mtim;
    return record;
}

GBytes *bf_record_serialise(const BfRecord *record) {
    json_auto_t *root = bf_record_to_json(record);
    char *text = json_dumps(root, JSON_COMPACT);
    return g_bytes_new_take(text, strlen(text));
}
