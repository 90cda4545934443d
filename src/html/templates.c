#include "html/templates.h"

#include "base/resources.h"
#include "base/text.h"

#include <string.h>

struct BfTemplates {
    char *folder;       /* the user's, or NULL */
    GHashTable *parsed; /* by name without the ending */
    GHashTable *read;   /* the names of the files in use, to their GBytes */
    BfDiagnostics *diagnostics;
};

static const char *const template_files[] = {
    "article.html",  "index.html",  "head.html",  "header.html",  "footer.html",
    "contents.html", "pager.html",  "chart.html", "table.html",   "callout.html",
    "image.html",    "panels.html", "feed.xml",   "explore.html",
};

/* These are no templates: they go into assets/ as they are. */
static const char *const plain_files[] = {"style.css",  "custom.css",  "search.js", "download.js",
                                          "explore.js", "explore.css", "icon.svg",  "base.css"};

/* Every name that docs/templates.md lists, at whatever depth. */
static const char *const variables[] = {
    "kicker",       "later",    "standfirst", "alt",     "anchor",    "article",
    "articles",     "author",   "caption",    "card",    "content",   "contents",
    "count",        "csv",      "current",    "date",    "date_text", "description",
    "draft",        "feed",     "gap",        "height",  "href",      "label",
    "level",        "logo",     "narrow_svg", "next",    "number",    "page",
    "pager",        "pdf",      "previous",   "root",    "sections",  "single",
    "single_page",  "site",     "subtitle",   "summary", "svg",       "table",
    "thumbnail",    "title",    "updated",    "url",     "wide_svg",  "data",
    "folded",       "download", "explore",    "narrow",  "width",     "published",
    "updated_text", "file",     "wide",       "heading", "tests",
};

static gboolean is_listed(const char *const *list, gsize count, const char *name) {
    for (gsize i = 0; i < count; i++)
        if (g_str_equal(list[i], name))
            return TRUE;
    return FALSE;
}

static void add_names(GPtrArray *names, const char *const *list, gsize count) {
    for (gsize i = 0; i < count; i++)
        g_ptr_array_add(names, (gpointer)list[i]);
}

static char *get_stem(const char *file) {
    return g_strndup(file, strcspn(file, "."));
}

/* The path of the user's file of this name, or NULL. A broken link counts, so that it is reported.
 */
static char *find_override(const BfTemplates *templates, const char *file) {
    if (!templates->folder)
        return NULL;
    g_autofree char *path = g_build_filename(templates->folder, file, NULL);
    gboolean exists = g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
    return exists ? g_steal_pointer(&path) : NULL;
}

static char *find_file(const BfTemplates *templates, const char *file) {
    char *path = find_override(templates, file);
    g_autofree char *built_in = g_build_filename("templates", file, NULL);
    return path ? path : bf_resource_path(built_in);
}

/* Returns the contents, without a byte-order mark, which the templates keep. */
static GBytes *read_file(BfTemplates *templates, const char *file, const char *path,
                         GError **error) {
    g_autoptr(GBytes) whole = bf_file_read(path, error);
    if (!whole)
        return NULL;
    gsize mark = g_str_has_prefix(g_bytes_get_data(whole, NULL), "\ufeff") ? 3 : 0;
    gsize size = g_bytes_get_size(whole) - mark;
    GBytes *contents = size ? g_bytes_new_from_bytes(whole, mark, size) : g_bytes_new_static("", 0);
    g_hash_table_insert(templates->read, g_strdup(file), contents);
    return contents;
}

static void check_variable(BfTemplates *templates, const BfMustacheTag *tag) {
    for (guint i = 0; tag->path[i]; i++) {
        if (is_listed(variables, G_N_ELEMENTS(variables), tag->path[i]))
            continue;
        g_autoptr(GPtrArray) known = g_ptr_array_new();
        add_names(known, variables, G_N_ELEMENTS(variables));
        g_autofree char *suggestion = bf_suggest(tag->path[i], known);
        bf_diagnose(templates->diagnostics, BF_LEVEL_WARNING, "template", tag->position,
                    "no template has a variable \"%s\", so it is always empty%s", tag->path[i],
                    suggestion);
        return;
    }
}

/* Queues the file of a partial, unless it is known already. */
static gboolean require_partial(BfTemplates *templates, const BfMustacheTag *tag, GPtrArray *queue,
                                GError **error) {
    g_autofree char *file = g_strconcat(tag->name, ".html", NULL);
    if (strpbrk(tag->name, "./"))
        return bf_fail(error, BF_ERROR_TEMPLATE, tag->position,
                       "a partial is named without a folder or an ending, as in {{> header}}");
    if (g_ptr_array_find_with_equal_func(queue, file, g_str_equal, NULL))
        return TRUE;
    g_autofree char *path = g_str_equal(tag->name, "feed") ? NULL : find_override(templates, file);
    if (path) {
        g_ptr_array_add(queue, g_steal_pointer(&file));
        return TRUE;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < queue->len; i++)
        if (g_str_has_suffix(queue->pdata[i], ".html"))
            g_ptr_array_add(names, get_stem(queue->pdata[i]));
    g_autofree char *suggestion = bf_suggest(tag->name, names);
    return bf_fail(error, BF_ERROR_TEMPLATE, tag->position,
                   "there is no partial \"%s\": the templates folder has no %s%s", tag->name, file,
                   suggestion);
}

