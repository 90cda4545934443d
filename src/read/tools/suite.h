/* What the readers of benchmark tools share. A reader begins a benchmark, gives its labels, and
 * puts a cell for each metric. Which runs there are is settled at the end. */
#pragma once

#include "read/json.h"

typedef struct BfSuiteState BfSuiteState;

typedef struct {
    BfReading *reading;
    BfLabels *run_labels;  /* quiet ones that hold for the whole file */
    BfPosition position;   /* of the current benchmark */
    const char *arguments; /* its command line, or NULL; the reader sets and owns it */
    BfSuiteState *state;   /* private */
} BfSuite;

/* Calls `read` with a new suite, and then adds the runs and cells to the dataset. */
gboolean bf_suite_read(BfReading *reading, gboolean (*read)(BfSuite *suite, GError **error),
                       GError **error);

void bf_suite_begin(BfSuite *suite, const char *title, BfPosition position);

/* An option of the current benchmark. An empty one is left out, and gives NULL. */
BfLabel *bf_suite_option(BfSuite *suite, const char *name, const char *value, BfForm form);

/* Something that the current benchmark ran under, such as a job or a JVM. It labels the runs if it
 * tells apart two entries for one benchmark that the conditions before it do not. */
void bf_suite_condition(BfSuite *suite, const char *name, const char *value, BfForm form);

/* A component of the file's system, unless it is empty or is given with different values. */
void bf_suite_hardware(BfSuite *suite, const char *name, const char *value);
void bf_suite_software(BfSuite *suite, const char *name, const char *value);

/* When the file was measured, as read/dates.h takes it, and at which commit. Either may be "". */
void bf_suite_date(BfSuite *suite, const char *date, const char *commit);

/* A JSON value as a line of text, which holds until the next benchmark begins. */
const char *bf_suite_text(BfSuite *suite, BfJson value);

/* Moves a cell into the current benchmark's result for this metric; FALSE past a limit. A value
 * that is unknown is reported, and shows as failed. A counter takes no direction from its unit. */
gboolean bf_suite_put(BfSuite *suite, const BfMetric *metric, BfCell cell, GError **error);

/* The same for a further metric, whose name is shown as an option. */
gboolean bf_suite_put_named(BfSuite *suite, const BfMetric *metric, BfCell cell, GError **error);

/* Timings are gathered in the order in which they were taken, process by process. One that is
 * unknown is reported, and left out. */
void bf_suite_add_timing(BfSuite *suite, BfPrinted timing);
void bf_suite_end_process(BfSuite *suite);

/* Takes the timings away, as a cell whose value is their mean. Its samples are the means of the
 * processes or, of a lone process, its timings or batches of them; see docs/inputs.md. */
BfCell bf_suite_take_timings(BfSuite *suite);

/* These say, once for a file, that samples share a process, and that a spread gives no SE. */
void bf_suite_note_one_process(BfSuite *suite, const char *what_n_is);
void bf_suite_note_no_error(BfSuite *suite, const char *why);
