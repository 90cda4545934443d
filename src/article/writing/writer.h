/* A plan on its way to Markdown. Every string that these functions return lives as long as the
 * writer. Users' text in it is escaped, and fenced so that no rule of punctuation touches it. */
#pragma once

#include "article/source.h"
#include "phrases/fill.h"
#include "phrases/phrasebook.h"
#include "story/plan.h"

/* Where a text will stand. */
typedef enum {
    BF_STYLE_BODY,
    BF_STYLE_LINE,  /* Markdown that ends as plain text, so it has no italics */
    BF_STYLE_PLAIN, /* no Markdown at all: a title, or a shortcode's argument */
} BfStyle;

typedef struct {
    const BfStory *story;
    const BfPlan *plan;
    const BfArticleSource *source;
    BfStyle style;
    GString *out;
    GHashTable *turns;     /* how often each phrase was used */
    GHashTable *page_uses; /* and how often on this page */
    GHashTable *names;     /* of programs, as far as they have been worked out */
    GHashTable *uses;      /* for each phrase so far, the set of its variables */
    GHashTable *wanted;    /* that of the phrase at hand */
    GStringChunk *texts;
} BfWriter;

BfWriter *bf_writer_new(const BfStory *story, const BfArticleSource *source);
void bf_writer_free(BfWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfWriter, bf_writer_free)

const char *bf_text(BfWriter *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A user's text, for a phrase. */
const char *bf_verbatim(BfWriter *writer, const char *text);

/* A part of a sentence from a phrase's first wording, with variables given as names and values up
 * to a NULL. A value of "" or NULL is false. */
const char *bf_words(BfWriter *writer, const char *phrase, ...) G_GNUC_NULL_TERMINATED;

/* Whether the text is one of a phrase's words, which stand between commas; in any letter case. */
gboolean bf_words_include(BfWriter *writer, const char *phrase, const char *text);

/* "a, b and c", from char *. */
const char *bf_joined(BfWriter *writer, const GPtrArray *texts);

/* Finished text: without fences, and with a capital at the start of each sentence. */
const char *bf_finish(BfWriter *writer, const char *text);

/* A finished sentence in the phrase's next wording. It takes the variables, which may be NULL. If
 * it is optional and the page has had every wording, it is "". */
const char *bf_sentence(BfWriter *writer, const char *phrase, json_t *variables, gboolean optional);
const char *bf_word_claim(BfWriter *writer, const BfClaim *claim, gboolean optional);

/* Adds a paragraph, unless it is empty. */
void bf_write_paragraph(BfWriter *writer, const char *text);

/* Level 1 starts a page, unless the article has only one. */
void bf_write_heading(BfWriter *writer, guint level, const char *text);

static inline void bf_set_word(json_t *object, const char *name, const char *text) {
    json_object_set_new_nocheck(object, name, json_string_nocheck(text));
}

static inline void bf_set_flag(json_t *object, const char *name, gboolean flag) {
    json_object_set_new_nocheck(object, name, json_boolean(flag));
}

/* Sets `wanted`. Other variables may then be left out. */
void bf_want_variables(BfWriter *writer, const char *phrase);

/* What every phrase may use. */
json_t *bf_variables_of_story(BfWriter *writer);

/* Shortcode arguments, each with a space before it. */
const char *bf_argument(BfWriter *writer, const char *name, const char *value);
const char *bf_choose_results(BfWriter *writer, const GArray *results);

typedef struct {
    const char *text;
    gboolean many;
} BfName;

const char *bf_name_program(BfWriter *writer, const BfWork *program);
BfName bf_name_topic(BfWriter *writer, guint topic);

/* What tells a result from the others of its program; "" if it has none. In words, it is "the
 * Delete test with 500 threads", and else "Delete, 500 threads". */
const char *bf_name_test(BfWriter *writer, guint index, gboolean in_words);

/* "Hadoop: Delete, 500 threads", finished. */
const char *bf_name_row(BfWriter *writer, guint index);

/* By program or test; `as_work` prefers the topic, if they are all of one. */
BfName bf_name_results(BfWriter *writer, const GArray *results, gboolean as_work);

/* The programs that they make up, even if those are several; "" if they are many, or parts. */
const char *bf_list_results(BfWriter *writer, const GArray *results);

/* The variants of the pairs' runs, or of their bases. */
BfName bf_name_runs(BfWriter *writer, const GArray *pairs, gboolean bases);

/* "" where there is only one. */
BfName bf_name_systems(BfWriter *writer, const GArray *pairs, BfNaming naming);

/* The figures of the sweep that opens the article, if one does. */
void bf_write_opening(BfWriter *writer);

/* The sentences of the claims whose weights lie between these. */
const char *bf_word_claims(BfWriter *writer, const GArray *claims, double least, double most);

/* A chart's shortcode, from its name and arguments. The title may be NULL. */
void bf_write_chart(BfWriter *writer, const char *name, const BfClaim *title);

/* The author's notes on these results, unless they are placed already. */
void bf_write_notes_on(BfWriter *writer, const GArray *results);

/* "watt" or "price", as `per=` takes it. */
const char *bf_per_name(BfDivisor divisor);
void bf_write_per_pages(BfWriter *writer);
void bf_write_rivals(BfWriter *writer);

/* The parts of the article. */
void bf_write_findings(BfWriter *writer);
void bf_write_setup(BfWriter *writer);
void bf_write_pages(BfWriter *writer);
void bf_write_conclusion(BfWriter *writer);
void bf_write_method(BfWriter *writer);

/* A page's heading, finished, in the writer's style. */
const char *bf_name_page(BfWriter *writer, const BfPlannedPage *page);
