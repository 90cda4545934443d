/* Commentary that is no story of one candidate: a field of many runs, a single run, results with no
 * direction, series, outcomes and failures. */
#include "article/draft/drafter.h"

#include "model/units.h"

#define MAX_QUOTED_RESULTS 3

static BfExtent values_of(const BfDrafter *drafter, guint result) {
    return bf_value_extent(bf_dataset_get_result(drafter->dataset, result));
}

static double spread_of(const BfDrafter *drafter, guint result) {
    BfExtent values = values_of(drafter, result);
    return bf_extent_has_spread(values) ? values.high / values.low : 0;
}

static guint find_widest(const BfDrafter *drafter, const GArray *results) {
    guint widest = bf_index_at(results, 0);
    double spread = spread_of(drafter, widest);
    for (guint i = 1; i < results->len; i++) {
        if (spread_of(drafter, bf_index_at(results, i)) > spread) {
            widest = bf_index_at(results, i);
            spread = spread_of(drafter, widest);
        }
    }
    return widest;
}

/* "from 1.2 for A to 3.4 seconds for B". */
static const char *between_runs(BfDrafter *drafter, guint result) {
    const char *key = bf_key(drafter, result);
    return bf_text(drafter,
                   "from {{< value%s of=lowest unit=no >}} for {{< name%s of=lowest >}} to {{< "
                   "value%s of=highest >}} for {{< name%s of=highest >}}",
                   key, key, key, key);
}

static void write_close_field(BfDrafter *drafter, const char *name, const char *key,
                              gboolean several) {
    switch (bf_take_turn(drafter, BF_TURN_QUIET, 3)) {
    case 0:
        bf_write(drafter,
                 "%s barely tells the runs apart: best and worst differ by %s{{< spread%s >}}.",
                 name, several ? "at most " : "", key);
        break;
    case 1:
        bf_write(drafter, "In %s, %s{{< spread%s >}} separates the best run from the worst.", name,
                 several ? "no more than " : "only ", key);
        break;
    default:
        bf_write(drafter, "%s is close, with the whole field %s{{< spread%s >}} apart.", name,
                 several ? "at most " : "", key);
    }
}

void bf_write_ranking(BfDrafter *drafter, const BfProgram *program, const GArray *results) {
    guint widest = find_widest(drafter, results);
    double spread = spread_of(drafter, widest);
    const char *name = bf_name_program(drafter, program->title);
    const char *key = bf_key(drafter, widest);
    const char *all = bf_choose_program(drafter, program, results);
    BfSurvey survey = bf_survey(drafter->subject, results, drafter->comparisons);
    if (spread == 1) {
        bf_write(drafter, "%s shows {{< verdict%s >}} from run to run.", name, all);
        return;
    }
    if (spread > 0 && spread <= 1 + drafter->analysis->margin) {
        write_close_field(drafter, name, key, results->len > 1);
        return;
    }
    if (spread > 0 && bf_survey_count_moved(&survey) == 0) {
        bf_write(drafter,
                 bf_take_turn(drafter, BF_TURN_MIXED, 2)
                     ? "%s gives {{< verdict%s >}} against {{< baseline >}}, with the runs "
                       "%s{{< spread%s >}} apart."
                     : "%s shows {{< verdict%s >}} against {{< baseline >}}, though best and worst "
                       "are %s{{< spread%s >}} apart.",
                 name, all, results->len > 1 ? "up to " : "", key);
        return;
    }
    guint turn = bf_take_turn(drafter, BF_TURN_RANKING, 3);
    if (turn == 0 && results->len > 1)
        bf_write(drafter, "%s spreads the runs most in %s, %s.", name,
                 bf_name_test(drafter, widest), between_runs(drafter, widest));
    else if (turn == 1 || spread == 0)
        bf_write(drafter, "%s ranges %s.", bf_name_result(drafter, widest),
                 between_runs(drafter, widest));
    else
        bf_write(drafter,
                 "In %s, the best figure is {{< value%s of=best >}}, from {{< name%s of=best >}}; "
                 "the gap to the worst is {{< spread%s >}}.",
                 bf_name_result(drafter, widest), key, key, key);
    if (bf_survey_count_moved(&survey) == 0)
        return;
    bf_write(
        drafter,
        turn == 1
            ? " With {{< baseline >}} as the reference, it records {{< verdict%s as=counts >}}%s."
            : " Against {{< baseline >}}, the other runs show {{< verdict%s as=counts >}}%s.",
        all, results->len > 1 ? ", over all these tests" : "");
}

static const char *verb_for(const BfDrafter *drafter, guint result) {
    const BfResult *measured = bf_dataset_get_result(drafter->dataset, result);
    if (measured->kind == BF_RESULT_SERIES)
        return "averages";
    if (measured->direction == BF_DIRECTION_HIGHER)
        return "reaches";
    return bf_unit_quantity(measured->unit) == BF_QUANTITY_TIME ? "takes" : "measures";
}

static gboolean share_unit(const BfDrafter *drafter, const GArray *results) {
    const char *unit = bf_dataset_get_result(drafter->dataset, bf_index_at(results, 0))->unit;
    for (guint i = 1; i < results->len; i++) {
        if (!g_str_equal(unit,
                         bf_dataset_get_result(drafter->dataset, bf_index_at(results, i))->unit))
            return FALSE;
    }
    return TRUE;
}

static const char *value_in_test(BfDrafter *drafter, guint result) {
    return bf_text(drafter, "{{< value%s >}}%s", bf_key(drafter, result),
                   bf_place_value(drafter, result));
}

