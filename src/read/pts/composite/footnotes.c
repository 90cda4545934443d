#include "read/pts/composite/footnotes.h"

#include "model/footnotes.h"

#include <string.h>

#define MAX_NOTE_LENGTH 4000
#define MAX_FOOTNOTES 100

typedef struct {
    guint run;
    char *text;
    char *compiler; /* "(CC) gcc", or NULL for a remark on the installation */
} Remark;

struct BfFootnotes {
    GArray *builds;    /* Remark */
    GArray *installs;  /* Remark */
    GPtrArray *stated; /* char *: whole footnotes, from our own export */
};

static void remark_clear(gpointer data) {
    g_free(((Remark *)data)->text);
    g_free(((Remark *)data)->compiler);
}

BfFootnotes *bf_footnotes_new(void) {
    BfFootnotes *footnotes = g_new(BfFootnotes, 1);
    *footnotes = (BfFootnotes){g_array_new(FALSE, FALSE, sizeof(Remark)),
                               g_array_new(FALSE, FALSE, sizeof(Remark)),
                               g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(footnotes->builds, remark_clear);
    g_array_set_clear_func(footnotes->installs, remark_clear);
    return footnotes;
}

void bf_footnotes_free(BfFootnotes *footnotes) {
    g_array_unref(footnotes->builds);
    g_array_unref(footnotes->installs);
    g_ptr_array_unref(footnotes->stated);
    g_free(footnotes);
}

static void collect_build(BfFootnotes *footnotes, guint run, BfJson options) {
    BfJsonObject build = bf_json_object(options);
    g_autofree char *type = bf_json_line(bf_json_get(&build, "compiler-type"));
    g_autofree char *name = bf_json_line(bf_json_get(&build, "compiler"));
    g_autofree char *capitals = g_ascii_strup(type, -1);
    const char *shown = *name ? name : "compiler";
    Remark remark = {run, bf_json_line(bf_json_get(&build, "compiler-options")),
                     *type ? g_strdup_printf("(%s) %s", capitals, shown) : g_strdup(shown)};
    g_array_append_val(footnotes->builds, remark);
}

void bf_footnotes_collect(BfFootnotes *footnotes, guint run, const BfJsonObject *details) {
    BfJson ours = bf_json_get(details, "benchfolio");
    if (ours.start) {
        BfJsonObject extension = bf_json_object(ours);
        BfJsonItems items = bf_json_items(bf_json_get(&extension, "footnotes"));
        while (bf_json_next(&items))
            g_ptr_array_add(footnotes->stated, bf_json_text(items.value));
        return;
    }
    BfJson options = bf_json_get(details, "compiler-options");
    if (bf_json_kind(options) == BF_JSON_OBJECT)
        collect_build(footnotes, run, options);
    BfJson install = bf_json_get(details, "install-footnote");
    if (bf_json_kind(install) == BF_JSON_STRING && !bf_json_is(install, "")) {
        Remark remark = {run, bf_json_line(install), NULL};
        g_array_append_val(footnotes->installs, remark);
    }
}

static void add_footnote(BfResult *result, const char *text) {
    if (result->footnotes->len >= MAX_FOOTNOTES ||
        !g_ptr_array_find_with_equal_func(result->footnotes, text, g_str_equal, NULL))
        g_ptr_array_add(result->footnotes, g_strdup(text));
}

static void add_note(BfResult *result, guint run, const char *text) {
    BfCell *cell = bf_result_get_cell(result, run);
    if (!cell || !*text ||
        (cell->note && (strlen(cell->note) > MAX_NOTE_LENGTH || strstr(cell->note, text))))
        return;
    g_autofree char *earlier = cell->note;
    cell->note = earlier ? g_strconcat(earlier, "; ", text, NULL) : g_strdup(text);
}

static gboolean all_alike(const GArray *remarks, gboolean in_text) {
    const Remark *all = (const Remark *)remarks->data;
    for (guint i = 1; i < remarks->len; i++)
        if (g_strcmp0(all[i].compiler, all[0].compiler) != 0 ||
            (in_text && !g_str_equal(all[i].text, all[0].text)))
            return FALSE;
    return TRUE;
}

/* For each flag, the number of builds from the first on that all have it. */
static GHashTable *count_flags(const GArray *builds) {
    GHashTable *counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < builds->len; i++) {
        const char *cursor = g_array_index(builds, Remark, i).text;
        for (char *flag; (flag = bf_next_flag(&cursor));) {
            if (GPOINTER_TO_UINT(g_hash_table_lookup(counts, flag)) == i)
                g_hash_table_insert(counts, flag, GUINT_TO_POINTER(i + 1));
            else
                g_free(flag);
        }
    }
    return counts;
}

static void append_flags(GString *out, const char *flags, GHashTable *counts, guint builds,
                         gboolean shared) {
    for (char *flag; (flag = bf_next_flag(&flags)); g_free(flag))
        if ((GPOINTER_TO_UINT(g_hash_table_lookup(counts, flag)) == builds) == shared)
            g_string_append(g_string_append(out, out->len ? " " : ""), flag);
}

static void apply_builds(const GArray *builds, BfResult *result) {
    const Remark *first = &g_array_index(builds, Remark, 0);
    if (all_alike(builds, TRUE)) {
        g_autofree char *text = g_strconcat(first->compiler, " options: ", first->text, NULL);
        add_footnote(result, g_strchomp(text));
        return;
    }
    gboolean one_compiler = all_alike(builds, FALSE);
    g_autoptr(GHashTable) counts = count_flags(builds);
    g_autoptr(GString) text = g_string_new(one_compiler ? first->compiler : "Compiler");
    gsize bare = g_string_append(text, " options:")->len;
    append_flags(text, first->text, counts, builds->len, TRUE);
    if (one_compiler || text->len > bare)
        add_footnote(result, text->str);
    for (guint i = 0; i < builds->len; i++) {
        const Remark *build = &g_array_index(builds, Remark, i);
        g_string_assign(text, one_compiler ? "" : build->compiler);
        append_flags(text, build->text, counts, builds->len, FALSE);
        add_note(result, build->run, text->str);
    }
}

void bf_footnotes_apply(BfFootnotes *footnotes, BfResult *result) {
    for (guint i = 0; i < footnotes->stated->len; i++)
        add_footnote(result, footnotes->stated->pdata[i]);
    if (footnotes->builds->len)
        apply_builds(footnotes->builds, result);
    gboolean shared = all_alike(footnotes->installs, TRUE);
    for (guint i = 0; i < footnotes->installs->len; i++) {
        const Remark *install = &g_array_index(footnotes->installs, Remark, i);
        if (!shared)
            add_note(result, install->run, install->text);
        else if (i == 0)
            add_footnote(result, install->text);
    }
    g_array_set_size(footnotes->builds, 0);
    g_array_set_size(footnotes->installs, 0);
    g_ptr_array_set_size(footnotes->stated, 0);
}
