/* The margin and logo around a scene in a stand-alone file. Private to this layer. */
#pragma once

#include "draw/scene.h"

#define BF_SHEET_MARGIN 20

typedef struct {
    double width, height;
    BfBox logo; /* empty without one */
} BfSheet;

BfSheet bf_sheet_around(const BfScene *scene);

/* The theme's logo, as large as fits at the right end of the space; empty without one. */
BfBox bf_sheet_place_logo(const BfTheme *theme, BfBox space);
