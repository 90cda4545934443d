#include "base/text.h"
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "phrases/phrasebook.h"
#include "site/guard.h"

#include <math.h>
#include <string.h>

#define PIXELS_PER_INCH 96.0
#define PAPER_MARGIN 3
/* Of the smallest text's size: below this, a figure is hard to read. */
#define LEAST_TEXT_SCALE 0.7

enum { SVG, PNG, PDF };
static const char *const formats[] = {"svg", "png", "pdf", NULL};

typedef struct {
    const char *folder;
    guint formats; /* one bit for each */
    BfScheme scheme;
    BfFigureSize size;
    double scale;
} Request;

/* Pixels measure the chart alone; millimetres and inches the whole file, and set *on_paper. */
static gboolean read_length(const BfArguments *arguments, const char *name, double least,
                            double *pixels, gboolean *on_paper, GError **error) {
    static const struct {
        const char *suffix;
        double pixels;
    } units[] = {{"mm", PIXELS_PER_INCH / 25.4}, {"in", PIXELS_PER_INCH}, {"px", 1}, {"", 1}};
    const char *text = bf_arguments_get(arguments, name);
    if (!text)
        return TRUE;
    gsize unit = 0;
    while (!g_str_has_suffix(text, units[unit].suffix))
        unit++;
    g_autofree char *digits = g_strndup(text, strlen(text) - strlen(units[unit].suffix));
    BfPrinted number = bf_printed_parse(g_strchomp(digits), -1);
    *on_paper = units[unit].pixels != 1;
    *pixels = *on_paper ? number.value * units[unit].pixels : round(number.value);
    return (number.known && *pixels >= (*on_paper ? PIXELS_PER_INCH : least) && *pixels <= 4000) ||
           bf_fail(error, BF_ERROR_USAGE, (BfPosition){0},
                   "--%s takes a number from %g to 4000, or from 1 to 41 inches as in 3.3in or "
                   "85mm, not \"%s\"",
                   name, least, text);
}

static gboolean read_size(const BfArguments *arguments, BfFigureSize *size, GError **error) {
    if (bf_arguments_get(arguments, "preset") &&
        (bf_arguments_get(arguments, "width") || bf_arguments_get(arguments, "height")))
        return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0},
                       "--preset sets the width and height; use --scale for a larger picture");
    if (bf_arguments_choose(arguments, "preset", "16:9"))
        *size = (BfFigureSize){.width = 1780, .height = 940, .margin = 70};
    else if (bf_arguments_choose(arguments, "preset", "square"))
        *size = (BfFigureSize){.width = 970, .height = 970, .margin = 55};
    else
        *size = (BfFigureSize){.width = BF_CHART_WIDTH, .margin = BF_FIGURE_MARGIN};
    size->bare = bf_arguments_get(arguments, "bare") != NULL;
    gboolean whole_height = FALSE;
    if (!read_length(arguments, "width", 300, &size->width, &size->on_paper, error) ||
        !read_length(arguments, "height", 100, &size->height, &whole_height, error))
        return FALSE;
    size->margin = size->on_paper ? PAPER_MARGIN : size->margin;
    size->width -= size->on_paper ? 2 * size->margin : 0;
    size->height -= whole_height ? 2 * size->margin : 0;
    return TRUE;
}

static gboolean read_request(const BfArguments *arguments, Request *request, GError **error) {
    *request = (Request){bf_arguments_get(arguments, "output"), .scale = 1};
    if (!request->folder)
        return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "name a folder with -o DIR");
    for (guint format = 0; formats[format]; format++)
        if (bf_arguments_choose(arguments, "format", formats[format]))
            request->formats |= 1u << format;
    request->formats = request->formats ? request->formats : 1u << SVG;
    request->scheme = bf_arguments_choose(arguments, "theme", "dark")    ? BF_SCHEME_DARK
                      : bf_arguments_choose(arguments, "theme", "print") ? BF_SCHEME_PRINT
                                                                         : BF_SCHEME_LIGHT;
    return read_size(arguments, &request->size, error) &&
           bf_arguments_read_number(arguments, "scale", 0.25, 8, &request->scale, error);
}

static gboolean have_same_baselines(const BfAnalysis *a, const BfAnalysis *b) {
    for (guint run = 0; run < a->dataset->runs->len; run++)
        if ((a->runs[run].comparison < 0) != (b->runs[run].comparison < 0))
            return FALSE;
    return TRUE;
}

/* The article's charts, with their titles and marks, then the data's other charts. `own` may be
 * NULL. */
static GPtrArray *list_charts(const GPtrArray *own, const GPtrArray *standard) {
    GPtrArray *charts = g_ptr_array_new();
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    const GPtrArray *lists[] = {own, standard};
    for (gsize list = own ? 0 : 1; list < G_N_ELEMENTS(lists); list++)
        for (guint i = 0; i < lists[list]->len; i++)
            if (g_hash_table_add(names, (gpointer)bf_chart_get_name(lists[list]->pdata[i])))
                g_ptr_array_add(charts, lists[list]->pdata[i]);
    return charts;
}

static GPtrArray *choose_charts(const BfArguments *arguments, GPtrArray *charts, GError **error) {
    g_autoptr(GPtrArray) patterns = bf_arguments_get_all(arguments, "chart");
    if (patterns->len == 0)
        return g_ptr_array_ref(charts);
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint p = 0; p < patterns->len; p++) {
        g_autoptr(GPtrArray) misses = g_ptr_array_new();
        for (guint i = 0; i < charts->len; i++) {
            const char *name = bf_chart_get_name(charts->pdata[i]);
            if (!bf_glob_matches(patterns->pdata[p], name))
                g_ptr_array_add(misses, (gpointer)name);
            else if (g_hash_table_add(seen, charts->pdata[i]))
                g_ptr_array_add(chosen, charts->pdata[i]);
        }
        if (misses->len == charts->len) {
            g_autofree char *suggestion = bf_suggest(patterns->pdata[p], misses);
            bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "no figure matches \"%s\"%s",
                    (const char *)patterns->pdata[p], suggestion);
            return NULL;
        }
    }
    return g_steal_pointer(&chosen);
}

