/* Articles for tests: built as the program builds them, and shown as plain text. */
#pragma once

#include "article/document.h"
#include "article/draft.h"

typedef struct {
    BfDataset *dataset;
    BfAnalysis *analysis;
    BfDiagnostics *findings;
    BfArticleSource *source;
    char *markdown;
    BfDocument *document; /* NULL if error is set */
    GError *error;
} BfTestArticle;

/* From a data file and the text of "article.md" in the scratch folder; NULL drafts the text. */
BfTestArticle *bf_test_article_new(const char *data_path, const char *markdown);
void bf_test_article_free(BfTestArticle *article);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfTestArticle, bf_test_article_free)

/* The summary, then a line for each block and table row. Charts show as "[chart NAME]", a marked
 * cell as "!text", and one that spans two columns as "text<2>". Aborts if there is no document. */
char *bf_test_article_text(const BfTestArticle *article);

/* The headline and then that text, with plain spaces, of an article that must build. */
char *bf_test_tell(const char *data_path, const char *markdown);
