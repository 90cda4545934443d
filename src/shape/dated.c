/* When runs were measured, and whether that is what sets them apart. */
#include "shape/timeline.h"

#include "base/text.h"
#include "read/dates.h"
#include "stats/steps.h"

#include <string.h>

/* Without --x: a week of results may be a comparison, and a review's runs may take two. */
#define LEAST_MOMENTS 8
#define LEAST_UNNAMED_DAYS 15

#define DATE_IN_NAME                                                                               \
    "[-_/ :]*(?<![[:xdigit:]]{2}|\\d)((?:19|20)\\d\\d)([-_.]?)(\\d\\d)\\2(\\d\\d)"                 \
    "(?:[-_T ](\\d\\d)[-_:]?(\\d\\d)(?:[-_:]?(\\d\\d))?Z?)?(?![[:xdigit:]])"

static gboolean is_named(const BfLabel *label, const char *name) {
    return g_ascii_strcasecmp(label->name, name) == 0;
}

static char *date_of_match(const GMatchInfo *match) {
    g_auto(GStrv) part = g_match_info_fetch_all(match);
    guint count = g_strv_length(part);
    g_autofree char *text =
        g_strdup_printf("%s-%s-%s %s:%s:%s", part[1], part[3], part[4], count > 5 ? part[5] : "",
                        count > 6 ? part[6] : "", count > 7 ? part[7] : "00");
    char *date = NULL;
    bf_set_date(&date, text);
    bf_set_timestamp(&date, text);
    return date;
}

/* The date in the name of a run or, if that may count, of its file; or NULL. */
static char *find_named_date(const GRegex *pattern, const BfRun *run, gboolean of_file,
                             gboolean cut) {
    char *found = NULL;
    for (guint i = 0; i < run->labels->len; i++) {
        BfLabel *label = bf_labels_at(run->labels, i);
        g_autoptr(GMatchInfo) match = NULL;
        if (!(is_named(label, BF_DIMENSION_RUN) || is_named(label, BF_DIMENSION_VARIANT) ||
              is_named(label, BF_DIMENSION_SYSTEM) ||
              (of_file && is_named(label, BF_DIMENSION_FILE))) ||
            !g_regex_match(pattern, label->value, 0, &match))
            continue;
        g_autofree char *date = date_of_match(match);
        if (date && cut) {
            g_autofree char *rest =
                g_regex_replace_literal(pattern, label->value, -1, 0, "", 0, NULL);
            bf_set_text(&label->value, rest + strspn(rest, "-_/ :"));
        }
        if (!found)
            found = g_steal_pointer(&date);
    }
    return found;
}

/* How many different texts the runs give. */
static guint count_distinct(const GPtrArray *runs, char *(*describe)(const BfRun *)) {
    g_autoptr(GHashTable) seen = bf_text_table_new();
    for (guint i = 0; i < runs->len; i++)
        g_hash_table_add(seen, describe(runs->pdata[i]));
    return g_hash_table_size(seen);
}

static char *describe_day(const BfRun *run) {
    return g_strndup(bf_run_level_or_empty(run, BF_DIMENSION_DATE), 10);
}

/* A date (char *, or NULL) for each of the files' runs. With `cut`, the names lose them. */
static GPtrArray *list_named_dates(const GPtrArray *files, gboolean cut) {
    g_autoptr(GRegex) pattern = g_regex_new(DATE_IN_NAME, 0, 0, NULL);
    GPtrArray *dates = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < files->len; i++) {
        const BfDataset *table = bf_file_table(files, i);
        gboolean of_file = files->len > 1 && count_distinct(table->runs, describe_day) == 1;
        for (guint k = 0; k < table->runs->len; k++)
            g_ptr_array_add(dates, find_named_date(pattern, table->runs->pdata[k], of_file, cut));
    }
    return dates;
}

