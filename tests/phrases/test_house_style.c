/* A house style reaches every word of an article, and its mistakes are errors with their place. */
#include "base/settings.h"
#include "support/results.h"

#include <string.h>

typedef GHashTable Set;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Set, g_hash_table_unref)

static Set *set_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Adds each match of the pattern's first group. As UTF-8, the text would be validated for each. */
static Set *add_matches(Set *set, const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_hash_table_add(set, g_match_info_fetch(match, 1));
    return set;
}

static char *replace(const char *pattern, const char *text, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

static void append_files(GString *out, const char *folder, const char *ending) {
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = g_str_has_suffix(name, ending) ? bf_test_slurp(path) : NULL;
        if (text)
            g_string_append_c(g_string_append(out, text), '\n');
        append_files(out, path, ending);
    }
}

static char *read_sources(const char *relative, const char *ending) {
    g_autofree char *folder = bf_test_source_path(relative);
    GString *text = g_string_new(NULL);
    append_files(text, folder, ending);
    return g_string_free(text, FALSE);
}

/* As one file, which does not parse if two of them have the same phrase. */
static BfSetting *read_phrases(void) {
    g_autofree char *text = read_sources("templates/phrases", ".yaml");
    g_autoptr(GError) error = NULL;
    BfSetting *phrases = bf_settings_parse(text, strlen(text), (BfPosition){0}, &error);
    g_assert_no_error(error);
    return phrases;
}

/* The code puts some names together, as "topic-%s" or from "components" and "by-run". */
static gboolean is_composed(Set *literals, const char *name) {
    for (const char *dash = strchr(name, '-'); dash; dash = strchr(dash + 1, '-')) {
        g_autofree char *stem = g_strndup(name, dash - name);
        g_autofree char *format = g_strconcat(stem, "-%s", NULL);
        if (g_hash_table_contains(literals, format) ||
            (g_hash_table_contains(literals, stem) && g_hash_table_contains(literals, dash + 1)))
            return TRUE;
    }
    return FALSE;
}

static void test_names_agree(void) {
    g_autoptr(BfSetting) phrases = read_phrases();
    g_autofree char *code = read_sources("src", ".c");
    g_autofree char *wordings = read_sources("templates/phrases", ".yaml");
    g_autoptr(Set) literals = add_matches(set_new(), "\"([a-z%-]+)(?=\")", code);
    g_autoptr(Set) wanted = add_matches(set_new(), "{{> *([a-z-]+)", wordings);
    add_matches(wanted, "\"((?:check|chart|say|note)-(?!titles|runs|ref-format)[a-z-]+)\"", code);
    add_matches(wanted, "\\bbf_(?:term|term_at|fill)\\(\\s*\"([a-z-]+)\"", code);
    add_matches(
        wanted,
        "\\b(?:bf_words|bf_sentence|bf_phrase|bf_\\w+_fill|say)\\([a-z>-]+,\\s*\"([a-z-]+)\"",
        code);
    g_assert_cmpuint(g_hash_table_size(wanted), >, 300);
    g_autoptr(GList) names = g_hash_table_get_keys(wanted);
    for (const GList *name = names; name; name = name->next) {
        if (!bf_setting_get(phrases, name->data))
            g_test_fail_printf("no file has the phrase %s", (char *)name->data);
    }
    for (guint i = 0; i < phrases->items->len; i++) {
        const char *name = ((BfSetting *)phrases->items->pdata[i])->name;
        if (!g_hash_table_contains(wanted, name) && !g_hash_table_contains(literals, name) &&
            !is_composed(literals, name))
            g_test_fail_printf("nothing uses the phrase %s", name);
    }
}

/* The same tags and punctuation, with each word a marker. */
static void append_marked(GString *out, const BfSetting *wording) {
    g_autofree char *marked = replace("{{.*?}}(*SKIP)(*FAIL)|[A-Za-z]+", wording->text, "ж");
    g_autofree char *quoted = replace("'", marked, "''");
    g_string_append_printf(out, "  - '%s'\n", quoted);
}

