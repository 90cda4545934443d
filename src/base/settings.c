#include "base/settings.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"

#include <string.h>
#include <yaml.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(yaml_event_t, yaml_event_delete)

typedef struct {
    yaml_parser_t yaml;
    BfPosition start;
    GError **error;
} Parser;

static BfPosition position_of(const Parser *parser, yaml_mark_t mark) {
    return (BfPosition){parser->start.file, MAX(parser->start.line, 1) + (guint)mark.line,
                        (guint)mark.column + 1};
}

static gboolean next_event(Parser *parser, yaml_event_t *event) {
    yaml_event_delete(event);
    return yaml_parser_parse(&parser->yaml, event) ||
           bf_fail(parser->error, BF_ERROR_USAGE, position_of(parser, parser->yaml.problem_mark),
                   "invalid YAML: %s", parser->yaml.problem);
}

static BfSetting *setting_new(BfSettingKind kind, BfPosition position) {
    BfSetting *setting = g_new0(BfSetting, 1);
    setting->kind = kind;
    setting->position = position;
    setting->items = g_ptr_array_new_with_free_func((GDestroyNotify)bf_setting_free);
    return setting;
}

void bf_setting_free(BfSetting *setting) {
    if (!setting)
        return;
    g_free(setting->name);
    g_free(setting->text);
    g_ptr_array_unref(setting->items);
    g_free(setting);
}

static BfSetting *parse_value(Parser *parser, const yaml_event_t *first, guint depth);

static gboolean parse_items(Parser *parser, BfSetting *parent, guint depth) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(yaml_event_t) event = {0};
    while (next_event(parser, &event)) {
        if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT)
            return TRUE;
        BfPosition position = position_of(parser, event.start_mark);
        g_autofree char *name = NULL;
        if (parent->kind == BF_SETTING_MAP) {
            if (event.type != YAML_SCALAR_EVENT)
                return bf_fail(parser->error, BF_ERROR_USAGE, position, "a name must be text");
            name = g_strdup((const char *)event.data.scalar.value);
            if (!g_hash_table_add(names, name))
                return bf_fail(parser->error, BF_ERROR_USAGE, position, "\"%s\" is set twice",
                               name);
            if (!next_event(parser, &event))
                return FALSE;
        }
        BfSetting *item = parse_value(parser, &event, depth + 1);
        if (!item)
            return FALSE;
        item->name = g_steal_pointer(&name);
        item->position = position;
        g_ptr_array_add(parent->items, item);
    }
    return FALSE;
}

static BfSetting *parse_value(Parser *parser, const yaml_event_t *first, guint depth) {
    BfPosition position = position_of(parser, first->start_mark);
    if (depth > BF_MAX_NESTING) {
        bf_fail(parser->error, BF_ERROR_LIMIT, position,
                "nested deeper than the limit of %u levels", BF_MAX_NESTING);
        return NULL;
    }
    if (first->type == YAML_ALIAS_EVENT) {
        bf_fail(parser->error, BF_ERROR_USAGE, position,
                "YAML aliases are not supported; put text that starts with * in quotes");
        return NULL;
    }
    if (first->type == YAML_SCALAR_EVENT) {
        BfSetting *text = setting_new(BF_SETTING_TEXT, position);
        text->text = g_strdup((const char *)first->data.scalar.value);
        return text;
    }
    g_autoptr(BfSetting) parent = setting_new(
        first->type == YAML_MAPPING_START_EVENT ? BF_SETTING_MAP : BF_SETTING_LIST, position);
    return parse_items(parser, parent, depth) ? g_steal_pointer(&parent) : NULL;
}

