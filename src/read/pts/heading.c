#include "read/pts/heading.h"

#include "model/catalogue.h"

#include <string.h>

enum { MOST_TITLE_WORDS = 12, MOST_TITLE_BYTES = 160, MOST_UNIT_WORDS = 6 };

/* How the descriptions that PTS writes itself begin. */
static const char *const stock_descriptions[] = {"Result Composite",
                                                 "Harmonic Mean -",
                                                 "Geometric Mean -",
                                                 "Time To",
                                                 "Total Time",
                                                 "Phoronix Test Suite System Monitoring",
                                                 NULL};

/* Words that begin an option's label rather than end a title: "Batch Size: 16". */
static const char *const label_openers[] = {
    "Batch",    "Block",   "Blend",   "Buffer", "Client", "Compression", "Concurrent", "Data",
    "Device",   "Encoder", "File",    "Image",  "Input",  "Java",        "Message",    "OpenCL",
    "Parallel", "Problem", "Scaling", "Server", "Thread", "Video",       NULL};

static gboolean is_one_of(BfSpan word, const char *const *words) {
    for (; *words; words++)
        if (bf_span_is(word, *words))
            return TRUE;
    return FALSE;
}

static gboolean is_label(BfSpan word) {
    return !bf_span_is_empty(word) && word.end[-1] == ':';
}

/* "1.2.3", "v5", "2019-01-02", "r1234" or a commit; not "7-Zip", "4K" or "H.264". */
static gboolean is_version(BfSpan word) {
    if (bf_span_is_empty(word) || is_label(word) || word.end[-1] == ',')
        return FALSE;
    gsize length = bf_span_length(word);
    if (length >= 7 && bf_span_holds_only(word, "0123456789abcdef"))
        return !bf_span_holds_only(word, "abcdef");
    const char *at = word.start;
    if (length > 1 && strchr("vVrRb", *at))
        at++;
    if (!g_ascii_isdigit(*at))
        return FALSE;
    while (at < word.end && g_ascii_isdigit(*at))
        at++;
    if (at == word.end)
        return TRUE;
    if (*at == '.')
        return at + 1 < word.end;
    return at + 1 < word.end && strchr("-_+abpru", *at) && g_ascii_isdigit(word.end[-1]);
}

/* One that could not as well be a count in a title or description. */
static gboolean is_sure_version(BfSpan word) {
    return is_version(word) &&
           (bf_span_length(word) >= 6 || !bf_span_holds_only(word, "0123456789"));
}

/* Takes in what may follow a version: "0.5 Alpha", "2.0 RC2". */
static BfSpan extend_version(BfSpan version, BfSpan rest) {
    static const char *const stages[] = {"Alpha", "Beta", "Git", "SVN", "LTS",
                                         "RC",    "RC1",  "RC2", "RC3", NULL};
    BfSpan word = bf_span_take_word(&rest);
    if (is_one_of(word, stages))
        version.end = word.end;
    return version;
}

static const BfKnownTest *find_test(BfSpan title) {
    if (bf_span_length(title) > MOST_TITLE_BYTES)
        return NULL;
    g_autofree char *text = bf_span_copy(title);
    return bf_catalogue_find_title(text);
}

const char *bf_heading_find_known_title(BfSpan text) {
    const char *found = NULL;
    BfSpan rest = text;
    for (guint i = 0; i < MOST_TITLE_WORDS; i++) {
        BfSpan word = bf_span_take_word(&rest);
        if (bf_span_is_empty(word))
            break;
        if (find_test((BfSpan){text.start, word.end}))
            found = word.end;
    }
    return found;
}

BfHeading bf_heading_split_title(BfSpan text) {
    text = bf_span_trim(text);
    BfSpan none = {text.end, text.end};
    BfHeading heading = {text, none, none, none, FALSE};
    const char *known = bf_heading_find_known_title(text);
    if (known == text.end)
        return heading;

    BfSpan front = text;
    BfSpan last = bf_span_take_last_word(&front);
    if (known) {
        BfSpan rest = {known, text.end};
        BfSpan first = bf_span_take_word(&rest);
        gboolean version_follows =
            is_version(first) || bf_span_is(first, "git") || bf_span_is(first, "svn");
        if (version_follows && (first.start == last.start || !is_sure_version(last))) {
            heading.title.end = known;
            heading.version = (BfSpan){first.start, text.end};
            return heading;
        }
    }
    BfSpan before = front;
    BfSpan number = bf_span_take_last_word(&before);
    if (is_sure_version(number) && extend_version(number, last).end == last.end) {
        last.start = number.start;
        front = before;
    }
    if ((last.start == number.start || is_version(last)) && !bf_span_is_empty(front)) {
        heading.title = bf_span_trim(front);
        heading.version = last;
    }
    return heading;
}

static gboolean starts_stock_description(BfSpan text) {
    for (const char *const *phrase = stock_descriptions; *phrase; phrase++)
        if (bf_span_take_phrase(&text, *phrase))
            return TRUE;
    return FALSE;
}

/* Where an unknown title without a version ends: at a stock description or the first label. */
static const char *find_description_by_shape(BfSpan text, gboolean *sure) {
    BfSpan rest = text;
    bf_span_take_word(&rest);
    BfSpan previous = {NULL, NULL};
    for (guint i = 0; i < MOST_TITLE_WORDS; i++) {
        *sure = starts_stock_description(rest);
        BfSpan word = bf_span_take_word(&rest);
        if (*sure)
            return word.start;
        if (is_label(word))
            return previous.start && is_one_of(previous, label_openers) ? previous.start
                                                                        : word.start;
        previous = word;
    }
    return text.end;
}

