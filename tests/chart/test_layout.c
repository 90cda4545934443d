/* Nothing overlaps or is cut, whatever the data and the width. */
#include "base/text.h"
#include "chart/kind.h"
#include "chart/lines.h"
#include "model/keys.h"
#include "support/harness.h"
#include "support/scenes.h"

#include <math.h>

static void assert_sound(const BfScene *scene, const BfChart *chart, const char *form) {
    g_autofree char *fault = bf_test_find_layout_fault(scene);
    if (fault)
        g_error("%s, %s at %g px: %s", bf_chart_get_name(chart), form, scene->width, fault);
}

static void assert_shows(const char *letters, const char *text) {
    g_autoptr(GString) wanted = g_string_new(text);
    g_string_replace(wanted, " ", "", 0);
    bf_assert_contains(letters, wanted->str);
}

static void assert_complete(const BfScene *scene, const BfChart *chart,
                            const BfAnalysis *analysis) {
    g_autofree char *letters = bf_test_scene_letters(scene);
    const BfResult *result = chart->result;
    assert_shows(letters, bf_chart_get_title(chart));
    assert_shows(letters, bf_chart_get_subtitle(chart));
    for (guint i = 0; result && i < result->cells->len; i++)
        assert_shows(letters, bf_analysis_get_variant(analysis,
                                                      g_array_index(result->cells, BfCell, i).run));
}

static void check_chart(const BfChart *chart, const BfAnalysis *analysis, double width) {
    g_autoptr(BfScene) scene = bf_chart_layout(chart, bf_test_fonts(), width);
    g_assert_cmpfloat(scene->width, ==, width);
    assert_sound(scene, chart, "whole");
    assert_complete(scene, chart, analysis);
}

static void add_if_any(GPtrArray *charts, const BfAnalysis *analysis, BfChartSpec spec) {
    BfChart *chart = bf_chart_new(analysis, &spec);
    if (chart)
        g_ptr_array_add(charts, chart);
}

/* The standard charts, and those that an article asks for. */
static GPtrArray *make_charts(const BfAnalysis *analysis) {
    GPtrArray *charts = bf_charts_new_all(analysis);
    g_autoptr(GArray) first = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) some = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < MIN(analysis->dataset->results->len, 7); i++) {
        g_array_append_val(some, i);
        if (i == 0)
            g_array_append_val(first, i);
        add_if_any(charts, analysis,
                   (BfChartSpec){BF_CHART_PANELS, .results = some, .aside = i % 2 ? first : NULL});
    }
    const BfChartTopic topics[] = {
        {bf_dataset_get_result(analysis->dataset, 0)->title, first, "first"},
        {"The rest", some, NULL}};
    add_if_any(charts, analysis,
               (BfChartSpec){BF_CHART_TOPICS, .topics = topics, .topic_count = 2});
    add_if_any(
        charts, analysis,
        (BfChartSpec){BF_CHART_TOPICS, "costs", .topics = topics, .topic_count = 2, .cost = TRUE});
    add_if_any(charts, analysis,
               (BfChartSpec){BF_CHART_HEADLINE, "cost", .aside = first, .cost = TRUE});
    add_if_any(charts, analysis,
               (BfChartSpec){BF_CHART_RESULT, "aside", .aside = first, .ranked = TRUE});
    return charts;
}

static void check_charts(const GPtrArray *charts, const BfAnalysis *analysis,
                         double further_width) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    const double widths[] = {300, BF_CHART_NARROW_WIDTH, 520, BF_CHART_WIDTH, further_width};
    for (guint i = 0; i < charts->len; i++) {
        const BfChart *chart = charts->pdata[i];
        g_assert_true(g_hash_table_add(names, (gpointer)bf_chart_get_name(chart)));
        for (gsize w = i % BF_TEST_STRIDE; w < G_N_ELEMENTS(widths); w += BF_TEST_STRIDE)
            check_chart(chart, analysis, widths[w]);
        g_autoptr(BfScene) thumbnail = bf_chart_layout_thumbnail(chart, bf_test_fonts(), 320);
        assert_sound(thumbnail, chart, "thumbnail");
        g_assert_cmpfloat(thumbnail->height, <=, 215);
        const BfFigureSize column = {310.8, .on_paper = TRUE};
        g_autoptr(BfScene) dense = bf_chart_layout_figure(chart, bf_test_fonts(), &column, NULL);
        assert_sound(dense, chart, "in a column");
        g_autoptr(BfGrid) grid = bf_chart_tabulate(chart);
        g_assert_cmpuint(grid->cells->len % grid->columns, ==, 0);
        g_assert_false(g_regex_match_simple("\\b(nan|inf|null)\\b", bf_chart_get_alt(chart), 0, 0));
    }
}

