#include "credal/verdict.h"

#include "console/view.h"

static const struct {
    int32_t criterion;
    const char *key, *label;
} criteria[] = {
    {PE_CREDAL_MAXIMAL, "maximal", "maximal"},
    {PE_CREDAL_E_ADMISSIBLE, "e_admissible", "E-admissible"},
    {PE_CREDAL_GAMMA_MAXIMIN, "gamma_maximin", "maximin"},
    {PE_CREDAL_MINIMAX_REGRET, "minimax_regret", "least regret"},
};

static const struct {
    int32_t flag;
    const char *option;
} cuts[] = {
    {PE_CREDAL_CUT_SIZE, "max-size"},
    {PE_CREDAL_CUT_COUNT, "max-sets"},
    {PE_CREDAL_CUT_BUDGET, "budget"},
};

typedef struct indices {
    size_t count, items[PE_CREDAL_MAX_QUESTIONS];
} indices;

typedef struct standing {
    double previsions[2], regret;
} standing;

static void find_conflict(const dilemma *problem, indices *out) {
    cli_check(pe_credal_conflict(problem->credal, out->items, CLI_COUNT(out->items), &out->count));
}

static void choose(const pe_credal *known, int32_t criterion, indices *out) {
    cli_check(pe_credal_choose(known, criterion, out->items, CLI_COUNT(out->items), &out->count));
}

static const char *get_set(const dilemma *problem, const pe_credal_sets *sets, size_t index,
                           indices *out) {
    size_t action = 0;
    cli_check(
        pe_credal_sets_get(sets, index, out->items, CLI_COUNT(out->items), &out->count, &action));
    return problem->action_names[action];
}

static standing standing_of(const dilemma *problem, const pe_credal *known, size_t action) {
    standing found;
    cli_check(pe_credal_previsions(known, problem->payoffs + action * problem->states,
                                   problem->states, &found.previsions[0], &found.previsions[1]));
    cli_check(pe_credal_max_regret(known, action, &found.regret));
    return found;
}

static size_t question_count(const dilemma *problem) {
    size_t count = 0;
    cli_check(pe_credal_size(problem->credal, NULL, NULL, NULL, &count));
    return count;
}

/* Text */

bool verdict_print_conflict(const dilemma *problem) {
    indices conflict;
    find_conflict(problem, &conflict);
    if (conflict.count > 0) {
        cli_line(CLI_BOLD, "The assessment is incoherent. It says yes to %s:",
                 conflict.count == 1 ? "this, which cannot hold"
                                     : "all of these, which cannot hold together");
    }
    for (size_t i = 0; i < conflict.count; i++) {
        cli_line(
            CLI_PLAIN, "  assessment[%zu]  %s", conflict.items[i],
            dilemma_wording(problem, problem->assessment + conflict.items[i] * problem->states));
    }
    return conflict.count > 0;
}

const char *verdict_contenders(const dilemma *problem, const pe_credal *known, size_t *count) {
    indices maximal;
    choose(known, PE_CREDAL_MAXIMAL, &maximal);
    const char *text = "";
    for (size_t i = 0; i < maximal.count; i++) {
        const char *separator = i + 1 == maximal.count ? " or " : ", ";
        text = cli_format("%s%s%s", text, i == 0 ? "" : separator,
                          problem->action_names[maximal.items[i]]);
    }
    *count = maximal.count;
    return text;
}

bool verdict_print_actions(const dilemma *problem, const pe_credal *known) {
    static const char *const header[] = {"action", "lower", "upper", "max regret", "kept as"};
    const char **marks = cli_allocate(problem->actions, sizeof *marks);
    for (size_t c = 0; c < CLI_COUNT(criteria); c++) {
        indices kept;
        choose(known, criteria[c].criterion, &kept);
        for (size_t i = 0; i < kept.count; i++) {
            const char **mark = &marks[kept.items[i]];
            *mark = *mark ? cli_format("%s, %s", *mark, criteria[c].label) : criteria[c].label;
        }
    }
    cli_grid grid = cli_grid_of(CLI_COUNT(header), "lrrrl");
    for (size_t i = 0; i < CLI_COUNT(header); i++) {
        cli_grid_add(&grid, CLI_FAINT, "%s", header[i]);
    }
    for (size_t action = 0; action < problem->actions; action++) {
        const standing found = standing_of(problem, known, action);
        cli_grid_add(&grid, CLI_PLAIN, "%s", problem->action_names[action]);
        cli_grid_add(&grid, CLI_PLAIN, "%.6g", found.previsions[0]);
        cli_grid_add(&grid, CLI_PLAIN, "%.6g", found.previsions[1]);
        cli_grid_add(&grid, CLI_PLAIN, "%.6g", found.regret);
        cli_grid_add(&grid, CLI_PLAIN, "%s", marks[action] ? marks[action] : "");
    }
    cli_heading(&cli_terminal, "Expected payoffs");
    cli_grid_print(&grid);
    size_t count = 0;
    const char *contenders = verdict_contenders(problem, known, &count);
    cli_heading(&cli_terminal,
                count == 1 ? "Settled: %s beats every other action."
                           : "Not settled: the best action may be %s.",
                contenders);
    return count == 1;
}

