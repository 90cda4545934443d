/* The pages of charts: programs by topic, with small topics joined and large ones divided. */
#include "article/draft/drafter.h"

#include "model/catalogue.h"

#include <string.h>

#define MIN_CHARTS 5
#define MAX_CHARTS 10
/* A page may run over by this much, to spare a page of two or three charts. */
#define OVERRUN 4
#define MAX_HEADING_LENGTH 42
/* Even one program is divided past this. */
#define MAX_PROGRAM_CHARTS 24
#define MAX_TOPICS_OF_PAGE 4
/* The cost of joining a part of a topic to another topic: more than that of any short page. */
#define NEVER 200
/* The first program of a page is called its largest mover only if it is so by this factor. */
#define CLEAR_LEAD 1.1

/* A program's charts, or a stretch of them if they are very many. */
typedef struct {
    BfProgram program; /* with its results in the order of their charts */
    const BfTopic *topic;
    gboolean whole;
    BfMovement movement;
    double rank;    /* the size of the whole program's movement */
    guint place;    /* of its topic among the others */
    GArray *failed; /* results that take one table after the charts, or NULL */
    guint length;   /* in charts, with that table as one */
} Entry;

/* A stretch of the entries. */
typedef struct {
    guint first, end;
    guint charts;
    guint topics;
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

static BfMovement movement_of(BfDrafter *drafter, const BfProgram *program) {
    return bf_movement(drafter, bf_comparable_results(drafter, program), drafter->comparisons);
}

/* Keeps a duplicate with its original. */
static guint find_cut(const BfDrafter *drafter, const GArray *charts, guint at) {
    return at + (at > 0 && at < charts->len &&
                 drafter->analysis->results[bf_index_at(charts, at)].kind == BF_ROLE_DUPLICATE);
}

/* Takes the results that failed in every run out of the charts, if there are several. */
static GArray *take_failed(BfDrafter *drafter, GArray **charts) {
    GArray *measured = bf_list(drafter);
    GArray *failed = bf_list(drafter);
    for (guint i = 0; i < (*charts)->len; i++) {
        guint result = bf_index_at(*charts, i);
        bf_indexes_add(bf_failed_throughout(bf_dataset_get_result(drafter->dataset, result))
                           ? failed
                           : measured,
                       result);
    }
    if (failed->len < 2)
        return NULL;
    *charts = measured;
    return failed;
}

static void add_entries(BfDrafter *drafter, GArray *entries, const BfProgram *program) {
    GArray *charts = order_charts(drafter, program);
    const BfResult *first = bf_dataset_get_result(drafter->dataset, bf_index_at(charts, 0));
    GArray *failed = take_failed(drafter, &charts);
    guint parts =
        charts->len > MAX_PROGRAM_CHARTS ? (charts->len + MAX_CHARTS - 1) / MAX_CHARTS : 1;
    BfMovement movement = movement_of(drafter, program);
    Entry entry = {
        *program, bf_catalogue_get_topic(first), parts == 1, movement, movement.size, 0, NULL, 0};
    entry.place = entry.topic->rank;
    for (guint part = 0; part < parts; part++) {
        guint from = find_cut(drafter, charts, charts->len * part / parts);
        guint end = find_cut(drafter, charts, charts->len * (part + 1) / parts);
        entry.program.results = bf_list(drafter);
        for (guint i = from; i < end; i++)
            bf_indexes_add(entry.program.results, bf_index_at(charts, i));
        entry.failed = part + 1 == parts ? failed : NULL;
        entry.length = end - from + (entry.failed != NULL);
        if (parts > 1)
            entry.movement = movement_of(drafter, &entry.program);
        g_array_append_val(entries, entry);
    }
}

/* A few results with a topic among many without would make a stub of a page. */
static void drop_stray_topics(GArray *entries) {
    const BfTopic *other = NULL;
    guint known = 0;
    for (guint i = 0; i < entries->len; i++) {
        if (g_str_equal(entry_at(entries, i)->topic->id, "other"))
            other = entry_at(entries, i)->topic;
        else
            known += entry_at(entries, i)->length;
    }
    for (guint i = 0; other && known < MIN_CHARTS && i < entries->len; i++) {
        g_array_index(entries, Entry, i).topic = other;
        g_array_index(entries, Entry, i).place = other->rank;
    }
}

static int by_topic_then_size(gconstpointer a, gconstpointer b) {
    const Entry *left = a;
    const Entry *right = b;
    if (left->place != right->place)
        return left->place < right->place ? -1 : 1;
    if (left->topic->rank != right->topic->rank)
        return left->topic->rank < right->topic->rank ? -1 : 1;
    return (left->rank < right->rank) - (left->rank > right->rank);
}

static gboolean opens_topic(const GArray *entries, guint index) {
    return index == 0 || index == entries->len ||
           entry_at(entries, index - 1)->topic != entry_at(entries, index)->topic;
}

/* A small topic between large ones would get a page to itself, so it moves on to one it can join.
 */
static void rehouse_small_topics(GArray *entries) {
    g_autoptr(GArray) topics = g_array_new(FALSE, FALSE, sizeof(Page));
    for (guint i = 0; i < entries->len; i++) {
        if (opens_topic(entries, i))
            g_array_append_val(topics, ((Page){.first = i}));
        g_array_index(topics, Page, topics->len - 1).end = i + 1;
        g_array_index(topics, Page, topics->len - 1).charts += entry_at(entries, i)->length;
    }
    const Page *spans = (const Page *)topics->data;
    for (guint t = 0; t < topics->len; t++) {
        guint room = MAX_CHARTS + OVERRUN - MIN(spans[t].charts, MIN_CHARTS);
        if (spans[t].charts >= MIN_CHARTS || (t > 0 && spans[t - 1].charts <= room))
            continue;
        guint host = t + 1;
        while (host < topics->len && spans[host].charts > room)
            host++;
        for (guint i = spans[t].first; host < topics->len && i < spans[t].end; i++)
            g_array_index(entries, Entry, i).place = entry_at(entries, spans[host].first)->place;
    }
    g_array_sort(entries, by_topic_then_size);
}

/* How far a page is from the ideal: one whole topic, of the right length. */
static guint weigh_page(const GArray *entries, const Page *page) {
    static const guint joining[MAX_TOPICS_OF_PAGE + 1] = {0, 0, 1, 3, 10};
    guint miss = page->charts < MIN_CHARTS ? MIN_CHARTS - page->charts
                                           : MAX(page->charts, MAX_CHARTS) - MAX_CHARTS;
    guint cuts = !opens_topic(entries, page->first) + !opens_topic(entries, page->end);
    return (page->charts < MIN_CHARTS ? 8 : 3) * miss * miss + joining[page->topics] +
           cuts * (page->topics > 1 ? NEVER : 1);
}

/* The cheapest division into pages, by dynamic programming over the end of the last one. */
static GArray *plan_pages(const GArray *entries) {
    g_autofree guint *costs = g_new0(guint, entries->len + 1);
    g_autofree Page *lasts = g_new0(Page, entries->len + 1);
    for (guint end = 1; end <= entries->len; end++) {
        costs[end] = G_MAXUINT;
        for (Page page = {end, end, 0, 0}; page.first > 0;) {
            page.topics += page.first == end || opens_topic(entries, page.first);
            page.charts += entry_at(entries, --page.first)->length;
            if (page.first + 1 < end &&
                (page.charts > MAX_CHARTS + OVERRUN || page.topics > MAX_TOPICS_OF_PAGE))
                break;
            if (costs[page.first] + weigh_page(entries, &page) < costs[end]) {
                costs[end] = costs[page.first] + weigh_page(entries, &page);
                lasts[end] = page;
            }
        }
    }
    guint count = 0;
    for (guint end = entries->len; end > 0; end = lasts[end].first)
        count++;
    GArray *pages = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Page)), count);
    for (guint end = entries->len; end > 0; end = lasts[end].first)
        g_array_index(pages, Page, --count) = lasts[end];
    return pages;
}

