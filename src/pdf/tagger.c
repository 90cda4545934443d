#include "pdf/tagger.h"

static const BfPdfTag SPAN = {.role = "Span"};

/* An open tag. */
typedef struct {
    guint element; /* 0 for a span of its parent's text */
    const char *role;
} Level;

struct BfTagger {
    BfPdfFile *file;
    const BfFlow *flow;
    /* For each element, whether it has others inside it or crosses sheets. Cairo can then hold its
     * text only in spans. */
    gboolean *divided;
    GArray *open;  /* Level, outermost first */
    guint current; /* the element that is being drawn, or 0 */
};

static gboolean *find_divided(const BfFlow *flow) {
    gboolean *divided = g_new0(gboolean, flow->elements->len);
    g_autofree guint *last_sheets = g_new0(guint, flow->elements->len); /* from 1 */
    for (guint i = 1; i < flow->elements->len; i++)
        divided[bf_flow_get_element(flow, i)->parent] = TRUE;
    for (guint i = 0; i < flow->slices->len; i++) {
        const BfSlice *slice = bf_flow_get_slice(flow, i);
        for (guint j = 0; j < slice->marks; j++) {
            guint element = bf_flow_get_mark(flow, slice, j)->element;
            if (last_sheets[element] && last_sheets[element] != slice->sheet + 1)
                divided[element] = TRUE;
            last_sheets[element] = slice->sheet + 1;
        }
    }
    return divided;
}

BfTagger *bf_tagger_new(BfPdfFile *file, const BfFlow *flow) {
    BfTagger *tagger = g_new0(BfTagger, 1);
    tagger->file = file;
    tagger->flow = flow;
    tagger->divided = find_divided(flow);
    tagger->open = g_array_new(FALSE, FALSE, sizeof(Level));
    return tagger;
}

void bf_tagger_free(BfTagger *tagger) {
    g_free(tagger->divided);
    g_array_unref(tagger->open);
    g_free(tagger);
}

static void open_tag(BfTagger *tagger, guint element, const BfPdfTag *tag, const char *attributes) {
    Level level = {element, tag->role};
    g_array_append_val(tagger->open, level);
    bf_pdf_file_begin_tag(tagger->file, tag, attributes);
}

static void close_down_to(BfTagger *tagger, guint depth) {
    for (guint i = tagger->open->len; i > depth; i--)
        cairo_tag_end(bf_pdf_file_get_context(tagger->file),
                      g_array_index(tagger->open, Level, i - 1).role);
    g_array_set_size(tagger->open, depth);
}

/* Makes the element the innermost open tag. */
static void reach(BfTagger *tagger, guint index, const char *link) {
    for (guint depth = tagger->open->len; depth > 0; depth--) {
        if (g_array_index(tagger->open, Level, depth - 1).element == index) {
            close_down_to(tagger, depth);
            return;
        }
    }
    const BfElement *element = bf_flow_get_element(tagger->flow, index);
    if (element->parent)
        reach(tagger, element->parent, NULL);
    open_tag(tagger, index, bf_element_is_link(element) && !link ? &SPAN : &element->tag, link);
}

void bf_tagger_enter(BfTagger *tagger, guint element, const char *link) {
    if (element == tagger->current)
        return;
    reach(tagger, element, link);
    if (tagger->divided[element])
        open_tag(tagger, 0, &SPAN, NULL);
    tagger->current = element;
}

void bf_tagger_pause(BfTagger *tagger) {
    if (tagger->current)
        close_down_to(tagger, tagger->open->len - 1);
    tagger->current = 0;
}

void bf_tagger_finish(BfTagger *tagger) {
    close_down_to(tagger, 0);
    tagger->current = 0;
}
