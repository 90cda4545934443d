/* Rows and columns that a spreadsheet worked out from other cells; declared in evidence.h. */
#include "read/tables/evidence.h"

#include <math.h>
#include <string.h>

#define TOLERANCE 0.005      /* the operands may have had more digits than they show */
#define MAX_VISITS 20000000u /* of cells, in search of the rows that others sum up */
#define MAX_OPERAND_DISTANCE 12
#define MAX_IDLE_ROWS 20 /* that a formula may fit without showing anything */

/* How likely a fit by accident may be. */
#define MAX_NAMED_ROW_CHANCE 0.2
#define MAX_ROW_CHANCE 0.001
#define MAX_COLUMN_CHANCE 0.03

typedef enum { SUM, MEAN, GEOMEAN, MEDIAN, LOW, HIGH, SD, POPULATION_SD, SE, STATISTICS } Statistic;

#define ANY_STATISTIC ((1u << STATISTICS) - 1)
#define AVERAGES (1u << MEAN | 1u << GEOMEAN)
#define CERTAIN (1u << STATISTICS) /* no test has such a name */

/* A bit for each statistic that a row's label may name. */
static guint find_named_statistics(const char *label) {
    static const struct {
        guint statistics;
        const char *words;
    } names[] = {{CERTAIN, "|geomean|geo mean|geometric mean|totals|grand total|subtotal|"},
                 {1u << SUM | AVERAGES, "|total|overall|"},
                 {1u << SUM, "|sum|"},
                 {AVERAGES, "|average|avg|mean|"},
                 {1u << MEDIAN, "|median|"},
                 {1u << LOW, "|min|minimum|"},
                 {1u << HIGH, "|max|maximum|"},
                 {1u << LOW | 1u << HIGH, "|best|worst|"},
                 {1u << SD | 1u << POPULATION_SD | 1u << SE,
                  "|sd|stddev|stdev|std|std dev|standard deviation|se|sem|stderr|standard error|"}};
    if (strlen(label) > strlen("standard deviation:"))
        return 0;
    g_autofree char *words = bf_header_words(label);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (bf_is_listed(names[i].words, words, NULL))
            return names[i].statistics;
    return 0;
}

