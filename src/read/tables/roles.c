/* Five rules, in order. None changes a role that the user chose. */
#include "read/tables/roles.h"

#include "base/limits.h"
#include "base/text.h"
#include "model/units.h"
#include "read/tables/calendar.h"

#include <string.h>

#define MAX_PLAIN_COUNT 100 /* a larger "n" before the value may well be a size */
#define MIN_PARAMETER_SPAN 1.5

typedef struct {
    BfEvidence *evidence;
    BfCsvLayout *layout;
    BfReading *reading;
    guint columns;
    guint last_measure; /* the last column that may hold measurements */
} Rules;

static BfCsvColumn *at(const Rules *rules, guint column) {
    return bf_csv_layout_get_column(rules->layout, column);
}

static int find(const Rules *rules, BfColumnRole role) {
    return bf_csv_layout_find_column(rules->layout, role);
}

static gboolean has(const Rules *rules, BfColumnRole role) {
    return find(rules, role) >= 0;
}

static gboolean is_numeric(const BfCsvColumn *column) {
    return column->numbers > 0 && 3 * column->numbers >= column->texts;
}

static gboolean is_open_number(const BfCsvColumn *column) {
    return column->role == BF_COLUMN_UNKNOWN && is_numeric(column);
}

static gboolean is_open_text(const BfCsvColumn *column) {
    return column->role == BF_COLUMN_UNKNOWN && column->texts > 0 && !is_numeric(column);
}

static gboolean is_named_measure(const BfCsvColumn *column) {
    return bf_column_is_measured(column) && is_numeric(column);
}

static guint count(const Rules *rules, gboolean (*test)(const BfCsvColumn *)) {
    guint found = 0;
    for (guint i = 0; i < rules->columns; i++)
        found += test(at(rules, i));
    return found;
}

static int find_first(const Rules *rules, gboolean (*test)(const BfCsvColumn *)) {
    for (guint i = 0; i < rules->columns; i++)
        if (test(at(rules, i)))
            return (int)i;
    return -1;
}

/* A parameter takes few values, again and again; a measurement hardly repeats one. */
static gboolean recurs(const Rules *rules, guint column) {
    return 2 * at(rules, column)->levels <= rules->evidence->rows->len;
}

/* Whether each of several subjects has each of the column's several levels. */
static gboolean is_crossed(const Rules *rules, guint column) {
    guint64 subjects = rules->evidence->subject_count;
    guint64 all = subjects * at(rules, column)->levels;
    return subjects > 1 && all > subjects &&
           bf_evidence_count_subjects(rules->evidence, column) == all;
}

static void make_label(const Rules *rules, guint column, BfColumnRole role) {
    at(rules, column)->role = role;
    bf_evidence_add_label(rules->evidence, column);
}

static void report_guess(const Rules *rules, guint index, const char *taken, const char *role,
                         const char *otherwise) {
    const BfCsvColumn *column = at(rules, index);
    g_autofree char *option = bf_roles_word_option(column, role);
    bf_reading_report(rules->reading, NULL, BF_LEVEL_NOTE, "guessed-role", column->position,
                      "the column \"%s\" is taken %s; %s %s", column->header, taken, option,
                      otherwise);
}

/* "old mean" is the run "old" if another "old" is beside it, and "old SE" belongs to that. But
 * "Phone Max" is a run beside "Phone": a maximum needs a minimum, and an error must be small. */
