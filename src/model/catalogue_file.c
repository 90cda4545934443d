#include "model/catalogue_file.h"

#include "base/resources.h"

#include <string.h>

char *bf_catalogue_file_read(const char *name) {
    g_autofree char *relative = g_build_filename("catalogue", name, NULL);
    g_autofree char *path = bf_resource_path(relative);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static char *cut_at(char **cursor, char separator) {
    char *piece = *cursor;
    char *end = strchr(piece, separator);
    if (end)
        *end = '\0';
    *cursor = end ? end + 1 : piece + strlen(piece);
    return piece;
}

gboolean bf_catalogue_file_next_row(char **cursor, char **fields, guint count) {
    while (**cursor) {
        char *line = cut_at(cursor, '\n');
        if (*line == '#' || *line == '\0')
            continue;
        for (guint i = 0; i < count; i++)
            fields[i] = cut_at(&line, '\t');
        return TRUE;
    }
    return FALSE;
}

char *bf_catalogue_file_next_word(char **cursor) {
    return **cursor ? cut_at(cursor, ' ') : NULL;
}

static gboolean is_word_byte(char byte) {
    return g_ascii_isalnum(byte) || (guchar)byte >= 0x80;
}

GStrv bf_catalogue_split_words(const char *text) {
    GPtrArray *words = g_ptr_array_new();
    while (*text) {
        gsize length = 0;
        while (is_word_byte(text[length]))
            length++;
        if (length == 0 && (*text == '/' || *text == '$'))
            length = 1;
        if (length > 0)
            g_ptr_array_add(words, g_ascii_strdown(text, (gssize)length));
        text += MAX(length, 1);
    }
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}
