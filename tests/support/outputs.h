/* Looking into what a command printed. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Follows a path such as "comparisons/0/group", which must exist. */
json_t *bf_json_at(json_t *value, const char *path);
const char *bf_json_text_at(json_t *value, const char *path);

/* Some line of the text matches the regular expression. */
void bf_assert_matches(const char *text, const char *pattern);
