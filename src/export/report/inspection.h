/* How a dataset was understood, and what to type to change that. */
#pragma once

#include "analysis/analysis.h"

/* `inputs` is how the command line named them, to complete the commands that it suggests. */
void bf_report_inspection_text(GString *out, const BfAnalysis *analysis, const char *inputs);
void bf_report_inspection_json(GString *out, const BfAnalysis *analysis);

/* For a dataset with nothing to compare: a sentence on the dimensions that vary, with options to
 * try. The caller frees it. */
char *bf_suggest_comparison(const BfDataset *dataset);
