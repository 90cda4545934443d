/* What the data says about itself, and what the checks say about the data. */
#include "article/generated/wording.h"

#include "article/english.h"
#include "base/text.h"
#include "story/survey.h"

#include <string.h>

/* More findings of one rule than this are counted, not listed. */
#define MAX_FINDINGS_OF_RULE 20
/* A shorter description is a label, and cannot stand as a paragraph. */
#define MIN_SENTENCE_WORDS 4
#define MAX_LISTED_OMISSIONS 40
#define MAX_NAMED_OMISSIONS 4 /* of one program */
#define MIN_FOLDED_FINDINGS 3

/* Adds text as a sentence: with a full stop, unless it has an ending of its own. */
static void add_sentence(GPtrArray *spans, BfStyledText style, const char *text) {
    g_autofree char *line = bf_squeeze(text);
    bf_spans_add(spans, style, line);
    if (*line && !strchr(".!?", line[strlen(line) - 1]))
        bf_spans_add(spans, style, ".");
}

static void add_lines(GPtrArray *blocks, const char *text) {
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n\n", -1);
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        if (*g_strstrip(*paragraph))
            bf_spans_add(bf_blocks_add_paragraph(blocks, FALSE), BF_PLAIN, *paragraph);
    }
}

void bf_add_description(BfBuilder *builder, GPtrArray *blocks) {
    g_autofree char *line = bf_squeeze(builder->subject->dataset->description);
    g_auto(GStrv) words = g_strsplit(line, " ", MIN_SENTENCE_WORDS);
    if (g_strv_length(words) == MIN_SENTENCE_WORDS)
        add_lines(blocks, builder->subject->dataset->description);
    else if (*line && !g_str_equal(line, builder->document->title))
        bf_spans_add(bf_blocks_add_paragraph(blocks, FALSE), BF_PLAIN,
                     bf_phrase(builder, "own-description", "text",
                               bf_verbatim(bf_builder_get_writer(builder), line)));
    add_lines(blocks, builder->subject->dataset->notes);
}

void bf_add_source(BfBuilder *builder, GPtrArray *blocks) {
    char *url = builder->subject->dataset->source_url;
    if (!*url)
        return;
    gboolean safe = g_str_has_prefix(url, "https://") || g_str_has_prefix(url, "http://");
    for (const char *at = url; *at; at++)
        safe &= !g_ascii_iscntrl(*at);
    GPtrArray *spans = bf_blocks_add_paragraph(blocks, FALSE);
    bf_spans_printf(spans, BF_PLAIN, "%s ", bf_phrase(builder, "published-at"));
    bf_spans_add(spans, (BfStyledText){.link = safe ? url : NULL}, url);
    bf_spans_add(spans, BF_PLAIN, ".");
}

/* Of one run, or of all if that is NULL. */
static void describe_absence(GPtrArray *spans, const BfResult *result, const char *run,
                             const char *reason) {
    g_autofree char *label = bf_result_label(result);
    g_autofree char *marked = g_strconcat(BF_MARK, label, BF_MARK, NULL);
    bf_spans_fill(spans, BF_PLAIN, "note-left-out", "test", marked, "run", run);
    bf_spans_add(spans, BF_PLAIN, " ");
    add_sentence(spans, BF_PLAIN, reason && *reason ? reason : bf_term("note-no-reason"));
}

void bf_describe_exclusion(GPtrArray *spans, const BfResult *result) {
    describe_absence(spans, result, NULL, result->exclusion);
}

void bf_add_exclusions(BfBuilder *builder, GPtrArray *blocks) {
    const GPtrArray *excluded = builder->subject->dataset->excluded;
    const GPtrArray *results = builder->subject->dataset->results;
    BfBlock *list = bf_blocks_add(blocks, BF_BLOCK_LIST);
    list->tight = TRUE;
    for (guint i = 0; i < excluded->len; i++)
        bf_describe_exclusion(bf_list_add_item(list), excluded->pdata[i]);
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result = results->pdata[i];
        for (guint k = 0; k < result->withdrawn->len; k++) {
            const BfField *field = result->withdrawn->pdata[k];
            describe_absence(bf_list_add_item(list), result, field->name, field->value);
        }
    }
    if (list->children->len == 0)
        g_ptr_array_set_size(blocks, (int)blocks->len - 1);
}

