/* What a history's article says, and in what order. */
#include "article/history/history.h"

#include "article/english.h"
#include "stats/steps.h"

#include <math.h>

#define MAX_LATELY 5 /* events on the first page */
#define SLIGHT_MARGINS 2.5
#define MAX_LISTED 6 /* tests in a sentence */
#define TESTS_A_PAGE 20
#define PANELS_A_CHART 12

static const char *say(BfWriter *writer, const char *phrase) {
    return bf_finish(writer, bf_words(writer, phrase, NULL));
}

static void write_heading(BfWriter *writer, guint level, const char *text) {
    g_string_append_printf(writer->out, "%.*s %s\n\n", (int)level, "###", bf_finish(writer, text));
}

static const char *count_or_nothing(BfWriter *writer, guint count) {
    return count ? bf_text(writer, "%s", bf_spell_count(count).text) : "";
}

/* What a reader must not miss: it is large, recent, a loss and still there. */
static const BfEvent *choose_lead(const BfHistory *history) {
    const BfEvent *lead = NULL;
    double greatest = 0;
    double span = history->latest->moment - history->first->moment + 1;
    for (guint i = 0; i < MIN(history->events->len, MAX_LATELY); i++) {
        const BfEvent *event = history->events->pdata[i];
        double weight = 0;
        for (guint k = 0; k < event->steps->len; k++) {
            const BfStep *step = event->steps->pdata[k];
            weight += fmin(bf_step_size(step), 1) * (step->verdict == BF_VERDICT_WORSE ? 2 : 1);
        }
        double age =
            history->latest->moment - bf_track_run(history, event->track, event->to)->moment;
        weight *= exp(-8 * age / span) * (bf_event_is_undone(history, event) ? 0.1 : 1);
        if (!lead || weight > greatest) {
            lead = event;
            greatest = weight;
        }
    }
    return lead;
}

static const char *word_index(BfWriter *writer, const BfIndex *index, const BfTrack *track) {
    double now = index->levels[track->runs->len - 1];
    return fabs(log(now)) > log1p(writer->story->history->margin)
               ? bf_word_ratio(writer, now, index->kind, TRUE)
               : "";
}

/* The test that moves furthest, if the index is less than half of what it is without it. */
static const char *word_carrier(BfWriter *writer, const BfIndex *index, const BfTrack *track) {
    BfStep furthest = {0};
    for (guint i = 0; i < track->series->len; i++) {
        BfStep net = bf_series_net_step(track->series->pdata[i]);
        if (i == 0 || bf_step_size(&net) > bf_step_size(&furthest))
            furthest = net;
    }
    g_assert(furthest.series); /* a track has a test */
    g_autoptr(BfIndex) rest = bf_index_new(track, furthest.series);
    guint last = track->runs->len - 1;
    double share = log(rest->levels[last]) / log(index->levels[last]);
    return *word_index(writer, index, track) && rest->tests > 1 && share < 0.5
               ? bf_words(writer, "history-carrier", "test",
                          bf_verbatim(writer, furthest.series->name), "rest",
                          share < 0 ? word_index(writer, rest, track) : "", NULL)
               : "";
}

static const char *word_overall(BfWriter *writer) {
    const BfHistory *history = writer->story->history;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < history->tracks->len; i++) {
        const BfTrack *track = history->tracks->pdata[i];
        g_autoptr(BfIndex) index = bf_index_new(track, NULL);
        if (index->tests > 1)
            g_ptr_array_add(parts, (gpointer)bf_words(writer, "history-overall-part", "change",
                                                      word_index(writer, index, track), "track",
                                                      bf_verbatim(writer, track->name), "carrier",
                                                      word_carrier(writer, index, track), NULL));
    }
    return parts->len && parts->len <= MAX_LISTED && history->events->len
               ? bf_words(writer, "history-overall", "parts", bf_joined(writer, parts), NULL)
               : "";
}

