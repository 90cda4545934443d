#include "support/site.h"

#include <jansson.h>

#define MOST_HOPS 4

/* Where the page's forwarding script sends this anchor; NULL if it stays. */
static char *forward(const char *page, const char *anchor) {
    g_auto(GStrv) parts =
        g_regex_split_simple("\\n}\\)\\((\\[.*\\]), \"(.*)\"\\);</script>", page, 0, 0);
    if (!parts[1])
        return NULL;
    json_auto_t *moved = json_loads(parts[1], 0, NULL);
    g_assert_nonnull(moved);
    for (size_t i = 0; i < json_array_size(moved); i++)
        if (!g_strcmp0(json_string_value(json_array_get(json_array_get(moved, i), 0)), anchor))
            return g_strdup(json_string_value(json_array_get(json_array_get(moved, i), 1)));
    return *parts[2] ? g_strdup(parts[2]) : NULL;
}

char *bf_test_follow(const char *link) {
    g_auto(GStrv) parts = g_strsplit(link, "#", 2);
    g_autofree char *path = g_strdup(parts[0]);
    for (int hops = 0; hops < MOST_HOPS && bf_test_exists(path); hops++) {
        g_autofree char *page = bf_test_get(path);
        g_autofree char *next = g_str_has_suffix(path, ".html") ? forward(page, parts[1]) : NULL;
        g_autofree char *id = g_strdup_printf(" id=\"%s\"", parts[1] ? parts[1] : "");
        if (!next && parts[1] && !strstr(page, id))
            break;
        if (!next)
            return g_steal_pointer(&path);
        g_autofree char *unescaped = g_uri_unescape_string(next, NULL);
        g_autofree char *relative = g_build_filename(path, "..", unescaped, NULL);
        g_autofree char *absolute = g_canonicalize_filename(relative, "/");
        g_free(path);
        path = g_strdup(absolute + 1);
    }
    g_error("%s is a dead link; it gets as far as %s", link, path);
}

void bf_assert_leads_to(const char *link, const char *page) {
    g_autofree char *end = bf_test_follow(link);
    g_assert_cmpstr(end, ==, page);
}

char *bf_test_fingerprint(const char *folder) {
    g_autoptr(BfTestRun) run = bf_test_expect(
        0, "sh", "-c",
        "{ find \"$0\" -printf '%M %p %l\\n'; find \"$0\" -type f -exec cksum {} +; } | sort",
        folder);
    return g_steal_pointer(&run->out);
}

void bf_assert_file_holds(const char *path, const char *text) {
    g_autofree char *contents = bf_test_get(path);
    bf_assert_contains(contents, text);
}

void bf_assert_no_trace(const char *folder, const char *text) {
    bf_test_run_free(bf_test_expect(1, "grep", "-rilF", text, folder));
    bf_test_run_free(bf_test_expect(1, "sh", "-c", "find \"$0\" | grep -iF \"$1\"", folder, text));
}
