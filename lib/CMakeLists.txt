include(cmake/Dependencies.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.c problem/models/*.c)
list(REMOVE_ITEM sources ${kernels})

# What the library's own files, and tests of its internals, are compiled with.
add_library(polyelicit_private INTERFACE)
target_include_directories(polyelicit_private INTERFACE ${PROJECT_SOURCE_DIR}/include .)
target_compile_definitions(polyelicit_private INTERFACE PE_I_VERSION="${PROJECT_VERSION}"
                           $<$<BOOL:${POLYELICIT_WITH_GLPK}>:PE_I_WITH_GLPK>)
target_link_libraries(polyelicit_private INTERFACE polyelicit_dependencies)

function(add_objects name)
    add_library(polyelicit_${name} OBJECT ${ARGN})
    target_link_libraries(polyelicit_${name} PRIVATE polyelicit_private)
    # A parent project that names no build type still gets an optimised library.
    target_compile_options(polyelicit_${name} PRIVATE -fno-math-errno $<$<CONFIG:>:-O3>)
    set_target_properties(polyelicit_${name} PROPERTIES
                          POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    set(objects ${objects} $<TARGET_OBJECTS:polyelicit_${name}> PARENT_SCOPE)
endfunction()

# Each kernel source is compiled once per instruction set; base/isa.h picks one at run time.
macro(add_kernels isa)
    add_objects(${isa} ${kernels})
    target_compile_definitions(polyelicit_${isa} PRIVATE PE_I_ISA_SUFFIX=${isa})
    target_compile_options(polyelicit_${isa} PRIVATE -ffp-contract=fast ${ARGN})
endmacro()

set(objects "")
add_objects(core ${sources})
target_compile_options(polyelicit_core PRIVATE -ffp-contract=off)
add_kernels(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    target_compile_definitions(polyelicit_private INTERFACE PE_I_X86_KERNELS)
    add_kernels(avx2 -mavx2 -mfma)
    add_kernels(avx512 -mavx512f -mavx512dq -mavx512vl -mavx512bw -mfma)
endif()

add_library(polyelicit SHARED ${objects})
add_library(polyelicit::polyelicit ALIAS polyelicit)
target_include_directories(polyelicit PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(polyelicit PRIVATE $<BUILD_INTERFACE:polyelicit_dependencies>)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map)
target_link_options(polyelicit PRIVATE LINKER:--version-script=${exports})
set_target_properties(polyelicit PROPERTIES
                      VERSION ${PROJECT_VERSION} SOVERSION 1 LINK_DEPENDS ${exports})

if(POLYELICIT_BUILD_TESTS)
    add_library(polyelicit_internals STATIC ${objects})
    target_link_libraries(polyelicit_internals PUBLIC polyelicit_private)
endif()
