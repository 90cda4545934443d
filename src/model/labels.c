#include "model/labels.h"

#include <string.h>

const char *const bf_form_names[] = {"named", "assigned", "bare", "quiet", NULL};
const char *const bf_joint_names[] = {"dash", "slash", "hyphen", NULL};

static void label_clear(gpointer data) {
    g_free(((BfLabel *)data)->name);
    g_free(((BfLabel *)data)->value);
}

BfLabels *bf_labels_new(void) {
    BfLabels *labels = g_array_new(FALSE, FALSE, sizeof(BfLabel));
    g_array_set_clear_func(labels, label_clear);
    return labels;
}

static gboolean is_unnamed(const BfLabel *label) {
    return g_str_has_prefix(label->name, "arg") && g_ascii_isdigit(label->name[3]);
}

static char *next_unnamed(const BfLabels *labels) {
    guint64 number = 1;
    for (guint i = labels->len; i-- > 0 && number == 1;)
        if (is_unnamed(bf_labels_at(labels, i)))
            number += g_ascii_strtoull(bf_labels_at(labels, i)->name + 3, NULL, 10);
    return g_strdup_printf("arg%" G_GUINT64_FORMAT, number);
}

BfLabel *bf_labels_add(BfLabels *labels, const char *name, const char *value, BfForm form) {
    BfLabel label = {.name = name ? g_strdup(name) : next_unnamed(labels),
                     .value = g_strdup(value),
                     .form = form};
    g_array_append_val(labels, label);
    return bf_labels_at(labels, labels->len - 1);
}

BfLabel *bf_labels_add_copy(BfLabels *labels, const BfLabel *label) {
    BfLabel copy = *label;
    copy.name = g_strdup(label->name);
    copy.value = g_strdup(label->value);
    g_array_append_val(labels, copy);
    return bf_labels_at(labels, labels->len - 1);
}

void bf_labels_extend(BfLabels *labels, const BfLabels *more) {
    for (guint i = 0; more && i < more->len; i++)
        bf_labels_add_copy(labels, bf_labels_at(more, i));
}

BfLabel *bf_labels_find(const BfLabels *labels, const char *name) {
    for (guint i = 0; i < labels->len; i++)
        if (g_ascii_strcasecmp(bf_labels_at(labels, i)->name, name) == 0)
            return bf_labels_at(labels, i);
    return NULL;
}

char *bf_label_word(const BfLabel *label) {
    if (label->form == BF_FORM_BARE)
        return g_strdup(label->value);
    return g_strconcat(label->name, label->form == BF_FORM_ASSIGNED ? "=" : ": ", label->value,
                       NULL);
}

static char *word_all(const BfLabels *labels, const char *dash, gboolean with_names) {
    const char *const joints[] = {
        [BF_JOINT_DASH] = dash, [BF_JOINT_SLASH] = "/", [BF_JOINT_HYPHEN] = "-"};
    GString *out = g_string_new(NULL);
    gboolean first = TRUE;
    for (guint i = 0; i < labels->len; i++) {
        const BfLabel *label = bf_labels_at(labels, i);
        if (label->form == BF_FORM_QUIET)
            continue;
        g_autofree char *worded = with_names || label->form != BF_FORM_NAMED
                                      ? bf_label_word(label)
                                      : g_strdup(label->value);
        g_string_append(g_string_append(out, first ? "" : joints[label->joint]), worded);
        first = FALSE;
    }
    return g_string_free(out, FALSE);
}

char *bf_labels_word(const BfLabels *labels, const char *dash) {
    return word_all(labels, dash, TRUE);
}

GStrv bf_labels_word_parts(const BfLabels *labels) {
    g_autofree char *worded = word_all(labels, "\xff", TRUE);
    return g_strsplit(worded, "\xff", -1);
}

char *bf_labels_word_values(const BfLabels *labels) {
    return word_all(labels, " ", FALSE);
}

char *bf_label_word_briefly(const BfLabel *label) {
    static const char *const switches[] = {"yes",  "no",    "on",   "off",
                                           "true", "false", "none", "all"};
    gboolean needs_name = !label->value[strspn(label->value, "0123456789.,")];
    for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
        needs_name |= g_ascii_strcasecmp(label->value, switches[i]) == 0;
    return needs_name ? bf_label_word(label) : g_strdup(label->value);
}

void bf_label_append_identity(GString *out, const BfLabel *label) {
    for (const char *at = label->name; *at; at++)
        g_string_append_c(out, g_ascii_tolower(*at));
    /* No valid UTF-8 holds these two bytes. */
    g_string_append_c(g_string_append(g_string_append_c(out, '\xfe'), label->value), '\xff');
}

char *bf_labels_identify(const BfLabels *labels) {
    GString *identity = g_string_new(NULL);
    for (guint i = 0; labels && i < labels->len; i++)
        bf_label_append_identity(identity, bf_labels_at(labels, i));
    return g_string_free(identity, FALSE);
}
