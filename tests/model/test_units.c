#include "base/text.h"
#include "model/units.h"
#include "support/harness.h"

#include <string.h>

static void test_quantity_and_direction(void) {
    const struct {
        const char *units;
        BfQuantity quantity;
        BfDirection direction;
    } groups[] = {
        {"s|Seconds|µs|ns/op|ms per query|days/ns|Latency (ms)|Milli-Seconds|user-ns/op",
         BF_QUANTITY_TIME, BF_DIRECTION_LOWER},
        {"MB/s|FPS|TPS|Requests Per Second|ns/day|Ns Per Day|GFLOPS|Runs / Minute|items_per_second",
         BF_QUANTITY_RATE, BF_DIRECTION_HIGHER},
        {"requests_per_second|ops_per_sec|tokens_per_s|req_s|MB_s|min-MB/s|min-ops/"
         "s|fps_min|p99-req/s|ops/min",
         BF_QUANTITY_RATE, BF_DIRECTION_HIGHER},
        {"time_s|build_s|min|min-ns/op|p99-ms|wait_min|min/op|read_time_s", BF_QUANTITY_TIME,
         BF_DIRECTION_LOWER},
        {"B/op|allocs/op|Cycles Per Byte|Watts|Joules|errors", BF_QUANTITY_OTHER,
         BF_DIRECTION_LOWER},
        {"FPS Per Watt|MB/s Per Watt", BF_QUANTITY_OTHER, BF_DIRECTION_HIGHER},
        {"|Score|points|%|MB|widgets|quick-bytes|Celsius", BF_QUANTITY_OTHER, BF_DIRECTION_NONE},
        {"System Uptime - Seconds", BF_QUANTITY_TIME, BF_DIRECTION_NONE},
        {"faults/s|allocs/s", BF_QUANTITY_RATE, BF_DIRECTION_NONE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
        g_auto(GStrv) units = g_strsplit(groups[i].units, "|", -1);
        for (char **unit = units; *unit; unit++)
            if (bf_unit_quantity(*unit) != groups[i].quantity ||
                bf_unit_direction(*unit) != groups[i].direction)
                g_error("\"%s\" is misjudged", *unit);
    }
}

static void test_kinds(void) {
    static const char *const groups[BF_KIND_COUNT] = {
        [BF_KIND_SPEED] = "ms|MB/s|Score|Clocks|Cycles Per Byte",
        [BF_KIND_MEMORY] = "B/op|allocs/op|peak-RSS-bytes|heap_mb",
        [BF_KIND_SIZE] = "text-B/op|bytes|binary_size_kb",
        [BF_KIND_POWER] = "W|Milliwatts|J/op",
        [BF_KIND_EFFICIENCY] = "Frames Per Second Per Watt|ops/J",
        [BF_KIND_PRICE] = "USD|$|€|FPS Per Dollar",
        [BF_KIND_COUNTER] = "Cache Misses|instructions|errors|widgets",
        [BF_KIND_SENSOR] = "Celsius|°C|RPM"};
    for (BfKind kind = BF_KIND_SPEED; kind < BF_KIND_COUNT; kind++) {
        g_auto(GStrv) units = g_strsplit(groups[kind], "|", -1);
        g_autoptr(BfDataset) dataset = bf_dataset_new("a");
        for (char **unit = units; *unit; unit++) {
            BfResult *result = bf_dataset_add_result(dataset, dataset->position, NULL);
            bf_set_text(&result->unit, *unit);
            bf_result_infer_metric(result);
            if (bf_result_get_kind(result) != kind)
                g_error("\"%s\" is taken for %s", *unit, bf_kind_name(bf_result_get_kind(result)));
        }
    }
}

static void test_conversion(void) {
    g_assert_cmpfloat(bf_unit_conversion("s", "ms"), ==, 1000);
    g_assert_cmpfloat(bf_unit_conversion("GB/s", "MB/s"), ==, 1000);
    g_assert_cmpfloat(bf_unit_conversion("Seconds", "s"), ==, 1);
    g_assert_cmpfloat(bf_unit_conversion("Mb/s", "MB/s"), ==, 0);
    g_assert_cmpfloat(bf_unit_conversion("MiB", "MB"), ==, 0);
    g_assert_cmpfloat(bf_unit_conversion("ns/op", "ns/GC"), ==, 0);
    g_assert_cmpfloat(bf_unit_conversion("user-ns/op", "ns/op"), ==, 0);
}

/* A number that begins with "~" is unrounded, and one with "±" before it is an SE. */
static char *show(const char *title, const char *unit, const char *numbers) {
    g_autoptr(BfDataset) dataset = bf_dataset_new("a");
    BfResult *result = bf_dataset_add_result(dataset, dataset->position, NULL);
    bf_set_text(&result->title, title);
    bf_set_text(&result->unit, unit);
    g_auto(GStrv) words = g_strsplit(numbers, " ", -1);
    BfCell *cell = NULL;
    for (char **word = words; *word; word++) {
        gboolean is_error = cell && g_str_has_prefix(*word, "±");
        const char *text = *word + (is_error ? strlen("±") : 0);
        BfPrinted number = bf_printed_parse(text + (*text == '~'), -1);
        number.step = *text == '~' ? 0 : number.step;
        cell = is_error ? cell : bf_result_add_cell(result, result->cells->len, dataset->position);
        *(is_error ? &cell->se : &cell->value) = number;
    }
    BfDisplay display = bf_result_display(result);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < result->cells->len; i++) {
        cell = &g_array_index(result->cells, BfCell, i);
        g_string_append_printf(out, "%s ", bf_display_value(&display, cell->value).text);
        if (cell->se.known)
            g_string_append_printf(out, "±%s ", bf_display_error(&display, cell->se).text);
    }
    return g_string_free(g_string_append(out, display.unit), FALSE);
}

