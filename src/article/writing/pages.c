/* The pages of charts. */
#include "article/writing/sweeps.h"

#include "analysis/frames.h"
#include "article/writing/plain_names.h"
#include "base/text.h"

#include <string.h>

#define MAX_PANELS 8
#define MAX_CHARTED_SERIES 2
#define MAX_ENDS_BYTES 64

static const BfTopicResults *topic_at(const BfWriter *writer, const BfPlannedPage *page, guint i) {
    return writer->story->analysis->topics->pdata[bf_index_at(page->topics, i)];
}

/* A part of a program: by the options that it has, else by its ends, or their numbers if they are
 * long. */
static const char *name_stretch(BfWriter *writer, const GArray *results, const char *first,
                                const char *last) {
    const char *part = bf_name_part(writer, results);
    if (part)
        return part;
    guint ends[] = {bf_index_at(results, 0), bf_index_at(results, results->len - 1)};
    const BfWork *program = writer->story->program_of[ends[0]];
    const char *name = bf_name_program(writer, program);
    if (*first && strlen(first) + strlen(last) <= MAX_ENDS_BYTES)
        return bf_words(writer, "stretch", "program", name, "test", first, "last", last, NULL);
    const BfProgram *whole =
        g_hash_table_lookup(writer->story->subject->programs_by_title, program->title);
    const char *numbers[G_N_ELEMENTS(ends)];
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
        guint place = 0;
        g_array_binary_search(whole->results, &ends[i], bf_compare_indexes, &place);
        numbers[i] = bf_text(writer, "%u", place + 1);
    }
    return bf_words(writer, "numbered-stretch", "program", name, "first", numbers[0], "last",
                    numbers[1], NULL);
}

static const char *name_end(BfWriter *writer, const BfSection *section, gboolean last) {
    return section->sweep
               ? bf_name_sweep_options(writer, section->sweep)
               : bf_name_test(writer,
                              bf_index_at(section->results, last ? section->results->len - 1 : 0),
                              FALSE);
}

static const char *name_section(BfWriter *writer, const BfSection *section) {
    if (section->sweep)
        return bf_name_sweep(writer, section->sweep, TRUE);
    return section->partial
               ? name_stretch(writer, section->results, name_end(writer, section, FALSE),
                              name_end(writer, section, TRUE))
               : bf_name_program(writer, section->program);
}

/* One of a program's several pages. */
static const char *name_share(BfWriter *writer, const GArray *sections) {
    GArray *results = bf_story_list(writer->story);
    for (guint i = 0; i < sections->len; i++) {
        const GArray *own = bf_section_at(sections, i)->results;
        g_array_append_vals(results, own->data, own->len);
    }
    return sections->len == 1
               ? name_section(writer, bf_section_at(sections, 0))
               : name_stretch(writer, results, name_end(writer, bf_section_at(sections, 0), FALSE),
                              name_end(writer, bf_section_at(sections, sections->len - 1), TRUE));
}

/* The first two programs or sweeps that differ in name. */
typedef struct {
    const char *first, *second, *last;
    gboolean more;
} Contents;

static Contents list_contents(BfWriter *writer, const BfPlannedPage *page) {
    Contents contents = {0};
    for (guint i = 0; i < page->sections->len; i++) {
        const BfSection *section = bf_section_at(page->sections, i);
        const char *name = section->sweep ? bf_name_sweep_title(writer, section->sweep)
                                          : bf_name_program(writer, section->program);
        contents.last = name;
        if (!contents.first)
            contents.first = name;
        if (g_str_equal(name, contents.first))
            continue;
        contents.more |= contents.second && !g_str_equal(name, contents.second);
        contents.second = contents.second ? contents.second : name;
    }
    const BfSection *first = bf_section_at(page->sections, 0);
    const BfProgram *whole =
        g_hash_table_lookup(writer->story->subject->programs_by_title, first->program->title);
    gboolean shared = FALSE;
    for (guint i = 0; page->partial && !contents.second && i < whole->results->len; i++)
        shared |= writer->plan->page_of[bf_index_at(whole->results, i)] !=
                  writer->plan->page_of[bf_index_at(first->results, 0)];
    if (shared)
        contents.first = name_share(writer, page->sections);
    return contents;
}

