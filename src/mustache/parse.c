#include "mustache/mustache.h"

#include "base/limits.h"

#include <string.h>

typedef struct {
    BfMustache *mustache;
    const char *at; /* the first byte not yet in a tag */
    const char *end;
    char *opener;
    char *closer;
    const char *counted; /* where `position` is */
    BfPosition position;
    guint open[BF_MAX_NESTING]; /* the sections not yet closed */
    guint depth;
} Parser;

/* One {{...}} of the source. */
typedef struct {
    const char *start;
    const char *end;
    char sigil; /* 0 for a plain variable */
    char *content;
    BfPosition position;
} Token;

static BfPosition advance_to(Parser *parser, const char *target) {
    for (; parser->counted < target; parser->counted++) {
        if (*parser->counted == '\n') {
            parser->position.line++;
            parser->position.column = 1;
        } else if ((*parser->counted & 0xc0) != 0x80) {
            parser->position.column++;
        }
    }
    return parser->position;
}

static BfMustacheTag *get_tag(const Parser *parser, guint index) {
    return &g_array_index(parser->mustache->tags, BfMustacheTag, index);
}

static BfMustacheTag *add_tag(Parser *parser, BfTagKind kind) {
    BfMustacheTag tag = {.kind = kind, .position = parser->position};
    g_array_append_val(parser->mustache->tags, tag);
    return get_tag(parser, parser->mustache->tags->len - 1);
}

static gboolean starts_line(const Parser *parser, const char *at) {
    return at == parser->mustache->source || at[-1] == '\n';
}

static void add_text(Parser *parser, const char *end) {
    if (end == parser->at)
        return;
    if (starts_line(parser, parser->at))
        add_tag(parser, BF_TAG_LINE_START);
    BfMustacheTag *tag = add_tag(parser, BF_TAG_TEXT);
    tag->text = parser->at;
    tag->length = (gsize)(end - parser->at);
}

static gboolean read_token(Parser *parser, const char *start, Token *token, GError **error) {
    const char *inside = start + strlen(parser->opener);
    *token = (Token){.start = start, .position = advance_to(parser, start)};
    if (*inside && strchr("#^/>!={&<$", *inside))
        token->sigil = *inside++;
    const char *mark = token->sigil == '{' ? "}" : token->sigil == '=' ? "=" : "";
    g_autofree char *closer = g_strconcat(mark, parser->closer, NULL);
    const char *close = memmem(inside, (gsize)(parser->end - inside), closer, strlen(closer));
    if (!close) {
        bf_fail(error, BF_ERROR_TEMPLATE, token->position, "this tag is never closed with \"%s\"",
                closer);
        return FALSE;
    }
    token->end = close + strlen(closer);
    token->content = g_strstrip(g_strndup(inside, (gsize)(close - inside)));
    return TRUE;
}

/* Whether the token has its line to itself. If so, gives that whole line. */
static gboolean find_own_line(const Parser *parser, const Token *token, const char **start,
                              const char **end) {
    if (!token->sigil || !strchr("#^/>!=", token->sigil))
        return FALSE;
    const char *before = token->start;
    while (before > parser->at && (before[-1] == ' ' || before[-1] == '\t'))
        before--;
    if (!starts_line(parser, before))
        return FALSE;
    const char *after = token->end + strspn(token->end, " \t");
    if (after[0] == '\r' && after[1] == '\n')
        after++;
    if (*after && *after != '\n')
        return FALSE;
    *start = before;
    *end = *after ? after + 1 : after;
    return TRUE;
}

static gboolean set_delimiters(Parser *parser, const Token *token, GError **error) {
    static const char space[] = " \t\r\n";
    gsize length = strcspn(token->content, space);
    const char *closer = token->content + length + strspn(token->content + length, space);
    if (!*closer || strpbrk(closer, space))
        return bf_fail(error, BF_ERROR_TEMPLATE, token->position,
                       "a change of delimiters needs two of them, as in {{=<%% %%>=}}");
    g_free(parser->opener);
    g_free(parser->closer);
    parser->opener = g_strndup(token->content, length);
    parser->closer = g_strdup(closer);
    return TRUE;
}

static BfMustacheTag *add_named_tag(Parser *parser, BfTagKind kind, const Token *token,
                                    GError **error) {
    if (!*token->content) {
        bf_fail(error, BF_ERROR_TEMPLATE, token->position, "this tag has no name");
        return NULL;
    }
    if (strpbrk(token->content, " \t\r\n{}")) {
        bf_fail(error, BF_ERROR_TEMPLATE, token->position,
                "a tag holds one name, without spaces or braces; is its \"%s\" missing?",
                parser->closer);
        return NULL;
    }
    BfMustacheTag *tag = add_tag(parser, kind);
    tag->name = g_strdup(token->content);
    tag->path = g_strsplit(g_str_equal(tag->name, ".") ? "" : tag->name, ".", -1);
    return tag;
}

