#include "load/folder_names.h"

#include "base/collections.h"
#include "base/text.h"
#include "load/search.h"

#include <string.h>

/* Leaves room for an ending within a file system's 255 bytes. */
#define MAX_NAME_BYTES 200
#define MAX_NAMES_JOINED 3

static gboolean is_reserved(const char *name) {
    static const char *const names[] = {"assets",      "index", "index.html", "feed.xml",
                                        "sitemap.xml", "cname", NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (g_str_has_prefix(lower, "page-") && g_ascii_isdigit(lower[5])) {
        const char *rest = lower + 5 + strspn(lower + 5, "0123456789");
        return !*rest || g_str_equal(rest, ".html");
    }
    return g_strv_contains(names, lower);
}

char *bf_name_make_safe(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *safe = g_string_new(NULL);
    for (const char *at = valid; *at && safe->len < MAX_NAME_BYTES; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean hides = c == '.' && at == valid;
        g_string_append_unichar(safe,
                                hides || c == '/' || c == '\\' || g_unichar_iscntrl(c) ? '_' : c);
    }
    if (safe->len == 0 || is_reserved(safe->str))
        g_string_append(safe, safe->len ? "-results" : "results");
    return g_string_free(safe, FALSE);
}

static char *folder_name(const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder =
        g_canonicalize_filename(bf_path_is_composite(path) ? "../.." : "..", absolute);
    return g_path_get_basename(folder);
}

/* What tells a file from the one that holds its name: its folder, or else its ending. */
static char *qualified_name(const BfInput *input, const BfInput *holder) {
    const char *path = bf_input_get_path(input);
    g_autofree char *folder = folder_name(path);
    g_autofree char *holder_folder = holder ? folder_name(bf_input_get_path(holder)) : NULL;
    g_autofree char *file = g_path_get_basename(path);
    const char *dot = strrchr(file, '.');
    g_autofree char *name = g_strcmp0(folder, holder_folder) != 0
                                ? g_strjoin("-", folder, input->name, NULL)
                                : g_strjoin("-", input->name, dot ? dot + 1 : NULL, NULL);
    return bf_name_make_safe(name);
}

static const BfInput *find_holder(GHashTable *holders, const char *name) {
    g_autofree char *folded = g_utf8_casefold(name, -1);
    return g_hash_table_lookup(holders, folded);
}

BfNameHolders *bf_name_holders_new(void) {
    return bf_text_table_new();
}

void bf_names_hold(BfNameHolders *holders, const char *name, const BfInput *holder) {
    g_hash_table_insert(holders, g_utf8_casefold(name, -1), (gpointer)holder);
}

gboolean bf_names_are_holding(BfNameHolders *holders, const char *name) {
    g_autofree char *folded = g_utf8_casefold(name, -1);
    return g_hash_table_contains(holders, folded);
}

gboolean bf_name_has_claim(const BfInput *input) {
    return input->article || !input->found || bf_search_holds_results(bf_input_get_path(input));
}

/* Files are opened only when names clash: run.log must not take the name from run.xml. */
static int claim_strength(const BfInput *input) {
    return input->article ? 2 : bf_name_has_claim(input);
}

static void rename_input(BfInput *input, BfNameHolders *holders, BfDiagnostics *diagnostics) {
    const BfInput *holder = find_holder(holders, input->name);
    g_autofree char *qualified = qualified_name(input, holder);
    g_autofree char *wanted = input->name;
    input->name = g_strdup(qualified);
    for (guint number = 2; bf_names_are_holding(holders, input->name); number++) {
        g_free(input->name);
        input->name = g_strdup_printf("%s-%u", qualified, number);
    }
    bf_names_hold(holders, input->name, input);
    if (bf_name_has_claim(input))
        bf_diagnose(diagnostics, BF_LEVEL_NOTE, "name-taken",
                    bf_position_of_file(bf_input_get_path(input)),
                    "named \"%s\", because %s is \"%s\"", input->name,
                    holder ? bf_input_get_path(holder) : "another article of the site",
                    holder ? holder->name : wanted);
}

void bf_names_make_distinct(GPtrArray *inputs, BfNameHolders *holders, BfDiagnostics *diagnostics) {
    g_autoptr(BfNameHolders) winners = bf_name_holders_new();
    for (guint i = 0; i < inputs->len; i++) {
        const BfInput *input = inputs->pdata[i];
        const BfInput *rival = find_holder(winners, input->name);
        if (rival ? claim_strength(input) > claim_strength(rival)
                  : !bf_names_are_holding(holders, input->name)) {
            bf_names_hold(winners, input->name, input);
            bf_names_hold(holders, input->name, input);
        }
    }
    for (guint i = 0; i < inputs->len; i++) {
        BfInput *input = inputs->pdata[i];
        if (find_holder(holders, input->name) != input)
            rename_input(input, holders, diagnostics);
    }
}

char *bf_name_of_merge(const GPtrArray *names) {
    g_autoptr(GString) joined = g_string_new(NULL);
    guint named = names->len > MAX_NAMES_JOINED ? 1 : names->len;
    for (guint i = 0; i < named; i++)
        g_string_append_printf(joined, "%s%s", i ? "-vs-" : "", (const char *)names->pdata[i]);
    if (named < names->len)
        g_string_append(joined, "-and-others");
    return bf_name_make_safe(joined->str);
}