static const char *choose_page_phrase(const BfWriter *writer, const BfPlannedPage *page,
                                      gboolean one_topic, gboolean few) {
    gboolean single = writer->story->dataset->runs->len == 1;
    return writer->plan->one_page                                      ? "page-results"
           : bf_section_at(page->sections, 0)->sweep                   ? "page-sweeps"
           : single && page->partial && writer->story->topics->len > 1 ? "page-span"
           : single                                                    ? "page-results"
           : page->further                                             ? "page-further"
           : page->topics->len == 0                                    ? "page-quiet"
           : one_topic && !page->partial                               ? "page-topic"
           : few || page->partial                                      ? "page-programs"
           : writer->plan->pages->len == 1                             ? "page-results"
                                                                       : "page-rest";
}

const char *bf_name_page(BfWriter *writer, const BfPlannedPage *page) {
    guint from = bf_section_at(page->sections, 0)->program->topic;
    guint to = bf_section_at(page->sections, page->sections->len - 1)->program->topic;
    gboolean one_topic =
        page->topics->len == 1 && !g_str_equal(topic_at(writer, page, 0)->id, "other");
    Contents contents = list_contents(writer, page);
    const GArray *others = page->further ? writer->story->candidates->pdata[1] : NULL;
    return bf_finish(
        writer,
        bf_words(
            writer, choose_page_phrase(writer, page, one_topic, !contents.more), "topic",
            one_topic ? bf_verbatim(writer, topic_at(writer, page, 0)->heading) : "", "from",
            bf_name_topic(writer, from).text, "to",
            from == to ? "" : bf_name_topic(writer, to).text, "first", contents.first, "second",
            contents.second, "last", contents.last, "more", contents.more ? "yes" : "", "partial",
            page->partial ? "yes" : "", "contest", writer->story->field->len > 0 ? "yes" : "",
            "who", others ? bf_name_runs(writer, others, FALSE).text : "", "switch",
            others ? bf_verbatim(writer, bf_find_switch(writer->story, bf_pair_at(others, 0).run))
                   : "",
            NULL));
}

static void write_block(BfWriter *writer, const char *name, const GArray *results) {
    if (results->len > 0)
        bf_write_paragraph(
            writer, bf_text(writer, "{{< %s%s >}}", name, bf_choose_results(writer, results)));
}

static void write_lows(BfWriter *writer, const GArray *results) {
    GArray *framed = bf_story_list(writer->story);
    for (guint i = 0; i < results->len; i++) {
        if (bf_has_frame_rates(
                bf_dataset_get_result(writer->story->dataset, bf_index_at(results, i))))
            bf_indexes_add(framed, bf_index_at(results, i));
    }
    write_block(writer, "lows", framed);
    if (framed->len > 0)
        bf_write_paragraph(writer, bf_sentence(writer, "lows-scope", NULL, TRUE));
}

static gboolean is_about(const BfWriter *writer, const char *target, const BfSection *section) {
    gboolean matches = bf_glob_matches(target, section->program->title);
    for (guint i = 0; !matches && i < section->results->len; i++)
        matches = bf_glob_matches(
            target,
            bf_dataset_get_result(writer->story->dataset, bf_index_at(section->results, i))->key);
    return matches;
}

/* Places each of the author's notes once: on a topic if `as_topic`, else on the section's tests. */
static void write_notes(BfWriter *writer, const BfSection *section, gboolean as_topic) {
    const BfTopicResults *topic = writer->story->analysis->topics->pdata[section->program->topic];
    for (guint i = 0; i < writer->source->notes->len; i++) {
        BfChoice *note = writer->source->notes->pdata[i];
        gboolean of_topic =
            bf_glob_matches(note->pattern, topic->heading) || g_str_equal(note->pattern, topic->id);
        if ((as_topic ? of_topic : is_about(writer, note->pattern, section)) &&
            g_hash_table_add(writer->turns, note))
            bf_write_paragraph(writer, bf_text(writer, "{{< note%s >}}",
                                               bf_argument(writer, NULL, note->pattern)));
    }
}

void bf_write_notes_on(BfWriter *writer, const GArray *results) {
    for (guint i = 0; writer->source->notes->len > 0 && i < results->len; i++) {
        guint result = bf_index_at(results, i);
        BfSection section = {.program = writer->story->program_of[result],
                             .results = bf_story_list_of(writer->story, result)};
        write_notes(writer, &section, TRUE);
        write_notes(writer, &section, FALSE);
    }
}

