/* The system table. A few runs fit one table. More would not fit a page's width, so components are
 * divided by what they follow: nothing, the system, the variant, or the single run. */
#include "article/generated/wording.h"

#include <string.h>

#define MAX_RUN_COLUMNS 4
#define MAX_GROUP_COLUMNS 5
#define MAX_COMPONENT_COLUMNS 3
#define ABSENT "—"

typedef enum { FOLLOWS_NOTHING, FOLLOWS_GROUP, FOLLOWS_VARIANT, FOLLOWS_RUN } Follows;

typedef struct {
    const char *name;
    GHashTable *values; /* const char * by run + 1 */
    Follows follows;
} Component;

typedef struct {
    BfBuilder *builder;
    const BfSubject *subject;
    GPtrArray *blocks;
    GPtrArray *components; /* Component * */
} Systems;

static void component_free(gpointer data) {
    g_hash_table_unref(((Component *)data)->values);
    g_free(data);
}

static const char *value_of(const Component *component, guint run) {
    const char *value = g_hash_table_lookup(component->values, GUINT_TO_POINTER(run + 1));
    return value && *value ? value : ABSENT;
}

static void gather(Systems *systems, GHashTable *by_name, guint run, const GPtrArray *fields) {
    for (guint i = 0; i < fields->len; i++) {
        const BfField *field = fields->pdata[i];
        Component *component = g_hash_table_lookup(by_name, field->name);
        if (!component) {
            component = g_new(Component, 1);
            *component = (Component){field->name, g_hash_table_new(NULL, NULL), FOLLOWS_NOTHING};
            g_ptr_array_add(systems->components, component);
            g_hash_table_insert(by_name, field->name, component);
        }
        g_hash_table_insert(component->values, GUINT_TO_POINTER(run + 1), field->value);
    }
}

static gboolean differs_from_baseline(const BfSubject *subject, const Component *component,
                                      guint run) {
    guint baseline = bf_subject_get_group(subject, subject->analysis->runs[run].group)->baseline;
    return !g_str_equal(value_of(component, run), value_of(component, baseline));
}

static Follows classify(const BfSubject *subject, const Component *component) {
    const BfAnalysis *analysis = subject->analysis;
    g_autofree const char **by_variant = g_new0(const char *, analysis->variants->len);
    gboolean varies = FALSE;
    gboolean varies_in_group = FALSE;
    gboolean varies_in_variant = FALSE;
    for (guint run = 0; run < subject->dataset->runs->len; run++) {
        const char *value = value_of(component, run);
        const char **first = &by_variant[analysis->runs[run].variant];
        *first = *first ? *first : value;
        varies |= !g_str_equal(value, value_of(component, 0));
        varies_in_group |= differs_from_baseline(subject, component, run);
        varies_in_variant |= !g_str_equal(value, *first);
    }
    if (!varies_in_group)
        return varies ? FOLLOWS_GROUP : FOLLOWS_NOTHING;
    return analysis->two_factor && !varies_in_variant ? FOLLOWS_VARIANT : FOLLOWS_RUN;
}

static const char *head_of(const Systems *systems, guint run, Follows follows) {
    const BfSubject *subject = systems->subject;
    switch (follows) {
    case FOLLOWS_NOTHING:
        return bf_phrase(systems->builder, "column-all-runs");
    case FOLLOWS_GROUP:
        return bf_subject_get_group(subject, subject->analysis->runs[run].group)->name;
    case FOLLOWS_VARIANT:
        return bf_analysis_get_variant(subject->analysis, run);
    case FOLLOWS_RUN:
        break;
    }
    return bf_dataset_get_run(subject->dataset, run)->name;
}

