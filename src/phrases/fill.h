/* Phrases as plain text, exactly as they are written, with their variables filled in. */
#pragma once

#include "base/number.h"

#include <stdarg.h>

/* A phrase without variables, or an item of one that is a list. It is never freed. */
const char *bf_term(const char *phrase);
const char *bf_term_at(const char *phrase, guint index);

/* The variables are names and values, and a value of "" or NULL is false. The caller frees it. */
#define bf_fill(...) bf_fill_until_null(__VA_ARGS__, NULL)
char *bf_fill_until_null(const char *phrase, ...) G_GNUC_NULL_TERMINATED;
char *bf_fill_valist(const char *phrase, va_list variables);

/* The same, kept in a GStringChunk. */
#define bf_fill_in(texts, ...) bf_keep(texts, bf_fill(__VA_ARGS__))

/* Takes the text. */
const char *bf_keep(GStringChunk *texts, char *text);

/* The value of a flag. */
#define BF_IF(condition) ((condition) ? "yes" : "")

/* Two variables: NAME, in digits, and the flag NAME_many. */
#define BF_COUNT(name, count) name, bf_digits(count).text, name "_many", BF_IF((count) != 1)

BfNumberText bf_digits(guint count);

/* A word where a number may stand, cut short if it does not fit. */
BfNumberText bf_word_as_number(const char *word);

/* "a, b and c", from char *. The caller frees it. */
char *bf_fill_list(const GPtrArray *items);
