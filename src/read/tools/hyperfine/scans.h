/* Finds again the command that a scan was made from: "xz -T{n}" for "xz -T1" and "xz -T2". */
#pragma once

#include "model/labels.h"

typedef struct {
    char *text;           /* as it ran; afterwards, as it was typed */
    BfLabels *parameters; /* afterwards, those that the text has a place for are `scanned` */
} BfCommand;

/* Takes the commands (BfCommand *) of one scan, in the order that they ran. */
void bf_find_templates(GPtrArray *commands);

void bf_command_free(BfCommand *command);
