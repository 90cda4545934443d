/* Systems and runs under the names that a reader knows. The data's own names stay in the dataset.
 */
#pragma once

#include "analysis/analysis.h"

/* A system whose name is a host's, or would fit another's processor too, goes by its processor.
 * Runs on one system lose a side that all their names have, and a name made of hardware is cut to
 * its processor, with the operating system if that tells two apart. */
void bf_name_plainly(BfAnalysis *analysis);

/* Which of `sides` all runs have alike, as "Linux 6.6" in "EPYC: Linux 6.6"; or -1. */
int bf_find_shared_side(const BfDataset *dataset);
