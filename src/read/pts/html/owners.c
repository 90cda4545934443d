#include "read/pts/html/owners.h"

#include "base/limits.h"
#include "read/pts/trend.h"
#include "read/pts/wording.h"

#include <math.h>
#include <string.h>

enum { NO_RUN = -1 };

struct BfOwners {
    BfReading *reading;
    GHashTable *by_halves; /* "left\nright" and "\nright", to a GArray of runs (int) */
    GHashTable *by_left;   /* likewise */
};

static void add_to(GHashTable *index, char *key, int run) {
    GArray *runs = g_hash_table_lookup(index, key);
    if (runs) {
        g_free(key);
    } else {
        runs = g_array_new(FALSE, FALSE, sizeof(int));
        g_hash_table_insert(index, key, runs);
    }
    g_array_append_val(runs, run);
}

BfOwners *bf_owners_new(BfReading *reading) {
    BfOwners *owners = g_new(BfOwners, 1);
    owners->reading = reading;
    owners->by_halves =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    owners->by_left =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    for (int run = 0; run < (int)reading->dataset->runs->len; run++) {
        const char *name = bf_dataset_get_run(reading->dataset, (guint)run)->name;
        const char *colon = strchr(name, ':');
        if (!colon || strchr(colon + 1, ':'))
            continue;
        char *left = bf_span_copy((BfSpan){name, colon});
        g_autofree char *right = bf_span_copy(bf_span_of(colon + 1));
        add_to(owners->by_halves, g_strconcat(left, "\n", right, NULL), run);
        add_to(owners->by_halves, g_strconcat("\n", right, NULL), run);
        add_to(owners->by_left, left, run);
    }
    return owners;
}

void bf_owners_free(BfOwners *owners) {
    g_hash_table_unref(owners->by_halves);
    g_hash_table_unref(owners->by_left);
    g_free(owners);
}

/* A bar without a number is zero or less. */
static gboolean agrees(const BfOverviewCell *stored, BfPrinted shown) {
    if (!stored)
        return FALSE;
    if (!shown.known)
        return stored->value.value <= 0;
    return fabs(stored->value.value - shown.value) <=
           0.5000001 * shown.step + 1e-15 * fabs(shown.value);
}

/* The one run of the list that has a cell in the row; without a row, the one run of the list. */
static int find_only(const GArray *runs, const BfOverviewRow *row) {
    int only = NO_RUN;
    for (guint i = 0; i < runs->len; i++) {
        int run = g_array_index(runs, int, i);
        if (runs->len > 1 && !bf_overview_row_get(row, (guint)run))
            continue;
        if (only != NO_RUN)
            return NO_RUN;
        only = run;
    }
    return only;
}

/* When a series lacks a run, PTS can draw its later bars under the wrong labels. The table then
 * shows whose value it is. Among equal values it does not show whose SE. */
static int find_by_value(const BfOwners *owners, BfSvgMark *mark, const BfOverviewRow *row,
                         GHashTable *taken, gboolean *unsure) {
    const GArray *runs =
        row && mark->series ? g_hash_table_lookup(owners->by_left, mark->series) : NULL;
    int found = NO_RUN;
    guint equals = 0;
    for (guint i = 0; runs && i < runs->len; i++) {
        int run = g_array_index(runs, int, i);
        if (!agrees(bf_overview_row_get(row, (guint)run), mark->cell.value))
            continue;
        equals++;
        if (found == NO_RUN && !g_hash_table_contains(taken, GINT_TO_POINTER(run)))
            found = run;
    }
    *unsure = equals > 1;
    return found;
}

/* NO_RUN with error unset if the run is in doubt. */
static int find_by_name(BfOwners *owners, const BfSvgMark *mark, const BfOverviewRow *row,
                        GError **error) {
    BfDataset *dataset = owners->reading->dataset;
    int run = mark->series ? NO_RUN : bf_dataset_find_run(dataset, mark->label);
    if (run != NO_RUN)
        return run;
    /* A chart with one series has no legend, and drops that half of the names. */
    g_autofree char *key = g_strconcat(mark->series ? mark->series : "", "\n", mark->label, NULL);
    const GArray *runs = g_hash_table_lookup(owners->by_halves, key);
    if (runs)
        return find_only(runs, row);
    if (mark->series && g_hash_table_contains(owners->by_left, mark->series))
        return NO_RUN;
    g_autofree char *name =
        mark->series ? g_strconcat(mark->series, ": ", mark->label, NULL) : g_strdup(mark->label);
    return bf_dataset_ensure_run(dataset, name, mark->cell.position, error);
}

/* PTS lists the labels in the order of the entries, but gives them their places series by series.
 * The two agree if the first series has every label and the entries follow the table, either way.
 */
