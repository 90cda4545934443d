/* The commands. Each takes its own name as argv[0], and returns the exit status. */
#pragma once

enum {
    BF_EXIT_DONE = 0,
    BF_EXIT_TRIPPED = 1,  /* a gate tripped, or some datasets of a batch failed */
    BF_EXIT_UNUSABLE = 2, /* wrong usage, or no usable input */
};

int bf_command_build(char **argv);
int bf_command_figures(char **argv);
int bf_command_compare(char **argv);
int bf_command_check(char **argv);
int bf_command_export(char **argv);
int bf_command_draft(char **argv);
int bf_command_publish(char **argv);
