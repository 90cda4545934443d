#include "html/drawings.h"

#include "draw/scene.h"
#include "html/text.h"

#include <string.h>

#define LINK "<a href=\""

/* It takes fonts and colours from the site's style sheet, as a drawing in the page does. */
#define NARROW_FILE_HEAD                                                                           \
    "<?xml-stylesheet href=\"../../../assets/style.css\"?>\n"                                      \
    "<svg xmlns=\"http://www.w3.org/2000/svg\" "                                                   \
    "style=\"width:100%;height:100%;color-scheme:light dark\""

static char *get_path(const BfChart *chart, const char *folder, const char *ending) {
    return g_strconcat(folder, bf_chart_get_name(chart), ending, NULL);
}

static void add_file(const BfBlockWriter *writer, const char *relative, GBytes *contents) {
    g_autofree char *path = g_strconcat(writer->name, "/", relative, NULL);
    bf_file_set_add(writer->files, path, contents);
}

static void add_files(const BfBlockWriter *writer, const BfChart *chart, const BfScene *figure,
                      const BfGrid *grid) {
    g_autofree char *picture = get_path(chart, "figures/", ".svg");
    add_file(writer, picture,
             bf_scene_to_svg(figure, BF_SCHEME_LIGHT, bf_chart_get_alt(chart), FALSE));
    GString *csv = g_string_new(NULL);
    bf_grid_append_csv(grid, csv);
    g_autofree char *numbers = get_path(chart, "figures/", ".csv");
    add_file(writer, numbers, g_string_free_to_bytes(csv));
}

void bf_drawings_add_files(const BfBlockWriter *writer, const BfChart *chart) {
    if (!g_hash_table_add(writer->figures, (gpointer)chart))
        return;
    const BfFigureSize size = {.width = BF_CHART_WIDTH, .margin = BF_FIGURE_MARGIN};
    g_autoptr(BfScene) figure = bf_chart_layout_figure(chart, writer->fonts, &size, NULL);
    g_autoptr(BfGrid) grid = bf_chart_tabulate(chart);
    add_files(writer, chart, figure, grid);
}

static void write_inline(const BfBlockWriter *writer, const BfChart *chart, BfScene *scene,
                         const char *css_class, GString *svg) {
    const BfTheme *theme = bf_fonts_get_theme(writer->fonts);
    for (BfScheme scheme = BF_SCHEME_LIGHT; scheme <= BF_SCHEME_DARK; scheme++) {
        GBytes *logo = bf_theme_get_scheme_logo(theme, scheme);
        if (logo)
            scene->logo_hrefs[scheme] = logo == bf_theme_get_logo_bytes(theme)
                                            ? "../assets/logo.png"
                                            : "../assets/logo-dark.png";
    }
    bf_scene_resolve_links(scene, bf_blocks_locate, (gpointer)writer);
    bf_scene_append_inline_svg(scene, g_string_truncate(svg, 0), css_class,
                               bf_chart_get_alt(chart));
    g_autofree char *marked = g_strdup_printf(LINK "%c", BF_PAGE_LINK_MARK);
    g_string_replace(svg, LINK, marked, 0);
}

/* Few readers unfold a chart on a phone, so its narrow drawing is a file that only they load.
 * Links keep it in the page, since they depend on which page that is. */
static void set_narrow_file(const BfBlockWriter *writer, const BfChart *chart, const GString *svg,
                            double height, gboolean is_new, json_t *data) {
    if (!writer->folded || strstr(svg->str, LINK)) {
        bf_variable_set_flag(data, "narrow", FALSE);
        return;
    }
    g_autofree char *path = get_path(chart, "figures/narrow/", ".svg");
    json_t *narrow = bf_variable_add_object(data, "narrow");
    bf_variable_set_path(narrow, "href", path);
    bf_variable_set_number(narrow, "width", BF_CHART_NARROW_WIDTH);
    bf_variable_set_number(narrow, "height", (guint)(height + 0.5));
    if (!is_new)
        return;
    GString *file = g_string_append(g_string_new(NARROW_FILE_HEAD), svg->str + strlen("<svg"));
    g_string_replace(file, " href=\"../assets/", " href=\"../../../assets/", 0);
    add_file(writer, path, g_string_free_to_bytes(file));
}

void bf_drawings_set(const BfBlockWriter *writer, const BfChart *chart, const BfGrid *grid,
                     json_t *data) {
    g_autoptr(BfScene) alone = NULL;
    g_autoptr(BfScene) wide = bf_chart_layout_with_figure(chart, writer->fonts, &alone);
    g_autoptr(BfScene) narrow = bf_chart_layout(chart, writer->fonts, BF_CHART_NARROW_WIDTH);
    gboolean is_new = g_hash_table_add(writer->figures, (gpointer)chart);
    if (is_new)
        add_files(writer, chart, alone, grid);
    g_autofree char *figure = get_path(chart, "figures/", ".svg");
    g_autofree char *numbers = get_path(chart, "figures/", ".csv");
    g_autofree char *download = g_strjoin("-", writer->name, bf_chart_get_name(chart), NULL);
    bf_variable_set_path(data, "svg", figure);
    bf_variable_set_path(data, "csv", numbers);
    bf_variable_set_text(data, "download", download);

    g_autoptr(GString) svg = g_string_sized_new(8000);
    write_inline(writer, chart, wide, "wide", svg);
    bf_variable_set_html(data, "wide_svg", svg);
    write_inline(writer, chart, narrow, "narrow", svg);
    bf_variable_set_html(data, "narrow_svg", svg);
    set_narrow_file(writer, chart, svg, narrow->height, is_new, data);
}
