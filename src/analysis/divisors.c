#include "analysis/divisors.h"

#include "analysis/stages.h"
#include "base/error.h"
#include "base/text.h"
#include "model/catalogue.h"
#include "model/matching.h"
#include "model/units.h"
#include "phrases/fill.h"

#include <string.h>

struct BfDivisors {
    const BfAnalysis *analysis;
    BfDivisor divisor;
    double *given;        /* for each run, from the user; else 0 */
    GHashTable *by_title; /* a test's title to the results (GArray of guint) that may go with it */
    GArray *named;        /* guint: results whose title begins with a test's */
    GArray *general;      /* guint: results that are about no one test, such as a Price column */
    gboolean ambiguous;   /* those have several titles */
    const char *sensor;   /* of several monitors, the description of the one that is used */
    const char *basis;    /* of the first figure that was used */
    char *currency;
    const BfResult *clash; /* one in another currency */
    GHashTable *refused;   /* BfCell * that were reported */
};

static gboolean is_chosen(const BfDivisors *divisors, guint index) {
    return index < divisors->analysis->dataset->results->len;
}

/* The indexes go on past the dataset's results, through those that --test has left. */
static const BfResult *get_result(const BfDivisors *divisors, guint index) {
    const BfDataset *dataset = divisors->analysis->dataset;
    return is_chosen(divisors, index) ? bf_dataset_get_result(dataset, index)
                                      : dataset->unchosen->pdata[index - dataset->results->len];
}

static const char *get_noun(const BfDivisors *divisors) {
    return divisors->divisor == BF_PER_WATT ? "power" : "price";
}

static gboolean accept_currency(BfDivisors *divisors, const char *currency) {
    if (!*divisors->currency)
        bf_set_text(&divisors->currency, currency);
    return !*currency || bf_currencies_agree(divisors->currency, currency);
}

/* "549", "$1,599.99", "549 EUR" or "250 W"; 0 for anything else. */
static double parse_figure(const char *text, char **unit) {
    g_autoptr(GRegex) shape = g_regex_new(
        "^ *([^-−\\d., ]*) *(\\d{1,3}(?:,\\d{3})+|\\d+)(\\.\\d+|) *([^\\d.,]*?) *$", 0, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(shape, text, 0);
    gboolean fits = g_strv_length(parts) >= 5;
    *unit = g_strconcat(fits ? parts[1] : "", fits ? parts[4] : "", NULL);
    if (!fits)
        return 0;
    g_autoptr(GString) digits = g_string_append(g_string_new(parts[2]), parts[3]);
    g_string_replace(digits, ",", "", 0);
    return bf_printed_parse(digits->str, -1).value;
}

static gboolean take_choice(BfDivisors *divisors, const BfSelection *selection,
                            const BfChoice *choice, GError **error) {
    const BfDataset *dataset = divisors->analysis->dataset;
    g_autofree char *unit = NULL;
    double figure = parse_figure(choice->value, &unit);
    if (figure > 0 && *unit)
        figure *= divisors->divisor == BF_PER_WATT ? bf_unit_watts(unit) : bf_is_currency(unit);
    if (figure <= 0)
        return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(choice, dataset),
                       "the %s of \"%s\" must be a number above zero, such as %s, not \"%s\"",
                       get_noun(divisors), choice->pattern,
                       divisors->divisor == BF_PER_WATT ? "250" : "549 or 549 USD", choice->value);
    if (divisors->divisor == BF_PER_PRICE && !accept_currency(divisors, unit))
        return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(choice, dataset),
                       "prices are in two currencies, %s and %s; give them all in one",
                       divisors->currency, unit);
    g_autoptr(GArray) runs =
        bf_selection_find_runs(selection, dataset, choice, choice->pattern, error);
    for (guint i = 0; runs && i < runs->len; i++)
        divisors->given[g_array_index(runs, guint, i)] = figure;
    return runs != NULL;
}

static gboolean is_figure(const BfDivisors *divisors, const BfResult *result) {
    BfKind kind = bf_result_get_kind(result);
    if (divisors->divisor == BF_PER_PRICE)
        return kind == BF_KIND_PRICE && result->direction != BF_DIRECTION_HIGHER;
    return kind == BF_KIND_POWER && (!*result->unit || bf_unit_watts(result->unit) > 0);
}

/* A test that measures power, an idle figure and a monitor of a whole session say nothing of the
 * power during some other test. */
static gboolean may_be_general(const BfResult *result) {
    return result->origin == BF_ORIGIN_MEASURED && !*result->profile &&
           !bf_catalogue_find_title(result->title) && !bf_glob_matches("*idle*", result->title);
}

/* As "Quake power" is, which says nothing of Doom. */
static gboolean is_named_after_test(const BfDivisors *divisors, const BfResult *figure) {
    g_autofree char *lead = g_strdup(figure->title);
    for (char *space; (space = strrchr(lead, ' '));) {
        *space = '\0';
        if (g_hash_table_contains(divisors->by_title, lead))
            return TRUE;
    }
    return FALSE;
}

