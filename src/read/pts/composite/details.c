#include "read/pts/composite/composite.h"

typedef struct {
    const char *key;
    const char *section;
    const char *label;
} Detail;

/* In the order in which PTS's pages show them. */
static const Detail known_details[] = {
    {"kernel-parameters", "Kernel", ""},
    {"kernel-extra-details", "Kernel", ""},
    {"environment-variables", "Environment", ""},
    {"compiler-configuration", "Compiler", ""},
    {"disk-scheduler", "Disk", ""},
    {"disk-mount-options", "Disk", ""},
    {"disk-details", "Disk", ""},
    {"cpu-scaling-governor", "Processor", "Scaling Governor: "},
    {"platform-profile", "Processor", "Platform Profile: "},
    {"cpu-microcode", "Processor", "CPU Microcode: "},
    {"cpu-thermald", "Processor", "Thermald "},
    {"cpu-pm", "Processor", ""},
    {"cpu-smt", "Processor", "SMT (threads per core): "},
    {"graphics-2d-acceleration", "Graphics", ""},
    {"graphics-aa", "Graphics", ""},
    {"graphics-af", "Graphics", ""},
    {"bar1-visible-vram", "Graphics", "BAR1 / Visible vRAM Size: "},
    {"vbios-version", "Graphics", "vBIOS Version: "},
    {"graphics-compute-cores", "OpenCL", "GPU Compute Cores: "},
};

static void add_known(BfRun *run, const Detail *detail, const char *value) {
    BfField *last = run->details->len ? run->details->pdata[run->details->len - 1] : NULL;
    if (last && g_str_equal(last->name, detail->section)) {
        const char *joint = g_str_equal(detail->section, "Disk") ? " / " : " - ";
        g_autofree char *earlier = last->value;
        last->value = g_strconcat(earlier, joint, detail->label, value, NULL);
    } else {
        g_autofree char *labelled = g_strconcat(detail->label, value, NULL);
        bf_fields_add(run->details, detail->section, labelled);
    }
}

static gboolean is_known_or_private(BfJson key) {
    for (gsize i = 0; i < G_N_ELEMENTS(known_details); i++)
        if (bf_json_is(key, known_details[i].key))
            return TRUE;
    return bf_json_is(key, "user") || bf_json_is(key, "host") || bf_json_is(key, "hostname") ||
           bf_json_is(key, "host-name");
}

/* "system-layer" is the section "System Layer". A key with a capital is a title already. */
static char *section_name(BfJson key) {
    char *name = bf_json_line(key);
    if (!g_ascii_islower(*name))
        return name;
    g_strdelimit(name, "-_", ' ');
    for (char *at = name; *at; at++)
        if (at == name || at[-1] == ' ')
            *at = g_ascii_toupper(*at);
    return name;
}

void bf_pts_read_details(BfRun *run, BfJson details) {
    if (bf_json_kind(details) != BF_JSON_OBJECT)
        return;
    BfJsonObject object = bf_json_object(details);
    for (gsize i = 0; i < G_N_ELEMENTS(known_details); i++) {
        g_autofree char *value = bf_json_line(bf_json_get(&object, known_details[i].key));
        if (*value)
            add_known(run, &known_details[i], value);
    }
    for (BfJsonItems items = bf_json_items(details); bf_json_next(&items);) {
        if (is_known_or_private(items.name))
            continue;
        g_autofree char *name = section_name(items.name);
        bf_json_add_field(run->details, name, items.value);
    }
}
