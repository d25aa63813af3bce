# Each fuzz_NAME.c is one libFuzzer program, with its seeds in corpus/NAME.
add_library(fuzz_tour STATIC EXCLUDE_FROM_ALL ../support/tour.c)
target_include_directories(fuzz_tour PUBLIC ..)
target_link_libraries(fuzz_tour PUBLIC polyelicit::polyelicit)

file(GLOB fuzzers CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${fuzzers})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fuzz_tour polyelicit_input)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    list(APPEND programs ${name})
endforeach()
add_custom_target(fuzzers DEPENDS ${programs})
