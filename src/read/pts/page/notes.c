/* Cuts the details notes, which lie between the system table and the overview table. */
#include "model/catalogue.h"
#include "read/pts/details.h"
#include "read/pts/page/page.h"

#include <string.h>

enum { MOST_PROFILE_BYTES = 64, PEEK_BYTES = 32, MOST_NAME_BYTES = 1024 };

/* Whether an overview label, "profile: options", could start here. */
static gboolean starts_label(const BfSavedPage *page, BfSpan text) {
    for (const char *at = text.start; at < text.end && at - text.start < MOST_PROFILE_BYTES; at++) {
        if (at > text.start && (*at == ':' || bf_page_gap(page, at)))
            return *at == ':';
        if (!g_ascii_islower(*at) && !g_ascii_isdigit(*at) &&
            (at == text.start || !strchr("-._", *at)))
            return FALSE;
    }
    return FALSE;
}

/* The first "profile:" of a test in the catalogue, unless it is a run's name that opens a note. */
static const char *find_known_label(const BfSavedPage *page, BfSpan text) {
    for (BfSpan rest = text; rest.start < rest.end; rest.start++) {
        if (!bf_page_can_break(page, rest.start) ||
            (rest.start > text.start && rest.start[-1] == '-') || !starts_label(page, rest))
            continue;
        g_autofree char *profile = g_strndup(rest.start, strcspn(rest.start, ":"));
        if (strlen(profile) > 2 && bf_catalogue_find_profile(profile))
            return rest.start;
    }
    return text.end;
}

/* The overview table starts with the title, or else with its first label. */
static const char *find_overview(const BfSavedPage *page) {
    BfSpan text = {page->middle.start, page->heads.start};
    const char *title = page->reading->dataset->title;
    for (BfSpan rest = text; rest.start < rest.end; rest.start++) {
        if (bf_page_gap(page, rest.start) != BF_GAP_LINE)
            continue;
        if ((*title && bf_packed_skip(rest, title)) || starts_label(page, rest))
            return rest.start;
    }
    g_autofree char *packed_title = bf_pack(title);
    for (BfSpan rest = text; *title && (rest.start = bf_span_find(rest, packed_title));
         rest.start++)
        if (starts_label(page, (BfSpan){rest.start + strlen(packed_title), rest.end}))
            return rest.start;
    return find_known_label(page, text);
}

/* The name of the section, if "Details" at this place ends its heading. */
static BfSpan find_section(const BfSavedPage *page, BfSpan text, const char *at) {
    BfSpan name = {at, at};
    const char *end = bf_packed_skip((BfSpan){at, text.end}, "Details -");
    if (!end || !bf_page_gap(page, at) || !bf_page_gap(page, end))
        return name;
    if (at - text.start >= 6 && bf_packed_skip((BfSpan){at - 6, at}, "OpenCL"))
        return (BfSpan){at - 6, at};
    while (name.start > text.start && g_ascii_islower(name.start[-1]))
        name.start--;
    if (name.start > text.start && g_ascii_isupper(name.start[-1]))
        return (BfSpan){name.start - 1, at};
    return (BfSpan){at, at};
}

static gboolean names_run(BfSavedPage *page, BfSpan text) {
    for (const char *at = text.start; at < text.end && at - text.start < MOST_NAME_BYTES; at++) {
        if ((*at != ':' && *at != ',') || !bf_page_gap(page, at + 1))
            continue;
        if (!bf_page_spend(page, (gsize)(at - text.start)))
            return FALSE;
        g_autofree char *name = bf_page_copy(page, (BfSpan){text.start, at});
        if (bf_dataset_find_run(page->reading->dataset, name) >= 0)
            return TRUE;
    }
    return FALSE;
}

static const char *classify(const BfSavedPage *page, BfSpan text) {
    text.end = text.start + MIN(bf_span_length(text), PEEK_BYTES);
    g_autofree char *start = bf_page_copy(page, text);
    return bf_details_classify(start);
}

/* A dash may also join the parts of one note. It starts the next if a run's name follows it or,
 * on the page of a single run, a note of another kind. */
static gboolean starts_note(BfSavedPage *page, const char *note, BfSpan rest) {
    if (*rest.start != '-' || !bf_page_gap(page, rest.start + 1) ||
        !bf_page_can_break(page, rest.start))
        return FALSE;
    BfSpan next = {rest.start + 1, rest.end};
    if (page->reading->dataset->runs->len > 1)
        return bf_page_spend(page, PEEK_BYTES) && names_run(page, next);
    const char *kind = classify(page, next);
    return bf_page_gap(page, rest.start) != BF_GAP_SPACE ||
           (kind && g_strcmp0(kind, classify(page, (BfSpan){note, rest.start})) != 0);
}

static void add_note(BfSavedPage *page, const char *section, BfSpan note) {
    if (note.start < note.end && *note.start == '-' && bf_page_gap(page, note.start + 1))
        note.start++;
    if (bf_span_is_empty(note))
        return;
    g_autofree char *text = bf_page_copy(page, note);
    bf_details_add(page->reading, section, text, bf_page_position(page, note.start));
}

void bf_page_read_details(BfSavedPage *page) {
    BfSpan text = {page->middle.start, find_overview(page)};
    if (!bf_span_find(text, "Details-") && !bf_packed_skip(text, "-"))
        return;
    g_autofree char *section = NULL;
    const char *note = text.start;
    for (const char *at = text.start + 1; at < text.end; at++) {
        BfSpan name = find_section(page, (BfSpan){note, text.end}, at);
        if (!bf_span_is_empty(name)) {
            add_note(page, section, (BfSpan){note, name.start});
            g_free(section);
            section = bf_page_copy(page, name);
            note = at += strlen("Details");
        } else if (starts_note(page, note + 1, (BfSpan){at, text.end})) {
            add_note(page, section, (BfSpan){note, at});
            note = at;
        }
    }
    add_note(page, section, (BfSpan){note, text.end});
}
