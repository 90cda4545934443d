#include "support/reading.h"

#include "read/file_labels.h"
#include "read/pts/components.h"
#include "read/redact.h"

#include <string.h>

#define CLEAN "Zürich € 𝄞\nsecond line\n"

static void assert_decodes(const void *data, gsize size, const char *expected) {
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(BfSource) source = bf_source_new("input", bytes, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(source->text, ==, expected);
    g_assert_cmpuint(source->length, ==, strlen(expected));
}

static void assert_text_decodes(const char *text, const char *expected) {
    assert_decodes(text, strlen(text), expected);
}

static void assert_undecodable(const void *data, gsize size, BfErrorCode code, const char *part) {
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_source_new("input", bytes, &error));
    g_assert_error(error, BF_ERROR, (int)code);
    bf_assert_contains(error->message, part);
}

static void test_unicode_encodings(void) {
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                            "UTF-32BE"};
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize size = 0;
        g_autofree char *marked =
            g_convert("\ufeff" CLEAN, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        assert_decodes(marked, size, CLEAN);
        g_autofree char *bare = g_convert(CLEAN, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        assert_decodes(bare, size, CLEAN);
    }
}

/* ICU's best match for these letters is Arabic in EBCDIC. */
static void test_ascii_that_is_no_language(void) {
    g_autoptr(GString) text = g_string_new("title: ");
    for (int i = 0; i < 300; i++)
        g_string_append(text, "Wm");
    assert_text_decodes(text->str, text->str);
}

static void test_windows_1252(void) {
    static const char *const texts[] = {
        "Test,Unit,Zürich,Genève\n“Sort” – cold,µs,5 ± 1,6 ± 1\nCost,€,3,4\n",
        "Test;Größe;Zeit\nÜbersetzen;1,5;2,5\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *saved = g_convert(texts[i], -1, "CP1252", "UTF-8", NULL, NULL, NULL);
        assert_text_decodes(saved, texts[i]);
    }
    assert_undecodable("1,2\n3,\xb5\n", 8, BF_ERROR_MALFORMED, "save it as UTF-8");
}

