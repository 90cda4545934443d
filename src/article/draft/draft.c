#include "article/draft.h"

#include "article/subject.h"

char *bf_draft_summary(const BfAnalysis *analysis, const BfDiagnostics *findings G_GNUC_UNUSED) {
    return g_strdup_printf("%u results.", analysis->dataset->results->len);
}

char *bf_draft(const BfAnalysis *analysis, const BfDiagnostics *findings G_GNUC_UNUSED,
               const BfArticleSource *settings) {
    GString *out = g_string_new(NULL);
    bf_article_source_append_front_matter(out, settings);
    g_string_append(out, "\n# Overview\n\n{{< description >}}\n\n> [!WARNING]\n> Commentary is "
                         "**not** drafted yet.\n\n## Systems\n\n{{< systems >}}\n\n");
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        if (i % 8 == 0)
            g_string_append_printf(out, "# Results, part %u\n\n", i / 8 + 1);
        g_string_append_printf(out, "{{< chart %s >}}\n\n",
                               bf_dataset_get_result(analysis->dataset, i)->key);
    }
    g_string_append(out, "# Method and data notes\n\n{{< findings >}}\n\n{{< details >}}\n\n"
                         "{{< source >}}\n\n## All results\n\n{{< results >}}\n");
    return g_string_free(out, FALSE);
}
