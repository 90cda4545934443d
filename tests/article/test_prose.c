/* Every percentage in the five automatic articles' prose, recomputed from the expected ratios with
 * none of the analysis code. A figure must fit the results that its paragraph is about, the systems
 * and the candidate that its clause names, and the direction that its words give. */
#include "article/blocks.h"
#include "support/article.h"
#include "support/harness.h"

#include <math.h>

#define MAX_RESULTS 80
#define MAX_PAIRS 5

typedef struct {
    char *group, *variant;
    double ratios[MAX_RESULTS]; /* 0 where there is none */
    double geomean;
} Pair;

typedef struct {
    const BfDataset *dataset; /* for titles and keys only */
    Pair pairs[MAX_PAIRS];
    guint pair_count;
    guint figures;
} Truth;

/* The fields of a CSV line, none of which holds a quote. */
static GStrv split_line(const char *line) {
    g_autofree char *marked = g_strdup(line);
    gboolean quoted = FALSE;
    char *out = marked;
    for (const char *at = line; *at; at++) {
        quoted ^= *at == '"';
        if (*at != '"' && *at != '\r')
            *out++ = *at == ',' && !quoted ? '\t' : *at;
    }
    *out = '\0';
    return g_strsplit(marked, "\t", -1);
}

static Pair *find_pair(Truth *truth, const char *baseline, const char *candidate) {
    g_auto(GStrv) old = g_strsplit(baseline, ": ", 2);
    g_auto(GStrv) new = g_strsplit(candidate, ": ", 2);
    guint variant = new[1] && g_str_equal(old[0], new[0]);
    const char *group = new[1] ? new[!variant] : "";
    for (guint i = 0; i < truth->pair_count; i++) {
        if (g_str_equal(truth->pairs[i].group, group) &&
            g_str_equal(truth->pairs[i].variant, new[variant]))
            return &truth->pairs[i];
    }
    g_assert_cmpuint(truth->pair_count, <, MAX_PAIRS);
    Pair *pair = &truth->pairs[truth->pair_count++];
    pair->group = g_strdup(group);
    pair->variant = g_strdup(new[variant]);
    return pair;
}

static void load_truth(Truth *truth, const char *name) {
    static const char *const files[] = {"tests/expected/comparisons.csv",
                                        "tests/expected/geomeans.csv"};
    for (guint file = 0; file < G_N_ELEMENTS(files); file++) {
        g_autofree char *path = bf_test_source_path(files[file]);
        g_autofree char *text = bf_test_slurp(path);
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        for (char **line = lines; *line; line++) {
            g_auto(GStrv) fields = split_line(*line);
            if (g_strcmp0(fields[0], name) != 0)
                continue;
            double ratio = g_ascii_strtod(fields[4], NULL);
            if (file == 0)
                find_pair(truth, fields[2], fields[3])
                    ->ratios[g_ascii_strtoull(fields[1], NULL, 10) - 1] = ratio;
            else
                find_pair(truth, fields[1], fields[2])->geomean = ratio;
        }
    }
}

static const char *title_of(const Truth *truth, guint result) {
    return bf_dataset_get_result(truth->dataset, result)->title;
}

/* Leaves out one result, or its whole program; -1 leaves out nothing. */
static double log_mean(const Truth *truth, const Pair *pair, int without, gboolean whole_program) {
    double sum = 0;
    guint count = 0;
    for (guint i = 0; i < truth->dataset->results->len; i++) {
        gboolean out = (int)i == without ||
                       (whole_program && g_str_equal(title_of(truth, i), title_of(truth, without)));
        if (pair->ratios[i] > 0 && !out) {
            sum += log(pair->ratios[i]);
            count++;
        }
    }
    return sum / count;
}

/* By integrating the density. */
static double student_975(double df) {
    double scale = exp(lgamma((df + 1) / 2) - lgamma(df / 2)) / sqrt(df * G_PI);
    double area = 0;
    guint steps = 0;
    for (; area < 0.475; steps++)
        area += 1e-4 * scale * pow(1 + pow((steps + 0.5) * 1e-4, 2) / df, -(df + 1) / 2);
    return steps * 1e-4;
}

