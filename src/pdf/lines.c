#include "pdf/lines.h"

#include "pdf/unicode.h"
#include "pdf/url.h"

#define RIGHT_TO_LEFT_MARK "\u200f"
#define CODE_SCALE 0.9
#define TOLERANCE 0.01

/* The text of all spans in one string. Positions are byte offsets into it. */
typedef struct {
    BfFlow *flow;
    const BfType *type;
    const GPtrArray *spans;
    GString *text;
    gsize *span_ends;
    guint8 *boundaries; /* found when first needed */
} Text;

/* A stretch of a line in one style and one direction. */
typedef struct {
    const BfStyledText *span;
    const char *text;
    guint8 level;
    double width;
    gboolean spaced;
} Fragment;

/* Sets one stretch between hard line breaks after another. */
typedef struct {
    Text *text;
    BfPdfMeasure measure;
    GArray *marks;
    GArray *fragments;
    guint lines;
    gsize start; /* of the stretch */
    guint8 *levels;
    gboolean right_to_left;
} Setter;

static void text_init(Text *text, BfFlow *flow, const GPtrArray *spans, const BfType *type) {
    *text = (Text){.flow = flow,
                   .type = type,
                   .spans = spans,
                   .text = g_string_new(NULL),
                   .span_ends = g_new(gsize, spans->len)};
    for (guint i = 0; i < spans->len; i++) {
        const BfStyledText *span = spans->pdata[i];
        bf_append_printable(text->text, span->text);
        text->span_ends[i] = text->text->len;
    }
}

static void text_clear(Text *text) {
    g_string_free(text->text, TRUE);
    g_free(text->span_ends);
    g_free(text->boundaries);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Text, text_clear)

