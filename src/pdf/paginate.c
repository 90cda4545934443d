/* Chooses all the breaks together, for the least total cost of holes, shrinking and poor breaks.
 * A sheet holds a bounded number of slices, so the time is linear. */
#include "pdf/paginate.h"

#include <math.h>

#define EMPTY_SHEET_COST 1000.0
#define EARLY_BREAK_COST 150.0 /* linear, so that spare room gathers at the end */
#define LARGE_HOLE 0.3         /* of a sheet; beyond it, filling counts for more than good breaks */
#define LARGE_HOLE_COST 20000.0
#define SHRINK_COST 60.0
#define SHEET_COST 20.0
#define SECTION_REWARD 15.0 /* for starting one on a new sheet, where that leaves a small hole */
#define GAP_GIVE 0.2
#define GAP_STRETCH 0.7
#define STRETCHY_GAP 15.0 /* gaps between figures and sections stretch; those in text do not */

/* What some slices need of a sheet. */
typedef struct {
    double height, give, stretch;
} Load;

/* The best way to start a sheet at a slice. */
typedef struct {
    double cost;
    guint previous;
} Start;

static double gap_stretch(const BfSlice *slice) {
    return slice->gap >= STRETCHY_GAP ? slice->gap * GAP_STRETCH : 0;
}

static double header_height(const BfFlow *flow, const BfSlice *slice) {
    double height = slice->headroom;
    for (guint i = 0; i < slice->headers; i++)
        height += bf_flow_get_slice(flow, slice->first_header + i)->height;
    return height;
}

static void load_slice(Load *load, const BfFlow *flow, const BfSlice *slice, gboolean at_top) {
    load->height += slice->height + (at_top ? header_height(flow, slice) : slice->gap);
    load->give += slice->give;
    if (!at_top) {
        load->give += slice->gap * GAP_GIVE;
        load->stretch += gap_stretch(slice);
    }
}

/* How much of their give the slices use: none or all. Each new size of text costs time, and many
 * would look restless. */
static double find_shrink(const BfFlow *flow, Load load) {
    return load.height > flow->height;
}

/* `next` starts the following sheet, and is NULL after the last. */
static double cost_of_sheet(const BfFlow *flow, Load load, const BfSlice *next) {
    double cost = SHEET_COST + SHRINK_COST * find_shrink(flow, load);
    double hole = MAX(1 - load.height / flow->height, 0);
    if (!next) /* only a last sheet with next to nothing on it looks wrong */
        return cost + (hole > 0.85 ? 6 * BF_BREAK_POOR : 0);
    double excess = MAX(hole - LARGE_HOLE, 0);
    cost += (EMPTY_SHEET_COST * hole + EARLY_BREAK_COST) * hole + LARGE_HOLE_COST * excess * excess;
    return cost + (next->starts_section ? -SECTION_REWARD : next->break_cost);
}

static Start *find_starts(const BfFlow *flow) {
    guint count = flow->slices->len;
    Start *starts = g_new0(Start, count + 1);
    for (guint i = 1; i <= count; i++)
        starts[i].cost = INFINITY;
    for (guint first = 0; first < count; first++) {
        Load load = {0};
        for (guint end = first + 1; end <= count; end++) {
            load_slice(&load, flow, bf_flow_get_slice(flow, end - 1), end == first + 1);
            if (end > first + 1 && load.height - load.give > flow->height)
                break;
            const BfSlice *next = end < count ? bf_flow_get_slice(flow, end) : NULL;
            double cost = starts[first].cost + cost_of_sheet(flow, load, next);
            if (cost <= starts[end].cost)
                starts[end] = (Start){cost, first};
        }
    }
    return starts;
}

static void place_slices(BfFlow *flow, BfPdfSheet sheet, guint number) {
    Load load = {0};
    for (guint i = sheet.first; i < sheet.end; i++)
        load_slice(&load, flow, bf_flow_get_slice(flow, i), i == sheet.first);
    double shrink = find_shrink(flow, load);
    double spare = flow->height - (load.height - load.give * shrink);
    gboolean last = sheet.end == flow->slices->len;
    double stretch = spare > 0 && load.stretch > 0 && !last ? MIN(spare / load.stretch, 1) : 0;

    double y = header_height(flow, bf_flow_get_slice(flow, sheet.first));
    for (guint i = sheet.first; i < sheet.end; i++) {
        BfSlice *slice = bf_flow_get_slice(flow, i);
        if (i > sheet.first)
            y += slice->gap * (1 - GAP_GIVE * shrink) + gap_stretch(slice) * stretch;
        slice->sheet = number;
        slice->y = y;
        slice->height -= slice->give * shrink;
        y += slice->height;
    }
}

GArray *bf_paginate(BfFlow *flow) {
    g_autofree Start *starts = find_starts(flow);
    guint count = 0;
    for (guint end = flow->slices->len; end > 0; end = starts[end].previous)
        count++;

    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(BfPdfSheet));
    g_array_set_size(sheets, count);
    for (guint end = flow->slices->len; end > 0; end = starts[end].previous) {
        BfPdfSheet sheet = {starts[end].previous, end};
        g_array_index(sheets, BfPdfSheet, --count) = sheet;
        place_slices(flow, sheet, count);
    }
    return sheets;
}