static void add_sensitivity(const Truth *truth, const Pair *pair, GArray *pool) {
    g_autoptr(GHashTable) programs = g_hash_table_new(g_str_hash, g_str_equal);
    double mean = log(pair->geomean);
    double squares = 0;
    for (guint i = 0; i < truth->dataset->results->len; i++) {
        if (pair->ratios[i] > 0 && g_hash_table_add(programs, (gpointer)title_of(truth, i)))
            squares += pow(log_mean(truth, pair, (int)i, TRUE) - mean, 2);
    }
    double reach = student_975(g_hash_table_size(programs) - 1) * sqrt(squares);
    double ends[] = {exp(mean - reach), exp(mean + reach)};
    g_array_append_vals(pool, ends, 2);
}

typedef struct {
    const char *text;
    const gboolean *charted; /* the results whose charts follow it, or NULL */
} Paragraph;

static void add_candidates(const Truth *truth, const Pair *pair, const Paragraph *paragraph,
                           GArray *pool) {
    if (!paragraph->charted)
        g_array_append_val(pool, pair->geomean);
    if (strstr(paragraph->text, "sensitivity range"))
        add_sensitivity(truth, pair, pool);
    for (guint i = 0; i < truth->dataset->results->len; i++) {
        gboolean named = !paragraph->charted && strstr(paragraph->text, title_of(truth, i));
        if (pair->ratios[i] > 0 && (named || (paragraph->charted && paragraph->charted[i])))
            g_array_append_val(pool, pair->ratios[i]);
        if (pair->ratios[i] > 0 && named) {
            double without = exp(log_mean(truth, pair, (int)i, FALSE));
            g_array_append_val(pool, without);
        }
    }
}

/* The one candidate that is the subject of the clause, if there is such. */
static const char *find_subject(const Truth *truth, const char *before) {
    for (guint i = 0; i < truth->pair_count; i++) {
        g_autofree char *ending = g_strdup_printf(" %s is ", truth->pairs[i].variant);
        if (g_str_has_suffix(before, ending))
            return truth->pairs[i].variant;
    }
    return NULL;
}

static GArray *gather_pool(const Truth *truth, const Paragraph *paragraph, const char *before,
                           const char *where) {
    gboolean any_named = FALSE;
    for (guint i = 0; i < truth->pair_count; i++)
        any_named |= *truth->pairs[i].group && strstr(where, truth->pairs[i].group);
    const char *subject = find_subject(truth, before);
    GArray *pool = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < truth->pair_count; i++) {
        const Pair *pair = &truth->pairs[i];
        if ((!any_named || strstr(where, pair->group)) &&
            (!subject || g_str_equal(subject, pair->variant)))
            add_candidates(truth, pair, paragraph, pool);
    }
    return pool;
}

/* What a ratio should print as, given the words around the figure. NAN if they rule it out. */
static double expected_figure(double ratio, const char *before, const char *unit,
                              const char *words) {
    gboolean down = g_regex_match_simple("slow|worse|lower|more time", words, 0, 0) ||
                    g_regex_match_simple("(loss(es)? of (up to |\\S+ to )?|−)$", before, 0, 0);
    if (g_str_has_suffix(before, "within "))
        return fabs(ratio - 1) * 100;
    if (down != (ratio < 1) && fabs(ratio - 1) > 0.0005)
        return NAN;
    if (*unit != '%')
        return down ? 1 / ratio : ratio;
    return fabs((strstr(words, " time") ? 1 / ratio : ratio) - 1) * 100;
}

static void check_figure(Truth *truth, const Paragraph *paragraph, const GMatchInfo *match) {
    int start = 0;
    g_match_info_fetch_pos(match, 1, &start, NULL);
    g_autofree char *before = g_strndup(paragraph->text, start);
    g_autofree char *number = g_match_info_fetch(match, 1);
    g_autofree char *unit = g_match_info_fetch(match, 2);
    g_autofree char *words = g_match_info_fetch(match, 3);
    g_autofree char *where = g_match_info_fetch(match, 4);
    if (g_str_equal(number, "2") && *unit == '%')
        return; /* the margin; a measured figure this small has a decimal */
    double step = strchr(number, '.') ? 0.1 : 1;
    /* A bound is rounded up. */
    double middle =
        g_ascii_strtod(number, NULL) - (g_str_has_suffix(before, "within ") ? step / 2 : 0);
    g_autoptr(GArray) pool = gather_pool(truth, paragraph, before, where ? where : "");
    for (guint i = 0; i < pool->len; i++) {
        double expected =
            expected_figure(g_array_index(pool, double, i), before, unit, words ? words : "");
        if (fabs(expected - middle) <= step / 2 + 0.002) {
            truth->figures++;
            return;
        }
    }
    g_error("no expected ratio gives the %s%s at byte %d of: %s", number, unit, start,
            paragraph->text);
}