void verdict_print_sets(const dilemma *problem, const pe_credal_sets *sets) {
    const int32_t cut = pe_credal_sets_cut(sets);
    if (question_count(problem) == 0) {
        cli_line(CLI_PLAIN, "There are no questions; --compare, --levels and --random make some.");
    } else if (pe_credal_sets_count(sets) == 0) {
        cli_line(CLI_PLAIN, cut ? "No set of questions was found that would settle it."
                                : "No yes to these questions can settle it.");
    }
    for (size_t index = 0; index < pe_credal_sets_count(sets); index++) {
        indices set;
        const char *action = get_set(problem, sets, index, &set);
        cli_line(CLI_PLAIN, "%s", "");
        cli_line(CLI_PLAIN, "It is %s, given a yes to:", action);
        for (size_t i = 0; i < set.count; i++) {
            cli_line(CLI_PLAIN, "  %3zu  %s", set.items[i],
                     dilemma_question(problem, set.items[i]));
        }
    }
    for (size_t i = 0; i < CLI_COUNT(cuts); i++) {
        if (cut & cuts[i].flag) {
            cli_heading(&cli_terminal, "There may be more such sets: raise --%s to see them.",
                        cuts[i].option);
        }
    }
}

/* JSON */

static json_t *numbers_json(const indices *list) {
    json_t *array = json_array();
    for (size_t i = 0; i < list->count; i++) {
        json_array_append_new(array, json_integer((json_int_t)list->items[i]));
    }
    return array;
}

static void add_sets(json_t *root, const dilemma *problem, const pe_credal_sets *sets) {
    json_t *listed = json_array(), *cut = json_array(), *wordings = json_array();
    for (size_t index = 0; index < pe_credal_sets_count(sets); index++) {
        indices set;
        const char *action = get_set(problem, sets, index, &set);
        json_array_append_new(
            listed, json_pack("{soss}", "questions", numbers_json(&set), "action", action));
    }
    for (size_t i = 0; i < CLI_COUNT(cuts); i++) {
        if (pe_credal_sets_cut(sets) & cuts[i].flag) {
            json_array_append_new(cut, json_string(cuts[i].option));
            cli_note("the list of sets may be cut short by --%s", cuts[i].option);
        }
    }
    for (size_t question = 0; question < question_count(problem); question++) {
        json_array_append_new(wordings, json_string(dilemma_question(problem, question)));
    }
    json_object_set_new(root, "minimal_sets", listed);
    json_object_set_new(root, "cut_by", cut);
    json_object_set_new(root, "wording", wordings);
}

json_t *verdict_json(const dilemma *problem, const pe_credal_sets *sets) {
    indices list;
    find_conflict(problem, &list);
    const bool coherent = list.count == 0;
    json_t *previsions = json_object(), *regrets = json_object();
    json_t *root = json_pack("{sbsososo}", "coherent", coherent, "conflict", numbers_json(&list),
                             "previsions", previsions, "max_regret", regrets);
    for (size_t action = 0; coherent && action < problem->actions; action++) {
        const standing found = standing_of(problem, problem->credal, action);
        const char *name = problem->action_names[action];
        json_object_set_new(previsions, name, cli_json_numbers(found.previsions, 2));
        json_object_set_new(regrets, name, cli_json_number(found.regret));
    }
    for (size_t c = 0; c < CLI_COUNT(criteria); c++) {
        json_t *names = json_array();
        list.count = 0;
        if (coherent) {
            choose(problem->credal, criteria[c].criterion, &list);
        }
        for (size_t i = 0; i < list.count; i++) {
            json_array_append_new(names, json_string(problem->action_names[list.items[i]]));
        }
        json_object_set_new(root, criteria[c].key, names);
    }
    add_sets(root, problem, sets);
    return root;
}
