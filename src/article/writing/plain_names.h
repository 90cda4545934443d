/* Names for a part of a program; writer.h declares the other names. */
#pragma once

#include "article/writing/writer.h"

/* "FFTW (Stock)", if they are all of one program's results with some options; else NULL. */
const char *bf_name_part(BfWriter *writer, const GArray *results);

/* The same, though other results may have those options too. */
const char *bf_name_options(BfWriter *writer, const GArray *results);
