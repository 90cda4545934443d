/* Sections in a row that would say the same thing share one heading. */
#pragma once

#include "story/shape.h"

/* Of one page's BfSection *. */
void bf_join_sections(const BfStory *story, const GArray *sections);

/* Takes out a sweep's second remark where a finding or an earlier section has made it. */
void bf_drop_told_courses(const BfStory *story, const GArray *sections, const GArray *findings);
