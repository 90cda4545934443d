#include "site/redirects.h"

#include "base/escape.h"
#include "base/files.h"
#include "base/text.h"
#include "html/variables.h"

#include <string.h>

/* Its arguments are pairs of an anchor and its page, and the page for all others or "". */
#define FORWARDING_SCRIPT                                                                          \
    "<script>((moved, otherwise) => {\n"                                                           \
    "  const follow = () => {\n"                                                                   \
    "    const page = new Map(moved).get(location.hash.slice(1)) ?? otherwise;\n"                  \
    "    if (page) location.replace(page + location.hash);\n"                                      \
    "  };\n"                                                                                       \
    "  addEventListener('hashchange', follow);\n"                                                  \
    "  follow();\n"                                                                                \
    "})(%s, \"%s\");</script>\n"

static const char *page_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return !g_str_has_suffix(path, ".html") ? NULL : slash ? slash + 1 : path;
}

json_t *bf_pages_map(const BfFileSet *files, const BfDocument *document) {
    json_t *pages = json_object();
    for (guint i = 0; i < files->len; i++) {
        const char *name = page_name(((const BfFile *)files->pdata[i])->path);
        if (name)
            json_object_set_new(pages, name, json_array());
    }
    if (!document)
        return pages;
    guint count = 0;
    g_autofree gpointer *keys = g_hash_table_get_keys_as_array(document->anchor_pages, &count);
    bf_sort_texts(&(GPtrArray){keys, count});
    for (guint i = 0; i < count; i++) {
        guint index = bf_document_find_page(document, keys[i]);
        const BfPage *page = document->pages->pdata[index];
        g_autofree char *name = g_strconcat(index ? page->anchor : "index", ".html", NULL);
        json_array_append_new(json_object_get(pages, name), json_string(keys[i]));
    }
    return pages;
}

static json_t *read_anchors(const char *root, const char *relative) {
    static const char attribute[] = " id=\"";
    g_autofree char *path = g_build_filename(root, relative, NULL);
    g_autofree char *text = NULL;
    json_t *anchors = json_array();
    g_file_get_contents(path, &text, NULL, NULL);
    for (const char *at = text; at && (at = strstr(at, attribute));) {
        at += strlen(attribute);
        json_array_append_new(anchors, json_stringn(at, strcspn(at, "\"")));
    }
    return anchors;
}

json_t *bf_pages_recall(const BfRecord *record) {
    if (record && record->pages)
        return json_deep_copy(record->pages);
    json_t *pages = json_object();
    for (guint i = 0; record && i < record->files->len; i++) {
        const char *path = bf_record_get_path(record, i);
        const char *name = page_name(path);
        if (name)
            json_object_set_new(pages, name,
                                g_str_equal(name, "all.html") ? json_array()
                                                              : read_anchors(record->root, path));
    }
    return pages;
}

void bf_pages_merge(json_t *history, json_t *pages) {
    const char *name = NULL;
    json_t *anchors = NULL;
    json_object_foreach(pages, name, anchors) {
        if (!json_is_array(json_object_get(history, name)))
            json_object_set_new(history, name, json_array());
        json_t *known = json_object_get(history, name);
        g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
        for (size_t i = 0; i < json_array_size(known); i++)
            g_hash_table_add(seen, (gpointer)bf_record_text(json_array_get(known, i)));
        for (size_t i = 0; i < json_array_size(anchors); i++)
            if (!g_hash_table_contains(seen, bf_record_text(json_array_get(anchors, i))))
                json_array_append(known, json_array_get(anchors, i));
    }
}

typedef struct {
    const BfLinkTarget *target;
    const char *folder;    /* of the old pages */
    GHashTable *locations; /* each present anchor to its page */
} Forwarder;

static char *link_to(const Forwarder *forwarder, const char *page) {
    const char *name = forwarder->target->name;
    g_autofree char *path = g_str_equal(name, forwarder->folder)
                                ? g_strdup(page)
                                : g_strconcat("../", name, "/", page, NULL);
    return bf_url_from_path(path);
}

static const char *locate(const Forwarder *forwarder, const json_t *anchors, size_t index) {
    return g_hash_table_lookup(forwarder->locations,
                               bf_record_text(json_array_get(anchors, index)));
}

