#include "article/builder.h"

#include "article/history/history.h"
#include "article/markdown/masked.h"
#include "article/shortcodes/shortcodes.h"
#include "base/escape.h"
#include "base/text.h"

#include <string.h>

/* A link to an anchor, which may lie further on. */
typedef struct {
    char *anchor;
    BfPosition position;
    BfStyledText
        *optional;    /* loses its link if there is no such anchor; NULL makes that an error */
    gboolean to_page; /* it takes the heading and the anchor of the page that has the anchor */
} PendingLink;

static void pending_link_clear(gpointer data) {
    g_free(((PendingLink *)data)->anchor);
}

gboolean bf_builder_fail_unknown(BfBuilder *builder, BfPosition position, const char *kind,
                                 const char *wanted, const GPtrArray *candidates) {
    g_autofree char *suggestion = bf_suggest(wanted, candidates);
    return bf_builder_fail(builder, position, "there is no %s \"%s\"%s", kind, wanted, suggestion);
}

/* Result keys are kept for their charts, and two names for the article's own files. */
static gboolean is_reserved(const BfBuilder *builder, const char *anchor) {
    return g_str_equal(anchor, "index") || g_str_equal(anchor, "all") ||
           bf_analysis_find_result(builder->analysis, anchor) >= 0;
}

static char *claim_anchor(BfBuilder *builder, const char *wanted, gboolean for_chart) {
    BfDocument *document = builder->document;
    guint use = GPOINTER_TO_UINT(g_hash_table_lookup(builder->anchor_uses, wanted));
    char *anchor = for_chart || !is_reserved(builder, wanted) ? g_strdup(wanted) : NULL;
    while (!anchor || g_hash_table_contains(document->anchor_pages, anchor)) {
        g_free(anchor);
        anchor = g_strdup_printf("%s-%u", wanted, ++use + 1);
        if (is_reserved(builder, anchor))
            g_clear_pointer(&anchor, g_free);
    }
    if (use > 0)
        g_hash_table_insert(builder->anchor_uses, g_strdup(wanted), GUINT_TO_POINTER(use));
    g_hash_table_insert(document->anchor_pages, g_strdup(anchor),
                        GUINT_TO_POINTER(document->pages->len - 1));
    return anchor;
}

char *bf_builder_anchor_heading(BfBuilder *builder, const char *heading) {
    g_autofree char *slug = bf_slug(heading);
    return claim_anchor(builder, slug, FALSE);
}

static void page_free(gpointer data) {
    BfPage *page = data;
    g_free(page->heading);
    g_free(page->anchor);
    g_ptr_array_unref(page->blocks);
    g_free(page);
}

void bf_builder_start_page(BfBuilder *builder, const char *heading) {
    BfPage *page = g_new(BfPage, 1);
    g_ptr_array_add(builder->document->pages, page);
    page->heading = g_strdup(heading);
    page->anchor = bf_builder_anchor_heading(builder, heading);
    page->blocks = bf_blocks_new();
}

GPtrArray *bf_builder_get_blocks(BfBuilder *builder) {
    GPtrArray *pages = builder->document->pages;
    if (pages->len == 0)
        bf_builder_start_page(builder, bf_term("note-introduction"));
    return ((BfPage *)pages->pdata[pages->len - 1])->blocks;
}

static const BfChart *keep_chart(BfBuilder *builder, BfChart *chart) {
    const BfChart *known = g_hash_table_lookup(builder->charts, bf_chart_get_name(chart));
    if (known) {
        bf_chart_free(chart);
        return known;
    }
    g_ptr_array_add(builder->document->charts, chart);
    g_hash_table_insert(builder->charts, (gpointer)bf_chart_get_name(chart), chart);
    return chart;
}

void bf_builder_add_chart(BfBuilder *builder, GPtrArray *blocks, BfChart *chart) {
    BfBlock *block = bf_blocks_add(blocks, BF_BLOCK_CHART);
    block->chart = keep_chart(builder, chart);
    block->anchor = claim_anchor(builder, bf_chart_get_name(block->chart), TRUE);
}

const BfStory *bf_builder_get_story(BfBuilder *builder) {
    if (!builder->story)
        builder->story = bf_source_tell(builder->source, builder->analysis, builder->findings);
    return builder->story;
}

BfWriter *bf_builder_get_writer(BfBuilder *builder) {
    if (!builder->writer) {
        builder->writer = bf_writer_new(bf_builder_get_story(builder), builder->source);
        builder->writer->style = BF_STYLE_PLAIN;
    }
    return builder->writer;
}

void bf_builder_add_result(BfBuilder *builder, GPtrArray *blocks, guint result) {
    bf_builder_add_chart(
        builder, blocks,
        bf_builder_make_chart(builder, builder->analysis, (BfChartSpec){.result = result}));
}

