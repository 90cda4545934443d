#include "draw/subset.h"

#include <hb-subset.h>

static const struct {
    gunichar first, last;
} WEB_RANGES[] = {
    {0x20, 0x7e},     {0xa0, 0x17f},    {0x218, 0x21b},   {0x394, 0x394},   {0x3bc, 0x3bc},
    {0x3c3, 0x3c3},   {0x2009, 0x2009}, {0x2010, 0x2026}, {0x202f, 0x2033}, {0x2039, 0x203a},
    {0x20ac, 0x20ac}, {0x2122, 0x2122}, {0x2190, 0x2193}, {0x2212, 0x2212}, {0x2248, 0x2248},
    {0x2260, 0x2260}, {0x2264, 0x2265}, {0x25b2, 0x25b3}, {0x25bc, 0x25bd}, {0x2713, 0x2713},
    {0x2717, 0x2717},
};

hb_set_t *bf_web_characters_new(void) {
    hb_set_t *characters = hb_set_create();
    for (gsize i = 0; i < G_N_ELEMENTS(WEB_RANGES); i++)
        hb_set_add_range(characters, WEB_RANGES[i].first, WEB_RANGES[i].last);
    return characters;
}

gboolean bf_is_web_character(gunichar character) {
    for (gsize i = 0; i < G_N_ELEMENTS(WEB_RANGES) && character >= WEB_RANGES[i].first; i++)
        if (character <= WEB_RANGES[i].last)
            return TRUE;
    return FALSE;
}

static void choose_features(hb_subset_input_t *input) {
    static const char *const kept[] = {
        "kern", "tnum", "mark", "mkmk", "ccmp", "rvrn", /* and for joined scripts: */
        "init", "medi", "fina", "isol", "rlig", "curs", "nukt", "akhn", "rphf",
        "rkrf", "pref", "blwf", "half", "abvf", "pstf", "vatu", "cjct", "pres",
        "abvs", "blws", "psts", "haln", "dist", "abvm", "blwm",
    };
    hb_set_t *features = hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG);
    hb_set_clear(features);
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
        hb_set_add(features, hb_tag_from_string(kept[i], -1));
}

GBytes *bf_subset_font(hb_face_t *face, const hb_set_t *characters) {
    enum { NAME_LICENCE = 13, NAME_LICENCE_URL = 14 };
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (!input)
        return NULL;
    hb_set_union(hb_subset_input_unicode_set(input), characters);
    hb_set_add_range(hb_subset_input_set(input, HB_SUBSET_SETS_NAME_ID), NAME_LICENCE,
                     NAME_LICENCE_URL);
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_NOTDEF_OUTLINE |
                                         HB_SUBSET_FLAGS_DESUBROUTINIZE);
    choose_features(input);
    hb_face_t *subset = hb_subset_or_fail(face, input);
    hb_subset_input_destroy(input);
    if (!subset)
        return NULL;

    hb_blob_t *blob = hb_face_reference_blob(subset);
    unsigned size = 0;
    const char *data = hb_blob_get_data(blob, &size);
    GBytes *font = size > 0 ? g_bytes_new(data, size) : NULL;
    hb_blob_destroy(blob);
    hb_face_destroy(subset);
    return font;
}
