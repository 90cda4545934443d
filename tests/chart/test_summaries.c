/* The charts of several results say what the data says. Expected figures are worked out from the
 * inputs. */
#include "base/text.h"
#include "chart/study.h"

#include <math.h>

static void add_mixed_changes(Study *study) {
    add_pair(study, "Boot", "", "10", "1100", NULL);
    add_pair(study, "Store", "Size: 1 - Mode: Read", "100", "200", NULL);
    add_pair(study, "Store", "Size: 1 - Mode: Write", "100", "50", NULL);
    add_pair(study, "Web", "Clients: 8", "100", "110", NULL);
    add_pair(study, "Web", "Clients: 64", "100", "101", NULL);
}

static void test_outlier_does_not_flatten_changes(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    add_mixed_changes(&study);
    bf_test_add_value(bf_test_add_result(study.dataset, "Lone", "", "TPS", BF_DIRECTION_HIGHER), 0,
                      "5", NULL);
    show(&study, bf_chart_new_changes(analysed(&study), 0, 0));
    g_assert_cmpstr(bf_chart_get_name(study.chart), ==, "changes_new");
    assert_grid(&study,
                "Result|Performance|Verdict\nBoot|110×|untested\nStore Read|+100.0%|untested\n"
                "Web Clients: 8|+10.0%|untested\nWeb Clients: 64|+1.0%|untested\nStore "
                "Write|−50.0%|untested\n");
    double doubling = nth(&study, BF_ITEM_BAR, 1)->box.width;
    g_assert_cmpfloat_with_epsilon(doubling, nth(&study, BF_ITEM_BAR, 4)->box.width, 0.01);
    g_assert_cmpfloat(doubling, >, 150);
    g_assert_cmpuint(count(&study, BF_ITEM_POLYGON), ==, 1);
    text(&study, "Not shown: 1 result that either run lacks, or that is zero or less.");

    show(&study, bf_chart_new_changes(analysed(&study), 0, 3));
    g_assert_cmpstr(bf_chart_get_name(study.chart), ==, "changes_new_top-3");
    text(&study, "−50.0%");
    g_assert_null(bf_test_find_text(study.scene, "+10.0%"));
    g_assert_null(summarise(&study, BF_CHART_VERDICTS));
    g_assert_null(summarise(&study, BF_CHART_HEATMAP));
    g_assert_null(summarise(&study, BF_CHART_SYSTEMS));
}

static void test_geomean_with_and_without(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    add_mixed_changes(&study);
    show(&study, bf_chart_new_geomean(analysed(&study), NULL));
    text(&study, "+161.5%"); /* (110 × 2 × 0.5 × 1.1 × 1.01) ^ (1/5) */
    text(&study, "5 results");
    g_autoptr(GArray) without = g_array_new(FALSE, TRUE, sizeof(guint));
    g_array_set_size(without, 1);
    show(&study, bf_chart_new_geomean(analysed(&study), without));
    g_assert_cmpstr(bf_chart_get_name(study.chart), ==, "overall_geomean_without-boot");
    text(&study, "+2.7%"); /* 1.111 ^ (1/4) */
    text(&study, "4 results");
    bf_assert_contains(bf_chart_get_subtitle(study.chart), "without Boot");
}

static void test_labels_tell_results_apart(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    add_pair(&study, "Disk", "Read: Fast", "1", "2", NULL);
    add_pair(&study, "Disk", "Write: Fast", "1", "3", NULL);
    bf_set_text(&add_pair(&study, "Disk", "Read: Fast", "1", "4", NULL)->unit, "IOPS");
    bf_set_text(&add_pair(&study, "Disk", "Read: Fast", "1", "5", NULL)->version, "2.0");
    add_pair(&study, "Disk", "Read: Fast", "1", "6", NULL);
    show(&study, bf_chart_new_changes(analysed(&study), 0, 0));
    g_autoptr(BfGrid) grid = bf_chart_tabulate(study.chart);
    g_autoptr(GHashTable) labels = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = 1; row <= 5; row++)
        g_assert_true(g_hash_table_add(labels, (gpointer)bf_grid_get(grid, row, 0)));
}

