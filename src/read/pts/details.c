#include "read/pts/details.h"

#include "read/pts/wording.h"

#include <string.h>

/* A note is copied to as many as 1,000 runs, so that their size must be bounded. */
enum { MOST_NAME_BYTES = 1024, MOST_NOTE_BYTES = 16384, MOST_NOTES = 32 };

const char *bf_details_classify(const char *note) {
    static const struct {
        const char *start;
        const char *section;
    } signs[] = {
        {"Transparent Huge Pages", "Kernel"},
        {"--", "Compiler"},
        {"Scaling Governor", "Processor"},
        {"CPU Microcode", "Processor"},
        {"Python ", "Python"},
        {"OpenJDK", "Java"},
        {"NONE /", "Disk"},
        {"MQ-DEADLINE /", "Disk"},
        {"BFQ /", "Disk"},
        {"CFQ /", "Disk"},
        {"GLAMOR", "Graphics"},
        {"BAR1 /", "Graphics"},
        {"GPU Compute Cores", "OpenCL"},
        {"KPTI", "Security"},
        {"SELinux", "Security"},
        {"gather_data_sampling:", "Security"},
        {"itlb_multihit:", "Security"},
        {"l1tf:", "Security"},
        {"meltdown:", "Security"},
        {"CFLAGS=", "Environment"},
        {"CXXFLAGS=", "Environment"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        if (g_str_has_prefix(note, signs[i].start))
            return signs[i].section;
    return NULL;
}

/* The longest run name that the text starts with, before ", " or ": ". */
static const char *take_owner(const BfDataset *dataset, const char *text, int *run) {
    const char *end = NULL;
    for (const char *at = text; *at && at - text <= MOST_NAME_BYTES; at++) {
        if ((*at != ',' && *at != ':') || at[1] != ' ')
            continue;
        g_autofree char *name = g_strndup(text, (gsize)(at - text));
        int found = bf_dataset_find_run(dataset, name);
        if (found >= 0) {
            *run = found;
            end = at;
        }
    }
    return end;
}

/* Returns the note without its list of owners, which stays empty if it has none. */
static const char *take_owners(const BfDataset *dataset, const char *note, GArray *owners) {
    int run = 0;
    for (const char *at = note;
         owners->len < dataset->runs->len && (at = take_owner(dataset, at, &run)); at += 2) {
        g_array_append_val(owners, run);
        if (*at == ':')
            return at + 2;
    }
    g_array_set_size(owners, 0);
    return note;
}

void bf_details_add(BfReading *reading, const char *section, const char *note,
                    BfPosition position) {
    BfDataset *dataset = reading->dataset;
    g_autoptr(GArray) owners = g_array_new(FALSE, FALSE, sizeof(int));
    if (dataset->runs->len > 1)
        note = take_owners(dataset, note, owners);
    if (!section)
        section = bf_details_classify(note);
    if (!section)
        section = "System";
    gboolean whole = strlen(note) <= MOST_NOTE_BYTES && strlen(section) <= MOST_NAME_BYTES;
    guint count = owners->len ? owners->len : dataset->runs->len;
    for (guint i = 0; i < count && whole && *note; i++) {
        BfRun *run =
            bf_dataset_get_run(dataset, owners->len ? (guint)g_array_index(owners, int, i) : i);
        whole = run->details->len < MOST_NOTES;
        if (whole)
            bf_fields_add(run->details, section, note);
    }
    if (!whole)
        bf_reading_report(reading, NULL, BF_LEVEL_WARNING, "skipped-text", position,
                          "a details note is left out: a run keeps %d notes of up to %d bytes",
                          MOST_NOTES, MOST_NOTE_BYTES);
}

void bf_run_add_component(BfRun *run, const char *name, const char *value) {
    /* The software rows come last, and the system or its kernel is the first of them. */
    gboolean is_software =
        run->software->len || strcmp(name, "OS") == 0 || strcmp(name, "Kernel") == 0;
    bf_fields_add(is_software ? run->software : run->hardware, name, value);
}