/* The templates print what the program gives them, and no word of their own. */
static void write_templates(gboolean marked) {
    bf_test_put("house/article.html",
                "{{page.title}} {{#article}}{{kicker}} {{summary}} {{date_text}}{{/article}} "
                "{{#sections}} {{title}} {{{content}}}{{/sections}}");
    bf_test_put("house/chart.html", " {{title}} {{subtitle}} {{caption}} {{alt}} {{{wide_svg}}} "
                                    "{{{narrow_svg}}} {{#table}}{{> table}}{{/table}}");
    bf_test_put("house/table.html", " {{label}} {{{content}}} {{caption}} ");
    bf_test_put("house/panels.html", "{{{content}}}");
    bf_test_put("house/explore.html", "{{page.title}}");
    g_autoptr(BfSetting) phrases = read_phrases();
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; marked && i < phrases->items->len; i++) {
        const BfSetting *phrase = phrases->items->pdata[i];
        g_string_append_printf(out, "%s:\n", phrase->name);
        if (phrase->kind == BF_SETTING_TEXT)
            append_marked(out, phrase);
        for (guint w = 0; w < phrase->items->len; w++)
            append_marked(out, phrase->items->pdata[w]);
    }
    bf_test_put("house/phrases/all.yaml", out->str);
}

/* In lower case. */
static Set *add_words(Set *words, const char *text) {
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return add_matches(words, "([a-z]{2,})", lower);
}

typedef struct {
    const char *name;
    const char *data; /* in the checkout; without it, a table that `write_table` makes */
    guint systems, variants, samples;
    const char *front, *body;
} Case;

/* Gains and losses of every size, a zero, a gap, a wild value and a noisy one. */
static char *write_table(const Case *shape) {
    static const double ratios[] = {1, 1.3, 0.8, 4, 0.2, 1.001, 1.5, 40, 0, 1.1, 1.2, 1.25};
    GString *table = g_string_new("test,system,variant,unit,value,se,n\n");
    for (guint i = 0; i < G_N_ELEMENTS(ratios) * shape->systems * shape->variants; i++) {
        guint v = i % shape->variants, s = i / shape->variants % shape->systems;
        guint t = i / shape->variants / shape->systems;
        if (t == 9 && s == 0 && v == 1)
            continue;
        double value = 1e4 * (v ? ratios[t] * (1 + 0.05 * (v - 1) + 0.03 * s * (t % 3)) : 1);
        g_string_append_printf(table, "t%u,s%u,v%u,%s,%.0f,", t, s, v, t % 2 ? "ms" : "MB/s",
                               value);
        if (shape->samples > 1)
            g_string_append_printf(table, "%.0f", value * (t == 2 ? 0.1 : 0.001));
        g_string_append_printf(table, ",%u\n", shape->samples);
    }
    return g_string_free(table, FALSE);
}

#define SYSTEMS "compare: variant\ngroup: system\n"
#define EVERY_SHORTCODE                                                                            \
    "{{< versus t1 >}} {{< versus t3 as=value >}} {{< versus t2 t4 t6 as=performance >}} "         \
    "{{< versus t0 group=s1 >}} {{< within >}} {{< verdict >}} {{< verdict as=counts >}} "         \
    "{{< verdict t0 >}} {{< tally >}} {{< overall >}} {{< overall as=count >}} {{< spread t3 >}} " \
    "{{< size t3 >}} {{< size t1 t6 >}} {{< name >}} {{< where except=s0 >}} {{< count runs >}} "  \
    "{{< count failures >}}\n\n{{< findings >}}\n\n{{< exclusions >}}\n\n{{< omitted >}}\n\n"      \
    "{{< geomean without=t7 >}}\n\n{{< heatmap >}}\n\n{{< verdicts >}}\n\n{{< ranking >}}\n\n"     \
    "{{< changes limit=3 group=s0 >}}\n\n{{< panels t1 t2 >}}\n\n{{< systems >}}\n\n"              \
    "{{< results >}}\n"

