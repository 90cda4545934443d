#include "article/english.h"

#include "base/text.h"
#include "phrases/fill.h"

#include <math.h>
#include <string.h>

BfNumberText bf_with_suffix(BfNumberText number, const char *suffix) {
    g_strlcat(number.text, suffix, sizeof number.text);
    return number;
}

BfNumberText bf_spell_factor(double factor) {
    double step = pow(10, MAX(floor(log10(factor)) - 2, 0));
    return bf_format_grouped(step > 1 ? round(factor / step) * step : factor, factor < 9.95);
}

BfNumberText bf_spell_size(double ratio) {
    if (ratio >= 10)
        return bf_with_suffix(bf_spell_factor(ratio), "×");
    double percent = fabs(ratio - 1) * 100;
    /* A loss never rounds to all of it. */
    int decimals = ratio < 0.001 ? 3 : ratio < 0.01 || percent < 9.95;
    return bf_with_suffix(bf_format_grouped(percent, decimals), "%");
}

BfNumberText bf_spell_margin(double margin) {
    BfNumberText number;
    g_ascii_formatd(number.text, sizeof number.text, "%.6g", margin * 100);
    return bf_with_suffix(number, "%");
}

BfNumberText bf_spell_count(guint count) {
    return count < 10 ? bf_word_as_number(bf_term_at("say-numbers", count))
                      : bf_format_grouped(count, 0);
}

/* The capital of "Mbits" or "Ksamples" is a multiplier. */
static gboolean has_multiplier(const char *word) {
    static const char *const stems[] = {"b",   "op",   "px",   "flop", "samp",
                                        "pix", "hash", "node", "ray"};
    for (gsize i = 0; strchr("KMGT", *word) && i < G_N_ELEMENTS(stems); i++) {
        if (g_str_has_prefix(word + 1, stems[i]))
            return TRUE;
    }
    return FALSE;
}

/* Two letters are more often a symbol: "Hz", "Wh". */
static gboolean is_capitalised_word(const char *word) {
    gsize rest = strspn(word + 1, G_CSET_a_2_z);
    if (!g_ascii_isupper(*word) || g_ascii_isalnum(word[rest + 1]) || has_multiplier(word))
        return FALSE;
    return rest >= 2 || g_str_has_prefix(word, "To") || g_str_has_prefix(word, "Op") ||
           g_str_has_prefix(word, "Of") || g_str_has_prefix(word, "Ns");
}

char *bf_lower_title_case(const char *text) {
    char *lower = g_strdup(text);
    for (char *at = lower; *at; at++) {
        if ((at == lower || at[-1] == ' ' || at[-1] == '/' || at[-1] == '-') &&
            is_capitalised_word(at))
            *at = g_ascii_tolower(*at);
    }
    return lower;
}

char *bf_spell_unit(const char *unit) {
    g_autofree char *name = g_strndup(unit, strcspn(unit, ",|"));
    char *remark = strstr(name, " - ");
    if (remark)
        *remark = '\0';
    g_strstrip(name);
    if (bf_glob_matches("*score", name) || bf_glob_matches("* latency", name) ||
        bf_glob_matches("*geometric mean", name))
        *name = '\0';
    /* A number counts "transactions per second", and no "transaction rate". */
    const char *rate = strcasestr(name, " rate per ");
    g_autofree char *counted =
        rate ? g_strdup_printf("%.*ss%s", (int)(rate - name), name, rate + strlen(" rate")) : NULL;
    return bf_lower_title_case(counted ? counted : name);
}
