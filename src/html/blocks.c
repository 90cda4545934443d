#include "html/blocks.h"

#include "base/escape.h"
#include "html/drawings.h"
#include "html/text.h"
#include "phrases/fill.h"

#include <string.h>

#define DEEPEST_HEADING 6

static gboolean append_blocks(const BfBlockWriter *writer, const GPtrArray *blocks, gboolean tight,
                              GString *out, GError **error);

static gboolean append_block(const BfBlockWriter *writer, const BfBlock *block, gboolean tight,
                             GString *out, GError **error);

static void append_heading(const BfBlockWriter *writer, const BfBlock *block, GString *out) {
    /* The article's title is the <h1>, and the page's heading, if it has one, the <h2>. */
    const BfPage *page = writer->document->pages->pdata[writer->page];
    guint level = MIN(block->level + (*page->heading ? 1 : 0), DEEPEST_HEADING);
    g_string_append_printf(out, "<h%u id=\"", level);
    bf_escape_xml(out, block->anchor);
    g_string_append(out, "\">");
    bf_html_append_spans(writer, block->spans, out);
    g_string_append_printf(out, "</h%u>\n", level);
}

static void append_paragraph(const BfBlockWriter *writer, const BfBlock *block, gboolean tight,
                             GString *out) {
    gboolean bare = tight && !block->fine_print;
    if (!bare)
        g_string_append(out, block->fine_print ? "<p class=\"fine\">" : "<p>");
    bf_html_append_spans(writer, block->spans, out);
    g_string_append(out, bare ? "\n" : "</p>\n");
}

static gboolean append_within(const BfBlockWriter *writer, const char *element,
                              const BfBlock *block, gboolean tight, GString *out, GError **error) {
    if (block->ordered && block->start != 1)
        g_string_append_printf(out, "<%s start=\"%u\">", element, block->start);
    else
        g_string_append_printf(out, "<%s>", element);
    if (!append_blocks(writer, block->children, tight, out, error))
        return FALSE;
    g_string_append_printf(out, "</%s>\n", element);
    return TRUE;
}

static gboolean append_callout(const BfBlockWriter *writer, const BfBlock *block, GString *out,
                               GError **error) {
    g_autoptr(GString) content = g_string_new(NULL);
    if (!append_blocks(writer, block->children, FALSE, content, error))
        return FALSE;
    g_autoptr(json_t) data = json_object();
    bf_variable_set_text(data, "level", bf_level_name(block->severity));
    bf_variable_set_html(data, "content", content);
    return bf_templates_render(writer->templates, "callout", data, out, error);
}

void bf_blocks_set_table(json_t *data, const GString *content, const char *label,
                         const char *caption) {
    bf_variable_set_html(data, "content", content);
    bf_variable_set_text(data, "label", label && *label ? label : bf_term("note-table"));
    bf_variable_set_text(data, "caption", caption);
}

static gboolean append_table(const BfBlockWriter *writer, const BfBlock *block, GString *out,
                             GError **error) {
    const BfTable *table = block->table;
    g_autoptr(GString) content = g_string_new(NULL);
    g_autoptr(GPtrArray) opened = g_ptr_array_new_with_free_func(g_free);
    BfBlockWriter of_row = *writer;
    of_row.folded = TRUE;
    for (guint i = 0; i < block->children->len; i++) {
        if (!append_block(&of_row, block->children->pdata[i], FALSE, content, error))
            return FALSE;
        g_ptr_array_add(opened, g_strdup(content->str));
        g_string_truncate(content, 0);
    }
    bf_html_append_table(writer, table, opened, content);
    g_autoptr(json_t) data = json_object();
    bf_blocks_set_table(data, content, table->label, table->caption);
    return bf_templates_render(writer->templates, "table", data, out, error);
}

static gboolean append_image(const BfBlockWriter *writer, const BfBlock *block, GString *out,
                             GError **error) {
    g_autoptr(GString) caption = g_string_new(NULL);
    bf_html_append_spans(writer, block->spans, caption);
    g_autoptr(json_t) data = json_object();
    bf_variable_set_path(data, "href", block->image->name);
    bf_variable_set_text(data, "alt", block->text);
    bf_variable_set_html(data, "content", caption);
    if (block->image->width && block->image->height) {
        bf_variable_set_number(data, "width", block->image->width);
        bf_variable_set_number(data, "height", block->image->height);
    }
    return bf_templates_render(writer->templates, "image", data, out, error);
}

char *bf_blocks_locate(const char *anchor, gpointer data) {
    const BfBlockWriter *writer = data;
    if (!g_hash_table_contains(writer->document->anchor_pages, anchor))
        return NULL;
    guint page = bf_document_find_page(writer->document, anchor);
    g_autofree char *file = bf_url_from_path(
        page == writer->page ? "" : g_array_index(writer->links, BfPageLink, page).file);
    g_autofree char *fragment = bf_url_from_path(anchor);
    return g_strconcat(file, "#", fragment, NULL);
}

