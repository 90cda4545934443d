#include "read/decode.h"

#include "base/limits.h"
#include "read/span.h"

#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#define ZLIB_CONST
#include <zlib.h>

#define SAMPLE_BYTES 8192
#define NO_EVIDENCE 10 /* the confidence with which ICU calls any bytes UTF-16 */

typedef struct {
    const guchar *data;
    gsize size;
} Bytes;

static gboolean starts_with(Bytes bytes, const char *prefix, gsize size) {
    return bytes.size >= size && memcmp(bytes.data, prefix, size) == 0;
}

static gboolean refuse_size(BfPosition position, const char *when, GError **error) {
    return bf_fail(error, BF_ERROR_LIMIT, position,
                   "%s, the file is larger than the limit of %u MB", when, BF_MAX_FILE_BYTES >> 20);
}

static gboolean is_gzip(Bytes bytes) {
    return starts_with(bytes, "\x1f\x8b", 2);
}

/* Reads every member, as `cat a.gz b.gz` makes several. Stops one byte past the limit. */
static GBytes *gunzip(Bytes packed, BfPosition position, GError **error) {
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    if (inflateInit2(&stream, 16 + MAX_WBITS) != Z_OK)
        g_error("zlib cannot start");
    g_autofree guchar *out = NULL;
    gsize size = 0;
    gsize capacity = 0;
    int status = Z_OK;
    while (status == Z_OK && size <= BF_MAX_FILE_BYTES) {
        if (size == capacity) {
            capacity = MIN(MAX(capacity * 4, 1 << 16), BF_MAX_FILE_BYTES + 1);
            out = g_realloc(out, capacity);
        }
        stream.next_out = out + size;
        stream.avail_out = (uInt)(capacity - size);
        status = inflate(&stream, Z_NO_FLUSH);
        size = capacity - stream.avail_out;
        if (status == Z_STREAM_END && is_gzip((Bytes){stream.next_in, stream.avail_in}))
            status = inflateReset(&stream);
    }
    inflateEnd(&stream);
    if (size > BF_MAX_FILE_BYTES)
        refuse_size(position, "once unpacked", error);
    else if (status != Z_STREAM_END)
        bf_fail(error, BF_ERROR_MALFORMED, position, "the gzip data is %s",
                status == Z_BUF_ERROR ? "cut short" : "damaged");
    else
        return g_bytes_new_take(g_steal_pointer(&out), size);
    return NULL;
}

static const char *skip_escape(const char *at, const char *end) {
    if (++at == end)
        return at;
    if (*at == '[') {
        for (at++; at < end && *at >= 0x20 && *at <= 0x3f;)
            at++;
        return at + (at < end && *at >= 0x40 && *at <= 0x7e);
    }
    if (*at == ']') { /* a window title or link, up to BEL or the escape that ends it */
        while (at < end && *at != '\a' && *at != '\033' && *at != '\n')
            at++;
        return at + (at < end && *at == '\a');
    }
    while (at < end && *at >= 0x20 && *at <= 0x2f)
        at++;
    return at + (at < end && *at >= 0x30 && *at <= 0x7e);
}

gsize bf_tidy_text(char *text, gsize length) {
    const char *end = text + length;
    char *out = text;
    text[length] = '\0';
    for (const char *at = text; at < end;) {
        gsize plain = strcspn(at, "\033\r\xc2\xe2\xef");
        if (out != at)
            memmove(out, at, plain);
        out += plain;
        at += plain;
        if (at == end)
            break;
        BfSpan rest = {at, end};
        if (*at == '\033') {
            at = skip_escape(at, end);
        } else if (*at == '\r') {
            at += bf_span_has_prefix(rest, "\r\r\n") ? 3 : bf_span_has_prefix(rest, "\r\n") ? 2 : 1;
            *out++ = '\n';
        } else if (bf_span_has_prefix(rest, "\u00a0") || bf_span_has_prefix(rest, "\u202f") ||
                   bf_span_has_prefix(rest, "\u2007")) {
            at = g_utf8_next_char(at);
            *out++ = ' ';
        } else if (bf_span_has_prefix(rest, "\ufeff")) {
            at += 3;
        } else {
            *out++ = *at++;
        }
    }
    *out = '\0';
    return (gsize)(out - text);
}

static gboolean refuse_binary(Bytes bytes, BfPosition position, GError **error) {
    const char *what = "binary data, not text";
    if (starts_with(bytes, "PK\3\4", 4))
        what = "a ZIP archive or a workbook; unpack it, or save the sheet as CSV";
    else if (starts_with(bytes, "%PDF-", 5))
        what = "a PDF document, from which results cannot be read";
    else if (starts_with(bytes, "\xfd\x37zXZ", 5) || starts_with(bytes, "\x28\xb5\x2f\xfd", 4) ||
             starts_with(bytes, "BZh", 3))
        what = "compressed with something other than gzip; unpack it first";
    return bf_fail(error, BF_ERROR_NOT_RESULTS, position, "the file is %s", what);
}

