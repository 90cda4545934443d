#include "support/results.h"

static void append_system(GString *xml, const char *name, const char *kernel) {
    g_string_append_printf(xml,
                           "<System><Identifier>%s</Identifier>"
                           "<Hardware>Processor: Acme Z80 @ 4.00GHz, Memory: 64GB</Hardware>"
                           "<Software>OS: Acme Linux, Kernel: %s</Software><User>zaphod</User>"
                           "<TimeStamp>2024-03-05 10:00:00</TimeStamp></System>\n",
                           name, kernel);
}

static void append_entry(GString *xml, const char *run, int value) {
    g_string_append_printf(xml,
                           "<Entry><Identifier>%s</Identifier><Value>%d.00</Value>"
                           "<RawString>%d.99:%d.00:%d.01</RawString></Entry>\n",
                           run, value, value - 1, value, value);
}

static void append_result(GString *xml, const char *title, const char *unit, const char *proportion,
                          int old_value, int new_value) {
    g_string_append_printf(xml,
                           "<Result><Identifier>pts/%s-1.0.0</Identifier><Title>%s</Title>"
                           "<Scale>%s</Scale><Proportion>%s</Proportion>"
                           "<DisplayFormat>BAR_GRAPH</DisplayFormat><Data>\n",
                           title, title, unit, proportion);
    append_entry(xml, "old", old_value);
    append_entry(xml, "new", new_value);
    g_string_append(xml, "</Data></Result>\n");
}

void bf_test_write_results(const char *relative, const char *title, int new_seconds) {
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\"?>\n<PhoronixTestSuite>\n");
    g_string_append_printf(xml,
                           "<Generated><Title>%s</Title>"
                           "<LastModified>2024-03-05 10:00:00</LastModified></Generated>\n",
                           title);
    append_system(xml, "old", "6.1");
    append_system(xml, "new", "6.2");
    append_result(xml, "Alpha", "Seconds", "LIB", 10, new_seconds);
    append_result(xml, "Beta", "MB/s", "HIB", 500, 500);
    g_string_append(xml, "</PhoronixTestSuite>\n");
    bf_test_put(relative, xml->str);
}

void bf_test_put(const char *relative, const char *text) {
    g_free(bf_test_write(relative, text));
}

char *bf_test_get(const char *relative) {
    g_autofree char *path = bf_test_scratch_path(relative);
    return bf_test_slurp(path);
}

gboolean bf_test_exists(const char *relative) {
    g_autofree char *path = bf_test_scratch_path(relative);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

void bf_test_remove(const char *relative) {
    bf_test_do("rm", "-r", "--", relative);
}

BfTestRun *bf_test_require(BfTestRun *run, int status, const char *place) {
    if (run->status != status)
        g_error("%s: status %d, not %d:\n%s%s", place, run->status, status, run->out, run->err);
    return run;
}

void bf_test_start_afresh(void) {
    bf_test_do("find", ".", "-mindepth", "1", "-delete");
}