/* Its tests' own charts would draw the same bars again, so the page only links to their files. */
static gboolean append_panels(const BfBlockWriter *writer, const BfBlock *figure, GString *out,
                              GError **error) {
    g_autoptr(json_t) data = json_object();
    json_t *tests = bf_variable_add_list(data, "tests");
    for (guint i = 0; i < figure->children->len; i++) {
        const BfChart *chart = ((const BfBlock *)figure->children->pdata[i])->chart;
        const char *title = bf_chart_get_title(chart);
        const char *subtitle = bf_chart_get_subtitle(chart);
        gboolean implied = *subtitle && g_str_equal(title, bf_chart_get_title(figure->chart));
        json_t *test = bf_variable_add_item(tests);
        bf_variable_set_text(test, "title", implied ? "" : title);
        bf_variable_set_text(test, "subtitle", subtitle);
        bf_drawings_set_links(writer, chart, test);
    }
    return bf_templates_render(writer->templates, "panels", data, out, error);
}

static gboolean append_chart(const BfBlockWriter *writer, const BfBlock *block, GString *out,
                             GError **error) {
    const BfChart *chart = block->chart;
    g_autoptr(json_t) data = json_object();
    bf_variable_set_text(data, "anchor", block->anchor);
    bf_variable_set_text(data, "title", bf_chart_get_title(chart));
    bf_variable_set_text(data, "subtitle", bf_chart_get_subtitle(chart));
    bf_variable_set_text(data, "alt", bf_chart_get_alt(chart));
    g_autofree char *whole = block->caption ? NULL : bf_chart_word_caption(chart, NULL);
    bf_variable_set_text(data, "caption", whole ? whole : block->caption);
    bf_variable_set_flag(data, "folded", writer->folded);
    for (guint i = 0; i < block->children->len; i++) {
        bf_escape_xml(g_string_append(out, "<span id=\""),
                      ((const BfBlock *)block->children->pdata[i])->anchor);
        g_string_append(out, "\"></span>");
    }
    return bf_drawings_append(writer, chart, data, out, error) &&
           (block->children->len == 0 || append_panels(writer, block, out, error));
}

/* Paragraphs in the items of a tight list have no <p> around them. */
static gboolean append_block(const BfBlockWriter *writer, const BfBlock *block, gboolean tight,
                             GString *out, GError **error) {
    switch (block->kind) {
    case BF_BLOCK_HEADING:
        append_heading(writer, block, out);
        break;
    case BF_BLOCK_PARAGRAPH:
        append_paragraph(writer, block, tight, out);
        break;
    case BF_BLOCK_LIST:
        return append_within(writer, block->ordered ? "ol" : "ul", block, block->tight, out, error);
    case BF_BLOCK_ITEM:
        return append_within(writer, "li", block, tight, out, error);
    case BF_BLOCK_QUOTE:
        return append_within(writer, "blockquote", block, FALSE, out, error);
    case BF_BLOCK_CALLOUT:
        return append_callout(writer, block, out, error);
    case BF_BLOCK_CODE:
        /* It may scroll, so the keyboard must reach it. */
        g_string_append(out, "<pre tabindex=\"0\"><code>");
        bf_escape_xml(out, block->text);
        g_string_append(out, "</code></pre>\n");
        break;
    case BF_BLOCK_RULE:
        g_string_append(out, "<hr>\n");
        break;
    case BF_BLOCK_TABLE:
        return append_table(writer, block, out, error);
    case BF_BLOCK_IMAGE:
        return append_image(writer, block, out, error);
    case BF_BLOCK_CHART:
        return append_chart(writer, block, out, error);
    }
    return TRUE;
}

static gboolean append_blocks(const BfBlockWriter *writer, const GPtrArray *blocks, gboolean tight,
                              GString *out, GError **error) {
    for (guint i = 0; i < blocks->len; i++)
        if (!append_block(writer, blocks->pdata[i], tight, out, error))
            return FALSE;
    return TRUE;
}

gboolean bf_blocks_append_page(const BfBlockWriter *writer, GString *out, GError **error) {
    const BfPage *page = writer->document->pages->pdata[writer->page];
    return append_blocks(writer, page->blocks, FALSE, out, error);
}

void bf_blocks_set_variable(json_t *object, const char *name, const GString *html,
                            gboolean single) {
    const char *at = html->str;
    const char *mark = strstr(at, BF_PAGE_LINK_MARK);
    if (!mark) {
        bf_variable_set_html(object, name, html);
        return;
    }
    g_autoptr(GString) linked = g_string_sized_new(html->len);
    for (; mark; mark = strstr(at, BF_PAGE_LINK_MARK)) {
        g_string_append_len(linked, at, mark - at);
        at = mark + (single ? strcspn(mark, "#") : 1);
    }
    bf_variable_set_html(object, name, g_string_append(linked, at));
}
