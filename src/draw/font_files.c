#include "draw/font_files.h"

#include "base/resources.h"
#include "base/text.h"

/* File by file, so that fontconfig writes no cache for the folder. */
static void add_fonts(FcConfig *config, const char *folder) {
    g_autoptr(GDir) directory = folder ? g_dir_open(folder, 0, NULL) : NULL;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; directory && (name = g_dir_read_name(directory));)
        if (bf_glob_matches("*.?tf", name) || bf_glob_matches("*.?tc", name))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    bf_sort_texts(paths);
    for (guint i = 0; i < paths->len; i++)
        FcConfigAppFontAddFile(config, paths->pdata[i]);
}

/* Pango has fontconfig read the system's rules and list its fonts, which we never use, unless there
 * is a default configuration already. */
static void start_fontconfig(void) {
    static gsize started;
    if (!g_once_init_enter(&started))
        return;
    FcConfig *empty = FcConfigCreate();
    FcConfigSetCurrent(empty);
    FcConfigDestroy(empty);
    g_once_init_leave(&started, TRUE);
}

void bf_fonts_load_system_defaults(void) {
    static gsize loaded;
    if (!g_once_init_enter(&loaded))
        return;
    start_fontconfig();
    FcInitReinitialize();
    g_once_init_leave(&loaded, TRUE);
}

static FcConfig *new_config(void) {
    start_fontconfig();
    g_autofree char *rules = bf_resource_path("fonts/fonts.conf");
    FcConfig *config = FcConfigCreate();
    FcConfigParseAndLoad(config, (const FcChar8 *)rules, FcFalse);
    return config;
}

char *bf_font_file_get_prepared(const BfFontFile *file, BfFace face, const char *folder) {
    static const char *const styles[BF_FACE_COUNT] = {"Regular", "Bold", "Italic", "BoldItalic",
                                                      "Regular"};
    g_autofree char *name =
        g_strdup_printf("fonts/%s/%s-%s.otf", folder, file->prefix, styles[face]);
    return bf_resource_path(name);
}

FcConfig *bf_font_config_new_for_file(const char *path, gboolean synthetic) {
    start_fontconfig();
    FcConfig *config = synthetic ? new_config() : FcConfigCreate();
    FcConfigAppFontAddFile(config, (const FcChar8 *)path);
    return config;
}

FcConfig *bf_font_config_new_for_machine(const BfTheme *theme) {
    g_autofree char *folder = bf_resource_path("fonts");
    g_autofree char *bundled = g_build_filename(folder, "bundled", NULL);
    FcConfig *config = new_config();
    FcConfigBuildFonts(config);
    add_fonts(config, bf_theme_get_font_folder(theme));
    add_fonts(config, folder);
    add_fonts(config, bundled);
    return config;
}

static gboolean is_of_family(FcPattern *font, const char *family) {
    FcChar8 *name;
    for (int i = 0; FcPatternGetString(font, FC_FAMILY, i, &name) == FcResultMatch; i++)
        if (FcStrCmpIgnoreCase(name, (const FcChar8 *)family) == 0)
            return TRUE;
    return FALSE;
}

static gboolean fail_to_find(FcConfig *config, const BfTheme *theme, BfFace face, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) families = g_ptr_array_new();
    for (FcSetName set = FcSetSystem; set <= FcSetApplication; set++) {
        const FcFontSet *fonts = FcConfigGetFonts(config, set);
        FcChar8 *name;
        for (int i = 0; fonts && i < fonts->nfont; i++)
            if (FcPatternGetString(fonts->fonts[i], FC_FAMILY, 0, &name) == FcResultMatch &&
                g_hash_table_add(seen, name))
                g_ptr_array_add(families, name);
    }
    bf_sort_texts(families);
    const char *family = bf_face_family(theme, face);
    g_autofree char *suggestion = bf_suggest(family, families);
    return bf_fail(error, BF_ERROR_TEMPLATE,
                   bf_theme_get_font_position(theme, face == BF_FACE_MONO),
                   "the font \"%s\" is neither installed nor in a fonts folder beside the theme%s",
                   family, suggestion);
}

/* The user's own files come before installed ones of the same family. */
static FcPattern *match_family(FcConfig *config, FcPattern *wanted, const char *family) {
    static const FcSetName sets[] = {FcSetApplication, FcSetSystem};
    for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
        FcFontSet *fonts = FcConfigGetFonts(config, sets[i]);
        FcResult result;
        FcPattern *font = fonts ? FcFontSetMatch(config, &fonts, 1, wanted, &result) : NULL;
        if (font && is_of_family(font, family))
            return font;
        g_clear_pointer(&font, FcPatternDestroy);
    }
    return NULL;
}

gboolean bf_font_file_find(FcConfig *config, const BfTheme *theme, BfFace face, BfFontFile *file,
                           GError **error) {
    const char *family = bf_face_family(theme, face);
    int weight = bf_face_is_bold(face) ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR;
    int slant = bf_face_is_italic(face) ? FC_SLANT_ITALIC : FC_SLANT_ROMAN;
    FcPattern *wanted =
        FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, FC_WEIGHT, FcTypeInteger, weight,
                       FC_SLANT, FcTypeInteger, slant, FC_WIDTH, FcTypeInteger, FC_WIDTH_NORMAL,
                       FC_VARIABLE, FcTypeBool, FcFalse, NULL);
    FcPattern *font = match_family(config, wanted, family);
    FcPatternDestroy(wanted);
    if (!font)
        return fail_to_find(config, theme, face, error);
    FcChar8 *path = NULL;
    FcPatternGetString(font, FC_FILE, 0, &path);
    FcPatternGetInteger(font, FC_INDEX, 0, &file->index);
    FcPatternGetInteger(font, FC_WEIGHT, 0, &weight);
    FcPatternGetInteger(font, FC_SLANT, 0, &slant);
    file->path = g_strdup((const char *)path);
    file->embolden = bf_face_is_bold(face) && weight <= FC_WEIGHT_MEDIUM;
    file->slant = bf_face_is_italic(face) && slant == FC_SLANT_ROMAN;
    FcPatternDestroy(font);
    return TRUE;
}
