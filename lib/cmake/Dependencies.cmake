# Defines polyelicit_dependencies: all that the library's objects need to compile and link.
add_library(polyelicit_dependencies INTERFACE)

macro(add_dependency name)
    polyelicit_require(${name} ${ARGN})
    target_include_directories(polyelicit_dependencies SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
    target_link_libraries(polyelicit_dependencies INTERFACE ${${name}_LIBRARY})
endmacro()

add_dependency(QHULL libqhull-dev libqhull_r/libqhull_r.h qhull_r)
if(POLYELICIT_WITH_GLPK)
    add_dependency(GLPK libglpk-dev glpk.h glpk)
endif()

# Debian's lp_solve is an archive that leaves COLAMD out; conda-forge's is shared and holds it.
polyelicit_require(LPSOLVE liblpsolve55-dev lpsolve/lp_lib.h lpsolve55_pic lpsolve55)
target_include_directories(polyelicit_dependencies SYSTEM INTERFACE ${LPSOLVE_INCLUDE_DIR})
cmake_path(GET LPSOLVE_LIBRARY EXTENSION LAST_ONLY extension)
string(COMPARE EQUAL "${extension}" "${CMAKE_STATIC_LIBRARY_SUFFIX}" LPSOLVE_IS_STATIC)
include(${CMAKE_CURRENT_LIST_DIR}/../lp/Link.cmake)
if(LPSOLVE_IS_STATIC)
    polyelicit_require(COLAMD libsuitesparse-dev suitesparse/colamd.h colamd)
    target_link_libraries(polyelicit_dependencies INTERFACE ${COLAMD_LIBRARY} ${CMAKE_DL_LIBS})
endif()

find_package(Threads REQUIRED)
target_link_libraries(polyelicit_dependencies INTERFACE Threads::Threads m)
