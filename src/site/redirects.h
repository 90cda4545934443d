/* Keeping old links alive. A map of pages is an object from the file names of one folder to lists
 * of their anchors. A record's map only grows: it has every page and anchor that was public. */
#pragma once

#include "site/record.h"

/* Where links should now lead. */
typedef struct {
    const char *name;     /* an article's folder; "" for the top of the site */
    json_t *pages;        /* its present map */
    const char *base_url; /* or NULL */
} BfLinkTarget;

/* The map of the HTML files in a set. The document gives the anchors, and may be NULL. */
json_t *bf_pages_map(const BfFileSet *files, const BfDocument *document);

/* A copy of the record's map, which for an older record is read from its pages; empty for NULL. */
json_t *bf_pages_recall(const BfRecord *record);

/* Adds one map to another. */
void bf_pages_merge(json_t *history, json_t *pages);

/* For each page in the record's map: if the folder no longer has it, adds a redirect to the files
 * and notes that in the record; if some of its anchors have moved, makes it send their links on. */
void bf_redirects_add(BfFileSet *files, BfRecord *record, const BfLinkTarget *target);