static const char *word_tally(BfWriter *writer) {
    enum { STEADY = BF_VERDICT_COUNT, SHORT, KINDS };
    static const char *const names[KINDS] = {[BF_VERDICT_WORSE] = "worse",
                                             [BF_VERDICT_BETTER] = "better",
                                             [BF_VERDICT_UNTESTED] = "other",
                                             [BF_VERDICT_SAME] = "back",
                                             [STEADY] = "steady",
                                             [SHORT] = "short"};
    static const guint order[] = {
        BF_VERDICT_WORSE, BF_VERDICT_BETTER, BF_VERDICT_UNTESTED, BF_VERDICT_SAME, STEADY, SHORT};
    const BfHistory *history = writer->story->history;
    guint counts[KINDS] = {0};
    for (guint i = 0; i < history->series->len; i++) {
        const BfSeries *series = history->series->pdata[i];
        BfStep net = bf_series_net_step(series);
        counts[series->count < BF_STEPS_LEAST_POINTS      ? SHORT
               : series->steps->len == 0                  ? STEADY
               : bf_step_is_within(&net, history->margin) ? BF_VERDICT_SAME
                                                          : (guint)net.verdict]++;
    }
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++)
        if (counts[order[i]])
            g_ptr_array_add(parts,
                            (gpointer)bf_words(writer, "history-tally-part", names[order[i]], "yes",
                                               "count", bf_spell_count(counts[order[i]]).text,
                                               "many", counts[order[i]] > 1 ? "yes" : "", NULL));
    return bf_words(writer, "history-tally", "parts", bf_joined(writer, parts), "total",
                    bf_spell_count(history->series->len).text, "tracks",
                    history->tracks->len > 1 ? "yes" : "", NULL);
}

/* The series that ends furthest from its first level on this side, or NULL; and how many do. */
static const BfSeries *find_furthest(const BfHistory *history, BfVerdict verdict, guint *count) {
    BfStep furthest = {0};
    *count = 0;
    for (guint i = 0; i < history->series->len; i++) {
        BfStep net = bf_series_net_step(history->series->pdata[i]);
        if (net.verdict != verdict || net.ratio == 0 || bf_step_is_within(&net, history->margin))
            continue;
        if (++*count == 1 || bf_step_size(&net) > bf_step_size(&furthest))
            furthest = net;
    }
    return furthest.series;
}

/* The largest step of the greatest regression that was never mended; NULL if the lead has it. */
static const BfStep *find_old_loss(const BfHistory *history, const BfEvent *lead) {
    guint count = 0;
    const BfSeries *series = find_furthest(history, BF_VERDICT_WORSE, &count);
    const BfStep *worst = NULL;
    for (guint i = 0; series && i < series->steps->len; i++) {
        const BfStep *step = bf_series_step(series, i);
        if (step->verdict == BF_VERDICT_WORSE &&
            (!worst || bf_step_size(step) > bf_step_size(worst)))
            worst = step;
    }
    return worst && worst->event != lead && !bf_step_is_faint(worst) ? worst : NULL;
}

/* Whether that loss is too great to stand behind the lead, however old it is. */
static gboolean dwarfs(const BfStep *loss, const BfEvent *lead) {
    if (!loss)
        return FALSE;
    BfStep net = bf_series_net_step(loss->series);
    return bf_step_size(&net) > MAX(G_LN2, 2 * bf_step_size(lead->steps->pdata[0]));
}

static const char *word_loss(BfWriter *writer, const char *phrase, const BfStep *loss) {
    if (!loss)
        return "";
    const BfSeries *series = loss->series;
    BfStep net = bf_series_net_step(series);
    g_autofree char *label = bf_series_label(series);
    return bf_words(writer, phrase, "test", bf_verbatim(writer, label), "change",
                    bf_word_step(writer, &net), "several", series->steps->len > 1 ? "yes" : "",
                    "when", bf_word_date(writer, loss, FALSE), NULL);
}

/* Where the noise blurs the dates, the news is where the tests stand. */
static const char *word_headline(BfWriter *writer, const BfEvent *lead) {
    const BfHistory *history = writer->story->history;
    const BfStep *loss = find_old_loss(history, lead);
    if (dwarfs(loss, lead))
        return word_loss(writer, "history-headline-loss", loss);
    const BfStep *step = lead->steps->pdata[0];
    guint count = 0;
    const BfSeries *furthest =
        bf_step_is_faint(step) ? find_furthest(history, step->verdict, &count) : NULL;
    if (count < 2)
        return bf_word_event(writer, lead, FALSE);
    BfStep net = bf_series_net_step(furthest);
    return bf_words(writer, "history-headline-standing", "count", bf_spell_count(count).text,
                    "total", bf_spell_count(history->series->len).text, "change",
                    bf_word_step(writer, &net), NULL);
}