static gsize count_leading_ascii(Bytes bytes) {
    gsize count = 0;
    while (count < bytes.size && bytes.data[count] < 0x80)
        count++;
    return count;
}

/* What ICU is shown, since it would take ten seconds over the largest file: the part where plain
 * ASCII ends. That is repeated, as ICU is sure of UTF-8 only from the fourth character outside
 * ASCII; with fewer, English prose scores higher as Latin-1. */
static GString *take_sample(Bytes bytes, gsize ascii) {
    gsize start = ascii < bytes.size ? ascii - ascii % (SAMPLE_BYTES / 2) : 0;
    /* Of a file that is all ASCII, a little shows whether it is in 16 or 32 bits. */
    gsize end = MIN(start + SAMPLE_BYTES / (ascii < bytes.size ? 1 : 16), bytes.size);
    for (int i = 0; i < 3 && end < bytes.size && (bytes.data[end] & 0xc0) == 0x80; i++)
        end++; /* no character is cut */
    GString *sample = g_string_new(NULL);
    for (int i = 0; i < 4; i++)
        g_string_append_len(sample, (const char *)bytes.data + start, (gssize)(end - start));
    return sample;
}

/* ICU's name for the encoding, interned; NULL if it cannot tell. */
static const char *detect_encoding(const GString *sample) {
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = ucsdet_open(&status);
    ucsdet_setText(detector, sample->str, (int32_t)sample->len, &status);
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
    const char *name = NULL;
    /* ICU takes some ASCII for Hebrew or Arabic EBCDIC, under names that it cannot convert. */
    for (int32_t i = 0; i < count && !name; i++)
        if (ucsdet_getConfidence(matches[i], &status) > NO_EVIDENCE &&
            ucnv_countAliases(ucsdet_getName(matches[i], &status), &status))
            name = g_intern_string(ucsdet_getName(matches[i], &status));
    ucsdet_close(detector);
    return name;
}

static char *refuse_undecodable(Bytes bytes, BfPosition position, GError **error) {
    if (memchr(bytes.data, 0, bytes.size) || starts_with(bytes, "%PDF-", 5))
        refuse_binary(bytes, position, error);
    else
        bf_fail(error, BF_ERROR_MALFORMED, position,
                "the file's encoding cannot be told from its text; save it as UTF-8");
    return NULL;
}

static char *to_utf8(Bytes bytes, const char *encoding, BfPosition position, gsize *length,
                     GError **error) {
    gsize capacity = MIN(bytes.size * 3, BF_MAX_FILE_BYTES);
    g_autofree char *text = g_malloc(capacity + 1);
    UErrorCode status = U_ZERO_ERROR;
    gsize size = (gsize)ucnv_convert("UTF-8", encoding, text, (int32_t)capacity,
                                     (const char *)bytes.data, (int32_t)bytes.size, &status);
    gboolean too_large = status == U_BUFFER_OVERFLOW_ERROR;
    if (U_FAILURE(status) && !too_large)
        return refuse_undecodable(bytes, position, error);
    size = MIN(size, capacity);
    /* Editors and interrupted writes leave NULs or a Ctrl-Z after the text. */
    while (size && (text[size - 1] == '\0' || text[size - 1] == '\x1a'))
        size--;
    if (memchr(text, 0, size) || starts_with(bytes, "%PDF-", 5)) {
        refuse_binary(bytes, position, error);
        return NULL;
    }
    if (too_large) {
        refuse_size(position, "as UTF-8", error);
        return NULL;
    }
    *length = size;
    return g_steal_pointer(&text);
}

static Bytes view_of(GBytes *bytes) {
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    return (Bytes){size ? data : (const guchar *)"", size};
}

char *bf_decode(const char *file, GBytes *bytes, gsize *length, const char **code_page,
                GError **error) {
    BfPosition position = bf_position_of_file(file);
    if (g_bytes_get_size(bytes) > BF_MAX_FILE_BYTES) {
        refuse_size(position, "as it is", error);
        return NULL;
    }
    g_autoptr(GBytes) plain =
        is_gzip(view_of(bytes)) ? gunzip(view_of(bytes), position, error) : g_bytes_ref(bytes);
    if (!plain)
        return NULL;
    Bytes data = view_of(plain);
    gsize ascii = count_leading_ascii(data);
    g_autoptr(GString) sample = take_sample(data, ascii);
    const char *encoding = detect_encoding(sample);
    if (!encoding)
        return refuse_undecodable(data, position, error);
    *code_page = ascii < data.size && !g_str_has_prefix(encoding, "UTF-") ? encoding : NULL;
    char *text = to_utf8(data, encoding, position, length, error);
    if (text)
        *length = bf_tidy_text(text, *length);
    return text;
}
