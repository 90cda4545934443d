/* Steps and events, as the variables of their phrases. */
#include "article/history/history.h"

#include "article/english.h"

#include <string.h>

#define MAX_NAMED 3
#define MAX_SWAPS 3

static const char *yes(gboolean holds) {
    return holds ? "yes" : "";
}

/* Takes a user's text, which may be NULL. */
static const char *take(BfWriter *writer, char *text) {
    g_autofree char *owned = text;
    return bf_verbatim(writer, owned ? owned : "");
}

const char *bf_word_ratio(BfWriter *writer, double ratio, BfKind kind, gboolean directed) {
    if (ratio <= 0)
        return "";
    double factor = MAX(ratio, 1 / ratio);
    return bf_words(writer, "history-change", "size", bf_spell_size(ratio).text, "factor",
                    factor >= 2 ? bf_spell_factor(factor).text : "", "up", yes(ratio > 1), "speed",
                    yes(directed && kind == BF_KIND_SPEED), "directed", yes(directed), NULL);
}

const char *bf_word_step(BfWriter *writer, const BfStep *step) {
    return bf_word_ratio(writer, step->ratio, step->series->result->metric_kind,
                         step->verdict != BF_VERDICT_UNTESTED);
}

const char *bf_word_place(BfWriter *writer, const BfRun *run) {
    g_autofree char *place = bf_history_place(writer->story->history, run);
    char *day = bf_spell_date(place);
    return take(writer,
                day ? day : g_strjoin(" ", writer->story->dataset->axis->name, place, NULL));
}

/* Counted from the year 1; 0 if the run's place is no day. */
static guint32 day_of(const BfHistory *history, const BfRun *run) {
    g_autofree char *place = bf_history_place(history, run);
    g_autofree char *spelled = bf_spell_date(place);
    if (!spelled)
        return 0;
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, (GDateDay)g_ascii_strtoull(place + 8, NULL, 10),
                   (GDateMonth)g_ascii_strtoull(place + 5, NULL, 10),
                   (GDateYear)g_ascii_strtoull(place, NULL, 10));
    return g_date_get_julian(&date);
}

char *bf_commit_range_url(const BfDataset *dataset, const BfRun *from, const BfRun *to) {
    static const char hex[] = "0123456789abcdef";
    const char *url = dataset->source_url;
    const char *old = bf_run_get_level(from, BF_DIMENSION_COMMIT);
    const char *new = bf_run_get_level(to, BF_DIMENSION_COMMIT);
    if (!g_str_has_prefix(url, "https://github.com/") ||
        url[strspn(url, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ":/._-")] || !old || !new ||
        old[strspn(old, hex)] || new[strspn(new, hex)] || g_str_equal(old, new))
        return NULL;
    return g_strdup_printf("%s/compare/%s...%s", url, old, new);
}

/* Where commits bound the change, or no day lies between, the later run's day will do. */
static const char *word_when(BfWriter *writer, const BfRun *from, const BfRun *to,
                             const BfStep *step, gboolean in_full) {
    gboolean drift = bf_step_is_drift(step);
    const BfHistory *history = writer->story->history;
    const char *commits = take(writer, bf_commit_range(from, to));
    g_autofree char *url = bf_commit_range_url(history->dataset, from, to);
    gboolean gap = !*commits && day_of(history, to) > day_of(history, from) + 1;
    if (url && writer->style == BF_STYLE_BODY)
        commits = bf_text(writer, "[%s](%s)", commits, url);
    return bf_words(writer, "history-when", "from", drift || gap ? bf_word_place(writer, from) : "",
                    "to", bf_word_place(writer, to), "day", yes(day_of(history, to) > 0), "faint",
                    yes(bf_step_is_faint(step)), "commits",
                    in_full && !bf_step_is_faint(step) ? commits : "", NULL);
}

static const char *word_levels(BfWriter *writer, const BfStep *step) {
    return bf_words(writer, "history-levels", "before",
                    take(writer, bf_series_value(step->series, step->before)), "after",
                    take(writer, bf_series_value(step->series, step->after)), NULL);
}

