/* The cells of a PTS system table, and the "Details" notes under it. */
#pragma once

#include "read/reader.h"

/* Gives a note to the runs that it starts by naming ("a, b: text"), or else to all. The section is
 * "Kernel", "Security" and so on; NULL where the page prints none, as for a single run. */
void bf_details_add(BfReading *reading, const char *section, const char *note, BfPosition position);

/* The section in which PTS files a note that starts like this, or NULL. */
const char *bf_details_classify(const char *note);

/* Adds a cell to the run's hardware or software, which the table does not tell apart. */
void bf_run_add_component(BfRun *run, const char *name, const char *value);
