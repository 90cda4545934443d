/* Finds a page's run names. Whatever proposes them, they must spell the tables' heads and the
 * labels of the fullest chart. */
#include "base/limits.h"
#include "base/text.h"
#include "read/pts/page/cutting.h"
#include "read/pts/page/other_charts.h"
#include "read/pts/page/ticks.h"
#include "read/pts/wording.h"

#include <string.h>

enum { MOST_NAME_BYTES = 1024, MOST_STRAY_DIGITS = 4, FEWEST_IN_TREND = 6, MOST_IN_TREND = 96 };

typedef struct {
    BfSavedPage *page;
    const BfPlace *fullest; /* the chart with the most bars */
    guint bars;
    const BfPlace *keyed; /* the line chart with the longest key, if no chart has two bars */
    BfSpan heads; /* in the system table; the labels of that chart on a page without tables */
} Naming;

static guint count_occurrences(BfSpan text, const char *wanted) {
    guint count = 0;
    for (; (text.start = bf_span_find(text, wanted)); text.start++)
        count++;
    return count;
}

/* How many bars the chart has at least, as far as that shows without its names. */
static guint count_bars(BfSavedPage *page, const BfPlace *place) {
    double axis = 0;
    BfSpan ticks = bf_ticks_find(page, place->after, &axis);
    if (bf_span_is_empty(ticks) || bf_span_find(place->before, "MinAvgMax"))
        return 0;
    BfSpan rest = {ticks.end, place->after.end};
    guint errors = count_occurrences(rest, "SE+/-");
    if (errors || bf_packed_skip(rest, "Min:"))
        return MAX(errors, count_occurrences(rest, "/Max:"));
    BfSpan figures = bf_page_chart_find_figures(page, rest);
    guint count = 0;
    for (const char *at = figures.start; at < figures.end; at++)
        count += page->spaced ? bf_page_gap(page, at) != BF_GAP_NONE : *at == '.';
    gsize widest = strlen(bf_format_plain((BfPrinted){TRUE, axis, 1}).text);
    return count ? count : (guint)((bf_span_length(figures) + widest - 1) / widest);
}

static gboolean spells_heads(const BfSavedPage *page, const BfRuns *runs) {
    if (bf_span_is_empty(page->heads))
        return TRUE;
    const char *end = bf_packed_skip(page->heads, runs->heads);
    return end && end >= page->numbers && bf_page_can_break(page, end);
}

/* Takes the names, which may be NULL. Returns them as runs if they fit the page. */
static BfRuns *try_names(Naming *naming, GPtrArray *names) {
    g_autoptr(GPtrArray) owned = names;
    if (!names || names->len == 0 || names->len < naming->bars || names->len > BF_MAX_RUNS)
        return NULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < names->len; i++)
        if (!g_hash_table_add(seen, names->pdata[i]) ||
            !bf_page_spend(naming->page, 16 * strlen(names->pdata[i])))
            return NULL;
    g_autoptr(BfRuns) runs = bf_runs_new(g_steal_pointer(&owned));
    if (!spells_heads(naming->page, runs))
        return NULL;
    if (naming->fullest) {
        g_autoptr(BfPageChart) chart =
            bf_page_chart_find_frame(naming->page, runs, naming->fullest);
        if (!chart->ticks_end)
            return NULL;
    }
    if (naming->keyed) {
        g_autoptr(BfPageChart) chart = bf_page_chart_find_frame(naming->page, runs, naming->keyed);
        if (chart->kind == BF_PAGE_CHART_UNREAD)
            return NULL;
    }
    return g_steal_pointer(&runs);
}

static const char *find_name_end(const BfSavedPage *page, BfSpan text) {
    for (const char *at = text.start + 1; at < text.end && at - text.start < MOST_NAME_BYTES; at++)
        if (*at == ':' && bf_page_gap(page, at + 1))
            return at;
    return NULL;
}

/* The name that a note starts with, if it is the next of the heads, which then lose it. */
static const char *take_plain_name(const BfSavedPage *page, BfSpan note, BfSpan *heads) {
    gsize common = bf_common_length(note, *heads);
    const char *found = NULL;
    for (BfSpan rest = note; (rest.start = find_name_end(page, rest));) {
        if ((gsize)(rest.start - note.start) > common)
            break;
        found = rest.start;
    }
    if (found)
        heads->start += found - note.start;
    return found;
}

static gboolean is_among(BfSavedPage *page, BfSpan part, BfSpan heads) {
    g_autofree char *text = g_strndup(part.start, bf_span_length(part));
    return *text && bf_page_spend(page, bf_span_length(heads) / 16) && bf_span_find(heads, text);
}

