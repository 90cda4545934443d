/* Fuzzes one reader, named by the build, whether or not it would detect the input as its own. */
#include "fuzz/invariants.h"

#include "read/reader.h"

#ifndef BF_FUZZED_READER
#define BF_FUZZED_READER bf_reader_pts_xml
#endif

extern const BfReader BF_FUZZED_READER;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(BfSource) source = bf_source_new("input", bytes, NULL);
    if (!source)
        return 0;
    BF_FUZZED_READER.detect(source);
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BfDataset) dataset = bf_fuzz_shape(
        bf_read_as(&BF_FUZZED_READER, source, &(BfReadOptions){0}, diagnostics, &error),
        diagnostics, &error);
    bf_fuzz_check_outcome(dataset, error);
    return 0;
}
