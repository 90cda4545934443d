#include "html/drawings.h"
#include "html/explore.h"
#include "html/text.h"
#include "phrases/fill.h"

/* A longer page list is whole only on the first page and in all.html. Elsewhere it shows the ends
 * and the neighbourhood, or the site would grow with the square of the pages. */
#define MAX_LISTED_PAGES 40
#define LISTED_NEIGHBOURS 8

/* Roughly what the templates add around a page's content. */
#define FRAME_BYTES 8000

#define EXPLORE "explore"

typedef struct {
    BfBlockWriter blocks;
    const BfSiteInfo *site;
    json_t *data;         /* reused for each page */
    json_t *all_sections; /* those of all.html, so far */
    gsize all_bytes;
} ArticleWriter;

static GArray *list_pages(const BfDocument *document) {
    GArray *links = bf_page_links_new();
    for (guint i = 0; i < document->pages->len; i++) {
        const BfPage *page = document->pages->pdata[i];
        BfPageLink link = {g_strdup(*page->heading ? page->heading : bf_term("note-introduction")),
                           g_strconcat(i == 0 ? "index" : page->anchor, ".html", NULL)};
        g_array_append_val(links, link);
    }
    return links;
}

static gboolean has_own_explore_page(const BfDocument *document) {
    for (guint i = 1; i < document->pages->len; i++)
        if (g_str_equal(((const BfPage *)document->pages->pdata[i])->anchor, EXPLORE))
            return TRUE;
    return FALSE;
}

static void set_title(json_t *object, const char *title) {
    g_autoptr(GString) heading = g_string_new(NULL);
    bf_html_append_prose(heading, title);
    bf_variable_set_text(object, "title", title);
    bf_variable_set_html(object, "heading", heading);
}

static void set_article(json_t *data, const BfDocument *document, const char *name,
                        const BfSiteInfo *site) {
    json_t *article = bf_variable_add_object(data, "article");
    set_title(article, document->title);
    bf_variable_set_text(article, "kicker", document->kicker);
    bf_variable_set_text(article, "standfirst", document->standfirst ? document->summary : "");
    bf_variable_set_text(article, "summary", document->summary);
    bf_variable_set_text(article, "author", *document->author ? document->author : site->author);
    bf_variable_set_text(article, "date", document->date);
    bf_variable_set_text(article, "date_text", document->date_text);
    bf_variable_set_text(article, "updated_text", document->updated_text);
    bf_variable_set_flag(article, "draft", document->draft);
    g_autofree char *pdf = g_strconcat(name, ".pdf", NULL);
    bf_variable_set_path(article, "pdf", site->has_pdf ? pdf : NULL);
    bf_variable_set_path(article, "csv", "data.csv");
    bf_variable_set_text(article, "download", name);
    bf_variable_set_path(article, "explore",
                         has_own_explore_page(document) ? NULL : EXPLORE ".html");
    bf_variable_set_path(article, "href", "index.html");
    bf_variable_set_path(article, "single_page", document->pages->len > 1 ? "all.html" : NULL);
}

static json_t *add_contents_entry(const ArticleWriter *writer, json_t *contents, guint page,
                                  gboolean current) {
    const BfPageLink *link = &g_array_index(writer->blocks.links, BfPageLink, page);
    json_t *entry = bf_variable_add_item(contents);
    bf_variable_set_number(entry, "number", page + 1);
    bf_variable_set_text(entry, "title", link->title);
    bf_variable_set_path(entry, "href", link->file);
    bf_variable_set_flag(entry, "current", current);
    bf_variable_set_flag(entry, "gap", FALSE);
    return entry;
}

static void set_contents(const ArticleWriter *writer, guint current) {
    json_t *contents = bf_variable_add_list(writer->data, "contents");
    guint last = writer->blocks.links->len - 1;
    if (last == 0)
        return;
    gboolean whole = current == 0 || last < MAX_LISTED_PAGES;
    guint from = whole || current <= LISTED_NEIGHBOURS ? 1 : current - LISTED_NEIGHBOURS;
    guint to = whole ? last - 1 : MIN(current + LISTED_NEIGHBOURS, last - 1);
    add_contents_entry(writer, contents, 0, current == 0);
    for (guint page = from; page <= to; page++) {
        json_t *entry = add_contents_entry(writer, contents, page, page == current);
        bf_variable_set_flag(entry, "gap", page == from && from > 1);
    }
    json_t *entry = add_contents_entry(writer, contents, last, current == last);
    bf_variable_set_flag(entry, "gap", to + 1 < last);
}

static void set_single_page_contents(const ArticleWriter *writer) {
    const GPtrArray *pages = writer->blocks.document->pages;
    json_t *contents = bf_variable_add_list(writer->data, "contents");
    for (guint i = 0; pages->len > 1 && i < pages->len; i++) {
        g_autofree char *anchor = bf_url_from_path(((const BfPage *)pages->pdata[i])->anchor);
        g_autofree char *href = g_strconcat("#", anchor, NULL);
        bf_variable_set_text(add_contents_entry(writer, contents, i, FALSE), "href", href);
    }
}

