#include "base/text.h"

#include <string.h>

#define MAX_SLUG_LENGTH 80
#define MAX_COMPOSED_LENGTH 2000
#define MAX_COMPARED_LENGTH 120
#define MAX_SUGGESTIONS 3

char *bf_short_hash(const char *text) {
    char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    hash[6] = '\0';
    return hash;
}

static void append_slug_character(GString *slug, char c) {
    if (g_ascii_isalnum(c))
        g_string_append_c(slug, g_ascii_tolower(c));
    else if (slug->len && slug->str[slug->len - 1] != '-')
        g_string_append_c(slug, '-');
}

/* Ordering marks takes quadratic time, hence the bound. */
char *bf_compose(const char *text) {
    if (g_str_is_ascii(text))
        return g_strdup(text);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return strlen(valid) > MAX_COMPOSED_LENGTH ? g_steal_pointer(&valid)
                                               : g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
}

char *bf_slug(const char *text) {
    g_autofree char *valid = bf_compose(text);
    GString *slug = g_string_new(NULL);
    gboolean lossy = FALSE;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        if ((guchar)*at < 0x80 || !g_unichar_isalnum(g_utf8_get_char(at))) {
            append_slug_character(slug, *at);
            continue;
        }
        g_autofree char *letter = g_strndup(at, g_utf8_next_char(at) - at);
        g_autofree char *ascii = g_str_to_ascii(letter, "C");
        lossy |= ascii[0] == '?';
        for (const char *c = ascii; *c; c++)
            append_slug_character(slug, *c);
    }
    if (slug->len && slug->str[slug->len - 1] == '-')
        g_string_truncate(slug, slug->len - 1);
    if (lossy || slug->len == 0 || slug->len > MAX_SLUG_LENGTH) {
        g_autofree char *hash = bf_short_hash(g_utf8_validate(text, -1, NULL) ? valid : text);
        g_string_truncate(slug, MAX_SLUG_LENGTH - strlen(hash) - 1);
        append_slug_character(slug, '-');
        g_string_append(slug, hash);
    }
    return g_string_free(slug, FALSE);
}

char *bf_squeeze(const char *text) {
    char *squeezed = g_strdup(text ? text : "");
    char *out = squeezed;
    for (const char *at = squeezed; *at; at++) {
        if (!g_ascii_isspace(*at))
            *out++ = *at;
        else if (out > squeezed && out[-1] != ' ')
            *out++ = ' ';
    }
    out[out > squeezed && out[-1] == ' ' ? -1 : 0] = '\0';
    return squeezed;
}

static char *fold(const char *text) {
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_utf8_casefold(valid, -1);
}

gboolean bf_glob_matches(const char *pattern, const char *text) {
    g_autofree char *folded_pattern = fold(pattern);
    g_autofree char *folded_text = fold(text);
    return g_pattern_match_simple(folded_pattern, folded_text);
}

/* The edits that turn `wanted` into some part of the candidate, so that a fragment of a long name
 * is near it. Ties go to the candidate of nearer length. */
static gsize distance(const char *wanted, const char *candidate) {
    gsize rows = strnlen(wanted, MAX_COMPARED_LENGTH);
    gsize columns = strnlen(candidate, MAX_COMPARED_LENGTH);
    gsize edits[MAX_COMPARED_LENGTH + 1] = {0};
    for (gsize row = 1; row <= rows; row++) {
        gsize diagonal = edits[0];
        edits[0] = row;
        for (gsize column = 1; column <= columns; column++) {
            gsize replaced = diagonal + (g_ascii_tolower(wanted[row - 1]) !=
                                         g_ascii_tolower(candidate[column - 1]));
            diagonal = edits[column];
            edits[column] = MIN(replaced, MIN(edits[column], edits[column - 1]) + 1);
        }
    }
    gsize fewest = rows;
    for (gsize column = 0; column <= columns; column++)
        fewest = MIN(fewest, edits[column]);
    return fewest * (MAX_COMPARED_LENGTH + 1) + (MAX(rows, columns) - MIN(rows, columns));
}

typedef struct {
    const char *text;
    gsize distance;
} Candidate;

static int nearest_first(gconstpointer a, gconstpointer b) {
    const Candidate *left = a;
    const Candidate *right = b;
    return (left->distance > right->distance) - (left->distance < right->distance);
}

char *bf_suggest(const char *wanted, const GPtrArray *candidates) {
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint i = 0; i < candidates->len; i++) {
        Candidate candidate = {candidates->pdata[i], distance(wanted, candidates->pdata[i])};
        g_array_append_val(ranked, candidate);
    }
    g_array_sort(ranked, nearest_first);

    g_autoptr(GPtrArray) quoted = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < ranked->len && quoted->len < MAX_SUGGESTIONS; i++) {
        const Candidate *candidate = &g_array_index(ranked, Candidate, i);
        gsize slack = 2 * (MAX_COMPARED_LENGTH + 1);
        if (candidate->distance >= g_array_index(ranked, Candidate, 0).distance + slack)
            break;
        g_autofree char *text = g_strdup_printf("\"%s\"", candidate->text);
        if (!g_ptr_array_find_with_equal_func(quoted, text, g_str_equal, NULL))
            g_ptr_array_add(quoted, g_steal_pointer(&text));
    }
    if (quoted->len == 0)
        return g_strdup("");
    GString *out = g_string_new("; did you mean ");
    bf_append_list(out, quoted, "or");
    return g_string_free(g_string_append_c(out, '?'), FALSE);
}

void bf_append_list(GString *out, const GPtrArray *items, const char *conjunction) {
    for (guint i = 0; i < items->len; i++) {
        if (i > 0 && i + 1 == items->len)
            g_string_append_printf(out, " %s ", conjunction);
        else if (i > 0)
            g_string_append(out, ", ");
        g_string_append(out, items->pdata[i]);
    }
}

static int by_bytes(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void bf_sort_texts(GPtrArray *texts) {
    g_ptr_array_sort(texts, by_bytes);
}

const char *bf_plural(guint count) {
    return count == 1 ? "" : "s";
}

void bf_set_text(char **field, const char *text) {
    char *copy = g_strdup(text);
    g_free(*field);
    *field = copy;
}