/* Results of one kind share figures of about equal size. */
static void write_bars(BfWriter *writer, const GArray *results) {
    guint figures = (results->len + MAX_PANELS - 1) / MAX_PANELS;
    for (guint i = 0; i < figures; i++) {
        guint from = results->len * i / figures;
        GArray *part =
            g_array_append_vals(bf_story_list(writer->story), &g_array_index(results, guint, from),
                                results->len * (i + 1) / figures - from);
        write_block(writer, part->len > 1 ? "panels" : "chart", part);
    }
}

/* Whether the result is shown as a point of a line. Among several systems, or with the fewest
 * points, bars tell their changes better. */
static gboolean write_line(BfWriter *writer, const BfSection *section, guint result) {
    const BfAnalysis *analysis = writer->story->analysis;
    const BfSweep *sweep = analysis->sweep_of[result];
    if (!sweep || bf_sweep_is_duplicate(analysis, sweep) ||
        !(section->sweep || (analysis->groups->len == 1 && !section->partial &&
                             sweep->places->len > BF_MIN_SWEEP_PLACES)))
        return FALSE;
    if (result == bf_index_at(sweep->results, 0))
        bf_write_sweep(writer, sweep, section->sweep && !section->follows);
    return TRUE;
}

static void write_duplicates(BfWriter *writer, const GArray *results) {
    if (results->len > 0)
        bf_write_paragraph(writer, bf_sentence(writer, "rows-duplicates", NULL, FALSE));
    write_block(writer, "rows", results);
}

static void write_figures(BfWriter *writer, const BfSection *section) {
    const BfStory *story = writer->story;
    GArray *bars[BF_KIND_COUNT] = {0};
    GArray *singles = bf_story_list(story);
    GArray *series = bf_story_list(story);
    GArray *rows = bf_story_list(story);
    GArray *failed = bf_story_list(story);
    for (guint i = 0; i < section->results->len; i++) {
        guint index = bf_index_at(section->results, i);
        const BfResult *result = bf_dataset_get_result(story->dataset, index);
        if (write_line(writer, section, index))
            continue;
        GArray **kind = &bars[bf_result_get_kind(result)];
        *kind = *kind ? *kind : bf_story_list(story);
        bf_indexes_add(bf_failed_throughout(result)                                ? failed
                       : story->analysis->results[index].kind == BF_ROLE_DUPLICATE ? rows
                       : result->kind == BF_RESULT_SERIES                          ? series
                       : result->kind == BF_RESULT_BARS                            ? *kind
                                                                                   : singles,
                       index);
    }
    for (BfKind kind = 0; kind < BF_KIND_COUNT; kind++) {
        if (bars[kind])
            write_bars(writer, bars[kind]);
    }
    g_array_append_vals(series->len > MAX_CHARTED_SERIES ? rows : singles, series->data,
                        series->len);
    write_lows(writer, section->results);
    write_block(writer, "chart", singles);
    if (series->len > MAX_CHARTED_SERIES)
        write_block(writer, "rows", rows);
    else
        write_duplicates(writer, rows);
    write_block(writer, failed->len > 1 ? "failures" : "chart", failed);
}

static const char *word_heading(BfWriter *writer, const BfSection *section) {
    if (section->heading && section->heading->roles->len > 0)
        return bf_word_claim(writer, section->heading, FALSE);
    return bf_finish(writer, bf_words(writer,
                                      section->heading ? section->heading->phrase
                                      : section->quiet ? "heading-quiet"
                                                       : "heading-name",
                                      "program", name_section(writer, section), NULL));
}

static void write_section(BfWriter *writer, const BfSection *section, gboolean headed) {
    write_notes(writer, section, TRUE);
    if (headed)
        bf_write_heading(writer, 2, word_heading(writer, section));
    const char *text = "";
    for (guint i = 0; i < section->remarks->len; i++) {
        const BfClaim *remark = bf_claim_at(section->remarks, i);
        const char *sentence = bf_word_claim(writer, remark, remark->weight < 1);
        text = *sentence ? bf_text(writer, "%s %s", text, sentence) : text;
    }
    bf_write_paragraph(writer, text);
    write_notes(writer, section, FALSE);
    write_figures(writer, section);
}

/* Programs that one run failed have nothing to compare, and share a table under their heading. */
static void write_failures(BfWriter *writer, const GArray *sections, guint first, gboolean headed) {
    GArray *results = bf_story_list(writer->story);
    for (guint i = first; i < sections->len && (i == first || bf_section_at(sections, i)->follows);
         i++)
        g_array_append_vals(results, bf_section_at(sections, i)->results->data,
                            bf_section_at(sections, i)->results->len);
    if (headed)
        bf_write_heading(writer, 2, word_heading(writer, bf_section_at(sections, first)));
    bf_write_notes_on(writer, results);
    write_block(writer, "rows", results);
}

