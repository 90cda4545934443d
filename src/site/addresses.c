#include "site/addresses.h"

#include "base/text.h"
#include "load/folder_names.h"

#include <string.h>

typedef struct {
    GPtrArray *inputs;
    GPtrArray *addresses;
    BfFolder *folder;
    const BfAddressing *how;
    GPtrArray *records;  /* const BfRecord *: the site's and the removed ones */
    GHashTable *settled; /* the inputs whose name is final */
    BfNameHolders *holders;
} Planner;

static void address_free(gpointer data) {
    BfAddress *address = data;
    bf_provenance_clear(&address->origin);
    g_ptr_array_unref(address->formers);
    g_free(address);
}

static const char *first_data(const BfInput *input) {
    return input->data->len ? input->data->pdata[0] : NULL;
}

static BfAddress *address_new(const BfInput *input, const char *base) {
    BfAddress *address = g_new0(BfAddress, 1);
    const char *data = first_data(input);
    address->formers = g_ptr_array_new_with_free_func(g_free);
    address->origin.name = g_strdup(input->name);
    address->origin.article = input->article ? bf_place_new(base, input->article) : NULL;
    address->origin.data = data ? bf_place_new(base, data) : NULL;
    /* A pipe can be read only once. */
    if (data && g_file_test(data, G_FILE_TEST_IS_REGULAR))
        address->origin.contents = bf_hash_file(data);
    return address;
}

static gboolean has_same_contents(const BfProvenance *a, const BfProvenance *b) {
    return *a->contents.text && g_str_equal(a->contents.text, b->contents.text);
}

static gboolean is_article_in_site(const Planner *planner, const BfRecord *record) {
    return !record->moved_to &&
           record == bf_folder_get_record(planner->folder, BF_SHELF_SITE, record->name);
}

/* An alias may be written as an address: "/old/" or "old/index.html". */
static char *alias_name(const BfChoice *alias) {
    const char *start = alias->pattern + strspn(alias->pattern, "/");
    gsize length = strcspn(start, "/");
    gboolean is_folder =
        g_str_equal(start + length, "/") || g_str_equal(start + length, "/index.html");
    return is_folder ? g_strndup(start, length) : g_strdup(start);
}

static gboolean has_alias(const BfInput *input, const char *name) {
    for (guint i = 0; i < input->aliases->len; i++) {
        g_autofree char *alias = alias_name(input->aliases->pdata[i]);
        if (g_str_equal(alias, name))
            return TRUE;
    }
    return FALSE;
}

/* The evidence that a record is an input's own, of two that want one name. */
typedef struct {
    guint input;
    const BfRecord *record;
    guint score; /* 0 for none */
} Match;

static guint weigh_evidence(const Planner *planner, guint index, const BfRecord *record) {
    const BfInput *input = planner->inputs->pdata[index];
    const BfProvenance *now = &((const BfAddress *)planner->addresses->pdata[index])->origin;
    const BfProvenance *then = &record->origin;
    gboolean is_namesake = g_str_equal(record->name, input->name);
    guint depth = MAX(bf_place_match(then->article, input->article),
                      bf_place_match(then->data, first_data(input)));
    /* run.xml at the top of a searched folder may be data/run.xml, but hardly data/b/run.xml. */
    if (planner->how->keep && depth == 1 &&
        bf_place_get_depth(input->article ? now->article : now->data) > 2 && *then->contents.text)
        depth = 0;
    gboolean same_contents = has_same_contents(now, then);
    gboolean same_place = now->data && g_strcmp0(now->data, then->data) == 0;
    /* Another file may have come in the place of one whose article has moved. */
    if (record->moved_to && !same_contents)
        return 0;
    if ((!depth && !same_contents && !(is_namesake && !then->data)) ||
        (!is_namesake && has_alias(input, record->name)))
        return 0;
    /* From the weightiest to the least. */
    return (guint)is_article_in_site(planner, record) << 20 | MIN(depth, 1000) << 4 |
           (guint)same_contents << 3 | (guint)same_place << 2 | (guint)is_namesake << 1 | 1;
}

static int best_first(gconstpointer a, gconstpointer b) {
    return (int)((const Match *)b)->score - (int)((const Match *)a)->score;
}

