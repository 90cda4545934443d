#include "pdf/url.h"

#include <glib.h>

/* Left as they are in a URL. A quote or backslash would end or escape cairo's attribute, and not
 * every cairo escapes brackets in the file. */
#define URL_PUNCTUATION "!#$%&*+,/:;=?@[]"

static gboolean is_web_or_mail(const char *url) {
    const char *scheme = g_uri_peek_scheme(url);
    return scheme && (g_str_equal(scheme, "http") || g_str_equal(scheme, "https") ||
                      g_str_equal(scheme, "mailto"));
}

char *bf_resolve_url(const char *link, const char *base_url) {
    g_autofree char *url = g_uri_escape_string(link, URL_PUNCTUATION, FALSE);
    if (!g_uri_peek_scheme(url) && base_url) {
        g_autofree char *base = g_uri_escape_string(base_url, URL_PUNCTUATION, FALSE);
        g_autofree char *folder = g_strconcat(base, g_str_has_suffix(base, "/") ? "" : "/", NULL);
        g_autofree char *relative = g_steal_pointer(&url);
        url = g_uri_resolve_relative(folder, relative, G_URI_FLAGS_ENCODED, NULL);
    }
    return url && is_web_or_mail(url) ? g_uri_escape_string(url, URL_PUNCTUATION, FALSE) : NULL;
}
