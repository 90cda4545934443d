#include "read/redact.h"

#include "base/text.h"

#include <string.h>

static gboolean is_name_character(char c) {
    return g_ascii_isalnum(c) || c == '_' || c == '-' || c == '.' || (guchar)c >= 0x80;
}

static gsize name_length(const char *at) {
    gsize length = 0;
    while (is_name_character(at[length]))
        length++;
    while (length && at[length - 1] == '.')
        length--;
    return length;
}

/* The length of the home folder that starts here, or 0. */
static gsize home_length(const char *at) {
    static const char *const parents[] = {
        "/home/",      "/Users/", "/var/home/", "/usr/home/",    "/export/home/",
        "/run/media/", "/media/", "\\Users\\",  "/mnt/c/Users/", "\\\\Users\\\\",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(parents); i++) {
        gsize parent = strlen(parents[i]);
        if (strncmp(at, parents[i], parent) != 0)
            continue;
        gsize name = name_length(at + parent);
        /* A Windows account may have spaces in its name. */
        gsize spaced = strnlen(at + parent, 40);
        const char *next = *at == '\\' ? memchr(at + parent, '\\', spaced) : NULL;
        if (name)
            return next ? (gsize)(next - at) : parent + name;
    }
    return 0;
}

/* "example.org/home/news" is a page, not a folder. */
static gboolean is_inside_url(const GString *before) {
    for (gsize i = before->len; i > 0 && before->len - i < 200; i--) {
        if (g_ascii_isspace(before->str[i - 1]))
            break;
        if (g_str_has_prefix(before->str + i - 1, "http://") ||
            g_str_has_prefix(before->str + i - 1, "https://"))
            return TRUE;
    }
    return FALSE;
}

/* "CPU@3.2GHz" and "node@18" name no host; "10.0.0.7" does. */
static gboolean is_host(const char *at, gsize length) {
    guint dots = 0;
    for (gsize i = 0; i < length; i++)
        dots += at[i] == '.';
    gboolean version = at[0] == 'v' && g_ascii_isdigit(at[1]) && dots > 0;
    return length && (g_ascii_isalpha(at[0]) ? !version : dots == 3);
}

/* U+202A to U+202E and U+2066 to U+2069 would reorder the sentence that quotes the text. */
static gboolean overrides_direction(const char *at) {
    gunichar c = *at == '\xe2' ? g_utf8_get_char_validated(at, -1) : 0;
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

/* NULL if the text has none. */
static char *without_overrides(const char *text) {
    if (!strstr(text, "\xe2\x80") && !strstr(text, "\xe2\x81"))
        return NULL;
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at;) {
        if (overrides_direction(at))
            at = g_utf8_next_char(at);
        else
            g_string_append_c(out, *at++);
    }
    return g_string_free(out, FALSE);
}

static char *redact(const char *text, gboolean logins) {
    g_autofree char *plain = without_overrides(text);
    text = plain ? plain : text;
    GString *out = g_string_sized_new(strlen(text));
    gsize settled = 0;
    for (const char *at = text; *at;) {
        gsize home = *at == '/' || *at == '\\' ? home_length(at) : 0;
        gsize host = logins && *at == '@' ? name_length(at + 1) : 0;
        gsize user = out->len;
        while (host && user > settled && is_name_character(out->str[user - 1]))
            user--;
        if (home && !is_inside_url(out)) {
            gboolean drive = *at == '\\' && out->len >= 2 && out->str[out->len - 1] == ':' &&
                             g_ascii_isupper(out->str[out->len - 2]);
            g_string_append_c(g_string_truncate(out, out->len - (drive ? 2 : 0)), '~');
            at += home;
        } else if (user < out->len && is_host(at + 1, host)) {
            g_string_append(g_string_truncate(out, user), "user@host");
            settled = out->len;
            at += 1 + host;
        } else {
            g_string_append_c(out, *at++);
        }
    }
    return g_string_free(out, FALSE);
}

char *bf_redact(const char *text) {
    return redact(text, TRUE);
}

static void redact_field(char **field, gboolean logins) {
    if (!*field || !strpbrk(*field, "/\\@\xe2"))
        return;
    char *redacted = redact(*field, logins);
    g_free(*field);
    *field = redacted;
}

static void redact_fields(GPtrArray *fields, gboolean logins) {
    for (guint i = 0; i < fields->len; i++)
        redact_field(&((BfField *)fields->pdata[i])->value, logins);
}

void bf_labels_redact(BfLabels *labels) {
    for (guint i = 0; i < labels->len; i++) {
        redact_field(&bf_labels_at(labels, i)->name, FALSE);
        redact_field(&bf_labels_at(labels, i)->value, FALSE);
    }
}

static void redact_run(BfDataset *dataset, guint index) {
    BfRun *run = bf_dataset_get_run(dataset, index);
    redact_field(&run->notes, TRUE);
    bf_labels_redact(run->labels);
    redact_fields(run->hardware, FALSE);
    redact_fields(run->software, FALSE);
    redact_fields(run->details, TRUE);

    g_autofree char *name = redact(run->name, FALSE);
    if (g_str_equal(name, run->name))
        return;
    if (!*name)
        bf_set_text(&name, "?");
    g_autofree char *unique = g_strdup(name);
    for (guint copy = 2; bf_dataset_find_run(dataset, unique) >= 0; copy++) {
        g_free(unique);
        unique = g_strdup_printf("%s (%u)", name, copy);
    }
    bf_dataset_rename_run(dataset, index, unique);
}

static void redact_result(gpointer data, gpointer unused G_GNUC_UNUSED) {
    BfResult *result = data;
    redact_field(&result->title, FALSE);
    redact_field(&result->version, FALSE);
    redact_field(&result->description, FALSE);
    bf_labels_redact(result->labels);
    redact_field(&result->unit, FALSE);
    redact_field(&result->arguments, TRUE);
    redact_field(&result->annotation, TRUE);
    for (guint i = 0; i < result->footnotes->len; i++)
        redact_field((char **)&result->footnotes->pdata[i], TRUE);
    for (guint i = 0; i < result->cells->len; i++) {
        BfCell *cell = &g_array_index(result->cells, BfCell, i);
        redact_field(&cell->text, TRUE);
        redact_field(&cell->note, TRUE);
    }
}

void bf_dataset_redact(BfDataset *dataset) {
    redact_field(&dataset->title, FALSE);
    redact_field(&dataset->description, TRUE);
    redact_field(&dataset->notes, TRUE);
    redact_field(&dataset->system_text, FALSE);
    for (guint i = 0; i < dataset->runs->len; i++)
        redact_run(dataset, i);
    g_ptr_array_foreach(dataset->results, redact_result, NULL);
    g_ptr_array_foreach(dataset->excluded, redact_result, NULL);
}
