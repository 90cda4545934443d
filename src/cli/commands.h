/* The commands. Each returns the exit status; with error set, the caller prints that. */
#pragma once

#include "cli/options.h"

typedef enum {
    BF_EXIT_DONE = 0,
    BF_EXIT_TRIPPED = 1,  /* a gate tripped, or some datasets of a batch failed */
    BF_EXIT_UNUSABLE = 2, /* wrong usage, or no usable input */
} BfExit;

BfExit bf_command_build(const BfArguments *arguments, GError **error);
BfExit bf_command_figures(const BfArguments *arguments, GError **error);
BfExit bf_command_compare(const BfArguments *arguments, GError **error);
BfExit bf_command_history(const BfArguments *arguments, GError **error);
BfExit bf_command_check(const BfArguments *arguments, GError **error);
BfExit bf_command_export(const BfArguments *arguments, GError **error);
BfExit bf_command_draft(const BfArguments *arguments, GError **error);
BfExit bf_command_inspect(const BfArguments *arguments, GError **error);
BfExit bf_command_publish(const BfArguments *arguments, GError **error);
