/* Facts about known tests and units, from the data files in model/catalogue. Thread-safe. */
#pragma once

#include "model/dataset.h"

/* What a page of an article is about. */
typedef struct {
    const char *id;      /* "databases" */
    const char *heading; /* "Databases" */
    guint rank;          /* pages come in this order, with related topics next to each other */
} BfTopic;

typedef struct BfKnownTest {
    const char *profile; /* "nginx", without repository or version */
    const char *title;
    const char *unit; /* its usual one; may be "" */
    BfDirection direction;
    const BfTopic *topic;
    const struct BfKnownTest *same_title; /* the next entry of this title, or NULL */
} BfKnownTest;

/* Every BfKnownTest. A test that has had several titles or units is there once for each. */
const GPtrArray *bf_catalogue_get_tests(void);

/* Whatever the letter case. NULL if unknown. */
const BfKnownTest *bf_catalogue_find_title(const char *title);

/* With or without repository and version: "pts/nginx-3.0.1" or "nginx". NULL if unknown. */
const BfKnownTest *bf_catalogue_find_profile(const char *profile);

/* A known test's title as people say it: "Apache Hadoop" is "Hadoop". Any other title as it is. The
 * caller frees it. */
char *bf_catalogue_short_title(const char *title);

/* Every unit (char *) that the catalogue knows of, longest first. */
const GPtrArray *bf_catalogue_get_units(void);

/* By profile, by title, then by words in title and unit; else the topic "other". Never NULL. */
const BfTopic *bf_catalogue_get_topic(const BfResult *result);
