#include "read/tools/hyperfine/scans.h"

#include "base/text.h"

#include <string.h>

#define MAX_TRIES 12
#define MAX_LENGTH 4096

typedef enum {
    PUT_VALUES,
    TAKE_WHOLE_VALUES, /* not the 1 of "10" */
    TAKE_ANY_VALUES,   /* for "{n}000" */
} Substitution;

/* The length of what the parameter replaces at this place, or 0. */
static gsize match_at(const char *text, const char *at, const BfLabel *parameter,
                      Substitution how) {
    gsize length = strlen(how == PUT_VALUES ? parameter->name : parameter->value);
    if (!parameter->scanned)
        return 0;
    if (how == PUT_VALUES)
        return *at == '{' && strncmp(at + 1, parameter->name, length) == 0 && at[length + 1] == '}'
                   ? length + 2
                   : 0;
    if (strncmp(at, parameter->value, length) != 0)
        return 0;
    gboolean whole = !g_ascii_isdigit(at[length]) && (at == text || !g_ascii_isdigit(at[-1]));
    return whole || how == TAKE_ANY_VALUES ? length : 0;
}

/* Puts values for their placeholders, or placeholders for their values. */
static char *substitute(const char *text, const BfLabels *parameters, Substitution how) {
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at && out->len <= MAX_LENGTH;) {
        gsize length = 0;
        const BfLabel *parameter = NULL;
        for (guint i = 0; !length && i < parameters->len; i++)
            length = match_at(text, at, parameter = bf_labels_at(parameters, i), how);
        if (!length)
            g_string_append_c(out, *at++);
        else if (how == PUT_VALUES)
            g_string_append(out, parameter->value);
        else
            g_string_append_printf(out, "{%s}", parameter->name);
        at += length;
    }
    return g_string_free(out, FALSE);
}

/* A text that gives back every one of the commands; or NULL. */
static char *find_template(const GPtrArray *commands, Substitution how) {
    for (guint tried = 0; tried < MIN(commands->len, MAX_TRIES); tried++) {
        const BfCommand *model = commands->pdata[commands->len - 1 - tried];
        g_autofree char *template = substitute(model->text, model->parameters, how);
        gboolean fits = TRUE;
        for (guint i = 0; fits && i < commands->len; i++) {
            const BfCommand *command = commands->pdata[i];
            g_autofree char *text = substitute(template, command->parameters, PUT_VALUES);
            fits = g_str_equal(text, command->text);
        }
        if (fits)
            return g_steal_pointer(&template);
    }
    return NULL;
}

/* The commands in sets that were typed as one: the first of each setting, then the second. */
static GPtrArray *deal(const GPtrArray *commands) {
    GPtrArray *sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < commands->len; i++) {
        BfCommand *command = commands->pdata[i];
        GString *setting = g_string_new(NULL);
        for (guint k = 0; k < command->parameters->len; k++)
            if (bf_labels_at(command->parameters, k)->scanned)
                bf_label_append_identity(setting, bf_labels_at(command->parameters, k));
        guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(uses, setting->str));
        g_hash_table_insert(uses, g_string_free(setting, FALSE), GUINT_TO_POINTER(earlier + 1));
        if (earlier == sets->len)
            g_ptr_array_add(sets, g_ptr_array_new());
        g_ptr_array_add(sets->pdata[earlier], command);
    }
    return sets;
}

static gboolean try_templates(const GPtrArray *commands) {
    g_autoptr(GPtrArray) sets = deal(commands);
    g_autoptr(GPtrArray) templates = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < sets->len; i++) {
        char *template = find_template(sets->pdata[i], TAKE_WHOLE_VALUES);
        if (!template && !(template = find_template(sets->pdata[i], TAKE_ANY_VALUES)))
            return FALSE;
        g_ptr_array_add(templates, template);
    }
    for (guint i = 0; i < sets->len; i++) {
        const GPtrArray *set = sets->pdata[i];
        for (guint k = 0; k < set->len; k++)
            bf_set_text(&((BfCommand *)set->pdata[k])->text, templates->pdata[i]);
    }
    return TRUE;
}

void bf_find_templates(GPtrArray *commands) {
    /* A word such as "a" cannot always be found again, so the numbers are tried alone too. */
    enum { ALL, NUMBERS, NONE };
    for (int wanted = ALL; wanted <= NONE; wanted++) {
        for (guint i = 0; i < commands->len; i++) {
            const BfLabels *parameters = ((BfCommand *)commands->pdata[i])->parameters;
            for (guint k = 0; k < parameters->len; k++) {
                BfLabel *label = bf_labels_at(parameters, k);
                label->scanned = wanted == ALL || (wanted == NUMBERS && bf_label_is_amount(label));
            }
        }
        if (wanted == NONE || try_templates(commands))
            return;
    }
}

void bf_command_free(BfCommand *command) {
    g_free(command->text);
    g_array_unref(command->parameters);
    g_free(command);
}
