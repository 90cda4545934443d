#include "read/dates.h"

#include "base/text.h"

#include <string.h>

#define TIMESTAMP "9999-99-99 99:99:99"

static guint number_at(const char *text, gsize offset) {
    guint number = 0;
    for (text += offset; g_ascii_isdigit(*text); text++)
        number = number * 10 + (guint)(*text - '0');
    return number;
}

/* In the shape, 9 is a digit, and any other character is what a separator becomes. */
static void set_if_shaped(char **field, const char *text, const char *shape) {
    char shaped[sizeof TIMESTAMP] = "";
    for (gsize i = 0; shape[i]; i++) {
        if (!g_ascii_isprint(text[i]) || (shape[i] == '9') != g_ascii_isdigit(text[i]))
            return;
        shaped[i] = shape[i] == '9' ? text[i] : shape[i];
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
    set_if_shaped(field, text, TIMESTAMP);
}
