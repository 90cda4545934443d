#include "model/footnotes.h"

#include <string.h>

#define OPTIONS " options:"
#define MAX_SEARCHED 64

char *bf_next_flag(const char **cursor) {
    const char *start = *cursor;
    if (!*start)
        return NULL;
    const char *end = strchrnul(start, ' ');
    if (*end && (g_str_has_prefix(start, "-mllvm ") || g_str_has_prefix(start, "-Xclang ")))
        end = strchrnul(end + 1, ' ');
    while (*end && end[1] != '-')
        end = strchrnul(end + 1, ' ');
    *cursor = end + (*end != '\0');
    return g_strndup(start, (gsize)(end - start));
}

/* The footnote that is the same as this one up to `length`, or NULL. */
static const char *find_footnote(const GPtrArray *footnotes, const char *text, gsize length) {
    for (guint i = 0; i < MIN(footnotes->len, MAX_SEARCHED); i++)
        if (strncmp(footnotes->pdata[i], text, length) == 0)
            return footnotes->pdata[i];
    return NULL;
}

static void append_part(GString *text, const char *separator, const char *part) {
    if (*part)
        g_string_append(g_string_append(text, text->len ? separator : ""), part);
}

static void divide_flags(const char *flags, const char *other_flags, GString *shared,
                         GString *own) {
    g_autoptr(GHashTable) others = bf_text_table_new();
    other_flags += *other_flags == ' ';
    flags += *flags == ' ';
    for (char *flag; (flag = bf_next_flag(&other_flags));)
        g_hash_table_add(others, flag);
    for (char *flag; (flag = bf_next_flag(&flags)); g_free(flag))
        append_part(g_hash_table_contains(others, flag) ? shared : own, " ", flag);
}

/* Returns the footnotes to keep, and gives the rest to the cells. */
static GPtrArray *keep_shared(BfResult *result, const GPtrArray *others) {
    GPtrArray *kept = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) own = g_string_new(NULL);
    for (guint i = 0; i < result->footnotes->len; i++) {
        const char *text = result->footnotes->pdata[i];
        const char *options = strstr(text, OPTIONS);
        gsize head = options ? (gsize)(options - text) + strlen(OPTIONS) : 0;
        const char *same_compiler = options ? find_footnote(others, text, head) : NULL;
        if (find_footnote(others, text, strlen(text) + 1)) {
            g_ptr_array_add(kept, g_strdup(text));
        } else if (same_compiler) {
            GString *shared = g_string_new_len(text, (gssize)head);
            g_autoptr(GString) flags = g_string_new(NULL);
            divide_flags(text + head, same_compiler + head, shared, flags);
            g_ptr_array_add(kept, g_string_free(shared, FALSE));
            append_part(own, "; ", flags->str);
        } else {
            append_part(own, "; ", text);
        }
    }
    for (guint i = 0; own->len && i < result->cells->len; i++) {
        BfCell *cell = &g_array_index(result->cells, BfCell, i);
        g_autofree char *note = cell->note;
        cell->note = g_strjoin("; ", own->str, note, NULL);
    }
    return kept;
}

void bf_reconcile_footnotes(BfResult *a, BfResult *b) {
    g_autoptr(GPtrArray) of_a = a->footnotes;
    g_autoptr(GPtrArray) of_b = b->footnotes;
    a->footnotes = keep_shared(a, of_b);
    b->footnotes = keep_shared(b, of_a);
}
