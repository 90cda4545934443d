/* Footnotes hold what is true of every bar; what is true of some goes into their notes. */
#pragma once

#include "model/dataset.h"

/* Cuts the next compiler flag, with its argument, off a list with single spaces: "-mllvm -x" and
 * "-isystem /usr" are one each. NULL at the end. The caller frees it. */
char *bf_next_flag(const char **cursor);

/* Before the cells of two results are joined: both keep the footnotes that they share, and the
 * others move to the notes of their own cells. Compiler options are divided flag by flag. */
void bf_reconcile_footnotes(BfResult *a, BfResult *b);