static gboolean has_safe_scheme(const char *url) {
    static const char *const schemes[] = {"http://", "https://", "mailto:"};
    for (gsize i = 0; i < G_N_ELEMENTS(schemes); i++) {
        if (g_ascii_strncasecmp(url, schemes[i], strlen(schemes[i])) == 0)
            return TRUE;
    }
    return FALSE;
}

gboolean bf_builder_check_link(BfBuilder *builder, const char *url, BfPosition position) {
    if (*url == '#') {
        PendingLink link = {g_strdup(url + 1), position, NULL, FALSE};
        g_array_append_val(builder->links, link);
        return TRUE;
    }
    /* Browsers drop control characters and leading spaces, and read "\" as "/". */
    gboolean plain = *url && *url != ' ';
    for (const char *at = url; *at; at++)
        plain &= !g_ascii_iscntrl(*at) && *at != '\\';
    gboolean relative = url[strcspn(url, ":/?#")] != ':' && !g_str_has_prefix(url, "//");
    if (plain && (relative || has_safe_scheme(url)))
        return TRUE;
    return bf_builder_fail(builder, position,
                           "cannot link to \"%s\": a link must be an http, https or mailto "
                           "address, a relative path or a #anchor",
                           url);
}

void bf_builder_link_result(BfBuilder *builder, GPtrArray *spans, const char *text,
                            const char *key) {
    if (!*text)
        return;
    g_autofree char *url = g_strconcat("#", key, NULL);
    bf_spans_add(spans, (BfStyledText){.link = url}, text);
    PendingLink link = {g_strdup(key), {0}, spans->pdata[spans->len - 1], FALSE};
    g_array_append_val(builder->links, link);
}

void bf_builder_link_page(BfBuilder *builder, GPtrArray *spans, const char *key) {
    if (builder->unstyled)
        return;
    bf_builder_link_result(builder, spans, key, key);
    g_array_index(builder->links, PendingLink, builder->links->len - 1).to_page = TRUE;
}

static void resolve_page_link(const BfDocument *document, const PendingLink *link) {
    const BfPage *page = document->pages->pdata[bf_document_find_page(document, link->anchor)];
    bf_set_text(&link->optional->text, link->optional->link ? page->heading : "");
    if (!link->optional->link)
        return;
    g_free(link->optional->link);
    link->optional->link = g_strconcat("#", page->anchor, NULL);
}

static gboolean fail_unknown_anchor(BfBuilder *builder, const PendingLink *link) {
    g_autoptr(GPtrArray) anchors = g_ptr_array_new();
    GHashTableIter iterator;
    gpointer anchor = NULL;
    g_hash_table_iter_init(&iterator, builder->document->anchor_pages);
    while (g_hash_table_iter_next(&iterator, &anchor, NULL))
        g_ptr_array_add(anchors, anchor);
    bf_sort_texts(anchors);
    return bf_builder_fail_unknown(builder, link->position, "anchor", link->anchor, anchors);
}

static gboolean resolve_links(BfBuilder *builder) {
    for (guint i = 0; i < builder->links->len; i++) {
        const PendingLink *link = &g_array_index(builder->links, PendingLink, i);
        if (link->optional && !g_hash_table_contains(builder->charts, link->anchor))
            g_clear_pointer(&link->optional->link, g_free);
        if (link->optional && link->to_page)
            resolve_page_link(builder->document, link);
        if (!link->optional &&
            !g_hash_table_contains(builder->document->anchor_pages, link->anchor))
            return fail_unknown_anchor(builder, link);
    }
    return TRUE;
}

/* The overall result as the article last shows it, since a corrected mean follows the raw one. */
static const BfChart *find_shown_geomean(const BfDocument *document) {
    for (guint i = document->charts->len; i-- > 0;) {
        if (g_str_has_prefix(bf_chart_get_name(document->charts->pdata[i]), "overall_geomean"))
            return document->charts->pdata[i];
    }
    return NULL;
}

static const BfChart *choose_headline(BfBuilder *builder) {
    const BfAnalysis *analysis = builder->analysis;
    if (analysis->dataset->axis)
        return builder->document->charts->len ? builder->document->charts->pdata[0] : NULL;
    guint results = analysis->dataset->results->len;
    BfChart *chart = NULL;
    const BfChart *shown = find_shown_geomean(builder->document);
    /* One bar says little, unless the point is what it leaves out. */
    if (results > 1 && analysis->comparisons->len == 1 &&
        !(shown && strstr(bf_chart_get_name(shown), "_without")))
        chart = bf_chart_new_changes(analysis, 0,
                                     results > BF_HEADLINE_CHANGES ? BF_HEADLINE_CHANGES : 0);
    if (!chart && shown)
        return shown;
    if (!chart && results > 1)
        chart = bf_chart_new_geomean(analysis, NULL);
    if (!chart && results > 0)
        chart = bf_chart_new_fullest_result(analysis);
    return chart ? keep_chart(builder, chart) : NULL;
}