static void check_owners(const Rules *rules) {
    g_autoptr(GHashTable) owned = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < rules->columns; i++)
        if (at(rules, i)->role == BF_COLUMN_VALUE && !g_hash_table_add(owned, at(rules, i)->owner))
            g_hash_table_insert(owned, at(rules, i)->owner, NULL);
    for (guint i = 0; i < rules->columns; i++) {
        BfCsvColumn *column = at(rules, i);
        if (column->role == BF_COLUMN_VALUE && *column->owner && !column->chosen) {
            column->role = BF_COLUMN_UNKNOWN;
            if (g_hash_table_lookup(owned, column->owner))
                bf_set_text(&column->name, column->owner);
        }
        g_hash_table_insert(by_name, column->name, GUINT_TO_POINTER(i + 1));
    }
    gboolean has_minimum = has(rules, BF_COLUMN_MIN);
    for (guint i = 0; i < rules->columns; i++) {
        BfCsvColumn *column = at(rules, i);
        guint owner = GPOINTER_TO_UINT(g_hash_table_lookup(by_name, column->owner));
        if (*column->owner && !column->chosen &&
            (!owner || (column->role == BF_COLUMN_MAX && !has_minimum) ||
             (column->role == BF_COLUMN_SE &&
              4 * bf_evidence_measure(rules->evidence, i).sum >
                  bf_evidence_measure(rules->evidence, owner - 1).sum)))
            column->role = BF_COLUMN_UNKNOWN;
    }
}

static gboolean names_runs(const BfCsvColumn *column) {
    return column->role == BF_COLUMN_RUN && column->texts > 0 && !is_numeric(column);
}

/* Over numbers, "run" may count repeats, "kernel" name versions, and "GPU" head a run's values. */
static BfColumnRole check_numbered_runs(const Rules *rules, guint i, gboolean has_measure,
                                        gboolean has_names) {
    gboolean next_is_open =
        i + 1 < rules->columns && is_open_number(at(rules, i + 1)) && !recurs(rules, i + 1);
    if (at(rules, i)->rank == 0 && bf_evidence_counts_up(rules->evidence, i)) {
        if (has_names || !has_measure)
            return BF_COLUMN_REPEAT;
        report_guess(rules, i, "to name runs", "repeat", "pools them as samples");
        return BF_COLUMN_RUN;
    }
    if (recurs(rules, i) &&
        (has_measure || (i + 1 < rules->columns && at(rules, i + 1)->role != BF_COLUMN_RUN)))
        return has_measure || i == 0 || 3 * at(rules, i)->levels <= rules->evidence->rows->len
                   ? BF_COLUMN_RUN
                   : BF_COLUMN_UNKNOWN;
    return has_measure && !has_names && !next_is_open ? BF_COLUMN_RUN : BF_COLUMN_UNKNOWN;
}

/* Over names, "Game (FPS)" gives the unit of the other columns; over numbers, its own. */
static gboolean measures_named_test(const Rules *rules, guint i) {
    const BfCsvColumn *column = at(rules, i);
    return i > 0 && column->role == BF_COLUMN_TITLE && column->numbers > column->texts &&
           !recurs(rules, i) &&
           (column->direction != BF_DIRECTION_NONE ||
            bf_unit_direction(column->unit) != BF_DIRECTION_NONE);
}

/* 1. A header's word holds unless the cells contradict it. */
static void check_words(const Rules *rules) {
    check_owners(rules);
    guint measures = count(rules, is_named_measure);
    gboolean has_names = count(rules, names_runs) > 0;
    gboolean has_date = has(rules, BF_COLUMN_DATE);
    for (guint i = 0; i < rules->columns; i++) {
        BfCsvColumn *column = at(rules, i);
        if (column->chosen)
            continue;
        if (column->role == BF_COLUMN_RUN && column->levels == 0 && measures > 0)
            column->role = BF_COLUMN_UNUSED;
        else if (column->role == BF_COLUMN_RUN && column->numbers > 0 && column->texts == 0)
            column->role = check_numbered_runs(rules, i, measures > 0, has_names);
        else if (measures_named_test(rules, i))
            column->role = column->word = BF_COLUMN_UNKNOWN;
        else if (column->role == BF_COLUMN_METRIC && column->texts > 0 && column->numbers == 0 &&
                 measures > 0)
            column->role = BF_COLUMN_UNKNOWN;
        else if (column->role == BF_COLUMN_METRIC && measures > 1 &&
                 bf_calendar_holds_times_of_day(rules->evidence, i))
            column->role = BF_COLUMN_REPEAT;
        if (!has_date && is_open_text(column) && bf_calendar_holds_dates(rules->evidence, i)) {
            column->role = BF_COLUMN_DATE;
            has_date = TRUE;
        }
    }
    /* Two commits are compared like any two builds; more of them, with dates, are a history. */
    for (guint i = 0; has_date && i < rules->columns; i++) {
        g_autofree char *words = bf_header_words(at(rules, i)->name);
        if (!at(rules, i)->chosen && at(rules, i)->levels > 2 &&
            bf_is_listed("|commit|commit id|commit hash|sha|git sha|revision|", words, NULL))
            at(rules, i)->role = BF_COLUMN_COMMIT;
    }
}

