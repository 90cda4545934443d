/* A chart's heading comes twice: "Title Description" above it and "Title Version Description" in
 * it. Matching the two divides the fields, whatever the test. */
#include "model/catalogue.h"
#include "read/pts/heading.h"
#include "read/pts/page/chart.h"
#include "read/pts/page/ticks.h"

enum {
    HEADING_REACH = 1024,
    VERSION_REACH = 48,
    UNIT_REACH = 96,
    TITLE_REACH = 128,
    MOST_KEYS = 5
};

typedef struct {
    BfSavedPage *page;
    BfRuns *runs;
    BfPageChart *chart;
    BfPageChartKind kind;    /* that is being tried */
    const char *unit_end;    /* NULL if no direction marks it */
    const char *inner_start; /* of the heading inside the chart; NULL likewise */
} Search;

static gboolean ends_at_ticks(const BfSavedPage *page, BfSpan rest) {
    double axis = 0;
    return bf_ticks_read(page, rest, &axis) != NULL;
}

static gboolean ends_with_text(const BfSavedPage *page G_GNUC_UNUSED, BfSpan rest) {
    return bf_span_is_empty(rest);
}

/* Whether what follows the heading in this kind of chart starts here. */
static gboolean read_body(Search *search, const char *at) {
    BfPageChart *chart = search->chart;
    BfSpan text = {at, chart->place.after.end};
    if (!bf_page_can_break(search->page, at))
        return FALSE;
    chart->body = at;
    if (search->kind == BF_PAGE_CHART_LINES)
        return bf_ticks_read(search->page, text, &chart->axis) != NULL;
    if (search->kind == BF_PAGE_CHART_OUTCOMES)
        return bf_packed_skip(text, "PASS") || bf_packed_skip(text, "FAIL");
    if (search->kind == BF_PAGE_CHART_UNREAD)
        return TRUE;
    const char *ticks = NULL;
    gboolean has_bars = search->kind == BF_PAGE_CHART_BARS;
    if (has_bars && chart->legend->len == 0)
        ticks =
            bf_lexicon_read(search->runs->whole, search->page, text, ends_at_ticks, chart->labels);
    chart->by_halves = has_bars && !ticks;
    if (!ticks)
        ticks =
            bf_lexicon_read(search->runs->rights, search->page, text, ends_at_ticks, chart->labels);
    if (ticks)
        chart->ticks_end = bf_ticks_read(search->page, (BfSpan){ticks, text.end}, &chart->axis);
    return ticks != NULL;
}

static void set_heading(Search *search, BfSpan title, BfSpan version, BfSpan description) {
    BfPageChart *chart = search->chart;
    chart->title = bf_page_copy(search->page, title);
    chart->version = bf_page_copy(search->page, version);
    chart->description = bf_page_copy(search->page, description);
}

static void set_heading_by(Search *search, BfSpan text, BfHeading (*split)(BfSpan)) {
    g_autofree char *words = bf_page_copy(search->page, text);
    BfHeading heading = split(bf_span_of(words));
    BfPageChart *chart = search->chart;
    chart->title = bf_span_copy(heading.title);
    chart->version = bf_span_copy(heading.version);
    chart->description = bf_span_copy(heading.description);
    chart->by_shape = heading.by_shape;
}

/* Where the title ends in "TitleDescription". */
static const char *find_joint(Search *search, BfSpan text) {
    const char *known = NULL;
    const char *shaped = text.end;
    gboolean past_label = FALSE;
    for (const char *at = text.start + 1; at <= text.end && at - text.start < TITLE_REACH; at++) {
        past_label |= at[-1] == ':';
        if (at < text.end && bf_page_gap(search->page, at))
            continue;
        g_autofree char *title = bf_page_copy(search->page, (BfSpan){text.start, at});
        if (!g_ascii_islower(*at) && bf_catalogue_find_title(title))
            known = at;
        if (!past_label && at < text.end && g_ascii_isupper(*at) && g_ascii_islower(at[1]))
            shaped = at;
    }
    search->chart->by_shape = !known;
    return known ? known : shaped;
}

