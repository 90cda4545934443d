/* Choosing a reader by content. */
#pragma once

#include "read/reader.h"

/* NULL if there is none, or if the format is known but not read. */
const BfReader *bf_reader_find(const BfSource *source);