/* Results with one value each. */
static void write_lone_values(BfDrafter *drafter, const BfProgram *program, const GArray *results) {
    const char *name = bf_name_program(drafter, program->title);
    guint low = bf_index_at(results, 0);
    guint high = low;
    for (guint i = 1; i < results->len; i++) {
        guint result = bf_index_at(results, i);
        low = values_of(drafter, result).low < values_of(drafter, low).low ? result : low;
        high = values_of(drafter, result).high > values_of(drafter, high).high ? result : high;
    }
    if (results->len == 1) {
        bf_write(drafter, "%s %s {{< value%s >}}.", bf_name_result(drafter, low),
                 bf_take_turn(drafter, BF_TURN_READING, 2) ? "comes in at" : verb_for(drafter, low),
                 bf_key(drafter, low));
    } else if (results->len > 2 && low != high && share_unit(drafter, results)) {
        bf_write(drafter, "%s ranges from %s to %s.", name, value_in_test(drafter, low),
                 value_in_test(drafter, high));
    } else {
        g_autoptr(GPtrArray) quoted = g_ptr_array_new();
        guint count = MIN(results->len, MAX_QUOTED_RESULTS);
        for (guint i = 0; i < count; i++) {
            guint result = bf_index_at(results, i);
            gboolean shares_place =
                i + 1 < count && g_str_equal(bf_place_value(drafter, result),
                                             bf_place_value(drafter, bf_index_at(results, i + 1)));
            g_ptr_array_add(quoted, (gpointer)(shares_place ? bf_text(drafter, "{{< value%s >}}",
                                                                      bf_key(drafter, result))
                                                            : value_in_test(drafter, result)));
        }
        bf_write(drafter, "%s %s %s%s.", name,
                 share_unit(drafter, results) ? verb_for(drafter, low) : "records",
                 bf_joined(drafter, quoted),
                 results->len > quoted->len ? ", among other results" : "");
    }
}

static void write_values(BfDrafter *drafter, const BfProgram *program, const GArray *results) {
    guint widest = find_widest(drafter, results);
    BfExtent values = values_of(drafter, widest);
    const BfResult *result = bf_dataset_get_result(drafter->dataset, widest);
    const char *key = bf_key(drafter, widest);
    const char *name = bf_name_result(drafter, widest);
    gboolean directed = result->direction != BF_DIRECTION_NONE && result->kind == BF_RESULT_BARS;
    if (result->kind == BF_RESULT_SERIES && values.low == values.high)
        bf_write(drafter, "%s averages {{< value%s >}}.", name, key);
    else if (result->kind == BF_RESULT_SERIES)
        bf_write(drafter, "The mean reading of %s runs %s.", name, between_runs(drafter, widest));
    else if (values.count == 1)
        write_lone_values(drafter, program, results);
    else if (values.low == values.high)
        bf_write(drafter, "%s %s {{< value%s >}} in every run that has it.", name,
                 verb_for(drafter, widest), key);
    else
        bf_write(drafter,
                 bf_take_turn(drafter, BF_TURN_READING, 2) ? "In %s, the values run %s."
                                                           : "%s ranges %s.",
                 name, between_runs(drafter, widest));
    if (values.count == 1 && drafter->dataset->runs->len > 1 && result->kind == BF_RESULT_BARS)
        bf_write(drafter, " Only {{< name%s >}} has %s, so there is nothing to compare.", key,
                 results->len == 1 ? "this result" : bf_name_test(drafter, widest));
    else if (directed && values.low > 0 && drafter->comparisons->len > 0 &&
             drafter->analysis->results[widest].kind == BF_ROLE_COUNTED)
        bf_write(drafter, drafter->analysis->groups->len == 1
                              ? " The baseline has no value here."
                              : " No value here has its baseline's beside it.");
}

static gboolean has_outcome(const BfResult *result) {
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (cell->kind == BF_CELL_OUTCOME && cell->text)
            return TRUE;
    }
    return FALSE;
}

void bf_write_readings(BfDrafter *drafter, const BfProgram *program) {
    GArray *bars = bf_list(drafter);
    GArray *series = bf_list(drafter);
    GArray *outcomes = bf_list(drafter);
    GArray *failed = bf_list(drafter);
    for (guint i = 0; i < program->results->len; i++) {
        guint index = bf_index_at(program->results, i);
        const BfResult *result = bf_dataset_get_result(drafter->dataset, index);
        if (drafter->analysis->results[index].kind == BF_ROLE_DUPLICATE)
            continue;
        if (values_of(drafter, index).count > 0)
            bf_indexes_add(result->kind == BF_RESULT_SERIES ? series : bars, index);
        else
            bf_indexes_add(has_outcome(result) ? outcomes : failed, index);
    }
    const char *name = bf_name_program(drafter, program->title);
    if (bars->len > 0 || series->len > 0)
        write_values(drafter, program, bars->len > 0 ? bars : series);
    else if (outcomes->len > 0)
        bf_write(drafter, "%s reports {{< outcomes%s >}}.", name, bf_keys(drafter, NULL, outcomes));

    gboolean nothing = bars->len + series->len + outcomes->len == 0;
    if (nothing && bf_count_failures(drafter->subject, failed) > 0)
        bf_write(drafter,
                 bf_take_turn(drafter, BF_TURN_CONTRARY, 2)
                     ? "%s gave no value, after {{< count failures%s noun=\"failed attempt\" >}}."
                     : "%s has no result to show: {{< count failures%s noun=attempt >}} failed.",
                 name, bf_keys(drafter, NULL, failed));
    else if (nothing)
        bf_write(drafter, "%s has no value in any run.", name);
    else if (failed->len > 0)
        bf_write(drafter, " It gave no value in {{< count results%s noun=\"other test\" >}}.",
                 bf_keys(drafter, NULL, failed));
}
