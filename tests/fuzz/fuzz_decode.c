/* Fuzzes decoding, positions and detection. */
#include "fuzz/invariants.h"

#include "read/read.h"

#include <string.h>

static void check_position(const BfSource *source, gsize offset) {
    const char *place = source->text + offset;
    while ((*place & 0xc0) == 0x80)
        place--;
    guint line = 1;
    guint column = 1;
    for (const char *at = source->text; at < place; at = g_utf8_next_char(at)) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    BfPosition position = bf_source_position(source, place);
    g_assert_true(position.line == line && position.column == column);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(BfSource) source = bf_source_new("input", bytes, &error);
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = NULL;
    if (source) {
        g_assert_true(strlen(source->text) == source->length);
        g_assert_true(g_utf8_validate(source->text, -1, NULL) && !strpbrk(source->text, "\r\033"));
        check_position(source, source->length);
        check_position(source, source->length / 3);
        dataset = bf_fuzz_shape(bf_read(source, &(BfReadOptions){0}, diagnostics, &error),
                                diagnostics, &error);
    }
    bf_fuzz_check_outcome(dataset, error);
    return 0;
}
