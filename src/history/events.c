/* Gathers the steps that came at one time, and the changes of the system that came with them. */
#include "history/events.h"

#include "stats/steps.h"

#include <math.h>

#define LEAST_WIDE 3 /* steps */
#define SLIP 2       /* nights by which noise may misplace a step */

/* What a night saw. */
typedef struct {
    guint index;
    GPtrArray *steps; /* BfStep * that may have come with it: a test may have missed nights */
    GArray *swaps;    /* BfSwap */
    guint measured;
} Night;

static void night_clear(gpointer data) {
    g_ptr_array_unref(((Night *)data)->steps);
    g_array_unref(((Night *)data)->swaps);
}

static void event_free(gpointer data) {
    BfEvent *event = data;
    g_ptr_array_unref(event->steps);
    g_array_unref(event->swaps);
    g_free(event);
}

/* A part of the system, as the nights go by. */
typedef struct {
    const char *value;
    guint swaps;
} Part;

static void follow_part(GHashTable *parts, Night *night, const char *name, const char *value) {
    Part *part = g_hash_table_lookup(parts, name);
    if (!*value)
        return;
    if (!part) {
        g_hash_table_insert(parts, (gpointer)name, part = g_new0(Part, 1));
    } else if (!g_str_equal(part->value, value)) {
        g_array_append_val(night->swaps, ((BfSwap){name, part->value, value}));
        part->swaps++;
    }
    part->value = value;
}

static void follow_run(GHashTable *parts, Night *night, const BfRun *run,
                       const BfDataset *dataset) {
    const GPtrArray *lists[] = {run->hardware, run->software};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        for (guint k = 0; k < lists[i]->len; k++)
            follow_part(parts, night, ((BfField *)lists[i]->pdata[k])->name,
                        ((BfField *)lists[i]->pdata[k])->value);
    for (guint i = 0; i < run->labels->len; i++) {
        const BfLabel *label = bf_labels_at(run->labels, i);
        const BfDimension *dimension = bf_dimensions_find(dataset->dimensions, label->name);
        if (dimension && dimension->use == BF_USE_IGNORED &&
            !bf_run_get_component(run, label->name))
            follow_part(parts, night, label->name, label->value);
    }
}

/* A part that changes all the time, as the build under test or a measured clock does, explains
 * nothing. */
static void find_swaps(const BfHistory *history, BfTrack *track, Night *nights) {
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < track->runs->len; i++)
        follow_run(parts, &nights[i], bf_track_run(history, track, i), history->dataset);
    for (guint i = 0; i < track->runs->len; i++) {
        for (guint k = nights[i].swaps->len; k-- > 0;) {
            const char *name = g_array_index(nights[i].swaps, BfSwap, k).name;
            if (((const Part *)g_hash_table_lookup(parts, name))->swaps <=
                MAX(track->runs->len / 5, 1))
                continue;
            if (bf_fields_get(bf_track_run(history, track, i)->hardware, name))
                track->unsteady = name;
            g_array_remove_index(nights[i].swaps, k);
        }
    }
}

static int by_size(gconstpointer a, gconstpointer b) {
    double left = bf_step_size(*(BfStep *const *)a);
    double right = bf_step_size(*(BfStep *const *)b);
    return (left < right) - (left > right);
}

/* Takes the steps. Its nights are the closest that the steps which cover `night` leave possible. */
static BfEvent *add_event(BfHistory *history, GPtrArray *steps, const Night *night) {
    const BfTrack *track = ((const BfStep *)steps->pdata[0])->series->track;
    BfEvent *event = g_new(BfEvent, 1);
    *event = (BfEvent){.track = track,
                       .to = track->runs->len - 1,
                       .steps = steps,
                       .measured = MAX(night->measured, steps->len),
                       .swaps = g_array_new(FALSE, FALSE, sizeof(BfSwap))};
    g_ptr_array_sort(steps, by_size);
    for (guint i = 0; i < steps->len; i++) {
        BfStep *step = steps->pdata[i];
        guint from = step->series->nights[step->index - 1];
        guint to = step->series->nights[step->last];
        if (from < night->index && night->index <= to) {
            event->from = MAX(event->from, from);
            event->to = MIN(event->to, to);
        }
        step->event = event;
        event->better += step->verdict == BF_VERDICT_BETTER;
        event->worse += step->verdict == BF_VERDICT_WORSE;
    }
    g_ptr_array_add(history->events, event);
    return event;
}

/* The steps within reach of a night that no event has yet, the nearest of each series. */
static GPtrArray *list_open_steps(const GArray *nights, guint middle, guint reach) {
    GPtrArray *open = g_ptr_array_new();
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint turn = 0; turn <= 2 * reach; turn++) {
        guint place = turn % 2 ? middle - (turn + 1) / 2 : middle + turn / 2;
        const GPtrArray *steps =
            place < nights->len ? g_array_index(nights, Night, place).steps : NULL;
        for (guint i = 0; steps && i < steps->len; i++) {
            BfStep *step = steps->pdata[i];
            if (!step->event && g_hash_table_add(taken, (gpointer)step->series))
                g_ptr_array_add(open, step);
        }
        if (open->len == 0)
            break;
    }
    return open;
}

