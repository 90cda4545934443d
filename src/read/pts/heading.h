/* Divides a result's heading, where PTS or a lost line break has run its fields together. */
#pragma once

#include "model/dataset.h"
#include "read/span.h"

typedef struct {
    BfSpan title;
    BfSpan version;
    BfSpan description;
    BfSpan unit;
    gboolean by_shape; /* the catalogue did not confirm the division */
} BfHeading;

/* "Title Version". */
BfHeading bf_heading_split_title(BfSpan text);

/* "Title Description", known to have no version. */
BfHeading bf_heading_split_description(BfSpan text);

/* "Title Version Description". */
BfHeading bf_heading_split_version(BfSpan text);

/* "Title Version Description Unit". */
BfHeading bf_heading_split_all(BfSpan text);

/* The end of the longest catalogue title that the text starts with, or NULL. */
const char *bf_heading_find_known_title(BfSpan text);

gboolean bf_heading_is_known_unit(BfSpan text);

void bf_heading_store(const BfHeading *heading, BfResult *result);