/* 2. A ratio or difference of two other columns is left out. */
static void drop_computed(Rules *rules) {
    for (guint i = 0; i < rules->columns; i++) {
        if (i <= BF_MAX_RUNS && is_open_number(at(rules, i)) &&
            bf_evidence_is_computed(rules->evidence, i))
            at(rules, i)->role = BF_COLUMN_DERIVED;
        if (is_open_number(at(rules, i)) || is_named_measure(at(rules, i)))
            rules->last_measure = i;
    }
}

/* In "CPU, Socket, Threads, Score" each run has one row, so words that differ describe the runs. */
static void describe_runs(const Rules *rules, guint run) {
    for (guint i = run; i < rules->columns; i++) {
        BfCsvColumn *column = at(rules, i);
        if ((is_open_text(column) || column->role == BF_COLUMN_OPTION) && column->levels > 1 &&
            !column->chosen)
            column->role = BF_COLUMN_COMPONENT;
    }
}

static gboolean is_compared_title(const BfCsvColumn *column) {
    return column->word == BF_COLUMN_TITLE && column->role == BF_COLUMN_LABEL;
}

/* 3. One column names the test, unless the headers do. Returns it if no word says so, else -1. */
static int choose_title(const Rules *rules) {
    int run = find(rules, BF_COLUMN_RUN);
    int title =
        has(rules, BF_COLUMN_TITLE) ? find(rules, BF_COLUMN_TITLE) : find(rules, BF_COLUMN_NAME);
    if (title < 0 && run >= 0 && at(rules, (guint)run)->levels == rules->evidence->rows->len)
        describe_runs(rules, (guint)run);
    int unnamed =
        title < 0 && count(rules, is_compared_title) == 0 ? find_first(rules, is_open_text) : -1;
    const int others[] = {unnamed, find(rules, BF_COLUMN_DESCRIPTION), find(rules, BF_COLUMN_KEY)};
    for (gsize i = 0; title < 0 && i < G_N_ELEMENTS(others); i++)
        title = others[i] >= 0 && !at(rules, (guint)others[i])->chosen ? others[i] : -1;
    /* Under an empty corner, numbers are labels: sizes, say. */
    if (!*at(rules, 0)->name && is_open_number(at(rules, 0))) {
        at(rules, 0)->role = BF_COLUMN_REPEAT;
        title = title < 0 && !bf_evidence_counts_up(rules->evidence, 0) ? 0 : title;
    }
    gboolean has_runs = run >= 0 || (has(rules, BF_COLUMN_NAME) && has(rules, BF_COLUMN_TITLE));
    for (guint i = 0; i < rules->columns; i++) {
        BfCsvColumn *column = at(rules, i);
        if ((int)i == title)
            column->role = BF_COLUMN_TITLE;
        else if (column->role == BF_COLUMN_TITLE || column->role == BF_COLUMN_NAME)
            column->role =
                column->role == BF_COLUMN_NAME && run < 0 ? BF_COLUMN_RUN : BF_COLUMN_DESCRIPTION;
        /* With no column of runs, "Run 1" and "Run 2" are the runs. */
        else if (column->role == BF_COLUMN_SAMPLE && !has_runs &&
                 g_ascii_strncasecmp(column->name, "run", 3) == 0)
            column->role = BF_COLUMN_UNKNOWN;
    }
    return unnamed;
}

