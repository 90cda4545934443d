/* Where PTS or its schema cannot take a text, our XML export writes a stand-in, and after it the
 * text itself in a processing instruction, which other programs pass over. */
#pragma once

#include <glib.h>

#define BF_STAND_IN_TARGET "benchfolio"

/* The instruction's data: a checksum of the stand-in, and the text, percent-encoded. */
char *bf_stand_in_explain(const char *stand_in, const char *text);

/* The text; NULL if the data is broken, or if somebody has changed the stand-in since. */
char *bf_stand_in_resolve(const char *stand_in, const char *data);