/* With no version between them, the two headings do not show where the title ends. */
static void set_unversioned_heading(Search *search, BfSpan outer) {
    const BfSavedPage *page = search->page;
    const char *joint = outer.start + 1;
    while (joint < outer.end && bf_page_gap(page, joint) != BF_GAP_LINE)
        joint++;
    if (bf_page_gap(page, joint) != BF_GAP_LINE) {
        if (page->spaced) {
            set_heading_by(search, outer, bf_heading_split_description);
            return;
        }
        joint = find_joint(search, outer);
    }
    set_heading(search, (BfSpan){outer.start, joint}, (BfSpan){joint, joint},
                (BfSpan){joint, outer.end});
}

static gboolean match_headings(Search *search, BfSpan outer, BfSpan inner) {
    gsize common = bf_common_length(outer, inner);
    if (!bf_page_spend(search->page, common + 1) || common == 0)
        return FALSE;
    gboolean whole = common == bf_span_length(outer);
    if (whole && read_body(search, inner.start + common)) {
        set_unversioned_heading(search, outer);
        return TRUE;
    }
    for (gsize length = common; length > 0; length--) {
        BfSpan version = {inner.start + length, inner.start + length + 1};
        BfSpan description = {outer.start + length, outer.end};
        if (!bf_page_gap(search->page, version.start))
            continue;
        for (; version.end < inner.end && bf_span_length(version) <= VERSION_REACH; version.end++) {
            gsize same = bf_common_length(description, (BfSpan){version.end, inner.end});
            if (!bf_page_spend(search->page, same + 1))
                return FALSE;
            if (same == bf_span_length(description) && read_body(search, version.end + same)) {
                set_heading(search, (BfSpan){outer.start, description.start}, version, description);
                return TRUE;
            }
        }
    }
    return FALSE;
}

/* Tries the longest outer heading first, that ends where the key starts. */
static gboolean find_heading(Search *search, const char *key) {
    BfPageChart *chart = search->chart;
    BfSpan after = chart->place.after;
    gsize reach = MIN((gsize)(key - chart->place.before.start), HEADING_REACH);
    const char *first = search->inner_start ? search->inner_start : after.start;
    const char *last = search->inner_start ? first : first + MIN(bf_span_length(after), UNIT_REACH);
    for (const char *start = key - reach; start < key; start++) {
        if (!bf_page_can_break(search->page, start))
            continue;
        for (const char *inner = first; inner <= last; inner++) {
            if (*inner != *start ||
                !match_headings(search, (BfSpan){start, key}, (BfSpan){inner, after.end}))
                continue;
            chart->start = start;
            chart->key = key;
            chart->unit = bf_page_copy(
                search->page, (BfSpan){after.start, search->unit_end ? search->unit_end : inner});
            return TRUE;
        }
    }
    return FALSE;
}

/* The places at which a legend could start, earliest first, and last the watermark itself. */
static guint find_keys(Search *search, const char *keys[MOST_KEYS]) {
    BfSpan before = search->chart->place.before;
    g_autoptr(GByteArray) leads = g_byte_array_new(); /* to the watermark, by distance from it */
    g_byte_array_append(leads, &(guint8){TRUE}, 1);
    guint count = 0;
    const char *earliest = before.end;
    for (const char *at = before.end;
         search->runs->series->len > 1 && at > before.start && earliest - at < HEADING_REACH / 4;) {
        BfMatch matches[BF_MOST_MATCHES];
        guint8 found = FALSE;
        for (guint i = bf_lexicon_match(search->runs->lefts, search->page,
                                        (BfSpan){--at, before.end}, 0, matches);
             i-- > 0;)
            found |= leads->data[before.end - matches[i].end];
        g_byte_array_append(leads, &found, 1);
        if (found)
            earliest = at;
    }
    for (const char *at = earliest; at < before.end && count < MOST_KEYS - 1; at++)
        if (leads->data[before.end - at])
            keys[count++] = at;
    keys[count] = before.end;
    return count + 1;
}

static gboolean read_legend(Search *search, const char *key) {
    BfSpan text = {key, search->chart->place.before.end};
    return bf_lexicon_read(search->runs->lefts, search->page, text, ends_with_text,
                           search->chart->legend) ||
           bf_span_is_empty(text);
}

