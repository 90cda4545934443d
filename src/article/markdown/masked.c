#include "article/markdown/masked.h"

#include "base/limits.h"

#include <string.h>

/* A marker is a shortcode's index between two of these. Unicode keeps U+FDD0 for internal use, and
 * CommonMark treats it as a letter. */
#define MARK "\xef\xb7\x90"
#define MARK_LENGTH 3
#define OPENER "{{<"
#define CLOSER ">}}"
#define WORD_ENDS " \t\n\"=<>{}`"

/* cmark-gfm 0.29 is quadratic in the markup of one block, and fills out short table rows. */
#define MAX_MARKUP_PAIRS 100000000u
#define MAX_TABLE_CELLS 500000u

static void argument_clear(gpointer data) {
    g_free(((BfArgument *)data)->name);
    g_free(((BfArgument *)data)->value);
}

static void shortcode_free(gpointer data) {
    BfShortcode *shortcode = data;
    g_free(shortcode->text);
    g_free(shortcode->name);
    g_array_unref(shortcode->arguments);
    g_free(shortcode);
}

void bf_argument_append(GString *out, const char *name, const char *value) {
    g_string_append_c(out, ' ');
    if (name)
        g_string_append_c(g_string_append(out, name), '=');
    gboolean bare = *value && !value[strspn(value, G_CSET_a_2_z G_CSET_DIGITS "-")];
    if (bare) {
        g_string_append(out, value);
        return;
    }
    g_string_append_c(out, '"');
    for (; *value; value++) {
        if (strchr("\"\\{\n\r", *value))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *value == '\n' ? 'n' : *value == '\r' ? 'r' : *value);
    }
    g_string_append_c(out, '"');
}

/* A word, or text in quotes. Stopping at another opener keeps the whole scan linear. */
static char *scan_value(const char **cursor) {
    const char *at = *cursor;
    if (*at != '"') {
        gsize length = strcspn(at, WORD_ENDS);
        *cursor += length;
        return length ? g_strndup(at, length) : NULL;
    }
    g_autoptr(GString) value = g_string_new(NULL);
    for (at++; *at != '"'; at++) {
        if (!*at || *at == '\n' || strncmp(at, OPENER, 3) == 0)
            return NULL;
        if (*at == '\\' && at[1] && strchr("\"\\{nr", at[1])) {
            at++;
            g_string_append_c(value, *at == 'n' ? '\n' : *at == 'r' ? '\r' : *at);
        } else {
            g_string_append_c(value, *at);
        }
    }
    *cursor = at + 1;
    return g_string_free(g_steal_pointer(&value), FALSE);
}

/* A shortcode may wrap, but holds no blank line. */
static const char *skip_space(const char *at) {
    at += strspn(at, " \t");
    return *at == '\n' ? at + 1 + strspn(at + 1, " \t") : at;
}

/* Returns where the shortcode ends, or NULL if it is malformed. */
static const char *scan_shortcode(BfShortcode *shortcode, const char *start) {
    const char *at = skip_space(start + strlen(OPENER));
    g_autofree char *name = scan_value(&at);
    if (!name)
        return NULL;
    for (at = skip_space(at); strncmp(at, CLOSER, 3) != 0; at = skip_space(at)) {
        BfArgument argument = {NULL, scan_value(&at)};
        if (argument.value && *at == '=') {
            at++;
            argument.name = argument.value;
            argument.value = scan_value(&at);
        }
        g_array_append_val(shortcode->arguments, argument);
        if (!argument.value)
            return NULL;
    }
    shortcode->name = g_steal_pointer(&name);
    return at + strlen(CLOSER);
}

static const char *mask_shortcode(BfMasked *masked, const char *start, BfPosition position) {
    BfShortcode *shortcode = g_new0(BfShortcode, 1);
    shortcode->position = position;
    shortcode->arguments = g_array_new(FALSE, FALSE, sizeof(BfArgument));
    g_array_set_clear_func(shortcode->arguments, argument_clear);
    const char *end = scan_shortcode(shortcode, start);
    if (!end)
        end = start + strlen(OPENER);
    shortcode->text = g_strndup(start, end - start);
    g_string_append_printf(masked->text, MARK "%u" MARK, masked->shortcodes->len);
    g_ptr_array_add(masked->shortcodes, shortcode);
    return end;
}

static void mask(BfMasked *masked, const char *at, BfPosition position) {
    g_array_append_val(masked->lines, position.line);
    while (*at) {
        const char *end = at + 1;
        if (*at == '{' && strncmp(at, OPENER, 3) == 0) {
            end = mask_shortcode(masked, at, position);
        } else if (*at == MARK[0] && strncmp(at, MARK, MARK_LENGTH) == 0) {
            g_string_append(masked->text, "\ufffd");
            end = at + MARK_LENGTH;
        } else if (*at == '\n') {
            guint next = position.line + 1;
            g_array_append_val(masked->lines, next);
            g_string_append_c(masked->text, '\n');
        } else {
            end += *at == '\\' && g_ascii_ispunct(at[1]);
            end += strcspn(end, "{\\\n\xef");
            g_string_append_len(masked->text, at, end - at);
        }
        for (; at < end; at++) {
            position.line += *at == '\n';
            position.column = *at == '\n' ? 1 : position.column + ((*at & 0xc0) != 0x80);
        }
    }
}