static const char *word_noise(BfWriter *writer, const BfEvent *lead) {
    const BfStep *step = lead->steps->pdata[0];
    const char *part = lead->track->unsteady;
    return bf_step_is_faint(step) ? bf_words(writer, "history-noisy", "noise",
                                             bf_spell_size(1 + step->series->noise).text, "part",
                                             bf_verbatim(writer, part ? part : ""), NULL)
                                  : "";
}

static const char *word_standfirst(BfWriter *writer, const BfEvent *lead) {
    const BfHistory *history = writer->story->history;

    if (!lead)
        return bf_words(writer, "history-standfirst-steady", "margin",
                        bf_spell_margin(history->margin).text, "start",
                        bf_word_place(writer, history->first), "end",
                        bf_word_place(writer, history->latest), NULL);
    const BfStep *loss = find_old_loss(history, lead);
    const char *other = dwarfs(loss, lead) ? bf_words(writer, "history-besides", "event",
                                                      bf_word_event(writer, lead, FALSE), NULL)
                                           : word_loss(writer, "history-greatest-loss", loss);
    return history->series->len == 1
               ? bf_word_series(writer, history->series->pdata[0])
               : bf_text(writer, "%s %s %s", word_overall(writer), word_tally(writer), other);
}

void bf_word_history_top(BfWriter *writer, BfDraft *draft) {
    const BfHistory *history = writer->story->history;
    const BfEvent *lead = choose_lead(history);
    const char *runs = bf_text(writer, "%s", bf_spell_count(history->dataset->runs->len).text);
    const char *headline[2];
    for (guint i = 0; i < 2; i++) {
        writer->style = i ? BF_STYLE_PLAIN : BF_STYLE_LINE;
        headline[i] = bf_finish(
            writer, lead ? word_headline(writer, lead)
                         : bf_words(writer, "history-headline-steady", "runs", runs, NULL));
    }
    draft->title = g_strdup(headline[1]);
    draft->kicker =
        g_strdup(bf_finish(writer, bf_words(writer, "history-kicker", "title",
                                            bf_verbatim(writer, history->dataset->title), "runs",
                                            runs, "start", bf_word_place(writer, history->first),
                                            "end", bf_word_place(writer, history->latest), NULL)));
    writer->style = BF_STYLE_LINE;
    draft->summary = g_strdup(bf_finish(writer, word_standfirst(writer, lead)));
    draft->abstract = g_strdup_printf("%s. %s", headline[0], draft->summary);
    writer->style = BF_STYLE_BODY;
    draft->opening = g_strdup(say(writer, "history-page-opening"));
}

static const char *word_pending(BfWriter *writer) {
    const BfHistory *history = writer->story->history;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    guint count = 0;
    for (guint i = 0; i < history->series->len; i++) {
        const BfSeries *series = history->series->pdata[i];
        if (!series->pending || bf_series_is_retired(series) || ++count > MAX_LISTED)
            continue;
        BfStep step = bf_series_pending_step(series);
        g_autofree char *label = bf_series_label(series);
        g_ptr_array_add(items, (gpointer)bf_words(writer, "history-pending-test", "test",
                                                  bf_verbatim(writer, label), "change",
                                                  bf_word_step(writer, &step), NULL));
    }
    return count ? bf_words(writer, "history-pending", "tests", bf_joined(writer, items), "more",
                            count_or_nothing(writer, count - items->len), NULL)
                 : "";
}

/* A test that joined late is measured against a later start than the kicker's. */
static const char *word_start(BfWriter *writer, const BfSeries *series) {
    const BfRun *first = bf_series_run(writer->story->history, series, 0);
    return series->nights[0] > 0
               ? bf_words(writer, "history-newcomer", "test", bf_verbatim(writer, series->name),
                          "start", bf_word_place(writer, first), NULL)
               : "";
}

