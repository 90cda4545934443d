/* A tool's lesser formats are rewritten as its main one, so that they give just what that gives.
 * Each line is written where its source stands, which keeps the line numbers of findings. */
#pragma once

#include "read/reader.h"

typedef struct {
    BfReading *reading;
    GString *text;
    guint line; /* that the text has reached */
    guint rows;
    guint results;     /* the fewest that the main reader will find in them */
    GHashTable *names; /* private */
} BfRewriting;

/* Counts a result, unless one of this name was counted before. */
void bf_rewriting_count_result(BfRewriting *out, BfSpan name);

/* Whether its rows or results are past their limit, so that it may as well stop. */
gboolean bf_rewriting_is_full(const BfRewriting *out);

/* Calls `rewrite`, and reads what it wrote with the main format's reader. */
gboolean bf_read_rewritten(BfReading *reading,
                           gboolean (*rewrite)(BfRewriting *out, GError **error),
                           const BfReader *main_reader, GError **error);

/* Moves on to the line of this place in the source. */
void bf_rewriting_go_to(BfRewriting *out, const char *at);

/* Starts an object there, as the next item of a JSON list. */
void bf_rewriting_open(BfRewriting *out, const char *at);

/* These add a member to the open object. An unknown number is left out. */
void bf_rewriting_add_raw(BfRewriting *out, const char *name, const char *json);
void bf_rewriting_add_text(BfRewriting *out, const char *name, const char *text);
void bf_rewriting_add_number(BfRewriting *out, const char *name, BfPrinted number);

/* Appends the text as a JSON string. */
void bf_json_append_string(GString *out, const char *text);
