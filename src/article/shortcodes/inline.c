#include "article/shortcodes/call.h"

const BfShortcodeKind bf_inline_shortcodes[] = {{0}};
