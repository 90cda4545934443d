/* The two promises: what the release 4fca1ba stored still opens whole, and what read its outputs
 * still finds them. The script `record` wrote released/. Additions and new looks are allowed. */
#include "support/results.h"

#include <jansson.h>
#include <libxml/HTMLparser.h>
#include <libxml/xpath.h>
#include <math.h>

typedef struct {
    const char *name;
    const char *file;
    const char *second_file; /* or NULL, so it comes last among a command's arguments */
} Dataset;

static const Dataset datasets[] = {{"lab", "lab.xml", NULL},
                                   {"sheet", "sheet.csv", NULL},
                                   {"commands", "commands.json", NULL},
                                   {"go", "before.txt", "after.txt"}};

/* The scratch folder gets the inputs and the drafts, with plain/ and released/ beside them. */
static void lay_out_files(void) {
    bf_test_start_afresh();
    bf_test_do("sh", "-c",
               "cd \"$0/tests/promises\" && cp -r inputs/* released/drafts/* released plain "
               "../../data/mds-mitigation-impact.txt \"$OLDPWD\"",
               BF_SOURCE_DIR);
}

static GStrv read_lines(const char *path) {
    g_autofree char *text = bf_test_get(path);
    g_assert_cmpstr(text, !=, "");
    return g_strsplit(g_strchomp(text), "\n", -1);
}

static void assert_all_written(const char *list, const char *folder) {
    g_auto(GStrv) names = read_lines(list);
    for (GStrv name = names; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (!bf_test_exists(path))
            g_error("%s is no longer written", path);
    }
}

/* Objects may gain members and lists items. A message or hint is for people, and may be reworded.
 */
static gboolean json_covers(json_t *new, json_t *old, GString *missing) {
    if (json_is_number(old))
        return json_is_number(new) && fabs(json_number_value(new) - json_number_value(old)) <=
                                          1e-9 * fabs(json_number_value(old));
    if (json_is_object(old)) {
        const char *name;
        json_t *value;
        json_object_foreach(old, name, value) {
            json_t *member = json_object_get(new, name);
            gboolean is_prose = g_str_equal(name, "message") || g_str_equal(name, "hint");
            if (is_prose ? !member : !json_covers(member, value, missing)) {
                g_string_append_printf(missing, " in %s", name);
                return FALSE;
            }
        }
        return json_is_object(new);
    }
    if (!json_is_array(old))
        return json_equal(new, old);
    size_t next = 0;
    for (size_t i = 0; i < json_array_size(old); i++) {
        g_autoptr(GString) first = g_string_new(NULL);
        g_autoptr(GString) later = g_string_new(NULL);
        gboolean found = FALSE;
        while (!found && next < json_array_size(new))
            found = json_covers(json_array_get(new, next++), json_array_get(old, i),
                                first->len ? later : first);
        if (!found) {
            g_string_append_printf(missing, "%s in item %zu", first->str, i);
            return FALSE;
        }
    }
    return json_is_array(new);
}

static void assert_json_covers(const char *text, const char *old_path) {
    g_autofree char *old_text = bf_test_get(old_path);
    json_t *old = json_loads(old_text, 0, NULL);
    json_t *new = json_loads(text, 0, NULL);
    g_assert_nonnull(old);
    g_autoptr(GString) missing = g_string_new(NULL);
    if (!json_covers(new, old, missing))
        g_error("a value is lost or changed%s of %s:\n%s", missing->str, old_path, text);
    json_decref(old);
    json_decref(new);
}

/* The same rows in the same order; columns may be added on the right. */
static void assert_csv_covers(char *text, const char *old_path) {
    g_auto(GStrv) old = read_lines(old_path);
    g_auto(GStrv) new = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(new), ==, g_strv_length(old));
    for (guint i = 0; old[i]; i++) {
        g_autofree char *widened = g_strconcat(old[i], ",", NULL);
        if (!g_str_has_prefix(new[i], widened))
            g_assert_cmpstr(new[i], ==, old[i]);
    }
}