/* For a page that has no headings above its charts. */
static gboolean find_inner_heading(Search *search, const char *key) {
    BfPageChart *chart = search->chart;
    const char *start = search->inner_start;
    for (const char *at = start + 1; at < chart->place.after.end && at - start < HEADING_REACH;
         at++) {
        if (!read_body(search, at))
            continue;
        set_heading_by(search, (BfSpan){start, at}, bf_heading_split_version);
        chart->by_shape |= !search->page->spaced;
        chart->start = chart->key = key;
        chart->unit =
            bf_page_copy(search->page, (BfSpan){chart->place.after.start, search->unit_end});
        return TRUE;
    }
    return FALSE;
}

static gboolean find_bars(Search *search) {
    const char *keys[MOST_KEYS];
    guint count = find_keys(search, keys);
    for (guint i = 0; i < count; i++)
        if (read_legend(search, keys[i]) && find_heading(search, keys[i]))
            return TRUE;
    for (guint i = 0; i < count && search->inner_start; i++)
        if (read_legend(search, keys[i]) && find_inner_heading(search, keys[i]))
            return TRUE;
    return FALSE;
}

/* A key names whole runs, or for a trend their left halves. */
static BfPageChartKind find_kind_of_lines(Search *search, const char *key) {
    BfSpan names = {key, search->chart->place.before.end};
    for (const char *end; (end = bf_packed_skip(names, "Min Avg Max"));)
        names.start = end;
    BfMatch matches[BF_MOST_MATCHES];
    return bf_lexicon_match(search->runs->whole, search->page, names, 0, matches)
               ? BF_PAGE_CHART_LINES
               : BF_PAGE_CHART_TREND;
}

static BfPageChartKind find_kind(Search *search) {
    BfPageChart *chart = search->chart;
    /* A line chart's key is a table of minimum, average and maximum. */
    const char *line_key = bf_span_find(chart->place.before, "MinAvgMax");
    if (!line_key && find_bars(search))
        return bf_packed_skip((BfSpan){chart->ticks_end, chart->place.after.end}, "Min:")
                   ? BF_PAGE_CHART_BOXES
                   : BF_PAGE_CHART_BARS;
    g_array_set_size(chart->legend, 0);
    const char *key = line_key ? line_key : chart->place.before.end;
    search->kind = line_key ? find_kind_of_lines(search, line_key) : BF_PAGE_CHART_OUTCOMES;
    if (find_heading(search, key))
        return search->kind;
    /* Its heading still names it in the warning, and ends the chart before. */
    search->kind = BF_PAGE_CHART_UNREAD;
    find_heading(search, key);
    return search->kind;
}

BfPageChart *bf_page_chart_find_frame(BfSavedPage *page, BfRuns *runs, const BfPlace *place) {
    BfPageChart *chart = g_new(BfPageChart, 1);
    *chart = (BfPageChart){.place = *place,
                           .start = place->before.end,
                           .legend = g_array_new(FALSE, FALSE, sizeof(guint)),
                           .labels = g_array_new(FALSE, FALSE, sizeof(guint)),
                           .bars = g_array_new(FALSE, FALSE, sizeof(BfPageBar)),
                           .lines = g_array_new(FALSE, FALSE, sizeof(BfCell)),
                           .errors = g_array_new(FALSE, FALSE, sizeof(BfErrorLabel)),
                           .failures = g_array_new(FALSE, FALSE, sizeof(BfFailure))};
    Search search = {.page = page, .runs = runs, .chart = chart, .kind = BF_PAGE_CHART_BARS};
    BfSpan marker;
    chart->direction = bf_page_find_direction(place->after, &marker);
    if (chart->direction != BF_DIRECTION_NONE) {
        search.unit_end = marker.start;
        search.inner_start = marker.end;
    }
    chart->kind = find_kind(&search);
    return chart;
}

void bf_page_chart_free(BfPageChart *chart) {
    g_free(chart->title);
    g_free(chart->version);
    g_free(chart->description);
    g_free(chart->unit);
    g_array_unref(chart->legend);
    g_array_unref(chart->labels);
    g_array_unref(chart->bars);
    g_array_unref(chart->lines);
    g_array_unref(chart->errors);
    g_array_unref(chart->failures);
    g_free(chart);
}
