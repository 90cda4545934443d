/* Standard output and standard error. */
#pragma once

#include "cli/options.h"

#include <stdio.h>

/* One line on standard error, with anything that a terminal would act on spelled out. */
void bf_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void bf_print_waiting(const char *folder);

/* Diagnostics on standard error. */
void bf_print_diagnostics(const BfDiagnostics *diagnostics);

/* Past a screenful it only counts, and points to `check`; but a final error is always shown. */
void bf_print_first_findings(const BfDiagnostics *findings);

void bf_print_error(const GError *error);

/* The file that -o names, or NULL for standard output. */
const char *bf_result_file(const BfArguments *arguments);

/* Whether the command's result goes to a terminal that may show colour. */
gboolean bf_result_has_colour(const BfArguments *arguments);

/* Writes the command's result to its -o file, or else to standard output. */
gboolean bf_print_result(const BfArguments *arguments, const GString *result, GError **error);

/* A bar on the last line of standard error, if that is a terminal. */
void bf_progress_show(guint done, guint total);
void bf_progress_clear(void);