static void test_outputs(gconstpointer data) {
    const Dataset *set = data;
    lay_out_files();
    g_autofree char *csv = g_strdup_printf("released/exports/%s.csv", set->name);
    g_autoptr(BfTestRun) rows =
        bf_test_expect(0, "benchfolio", "export", "--to=csv", set->file, set->second_file);
    assert_csv_covers(rows->out, csv);

    static const char *const reports[][4] = {
        {"exports", "json", "export", "--to=json"},
        {"reports", "compare.json", "compare", "--format=json"},
        {"reports", "check.json", "check", "--format=json"}};
    for (gsize i = 0; i < G_N_ELEMENTS(reports); i++) {
        const char *const *report = reports[i];
        g_autofree char *old =
            g_strdup_printf("released/%s/%s.%s", report[0], set->name, report[1]);
        /* Only check needs telling to merge; the others are given their format twice. */
        const char *merge = g_str_equal(report[2], "check") ? "--merge" : report[3];
        g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", report[2], report[3], merge,
                                                  set->file, set->second_file);
        assert_json_covers(run->out, old);
    }

    g_autofree char *figures = g_strdup_printf("released/figures/%s.txt", set->name);
    bf_test_do("benchfolio", "figures", "-o", "figures", set->file, set->second_file);
    assert_all_written(figures, "figures");
}

static void test_exports(gconstpointer data) {
    const Dataset *set = data;
    lay_out_files();
    g_autofree char *csv = g_strdup_printf("released/exports/%s.csv", set->name);
    g_autofree char *json = g_strdup_printf("released/exports/%s.json", set->name);
    g_autofree char *xml = g_strdup_printf("released/exports/%s.xml", set->name);
    const char *exports[] = {csv, json, xml};
    for (gsize i = 0; i < G_N_ELEMENTS(exports); i++) {
        g_autoptr(BfTestRun) run =
            bf_test_expect(0, "benchfolio", "export", exports[i], "--to=csv");
        assert_csv_covers(run->out, csv);
    }
    g_autoptr(BfTestRun) whole = bf_test_expect(0, "benchfolio", "export", json, "--to=json");
    assert_json_covers(whole->out, json);
    g_autofree char *verdicts = g_strdup_printf("released/reports/%s.compare.json", set->name);
    g_autoptr(BfTestRun) compared =
        bf_test_expect(0, "benchfolio", "compare", json, "--format=json");
    assert_json_covers(compared->out, verdicts);
}

/* The numbers of a text, and the words that stand for one or give its sign. New checks may
 * add to a count of warnings. */
static char *find_figures(const char *text) {
    g_autoptr(GRegex) figure = g_regex_new(
        "[-+−]?\\d+([.,]\\d+)*%?|\\b(two|three|four|five|six|seven|eight|nine|ten|faster|slower|"
        "higher|lower|better|worse|more|less|gains?|loss(es)?|PASS|FAIL)\\b(?! warning)",
        0, 0, NULL);
    GString *figures = g_string_new(NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(figure, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 0);
        g_string_append_printf(figures, "%s ", word);
    }
    return g_string_free(figures, FALSE);
}

/* A page's charts by their anchors, and the figures of each paragraph, item and cell with any. */
static GPtrArray *outline_page(const char *path) {
    g_autofree char *text = bf_test_get(path);
    xmlDoc *page = htmlReadDoc(BAD_CAST text, NULL, "UTF-8", HTML_PARSE_NOERROR);
    xmlXPathContext *context = xmlXPathNewContext(page);
    xmlXPathObject *found =
        xmlXPathEval(BAD_CAST "(//p | //li | //td)[not(ancestor::aside)] | //figure/@id", context);
    GPtrArray *outline = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < xmlXPathNodeSetGetLength(found->nodesetval); i++) {
        xmlNode *node = found->nodesetval->nodeTab[i];
        char *content = (char *)xmlNodeGetContent(node);
        g_autofree char *item =
            node->type == XML_ATTRIBUTE_NODE ? g_strdup(content) : find_figures(content);
        if (*item)
            g_ptr_array_add(outline, g_steal_pointer(&item));
        xmlFree(content);
    }
    xmlXPathFreeObject(found);
    xmlXPathFreeContext(context);
    xmlFreeDoc(page);
    return outline;
}

static void assert_same_figures(const char *name) {
    g_autofree char *old_path = g_strdup_printf("released/texts/%s.html", name);
    g_autofree char *all = g_strdup_printf("out/%s/all.html", name);
    g_autofree char *first = g_strdup_printf("out/%s/index.html", name);
    const char *new_path = bf_test_exists(all) ? all : first;
    g_autoptr(GPtrArray) old = outline_page(old_path);
    g_autoptr(GPtrArray) new = outline_page(new_path);
    g_assert_cmpuint(old->len, >, 1);
    guint kept = 0;
    for (guint i = 0; i < new->len &&kept < old->len; i++)
        kept += g_str_equal(new->pdata[i], old->pdata[kept]);
    if (kept < old->len)
        g_error("%s no longer says \"%s\", as %s did", new_path, (char *)old->pdata[kept],
                old_path);
}