/* 1, 2, 3 count repeats, unless they count things ("nodes") or the measurement moves with them. */
static void judge_counter(const Rules *rules, guint i) {
    gboolean counts_things = g_str_has_suffix(at(rules, i)->name, "s");
    if (counts_things || bf_evidence_moves(rules->evidence, i, rules->last_measure)) {
        make_label(rules, i, BF_COLUMN_OPTION);
        if (!counts_things && !recurs(rules, i))
            report_guess(rules, i, "for a parameter", "repeat", "pools its rows as samples");
    } else {
        at(rules, i)->role = BF_COLUMN_REPEAT;
        report_guess(rules, i, "to count repeats", "dimension", "keeps its rows apart");
    }
}

/* "n" is a number of samples or a size. */
static void judge_n(const Rules *rules, guint i) {
    gboolean has_spread = has(rules, BF_COLUMN_SE) || has(rules, BF_COLUMN_SD);
    BfColumnRange range = bf_evidence_measure(rules->evidence, i);
    gboolean may_be_size = i < rules->last_measure || range.high > MAX_PLAIN_COUNT;
    if ((may_be_size || !has_spread) && bf_evidence_tells_apart(rules->evidence, i))
        make_label(rules, i, BF_COLUMN_OPTION);
    else if (i < rules->last_measure && range.high > MAX_PLAIN_COUNT)
        report_guess(rules, i, "for the number of samples", "dimension", "reads it as a size");
}

/* Numbers before the measurements may be what was varied. Returns whether these are. */
static gboolean judge_leading_numbers(const Rules *rules, guint i, gboolean has_room) {
    const BfEvidence *evidence = rules->evidence;
    gboolean tells_apart = bf_evidence_tells_apart(evidence, i);
    if (bf_evidence_counts_up(evidence, i)) {
        if (tells_apart && has_room)
            judge_counter(rules, i);
        else if ((int)i < find(rules, BF_COLUMN_TITLE))
            at(rules, i)->role = BF_COLUMN_REPEAT;
        else
            return FALSE;
        return TRUE;
    }
    BfColumnRange range = bf_evidence_measure(evidence, i);
    if (!bf_evidence_sweeps(evidence, i) &&
        !(is_crossed(rules, i) && range.high >= MIN_PARAMETER_SPAN * range.low))
        return FALSE;
    make_label(rules, i, BF_COLUMN_OPTION);
    return TRUE;
}

static void find_parameters(const Rules *rules) {
    /* Or else "old, new" over 1, 2, 3 would lose a run. */
    gboolean has_room = count(rules, is_named_measure) > 0 || count(rules, is_open_number) > 2 ||
                        has(rules, BF_COLUMN_RUN);
    guint settled = 0;
    for (guint i = 0; i < rules->last_measure; i++) {
        BfCsvColumn *column = at(rules, i);
        gboolean is_size = i == 0 && column->role == BF_COLUMN_METRIC && !column->chosen;
        if (!(is_open_number(column) || is_size) || column->levels < 2)
            continue;
        if (!*column->name || bf_unit_direction(column->unit) != BF_DIRECTION_NONE ||
            !judge_leading_numbers(rules, i, has_room))
            break;
        /* A constant before a parameter is one that was not varied. */
        for (; settled < i; settled++)
            if (is_open_number(at(rules, settled)))
                at(rules, settled)->role = BF_COLUMN_UNUSED;
    }
}

/* Whole numbers that every run shares are a parameter also after a measurement with fractions. */
static void find_trailing_parameters(const Rules *rules) {
    gboolean has_fractions = FALSE;
    for (guint i = 0; i < rules->columns; i++) {
        if (!is_open_number(at(rules, i)) || *at(rules, i)->unit)
            continue;
        BfColumnRange range = bf_evidence_measure(rules->evidence, i);
        if (has_fractions && range.whole && range.low > 0 && is_crossed(rules, i) &&
            range.high >= MIN_PARAMETER_SPAN * range.low &&
            !bf_evidence_counts_up(rules->evidence, i))
            make_label(rules, i, BF_COLUMN_OPTION);
        has_fractions |= !range.whole;
    }
}

