/* The charts of one result say what the data says. Expected figures are worked out from the inputs.
 */
#include "base/text.h"
#include "chart/lines.h"
#include "chart/study.h"

#include <math.h>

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
    bf_assert_contains(bf_chart_get_alt(study.chart), "40,000 TPS for old to 80,000 for new");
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
    g_test_add_func("/content/lines-are-to-scale", test_lines_are_to_scale);
    return g_test_run();
}