/* Results of a program that are all left out go by its title alone. */
static void list_omitted(const BfSubject *subject, GPtrArray *spans, const GArray *results) {
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < results->len; i++) {
        char *title = bf_dataset_get_result(subject->dataset, bf_index_at(results, i))->title;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, title));
        g_hash_table_insert(counts, title, GUINT_TO_POINTER(count + 1));
    }
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result = bf_dataset_get_result(subject->dataset, bf_index_at(results, i));
        const BfProgram *program = g_hash_table_lookup(subject->programs_by_title, result->title);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, result->title));
        gboolean whole = count == program->results->len;
        if (count == 0)
            continue;
        bf_spans_add(spans, BF_PLAIN, i ? "; " : "");
        if (whole && count == 1)
            bf_spans_add(spans, BF_PLAIN, result->title);
        else if (whole || count > MAX_NAMED_OMISSIONS)
            bf_spans_fill(spans, BF_PLAIN, "note-omitted-program", "program", result->title,
                          "count", bf_spell_count(count).text, "total",
                          whole ? "" : bf_spell_count(program->results->len).text);
        else
            bf_spans_printf(spans, BF_PLAIN, "%s (%s)", result->title,
                            *result->description ? result->description : result->unit);
        if (whole || count > MAX_NAMED_OMISSIONS)
            g_hash_table_remove(counts, result->title);
    }
    bf_spans_add(spans, BF_PLAIN, ".");
}

void bf_add_omitted(BfBuilder *builder, GPtrArray *blocks) {
    const BfSubject *subject = builder->subject;
    BfBlock *list = NULL;
    g_autofree gboolean *listed = g_new0(gboolean, builder->analysis->groups->len);
    for (guint i = 0; i < builder->analysis->comparisons->len; i++) {
        const BfComparison *comparison = bf_subject_get_comparison(subject, i);
        gboolean own = comparison->geomean.pairwise;
        if (comparison->geomean.omitted->len == 0 || (!own && listed[comparison->group]))
            continue;
        listed[comparison->group] |= !own;
        list = list ? list : bf_blocks_add(blocks, BF_BLOCK_LIST);
        list->tight = TRUE;
        GPtrArray *spans = bf_list_add_item(list);
        const char *name = own ? bf_dataset_get_run(subject->dataset, comparison->candidate)->name
                               : bf_subject_get_group(subject, comparison->group)->name;
        bf_spans_fill(spans, BF_PLAIN, "note-omitted", "name", name);
        if (comparison->geomean.omitted->len > MAX_LISTED_OMISSIONS)
            bf_spans_fill(spans, BF_PLAIN, "note-omitted-count", "count",
                          bf_spell_count(comparison->geomean.omitted->len).text);
        else
            list_omitted(subject, spans, comparison->geomean.omitted);
    }
}

/* Items (any pointer) gathered under equal names, which keep their order. */
typedef struct {
    const char *name;
    GPtrArray *items;
} Bucket;

typedef struct {
    GPtrArray *buckets;
    GHashTable *by_name;
} Buckets;

static void bucket_free(gpointer data) {
    g_ptr_array_unref(((Bucket *)data)->items);
    g_free(data);
}

static Buckets buckets_new(void) {
    return (Buckets){g_ptr_array_new_with_free_func(bucket_free),
                     g_hash_table_new(g_str_hash, g_str_equal)};
}