static gboolean is_label(BfColumnRole role) {
    return role == BF_COLUMN_TITLE || role == BF_COLUMN_DESCRIPTION || role == BF_COLUMN_OPTION ||
           role == BF_COLUMN_UNIT || role == BF_COLUMN_KEY || role == BF_COLUMN_RUN ||
           role == BF_COLUMN_LABEL || role == BF_COLUMN_VERSION;
}

/* Starts again from the labels as they stand, but for one (or -1). */
static void take_labels(const Rules *rules, int except) {
    bf_evidence_clear_labels(rules->evidence);
    for (guint i = 0; i < rules->columns; i++)
        if (is_label(at(rules, i)->role) && (int)i != except)
            bf_evidence_add_label(rules->evidence, i);
}

/* 4. A column that tells rows apart is a dimension, since they must not be pooled as samples. */
static void find_dimensions(const Rules *rules) {
    take_labels(rules, -1);
    find_parameters(rules);
    if (has(rules, BF_COLUMN_RUN))
        find_trailing_parameters(rules);
    /* A second column about the run joins its name only where it makes a difference. */
    int surest = find(rules, BF_COLUMN_RUN);
    for (guint i = 0; i < rules->columns; i++)
        if (at(rules, i)->role == BF_COLUMN_RUN && (int)i != surest && !at(rules, i)->chosen)
            at(rules, i)->role = BF_COLUMN_COMPONENT;
    take_labels(rules, -1);
    for (guint i = 0; i < rules->columns; i++)
        if (at(rules, i)->role == BF_COLUMN_COMPONENT &&
            bf_evidence_tells_apart(rules->evidence, i))
            make_label(rules, i, BF_COLUMN_RUN);
    for (guint i = 0; i < rules->columns; i++) {
        const BfCsvColumn *column = at(rules, i);
        if (column->role == BF_COLUMN_COUNT && strlen(column->name) == 1 && !column->chosen)
            judge_n(rules, i);
        else if (is_open_text(column) && bf_evidence_tells_apart(rules->evidence, i))
            make_label(rules, i, BF_COLUMN_LABEL);
    }
}

/* Dates make a history, unless they stamp the repeats of one day or tell nothing apart. */
static gboolean keep_history(const Rules *rules) {
    BfEvidence *evidence = rules->evidence;
    gboolean varies = FALSE;
    for (guint i = 0; i < rules->columns; i++) {
        BfCsvColumn *column = at(rules, i);
        if (column->role != BF_COLUMN_DATE && column->role != BF_COLUMN_COMMIT)
            continue;
        gboolean is_history = column->role == BF_COLUMN_COMMIT ||
                              bf_calendar_settle(evidence, i, rules->reading) || column->chosen;
        gboolean tells_apart = bf_evidence_tells_apart(evidence, i);
        gboolean is_idle = !tells_apart && column->levels > 1 && !has(rules, BF_COLUMN_RUN);
        guint runs = has(rules, BF_COLUMN_RUN) ? at(rules, find(rules, BF_COLUMN_RUN))->levels : 1;
        if (!column->chosen && (!is_history || is_idle ||
                                MIN((double)column->levels * runs, evidence->rows->len) >
                                    BF_MAX_FILE_RUNS * evidence->share))
            column->role = BF_COLUMN_REPEAT;
        else
            varies |= tells_apart;
    }
    return varies;
}

/* A last column may average the runs, but then it lies among them. */
static gboolean averages_runs(const Rules *rules, guint value) {
    double sum = bf_evidence_measure(rules->evidence, value).sum;
    gboolean has_lower = FALSE;
    gboolean has_higher = FALSE;
    for (guint i = 0; i < rules->columns; i++) {
        if (!is_open_number(at(rules, i)))
            continue;
        if (i > value)
            return FALSE;
        has_lower |= bf_evidence_measure(rules->evidence, i).sum <= sum;
        has_higher |= bf_evidence_measure(rules->evidence, i).sum >= sum;
    }
    return has_lower && has_higher && at(rules, value)->rank > 0;
}