static void check_paragraph(Truth *truth, const Paragraph *paragraph) {
    g_autoptr(GRegex) figure = g_regex_new(
        "(\\d+(?:\\.\\d+)?)(%|×| times| (?=to [\\d.]+ times))"
        "(?=(?: ?to \\S+(?: times)?)?( (?:as )?(?:fast|slow|better|worse|high|lower|less time|more "
        "time))?"
        "(?:er)?(?:(?: than| as| of) [^,;]+?)?( on the (?!three|four|other)(?:(?!, with|, and "
        "about| "
        "but |, instead|, where|; |\\. |%).)*)?(?:$|[ ,;.)]))",
        0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(figure, paragraph->text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        check_figure(truth, paragraph, match);
}

static guint count_percent_signs(const char *text) {
    guint count = 0;
    for (const char *at = strchr(text, '%'); at; at = strchr(at + 1, '%'))
        count += !(at > text + 1 && at[-1] == '2' && at[-2] == ' ');
    return count;
}

static void check_text(Truth *truth, const char *text, const gboolean *charted) {
    guint before = truth->figures;
    check_paragraph(truth, &(Paragraph){text, charted});
    if (truth->figures - before < count_percent_signs(text))
        g_error("a percentage went unchecked in: %s", text);
}

/* Each row is read with the header, which names what is left out. */
static void check_table(Truth *truth, const BfTable *table) {
    const GPtrArray *header = table->rows->pdata[0];
    g_autofree char *left_out = bf_spans_flatten(((BfTableCell *)header->pdata[2])->spans);
    for (guint r = 1; r < table->rows->len; r++) {
        const GPtrArray *row = table->rows->pdata[r];
        g_autofree char *system = bf_spans_flatten(((BfTableCell *)row->pdata[0])->spans);
        for (guint c = 1; c < row->len; c++) {
            g_autofree char *figure = bf_spans_flatten(((BfTableCell *)row->pdata[c])->spans);
            g_autofree char *text =
                g_strdup_printf("%s: %s on the %s", c == 2 ? left_out : "", figure, system);
            check_text(truth, text, NULL);
        }
    }
}

static void check_blocks(Truth *truth, const GPtrArray *blocks, gboolean in_callout) {
    for (guint i = 0; i < blocks->len; i++) {
        const BfBlock *block = blocks->pdata[i];
        if (block->kind == BF_BLOCK_CALLOUT)
            check_blocks(truth, block->children, TRUE);
        if (block->kind == BF_BLOCK_TABLE && in_callout)
            check_table(truth, block->table);
        if (block->kind != BF_BLOCK_PARAGRAPH || block->fine_print)
            continue;
        gboolean charted[MAX_RESULTS] = {0};
        gboolean any = FALSE;
        for (guint c = i + 1; c < blocks->len && ((BfBlock *)blocks->pdata[c])->chart; c++) {
            const BfResult *result = bf_chart_get_result(((BfBlock *)blocks->pdata[c])->chart);
            guint index = 0;
            if (result && g_ptr_array_find(truth->dataset->results, result, &index))
                any = charted[index] = TRUE;
        }
        g_autofree char *text = bf_spans_flatten(block->spans);
        check_text(truth, text, any ? charted : NULL);
    }
}

static void test_percentages(gconstpointer name) {
    Truth truth = {0};
    load_truth(&truth, name);
    g_autofree char *relative = g_strdup_printf("data/%s.txt", (const char *)name);
    g_autofree char *path = bf_test_source_path(relative);
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
    g_assert_no_error(article->error);
    truth.dataset = article->dataset;
    check_text(&truth, article->document->summary, NULL);
    for (guint i = 0; i < article->document->pages->len; i++)
        check_blocks(&truth, ((BfPage *)article->document->pages->pdata[i])->blocks, FALSE);
    g_test_message("%u figures", truth.figures);
    g_assert_cmpuint(truth.figures, >, 40);
    for (guint i = 0; i < truth.pair_count; i++) {
        g_free(truth.pairs[i].group);
        g_free(truth.pairs[i].variant);
    }
}

int main(int argc, char **argv) {
    static const char *const names[] = {"centos7-mitigations", "haswell-mitigation-costs",
                                        "linux-66-epyc-xeon", "mds-mitigation-impact",
                                        "server-mitigations-ubuntu-2004"};
    bf_test_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strconcat("/prose/", names[i], NULL);
        g_test_add_data_func(path, names[i], test_percentages);
    }
    return g_test_run();
}
