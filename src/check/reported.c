/* The rules that are reported from outside this layer, listed so that they can be disabled,
 * accepted and described like the others. */
#include "check/rules.h"

/* clang-format off */
static const BfRuleInfo reported[] = {
    /* By the analysis. */
    {"not-derived",         BF_LEVEL_NOTE,    "A run lacks the power or price that others have", TRUE},
    /* By the readers. */
    {"unassigned-error",    BF_LEVEL_WARNING, "A chart in pasted text has fewer SE labels than bars", FALSE},
    {"unassigned-note",     BF_LEVEL_NOTE,    "Pasted text does not say which bars own some notes", FALSE},
    {"ambiguous-digits",    BF_LEVEL_WARNING, "Run-together digits can be divided in more than one way", TRUE},
    {"unconfirmed-values",  BF_LEVEL_WARNING, "A page's overview table does not confirm its charts", FALSE},
    {"divided-by-shape",    BF_LEVEL_NOTE,    "Names or headings were told apart by their shape alone", TRUE},
    {"system-table",        BF_LEVEL_NOTE,    "A page's system table was cut by shape, or left uncut", TRUE},
    {"summary-only",        BF_LEVEL_NOTE,    "Only the minimum, mean and maximum of a series are given", FALSE},
    {"skipped-result",      BF_LEVEL_WARNING, "A result has no usable values, and is left out", TRUE},
    {"skipped-value",       BF_LEVEL_WARNING, "A bar has no usable number, and is left out", FALSE},
    {"skipped-text",        BF_LEVEL_WARNING, "Some text is no part of any result, and is left out", TRUE},
    {"skipped-row",         BF_LEVEL_WARNING, "A row or line is not read as a measurement", TRUE},
    {"uneven-row",          BF_LEVEL_WARNING, "A row has too few or too many fields to be assigned", TRUE},
    {"empty-result",        BF_LEVEL_WARNING, "A CSV export has no value for a result or run", TRUE},
    {"unused-column",       BF_LEVEL_WARNING, "A column of a table is not used", TRUE},
    {"guessed-role",        BF_LEVEL_NOTE,    "The file leaves open what a column or a dimension is", TRUE},
    {"unused-spread",       BF_LEVEL_WARNING, "A spread cannot be turned into a standard error", TRUE},
    {"guessed-encoding",    BF_LEVEL_WARNING, "A file is not Unicode, so its code page is a guess", TRUE},
    {"ambiguous-number",    BF_LEVEL_WARNING, "The decimal mark or the unit of a number is in doubt", TRUE},
    {"respelled-name",      BF_LEVEL_NOTE,    "A name seems to have been retyped or respelled", TRUE},
    {"no-direction",        BF_LEVEL_WARNING, "Nothing says whether higher or lower is better", TRUE},
    {"repeated-run",        BF_LEVEL_NOTE,    "A run has several entries for one result, which are pooled", FALSE},
    {"repeated-result",     BF_LEVEL_NOTE,    "A result occurs twice, and is pooled or kept apart", FALSE},
    {"repeated-system",     BF_LEVEL_WARNING, "A run is described twice, and the first description is shown", TRUE},
    {"undescribed-run",     BF_LEVEL_WARNING, "A run has results but no description of its system", TRUE},
    {"rounded-value",       BF_LEVEL_NOTE,    "A stored value is over 1% from the mean of its finer samples", FALSE},
    {"value-not-mean",      BF_LEVEL_WARNING, "A stored value is not the mean of its samples", FALSE},
    {"failed-samples",      BF_LEVEL_WARNING, "Some executions or repetitions of a benchmark failed", FALSE},
    {"one-process",         BF_LEVEL_NOTE,    "The samples of a bar come from one process", TRUE},
    {"not-shown",           BF_LEVEL_WARNING, "Something in the file cannot be shown", TRUE},
    {"not-compared",        BF_LEVEL_NOTE,    "Some figures are printed with the bars but not compared", TRUE},
    {"more-findings",       BF_LEVEL_ERROR,   "A file gave more findings than are listed", TRUE},

    /* By merging, exporting and the article. */
    {"different-versions",  BF_LEVEL_WARNING, "Merged files ran different versions of a test", FALSE},
    {"different-arguments", BF_LEVEL_WARNING, "Merged files ran a test with different arguments", FALSE},
    {"converted-unit",      BF_LEVEL_NOTE,    "A time unit was converted to merge a result", FALSE},
    {"pooled-dimension",    BF_LEVEL_NOTE,    "Measurements that differ in a date or the like are pooled", TRUE},
    {"unmatched-name",      BF_LEVEL_NOTE,    "A name matches no pattern, and is charted alone", TRUE},
    {"no-line",             BF_LEVEL_WARNING, "Results have too few points, or no order, for the chosen axis", TRUE},
    {"unpaired-runs",       BF_LEVEL_WARNING, "Merged files have runs that look like twins, but are not paired", TRUE},
    {"renamed-run",         BF_LEVEL_NOTE,    "Equal run names in merged files are told apart by file name", TRUE},
    {"not-exported",        BF_LEVEL_NOTE,    "The export format cannot hold something", TRUE},
    {"small-text",          BF_LEVEL_WARNING, "A figure fits its size only with much smaller text", TRUE},
    {"name-taken",          BF_LEVEL_NOTE,    "Two inputs have one name, so the later is renamed", TRUE},
    {"unused-acceptance",   BF_LEVEL_NOTE,    "An accepted finding does not occur", TRUE},
    {"stale-wording",       BF_LEVEL_WARNING, "Drafted wording may no longer fit the data", TRUE},

    /* Errors that stop the work on a dataset, one for each BfErrorCode. */
    {"usage",               BF_LEVEL_ERROR,   "An option or setting is wrong, or matches nothing", TRUE},
    {"io",                  BF_LEVEL_ERROR,   "A file cannot be read or written", TRUE},
    {"not-results",         BF_LEVEL_ERROR,   "A file is of no known result format", TRUE},
    {"malformed",           BF_LEVEL_ERROR,   "A result file is broken or ambiguous", TRUE},
    {"no-results",          BF_LEVEL_ERROR,   "A result file holds no results", TRUE},
    {"limit",               BF_LEVEL_ERROR,   "A file is past a limit of size, results, runs or nesting", TRUE},
    {"article",             BF_LEVEL_ERROR,   "An article's text or front matter has a fault", TRUE},
    {"template",            BF_LEVEL_ERROR,   "A template or theme has a fault", TRUE},
    {"render",              BF_LEVEL_ERROR,   "A page or figure cannot be drawn", TRUE},
    {"publish",             BF_LEVEL_ERROR,   "The site cannot be published", TRUE},
};
/* clang-format on */

const BfRuleInfo *bf_reported_rule_get(guint index) {
    return index < G_N_ELEMENTS(reported) ? &reported[index] : NULL;
}