static const char *take_two_factor_name(BfSavedPage *page, BfSpan note, BfSpan heads) {
    const char *colon = memchr(note.start, ':', MIN(bf_span_length(note), MOST_NAME_BYTES));
    const char *end = colon ? find_name_end(page, (BfSpan){colon, note.end}) : NULL;
    return end && is_among(page, (BfSpan){note.start, colon}, heads) &&
                   is_among(page, (BfSpan){colon + 1, end}, heads)
               ? end
               : NULL;
}

static GPtrArray *list_section(Naming *naming, BfSpan section, gboolean two_factor) {
    BfSavedPage *page = naming->page;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    BfSpan heads = naming->heads;
    for (const char *at = section.start; at < section.end && names->len <= BF_MAX_RUNS; at++) {
        if (*at != '-' || !bf_page_gap(page, at + 1) || !bf_page_spend(page, 64))
            continue;
        BfSpan note = {at + 1, section.end};
        note.end = two_factor ? take_two_factor_name(page, note, heads)
                              : take_plain_name(page, note, &heads);
        if (note.end) {
            g_ptr_array_add(names, bf_page_copy(page, note));
            at = note.end;
        }
    }
    return names;
}

/* A section in which the runs differ has a note for each, in order, that starts with its name. */
static BfRuns *name_by_details(Naming *naming) {
    BfSpan rest = {naming->page->middle.start, naming->page->heads.start};
    BfRuns *runs = NULL;
    for (const char *at = bf_span_find(rest, "Details-"); at && !runs;) {
        rest.start = at + strlen("Details");
        at = bf_span_find(rest, "Details-");
        BfSpan section = {rest.start, at ? at : rest.end};
        runs = try_names(naming, list_section(naming, section, TRUE));
        if (!runs)
            runs = try_names(naming, list_section(naming, section, FALSE));
    }
    return runs;
}

static gboolean labels_whole_heads(Naming *naming, BfSpan heads) {
    g_autofree char *text = g_strndup(heads.start, bf_span_length(heads));
    const BfPlace *place = naming->keyed ? naming->keyed : naming->fullest;
    return !place || bf_span_find(place->after, text);
}

static BfRuns *cut_heads(Naming *naming, BfSpan heads, guint count) {
    BfSavedPage *page = naming->page;
    BfRuns *runs = NULL;
    for (guint lefts = 2; lefts <= count && !runs; lefts++) {
        if (count % lefts)
            continue;
        runs = try_names(naming, bf_cut_grid_by_left(page, heads, lefts, count / lefts));
        if (!runs)
            runs = try_names(naming, bf_cut_grid_by_right(page, heads, lefts, count / lefts));
    }
    if (!runs)
        runs = try_names(naming, bf_cut_names(page, heads, count, page->spaced));
    if (runs || labels_whole_heads(naming, heads))
        return runs;
    /* One left half over all the columns, which the charts do not print. */
    for (const char *at = heads.start + 1; at < heads.end && at - heads.start < 128 && !runs; at++)
        if (count > 1 && bf_page_gap(page, at) && bf_page_spend(page, bf_span_length(heads)))
            runs = try_names(naming, bf_cut_under_left(page, heads, at, count));
    return runs;
}

static gboolean differ_only_in_numbers(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, "0123456789.-");
        b += strspn(b, "0123456789.-");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

/* Whether PTS would draw these runs as a trend, and the key names every line of it. */
static gboolean make_trend(Naming *naming, BfRuns *runs) {
    char **names = (char **)runs->names->pdata;
    for (guint i = 0; i < runs->names->len; i++)
        if (!runs->two_factor ||
            !differ_only_in_numbers(strchr(names[0], ':'), strchr(names[i], ':')))
            return FALSE;
    g_autoptr(BfPageChart) chart = bf_page_chart_find_frame(naming->page, runs, naming->keyed);
    if (chart->kind == BF_PAGE_CHART_TREND)
        bf_page_chart_read_line_key(naming->page, runs, chart, chart->lines);
    return chart->lines->len == runs->series->len;
}

/* A trend has no bars to count, so every count is tried, and just one may fit. */
static BfRuns *name_heads_by_shape(Naming *naming, BfSpan heads) {
    g_autoptr(BfRuns) found = cut_heads(naming, heads, MAX(naming->bars, 1));
    if (found || !naming->keyed)
        return g_steal_pointer(&found);
    for (guint count = FEWEST_IN_TREND;
         count <= MOST_IN_TREND && bf_page_spend(naming->page, bf_span_length(heads)); count++) {
        g_autoptr(BfRuns) runs = cut_heads(naming, heads, count);
        if (!runs || !make_trend(naming, runs))
            continue;
        if (found)
            return NULL;
        found = g_steal_pointer(&runs);
    }
    return naming->page->budget > 0 ? g_steal_pointer(&found) : NULL;
}

