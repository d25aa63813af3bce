#include "input/relation.h"

#include "input/words.h"

unsigned relation_read(const char **text) {
    static const struct {
        const char *sign;
        unsigned outcomes;
    } relations[] = {
        {"<=", RELATION_LESS | RELATION_EQUAL},
        {"≤", RELATION_LESS | RELATION_EQUAL},
        {">=", RELATION_GREATER | RELATION_EQUAL},
        {"≥", RELATION_GREATER | RELATION_EQUAL},
        {"!=", RELATION_LESS | RELATION_GREATER},
        {"==", RELATION_EQUAL},
        {"=", RELATION_EQUAL},
        {"<", RELATION_LESS},
        {">", RELATION_GREATER},
    };
    for (size_t i = 0; i < sizeof relations / sizeof *relations; i++) {
        const char *rest = words_after(words_skip_blanks(*text), relations[i].sign);
        if (rest) {
            *text = words_skip_blanks(rest);
            return relations[i].outcomes;
        }
    }
    return 0;
}
