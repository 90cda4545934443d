/* The labels of PTS's two CSV exports, which run a result's heading together. */
#pragma once

#include "model/dataset.h"

/* "Title - Description", "Title - Description (unit)" or "pts/name-1.2.0 - arguments". */
void bf_pts_label_read(BfResult *result, const char *given, gboolean has_unit);

/* "Title Version - Description", of the raw export. */
void bf_pts_label_read_raw(BfResult *result, const char *given);

typedef enum {
    BF_LABEL_UNIT_NONE,
    BF_LABEL_UNIT_POSSIBLE, /* it ends in brackets, as a description may too */
    BF_LABEL_UNIT_CERTAIN,
} BfLabelUnit;

BfLabelUnit bf_pts_label_find_unit(const char *label);

/* Whether it has the " - " that follows every title. */
gboolean bf_pts_label_is_plausible(const char *label);

/* Whether it begins with a profile's name rather than a title. */
gboolean bf_pts_label_names_profile(const char *label);