static void test_two_factors(void) {
    g_auto(Study) study = STUDY_OF("A: old", "A: new", "B: old", "B: new");
    BfResult *result = add_pair(&study, "Web", "", "100.0", "150.0", "0.1");
    bf_test_add_value(result, 2, "200.0", NULL);
    bf_test_add_value(result, 3, "300.0", NULL);
    add_pair(&study, "Only A", "", "100.0", "50.0", "0.1");
    show_result(&study, 0);
    g_assert_cmpint(nth(&study, BF_ITEM_BAR, 1)->look.paint, ==,
                    nth(&study, BF_ITEM_BAR, 3)->look.paint);
    g_assert_cmpint(nth(&study, BF_ITEM_BAR, 2)->look.paint, ==, BF_PAINT_BASELINE);
    text(&study, "B");
    show(&study, summarise(&study, BF_CHART_SYSTEMS));
    assert_grid(
        &study,
        "Run|Relative performance\nA: old|1.00×\nA: new|1.50×\nB: old|2.00×\nB: new|3.00×\n");
    show(&study, summarise(&study, BF_CHART_HEATMAP));
    assert_grid(&study, "Result|A: new|B: new\nWeb|▲ +50.0%|+50.0%\nOnly A|▼ −50.0%|–\n");
}

static void test_heatmap_keeps_programs_together(void) {
    static const char *const results[][3] = {
        {"Web", "Small", "90"}, {"Disk", "", "150"}, {"Web", "Large", "400"}};
    g_auto(Study) study = STUDY_OF("a", "b", "c");
    for (gsize i = 0; i < G_N_ELEMENTS(results); i++)
        add_pair(&study, results[i][0], results[i][1], "100", results[i][2], NULL);
    show(&study, summarise(&study, BF_CHART_HEATMAP));
    assert_grid(&study, "Result|b|c\nWeb Large|+300.0%|–\nWeb Small|−10.0%|–\nDisk|+50.0%|–\n");
}

static void test_similar_run_names_get_distinct_files(void) {
    g_auto(Study) study = STUDY_OF("base", "-O2", "o2");
    bf_test_add_value(add_pair(&study, "Test", "", "1", "2", NULL), 2, "3", NULL);
    g_autoptr(BfChart) first = bf_chart_new_changes(analysed(&study), 0, 0);
    g_autoptr(BfChart) second = bf_chart_new_changes(analysed(&study), 1, 0);
    g_assert_cmpstr(bf_chart_get_name(first), !=, bf_chart_get_name(second));
}

static void test_card(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    add_mixed_changes(&study);
    show_result(&study, 0);
    g_autofree char *title = g_strnfill(500, 'W');
    g_autoptr(GBytes) png = bf_chart_render_card(study.chart, bf_test_fonts(), title, NULL, NULL);
    static const guchar size[] = {'I',       'H',        'D', 'R', 0,        0,
                                  1200 >> 8, 1200 & 255, 0,   0,   630 >> 8, 630 & 255};
    g_assert_cmpmem((const char *)g_bytes_get_data(png, NULL) + 12, sizeof size, size, sizeof size);
}

static GArray *indexes(guint count, const guint *values) {
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(guint)), values, count);
}
#define INDEXES(...) indexes(G_N_ELEMENTS(((guint[]){__VA_ARGS__})), (guint[]){__VA_ARGS__})

static void show_spec(Study *study, BfChartSpec spec) {
    show(study, bf_chart_new(analysed(study), &spec));
}

/* Speeds against "old" of 2, 8 and 1/2 on A, and of 1, 1 and 1/8 on B. */
static void add_three_tests(Study *study) {
    static const char *const options[] = {"Mode: Read", "Mode: Write", "Mode: Scan"};
    static const char *const values[][4] = {
        {"100", "200", "300", "300"}, {"50", "400", "100", "100"}, {"200", "100", "400", "50"}};
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
        BfResult *result = add_pair(study, "Store", options[i], values[i][0], values[i][1], "1");
        bf_test_add_value(result, 2, values[i][2], "1");
        bf_test_add_value(result, 3, values[i][3], "1");
    }
}
#define TWO_SYSTEMS STUDY_OF("A: old", "A: new", "B: old", "B: new")

