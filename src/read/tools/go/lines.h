/* The kinds of line in the output of `go test -bench`. */
#pragma once

#include "read/source.h"
#include "read/span.h"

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
    BfSpan name; /* of a benchmark, without "Benchmark" */
    BfSpan rest;
} BfGoLine;

BfGoLine bf_go_line_parse(BfSpan text);

/* What follows a benchmark's name: measurements, a failure, a skip, a panic, or other. */
BfGoLine bf_go_line_parse_tail(BfSpan tail);

gboolean bf_go_detect(const BfSource *source);