static BfDocument *document_new(const BfArticleSource *source, const BfAnalysis *analysis) {
    const BfDataset *dataset = analysis->dataset;
    BfDocument *document = g_new0(BfDocument, 1);
    document->author = bf_squeeze(source->author);
    const char *date = source->date ? source->date : dataset->date;
    document->date_text = bf_spell_date(date);
    document->date = g_strdup(document->date_text ? date : "");
    if (!document->date_text)
        document->date_text = g_strdup("");
    document->updated_text = source->updated ? bf_spell_date(source->updated) : g_strdup("");
    document->draft = source->draft;
    document->analysis = analysis;
    document->aside = bf_indexes_new();
    document->pages = g_ptr_array_new_with_free_func(page_free);
    document->charts = g_ptr_array_new_with_free_func((GDestroyNotify)bf_chart_free);
    document->images = g_ptr_array_new_with_free_func((GDestroyNotify)bf_image_free);
    document->anchor_pages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    document->memory = g_ptr_array_new_with_free_func(g_free);
    return document;
}

static gboolean write_out_figures(BfBuilder *builder, char **text) {
    static const char *const figures[] = {"size",  "mean",  "value", "between",
                                          "power", "price", NULL};
    g_autoptr(BfMasked) masked =
        bf_masked_new(*text, (BfPosition){builder->source->file, 1, 1}, builder->error);
    if (!masked)
        return FALSE;
    g_autoptr(GString) out = g_string_new(NULL);
    const char *rest = *text;
    for (guint i = 0; i < masked->shortcodes->len; i++) {
        const BfShortcode *shortcode = masked->shortcodes->pdata[i];
        const char *at = strstr(rest, shortcode->text);
        if (!at || !shortcode->name || !g_strv_contains(figures, shortcode->name))
            continue;
        g_autoptr(GPtrArray) spans = bf_spans_new();
        if (!bf_shortcode_expand(builder, shortcode, NULL, spans, BF_PLAIN))
            return FALSE;
        g_autofree char *figure = bf_spans_flatten(spans);
        g_string_append_len(out, rest, at - rest);
        /* Only a value, by its unit, can hold a user's text. */
        if (g_str_equal(shortcode->name, "value") && !builder->unstyled)
            bf_escape_markdown(out, figure);
        else
            g_string_append(out, figure);
        rest = at + strlen(shortcode->text);
    }
    g_string_append(out, rest);
    bf_set_text(text, out->str);
    return TRUE;
}

gboolean bf_write_out_figures(const BfStory *story, const BfArticleSource *source, char **text,
                              GError **error) {
    return write_out_figures(&(BfBuilder){.source = source,
                                          .analysis = story->analysis,
                                          .subject = story->subject,
                                          .story = (BfStory *)story,
                                          .error = error},
                             text);
}

/* What the author has not set, an automatic article takes from its draft. */
static gboolean build_top(BfBuilder *builder, gboolean automatic) {
    const BfArticleSource *source = builder->source;
    const BfDraft *draft = builder->draft;
    BfDocument *document = builder->document;
    gboolean headlined = automatic && !source->title;
    document->title = bf_squeeze(headlined       ? draft->title
                                 : source->title ? source->title
                                                 : builder->analysis->dataset->title);
    if (!*document->title)
        bf_set_text(&document->title, bf_term("note-untitled"));
    document->kicker = bf_squeeze(source->kicker ? source->kicker : automatic ? draft->kicker : "");
    document->standfirst = builder->told;
    builder->unstyled = TRUE;
    if (builder->told && !write_out_figures(builder, &document->title))
        return FALSE;
    const char *summary = source->summary ? source->summary
                          : headlined     ? draft->summary
                          : draft         ? draft->abstract
                                          : "";
    document->summary = bf_builder_parse_line(builder, summary, source->summary_line);
    builder->unstyled = FALSE;
    return document->summary != NULL;
}

static void caption_charts(const BfPage *page) {
    g_autoptr(GHashTable) captions = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < page->blocks->len; i++) {
        BfBlock *block = page->blocks->pdata[i];
        block->caption = block->chart ? bf_chart_word_caption(block->chart, captions) : NULL;
    }
}