static int by_value(gconstpointer a, gconstpointer b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void summarise(GArray *values, double *of) {
    g_array_sort(values, by_value);
    const double *sorted = &g_array_index(values, double, 0);
    guint n = values->len;
    double logs = 0;
    double squares = 0;
    of[SUM] = 0;
    for (guint i = 0; i < n; i++) {
        of[SUM] += sorted[i];
        logs += log(sorted[i]);
    }
    of[MEAN] = of[SUM] / n;
    for (guint i = 0; i < n; i++)
        squares += (sorted[i] - of[MEAN]) * (sorted[i] - of[MEAN]);
    of[GEOMEAN] = exp(logs / n);
    of[MEDIAN] = (sorted[n / 2] + sorted[(n - 1) / 2]) / 2;
    of[LOW] = sorted[0];
    of[HIGH] = sorted[n - 1];
    of[SD] = sqrt(squares / (n - 1));
    of[POPULATION_SD] = sqrt(squares / n);
    of[SE] = of[SD] / sqrt(n);
}

static double tolerance_of(BfPrinted printed) {
    return MAX(0.51 * printed.step, TOLERANCE * fabs(printed.value));
}

static gboolean fits_statistic(BfPrinted printed, const double *of, guint k) {
    return fabs(printed.value - of[k]) <=
           (k == LOW || k == HIGH ? printed.step / 2 : tolerance_of(printed));
}

gboolean bf_label_names_summary(const char *label) {
    return find_named_statistics(label) != 0;
}

gboolean bf_number_sums_up(BfPrinted number, const char *label, GArray *values) {
    guint named = find_named_statistics(label);
    if (named == CERTAIN || values->len < 2)
        return named == CERTAIN;
    double of[STATISTICS];
    summarise(values, of);
    for (guint k = 0; k < STATISTICS; k++)
        if ((named & 1u << k) && fits_statistic(number, of, k))
            return TRUE;
    return FALSE;
}

typedef struct {
    const BfEvidence *evidence;
    GHashTable *named; /* from a cell to its find_named_statistics, if any */
    guint visits;
    guint row;
    guint label;      /* the column of the cell that stands apart */
    guint statistics; /* that the row may be */
    double max_chance;
} Candidate;

static BfSeenRow *row_at(const BfEvidence *evidence, guint row) {
    return &g_array_index(evidence->rows, BfSeenRow, row);
}

/* One statistic must fit most of the row's numbers: some may be ratios of the others. */
static gboolean fits_rows(Candidate *candidate, const GArray *peers) {
    const BfEvidence *evidence = candidate->evidence;
    guint fitting[STATISTICS] = {0};
    double luck[STATISTICS] = {0};
    guint numbers = 0;
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint column = candidate->label + 1; column < evidence->columns; column++) {
        BfPrinted printed = bf_evidence_get(evidence, candidate->row, column)->number;
        BfColumnRole role = bf_csv_layout_get_column(evidence->layout, column)->role;
        if (role == BF_COLUMN_OPTION || role == BF_COLUMN_REPEAT || role == BF_COLUMN_DERIVED)
            continue;
        g_array_set_size(values, 0);
        for (guint i = 0; printed.known && i < peers->len; i++, candidate->visits++) {
            guint peer = g_array_index(peers, guint, i);
            if (bf_evidence_get(evidence, peer, column)->number.known)
                g_array_append_val(values, bf_evidence_get(evidence, peer, column)->number.value);
        }
        double of[STATISTICS];
        if (values->len < 2)
            continue;
        summarise(values, of);
        /* A parameter that every row shares shows nothing. */
        if (of[LOW] == of[HIGH] && of[LOW] == printed.value)
            continue;
        numbers++;
        for (guint k = 0; k < STATISTICS; k++) {
            double miss = fabs(printed.value - of[k]);
            if (fits_statistic(printed, of, k)) {
                fitting[k]++;
                luck[k] += log(MIN(1, MAX(printed.step, 2 * miss) / (of[HIGH] - of[LOW])));
            }
        }
    }
    for (guint k = 0; k < STATISTICS; k++)
        if ((candidate->statistics & 1u << k) && fitting[k] > 0 && 2 * fitting[k] >= numbers &&
            exp(luck[k]) <=
                MIN(candidate->max_chance, 2 * fitting[k] > numbers ? 1 : MAX_COLUMN_CHANCE))
            return TRUE;
    return FALSE;
}

/* "Total, old" sums up the rows of "old", and "Sort, 8, mean" those of "Sort, 8". */
static gboolean is_peer(const Candidate *candidate, guint row) {
    const BfEvidence *evidence = candidate->evidence;
    gboolean differs = FALSE;
    for (guint column = 0; column < evidence->columns; column++) {
        const BfSeenCell *own = bf_evidence_get(evidence, candidate->row, column);
        /* Words after the last number are remarks. */
        if (own->number.known && column > candidate->label && differs)
            return FALSE;
        if (column != candidate->label && own != bf_evidence_get(evidence, row, column))
            differs |= own->is_word || (*own->text && column < candidate->label);
    }
    return TRUE;
}

