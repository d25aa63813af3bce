# Random tables and simulated people, shared by the command, the tests and the benchmarks.
# Its users link the library after it: the shared one, or the tests' static one.
add_library(polyelicit_simulation STATIC random.c person.c statistics.c tables.c lorenz.c trial.c)
target_include_directories(polyelicit_simulation PUBLIC .. ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(polyelicit_simulation PUBLIC m)
