/* The command line: one table of options, which gives both the parser and the help. */
#pragma once

#include "load/study.h"

typedef enum {
    BF_COMMAND_BUILD = 1 << 0,
    BF_COMMAND_FIGURES = 1 << 1,
    BF_COMMAND_COMPARE = 1 << 2,
    BF_COMMAND_CHECK = 1 << 3,
    BF_COMMAND_EXPORT = 1 << 4,
    BF_COMMAND_DRAFT = 1 << 5,
    BF_COMMAND_PUBLISH = 1 << 6,
    BF_COMMAND_INSPECT = 1 << 7,
    BF_COMMAND_HISTORY = 1 << 8,
} BfCommandId;

typedef struct {
    BfCommandId command;
    GPtrArray *inputs; /* char *, borrowed from argv */
    GArray *options;   /* private */
} BfArguments;

/* argv[0] is the command's name. */
BfArguments *bf_arguments_parse(BfCommandId command, int argc, char **argv, GError **error);
void bf_arguments_free(BfArguments *arguments);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfArguments, bf_arguments_free)

/* The last value given, "" for a flag, or NULL. Options go by their long names. */
const char *bf_arguments_get(const BfArguments *arguments, const char *name);

/* Every value given (char *), in an array that the caller frees. */
GPtrArray *bf_arguments_get_all(const BfArguments *arguments, const char *name);

/* These leave their result alone if the option was not given. Choices end with NULL. */
gboolean bf_arguments_read_choice(const BfArguments *arguments, const char *name,
                                  const char *const *choices, guint *index, GError **error);

/* A list with commas, as one bit for each choice. */
gboolean bf_arguments_read_choices(const BfArguments *arguments, const char *name,
                                   const char *const *choices, guint *bits, GError **error);
gboolean bf_arguments_read_number(const BfArguments *arguments, const char *name, double least,
                                  double most, double *number, GError **error);

void bf_options_append_help(GString *out, BfCommandId command);
