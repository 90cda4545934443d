#include "html/templates.h"

static void append_file(GString *css, const BfTemplates *templates, const char *file) {
    gsize size = 0;
    const char *text = g_bytes_get_data(bf_templates_get_file(templates, file), &size);
    g_string_append_c(css, '\n');
    g_string_append_len(css, text, (gssize)size);
}

gboolean bf_html_add_assets(BfFileSet *files, const BfTemplates *templates, BfFonts *fonts,
                            GError **error) {
    const BfTheme *theme = bf_fonts_get_theme(fonts);
    g_autoptr(GString) css = g_string_new(NULL);
    if (!bf_fonts_add_web_assets(fonts, files, css, error))
        return FALSE;
    bf_theme_append_css(theme, css);
    append_file(css, templates, "base.css");
    append_file(css, templates, "style.css");
    append_file(css, templates, "custom.css");
    bf_file_set_add(files, "assets/style.css", g_string_free_to_bytes(g_steal_pointer(&css)));
    static const char *const copied[] = {"search.js", "download.js", "explore.js", "explore.css",
                                         "icon.svg"};
    for (gsize i = 0; i < G_N_ELEMENTS(copied); i++) {
        g_autofree char *path = g_strconcat("assets/", copied[i], NULL);
        bf_file_set_add(files, path, g_bytes_ref(bf_templates_get_file(templates, copied[i])));
    }

    GBytes *dark_logo = bf_theme_get_scheme_logo(theme, BF_SCHEME_DARK);
    if (dark_logo != bf_theme_get_logo_bytes(theme))
        bf_file_set_add(files, "assets/logo-dark.png", g_bytes_ref(dark_logo));
    const char *logo_path = bf_theme_get_logo(theme);
    GBytes *logo = logo_path ? bf_file_read(logo_path, error) : NULL;
    if (logo)
        bf_file_set_add(files, "assets/logo.png", logo);
    return logo || !logo_path;
}