/* Tries the block of rows above, and then it with each earlier block. */
static gboolean sums_up(Candidate *candidate) {
    const BfEvidence *evidence = candidate->evidence;
    const BfSeenCell *label = bf_evidence_get(evidence, candidate->row, candidate->label);
    g_autoptr(GArray) peers = g_array_new(FALSE, FALSE, sizeof(guint));
    guint plain = 0; /* among tests called "min" and "max", "mean" is one more */
    for (guint row = candidate->row; row-- > 0 && candidate->visits < MAX_VISITS;) {
        candidate->visits += evidence->columns;
        if (row_at(evidence, row)->summary)
            continue;
        const BfSeenCell *other = bf_evidence_get(evidence, row, candidate->label);
        if (is_peer(candidate, row)) {
            if (other == label)
                return FALSE;
            g_array_append_val(peers, row);
            plain += !g_hash_table_contains(candidate->named, other);
        }
        gboolean opens_block =
            row == 0 || row_at(evidence, row)->after_gap || row_at(evidence, row - 1)->summary;
        if (opens_block && plain >= 2 && fits_rows(candidate, peers))
            return TRUE;
    }
    return FALSE;
}

/* A word below 1, 2, 3, or below dates. */
static gboolean breaks_count(const BfEvidence *evidence, guint row, guint column) {
    const BfSeenCell *above[2];
    guint found = 0;
    for (guint at = row; at-- > 0 && found < 2 && row - at < 2 * STATISTICS;)
        if (!row_at(evidence, at)->summary)
            above[found++] = bf_evidence_get(evidence, at, column);
    if (found < 2 || g_ascii_isdigit(*bf_evidence_get(evidence, row, column)->text))
        return FALSE;
    BfColumnRole role = bf_csv_layout_get_column(evidence->layout, column)->role;
    if (role == BF_COLUMN_REPEAT || role == BF_COLUMN_DATE)
        return g_ascii_isdigit(*above[0]->text) && g_ascii_isdigit(*above[1]->text);
    return (column == 0 || role == BF_COLUMN_RUN) && above[1]->number.step == 1 &&
           above[0]->number.value == above[1]->number.value + 1;
}

static gboolean is_summary(Candidate *candidate) {
    const BfEvidence *evidence = candidate->evidence;
    guint row = candidate->row;
    const BfSeenCell *label = bf_evidence_get(evidence, row, candidate->label);
    if (!label->is_word)
        return FALSE;
    guint named = GPOINTER_TO_UINT(g_hash_table_lookup(candidate->named, label));
    gboolean follows_summary = row > 0 && row_at(evidence, row - 1)->summary;
    gboolean among_counts = breaks_count(evidence, row, candidate->label);
    if (among_counts && (named || follows_summary))
        return TRUE;
    if (candidate->label + 1 == evidence->columns)
        return FALSE;
    if (named == CERTAIN)
        return bf_csv_layout_get_column(evidence->layout, candidate->label)->role !=
               BF_COLUMN_REMARK;
    candidate->statistics = named ? named : ANY_STATISTIC;
    gboolean is_set_off = among_counts || follows_summary || row_at(evidence, row)->after_gap;
    candidate->max_chance =
        is_set_off || (named & (1u << SUM | AVERAGES)) ? 1 : MAX_NAMED_ROW_CHANCE;
    if (named || among_counts)
        return sums_up(candidate);
    /* In another language, only its place and its digits give it away. */
    candidate->statistics = 1u << SUM | AVERAGES;
    candidate->max_chance = MAX_ROW_CHANCE;
    return candidate->label == 0 && row > 2 && row + 2 >= evidence->rows->len && sums_up(candidate);
}

void bf_evidence_mark_summaries(BfEvidence *evidence) {
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, evidence->by_text);
    for (BfSeenCell *cell; g_hash_table_iter_next(&iter, NULL, (gpointer *)&cell);)
        if (cell->is_word && find_named_statistics(cell->text))
            g_hash_table_insert(named, cell, GUINT_TO_POINTER(find_named_statistics(cell->text)));
    Candidate candidate = {.evidence = evidence, .named = named};
    g_autoptr(GHashTable) tests = g_hash_table_new(NULL, NULL);
    for (; candidate.row < evidence->rows->len; candidate.row++) {
        BfSeenRow *row = row_at(evidence, candidate.row);
        for (guint i = 0; !row->summary && i < evidence->columns; i++) {
            const BfSeenCell *cell = bf_evidence_get(evidence, candidate.row, i);
            candidate.label = i;
            if (is_summary(&candidate))
                row->summary = cell;
            else if (cell->is_word)
                g_hash_table_add(tests, (gpointer)cell);
        }
    }
    /* A label that adds up here and not there is a test's, and fitted by accident. */
    for (guint row = 0; row < evidence->rows->len; row++)
        if (g_hash_table_contains(tests, row_at(evidence, row)->summary))
            row_at(evidence, row)->summary = NULL;
}