static const Case cases[] = {
    {"change", NULL, 1, 2, 4, "compare: variant\ndate: 2024-03-05\n", ""},
    {"systems", NULL, 3, 2, 1, SYSTEMS, ""},
    {"cost", NULL, 2, 2, 4, SYSTEMS "story: cost\nfeature: v1\n", ""},
    {"contest", NULL, 1, 4, 4,
     "compare: variant\nsubject: v2\nwatts: {v0: 90, v1: 200, v2: 120}\n"
     "prices: {v0: 100, v1: 300, v2: 150, v3: 700}\n",
     ""},
    {"profile", NULL, 1, 1, 4, "compare: variant\n", ""},
    {"authored", NULL, 3, 3, 4, SYSTEMS "exclusions:\n  - {test: t11, reason: t11}\n",
     EVERY_SHORTCODE},
    {"failures", "tests/story/cases/newfails.xml", .front = "", .body = ""},
    {"scaling", "docs/examples/threads.csv", .front = "", .body = ""},
    {"history", "docs/examples/nights.csv", .front = "story: history\n", .body = ""},
};

/* The name of the file, and the singular of a column's. */
#define DATA_WORDS "data thread"

/* The words of its pages and PDF that are not the data's or the author's own. */
static GList *find_english(const Case *shape, Set *words) {
    g_autofree char *source = shape->data ? bf_test_source_path(shape->data) : NULL;
    g_autofree char *data = source ? bf_test_slurp(source) : write_table(shape);
    g_autofree char *article =
        g_strconcat("---\ndata: data\n", shape->front, "---\n", shape->body, NULL);
    bf_test_put("data", data);
    bf_test_put("a.md", article);
    bf_test_put("benchfolio.yaml", "title: ж\n");
    bf_test_do("benchfolio", "build", "a.md", "--templates", "house");

    g_autofree char *folder = bf_test_scratch_path("out/a");
    g_autoptr(GString) pages = g_string_new(NULL);
    append_files(pages, folder, ".html");
    g_autofree char *text = replace("<[^>]*>|&[#a-z0-9]+;", pages->str, " ");
    g_autoptr(BfTestRun) pdf = bf_test_expect(0, "pdftotext", "out/a/a.pdf", "-");
    add_words(add_words(words, text), pdf->out);

    g_autofree char *values = replace("</?\\w+>", data, " ");
    g_autoptr(Set) own = add_words(add_words(set_new(), values), DATA_WORDS);
    GList *english = NULL;
    g_autoptr(GList) all = g_hash_table_get_keys(words);
    for (const GList *word = all; word; word = word->next)
        english =
            g_hash_table_contains(own, word->data) ? english : g_list_prepend(english, word->data);
    return english;
}

static void test_no_english(gconstpointer shape) {
    bf_test_start_afresh();
    write_templates(TRUE);
    g_autoptr(Set) words = set_new();
    g_autoptr(GList) english = find_english(shape, words);
    g_autoptr(GString) list = g_string_new(NULL);
    for (const GList *word = english; word; word = word->next)
        g_string_append_printf(list, " %s", (char *)word->data);
    if (english)
        g_test_fail_printf("no phrase has these words:%s", list->str);
}

static void test_english_is_seen(void) {
    bf_test_start_afresh();
    write_templates(FALSE);
    g_autoptr(Set) words = set_new();
    g_autoptr(GList) english = find_english(&cases[0], words);
    g_assert_cmpuint(g_list_length(english), >, 100);
    /* Of a caption, of alt text, and of the PDF alone. */
    g_assert_true(g_hash_table_contains(words, "whiskers"));
    g_assert_true(g_hash_table_contains(words, "against"));
    g_assert_true(g_hash_table_contains(words, "page"));
}

