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

typedef struct {
    GString *out;
    guint depth;
} Sink;

/* Jansson writes each line end by itself, and escapes those inside strings. */
static int append_chunk(const char *chunk, size_t size, void *data) {
    const Sink *sink = data;
    g_string_append_len(sink->out, chunk, (gssize)size);
    for (guint i = 0; size == 1 && *chunk == '\n' && i < sink->depth; i++)
        g_string_append(sink->out, "  ");
    return 0;
}

void bf_report_append(GString *out, json_t *value, guint depth) {
    g_assert(value);
    json_dump_callback(value, append_chunk, &(Sink){out, depth},
                       JSON_INDENT(2) | JSON_REAL_PRECISION(15) | JSON_ENCODE_ANY);
    json_decref(value);
}

void bf_report_dump(GString *out, json_t *document) {
    bf_report_append(out, document, 0);
    g_string_append_c(out, '\n');
}
