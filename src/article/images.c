/* Local images: confined to the article's folder, and recognised by their content. */
#include "article/builder.h"

#include "base/files.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define SVG_SEARCH_LENGTH 4096

void bf_image_free(BfImage *image) {
    g_free(image->source_path);
    g_free(image->link);
    g_free(image->name);
    g_bytes_unref(image->contents);
    g_free(image);
}

static guint read_big_endian(const guchar *bytes, guint count) {
    guint value = 0;
    for (guint i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

/* The size is in the first start-of-frame segment: markers C0 to CF, but for C4, C8 and CC. */
static gboolean measure_jpeg(BfImage *image, const guchar *data, gsize size) {
    for (gsize at = 2; at + 9 <= size && data[at] == 0xff;) {
        guchar marker = data[at + 1];
        if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            image->height = read_big_endian(data + at + 5, 2);
            image->width = read_big_endian(data + at + 7, 2);
            return TRUE;
        }
        at += marker == 0xff ? 1 : 2 + read_big_endian(data + at + 2, 2);
    }
    return FALSE;
}

static gboolean recognise(BfImage *image) {
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    gsize size = 0;
    const guchar *data = g_bytes_get_data(image->contents, &size);
    if (size >= 24 && memcmp(data, png, sizeof png - 1) == 0) {
        image->format = BF_IMAGE_PNG;
        image->width = read_big_endian(data + 16, 4);
        image->height = read_big_endian(data + 20, 4);
        return TRUE;
    }
    if (size >= 2 && data[0] == 0xff && data[1] == 0xd8) {
        image->format = BF_IMAGE_JPEG;
        return measure_jpeg(image, data, size);
    }
    image->format = BF_IMAGE_SVG;
    const char *text = size ? (const char *)data : "";
    return text[strspn(text, "\xef\xbb\xbf \t\r\n")] == '<' &&
           g_strstr_len(text, (gssize)MIN(size, SVG_SEARCH_LENGTH), "<svg");
}

static char *choose_name(const BfBuilder *builder, const BfImage *image, const char *relative) {
    static const char *const endings[] = {
        [BF_IMAGE_PNG] = "png", [BF_IMAGE_JPEG] = "jpg", [BF_IMAGE_SVG] = "svg"};
    g_autofree char *stem = g_path_get_basename(relative);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    g_autofree char *slug = bf_slug(stem);
    char *name = g_strdup_printf("images/%s.%s", slug, endings[image->format]);
    for (guint use = 2; g_hash_table_contains(builder->image_names, name); use++) {
        g_free(name);
        name = g_strdup_printf("images/%s-%u.%s", slug, use, endings[image->format]);
    }
    return name;
}

static gboolean is_inside(const char *path, const char *folder) {
    gsize length = strlen(folder);
    return g_str_has_prefix(path, folder) && (length == 1 || path[length] == '/' || !path[length]);
}

static void fail_missing(BfBuilder *builder, const char *root, const char *relative,
                         BfPosition position) {
    g_autofree char *folder = g_path_get_dirname(relative);
    g_autofree char *folder_path = g_build_filename(root, folder, NULL);
    g_autofree char *real_folder = realpath(folder_path, NULL);
    g_autoptr(GDir) listing =
        real_folder && is_inside(real_folder, root) ? g_dir_open(real_folder, 0, NULL) : NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        g_ptr_array_add(names, g_str_equal(folder, ".") ? g_strdup(name)
                                                        : g_build_filename(folder, name, NULL));
    }
    bf_builder_fail_unknown(builder, position, "image", relative, names);
}

/* The file's absolute path, or NULL if it is missing or out of bounds. `link` receives the part of
 * that which lies below the article's folder. */
static char *locate(BfBuilder *builder, const char *relative, BfPosition position,
                    const char **link) {
    g_autofree char *folder =
        g_path_get_dirname(builder->source->file ? builder->source->file : "");
    g_autofree char *root = realpath(folder, NULL);
    g_autofree char *path = root ? g_canonicalize_filename(relative, root) : NULL;
    gboolean local = path && !g_path_is_absolute(relative) && is_inside(path, root) &&
                     !g_uri_peek_scheme(relative);
    g_autofree char *real = local ? realpath(path, NULL) : NULL;
    if (!local || (real && !is_inside(real, root))) {
        bf_builder_fail(builder, position,
                        "the image \"%s\" must be a file in the article's folder or below it",
                        relative);
        return NULL;
    }
    if (!real || !g_file_test(real, G_FILE_TEST_IS_REGULAR)) {
        fail_missing(builder, root, relative, position);
        return NULL;
    }
    *link = path + strlen(root) + (path[strlen(root)] == '/');
    return g_steal_pointer(&path);
}

const BfImage *bf_builder_load_image(BfBuilder *builder, const char *url, BfPosition position) {
    g_autofree char *unescaped = g_uri_unescape_string(url, NULL);
    const char *relative = unescaped ? unescaped : url;
    const char *link = NULL;
    g_autofree char *path = locate(builder, relative, position, &link);
    if (!path)
        return NULL;
    BfImage *image = g_hash_table_lookup(builder->images, path);
    if (image)
        return image;

    g_autoptr(GError) error = NULL;
    GBytes *contents = bf_file_read(path, &error);
    if (!contents) {
        bf_builder_fail(builder, position, "the image \"%s\": %s", relative, error->message);
        return NULL;
    }
    image = g_new0(BfImage, 1);
    g_ptr_array_add(builder->document->images, image);
    image->link = g_strdup(link);
    image->source_path = g_steal_pointer(&path);
    image->contents = contents;
    if (!recognise(image)) {
        bf_builder_fail(builder, position, "\"%s\" is not a PNG, JPEG or SVG image", relative);
        return NULL;
    }
    image->name = choose_name(builder, image, relative);
    g_hash_table_insert(builder->images, image->source_path, image);
    g_hash_table_add(builder->image_names, image->name);
    return image;
}
