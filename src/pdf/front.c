#include "pdf/front.h"

#include "pdf/lines.h"
#include "phrases/fill.h"

#define LOGO_HEIGHT 26.0
#define LOGO_WIDTH 160.0
#define LONG_TITLE 90 /* characters */
#define COLUMN_GAP 26.0
#define NUMBER_WIDTH 26.0
#define ENTRY_PADDING 3.0
/* Contents in two columns are one slice, which must fit a sheet even if every entry wraps. */
#define MOST_IN_TWO_COLUMNS 40
#define ENTRY_LINES 2

static const BfType KICKER = {.size = 9.5, .leading = 13, .paint = BF_PAINT_ACCENT, .bold = TRUE};
static const BfType SUMMARY = {.size = 12, .leading = 17, .paint = BF_PAINT_MUTED};
static const BfType BYLINE = {.size = 9.5, .leading = 13, .paint = BF_PAINT_MUTED};
static const BfType ENTRY = {.size = 9.5, .leading = 12, .paint = BF_PAINT_TEXT};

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
    BfMark mark = {.kind = BF_MARK_PICTURE,
                   .width = (float)(logo->width * scale),
                   .height = (float)(logo->height * scale),
                   .picture = logo};
    bf_flow_add_figure(flow, mark, bf_term("note-logo"));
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
    const char *parts[] = {document->author, document->date_text,
                           document->draft ? bf_term("note-draft") : ""};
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

    double size = g_utf8_strlen(document->title, -1) > LONG_TITLE ? 18 : 23;
    BfType title = {
        .role = "H1", .size = size, .leading = size * 1.18, .paint = BF_PAINT_TEXT, .bold = TRUE};
    g_autofree char *byline = make_byline(document);
    gboolean both = site_title && *site_title && *document->kicker;
    g_autofree char *kicker =
        g_strconcat(site_title ? site_title : "", both ? " · " : "", document->kicker, NULL);
    add_text(flow, kicker, &KICKER, 7);
    add_text(flow, document->title, &title, 8);
    add_text(flow, document->summary, &SUMMARY, 8);
    add_text(flow, byline, &BYLINE, 0);
    bf_flow_space(flow, 16);
    return TRUE;
}

/* The pages after the first; or, in an article of one page, its sections. */
static GArray *list_entries(BfFlow *flow, const BfDocument *document) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 1; i < document->pages->len; i++) {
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

/* Appends the marks of an entry, and returns its height. */
static double set_entry(BfFlow *flow, const Entry *entry, BfPdfMeasure measure, GArray *marks) {
    /* The heading itself is there to read in full. */
    g_autofree char *shortened =
        bf_text_shorten(flow->fonts, (BfTextStyle){BF_FACE_REGULAR, ENTRY.size, FALSE},
                        entry->title, (measure.width - NUMBER_WIDTH) * ENTRY_LINES * 0.85);
    BfStyledText span = {.text = shortened};
    g_autoptr(GPtrArray) spans = g_ptr_array_new();
    g_autoptr(GArray) title = g_array_new(FALSE, FALSE, sizeof(BfMark));
    g_ptr_array_add(spans, &span);
    bf_flow_begin(flow, "TOCI");
    bf_flow_begin(flow, CAIRO_TAG_LINK);
    guint lines = bf_lines_set(flow, spans, &ENTRY,
                               (BfPdfMeasure){measure.x, measure.width - NUMBER_WIDTH}, title);
    lines = MIN(lines, ENTRY_LINES);
    double height = lines * ENTRY.leading + 2 * ENTRY_PADDING;

    g_autofree char *anchor = g_strconcat("#", entry->anchor, NULL);
    BfMark link = {.kind = BF_MARK_LINK,
                   .element = flow->element,
                   .x = (float)measure.x,
                   .width = (float)measure.width,
                   .height = (float)height,
                   .text = g_string_chunk_insert(flow->strings, anchor)};
    g_array_append_val(marks, link);
    for (guint i = 0; i < title->len; i++) {
        BfMark mark = g_array_index(title, BfMark, i);
        mark.y += (float)(ENTRY_PADDING + mark.line * ENTRY.leading);
        if (mark.line < lines)
            g_array_append_val(marks, mark);
    }
    BfMark number = link;
    number.kind = BF_MARK_PAGE_NUMBER;
    number.paint = BF_PAINT_TEXT;
    number.y = (float)(ENTRY_PADDING + bf_type_get_baseline(&ENTRY));
    number.style = (BfTextStyle){BF_FACE_REGULAR, ENTRY.size, FALSE};
    number.text = entry->anchor;
    g_array_append_val(marks, number);
    bf_flow_end(flow);
    bf_flow_end(flow);
    return height;
}

/* Adds entries to the last slice, one below another, and makes it as tall as they need. */
static void add_column(BfFlow *flow, const Entry *entries, guint count, BfPdfMeasure measure) {
    double y = 0;
    for (guint i = 0; i < count; i++) {
        g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(BfMark));
        double height = set_entry(flow, &entries[i], measure, marks);
        bf_flow_add_box(flow, BF_PAINT_RULE, measure.x, y, measure.width, 0.4);
        for (guint j = 0; j < marks->len; j++) {
            BfMark mark = g_array_index(marks, BfMark, j);
            mark.y += (float)y;
            bf_flow_add_mark(flow, mark);
        }
        y += height;
    }
    BfSlice *slice = bf_flow_get_slice(flow, flow->slices->len - 1);
    slice->height = MAX(slice->height, y);
}

void bf_flow_add_contents(BfFlow *flow, const BfDocument *document) {
    g_autoptr(GArray) entries = list_entries(flow, document);
    if (entries->len < 2)
        return;
    BfType heading = {
        .role = "H2", .size = 9.5, .leading = 13, .paint = BF_PAINT_TEXT, .bold = TRUE};
    flow->next.block = NULL;
    bf_flow_space(flow, 18);
    add_text(flow, bf_term("note-contents"), &heading, 4);
    bf_flow_hold(flow, BF_BREAK_NEVER);

    bf_flow_begin(flow, "TOC");
    const Entry *all = (const Entry *)entries->data;
    if (entries->len <= MOST_IN_TWO_COLUMNS) {
        guint rows = (entries->len + 1) / 2;
        double width = (flow->width - COLUMN_GAP) / 2;
        bf_flow_add_slice(flow, 0);
        add_column(flow, all, rows, (BfPdfMeasure){0, width});
        add_column(flow, all + rows, entries->len - rows,
                   (BfPdfMeasure){width + COLUMN_GAP, width});
    } else {
        for (guint i = 0; i < entries->len; i++) {
            bf_flow_add_slice(flow, 0);
            add_column(flow, all + i, 1, (BfPdfMeasure){0, flow->width});
        }
    }
    bf_flow_end(flow);
    bf_flow_space(flow, 20);
}
