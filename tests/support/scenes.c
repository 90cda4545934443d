#include "support/scenes.h"

#include "base/text.h"
#include "model/keys.h"
#include "read/pts/labels.h"
#include "shape/shape.h"
#include "stats/summary.h"

#include <math.h>

#define TOLERANCE 0.05

BfFonts *bf_test_fonts(void) {
    static BfFonts *fonts;
    if (!fonts) {
        GError *error = NULL;
        BfTheme *theme = bf_theme_load(NULL, &error);
        g_assert_no_error(error);
        fonts = bf_fonts_new(theme, &error);
        g_assert_no_error(error);
    }
    return fonts;
}

BfDataset *bf_test_runs(const char *const *names) {
    BfDataset *dataset = bf_dataset_new("made-up");
    for (; *names; names++)
        bf_dataset_ensure_run(dataset, *names, (BfPosition){0}, NULL);
    return dataset;
}

BfResult *bf_test_add_result(BfDataset *dataset, const char *title, const char *description,
                             const char *unit, BfDirection direction) {
    BfResult *result = bf_dataset_add_result(dataset, (BfPosition){0}, NULL);
    bf_set_text(&result->title, title);
    bf_set_text(&result->description, description);
    bf_pts_label_result(result);
    bf_set_text(&result->unit, unit);
    result->direction = direction;
    return result;
}

BfCell *bf_test_add_value(BfResult *result, guint run, const char *value, const char *se) {
    BfCell *cell = bf_result_add_cell(result, run, (BfPosition){0});
    cell->value = bf_printed_parse(value, -1);
    g_assert_true(cell->value.known);
    if (se) {
        cell->se = bf_printed_parse(se, -1);
        cell->n = 5;
    }
    return cell;
}

void bf_test_add_series(BfResult *result, guint run, const double *readings, guint count) {
    BfCell *cell = bf_result_add_cell(result, run, (BfPosition){0});
    result->kind = BF_RESULT_SERIES;
    cell->kind = BF_CELL_SERIES;
    cell->samples = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(double)), readings, count);
    cell->value = bf_printed_exact(bf_summarise(readings, count).mean);
}

BfAnalysis *bf_test_analyse_for_charts(BfDataset *dataset) {
    g_autoptr(BfSelection) selection = bf_selection_new();
    GError *error = NULL;
    bf_dataset_assign_keys(dataset);
    for (guint i = 0; i < dataset->runs->len; i++) {
        BfRun *run = bf_dataset_get_run(dataset, i);
        run->sides = run->sides ? run->sides : bf_pts_split_run_name(run->name);
    }
    g_assert_true(bf_selection_apply(selection, dataset, NULL));
    BfAnalysis *analysis = bf_analysis_new(dataset, selection, &error);
    g_assert_no_error(error);
    return analysis;
}

const BfItem *bf_test_find_text(const BfScene *scene, const char *text) {
    for (guint i = 0; i < scene->items->len; i++)
        if (g_strcmp0(bf_scene_get_item(scene, i)->text, text) == 0)
            return bf_scene_get_item(scene, i);
    return NULL;
}

GPtrArray *bf_test_find_items(const BfScene *scene, BfItemKind kind) {
    GPtrArray *items = g_ptr_array_new();
    for (guint i = 0; i < scene->items->len; i++)
        if (bf_scene_get_item(scene, i)->look.kind == kind)
            g_ptr_array_add(items, (gpointer)bf_scene_get_item(scene, i));
    return items;
}

char *bf_test_scene_letters(const BfScene *scene) {
    GString *letters = g_string_new(NULL);
    for (guint i = 0; i < scene->items->len; i++)
        for (const char *at = bf_scene_get_item(scene, i)->text; at && *at; at++)
            if (*at != ' ')
                g_string_append_c(letters, *at);
    return g_string_free(letters, FALSE);
}

static gboolean holds(BfBox outer, BfBox inner) {
    return inner.x >= outer.x - TOLERANCE && inner.y >= outer.y - TOLERANCE &&
           inner.x + inner.width <= outer.x + outer.width + TOLERANCE &&
           inner.y + inner.height <= outer.y + outer.height + TOLERANCE;
}

static gboolean overlap(BfBox a, BfBox b) {
    return a.x + TOLERANCE < b.x + b.width && b.x + TOLERANCE < a.x + a.width &&
           a.y + TOLERANCE < b.y + b.height && b.y + TOLERANCE < a.y + a.height;
}

static gboolean collide(const BfItem *text, const BfItem *other) {
    if (other->look.kind == BF_ITEM_GRID || other->look.kind == BF_ITEM_PANEL ||
        other->look.kind == BF_ITEM_LINK)
        return FALSE;
    if (other->look.kind == BF_ITEM_BAR && holds(other->box, text->box))
        return FALSE;
    return overlap(text->box, other->box);
}

static int compare_tops(gconstpointer a, gconstpointer b) {
    double left = (*(const BfItem *const *)a)->box.y;
    double right = (*(const BfItem *const *)b)->box.y;
    return (left > right) - (left < right);
}

static char *describe_fault(const BfItem *item, const char *fault, const BfItem *other) {
    return g_strdup_printf("item \"%s\" of kind %d at %g, %g, %g wide, %s %s",
                           item->text ? item->text : "", item->look.kind, item->box.x, item->box.y,
                           item->box.width, fault, other && other->text ? other->text : "");
}

char *bf_test_find_layout_fault(const BfScene *scene) {
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint i = 0; i < scene->items->len; i++) {
        const BfItem *item = bf_scene_get_item(scene, i);
        if (!holds((BfBox){0, 0, scene->width, scene->height}, item->box) || item->box.width < 0)
            return describe_fault(item, "is outside", NULL);
        if (item->text && item->look.style.size < 11)
            return describe_fault(item, "is too small", NULL);
        g_ptr_array_add(items, (gpointer)item);
    }
    g_ptr_array_sort(items, compare_tops);
    for (guint i = 0; i < items->len; i++) {
        const BfItem *upper = items->pdata[i];
        for (guint j = i + 1; j < items->len; j++) {
            const BfItem *lower = items->pdata[j];
            if (lower->box.y > upper->box.y + upper->box.height)
                break;
            if ((upper->text && collide(upper, lower)) || (lower->text && collide(lower, upper)))
                return upper->text ? describe_fault(upper, "overlaps", lower)
                                   : describe_fault(lower, "overlaps", upper);
        }
    }
    return NULL;
}
