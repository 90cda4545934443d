/* The symbols ns, us, ms and s, which programs switch between from one run to the next. */
#pragma once

/* What a value in one is multiplied by to be in the other; 0 unless both are such symbols. */
double bf_time_unit_factor(const char *from, const char *to);

/* Moves a value to the largest of these units in which it is at least 1, and returns that unit. */
const char *bf_time_unit_readable(const char *unit, double *value);