static GArray *list_matches(const Planner *planner) {
    g_autoptr(GHashTable) by_wish =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < planner->records->len; i++) {
        const BfRecord *record = planner->records->pdata[i];
        char *wish = record->origin.name;
        if (!wish || !*record->key.text)
            continue;
        if (!g_hash_table_contains(by_wish, wish))
            g_hash_table_insert(by_wish, wish, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_wish, wish), (gpointer)record);
    }
    GArray *matches = g_array_new(FALSE, FALSE, sizeof(Match));
    for (guint i = 0; i < planner->inputs->len; i++) {
        const BfInput *input = planner->inputs->pdata[i];
        const GPtrArray *rivals = g_hash_table_lookup(by_wish, input->name);
        for (guint k = 0; rivals && k < rivals->len; k++) {
            Match match = {i, rivals->pdata[k], weigh_evidence(planner, i, rivals->pdata[k])};
            /* A log must not pass for the result file of its name. */
            gboolean is_by_name_alone = !match.record->origin.data && !match.record->origin.article;
            if (match.score && (!is_by_name_alone || bf_name_has_claim(input)))
                g_array_append_val(matches, match);
        }
    }
    g_array_sort(matches, best_first);
    return matches;
}

static void settle(const Planner *planner, BfInput *input) {
    g_hash_table_add(planner->settled, input);
    bf_names_hold(planner->holders, input->name, input);
}

/* Only the name speaks for this match, and --keep promises to lose nothing. */
static void note_replacement(const Planner *planner, const Match *match) {
    const BfProvenance *now = &((const BfAddress *)planner->addresses->pdata[match->input])->origin;
    const BfProvenance *then = &match->record->origin;
    const char *path = bf_input_get_path(planner->inputs->pdata[match->input]);
    if (planner->how->keep && is_article_in_site(planner, match->record) && *now->contents.text &&
        bf_place_get_depth(then->data) < 2 && g_strcmp0(now->data, then->data) != 0 &&
        !has_same_contents(now, then))
        bf_diagnose(planner->how->notes, BF_LEVEL_NOTE, "name-taken", bf_position_of_file(path),
                    "taken for a new version of the site's article \"%s\"", match->record->name);
}

static void settle_known(const Planner *planner) {
    for (guint i = 0; i < planner->inputs->len; i++)
        if (((BfInput *)planner->inputs->pdata[i])->is_merge)
            settle(planner, planner->inputs->pdata[i]);
    g_autoptr(GArray) matches = list_matches(planner);
    for (guint i = 0; i < matches->len; i++) {
        const Match *match = &g_array_index(matches, Match, i);
        BfInput *input = planner->inputs->pdata[match->input];
        if (g_hash_table_contains(planner->settled, input) ||
            bf_names_are_holding(planner->holders, match->record->name))
            continue;
        bf_set_text(&input->name, match->record->name);
        note_replacement(planner, match);
        settle(planner, input);
    }
}

/* Takes the name with all that led to it, as far as they are free. */
static void add_former(const Planner *planner, BfAddress *address, const char *name);

static void inherit_formers(const Planner *planner, BfAddress *address, const char *name) {
    const BfRecord *record = bf_folder_get_record(planner->folder, BF_SHELF_ANY, name);
    for (guint i = 0; record && i < record->formers->len; i++)
        add_former(planner, address, record->formers->pdata[i]);
}

static void add_former(const Planner *planner, BfAddress *address, const char *name) {
    /* An article that moves back gets its own name again. */
    if (bf_names_are_holding(planner->holders, name) ||
        (address->is_new && g_str_equal(name, address->origin.name)))
        return;
    bf_names_hold(planner->holders, name, NULL);
    g_ptr_array_add(address->formers, g_strdup(name));
    inherit_formers(planner, address, name);
}