static gboolean load_template(BfTemplates *templates, const char *file, GPtrArray *queue,
                              GError **error) {
    g_autofree char *path = find_file(templates, file);
    GBytes *text = read_file(templates, file, path, error);
    if (!text)
        return FALSE;
    BfMustache *mustache =
        bf_mustache_parse(path, g_bytes_get_data(text, NULL), g_bytes_get_size(text), error);
    if (!mustache)
        return FALSE;
    g_hash_table_insert(templates->parsed, get_stem(file), mustache);
    for (guint i = 0; i < mustache->tags->len; i++) {
        const BfMustacheTag *tag = &g_array_index(mustache->tags, BfMustacheTag, i);
        if (tag->kind == BF_TAG_PARTIAL && !require_partial(templates, tag, queue, error))
            return FALSE;
        if (tag->kind != BF_TAG_PARTIAL && tag->path)
            check_variable(templates, tag);
    }
    return TRUE;
}

static gboolean load_files(BfTemplates *templates, GError **error) {
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    for (gsize i = 0; i < G_N_ELEMENTS(template_files); i++)
        g_ptr_array_add(queue, g_strdup(template_files[i]));
    for (guint i = 0; i < queue->len; i++)
        if (!load_template(templates, queue->pdata[i], queue, error))
            return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(plain_files); i++) {
        g_autofree char *path = find_file(templates, plain_files[i]);
        if (!read_file(templates, plain_files[i], path, error))
            return FALSE;
    }
    return TRUE;
}

/* Whether the file is of a kind that could have been meant as a template, style sheet or theme. */
static gboolean looks_like_template(const char *file) {
    static const char *const endings[] = {"html", "htm", "mustache", "hbs",  "css",
                                          "scss", "js",  "xml",      "yaml", "yml"};
    const char *dot = strrchr(file, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot + 1 : "", -1);
    return file[0] != '.' && is_listed(endings, G_N_ELEMENTS(endings), ending);
}

/* A file that nothing reads is most likely misnamed, and its author waits for it to take effect. */
static void report_unused(BfTemplates *templates, GDir *folder) {
    g_autoptr(GPtrArray) unused = g_ptr_array_new_with_free_func(g_free);
    for (const char *file; (file = g_dir_read_name(folder));)
        if (looks_like_template(file) && !g_hash_table_contains(templates->read, file) &&
            !g_str_equal(file, "theme.yaml") && !g_str_equal(file, "benchfolio.yaml"))
            g_ptr_array_add(unused, g_strdup(file));
    bf_sort_texts(unused);

    g_autoptr(GPtrArray) known = g_ptr_array_new();
    add_names(known, template_files, G_N_ELEMENTS(template_files));
    add_names(known, plain_files, G_N_ELEMENTS(plain_files));
    g_ptr_array_add(known, (gpointer) "theme.yaml");
    for (guint i = 0; i < unused->len; i++) {
        g_autofree char *path = g_build_filename(templates->folder, unused->pdata[i], NULL);
        g_autofree char *name = g_utf8_make_valid(unused->pdata[i], -1);
        g_autofree char *suggestion = bf_suggest(name, known);
        bf_diagnose(templates->diagnostics, BF_LEVEL_WARNING, "template", bf_position_of_file(path),
                    "this file has no effect: it replaces no template, and none includes it%s",
                    suggestion);
    }
}

BfTemplates *bf_templates_load(const char *folder, GError **error) {
    g_autoptr(GDir) listing = folder ? g_dir_open(folder, 0, NULL) : NULL;
    if (folder && !listing) {
        bf_fail_errno(error, folder, "open the templates folder");
        return NULL;
    }
    g_autoptr(BfTemplates) templates = g_new(BfTemplates, 1);
    templates->folder = g_strdup(folder);
    templates->parsed = bf_mustache_partials_new();
    templates->read =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    templates->diagnostics = bf_diagnostics_new();
    if (!load_files(templates, error))
        return NULL;
    if (listing)
        report_unused(templates, listing);
    return g_steal_pointer(&templates);
}

void bf_templates_free(BfTemplates *templates) {
    if (!templates)
        return;
    g_free(templates->folder);
    g_hash_table_unref(templates->parsed);
    g_hash_table_unref(templates->read);
    g_ptr_array_unref(templates->diagnostics);
    g_free(templates);
}

const BfDiagnostics *bf_templates_get_diagnostics(const BfTemplates *templates) {
    return templates->diagnostics;
}

GBytes *bf_templates_get_file(const BfTemplates *templates, const char *file) {
    return g_hash_table_lookup(templates->read, file);
}

gboolean bf_templates_render(const BfTemplates *templates, const char *name, const json_t *data,
                             GString *out, GError **error) {
    return bf_mustache_render(g_hash_table_lookup(templates->parsed, name), templates->parsed, data,
                              out, error);
}

gboolean bf_templates_render_supplied(const BfTemplates *templates, const char *name, json_t *data,
                                      BfSupplier supplier, GString *out, GError **error) {
    return bf_mustache_render_supplied(g_hash_table_lookup(templates->parsed, name),
                                       templates->parsed, data, supplier, out, error);
}

gboolean bf_templates_add_file(const BfTemplates *templates, const char *name, const json_t *data,
                               gsize size_hint, BfFileSet *files, const char *path,
                               GError **error) {
    g_autoptr(GString) out = g_string_sized_new(size_hint);
    if (!bf_templates_render(templates, name, data, out, error))
        return FALSE;
    bf_file_set_add(files, path, g_string_free_to_bytes(g_steal_pointer(&out)));
    return TRUE;
}
