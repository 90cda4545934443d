/* The automatic article, as the Markdown that an author would edit. */
#pragma once

#include "article/source.h"
#include "story/story.h"

/* What `{{< auto PART >}}` can place, in the order of the automatic article. */
#define BF_PART_NAMES "findings setup pages conclusion method"
#define BF_PART_COUNT 5

typedef struct {
    char *title;    /* the headline: plain text, but for the shortcodes of its figures */
    char *kicker;   /* the data's own title, or what is compared; plain text */
    char *summary;  /* to stand under the headline; Markdown */
    char *abstract; /* the same with the headline before it, for under another title */
    char *opening;  /* the first page's heading */
    char *parts[BF_PART_COUNT]; /* NULL unless `whole` */
} BfDraft;

BfDraft *bf_draft_new(const BfStory *story, const BfArticleSource *source, gboolean whole,
                      GError **error);
void bf_draft_free(BfDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfDraft, bf_draft_free)

/* A body that places every part. The caller frees it. */
char *bf_draft_short_body(const BfDraft *draft);

typedef enum {
    BF_DRAFT_FULL,  /* prose, whose figures are shortcodes */
    BF_DRAFT_PLAIN, /* with the figures written out */
    BF_DRAFT_SHORT, /* front matter, and a shortcode for each part */
} BfDraftForm;

/* The front matter records what `settings` holds, its body aside, so the text, saved beside the
 * data, renders as the automatic article does. The caller frees it. */
char *bf_draft(const BfAnalysis *analysis, const BfDiagnostics *findings,
               const BfArticleSource *settings, BfDraftForm form, GError **error);

/* Figures follow the data, but "gains the most" does not. Adds a warning if the source was drafted
 * and its data would now be drafted in other words. */
void bf_draft_check_wording(const BfArticleSource *source, const BfAnalysis *analysis,
                            BfDiagnostics *findings);

/* Whether the source has no body; and whether it has none, or one that places an automatic part. */
gboolean bf_source_is_blank(const BfArticleSource *source);
gboolean bf_source_is_automatic(const BfArticleSource *source);

BfStory *bf_source_tell(const BfArticleSource *source, const BfAnalysis *analysis,
                        const BfDiagnostics *findings);

/* Replaces the analysis of an automatic article by that which suits its story: the baseline of a
 * cost, which joins the source's selection, and systems called by their processors. */
gboolean bf_draft_prepare(BfArticleSource *source, BfAnalysis **analysis, GError **error);
