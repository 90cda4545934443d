/* Bytes to measurements, with the reader chosen by content. */
#pragma once

#include "model/measurements.h"
#include "model/selection.h"
#include "read/source.h"

/* What the user says where a file does not. */
typedef struct {
    /* Or NULL. A table's reader obeys its columns, and makes a dimension of each that it names. */
    const BfSelection *selection;
    GStrv run_names;   /* for a page whose run names cannot be divided; or NULL */
    char decimal_mark; /* '.' or ',' for a table that is ambiguous; or 0 */
    gboolean merging;  /* the file is to be compared with others, not only within itself */
} BfReadOptions;

/* Returns at least one measurement, or NULL with error set if nothing is usable.
 * What had to be skipped or left unknown is reported in diagnostics, with its position. */
BfMeasurements *bf_read(const BfSource *source, const BfReadOptions *options,
                        BfDiagnostics *diagnostics, GError **error);

/* Decodes, then reads. */
BfMeasurements *bf_read_bytes(const char *file, GBytes *bytes, const BfReadOptions *options,
                              BfDiagnostics *diagnostics, GError **error);
