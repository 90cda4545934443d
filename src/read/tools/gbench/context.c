#include "read/tools/gbench/context.h"

#include "read/dates.h"

#define LEAST_CLOCK_MHZ 100

static void read_caches(BfRun *run, BfJson caches) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (BfJsonItems items = bf_json_items(caches); bf_json_next(&items);) {
        BfJsonObject cache = bf_json_object(items.value);
        g_autofree char *type = bf_json_line(bf_json_get(&cache, "type"));
        guint bytes = bf_json_count(bf_json_get(&cache, "size"));
        /* Some versions scaled the sizes by powers of 1,000, by mistake: 32 KiB as 32000000. */
        if (bytes == 0 || bytes % 1024 != 0 || bytes % 1000 == 0)
            return;
        g_string_append_printf(text, "%sL%u %s %u KiB", text->len ? " + " : "",
                               bf_json_count(bf_json_get(&cache, "level")), type, bytes / 1024);
    }
    if (text->len)
        bf_fields_add(run->hardware, "Caches", text->str);
}

void bf_gbench_read_context(BfDataset *dataset, BfRun *run, BfJson context) {
    BfJsonObject fields = bf_json_object(context);
    g_autofree char *date = bf_json_line(bf_json_get(&fields, "date"));
    bf_set_date(&dataset->date, date);
    bf_set_timestamp(&run->timestamp, date);
    bf_json_add_field(run->hardware, "CPUs", bf_json_get(&fields, "num_cpus"));
    read_caches(run, bf_json_get(&fields, "caches"));
    bf_json_add_field(run->software, "Google Benchmark", bf_json_get(&fields, "library_version"));
    bf_json_add_field(run->software, "Library Build", bf_json_get(&fields, "library_build_type"));

    /* The clock is a reading of the moment, so it is no part of the hardware. */
    g_autoptr(GString) processor = g_string_new(NULL);
    guint clock = bf_json_count(bf_json_get(&fields, "mhz_per_cpu"));
    BfJson scaling = bf_json_get(&fields, "cpu_scaling_enabled");
    /* On Apple's processors the library reports the 24 MHz of the timer. */
    clock = clock < LEAST_CLOCK_MHZ ? 0 : clock;
    if (clock)
        g_string_printf(processor, "Clock: %u MHz", clock);
    if (bf_json_kind(scaling) == BF_JSON_BOOLEAN)
        g_string_append_printf(processor, "%sFrequency Scaling: %s", clock ? " - " : "",
                               bf_json_is(scaling, "true") ? "on" : "off");
    if (processor->len)
        bf_fields_add(run->details, "Processor", processor->str);
}