typedef enum {
    RATIO,
    PERCENTAGE,
    GAIN,
    GAIN_PERCENT,
    SAVING_PERCENT,
    DIFFERENCE,
    FORMULAS
} Formula;

static double apply(Formula formula, double a, double b) {
    const double results[] = {a / b, 100 * a / b, a / b - 1, 100 * (a / b - 1), 100 * (1 - a / b),
                              a - b};
    return results[formula];
}

static gboolean follows(const BfEvidence *evidence, guint column, Formula formula, guint left,
                        guint right) {
    const BfCsvLayout *layout = evidence->layout;
    double chance = 1;
    guint rows = 0;
    for (guint row = 0; row < evidence->rows->len && (rows > 0 || row < MAX_IDLE_ROWS); row++) {
        BfPrinted printed = bf_evidence_get(evidence, row, column)->number;
        BfPrinted a = bf_evidence_get(evidence, row, left)->number;
        BfPrinted b = bf_evidence_get(evidence, row, right)->number;
        if (!printed.known || !a.known || !b.known || b.value == 0)
            continue;
        if (fabs(printed.value - apply(formula, a.value, b.value)) > tolerance_of(printed))
            return FALSE;
        /* A run that equals another fits many formulas. */
        if (printed.value != a.value && printed.value != b.value && b.value != 1 &&
            printed.value != 0) {
            chance *= MIN(1, 2 * tolerance_of(printed) / fabs(printed.value));
            rows++;
        }
    }
    const char *name = bf_csv_layout_get_column(layout, column)->name;
    const char *a = bf_csv_layout_get_column(layout, left)->name;
    const char *b = bf_csv_layout_get_column(layout, right)->name;
    if (*a && *b && strstr(name, a) && strstr(name, b))
        return rows > 0;
    if (left > column || right > column)
        return FALSE;
    guint operands = 0;
    for (guint i = column - MIN(column, MAX_OPERAND_DISTANCE); i < column; i++)
        operands += bf_csv_layout_get_column(layout, i)->numbers > 0;
    return rows > 1 && chance * operands * (operands - 1) <= MAX_COLUMN_CHANCE;
}

/* Bytes over seconds is a measurement in its own right, so the operands must have one unit. */
gboolean bf_evidence_is_computed(const BfEvidence *evidence, guint column) {
    const BfCsvLayout *layout = evidence->layout;
    const char *unit = bf_csv_layout_get_column(layout, column)->unit;
    guint first = column - MIN(column, MAX_OPERAND_DISTANCE);
    guint end = MIN(column + MAX_OPERAND_DISTANCE, evidence->columns);
    for (guint left = first; left < end; left++) {
        const BfCsvColumn *a = bf_csv_layout_get_column(layout, left);
        gboolean may_be_ratio = !*unit || g_str_equal(unit, "%");
        if (left == column || a->numbers == 0 || !(may_be_ratio || g_str_equal(unit, a->unit)))
            continue;
        for (guint right = first; right < end; right++) {
            const BfCsvColumn *b = bf_csv_layout_get_column(layout, right);
            if (right == left || right == column || b->numbers == 0 ||
                !g_str_equal(a->unit, b->unit))
                continue;
            for (Formula formula = may_be_ratio ? RATIO : DIFFERENCE; formula < FORMULAS; formula++)
                if (follows(evidence, column, formula, left, right))
                    return TRUE;
        }
    }
    return FALSE;
}