static gboolean is_mean(BfSpan text) {
    return bf_span_take_phrase(&text, "Geometric Mean Of") ||
           bf_span_take_phrase(&text, "Harmonic Mean Of");
}

BfHeading bf_heading_split_description(BfSpan text) {
    text = bf_span_trim(text);
    gboolean sure = TRUE;
    const char *end = is_mean(text) ? NULL : bf_heading_find_known_title(text);
    if (!end)
        end = find_description_by_shape(text, &sure);
    BfSpan none = {text.end, text.end};
    return (BfHeading){bf_span_trim((BfSpan){text.start, end}), none,
                       bf_span_trim((BfSpan){end, text.end}), none, !sure};
}

gboolean bf_heading_is_known_unit(BfSpan text) {
    if (bf_span_length(text) > MOST_TITLE_BYTES)
        return FALSE;
    g_autofree char *unit = bf_span_copy(text);
    return g_ptr_array_find_with_equal_func((GPtrArray *)bf_catalogue_get_units(), unit,
                                            g_str_equal, NULL);
}

/* Whether a description could end with this text. */
static gboolean can_end_description(BfSpan text) {
    static const char *const joiners[] = {"per", "/", "-", NULL};
    BfSpan last = bf_span_take_last_word(&text);
    return !is_label(last) && !is_one_of(last, joiners) &&
           (bf_span_is_empty(last) || last.end[-1] != ',');
}

/* Several profiles may share a title. */
static gboolean is_unit_of(BfSpan unit, const BfKnownTest *test) {
    while (test && !bf_span_is(unit, test->unit))
        test = test->same_title;
    return test != NULL;
}

/* The test's usual unit if the text ends with it, else the longest known one, else the fewest words
 * that leave a whole description. */
static const char *find_unit(BfSpan text, const BfKnownTest *test, gboolean *sure) {
    const char *known = NULL;
    const char *shortest = NULL;
    gboolean usual = FALSE;
    BfSpan front = text;
    for (guint i = 0; i < MOST_UNIT_WORDS; i++) {
        BfSpan word = bf_span_take_last_word(&front);
        if (bf_span_is_empty(word))
            break;
        if (!can_end_description(front) || bf_span_is(word, "per") || bf_span_is(word, "/") ||
            bf_span_is(word, "-"))
            continue;
        BfSpan unit = {word.start, text.end};
        gboolean is_known = bf_heading_is_known_unit(unit);
        gboolean is_usual = is_known && is_unit_of(unit, test);
        if (is_usual || (is_known && (!usual || bf_span_is_empty(bf_span_trim(front)))))
            known = word.start;
        usual |= is_usual;
        if (!shortest)
            shortest = word.start;
    }
    *sure = known != NULL;
    return known ? known : shortest ? shortest : text.end;
}

/* The version among the words that follow a title, or an empty span. */
static BfSpan find_version(BfSpan text, const char *known_end) {
    BfSpan rest = {known_end ? known_end : text.start, text.end};
    if (!known_end)
        bf_span_take_word(&rest);
    /* A test's title may have been longer once: "PostgreSQL pgbench 10.3". */
    guint reach = known_end ? 3 : MOST_TITLE_WORDS / 2;
    for (guint i = 0; i < reach && !starts_stock_description(rest); i++) {
        BfSpan word = bf_span_take_word(&rest);
        BfSpan after = rest;
        if (is_label(word))
            break;
        if (is_sure_version(word))
            return extend_version(word, rest);
        if (is_version(word) && ((known_end && i == 0) || starts_stock_description(rest) ||
                                 is_label(bf_span_take_word(&after))))
            return word;
    }
    return (BfSpan){text.end, text.end};
}

BfHeading bf_heading_split_version(BfSpan text) {
    text = bf_span_trim(text);
    BfSpan none = {text.end, text.end};
    BfSpan version = is_mean(text) ? none : find_version(text, bf_heading_find_known_title(text));
    if (bf_span_is_empty(version))
        return bf_heading_split_description(text);
    return (BfHeading){bf_span_trim((BfSpan){text.start, version.start}), version,
                       (BfSpan){version.end, text.end}, none, FALSE};
}

BfHeading bf_heading_split_all(BfSpan text) {
    text = bf_span_trim(text);
    BfHeading heading = bf_heading_split_version(text);
    BfSpan rest = heading.description;
    if (bf_span_is_empty(rest) && heading.by_shape) {
        rest = text;
        bf_span_take_word(&rest);
    }
    gboolean sure = FALSE;
    const char *unit = find_unit(rest, find_test(heading.title), &sure);
    heading.title.end = MIN(heading.title.end, unit);
    heading.description = (BfSpan){MIN(heading.description.start, unit), unit};
    heading.unit = (BfSpan){unit, text.end};
    heading.by_shape |= !sure;
    return heading;
}

void bf_heading_store(const BfHeading *heading, BfResult *result) {
    bf_span_store(&result->title, heading->title);
    bf_span_store(&result->version, heading->version);
    bf_span_store(&result->description, heading->description);
    bf_span_store(&result->unit, heading->unit);
}