/* The event's steps of one verdict; "" if it has none. */
static const char *word_side(BfWriter *writer, const BfEvent *event, BfVerdict verdict,
                             gboolean in_full) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const BfStep *largest = NULL;
    const BfStep *least = NULL;
    gboolean alike = TRUE;
    gboolean listable = TRUE;
    for (guint i = 0; i < event->steps->len; i++) {
        const BfStep *step = event->steps->pdata[i];
        if (step->verdict != verdict)
            continue;
        largest = largest ? largest : step;
        least = step;
        listable &= !strchr(step->series->name, ',');
        alike &= step->ratio > 0 && (step->ratio > 1) == (largest->ratio > 1) &&
                 step->series->result->metric_kind == largest->series->result->metric_kind;
        g_ptr_array_add(names, (gpointer)bf_verbatim(writer, step->series->name));
    }
    if (!largest)
        return "";
    gboolean single = names->len == 1;
    gboolean counted =
        !single && (event->wide || !listable || names->len > (in_full ? MAX_NAMED : 1));
    gboolean same = g_str_equal(bf_word_step(writer, largest), bf_word_step(writer, least));
    const char *tests =
        counted ? bf_words(writer, "history-tests", "count", bf_spell_count(names->len).text,
                           "total", event->wide ? bf_spell_count(event->measured).text : "", "all",
                           yes(names->len == event->measured), NULL)
                : bf_joined(writer, names);
    return bf_words(writer, "history-side", "tests", tests, "change",
                    alike ? bf_word_step(writer, largest) : "", "up_to", yes(!same), "drift",
                    yes(bf_step_is_drift(largest)), "levels",
                    single && (in_full || !alike) ? word_levels(writer, largest) : "", "most",
                    in_full && counted && alike && !same ? names->pdata[0] : "", NULL);
}

/* A change of the system cannot be said to come with a step whose date is rough. */
static const char *word_swaps(BfWriter *writer, const BfEvent *event) {
    if (bf_step_is_faint(event->steps->pdata[0]))
        return "";
    g_autoptr(GPtrArray) swaps = g_ptr_array_new();
    for (guint i = 0; i < MIN(event->swaps->len, MAX_SWAPS); i++) {
        const BfSwap *swap = &g_array_index(event->swaps, BfSwap, i);
        g_ptr_array_add(swaps, (gpointer)bf_words(writer, "history-swap", "name",
                                                  bf_verbatim(writer, swap->name), "before",
                                                  bf_verbatim(writer, swap->before), "after",
                                                  bf_verbatim(writer, swap->after), NULL));
    }
    if (event->swaps->len > MAX_SWAPS)
        g_ptr_array_add(swaps, (gpointer)bf_words(writer, "history-more-swaps", NULL));
    return bf_joined(writer, swaps);
}

/* The other tracks on which the event's first test went the same way on the same day. */
static const char *word_echoes(BfWriter *writer, const BfEvent *event) {
    const BfHistory *history = writer->story->history;
    const BfStep *own = event->steps->pdata[0];
    const GPtrArray *all = history->by_result->pdata[own->series->result_index];
    const char *place = bf_word_place(writer, bf_series_run(history, own->series, own->last));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < all->len && names->len < MAX_NAMED; i++) {
        const BfSeries *other = all->pdata[i];
        gboolean echoes = FALSE;
        for (guint k = 0; other != own->series && k < other->steps->len; k++) {
            const BfStep *step = bf_series_step(other, k);
            echoes |= (step->after > step->before) == (own->after > own->before) &&
                      g_str_equal(place,
                                  bf_word_place(writer, bf_series_run(history, other, step->last)));
        }
        if (echoes)
            g_ptr_array_add(names, (gpointer)bf_verbatim(writer, other->track->name));
    }
    return bf_joined(writer, names);
}

static const char *word_event_date(BfWriter *writer, const BfEvent *event, gboolean in_full) {
    const BfHistory *history = writer->story->history;
    return word_when(writer, bf_track_run(history, event->track, event->from),
                     bf_track_run(history, event->track, event->to), event->steps->pdata[0],
                     in_full);
}

