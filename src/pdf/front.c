#include "pdf/front.h"

#include "pdf/lines.h"

#define LOGO_HEIGHT 26.0
#define LOGO_WIDTH 160.0
#define LONG_TITLE 90 /* characters */
#define COLUMN_GAP 26.0
#define NUMBER_WIDTH 26.0
#define ENTRY_PADDING 3.0
/* Longer contents could cross a sheet, where two columns would be read in the wrong order. */
#define MOST_IN_TWO_COLUMNS 40
#define SHORT_CONTENTS 10

static const BfType KICKER = {.size = 9.25, .leading = 13, .paint = BF_PAINT_ACCENT, .bold = TRUE};
static const BfType SUMMARY = {.size = 12, .leading = 17.5, .paint = BF_PAINT_TEXT};
static const BfType BYLINE = {.size = 9.25, .leading = 13, .paint = BF_PAINT_MUTED};
static const BfType ENTRY = {.size = 9.25, .leading = 12, .paint = BF_PAINT_TEXT};

typedef struct {
    const char *title;
    const char *anchor;
} Entry;

static gboolean add_logo(BfFlow *flow, const BfTheme *theme, GError **error) {
    BfImage image = {.source_path = (char *)bf_theme_get_logo(theme),
                     .format = BF_IMAGE_PNG,
                     .contents = bf_theme_get_logo_bytes(theme)};
    const BfPicture *logo = bf_flow_load_picture(flow, &image, error);
    if (!logo)
        return FALSE;
    double scale = MIN(LOGO_HEIGHT / logo->height, LOGO_WIDTH / logo->width);
    bf_flow_add_slice(flow, logo->height * scale);
    bf_flow_add_mark(flow, (BfMark){.kind = BF_MARK_PICTURE,
                                    .width = (float)(logo->width * scale),
                                    .height = (float)(logo->height * scale),
                                    .picture = logo});
    bf_flow_space(flow, 12);
    return TRUE;
}

static void add_text(BfFlow *flow, const char *text, const BfType *type, double gap_below) {
    if (!text || !*text)
        return;
    bf_lines_add_plain(flow, text, type, (BfPdfMeasure){0, flow->width}, BF_BREAK_BAD);
    bf_flow_space(flow, gap_below);
}

static char *make_byline(const BfDocument *document) {
    const char *parts[] = {document->author, document->date_text, document->draft ? "Draft" : ""};
    GString *byline = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (*parts[i])
            g_string_append_printf(byline, "%s%s", byline->len ? " · " : "", parts[i]);
    }
    return g_string_free(byline, FALSE);
}

gboolean bf_flow_add_title(BfFlow *flow, const BfDocument *document, const char *site_title,
                           GError **error) {
    const BfTheme *theme = bf_fonts_get_theme(flow->fonts);
    if (bf_theme_get_logo(theme) && !add_logo(flow, theme, error))
        return FALSE;

    double size = g_utf8_strlen(document->title, -1) > LONG_TITLE ? 20 : 26;
    BfType title = {.size = size, .leading = size * 1.18, .paint = BF_PAINT_TEXT, .bold = TRUE};
    g_autofree char *byline = make_byline(document);
    add_text(flow, site_title, &KICKER, 7);
    add_text(flow, document->title, &title, *byline ? 8 : 14);
    add_text(flow, byline, &BYLINE, 12);
    add_text(flow, document->summary, &SUMMARY, 12);
    bf_flow_space(flow, 16);
    return TRUE;
}

/* The pages; or, in an article of one page, its sections. */
static GArray *list_entries(BfFlow *flow, const BfDocument *document) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; document->pages->len > 1 && i < document->pages->len; i++) {
        const BfPage *page = document->pages->pdata[i];
        Entry entry = {page->heading, page->anchor};
        if (*page->heading)
            g_array_append_val(entries, entry);
    }
    const BfPage *first = document->pages->pdata[0];
    for (guint i = 0; document->pages->len == 1 && i < first->blocks->len; i++) {
        const BfBlock *block = first->blocks->pdata[i];
        if (block->kind != BF_BLOCK_HEADING || block->level != 2)
            continue;
        g_autofree char *title = bf_spans_to_line(block->spans);
        Entry entry = {g_string_chunk_insert(flow->strings, title), block->anchor};
        g_array_append_val(entries, entry);
    }
    return entries;
}