static BfSetting *parse_document(Parser *parser) {
    g_auto(yaml_event_t) event = {0};
    do {
        if (!next_event(parser, &event))
            return NULL;
    } while (event.type == YAML_STREAM_START_EVENT || event.type == YAML_DOCUMENT_START_EVENT);
    if (event.type == YAML_STREAM_END_EVENT)
        return setting_new(BF_SETTING_MAP, parser->start);

    g_autoptr(BfSetting) top = parse_value(parser, &event, 1);
    if (!top || !bf_setting_expect(top, BF_SETTING_MAP, parser->error))
        return NULL;
    do {
        if (!next_event(parser, &event))
            return NULL;
    } while (event.type == YAML_DOCUMENT_END_EVENT);
    if (event.type == YAML_STREAM_END_EVENT)
        return g_steal_pointer(&top);
    bf_fail(parser->error, BF_ERROR_USAGE, position_of(parser, event.start_mark),
            "a second YAML document starts here; only one is read");
    return NULL;
}

BfSetting *bf_settings_parse(const char *text, gsize length, BfPosition start, GError **error) {
    Parser parser = {.start = start, .error = error};
    yaml_parser_initialize(&parser.yaml);
    yaml_parser_set_input_string(&parser.yaml, (const guchar *)text, length);
    BfSetting *top = parse_document(&parser);
    yaml_parser_delete(&parser.yaml);
    return top;
}

BfSetting *bf_settings_load(const char *path, GError **error) {
    g_autoptr(GBytes) contents = bf_file_read(path, error);
    if (!contents)
        return NULL;
    gsize size = 0;
    const char *text = g_bytes_get_data(contents, &size);
    return bf_settings_parse(text, size, bf_position_of_file(path), error);
}

const BfSetting *bf_setting_get(const BfSetting *map, const char *name) {
    for (guint i = 0; i < map->items->len; i++) {
        const BfSetting *item = map->items->pdata[i];
        if (g_strcmp0(item->name, name) == 0)
            return item;
    }
    return NULL;
}

gboolean bf_setting_expect(const BfSetting *setting, BfSettingKind kind, GError **error) {
    static const char *const kinds[] = {"a single value", "a list", "\"name: value\" pairs"};
    return setting->kind == kind ||
           bf_fail(error, BF_ERROR_USAGE, setting->position, "expected %s%s%s, but found %s",
                   kinds[kind], setting->name ? " for " : "", setting->name ? setting->name : "",
                   kinds[setting->kind]);
}

gboolean bf_setting_check_names(const BfSetting *map, const char *const *known, GError **error) {
    if (!bf_setting_expect(map, BF_SETTING_MAP, error))
        return FALSE;
    for (guint i = 0; i < map->items->len; i++) {
        const BfSetting *item = map->items->pdata[i];
        if (g_strv_contains(known, item->name))
            continue;
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (const char *const *name = known; *name; name++)
            g_ptr_array_add(names, (gpointer)*name);
        g_autofree char *suggestion = bf_suggest(item->name, names);
        return bf_fail(error, BF_ERROR_USAGE, item->position, "unknown setting \"%s\"%s",
                       item->name, suggestion);
    }
    return TRUE;
}

gboolean bf_setting_read_text(const BfSetting *map, const char *name, char **value,
                              GError **error) {
    const BfSetting *setting = bf_setting_get(map, name);
    if (!setting)
        return TRUE;
    if (!bf_setting_expect(setting, BF_SETTING_TEXT, error))
        return FALSE;
    bf_set_text(value, setting->text);
    return TRUE;
}

gboolean bf_setting_read_flag(const BfSetting *map, const char *name, gboolean *value,
                              GError **error) {
    const BfSetting *setting = bf_setting_get(map, name);
    if (!setting)
        return TRUE;
    if (!bf_setting_expect(setting, BF_SETTING_TEXT, error))
        return FALSE;
    *value =
        !g_ascii_strcasecmp(setting->text, "true") || !g_ascii_strcasecmp(setting->text, "yes");
    return *value || !g_ascii_strcasecmp(setting->text, "false") ||
           !g_ascii_strcasecmp(setting->text, "no") ||
           bf_fail(error, BF_ERROR_USAGE, setting->position, "%s must be true or false, not \"%s\"",
                   name, setting->text);
}
