# Random tables and simulated people, shared by the command, the tests and the benchmarks.
add_library(polyelicit_simulation STATIC random.c person.c statistics.c tables.c lorenz.c)
target_include_directories(polyelicit_simulation PUBLIC ..)
target_link_libraries(polyelicit_simulation PUBLIC m)