static void check_dataset(BfDataset *dataset, double further_width) {
    g_autoptr(BfAnalysis) analysis = bf_test_analyse_for_charts(dataset);
    g_autoptr(GPtrArray) charts = make_charts(analysis);
    check_charts(charts, analysis, further_width);
}

/* Words, or one unbroken word, of the widest and narrowest letters. */
static char *random_name(GRand *random, guint ordinal, int longest) {
    const char *letters = g_rand_boolean(random) ? "WMil 0x-." : "WMil0x_";
    GString *name = g_string_new(NULL);
    g_string_printf(name, "R%u", ordinal);
    for (int left = g_rand_int_range(random, 0, longest); left > 0; left--)
        g_string_append_c(name, letters[g_rand_int_range(random, 0, (int)strlen(letters))]);
    g_string_append_c(name, 'e');
    g_autofree char *loose = g_string_free(name, FALSE);
    return bf_squeeze(loose);
}

static void add_random_value(GRand *random, BfResult *result, guint run, double size) {
    static const double factors[] = {1, 1, 1, 1, 1, 1.3, 0.5, 0.001, 110, 0, -1};
    static const double errors[] = {-1, 0, 0.001, 0.02, 0.3, 2};
    BfCell *cell = bf_result_add_cell(result, run, (BfPosition){0});
    if (g_rand_int_range(random, 0, 12) == 0) {
        cell->kind = BF_CELL_FAILED;
        cell->text = random_name(random, run, 200);
        return;
    }
    double value = size * factors[g_rand_int_range(random, 0, G_N_ELEMENTS(factors))] *
                   g_rand_double_range(random, 0.97, 1.03);
    double error = errors[g_rand_int_range(random, 0, G_N_ELEMENTS(errors))];
    cell->value = (BfPrinted){TRUE, value, size > 1 ? 0.01 : 0};
    if (error >= 0) {
        cell->se = (BfPrinted){TRUE, fabs(value) * error, cell->value.step};
        cell->n = 15;
    }
    if (g_rand_int_range(random, 0, 5) == 0)
        cell->min = cell->max = cell->value;
    if (g_rand_int_range(random, 0, 9) == 0)
        cell->note = random_name(random, run, 200);
}

static void add_random_cell(GRand *random, BfResult *result, guint run, double size) {
    double readings[40];
    switch (result->kind) {
    case BF_RESULT_BARS:
        add_random_value(random, result, run, size);
        break;
    case BF_RESULT_SERIES:
        for (gsize i = 0; i < G_N_ELEMENTS(readings); i++)
            readings[i] = size * g_rand_double_range(random, -0.1, 1);
        bf_test_add_series(result, run, readings,
                           g_rand_int_range(random, 1, G_N_ELEMENTS(readings)));
        break;
    case BF_RESULT_OUTCOMES: {
        BfCell *cell = bf_result_add_cell(result, run, (BfPosition){0});
        cell->kind = BF_CELL_OUTCOME;
        cell->text = g_rand_boolean(random) ? g_strdup("PASS,FAIL,PASS,PASS,PASS,FAIL,PASS,PASS")
                                            : random_name(random, run, 90);
        break;
    }
    }
}

static BfDataset *random_dataset(GRand *random, guint groups, guint variants, int longest) {
    static const double sizes[] = {1, 73638, 0.0000021, 9e11, 3e17, 42, 16, 1};
    BfDataset *dataset = bf_dataset_new("made-up");
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < variants + groups; i++)
        g_ptr_array_add(names, random_name(random, i, longest));
    for (guint run = 0; run < groups * variants; run++) {
        g_autofree char *name =
            g_strjoin(": ", names->pdata[run % variants],
                      groups > 1 ? names->pdata[variants + run / variants] : NULL, NULL);
        bf_dataset_ensure_run(dataset, name, (BfPosition){0}, NULL);
    }
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree char *title = random_name(random, i, longest);
        g_autofree char *options = random_name(random, i, longest);
        BfResult *result =
            bf_test_add_result(dataset, title, options, i % 2 ? title : "Seconds",
                               i == 5 ? BF_DIRECTION_NONE : BF_DIRECTION_HIGHER + i % 2);
        result->kind = i == 6 ? BF_RESULT_SERIES : i == 7 ? BF_RESULT_OUTCOMES : BF_RESULT_BARS;
        g_ptr_array_add(result->footnotes, random_name(random, i, 400));
        for (guint run = 0; run < groups * variants; run++)
            if (g_rand_int_range(random, 0, 10) > 0)
                add_random_cell(random, result, run, sizes[i]);
    }
    return dataset;
}

