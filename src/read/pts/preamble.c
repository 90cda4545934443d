#include "read/pts/preamble.h"

#include "base/text.h"
#include "read/dates.h"

#include <string.h>

/* PTS repeats the title in the description of its geometric mean. */
static const char *find_repeated_title(const BfDataset *dataset, BfSpan opening) {
    for (guint i = dataset->results->len; i-- > 0;) {
        BfSpan description = bf_span_of(bf_dataset_get_result(dataset, i)->description);
        if (bf_span_take_phrase(&description, "Result Composite -"))
            return bf_span_take_phrase(&opening, bf_span_trim(description).start) ? opening.start
                                                                                  : NULL;
    }
    return NULL;
}

/* A title is in capitals and a description is a sentence, which begins one word before its first
 * word in small letters. */
static const char *find_sentence(BfSpan opening, gboolean spaced) {
    BfSpan rest = opening;
    BfSpan first = bf_span_take_word(&rest);
    BfSpan previous = first;
    for (BfSpan word = bf_span_take_word(&rest); !bf_span_is_empty(word);
         previous = word, word = bf_span_take_word(&rest)) {
        if (!g_ascii_islower(*word.start) || bf_span_is(word, "vs") || bf_span_is(word, "vs."))
            continue;
        for (const char *at = previous.end - 1; at > previous.start && !spaced; at--)
            if (g_ascii_isupper(*at) && !g_ascii_isupper(at[-1]))
                return at;
        return previous.start == first.start ? word.start : previous.start;
    }
    return opening.end;
}

void bf_opening_divide(BfDataset *dataset, BfSpan opening, gboolean spaced) {
    opening = bf_span_trim(opening);
    const char *end = find_repeated_title(dataset, opening);
    if (!end)
        end = bf_span_find(opening, "\n");
    if (!end)
        end = find_sentence(opening, spaced);
    bf_span_store(&dataset->title, (BfSpan){opening.start, end});
    bf_span_store(&dataset->description, (BfSpan){end, opening.end});
}

void bf_opening_set_source(BfDataset *dataset, const char *url) {
    static const char results[] = "openbenchmarking.org/result/";
    if (!g_str_has_prefix(url, "https://") && !g_str_has_prefix(url, "http://"))
        return;
    bf_set_text(&dataset->source_url, url);
    /* An id starts with YYMMDD and one more digit. Several ids are a merge, of no one day. */
    const char *id = strstr(url, results);
    if (!id)
        return;
    id += strlen(results);
    if (strspn(id, "0123456789") != 7 || id[7] != '-' || strchr(id, ',') || strstr(id, "%2C"))
        return;
    g_autofree char *date = g_strdup_printf("20%.2s-%.2s-%.2s", id, id + 2, id + 4);
    bf_set_date(&dataset->date, date);
}