/* The gain just before a loss, if it is the greater; or NULL. */
static const BfStep *find_greater_gain(const BfStep *step, double margin) {
    for (guint i = 1; step->verdict == BF_VERDICT_WORSE && i < step->series->steps->len; i++) {
        const BfStep *earlier = bf_series_step(step->series, i - 1);
        if (bf_series_step(step->series, i) == step && earlier->verdict == BF_VERDICT_BETTER &&
            bf_step_size(earlier) > bf_step_size(step) + margin)
            return earlier;
    }
    return NULL;
}

/* The tests whose loss in the event only gives back part of a gain. */
static const char *word_givers(BfWriter *writer, const BfEvent *event) {
    const BfStep *first = NULL;
    guint count = 0;
    gboolean together = TRUE;
    for (guint i = 0; i < event->steps->len; i++) {
        const BfStep *gain =
            find_greater_gain(event->steps->pdata[i], writer->story->history->margin);
        first = first ? first : gain;
        count += gain != NULL;
        together &= !gain || gain->event == first->event;
    }
    if (!first)
        return "";
    return bf_words(writer, "history-givers", "test",
                    count == 1 ? bf_verbatim(writer, first->series->name) : "", "count",
                    bf_spell_count(count).text, "all", yes(count == event->steps->len), "when",
                    together ? bf_word_date(writer, first, FALSE) : "", NULL);
}

static const char *word_event_at(BfWriter *writer, const BfEvent *event, const char *when,
                                 gboolean in_full) {
    static const BfVerdict verdicts[] = {BF_VERDICT_WORSE, BF_VERDICT_BETTER, BF_VERDICT_UNTESTED};
    const BfHistory *history = writer->story->history;
    g_autoptr(GPtrArray) sides = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(verdicts); i++) {
        const char *side = word_side(writer, event, verdicts[i], in_full);
        if (*side)
            g_ptr_array_add(sides, (gpointer)side);
    }
    return bf_words(writer, in_full ? "history-event" : "history-event-briefly", "what",
                    bf_joined(writer, sides), "when", when, "track",
                    bf_verbatim(writer, event->track->name), "swaps", word_swaps(writer, event),
                    "echoes", in_full ? "" : word_echoes(writer, event), "wide", yes(event->wide),
                    "undone", yes(bf_event_is_undone(history, event)), "givers",
                    in_full ? word_givers(writer, event) : "", NULL);
}

const char *bf_word_event(BfWriter *writer, const BfEvent *event, gboolean in_full) {
    return word_event_at(writer, event, word_event_date(writer, event, in_full), in_full);
}

static int largest_first(gconstpointer a, gconstpointer b) {
    double left = bf_step_size(*(BfStep *const *)a);
    double right = bf_step_size(*(BfStep *const *)b);
    return (left < right) - (left > right);
}

/* Steps that go one way, and whose dates the noise blurs, may well be one change. */
static gboolean are_blurred(const BfEvent *joint, const BfEvent *other) {
    const BfStep *own = joint->steps->pdata[0], *next = other->steps->pdata[0];
    return !joint->wide && bf_step_is_faint(own) && bf_step_is_faint(next) &&
           own->verdict == next->verdict;
}

static gboolean can_join(BfWriter *writer, const BfEvent *joint, const BfEvent *other) {
    gboolean joins =
        joint->track == other->track && !other->wide &&
        (are_blurred(joint, other) ||
         (other->swaps->len == 0 &&
          g_str_equal(word_event_date(writer, joint, TRUE), word_event_date(writer, other, TRUE))));
    for (guint i = 0; joins && i < other->steps->len; i++)
        for (guint k = 0; k < joint->steps->len; k++)
            joins &= ((BfStep *)other->steps->pdata[i])->series !=
                     ((BfStep *)joint->steps->pdata[k])->series;
    return joins;
}