static void test_panels_share_a_scale(void) {
    g_auto(Study) study = TWO_SYSTEMS;
    add_three_tests(&study);
    g_autoptr(GArray) all = INDEXES(0, 1, 2);
    g_autoptr(GArray) last = INDEXES(2);
    show_spec(&study, (BfChartSpec){BF_CHART_PANELS, .results = all, .aside = last});
    g_assert_cmpstr(bf_chart_get_title(study.chart), ==, "Store");
    g_assert_cmpfloat(text(&study, "Read")->box.y, ==, text(&study, "Scan")->box.y);
    /* Two swatches, then A's bars in each panel, then B's. */
    static const double values[] = {100, 200, 50, 400, 200, 100, 300, 300, 100, 100, 400, 50};
    double unit = nth(&study, BF_ITEM_BAR, 2)->box.width / values[0];
    for (guint i = 0; i < G_N_ELEMENTS(values); i++)
        g_assert_cmpfloat_with_epsilon(nth(&study, BF_ITEM_BAR, 2 + i)->box.width, values[i] * unit,
                                       0.01);
    g_assert_cmpint(text(&study, "+700.0%")->look.paint, ==, BF_PAINT_BETTER);
    g_assert_cmpint(text(&study, "−87.5%")->look.paint, ==, BF_PAINT_WORSE);
    g_assert_cmpfloat(text(&study, "(set aside)")->box.x, ==, text(&study, "Scan")->box.x);
    g_autoptr(BfScene) phone = bf_chart_layout(study.chart, bf_test_fonts(), BF_CHART_NARROW_WIDTH);
    g_assert_cmpfloat(bf_test_find_text(phone, "Read")->box.y, <,
                      bf_test_find_text(phone, "Scan")->box.y);
}

static void test_panels_of_unlike_sizes(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    add_pair(&study, "Store", "Size: Small", "10", "20", NULL);
    add_pair(&study, "Store", "Size: Large", "10000", "20000", NULL);
    g_autoptr(GArray) both = INDEXES(0, 1);
    show_spec(&study, (BfChartSpec){BF_CHART_PANELS, .results = both});
    g_assert_cmpfloat_with_epsilon(nth(&study, BF_ITEM_BAR, 2)->box.width,
                                   nth(&study, BF_ITEM_BAR, 4)->box.width, 0.01);
    text(&study, "Each test has a scale of its own, from zero.");
}

static void test_panels_keep_the_small_print(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    BfResult *small = add_pair(&study, "Store", "Size: Small", "10", "20", NULL);
    BfResult *large = add_pair(&study, "Store", "Size: Large", "30", "30", NULL);
    g_ptr_array_add(small->footnotes, g_strdup("gcc -O2"));
    g_ptr_array_add(large->footnotes, g_strdup("gcc -O2"));
    bf_set_text(&large->annotation, "It swapped.");
    g_array_index(small->cells, BfCell, 1).note = g_strdup("-march=native");
    g_autoptr(GArray) both = INDEXES(0, 1);
    show_spec(&study, (BfChartSpec){BF_CHART_PANELS, .results = both});
    g_assert_cmpfloat(text(&study, "gcc -O2")->box.y, <, text(&study, "Large: It swapped.")->box.y);
    g_assert_null(bf_test_find_text(study.scene, "Large: gcc -O2"));
    assert_grid(&study, "Test|Run|TPS|Change|Verdict|Note\n"
                        "Small|old|10|||\nSmall|new|20|+100.0%|untested|-march=native\n"
                        "Large|old|30|||\nLarge|new|30|0.0%|untested|\n");
}

