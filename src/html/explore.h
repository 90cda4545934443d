/* The data of explore.html. templates/explore.js reads it. */
#pragma once

#include "html/blocks.h"

/* Sets `data`, as JSON that is safe inside a <script> element. */
void bf_explore_set_data(const BfBlockWriter *writer, json_t *variables);