static gboolean is_wide(const GPtrArray *steps, const Night *night) {
    return steps->len >= LEAST_WIDE && 2 * steps->len > night->measured;
}

/* A cause that many tests share draws in the steps that were placed a little off. */
static void gather(BfHistory *history, const GArray *nights, const Night *night) {
    g_autoptr(GPtrArray) exact = list_open_steps(nights, night->index, 0);
    if (exact->len == 0)
        return;
    g_autoptr(GPtrArray) near = list_open_steps(nights, night->index, SLIP);
    gboolean shared = 2 * exact->len > near->len && (night->swaps->len || is_wide(near, night));
    BfEvent *event = add_event(history, g_ptr_array_ref(shared ? near : exact), night);
    event->wide = is_wide(event->steps, night);
    for (guint i = event->from + 1; i <= event->to; i++) {
        const GArray *swaps = g_array_index(nights, Night, i).swaps;
        g_array_append_vals(event->swaps, swaps->data, swaps->len);
    }
}

static void place_series(BfHistory *history, const BfSeries *series, Night *nights) {
    for (guint i = series->nights[0] + 1;
         series->count >= BF_STEPS_LEAST_POINTS && i <= series->nights[series->count - 1]; i++)
        nights[i].measured++;
    for (guint i = 0; i < series->steps->len; i++) {
        BfStep *step = bf_series_step(series, i);
        guint to = series->nights[step->last];
        if (bf_step_is_drift(step)) {
            GPtrArray *alone = g_ptr_array_new();
            g_ptr_array_add(alone, step);
            add_event(history, alone, &(Night){.index = to});
            continue;
        }
        for (guint night = series->nights[step->index - 1] + 1; night <= to; night++)
            g_ptr_array_add(nights[night].steps, step);
    }
}

static int by_steps(gconstpointer a, gconstpointer b) {
    return (int)(*(Night *const *)b)->steps->len - (int)(*(Night *const *)a)->steps->len;
}

static void find_track_events(BfHistory *history, BfTrack *track) {
    g_autoptr(GArray) nights = g_array_new(FALSE, FALSE, sizeof(Night));
    g_array_set_clear_func(nights, night_clear);
    for (guint i = 0; i < track->runs->len; i++)
        g_array_append_val(
            nights, ((Night){i, g_ptr_array_new(), g_array_new(FALSE, FALSE, sizeof(BfSwap)), 0}));
    Night *all = (Night *)nights->data;
    find_swaps(history, track, all);
    for (guint i = 0; i < track->series->len; i++)
        place_series(history, track->series->pdata[i], all);
    g_autoptr(GPtrArray) busiest = g_ptr_array_new();
    for (guint i = 0; i < nights->len; i++)
        g_ptr_array_add(busiest, &all[i]);
    g_ptr_array_sort(busiest, by_steps);
    for (guint i = 0; i < busiest->len; i++)
        gather(history, nights, busiest->pdata[i]);
}

static int newest_first(gconstpointer a, gconstpointer b, gpointer history) {
    const BfEvent *left = *(BfEvent *const *)a;
    const BfEvent *right = *(BfEvent *const *)b;
    return (int)bf_track_run(history, right->track, right->to)->moment -
           (int)bf_track_run(history, left->track, left->to)->moment;
}

void bf_history_find_events(BfHistory *history) {
    history->events = g_ptr_array_new_with_free_func(event_free);
    for (guint i = 0; i < history->tracks->len; i++)
        find_track_events(history, history->tracks->pdata[i]);
    g_ptr_array_sort_with_data(history->events, newest_first, history);
}

double bf_event_mean(const BfEvent *event) {
    double sum = 0;
    guint count = 0;
    for (guint i = 0; i < event->steps->len; i++) {
        const BfStep *step = event->steps->pdata[i];
        if (step->ratio > 0 &&
            (step->verdict != BF_VERDICT_UNTESTED || event->better + event->worse == 0)) {
            sum += log(step->ratio);
            count++;
        }
    }
    return count ? exp(sum / count) : 0;
}

gboolean bf_event_is_undone(const BfHistory *history, const BfEvent *event) {
    for (guint i = 0; i < event->steps->len; i++) {
        const BfStep *step = event->steps->pdata[i];
        const BfSeries *series = step->series;
        if (step == bf_series_step(series, series->steps->len - 1))
            return FALSE;
        BfStep both = bf_series_compare(series, step->before, step[1].after);
        if (!bf_step_is_within(&both, history->margin))
            return FALSE;
    }
    return TRUE;
}