static void add_aliases(const Planner *planner, BfInput *input, BfAddress *address) {
    for (guint i = 0; i < input->aliases->len; i++) {
        const BfChoice *alias = input->aliases->pdata[i];
        g_autofree char *name = alias_name(alias);
        g_autofree char *safe = bf_name_make_safe(name);
        if (g_str_equal(name, input->name) ||
            g_ptr_array_find_with_equal_func(address->formers, name, g_str_equal, NULL))
            continue;
        const char *fault = !g_str_equal(name, safe) ? "is no name of an article's folder"
                            : bf_names_are_holding(planner->holders, name)
                                ? "belongs to another article"
                                : NULL;
        if (!fault)
            add_former(planner, address, name);
        else if (!input->error)
            bf_fail(&input->error, BF_ERROR_ARTICLE, alias->position, "the alias \"%s\" %s",
                    alias->pattern, fault);
    }
}

/* An author's text succeeds the automatic article of its data. In a mirror, a new text also
 * succeeds one on the same data that has just gone, as when it was renamed. */
static gboolean succeeds(const Planner *planner, const BfInput *input, const BfAddress *address,
                         const BfRecord *record) {
    if (record->moved_to || record->is_private || g_str_equal(record->name, input->name))
        return FALSE;
    if (record->origin.article &&
        (planner->how->keep || !is_article_in_site(planner, record) || !address->is_new))
        return FALSE;
    if (planner->how->keep && !has_same_contents(&address->origin, &record->origin))
        return FALSE;
    for (guint i = 0; i < input->data->len; i++)
        if (bf_place_match(record->origin.data, input->data->pdata[i]))
            return TRUE;
    return FALSE;
}

static void find_formers(const Planner *planner) {
    for (guint i = 0; i < planner->inputs->len; i++) {
        BfAddress *address = planner->addresses->pdata[i];
        address->is_new = !g_hash_table_contains(planner->settled, planner->inputs->pdata[i]);
        add_aliases(planner, planner->inputs->pdata[i], address);
    }
    g_autoptr(GPtrArray) unclaimed = g_ptr_array_new();
    for (guint i = 0; i < planner->records->len; i++)
        if (!bf_names_are_holding(planner->holders,
                                  ((const BfRecord *)planner->records->pdata[i])->name))
            g_ptr_array_add(unclaimed, planner->records->pdata[i]);
    for (guint i = 0; i < planner->inputs->len; i++) {
        const BfInput *input = planner->inputs->pdata[i];
        BfAddress *address = planner->addresses->pdata[i];
        if (!address->is_new)
            inherit_formers(planner, address, input->name);
        for (guint k = 0; input->article && !input->is_private && k < unclaimed->len; k++)
            if (succeeds(planner, input, address, unclaimed->pdata[k]))
                add_former(planner, address, ((const BfRecord *)unclaimed->pdata[k])->name);
    }
}

static void name_newcomers(const Planner *planner) {
    g_autoptr(GPtrArray) present = bf_folder_list_records(planner->folder, BF_SHELF_SITE);
    for (guint i = 0; planner->how->keep && i < present->len; i++) {
        const BfRecord *record = present->pdata[i];
        if (*record->key.text && !bf_names_are_holding(planner->holders, record->name))
            bf_names_hold(planner->holders, record->name, NULL);
    }
    g_autoptr(GPtrArray) newcomers = g_ptr_array_new();
    for (guint i = 0; i < planner->inputs->len; i++)
        if (!g_hash_table_contains(planner->settled, planner->inputs->pdata[i]))
            g_ptr_array_add(newcomers, planner->inputs->pdata[i]);
    bf_names_make_distinct(newcomers, planner->holders, planner->how->notes);
}

GPtrArray *bf_addresses_assign(GPtrArray *inputs, BfFolder *folder, const BfAddressing *how) {
    GPtrArray *addresses = g_ptr_array_new_with_free_func(address_free);
    for (guint i = 0; i < inputs->len; i++)
        g_ptr_array_add(addresses, address_new(inputs->pdata[i], how->base));
    g_autoptr(GPtrArray) records = bf_folder_list_records(folder, BF_SHELF_ANY);
    g_autoptr(GHashTable) settled = g_hash_table_new(NULL, NULL);
    g_autoptr(BfNameHolders) holders = bf_name_holders_new();
    Planner planner = {inputs, addresses, folder, how, records, settled, holders};
    settle_known(&planner);
    find_formers(&planner);
    name_newcomers(&planner);
    for (guint i = 0; i < addresses->len; i++)
        bf_sort_texts(((BfAddress *)addresses->pdata[i])->formers);
    return addresses;
}
