cmake_minimum_required(VERSION 3.21)
project(polyelicit VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Finds a person's best option in a table by asking a few questions")

option(POLYELICIT_BUILD_COMMAND "Build the polyelicit command" ${PROJECT_IS_TOP_LEVEL})
option(POLYELICIT_BUILD_TESTS "Build the tests, benchmarks and examples" OFF)
option(POLYELICIT_WITH_GLPK "Add the GLPK back end, which puts the binary under the GPL" OFF)
option(POLYELICIT_WERROR "Treat compiler warnings as errors" OFF)
set(POLYELICIT_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(GNUInstallDirs)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_XOPEN_SOURCE=700)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    $<$<BOOL:${POLYELICIT_WERROR}>:-Werror>)
if(POLYELICIT_SANITIZE)
    add_compile_options(-fsanitize=${POLYELICIT_SANITIZE} -fno-sanitize-recover=all -g)
    add_link_options(-fsanitize=${POLYELICIT_SANITIZE})
endif()

add_subdirectory(lib)
if(POLYELICIT_BUILD_COMMAND OR POLYELICIT_BUILD_TESTS)
    add_subdirectory(examples)
endif()
if(POLYELICIT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(test)
endif()