/* Sweeps that only repeat others in another unit share one table, at the end. */
static void write_sections(BfWriter *writer, const GArray *sections, gboolean headed) {
    GArray *repeats = bf_story_list(writer->story);
    for (guint i = 0; i < sections->len; i++) {
        const BfSection *section = bf_section_at(sections, i);
        if (section->sweep && bf_sweep_is_duplicate(writer->story->analysis, section->sweep))
            g_array_append_vals(repeats, section->results->data, section->results->len);
        else if (section->heading && g_str_equal(section->heading->phrase, "heading-failures"))
            write_failures(writer, sections, i, headed);
        else if (!section->follows || !section->heading ||
                 !g_str_equal(section->heading->phrase, "heading-failed"))
            write_section(writer, section, headed && !section->follows);
    }
    bf_write_notes_on(writer, repeats);
    write_duplicates(writer, repeats);
}

/* Quiet results share one table; those of a single run have one for each topic. */
static void write_tables(BfWriter *writer, const BfPlannedPage *page) {
    const BfAnalysis *analysis = writer->story->analysis;
    gboolean by_topic = !page->remark && analysis->topics->len > 1;
    GArray *results = bf_story_list(writer->story);
    for (guint i = 0; i < page->sections->len; i++) {
        const BfSection *section = bf_section_at(page->sections, i);
        guint topic = section->program->topic;
        if (by_topic && (i == 0 || topic != bf_section_at(page->sections, i - 1)->program->topic)) {
            write_block(writer, "rows", results);
            write_lows(writer, results);
            results = bf_story_list(writer->story);
            const BfTopicResults *named = analysis->topics->pdata[topic];
            bf_write_heading(writer, 2, bf_finish(writer, bf_verbatim(writer, named->heading)));
        }
        g_array_append_vals(results, section->results->data, section->results->len);
        write_notes(writer, section, TRUE);
        write_notes(writer, section, FALSE);
    }
    write_block(writer, "rows", results);
    write_lows(writer, results);
}

/* A single run's few values in one unit share a figure, rather than have a bar each. */
static gboolean write_together(BfWriter *writer, const BfPlannedPage *page) {
    const BfDataset *dataset = writer->story->dataset;
    if (!writer->plan->one_page || dataset->runs->len > 1 || page->sections->len < 2)
        return FALSE;
    GArray *results = bf_story_list(writer->story);
    for (guint i = 0; i < page->sections->len; i++) {
        const BfSection *section = bf_section_at(page->sections, i);
        if (section->sweep)
            return FALSE;
        g_array_append_vals(results, section->results->data, section->results->len);
    }
    const char *unit = bf_dataset_get_result(dataset, bf_index_at(results, 0))->unit;
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, bf_index_at(results, i));
        if (result->kind != BF_RESULT_BARS || bf_failed_throughout(result) ||
            !g_str_equal(result->unit, unit))
            return FALSE;
    }
    bf_write_notes_on(writer, results);
    write_bars(writer, results);
    return TRUE;
}

void bf_write_opening(BfWriter *writer) {
    const BfSection *section = writer->plan->opening;
    if (!section)
        return;
    if (section->sweep)
        write_figures(writer, section);
    else
        bf_write_chart(writer,
                       bf_text(writer, "panels%s", bf_choose_results(writer, section->results)),
                       section->heading);
    write_notes(writer, section, TRUE);
    write_notes(writer, section, FALSE);
}

void bf_write_pages(BfWriter *writer) {
    const BfPlan *plan = writer->plan;
    /* One program on one page has had its heading: the headline. */
    gboolean alone =
        plan->one_page && writer->story->programs->len == 1 &&
        (writer->story->shape != &bf_shape_scaling || writer->story->analysis->sweeps->len == 0);
    for (guint p = 0; p < plan->pages->len; p++) {
        const BfPlannedPage *page = &g_array_index(plan->pages, BfPlannedPage, p);
        if (writer->story->dataset->results->len > 1)
            bf_write_heading(writer, 1, bf_name_page(writer, page));
        if (page->remark)
            bf_write_paragraph(writer, bf_word_claim(writer, page->remark, FALSE));
        if (page->topics->len == 0) {
            write_tables(writer, page);
            continue;
        }
        if (write_together(writer, page))
            continue;
        write_sections(writer, page->sections, !alone);
    }
    bf_write_per_pages(writer);
}
