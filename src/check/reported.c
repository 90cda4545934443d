/* The rules that are reported from outside this layer, listed so that they can be disabled,
 * accepted and described like the others. */
#include "check/rules.h"

/* clang-format off */
static const BfRuleInfo reported[] = {
    /* By the readers and by merging. */
    {"unassigned-error",  BF_LEVEL_WARNING, "A chart has fewer SE labels than bars", FALSE},
    {"no-direction",      BF_LEVEL_WARNING, "Nothing says whether higher or lower is better", FALSE},

    /* About an article's front matter. */
    {"unused-acceptance", BF_LEVEL_NOTE,    "An accepted finding does not occur", TRUE},

    /* Errors that stop the work on a dataset, one for each BfErrorCode. */
    {"usage",             BF_LEVEL_ERROR,   "An option or setting is wrong, or matches nothing", TRUE},
    {"io",                BF_LEVEL_ERROR,   "A file cannot be read or written", TRUE},
    {"not-results",       BF_LEVEL_ERROR,   "A file is of no known result format", TRUE},
    {"malformed",         BF_LEVEL_ERROR,   "A result file is broken or ambiguous", TRUE},
    {"no-results",        BF_LEVEL_ERROR,   "A result file holds no results", TRUE},
    {"limit",             BF_LEVEL_ERROR,   "A file is past a limit of size, results, runs or nesting", TRUE},
    {"article",           BF_LEVEL_ERROR,   "An article's text or front matter has a fault", TRUE},
    {"template",          BF_LEVEL_ERROR,   "A template or theme has a fault", TRUE},
    {"render",            BF_LEVEL_ERROR,   "A page or figure cannot be drawn", TRUE},
    {"publish",           BF_LEVEL_ERROR,   "The site cannot be published", TRUE},
};
/* clang-format on */

const BfRuleInfo *bf_reported_rule_get(guint index) {
    return index < G_N_ELEMENTS(reported) ? &reported[index] : NULL;
}