static void write_findings(BfWriter *writer) {
    const BfHistory *history = writer->story->history;
    bf_write_paragraph(writer, "{{< history-index >}}");
    const BfEvent *lead = choose_lead(history);
    const BfStep *loss = lead ? find_old_loss(history, lead) : NULL;
    if (dwarfs(loss, lead) && history->series->len > 1)
        bf_write_paragraph(
            writer,
            bf_finish(writer, bf_text(writer, "%s %s", bf_word_event(writer, loss->event, TRUE),
                                      word_start(writer, loss->series))));
    const char *pending = bf_finish(writer, word_pending(writer));
    if (history->events->len || *pending)
        write_heading(writer, 2, bf_words(writer, "history-heading-lately", NULL));
    bf_write_paragraph(writer, lead ? bf_finish(writer, word_noise(writer, lead)) : "");
    if (*pending)
        g_string_append_printf(writer->out, "- %s\n", pending);
    for (guint next = 0, told = 0; next < history->events->len && told < MAX_LATELY;) {
        const BfEvent *event = history->events->pdata[next];
        /* Among many, a slight one is left to the table of them all. */
        if (history->events->len > MAX_LATELY && event != lead &&
            bf_step_size(event->steps->pdata[0]) < SLIGHT_MARGINS * history->margin) {
            next++;
            continue;
        }
        g_string_append_printf(writer->out, "- %s\n",
                               bf_finish(writer, bf_word_events(writer, &next)));
        told++;
    }
    g_string_append(writer->out, history->events->len || *pending ? "\n" : "");
}

static void write_setup(BfWriter *writer) {
    const BfDataset *dataset = writer->story->dataset;
    bf_write_paragraph(writer,
                       *dataset->description || *dataset->notes ? "{{< description >}}" : "");
    if (writer->story->history->series->len == 1)
        return;
    write_heading(writer, 2, bf_words(writer, "history-heading-standing", NULL));
    bf_write_paragraph(writer, "{{< history-levels >}}");
}

/* A few tests share the first page. */
static guint level_of_pages(const BfWriter *writer) {
    return writer->story->dataset->results->len <= 3 ? 2 : 1;
}

static void write_notes(BfWriter *writer, const BfResult *result) {
    for (guint i = 0; i < writer->source->notes->len; i++) {
        const char *target = ((const BfChoice *)writer->source->notes->pdata[i])->pattern;
        if (g_str_equal(target, result->key) || g_str_equal(target, result->title))
            bf_write_paragraph(
                writer, bf_text(writer, "{{< note%s >}}", bf_argument(writer, NULL, target)));
    }
}

static const char *name_result(BfWriter *writer, guint result) {
    return bf_verbatim(writer, writer->story->history->names->pdata[result]);
}

/* Whether all there is to say of the tests is on their charts: one step each, of a rough date. */
static gboolean are_faint(const BfHistory *history, const GArray *movers) {
    for (guint i = 0; i < movers->len; i++) {
        const GPtrArray *all = history->by_result->pdata[bf_ranked_at(movers, i).index];
        const BfSeries *series = all->pdata[0];
        if (all->len > 1 || series->steps->len > 1 || !bf_step_is_faint(bf_series_step(series, 0)))
            return FALSE;
    }
    return TRUE;
}

static void write_mover(BfWriter *writer, guint result, gboolean headed) {
    const GPtrArray *all = writer->story->history->by_result->pdata[result];
    g_autoptr(GPtrArray) outcomes = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        if (((const BfSeries *)all->pdata[i])->steps->len)
            g_ptr_array_add(outcomes, (gpointer)bf_word_outcome(writer, all->pdata[i]));
    if (headed)
        write_heading(writer, level_of_pages(writer) + 1,
                      bf_words(writer, "history-heading-test", "test", name_result(writer, result),
                               "outcomes", bf_joined(writer, outcomes), NULL));
    const BfResult *test = bf_dataset_get_result(writer->story->dataset, result);
    bf_write_paragraph(writer, bf_text(writer, "{{< chart %s >}}", test->key));
    write_notes(writer, test);
}

static void write_movers(BfWriter *writer, const char *phrase, GArray *movers) {
    bf_rank(movers);
    gboolean headed = !are_faint(writer->story->history, movers);
    for (guint i = 0; i < movers->len; i++) {
        guint result = bf_ranked_at(movers, i).index;
        guint last = bf_ranked_at(movers, MIN(i + TESTS_A_PAGE, movers->len) - 1).index;
        if (i % TESTS_A_PAGE == 0)
            write_heading(writer, level_of_pages(writer),
                          bf_words(writer, phrase, "first",
                                   movers->len > TESTS_A_PAGE ? name_result(writer, result) : "",
                                   "last", last == result ? "" : name_result(writer, last), NULL));
        write_mover(writer, result, headed);
    }
}

