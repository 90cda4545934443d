/* Choosing a reader by content. */
#pragma once

#include "read/reader.h"

/* NULL if there is none, with an error that says what the file is instead. A format that is known
 * but not read never reaches the table reader. */
const BfReader *bf_reader_find(const BfSource *source, GError **error);
