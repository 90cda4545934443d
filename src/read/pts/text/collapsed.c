/* The text export after it has lost its line breaks. The rows give the run names exactly, and the
 * names then show where the systems and headings begin and end. */
#include "base/limits.h"
#include "read/pts/preamble.h"
#include "read/pts/text/export.h"
#include "read/pts/wording.h"

enum { MOST_NAME_WORDS = 64, MOST_NAME_BYTES = 1024 };

typedef struct {
    const char *colon; /* after its name */
    BfSpan name;       /* empty until it is known */
} System;

typedef struct {
    BfReading *reading;
    GArray *systems;     /* System */
    GHashTable *endings; /* every way in which a system's name could be read */
    GHashTable *names;   /* those that the rows confirm */
    BfMentions shaped;
} Collapsed;

static gboolean set_has(GHashTable *set, BfSpan text) {
    if (bf_span_length(text) > MOST_NAME_BYTES)
        return FALSE;
    g_autofree char *key = bf_span_copy(text);
    return g_hash_table_contains(set, key);
}

/* The longest run of last words that is in the set and not among the taken; else empty. */
static BfSpan find_ending(BfSpan text, GHashTable *set, GHashTable *taken) {
    BfSpan found = {text.end, text.end};
    BfSpan front = text;
    for (guint i = 0; i < MOST_NAME_WORDS && !bf_span_is_empty(front); i++) {
        BfSpan ending = {bf_span_take_last_word(&front).start, text.end};
        if (set_has(set, ending) && !(taken && set_has(taken, ending)))
            found = ending;
    }
    return found;
}

static gboolean find_systems(Collapsed *collapsed, BfSpan text, GError **error) {
    BfSpan rest = text;
    for (BfSpan word = bf_span_take_word(&rest); !bf_span_is_empty(word);
         word = bf_span_take_word(&rest)) {
        BfSpan after = rest;
        if (word.end[-1] != ':' ||
            !(bf_span_take_phrase(&after, "Processor:") || bf_span_take_phrase(&after, "OS:")))
            continue;
        if (!bf_budget_has_run(collapsed->systems->len / 2,
                               bf_source_position(collapsed->reading->source, word.start), error))
            return FALSE;
        System system = {word.end - 1, {word.end - 1, word.end - 1}};
        g_array_append_val(collapsed->systems, system);
        BfSpan front = {text.start, system.colon};
        for (guint i = 0; i < MOST_NAME_WORDS && !bf_span_is_empty(front); i++) {
            BfSpan ending = {bf_span_take_last_word(&front).start, system.colon};
            if (bf_span_length(ending) <= MOST_NAME_BYTES)
                g_hash_table_add(collapsed->endings, bf_span_copy(ending));
        }
        text.start = word.end;
        rest = after;
    }
    return TRUE;
}

/* Finds the next row that has a value; its name is all the text before its dots. */
static gboolean take_row(BfSpan *text, gboolean has_bars, BfBarLine *row) {
    for (BfSpan rest = *text; bf_export_find_row(rest, row); rest.start = row->dots.end) {
        gboolean cut_off = row->kind == BF_ROW_NUMBER && has_bars;
        if (row->kind == BF_ROW_OTHER || cut_off)
            continue;
        row->name = bf_span_trim((BfSpan){text->start, row->dots.start});
        text->start = row->end;
        return TRUE;
    }
    return FALSE;
}

/* PTS pads the names of one result with dots to one width. */
static gsize row_width(const BfBarLine *row) {
    return bf_span_length(row->name) + bf_span_length(row->dots);
}

static BfSpan after_last_direction(BfSpan text) {
    for (BfSpan marker; bf_export_find_direction(text, &marker) != BF_DIRECTION_NONE;)
        text.start = marker.end;
    return bf_span_trim(text);
}

static void confirm_names(Collapsed *collapsed, BfSpan text, gboolean has_bars) {
    gsize width = 0;
    for (BfBarLine row; take_row(&text, has_bars, &row);) {
        BfSpan whole = row.name;
        row.name = after_last_direction(whole);
        gboolean opens = row.name.start != whole.start;
        gboolean sure =
            set_has(collapsed->endings, row.name) || row_width(&row) == width ||
            (opens && bf_span_is_empty(find_ending(row.name, collapsed->endings, NULL)));
        if (!sure)
            row.name = find_ending(row.name, collapsed->endings, NULL);
        if (!bf_span_is_empty(row.name) && g_hash_table_size(collapsed->names) <= BF_MAX_RUNS)
            g_hash_table_add(collapsed->names, bf_span_copy(row.name));
        width = row_width(&row);
    }
}

