#include "phrases/fill.h"

#include "base/text.h"
#include "phrases/phrasebook.h"

#include <string.h>

static char *render(const GPtrArray *wordings, guint index, const json_t *variables) {
    GString *text = g_string_new(NULL);
    if (wordings)
        bf_phrasebook_render(wordings->pdata[index % wordings->len], variables, text);
    return g_string_free(text, FALSE);
}

const char *bf_term_at(const char *phrase, guint index) {
    const GPtrArray *wordings = bf_phrasebook_require(phrase);
    const char *source =
        wordings ? ((BfMustache *)wordings->pdata[index % wordings->len])->source : "";
    g_autofree char *text = strstr(source, "{{") ? render(wordings, index, NULL) : NULL;
    return g_intern_string(text ? text : source);
}

const char *bf_term(const char *phrase) {
    return bf_term_at(phrase, 0);
}

char *bf_fill_valist(const char *phrase, va_list variables) {
    g_autoptr(json_t) values = json_object();
    for (const char *name; (name = va_arg(variables, const char *));) {
        const char *value = va_arg(variables, const char *);
        if (value && *value)
            json_object_set_new_nocheck(values, name, json_string_nocheck(value));
    }
    return render(bf_phrasebook_require(phrase), 0, values);
}

char *bf_fill_until_null(const char *phrase, ...) {
    va_list variables;
    va_start(variables, phrase);
    char *text = bf_fill_valist(phrase, variables);
    va_end(variables);
    return text;
}

const char *bf_keep(GStringChunk *texts, char *text) {
    const char *kept = g_string_chunk_insert(texts, text);
    g_free(text);
    return kept;
}

BfNumberText bf_digits(guint count) {
    BfNumberText digits;
    g_snprintf(digits.text, sizeof digits.text, "%u", count);
    return digits;
}

BfNumberText bf_word_as_number(const char *word) {
    BfNumberText number;
    const char *end = NULL;
    g_strlcpy(number.text, word, sizeof number.text);
    g_utf8_validate(number.text, -1, &end);
    number.text[end - number.text] = '\0';
    return number;
}

char *bf_fill_list(const GPtrArray *items) {
    GString *list = g_string_new(NULL);
    bf_append_list(list, items, bf_term("and"));
    return g_string_free(list, FALSE);
}
