// Finds the best of six invented laptops. Type 1 or 2 at each question.
//   c++ -std=c++17 session.cpp $(pkg-config --cflags --libs polyelicit)
#include <polyelicit/polyelicit.h>

#include <iostream>
#include <memory>
#include <stdexcept>

namespace {

// Price, battery hours, memory.
constexpr double laptops[6][3] = {{500, 6, 8},    {700, 12, 8},  {800, 7, 16},
                                  {1100, 15, 16}, {1300, 8, 32}, {1900, 18, 32}};

void show(const char *label, size_t row) {
    const auto [price, hours, memory] = laptops[row];
    std::cout << label << ": $" << price << ", " << hours << " h, " << memory << " GB\n";
}

void check(pe_status status) {
    if (status != PE_OK) {
        throw std::runtime_error(pe_last_error());
    }
}

// Calls a function whose last parameter receives a handle, and takes ownership of that handle.
template <typename Handle, typename Create, typename... Arguments>
auto own(void (*release)(Handle *), Create create, Arguments... arguments) {
    Handle *handle = nullptr;
    check(create(arguments..., &handle));
    return std::unique_ptr<Handle, decltype(release)>(handle, release);
}

} // namespace

int main() try {
    const auto problem = own(pe_problem_free, pe_problem_create, &laptops[0][0], 6, 3,
                             PE_MODEL_ADDITIVE, PE_SCALE_RANGE);
    check(pe_problem_set_direction(problem.get(), 0, PE_MINIMIZE));
    const auto partition = own(pe_partition_free, pe_partition_build, problem.get(), nullptr);
    const auto session = own(pe_session_free, pe_session_create, partition.get(), nullptr);

    size_t first = 0, second = 0, best = 0;
    while (pe_session_stop_reason(session.get()) == PE_STOP_NONE) {
        check(pe_session_next_query(session.get(), &first, &second));
        show("1", first);
        show("2", second);
        int32_t answer = 0;
        if (!(std::cin >> answer)) {
            break;
        }
        check(pe_session_answer(session.get(), first, second, answer));
    }
    check(pe_session_recommend(session.get(), &best));
    show("Best", best);
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
