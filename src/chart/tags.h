/* A change beside its bar, shown as its verdict requires. */
#pragma once

#include "analysis/analysis.h"
#include "chart/canvas.h"

typedef struct {
    BfNumberText text; /* may be empty */
    BfVerdict verdict;
    BfVerdict likely; /* the side that an inconclusive change leans to; else untested */
    const char *word; /* small, before the number, where there is room; or NULL */
    gboolean strong;  /* bold even without a verdict */
} BfTag;

/* With `name_untested`, a change without a verdict says so. */
BfTag bf_tag_of_change(const BfChange *change, gboolean name_untested);

/* With the gap before it; 0 for an empty one. */
double bf_tag_measure(const BfTag *tag, const BfCanvas *canvas);

/* `end` is the middle of its right end. */
void bf_tag_draw(const BfTag *tag, BfCanvas *canvas, BfPoint end);

/* The verdict's name, or "likely better" or "likely worse". */
const char *bf_name_verdict(BfVerdict verdict, BfVerdict likely);

/* BF_PAINT_TEXT for an untested change. */
BfPaint bf_verdict_paint(BfVerdict verdict);

static inline gboolean bf_verdict_is_significant(BfVerdict verdict) {
    return verdict == BF_VERDICT_BETTER || verdict == BF_VERDICT_WORSE;
}

const char *bf_word_verdict(BfVerdict verdict);

/* "3 better", at the end of a list with commas. */
void bf_append_verdict_count(GString *list, BfVerdict verdict, guint count);