static void add_general(BfDivisors *divisors, guint index) {
    const BfResult *result = get_result(divisors, index);
    if (is_named_after_test(divisors, result)) {
        g_array_append_val(divisors->named, index);
        return;
    }
    guint first = divisors->general->len ? g_array_index(divisors->general, guint, 0) : index;
    gboolean rival = !g_str_equal(get_result(divisors, first)->title, result->title);
    /* --test may choose among several. */
    if (rival && is_chosen(divisors, first) && !is_chosen(divisors, index))
        return;
    g_array_append_val(divisors->general, index);
    divisors->ambiguous |= rival;
}

static void index_results(BfDivisors *divisors) {
    const BfDataset *dataset = divisors->analysis->dataset;
    guint count = dataset->results->len + dataset->unchosen->len;
    gboolean any = FALSE;
    for (guint i = 0; !any && i < count; i++)
        any = bf_result_get_kind(get_result(divisors, i)) != BF_KIND_SPEED;
    for (guint i = 0; any && i < count; i++)
        if (is_chosen(divisors, i) ? bf_analysis_is_headline(divisors->analysis, i)
                                   : bf_result_get_kind(get_result(divisors, i)) == BF_KIND_SPEED)
            g_hash_table_insert(divisors->by_title, get_result(divisors, i)->title,
                                bf_index_array_new());
    for (guint i = 0; any && i < count; i++) {
        const BfResult *result = get_result(divisors, i);
        GArray *kin = g_hash_table_lookup(divisors->by_title, result->title);
        gboolean figure = is_figure(divisors, result);
        if (kin && (figure || bf_result_get_kind(result) == BF_KIND_EFFICIENCY))
            g_array_append_val(kin, i);
        if (kin && figure && result->origin == BF_ORIGIN_MONITOR && !divisors->sensor)
            divisors->sensor = result->description;
        if (!kin && figure && may_be_general(result))
            add_general(divisors, i);
    }
}

BfDivisors *bf_divisors_new(const BfAnalysis *analysis, const BfSelection *selection,
                            BfDivisor divisor, GError **error) {
    g_autoptr(BfDivisors) divisors = g_new(BfDivisors, 1);
    *divisors = (BfDivisors){
        .analysis = analysis,
        .divisor = divisor,
        .given = g_new0(double, analysis->dataset->runs->len),
        .by_title =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref),
        .named = bf_index_array_new(),
        .general = bf_index_array_new(),
        .currency = g_strdup(""),
        .refused = g_hash_table_new(NULL, NULL),
    };
    const GPtrArray *choices = divisor == BF_PER_WATT ? selection->watts : selection->prices;
    for (guint i = 0; i < choices->len; i++)
        if (!take_choice(divisors, selection, choices->pdata[i], error))
            return NULL;
    index_results(divisors);
    return g_steal_pointer(&divisors);
}

void bf_divisors_free(BfDivisors *divisors) {
    g_free(divisors->given);
    g_hash_table_unref(divisors->by_title);
    g_array_unref(divisors->named);
    g_array_unref(divisors->general);
    g_free(divisors->currency);
    g_hash_table_unref(divisors->refused);
    g_free(divisors);
}

/* A monitor's arguments end in its test's. Where an export has lost them, it follows its test. */
static gboolean monitors(const BfDivisors *divisors, guint monitor, guint test) {
    const BfResult *readings = get_result(divisors, monitor);
    const BfResult *result = get_result(divisors, test);
    if (!g_str_equal(readings->description, divisors->sensor))
        return FALSE;
    if (*readings->arguments && *result->arguments) {
        g_autofree char *ending = g_strconcat(" ", result->arguments, NULL);
        return g_str_has_suffix(readings->arguments, ending);
    }
    if (!is_chosen(divisors, monitor))
        return FALSE;
    for (guint i = test + 1; i < monitor; i++)
        if (bf_analysis_is_headline(divisors->analysis, i) &&
            !g_str_has_prefix(get_result(divisors, i)->description, result->description))
            return FALSE;
    return monitor > test;
}

static void take_readings(BfDivisors *divisors, const BfResult *source, double *figures) {
    double scale =
        divisors->divisor == BF_PER_WATT && *source->unit ? bf_unit_watts(source->unit) : 1;
    for (guint i = 0; i < source->cells->len; i++) {
        const BfCell *cell = &g_array_index(source->cells, BfCell, i);
        if (figures[cell->run] > 0 || !bf_cell_has_value(cell))
            continue;
        if (bf_cell_is_positive(cell)) {
            figures[cell->run] = cell->value.value * scale;
            if (!divisors->basis)
                divisors->basis =
                    source->origin == BF_ORIGIN_MONITOR ? source->description : source->title;
            if (divisors->divisor == BF_PER_PRICE && !accept_currency(divisors, source->unit))
                divisors->clash = source;
        } else if (g_hash_table_add(divisors->refused, (gpointer)cell)) {
            bf_diagnose(divisors->analysis->troubles, BF_LEVEL_ERROR, "invalid-value",
                        cell->position, "the %s of \"%s\" is %s, but must be above zero",
                        get_noun(divisors),
                        bf_dataset_get_run(divisors->analysis->dataset, cell->run)->name,
                        bf_format_plain(cell->value).text);
        }
    }
}