/* Adds to the last slice, and makes it taller if the entry needs that. */
static void add_entry(BfFlow *flow, const Entry *entry, BfPdfMeasure measure) {
    BfSpan span = {.text = (char *)entry->title};
    g_autoptr(GPtrArray) spans = g_ptr_array_new();
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(BfMark));
    g_ptr_array_add(spans, &span);
    guint lines = bf_lines_set(flow, spans, &ENTRY,
                               (BfPdfMeasure){measure.x, measure.width - NUMBER_WIDTH}, marks);
    lines = MIN(lines, 4); /* the heading itself is there to read in full */
    double height = lines * ENTRY.leading + 2 * ENTRY_PADDING;
    BfSlice *slice = bf_flow_get_slice(flow, flow->slices->len - 1);
    slice->height = MAX(slice->height, height);

    bf_flow_add_box(flow, BF_PAINT_RULE, measure.x, 0, measure.width, 0.4);
    for (guint i = 0; i < marks->len; i++) {
        BfMark mark = g_array_index(marks, BfMark, i);
        mark.y += (float)(ENTRY_PADDING + mark.line * ENTRY.leading);
        if (mark.line < lines)
            bf_flow_add_mark(flow, mark);
    }
    g_autofree char *link = g_strconcat("#", entry->anchor, NULL);
    BfMark whole = {.kind = BF_MARK_LINK,
                    .x = (float)measure.x,
                    .width = (float)measure.width,
                    .height = (float)height,
                    .text = g_string_chunk_insert(flow->strings, link)};
    bf_flow_add_mark(flow, whole);
    bf_flow_add_mark(flow, (BfMark){.kind = BF_MARK_PAGE_NUMBER,
                                    .paint = BF_PAINT_ACCENT,
                                    .x = whole.x,
                                    .y = (float)(ENTRY_PADDING + bf_type_get_baseline(&ENTRY)),
                                    .width = whole.width,
                                    .style = {BF_FACE_BOLD, ENTRY.size, TRUE},
                                    .text = entry->anchor});
}

/* Two, unless the contents are very long, or short enough that wrapped entries can be avoided. */
static guint count_columns(BfFlow *flow, const GArray *entries) {
    BfTextStyle style = {BF_FACE_REGULAR, ENTRY.size, FALSE};
    double room = (flow->width - COLUMN_GAP) / 2 - NUMBER_WIDTH;
    for (guint i = 0; entries->len <= SHORT_CONTENTS && i < entries->len; i++) {
        if (bf_text_width(flow->fonts, style, g_array_index(entries, Entry, i).title) > room)
            return 1;
    }
    return entries->len > MOST_IN_TWO_COLUMNS ? 1 : 2;
}

void bf_flow_add_contents(BfFlow *flow, const BfDocument *document) {
    g_autoptr(GArray) entries = list_entries(flow, document);
    if (entries->len < 2)
        return;
    BfType heading = {.size = 9.25, .leading = 13, .paint = BF_PAINT_TEXT, .bold = TRUE};
    add_text(flow, "Contents", &heading, 4);
    bf_flow_hold(flow, BF_BREAK_NEVER);

    guint columns = count_columns(flow, entries);
    guint rows = (entries->len + columns - 1) / columns;
    double width = (flow->width - (columns - 1) * COLUMN_GAP) / columns;
    for (guint row = 0; row < rows; row++) {
        bf_flow_hold(flow, columns > 1 ? BF_BREAK_BAD : BF_BREAK_FREE);
        bf_flow_add_slice(flow, 0);
        for (guint i = row, column = 0; i < entries->len; i += rows, column++)
            add_entry(flow, &g_array_index(entries, Entry, i),
                      (BfPdfMeasure){column * (width + COLUMN_GAP), width});
    }
    bf_flow_space(flow, 20);
}