static void test_display(void) {
    const struct {
        const char *title;
        const char *unit;
        const char *numbers;
        const char *shown;
    } cases[] = {
        {"OpenSSL", "byte/s", "32000000000 28853575.90", "32,000,000,000 28,853,575.90 byte/s"},
        {"Systemd Total Boot Time", "ms", "2538816 ±0.00", "2,538,816 ±0.00 ms"},
        {"Redis", "Seconds", "0.0004 1.234567891", "0.0004 1.234567891 Seconds"},
        {"Unknown To Us", "Microseconds", "2538816", "2,538,816 Microseconds"},
        {"Mine", "s", "0.0000021 0.00000225", "2.1 2.25 µs"},
        {"Mine", "Seconds", "0.0000021 ±0.0000001", "2.1 ±0.1 µs"},
        {"Mine", "ns/op", "1534000000 982345678", "1.534 0.982 s/op"},
        {"Mine", "user-ns/op", "~14380000000 ±~159373774", "14.38 ±0.16 user-s/op"},
        {"Mine", "bytes/s", "3.2e9", "3.2 GB/s"},
        {"Mine", "items/s", "~45678901.2", "45.68 million items/s"},
        {"Mine", "s", "~0.05231234 ±~0.000412 ~0.0012345", "52.31 ±0.41 1.23 ms"},
        {"Mine", "ns/op", "~44.519999999999996 ±~0.29013", "44.52 ±0.29 ns/op"},
        {"Mine", "ns/op", "44.519999999999996", "44.52 ns/op"},
        {"Mine", "allocs/op", "~3 ±~0 ~0", "3 ±0 0 allocs/op"},
        {"Mine", "ms", "~1234.56 ±~0.00004", "1,235 ±0.00004 ms"},
        {"Mine", "ms", "~1000.2 ±~0.03 ~1000.4 ±~0.03", "1,000.2 ±0.03 1,000.4 ±0.03 ms"},
        {"Mine", "ms", "0.0001 1234567.8", "0.0000001 1,234.57 s"},
        {"Mine", "widgets", "-1500000", "−1,500,000 widgets"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *shown = show(cases[i].title, cases[i].unit, cases[i].numbers);
        g_assert_cmpstr(shown, ==, cases[i].shown);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/units/quantity-and-direction", test_quantity_and_direction);
    g_test_add_func("/units/kinds", test_kinds);
    g_test_add_func("/units/conversion", test_conversion);
    g_test_add_func("/units/display", test_display);
    return g_test_run();
}
