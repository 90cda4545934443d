/* JSON written as text, since jansson would not keep a number's printed digits. */
#pragma once

#include "base/number.h"

/* Starts a member of the object being written: a comma where one is due, the name and a colon. */
void bf_append_json_name(GString *out, const char *name);

/* Whole members. NULL text and unknown numbers are left out. */
void bf_append_json_text(GString *out, const char *name, const char *text);
void bf_append_json_number(GString *out, const char *name, BfPrinted number);
void bf_append_json_texts(GString *out, const char *name, const GPtrArray *texts);

/* Doubles in their shortest exact form, with a separator between them. */
void bf_append_samples(GString *out, const GArray *samples, const char *separator);
