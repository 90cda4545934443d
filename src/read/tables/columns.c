#include "read/tables/columns.h"

#include "base/text.h"
#include "model/units.h"

#include <string.h>

#define MAX_TIDIED_BYTES 200

/* In lower case, between bars, the surest first. docs/tables.md lists them. */
static const struct {
    BfColumnRole role;
    const char *names;
} synonyms[] = {
    {BF_COLUMN_KEY, "|key|"},
    {BF_COLUMN_TITLE, "|title|test|test name|benchmark|benchmark name|tests|benchmarks|bench|"
                      "workload|test case|testcase|game|application|app|program|task|scenario|"
                      "case|query|operation|function|"},
    {BF_COLUMN_NAME, "|name|"},
    {BF_COLUMN_VERSION, "|version|test version|app version|"},
    {BF_COLUMN_DESCRIPTION, "|description|subtest|options|arguments|args|parameters|params|"
                            "settings|metric|measure|"},
    {BF_COLUMN_OPTION, "|threads|jobs|workers|clients|connections|concurrency|size|batch size|"
                       "block size|input|input size|dataset|resolution|preset|quality|mode|level|"},
    {BF_COLUMN_RUN, "|run|run name|system|system name|machine|config|configuration|setup|platform|"
                    "device|hardware|variant|candidate|identifier|label|series|implementation|"
                    "command|build|branch|commit|compiler|kernel|cpu|processor|gpu|os|driver|"
                    "card|graphics card|video card|phone|laptop|drive|framework|browser|"
                    "product|model|library|engine|tool|server|host|"},
    {BF_COLUMN_UNIT, "|unit|units|scale|uom|"},
    {BF_COLUMN_DIRECTION, "|direction|better|proportion|higher is better|more is better|"
                          "lower is better|less is better|"},
    {BF_COLUMN_VALUE, "|value|values|result|results|measurement|mean|average|avg|score|median|"},
    {BF_COLUMN_METRIC, "|time|duration|elapsed|elapsed time|runtime|run time|wall time|real time|"
                       "cpu time|latency|throughput|bandwidth|speed|rate|memory|power|energy|"
                       "temperature|1% low|0 1% low|p50|p90|p95|p99|p99 9|"},
    {BF_COLUMN_SE, "|se|sem|stderr|std err|std error|standard error|"},
    {BF_COLUMN_SD, "|sd|stddev|stdev|std|std dev|standard deviation|"},
    {BF_COLUMN_COUNT, "|n|samples|sample count|runs|repeats|repetitions|trials|"},
    {BF_COLUMN_MIN, "|min|minimum|"},
    {BF_COLUMN_MAX, "|max|maximum|"},
    {BF_COLUMN_REPEAT, "|sample|trial|iteration|iter|rep|repeat|repetition|replicate|attempt|try|"
                       "round|pass|#|no|nr|id|index|row|seed|"},
    {BF_COLUMN_DATE, "|date|timestamp|datetime|"},
    {BF_COLUMN_REMARK, "|note|notes|remark|remarks|comment|comments|status|outcome|"},
    {BF_COLUMN_DERIVED, "|change|delta|diff|difference|ratio|speedup|speed up|improvement|gain|"
                        "score error (99 9%)|total|sum|geomean|rank|error|±|+/|ci|cv|variance|"},
};

char *bf_header_words(const char *text) {
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return bf_squeeze(g_strdelimit(lower, "_-.:|", ' '));
}

gboolean bf_is_listed(const char *list, const char *word, guint *rank) {
    g_autofree char *needle = g_strconcat("|", word, "|", NULL);
    const char *found = strstr(list, needle);
    if (found && rank)
        *rank = (guint)(found - list);
    return found != NULL;
}

static BfColumnRole find_role(const char *words, guint *rank) {
    for (gsize i = 0; i < G_N_ELEMENTS(synonyms); i++)
        if (bf_is_listed(synonyms[i].names, words, rank))
            return synonyms[i].role;
    return BF_COLUMN_UNKNOWN;
}

