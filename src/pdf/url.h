/* Links to the world outside the file. */
#pragma once

/* An absolute http, https or mailto URL that is safe to quote, which the caller frees. NULL if the
 * link is of another kind, or is relative and there is no base_url (the address of a folder). */
char *bf_resolve_url(const char *link, const char *base_url);