static guint find_span(const Text *text, gsize position) {
    guint low = 0, high = text->spans->len - 1;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (text->span_ends[middle] > position)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static BfTextStyle style_of(const BfType *type, const BfStyledText *span) {
    BfTextStyle style = {BF_FACE_REGULAR, type->size, type->tabular};
    gboolean bold = span->bold || (type->bold && !span->muted);
    if (span->muted && type->muted_size > 0)
        style.size = type->muted_size;
    if (span->code)
        style.size *= CODE_SCALE;

    if (span->code || type->mono)
        style.face = BF_FACE_MONO;
    else if (span->italic)
        style.face = bold ? BF_FACE_BOLD_ITALIC : BF_FACE_ITALIC;
    else if (bold)
        style.face = BF_FACE_BOLD;
    return style;
}

static double width_of(Text *text, gsize start, gsize end) {
    double width = 0;
    while (start < end) {
        guint span = find_span(text, start);
        gsize stop = MIN(end, text->span_ends[span]);
        width +=
            bf_text_width_of_part(text->flow->fonts, style_of(text->type, text->spans->pdata[span]),
                                  text->text->str + start, stop - start);
        start = stop;
    }
    return width;
}

static gsize trim_end(const Text *text, gsize start, gsize end) {
    while (end > start && (text->text->str[end - 1] == ' ' || text->text->str[end - 1] == '\n'))
        end--;
    return end;
}

static gsize find_hard_break(const Text *text, gsize start) {
    return start + strcspn(text->text->str + start, "\n");
}

static gsize next_boundary(Text *text, gsize position, gsize end, guint8 kind) {
    if (!text->boundaries)
        text->boundaries = bf_find_boundaries(text->text->str, text->text->len);
    do
        position++;
    while (position < end && !(text->boundaries[position] & kind));
    return position;
}

static const char *direction_mark_for(const char *character) {
    return g_unichar_isalpha(g_utf8_get_char(character)) ? "" : RIGHT_TO_LEFT_MARK;
}

/* Shaped with no neighbours, punctuation at the ends of right-to-left text would run the wrong way.
 */
static const char *keep_text(const Text *text, gsize start, gsize end, gboolean right_to_left) {
    const char *first = text->text->str + start;
    if (!right_to_left)
        return g_string_chunk_insert_len(text->flow->strings, first, (gssize)(end - start));
    const char *last = g_utf8_prev_char(text->text->str + end);
    g_autofree char *marked = g_strdup_printf("%s%.*s%s", direction_mark_for(first),
                                              (int)(end - start), first, direction_mark_for(last));
    return g_string_chunk_insert(text->flow->strings, marked);
}

static void collect_fragments(Setter *setter, gsize start, gsize end) {
    Text *text = setter->text;
    g_array_set_size(setter->fragments, 0);
    while (start < end) {
        guint span = find_span(text, start);
        gsize stop = MIN(end, text->span_ends[span]);
        Fragment fragment = {.span = text->spans->pdata[span]};
        if (setter->levels) {
            fragment.level = setter->levels[start - setter->start];
            gsize same = start;
            while (same < stop && setter->levels[same - setter->start] == fragment.level)
                same++;
            stop = same;
        }
        fragment.text = keep_text(text, start, stop, fragment.level % 2);
        fragment.width =
            bf_text_width(text->flow->fonts, style_of(text->type, fragment.span), fragment.text);
        g_array_append_val(setter->fragments, fragment);
        start = stop;
    }
}

static void reverse_fragments(Fragment *fragments, guint start, guint end) {
    for (; start + 1 < end; start++, end--) {
        Fragment first = fragments[start];
        fragments[start] = fragments[end - 1];
        fragments[end - 1] = first;
    }
}

/* Rule L2 of the Unicode bidirectional algorithm. */
static void order_fragments(Fragment *fragments, guint count) {
    guint8 highest = 0;
    for (guint i = 0; i < count; i++)
        highest = MAX(highest, fragments[i].level);
    for (guint8 level = highest; level > 0; level--) {
        guint start = 0;
        for (guint i = 0; i <= count; i++) {
            if (i < count && fragments[i].level >= level)
                continue;
            reverse_fragments(fragments, start, i);
            start = i + 1;
        }
    }
}

static void append_decoration(Setter *setter, BfMark over, BfMarkKind kind, double y,
                              double height) {
    over.kind = kind;
    over.y = (float)y;
    over.height = (float)height;
    g_array_append_val(setter->marks, over);
}

/* NULL for a link that could lead nowhere, which is then set as plain text. */
static const char *keep_link(BfFlow *flow, const char *link) {
    if (!link || link[0] == '#')
        return link ? g_string_chunk_insert(flow->strings, link) : NULL;
    g_autofree char *url = bf_resolve_url(link, flow->base_url);
    return url ? g_string_chunk_insert_const(flow->strings, url) : NULL;
}

static void append_fragment(Setter *setter, const Fragment *fragment, double x, double scale) {
    const BfType *type = setter->text->type;
    const BfStyledText *span = fragment->span;
    BfMark mark = {.kind = BF_MARK_TEXT,
                   .paint = span->muted ? BF_PAINT_MUTED : type->paint,
                   .x = (float)x,
                   .y = (float)bf_type_get_baseline(type),
                   .width = (float)(fragment->width * scale),
                   .line = setter->lines,
                   .spaced = fragment->spaced,
                   .style = style_of(type, span),
                   .text = fragment->text};
    mark.style.size *= scale;
    BfFlow *flow = setter->text->flow;
    const char *link = flow->plain ? NULL : keep_link(flow, span->link);
    mark.element = flow->element;
    if (link) {
        bf_flow_begin(flow, CAIRO_TAG_LINK);
        mark.element = flow->element;
        bf_flow_end(flow);
        BfMark area = mark;
        area.text = link;
        append_decoration(setter, area, BF_MARK_LINK, 0, type->leading);
    }
    double size = mark.style.size;

    if (span->code) {
        BfMark panel = mark;
        panel.paint = BF_PAINT_SURFACE;
        append_decoration(setter, panel, BF_MARK_BOX, mark.y - size * 0.95, size * 1.25);
    }
    g_array_append_val(setter->marks, mark);
    if (span->struck)
        append_decoration(setter, mark, BF_MARK_BOX, mark.y - size * 0.32, size * 0.06);
}

static double indent_at(const Setter *setter, gsize start) {
    return start > setter->start ? setter->text->type->hang : 0;
}

static double room_at(const Setter *setter, gsize start) {
    return setter->measure.width - indent_at(setter, start);
}

static void append_line(Setter *setter, gsize start, gsize end) {
    end = trim_end(setter->text, start, end);
    collect_fragments(setter, start, end);
    Fragment *fragments = (Fragment *)setter->fragments->data;
    guint count = setter->fragments->len;
    if (count > 0 && fragments[count - 1].level == 0)
        fragments[count - 1].spaced = g_ascii_isspace(setter->text->text->str[end]);
    order_fragments(fragments, count);

    double room = room_at(setter, start), width = 0;
    for (guint i = 0; i < count; i++)
        width += fragments[i].width;
    /* An unbroken line can be too wide, and so, by its kerning, can a divided word. */
    double scale = width > room + TOLERANCE ? room / width : 1;
    double spare = room - width * scale;

    BfAlign align = setter->text->type->align;
    double x = setter->measure.x + indent_at(setter, start);
    if (align == BF_ALIGN_CENTRE)
        x += spare / 2;
    else if (align == BF_ALIGN_RIGHT || setter->right_to_left)
        x += spare;
    for (guint i = 0; i < count; i++) {
        append_fragment(setter, &fragments[i], x, scale);
        x += fragments[i].width * scale;
    }
    setter->lines++;
}

/* Sets whole lines of a word that is wider than one, and returns where the rest of it starts. */
static gsize divide_word(Setter *setter, gsize start, gsize end) {
    Text *text = setter->text;
    gsize position = start, after_punctuation = start;
    double width = 0;
    while (position < end) {
        gsize next = next_boundary(text, position, end, BF_BOUNDARY_CHARACTER);
        width += width_of(text, position, next);
        if (width > room_at(setter, start) && position > start) {
            if (after_punctuation > (start + position) / 2)
                position = after_punctuation;
            append_line(setter, start, position);
            start = position;
            width = 0;
            continue;
        }
        const char *character = text->text->str + position;
        if (g_ascii_ispunct(character[0]) && !g_ascii_isdigit(character[1]))
            after_punctuation = next;
        position = next;
    }
    return start;
}

static void wrap(Setter *setter, gsize start, gsize end) {
    Text *text = setter->text;
    double used = 0;
    for (gsize word = start; word < end;) {
        gsize next = next_boundary(text, word, end, BF_BOUNDARY_LINE);
        gsize word_end = trim_end(text, word, next);
        double width = width_of(text, word, word_end);
        if (word > start && used + width > room_at(setter, start) + TOLERANCE) {
            append_line(setter, start, word);
            start = word;
            used = 0;
        }
        if (width > room_at(setter, start) + TOLERANCE) {
            start = divide_word(setter, word, word_end);
            width = width_of(text, start, word_end);
        }
        used += width + width_of(text, word_end, next);
        word = next;
    }
    append_line(setter, start, end);
}

/* Most cells and headings fit one line, and need no search for words. */
static gboolean fits_one_line(Setter *setter, gsize start, gsize end) {
    double least = (double)(end - start) * setter->text->type->size * 0.35;
    return least <= setter->measure.width &&
           width_of(setter->text, start, end) <= setter->measure.width + TOLERANCE;
}

double bf_type_get_baseline(const BfType *type) {
    return type->leading / 2 + type->size * 0.36;
}

guint bf_lines_set(BfFlow *flow, const GPtrArray *spans, const BfType *type, BfPdfMeasure measure,
                   GArray *marks) {
    g_auto(Text) text;
    text_init(&text, flow, spans, type);
    g_autoptr(GArray) fragments = g_array_new(FALSE, FALSE, sizeof(Fragment));
    Setter setter = {.text = &text, .measure = measure, .marks = marks, .fragments = fragments};
    do {
        gsize start = setter.start, stop = find_hard_break(&text, start);
        gsize end = trim_end(&text, start, stop);
        setter.levels = bf_find_levels(text.text->str + start, end - start, &setter.right_to_left);
        if (type->unbroken || fits_one_line(&setter, start, end))
            append_line(&setter, start, end);
        else
            wrap(&setter, start, end);
        g_free(setter.levels);
        setter.start = stop + 1;
    } while (setter.start < text.text->len);
    return setter.lines;
}

double bf_lines_measure(BfFlow *flow, const GPtrArray *spans, const BfType *type) {
    g_auto(Text) text;
    text_init(&text, flow, spans, type);
    double widest = 0;
    for (gsize start = 0; start < text.text->len;) {
        gsize end = find_hard_break(&text, start);
        double width = width_of(&text, start, trim_end(&text, start, end));
        widest = MAX(widest, width);
        start = end + 1;
    }
    return widest;
}

double bf_lines_measure_word(BfFlow *flow, const GPtrArray *spans, const BfType *type) {
    g_auto(Text) text;
    text_init(&text, flow, spans, type);
    double widest = 0;
    for (gsize start = 0; start < text.text->len; start++) {
        for (gsize end = find_hard_break(&text, start); start < end;) {
            gsize next = next_boundary(&text, start, end, BF_BOUNDARY_LINE);
            double width = width_of(&text, start, trim_end(&text, start, next));
            widest = MAX(widest, width);
            start = next;
        }
    }
    return widest;
}

void bf_lines_add(BfFlow *flow, const GPtrArray *spans, const BfType *type, BfPdfMeasure measure,
                  guint break_cost) {
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(BfMark));
    bf_flow_begin(flow, type->role ? type->role : "P");
    guint lines = bf_lines_set(flow, spans, type, measure, marks);
    bf_flow_end(flow);
    for (guint line = 0, next = 0; line < lines; line++) {
        if (line > 0)
            bf_flow_hold(flow, line == 1 || line == lines - 1 ? BF_BREAK_NEVER : break_cost);
        bf_flow_add_slice(flow, type->leading);
        for (; next < marks->len && g_array_index(marks, BfMark, next).line == line; next++)
            bf_flow_add_mark(flow, g_array_index(marks, BfMark, next));
    }
}

void bf_lines_add_plain(BfFlow *flow, const char *text, const BfType *type, BfPdfMeasure measure,
                        guint break_cost) {
    BfStyledText span = {.text = (char *)text};
    g_autoptr(GPtrArray) spans = g_ptr_array_new();
    g_ptr_array_add(spans, &span);
    bf_lines_add(flow, spans, type, measure, break_cost);
}

char *bf_spans_to_line(const GPtrArray *spans) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < spans->len; i++)
        g_string_append(text, ((const BfStyledText *)spans->pdata[i])->text);
    return bf_printable_line(text->str);
}
