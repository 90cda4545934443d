#include "draw/pdf_objects.h"

#include <stdlib.h>
#include <string.h>

#define TABLE_HEAD "xref\n0 "
#define TABLE_POINTER "startxref\n"
#define ENTRY_BYTES 20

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
        if (object.start < table && g_str_has_prefix(object.start, head))
            g_array_append_val(objects, object);
    }
    g_array_sort(objects, compare_starts);
    for (guint i = 1; i < objects->len; i++)
        g_array_index(objects, Object, i - 1).end = g_array_index(objects, Object, i).start;
    g_array_sort(objects, compare_numbers);
    return objects;
}

GBytes *bf_pdf_edit_objects(const GString *file, BfPdfObjectEditor edit, gpointer data) {
    const char *pointer = g_strrstr(file->str + file->len - MIN(file->len, 40), TABLE_POINTER);
    const char *table =
        file->str + (pointer ? strtoul(pointer + strlen(TABLE_POINTER), NULL, 10) : 0);
    if (!g_str_has_prefix(table, TABLE_HEAD))
        return NULL;
    char *entries;
    guint count = strtoul(table + strlen(TABLE_HEAD), &entries, 10);
    const char *trailer = ++entries + count * ENTRY_BYTES;
    g_autoptr(GArray) objects = list_objects(file->str, table, entries, count);

    const char *first = table;
    for (guint i = 0; i < objects->len; i++)
        first = MIN(first, g_array_index(objects, Object, i).start);
    GString *out = g_string_new_len(file->str, first - file->str);
    g_autofree gsize *places = g_new0(gsize, count);
    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0; i < objects->len; i++) {
        const Object *object = &g_array_index(objects, Object, i);
        places[object->number] = out->len;
        g_string_append_len(g_string_truncate(body, 0), object->body, object->end - object->body);
        edit(body, data);
        g_string_append_len(out, object->start, object->body - object->start);
        g_string_append_len(out, body->str, (gssize)body->len);
    }

    gsize table_place = out->len;
    g_string_append_printf(out, TABLE_HEAD "%u\n", count);
    for (guint number = 0; number < count; number++)
        g_string_append_printf(out, "%010zu %s \n", places[number],
                               places[number] ? "00000 n" : "65535 f");
    g_string_append_len(out, trailer, pointer - trailer);
    g_string_append_printf(out, TABLE_POINTER "%zu\n%%%%EOF\n", table_place);
    return g_string_free_to_bytes(out);
}
