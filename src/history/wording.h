/* Names for the tests, nights and values of a history. Every returned string is the caller's. */
#pragma once

#include "history/history.h"

/* A name (char *) for each result. */
GPtrArray *bf_name_tests(const BfDataset *dataset);

/* The test's name, with its track's where there are several. */
char *bf_series_label(const BfSeries *series);

/* A run's day, or else its short commit or other place on the axis. */
char *bf_history_place(const BfHistory *history, const BfRun *run);

/* "4fca1ba..0ad8dad", or NULL unless the runs are of two commits. */
char *bf_commit_range(const BfRun *from, const BfRun *to);

/* A level to three or four digits, in the unit that suits it: "12.4 ms". */
char *bf_series_value(const BfSeries *series, double value);