/* Runs measure the same thing, so "parse_ms" and "heap_kB" are none, unless a name comes twice. */
static gboolean units_disagree(const Rules *rules) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    const char *first = NULL;
    gboolean disagree = FALSE;
    for (guint i = 0; i < rules->columns; i++) {
        const BfCsvColumn *column = at(rules, i);
        if (!is_open_number(column) || !*column->unit)
            continue;
        if (!g_hash_table_add(names, column->name))
            return FALSE;
        first = first ? first : column->unit;
        disagree |= bf_typed_conversion(column->unit, first) == 0;
    }
    return disagree;
}

static gboolean is_chosen_measure(const BfCsvColumn *column) {
    return column->chosen && bf_column_is_measured(column);
}

static gboolean headers_name_runs(const Rules *rules) {
    guint open = count(rules, is_open_number);
    if (has(rules, BF_COLUMN_RUN) || open == 0 || count(rules, is_chosen_measure) > 0 ||
        units_disagree(rules))
        return FALSE;
    if (has(rules, BF_COLUMN_VALUE))
        return open >= 2 && averages_runs(rules, (guint)find(rules, BF_COLUMN_VALUE));
    return open >= 2 || (!has(rules, BF_COLUMN_METRIC) && !has(rules, BF_COLUMN_LABEL) &&
                         count(rules, is_open_text) == 0);
}

static void make_wide(const Rules *rules) {
    for (guint i = 0; i < rules->columns; i++) {
        BfCsvColumn *column = at(rules, i);
        gboolean may_be_run = column->role == BF_COLUMN_UNKNOWN ||
                              column->role == BF_COLUMN_SAMPLE || column->role == BF_COLUMN_METRIC;
        if (may_be_run && *column->name && (is_numeric(column) || column->texts == 0))
            column->role = BF_COLUMN_SERIES;
        else if (bf_column_is_measured(column))
            column->role = BF_COLUMN_DERIVED;
    }
}

static void make_long(const Rules *rules) {
    int value = has(rules, BF_COLUMN_SAMPLE) ? -1 : find(rules, BF_COLUMN_VALUE);
    int chosen = find_first(rules, is_chosen_measure);
    if (chosen >= 0 && at(rules, (guint)chosen)->role == BF_COLUMN_VALUE)
        value = chosen;
    gboolean has_value = value >= 0 || has(rules, BF_COLUMN_SAMPLE);
    gboolean has_metric = has(rules, BF_COLUMN_METRIC);
    gboolean has_runs = has(rules, BF_COLUMN_RUN);
    for (guint i = 0; i < rules->columns; i++) {
        BfCsvColumn *column = at(rules, i);
        if (column->role == BF_COLUMN_VALUE && (int)i != value && !column->chosen)
            column->role = value < 0 ? BF_COLUMN_DERIVED : BF_COLUMN_UNUSED;
        if (!is_open_number(column) || !*column->name)
            continue;
        gboolean may_be_parameter = has_value || (has_metric && recurs(rules, i));
        column->is_extra =
            has_runs && column->kind == BF_KIND_PRICE && !*column->unit &&
            (may_be_parameter || !g_ascii_isdigit(*bf_evidence_get(rules->evidence, 0, i)->text));
        if (*column->unit || !may_be_parameter || column->is_extra)
            column->role = BF_COLUMN_METRIC;
        else if (!recurs(rules, i) || !bf_evidence_tells_apart(rules->evidence, i))
            continue;
        else if (bf_evidence_counts_up(rules->evidence, i))
            judge_counter(rules, i);
        else
            make_label(rules, i, BF_COLUMN_OPTION);
    }
}

