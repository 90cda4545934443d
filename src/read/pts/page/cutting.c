#include "read/pts/page/cutting.h"

/* The signs that a name starts at some place. */
enum {
    AT_LINE = 1 << 0,
    AT_ANY = 1 << 1,     /* every word, or without spaces every character: runs a, b and c */
    AT_CAPITAL = 1 << 2, /* after a digit or a small letter */
    AT_REPEAT = 1 << 3,  /* the first name's first word comes again */
    AT_LETTER = 1 << 4,  /* directly after a digit */
    AT_COUNT = 1 << 5,   /* "2 x " */
};

static const guint strategies[] = {
    AT_LINE, AT_ANY, AT_CAPITAL | AT_COUNT, AT_REPEAT, AT_CAPITAL | AT_COUNT | AT_REPEAT, AT_LETTER,
};

static gsize measure_first_word(const BfSavedPage *page, BfSpan text) {
    const char *end = text.start + 1;
    while (end < text.end && end - text.start < 32 && g_ascii_isalpha(*end) &&
           !bf_page_gap(page, end))
        end++;
    return (gsize)(end - text.start);
}

static guint find_signs(const BfSavedPage *page, BfSpan text, const char *at, gboolean spaced) {
    BfGap gap = bf_page_gap(page, at);
    if ((gap != BF_GAP_NONE) != spaced || (*at & 0xC0) == 0x80)
        return 0;
    gsize word = measure_first_word(page, text);
    gboolean after_digit = g_ascii_isdigit(at[-1]);
    guint signs = AT_ANY;
    if (gap == BF_GAP_LINE)
        signs |= AT_LINE;
    gboolean after_count = at - text.start >= 2 && at[-1] == 'x' && g_ascii_isdigit(at[-2]) &&
                           bf_page_gap(page, at - 1);
    if (g_ascii_isupper(*at) && !after_count &&
        (after_digit || g_ascii_islower(at[-1]) || at[-1] == ')'))
        signs |= AT_CAPITAL;
    if (word > 1 &&
        bf_common_length((BfSpan){at, text.end}, (BfSpan){text.start, text.start + word}) == word)
        signs |= AT_REPEAT;
    if (!spaced && after_digit && g_ascii_isalpha(*at))
        signs |= AT_LETTER;
    if (g_ascii_isdigit(*at) && at + 2 < text.end && at[1] == 'x' && bf_page_gap(page, at + 1))
        signs |= AT_COUNT;
    return signs;
}

GPtrArray *bf_cut_names(const BfSavedPage *page, BfSpan text, guint count, gboolean spaced) {
    gsize length = bf_span_length(text);
    if (bf_span_is_empty(text))
        return NULL;
    g_autofree guint8 *signs = g_malloc0(length);
    for (gsize i = 1; i < length && count > 1; i++)
        signs[i] = (guint8)find_signs(page, text, text.start + i, spaced);

    guint chosen = 0;
    for (gsize s = 0; s < G_N_ELEMENTS(strategies); s++) {
        guint pieces = 1;
        gboolean agrees = TRUE;
        for (gsize i = 1; i < length; i++) {
            pieces += (signs[i] & strategies[s]) != 0;
            agrees &= !(signs[i] & strategies[s]) == !(signs[i] & chosen);
        }
        if (pieces == count && chosen && !agrees)
            return NULL;
        if (pieces == count)
            chosen = strategies[s];
    }
    if (!chosen)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (gsize start = 0, i = 1; i <= length; i++) {
        if (i < length && !(signs[i] & chosen))
            continue;
        g_ptr_array_add(names, bf_page_copy(page, (BfSpan){text.start + start, text.start + i}));
        start = i;
    }
    return names;
}

/* Takes both lists, either of which may be NULL. */
static GPtrArray *combine(GPtrArray *left_halves, GPtrArray *right_halves, gboolean left_first) {
    g_autoptr(GPtrArray) lefts = left_halves;
    g_autoptr(GPtrArray) rights = right_halves;
    if (!lefts || !rights)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < lefts->len * rights->len; i++) {
        const char *left = lefts->pdata[left_first ? i / rights->len : i % lefts->len];
        const char *right = rights->pdata[left_first ? i % rights->len : i / lefts->len];
        g_ptr_array_add(names, g_strconcat(left, ": ", right, NULL));
    }
    return names;
}

static gboolean repeats(BfSavedPage *page, const char *start, gsize period, guint times) {
    gsize length = period * (times - 1);
    gsize common = bf_common_length((BfSpan){start, start + length},
                                    (BfSpan){start + period, start + period + length});
    return bf_page_spend(page, common + 1) && common == length;
}

/* The right halves keep the space that followed the colon, on any page. */
static GPtrArray *cut_rights(const BfSavedPage *page, BfSpan text, guint count) {
    return bf_page_gap(page, text.start) ? bf_cut_names(page, text, count, TRUE) : NULL;
}

GPtrArray *bf_cut_grid_by_left(BfSavedPage *page, BfSpan heads, guint lefts, guint rights) {
    for (gsize period = (bf_span_length(heads) - 1) / lefts; period > 0; period--) {
        const char *start = heads.end - period * lefts;
        if (bf_page_gap(page, start) && repeats(page, start, period, lefts))
            return combine(bf_cut_names(page, (BfSpan){heads.start, start}, lefts, page->spaced),
                           cut_rights(page, (BfSpan){start, start + period}, rights), TRUE);
    }
    return NULL;
}

/* "x x y y": each name comes the same number of times in a row. */
static GPtrArray *cut_repeated(BfSavedPage *page, BfSpan text, guint times, guint count) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (gsize period = 1; period * times <= bf_span_length(text); period++) {
        const char *next = text.start + period * times;
        if (!bf_page_gap(page, text.start + period) ||
            (next < text.end && !bf_page_gap(page, next)) ||
            !repeats(page, text.start, period, times))
            continue;
        g_ptr_array_add(names, bf_page_copy(page, (BfSpan){text.start, text.start + period}));
        text.start = next;
        period = 0;
    }
    return bf_span_is_empty(text) && names->len == count ? g_steal_pointer(&names) : NULL;
}

GPtrArray *bf_cut_grid_by_right(BfSavedPage *page, BfSpan heads, guint lefts, guint rights) {
    for (gsize period = (bf_span_length(heads) - 1) / rights; period > 0 && rights > 1; period--) {
        const char *end = heads.start + period * rights;
        if (bf_page_gap(page, end) && repeats(page, heads.start, period, rights))
            return combine(bf_cut_names(page, (BfSpan){heads.start, heads.start + period}, lefts,
                                        page->spaced),
                           cut_repeated(page, (BfSpan){end, heads.end}, lefts, rights), FALSE);
    }
    return NULL;
}

GPtrArray *bf_cut_under_left(const BfSavedPage *page, BfSpan heads, const char *left_end,
                             guint rights) {
    return combine(bf_cut_names(page, (BfSpan){heads.start, left_end}, 1, page->spaced),
                   cut_rights(page, (BfSpan){left_end, heads.end}, rights), TRUE);
}
