/* What a PTS result means, whether composite.xml or the JSON export spells it. */
#pragma once

#include "read/json.h"
#include "read/reader.h"

/* Text fields are borrowed, trimmed, and "" where absent. */
typedef struct {
    const char *run;
    const char *value;
    const char *samples; /* joined by colons */
    BfJson details;      /* compiler options, error, minimum and so on */
    BfPrinted min;       /* where the format has them outside the details */
    BfPrinted max;
    gboolean drops_zeros; /* 2.50 is written as 2.5 */
    BfPosition position;
} BfPtsEntry;

typedef struct {
    const char *profile;
    const char *title;
    const char *version;
    const char *arguments;
    const char *description;
    const char *scale;
    const char *proportion;
    const char *format;
    const char *annotation;
    gboolean has_parent; /* it names another result that it goes with */
    const BfPtsEntry *entries;
    guint count;
    BfPosition position;
} BfPtsResult;

typedef struct BfComposite BfComposite;

BfComposite *bf_composite_new(BfReading *reading);
void bf_composite_free(BfComposite *composite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfComposite, bf_composite_free)

/* Sets the date and the source's address, if the texts have their shapes. */
void bf_composite_set_origin(BfComposite *composite, const char *modified, const char *reference);

/* Returns a run for the caller to describe, or NULL with error set. *repeated is set if the file
 * has described that run before, in which case the caller leaves it alone. */
BfRun *bf_composite_add_system(BfComposite *composite, const char *name, const char *timestamp,
                               BfPosition position, gboolean *repeated, GError **error);

/* Fills run->details from a system's JSON object, in the sections of PTS's own pages. */
void bf_pts_read_details(BfRun *run, BfJson details);

/* A result with the key of an earlier one is pooled with it. FALSE past a limit. */
gboolean bf_composite_add_result(BfComposite *composite, const BfPtsResult *stored, GError **error);

/* Call once the whole file is read. */
void bf_composite_finish(BfComposite *composite);
