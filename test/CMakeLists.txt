polyelicit_require(CMOCKA libcmocka-dev cmocka.h cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC polyelicit_simulation polyelicit_internals ${CMOCKA_LIBRARY})
target_link_options(test_support PUBLIC LINKER:--wrap=pe_i_allocate,--wrap=pe_i_free,-u,live_blocks)
target_compile_definitions(test_support PUBLIC TEST_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}")
foreach(name pe_i_lp_backend_of pe_i_dense_maximise) # see support/scripted_lp.h
    target_link_options(test_support PUBLIC LINKER:--wrap=${name},--undefined=__wrap_${name})
endforeach()

# Each unit/test_*.c is one CMocka program, and may call the library's internals.
file(GLOB tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 300)
endforeach()
target_link_options(test_lp_doors PRIVATE
                    LINKER:--wrap=malloc,--wrap=realloc,--wrap=free,--wrap=dlopen,--wrap=solve)

# Each bench/bench_*.c is one program. Benchmarks are built, but never run, with the tests.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/bench_*.c)
foreach(source ${benchmarks})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
endforeach()

if(POLYELICIT_BUILD_COMMAND)
    add_subdirectory(cli)
endif()
