#include "read/pts/csv/outline.h"

#include "read/tables/numbers.h"

#include <string.h>

#define MAX_ROWS_BEFORE_HEADER 40
#define MAX_COMPONENTS 200
#define SEARCHED_BYTES (8 * (gsize)BF_LOOK_AHEAD_BYTES)

static gboolean is_blank(const char *text) {
    return text[strspn(text, " ")] == '\0';
}

guint bf_pts_first_filled(const BfRows *rows) {
    guint column = 0;
    while (column < rows->width && is_blank(bf_rows_get(rows, column)))
        column++;
    return column;
}

/* An edited export's two headers need only share a name. */
static gboolean repeats_names(const BfRows *rows, char *const *header, gboolean may_differ) {
    while (*header && is_blank(*header))
        header++;
    guint column = bf_pts_first_filled(rows);
    for (; may_differ && column < rows->width; column++)
        for (guint i = 0; header[i] && i < MAX_COMPONENTS; i++)
            if (!is_blank(header[i]) && !g_ascii_strcasecmp(bf_rows_get(rows, column), header[i]))
                return TRUE;
    for (; *header; header++, column++)
        if (g_ascii_strcasecmp(bf_rows_get(rows, column), *header) != 0)
            return FALSE;
    return column == rows->width;
}

/* Whether the rows after a header are components and then that header again, or break off among
 * components. A plain table with an empty corner has numbers there. */
static gboolean follow_header(BfRows *rows, BfPtsOutline *outline) {
    guint first_run = bf_pts_first_filled(rows);
    guint probed = outline->label > 0 && outline->label < rows->width ? rows->width - 1 : first_run;
    g_auto(GStrv) header = bf_rows_copy(rows);
    outline->system_header = rows->start;
    gboolean has_processor = FALSE;
    guint numeric = 0;
    guint components = 0;
    for (; components < MAX_COMPONENTS && bf_rows_next(rows); components++) {
        const char *label = bf_rows_get(rows, outline->label);
        if (is_blank(label) && repeats_names(rows, header, has_processor)) {
            outline->result_header = rows->start;
            /* A file of one run is often titled after it, which makes the title look like a header.
             */
            return components == 0 ? bf_pts_first_filled(rows) == first_run
                                   : has_processor || 2 * numeric < components;
        }
        const char *value = bf_rows_get(rows, probed);
        numeric += bf_printed_parse(value, -1).known || !*value;
        has_processor |= components == 0 && g_str_equal(label, "Processor") && *value &&
                         !bf_typed_is_number(value);
    }
    return has_processor && outline->label == 0 && 2 * numeric < components;
}

/* Every export lists the processor first, below a header that is empty there. */
static guint find_label_column(const BfSource *source, char separator) {
    g_autoptr(BfRows) rows =
        bf_rows_new(source, separator, BF_ROWS_UNESCAPED, source->text, BF_LOOK_AHEAD_BYTES);
    for (guint i = 0; i < MAX_ROWS_BEFORE_HEADER && bf_rows_next(rows); i++)
        for (guint column = 0; column < rows->width; column++)
            if (g_str_equal(bf_rows_get(rows, column), "Processor"))
                return column;
    return 0;
}

gboolean bf_pts_outline_find(const BfSource *source, BfPtsOutline *outline) {
    for (const char *separator = BF_SEPARATORS; *separator; separator++) {
        guint label = find_label_column(source, *separator);
        g_autoptr(BfRows) rows =
            bf_rows_new(source, *separator, BF_ROWS_UNESCAPED, source->text, SEARCHED_BYTES);
        /* The title line of a newer export looks like a header too. */
        for (guint i = 0; i < MAX_ROWS_BEFORE_HEADER && bf_rows_next(rows); i++) {
            if (!is_blank(bf_rows_get(rows, label)))
                continue;
            g_autoptr(BfRows) ahead =
                bf_rows_new(source, *separator, BF_ROWS_UNESCAPED, rows->start, SEARCHED_BYTES);
            *outline = (BfPtsOutline){.separator = *separator, .label = label};
            if (bf_rows_next(ahead) && follow_header(ahead, outline))
                return TRUE;
            if (i > 1 && label == 0)
                break;
        }
    }
    return FALSE;
}
