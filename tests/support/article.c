#include "support/article.h"

#include "support/harness.h"

static gboolean analyse(BfTestArticle *article, const char *data_path) {
    GError **error = &article->error;
    article->dataset = bf_test_read_file(data_path, article->findings);
    if (!bf_selection_apply(article->source->selection, article->dataset, error))
        return FALSE;
    article->analysis = bf_analysis_new(article->dataset, article->source->selection, error);
    if (!article->analysis)
        return FALSE;
    bf_check(article->analysis, article->findings);
    return bf_article_source_accept(article->source, article->findings, error);
}

BfTestArticle *bf_test_article_new(const char *data_path, const char *markdown) {
    BfTestArticle *article = g_new0(BfTestArticle, 1);
    g_autofree char *path = bf_test_scratch_path("article.md");
    article->findings = bf_diagnostics_new();
    article->source = bf_article_source_parse(path, markdown ? markdown : "", &article->error);
    if (!article->source || !analyse(article, data_path))
        return article;
    if (bf_source_is_automatic(article->source) || article->source->story)
        g_assert_true(bf_draft_prepare(article->source, &article->analysis, NULL));
    article->markdown = markdown ? g_strdup(markdown)
                                 : bf_draft(article->analysis, article->findings, article->source,
                                            BF_DRAFT_FULL, &article->error);
    if (!article->markdown)
        return article;
    bf_article_source_free(article->source);
    article->source = bf_article_source_parse(path, article->markdown, &article->error);
    if (article->source)
        article->document =
            bf_document_new(article->source, article->analysis, article->findings, &article->error);
    return article;
}

void bf_test_article_free(BfTestArticle *article) {
    bf_document_free(article->document);
    bf_article_source_free(article->source);
    g_clear_pointer(&article->analysis, bf_analysis_free);
    g_clear_pointer(&article->dataset, bf_dataset_free);
    g_ptr_array_unref(article->findings);
    g_clear_error(&article->error);
    g_free(article->markdown);
    g_free(article);
}

static void append_spans(GString *out, const GPtrArray *spans) {
    for (guint i = 0; i < spans->len; i++) {
        g_autofree char *text = g_strdup(((BfStyledText *)spans->pdata[i])->text);
        g_string_append(out, g_strdelimit(text, "\n", '/'));
    }
}

static void append_table(GString *out, const BfTable *table) {
    for (guint r = 0; r < table->rows->len; r++) {
        const GPtrArray *row = table->rows->pdata[r];
        guint columns = 0;
        for (guint c = 0; c < row->len; c++) {
            const BfTableCell *cell = row->pdata[c];
            g_string_append(out, cell->marked ? "| !" : "| ");
            append_spans(out, cell->spans);
            if (cell->column_span > 1)
                g_string_append_printf(out, "<%u>", cell->column_span);
            g_string_append_c(out, ' ');
            columns += cell->column_span;
        }
        g_assert_cmpuint(columns, ==, table->columns);
        g_string_append(out, "|\n");
    }
}

static void append_blocks(GString *out, const GPtrArray *blocks) {
    for (guint i = 0; i < blocks->len; i++) {
        const BfBlock *block = blocks->pdata[i];
        if (block->kind == BF_BLOCK_HEADING)
            g_string_append_printf(out, "%.*s ", (int)block->level, "######");
        if (block->kind == BF_BLOCK_ITEM || block->kind == BF_BLOCK_CALLOUT)
            g_string_append(out, block->kind == BF_BLOCK_ITEM ? "- " : "(!) ");
        if (block->chart)
            g_string_append_printf(out, "[chart %s]\n", bf_chart_get_name(block->chart));
        if (block->text)
            g_string_append_printf(out, "%s\n", block->text);
        if (block->table)
            append_table(out, block->table);
        append_spans(out, block->spans);
        if (block->spans->len > 0)
            g_string_append_c(out, '\n');
        append_blocks(out, block->children);
    }
}

char *bf_test_article_text(const BfTestArticle *article) {
    if (article->error)
        g_error("line %u: %s, in:\n%s", bf_error_get_position(article->error).line,
                article->error->message, article->markdown ? article->markdown : "front matter");
    GString *out = g_string_new(article->document->summary);
    g_string_append_c(out, '\n');
    for (guint i = 0; i < article->document->pages->len; i++) {
        const BfPage *page = article->document->pages->pdata[i];
        g_string_append_printf(out, "# %s\n", page->heading);
        append_blocks(out, page->blocks);
    }
    return g_string_free(out, FALSE);
}

char *bf_test_tell(const char *data_path, const char *markdown) {
    g_autoptr(BfTestArticle) article = bf_test_article_new(data_path, markdown);
    g_assert_no_error(article->error);
    g_autofree char *body = bf_test_article_text(article);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s\n%s", article->document->title, body);
    g_string_replace(text, "\u00a0", " ", 0);
    return g_string_free(text, FALSE);
}
