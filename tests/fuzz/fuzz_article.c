/* An input that starts as our CSV does is data, and its draft must render. Any other is an author's
 * article about fixed data, and must render or give an error with a line. */
#include "article/document.h"
#include "article/draft.h"
#include "base/error.h"
#include "fuzz/invariants.h"
#include "read/read.h"

#include <string.h>

#define HEADER "key,title,version,description,unit,direction,run,value,se,n\n"

static const char fixed_data[] = HEADER ",Build,,Mode: A,Seconds,lower,X: old,200,0.1,5\n"
                                        ",Build,,Mode: A,Seconds,lower,X: new,160,0.1,5\n"
                                        ",Build,,Mode: A,Seconds,lower,Y: old,100,,\n"
                                        ",Build,,Mode: A,Seconds,lower,Y: new,1250,,\n"
                                        ",Serve,,,TPS,higher,X: old,1000,1,5\n"
                                        ",Serve,,,TPS,higher,X: new,1001,90,5\n"
                                        ",Serve,,,TPS,higher,Y: new,0,,\n"
                                        ",Size,,,Things,none,X: old,3,,\n"
                                        ",Size,,,Things,none,X: new,4,,\n";

/* No such folder exists, so that no image is ever read. */
#define ARTICLE_PATH "no-such-folder/article.md"

static void render(const char *data, const char *markdown, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(data, strlen(data) + 1);
    g_autoptr(GBytes) text = g_bytes_new_from_bytes(bytes, 0, strlen(data));
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_fuzz_shape(
        bf_read_bytes("data.csv", text, &(BfReadOptions){0}, findings, NULL), findings, NULL);
    g_autoptr(BfArticleSource) source =
        dataset ? bf_article_source_parse(ARTICLE_PATH, markdown ? markdown : "", error) : NULL;
    if (!source || !bf_selection_apply(source->selection, dataset, NULL))
        return;
    g_autoptr(BfAnalysis) analysis = bf_analysis_new(dataset, source->selection, NULL);
    if (!analysis)
        return;
    bf_check(analysis, findings);
    bf_draft_check_wording(source, analysis, findings);
    if (!bf_article_source_accept(source, findings, error))
        return;

    g_autofree char *draft = bf_draft(analysis, findings, source, BF_DRAFT_FULL, NULL);
    g_autoptr(BfArticleSource) drafted = bf_article_source_parse(ARTICLE_PATH, draft, error);
    g_assert_no_error(*error);
    bf_document_free(bf_document_new(markdown ? source : drafted, analysis, findings, error));
    if (*error && !markdown)
        g_error("line %u: %s, in:\n%s", bf_error_get_position(*error).line, (*error)->message,
                draft);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autoptr(GError) error = NULL;
    if (g_str_has_prefix(text, HEADER))
        render(text, NULL, &error);
    else
        render(fixed_data, text, &error);
    if (error)
        g_assert_cmpuint(bf_error_get_position(error).line, >, 0);
    return 0;
}
