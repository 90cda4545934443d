/* What each dialect's file provides, and the table of them. */
#pragma once

#include "read/read.h"

typedef struct BfReadingState BfReadingState;
typedef struct BfRepeats BfRepeats;

typedef struct {
    const BfSource *source;
    const BfReadOptions *options;
    BfDataset *dataset; /* empty at first; the reader fills it */
    BfDiagnostics *diagnostics;
    BfReadingState *state; /* private */
    BfRepeats *repeats;    /* private; see read/repeats.h */
} BfReading;

/* As bf_diagnose, for a finding about a result (or NULL), which gains that result's key once there
 * is one. The result must stay in the dataset. Thousands of findings are summed up in one. */
void bf_reading_report(BfReading *reading, const BfResult *result, BfLevel level, const char *rule,
                       BfPosition position, const char *format, ...) G_GNUC_PRINTF(6, 7);

/* The file says that this result has no direction, so none is inferred from its unit. */
void bf_reading_keep_undirected(BfReading *reading, const BfResult *result);

/* The run of a file that names none: it is named after the file. -1 past BF_MAX_RUNS. */
int bf_reading_file_run(BfReading *reading, GError **error);

/* A reader leaves to bf_read what all have in common: keys, directions from units or options, a
 * title from the file name, redacting user and host names, a note on results that occur twice, and
 * refusing a file without results. */
typedef struct {
    const char *name;
    /* Whether the text is meant to be this dialect, even if broken. Cheap, and false for logs,
     * READMEs and other files that lie among results. */
    gboolean (*detect)(const BfSource *source);
    gboolean (*read)(BfReading *reading, GError **error);
} BfReader;

/* In order of detection, ended by NULL. */
extern const BfReader *const bf_readers[];

/* As bf_read, without detection. */
BfDataset *bf_read_as(const BfReader *reader, const BfSource *source, const BfReadOptions *options,
                      BfDiagnostics *diagnostics, GError **error);
