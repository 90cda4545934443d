#include "support/reading.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

BfDataset *bf_test_merge(const char *const *names_and_texts, BfDiagnostics *diagnostics,
                         GError **error) {
    GPtrArray *files = g_ptr_array_new();
    g_autoptr(BfDiagnostics) unwanted = bf_diagnostics_new();
    for (const char *const *file = names_and_texts; *file; file += 2) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(file[1], strlen(file[1]));
        g_ptr_array_add(files, bf_read_bytes(file[0], bytes, &(BfReadOptions){0}, unwanted, NULL));
        g_assert_nonnull(files->pdata[files->len - 1]);
    }
    return bf_test_shape(files, NULL, diagnostics ? diagnostics : unwanted, error);
}

BfDataset *bf_test_read_seed(const char *relative, BfDiagnostics *diagnostics) {
    g_autofree char *seeds = bf_test_source_path("tests/fuzz/seeds");
    g_autofree char *path = g_build_filename(seeds, relative, NULL);
    return bf_test_read_file(path, diagnostics);
}

BfPosition bf_test_assert_refused(const char *text, BfErrorCode code, const char *part) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_test_shape_bytes("input", bytes, NULL, NULL, &error));
    bf_assert_contains(error->message, part);
    g_assert_error(error, BF_ERROR, (int)code);
    return bf_error_get_position(error);
}

const BfCell *bf_test_cell(const BfDataset *dataset, guint result, const char *run) {
    int index = bf_dataset_find_run(dataset, run);
    g_assert_cmpuint(result, <, dataset->results->len);
    const BfCell *cell =
        index < 0 ? NULL : bf_result_get_cell(bf_dataset_get_result(dataset, result), (guint)index);
    if (!cell)
        g_error("result %u has no cell for a run \"%s\"", result, run);
    return cell;
}

const BfDiagnostic *bf_test_finding(const BfDiagnostics *diagnostics, const char *rule) {
    for (guint i = 0; i < diagnostics->len; i++)
        if (g_str_equal(((const BfDiagnostic *)diagnostics->pdata[i])->rule, rule))
            return diagnostics->pdata[i];
    g_error("nothing was reported as %s", rule);
}

GBytes *bf_test_gzip(const void *data, gsize size, guint times) {
    z_stream stream = {0};
    g_assert_cmpint(deflateInit2(&stream, 1, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY), ==,
                    Z_OK);
    GByteArray *packed = g_byte_array_new();
    for (guint i = 0; i < times; i++) {
        stream.next_in = data;
        stream.avail_in = (uInt)size;
        do {
            guint8 chunk[1 << 14];
            stream.next_out = chunk;
            stream.avail_out = sizeof chunk;
            deflate(&stream, i + 1 == times ? Z_FINISH : Z_NO_FLUSH);
            g_byte_array_append(packed, chunk, sizeof chunk - stream.avail_out);
        } while (stream.avail_out == 0);
    }
    deflateEnd(&stream);
    return g_byte_array_free_to_bytes(packed);
}