/* The last "Name:" in a list of components, and where its value starts. */
static const char *find_last_value(BfSpan list, BfSpan *label) {
    const char *value = list.start;
    *label = (BfSpan){list.start, list.start};
    static const char *const labels[] = {
        "Kernel:", "Desktop:",  "Display Server:", "Display Driver:",    "OpenGL:",       "OpenCL:",
        "Vulkan:", "Compiler:", "File-System:",    "Screen Resolution:", "System Layer:", NULL};
    for (BfSpan word = bf_span_take_word(&list); !bf_span_is_empty(word);
         word = bf_span_take_word(&list)) {
        if (bf_span_is(word, "OS:") || bf_span_is(word, "Processor:")) {
            *label = word;
            value = word.end;
        }
        for (const char *const *known = labels; *known && word.end[-1] == ','; known++) {
            if (bf_span_take_phrase(&list, *known)) {
                *label = bf_span_trim((BfSpan){word.end, list.start});
                value = list.start;
                break;
            }
        }
    }
    return value;
}

/* Where a list of components ends, when other text follows it with no mark. */
static const char *find_list_end(BfSpan text) {
    BfSpan label;
    BfSpan rest = {find_last_value(text, &label), text.end};
    const char *first_end = bf_span_take_word(&rest).end;
    if (bf_span_is(label, "Screen Resolution:") || bf_span_is(label, "File-System:"))
        return first_end;
    for (guint i = 0; i < 8 && !bf_span_is_empty(rest); i++) {
        if (bf_heading_find_known_title(bf_span_trim(rest)))
            return rest.start;
        bf_span_take_word(&rest);
    }
    /* Most values end in a version, or in a kernel's architecture. */
    rest.start = first_end;
    for (BfSpan after = rest;; rest = after) {
        BfSpan word = bf_span_take_word(&after);
        if (bf_span_is_empty(word) || !(g_ascii_isdigit(*word.start) || *word.start == '('))
            return rest.start;
    }
}

/* The first system goes last: only its name has free text before it. */
static void name_systems(Collapsed *collapsed, const char *start) {
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *systems = collapsed->systems;
    for (guint turn = 1; turn <= systems->len; turn++) {
        guint i = turn % systems->len;
        System *system = &g_array_index(systems, System, i);
        BfSpan before = {i ? system[-1].colon + 1 : start, system->colon};
        system->name = find_ending(before, collapsed->names, i ? NULL : taken);
        if (bf_span_is_empty(system->name)) {
            BfSpan front = before;
            system->name = i ? bf_span_trim((BfSpan){find_list_end(before), before.end})
                             : bf_span_take_last_word(&front);
            g_autofree char *name = bf_excerpt(system->name);
            bf_diagnose(collapsed->reading->diagnostics, BF_LEVEL_NOTE, "divided-by-shape",
                        bf_source_position(collapsed->reading->source, system->name.start),
                        "no row confirms where the run name \"%s\" begins", name);
        }
        g_hash_table_add(taken, bf_span_copy(system->name));
    }
}