static void test_random_data(void) {
    static const guint shapes[][2] = {{1, 1}, {1, 2}, {1, 4}, {1, 9}, {2, 2}, {4, 2}, {3, 3}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint round = 0; round < (g_test_thorough() ? 2000 : 42); round += BF_TEST_STRIDE) {
        const guint *shape = shapes[round % G_N_ELEMENTS(shapes)];
        g_autoptr(BfDataset) dataset =
            random_dataset(random, shape[0], shape[1], round % 3 == 0 ? 200 : round % 3 * 14);
        check_dataset(dataset, g_rand_int_range(random, 300, 1400));
    }
}

/* What a line borrows goes into `owned`. */
static BfLine random_line(GRand *random, GPtrArray *owned, guint points, int longest) {
    static const double sizes[] = {1, 1, 1, 73638, 0.0000021, 9e11, 0, -4};
    double size = sizes[g_rand_int_range(random, 0, G_N_ELEMENTS(sizes))];
    double growth = g_rand_double_range(random, -0.2, 1.5);
    BfLinePoint *series = g_new(BfLinePoint, points);
    BfLineStep *steps = g_new(BfLineStep, 4);
    char *label = random_name(random, points, longest);
    g_ptr_array_add(owned, series);
    g_ptr_array_add(owned, steps);
    g_ptr_array_add(owned, label);
    for (guint i = 0; i < points; i++) {
        double y = g_rand_int_range(random, 0, 15) ? size * pow(i + 1, growth) : NAN;
        series[i] =
            (BfLinePoint){(i + 1.0) * (i + 1), y, fabs(y) * g_rand_int_range(random, 0, 3) * 0.6};
    }
    for (guint i = 0; i < 4; i++)
        steps[i] = (BfLineStep){series[g_rand_int_range(random, 0, (int)points)].x, label, i};
    return (BfLine){label,
                    .ideal = g_rand_int_range(random, 0, 8) == 0,
                    .points = series,
                    .point_count = points,
                    .steps = steps,
                    .step_count = g_rand_boolean(random) ? 0 : g_rand_int_range(random, 1, 5)};
}

static void test_random_lines(void) {
    static const guint shapes[][3] = {{1, 1, 1},  {1, 1, 300}, {1, 3, 7}, {1, 20, 12},
                                      {7, 1, 60}, {4, 3, 5},   {2, 8, 2}};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (guint round = 0; round < (g_test_thorough() ? 3000 : 126); round++) {
        const guint *shape = shapes[round % G_N_ELEMENTS(shapes)];
        int longest = round % 5 == 0 ? 90 : 14;
        g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
        BfLine lines[20];
        BfLinePanel panels[7];
        for (guint i = 0; i < shape[0] * shape[1]; i++)
            lines[i] = random_line(random, owned, shape[2], longest);
        for (guint p = 0; p < shape[0]; p++)
            panels[p] = (BfLinePanel){shape[0] > 1 ? lines[p].label : NULL, "ms", NULL,
                                      &lines[p * shape[1]], shape[1]};
        const BfLineMark marks[] = {{1, lines[0].label}, {4, "2024-03-01"}, {25, "2024-03-02"}};
        BfLinesSpec spec = {"lines",
                            "Lines",
                            .x_name = lines[0].label,
                            .x_logarithmic = round % 2,
                            .marks = marks,
                            .mark_count = round % 4 ? 0 : 3,
                            .scale = round % 3,
                            .shared_scale = g_rand_boolean(random),
                            .panels = panels,
                            .panel_count = shape[0]};
        g_autoptr(GPtrArray) charts = g_ptr_array_new_with_free_func((GDestroyNotify)bf_chart_free);
        BfChart *chart = bf_chart_new_lines(NULL, &spec);
        if (chart)
            g_ptr_array_add(charts, chart);
        check_charts(charts, NULL, g_rand_int_range(random, 300, 1400));
    }
}

