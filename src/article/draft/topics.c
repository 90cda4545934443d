/* The pages of charts: programs by topic, with small topics joined and large ones divided. */
#include "article/draft/drafter.h"

#include "model/catalogue.h"

#include <string.h>

#define MIN_CHARTS 5
#define MAX_CHARTS 10
/* A page may run over by this much, to spare a page of two or three charts. */
#define OVERRUN 2
/* Even one program is divided past this. */
#define MAX_PROGRAM_CHARTS 24
#define MAX_TOPICS_OF_PAGE 3
#define MAX_HEADING_LENGTH 48
/* The first program of a page is called its largest mover only if it is so by this factor. */
#define CLEAR_LEAD 1.1

/* A program's charts, or a stretch of them if they are very many. */
typedef struct {
    const BfProgram *program;
    const BfTopic *topic;
    GArray *charts;
    gboolean continues;
    double size; /* of its movement */
} Entry;

/* A stretch of the entries. */
typedef struct {
    guint first, end;
    guint charts;
    guint topics;
    guint part; /* of a divided topic, from 1; else 0 */
} Page;

static const Entry *entry_at(const GArray *entries, guint index) {
    return &g_array_index(entries, Entry, index);
}

/* In source order, but with each duplicate right after the result that it repeats. */
static GArray *order_charts(BfDrafter *drafter, const BfProgram *program) {
    const BfResultRole *roles = drafter->analysis->results;
    g_autoptr(GHashTable) repeats = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) firsts = bf_indexes_new();
    for (guint i = 0; i < program->results->len; i++) {
        guint result = bf_index_at(program->results, i);
        gpointer original = GUINT_TO_POINTER(roles[result].original + 1);
        if (roles[result].kind == BF_ROLE_DUPLICATE && !g_hash_table_contains(repeats, original) &&
            roles[roles[result].original].kind == BF_ROLE_COUNTED &&
            g_str_equal(bf_dataset_get_result(drafter->dataset, roles[result].original)->title,
                        program->title))
            g_hash_table_insert(repeats, original, GUINT_TO_POINTER(result + 1));
        else
            bf_indexes_add(firsts, result);
    }
    GArray *charts = bf_list(drafter);
    for (guint i = 0; i < firsts->len; i++) {
        guint result = bf_index_at(firsts, i);
        guint repeat = GPOINTER_TO_UINT(g_hash_table_lookup(repeats, GUINT_TO_POINTER(result + 1)));
        bf_indexes_add(charts, result);
        if (repeat > 0)
            bf_indexes_add(charts, repeat - 1);
    }
    return charts;
}

static double size_of(BfDrafter *drafter, const BfProgram *program) {
    const GArray *results = bf_comparable_results(drafter, program);
    return bf_movement(drafter, results, drafter->comparisons).size;
}

static void add_entries(BfDrafter *drafter, GArray *entries, const BfProgram *program) {
    GArray *charts = order_charts(drafter, program);
    const BfResult *first = bf_dataset_get_result(drafter->dataset, bf_index_at(charts, 0));
    Entry entry = {program, bf_catalogue_get_topic(first), charts, FALSE, size_of(drafter, program)};
    guint parts = charts->len > MAX_PROGRAM_CHARTS ? (charts->len + MAX_CHARTS - 1) / MAX_CHARTS : 1;
    for (guint part = 0; part < parts; part++) {
        guint from = charts->len * part / parts;
        entry.charts = bf_list(drafter);
        g_array_append_vals(entry.charts, &g_array_index(charts, guint, from),
                            charts->len * (part + 1) / parts - from);
        entry.continues = part > 0;
        g_array_append_val(entries, entry);
    }
}

static int by_topic_then_size(gconstpointer a, gconstpointer b) {
    const Entry *left = a;
    const Entry *right = b;
    if (left->topic->rank != right->topic->rank)
        return left->topic->rank < right->topic->rank ? -1 : 1;
    return (left->size < right->size) - (left->size > right->size);
}

/* Divides one topic into pages of about equal length. */
static void add_topic(GArray *pages, const GArray *entries, Page topic) {
    guint remaining = topic.charts;
    guint count = remaining > MAX_CHARTS + OVERRUN ? (remaining + MAX_CHARTS - 1) / MAX_CHARTS : 1;
    guint before = pages->len;
    Page page = {topic.first, topic.first, 0, 1, 1};
    for (guint i = topic.first; i < topic.end; i++) {
        guint charts = entry_at(entries, i)->charts->len;
        gboolean past_share = count > 1 && (2 * page.charts + charts) * count > 2 * remaining;
        if (page.charts > 0 && (past_share || page.charts + charts > MAX_CHARTS + OVERRUN)) {
            g_array_append_val(pages, page);
            remaining -= page.charts;
            count = MAX(count - 1, 1);
            page = (Page){i, i, 0, 1, page.part + 1};
        }
        page.end++;
        page.charts += charts;
    }
    page.part = pages->len > before ? page.part : 0;
    g_array_append_val(pages, page);
}

static gboolean can_join(const Page *first, const Page *second, guint most_charts, guint most_topics) {
    return MIN(first->charts, second->charts) < MIN_CHARTS &&
           first->charts + second->charts <= most_charts &&
           first->topics + second->topics <= most_topics && first->part + second->part == 0;
}

