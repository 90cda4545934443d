/* Bringing one article of a site up to date. */
#pragma once

#include "site/workshop.h"

typedef enum {
    BF_UPDATE_BUILT,
    BF_UPDATE_UNCHANGED,
    BF_UPDATE_FAILED,
    BF_UPDATE_PASSED_OVER, /* a search found it, and it is no result file */
} BfUpdateKind;
#define BF_UPDATE_COUNT 4

typedef struct {
    const BfInput *input;
    BfUpdateKind kind;
    BfTally tally;
    BfHash key;              /* of its record */
    BfDiagnostics *messages; /* the error, and the readers' warnings */
    gboolean in_site;        /* true too if it failed, and its last good article stays */
    gboolean unwritten;      /* it failed for want of room or rights in the site's folder */
    BfIndexEntry *entry;     /* NULL if the front page does not list it */
    GPtrArray *pages;        /* char *: its HTML files, for a sitemap */
    GPtrArray *images;       /* char *: the paths of the images that it read */
} BfUpdate;

/* `fonts` is the calling thread's, and may be NULL at first. */
BfUpdate *bf_site_update_article(const BfWorkshop *workshop, const BfInput *input, BfFonts **fonts);
void bf_update_free(BfUpdate *update);