/* The quotes and list items that a line opens. */
static guint count_containers(const char *at) {
    for (guint count = 0;; count++, at++) {
        at += strspn(at, " \t");
        gsize digits = strspn(at, G_CSET_DIGITS);
        at += digits;
        gboolean item =
            *at && strchr(digits ? ".)" : "-+*", *at) && (at[1] == ' ' || at[1] == '\t');
        if (!item && (digits || *at != '>'))
            return count;
    }
}

typedef struct {
    guint64 pairs, cells;  /* in the whole text */
    guint64 marks, widest; /* since the last blank line */
} Effort;

static void weigh_line(Effort *effort, const char *line, const char *end) {
    if (line + strspn(line, " \t") >= end)
        effort->marks = effort->widest = 0;
    guint64 bars = 0;
    for (const char *at = line; at < end; at++) {
        if (*at == '\\' && at + 1 < end) {
            at++;
        } else if (*at == '|') {
            effort->pairs += bars++;
        } else if (*at == '[' || *at == ']' || *at == '<' || *at == '*' || *at == '`' ||
                   *at == '~' ||
                   (*at == '_' &&
                    !(at > line && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1])))) {
            effort->pairs += effort->marks++;
        }
    }
    effort->widest = MAX(effort->widest, bars);
    effort->cells += effort->widest;
    if (effort->widest > 0)
        effort->pairs += effort->marks++;
}

static gboolean check_effort(const BfMasked *masked, GError **error) {
    Effort effort = {0};
    int number = 1;
    for (const char *line = masked->text->str; *line;) {
        const char *end = line + strcspn(line, "\r\n");
        weigh_line(&effort, line, end);
        if (count_containers(line) > BF_MAX_NESTING)
            return bf_fail(error, BF_ERROR_LIMIT, bf_masked_locate(masked, number),
                           "nested deeper than the limit of %u levels", BF_MAX_NESTING);
        if (effort.pairs > MAX_MARKUP_PAIRS || effort.cells > MAX_TABLE_CELLS)
            return bf_fail(error, BF_ERROR_LIMIT, bf_masked_locate(masked, number),
                           "too much markup in one paragraph, list or table; divide it with blank "
                           "lines");
        number += *end == '\n';
        line = end + (*end != '\0') + (*end == '\r' && end[1] == '\n');
    }
    return TRUE;
}

BfMasked *bf_masked_new(const char *markdown, BfPosition start, GError **error) {
    g_autoptr(BfMasked) masked = g_new(BfMasked, 1);
    masked->file = start.file;
    masked->text = g_string_new(NULL);
    masked->shortcodes = g_ptr_array_new_with_free_func(shortcode_free);
    masked->lines = g_array_new(FALSE, FALSE, sizeof(guint));
    mask(masked, markdown, start);
    return check_effort(masked, error) ? g_steal_pointer(&masked) : NULL;
}

void bf_masked_free(BfMasked *masked) {
    if (!masked)
        return;
    g_string_free(masked->text, TRUE);
    g_ptr_array_unref(masked->shortcodes);
    g_array_unref(masked->lines);
    g_free(masked);
}

char *bf_masked_take(const BfMasked *masked, const char **text, const BfShortcode **shortcode) {
    const char *start = *text;
    const char *at = start;
    *shortcode = NULL;
    while (*at && (*at != MARK[0] || strncmp(at, MARK, MARK_LENGTH) != 0))
        at++;
    *text = at;
    if (*at) {
        /* A character reference can make a mark that is none of ours; it is dropped. */
        char *end = NULL;
        *text += MARK_LENGTH;
        guint64 index = g_ascii_strtoull(*text, &end, 10);
        if (end > *text && index < masked->shortcodes->len && !strncmp(end, MARK, MARK_LENGTH)) {
            *shortcode = masked->shortcodes->pdata[index];
            *text = end + MARK_LENGTH;
        }
    }
    return g_strndup(start, at - start);
}

char *bf_masked_restore(const BfMasked *masked, const char *text) {
    GString *restored = g_string_new(NULL);
    while (*text) {
        const BfShortcode *shortcode = NULL;
        g_autofree char *plain = bf_masked_take(masked, &text, &shortcode);
        g_string_append(restored, plain);
        g_string_append(restored, shortcode ? shortcode->text : "");
    }
    return g_string_free(restored, FALSE);
}

BfPosition bf_masked_locate(const BfMasked *masked, int line) {
    guint index = CLAMP(line, 1, (int)masked->lines->len) - 1;
    return (BfPosition){masked->file, g_array_index(masked->lines, guint, index), 0};
}
