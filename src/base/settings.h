/* YAML as a small tree with positions, for front matter, themes and benchfolio.yaml. */
#pragma once

#include "base/error.h"

typedef enum { BF_SETTING_TEXT, BF_SETTING_LIST, BF_SETTING_MAP } BfSettingKind;

typedef struct {
    BfSettingKind kind;
    BfPosition position; /* of the name, inside a map */
    char *name;          /* NULL outside a map */
    char *text;          /* BF_SETTING_TEXT only; empty where no value was given */
    GPtrArray *items;    /* BfSetting *, in file order; empty for text */
} BfSetting;

/* Parses one document whose top is a map; an empty one gives an empty map. `start` is where the
 * text begins in its file. Aliases and repeated names are errors. */
BfSetting *bf_settings_parse(const char *text, gsize length, BfPosition start, GError **error);
BfSetting *bf_settings_load(const char *path, GError **error);
void bf_setting_free(BfSetting *setting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfSetting, bf_setting_free)

/* NULL if the map has no such name. */
const BfSetting *bf_setting_get(const BfSetting *map, const char *name);

gboolean bf_setting_expect(const BfSetting *setting, BfSettingKind kind, GError **error);

/* Fails, with the nearest match, unless this is a map with only names of the NULL-ended list. */
gboolean bf_setting_check_names(const BfSetting *map, const char *const *known, GError **error);

/* These replace *value if the map has the name, and fail if it holds another kind of value. */
gboolean bf_setting_read_text(const BfSetting *map, const char *name, char **value, GError **error);
gboolean bf_setting_read_flag(const BfSetting *map, const char *name, gboolean *value,
                              GError **error);
