/* A result page saved as text: where its parts are, and the stages that read them. */
#pragma once

#include "read/pts/page/packed.h"
#include "read/pts/wording.h"
#include "read/reader.h"

/* Each chart is found by its watermark, which lies between its legend and its unit. */
typedef struct {
    BfSpan before; /* from the previous watermark */
    BfSpan after;  /* up to the next one */
} BfPlace;

typedef struct {
    BfReading *reading;
    BfPacked packed;
    gboolean spaced;      /* white space separates all strings and numbers */
    gboolean has_footer;  /* so the text is whole */
    BfSpan opening;       /* title, description and source; empty without a system table */
    GPtrArray *rows;      /* static strings: the system table's components */
    BfSpan systems;       /* its heads and cells */
    BfSpan middle;        /* the details notes, and the overview table's labels, heads and values */
    BfSpan heads;         /* in the overview table; may take in the first digits of its values */
    const char *numbers;  /* where nothing but numbers is left of the overview table */
    GArray *places;       /* BfPlace */
    BfMentions shaped;    /* headings that were divided by their shape */
    BfMentions summaries; /* charts of lines or boxes */
    gint64 budget;        /* the steps that all searches together have left */
} BfSavedPage;

/* FALSE once the searches have used up their steps. */
static inline gboolean bf_page_spend(BfSavedPage *page, gsize steps) {
    page->budget -= (gint64)steps;
    return page->budget > 0;
}

static inline BfGap bf_page_gap(const BfSavedPage *page, const char *at) {
    return bf_packed_gap(&page->packed, at);
}

/* Whether one of the page's strings can begin or end here. */
static inline gboolean bf_page_can_break(const BfSavedPage *page, const char *at) {
    return !page->spaced || bf_page_gap(page, at) || at == page->packed.text.end;
}

static inline char *bf_page_copy(const BfSavedPage *page, BfSpan span) {
    return bf_packed_copy(&page->packed, span);
}

static inline BfPosition bf_page_position(const BfSavedPage *page, const char *at) {
    return bf_packed_position(&page->packed, at);
}

/* layout.c */
gboolean bf_page_init(BfSavedPage *page, BfReading *reading, GError **error);
void bf_page_clear(BfSavedPage *page);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BfSavedPage, bf_page_clear)

/* Finds "More Is Better" or its opposite near the start of a packed text. */
BfDirection bf_page_find_direction(BfSpan text, BfSpan *marker);

/* title.c: the title, description, source and date. */
void bf_page_read_opening(BfSavedPage *page);

/* notes.c: the details notes. */
void bf_page_read_details(BfSavedPage *page);
