/* What each shortcode stands for. docs/articles.md describes them. */
#pragma once

#include "article/builder.h"
#include "article/markdown/masked.h"

gboolean bf_shortcode_is_block(const BfShortcode *shortcode);

/* An inline shortcode adds to spans, in the given style. A block shortcode adds to blocks, and is
 * an error where that is NULL. */
gboolean bf_shortcode_expand(BfBuilder *builder, const BfShortcode *shortcode, GPtrArray *blocks,
                             GPtrArray *spans, BfStyledText style);