/* In a list, a topic goes by its one-word id: "servers" for "Web and cache servers". */
static const char *name_in_list(BfDrafter *drafter, const BfTopic *topic, gboolean first) {
    gboolean shortens = !strchr(topic->id, '-') && !g_str_equal(topic->id, "other");
    const char *name = shortens ? topic->id : topic->heading;
    if (first || !g_ascii_islower(name[1]))
        return bf_opening(drafter, name);
    return bf_text(drafter, "%c%s", g_ascii_tolower(*name), name + 1);
}

static const char *name_topics(BfDrafter *drafter, const GArray *entries, const Page *page) {
    /* "Other tests" needs something to be other than. */
    if (g_str_equal(entry_at(entries, 0)->topic->id, "other"))
        return "Results";
    if (page->topics == 1)
        return entry_at(entries, page->first)->topic->heading;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = page->first; i < page->end; i++) {
        const BfTopic *topic = entry_at(entries, i)->topic;
        if (i == page->first || topic != entry_at(entries, i - 1)->topic)
            g_ptr_array_add(names, (gpointer)name_in_list(drafter, topic, i == page->first));
    }
    return bf_joined(drafter, names);
}

/* A later page of a topic goes by its programs, if they are whole and few. */
static const char *name_part(BfDrafter *drafter, const GArray *entries, const Page *page,
                             guint part) {
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    gboolean whole = TRUE;
    for (guint i = page->first; i < page->end; i++) {
        whole &= entry_at(entries, i)->whole;
        g_ptr_array_add(titles,
                        (gpointer)bf_name_program(drafter, entry_at(entries, i)->program.title));
    }
    const char *name = bf_text(drafter, "%s: %s",
                               name_in_list(drafter, entry_at(entries, page->first)->topic, TRUE),
                               bf_joined(drafter, titles));
    if (whole && strlen(name) <= MAX_HEADING_LENGTH &&
        !g_str_equal(entry_at(entries, 0)->topic->id, "other"))
        return name;
    return bf_text(drafter, "%s, part %u", name_topics(drafter, entries, page), part);
}

