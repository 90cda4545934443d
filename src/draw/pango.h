/* Pango, loaded when text first needs it. Most articles never do, and linking it with the
 * libraries behind it would add a tenth to the time of an HTML build. */
#pragma once

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

/* A function of Pango or GObject, with its own type: BF_PANGO(pango_layout_new)(context). */
#define BF_PANGO(name) ((__typeof__(&(name)))bf_pango_find(#name))

/* Aborts if Pango is not installed, as the loader would have at the start. */
void *bf_pango_find(const char *name);
