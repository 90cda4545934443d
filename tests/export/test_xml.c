/* What PTS and its schema, result-file.xsd, require of a composite.xml. */
#include "support/pts_pages.h"

#include "export/dataset.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <string.h>

static char *export(const BfDataset *dataset) {
    GString *out = g_string_new(NULL);
    g_autoptr(BfDiagnostics) losses = bf_diagnostics_new();
    bf_export_xml(out, dataset, losses);
    return g_string_free(out, FALSE);
}

static void assert_valid(const char *xml) {
    static const char *const faults[] = {
        "/*[not(Generated/LastModified and System and Result)]",
        "//System[not(TimeStamp)] | //Result[not(Data/Entry)]",
        ("(//LastModified|//TimeStamp)"
         "[translate(., '123456789', '000000000') != '0000-00-00 00:00:00']"),
        "//Generated/Title[string-length() < 1 or string-length() > 126]",
        "//Generated/Description[string-length() > 2048]",
        "(//System|//Entry)/Identifier[string-length() < 1 or string-length() > 128]",
        "//Result/Title[string-length() < 2 or string-length() > 50]",
        /* PTS strips tags here, and knows runs and results by their names. */
        "(//Generated|//System)/*[contains(., '<')]",
        "//System[Identifier = preceding-sibling::System/Identifier]",
        "//Entry[not(Identifier = //System/Identifier)]",
    };
    xmlDoc *document = xmlReadDoc(BAD_CAST xml, NULL, NULL, 0);
    g_assert_nonnull(document);
    xmlXPathContext *context = xmlXPathNewContext(document);
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        xmlXPathObject *found = xmlXPathEval(BAD_CAST faults[i], context);
        if (!found || xmlXPathNodeSetGetLength(found->nodesetval))
            g_error("the export has %s", faults[i]);
        xmlXPathFreeObject(found);
    }
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
}

static BfDataset *read_commands(void) {
    return bf_test_read_text(
        "{\"results\":[{\"command\":\"sort <a.txt\",\"mean\":1.0,\"times\":[0.9,1.0,1.1]},"
        "{\"command\":\"sort <b.txt\",\"mean\":2.0,\"times\":[1.9,2.0,2.1]},"
        "{\"command\":\"sort ＜b.txt\",\"mean\":3.0,\"times\":[2.9,3.0,3.1]}]}",
        NULL);
}

static void test_tags_and_no_dates(void) {
    g_autoptr(BfDataset) dataset = read_commands();
    g_autofree char *xml = export(dataset);
    assert_valid(xml);
    g_autoptr(BfDataset) copy = bf_test_read_text(xml, NULL);
    g_assert_cmpuint(copy->runs->len, ==, 3);
    g_assert_cmpfloat(bf_test_cell(copy, 0, "sort <a.txt")->value.value, ==, 1);
    g_assert_cmpfloat(bf_test_cell(copy, 0, "sort <b.txt")->value.value, ==, 2);
    g_assert_cmpfloat(bf_test_cell(copy, 0, "sort ＜b.txt")->value.value, ==, 3);
    g_assert_cmpstr(copy->date, ==, "");
    g_assert_cmpstr(bf_dataset_get_run(copy, 0)->timestamp, ==, "");
}

static void test_edited_stand_in(void) {
    g_autoptr(BfDataset) dataset = read_commands();
    g_autofree char *xml = export(dataset);
    g_autofree char *edited = bf_test_replace(xml, "sort ＜a.txt", "small file");
    g_autoptr(BfDataset) copy = bf_test_read_text(edited, NULL);
    g_assert_cmpstr(bf_dataset_get_run(copy, 0)->name, ==, "small file");
}

static void test_lengths(void) {
    g_autoptr(GString) side = g_string_new(NULL);
    for (int i = 0; i < 70; i++)
        g_string_append(side, "é");
    g_autofree char *first = g_strconcat(side->str, "?>", side->str, NULL);
    g_autofree char *second = g_strconcat(side->str, "%2", side->str, NULL);
    g_autofree char *table =
        g_strdup_printf("test,run,value,unit\n%s,%s,1,ms\n%s,%s,2,ms\n%s,%s,3,ms\nx,%s,4,ms\n",
                        first, first, first, second, second, first, first);
    g_autoptr(BfDataset) dataset = bf_test_read_text(table, NULL);
    g_free(dataset->description);
    dataset->description = g_strnfill(2049, 'd');
    g_free(dataset->title);
    dataset->title = g_strdup(first);
    g_autofree char *xml = export(dataset);
    assert_valid(xml);
    /* The two long titles look alike in PTS, which would keep only the second. */
    bf_assert_contains(xml, "#benchfolio-repeat-2");

    g_autoptr(BfDataset) copy = bf_test_read_text(xml, NULL);
    g_assert_cmpstr(copy->title, ==, first);
    g_assert_cmpstr(copy->description, ==, dataset->description);
    g_assert_cmpstr(bf_dataset_get_result(copy, 1)->title, ==, second);
    g_assert_cmpstr(bf_dataset_get_result(copy, 2)->title, ==, "x");
    g_assert_cmpfloat(bf_test_cell(copy, 0, second)->value.value, ==, 2);
}

static void test_every_kind(gconstpointer seed) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed(seed, NULL);
    g_autofree char *xml = export(dataset);
    assert_valid(xml);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/xml/tags-and-no-dates", test_tags_and_no_dates);
    g_test_add_func("/xml/edited-stand-in", test_edited_stand_in);
    g_test_add_func("/xml/lengths", test_lengths);
    g_test_add_data_func("/xml/every-kind/json", "own_json/every-kind.json", test_every_kind);
    g_test_add_data_func("/xml/every-kind/xml", "pts_xml/every-kind.xml", test_every_kind);
    return g_test_run();
}