static gboolean open_section(Parser *parser, BfTagKind kind, const Token *token, GError **error) {
    if (parser->depth == BF_MAX_NESTING)
        return bf_fail(error, BF_ERROR_TEMPLATE, token->position,
                       "sections are nested deeper than the limit of %u", BF_MAX_NESTING);
    parser->open[parser->depth++] = parser->mustache->tags->len;
    return add_named_tag(parser, kind, token, error) != NULL;
}

static gboolean close_section(Parser *parser, const Token *token, GError **error) {
    if (parser->depth == 0)
        return bf_fail(error, BF_ERROR_TEMPLATE, token->position,
                       "this closes section \"%s\", which is not open", token->content);
    BfMustacheTag *section = get_tag(parser, parser->open[--parser->depth]);
    if (!g_str_equal(section->name, token->content))
        return bf_fail(error, BF_ERROR_TEMPLATE, token->position,
                       "this closes section \"%s\", but \"%s\" of line %u is still open",
                       token->content, section->name, section->position.line);
    section->end = parser->mustache->tags->len;
    return TRUE;
}

static gboolean add_token(Parser *parser, const Token *token, GError **error) {
    const char *start = token->start;
    const char *end = token->end;
    gboolean standalone = find_own_line(parser, token, &start, &end);
    add_text(parser, start);
    if (!standalone && starts_line(parser, start))
        add_tag(parser, BF_TAG_LINE_START);
    parser->at = end;

    switch (token->sigil) {
    case '!':
        return TRUE;
    case '=':
        return set_delimiters(parser, token, error);
    case '#':
        return open_section(parser, BF_TAG_SECTION, token, error);
    case '^':
        return open_section(parser, BF_TAG_INVERTED, token, error);
    case '/':
        return close_section(parser, token, error);
    case '{':
    case '&':
        return add_named_tag(parser, BF_TAG_RAW, token, error) != NULL;
    case '<':
    case '$':
        return bf_fail(error, BF_ERROR_TEMPLATE, token->position,
                       "template inheritance is not supported; use a partial, as in {{> header}}");
    case '>': {
        BfMustacheTag *partial = add_named_tag(parser, BF_TAG_PARTIAL, token, error);
        if (!partial)
            return FALSE;
        partial->standalone = standalone;
        partial->text = start;
        partial->length = (gsize)(token->start - start);
        return TRUE;
    }
    default:
        return add_named_tag(parser, BF_TAG_ESCAPED, token, error) != NULL;
    }
}

static gboolean parse_tags(Parser *parser, GError **error) {
    const char *start = NULL;
    while ((start = memmem(parser->at, (gsize)(parser->end - parser->at), parser->opener,
                           strlen(parser->opener)))) {
        Token token;
        gboolean added = read_token(parser, start, &token, error);
        added = added && add_token(parser, &token, error);
        g_free(token.content);
        if (!added)
            return FALSE;
    }
    add_text(parser, parser->end);
    if (parser->depth == 0)
        return TRUE;
    const BfMustacheTag *section = get_tag(parser, parser->open[parser->depth - 1]);
    return bf_fail(error, BF_ERROR_TEMPLATE, section->position,
                   "section \"%s\" is never closed with %s/%s%s", section->name, parser->opener,
                   section->name, parser->closer);
}

static void clear_tag(gpointer data) {
    BfMustacheTag *tag = data;
    g_free(tag->name);
    g_strfreev(tag->path);
}

BfMustache *bf_mustache_parse(const char *file, const char *text, gsize length, GError **error) {
    Parser parser = {.counted = text, .position = {g_intern_string(file), 1, 1}};
    const char *invalid = NULL;
    if (!g_utf8_validate_len(text, length, &invalid)) {
        bf_fail(error, BF_ERROR_TEMPLATE, advance_to(&parser, invalid),
                "the template is not UTF-8 text; save it as UTF-8");
        return NULL;
    }

    g_autoptr(BfMustache) mustache = g_new(BfMustache, 1);
    mustache->source = g_strndup(text, length);
    mustache->tags = g_array_new(FALSE, FALSE, sizeof(BfMustacheTag));
    g_array_set_clear_func(mustache->tags, clear_tag);
    parser.mustache = mustache;
    parser.at = parser.counted = mustache->source;
    parser.end = mustache->source + length;
    parser.opener = g_strdup("{{");
    parser.closer = g_strdup("}}");
    gboolean parsed = parse_tags(&parser, error);
    g_free(parser.opener);
    g_free(parser.closer);
    return parsed ? g_steal_pointer(&mustache) : NULL;
}

void bf_mustache_free(BfMustache *mustache) {
    if (!mustache)
        return;
    g_array_unref(mustache->tags);
    g_free(mustache->source);
    g_free(mustache);
}

GHashTable *bf_mustache_partials_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)bf_mustache_free);
}
