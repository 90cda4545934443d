/* The words of generated blocks, from the phrases. */
#pragma once

#include "article/builder.h"
#include "article/writing/writer.h"

/* A finished phrase in plain text, with variables as for bf_words. It lives as long as the builder.
 */
#define bf_phrase(builder, ...)                                                                    \
    bf_finish(bf_builder_get_writer(builder),                                                      \
              bf_words(bf_builder_get_writer(builder), __VA_ARGS__, NULL))
