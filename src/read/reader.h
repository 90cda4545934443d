/* What each dialect's file provides, and the table of them. */
#pragma once

#include "read/cells.h"
#include "read/read.h"

typedef struct BfReadingState BfReadingState;

typedef struct {
    const BfSource *source;
    const BfReadOptions *options;
    BfDataset *dataset; /* empty at first; the reader fills it */
    BfDiagnostics *diagnostics;
    BfReadingState *state; /* private */
    const char *rivals;    /* the reader may set it, for BfMeasurements */
} BfReading;

/* As bf_diagnose, for a finding about a result (or NULL), which gains that result's key once there
 * is one. The result must stay in the dataset. Thousands of findings are summed up in one. */
void bf_reading_report(BfReading *reading, const BfResult *result, BfLevel level, const char *rule,
                       BfPosition position, const char *format, ...) G_GNUC_PRINTF(6, 7);

/* A measurement is a cell of one test in one run, and both are known by their labels. A reader
 * reports the labels that its source has, and leaves it to the view what is compared. */

/* The index of the run with these labels, which is added if it is new; -1 past a limit. They say
 * under what it was measured: command, compiler, machine; and, quietly, BF_DIMENSION_DATE (as
 * read/dates.h writes it) and BF_DIMENSION_COMMIT. NULL or none but quiet ones: the file's run. */
int bf_reading_run(BfReading *reading, const BfLabels *labels, BfPosition position, GError **error);

/* The same, for a source that never means two cells of a test as repeats: where the run has a cell
 * of the test already, its first label gains " (2)" and so on, with a note. */
int bf_reading_free_run(BfReading *reading, const BfLabels *labels, const BfResult *test,
                        BfPosition position, GError **error);

/* Whether to add a metric's tests. Of an optional one that is off, one is enough for `inspect`. */
gboolean bf_reading_wants(BfReading *reading, const BfMetric *metric);

/* The run of a file that names none. */
int bf_reading_file_run(BfReading *reading, GError **error);

/* The test of this title, options (or NULL) and metric, which is added if it is new. NULL past a
 * limit. The reader may go on to set its version, arguments and footnotes. */
BfResult *bf_reading_test(BfReading *reading, const char *title, const BfLabels *options,
                          const BfMetric *metric, BfPosition position, GError **error);

/* Always a new one: for a source that shows two tests of one name to be different. */
BfResult *bf_reading_add_test(BfReading *reading, const char *title, const BfLabels *options,
                              const BfMetric *metric, BfPosition position, GError **error);

/* Moves a cell into its test. A second one of the same run is pooled, as by bf_pools_put, with a
 * note; the pool's mean and SE are set once the reader has returned. */
gboolean bf_reading_put_cell(BfReading *reading, BfResult *test, BfCell *cell, GError **error);

/* Lists, for `inspect`, a column that gives no label: BF_USE_REPEAT or BF_USE_IGNORED. The reader
 * adds its first levels. With BF_USE_X it names the dimension that orders a history. */
BfDimension *bf_reading_set_aside(BfReading *reading, const char *name, BfUse use);

/* Fails for passing BF_MAX_NESTING. */
gboolean bf_fail_nesting(GError **error, BfPosition position);

typedef enum {
    BF_NAMES_OF_PTS,  /* or of our exports and tables, which keep to its habits; see pts/labels.h */
    BF_NAMES_OF_TOOL, /* whatever a benchmark is called, it was measured */
} BfNames;

/* A reader leaves to bf_read what all have in common: a title from the file name, redacting user
 * and host names, a note on results that occur twice, and refusing a file without results. */
typedef struct {
    const char *name;
    /* Whether the text is meant to be this dialect, even if broken. Cheap, and false for logs,
     * READMEs and other files that lie among results. */
    gboolean (*detect)(const BfSource *source);
    gboolean (*read)(BfReading *reading, GError **error);
    BfNames names;
} BfReader;

/* In order of detection, ended by NULL. */
extern const BfReader *const bf_readers[];

/* As bf_read, without detection. */
BfMeasurements *bf_read_as(const BfReader *reader, const BfSource *source,
                           const BfReadOptions *options, BfDiagnostics *diagnostics,
                           GError **error);
