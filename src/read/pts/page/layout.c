/* Finds the tables and charts of a page by their watermarks. */
#include "read/pts/components.h"
#include "read/pts/page/page.h"

#include <string.h>

enum { UNIT_REACH = 160, BASE_BUDGET = 20000000, BUDGET_PER_BYTE = 100 };

#define SUITE "PhoronixTestSuite"
#define SITE "OpenBenchmarking.org"

BfDirection bf_page_find_direction(BfSpan text, BfSpan *marker) {
    text.end = text.start + MIN(bf_span_length(text), UNIT_REACH);
    for (const char *at = text.start; at < text.end; at++) {
        BfSpan rest = {at, text.end};
        const char *higher = bf_packed_skip(rest, "More Is Better");
        const char *lower = bf_packed_skip(rest, *at == 'L' ? "Less Is Better" : "Fewer Is Better");
        if (higher || lower) {
            *marker =
                (BfSpan){at > text.start && at[-1] == ',' ? at - 1 : at, higher ? higher : lower};
            return higher ? BF_DIRECTION_HIGHER : BF_DIRECTION_LOWER;
        }
    }
    return BF_DIRECTION_NONE;
}

static const char *find_last(BfSpan text, const char *wanted) {
    const char *last = NULL;
    for (const char *at; (at = bf_span_find(text, wanted)); text.start = at + 1)
        last = at;
    return last;
}

/* The end of a version such as "10.8.3", which some releases put in their watermark. */
static const char *skip_version(const BfSavedPage *page, const char *start) {
    const char *at = start;
    while (g_ascii_isdigit(*at))
        at++;
    gboolean found = at > start && bf_page_gap(page, start) && at[0] == '.' &&
                     g_ascii_isdigit(at[1]) && at[2] == '.' && g_ascii_isdigit(at[3]);
    return found ? at + 4 : start;
}

static gboolean take_watermark(const BfSavedPage *page, BfSpan *rest, const char *wording,
                               BfSpan *mark) {
    for (const char *at; (at = bf_span_find(*rest, wording));) {
        rest->start = at + strlen(wording);
        if (bf_packed_skip(*rest, "System Monitoring") || bf_packed_skip(*rest, "Self Test"))
            continue;
        rest->start = MIN(skip_version(page, rest->start), rest->end);
        *mark = (BfSpan){at, rest->start};
        return TRUE;
    }
    return FALSE;
}

static const char *take_rows(const BfSavedPage *page, BfSpan text, GPtrArray *rows) {
    for (const char *const *name = bf_component_names; *name;) {
        const char *end = bf_packed_skip(text, *name);
        if (!end || !bf_page_can_break(page, end) || g_ptr_array_find(rows, *name, NULL)) {
            name++;
            continue;
        }
        g_ptr_array_add(rows, (gpointer)*name);
        text.start = end;
        name = bf_component_names;
    }
    return text.start;
}

/* The system table starts with the longest list of components. */
static void find_rows(BfSavedPage *page, BfSpan front) {
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (BfSpan rest = front; rest.start < rest.end; rest.start++) {
        if (!bf_packed_skip(rest, "Processor") && !bf_packed_skip(rest, "OS"))
            continue;
        g_ptr_array_set_size(rows, 0);
        const char *end = take_rows(page, rest, rows);
        if (rows->len < 2 || rows->len <= page->rows->len)
            continue;
        g_ptr_array_set_size(page->rows, 0);
        g_ptr_array_extend(page->rows, rows, NULL, NULL);
        page->opening = (BfSpan){front.start, rest.start};
        page->systems = (BfSpan){end, end};
    }
}

/* Both tables have the same heads, and in the overview only numbers follow them. */
static BfSpan find_heads(BfSavedPage *page, BfSpan systems) {
    BfSpan best = {page->middle.end, page->middle.end};
    for (BfSpan rest = page->middle; rest.start < rest.end; rest.start++) {
        gsize length = bf_common_length(rest, systems);
        if (!bf_page_spend(page, length))
            break;
        if (length > bf_span_length(best) && rest.start + length >= page->numbers)
            best = (BfSpan){rest.start, rest.start + length};
    }
    return best;
}