static void test_code_page_is_named(void) {
    static const char *const cases[][3] = {
        {"Test,Czas\nKompilacja j\xb1"
         "dra przy pe\xb3nym obci\xb1\xbf"
         "eniu,1\n",
         "jądra przy pełnym", "ISO-8859-2"},
        {"t,a,b\nx,1,2\n", "x,1,2", NULL},
        {"Test,Unit\nSort,µs\n", "µs", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new(cases[i][0], strlen(cases[i][0]));
        g_autoptr(BfSource) source = bf_source_new("input", bytes, NULL);
        bf_assert_contains(source->text, cases[i][1]);
        g_assert_cmpstr(source->code_page, ==, cases[i][2]);
    }
}

/* Wherever the one accent falls, and wherever a sample of the text might cut another. */
static void test_late_accents(void) {
    for (gsize place = 4090; place < 4100; place++) {
        for (gsize gap = 4090; gap < 4100; gap++) {
            g_autoptr(GString) text = g_string_new(NULL);
            while (text->len < 5 * 4096)
                g_string_append(text, "and then there is the cost of the tests\n");
            g_string_insert(text, (gssize)(4096 + place + gap), "𝄞");
            g_string_insert(text, (gssize)(4096 + place), "é");
            assert_text_decodes(text->str, text->str);
        }
    }
}

/* Detection by statistics has least to go on in these. */
static void test_short_and_plain_texts(void) {
    static const char *const texts[] = {
        "a",
        "1\n",
        "a,b\n",
        "a\\b~",
        "µ",
        "µs",
        "t,a,b\nx,1,2\n",
        "漢字,1\n",
        "test,old,new\nthe time for the test in µs,1,2\n",
        "The new kernel is the faster in all of the tests — and then there is the cost.\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_text_decodes(texts[i], texts[i]);
}

static void test_tidying(void) {
    assert_text_decodes("a\r\nb\rc\r\r\nd\n\ne", "a\nb\nc\nd\n\ne");
    assert_text_decodes("1\u00a0234\u202f567 µ…", "1 234 567 µ…");
    assert_text_decodes("\033]0;title\a\033[1;32mPASS\033[0m\033(B \033]8;;x\033\\ok\033[K\033",
                        "PASS ok");
    assert_decodes("text\x1a\0\0", 7, "text");
    assert_decodes("", 0, "");
}

static void test_gzip(void) {
    g_autoptr(GBytes) packed = bf_test_gzip(CLEAN, strlen(CLEAN), 1);
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(packed, &size);
    assert_decodes(data, size, CLEAN);

    g_autoptr(GByteArray) twice = g_byte_array_new();
    g_byte_array_append(g_byte_array_append(twice, data, size), data, size);
    assert_decodes(twice->data, twice->len, CLEAN CLEAN);

    assert_undecodable(data, size - 5, BF_ERROR_MALFORMED, "cut short");
    twice->data[size - 6] ^= 1;
    assert_undecodable(twice->data, size, BF_ERROR_MALFORMED, "damaged");
}

static void test_not_results(void) {
    assert_undecodable("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, BF_ERROR_NOT_RESULTS, "binary");
    assert_undecodable("PK\3\4\x14\0\6\0\x08\0\0\0!", 13, BF_ERROR_NOT_RESULTS, "CSV");
    bf_test_assert_refused(" \n", BF_ERROR_NOT_RESULTS, "empty");
    bf_test_assert_refused("Notes on the lab.\n", BF_ERROR_NOT_RESULTS, "no result file");
    bf_test_assert_refused("{\"name\": \"app\", \"version\": 2}", BF_ERROR_NOT_RESULTS, "JSON");
    bf_test_assert_refused("<PhoronixTestSuite>\n<TestInformation/></PhoronixTestSuite>",
                           BF_ERROR_NOT_RESULTS, "no result file");
}

static void test_positions(void) {
    g_autoptr(GString) text = g_string_new("first\n");
    for (guint i = 0; i < 1000; i++)
        g_string_append(text, "é");
    g_string_append(text, "x\n\ny");
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    g_autoptr(BfSource) source = bf_source_new("input", bytes, NULL);
    static const struct {
        char letter;
        guint line, column;
    } places[] = {{'y', 4, 1}, {'f', 1, 1}, {'x', 2, 1001}, {'t', 1, 5}, {'\0', 4, 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        BfPosition position = bf_source_position(source, strchr(source->text, places[i].letter));
        g_assert_cmpuint(position.line, ==, places[i].line);
        g_assert_cmpuint(position.column, ==, places[i].column);
    }
}

static void test_components(void) {
    static const char *const cases[][2] = {
        {"Motherboard: Acme, Inc. X1, Memory: 8GB", "[Motherboard=Acme, Inc. X1][Memory=8GB]"},
        {"CPU: Z (Cores: 8, Threads: 16), Disk: a", "[CPU=Z (Cores: 8, Threads: 16)][Disk=a]"},
        {"Audio: Codec (cut, Network: N (rev 2)", "[Audio=Codec (cut][Network=N (rev 2)]"},
        {"Graphics: G, 1002:73bf, File-System: ext4", "[Graphics=G, 1002:73bf][File-System=ext4]"},
        {"A laptop, Monitor: , OS: X", "[Other=A laptop][OS=X]"},
        {"", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfDataset) dataset = bf_dataset_new(NULL);
        bf_dataset_ensure_run(dataset, "run", dataset->position, NULL);
        GPtrArray *fields = bf_dataset_get_run(dataset, 0)->hardware;
        bf_components_split(fields, cases[i][0]);
        g_autoptr(GString) found = g_string_new(NULL);
        for (guint k = 0; k < fields->len; k++)
            g_string_append_printf(found, "[%s=%s]", ((BfField *)fields->pdata[k])->name,
                                   ((BfField *)fields->pdata[k])->value);
        g_assert_cmpstr(found->str, ==, cases[i][1]);
    }
}

static void test_redaction(void) {
    static const char *const cases[][2] = {
        {"-I/home/ann/inc -L/Users/bo.b/lib", "-I~/inc -L~/lib"},
        {"in /home/ann.", "in ~."},
        {"C:\\Users\\Ann Lee\\run.exe", "~\\run.exe"},
        {"ssh ann@bench-7.lan: ok, root@10.0.0.7", "ssh user@host: ok, user@host"},
        {"Z9 @ 3GHz, Z9@3.2GHz, node@18, mod@v1.2.3", NULL},
        {"https://example.org/home/news and /home/", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *once = bf_redact(cases[i][0]);
        g_autofree char *twice = bf_redact(once);
        g_assert_cmpstr(once, ==, cases[i][1] ? cases[i][1] : cases[i][0]);
        g_assert_cmpstr(twice, ==, once);
    }
}

static void test_file_labels(void) {
    static const char *const cases[][2] = {
        {"runs/old.json.gz", "old"},
        {"gcc-13.2", "gcc-13.2"},
        {"/r/lab/composite.xml", "lab"},
        {".hidden", ".hidden"},
        {"<stdin>", "stdin"},
        {"/r/sorts/target/criterion", "sorts"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *label = bf_file_label(cases[i][0]);
        g_assert_cmpstr(label, ==, cases[i][1]);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/source/unicode-encodings", test_unicode_encodings);
    g_test_add_func("/source/ascii-that-is-no-language", test_ascii_that_is_no_language);
    g_test_add_func("/source/windows-1252", test_windows_1252);
    g_test_add_func("/source/short-and-plain-texts", test_short_and_plain_texts);
    g_test_add_func("/source/code-page-is-named", test_code_page_is_named);
    g_test_add_func("/source/late-accents", test_late_accents);
    g_test_add_func("/source/tidying", test_tidying);
    g_test_add_func("/source/gzip", test_gzip);
    g_test_add_func("/source/not-results", test_not_results);
    g_test_add_func("/source/positions", test_positions);
    g_test_add_func("/source/components", test_components);
    g_test_add_func("/source/redaction", test_redaction);
    g_test_add_func("/source/file-labels", test_file_labels);
    return g_test_run();
}
