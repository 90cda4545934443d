/* Charts say what the data says. Expected figures are worked out by hand from the inputs. */
#include "base/text.h"
#include "chart/lines.h"
#include "support/harness.h"
#include "support/scenes.h"

#include <math.h>

typedef struct {
    BfDataset *dataset;
    BfAnalysis *analysis;
    BfChart *chart;
    BfScene *scene;
} Study;

static void study_clear(Study *study) {
    bf_scene_free(study->scene);
    bf_chart_free(study->chart);
    g_clear_pointer(&study->analysis, bf_analysis_free);
    g_clear_pointer(&study->dataset, bf_dataset_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Study, study_clear)

#define STUDY_OF(...)                                                                              \
    { .dataset = bf_test_runs((const char *[]){__VA_ARGS__, NULL}) }

static const BfAnalysis *analysed(Study *study) {
    if (!study->analysis)
        study->analysis = bf_test_analyse_for_charts(study->dataset);
    return study->analysis;
}

static void show(Study *study, BfChart *chart) {
    g_assert_nonnull(chart);
    bf_scene_free(study->scene);
    bf_chart_free(study->chart);
    study->chart = chart;
    study->scene = bf_chart_layout(chart, bf_test_fonts(), BF_CHART_WIDTH);
}

static BfChart *summarise(Study *study, BfChartType type) {
    return bf_chart_new(analysed(study), &(BfChartSpec){.type = type});
}

static void show_result(Study *study, guint result) {
    show(study, bf_chart_new(analysed(study), &(BfChartSpec){.result = result}));
}

static const BfItem *text(const Study *study, const char *wanted) {
    const BfItem *item = bf_test_find_text(study->scene, wanted);
    if (!item)
        g_error("no text \"%s\" in: %s", wanted, bf_test_scene_letters(study->scene));
    return item;
}

static double middle_x(const BfItem *item) {
    return item->box.x + item->box.width / 2;
}

static guint count(const Study *study, BfItemKind kind) {
    g_autoptr(GPtrArray) items = bf_test_find_items(study->scene, kind);
    return items->len;
}

static const BfItem *nth(const Study *study, BfItemKind kind, guint index) {
    g_autoptr(GPtrArray) items = bf_test_find_items(study->scene, kind);
    g_assert_cmpuint(index, <, items->len);
    return items->pdata[index];
}

/* A result of the first two runs. */
static BfResult *add_pair(Study *study, const char *title, const char *options, const char *old,
                          const char *new, const char *se) {
    BfResult *result =
        bf_test_add_result(study->dataset, title, options, "TPS", BF_DIRECTION_HIGHER);
    bf_test_add_value(result, 0, old, se);
    bf_test_add_value(result, 1, new, se);
    return result;
}

static void assert_grid(const Study *study, const char *expected) {
    g_autoptr(BfGrid) grid = bf_chart_tabulate(study->chart);
    g_autoptr(GString) cells = g_string_new(NULL);
    for (guint i = 0; i < grid->cells->len; i++)
        g_string_append_printf(cells, "%s%c", (char *)grid->cells->pdata[i],
                               (i + 1) % grid->columns ? '|' : '\n');
    g_assert_cmpstr(cells->str, ==, expected);
}

static void test_bars_are_to_scale(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    add_pair(&study, "Server", "Clients: 8 - Mode: Read", "40000", "80000", "4000");
    show_result(&study, 0);
    BfBox old = nth(&study, BF_ITEM_BAR, 0)->box;
    BfBox new = nth(&study, BF_ITEM_BAR, 1)->box;
    g_assert_cmpfloat_with_epsilon(old.x, middle_x(text(&study, "0")), 0.01);
    g_assert_cmpfloat_with_epsilon(old.x + old.width, middle_x(text(&study, "40K")), 0.01);
    g_assert_cmpfloat_with_epsilon(new.width, 2 * old.width, 0.01);
    double whiskers = 0;
    for (guint i = 0; i < count(&study, BF_ITEM_LINE); i++)
        whiskers += nth(&study, BF_ITEM_LINE, i)->box.width;
    g_assert_cmpfloat_with_epsilon(whiskers, old.width * 4 * 4000 / 40000, 0.01);
    text(&study, "Clients: 8 · Mode: Read");
    text(&study, "TPS, more is better →");
    text(&study, "SE ±4,000, N = 5");
    text(&study, "vs old");
    assert_grid(
        &study,
        "Run|TPS|SE|N|vs old|Verdict\nold|40,000|4,000|5||\nnew|80,000|4,000|5|+100.0%|better\n");
    bf_assert_contains(bf_chart_get_alt(study.chart), "40,000 TPS for old to 80,000 TPS for new");
}

static void test_negative_and_tiny_bars(void) {
    g_auto(Study) study = STUDY_OF("a", "b", "c");
    bf_test_add_value(add_pair(&study, "Drift", "", "-500", "1000", NULL), 2, "1", NULL);
    show_result(&study, 0);
    BfBox negative = nth(&study, BF_ITEM_BAR, 0)->box;
    BfBox positive = nth(&study, BF_ITEM_BAR, 1)->box;
    g_assert_cmpfloat_with_epsilon(negative.x + negative.width, positive.x, 0.01);
    g_assert_cmpfloat_with_epsilon(negative.width * 2, positive.width, 0.01);
    g_assert_cmpfloat(nth(&study, BF_ITEM_BAR, 2)->box.width, >=, 1);
    g_assert_cmpint(text(&study, "1")->look.paint, ==, BF_PAINT_TEXT);
    g_assert_cmpint(text(&study, "1,000")->look.paint, ==, BF_PAINT_ON_SERIES);
}

static void test_time_is_compared_as_speed(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    BfResult *result = add_pair(&study, "Build", "", "200.0", "160.0", "0.1");
    bf_set_text(&result->unit, "Seconds");
    result->direction = BF_DIRECTION_LOWER;
    show_result(&study, 0);
    text(&study, "← Seconds, less is better");
    text(&study, "speed vs old");
    g_assert_cmpint(text(&study, "+25.0%")->look.paint, ==, BF_PAINT_BETTER);
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *caption = bf_chart_word_caption(study.chart, told);
    g_autofree char *again = bf_chart_word_caption(study.chart, told);
    bf_assert_contains(caption, "of speed");
    g_assert_cmpstr(again, ==, "");
}

static void test_table_of_changes_says_likely(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    add_pair(&study, "Noisy", "", "1000.0", "1100.0", "200.0");
    ((BfComparison *)analysed(&study)->comparisons->pdata[0])->changes[0].likely =
        BF_VERDICT_BETTER;
    show(&study, summarise(&study, BF_CHART_CHANGES));
    text(&study, "likely");
    g_autoptr(BfGrid) grid = bf_chart_tabulate(study.chart);
    g_assert_cmpstr(bf_grid_get(grid, 1, 2), ==, "likely better");
}

static void test_verdicts_differ_by_more_than_colour(void) {
    g_auto(Study) study = STUDY_OF("old", "new");
    add_pair(&study, "Better", "", "1000.0", "1500.0", "1.0");
    add_pair(&study, "Worse", "", "1000.0", "500.0", "1.0");
    add_pair(&study, "Same", "", "1000.0", "1001.0", "1.0");
    add_pair(&study, "Noisy", "", "1000.0", "1100.0", "200.0");
    add_pair(&study, "Untested", "", "1000.0", "1500.0", NULL);
    for (guint i = 0; i < 2; i++) {
        show_result(&study, i);
        const BfPoint *corners = bf_scene_get_points(study.scene, nth(&study, BF_ITEM_POLYGON, 0));
        g_assert_cmpint(corners[0].y < corners[1].y, ==, i == 0);
    }
    static const char *const plain[][2] = {
        {"+0.1%", "same"}, {"+10.0%", "unclear"}, {"+50.0%", "vs old, noise unknown"}};
    for (guint i = 0; i < G_N_ELEMENTS(plain); i++) {
        show_result(&study, 2 + i);
        const BfItem *change = text(&study, plain[i][0]);
        text(&study, plain[i][1]);
        g_assert_cmpuint(count(&study, BF_ITEM_POLYGON), ==, 0);
        g_assert_cmpint(change->look.style.face, ==, BF_FACE_REGULAR);
        g_assert_cmpint(change->look.paint, !=, BF_PAINT_BETTER);
    }
    show(&study, summarise(&study, BF_CHART_VERDICTS));
    assert_grid(&study, "Run|Better|Same|Inconclusive|Untested|Worse\nnew|1|1|1|1|1\n");
    show(&study, bf_chart_new_changes(analysed(&study), 0, 0));
    g_assert_cmpuint(count(&study, BF_ITEM_RING), ==, 2);
    g_assert_cmpuint(count(&study, BF_ITEM_BAR), ==, 1);
    text(&study, "untested");
}

static void test_missing_failed_and_noted_runs(void) {
    g_auto(Study) study = STUDY_OF("a", "b", "c", "d");
    BfResult *result = bf_test_add_result(study.dataset, "Game", "", "FPS", BF_DIRECTION_HIGHER);
    BfCell *cell = bf_test_add_value(result, 0, "60", "0");
    cell->min = bf_printed_parse("31", -1);
    cell->max = bf_printed_parse("92", -1);
    cell->note = g_strdup("-O3");
    cell = bf_result_add_cell(result, 1, (BfPosition){0});
    cell->kind = BF_CELL_FAILED;
    cell->text = g_strdup("out of memory");
    bf_test_add_value(result, 3, "30", NULL);
    show_result(&study, 0);
    text(&study, "SE ±0, N = 5 · MIN 31 / MAX 92");
    text(&study, "-O3");
    text(&study, "Failed: out of memory");
    text(&study, "No result");
    g_assert_cmpuint(count(&study, BF_ITEM_BAR), ==, 2);
    g_assert_cmpint(nth(&study, BF_ITEM_BAR, 0)->look.paint, ==, BF_PAINT_BASELINE);
    /* The third candidate has the third colour, whichever runs the result lacks. */
    g_assert_cmpint(nth(&study, BF_ITEM_BAR, 1)->look.paint, ==, BF_PAINT_SERIES + 2);
}

static void test_long_series_keeps_its_peaks(void) {
    enum { READINGS = 100000 };
    g_auto(Study) study = STUDY_OF("only");
    g_autofree double *readings = g_new(double, READINGS);
    for (guint i = 0; i < READINGS; i++)
        readings[i] = i == 31337 ? 50 : i == 77777 ? 10 : 20 + i % 3;
    bf_test_add_series(bf_test_add_result(study.dataset, "Frames", "", "ms", BF_DIRECTION_LOWER), 0,
                       readings, READINGS);
    show_result(&study, 0);
    const BfItem *curve = nth(&study, BF_ITEM_CURVE, 0);
    BfBox peak = text(&study, "50")->box;
    BfBox trough = text(&study, "10")->box;
    g_assert_cmpuint(curve->point_count, <=, BF_CHART_WIDTH);
    g_assert_cmpfloat_with_epsilon(curve->box.y, peak.y + peak.height / 2, 0.6);
    g_assert_cmpfloat_with_epsilon(curve->box.y + curve->box.height, trough.y + trough.height / 2,
                                   0.6);
}

static void test_spikes_do_not_flatten_a_series(void) {
    g_auto(Study) study = STUDY_OF("only");
    const double readings[] = {10000, 10, 100, 10, 100, 10, 100, 10};
    bf_test_add_series(bf_test_add_result(study.dataset, "Frames", "", "ms", BF_DIRECTION_LOWER), 0,
                       readings, G_N_ELEMENTS(readings));
    show_result(&study, 0);
    const BfItem *curve = nth(&study, BF_ITEM_CURVE, 0);
    BfBox peak = text(&study, "10K")->box;
    g_assert_cmpfloat_with_epsilon(curve->box.y, peak.y + peak.height / 2, 0.6);
    g_assert_cmpfloat_with_epsilon(text(&study, "100")->box.y - peak.y, curve->box.height * 2 / 3,
                                   1.1);
}

static void test_many_series_become_boxes(void) {
    g_auto(Study) study = STUDY_OF("a", "b", "c", "d", "e", "f");
    static const double readings[] = {100, 10, 40, 20, 30, 50};
    BfResult *result = bf_test_add_result(study.dataset, "Power", "", "Watts", BF_DIRECTION_LOWER);
    for (guint run = 0; run < 6; run++)
        bf_test_add_series(result, run, readings, G_N_ELEMENTS(readings));
    show_result(&study, 0);
    g_assert_cmpuint(count(&study, BF_ITEM_CURVE), ==, 0);
    g_assert_cmpuint(count(&study, BF_ITEM_BAR), ==, 6);
    g_autoptr(BfGrid) grid = bf_chart_tabulate(study.chart);
    static const double expected[] = {10, 22.5, 35, 47.5, 100, 6};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_cmpfloat(g_ascii_strtod(bf_grid_get(grid, 1, 2 + i), NULL), ==, expected[i]);
}

static void test_outcomes(void) {
    g_auto(Study) study = STUDY_OF("a", "b", "c");
    BfResult *result = bf_test_add_result(study.dataset, "Conformance", "", "", BF_DIRECTION_NONE);
    result->kind = BF_RESULT_OUTCOMES;
    for (guint run = 0; run < 2; run++) {
        BfCell *cell = bf_result_add_cell(result, run, (BfPosition){0});
        cell->kind = BF_CELL_OUTCOME;
        cell->text = g_strdup(run ? "FAIL" : "PASS");
    }
    show_result(&study, 0);
    g_assert_cmpfloat(text(&study, "FAIL")->box.y, ==, text(&study, "b")->box.y);
    assert_grid(&study, "Run|Outcome\na|PASS\nb|FAIL\nc|No result\n");
}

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

static void test_lines_are_to_scale(void) {
    g_auto(Study) study = {0};
    static const BfLinePoint points[] = {{1, 10, 0}, {4, 100, 0}, {8, NAN, 0}, {16, 1000, 0}};
    const BfLineStep step = {4, "there", BF_VERDICT_WORSE};
    const BfLine line = {"sort", .points = points, .point_count = 4, .steps = &step,
                         .step_count = 1};
    BfLinesSpec spec = {"sweep",
                        "Sweep",
                        .unit = "ms",
                        .x_name = "Size",
                        .x_logarithmic = TRUE,
                        .scale = BF_LINE_Y_LOGARITHMIC,
                        .panels = &(BfLinePanel){.lines = &line, .line_count = 1},
                        .panel_count = 1};
    show(&study, bf_chart_new_lines(NULL, &spec));
    const BfItem *curve = nth(&study, BF_ITEM_CURVE, 0);
    g_assert_cmpuint(curve->point_count, ==, 2);
    const BfPoint *ends = bf_scene_get_points(study.scene, curve);
    BfBox last = nth(&study, BF_ITEM_DISC, 2)->box;
    g_assert_cmpfloat_with_epsilon(last.x + last.width / 2 - ends[1].x, ends[1].x - ends[0].x,
                                   0.01);
    g_assert_cmpfloat_with_epsilon(last.y + last.height / 2 - ends[1].y, ends[1].y - ends[0].y,
                                   0.01);
    g_assert_cmpfloat_with_epsilon(middle_x(text(&study, "4")), ends[1].x, 0.01);
    g_assert_cmpfloat_with_epsilon(middle_x(text(&study, "▼ there")), ends[1].x, 0.01);
    g_assert_cmpfloat(text(&study, "sort")->box.x, >, last.x);
    assert_grid(&study, "Size|ms\n1|10\n4|100\n8|–\n16|1,000\n");
    bf_assert_contains(bf_chart_get_alt(study.chart), "sort from 10 at 1 to 1,000 ms at 16");
    spec.panels =
        &(BfLinePanel){.lines = &(BfLine){.points = points + 2, .point_count = 1}, .line_count = 1};
    g_assert_null(bf_chart_new_lines(NULL, &spec));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/content/bars-are-to-scale", test_bars_are_to_scale);
    g_test_add_func("/content/negative-and-tiny-bars", test_negative_and_tiny_bars);
    g_test_add_func("/content/time-is-compared-as-speed", test_time_is_compared_as_speed);
    g_test_add_func("/content/table-of-changes-says-likely", test_table_of_changes_says_likely);
    g_test_add_func("/content/verdicts-differ-by-more-than-colour",
                    test_verdicts_differ_by_more_than_colour);
    g_test_add_func("/content/missing-failed-and-noted-runs", test_missing_failed_and_noted_runs);
    g_test_add_func("/content/long-series-keeps-its-peaks", test_long_series_keeps_its_peaks);
    g_test_add_func("/content/spikes", test_spikes_do_not_flatten_a_series);
    g_test_add_func("/content/many-series-become-boxes", test_many_series_become_boxes);
    g_test_add_func("/content/outcomes", test_outcomes);
    g_test_add_func("/content/outlier-does-not-flatten-changes",
                    test_outlier_does_not_flatten_changes);
    g_test_add_func("/content/geomean-with-and-without", test_geomean_with_and_without);
    g_test_add_func("/content/labels-tell-results-apart", test_labels_tell_results_apart);
    g_test_add_func("/content/two-factors", test_two_factors);
    g_test_add_func("/content/similar-run-names-get-distinct-files",
                    test_similar_run_names_get_distinct_files);
    g_test_add_func("/content/heatmap-keeps-programs-together",
                    test_heatmap_keeps_programs_together);
    g_test_add_func("/content/card", test_card);
    g_test_add_func("/content/panels-share-a-scale", test_panels_share_a_scale);
    g_test_add_func("/content/panels-of-unlike-sizes", test_panels_of_unlike_sizes);
    g_test_add_func("/content/headline-as-gain-and-cost", test_headline_as_gain_and_cost);
    g_test_add_func("/content/whole-program-set-aside", test_whole_program_set_aside);
    g_test_add_func("/content/topics", test_topics);
    g_test_add_func("/content/ranking-has-the-baseline", test_ranking_has_the_baseline);
    g_test_add_func("/content/some-runs", test_some_runs);
    g_test_add_func("/content/changes-from-and-to-zero", test_changes_from_and_to_zero);
    g_test_add_func("/content/thumbnail-tells-rows-apart", test_thumbnail_tells_rows_apart);
    g_test_add_func("/content/lines-are-to-scale", test_lines_are_to_scale);
    return g_test_run();
}
