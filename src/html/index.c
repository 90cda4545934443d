#include "html/sitemap.h"
#include "html/variables.h"
#include "phrases/fill.h"

#include <string.h>

#define ENTRIES_PER_PAGE 20u

static json_t *add_entry(json_t *articles, const BfIndexEntry *entry, const BfSiteInfo *site) {
    json_t *article = bf_variable_add_item(articles);
    g_autofree char *path = g_strconcat(entry->name, "/index.html", NULL);
    g_autofree char *url = bf_url_absolute(site, path);
    bf_variable_set_path(article, "href", path);
    bf_variable_set_text(article, "url", url);
    bf_variable_set_text(article, "title", entry->title);
    bf_variable_set_text(article, "summary", entry->summary);
    bf_variable_set_text(article, "author", entry->author);
    bf_variable_set_text(article, "date", entry->date);
    bf_variable_set_text(article, "date_text", entry->date_text);
    return article;
}

static GArray *list_pages(guint entry_count) {
    GArray *links = bf_page_links_new();
    for (guint page = 1; page == 1 || (page - 1) * ENTRIES_PER_PAGE < entry_count; page++) {
        BfPageLink link = {bf_fill("note-page", "number", bf_digits(page).text),
                           page == 1 ? g_strdup("index.html")
                                     : g_strdup_printf("page-%u.html", page)};
        g_array_append_val(links, link);
    }
    return links;
}

static void set_index_page(json_t *data, const GPtrArray *entries, const GArray *links, guint page,
                           const BfSiteInfo *site) {
    json_t *articles = bf_variable_add_list(data, "articles");
    guint first = page * ENTRIES_PER_PAGE;
    for (guint i = first; i < MIN(first + ENTRIES_PER_PAGE, entries->len); i++) {
        const BfIndexEntry *entry = entries->pdata[i];
        bf_variable_set_text(add_entry(articles, entry, site), "thumbnail", entry->thumbnail);
    }
    bf_variables_set_pager(data, links, page);

    const BfPageLink *link = &g_array_index(links, BfPageLink, page);
    g_autofree char *title = g_strconcat(link->title, " · ", site->title, NULL);
    const BfIndexEntry *lead = first < entries->len ? entries->pdata[first] : NULL;
    g_autofree char *card = lead ? g_strconcat(lead->name, "/card.png", NULL) : NULL;
    bf_variables_set_page(data, site,
                          (BfPageHead){page == 0 ? site->title : title, NULL, link->file, card});
}

/* A script, not JSON, because a page opened from a file may not fetch. */
static void add_search_data(BfFileSet *files, const GPtrArray *entries, const BfSiteInfo *site) {
    g_autoptr(json_t) articles = json_array();
    for (guint i = 0; i < entries->len; i++) {
        const BfIndexEntry *entry = entries->pdata[i];
        json_t *article = add_entry(articles, entry, site);
        json_object_del(article, "url");
        bf_variable_set_text(article, "thumbnail", entry->thumbnail);
        bf_variable_set_text(article, "keywords", entry->keywords);
    }
    g_autofree char *list = json_dumps(articles, JSON_COMPACT | JSON_ENSURE_ASCII);
    char *script = g_strconcat("window.benchfolioArticles = ", list, ";\n", NULL);
    bf_file_set_add(files, "assets/search-data.js", g_bytes_new_take(script, strlen(script)));
}

static void set_time(json_t *object, const char *name, const char *day) {
    g_autofree char *time = *day ? g_strconcat(day, "T00:00:00Z", NULL) : NULL;
    bf_variable_set_text(object, name, time);
}

static const char *later(const char *day, const char *other) {
    return g_strcmp0(other, day) > 0 ? other : day;
}

static gboolean add_feed(BfFileSet *files, const GPtrArray *entries, const BfSiteInfo *site,
                         const BfTemplates *templates, const BfTheme *theme, GError **error) {
    g_autoptr(json_t) data = bf_variables_new(site, theme, "");
    json_t *articles = bf_variable_add_list(data, "articles");
    const char *newest = "";
    for (guint i = 0; i < entries->len; i++) {
        const BfIndexEntry *entry = entries->pdata[i];
        newest = later(newest, later(entry->date, entry->updated));
    }
    set_time(data, "updated", newest);
    for (guint i = 0; i < entries->len; i++) {
        const BfIndexEntry *entry = entries->pdata[i];
        json_t *article = add_entry(articles, entry, site);
        const char *changed = later(entry->date, entry->updated);
        set_time(article, "published", entry->date);
        /* Atom asks this of every entry, and output never depends on the clock. */
        set_time(article, "updated", *changed ? changed : newest);
    }
    return bf_templates_add_file(templates, "feed", data, 0, files, "feed.xml", error);
}

gboolean bf_html_add_index(BfFileSet *files, const GPtrArray *entries,
                           const GPtrArray *article_pages, const BfSiteInfo *site,
                           const BfTemplates *templates, BfFonts *fonts, GError **error) {
    const BfTheme *theme = bf_fonts_get_theme(fonts);
    g_autoptr(GArray) links = list_pages(entries->len);
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    g_autoptr(json_t) data = bf_variables_new(site, theme, "");
    for (guint page = 0; page < links->len; page++) {
        char *file = g_array_index(links, BfPageLink, page).file;
        g_ptr_array_add(pages, file);
        set_index_page(data, entries, links, page, site);
        if (!bf_templates_add_file(templates, "index", data, 0, files, file, error))
            return FALSE;
    }
    add_search_data(files, entries, site);
    if (!site->base_url)
        return TRUE;
    for (guint i = 0; i < article_pages->len; i++)
        g_ptr_array_add(pages, article_pages->pdata[i]);
    bf_sitemap_add(files, pages, site);
    return add_feed(files, entries, site, templates, theme, error);
}