static void test_scatters(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (guint runs = 2; runs <= 20; runs += 3) {
        g_autoptr(BfDataset) dataset = bf_dataset_new("made-up");
        g_autoptr(BfSelection) selection = bf_selection_new();
        BfResult *result = bf_test_add_result(dataset, "Game", "", "FPS", BF_DIRECTION_HIGHER);
        for (guint run = 0; run < runs; run++) {
            g_autofree char *name = random_name(random, run, runs % 2 ? 60 : 12);
            BfNumberText number = bf_format_grouped(g_rand_int_range(random, 100, 400), 0);
            bf_dataset_ensure_run(dataset, name, (BfPosition){0}, NULL);
            bf_choices_add(selection->watts, name, number.text, (BfPosition){0});
            bf_choices_add(selection->prices, name, "499", (BfPosition){0});
            bf_test_add_value(result, run,
                              bf_format_grouped(g_rand_int_range(random, 50, 200), 0).text, NULL);
        }
        bf_dataset_assign_keys(dataset);
        g_autoptr(BfAnalysis) analysis = bf_analysis_new(dataset, selection, NULL);
        g_autoptr(GPtrArray) charts = g_ptr_array_new_with_free_func((GDestroyNotify)bf_chart_free);
        for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++)
            add_if_any(charts, analysis, (BfChartSpec){BF_CHART_SCATTER, .divisor = divisor});
        g_assert_cmpuint(charts->len, ==, 2);
        check_charts(charts, analysis, 640);
    }
}

static void test_hundred_runs(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(BfDataset) plain = random_dataset(random, 1, 100, 200);
    g_autoptr(BfDataset) grouped = random_dataset(random, 25, 4, 20);
    check_dataset(plain, 4000);
    check_dataset(grouped, 519);
}

static void test_extreme_values(void) {
    static const char *const pairs[][2] = {
        {"1.7e308", "-1.7e308"},    {"1e-320", "5e-324"}, {"0", "0"},
        {"1e300", "1e-300"},        {"-5", "-7000"},      {"1e-9", "1e9"},
        {"1", "999999999999999999"}};
    g_autoptr(BfDataset) dataset = bf_test_runs((const char *[]){"a", "b", "c", NULL});
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        BfResult *result =
            bf_test_add_result(dataset, pairs[i][0], "", "Score", BF_DIRECTION_HIGHER);
        bf_test_add_value(result, 0, pairs[i][0], pairs[i][0] + (pairs[i][0][0] == '-'));
        bf_test_add_value(result, 1, pairs[i][1], "0");
    }
    bf_test_add_result(dataset, "Nobody ran this", "", "", BF_DIRECTION_NONE);
    check_dataset(dataset, 1000);
}

static void test_scripts(void) {
    g_autoptr(BfDataset) dataset = bf_test_runs((const char *[]){
        "日本語のとても長いベンチマークの名前、そして句読点。さらに続きます日本語のとても長い名前",
        "مرحبا بالعالم هذا اسم طويل جدا لتشغيل الاختبار (v2)", "שלום עולם 6.1!",
        "नमस्ते दुनिया परीक्षण का एक बहुत लंबा नाम है यह",
        "👩‍👩‍👧‍👦🇯🇵👍🏽 Zürich Привет", NULL});
    BfResult *result = bf_test_add_result(dataset, "测试", "选项", "秒", BF_DIRECTION_LOWER);
    for (guint run = 0; run < dataset->runs->len; run++)
        bf_test_add_value(result, run, "12.5", "0.1");
    check_dataset(dataset, 640);
}

static void test_shipped_datasets(void) {
    static const char *const names[] = {"centos7-mitigations", "haswell-mitigation-costs",
                                        "linux-66-epyc-xeon", "mds-mitigation-impact",
                                        "server-mitigations-ubuntu-2004"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *relative = g_strdup_printf("data/%s.txt", names[i]);
        g_autofree char *path = bf_test_source_path(relative);
        g_autoptr(BfDataset) dataset = bf_test_read_file(path, NULL);
        check_dataset(dataset, 815);
    }
}

static guint count_bars(const BfScene *scene) {
    g_autoptr(GPtrArray) bars = bf_test_find_items(scene, BF_ITEM_BAR);
    return bars->len;
}

