#include "html/drawings.h"

#include "base/escape.h"
#include "draw/scene.h"
#include "html/text.h"
#include "phrases/fill.h"

#define LINK "<a href=\""

/* From a page, and from a file in BF_FOLDED_FOLDER. */
#define PAGE_ASSETS "../assets/"
#define FOLDED_ASSETS "../../../assets/"

/* It takes fonts and colours from the site's style sheet, as a drawing in the page does. */
#define FOLDED_HEAD                                                                                \
    "<?xml-stylesheet href=\"" FOLDED_ASSETS "style.css\"?>\n"                                     \
    "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"layouts\" role=\"img\" aria-label=\""
#define FOLDED_FOOT "<script href=\"" FOLDED_ASSETS "download.js\"/></svg>\n"

typedef struct {
    const BfBlockWriter *writer;
    const BfChart *chart;
    BfScene *wide, *narrow;
    BfGrid *grid;
} Drawings;

static char *get_path(const BfChart *chart, const char *folder, const char *ending) {
    return g_strconcat(folder, bf_chart_get_name(chart), ending, NULL);
}

/* True the first time that it is asked about a path, since an article may show a chart twice. */
static gboolean is_new(const BfBlockWriter *writer, const char *path) {
    return g_hash_table_add(writer->figures, g_strdup(path));
}

static void add_file(const BfBlockWriter *writer, const char *relative, GBytes *contents) {
    g_autofree char *path = g_strconcat(writer->name, "/", relative, NULL);
    bf_file_set_add(writer->files, path, contents);
}

static void add_downloads(const BfBlockWriter *writer, const BfChart *chart, const BfScene *figure,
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
    g_autofree char *picture = get_path(chart, "figures/", ".svg");
    if (!is_new(writer, picture))
        return;
    const BfFigureSize size = {.width = BF_CHART_WIDTH, .margin = BF_FIGURE_MARGIN};
    g_autoptr(BfScene) figure = bf_chart_layout_figure(chart, writer->fonts, &size, NULL);
    g_autoptr(BfGrid) grid = bf_chart_tabulate(chart);
    add_downloads(writer, chart, figure, grid);
}

void bf_drawings_set_links(const BfBlockWriter *writer, const BfChart *chart, json_t *data) {
    g_autofree char *picture = get_path(chart, "figures/", ".svg");
    g_autofree char *numbers = get_path(chart, "figures/", ".csv");
    g_autofree char *download = g_strjoin("-", writer->name, bf_chart_get_name(chart), NULL);
    bf_variable_set_path(data, "svg", picture);
    bf_variable_set_path(data, "csv", numbers);
    bf_variable_set_text(data, "download", download);
}

static void append_svg(const Drawings *drawings, const BfScene *scene, gboolean in_page,
                       GString *out) {
    static const char *const logos[2][2] = {
        {FOLDED_ASSETS "logo.png", FOLDED_ASSETS "logo-dark.png"},
        {PAGE_ASSETS "logo.png", PAGE_ASSETS "logo-dark.png"}};
    const BfTheme *theme = bf_fonts_get_theme(drawings->writer->fonts);
    BfInlineSvg options = {.css_class = scene == drawings->wide ? "wide" : "narrow",
                           .alt = in_page ? bf_chart_get_alt(drawings->chart) : NULL};
    for (BfScheme scheme = BF_SCHEME_LIGHT; scheme <= BF_SCHEME_DARK; scheme++) {
        GBytes *logo = bf_theme_get_scheme_logo(theme, scheme);
        if (logo)
            options.logo_hrefs[scheme] = logos[in_page][logo != bf_theme_get_logo_bytes(theme)];
    }
    bf_scene_append_inline_svg(scene, out, &options);
}

static void set_inline(const Drawings *drawings, const BfScene *scene, json_t *data,
                       const char *name) {
    g_autoptr(GString) svg = g_string_sized_new(8000);
    append_svg(drawings, scene, TRUE, svg);
    if (scene->resolved_links > 0)
        g_string_replace(svg, LINK, LINK BF_PAGE_LINK_MARK, 0);
    bf_variable_set_html(data, name, svg);
}

static void set_shape(json_t *file, const char *name, const BfScene *scene) {
    g_autofree char *ratio = g_strdup_printf("%u/%u", (guint)scene->width, (guint)scene->height);
    bf_variable_set_text(file, name, ratio);
}

/* A reader opens few of the folded charts, so both layouts of one are a file that its page and
 * all.html share. Links keep a chart in the page, since they depend on which page that is. */
static void set_file(const Drawings *drawings, json_t *data) {
    if (!drawings->writer->folded || drawings->wide->resolved_links > 0) {
        bf_variable_set_flag(data, "file", FALSE);
        return;
    }
    g_autofree char *path = get_path(drawings->chart, BF_FOLDED_FOLDER, ".svg");
    json_t *file = bf_variable_add_object(data, "file");
    bf_variable_set_path(file, "href", path);
    set_shape(file, "wide", drawings->wide);
    set_shape(file, "narrow", drawings->narrow);
    if (!is_new(drawings->writer, path))
        return;
    GString *svg = g_string_append(g_string_sized_new(8000), FOLDED_HEAD);
    bf_escape_xml(svg, bf_chart_get_alt(drawings->chart));
    append_svg(drawings, drawings->wide, FALSE, g_string_append(svg, "\">"));
    append_svg(drawings, drawings->narrow, FALSE, svg);
    add_file(drawings->writer, path, g_string_free_to_bytes(g_string_append(svg, FOLDED_FOOT)));
}

static void set_table(const Drawings *drawings, json_t *data) {
    g_autoptr(GString) html = g_string_new(NULL);
    bf_html_append_grid(drawings->grid, html);
    g_autofree char *label =
        bf_fill("note-chart-table", "title", bf_chart_get_title(drawings->chart), "subtitle",
                bf_chart_get_subtitle(drawings->chart));
    bf_blocks_set_table(bf_variable_add_object(data, "table"), html, label, NULL);
}

/* A template uses only some of these, and which depends on the chart. */
static void supply(const char *name, json_t *data, gpointer user_data) {
    const Drawings *drawings = user_data;
    if (g_str_equal(name, "wide_svg"))
        set_inline(drawings, drawings->wide, data, name);
    else if (g_str_equal(name, "narrow_svg"))
        set_inline(drawings, drawings->narrow, data, name);
    else if (g_str_equal(name, "file"))
        set_file(drawings, data);
    else if (g_str_equal(name, "table"))
        set_table(drawings, data);
}

gboolean bf_drawings_append(const BfBlockWriter *writer, const BfChart *chart, json_t *data,
                            GString *out, GError **error) {
    g_autoptr(BfScene) figure = NULL;
    g_autoptr(BfScene) wide = bf_chart_layout_with_figure(chart, writer->fonts, &figure);
    g_autoptr(BfScene) narrow = bf_chart_layout(chart, writer->fonts, BF_CHART_NARROW_WIDTH);
    g_autoptr(BfGrid) grid = bf_chart_tabulate(chart);
    bf_scene_resolve_links(wide, bf_blocks_locate, (gpointer)writer);
    bf_scene_resolve_links(narrow, bf_blocks_locate, (gpointer)writer);

    g_autofree char *picture = get_path(chart, "figures/", ".svg");
    if (is_new(writer, picture))
        add_downloads(writer, chart, figure, grid);
    bf_drawings_set_links(writer, chart, data);
    Drawings drawings = {writer, chart, wide, narrow, grid};
    return bf_templates_render_supplied(writer->templates, "chart", data,
                                        (BfSupplier){supply, &drawings}, out, error);
}
