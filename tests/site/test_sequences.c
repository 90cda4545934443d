/* Random lives of a site. No user's file changes, and every address of an article that is still
 * there leads to it. An article is known by its title, "Case-N-". */
#include "support/site.h"

#define STEPS 70
#define SLOTS 9 /* three names in each of three folders, so that names clash */

typedef struct {
    int id; /* 0 if the slot has no data */
    int seconds;
    int layout; /* of its text; 0 if it has none */
    gboolean is_private;
    char alias[64];
} Slot;

typedef struct {
    GRand *random;
    Slot slots[SLOTS];
    int last_id;
    GHashTable *addresses; /* each link below the site to the id of its article */
    GHashTable *folders;   /* the id of each article in the site to its folder */
    GPtrArray *own_files;  /* the user's, in the site and at the destination */
    guint followed, redirected;
} World;

static int pick(World *world, int count) {
    return g_rand_int_range(world->random, 0, count);
}

static char *slot_path(int slot, const char *ending) {
    static const char *const folders[] = {"", "a/", "b/"};
    static const char *const names[] = {"run", "test", "final"};
    return g_strconcat("data/", folders[slot / 3], names[slot % 3], ending, NULL);
}

static void write_slot(const World *world, int index) {
    static const char *const layouts[] = {
        "", "# Start\n\n# Tests\n\n{{< chart alpha >}}\n\n{{< chart beta >}}\n",
        "# Start\n\n# Tests\n\n{{< chart beta >}}\n\n# More\n\n{{< chart alpha >}}\n",
        "# All at once\n\n{{< chart alpha >}}\n\n{{< chart beta >}}\n"};
    const Slot *slot = &world->slots[index];
    g_autofree char *data = slot_path(index, ".xml");
    g_autofree char *article = slot_path(index, ".md");
    g_autofree char *title = g_strdup_printf("Case-%d-", slot->id);
    g_autofree char *text =
        g_strdup_printf("---\ntitle: %s\nprivate: %s\naliases: %s\n---\n%s", title,
                        slot->is_private ? "true" : "false", slot->alias, layouts[slot->layout]);
    bf_test_do("rm", "-f", data, article);
    if (slot->id)
        bf_test_write_results(data, title, slot->seconds);
    if (slot->id && slot->layout)
        bf_test_put(article, text);
}

static int read_id(const char *path) {
    g_autofree char *page = bf_test_get(path);
    const char *title = strstr(page, "Case-");
    return title ? (int)g_ascii_strtoll(title + strlen("Case-"), NULL, 10) : 0;
}

static GStrv shell_lines(const char *script, const char *argument) {
    g_autoptr(BfTestRun) run = bf_test_expect(0, "sh", "-c", script, argument);
    return g_strsplit(g_strchomp(run->out), "\n", -1);
}

/* The public articles are those that the sitemap has. */
static void survey(World *world) {
    g_hash_table_remove_all(world->folders);
    g_auto(GStrv) names =
        shell_lines("sed -n 's|.*example.org/\\(.*\\)/</loc>.*|\\1|p' $0/sitemap.xml", "out");
    for (char **name = names; *name; name++) {
        g_autofree char *page = g_strdup_printf("out/%s/index.html", *name);
        g_assert_true(
            g_hash_table_insert(world->folders, GINT_TO_POINTER(read_id(page)), g_strdup(*name)));
    }
}

static void check_addresses(World *world, const char *site) {
    GHashTableIter links;
    g_hash_table_iter_init(&links, world->addresses);
    for (gpointer link = NULL, id = NULL; g_hash_table_iter_next(&links, &link, &id);) {
        if (!g_hash_table_contains(world->folders, id)) {
            g_hash_table_iter_remove(&links);
            continue;
        }
        g_autofree char *address = g_build_filename(site, link, NULL);
        g_autofree char *page = bf_test_follow(address);
        if (read_id(page) != GPOINTER_TO_INT(id))
            g_error("%s was case %d, and leads to %s", address, GPOINTER_TO_INT(id), page);
        world->followed++;
        world->redirected += !g_str_has_prefix(address, page);
    }
}

static void learn_addresses(World *world) {
    GHashTableIter articles;
    g_hash_table_iter_init(&articles, world->folders);
    for (gpointer id = NULL, name = NULL; g_hash_table_iter_next(&articles, &id, &name);) {
        g_auto(GStrv) links = shell_lines("cd out; ls $0/*.html; grep -oE ' id=\"(alpha|beta)\"' "
                                          "$0/*.html | sed 's/: id=\"/#/; s/\"//'",
                                          name);
        for (char **link = links; *link; link++)
            g_hash_table_insert(world->addresses, g_strdup(*link), id);
    }
}

#define BUILD_OPTIONS "--format=html --base-url=https://example.org/"

