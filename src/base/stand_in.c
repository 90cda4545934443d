#include "base/stand_in.h"

#include <string.h>

static char *start_data(const char *stand_in) {
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, stand_in, -1);
    return g_strdup_printf("%.8s ", sum);
}

char *bf_stand_in_explain(const char *stand_in, const char *text) {
    g_autofree char *start = start_data(stand_in);
    g_autofree char *encoded = g_uri_escape_string(text, " ,/:=()", FALSE);
    return g_strconcat(start, encoded, NULL);
}

char *bf_stand_in_resolve(const char *stand_in, const char *data) {
    g_autofree char *start = start_data(stand_in);
    g_autofree char *text =
        g_str_has_prefix(data, start) ? g_uri_unescape_string(data + strlen(start), NULL) : NULL;
    return text && g_utf8_validate(text, -1, NULL) ? g_steal_pointer(&text) : NULL;
}