BfDirection bf_direction_find(const char *text) {
    static const char *const higher[] = {"higher is better", "more is better",   "higher better",
                                         "bigger is better", "larger is better", "↑"};
    static const char *const lower[] = {"lower is better", "less is better",    "lower better",
                                        "fewer is better", "smaller is better", "↓"};
    g_autofree char *words = bf_header_words(text);
    gboolean says_higher = FALSE;
    gboolean says_lower = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(higher); i++) {
        says_higher |= strstr(words, higher[i]) != NULL;
        says_lower |= strstr(words, lower[i]) != NULL;
    }
    if (says_higher == says_lower)
        return BF_DIRECTION_NONE;
    return says_higher ? BF_DIRECTION_HIGHER : BF_DIRECTION_LOWER;
}

gboolean bf_direction_parse(const char *text, BfDirection *direction) {
    /* Each row of an export has one of these. */
    for (*direction = BF_DIRECTION_NONE; *direction <= BF_DIRECTION_LOWER; ++*direction)
        if (g_str_equal(text, bf_direction_name(*direction)))
            return TRUE;

    g_autofree char *tidy = bf_unit_tidy(text);
    g_autofree char *word = bf_header_words(tidy);
    if (bf_is_listed("|higher|high|more|bigger|larger|up|max|maximise|maximize|hib|", word, NULL))
        *direction = BF_DIRECTION_HIGHER;
    else if (bf_is_listed("|lower|low|less|fewer|smaller|down|min|minimise|minimize|lib|", word,
                          NULL))
        *direction = BF_DIRECTION_LOWER;
    else
        *direction = bf_direction_find(word);
    return *direction != BF_DIRECTION_NONE || bf_is_listed("||none|abstract|n/a|", word, NULL);
}

char *bf_narrow(const char *text) {
    gboolean has_full_width = strstr(text, "\xef\xbc") || strstr(text, "\xef\xbd");
    char *narrow = NULL;
    if (!g_str_is_ascii(text) && strlen(text) < MAX_TIDIED_BYTES)
        narrow = g_utf8_normalize(text, -1, has_full_width ? G_NORMALIZE_NFKC : G_NORMALIZE_NFC);
    return narrow ? narrow : g_strdup(text);
}

char *bf_unit_tidy(const char *unit) {
    char *tidy = bf_narrow(unit);
    if (g_str_has_suffix(tidy, ".") || g_str_equal(tidy, "-"))
        tidy[strlen(tidy) - 1] = '\0';
    if (strlen(tidy) <= 2 && strpbrk(tidy, "MNSU") && bf_unit_quantity(tidy) == BF_QUANTITY_TIME)
        for (char *at = tidy; *at; at++)
            *at = g_ascii_tolower(*at);
    return tidy;
}

/* Takes a unit, a direction or both from a header's tail, such as "ms, lower is better". */
static gboolean take_qualifiers(BfCsvColumn *column, const char *tail, gboolean any_unit) {
    g_auto(GStrv) parts = g_strsplit_set(tail, ",;", 3);
    const char *unit = NULL;
    BfDirection direction = BF_DIRECTION_NONE;
    for (char **part = parts; *part; part++) {
        BfDirection found = bf_direction_find(g_strstrip(*part));
        if (found != BF_DIRECTION_NONE)
            direction = found;
        else if (!unit && !*column->unit && (any_unit || bf_unit_is_known(*part)))
            unit = *part;
        else
            return FALSE;
    }
    if (unit) {
        g_free(column->unit);
        column->unit = bf_unit_tidy(unit);
    }
    if (direction != BF_DIRECTION_NONE)
        column->direction = direction;
    return TRUE;
}

static gboolean names_quantity(const char *text, gsize length) {
    g_autofree char *head = g_strndup(text, length);
    g_autofree char *words = bf_header_words(head);
    BfColumnRole role = find_role(words, NULL);
    return role == BF_COLUMN_VALUE || role == BF_COLUMN_METRIC;
}

