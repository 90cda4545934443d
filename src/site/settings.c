#include "site/settings.h"

#include "base/settings.h"
#include "base/text.h"
#include "load/search.h"
#include "phrases/fill.h"

#include <string.h>

gboolean bf_site_settings_set_url(BfSiteSettings *settings, const char *url, BfPosition position,
                                  GError **error) {
    g_autoptr(GUri) parsed = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    const char *scheme = parsed ? g_uri_get_scheme(parsed) : "";
    const char *host = parsed ? g_uri_get_host(parsed) : NULL;
    if (!(g_str_equal(scheme, "http") || g_str_equal(scheme, "https")) || !host || !*host ||
        g_uri_get_userinfo(parsed) || g_uri_get_query(parsed) || g_uri_get_fragment(parsed) ||
        strpbrk(url, " \t\n\"<>\\") || !g_utf8_validate(url, -1, NULL))
        return bf_fail(error, BF_ERROR_USAGE, position,
                       "the base URL must be like https://example.org/benchmarks/, with no space, "
                       "password, query or fragment");
    g_free(settings->base_url);
    settings->base_url = g_strconcat(url, g_str_has_suffix(url, "/") ? "" : "/", NULL);
    return TRUE;
}

gboolean bf_site_settings_set_paper(BfSiteSettings *settings, const char *paper,
                                    BfPosition position, GError **error) {
    gboolean letter = g_ascii_strcasecmp(paper, "letter") == 0;
    settings->paper = letter ? BF_PAPER_LETTER : BF_PAPER_A4;
    return letter || g_ascii_strcasecmp(paper, "a4") == 0 ||
           bf_fail(error, BF_ERROR_USAGE, position, "the paper must be a4 or letter, not \"%s\"",
                   paper);
}

gboolean bf_site_settings_set_templates(BfSiteSettings *settings, const char *folder,
                                        BfPosition position, GError **error) {
    g_autofree char *path =
        position.file ? bf_path_beside(position.file, folder) : g_strdup(folder);
    bf_set_text(&settings->templates, path);
    return g_file_test(path, G_FILE_TEST_IS_DIR) ||
           bf_fail(error, BF_ERROR_USAGE, position, "there is no folder of templates at %s", path);
}

static gboolean read_colours(GPtrArray *colours, const BfSetting *map, GError **error) {
    if (map && !bf_setting_expect(map, BF_SETTING_MAP, error))
        return FALSE;
    for (guint i = 0; map && i < map->items->len; i++) {
        const BfSetting *pair = map->items->pdata[i];
        if (!bf_setting_expect(pair, BF_SETTING_TEXT, error))
            return FALSE;
        bf_choices_add(colours, pair->name, pair->text, pair->position);
    }
    return bf_colours_check(colours, error);
}

static gboolean read_settings(BfSiteSettings *settings, const BfSetting *file, GError **error) {
    static const char *const names[] = {"title", "author", "url",         "paper", "templates",
                                        "keep",  "colors", "sign-charts", NULL};
    static const struct {
        const char *name;
        gboolean (*set)(BfSiteSettings *, const char *, BfPosition, GError **);
    } checked[] = {
        {"url", bf_site_settings_set_url},
        {"paper", bf_site_settings_set_paper},
        {"templates", bf_site_settings_set_templates},
    };
    if (!bf_setting_check_names(file, names, error) ||
        !bf_setting_read_text(file, "title", &settings->title, error) ||
        !bf_setting_read_text(file, "author", &settings->author, error) ||
        !read_colours(settings->colours, bf_setting_get(file, "colors"), error) ||
        !bf_setting_read_flag(file, "sign-charts", &settings->sign_charts, error) ||
        !bf_setting_read_flag(file, "keep", &settings->keep, error))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(checked); i++) {
        const BfSetting *setting = bf_setting_get(file, checked[i].name);
        if (setting && !(bf_setting_expect(setting, BF_SETTING_TEXT, error) &&
                         checked[i].set(settings, setting->text, setting->position, error)))
            return FALSE;
    }
    return TRUE;
}

BfSiteSettings *bf_site_settings_load(const char *path, GError **error) {
    g_autoptr(BfSiteSettings) settings = g_new(BfSiteSettings, 1);
    *settings = (BfSiteSettings){.file = g_strdup(path),
                                 .title = g_strdup("Benchmark reports"),
                                 .author = g_strdup(""),
                                 .paper = BF_PAPER_A4,
                                 .colours = bf_choices_new(),
                                 .html = TRUE,
                                 .pdf = TRUE};
    if (!path)
        return g_steal_pointer(&settings);
    g_autoptr(BfSetting) file = bf_settings_load(path, error);
    return file && read_settings(settings, file, error) ? g_steal_pointer(&settings) : NULL;
}

void bf_site_settings_free(BfSiteSettings *settings) {
    g_free(settings->file);
    g_free(settings->title);
    g_free(settings->author);
    g_free(settings->base_url);
    g_free(settings->templates);
    g_ptr_array_unref(settings->colours);
    g_free(settings);
}

char *bf_site_settings_find(const GPtrArray *inputs) {
    for (guint i = 0; i < inputs->len; i++) {
        g_autofree char *path = g_build_filename(inputs->pdata[i], BF_SITE_SETTINGS_FILE, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return g_file_test(BF_SITE_SETTINGS_FILE, G_FILE_TEST_IS_REGULAR)
               ? g_strdup(BF_SITE_SETTINGS_FILE)
               : NULL;
}

void bf_site_sign_charts(const BfSiteSettings *settings, const BfStudy *study,
                         const GPtrArray *charts) {
    const GPtrArray *credits = study->source->selection->credits;
    g_autoptr(GString) credit = g_string_new(NULL);
    for (guint i = 0; i < credits->len; i++)
        g_string_append_printf(credit, "%s%s", i > 0 ? " · " : "",
                               ((const BfChoice *)credits->pdata[i])->pattern);
    g_autofree char *source =
        credits->len == 0 && settings->sign_charts && *study->dataset->source_url
            ? bf_fill("chart-credit", "url", study->dataset->source_url)
            : NULL;
    for (guint i = 0; i < charts->len; i++)
        bf_chart_sign(charts->pdata[i], settings->sign_charts ? settings->title : NULL,
                      credit->len > 0 ? credit->str : source);
}

BfDocument *bf_site_write_document(const BfSiteSettings *settings, BfStudy *study,
                                   const BfInput *input, GError **error) {
    /* Writing may analyse the data again. */
    study->source->selection->site_colours = settings->colours;
    bf_analysis_add_colours(study->analysis, settings->colours);
    BfDocument *document = bf_study_write(study, input, error);
    if (document)
        bf_site_sign_charts(settings, study, document->charts);
    return document;
}
