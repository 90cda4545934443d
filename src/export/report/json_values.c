#include "export/report/json_values.h"

#include <math.h>

json_t *bf_report_string(const char *text) {
    if (!text)
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

json_t *bf_report_number(gboolean known, double number) {
    /* Rounded to 15 digits, the very largest doubles would read back as infinity. */
    return known && isfinite(number)
               ? json_real(CLAMP(number, -1.79769313486231e308, 1.79769313486231e308))
               : json_null();
}

static int append_chunk(const char *chunk, size_t size, void *out) {
    g_string_append_len(out, chunk, (gssize)size);
    return 0;
}

void bf_report_dump(GString *out, json_t *document) {
    g_assert(document);
    json_dump_callback(document, append_chunk, out, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    g_string_append_c(out, '\n');
    json_decref(document);
}
