/* Trouble that stops the work: a GError that also carries a position. */
#pragma once

#include "base/diagnostics.h"

#define BF_ERROR bf_error_quark()
GQuark bf_error_quark(void);

typedef enum {
    BF_ERROR_USAGE,       /* an option or setting is wrong, or matches nothing */
    BF_ERROR_IO,          /* a file cannot be read or written */
    BF_ERROR_NOT_RESULTS, /* plainly no result file: a search of a folder passes over it */
    BF_ERROR_MALFORMED,   /* a result file, but broken or ambiguous */
    BF_ERROR_NO_RESULTS,  /* a sound result file that holds none */
    BF_ERROR_LIMIT,       /* past a limit of base/limits.h */
    BF_ERROR_ARTICLE,     /* an author's text or front matter */
    BF_ERROR_TEMPLATE,    /* a template or theme */
    BF_ERROR_RENDER,
    BF_ERROR_PUBLISH,
} BfErrorCode;

/* Sets error and returns FALSE. The message names the cause, not the position. */
gboolean bf_fail(GError **error, BfErrorCode code, BfPosition position, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Fails with the system's words for errno: "cannot ACTION: No space left on device". */
gboolean bf_fail_errno(GError **error, const char *path, const char *action);

/* Empty for an error of another domain. */
BfPosition bf_error_get_position(const GError *error);

/* Adds the error as a diagnostic of level error. */
void bf_diagnose_error(BfDiagnostics *diagnostics, const GError *error);
