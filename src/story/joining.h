/* Sections in a row that would say the same thing share one heading. */
#pragma once

#include "story/shape.h"

/* Of one page's BfSection *. */
void bf_join_sections(const BfStory *story, const GArray *sections);
