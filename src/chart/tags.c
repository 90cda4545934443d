#include "chart/tags.h"

#include "phrases/fill.h"

#define TAG_GAP 20
#define SMALL_TAG_GAP 10
#define WORD_GAP 5
#define TRIANGLE 10

BfPaint bf_verdict_paint(BfVerdict verdict) {
    switch (verdict) {
    case BF_VERDICT_BETTER:
        return BF_PAINT_BETTER;
    case BF_VERDICT_WORSE:
        return BF_PAINT_WORSE;
    case BF_VERDICT_SAME:
    case BF_VERDICT_INCONCLUSIVE:
        return BF_PAINT_MUTED;
    case BF_VERDICT_UNTESTED:
        break;
    }
    return BF_PAINT_TEXT;
}

const char *bf_word_verdict(BfVerdict verdict) {
    return bf_term_at("chart-verdicts", verdict);
}

void bf_append_verdict_count(GString *list, BfVerdict verdict, guint count) {
    if (count > 0)
        g_string_append_printf(list, "%s%u %s", list->len > 0 ? ", " : "", count,
                               bf_word_verdict(verdict));
}

const char *bf_name_verdict(BfVerdict verdict, BfVerdict likely) {
    return likely == BF_VERDICT_BETTER  ? bf_term("chart-likely-better")
           : likely == BF_VERDICT_WORSE ? bf_term("chart-likely-worse")
                                        : bf_word_verdict(verdict);
}

/* With a value of zero or below, no percentage means anything. */
static const char *word_plain_change(const BfChange *change) {
    return bf_term(change->before == change->after  ? "chart-tag-equal"
                   : change->before == 0            ? "chart-tag-from-zero"
                   : change->after == 0             ? "chart-tag-to-zero"
                   : change->after > change->before ? "chart-tag-higher"
                                                    : "chart-tag-lower");
}

BfTag bf_tag_of_change(const BfChange *change, gboolean name_untested) {
    BfTag tag = {.verdict = change->verdict, .likely = change->likely};
    if (change->known)
        tag.text = bf_format_change(change->ratio);
    else
        tag.text = bf_word_as_number(word_plain_change(change));
    if (bf_verdict_is_significant(change->likely))
        tag.word = bf_term("chart-tag-likely");
    else if (change->verdict == BF_VERDICT_INCONCLUSIVE && change->known)
        tag.word = bf_term("chart-tag-unclear");
    else if (change->verdict == BF_VERDICT_UNTESTED ? name_untested
                                                    : !bf_verdict_is_significant(change->verdict))
        tag.word = !change->known && change->before == change->after
                       ? NULL
                       : bf_word_verdict(change->verdict);
    return tag;
}

static BfTextStyle get_style(const BfTag *tag, const BfCanvas *canvas) {
    return tag->strong || bf_verdict_is_significant(tag->verdict) ? canvas->strong_number
                                                                  : canvas->number;
}

static BfVerdict get_side(const BfTag *tag) {
    return bf_verdict_is_significant(tag->likely) ? tag->likely : tag->verdict;
}

/* In a tight place, a word stays only if it is all that the tag has. */
static const char *get_word(const BfTag *tag, const BfCanvas *canvas) {
    return canvas->compact || (canvas->dense && *tag->text.text) ? NULL : tag->word;
}

double bf_tag_measure(const BfTag *tag, const BfCanvas *canvas) {
    double width = bf_canvas_measure(canvas, get_style(tag, canvas), tag->text.text);
    if (bf_verdict_is_significant(get_side(tag)))
        width += TRIANGLE + WORD_GAP;
    if (get_word(tag, canvas))
        width += bf_canvas_measure(canvas, canvas->small, tag->word) + WORD_GAP;
    double gap = canvas->narrow || bf_canvas_is_tight(canvas) ? SMALL_TAG_GAP : TAG_GAP;
    return width > 0 ? MIN(width + gap, canvas->width * 0.7) : 0;
}

void bf_tag_draw(const BfTag *tag, BfCanvas *canvas, BfPoint end) {
    BfVerdict side = get_side(tag);
    BfPaint paint = bf_verdict_paint(side);
    BfTextStyle style = get_style(tag, canvas);
    double width = bf_canvas_measure(canvas, style, tag->text.text);
    double x = end.x - (width > 0 ? width + WORD_GAP : 0);
    if (bf_verdict_is_significant(side)) {
        BfPoint centre = {x - TRIANGLE / 2.0, end.y};
        BfPointing pointing = side == BF_VERDICT_BETTER ? BF_POINT_UP : BF_POINT_DOWN;
        if (side == tag->verdict)
            bf_canvas_add_triangle(canvas, paint, pointing, centre, TRIANGLE);
        else
            bf_canvas_add_hollow_triangle(canvas, paint, pointing, centre, TRIANGLE - 2);
        x -= TRIANGLE + WORD_GAP;
    }
    if (get_word(tag, canvas))
        bf_scene_add_text(canvas->scene, canvas->small, BF_PAINT_MUTED, BF_ANCHOR_END,
                          (BfPoint){x, end.y + 0.5}, tag->word);
    bf_scene_add_text(canvas->scene, style, paint, BF_ANCHOR_END, end, tag->text.text);
}
