/* The names of datasets as folders of a site. */
#pragma once

#include "load/inputs.h"

/* The name with whatever would be unsafe in a folder's name replaced, and set apart from the names
 * that the site itself uses. */
char *bf_name_make_safe(const char *name);

/* Names each input (BfInput *) after its file. Of equal names, whatever their letter case, an
 * article's or else the first keeps it; the others gain their folder's name, ending or a number. */
void bf_names_assign(GPtrArray *inputs, BfDiagnostics *diagnostics);

/* The name of several datasets merged, from their names (char *): "old-vs-new". */
char *bf_name_of_merge(const GPtrArray *names);
