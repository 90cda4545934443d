/* The loaded templates, as the writers in this folder use them. */
#pragma once

#include "html/html.h"
#include "mustache/mustache.h"

/* Appends a built-in template, or the user's in its place, by its name without the ending. */
gboolean bf_templates_render(const BfTemplates *templates, const char *name, const json_t *data,
                             GString *out, GError **error);

/* The same, with variables that are made only if the template asks for them. */
gboolean bf_templates_render_supplied(const BfTemplates *templates, const char *name, json_t *data,
                                      BfSupplier supplier, GString *out, GError **error);

/* Renders into a new file of the set. `size_hint` saves growing a large page step by step. */
gboolean bf_templates_add_file(const BfTemplates *templates, const char *name, const json_t *data,
                               gsize size_hint, BfFileSet *files, const char *path, GError **error);

/* The contents of a file that is no template, such as "style.css". */
GBytes *bf_templates_get_file(const BfTemplates *templates, const char *file);