static void test_mistakes(void) {
    static const char *const mistakes[][2] = {
        {"chart-shared-note: 'All: {{notes}}'", "no variable \"notes\"; did you mean \"note\"?"},
        {"chart-shared-note: 'All: %s'", "\"chart-shared-note\" lacks {{note}}"},
        {"chart-whiskers: '{{size}}'", "no variable \"size\""},
        {"headline-change: '{{#main}}{{sizee}}{{/main}}'", "no variable \"sizee\""},
        {"headline-change: '{{> fastr}}'", "there is no phrase \"fastr\""},
        {"chart-whiskers: '{{#open'", "never closed"},
        {"note-months: [Jan, Feb]", "takes 12 wordings, not 2"},
        {"chart-whiskers: {a: b}", "expected a single value"},
        /* These are worded with the chart, with its table, and with the story. */
        {"chart-whiskers: '{{> chart-whiskers}}'", "does a partial include itself?"},
        {"chart-head-run: '{{> chart-head-run}}'", "does a partial include itself?"},
        {"page-opening: '{{> page-opening}}'", "does a partial include itself?"},
    };
    bf_test_start_afresh();
    bf_test_write_results("r.xml", "R", 8);
    for (gsize i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autofree char *file = g_strconcat("and: und\n", mistakes[i][0], "\n", NULL);
        bf_test_put("house/phrases/ours.yaml", file);
        g_autoptr(BfTestRun) run =
            bf_test_expect(2, "benchfolio", "build", "r.xml", "--templates", "house");

        bf_assert_contains(run->err, "ours.yaml:2:1: error: ");
        bf_assert_contains(run->err, mistakes[i][1]);
        g_assert_false(bf_test_exists("out/r/index.html"));
    }
}

static void test_documented_variables(void) {
    g_autofree char *manual = read_sources("docs", "phrases.md");
    g_autofree char *table = replace("(?m)^[^|\\n].*$", strstr(manual, "| About |"), "");
    g_autoptr(Set) variables = add_matches(set_new(), "`([a-z_]+)`", table);
    g_assert_cmpuint(g_hash_table_size(variables), >, 50);
    g_autoptr(GString) phrase = g_string_new("kicker: x");
    g_autoptr(GList) names = g_hash_table_get_keys(variables);
    for (const GList *name = names; name; name = name->next)
        g_string_append_printf(phrase, " {{%s}}", (char *)name->data);
    bf_test_start_afresh();
    bf_test_write_results("r.xml", "R", 8);
    bf_test_put("house/phrases/ours.yaml", phrase->str);
    bf_test_do("benchfolio", "draft", "r.xml", "--templates", "house");
}

static void test_text_stays_text(void) {
    bf_test_start_afresh();
    bf_test_put("r.csv", "test,run,ms\nT,old,10\nT,{{unit}} %n,8\nU,old,10\nU,{{unit}} %n,7\n");
    bf_test_put("house/phrases/ours.yaml",
                "chart-alt-values: '<b>%s%n *{{low}}* {{low_run}} {{high}} {{high_run}} {{unit}}'\n"
                "chart-axis-same: жжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжж\n"
                "chart-changes-caption: Rechts ist besser.\n");
    bf_test_do("benchfolio", "figures", "r.csv", "--templates", "house", "-o", "figures");
    g_autofree char *folder = bf_test_scratch_path("figures");
    g_autoptr(GString) figures = g_string_new(NULL);
    append_files(figures, folder, ".svg");
    bf_assert_contains(figures->str, "&lt;b&gt;%s%n *8* {{unit}} %n 10 old ms");
    bf_assert_contains(figures->str, "Rechts ist besser.");
    bf_assert_contains(figures->str, "жжж");
    g_assert_true(g_utf8_validate(figures->str, -1, NULL));
}

/* The digest is of the data, so a new house style does not make a draft stale. */
static void test_digest_ignores_style(void) {
    bf_test_start_afresh();
    bf_test_write_results("r.xml", "R", 8);
    bf_test_do("benchfolio", "draft", "r.xml", "--plain", "-o", "r.md");
    write_templates(TRUE);
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "build", "r.md", "--templates",
                                              "house", "--format", "html");
    g_assert_null(strstr(run->err, "stale-wording"));
    bf_test_write_results("r.xml", "R", 20);
    g_autoptr(BfTestRun) again = bf_test_expect(0, "benchfolio", "build", "r.md", "--templates",
                                                "house", "--format", "html");
    bf_assert_contains(again->err, "stale-wording");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/house-style/names-agree", test_names_agree);
    g_test_add_func("/house-style/english-is-seen", test_english_is_seen);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/house-style/no-english/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_no_english);
    }
    g_test_add_func("/house-style/mistakes", test_mistakes);
    g_test_add_func("/house-style/documented-variables", test_documented_variables);
    g_test_add_func("/house-style/text-stays-text", test_text_stays_text);
    g_test_add_func("/house-style/digest-ignores-style", test_digest_ignores_style);
    return g_test_run();
}
