/* Sweeps on their way to Markdown. */
#pragma once

#include "article/writing/writer.h"
#include "story/courses.h"

const char *bf_name_sweep_title(BfWriter *writer, const BfSweep *sweep);

/* The options that some other sweep of its title lacks. */
const char *bf_name_sweep_options(BfWriter *writer, const BfSweep *sweep);

/* The variables of a fact that has a course. */
json_t *bf_describe_course(BfWriter *writer, const BfCourse *course);

/* With what tells it from the other sweeps of its title; "" if the article has only one, unless
 * `always`. */
const char *bf_name_sweep(BfWriter *writer, const BfSweep *sweep, gboolean always);

/* The argument that gives a value the unit of a greater one in its sentence, if it needs one. */
const char *bf_choose_unit(BfWriter *writer, const BfResult *result, const BfResult *greatest);

/* Its values, and `in_full` its speed-up or its change against the baseline. */
void bf_write_sweep(BfWriter *writer, const BfSweep *sweep, gboolean in_full);