static void test_articles(void) {
    static const char *const articles[] = {
        "lab",    "sheet", "commands", "go",   "shortcodes",
        "merged", "marks", "range",    "page", "mds-mitigation-impact"};
    lay_out_files();
    g_autofree char *config = bf_test_source_path("tests/promises/benchfolio.yaml");
    bf_test_do("cp", config, ".");
    bf_test_do("sh", "-c", "\"$0\" build *.md --format html", BF_TEST_PROGRAM);
    for (gsize i = 0; i < G_N_ELEMENTS(articles); i++)
        assert_same_figures(articles[i]);
    assert_all_written("released/paths.txt", "out");
    g_autofree char *feed = bf_test_get("out/feed.xml");
    bf_assert_contains(feed, "https://example.org/lab/lab/");
    g_assert_null(strstr(feed, "Every shortcode"));
}

static void test_templates(void) {
    lay_out_files();
    bf_test_do("sed", "-i", "s/^  accent: .*/  accent: \"#123456\"/",
               "released/templates/theme.yaml");
    g_autoptr(BfTestRun) run =
        bf_test_expect(0, "benchfolio", "build", "lab.md", "shortcodes.md", "--templates",
                       "released/templates", "--base-url", "https://example.org/");
    g_assert_null(strstr(run->err, "released/templates"));
    g_assert_true(bf_test_exists("out/lab/lab.pdf"));
    bf_test_do("grep", "-rq", "#123456", "out/assets");

    static const char *const parts[][2] = {{"out/index.html", "Two kernels in Zürich"},
                                           {"out/index.html", "<svg"},
                                           {"out/feed.xml", "https://example.org/lab/"},
                                           {"out/lab/index.html", "9 March 2024"},
                                           {"out/lab/index.html", "href=\"figures/pack-1.svg\""},
                                           {"out/lab/index.html", "<svg"},
                                           {"out/lab/index.html", "80,112"},
                                           {"out/shortcodes/index.html", "href=\"blocks.html\""},
                                           {"out/shortcodes/blocks.html", "alt=\"A rig\""},
                                           {"out/shortcodes/blocks.html", "A callout."}};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *page = bf_test_get(parts[i][0]);
        bf_assert_contains(page, parts[i][1]);
    }
}

/* Only the old manifest and list say that sheet/ may be replaced and commands/ removed. */
static void test_site(void) {
    lay_out_files();
    bf_test_do("cp", "-r", "released/site", "out");
    bf_test_do("cp", "-r", "released/site", "www");
    bf_test_remove("www/.benchfolio");
    bf_test_do("cp", "released/published.json", "www/.benchfolio-published.json");
    bf_test_put("out/CNAME", "example.org\n");
    bf_test_put("www/other.html", "Not ours.\n");
    bf_test_remove("sheet.md");
    bf_test_do("sed", "-i", "s/855/877/", "sheet.csv");

    g_assert_true(bf_test_exists("www/commands/index.html"));
    bf_test_do("benchfolio", "build", "sheet.csv", "--format", "html");
    g_assert_false(bf_test_exists("out/commands"));
    bf_test_do("benchfolio", "publish", "--rsync", "www");
    g_assert_false(bf_test_exists("www/commands/index.html"));
    g_assert_true(bf_test_exists("www/CNAME"));
    g_assert_true(bf_test_exists("www/other.html"));
    g_autofree char *page = bf_test_get("www/sheet/index.html");
    bf_assert_contains(page, "877");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(datasets); i++) {
        g_autofree char *outputs = g_strconcat("/promises/outputs/", datasets[i].name, NULL);
        g_autofree char *exports = g_strconcat("/promises/exports/", datasets[i].name, NULL);
        g_test_add_data_func(outputs, &datasets[i], test_outputs);
        g_test_add_data_func(exports, &datasets[i], test_exports);
    }
    g_test_add_func("/promises/articles", test_articles);
    g_test_add_func("/promises/templates", test_templates);
    g_test_add_func("/promises/site", test_site);
    return g_test_run();
}