static void buckets_clear(Buckets *buckets) {
    g_ptr_array_unref(buckets->buckets);
    g_hash_table_unref(buckets->by_name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Buckets, buckets_clear)

static void buckets_add(Buckets *buckets, const char *name, gconstpointer item) {
    Bucket *bucket = g_hash_table_lookup(buckets->by_name, name);
    if (!bucket) {
        bucket = g_new(Bucket, 1);
        *bucket = (Bucket){name, g_ptr_array_new()};
        g_ptr_array_add(buckets->buckets, bucket);
        g_hash_table_insert(buckets->by_name, (gpointer)name, bucket);
    }
    g_ptr_array_add(bucket->items, (gpointer)item);
}

/* A finding's message, taken apart where it opens with the name of its result. */
typedef struct {
    const char *title; /* NULL if it does not */
    const char *claim; /* what follows "Title (description)", or NULL */
} Wording;

static Wording take_apart(const BfAnalysis *analysis, const BfDiagnostic *finding) {
    int index = finding->key ? bf_analysis_find_result(analysis, finding->key) : -1;
    const BfResult *result = index < 0 ? NULL : bf_dataset_get_result(analysis->dataset, index);
    if (!result || !*result->title || !g_str_has_prefix(finding->message, result->title))
        return (Wording){0};
    g_autofree char *label = g_strdup_printf("%s (%s) ", result->title, result->description);
    return (Wording){result->title, g_str_has_prefix(finding->message, label)
                                        ? finding->message + strlen(label)
                                        : NULL};
}

/* How many findings, from this one on, say the same of results of one program. */
static guint count_alike(const BfAnalysis *analysis, const GPtrArray *findings, guint first) {
    const BfDiagnostic *lead = findings->pdata[first];
    Wording wording = take_apart(analysis, lead);
    guint end = first + 1;
    for (; wording.claim && end < findings->len; end++) {
        const BfDiagnostic *finding = findings->pdata[end];
        Wording other = take_apart(analysis, finding);
        if (g_strcmp0(other.claim, wording.claim) != 0 ||
            g_strcmp0(other.title, wording.title) != 0 ||
            g_strcmp0(finding->accepted, lead->accepted) != 0)
            break;
    }
    return end - first < MIN_FOLDED_FINDINGS ? 1 : end - first;
}

static void add_finding(BfBuilder *builder, GPtrArray *spans, const BfDiagnostic *finding,
                        guint count) {
    Wording wording = take_apart(builder->analysis, finding);
    g_autofree char *opening =
        count > 1 ? bf_fill("note-alike", "count", bf_spell_count(count).text, "program", BF_MARK)
                  : g_strdup(wording.title ? BF_MARK : "");
    g_auto(GStrv) parts = g_strsplit(opening, BF_MARK, -1);
    for (guint i = 0; parts[i]; i++) {
        if (i > 0)
            bf_builder_link_result(builder, spans, wording.title, finding->key);
        bf_spans_add(spans, BF_PLAIN, parts[i]);
    }
    g_autofree char *rest = g_strdup(
        count > 1 ? wording.claim : finding->message + (wording.title ? strlen(wording.title) : 0));
    if (!wording.title && rest[strspn(rest, G_CSET_a_2_z)] == ' ')
        *rest = g_ascii_toupper(*rest);
    bf_spans_add(spans, BF_PLAIN, count == 1 && *rest == ' ' ? " " : "");
    add_sentence(spans, BF_PLAIN, rest);
    if (finding->accepted) {
        bf_spans_printf(spans, (BfStyledText){.italic = TRUE}, " %s ", bf_term("note-accepted"));
        add_sentence(spans, (BfStyledText){.italic = TRUE}, finding->accepted);
    }
}

/* A rule's findings are gathered from the gravest down. */
static BfLevel level_of(const Bucket *rule) {
    return ((const BfDiagnostic *)rule->items->pdata[0])->level;
}

static void add_rule(BfBuilder *builder, GPtrArray *blocks, const Bucket *rule) {
    GPtrArray *heading = bf_blocks_add_paragraph(blocks, FALSE);
    /* A reader's rule has no phrase, and goes by its own name. */
    g_autofree char *phrase = g_strdup_printf("rule-%s", rule->name);
    g_autofree char *name =
        bf_phrasebook_find(phrase) ? bf_fill(phrase) : g_strdelimit(g_strdup(rule->name), "-", ' ');
    *name = g_ascii_toupper(*name);
    bf_spans_add(heading, BF_BOLD, name);
    bf_spans_printf(heading, BF_MUTED, " (%s)", bf_term_at("note-levels", level_of(rule)));
    BfBlock *list = bf_blocks_add(blocks, BF_BLOCK_LIST);
    list->tight = TRUE;
    guint unlisted = rule->items->len;
    while (unlisted == 1 || (unlisted > 0 && list->children->len < MAX_FINDINGS_OF_RULE)) {
        guint first = rule->items->len - unlisted;
        guint count = count_alike(builder->analysis, rule->items, first);
        add_finding(builder, bf_list_add_item(list), rule->items->pdata[first], count);
        unlisted -= count;
    }
    if (unlisted > 0)
        bf_spans_fill(bf_list_add_item(list), BF_MUTED, "note-more-findings", "count",
                      bf_format_grouped(unlisted, 0).text);
}

/* Then the fewest, so that a long list of one kind does not bury a single finding. */
static int gravest_first(gconstpointer a, gconstpointer b) {
    const Bucket *left = *(const Bucket *const *)a;
    const Bucket *right = *(const Bucket *const *)b;
    if (level_of(left) != level_of(right))
        return level_of(left) > level_of(right) ? -1 : 1;
    return (left->items->len > right->items->len) - (left->items->len < right->items->len);
}

void bf_add_findings(BfBuilder *builder, GPtrArray *blocks, BfLevel least) {
    g_auto(Buckets) rules = buckets_new();
    for (int level = BF_LEVEL_ERROR; level >= (int)least; level--) {
        for (guint i = 0; i < builder->findings->len; i++) {
            const BfDiagnostic *finding = builder->findings->pdata[i];
            if ((int)finding->level == level && bf_finding_is_about_data(finding))
                buckets_add(&rules, finding->rule, finding);
        }
    }
    g_ptr_array_sort(rules.buckets, gravest_first);
    for (guint i = 0; i < rules.buckets->len; i++)
        add_rule(builder, blocks, rules.buckets->pdata[i]);
    if (rules.buckets->len == 0)
        bf_spans_fill(bf_blocks_add_paragraph(blocks, FALSE), BF_PLAIN, "note-no-findings", "notes",
                      BF_IF(least == BF_LEVEL_NOTE), "warnings", BF_IF(least == BF_LEVEL_WARNING));
}

typedef struct {
    const guint *run; /* an item of the analysis's shown_runs */
    const char *text;
} Detail;

static char *factor_of(const BfAnalysis *analysis, guint run, gboolean variant) {
    return variant ? analysis->variants->pdata[analysis->runs[run].variant]
                   : ((BfGroup *)analysis->groups->pdata[analysis->runs[run].group])->name;
}

/* Names runs (guint *) by their groups or their variants, if they make up whole ones. */
static char *name_runs(const BfAnalysis *analysis, const GPtrArray *runs) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint by_variant = 0; analysis->two_factor && by_variant < 2; by_variant++) {
        g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
        for (guint i = 0; i < runs->len; i++) {
            char *name = factor_of(analysis, *(guint *)runs->pdata[i], by_variant);
            if (g_hash_table_add(chosen, name))
                g_ptr_array_add(names, name);
        }
        guint covered = 0;
        for (guint run = 0; run < analysis->dataset->runs->len; run++)
            covered += g_hash_table_contains(chosen, factor_of(analysis, run, by_variant));
        if (covered == runs->len)
            break;
        g_ptr_array_set_size(names, 0);
    }
    gboolean by_run = names->len == 0;
    for (guint i = 0; by_run && i < runs->len; i++)
        g_ptr_array_add(names,
                        bf_dataset_get_run(analysis->dataset, *(guint *)runs->pdata[i])->name);
    return bf_fill_list(names);
}