static void test_headline_as_gain_and_cost(void) {
    g_auto(Study) study = TWO_SYSTEMS;
    add_three_tests(&study);
    show_spec(&study, (BfChartSpec){BF_CHART_HEADLINE, .title = "A doubles"});
    assert_grid(&study, "Run|Performance|Results\nA: new|+100.0%|3\nB: new|−50.0%|3\n");
    g_assert_cmpfloat_with_epsilon(nth(&study, BF_ITEM_BAR, 0)->box.width,
                                   2 * nth(&study, BF_ITEM_BAR, 1)->box.width, 0.01);
    g_assert_cmpstr(bf_chart_get_name(study.chart), ==, "overall_headline");
    g_assert_true(g_str_has_prefix(bf_chart_get_alt(study.chart), "A doubles. "));

    show_spec(&study, (BfChartSpec){BF_CHART_HEADLINE, .cost = TRUE, .ranked = TRUE});
    assert_grid(&study, "Run|Cost|Results\nB: new|50.0%|3\nA: new|−100.0%|3\n");

    g_autoptr(GArray) last = INDEXES(2);
    show_spec(&study, (BfChartSpec){BF_CHART_HEADLINE, .aside = last});
    assert_grid(&study, "Run|Performance|Results\nA: new|+300.0%|2\nB: new|0.0%|2\n");
    const char *note = "Set aside, and not counted: Store: Mode: Scan.";
    text(&study, note);
    g_autoptr(BfScene) thumbnail = bf_chart_layout_thumbnail(study.chart, bf_test_fonts(), 320);
    g_autoptr(BfScene) bare = bf_chart_layout_figure(study.chart, bf_test_fonts(),
                                                     &(BfFigureSize){760, .bare = TRUE}, NULL);
    g_assert_nonnull(bf_test_find_text(thumbnail, note));
    g_assert_nonnull(bf_test_find_text(bare, note));
}

static void test_whole_program_set_aside(void) {
    g_auto(Study) study = TWO_SYSTEMS;
    add_three_tests(&study);
    add_pair(&study, "Other", "", "1", "2", NULL);
    g_autoptr(GArray) store = INDEXES(0, 1, 2);
    g_autoptr(GArray) runs = INDEXES(0, 1);
    show_spec(&study, (BfChartSpec){BF_CHART_RANKING, .aside = store, .runs = runs});
    text(&study, "Set aside, and not counted: Store (3 results).");
}

static void test_topics(void) {
    g_auto(Study) study = TWO_SYSTEMS;
    add_three_tests(&study);
    g_autoptr(GArray) two = INDEXES(0, 1);
    g_autoptr(GArray) last = INDEXES(2);
    const BfChartTopic topics[] = {{"Keys", two, "keys"}, {"Scans", last, NULL}};
    show_spec(&study, (BfChartSpec){BF_CHART_TOPICS, .topics = topics, .topic_count = 2});
    assert_grid(
        &study,
        "Kind of work (results)|A: new|B: new\nKeys (2)|+300.0%|0.0%\nScans (1)|−50.0%|−87.5%\n");
    g_assert_cmpuint(count(&study, BF_ITEM_LINK), ==, 1);
    g_assert_cmpstr(nth(&study, BF_ITEM_LINK, 0)->anchor, ==, "keys");

    g_autoptr(GArray) runs = INDEXES(0, 1);
    show_spec(&study, (BfChartSpec){BF_CHART_TOPICS, .aside = last, .runs = runs, .topics = topics,
                                    .topic_count = 2});
    assert_grid(&study, "Kind of work|Performance|Results\nKeys|+300.0%|2\n");
}

static void test_ranking_has_the_baseline(void) {
    g_auto(Study) study = STUDY_OF("one", "two", "three");
    bf_test_add_value(add_pair(&study, "First", "", "100", "400", NULL), 2, "50", NULL);
    BfResult *time = add_pair(&study, "Second", "", "10", "10", NULL);
    time->direction = BF_DIRECTION_LOWER;
    bf_test_add_value(time, 2, "20", NULL);
    add_pair(&study, "Not shared", "", "1", "1000", NULL);
    show_spec(&study, (BfChartSpec){BF_CHART_RANKING});
    assert_grid(&study, "Run|Relative performance\ntwo|200.0%\none|100.0%\nthree|50.0%\n");
    bf_assert_contains(bf_chart_get_subtitle(study.chart), "the 2 results");
}

