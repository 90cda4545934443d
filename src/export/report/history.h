/* What `history` prints. `last` is the number of points that count as recent; 0 for all. */
#pragma once

#include "history/history.h"

void bf_report_history_text(GString *out, const BfHistory *history, guint last, gboolean colour);
void bf_report_history_markdown(GString *out, const BfHistory *history, guint last);
void bf_report_history_json(GString *out, const BfHistory *history, guint last);
