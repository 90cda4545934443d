/* Where fonts are found, through fontconfig. Private to this layer. */
#pragma once

#include "draw/fonts.h"

#include <fontconfig/fontconfig.h>

#define BF_FACE_COUNT (BF_FACE_MONO + 1)

typedef struct {
    char *path;
    int index;          /* as fontconfig has it: a face of a collection, and a named instance */
    gboolean embolden;  /* the family has no bold of its own */
    gboolean slant;     /* nor an italic */
    const char *prefix; /* of a bundled family's files; else NULL */
} BfFontFile;

/* A file of a bundled family, as the build put it in a folder of fonts/. */
char *bf_font_file_get_prepared(const BfFontFile *file, BfFace face, const char *folder);

/* This file alone. `synthetic` adds the rules of fonts/fonts.conf, which make a bold or slant. */
FcConfig *bf_font_config_new_for_file(const char *path, gboolean synthetic);

/* Those rules over the theme's, the bundled and the machine's fonts. Slow to start. */
FcConfig *bf_font_config_new_for_machine(const BfTheme *theme);

/* Fills in the file of one face of the theme's families. Fails if the family is not there. */
gboolean bf_font_file_find(FcConfig *config, const BfTheme *theme, BfFace face, BfFontFile *file,
                           GError **error);

static inline gboolean bf_face_is_bold(BfFace face) {
    return face == BF_FACE_BOLD || face == BF_FACE_BOLD_ITALIC;
}

static inline gboolean bf_face_is_italic(BfFace face) {
    return face == BF_FACE_ITALIC || face == BF_FACE_BOLD_ITALIC;
}

static inline const char *bf_face_family(const BfTheme *theme, BfFace face) {
    return face == BF_FACE_MONO ? bf_theme_get_mono_family(theme) : bf_theme_get_font_family(theme);
}