/* "Time (ms)" has a unit, and so has "Score (widgets)", but "Ryzen (eco mode)" is a name. */
static gboolean take_bracketed(BfCsvColumn *column, gboolean is_header) {
    char *name = column->name;
    gsize length = strlen(name);
    if (length == 0 || !strchr(")]", name[length - 1]))
        return FALSE;
    char *open = strrchr(name, name[length - 1] == ')' ? '(' : '[');
    if (!open)
        return FALSE;
    g_autofree char *inside = g_strndup(open + 1, strlen(open) - 2);
    if (!take_qualifiers(column, inside, is_header && names_quantity(name, (gsize)(open - name))))
        return FALSE;
    *open = '\0';
    g_strchomp(name);
    return TRUE;
}

/* Where "MB_s" or "requests_per_second" begins, if the header ends in such a rate; else NULL. */
static char *find_joined_rate(char *name, char *last_word) {
    char *start = last_word;
    for (guint words = 0; words < 2 && start > name && start[-1] == '_'; words++) {
        for (start--; start > name && !strchr(" _", start[-1]);)
            start--;
        if (g_ascii_strncasecmp(start, "per_", 4) != 0)
            return words > 0 || bf_unit_quantity(start) == BF_QUANTITY_RATE ? start : NULL;
    }
    return NULL;
}

/* "time_ms", "Time in ms", "old ms". A run may well be called "Plan B" or "Model S", so a name that
 * is no quantity only loses a rate, a unit of time in small letters, or one after an underscore. */
static void take_trailing_unit(BfCsvColumn *column) {
    char *name = column->name;
    char *word = name + strlen(name);
    while (word > name && !strchr(" _,", word[-1]))
        word--;
    char *rate = bf_unit_quantity(word) == BF_QUANTITY_TIME ? find_joined_rate(name, word) : NULL;
    if (rate) {
        take_qualifiers(column, rate, TRUE);
        if (rate > name)
            rate[-1] = '\0';
        return;
    }
    char *end = word;
    while (end > name && strchr(" _,/", end[-1]))
        end--;
    if (end - name > 3 && g_ascii_strncasecmp(end - 3, " in", 3) == 0)
        end -= 3;
    if (end == name || !bf_unit_is_known(word) || g_ascii_strcasecmp(word, "min") == 0 ||
        g_ascii_strcasecmp(word, "score") == 0 || (g_ascii_isupper(*word) && !word[1]))
        return;
    gboolean is_time = g_ascii_islower(*word) && bf_unit_quantity(word) == BF_QUANTITY_TIME;
    gboolean is_joined = word[-1] == '_' && word[1];
    gboolean is_rate = strchr(word, '/') || g_ascii_strcasecmp(word, "fps") == 0;
    if ((is_time || is_rate || is_joined || names_quantity(name, (gsize)(end - name))) &&
        take_qualifiers(column, word, FALSE))
        *end = '\0';
}

static gboolean is_statistic(BfColumnRole role) {
    return role == BF_COLUMN_SE || role == BF_COLUMN_SD || role == BF_COLUMN_COUNT ||
           role == BF_COLUMN_MIN || role == BF_COLUMN_MAX;
}

/* "old stddev" and "old mean". Whether "old" is a column, and "iPhone SE" so no statistic, is for
 * the layout to settle. */
static void find_owner(BfCsvColumn *column) {
    for (const char *at = strpbrk(column->name, " _"); at; at = strpbrk(at + 1, " _")) {
        g_autofree char *words = bf_header_words(at + 1);
        BfColumnRole role = find_role(words, &column->rank);
        if (at > column->name && (is_statistic(role) || role == BF_COLUMN_VALUE)) {
            column->role = role;
            g_free(column->owner);
            column->owner = g_strndup(column->name, (gsize)(at - column->name));
            return;
        }
    }
}