static void write_steady(BfWriter *writer, const GArray *results) {
    write_heading(writer, level_of_pages(writer), bf_words(writer, "history-page-steady", NULL));
    for (guint first = 0; first < results->len; first += PANELS_A_CHART) {
        g_string_append(writer->out, "{{< history-panels");
        for (guint i = first; i < MIN(first + PANELS_A_CHART, results->len); i++)
            g_string_append_printf(
                writer->out, " %s",
                bf_dataset_get_result(writer->story->dataset, bf_index_at(results, i))->key);
        g_string_append(writer->out, " >}}\n\n");
    }
    for (guint i = 0; i < results->len; i++)
        write_notes(writer, bf_dataset_get_result(writer->story->dataset, bf_index_at(results, i)));
}

typedef enum { ENDS_WORSE, ENDS_BETTER, ENDS_OTHERWISE, ENDINGS } Ending;

/* The greatest net change among the test's series that have a step; without a series if none has.
 */
static BfStep find_net_step(const GPtrArray *all) {
    BfStep greatest = {0};
    for (guint i = 0; i < all->len; i++) {
        BfStep net = bf_series_net_step(all->pdata[i]);
        if (net.series->steps->len &&
            (!greatest.series || bf_step_size(&net) > bf_step_size(&greatest)))
            greatest = net;
    }
    return greatest;
}

/* Losses, gains and the other tests that moved, each with the greatest first; then the rest. */
static void write_pages(BfWriter *writer) {
    static const char *const phrases[ENDINGS] = {"history-page-worse", "history-page-better",
                                                 "history-page-moved"};
    const BfHistory *history = writer->story->history;
    GArray *movers[ENDINGS];
    for (Ending ending = 0; ending < ENDINGS; ending++)
        movers[ending] = bf_story_array(writer->story, sizeof(BfRanked));
    GArray *steady = bf_story_list(writer->story);
    for (guint i = 0; i < history->by_result->len; i++) {
        const GPtrArray *all = history->by_result->pdata[i];
        BfStep net = find_net_step(all);
        if (!net.series) {
            g_array_append_vals(steady, &i, all->len > 0);
            continue;
        }
        Ending ending = bf_step_is_within(&net, history->margin) ? ENDS_OTHERWISE
                        : net.verdict == BF_VERDICT_WORSE        ? ENDS_WORSE
                        : net.verdict == BF_VERDICT_BETTER       ? ENDS_BETTER
                                                                 : ENDS_OTHERWISE;
        g_array_append_val(movers[ending], ((BfRanked){i, bf_step_size(&net)}));
    }
    for (Ending ending = 0; ending < ENDINGS; ending++)
        write_movers(writer, phrases[ending], movers[ending]);
    if (steady->len)
        write_steady(writer, steady);
}

static void write_conclusion(BfWriter *writer) {
    if (writer->story->history->events->len <= MAX_LATELY)
        return;
    write_heading(writer, level_of_pages(writer), bf_words(writer, "history-page-steps", NULL));
    bf_write_paragraph(writer, "{{< history-steps >}}");
}

static void write_method(BfWriter *writer) {
    const BfHistory *history = writer->story->history;
    write_heading(writer, level_of_pages(writer), bf_words(writer, "page-method", NULL));
    bf_write_paragraph(writer,
                       bf_finish(writer, bf_words(writer, "history-method", "margin",
                                                  bf_spell_margin(history->margin).text, NULL)));
    bf_write_paragraph(writer, say(writer, "history-method-percentages"));
    g_autoptr(GPtrArray) failed = g_ptr_array_new();
    for (guint i = 0; i < history->by_result->len; i++)
        if (((const GPtrArray *)history->by_result->pdata[i])->len == 0)
            g_ptr_array_add(failed, (gpointer)bf_verbatim(writer, history->names->pdata[i]));
    if (failed->len)
        bf_write_paragraph(writer, bf_finish(writer, bf_words(writer, "history-valueless", "tests",
                                                              bf_joined(writer, failed), NULL)));
    bf_write_paragraph(writer, "{{< exclusions >}}");
    bf_write_paragraph(writer, *history->dataset->source_url ? "{{< source >}}" : "");
}

void (*const bf_history_parts[BF_PART_COUNT])(BfWriter *) = {
    write_findings, write_setup, write_pages, write_conclusion, write_method};