static BfRuns *name_by_shape(Naming *naming) {
    BfSpan heads = naming->heads;
    BfRuns *runs = NULL;
    /* The first cell and the first value may start with the same digits. */
    for (guint i = 0; i <= MOST_STRAY_DIGITS && !runs && !bf_span_is_empty(heads); i++) {
        runs = name_heads_by_shape(naming, heads);
        if (!strchr("0123456789.", *--heads.end))
            break;
    }
    if (runs && runs->names->len > 1) {
        g_autoptr(GString) list = g_string_new(NULL);
        bf_append_list(list, runs->names, "and");
        g_autofree char *excerpt = bf_excerpt(bf_span_of(list->str));
        bf_diagnose(naming->page->reading->diagnostics, BF_LEVEL_NOTE, "divided-by-shape",
                    bf_page_position(naming->page, naming->heads.start),
                    "the page does not list its runs one by one; by their shape they are %s",
                    excerpt)
            ->hint = g_strdup("if that is wrong, name them with --run-names");
    }
    return runs;
}

static BfRuns *name_by_user(Naming *naming, GStrv given) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (; *given; given++)
        g_ptr_array_add(names, bf_squeeze(*given));
    return try_names(naming, names);
}

/* A chart's labels lie between its ticks and the end of the heading that it repeats. */
static BfSpan find_labels(BfSavedPage *page, const BfPlace *place) {
    double axis = 0;
    BfSpan text = {place->after.start, bf_ticks_find(page, place->after, &axis).start};
    for (gsize length = MIN(bf_span_length(place->before), 128); length >= 3; length--) {
        g_autofree char *ending = g_strndup(place->before.end - length, length);
        const char *found = bf_span_find(text, ending);
        if (found)
            return (BfSpan){found + length, text.end};
    }
    return (BfSpan){text.start, text.start};
}

static Naming start_naming(BfSavedPage *page) {
    Naming naming = {.page = page};
    for (guint i = 0; i < page->places->len; i++) {
        const BfPlace *place = &g_array_index(page->places, BfPlace, i);
        guint bars = count_bars(page, place);
        if (bars > naming.bars) {
            naming.bars = bars;
            naming.fullest = place;
        }
    }
    gsize longest = 0;
    for (guint i = 0; i < page->places->len && naming.bars < 2; i++) {
        const BfPlace *place = &g_array_index(page->places, BfPlace, i);
        const char *key = bf_span_find(place->before, "MinAvgMax");
        if (key && (gsize)(place->before.end - key) > longest) {
            longest = (gsize)(place->before.end - key);
            naming.keyed = place;
        }
    }
    naming.heads = (BfSpan){page->systems.start, page->systems.start + bf_span_length(page->heads)};
    if (bf_span_is_empty(page->heads) && naming.fullest)
        naming.heads = find_labels(page, naming.fullest);
    return naming;
}

static gboolean fail_to_name(const Naming *naming, gboolean given, GError **error) {
    BfPosition position = bf_page_position(naming->page, naming->heads.start);
    if (naming->bars > BF_MAX_RUNS)
        return bf_budget_has_run(naming->bars, position, error);
    if (!naming->fullest && !naming->keyed)
        return bf_fail(error, BF_ERROR_MALFORMED, position,
                       "the page has no bar chart that can be read");
    g_autofree char *heads = bf_page_copy(naming->page, naming->heads);
    g_autofree char *excerpt = bf_excerpt(bf_span_of(heads));
    g_autofree char *bars = naming->keyed ? g_strdup("")
                                          : g_strdup_printf(" (a chart has %u bar%s)", naming->bars,
                                                            bf_plural(naming->bars));
    if (given)
        return bf_fail(error, BF_ERROR_USAGE, position,
                       "--run-names must give the whole name of each run, in the order of the "
                       "page's heads \"%s\"%s",
                       excerpt, bars);
    return bf_fail(error, BF_ERROR_MALFORMED, position,
                   "the page does not show how \"%s\" divides into run names%s; name the runs with "
                   "--run-names",
                   excerpt, bars);
}

BfRuns *bf_page_find_runs(BfSavedPage *page, GError **error) {
    Naming naming = start_naming(page);
    GStrv given = page->reading->options->run_names;
    /* In a batch, the names may be meant for another page. */
    g_autoptr(BfRuns) runs = given ? name_by_user(&naming, given) : NULL;
    if (!runs)
        runs = name_by_details(&naming);
    if (!runs && !given && naming.bars <= BF_MAX_RUNS)
        runs = name_by_shape(&naming);
    if (!runs) {
        fail_to_name(&naming, given != NULL, error);
        return NULL;
    }
    for (guint i = 0; i < runs->names->len; i++)
        if (bf_dataset_ensure_run(page->reading->dataset, runs->names->pdata[i],
                                  bf_page_position(page, naming.heads.start), error) < 0)
            return NULL;
    return g_steal_pointer(&runs);
}
