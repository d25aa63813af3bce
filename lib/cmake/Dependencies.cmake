# Defines polyelicit_dependencies: all that the library's objects need to compile and link.
add_library(polyelicit_dependencies INTERFACE)

find_package(Threads REQUIRED)
find_path(QHULL_INCLUDE_DIR libqhull_r/libqhull_r.h REQUIRED)
find_library(QHULL_LIBRARY qhull_r REQUIRED)
find_path(LPSOLVE_INCLUDE_DIR lpsolve/lp_lib.h REQUIRED)
find_library(LPSOLVE_LIBRARY lpsolve55_pic REQUIRED)
find_library(COLAMD_LIBRARY colamd REQUIRED)
target_include_directories(polyelicit_dependencies SYSTEM INTERFACE
                           ${QHULL_INCLUDE_DIR} ${LPSOLVE_INCLUDE_DIR})
set(LPSOLVE_IS_STATIC ON)
include(${CMAKE_CURRENT_LIST_DIR}/../lp/Link.cmake)
target_link_libraries(polyelicit_dependencies INTERFACE ${QHULL_LIBRARY}
                      ${COLAMD_LIBRARY} ${CMAKE_DL_LIBS} Threads::Threads m)
if(POLYELICIT_WITH_GLPK)
    find_library(GLPK_LIBRARY glpk REQUIRED)
    target_link_libraries(polyelicit_dependencies INTERFACE ${GLPK_LIBRARY})
endif()
