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

/* Fails on a word that an option's "a|b" or "a,b" in the table does not offer. */
gboolean bf_arguments_check_words(const BfArguments *arguments, GError **error);

/* Whether such an option was given this word, in any letter case. */
gboolean bf_arguments_choose(const BfArguments *arguments, const char *name, const char *word);

/* Leaves *number alone if the option was not given. */
gboolean bf_arguments_read_number(const BfArguments *arguments, const char *name, double least,
                                  double most, double *number, GError **error);

void bf_options_append_help(GString *out, BfCommandId command);
