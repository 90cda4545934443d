/* The kinds of line in the output of `go test -bench`. */
#pragma once

#include "read/source.h"

/* A piece of the source's text. */
typedef struct {
    const char *start;
    const char *end;
} BfGoText;

/* These shorten the span from the front. A word is empty once none is left. */
BfGoText bf_go_text_take_line(BfGoText *span);
BfGoText bf_go_text_take_word(BfGoText *span);

gboolean bf_go_text_equals(BfGoText span, const char *text);
char *bf_go_text_copy(BfGoText span);

typedef enum {
    BF_GO_BENCHMARK,    /* name, and in rest what follows it */
    BF_GO_MEASUREMENTS, /* rest has the pairs of value and unit */
    BF_GO_FAILURE,      /* name */
    BF_GO_SKIP,         /* name */
    BF_GO_PANIC,        /* rest */
    BF_GO_SETTING,      /* name is the key and rest the value */
    BF_GO_UNIT,         /* name is the unit and rest its properties */
    BF_GO_INDENTED,     /* rest, such as a line that a benchmark logged */
    BF_GO_END,          /* "PASS", "FAIL" or "ok" */
    BF_GO_OTHER,
} BfGoLineKind;

typedef struct {
    BfGoLineKind kind;
    BfGoText name; /* of a benchmark, without "Benchmark" */
    BfGoText rest;
} BfGoLine;

BfGoLine bf_go_line_parse(BfGoText line);

/* What follows a benchmark's name: measurements, a failure, a skip, a panic, or other. */
BfGoLine bf_go_line_parse_tail(BfGoText tail);

gboolean bf_go_detect(const BfSource *source);
