# Someone else's project, which takes polyelicit from GIT_URL, from SUBDIRECTORY, or as installed.
cmake_minimum_required(VERSION 3.21)
project(host C)

if(GIT_URL)
    include(FetchContent)
    FetchContent_Declare(polyelicit GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(polyelicit)
elseif(SUBDIRECTORY)
    add_subdirectory(${SUBDIRECTORY} polyelicit)
else()
    find_package(polyelicit 1.0 REQUIRED)
endif()

foreach(program ../../../examples/minimal.c regret.c)
    cmake_path(GET program STEM name)
    add_executable(${name} ${program})
    target_link_libraries(${name} PRIVATE polyelicit::polyelicit)
endforeach()
