/* A document in the making: what the Markdown parser and the shortcodes share. */
#pragma once

#include "article/blocks.h"
#include "article/draft.h"
#include "article/writing/writer.h"
#include "base/error.h"
#include "model/units.h"

/* How many of the largest changes stand for a single comparison. */
#define BF_HEADLINE_CHANGES 8

typedef struct {
    const BfArticleSource *source;
    const BfAnalysis *analysis;
    const BfDiagnostics *findings;
    BfSubject *subject;
    BfDocument *document;
    GHashTable *charts;      /* BfChart * by name */
    GHashTable *images;      /* BfImage * by real path */
    GHashTable *image_names; /* a set */
    GHashTable *anchor_uses; /* how often each anchor was asked for */
    GArray *links;           /* private */
    guint tables;            /* the numbered ones, so far */
    gboolean unstyled;       /* what is being made ends as plain text */
    gboolean told;           /* the article stands on its story's basis */
    gboolean in_note;
    GHashTable *placed_notes; /* a set of the source's */
    GHashTable *used_choices; /* and of its chart titles and chart runs */
    BfDraft *draft;           /* of an automatic article; a part is NULL once it is placed */
    BfStory *story;           /* these two are made at their first use */
    BfWriter *writer;
    GError **error;
} BfBuilder;

/* Sets the builder's error and gives FALSE. */
#define bf_builder_fail(builder, position, ...)                                                    \
    bf_fail((builder)->error, BF_ERROR_ARTICLE, (position), __VA_ARGS__)

/* Fails with `there is no KIND "WANTED"` and the nearest of the candidates (char *). */
gboolean bf_builder_fail_unknown(BfBuilder *builder, BfPosition position, const char *kind,
                                 const char *wanted, const GPtrArray *candidates);

const BfStory *bf_builder_get_story(BfBuilder *builder);

/* For names and captions, in plain text. */
BfWriter *bf_builder_get_writer(BfBuilder *builder);

void bf_builder_start_page(BfBuilder *builder, const char *heading);

/* The blocks of the current page. Text above the first heading gets a page of its own. */
GPtrArray *bf_builder_get_blocks(BfBuilder *builder);

/* A new anchor on the current page, made from a heading's text. The caller frees it. */
char *bf_builder_anchor_heading(BfBuilder *builder, const char *heading);

/* A chart as the front matter changes it, marking what the story sets aside; NULL if it is empty.
 */
BfChart *bf_builder_make_chart(BfBuilder *builder, const BfAnalysis *analysis, BfChartSpec spec);

/* Fails on a setting for a chart that the finished document lacks, or for an unknown run. */
gboolean bf_builder_check_chart_choices(BfBuilder *builder);

/* Takes the chart, and adds a block that shows it. */
void bf_builder_add_chart(BfBuilder *builder, GPtrArray *blocks, BfChart *chart);

/* Adds a result's own chart, marked if the story sets it aside. */
void bf_builder_add_result(BfBuilder *builder, GPtrArray *blocks, guint result);

/* Adds the heading of the page that shows a result, as a link; nothing if no page does. */
void bf_builder_link_page(BfBuilder *builder, GPtrArray *spans, const char *key);

/* Fails unless the URL is safe. A "#anchor" is checked once the whole document is known. */
gboolean bf_builder_check_link(BfBuilder *builder, const char *url, BfPosition position);

/* Adds text that links to a result's chart, if the finished document has that chart. */
void bf_builder_link_result(BfBuilder *builder, GPtrArray *spans, const char *text,
                            const char *key);

/* Reads an image inside the article's folder. The document owns it. */
const BfImage *bf_builder_load_image(BfBuilder *builder, const char *url, BfPosition position);
void bf_image_free(BfImage *image);

/* Adds Markdown to the current page, and to those that it starts. */
gboolean bf_builder_parse_blocks(BfBuilder *builder, const char *markdown, BfPosition start);

/* One paragraph of Markdown with inline shortcodes, as plain text. The caller frees it. */
char *bf_builder_parse_line(BfBuilder *builder, const char *markdown, guint line);

/* The generated blocks. */
void bf_add_systems(BfBuilder *builder, GPtrArray *blocks);
void bf_add_specs(BfBuilder *builder, GPtrArray *blocks);
/* Where a column for each run would be mostly empty, begins a table of two columns; else NULL. */
BfTable *bf_add_sparse_table(BfBuilder *builder, GPtrArray *blocks, const BfDataset *dataset,
                             const char *label, const char *corner);

/* The second cell of such a table's row: a line for each run that has the result. */
void bf_add_listed_values(BfTable *table, const BfAnalysis *analysis, const BfResult *result,
                          const BfDisplay *display);

/* With `derived`, the results are its dataset's. */
void bf_add_rows(BfBuilder *builder, GPtrArray *blocks, const GArray *results,
                 const BfDerived *derived);
void bf_add_results_table(BfBuilder *builder, GPtrArray *blocks);
void bf_add_sweep_table(BfBuilder *builder, GPtrArray *blocks, const BfSweep *sweep);
void bf_add_description(BfBuilder *builder, GPtrArray *blocks);
void bf_add_findings(BfBuilder *builder, GPtrArray *blocks, BfLevel least);
void bf_add_exclusions(BfBuilder *builder, GPtrArray *blocks);
void bf_add_failures(BfBuilder *builder, GPtrArray *blocks, const GArray *results);
void bf_add_omitted(BfBuilder *builder, GPtrArray *blocks);
void bf_add_details(BfBuilder *builder, GPtrArray *blocks);
void bf_add_source(BfBuilder *builder, GPtrArray *blocks);

/* "LABEL is left out: REASON." */
void bf_describe_exclusion(GPtrArray *spans, const BfResult *result);
