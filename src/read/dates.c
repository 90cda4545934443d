#include "read/dates.h"

#include "base/text.h"

#include <string.h>

static guint number_at(const char *text, gsize offset) {
    return (guint)g_ascii_strtoull(text + offset, NULL, 10);
}

/* In the shape, 9 is a digit, and any other character is what a separator becomes. */
static void set_if_shaped(char **field, const char *text, const char *shape) {
    g_autofree char *shaped = g_strdup(shape);
    for (gsize i = 0; shape[i]; i++) {
        if (!g_ascii_isprint(text[i]) || (shape[i] == '9') != g_ascii_isdigit(text[i]))
            return;
        if (shape[i] == '9')
            shaped[i] = text[i];
    }
    if (strlen(shaped) > 10 &&
        (number_at(shaped, 11) > 23 || number_at(shaped, 14) > 59 || number_at(shaped, 17) > 59))
        return;
    if (g_date_valid_dmy((GDateDay)number_at(shaped, 8), (GDateMonth)number_at(shaped, 5),
                         (GDateYear)number_at(shaped, 0)))
        bf_set_text(field, shaped);
}

void bf_set_date(char **field, const char *text) {
    set_if_shaped(field, text, "9999-99-99");
}

void bf_set_timestamp(char **field, const char *text) {
    set_if_shaped(field, text, "9999-99-99 99:99:99");
}