static void test_parts_repeat_title_heading_and_axis(void) {
    g_autoptr(BfDataset) dataset = bf_dataset_new("made-up");
    BfResult *result = bf_test_add_result(dataset, "Tall", "", "TPS", BF_DIRECTION_HIGHER);
    g_ptr_array_add(result->footnotes, g_strdup("once"));
    for (guint run = 0; run < 60; run++) {
        g_autofree char *name = g_strdup_printf("System %u: Build %u", run / 30, run % 30);
        bf_fields_add(
            bf_dataset_get_run(dataset, bf_dataset_ensure_run(dataset, name, (BfPosition){0}, NULL))
                ->hardware,
            "Processor", run < 30 ? "One" : "Other");
        bf_test_add_value(result, run, "95", "1");
    }
    g_autoptr(BfAnalysis) analysis = bf_test_analyse_for_charts(dataset);
    g_autoptr(BfChart) chart = bf_chart_new(analysis, &(BfChartSpec){.result = 0});
    g_autoptr(GPtrArray) whole = bf_chart_layout_from(chart, bf_test_fonts(), 760, 5000, 5000);
    g_autoptr(GPtrArray) parts = bf_chart_layout_from(chart, bf_test_fonts(), 760, 400, 400);
    g_assert_cmpuint(whole->len, ==, 1);
    g_assert_cmpuint(parts->len, >=, 4);
    guint bars = 0;
    for (guint i = 0; i < parts->len; i++) {
        const BfScene *part = parts->pdata[i];
        assert_sound(part, chart, "part");
        g_assert_cmpfloat(part->height, <=, 400);
        g_assert_nonnull(bf_test_find_text(part, "Tall"));
        g_assert_nonnull(bf_test_find_text(part, "0"));
        g_assert_true(bf_test_find_text(part, "System 0") || bf_test_find_text(part, "System 1"));
        g_assert_cmpint(!!bf_test_find_text(part, "1. once"), ==, i + 1 == parts->len);
        bars += count_bars(part);
    }
    g_assert_cmpuint(bars, ==, 60);
}

static void test_parts_of_every_kind(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(BfDataset) dataset = random_dataset(random, 4, 4, 60);
    g_autoptr(BfAnalysis) analysis = bf_test_analyse_for_charts(dataset);
    g_autoptr(GPtrArray) charts = make_charts(analysis);
    for (guint c = 0; c < charts->len; c++) {
        g_autoptr(BfScene) whole = bf_chart_layout(charts->pdata[c], bf_test_fonts(), 760);
        g_autoptr(GPtrArray) parts =
            bf_chart_layout_from(charts->pdata[c], bf_test_fonts(), 760, 480, 480);
        g_autoptr(GHashTable) texts = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint p = 0; p < parts->len; p++) {
            const BfScene *part = parts->pdata[p];
            assert_sound(part, charts->pdata[c], "part");
            g_assert_cmpfloat(part->height, <=, 480);
            for (guint i = 0; i < part->items->len; i++)
                if (bf_scene_get_item(part, i)->text)
                    g_hash_table_add(texts, (gpointer)bf_scene_get_item(part, i)->text);
        }
        for (guint i = 0; i < whole->items->len; i++)
            if (bf_scene_get_item(whole, i)->text)
                g_assert_true(g_hash_table_contains(texts, bf_scene_get_item(whole, i)->text));
    }
}

/* The other tests would pass on anything if the checker were blind. */
static void test_checker_sees_faults(void) {
    static const BfPoint places[] = {{20, 24}, {90, 60}, {10, 72}};
    BfTextStyle style = {BF_FACE_REGULAR, 12, FALSE};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(BfScene) scene = bf_scene_new(bf_test_fonts(), 100);
        scene->height = 100;
        bf_scene_add_text(scene, style, BF_PAINT_TEXT, BF_ANCHOR_START, (BfPoint){0, 20}, "First");
        bf_scene_add_box(scene, BF_ITEM_BAR, BF_PAINT_SERIES, (BfBox){0, 60, 30, 20});
        g_assert_null(bf_test_find_layout_fault(scene));
        bf_scene_add_text(scene, style, BF_PAINT_TEXT, BF_ANCHOR_START, places[i], "Second");
        g_autofree char *fault = bf_test_find_layout_fault(scene);
        g_assert_nonnull(fault);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/layout/checker-sees-faults", test_checker_sees_faults);
    g_test_add_func("/layout/random-data", test_random_data);
    g_test_add_func("/layout/random-lines", test_random_lines);
    g_test_add_func("/layout/scatters", test_scatters);
    g_test_add_func("/layout/hundred-runs", test_hundred_runs);
    g_test_add_func("/layout/extreme-values", test_extreme_values);
    g_test_add_func("/layout/scripts", test_scripts);
    g_test_add_func("/layout/parts-repeat-title-heading-and-axis",
                    test_parts_repeat_title_heading_and_axis);
    g_test_add_func("/layout/parts-of-every-kind", test_parts_of_every_kind);
    g_test_add_func("/layout/shipped-datasets", test_shipped_datasets);
    return g_test_run();
}
