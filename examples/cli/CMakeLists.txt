add_subdirectory(simulation)
if(NOT POLYELICIT_BUILD_COMMAND)
    return()
endif()

add_subdirectory(input)
polyelicit_require(JANSSON libjansson-dev jansson.h jansson)

# Every folder but the libraries above is part of the command.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/cli/(simulation|input)/[^/]*$")
add_executable(polyelicit_command ${sources})
target_include_directories(polyelicit_command PRIVATE .)
target_include_directories(polyelicit_command SYSTEM PRIVATE ${JANSSON_INCLUDE_DIR})
target_link_libraries(polyelicit_command PRIVATE polyelicit_simulation polyelicit::polyelicit
                      polyelicit_input ${JANSSON_LIBRARY})
set_target_properties(polyelicit_command PROPERTIES OUTPUT_NAME polyelicit)
