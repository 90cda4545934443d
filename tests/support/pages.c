#include "support/pages.h"

#include <libxml/HTMLparser.h>
#include <libxml/xpathInternals.h>
#include <string.h>

BfTestPages *bf_test_pages_new(const char *folder) {
    g_autoptr(GError) error = NULL;
    BfTestPages *pages = g_new0(BfTestPages, 1);
    pages->theme = bf_theme_load(folder, &error);
    g_assert_no_error(error);
    pages->fonts = bf_fonts_new(pages->theme, &error);
    g_assert_no_error(error);
    pages->templates = bf_templates_load(folder, &error);
    g_assert_no_error(error);
    pages->info = (BfSiteInfo){.title = "Lab & <Notes>", .author = "", .has_pdf = TRUE};
    pages->files = bf_file_set_new();
    return pages;
}

void bf_test_pages_free(BfTestPages *pages) {
    g_ptr_array_unref(pages->files);
    bf_templates_free(pages->templates);
    bf_fonts_free(pages->fonts);
    bf_theme_free(pages->theme);
    g_free(pages);
}

BfIndexEntry *bf_test_pages_add_article(BfTestPages *pages, const char *name, const char *markdown,
                                        const char *results) {
    g_autoptr(GError) error = NULL;
    g_autoptr(BfDataset) dataset = bf_test_read_text(results, NULL);
    g_autofree char *path = bf_test_scratch_path("article.md");
    g_autoptr(BfArticleSource) source = bf_article_source_parse(path, markdown, &error);
    g_assert_no_error(error);
    g_autoptr(BfAnalysis) analysis = bf_analysis_new(dataset, source->selection, &error);
    g_assert_no_error(error);
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDocument) document = bf_document_new(source, analysis, findings, &error);
    g_assert_no_error(error);
    bf_html_add_article(pages->files, document, name, &pages->info, pages->templates, pages->fonts,
                        &error);
    g_assert_no_error(error);
    return bf_index_entry_new(document, name, pages->fonts);
}

char *bf_test_pages_read(const BfTestPages *pages, const char *path) {
    char *text = NULL;
    for (guint i = 0; i < pages->files->len; i++) {
        const BfFile *file = pages->files->pdata[i];
        if (!g_str_equal(file->path, path))
            continue;
        if (text)
            g_error("%s was made twice", path);
        text = g_strndup(g_bytes_get_data(file->contents, NULL), g_bytes_get_size(file->contents));
    }
    return text;
}

char *bf_test_pages_query(const BfTestPages *pages, const char *path, const char *xpath) {
    g_autofree char *text = bf_test_pages_read(pages, path);
    if (!text)
        g_error("%s was not made", path);
    int length = (int)strlen(text);
    xmlDoc *document = g_str_has_suffix(path, ".html")
                           ? htmlReadMemory(text, length, path, "utf-8", HTML_PARSE_NOERROR)
                           : xmlReadMemory(text, length, path, NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlXPathContext *context = xmlXPathNewContext(document);
    const xmlNs *space = xmlDocGetRootElement(document)->ns;
    if (space)
        xmlXPathRegisterNs(context, BAD_CAST "n", space->href);
    xmlXPathObject *result = xmlXPathEval(BAD_CAST xpath, context);
    g_assert_nonnull(result);
    xmlChar *value = xmlXPathCastToString(result);
    char *copy = g_strdup((const char *)value);
    xmlFree(value);
    xmlXPathFreeObject(result);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
    return copy;
}
