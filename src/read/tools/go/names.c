#include "read/tools/go/names.h"

#include <string.h>

#define PROCESSORS "GOMAXPROCS"
#define MAX_DOUBTFUL_NAMES 2

/* The "-8" at the end of a name, or the end of the name. */
static const char *find_suffix(const char *name) {
    const char *hyphen = strrchr(name, '-');
    gboolean numeric = hyphen && hyphen[1] && !hyphen[1 + strspn(hyphen + 1, G_CSET_DIGITS)];
    return numeric ? hyphen : name + strlen(name);
}

BfGoNames *bf_go_names_new(const GPtrArray *names) {
    g_autoptr(GHashTable) distinct = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) suffixes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* A Go function has no hyphen in its name. */
    gboolean has_function = FALSE;
    for (guint i = 0; i < names->len; i++) {
        char *name = names->pdata[i];
        g_hash_table_add(distinct, name);
        g_hash_table_add(suffixes, (gpointer)find_suffix(name));
        g_hash_table_add(stems, g_strndup(name, (gsize)(find_suffix(name) - name)));
        has_function |= !strchr(name, '/');
    }
    guint count = g_hash_table_size(distinct);
    BfGoNames *found = g_new(BfGoNames, 1);
    *found = (BfGoNames){
        .common = g_hash_table_size(suffixes) == 1 ? find_suffix(names->pdata[0]) : "",
        .doubtful = !has_function && count <= MAX_DOUBTFUL_NAMES,
        .swept =
            g_hash_table_size(suffixes) > 1 &&
            (guint64)g_hash_table_size(suffixes) * g_hash_table_size(stems) == count &&
            (has_function || g_hash_table_size(stems) > 1 || g_hash_table_contains(suffixes, "")),
    };
    return found;
}

char *bf_go_names_split(const BfGoNames *names, const char *name, BfLabels *labels) {
    name += name[0] == '_' && name[1];
    const char *suffix = find_suffix(name);
    gboolean is_common = *suffix && g_str_equal(suffix, names->common);
    gboolean is_function = !strchr(name, '/');
    gboolean is_processors = is_common || names->swept || (is_function && *suffix);
    g_autofree char *stem = g_strndup(name, is_processors ? (gsize)(suffix - name) : strlen(name));
    g_auto(GStrv) parts = g_strsplit(stem, "/", BF_MAX_LABELS);
    for (guint i = 1; parts[0] && parts[i]; i++) {
        char *sign = *parts[i] ? strchr(parts[i] + 1, '=') : NULL;
        if (sign)
            *sign = '\0';
        bf_labels_add(labels, sign ? parts[i] : NULL, sign ? sign + 1 : parts[i],
                      sign ? BF_FORM_ASSIGNED : BF_FORM_BARE)
            ->joint = BF_JOINT_SLASH;
    }
    if (is_common ? names->doubtful : is_processors) {
        BfForm form = is_common || !*suffix ? BF_FORM_QUIET
                      : is_function         ? BF_FORM_NAMED
                                            : BF_FORM_BARE;
        BfLabel *label = bf_labels_add(labels, PROCESSORS, *suffix ? suffix + 1 : "1", form);
        label->joint = form == BF_FORM_BARE ? BF_JOINT_HYPHEN : BF_JOINT_DASH;
        label->appended = TRUE;
        label->guessed = is_common;
    }
    return g_strdup(parts[0] && *parts[0] ? parts[0] : "Benchmark");
}