static void build(World *world, const char *input, gboolean keep) {
    g_autofree char *before = bf_test_fingerprint("data");
    g_autoptr(BfTestRun) run = bf_test_expect(0, "sh", "-c", "\"$0\" build " BUILD_OPTIONS " $1 $2",
                                              BF_TEST_PROGRAM, input, keep ? "--keep" : "");
    g_test_message("build %s%s\n%s", input, keep ? " --keep" : "", run->err);
    g_autofree char *after = bf_test_fingerprint("data");
    g_assert_cmpstr(after, ==, before);
    if (keep)
        g_assert_null(strstr(run->err, "removed"));
    survey(world);
    for (int i = 0; g_str_equal(input, "data") && i < SLOTS; i++)
        if (world->slots[i].id)
            g_assert_cmpint(
                g_hash_table_contains(world->folders, GINT_TO_POINTER(world->slots[i].id)), !=,
                world->slots[i].is_private);
    check_addresses(world, "out");
    learn_addresses(world);
}

static void kill_a_build(World *world) {
    g_autofree char *fault = g_strdup_printf(
        "inject=?rename,?renameat,renameat2:signal=KILL:when=%d", 1 + pick(world, 25));
    /* The build may end before that call, and leaks cannot be sought under strace. */
    g_autoptr(BfTestRun) run = bf_test_run(
        "sh", "-c",
        "ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e \"$1\" \"$0\" build -j1 " BUILD_OPTIONS
        "; exit",
        BF_TEST_PROGRAM, fault, NULL);
    g_test_message("%s\n%s", fault, run->err);
    g_assert_true(run->status == 0 || run->status == 137);
}

static void publish(World *world) {
    build(world, "data", pick(world, 2));
    bf_test_do("benchfolio", "publish", "--rsync", "www");
    check_addresses(world, "www");
    for (int i = 0; i < SLOTS; i++) {
        g_autofree char *title = g_strdup_printf("Case-%d-", world->slots[i].id);
        if (world->slots[i].is_private)
            bf_assert_no_trace("www", title);
    }
}

/* To another folder under its name, or to another name with an alias. */
static void rename_slot(World *world, int from) {
    int to = pick(world, SLOTS);
    if (world->slots[to].id || world->slots[from].is_private)
        return;
    build(world, "data", FALSE);
    Slot *slot = &world->slots[to];
    *slot = world->slots[from];
    world->slots[from] = (Slot){0};
    if (to % 3 != from % 3) {
        slot->layout = MAX(slot->layout, 1);
        g_strlcpy(slot->alias, g_hash_table_lookup(world->folders, GINT_TO_POINTER(slot->id)),
                  sizeof slot->alias);
    }
    g_test_message("slot %d becomes %d, with alias \"%s\"", from, to, slot->alias);
    write_slot(world, from);
    write_slot(world, to);
    if (pick(world, 2))
        kill_a_build(world);
    build(world, "data", pick(world, 2));
}

static void add_own_file(World *world, const Slot *slot) {
    const char *folder = g_hash_table_lookup(world->folders, GINT_TO_POINTER(slot->id));
    char *path = g_strdup_printf("%s/%s/mine-%u.txt", pick(world, 2) ? "out" : "www",
                                 folder ? folder : "notes", world->own_files->len);
    bf_test_put(path, path);
    g_ptr_array_add(world->own_files, path);
}

static void edit_slot(World *world, int index) {
    Slot *slot = &world->slots[index];
    if (!slot->id) {
        *slot = (Slot){.id = ++world->last_id, .seconds = 8};
    } else if (index > 0 && pick(world, 5) == 0) {
        *slot = (Slot){0};
    } else {
        slot->seconds = 2 + pick(world, 7);
        slot->layout = pick(world, 4);
        slot->is_private = slot->layout && pick(world, 6) == 0;
    }
    g_test_message("slot %d: case %d, layout %d, private %d", index, slot->id, slot->layout,
                   slot->is_private);
    write_slot(world, index);
}

static void take_step(World *world) {
    int index = pick(world, SLOTS);
    int action = pick(world, 12);
    g_autofree char *file = slot_path(index, ".xml");
    if (action < 5 || !world->slots[index].id)
        edit_slot(world, index);
    else if (action == 5)
        build(world, "data", pick(world, 2));
    else if (action == 6)
        build(world, file, TRUE);
    else if (action == 7)
        kill_a_build(world);
    else if (action == 8)
        publish(world);
    else if (action == 9)
        add_own_file(world, &world->slots[index]);
    else
        rename_slot(world, index);
    for (guint i = 0; i < world->own_files->len; i++)
        bf_assert_file_holds(world->own_files->pdata[i], world->own_files->pdata[i]);
}

static void test_sequence(gconstpointer seed) {
    bf_test_start_afresh();
    g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    g_autoptr(GHashTable) addresses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GPtrArray) own_files = g_ptr_array_new_with_free_func(g_free);
    World world = {
        .random = random, .addresses = addresses, .folders = folders, .own_files = own_files};
    edit_slot(&world, 0);
    for (int step = 0; step < STEPS; step++)
        take_step(&world);
    publish(&world);
    g_test_message("followed %u links, %u through a redirect", world.followed, world.redirected);
    g_assert_cmpuint(world.followed, >, 0);
}

/* `-m thorough` tries more seeds. */
int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    for (guint seed = 1; seed <= (g_test_thorough() ? 40 : 3); seed++) {
        g_autofree char *name = g_strdup_printf("/sequences/%u", seed);
        g_test_add_data_func(name, GUINT_TO_POINTER(seed), test_sequence);
    }
    return g_test_run();
}
