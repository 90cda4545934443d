/* Doubts about the data, each with its place in a source. Readers and rules report alike. */
#pragma once

#include <glib.h>

/* Lines and columns count from 1, columns in characters; 0 is unknown. */
typedef struct {
    const char *file; /* interned, so positions copy freely; NULL if there is no file */
    guint line;
    guint column;
} BfPosition;

typedef enum { BF_LEVEL_NOTE, BF_LEVEL_WARNING, BF_LEVEL_ERROR } BfLevel;

typedef struct {
    BfLevel level;
    const char *rule; /* a static string, stable across releases */
    BfPosition position;
    char *message;  /* one sentence with the numbers, without a final full stop */
    char *hint;     /* what to do about it, or NULL */
    char *key;      /* the result concerned, or NULL */
    char *accepted; /* the author's reason for accepting it, or NULL */
} BfDiagnostic;

/* Owns its BfDiagnostic items. */
typedef GPtrArray BfDiagnostics;

BfDiagnostics *bf_diagnostics_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfDiagnostics, g_ptr_array_unref)

/* Returns the new item, still owned by the list, so that the caller can add a hint or key. */
BfDiagnostic *bf_diagnose(BfDiagnostics *diagnostics, BfLevel level, const char *rule,
                          BfPosition position, const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Counts those of one level that the author has not accepted. */
guint bf_diagnostics_count(const BfDiagnostics *diagnostics, BfLevel level);

/* The position of a whole file. */
BfPosition bf_position_of_file(const char *file);

const char *bf_level_name(BfLevel level);

/* Appends "file:line:column: level: message [rule]" and a line for the hint, safe for a terminal.
 */
void bf_diagnostic_append(GString *out, const BfDiagnostic *diagnostic, gboolean colour);