static gboolean is_per_watt_of(const BfResult *stored, const BfResult *result) {
    g_autofree char *unit = g_strconcat(result->unit, " Per Watt", NULL);
    return g_ascii_strcasecmp(stored->unit, unit) == 0 &&
           g_str_equal(stored->description, result->description);
}

/* Where a file has the quotient but not the readings, it still tells the power. */
static void undo_division(BfDivisors *divisors, const BfResult *stored, const BfResult *result,
                          double *figures) {
    for (guint i = 0; i < stored->cells->len; i++) {
        const BfCell *quotient = &g_array_index(stored->cells, BfCell, i);
        const BfCell *cell = bf_result_get_cell(result, quotient->run);
        if (figures[quotient->run] > 0 || !bf_cell_is_positive(quotient) ||
            !bf_cell_is_positive(cell))
            continue;
        figures[quotient->run] = cell->value.value / quotient->value.value;
        divisors->basis = divisors->basis ? divisors->basis : bf_term("check-stored-per-watt");
    }
}

static void take_own(BfDivisors *divisors, guint test, double *figures, GArray *stored) {
    const BfResult *result = get_result(divisors, test);
    const GArray *kin = g_hash_table_lookup(divisors->by_title, result->title);
    const BfResult *quotient = NULL;
    for (guint i = 0; kin && i < kin->len; i++) {
        guint index = g_array_index(kin, guint, i);
        const BfResult *other = get_result(divisors, index);
        if (!is_figure(divisors, other)) {
            if (divisors->divisor == BF_PER_WATT && is_per_watt_of(other, result)) {
                if (is_chosen(divisors, index))
                    g_array_append_val(stored, index);
                quotient = other;
            }
        } else if (other->origin == BF_ORIGIN_MONITOR
                       ? monitors(divisors, index, test)
                       : g_str_equal(other->description, result->description)) {
            take_readings(divisors, other, figures);
        }
    }
    if (quotient)
        undo_division(divisors, quotient, result, figures);
}

/* First "Doom power" for "Doom" with the same options; at last "Power" with none. */
static void take_general(BfDivisors *divisors, const BfResult *result, double *figures) {
    g_autofree char *lead = g_strconcat(result->title, " ", NULL);
    for (guint pass = 0; pass < (divisors->ambiguous ? 1 : 3); pass++) {
        const GArray *candidates = pass == 0 ? divisors->named : divisors->general;
        for (guint i = 0; i < candidates->len; i++) {
            const BfResult *other = get_result(divisors, g_array_index(candidates, guint, i));
            if ((pass > 0 || g_str_has_prefix(other->title, lead)) &&
                g_str_equal(other->description, pass < 2 ? result->description : ""))
                take_readings(divisors, other, figures);
        }
    }
}

gboolean bf_divisors_find(BfDivisors *divisors, guint result, double *figures, GArray *stored) {
    const BfDataset *dataset = divisors->analysis->dataset;
    memcpy(figures, divisors->given, dataset->runs->len * sizeof *figures);
    take_own(divisors, result, figures, stored);
    if (divisors->named->len || divisors->general->len)
        take_general(divisors, get_result(divisors, result), figures);
    gboolean any = FALSE;
    for (guint run = 0; run < dataset->runs->len; run++) {
        const char *cost = bf_fields_get(bf_dataset_get_run(dataset, run)->details, "Cost");
        if (divisors->divisor == BF_PER_PRICE && figures[run] == 0 && cost)
            figures[run] = MAX(bf_printed_parse(cost, -1).value, 0);
        any = any || figures[run] > 0;
    }
    return any;
}

gboolean bf_divisors_conclude(const BfDivisors *divisors, BfDerived *derived) {
    BfDiagnostics *troubles = divisors->analysis->troubles;
    gboolean watts = divisors->divisor == BF_PER_WATT;
    derived->unit = g_strdup(watts ? "W" : divisors->currency);
    derived->basis = g_strdup(divisors->basis ? divisors->basis
                                              : bf_term(watts ? "check-power" : "check-price"));
    if (divisors->ambiguous && derived->sources->len == 0)
        bf_diagnose(troubles, BF_LEVEL_NOTE, "not-derived",
                    get_result(divisors, g_array_index(divisors->general, guint, 0))->position,
                    "%s", bf_term(watts ? "check-several-powers" : "check-several-prices"))
            ->hint = g_strdup("exclude all but one of them");
    if (divisors->clash)
        bf_diagnose(troubles, BF_LEVEL_ERROR, "invalid-value", divisors->clash->position,
                    "prices are in two currencies, %s and %s, so nothing is divided by them",
                    divisors->currency, divisors->clash->unit)
            ->hint = g_strdup("give them all in one");
    return !divisors->clash;
}
