/* A chart's description, and its layout for a given width. A chart borrows its analysis. */
#pragma once

#include "analysis/analysis.h"
#include "base/grid.h"
#include "draw/render.h"

/* The width of a page's text column, and of the same on a phone. */
#define BF_CHART_WIDTH 760
#define BF_CHART_NARROW_WIDTH 343

typedef struct BfChart BfChart;

/* Each with its default name. */
typedef enum {
    BF_CHART_RESULT,   /* KEY: bars, lines, box plots or outcomes, as `result` needs */
    BF_CHART_PANELS,   /* tests_TITLE: a panel of bars for each result; like units share a scale */
    BF_CHART_HEADLINE, /* overall_headline: each comparison's geometric mean as a plain bar */
    BF_CHART_TOPICS,  /* overall_topics: geometric means by topic and comparison, as a heat table */
    BF_CHART_RANKING, /* overall_ranking: runs, best first, over the results that all of them have
                       */
    BF_CHART_GEOMEAN, /* overall_geomean: the headline's means, with their ranges on a log scale */
    BF_CHART_SYSTEMS, /* overall_systems: the ranking's scores by group; needs two groups */
    BF_CHART_CHANGES, /* changes_CANDIDATE: those of `comparison` with intervals, best first */
    BF_CHART_HEATMAP, /* overall_heatmap: results by comparisons; needs two comparisons */
    BF_CHART_VERDICTS, /* overall_verdicts: their counts for each comparison; needs a tested one */
    BF_CHART_SCATTER,  /* overall_power, overall_price: the ranking's scores against `divisor` */
    BF_CHART_MERIT,    /* overall_per-watt, overall_per-price: the ranking, over `divisor` */
    BF_CHART_DIVISOR,  /* overall_watts, overall_prices: each run's `divisor`, lowest first */
    BF_CHART_LOWS,     /* KEY_lows: the average frame rate and the lows, from frame times */
} BfChartType;

typedef struct {
    const char *heading;
    const GArray *results; /* guint */
    const char *anchor;    /* what the heading links to, without "#"; or NULL */
} BfChartTopic;

/* What to draw. Zero or NULL gives the default, and nothing need outlive the call. */
typedef struct {
    BfChartType type;
    const char *name; /* the default gains a suffix where `results` or `runs` is given */
    const char *title, *subtitle;
    /* guint. A mean takes them by the rule of bf_comparison_mean; a topic's is the part of the
     * whole mean, or of the mean over these, that its own results make up. */
    const GArray *results;
    /* guint: results that no mean counts. A summary names them, and their own charts say so. */
    const GArray *aside;
    const GArray *runs; /* guint: the only ones to show; a comparison goes with its candidate */
    guint result;
    guint comparison;
    BfDivisor divisor;
    guint limit;               /* of changes: keep this many of the largest, as its name shows */
    gboolean ranked;           /* of a result or the headline: the best, or costliest, first */
    gboolean cost;             /* of the headline and topics: a ratio of 0.9 is a cost of 10% */
    gboolean ranged;           /* of the geometric mean: it has its range in spite of `aside` */
    const char *const *panels; /* a heading for each of `results`; by default, their options */
    const BfChartTopic *topics;
    guint topic_count;
} BfChartSpec;

/* NULL where it would have nothing to show. */
BfChart *bf_chart_new(const BfAnalysis *analysis, const BfChartSpec *spec);

/* A short form of it. */
BfChart *bf_chart_new_changes(const BfAnalysis *analysis, guint comparison, guint limit);

/* The first of the results with most values, to stand for them all; NULL if none has a value. */
BfChart *bf_chart_new_fullest_result(const BfAnalysis *analysis);

/* With results (guint) set aside, its name and title say so. `without` may be NULL. */
BfChart *bf_chart_new_geomean(const BfAnalysis *analysis, const GArray *without);

/* Every result's chart, then every summary chart, in an array that owns them. */
GPtrArray *bf_charts_new_all(const BfAnalysis *analysis);

void bf_chart_free(BfChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfChart, bf_chart_free)

/* Gives it the name and title that the spec has. */
void bf_chart_retitle(BfChart *chart, const BfChartSpec *spec);

/* Puts a site's name, with its logo, and the data's credit at the foot. Either may be NULL. */
void bf_chart_sign(BfChart *chart, const char *site, const char *credit);

/* Its file name without the ending, and its anchor. Charts of one name are the same chart. */
const char *bf_chart_get_name(const BfChart *chart);
const char *bf_chart_get_title(const BfChart *chart);
const char *bf_chart_get_subtitle(const BfChart *chart);

/* A sentence or two that state the result. */
const char *bf_chart_get_alt(const BfChart *chart);

/* How to read it, to print beneath: "Whiskers show ±1 standard error." May be "".
 * `told`, if given, is a set of the sentences to leave out, and borrows the rest. The caller frees
 * it. */
char *bf_chart_word_caption(const BfChart *chart, GHashTable *told);

/* The numbers that it shows. The caller frees the grid. */
BfGrid *bf_chart_tabulate(const BfChart *chart);

/* The whole chart with title and footnotes, exactly this wide, with no margin. */
BfScene *bf_chart_layout(const BfChart *chart, BfFonts *fonts, double width);

/* That at BF_CHART_WIDTH, and from the same work the figure of that width. */
BfScene *bf_chart_layout_with_figure(const BfChart *chart, BfFonts *fonts, BfScene **figure);

/* For paper, with closer rows. One BfScene * if the chart fits first_height; else parts, the rest
 * of at most max_height, each with title and axis. */
GPtrArray *bf_chart_layout_from(const BfChart *chart, BfFonts *fonts, double width,
                                double first_height, double max_height);

/* The margin around a figure in a file, unless its size says otherwise. */
#define BF_FIGURE_MARGIN 20

typedef struct {
    double width, height; /* inside the margin; a height of 0 is what the chart needs */
    double margin;
    gboolean on_paper; /* text keeps its size, and a narrow figure is compact, not a phone's */
    gboolean bare;     /* without titles, notes and signature */
} BfFigureSize;

/* For a file of its own: it explains its marks, and carries the theme's logo. It fills a given
 * height, and sets *scale, if not NULL, to how much its text was enlarged or reduced for that. */
BfScene *bf_chart_layout_figure(const BfChart *chart, BfFonts *fonts, const BfFigureSize *size,
                                double *scale);

/* A small, simplified form for a front page, at most some 200 px high. */
BfScene *bf_chart_layout_thumbnail(const BfChart *chart, BfFonts *fonts, double width);

/* A 1200 by 630 PNG for link previews: the article's title over the chart. */
GBytes *bf_chart_render_card(const BfChart *chart, BfFonts *fonts, const char *title,
                             const char *site_title, GError **error);
