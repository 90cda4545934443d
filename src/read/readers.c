/* The table of readers. The surest signatures come first, and the plain table last. */
#include "read/readers.h"

#include "read/json.h"
#include "read/unread.h"

#include <string.h>

extern const BfReader bf_reader_pts_html, bf_reader_pts_xml, bf_reader_own_json,
    bf_reader_hyperfine, bf_reader_gbench, bf_reader_pts_json, bf_reader_own_csv,
    bf_reader_pts_page, bf_reader_pts_text, bf_reader_gobench, bf_reader_pts_raw_csv,
    bf_reader_pts_csv, bf_reader_table, bf_reader_jmh, bf_reader_pytest, bf_reader_pyperf,
    bf_reader_fio, bf_reader_dotnet, bf_reader_criterion, bf_reader_cargo, bf_reader_catch2,
    bf_reader_go_json, bf_reader_gbench_text, bf_reader_hyperfine_csv;

const BfReader *const bf_readers[] = {
    &bf_reader_pts_xml,
    &bf_reader_pts_html,
    &bf_reader_own_json,
    &bf_reader_hyperfine,
    &bf_reader_gbench,
    &bf_reader_pts_json,
    &bf_reader_jmh,
    &bf_reader_pytest,
    &bf_reader_pyperf,
    &bf_reader_fio,
    &bf_reader_dotnet,
    &bf_reader_criterion,
    &bf_reader_go_json,
    &bf_reader_hyperfine_csv,
    &bf_reader_own_csv,
    &bf_reader_pts_page,
    &bf_reader_pts_text,
    &bf_reader_gobench,
    &bf_reader_cargo,
    &bf_reader_catch2,
    &bf_reader_gbench_text,
    &bf_reader_pts_raw_csv,
    &bf_reader_pts_csv,
    &bf_reader_table,
    NULL,
};

static void refuse_unknown(const BfSource *source, GError **error) {
    const char *start = source->text + strspn(source->text, " \t\n");
    BfJson root;
    g_autoptr(GError) trouble = NULL;
    gboolean json = (*start == '{' || *start == '[') && bf_json_parse(source, &root, &trouble);
    if (g_error_matches(trouble, BF_ERROR, BF_ERROR_LIMIT))
        g_propagate_error(error, g_steal_pointer(&trouble));
    else
        bf_fail(error, BF_ERROR_NOT_RESULTS, bf_position_of_file(source->file),
                json ? "this is JSON, but no result file of a tool that benchfolio knows"
                     : "this is no result file of a tool that benchfolio knows, nor a table of "
                       "numbers");
}

const BfReader *bf_reader_find(const BfSource *source, GError **error) {
    for (const BfReader *const *reader = bf_readers; *reader; reader++) {
        /* The plain table, which is last, would take almost anything. */
        if (!reader[1] && bf_refuse_unread(source, error))
            return NULL;
        if ((*reader)->detect(source))
            return *reader;
    }
    if (error)
        refuse_unknown(source, error);
    return NULL;
}
