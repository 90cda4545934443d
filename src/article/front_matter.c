/* Writes the front matter that source.c reads. */
#include "article/source.h"

#include <string.h>

/* YAML refuses these, or takes them for line ends, unless they are escaped. */
static gboolean needs_escape(gunichar c) {
    return g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029 || c == 0xfeff || c == 0xfffe ||
           c == 0xffff;
}

static gboolean has_escapes(const char *text) {
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (needs_escape(g_utf8_get_char(at)))
            return TRUE;
    }
    return FALSE;
}

static void append_scalar(GString *out, const char *raw) {
    g_autofree char *text = g_utf8_make_valid(raw, -1);
    gboolean escaped = has_escapes(text);
    if (!escaped && g_ascii_isalnum(*text) && !strpbrk(text, ":#") &&
        !g_str_has_suffix(text, " ")) {
        g_string_append(out, text);
        return;
    }
    char quote = escaped ? '"' : '\'';
    g_string_append_c(out, quote);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (escaped && (needs_escape(c) || c == '"' || c == '\\'))
            g_string_append_printf(out, "\\u%04x", c);
        else if (!escaped && c == '\'')
            g_string_append(out, "''");
        else
            g_string_append_unichar(out, c);
    }
    g_string_append_c(out, quote);
}

static void append_line(GString *out, const char *lead, const char *value) {
    if (!value)
        return;
    g_string_append(out, lead);
    append_scalar(out, value);
    g_string_append_c(out, '\n');
}

/* Pairs make a mapping, unless a name comes twice or has no value. */
static gboolean is_mapping(const GPtrArray *choices) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < choices->len; i++) {
        const BfChoice *choice = choices->pdata[i];
        if (!choice->value || !g_hash_table_add(names, choice->pattern))
            return FALSE;
    }
    return TRUE;
}

static void append_choices(GString *out, const char *name, const GPtrArray *choices) {
    gboolean mapping = is_mapping(choices);
    if (choices->len > 0)
        g_string_append_printf(out, "%s:%s", name, choices->len > 1 || mapping ? "\n" : "");
    for (guint i = 0; i < choices->len; i++) {
        const BfChoice *choice = choices->pdata[i];
        g_autofree char *typed = g_strjoin("=", choice->pattern, choice->value, NULL);
        if (mapping) {
            append_scalar(g_string_append(out, "  "), choice->pattern);
            append_line(out, ": ", choice->value);
        } else {
            append_line(out, choices->len > 1 ? "  - " : " ", typed);
        }
    }
}

static void append_data(GString *out, const GPtrArray *files) {
    gboolean is_list = files->len > 1 || (files->len && ((BfChoice *)files->pdata[0])->value);
    if (is_list)
        g_string_append(out, "data:\n");
    for (guint i = 0; i < files->len; i++) {
        const BfChoice *file = files->pdata[i];
        g_string_append(out, is_list ? "  - " : "data: ");
        if (file->value)
            append_scalar(out, file->value);
        append_line(out, file->value ? ": " : "", file->pattern);
    }
}

static void append_margin(GString *out, double margin) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    if (margin >= 0)
        append_line(out, "margin: ", g_ascii_formatd(text, sizeof text, "%.15g", margin * 100));
}

static void append_selection(GString *out, const BfSelection *selection) {
    static const char *const orders[] = {[BF_ORDER_NAME] = "name",
                                         [BF_ORDER_DATE] = "date",
                                         [BF_ORDER_VALUE] = "value",
                                         [BF_ORDER_LIST] = NULL};
    for (const BfChoiceList *list = bf_choice_lists; list->option || list->key; list++)
        if (list->key)
            append_choices(out, list->key, bf_selection_get(selection, list));
    append_margin(out, selection->margin);
    append_line(out, "order: ", orders[selection->order]);
    if (selection->exclusions->len || selection->withdrawals->len)
        g_string_append(out, "exclusions:\n");
    for (guint i = 0; i < selection->exclusions->len; i++) {
        const BfChoice *exclusion = selection->exclusions->pdata[i];
        append_line(out, "  - test: ", exclusion->pattern);
        append_line(out, "    reason: ", exclusion->value);
    }
    for (guint i = 0; i < selection->withdrawals->len; i++) {
        const BfChoice *withdrawal = selection->withdrawals->pdata[i];
        append_line(out, "  - test: ", withdrawal->pattern);
        append_line(out, "    run: ", withdrawal->value);
        append_line(out, "    reason: ", withdrawal->reason);
    }
}

void bf_article_source_append_front_matter(GString *out, const BfArticleSource *source) {
    g_string_append(out, "---\n");
    append_line(out, "title: ", source->title);
    append_line(out, "kicker: ", source->kicker);
    append_line(out, "summary: ", source->summary);
    append_line(out, "author: ", source->author);
    append_line(out, "date: ", source->date);
    append_line(out, "updated: ", source->updated);
    if (source->draft)
        g_string_append(out, "draft: true\n");
    if (source->is_private)
        g_string_append(out, "private: true\n");
    append_choices(out, "aliases", source->aliases);
    append_data(out, source->data);
    if (source->decimal_mark)
        append_line(out, "decimal-mark: ", source->decimal_mark == ',' ? "comma" : "point");
    for (guint i = 0; source->run_names && source->run_names[i]; i++)
        append_line(out, i == 0 ? "run-names:\n  - " : "  - ", source->run_names[i]);
    append_line(out, "story: ", source->story);
    append_line(out, "feature: ", source->feature);
    append_selection(out, source->selection);
    for (guint i = 0; i < source->notes->len; i++) {
        const BfChoice *note = source->notes->pdata[i];
        g_string_append(out, i == 0 ? "notes:\n  " : "  ");
        append_scalar(out, note->pattern);
        append_line(out, ": ", note->value);
    }
    for (guint i = 0; i < source->accepted->len; i++) {
        const BfAcceptance *acceptance = source->accepted->pdata[i];
        append_line(out, i == 0 ? "accepted:\n  - rule: " : "  - rule: ", acceptance->rule);
        append_line(out, "    test: ", acceptance->test);
        append_line(out, "    reason: ", acceptance->reason);
    }
    if (source->wording)
        g_string_append(out,
                        "# With this line, you are warned if new data calls for other words.\n");
    append_line(out, "wording: ", source->wording);
    g_string_append(out, "---\n");
}