static void join_small_pages(GArray *pages, guint most_charts, guint most_topics) {
    guint kept = 0;
    for (guint i = 0; i < pages->len; i++) {
        Page page = g_array_index(pages, Page, i);
        Page *last = kept ? &g_array_index(pages, Page, kept - 1) : NULL;
        if (last && can_join(last, &page, most_charts, most_topics))
            *last = (Page){last->first, page.end, last->charts + page.charts,
                           last->topics + page.topics, 0};
        else
            g_array_index(pages, Page, kept++) = page;
    }
    g_array_set_size(pages, kept);
}

static GArray *plan_pages(const GArray *entries) {
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(Page));
    Page topic = {0};
    for (guint i = 0; i < entries->len; i++) {
        topic.end++;
        topic.charts += entry_at(entries, i)->charts->len;
        if (i + 1 == entries->len || entry_at(entries, i + 1)->topic != entry_at(entries, i)->topic) {
            add_topic(pages, entries, topic);
            topic = (Page){.first = i + 1, .end = i + 1};
        }
    }
    join_small_pages(pages, MAX_CHARTS, MAX_TOPICS_OF_PAGE);
    join_small_pages(pages, MAX_CHARTS + OVERRUN, MAX_TOPICS_OF_PAGE + 1);
    return pages;
}

/* A topic's heading inside a sentence: "web and cache servers", but "GPU compute". */
static const char *in_lower_case(BfDrafter *drafter, const char *heading) {
    if (!g_ascii_islower(heading[1]))
        return heading;
    return bf_text(drafter, "%c%s", g_ascii_tolower(*heading), heading + 1);
}

static const char *name_topics(BfDrafter *drafter, const GArray *entries, const Page *page) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    gboolean has_and = FALSE;
    for (guint i = page->first; i < page->end; i++) {
        const BfTopic *topic = entry_at(entries, i)->topic;
        if (i > page->first && topic == entry_at(entries, i - 1)->topic)
            continue;
        has_and |= strstr(topic->heading, " and ") != NULL;
        g_ptr_array_add(names, (gpointer)(names->len ? in_lower_case(drafter, topic->heading)
                                                     : topic->heading));
    }
    if (!has_and)
        return bf_joined(drafter, names);
    g_ptr_array_add(names, NULL);
    g_autofree char *list = g_strjoinv(", ", (char **)names->pdata);
    return bf_text(drafter, "%s", list);
}

static const char *name_page(BfDrafter *drafter, const GArray *entries, const Page *page) {
    /* "Other tests" needs something to be other than. */
    gboolean unknown = g_str_equal(entry_at(entries, 0)->topic->id, "other");
    const char *topics = unknown ? "Results" : name_topics(drafter, entries, page);
    if (page->part == 0)
        return topics;
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    gboolean whole = TRUE;
    for (guint i = page->first; i < page->end; i++) {
        const Entry *entry = entry_at(entries, i);
        whole &= entry->charts->len == entry->program->results->len;
        g_ptr_array_add(titles, (gpointer)bf_name_program(drafter, entry->program->title));
    }
    const char *named = bf_text(drafter, "%s: %s", topics, bf_joined(drafter, titles));
    return whole && strlen(named) <= MAX_HEADING_LENGTH
               ? named
               : bf_text(drafter, "%s, part %u", topics, page->part);
}

static gboolean leads_page(const GArray *entries, const Page *page, guint index) {
    gboolean leads = page->end - page->first > 1;
    for (guint i = page->first; i < page->end; i++)
        leads &= i == index || entry_at(entries, index)->size > CLEAR_LEAD * entry_at(entries, i)->size;
    return leads;
}

static void write_entries(BfDrafter *drafter, const GArray *entries, const Page *page) {
    for (guint i = page->first; i < page->end; i++) {
        const Entry *entry = entry_at(entries, i);
        if (page->topics > 1 && (i == page->first || entry->topic != entry_at(entries, i - 1)->topic))
            bf_write_section(drafter, entry->topic->heading);
        if (entry->continues && i == page->first)
            bf_write(drafter, "The results of %s continue.",
                     bf_name_program(drafter, entry->program->title));
        else if (!entry->continues)
            bf_write_commentary(drafter, entry->program, leads_page(entries, page, i));
        bf_write_break(drafter);
        for (guint c = 0; c < entry->charts->len; c++)
            bf_write(drafter, "{{< chart%s >}}\n\n", bf_key(drafter, bf_index_at(entry->charts, c)));
    }
}

void bf_write_topics(BfDrafter *drafter) {
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < drafter->subject->programs->len; i++)
        add_entries(drafter, entries, drafter->subject->programs->pdata[i]);
    g_array_sort(entries, by_topic_then_size);
    if (drafter->one_page && entries->len > 0) {
        bf_write_chapter(drafter, "Results");
        write_entries(drafter, entries, &(Page){.end = entries->len});
        return;
    }
    g_autoptr(GArray) pages = plan_pages(entries);
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = &g_array_index(pages, Page, i);
        bf_write_chapter(drafter, name_page(drafter, entries, page));
        write_entries(drafter, entries, page);
    }
}
