/* The text above a page's tables. */
#include "base/text.h"
#include "read/pts/page/page.h"
#include "read/pts/preamble.h"

#include <string.h>

enum { MOST_TITLE_BYTES = 1024 };

/* Cuts "HTML result view exported from: URL." off the text, and keeps the address. */
static void take_source(BfSavedPage *page, BfSpan *text) {
    static const char lead[] = "HTMLresultviewexportedfrom:";
    const char *line = bf_span_find(*text, lead);
    if (!line)
        return;
    BfSpan address = {line + strlen(lead), line + strlen(lead)};
    while (address.end < text->end &&
           (address.end == address.start || !bf_page_gap(page, address.end)))
        address.end++;
    /* Without white space, the table's title may follow the full stop at once. */
    const char *id = bf_span_find(address, "/result/");
    const char *stop = id ? bf_span_find((BfSpan){id, address.end}, ".") : NULL;
    if (stop)
        address.end = stop;
    else if (address.end > address.start && address.end[-1] == '.')
        address.end--;
    g_autofree char *url = bf_page_copy(page, address);
    bf_opening_set_source(page->reading->dataset, url);
    text->end = line;
}

/* A browser's title bar, "Title - Phoronix Test Suite", is followed by the title again. */
static BfSpan find_title_twice(BfSpan text) {
    static const char joint[] = "-PhoronixTestSuite";
    const char *bar = bf_span_find(text, joint);
    const char *start = bar ? bar + strlen(joint) : text.end;
    gsize most = bar ? (gsize)MIN(MIN(bar - text.start, text.end - start), MOST_TITLE_BYTES) : 0;
    for (gsize length = most; length > 0; length--)
        if (memcmp(bar - length, start, length) == 0)
            return (BfSpan){start, start + length};
    return (BfSpan){text.start, text.start};
}

/* The system table repeats the title unless the runs have two factors. */
static gsize measure_repeated_title(const BfSavedPage *page, BfSpan text) {
    for (gsize length = MIN(bf_span_length(text) / 2, MOST_TITLE_BYTES); length > 0; length--)
        if (memcmp(text.start, text.end - length, length) == 0 &&
            bf_page_can_break(page, text.end - length) &&
            bf_page_can_break(page, text.start + length))
            return length;
    return 0;
}

void bf_page_read_opening(BfSavedPage *page) {
    BfDataset *dataset = page->reading->dataset;
    BfSpan text = page->opening;
    BfSpan title = find_title_twice(text);
    text.start = title.start;
    gsize repeated = measure_repeated_title(page, text);
    if (repeated > 1 && (bf_span_is_empty(title) || repeated == bf_span_length(title))) {
        title.end = title.start + repeated;
        text.end -= repeated;
    }
    take_source(page, &text);
    for (const char *at = text.start + 1; bf_span_is_empty(title) && at <= text.end; at++)
        if (bf_page_gap(page, at) == BF_GAP_LINE)
            title.end = at;

    g_autofree char *rest = bf_page_copy(page, (BfSpan){title.end, text.end});
    if (bf_span_is_empty(title)) {
        bf_opening_divide(dataset, bf_span_of(rest), page->spaced);
        return;
    }
    g_autofree char *words = bf_page_copy(page, title);
    bf_set_text(&dataset->title, words);
    bf_set_text(&dataset->description, rest);
}