static gboolean check_notes(BfBuilder *builder) {
    const BfAnalysis *analysis = builder->analysis;
    for (guint n = 0; n < builder->source->notes->len; n++) {
        const BfChoice *note = builder->source->notes->pdata[n];
        if (g_hash_table_contains(builder->placed_notes, note))
            continue;
        g_autoptr(GPtrArray) targets = g_ptr_array_new();
        for (guint i = 0; i < analysis->topics->len; i++)
            g_ptr_array_add(targets, ((BfTopicResults *)analysis->topics->pdata[i])->heading);
        for (guint i = 0; i < analysis->dataset->results->len; i++) {
            g_ptr_array_add(targets, bf_dataset_get_result(analysis->dataset, i)->title);
            g_ptr_array_add(targets, bf_dataset_get_result(analysis->dataset, i)->key);
        }
        if (g_ptr_array_find_with_equal_func(targets, note->pattern, g_str_equal, NULL))
            return bf_builder_fail(
                builder, note->position,
                "nothing places this note; add {{< auto pages >}} or {{< note \"%s\" >}}",
                note->pattern);
        return bf_builder_fail_unknown(builder, note->position, "test or topic", note->pattern,
                                       targets);
    }
    return TRUE;
}

static gboolean build(BfBuilder *builder) {
    const BfArticleSource *source = builder->source;
    BfDocument *document = builder->document;
    gboolean automatic = bf_source_is_automatic(source);
    builder->told = automatic || source->story;
    if (automatic || !source->summary) {
        builder->draft =
            bf_draft_new(bf_builder_get_story(builder), source, automatic, builder->error);
        if (!builder->draft)
            return FALSE;
    }
    g_autofree char *body = bf_source_is_blank(source) ? bf_draft_short_body(builder->draft) : NULL;
    if (!build_top(builder, automatic) ||
        !bf_builder_parse_blocks(builder, body ? body : source->body,
                                 (BfPosition){source->file, source->body_line, 1}))
        return FALSE;
    bf_builder_get_blocks(builder);
    if (!resolve_links(builder) || !check_notes(builder) ||
        !bf_builder_check_chart_choices(builder))
        return FALSE;
    for (guint i = 0; builder->told && i < document->pages->len; i++)
        caption_charts(document->pages->pdata[i]);
    if (!document->headline)
        document->headline = choose_headline(builder);
    return TRUE;
}

static void builder_clear(BfBuilder *builder) {
    bf_subject_free(builder->subject);
    g_hash_table_unref(builder->charts);
    g_hash_table_unref(builder->images);
    g_hash_table_unref(builder->image_names);
    g_hash_table_unref(builder->anchor_uses);
    g_hash_table_unref(builder->placed_notes);
    g_hash_table_unref(builder->used_choices);
    g_array_unref(builder->links);
    bf_draft_free(builder->draft);
    g_clear_pointer(&builder->writer, bf_writer_free);
    bf_story_free(builder->story);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BfBuilder, builder_clear)

BfDocument *bf_document_new(const BfArticleSource *source, const BfAnalysis *analysis,
                            const BfDiagnostics *findings, GError **error) {
    g_autoptr(BfDocument) document = document_new(source, analysis);
    g_auto(BfBuilder) builder = {.source = source,
                                 .analysis = analysis,
                                 .findings = findings,
                                 .subject = bf_subject_new(analysis),
                                 .document = document,
                                 .charts = g_hash_table_new(g_str_hash, g_str_equal),
                                 .images = g_hash_table_new(g_str_hash, g_str_equal),
                                 .image_names = g_hash_table_new(g_str_hash, g_str_equal),
                                 .anchor_uses =
                                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                 .placed_notes = g_hash_table_new(NULL, NULL),
                                 .used_choices = g_hash_table_new(NULL, NULL),
                                 .links = g_array_new(FALSE, FALSE, sizeof(PendingLink)),
                                 .error = error};
    g_array_set_clear_func(builder.links, pending_link_clear);
    if (!build(&builder) || !bf_phrasebook_check(error))
        return NULL;
    if (builder.told)
        g_array_append_vals(document->aside, bf_builder_get_story(&builder)->aside->data,
                            bf_builder_get_story(&builder)->aside->len);
    return g_steal_pointer(&document);
}

void bf_document_free(BfDocument *document) {
    if (!document)
        return;
    g_array_unref(document->aside);
    g_free(document->title);
    g_free(document->kicker);
    g_free(document->summary);
    g_free(document->author);
    g_free(document->date);
    g_free(document->date_text);
    g_free(document->updated_text);
    g_ptr_array_unref(document->pages);
    g_ptr_array_unref(document->charts);
    g_ptr_array_unref(document->images);
    g_hash_table_unref(document->anchor_pages);
    g_ptr_array_unref(document->memory);
    g_free(document);
}

guint bf_document_find_page(const BfDocument *document, const char *anchor) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(document->anchor_pages, anchor));
}