void bf_timeline_label(const GPtrArray *files, const BfSelection *selection) {
    const BfChoice *x = selection->x->len ? selection->x->pdata[0] : NULL;
    g_autoptr(GPtrArray) runs = bf_files_list_runs(files);
    g_autoptr(GPtrArray) dates =
        !x || bf_name_is_time(x->pattern) ? list_named_dates(files, TRUE) : NULL;
    for (guint i = 0; i < runs->len; i++) {
        BfRun *run = runs->pdata[i];
        BfLabel *stamp = bf_labels_find(run->labels, BF_DIMENSION_DATE);
        /* A name says what was measured, where an old build may have been measured later. */
        if (dates && dates->pdata[i] && stamp)
            bf_set_text(&stamp->value, dates->pdata[i]);
        else if (dates && dates->pdata[i])
            bf_labels_add(run->labels, BF_DIMENSION_DATE, dates->pdata[i], BF_FORM_QUIET);
        g_autofree char *processor = bf_run_processor_model(run);
        if (processor && !bf_labels_find(run->labels, "Processor"))
            bf_labels_add(run->labels, "Processor", processor, BF_FORM_QUIET);
    }
}

static char *describe_moment(const BfRun *run) {
    return g_strconcat(bf_run_level_or_empty(run, BF_DIMENSION_DATE),
                       bf_run_level_or_empty(run, BF_DIMENSION_COMMIT), NULL);
}

static char *describe_subject(const BfRun *run) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < run->labels->len; i++)
        if (!bf_name_is_time(bf_labels_at(run->labels, i)->name))
            bf_label_append_identity(text, bf_labels_at(run->labels, i));
    return g_string_free(text, FALSE);
}

/* The subject without its numbers and hashes: "build-101" and "build-102" are alike. */
static char *describe_stem(const BfRun *run) {
    char *stem = describe_subject(run);
    char *end = stem;
    for (const char *at = stem; *at; at++)
        if (!g_ascii_isxdigit(*at))
            *end++ = *at;
    *end = '\0';
    return stem;
}

static char *describe_hardware(const BfRun *run) {
    g_autofree char *processor = bf_run_processor_model(run);
    return g_strconcat(processor ? processor : "", bf_run_get_component(run, "Graphics"), NULL);
}

/* The number of different dates in the names; 0 unless every run has one. */
static guint count_named_dates(const GPtrArray *files) {
    g_autoptr(GPtrArray) dates = list_named_dates(files, FALSE);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < dates->len; i++) {
        if (!dates->pdata[i])
            return 0;
        g_hash_table_add(seen, dates->pdata[i]);
    }
    return g_hash_table_size(seen);
}

const char *bf_files_own_axis(const GPtrArray *files) {
    const GPtrArray *dimensions = bf_file_table(files, 0)->dimensions;
    for (guint i = 0; i < dimensions->len; i++)
        if (((const BfDimension *)dimensions->pdata[i])->use == BF_USE_X)
            return ((const BfDimension *)dimensions->pdata[i])->name;
    return NULL;
}

gboolean bf_files_are_history(const GPtrArray *files, const BfSelection *selection) {
    g_autoptr(GPtrArray) runs = bf_files_list_runs(files);
    if (runs->len < BF_STEPS_LEAST_POINTS || selection->baselines->len)
        return FALSE;
    guint named = count_named_dates(files);
    guint moments = count_distinct(runs, describe_moment);
    if (selection->x->len)
        return bf_name_is_time(((const BfChoice *)selection->x->pdata[0])->pattern) &&
               MAX(named, moments) >= BF_STEPS_LEAST_POINTS;
    if (selection->compare->len || MAX(named, moments) < LEAST_MOMENTS)
        return FALSE;
    guint subjects = count_distinct(runs, describe_subject);
    if (named >= LEAST_MOMENTS || subjects == 1 || bf_files_own_axis(files))
        return TRUE;
    guint days = count_distinct(runs, describe_day);
    return days >= LEAST_UNNAMED_DAYS && subjects >= moments &&
           count_distinct(runs, describe_stem) == 1 &&
           count_distinct(runs, describe_hardware) <= days / 5;
}
