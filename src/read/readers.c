/* The table of readers. The surest signatures come first, and the plain table last. */
#include "read/readers.h"

extern const BfReader bf_reader_action, bf_reader_pts_html, bf_reader_pts_xml, bf_reader_own_json,
    bf_reader_hyperfine, bf_reader_gbench, bf_reader_pts_json, bf_reader_own_csv,
    bf_reader_pts_page, bf_reader_pts_text, bf_reader_gobench, bf_reader_pts_raw_csv,
    bf_reader_pts_csv, bf_reader_table, bf_reader_unread, bf_reader_jmh, bf_reader_pytest,
    bf_reader_pyperf, bf_reader_fio, bf_reader_dotnet, bf_reader_criterion, bf_reader_cargo,
    bf_reader_catch2, bf_reader_go_json, bf_reader_gbench_text, bf_reader_hyperfine_csv;

const BfReader *const bf_readers[] = {
    &bf_reader_pts_xml,     &bf_reader_pts_html,    &bf_reader_action,
    &bf_reader_own_json,    &bf_reader_hyperfine,   &bf_reader_gbench,
    &bf_reader_pts_json,    &bf_reader_jmh,         &bf_reader_pytest,
    &bf_reader_pyperf,      &bf_reader_fio,         &bf_reader_dotnet,
    &bf_reader_criterion,   &bf_reader_go_json,     &bf_reader_hyperfine_csv,
    &bf_reader_own_csv,     &bf_reader_pts_page,    &bf_reader_pts_text,
    &bf_reader_gobench,     &bf_reader_cargo,       &bf_reader_catch2,
    &bf_reader_gbench_text, &bf_reader_pts_raw_csv, &bf_reader_pts_csv,
    &bf_reader_unread,      &bf_reader_table,       NULL,
};

const BfReader *bf_reader_find(const BfSource *source) {
    for (const BfReader *const *reader = bf_readers; *reader; reader++)
        if ((*reader)->detect(source))
            return (*reader)->read == bf_reader_unread.read ? NULL : *reader;
    return NULL;
}
