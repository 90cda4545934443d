/* What each dialect's file provides, and the table of them. */
#pragma once

#include "read/read.h"

typedef struct {
    const BfSource *source;
    const BfReadOptions *options;
    BfDataset *dataset; /* empty at first; the reader fills it */
    BfDiagnostics *diagnostics;
} BfReading;

/* A reader leaves to bf_read what all have in common: keys, directions from units or options, a
 * title from the file name, and refusing a file without results. */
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
