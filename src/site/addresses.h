/* Which folder of a site each input gets. An article that the manifest knows keeps its own. */
#pragma once

#include "site/folder.h"

typedef struct {
    BfProvenance origin;
    gboolean is_new;    /* no record was found to be its own */
    GPtrArray *formers; /* char *: names that are to lead to it, in order */
} BfAddress;

typedef struct {
    const char *base; /* the folder from which places are counted */
    gboolean keep;    /* an article without an input stays, and so does its name */
    BfDiagnostics *notes;
} BfAddressing;

/* Settles the name of each input (BfInput *), and returns a BfAddress * for each. An alias that
 * cannot be had becomes its input's error. */
GPtrArray *bf_addresses_assign(GPtrArray *inputs, BfFolder *folder, const BfAddressing *how);
