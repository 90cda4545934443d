/* Where the templates, fonts and catalogue are. */
#pragma once

/* The path of a resource such as "templates/page.html", which the caller frees. They are found
 * relative to the program, so an installed copy can move; BENCHFOLIO_RESOURCES overrides that. */
char *bf_resource_path(const char *relative);
