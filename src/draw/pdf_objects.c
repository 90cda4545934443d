#include "draw/pdf_objects.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define TABLE_HEAD "xref\n0 "
#define TABLE_POINTER "startxref\n"
#define ENTRY_BYTES 20
#define OBJECT_END "endobj\n"
#define STREAM_END "endstream\n" OBJECT_END

/* 1.5 brought streams of objects. The comment's bytes mark the file as binary. */
#define FILE_HEAD "%PDF-1.5\n%\xb5\xed\xae\xfb\n"

/* A reader unpacks a whole stream to reach one object. */
#define OBJECTS_IN_STREAM 1000

typedef struct {
    guint number;
    const char *start, *body, *end;
} Object;

static int compare_starts(gconstpointer a, gconstpointer b) {
    const Object *one = a, *other = b;
    return (one->start > other->start) - (one->start < other->start);
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
    return (int)((const Object *)a)->number - (int)((const Object *)b)->number;
}

/* Cairo also lists numbers that it took and never used, with the place of something else. */
static GArray *list_objects(const char *file, const char *table, const char *entries, guint count) {
    GArray *objects = g_array_sized_new(FALSE, FALSE, sizeof(Object), count);
    for (guint number = 1; number < count; number++) {
        Object object = {number, file + strtoul(entries + number * ENTRY_BYTES, NULL, 10), NULL,
                         table};
        char head[24];
        object.body = object.start + g_snprintf(head, sizeof head, "%u 0 obj\n", number);
        if (object.body < table && memcmp(object.start, head, strlen(head)) == 0)
            g_array_append_val(objects, object);
    }
    g_array_sort(objects, compare_starts);
    for (guint i = 1; i < objects->len; i++)
        g_array_index(objects, Object, i - 1).end = g_array_index(objects, Object, i).start;
    g_array_sort(objects, compare_numbers);
    return objects;
}

/* A row of the cross-reference stream, whose numbers are big-endian. */
typedef struct {
    guint8 kind, place[5], index[2];
} Row;

enum { ROW_FREE, ROW_IN_FILE, ROW_IN_STREAM };

typedef struct {
    GString *out;
    GArray *rows;            /* Row, by object number */
    GString *index, *bodies; /* of the stream of objects that is being filled */
    guint packed;            /* how many it has; its own number is the next unused one */
} Packer;

static void set_row(Packer *packer, guint number, guint8 kind, guint64 place, guint index) {
    g_array_set_size(packer->rows, MAX(packer->rows->len, number + 1));
    Row *row = &g_array_index(packer->rows, Row, number);
    *row = (Row){.kind = kind, .index = {(guint8)(index >> 8), (guint8)index}};
    for (gsize i = sizeof row->place; i-- > 0; place >>= 8)
        row->place[i] = (guint8)place;
}

static void append_stream(GString *out, guint number, const char *keys, gconstpointer data,
                          gsize size) {
    uLongf length = compressBound(size);
    g_autofree Bytef *packed = g_malloc(length);
    if (compress(packed, &length, data, size) != Z_OK)
        g_error("zlib is out of memory");
    g_string_append_printf(out, "%u 0 obj\n<< %s /Filter /FlateDecode /Length %lu >>\nstream\n",
                           number, keys, length);
    g_string_append(g_string_append_len(out, (char *)packed, (gssize)length), "\n" STREAM_END);
}

static void end_object_stream(Packer *packer) {
    if (packer->packed == 0)
        return;
    guint number = packer->rows->len;
    g_autofree char *keys =
        g_strdup_printf("/Type /ObjStm /N %u /First %zu", packer->packed, packer->index->len);
    g_string_append_len(packer->index, packer->bodies->str, (gssize)packer->bodies->len);
    set_row(packer, number, ROW_IN_FILE, packer->out->len, 0);
    append_stream(packer->out, number, keys, packer->index->str, packer->index->len);
    g_string_truncate(packer->index, 0);
    g_string_truncate(packer->bodies, 0);
    packer->packed = 0;
}

static void pack_object(Packer *packer, guint number, const GString *body) {
    set_row(packer, number, ROW_IN_STREAM, packer->rows->len, packer->packed++);
    g_string_append_printf(packer->index, "%u %zu ", number, packer->bodies->len);
    g_string_append_len(packer->bodies, body->str, (gssize)body->len);
    if (packer->packed == OBJECTS_IN_STREAM)
        end_object_stream(packer);
}

static gboolean ends_with(const Object *object, const char *end) {
    gsize length = strlen(end);
    return (gsize)(object->end - object->body) >= length &&
           memcmp(object->end - length, end, length) == 0;
}

/* A stream stays in the file, as must its length, which Cairo writes as a bare number. */
static gboolean can_be_packed(const Object *object) {
    return ends_with(object, OBJECT_END) && !ends_with(object, STREAM_END) &&
           !g_ascii_isdigit(object->body[strspn(object->body, " ")]);
}

/* `roots` is the end of Cairo's trailer, which names the catalogue and the metadata. */
static void append_references(Packer *packer, const char *roots) {
    guint number = packer->rows->len;
    gsize place = packer->out->len;
    set_row(packer, 0, ROW_FREE, 0, G_MAXUINT16);
    set_row(packer, number, ROW_IN_FILE, place, 0);
    g_autofree char *keys = g_strdup_printf("/Type /XRef /W [1 5 2] /Size %u %.*s", number + 1,
                                            (int)strcspn(roots, ">"), roots);
    append_stream(packer->out, number, keys, packer->rows->data, packer->rows->len * sizeof(Row));
    g_string_append_printf(packer->out, TABLE_POINTER "%zu\n%%%%EOF\n", place);
}

GBytes *bf_pdf_edit_objects(const GString *file, BfPdfObjectEditor edit, gpointer data) {
    const char *pointer = g_strrstr(file->str + file->len - MIN(file->len, 40), TABLE_POINTER);
    const char *table =
        file->str + (pointer ? strtoul(pointer + strlen(TABLE_POINTER), NULL, 10) : 0);
    const char *roots = g_str_has_prefix(table, TABLE_HEAD) ? strstr(table, "/Root") : NULL;
    if (!roots)
        return NULL;
    char *entries;
    guint count = strtoul(table + strlen(TABLE_HEAD), &entries, 10);
    g_autoptr(GArray) objects = list_objects(file->str, table, entries + 1, count);

    g_autoptr(GArray) rows = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Row)), count);
    g_autoptr(GString) index = g_string_new(NULL);
    g_autoptr(GString) bodies = g_string_new(NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    Packer packer = {g_string_new(FILE_HEAD), rows, index, bodies, 0};
    for (guint i = 0; i < objects->len; i++) {
        const Object *object = &g_array_index(objects, Object, i);
        if (!can_be_packed(object)) {
            set_row(&packer, object->number, ROW_IN_FILE, packer.out->len, 0);
            g_string_append_len(packer.out, object->start, object->end - object->start);
            continue;
        }
        g_string_append_len(g_string_truncate(body, 0), object->body,
                            object->end - strlen(OBJECT_END) - object->body);
        edit(body, data);
        pack_object(&packer, object->number, body);
    }
    end_object_stream(&packer);
    append_references(&packer, roots);
    return g_string_free_to_bytes(packer.out);
}
