#include "model/dataset.h"

#include "base/text.h"

#include <string.h>

static void field_free(gpointer data) {
    BfField *field = data;
    g_free(field->name);
    g_free(field->value);
    g_free(field);
}

GPtrArray *bf_fields_new(void) {
    return g_ptr_array_new_with_free_func(field_free);
}

void bf_fields_add(GPtrArray *fields, const char *name, const char *value) {
    BfField *field = g_new(BfField, 1);
    *field = (BfField){g_strdup(name), g_strdup(value)};
    g_ptr_array_add(fields, field);
}

const char *bf_fields_get(const GPtrArray *fields, const char *name) {
    for (guint i = 0; i < fields->len; i++) {
        const BfField *field = fields->pdata[i];
        if (g_ascii_strcasecmp(field->name, name) == 0)
            return field->value;
    }
    return NULL;
}

BfRun *bf_run_new(const char *name, BfPosition position) {
    BfRun *run = g_new(BfRun, 1);
    *run = (BfRun){
        .name = g_strdup(name),
        .labels = bf_labels_new(),
        .group = g_strdup(""),
        .variant = g_strdup(""),
        .timestamp = g_strdup(""),
        .notes = g_strdup(""),
        .hardware = bf_fields_new(),
        .software = bf_fields_new(),
        .details = bf_fields_new(),
        .position = position,
    };
    return run;
}

void bf_run_free(BfRun *run) {
    if (!run)
        return;
    g_free(run->name);
    g_free(run->former_name);
    g_array_unref(run->labels);
    g_strfreev(run->sides);
    g_free(run->group);
    g_free(run->variant);
    g_free(run->timestamp);
    g_free(run->notes);
    g_ptr_array_unref(run->hardware);
    g_ptr_array_unref(run->software);
    g_ptr_array_unref(run->details);
    g_free(run);
}

const char *bf_run_get_component(const BfRun *run, const char *name) {
    const char *value = bf_fields_get(run->hardware, name);
    return value ? value : bf_fields_get(run->software, name);
}

char *bf_run_processor_model(const BfRun *run) {
    const char *processor = bf_run_get_component(run, "Processor");
    if (!processor || !*processor)
        return NULL;
    const char *end = strstr(processor, " @");
    if (!end)
        end = strstr(processor, " (");
    return end ? g_strndup(processor, end - processor) : g_strdup(processor);
}

static void copy_fields(GPtrArray *to, const GPtrArray *from) {
    for (guint i = 0; i < from->len; i++)
        bf_fields_add(to, ((BfField *)from->pdata[i])->name, ((BfField *)from->pdata[i])->value);
}

BfRun *bf_run_copy(const BfRun *run) {
    BfRun *copy = bf_run_new(run->name, run->position);
    bf_labels_extend(copy->labels, run->labels);
    copy->sides = g_strdupv(run->sides);
    bf_set_text(&copy->group, run->group);
    bf_set_text(&copy->variant, run->variant);
    copy->apart = run->apart;
    bf_set_text(&copy->timestamp, run->timestamp);
    bf_set_text(&copy->notes, run->notes);
    copy_fields(copy->hardware, run->hardware);
    copy_fields(copy->software, run->software);
    copy_fields(copy->details, run->details);
    return copy;
}

void bf_run_take_sides(BfRun *run) {
    g_auto(GStrv) parts = bf_labels_word_parts(run->labels);
    guint count = g_strv_length(parts);
    g_clear_pointer(&run->sides, g_strfreev);
    if (count > 1) {
        run->sides = g_new0(char *, 3);
        run->sides[1] = g_steal_pointer(&parts[count - 1]);
        run->sides[0] = g_strjoinv(", ", parts);
    }
    bf_set_text(&run->group, count > 2 ? run->sides[0] : "");
    bf_set_text(&run->variant, count > 2 ? run->sides[1] : "");
}

char *bf_run_word(const BfRun *run) {
    return run->sides ? g_strjoinv(": ", run->sides) : bf_labels_word(run->labels, BF_LABELS_DASH);
}

const char *bf_run_get_level(const BfRun *run, const char *dimension) {
    const BfLabel *label = bf_labels_find(run->labels, dimension);
    return label ? label->value : NULL;
}