/* Where no word names the runs, the first dimension of text does, or else a version that varies.
 * Failing that, what was taken for the title does if a lone measurement names the test: in
 * "Laptop, Battery life (h)", and in "impl, n, time" where each has the same sizes. */
static void choose_runs(const Rules *rules, int unnamed_title, gboolean has_history) {
    for (guint i = 0; i < rules->columns; i++) {
        if (at(rules, i)->role == BF_COLUMN_LABEL) {
            at(rules, i)->role = BF_COLUMN_RUN;
            return;
        }
    }
    int candidate = has(rules, BF_COLUMN_VERSION) ? find(rules, BF_COLUMN_VERSION) : unnamed_title;
    if (candidate < 0 || has_history)
        return;
    take_labels(rules, candidate);
    BfCsvColumn *column = at(rules, (guint)candidate);
    if (candidate != unnamed_title) {
        if (bf_evidence_tells_apart(rules->evidence, (guint)candidate))
            column->role = BF_COLUMN_RUN;
    } else if (!rules->reading->options->merging && count(rules, bf_column_is_measured) == 1 &&
               !has(rules, BF_COLUMN_UNIT) && is_crossed(rules, (guint)candidate)) {
        column->role = BF_COLUMN_RUN;
        report_guess(rules, (guint)candidate, "to name what is compared", "test",
                     "makes each a test");
    }
}

/* 5. Headers name the runs if nothing else does; otherwise they name metrics. */
static void choose_shape(const Rules *rules, int unnamed_title) {
    const BfCsvColumn *last = at(rules, rules->columns - 1);
    if (rules->columns == 2 && unnamed_title == 0 && *at(rules, 0)->name &&
        (*last->unit || last->role == BF_COLUMN_METRIC))
        at(rules, 0)->role = BF_COLUMN_RUN;
    gboolean has_history = keep_history(rules);
    gboolean is_wide = headers_name_runs(rules);
    if (is_wide && has_history && !has(rules, BF_COLUMN_TITLE)) {
        is_wide = FALSE;
        if (count(rules, is_open_number) > 1 && has(rules, BF_COLUMN_DATE) &&
            !at(rules, (guint)find(rules, BF_COLUMN_DATE))->chosen)
            report_guess(rules, (guint)find(rules, BF_COLUMN_DATE),
                         "for the history of a test in each other column", "repeat",
                         "compares those columns instead");
    }
    if (is_wide)
        make_wide(rules);
    else
        make_long(rules);
    if (!is_wide && !has(rules, BF_COLUMN_RUN))
        choose_runs(rules, unnamed_title, has_history);
}

/* An export's columns are known by name, whatever they hold. */
static void keep_exported(const Rules *rules) {
    for (guint i = 0; i < rules->columns; i++) {
        BfCsvColumn *column = at(rules, i);
        g_autofree char *words = bf_header_words(column->header);
        if (!column->chosen &&
            !bf_is_listed(
                "|key|title|version|description|unit|direction|run|value|se|n|sd|min|max|", words,
                NULL))
            column->role = BF_COLUMN_UNUSED;
    }
}

gboolean bf_roles_settle(BfEvidence *evidence, BfReading *reading, GError **error) {
    Rules rules = {evidence, evidence->layout, reading, evidence->columns, 0};
    if (!bf_roles_obey(rules.layout, reading, error))
        return FALSE;
    if (rules.layout->is_export) {
        keep_exported(&rules);
    } else {
        check_words(&rules);
        drop_computed(&rules);
        int unnamed_title = choose_title(&rules);
        find_dimensions(&rules);
        choose_shape(&rules, unnamed_title);
    }
    for (guint i = 0; i < rules.columns; i++) {
        BfCsvColumn *column = at(&rules, i);
        if (column->role == BF_COLUMN_LABEL)
            column->role = BF_COLUMN_OPTION;
        else if (column->role == BF_COLUMN_UNKNOWN)
            column->role = BF_COLUMN_UNUSED;
    }
    return TRUE;
}