/* "Trial 2" is a sample. So is "Run 2", which the layout undoes if no column names the runs. */
static gboolean is_numbered_sample(const char *words) {
    gsize length = strcspn(words, "0123456789");
    if (length == 0 || !words[length] || words[length + strspn(words + length, "0123456789")])
        return FALSE;
    g_autofree char *stem = g_strndup(words, length);
    return bf_is_listed("|sample|trial|iteration|iter|rep|repeat|replicate|attempt|try|round|pass|"
                        "measurement|run|",
                        g_strchomp(g_strdelimit(stem, "#", ' ')), NULL);
}

static void classify(BfCsvColumn *column) {
    g_autofree char *words = bf_header_words(column->name);
    column->role = find_role(words, &column->rank);
    if (column->role == BF_COLUMN_DIRECTION)
        column->direction = bf_direction_find(words);
    if (bf_is_listed("|price|cost|msrp|", words, NULL))
        column->kind = BF_KIND_PRICE;
    else if (g_str_equal(words, "power") && !*column->unit)
        column->kind = BF_KIND_POWER;
    if (column->role != BF_COLUMN_UNKNOWN)
        return;
    if (is_numbered_sample(words)) {
        column->role = BF_COLUMN_SAMPLE;
    } else if (!*column->name && *column->unit) {
        column->role = BF_COLUMN_VALUE;
    } else if (*column->unit && g_str_equal(column->name, column->unit) &&
               strchr(column->unit, '_')) {
        column->role = BF_COLUMN_METRIC;
    } else if (!*column->unit && strlen(words) > 1 && bf_unit_is_known(column->name)) {
        column->role = BF_COLUMN_METRIC;
        take_qualifiers(column, column->name, TRUE);
    } else if (g_str_has_prefix(words, "% ") || g_str_has_suffix(words, " %") ||
               g_str_has_prefix(words, "vs ") || strstr(words, " vs ")) {
        column->role = BF_COLUMN_DERIVED;
    } else if (g_str_has_prefix(words, "parameter ") || g_str_has_prefix(words, "param ")) {
        column->role = BF_COLUMN_OPTION;
    } else {
        find_owner(column);
    }
}

void bf_column_init(BfCsvColumn *column, const char *header) {
    g_autofree char *narrow = bf_narrow(header);
    *column = (BfCsvColumn){.header = bf_squeeze(header),
                            .name = bf_squeeze(narrow),
                            .unit = g_strdup(""),
                            .owner = g_strdup("")};
    if (strlen(column->name) > MAX_TIDIED_BYTES)
        return;
    while (take_bracketed(column, TRUE))
        continue;
    if (!*column->unit && !strstr(column->name, " per ") && !strstr(column->name, " Per "))
        take_trailing_unit(column);
    classify(column);
    column->word = *column->owner ? BF_COLUMN_UNKNOWN : column->role;
}

gboolean bf_label_split(BfCsvColumn *parts, const char *label) {
    gsize length = strlen(label);
    if (length < 2 || length > MAX_TIDIED_BYTES || !strchr(")]", label[length - 1]) ||
        strchr("([", *label))
        return FALSE;
    /* "Latency (min)" has its "(max)", and "Model (S)" is a name. */
    if (g_str_has_suffix(label, "(min)") || g_str_has_suffix(label, "(S)") ||
        g_str_has_suffix(label, "(B)"))
        return FALSE;
    *parts = (BfCsvColumn){.name = g_strdup(label), .unit = g_strdup("")};
    while (take_bracketed(parts, FALSE))
        continue;
    return strlen(parts->name) < length;
}

void bf_column_clear(BfCsvColumn *column) {
    g_free(column->header);
    g_free(column->name);
    g_free(column->unit);
    g_free(column->owner);
}

gboolean bf_column_is_measured(const BfCsvColumn *column) {
    return column->role == BF_COLUMN_VALUE || column->role == BF_COLUMN_METRIC ||
           column->role == BF_COLUMN_SAMPLE || column->role == BF_COLUMN_SERIES;
}
