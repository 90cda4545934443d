/* Private to this layer. */
#pragma once

#include "history/history.h"

/* Sets the history's events from its steps. */
void bf_history_find_events(BfHistory *history);
