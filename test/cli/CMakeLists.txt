# CMocka programs for the command's parsers.
file(GLOB tests CONFIGURE_DEPENDS test_*.c)
foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support polyelicit_input)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 300)
endforeach()

# The test_*.py files run the command as a user would.
find_program(POLYELICIT_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME command COMMAND ${POLYELICIT_PYTHON} -B -m pytest -q -p no:cacheprovider
                              ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(command PROPERTIES LABELS command TIMEOUT 600
                     ENVIRONMENT POLYELICIT_COMMAND=$<TARGET_FILE:polyelicit_command>)