static void test_some_runs(void) {
    g_auto(Study) study = TWO_SYSTEMS;
    add_three_tests(&study);
    g_autoptr(GArray) runs = INDEXES(2, 3);
    g_autoptr(GArray) all = INDEXES(0, 1, 2);
    static const BfChartType types[] = {BF_CHART_RESULT,  BF_CHART_PANELS,  BF_CHART_HEADLINE,
                                        BF_CHART_RANKING, BF_CHART_GEOMEAN, BF_CHART_SYSTEMS,
                                        BF_CHART_VERDICTS};
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        show_spec(&study, (BfChartSpec){types[i], .title = "Mine", .results = all, .runs = runs});
        text(&study, "Mine");
        g_autoptr(BfGrid) grid = bf_chart_tabulate(study.chart);
        g_assert_true(g_ptr_array_find_with_equal_func(grid->cells, "B: new", g_str_equal, NULL));
        g_assert_false(g_ptr_array_find_with_equal_func(grid->cells, "A: new", g_str_equal, NULL));
    }
}

static void test_changes_from_and_to_zero(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    add_pair(&study, "Rises", "", "0", "8", NULL);
    add_pair(&study, "Falls", "", "8", "0", NULL);
    add_pair(&study, "All but falls", "", "8000000", "2", NULL);
    show_result(&study, 0);
    text(&study, "from 0");
    show_result(&study, 1);
    text(&study, "to 0");
    show_result(&study, 2);
    text(&study, "1/4,000,000");
}

static void test_thumbnail_tells_rows_apart(void) {
    g_auto(Study) study = STUDY_OF("A very long name of a build with the flag alpha",
                                   "A very long name of a build with the flag omega");
    BfResult *failed = bf_test_add_result(study.dataset, "Broken", "", "TPS", BF_DIRECTION_HIGHER);
    bf_result_add_cell(failed, 0, (BfPosition){0})->kind = BF_CELL_FAILED;
    add_pair(&study, "Sound", "", "1", "2", NULL);
    show(&study, bf_chart_new_fullest_result(analysed(&study)));
    g_assert_cmpstr(bf_chart_get_title(study.chart), ==, "Sound");
    g_autoptr(BfScene) thumbnail = bf_chart_layout_thumbnail(study.chart, bf_test_fonts(), 320);
    g_autofree char *letters = bf_test_scene_letters(thumbnail);
    bf_assert_contains(letters, "…alpha");
    bf_assert_contains(letters, "…omega");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/summaries/outlier-does-not-flatten-changes",
                    test_outlier_does_not_flatten_changes);
    g_test_add_func("/summaries/geomean-with-and-without", test_geomean_with_and_without);
    g_test_add_func("/summaries/labels-tell-results-apart", test_labels_tell_results_apart);
    g_test_add_func("/summaries/two-factors", test_two_factors);
    g_test_add_func("/summaries/similar-run-names-get-distinct-files",
                    test_similar_run_names_get_distinct_files);
    g_test_add_func("/summaries/heatmap-keeps-programs-together",
                    test_heatmap_keeps_programs_together);
    g_test_add_func("/summaries/card", test_card);
    g_test_add_func("/summaries/panels-share-a-scale", test_panels_share_a_scale);
    g_test_add_func("/summaries/panels-of-unlike-sizes", test_panels_of_unlike_sizes);
    g_test_add_func("/summaries/panels-keep-the-small-print", test_panels_keep_the_small_print);
    g_test_add_func("/summaries/headline-as-gain-and-cost", test_headline_as_gain_and_cost);
    g_test_add_func("/summaries/whole-program-set-aside", test_whole_program_set_aside);
    g_test_add_func("/summaries/topics", test_topics);
    g_test_add_func("/summaries/ranking-has-the-baseline", test_ranking_has_the_baseline);
    g_test_add_func("/summaries/some-runs", test_some_runs);
    g_test_add_func("/summaries/changes-from-and-to-zero", test_changes_from_and_to_zero);
    g_test_add_func("/summaries/thumbnail-tells-rows-apart", test_thumbnail_tells_rows_apart);
    return g_test_run();
}