/* Whether it moves most among its topic's programs on the page, on average and at its peak. */
static gboolean leads_page(const GArray *entries, const Page *page, guint index) {
    const Entry *entry = entry_at(entries, index);
    guint rivals = 0;
    for (guint i = page->first; i < page->end; i++) {
        const Entry *other = entry_at(entries, i);
        if (i == index || (page->topics > 1 && other->topic != entry->topic))
            continue;
        if (entry->movement.size <= other->movement.size ||
            entry->movement.peak <= CLEAR_LEAD * other->movement.peak)
            return FALSE;
        rivals++;
    }
    return rivals > 0 && (page->topics == 0 ? index == 0 : opens_topic(entries, index));
}

/* Commentary on a part of a divided program, which must not pass for one on all of it. */
static void write_stretch(BfDrafter *drafter, const BfProgram *part) {
    gsize start = drafter->out->len;
    drafter->in_part = TRUE;
    bf_write_commentary(drafter, part, FALSE);
    drafter->in_part = FALSE;
    if (g_str_has_prefix(drafter->out->str + start, "this part of "))
        drafter->out->str[start] = 'T';
}

static void write_failed(BfDrafter *drafter, const Entry *entry) {
    const char *keys = bf_keys(drafter, NULL, entry->failed);
    if (entry->program.results->len > 0)
        bf_write(drafter,
                 "%s failed in every attempt at {{< count results%s noun=\"other test\" >}}.\n\n",
                 bf_name_program(drafter, entry->program.title), keys);
    bf_write(drafter, "{{< failures%s >}}\n\n", keys);
}

static void write_entries(BfDrafter *drafter, const GArray *entries, const Page *page) {
    for (guint i = page->first; i < page->end; i++) {
        const Entry *entry = entry_at(entries, i);
        if (page->topics > 1 &&
            (i == page->first || entry->topic != entry_at(entries, i - 1)->topic))
            bf_write_section(drafter, entry->topic->heading);
        if (entry->program.results->len == 0)
            bf_write_readings(drafter, &(BfProgram){entry->program.title, entry->failed});
        else if (entry->whole)
            bf_write_commentary(drafter, &entry->program, leads_page(entries, page, i));
        else
            write_stretch(drafter, &entry->program);
        bf_write_break(drafter);
        for (guint c = 0; c < entry->program.results->len; c++)
            bf_write(drafter, "{{< chart%s >}}\n\n",
                     bf_key(drafter, bf_index_at(entry->program.results, c)));
        if (entry->failed)
            write_failed(drafter, entry);
    }
}

void bf_write_topics(BfDrafter *drafter) {
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < drafter->subject->programs->len; i++)
        add_entries(drafter, entries, drafter->subject->programs->pdata[i]);
    drop_stray_topics(entries);
    g_array_sort(entries, by_topic_then_size);
    if (drafter->one_page && entries->len > 0) {
        bf_write_chapter(drafter, "Results");
        write_entries(drafter, entries, &(Page){.end = entries->len});
        return;
    }
    rehouse_small_topics(entries);
    g_autoptr(GArray) pages = plan_pages(entries);
    guint part = 0;
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = &g_array_index(pages, Page, i);
        const char *heading = name_topics(drafter, entries, page);
        part = page->topics > 1 || opens_topic(entries, page->first) ? 1 : part + 1;
        bf_write_chapter(drafter, part > 1 ? name_part(drafter, entries, page, part) : heading);
        write_entries(drafter, entries, page);
    }
}