const char *bf_word_events(BfWriter *writer, guint *next) {
    const BfHistory *history = writer->story->history;
    const GPtrArray *events = history->events;
    BfEvent joint = *(const BfEvent *)events->pdata[(*next)++];
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    g_ptr_array_extend(steps, joint.steps, NULL, NULL);
    joint.steps = steps;
    for (; *next < events->len && can_join(writer, &joint, events->pdata[*next]); ++*next) {
        g_ptr_array_extend(steps, ((BfEvent *)events->pdata[*next])->steps, NULL, NULL);
        g_ptr_array_sort(steps, largest_first);
    }
    const BfEvent *earliest = events->pdata[*next - 1];
    const char *from = bf_word_place(writer, bf_track_run(history, joint.track, earliest->to));
    const char *to = bf_word_place(writer, bf_track_run(history, joint.track, joint.to));
    return word_event_at(writer, &joint,
                         are_blurred(&joint, earliest) && !g_str_equal(from, to)
                             ? bf_words(writer, "history-span", "from", from, "to", to, NULL)
                             : word_event_date(writer, &joint, TRUE),
                         TRUE);
}

const char *bf_word_date(BfWriter *writer, const BfStep *step, gboolean in_full) {
    const BfHistory *history = writer->story->history;
    return word_when(writer, bf_series_run(history, step->series, step->index - 1),
                     bf_series_run(history, step->series, step->last), step, in_full);
}

/* An earlier step that is over twice the latest. */
static const char *word_greatest(BfWriter *writer, const BfSeries *series) {
    const BfStep *latest = bf_series_step(series, series->steps->len - 1), *greatest = latest;
    for (guint i = 0; i < series->steps->len; i++)
        if (bf_step_size(bf_series_step(series, i)) > bf_step_size(greatest))
            greatest = bf_series_step(series, i);
    const char *change = bf_word_step(writer, greatest);
    return *change && bf_step_size(greatest) > 2 * bf_step_size(latest)
               ? bf_words(writer, "history-greatest", "change", change, "when",
                          bf_word_date(writer, greatest, TRUE), NULL)
               : "";
}

const char *bf_word_series(BfWriter *writer, const BfSeries *series) {
    const BfHistory *history = writer->story->history;
    const BfStep *latest = bf_series_step(series, series->steps->len - 1);
    BfStep net = bf_series_net_step(series);
    gboolean several = series->steps->len > 1;
    const char *when = bf_word_date(writer, latest, TRUE);
    return bf_words(writer, "history-series", "test", bf_verbatim(writer, series->name), "track",
                    bf_verbatim(writer, series->track->name), "count",
                    several ? bf_spell_count(series->steps->len).text : "", "net",
                    bf_step_is_within(&net, history->margin) ? "" : bf_word_step(writer, &net),
                    "net_levels", word_levels(writer, &net), "change", bf_word_step(writer, latest),
                    "levels", word_levels(writer, latest), "drift", yes(bf_step_is_drift(latest)),
                    "when", when, "swaps", word_swaps(writer, latest->event), "wide",
                    yes(latest->event->wide), "greatest", word_greatest(writer, series), "retired",
                    bf_series_is_retired(series)
                        ? bf_word_place(writer, bf_series_run(history, series, series->count - 1))
                        : "",
                    NULL);
}

const char *bf_word_outcome(BfWriter *writer, const BfSeries *series) {
    const BfHistory *history = writer->story->history;
    const BfStep *latest = bf_series_step(series, series->steps->len - 1);
    BfStep net = bf_series_net_step(series);
    return bf_words(writer, "history-outcome", "track", bf_verbatim(writer, series->track->name),
                    "count", series->steps->len > 1 ? bf_spell_count(series->steps->len).text : "",
                    "back", yes(bf_step_is_within(&net, history->margin)), "change",
                    bf_word_step(writer, &net), "level",
                    take(writer, bf_series_value(series, net.after)), "drift",
                    yes(bf_step_is_drift(latest)), "when",
                    bf_step_is_faint(latest) || series->nights[latest->last] != latest->event->to
                        ? ""
                        : bf_word_date(writer, latest, FALSE),
                    NULL);
}