static gboolean labels_are_sure(const BfSvgMark *marks, const int *runs, guint count) {
    g_autoptr(GHashTable) labels = g_hash_table_new(NULL, NULL);
    gboolean rising = FALSE;
    gboolean falling = FALSE;
    for (guint i = 0; i < count && marks[i].series; i++) {
        if (g_hash_table_add(labels, (gpointer)marks[i].label) &&
            marks[i].series != marks[0].series)
            return FALSE;
        if (i > 0 && marks[i].series == marks[i - 1].series)
            *(runs[i] > runs[i - 1] ? &rising : &falling) = TRUE;
    }
    return !(rising && falling);
}

static gboolean is_confirmed(const BfSvgMark *mark, int run, const BfOverviewRow *row) {
    const BfOverviewCell *stored = run == NO_RUN ? NULL : bf_overview_row_get(row, (guint)run);
    /* The table prints nothing for a plain "0". */
    return run != NO_RUN &&
           (agrees(stored, mark->cell.value) || (!stored && !mark->cell.value.known));
}

static void warn(BfOwners *owners, const BfResult *result, const BfSvgMark *mark, const char *rule,
                 const char *trouble) {
    g_autofree char *excerpt = bf_excerpt_of_result(result);
    bf_reading_report(owners->reading, result, BF_LEVEL_WARNING, rule, mark->cell.position,
                      "the bar \"%s\" of \"%s\" %s", mark->label, excerpt, trouble);
}

static void move_cell(BfOwners *owners, const BfResult *result, BfSvgMark *mark, int run,
                      const BfOverviewRow *row, GArray *cells) {
    if (run == NO_RUN) {
        warn(owners, result, mark, "skipped-value",
             "is left out: the page does not say which run it is");
        return;
    }
    const BfOverviewCell *stored = bf_overview_row_get(row, (guint)run);
    if (agrees(stored, mark->cell.value))
        mark->cell.value = stored->value;
    else if (stored && mark->cell.value.known)
        warn(owners, result, mark, "unconfirmed-values",
             "has another value in the overview table; the chart's is used");
    mark->cell.run = (guint)run;
    g_array_append_val(cells, mark->cell);
    mark->cell = (BfCell){0};
}

gboolean bf_owners_assign(BfOwners *owners, BfSvgFigure *figure, const BfOverviewRow *row,
                          const BfResult *result, GArray *cells, GError **error) {
    guint count = figure->marks->len;
    BfSvgMark *marks = (BfSvgMark *)(gpointer)figure->marks->data;
    g_autofree int *runs = g_new(int, count);
    gboolean trusted = TRUE;
    for (guint i = 0; i < count; i++) {
        GError *failure = NULL;
        runs[i] = find_by_name(owners, &marks[i], row, &failure);
        if (failure) {
            g_propagate_error(error, failure);
            return FALSE;
        }
        trusted &= !row || !marks[i].series || is_confirmed(&marks[i], runs[i], row);
    }
    trusted &= row || labels_are_sure(marks, runs, count);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < count; i++) {
        gboolean unsure = FALSE;
        if (!trusted)
            runs[i] = count <= BF_MAX_RUNS ? find_by_value(owners, &marks[i], row, taken, &unsure)
                                           : NO_RUN;
        g_hash_table_add(taken, GINT_TO_POINTER(runs[i]));
        if (unsure && marks[i].cell.se.known) {
            warn(owners, result, &marks[i], "unassigned-error",
                 "could be that of several runs with one value; its SE is left unknown");
            marks[i].cell.se = (BfPrinted){0};
            marks[i].cell.n = 0;
        }
        move_cell(owners, result, &marks[i], runs[i], row, cells);
    }
    return TRUE;
}

gboolean bf_owners_list_trend(const BfOwners *owners, const BfSvgFigure *figure,
                              const BfOverviewRow *row, GArray *cells) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < figure->marks->len; i++) {
        const BfSvgMark *line = &g_array_index(figure->marks, BfSvgMark, i);
        GArray *runs = g_hash_table_lookup(owners->by_left, line->label);
        if (!runs || !g_hash_table_add(seen, runs))
            return FALSE;
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BfTrendChoice));
        for (guint j = 0; j < runs->len; j++) {
            const BfOverviewCell *stored =
                bf_overview_row_get(row, (guint)g_array_index(runs, int, j));
            if (!stored)
                continue;
            BfTrendChoice point = {.point = j, .present = TRUE, .value = stored->value.value};
            BfCell cell = {.run = stored->run,
                           .value = stored->value,
                           .position = bf_source_position(owners->reading->source, stored->at)};
            g_array_append_val(points, point);
            g_array_append_val(cells, cell);
        }
        if (!bf_trend_narrow(&line->cell, points))
            return FALSE;
    }
    return row && cells->len == row->cells->len;
}
