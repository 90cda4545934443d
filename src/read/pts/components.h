/* Lists of components as PTS writes them: "Processor: X, Motherboard: Acme, Inc. X1". */
#pragma once

#include "model/dataset.h"

/* Their names in PTS's order, ended by NULL. The software starts at "OS". */
extern const char *const bf_component_names[];

gboolean bf_component_is_hardware(const char *name);

/* Appends each "Name: value" to fields (BfField *). A comma ends a value only before another
 * name, so "Acme, Inc. X1" stays whole. Text before any name goes under "Other". */
void bf_components_split(GPtrArray *fields, const char *text);
