/* What an article says, in what order, and how much room each result gets. */
#pragma once

#include "story/shape.h"

typedef struct {
    GArray *sections; /* BfSection * */
    GArray *topics;   /* guint: those that it holds; none on a page of tables */
    BfClaim *remark;  /* on a page of quiet or further results */
    gboolean partial; /* its one topic has other pages too */
    gboolean further; /* all of its sections are */
} BfPlannedPage;

/* It lives as long as its story. Lists of claims hold BfClaim *. */
typedef struct {
    BfClaim *headline;
    BfClaim *chart;     /* the title of the headline's chart, or NULL */
    BfClaim *overall;   /* that of the geometric mean's chart, or NULL */
    BfClaim *topics;    /* that of the table by kind of work, or NULL */
    BfSection *opening; /* the sweep or results that the headline is about, or NULL */
    GArray *standfirst;
    GArray *findings; /* for the first page, weightiest first */
    GArray *further;  /* those that found no room there */
    GArray *caveats;
    GArray *conclusion;
    GArray *pages;     /* BfPlannedPage */
    int *page_of;      /* for each result, or -1 */
    gboolean one_page; /* there is so little that `pages` are parts of the first */
} BfPlan;

const BfPlan *bf_plan_new(const BfStory *story);

/* Its last step but for the joining: sets `opening`, `pages` and `page_of`. */
void bf_plan_pages(const BfStory *story, BfPlan *plan);

static inline BfSection *bf_section_at(const GArray *sections, guint i) {
    return g_array_index(sections, BfSection *, i);
}