/* The page of that name, or with that heading, or with most of its anchors; else the first. */
static const char *choose_heir(const Forwarder *forwarder, const char *page,
                               const json_t *anchors) {
    if (json_object_get(forwarder->target->pages, page))
        return page;
    g_autofree char *heading = g_strndup(page, strcspn(page, "."));
    const char *heir = g_hash_table_lookup(forwarder->locations, heading);
    if (heir)
        return heir;
    g_autoptr(GHashTable) votes = g_hash_table_new(g_str_hash, g_str_equal);
    guint most = 0;
    for (size_t i = 0; i < json_array_size(anchors); i++) {
        const char *location = locate(forwarder, anchors, i);
        if (!location)
            continue;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(votes, location)) + 1;
        g_hash_table_insert(votes, (gpointer)location, GUINT_TO_POINTER(count));
        heir = count > most ? location : heir;
        most = MAX(most, count);
    }
    return heir ? heir : "index.html";
}

/* NULL if there is nothing to forward. Anchors are slugs and links are percent-encoded, so neither
 * can end the script. */
static char *make_script(const Forwarder *forwarder, const json_t *anchors, const char *heir,
                         const char *otherwise) {
    json_auto_t *moved = json_array();
    for (size_t i = 0; i < json_array_size(anchors); i++) {
        const char *location = locate(forwarder, anchors, i);
        g_autofree char *link =
            location && !g_str_equal(location, heir) ? link_to(forwarder, location) : NULL;
        if (link)
            json_array_append_new(moved, json_pack("[Os]", json_array_get(anchors, i), link));
    }
    g_autofree char *pairs = json_dumps(moved, JSON_COMPACT);
    return json_array_size(moved) || *otherwise
               ? g_strdup_printf(FORWARDING_SCRIPT, pairs, otherwise)
               : NULL;
}

static GBytes *make_redirect(const Forwarder *forwarder, const json_t *anchors, const char *heir) {
    const BfLinkTarget *target = forwarder->target;
    g_autofree char *link = link_to(forwarder, heir);
    g_autofree char *script = make_script(forwarder, anchors, heir, link);
    g_autofree char *path = g_build_filename(target->name, heir, NULL);
    g_autofree char *absolute = bf_url_absolute(&(BfSiteInfo){.base_url = target->base_url}, path);
    GString *page =
        g_string_new("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<title>This page has moved</title>\n<link rel=\"canonical\" href=\"");
    bf_escape_xml(page, absolute ? absolute : link);
    g_string_append_printf(
        page,
        "\">\n%s<noscript><meta http-equiv=\"refresh\" content=\"0; url=%s\"></noscript>\n"
        "</head>\n<body>\n<p><a href=\"%s\">This page has moved.</a></p>\n</body>\n</html>\n",
        script, link, link);
    return g_string_free_to_bytes(page);
}

static void insert_script(BfFileSet *files, const char *path, const char *script) {
    for (guint i = 0; script && i < files->len; i++) {
        BfFile *file = files->pdata[i];
        if (!g_str_equal(file->path, path))
            continue;
        gsize size = 0;
        const char *text = g_bytes_get_data(file->contents, &size);
        GString *page = g_string_new_len(text, (gssize)size);
        const char *end_of_head = strstr(page->str, "</head>");
        g_string_insert(page, end_of_head ? end_of_head - page->str : -1, script);
        g_bytes_unref(file->contents);
        file->contents = g_string_free_to_bytes(page);
    }
}

void bf_redirects_add(BfFileSet *files, BfRecord *record, const BfLinkTarget *target) {
    if (!json_object_get(target->pages, "index.html"))
        return;
    g_autoptr(GHashTable) locations = g_hash_table_new(g_str_hash, g_str_equal);
    const char *page = NULL;
    json_t *anchors = NULL;
    json_object_foreach(target->pages, page, anchors) {
        for (size_t i = 0; i < json_array_size(anchors); i++)
            g_hash_table_insert(locations, (gpointer)bf_record_text(json_array_get(anchors, i)),
                                (gpointer)page);
    }
    Forwarder forwarder = {target, g_str_equal(record->name, BF_FRONT_RECORD) ? "" : record->name,
                           locations};
    json_object_foreach(record->pages, page, anchors) {
        if (page_name(page) != page)
            continue;
        g_autofree char *path = g_build_filename(forwarder.folder, page, NULL);
        const char *heir = choose_heir(&forwarder, page, anchors);
        if (record->moved_to || !g_str_equal(heir, page)) {
            bf_file_set_add(files, path, make_redirect(&forwarder, anchors, heir));
            g_ptr_array_add(record->redirects, g_steal_pointer(&path));
        } else {
            g_autofree char *script = make_script(&forwarder, anchors, heir, "");
            insert_script(files, path, script);
        }
    }
}
