#include "site/hash.h"

#include "base/number.h"
#include "load/search.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static BfHash to_text(XXH128_hash_t hash) {
    BfHash out;
    g_snprintf(out.text, sizeof out.text, "%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x",
               (guint64)hash.high64, (guint64)hash.low64);
    return out;
}

BfHash bf_hash_bytes(GBytes *bytes) {
    gsize size = 0;
    gconstpointer data = g_bytes_get_data(bytes, &size);
    return to_text(XXH3_128bits(data ? data : "", size));
}

BfHash bf_hash_file(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return (BfHash){""};
    XXH3_state_t state;
    XXH3_128bits_reset(&state);
    char block[32 * 1024];
    gssize count = 0;
    while ((count = read(descriptor, block, sizeof block)) > 0)
        XXH3_128bits_update(&state, block, (size_t)count);
    close(descriptor);
    return count == 0 ? to_text(XXH3_128bits_digest(&state)) : (BfHash){""};
}

void bf_key_add_text(GString *key, const char *text) {
    g_string_append_c(key, text ? '+' : '-');
    g_string_append(key, text ? text : "");
    g_string_append_c(key, '\0');
}

void bf_key_add_bytes(GString *key, GBytes *bytes) {
    bf_key_add_text(key, bytes ? bf_hash_bytes(bytes).text : NULL);
}

void bf_key_add_number(GString *key, double number) {
    bf_key_add_text(key, bf_format_plain(bf_printed_exact(number)).text);
}

void bf_key_add_summed_file(GString *key, const char *path) {
    char start[4096];
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    gssize count = descriptor < 0 ? -1 : read(descriptor, start, sizeof start);
    bf_key_add_text(key, count < 0 ? NULL : to_text(XXH3_128bits(start, (size_t)count)).text);
    if (descriptor >= 0) {
        bf_key_add_number(key, (double)lseek(descriptor, 0, SEEK_END));
        close(descriptor);
    }
}

void bf_key_add_folder(GString *key, const char *folder) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    bf_search_folder(folder, paths);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *relative = bf_path_relative(folder, paths->pdata[i]);
        bf_key_add_text(key, relative);
        if (g_str_has_suffix(relative, ".otf"))
            bf_key_add_summed_file(key, paths->pdata[i]);
        else
            bf_key_add_text(key, bf_hash_file(paths->pdata[i]).text);
    }
    bf_key_add_text(key, NULL);
}

BfHash bf_key_finish(const GString *key) {
    return to_text(XXH3_128bits(key->str, key->len));
}
