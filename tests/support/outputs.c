#include "support/outputs.h"

json_t *bf_json_at(json_t *value, const char *path) {
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    for (GStrv step = steps; *step; step++)
        value = json_is_array(value) ? json_array_get(value, g_ascii_strtoull(*step, NULL, 10))
                                     : json_object_get(value, *step);
    if (!value)
        g_error("there is no %s", path);
    return value;
}

const char *bf_json_text_at(json_t *value, const char *path) {
    return json_string_value(bf_json_at(value, path));
}

void bf_assert_matches(const char *text, const char *pattern) {
    if (!g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0))
        g_error("/%s/ is not in:\n%s", pattern, text);
}