/* The phrase of this stem for such components; a `part` of 0 is the whole. */
static const char *say_of(const Systems *systems, const char *stem, Follows follows, guint part) {
    static const char *const endings[] = {[FOLLOWS_NOTHING] = "shared",
                                          [FOLLOWS_GROUP] = "by-system",
                                          [FOLLOWS_VARIANT] = "by-variant",
                                          [FOLLOWS_RUN] = "by-run"};
    g_autofree char *phrase = g_strconcat(stem, "-", endings[follows], NULL);
    g_autofree char *number = part ? g_strdup_printf("%u", part) : NULL;
    return bf_phrase(systems->builder, phrase, "part", number);
}

static BfTableCell *add_value(const Systems *systems, BfTable *table, const Component *component,
                              guint run) {
    BfTableCell *cell = bf_table_add_cell(table, value_of(component, run));
    cell->marked = differs_from_baseline(systems->subject, component, run);
    if (cell->marked && !table->caption)
        table->caption = g_strdup(bf_phrase(systems->builder, "components-marked"));
    return cell;
}

static void add_merged_row(const Systems *systems, BfTable *table, const Component *component,
                           const GArray *runs) {
    bf_table_add_row(table);
    bf_table_add_cell(table, component->name);
    BfTableCell *cell = NULL;
    for (guint i = 0; i < runs->len; i++) {
        guint run = bf_index_at(runs, i);
        if (cell &&
            g_str_equal(value_of(component, run), value_of(component, bf_index_at(runs, i - 1))) &&
            cell->marked == differs_from_baseline(systems->subject, component, run))
            cell->column_span++;
        else
            cell = add_value(systems, table, component, run);
        cell->align = runs->len > 1 ? BF_ALIGN_CENTRE : BF_ALIGN_LEFT;
    }
}

static void add_across(const Systems *systems, const GPtrArray *components, const GArray *runs,
                       Follows follows, guint part) {
    const char *label = say_of(systems, "components", follows, part);
    BfTable *table = bf_blocks_add_table(systems->blocks, runs->len + 1, label);
    BfAlign align = runs->len > 1 ? BF_ALIGN_CENTRE : BF_ALIGN_LEFT;
    if (follows == FOLLOWS_RUN) {
        bf_table_add_run_header(table, systems->subject->analysis,
                                bf_phrase(systems->builder, "column-component"), runs, align);
    } else {
        table->header_rows = 1;
        bf_table_add_row(table);
        bf_table_add_cell(table, bf_phrase(systems->builder, "column-component"));
        for (guint i = 0; i < runs->len; i++)
            bf_table_add_cell(table, head_of(systems, bf_index_at(runs, i), follows))->align =
                align;
    }
    for (guint i = 0; i < components->len; i++)
        add_merged_row(systems, table, components->pdata[i], runs);
}

static void add_down(const Systems *systems, const GPtrArray *components, const GArray *runs,
                     Follows follows) {
    BfTable *table = bf_blocks_add_table(systems->blocks, components->len + 1,
                                         say_of(systems, "components", follows, 0));
    table->header_rows = 1;
    bf_table_add_row(table);
    bf_table_add_cell(table, bf_phrase(systems->builder,
                                       follows == FOLLOWS_GROUP ? "column-system" : "column-run"));
    for (guint i = 0; i < components->len; i++)
        bf_table_add_cell(table, ((Component *)components->pdata[i])->name);
    for (guint row = 0; row < runs->len; row++) {
        bf_table_add_row(table);
        bf_table_add_cell(table, head_of(systems, bf_index_at(runs, row), follows));
        for (guint i = 0; i < components->len; i++)
            add_value(systems, table, components->pdata[i], bf_index_at(runs, row));
    }
}

/* One run for each column that the components need. */
static GArray *choose_runs(const BfSubject *subject, Follows follows) {
    const BfAnalysis *analysis = subject->analysis;
    const GArray *all = analysis->shown_runs;
    g_autofree gboolean *seen = g_new0(gboolean, all->len);
    GArray *runs = bf_indexes_new();
    for (guint i = 0; i < all->len; i++) {
        guint run = bf_index_at(all, i);
        guint column = follows == FOLLOWS_NOTHING   ? 0
                       : follows == FOLLOWS_GROUP   ? analysis->runs[run].group
                       : follows == FOLLOWS_VARIANT ? analysis->runs[run].variant
                                                    : run;
        if (!seen[column])
            bf_indexes_add(runs, run);
        seen[column] = TRUE;
    }
    return runs;
}