static void find_overview(BfSavedPage *page) {
    page->numbers = page->middle.end;
    while (page->numbers > page->middle.start && strchr("0123456789.-x%E+", page->numbers[-1]))
        page->numbers--;
    page->heads = find_heads(page, page->systems);
    /* A first run named "Vulkan" looks like one more row. */
    if (page->rows->len > 2) {
        g_autofree char *row = bf_pack(page->rows->pdata[page->rows->len - 1]);
        BfSpan longer = {page->systems.start - strlen(row), page->systems.end};
        BfSpan heads = find_heads(page, longer);
        if (bf_span_length(heads) > bf_span_length(page->heads)) {
            page->heads = heads;
            page->systems = longer;
            g_ptr_array_set_size(page->rows, (int)page->rows->len - 1);
        }
    }
}

static gboolean starts_chart(const BfSavedPage *page, BfSpan rest, const char *wording) {
    BfSpan after = rest;
    BfSpan mark;
    if (take_watermark(page, &after, wording, &mark))
        rest.end = mark.start;
    return bf_page_find_direction(rest, &mark) != BF_DIRECTION_NONE;
}

/* Returns the text that follows the tables. */
static BfSpan find_tables(BfSavedPage *page, BfSpan text, const char *first_chart,
                          const char *wording) {
    find_rows(page, (BfSpan){text.start, first_chart});
    BfSpan rest = {page->systems.start, text.end};
    BfSpan mark;
    if (page->rows->len == 0 || !take_watermark(page, &rest, wording, &mark) ||
        starts_chart(page, rest, wording)) {
        page->opening = page->systems = (BfSpan){text.start, text.start};
        g_ptr_array_set_size(page->rows, 0);
        return text;
    }
    page->systems.end = mark.start;
    BfSpan charts = rest;
    if (!take_watermark(page, &charts, wording, &mark) || starts_chart(page, charts, wording))
        return rest;
    page->middle = (BfSpan){rest.start, mark.start};
    find_overview(page);
    return charts;
}

static gboolean find_places(BfSavedPage *page, BfSpan rest, const char *wording, GError **error) {
    GArray *places = page->places;
    for (BfSpan mark, before = rest; take_watermark(page, &rest, wording, &mark); before = rest) {
        if (!bf_budget_has_result(places->len, bf_page_position(page, mark.start), error))
            return FALSE;
        if (places->len)
            g_array_index(places, BfPlace, places->len - 1).after.end = mark.start;
        /* Without tables, the first chart is the first watermark that a direction follows. */
        if (!places->len && !page->rows->len && !starts_chart(page, rest, wording))
            continue;
        BfPlace place = {{before.start, mark.start}, rest};
        g_array_append_val(places, place);
    }
    return TRUE;
}

static const char *find_first_chart(BfSpan text) {
    for (BfSpan rest = text; (rest.start = bf_span_find(rest, "IsBetter")); rest.start++) {
        BfSpan near = {rest.start - MIN(rest.start - text.start, 2 * UNIT_REACH), rest.start};
        if (bf_span_find(near, SITE) || bf_span_find(near, SUITE))
            return rest.start;
    }
    const char *error_label = bf_span_find(text, "SE+/-");
    return error_label ? error_label : text.end;
}

gboolean bf_page_init(BfSavedPage *page, BfReading *reading, GError **error) {
    *page =
        (BfSavedPage){.reading = reading,
                      .rows = g_ptr_array_new(),
                      .places = g_array_new(FALSE, FALSE, sizeof(BfPlace)),
                      .budget = BASE_BUDGET + BUDGET_PER_BYTE * (gint64)reading->source->length};
    bf_packed_init(&page->packed, reading->source);
    BfSpan text = page->packed.text;
    page->opening = page->systems = page->middle = page->heads = (BfSpan){text.start, text.start};
    page->numbers = text.start;

    const char *first_chart = find_first_chart(text);
    const char *footer = find_last((BfSpan){first_chart, text.end}, SUITE "v");
    page->has_footer = footer && g_ascii_isdigit(footer[strlen(SUITE "v")]);
    if (page->has_footer)
        text.end = footer;

    BfSpan front = {text.start, first_chart};
    const char *site = find_last(front, SITE);
    const char *suite = find_last(front, SUITE);
    gboolean by_site = site && (!suite || site > suite);
    const char *wording = by_site ? SITE : SUITE;
    if (site || suite) {
        const char *mark = by_site ? site : suite;
        page->spaced = bf_page_gap(page, skip_version(page, mark + strlen(wording))) != BF_GAP_NONE;
    }
    return find_places(page, find_tables(page, text, first_chart, wording), wording, error);
}

void bf_page_clear(BfSavedPage *page) {
    bf_packed_clear(&page->packed);
    g_ptr_array_unref(page->rows);
    g_array_unref(page->places);
}
