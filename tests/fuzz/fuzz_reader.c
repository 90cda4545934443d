/* Fuzzes the reader that $BF_FUZZ_TARGET names, whether or not it would detect the input as its
 * own. */
#include "fuzz/invariants.h"

#include "read/reader.h"

#include <dlfcn.h>

static const BfReader *reader;

int LLVMFuzzerInitialize(int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED) {
    g_autofree char *symbol = g_strconcat("bf_reader_", g_getenv("BF_FUZZ_TARGET"), NULL);
    reader = dlsym(RTLD_DEFAULT, symbol);
    if (!reader)
        g_error("BF_FUZZ_TARGET names no reader");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(BfSource) source = bf_source_new("input", bytes, NULL);
    if (!source)
        return 0;
    reader->detect(source);
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BfDataset) dataset = bf_fuzz_shape(
        bf_read_as(reader, source, &(BfReadOptions){0}, diagnostics, &error), diagnostics, &error);
    bf_fuzz_check_outcome(dataset, error);
    return 0;
}