static void add_section(const BfAnalysis *analysis, GPtrArray *blocks, const Bucket *section) {
    g_auto(Buckets) texts = buckets_new();
    for (guint i = 0; i < section->items->len; i++) {
        const Detail *detail = section->items->pdata[i];
        buckets_add(&texts, detail->text, detail->run);
    }
    for (guint i = 0; i < texts.buckets->len; i++) {
        const Bucket *text = texts.buckets->pdata[i];
        GPtrArray *spans = bf_blocks_add_paragraph(blocks, TRUE);
        bf_spans_add(spans, BF_BOLD, section->name);
        if (text->items->len != analysis->dataset->runs->len) {
            g_autofree char *runs = name_runs(analysis, text->items);
            bf_spans_printf(spans, BF_PLAIN, " (%s)", runs);
        }
        bf_spans_printf(spans, BF_PLAIN, "\n%s", text->name);
    }
}

static void add_detail(Buckets *sections, GPtrArray *details, const char *section, Detail detail) {
    if (!*detail.text)
        return;
    g_ptr_array_add(details, g_memdup2(&detail, sizeof detail));
    buckets_add(sections, section, details->pdata[details->len - 1]);
}

void bf_add_details(BfBuilder *builder, GPtrArray *blocks) {
    const BfDataset *dataset = builder->subject->dataset;
    g_autoptr(GPtrArray) details = g_ptr_array_new_with_free_func(g_free);
    g_auto(Buckets) sections = buckets_new();
    for (guint i = 0; i < dataset->runs->len; i++) {
        const guint *index = &g_array_index(builder->analysis->shown_runs, guint, i);
        const BfRun *run = bf_dataset_get_run(dataset, *index);
        add_detail(&sections, details, bf_term("note-details"), (Detail){index, run->notes});
        for (guint d = 0; d < run->details->len; d++) {
            const BfField *field = run->details->pdata[d];
            add_detail(&sections, details, field->name, (Detail){index, field->value});
        }
    }
    for (guint i = 0; i < sections.buckets->len; i++)
        add_section(builder->analysis, blocks, sections.buckets->pdata[i]);
}
