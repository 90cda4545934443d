/* A chart's description, and its layout for a given width. A chart borrows its analysis. */
#pragma once

#include "analysis/analysis.h"
#include "base/grid.h"
#include "draw/render.h"

/* The width of a page's text column, and of the same on a phone. */
#define BF_CHART_WIDTH 760
#define BF_CHART_NARROW_WIDTH 343

typedef struct BfChart BfChart;

/* Bars, lines, box plots or a table of outcomes, as the result needs. Named by the result's key. */
BfChart *bf_chart_new_result(const BfAnalysis *analysis, guint result);

/* The summary charts. Each is NULL where it would have nothing to show. */

/* Each candidate's geometric mean against its baseline, with its range: "overall_geomean". With
 * results (guint) left out, which it says, its name gains a suffix. `without` may be NULL. */
BfChart *bf_chart_new_geomean(const BfAnalysis *analysis, const GArray *without);

/* All runs on one scale, over the results common to them; needs two groups: "overall_systems". */
BfChart *bf_chart_new_systems(const BfAnalysis *analysis);

/* One comparison's changes with their intervals, best first: "changes_CANDIDATE". A limit above 0
 * keeps that many of the largest, which the chart says and its name shows. */
BfChart *bf_chart_new_changes(const BfAnalysis *analysis, guint comparison, guint limit);

/* Results by comparisons; needs two comparisons: "overall_heatmap". */
BfChart *bf_chart_new_heatmap(const BfAnalysis *analysis);

/* Counts of verdicts for each comparison; needs a tested one: "overall_verdicts". */
BfChart *bf_chart_new_verdicts(const BfAnalysis *analysis);

/* Every result's chart, then every summary chart, in an array that owns them. */
GPtrArray *bf_charts_new_all(const BfAnalysis *analysis);

void bf_chart_free(BfChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfChart, bf_chart_free)

/* Its file name without the ending, and its anchor. Charts of one name are the same chart. */
const char *bf_chart_get_name(const BfChart *chart);
const char *bf_chart_get_title(const BfChart *chart);
const char *bf_chart_get_subtitle(const BfChart *chart);

/* A sentence or two that state the result. */
const char *bf_chart_get_alt(const BfChart *chart);

/* How to read it, to print beneath: "Whiskers show ±1 standard error." May be "". */
const char *bf_chart_get_caption(const BfChart *chart);

/* NULL for a summary chart. */
const BfResult *bf_chart_get_result(const BfChart *chart);

/* The numbers that it shows. The caller frees the grid. */
BfGrid *bf_chart_tabulate(const BfChart *chart);

/* The whole chart with title and footnotes, exactly this wide, with no margin. */
BfScene *bf_chart_layout(const BfChart *chart, BfFonts *fonts, double width);

/* For paper, with closer rows. One BfScene * if the chart fits max_height; else parts that do, each
 * with title and axis. */
GPtrArray *bf_chart_layout_parts(const BfChart *chart, BfFonts *fonts, double width,
                                 double max_height);

/* A small, simplified form for a front page, at most some 200 px high. */
BfScene *bf_chart_layout_thumbnail(const BfChart *chart, BfFonts *fonts, double width);

/* A 1200 by 630 PNG for link previews: the article's title over the chart. */
GBytes *bf_chart_render_card(const BfChart *chart, BfFonts *fonts, const char *title,
                             const char *site_title, GError **error);