static void add_section(json_t *sections, const BfPage *page, const GString *content,
                        gboolean single) {
    json_t *section = bf_variable_add_item(sections);
    set_title(section, page->heading);
    bf_variable_set_text(section, "anchor", page->anchor);
    bf_blocks_set_variable(section, "content", content, single);
}

static gboolean add_file(const ArticleWriter *writer, const char *file, const char *title,
                         gsize content_bytes, GError **error) {
    const BfBlockWriter *blocks = &writer->blocks;
    g_autofree char *path = g_strconcat(blocks->name, "/", file, NULL);
    g_autofree char *canonical =
        g_strconcat(blocks->name, "/", blocks->links->len > 1 ? file : "index.html", NULL);
    g_autofree char *card = g_strconcat(blocks->name, "/card.png", NULL);
    bf_variables_set_page(writer->data, writer->site,
                          (BfPageHead){title, blocks->document->summary, canonical, card});
    return bf_templates_add_file(blocks->templates, "article", writer->data,
                                 content_bytes + FRAME_BYTES, blocks->files, path, error);
}

static gboolean add_page(ArticleWriter *writer, guint index, GString *content, GError **error) {
    const BfDocument *document = writer->blocks.document;
    const BfPage *page = document->pages->pdata[index];
    const BfPageLink *link = &g_array_index(writer->blocks.links, BfPageLink, index);
    writer->blocks.page = index;
    if (!bf_blocks_append_page(&writer->blocks, g_string_truncate(content, 0), error))
        return FALSE;
    add_section(writer->all_sections, page, content, TRUE);
    writer->all_bytes += content->len;

    add_section(bf_variable_add_list(writer->data, "sections"), page, content, FALSE);
    bf_variable_set_flag(writer->data, "single", FALSE);
    bf_variable_set_flag(writer->data, "later", index > 0);
    bf_variables_set_pager(writer->data, writer->blocks.links, index);
    set_contents(writer, index);
    if (index > 0) {
        g_autofree char *anchor = bf_url_from_path(page->anchor);
        g_autofree char *place = g_strconcat("all.html#", anchor, NULL);
        bf_variable_set_text(json_object_get(writer->data, "article"), "single_page", place);
    }
    g_autofree char *title = g_strconcat(link->title, " · ", document->title, NULL);
    return add_file(writer, link->file, index == 0 ? document->title : title, content->len, error);
}

static gboolean add_single_page(const ArticleWriter *writer, GError **error) {
    json_object_set(writer->data, "sections", writer->all_sections);
    bf_variable_set_flag(writer->data, "single", writer->blocks.links->len > 1);
    bf_variable_set_flag(writer->data, "pager", FALSE);
    bf_variable_set_flag(writer->data, "later", FALSE);
    bf_variable_set_path(json_object_get(writer->data, "article"), "single_page",
                         writer->blocks.links->len > 1 ? "all.html" : NULL);
    set_single_page_contents(writer);
    return add_file(writer, "all.html", writer->blocks.document->title, writer->all_bytes, error);
}

static gboolean add_explore_page(ArticleWriter *writer, GError **error) {
    BfBlockWriter *blocks = &writer->blocks;
    if (has_own_explore_page(blocks->document))
        return TRUE;
    blocks->page = G_MAXUINT;
    bf_explore_set_data(blocks, writer->data);
    g_autofree char *path = g_strconcat(blocks->name, "/" EXPLORE ".html", NULL);
    g_autofree char *card = g_strconcat(blocks->name, "/card.png", NULL);
    g_autofree char *title = bf_fill("note-explore", "title", blocks->document->title);
    bf_variables_set_page(writer->data, writer->site,
                          (BfPageHead){title, blocks->document->summary, path, card});
    return bf_templates_add_file(blocks->templates, EXPLORE, writer->data, FRAME_BYTES,
                                 blocks->files, path, error);
}

gboolean bf_html_add_article(BfFileSet *files, const BfDocument *document, const char *name,
                             const BfSiteInfo *site, const BfTemplates *templates, BfFonts *fonts,
                             GError **error) {
    g_autoptr(GArray) links = list_pages(document);
    g_autoptr(GHashTable) figures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(json_t) data = bf_variables_new(site, bf_fonts_get_theme(fonts), "../");
    g_autoptr(json_t) all_sections = json_array();
    ArticleWriter writer = {.blocks = {.document = document,
                                       .templates = templates,
                                       .fonts = fonts,
                                       .links = links,
                                       .name = name,
                                       .files = files,
                                       .figures = figures},
                            .site = site,
                            .data = data,
                            .all_sections = all_sections};
    set_article(data, document, name, site);

    g_autoptr(GString) content = g_string_new(NULL);
    for (guint i = 0; i < document->pages->len; i++)
        if (!add_page(&writer, i, content, error))
            return FALSE;
    for (guint i = 0; i < document->charts->len; i++)
        bf_drawings_add_files(&writer.blocks, document->charts->pdata[i]);
    for (guint i = 0; i < document->images->len; i++) {
        const BfImage *image = document->images->pdata[i];
        g_autofree char *path = g_strconcat(name, "/", image->name, NULL);
        bf_file_set_add(files, path, g_bytes_ref(image->contents));
    }
    return add_single_page(&writer, error) && add_explore_page(&writer, error);
}
