/* Bringing one article of a site up to date. */
#pragma once

#include "site/addresses.h"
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
    BfDiagnostics *messages; /* the error, and the readers' warnings */
    gboolean in_site;        /* true too if it failed, and its last good article stays */
    gboolean unwritten;      /* it failed for want of room or rights in the site's folder */
    GPtrArray *moved_from; /* char *, borrowed: the addresses that have just begun to lead to it */
} BfUpdate;

/* `fonts` is the calling thread's, and may be NULL at first. */
BfUpdate *bf_site_update_article(const BfWorkshop *workshop, const BfInput *input,
                                 const BfAddress *address, BfFonts **fonts);
void bf_update_free(BfUpdate *update);
