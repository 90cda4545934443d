/* Paths on a command line to the datasets that they stand for. */
#pragma once

#include "base/error.h"

/* The files of one dataset. */
typedef struct {
    char *name;          /* of its folder in a site; a build makes it distinct */
    char *article;       /* the author's Markdown file, or NULL */
    GPtrArray *data;     /* char *: paths; several are merged */
    GPtrArray *labels;   /* char *, one for each path: the name given to its run, or NULL */
    GPtrArray *searched; /* char *: folders and globs in which more of its files may appear */
    GPtrArray *images;   /* char *: the paths of those that the article shows */
    GPtrArray *aliases;  /* BfChoice *: the article's */
    gboolean is_private;
    gboolean is_merge; /* of a command's arguments, so its name is final */
    gboolean found;    /* by searching a folder, so it may be no result file at all */
    GError *error;     /* why it cannot be loaded, if that is known already */
} BfInput;

/* With no files yet. */
BfInput *bf_input_new(gboolean found);
void bf_input_free(BfInput *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfInput, bf_input_free)

/* Copies both. The label may be NULL. */
void bf_input_add_data(BfInput *input, const char *path, const char *label);

/* The file that stands for it in messages. */
const char *bf_input_get_path(const BfInput *input);

/* Whether the error only means that a search came upon a file without results. */
gboolean bf_input_is_passed_over(const BfInput *input, const GError *error);

/* Adds the error as a diagnostic, placed at the input unless it has a position of its own. */
void bf_input_diagnose(const BfInput *input, const GError *error, BfDiagnostics *diagnostics);

typedef enum {
    BF_PAIR_FOUND, /* an article takes the place of its data where a search finds both */
    BF_PAIR_ALL,   /* and NAME.md also where only NAME.txt was given */
} BfPairing;

/* A path may be LABEL=FILE or LABEL=FOLDER.
 * Each file as its own dataset (BfInput *), in an array that owns them. Folders are searched in
 * name order. Articles without data are noted in diagnostics. */
GPtrArray *bf_inputs_separate(const GPtrArray *paths, BfPairing pairing,
                              BfDiagnostics *diagnostics);

/* All files as one dataset. At most one may be an article, which then names the data. */
BfInput *bf_inputs_combine(const GPtrArray *paths, GError **error);

/* The error for paths in which a search found nothing to read. */
void bf_inputs_fail_none(const GPtrArray *paths, GError **error);
