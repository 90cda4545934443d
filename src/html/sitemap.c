#include "html/sitemap.h"

#include "base/escape.h"
#include "html/variables.h"

#define MAX_URLS 50000u

static GBytes *list_locations(const char *list, const char *item, char *const *paths, guint count,
                              const BfSiteInfo *site) {
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n");
    g_string_append_printf(out, "<%s xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n",
                           list);
    for (guint i = 0; i < count; i++) {
        g_autofree char *url = bf_url_absolute(site, paths[i]);
        g_string_append_printf(out, "<%s><loc>", item);
        bf_escape_xml(out, url);
        g_string_append_printf(out, "</loc></%s>\n", item);
    }
    g_string_append_printf(out, "</%s>\n", list);
    return g_string_free_to_bytes(out);
}

void bf_sitemap_add(BfFileSet *files, const GPtrArray *pages, const BfSiteInfo *site) {
    char *const *paths = (char *const *)pages->pdata;
    if (pages->len <= MAX_URLS) {
        bf_file_set_add(files, "sitemap.xml",
                        list_locations("urlset", "url", paths, pages->len, site));
        return;
    }
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (guint first = 0; first < pages->len; first += MAX_URLS) {
        char *part = g_strdup_printf("sitemap-%u.xml", parts->len + 1);
        g_ptr_array_add(parts, part);
        guint count = MIN(MAX_URLS, pages->len - first);
        bf_file_set_add(files, part, list_locations("urlset", "url", paths + first, count, site));
    }
    bf_file_set_add(
        files, "sitemap.xml",
        list_locations("sitemapindex", "sitemap", (char *const *)parts->pdata, parts->len, site));
}