static void add_section(const Systems *systems, Follows follows) {
    g_autoptr(GPtrArray) components = g_ptr_array_new();
    for (guint i = 0; i < systems->components->len; i++) {
        if (((Component *)systems->components->pdata[i])->follows == follows)
            g_ptr_array_add(components, systems->components->pdata[i]);
    }
    if (components->len == 0)
        return;
    if (components->len < systems->components->len)
        bf_spans_add(bf_blocks_add_paragraph(systems->blocks, FALSE), BF_PLAIN,
                     say_of(systems, "lead-in", follows, 0));
    g_autoptr(GArray) runs = choose_runs(systems->subject, follows);
    guint most = follows == FOLLOWS_GROUP ? MAX_GROUP_COLUMNS : MAX_RUN_COLUMNS;
    if (runs->len > most && components->len <= MAX_COMPONENT_COLUMNS) {
        add_down(systems, components, runs, follows);
        return;
    }
    guint parts = (runs->len + most - 1) / most;
    guint width = follows == FOLLOWS_RUN && systems->subject->analysis->two_factor
                      ? most
                      : (runs->len + parts - 1) / parts;
    for (guint first = 0; first < runs->len; first += width) {
        g_autoptr(GArray) part = bf_indexes_new();
        g_array_append_vals(part, &g_array_index(runs, guint, first),
                            MIN(width, runs->len - first));
        add_across(systems, components, part, follows, parts > 1 ? first / width + 1 : 0);
    }
}

static void add_uncut_text(BfBuilder *builder, GPtrArray *blocks, const char *text) {
    bf_spans_add(bf_blocks_add_paragraph(blocks, FALSE), BF_PLAIN,
                 bf_phrase(builder, "components-uncut"));
    bf_spans_add(bf_blocks_add_paragraph(blocks, TRUE), BF_PLAIN, text);
}

void bf_add_systems(BfBuilder *builder, GPtrArray *blocks) {
    const BfDataset *dataset = builder->subject->dataset;
    g_autoptr(GPtrArray) components = g_ptr_array_new_with_free_func(component_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    Systems systems = {builder, builder->subject, blocks, components};
    for (guint run = 0; run < dataset->runs->len; run++)
        gather(&systems, by_name, run, bf_dataset_get_run(dataset, run)->hardware);
    for (guint run = 0; run < dataset->runs->len; run++)
        gather(&systems, by_name, run, bf_dataset_get_run(dataset, run)->software);

    gboolean any_varies = FALSE;
    for (guint i = 0; i < components->len; i++) {
        Component *component = components->pdata[i];
        component->follows = classify(builder->subject, component);
        any_varies |= component->follows != FOLLOWS_NOTHING;
    }
    if (components->len > 0 && dataset->runs->len <= (any_varies ? MAX_RUN_COLUMNS : 1)) {
        const GArray *runs = builder->analysis->shown_runs;
        add_across(&systems, components, runs, FOLLOWS_RUN, 0);
    } else {
        add_section(&systems, FOLLOWS_GROUP);
        add_section(&systems, FOLLOWS_VARIANT);
        add_section(&systems, FOLLOWS_RUN);
        add_section(&systems, FOLLOWS_NOTHING);
    }
    if (*dataset->system_text)
        add_uncut_text(builder, blocks, dataset->system_text);
    else if (components->len == 0)
        bf_spans_add(bf_blocks_add_paragraph(blocks, FALSE), BF_PLAIN,
                     bf_phrase(builder, "components-unknown"));
}
