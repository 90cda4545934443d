#include "read/pts/page/runs.h"

#include <string.h>

/* A trie. A node is a number from 1, and the root is 0. */
struct BfLexicon {
    GHashTable *children; /* node * 256 + byte, to node */
    GArray *numbers;      /* int for each node: the name that ends there, or -1 */
    guint count;
    gboolean *used; /* scratch for bf_lexicon_read */
};

static BfLexicon *lexicon_new(guint most_names) {
    BfLexicon *lexicon = g_new0(BfLexicon, 1);
    lexicon->children = g_hash_table_new(NULL, NULL);
    lexicon->numbers = g_array_new(FALSE, FALSE, sizeof(int));
    lexicon->used = g_new0(gboolean, most_names);
    g_array_append_vals(lexicon->numbers, &(int){-1}, 1);
    return lexicon;
}

static void lexicon_free(BfLexicon *lexicon) {
    g_hash_table_unref(lexicon->children);
    g_array_unref(lexicon->numbers);
    g_free(lexicon->used);
    g_free(lexicon);
}

static gpointer child_key(guint node, char byte) {
    return GSIZE_TO_POINTER((gsize)node * 256 + (guchar)byte);
}

/* Where the number of this spelling is kept. */
static int *lexicon_slot(BfLexicon *lexicon, const char *name) {
    guint node = 0;
    for (; *name; name++) {
        if (g_ascii_isspace(*name))
            continue;
        gpointer key = child_key(node, *name);
        node = GPOINTER_TO_UINT(g_hash_table_lookup(lexicon->children, key));
        if (node == 0) {
            node = lexicon->numbers->len;
            g_array_append_vals(lexicon->numbers, &(int){-1}, 1);
            g_hash_table_insert(lexicon->children, key, GUINT_TO_POINTER(node));
        }
    }
    return &g_array_index(lexicon->numbers, int, node);
}

static int lexicon_add(BfLexicon *lexicon, const char *name) {
    int *number = lexicon_slot(lexicon, name);
    if (*number < 0)
        *number = (int)lexicon->count++;
    return *number;
}

guint bf_lexicon_match(const BfLexicon *lexicon, BfSavedPage *page, BfSpan text, char before,
                       BfMatch matches[BF_MOST_MATCHES]) {
    guint count = 0;
    guint node = 0;
    for (const char *at = text.start; at < text.end && bf_page_spend(page, 1); at++) {
        node = GPOINTER_TO_UINT(g_hash_table_lookup(lexicon->children, child_key(node, *at)));
        if (node == 0)
            break;
        int number = g_array_index(lexicon->numbers, int, node);
        gboolean ends =
            before ? at + 1 < text.end && at[1] == before : bf_page_can_break(page, at + 1);
        if (number < 0 || !ends)
            continue;
        count = MIN(count + 1, BF_MOST_MATCHES);
        matches[count - 1] = (BfMatch){(guint)number, at + 1};
    }
    return count;
}

/* Prefers the name that is next in the table, then the longest. */
static const char *read_more(BfLexicon *lexicon, BfSavedPage *page, BfSpan text, BfListEnd ends,
                             GArray *numbers) {
    BfMatch matches[BF_MOST_MATCHES];
    guint count = bf_lexicon_match(lexicon, page, text, 0, matches);
    guint next = numbers->len ? g_array_index(numbers, guint, numbers->len - 1) + 1 : 0;
    for (guint turn = 0; turn < 2 * count; turn++) {
        BfMatch match = matches[count - 1 - turn % count];
        if (lexicon->used[match.number] || (match.number == next) != (turn < count))
            continue;
        g_array_append_val(numbers, match.number);
        lexicon->used[match.number] = TRUE;
        const char *end = read_more(lexicon, page, (BfSpan){match.end, text.end}, ends, numbers);
        lexicon->used[match.number] = FALSE;
        if (end)
            return end;
        g_array_set_size(numbers, numbers->len - 1);
    }
    return numbers->len && bf_page_spend(page, 8) && ends(page, text) ? text.start : NULL;
}

const char *bf_lexicon_read(BfLexicon *lexicon, BfSavedPage *page, BfSpan text, BfListEnd ends,
                            GArray *numbers) {
    g_array_set_size(numbers, 0);
    return read_more(lexicon, page, text, ends, numbers);
}

/* An axis label with " - " in it is drawn as lines, from the last to the first. */
static void add_reversed_spelling(BfLexicon *lexicon, const char *name, int number) {
    g_auto(GStrv) pieces = g_strsplit(name, " - ", -1);
    g_autoptr(GString) reversed = g_string_new(NULL);
    for (guint i = g_strv_length(pieces); i-- > 0;)
        g_string_append(reversed, pieces[i]);
    int *slot = lexicon_slot(lexicon, reversed->str);
    if (*slot < 0)
        *slot = number;
}

static const char *find_dividing_colon(const char *name) {
    const char *colon = strchr(name, ':');
    gboolean is_time = strlen(name) > 14 && name[4] == '-' && name[13] == ':';
    return colon && !strchr(colon + 1, ':') && !is_time ? colon : NULL;
}

static void add_halves(BfRuns *runs, guint run, GString *left_heads, GString *right_heads) {
    const char *name = runs->names->pdata[run];
    const char *colon = find_dividing_colon(name);
    runs->halves[run] = (BfHalves){-1, -1};
    runs->two_factor &= colon != NULL;
    if (!colon)
        return;
    g_autofree char *left = g_strndup(name, (gsize)(colon - name));
    BfHalves halves = {lexicon_add(runs->lefts, left), lexicon_add(runs->rights, colon + 1)};
    add_reversed_spelling(runs->rights, colon + 1, halves.right);
    runs->halves[run] = halves;
    if ((guint)halves.left == runs->series->len)
        g_ptr_array_add(runs->series, g_array_new(FALSE, FALSE, sizeof(guint)));
    g_array_append_val(runs->series->pdata[halves.left], run);
    if (run == 0 || runs->halves[run - 1].left != halves.left)
        g_string_append(left_heads, left);
    g_string_append(right_heads, colon + 1);
}

BfRuns *bf_runs_new(GPtrArray *names) {
    BfRuns *runs = g_new(BfRuns, 1);
    *runs = (BfRuns){.names = names,
                     .whole = lexicon_new(names->len),
                     .lefts = lexicon_new(names->len),
                     .rights = lexicon_new(names->len),
                     .halves = g_new(BfHalves, names->len),
                     .series = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                     .two_factor = names->len > 1};
    g_autoptr(GString) whole_heads = g_string_new(NULL);
    g_autoptr(GString) left_heads = g_string_new(NULL);
    g_autoptr(GString) right_heads = g_string_new(NULL);
    for (guint run = 0; run < names->len; run++) {
        *lexicon_slot(runs->whole, names->pdata[run]) = (int)run;
        g_string_append(whole_heads, names->pdata[run]);
        add_halves(runs, run, left_heads, right_heads);
    }
    g_string_append(left_heads, right_heads->str);
    runs->heads = bf_pack(runs->two_factor ? left_heads->str : whole_heads->str);
    return runs;
}

void bf_runs_free(BfRuns *runs) {
    g_ptr_array_unref(runs->names);
    lexicon_free(runs->whole);
    lexicon_free(runs->lefts);
    lexicon_free(runs->rights);
    g_free(runs->halves);
    g_ptr_array_unref(runs->series);
    g_free(runs->heads);
    g_free(runs);
}