static GBytes *encode(const BfChart *chart, const BfScene *scene, guint format,
                      const Request *request, GError **error) {
    BfScheme scheme = request->scheme;
    if (format == SVG)
        return bf_scene_to_svg(scene, scheme, bf_chart_get_alt(chart), TRUE);
    if (format == PNG)
        return bf_scene_to_png(scene, scheme, request->scale, error);
    return bf_scene_to_pdf(scene, scheme, bf_chart_get_title(chart), error);
}

static char *make_path(const BfChart *chart, const Request *request, guint format) {
    g_autofree char *name = g_strjoin(".", bf_chart_get_name(chart), formats[format], NULL);
    return g_build_filename(request->folder, name, NULL);
}

static gboolean spare_inputs(BfGuard *guard, const GPtrArray *charts, const Request *request,
                             GError **error) {
    for (guint i = 0; i < charts->len; i++) {
        for (guint format = 0; formats[format]; format++) {
            g_autofree char *path = make_path(charts->pdata[i], request, format);
            if ((request->formats & 1u << format) && !bf_guard_check(guard, path, error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean write_chart(const BfChart *chart, BfFonts *fonts, const Request *request,
                            guint *written, GPtrArray *cramped, GError **error) {
    double scale = 1;
    g_autoptr(BfScene) scene = bf_chart_layout_figure(chart, fonts, &request->size, &scale);
    if (scale < LEAST_TEXT_SCALE)
        g_ptr_array_add(cramped, (gpointer)bf_chart_get_name(chart));
    for (guint format = 0; formats[format]; format++) {
        if (!(request->formats & 1u << format))
            continue;
        g_autofree char *path = make_path(chart, request, format);
        g_autoptr(GBytes) contents = encode(chart, scene, format, request, error);
        if (!contents)
            g_prefix_error(error, "%s.%s: ", bf_chart_get_name(chart), formats[format]);
        if (!contents || !bf_file_write(path, contents, error))
            return FALSE;
        (*written)++;
    }
    return TRUE;
}

static gboolean write_charts(const GPtrArray *charts, BfFonts *fonts, const Request *request,
                             GError **error) {
    g_autoptr(GPtrArray) cramped = g_ptr_array_new();
    guint written = 0;
    for (guint i = 0; i < charts->len; i++) {
        bf_progress_show(i, charts->len);
        gboolean done = write_chart(charts->pdata[i], fonts, request, &written, cramped, error);
        bf_progress_clear();
        if (!done)
            return FALSE;
    }
    if (cramped->len > 0)
        bf_print_line("warning: to fit, the text of %u figure%s is under %.0f%% of its usual size, "
                      "as in %s; give more height, or choose fewer runs or tests",
                      cramped->len, bf_plural(cramped->len), LEAST_TEXT_SCALE * 100,
                      (const char *)cramped->pdata[0]);
    bf_print_line("Wrote %u file%s to %s", written, bf_plural(written), request->folder);
    return TRUE;
}

BfExit bf_command_figures(const BfArguments *arguments, GError **error) {
    Request request;
    if (!read_request(arguments, &request, error))
        return BF_EXIT_UNUSABLE;
    g_autoptr(BfSiteSettings) settings = bf_load_site_settings(arguments, arguments->inputs, error);
    g_autoptr(BfPhrasebook) book = settings ? bf_phrasebook_load(settings->templates, error) : NULL;
    bf_phrasebook_use(book);
    g_autoptr(BfTheme) theme = book ? bf_theme_load(settings->templates, error) : NULL;
    g_autoptr(BfFonts) fonts = theme ? bf_fonts_new(theme, error) : NULL;
    g_autoptr(BfInput) input = NULL;
    g_autoptr(BfStudy) study = fonts ? bf_load_combined(arguments, &input, error) : NULL;
    g_autoptr(BfAnalysis) usual =
        study ? bf_analysis_new(study->dataset, study->source->selection, error) : NULL;
    g_autoptr(BfDocument) document =
        usual ? bf_site_write_document(settings, study, input, error) : NULL;
    if (!document)
        return BF_EXIT_UNUSABLE;

    /* Figures of bare data keep the usual baseline, where an automatic article may not. */
    gboolean agree = have_same_baselines(usual, study->analysis);
    bf_analysis_add_colours(usual, settings->colours);
    g_autoptr(GPtrArray) standard = bf_charts_new_all(agree ? study->analysis : usual);
    bf_site_sign_charts(settings, study, standard);
    g_autoptr(GPtrArray) charts =
        list_charts(agree || study->authored ? document->charts : NULL, standard);
    g_autoptr(GPtrArray) chosen = choose_charts(arguments, charts, error);
    g_autoptr(BfGuard) guard = bf_guard_new();
    bf_guard_add_input(guard, input);
    bf_guard_add_settings(guard, settings, theme);
    if (!chosen || !bf_phrasebook_check(error) || !spare_inputs(guard, chosen, &request, error))
        return BF_EXIT_UNUSABLE;
    return write_charts(chosen, fonts, &request, error) && bf_phrasebook_check(error)
               ? BF_EXIT_DONE
               : BF_EXIT_UNUSABLE;
}
