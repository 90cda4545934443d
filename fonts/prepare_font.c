/* Run by the build: prepare_font SOURCE BUNDLED WEB TABULAR. It cuts a font down ahead of time,
 * which spares every run of the program that work. */
#include "draw/subset.h"

#include <stdio.h>

static gboolean write_subset(hb_face_t *face, hb_set_t *characters, const char *path) {
    g_autoptr(GBytes) font = bf_subset_font(face, characters);
    g_autoptr(GError) error = NULL;
    hb_set_destroy(characters);
    if (font && g_file_set_contents(path, g_bytes_get_data(font, NULL),
                                    (gssize)g_bytes_get_size(font), &error))
        return TRUE;
    fprintf(stderr, "%s: %s\n", path, error ? error->message : "the source is not a usable font");
    return FALSE;
}

/* Inter gives its tabular digits private-use code points, which cairo would take for their text. */
static hb_set_t *public_characters(hb_face_t *face) {
    hb_set_t *characters = hb_set_create();
    hb_face_collect_unicodes(face, characters);
    hb_set_del_range(characters, 0xe000, 0xf8ff);
    return characters;
}

int main(int argc, char **argv) {
    if (argc != 5) {
        fputs("usage: prepare_font SOURCE BUNDLED WEB TABULAR\n", stderr);
        return 2;
    }
    hb_blob_t *blob = hb_blob_create_from_file(argv[1]);
    hb_face_t *face = hb_face_create(blob, 0);
    gboolean written = write_subset(face, public_characters(face), argv[2]) &&
                       write_subset(face, bf_web_characters_new(), argv[3]) &&
                       write_subset(face, bf_web_characters_new(), argv[4]);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return written ? 0 : 1;
}