static gboolean add_systems(Collapsed *collapsed, const char *end, GError **error) {
    GArray *systems = collapsed->systems;
    for (guint i = 0; i < systems->len; i++) {
        const System *system = &g_array_index(systems, System, i);
        BfSpan hardware = {system->colon + 1, i + 1 < systems->len ? system[1].name.start : end};
        BfSpan software = hardware;
        for (BfSpan after = software; !bf_span_is_empty(after); software = after)
            if (bf_span_is(bf_span_take_word(&after), "OS:"))
                break;
        hardware.end = software.start;
        if (!bf_span_is_empty(system->name) &&
            !bf_export_add_system(collapsed->reading, system->name, hardware, software, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean open_result(Collapsed *collapsed, BfSpan text, BfResult **result, GError **error) {
    BfReading *reading = collapsed->reading;
    BfSpan marker;
    BfDirection direction;
    while ((direction = bf_export_find_direction(text, &marker)) != BF_DIRECTION_NONE) {
        BfSpan rest = bf_span_trim((BfSpan){marker.end, text.end});
        text.end = marker.start;
        if (bf_span_is_empty(rest))
            break;
        bf_export_warn_empty(reading, text);
        text = rest;
    }
    text = bf_span_trim(text);
    *result = bf_dataset_add_result(reading->dataset,
                                    bf_source_position(reading->source, text.start), error);
    if (!*result)
        return FALSE;
    BfHeading heading =
        bf_heading_split_all(bf_span_is_empty(text) ? bf_span_of("Untitled") : text);
    bf_heading_store(&heading, *result);
    (*result)->direction = direction;
    if (heading.by_shape)
        bf_mentions_add(&collapsed->shaped, (*result)->position);
    return TRUE;
}

/* Dots inside what should be a name or heading are those of a row without a readable value. */
static BfSpan skip_broken_rows(Collapsed *collapsed, BfSpan text) {
    BfReading *reading = collapsed->reading;
    BfBarLine row;
    for (BfSpan rest = text; bf_export_find_row(rest, &row); rest.start = row.dots.end) {
        BfSpan name = find_ending(row.name, collapsed->names, NULL);
        if (bf_span_is_empty(name))
            name = find_ending(row.name, collapsed->endings, NULL);
        if (bf_span_is_empty(name))
            continue;
        g_autofree char *excerpt = bf_excerpt(name);
        bf_reading_report(reading, NULL, BF_LEVEL_WARNING, "skipped-value",
                          bf_source_position(reading->source, name.start),
                          "the row of \"%s\" has no whole, plain number and is left out", excerpt);
        if (name.start != row.name.start)
            bf_export_warn_empty(reading, (BfSpan){row.name.start, name.start});
        text.start = row.end;
    }
    return bf_span_trim(text);
}

static gboolean read_results(Collapsed *collapsed, BfSpan text, gboolean has_bars, GError **error) {
    BfResult *result = NULL;
    for (BfBarLine row; take_row(&text, has_bars, &row);) {
        BfSpan whole = skip_broken_rows(collapsed, row.name);
        /* Rows whose heading went with a broken row must not join the result before. */
        if (whole.start != row.name.start && after_last_direction(row.name).start != row.name.start)
            result = NULL;
        row.name = find_ending(after_last_direction(whole), collapsed->names, NULL);
        if (bf_span_is_empty(row.name)) {
            BfSpan front = whole;
            row.name = bf_span_take_last_word(&front);
        }
        BfSpan heading = {whole.start, row.name.start};
        if ((!result || !bf_span_is_empty(heading)) &&
            !open_result(collapsed, heading, &result, error))
            return FALSE;
        if (!bf_export_add_row(collapsed->reading, result, &row, error))
            return FALSE;
    }
    text = skip_broken_rows(collapsed, text);
    if (!bf_span_is_empty(text))
        bf_export_warn_empty(collapsed->reading, text);
    return TRUE;
}

static gboolean read_all(Collapsed *collapsed, BfSpan text, GError **error) {
    gboolean has_bars = bf_span_find(text, " |") || bf_span_find(text, "|=");
    BfSpan front = text;
    BfSpan rest = text;
    BfSpan marker;
    BfBarLine row;
    if (take_row(&rest, has_bars, &row))
        front.end = row.dots.start;
    if (bf_export_find_direction(front, &marker) != BF_DIRECTION_NONE)
        front.end = marker.start;
    if (!find_systems(collapsed, front, error))
        return FALSE;
    confirm_names(collapsed, text, has_bars);

    BfSpan opening = {text.start, text.start};
    GArray *systems = collapsed->systems;
    if (systems->len) {
        name_systems(collapsed, text.start);
        opening.end = g_array_index(systems, System, 0).name.start;
        front.start = g_array_index(systems, System, systems->len - 1).colon + 1;
        text.start = find_list_end(front);
    }
    if (!add_systems(collapsed, text.start, error) ||
        !read_results(collapsed, text, has_bars, error))
        return FALSE;
    bf_opening_divide(collapsed->reading->dataset, opening, TRUE);
    bf_report_shaped_headings(&collapsed->shaped, collapsed->reading->diagnostics);
    return TRUE;
}

gboolean bf_export_read_collapsed(BfReading *reading, BfSpan text, GError **error) {
    g_autoptr(GArray) systems = g_array_new(FALSE, FALSE, sizeof(System));
    g_autoptr(GHashTable) endings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Collapsed collapsed = {
        .reading = reading, .systems = systems, .endings = endings, .names = names};
    return read_all(&collapsed, text, error);
}
