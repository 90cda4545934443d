#include "html/variables.h"

#include <string.h>

void bf_variable_set_text(json_t *object, const char *name, const char *text) {
    /* Options and file names may hold any bytes. */
    json_t *value = json_string(text ? text : "");
    if (!value) {
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        value = json_string_nocheck(valid);
    }
    json_object_set_new_nocheck(object, name, value);
}

void bf_variable_set_html(json_t *object, const char *name, const GString *html) {
    json_object_set_new_nocheck(object, name, json_stringn_nocheck(html->str, html->len));
}

void bf_variable_set_number(json_t *object, const char *name, guint number) {
    json_object_set_new_nocheck(object, name, json_integer(number));
}

void bf_variable_set_flag(json_t *object, const char *name, gboolean flag) {
    json_object_set_new_nocheck(object, name, json_boolean(flag));
}

void bf_variable_set_path(json_t *object, const char *name, const char *path) {
    g_autofree char *url = path ? bf_url_from_path(path) : NULL;
    bf_variable_set_text(object, name, url);
}

json_t *bf_variable_add_object(json_t *object, const char *name) {
    json_t *child = json_object();
    json_object_set_new_nocheck(object, name, child);
    return child;
}

json_t *bf_variable_add_list(json_t *object, const char *name) {
    json_t *list = json_array();
    json_object_set_new_nocheck(object, name, list);
    return list;
}

json_t *bf_variable_add_item(json_t *list) {
    json_t *item = json_object();
    json_array_append_new(list, item);
    return item;
}

char *bf_url_from_path(const char *path) {
    return g_uri_escape_string(path, "/", FALSE);
}

char *bf_url_tidy(const char *url) {
    GString *out = g_string_new(NULL);
    for (const char *at = url; *at; at++) {
        gboolean escape = at[0] == '%' && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2]);
        if (escape || g_ascii_isalnum(*at) || strchr("-._~:/?#[]@!$&'()*+,;=", *at))
            g_string_append_c(out, *at);
        else
            g_string_append_printf(out, "%%%02X", (guchar)*at);
    }
    return g_string_free(out, FALSE);
}

char *bf_url_absolute(const BfSiteInfo *site, const char *path) {
    if (!site->base_url || !path)
        return NULL;
    g_autofree char *base = bf_url_tidy(site->base_url);
    g_autofree char *relative = bf_url_from_path(path);
    char *slash = strrchr(relative, '/');
    char *file = slash ? slash + 1 : relative;
    if (g_str_equal(file, "index.html"))
        *file = '\0';
    return g_strconcat(base, relative, NULL);
}

static void set_absolute(json_t *object, const char *name, const BfSiteInfo *site,
                         const char *path) {
    g_autofree char *url = bf_url_absolute(site, path);
    bf_variable_set_text(object, name, url);
}

json_t *bf_variables_new(const BfSiteInfo *site, const BfTheme *theme, const char *root) {
    json_t *data = json_object();
    bf_variable_set_text(data, "root", root);
    json_t *about = bf_variable_add_object(data, "site");
    bf_variable_set_text(about, "title", site->title);
    bf_variable_set_text(about, "author", site->author);
    set_absolute(about, "url", site, "");
    g_autofree char *logo = g_strconcat(root, "assets/logo.png", NULL);
    bf_variable_set_text(about, "logo", bf_theme_get_logo(theme) ? logo : NULL);
    g_autofree char *feed = g_strconcat(root, "feed.xml", NULL);
    bf_variable_set_text(about, "feed", site->base_url ? feed : NULL);
    return data;
}

void bf_variables_set_page(json_t *data, const BfSiteInfo *site, BfPageHead head) {
    json_t *page = bf_variable_add_object(data, "page");
    bf_variable_set_text(page, "title", head.title);
    bf_variable_set_text(page, "description", head.description);
    set_absolute(page, "url", site, head.path);
    set_absolute(page, "card", site, head.card);
}

static void clear_link(gpointer data) {
    BfPageLink *link = data;
    g_free(link->title);
    g_free(link->file);
}

GArray *bf_page_links_new(void) {
    GArray *links = g_array_new(FALSE, FALSE, sizeof(BfPageLink));
    g_array_set_clear_func(links, clear_link);
    return links;
}

static void set_neighbour(json_t *pager, const char *name, const GArray *links, gint64 index) {
    if (index < 0 || index >= links->len) {
        bf_variable_set_flag(pager, name, FALSE);
        return;
    }
    const BfPageLink *link = &g_array_index(links, BfPageLink, index);
    json_t *neighbour = bf_variable_add_object(pager, name);
    bf_variable_set_text(neighbour, "title", link->title);
    bf_variable_set_path(neighbour, "href", link->file);
}

void bf_variables_set_pager(json_t *data, const GArray *links, guint current) {
    if (links->len < 2) {
        bf_variable_set_flag(data, "pager", FALSE);
        return;
    }
    json_t *pager = bf_variable_add_object(data, "pager");
    bf_variable_set_number(pager, "number", current + 1);
    bf_variable_set_number(pager, "count", links->len);
    set_neighbour(pager, "previous", links, (gint64)current - 1);
    set_neighbour(pager, "next", links, (gint64)current + 1);
}
