/* Small operations on UTF-8 text. Every returned string belongs to the caller. */
#pragma once

#include <glib.h>

/* Lower-case ASCII letters, digits and single hyphens, safe as a file name, anchor or URL. Text
 * that is too long, or has letters with no ASCII form, ends in a hash of itself. Never empty. */
char *bf_slug(const char *text);

/* Valid UTF-8 with composed accents, so that equal text has equal bytes. */
char *bf_compose(const char *text);

/* Six hexadecimal digits that depend on the text alone. */
char *bf_short_hash(const char *text);

/* Trims the text, and makes each run of white space one space. NULL gives "". */
char *bf_squeeze(const char *text);

/* Whether the whole text matches a pattern with * and ?, whatever the letter case. */
gboolean bf_glob_matches(const char *pattern, const char *text);

/* `; did you mean "a" or "b"?` with up to three of the nearest candidates (char *), to end an error
 * message. Empty if there are no candidates. */
char *bf_suggest(const char *wanted, const GPtrArray *candidates);

/* Appends strings as "a", "a and b" or "a, b and c", with the given last word. */
void bf_append_list(GString *out, const GPtrArray *items, const char *conjunction);

/* Sorts strings (char *) by their bytes, the same in every locale. */
void bf_sort_texts(GPtrArray *texts);

/* "" for a count of one, else "s". */
const char *bf_plural(guint count);

/* Frees *field, and puts a copy of text there. */
void bf_set_text(char **field, const char *text);
