#include "read/decode.h"

#include "base/limits.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#define SNIFFED_BYTES 512
#define REPLACEMENT 0xFFFD

typedef struct {
    const guchar *data;
    gsize size;
} Span;

static gboolean starts_with(Span bytes, const char *prefix, gsize size) {
    return bytes.size >= size && memcmp(bytes.data, prefix, size) == 0;
}

static gboolean refuse_size(BfPosition position, const char *when, GError **error) {
    return bf_fail(error, BF_ERROR_LIMIT, position,
                   "%s, the file is larger than the limit of %u MB", when, BF_MAX_FILE_BYTES >> 20);
}

static gboolean is_gzip(Span bytes) {
    return starts_with(bytes, "\x1f\x8b", 2);
}

/* Reads every member, as `cat a.gz b.gz` makes several. Stops one byte past the limit. */
static GBytes *gunzip(Span packed, BfPosition position, GError **error) {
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
        if (status == Z_STREAM_END && is_gzip((Span){stream.next_in, stream.avail_in}))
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

typedef struct {
    gsize unit; /* bytes in a code unit */
    gboolean big_endian;
    gboolean mostly_utf8; /* with one-byte units: only stray bytes are Windows-1252 */
    gsize mark;           /* bytes of the byte-order mark */
} Encoding;

/* UTF-16 without a mark shows as ASCII with every other byte zero. */
static gboolean alternates_with_zeros(Span bytes, gsize zero_offset) {
    gsize pairs = MIN(bytes.size, SNIFFED_BYTES) / 2;
    gsize matches = 0;
    for (gsize i = 0; i < pairs; i++) {
        guchar letter = bytes.data[2 * i + 1 - zero_offset];
        matches += bytes.data[2 * i + zero_offset] == 0 &&
                   (g_ascii_isprint(letter) || g_ascii_isspace(letter));
    }
    return pairs >= 4 && matches * 4 >= pairs * 3;
}

static Encoding find_encoding(Span bytes) {
    if (starts_with(bytes, "\xef\xbb\xbf", 3))
        return (Encoding){.unit = 1, .mostly_utf8 = TRUE, .mark = 3};
    if (starts_with(bytes, "\xff\xfe\0\0", 4) || starts_with(bytes, "\0\0\xfe\xff", 4))
        return (Encoding){.unit = 4, .big_endian = bytes.data[0] == 0, .mark = 4};
    if (starts_with(bytes, "\xff\xfe", 2) || starts_with(bytes, "\xfe\xff", 2))
        return (Encoding){.unit = 2, .big_endian = bytes.data[0] == 0xfe, .mark = 2};
    if (alternates_with_zeros(bytes, 0) || alternates_with_zeros(bytes, 1))
        return (Encoding){.unit = 2, .big_endian = alternates_with_zeros(bytes, 0)};
    return (Encoding){.unit = 1};
}

/* The length of the UTF-8 sequence of several bytes at the start, or 0 if there is none. */
static gsize utf8_sequence(const guchar *at, gsize left) {
    if (at[0] < 0xc2 || left < 2 || (at[1] & 0xc0) != 0x80)
        return 0;
    gunichar c = g_utf8_get_char_validated((const char *)at, (gssize)MIN(left, 4));
    return c <= 0x10FFFF ? (gsize)g_utf8_skip[at[0]] : 0;
}

/* One stray byte should not garble every accent of a file that is otherwise UTF-8. */
static gboolean is_mostly_utf8(Span bytes) {
    gssize balance = 0;
    for (gsize i = 0; i < bytes.size; i++) {
        if (bytes.data[i] < 0x80)
            continue;
        gsize size = utf8_sequence(bytes.data + i, bytes.size - i);
        balance += size ? 1 : -1;
        i += size ? size - 1 : 0;
    }
    return balance > 0;
}

static gunichar from_windows_1252(guchar byte) {
    static const guint16 from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

static gunichar code_unit(const guchar *at, Encoding encoding) {
    gunichar value = 0;
    for (gsize i = 0; i < encoding.unit; i++)
        value = value << 8 | at[encoding.big_endian ? i : encoding.unit - 1 - i];
    return value;
}

static gunichar next_character(Span bytes, gsize *offset, Encoding encoding) {
    const guchar *at = bytes.data + *offset;
    gsize left = bytes.size - *offset;
    if (encoding.unit == 1) {
        gsize size = encoding.mostly_utf8 ? utf8_sequence(at, left) : 0;
        *offset += MAX(size, 1);
        return size ? g_utf8_get_char((const char *)at) : from_windows_1252(*at);
    }
    gunichar c = code_unit(at, encoding);
    *offset += encoding.unit;
    if (encoding.unit == 2 && (c & 0xFC00) == 0xD800 && left >= 4) {
        gunichar low = code_unit(at + 2, encoding);
        if ((low & 0xFC00) == 0xDC00) {
            *offset += 2;
            return 0x10000 + ((c & 0x3FF) << 10 | (low & 0x3FF));
        }
    }
    return c > 0x10FFFF || (c & ~0x7FFu) == 0xD800 ? REPLACEMENT : c;
}

/* NULL past the limit. */
static char *transcode(Span bytes, Encoding encoding, gsize *length) {
    gsize capacity = MIN(bytes.size * 3, BF_MAX_FILE_BYTES);
    g_autofree char *text = g_malloc(capacity + 8);
    gsize size = 0;
    for (gsize offset = 0; offset + encoding.unit <= bytes.size;) {
        gunichar c = next_character(bytes, &offset, encoding);
        if (c < 0x80)
            text[size++] = (char)c;
        else
            size += (gsize)g_unichar_to_utf8(c, text + size);
        if (size > capacity)
            return NULL;
    }
    *length = size;
    return g_steal_pointer(&text);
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

static gboolean is_at(const char *at, const char *end, const char *sequence) {
    gsize size = strlen(sequence);
    return (gsize)(end - at) >= size && memcmp(at, sequence, size) == 0;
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
        if (*at == '\033') {
            at = skip_escape(at, end);
        } else if (*at == '\r') {
            at += is_at(at, end, "\r\r\n") ? 3 : is_at(at, end, "\r\n") ? 2 : 1;
            *out++ = '\n';
        } else if (is_at(at, end, "\u00a0") || is_at(at, end, "\u202f") ||
                   is_at(at, end, "\u2007")) {
            at = g_utf8_next_char(at);
            *out++ = ' ';
        } else if (is_at(at, end, "\ufeff")) {
            at += 3;
        } else {
            *out++ = *at++;
        }
    }
    *out = '\0';
    return (gsize)(out - text);
}

static gboolean refuse_binary(Span bytes, BfPosition position, GError **error) {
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

static char *to_utf8(Span bytes, BfPosition position, gsize *length, GError **error) {
    Encoding encoding = find_encoding(bytes);
    Span body = {bytes.data + encoding.mark, bytes.size - encoding.mark};
    /* Editors and interrupted writes leave NULs or a Ctrl-Z after the text. */
    while (encoding.unit == 1 && body.size &&
           (body.data[body.size - 1] == 0 || body.data[body.size - 1] == 0x1a))
        body.size--;
    if (encoding.unit == 1 && (memchr(body.data, 0, body.size) || starts_with(body, "%PDF-", 5))) {
        refuse_binary(bytes, position, error);
        return NULL;
    }
    if (encoding.unit == 1 && g_utf8_validate_len((const char *)body.data, body.size, NULL)) {
        *length = body.size;
        return memcpy(g_malloc(body.size + 1), body.data, body.size);
    }
    encoding.mostly_utf8 |= encoding.unit == 1 && is_mostly_utf8(body);
    g_autofree char *text = transcode(body, encoding, length);
    while (text && *length && text[*length - 1] == '\0')
        --*length;
    if (!text)
        refuse_size(position, "as UTF-8", error);
    else if (memchr(text, 0, *length))
        refuse_binary(bytes, position, error);
    else
        return g_steal_pointer(&text);
    return NULL;
}

static Span span_of(GBytes *bytes) {
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    return (Span){size ? data : (const guchar *)"", size};
}

char *bf_decode(const char *file, GBytes *bytes, gsize *length, GError **error) {
    BfPosition position = bf_position_of_file(file);
    if (g_bytes_get_size(bytes) > BF_MAX_FILE_BYTES) {
        refuse_size(position, "as it is", error);
        return NULL;
    }
    g_autoptr(GBytes) plain =
        is_gzip(span_of(bytes)) ? gunzip(span_of(bytes), position, error) : g_bytes_ref(bytes);
    char *text = plain ? to_utf8(span_of(plain), position, length, error) : NULL;
    if (text)
        *length = bf_tidy_text(text, *length);
    return text;
}
