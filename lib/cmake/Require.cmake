# polyelicit_require(NAME debian-package header library...)
#
# Sets NAME_INCLUDE_DIR and NAME_LIBRARY, or stops with the package to install. The cache entries
# carry the project's name, so that a parent project's own cannot be mistaken for them.
function(polyelicit_require name package header)
    find_path(POLYELICIT_${name}_INCLUDE_DIR ${header})
    find_library(POLYELICIT_${name}_LIBRARY NAMES ${ARGN} NAMES_PER_DIR)
    if(NOT POLYELICIT_${name}_INCLUDE_DIR OR NOT POLYELICIT_${name}_LIBRARY)
        list(GET ARGN -1 library)
        message(FATAL_ERROR
                "polyelicit needs <${header}> and lib${library}. On Debian or Ubuntu, run\n"
                "  sudo apt-get install ${package}\n"
                "If they are installed elsewhere, add their prefix to CMAKE_PREFIX_PATH.")
    endif()
    set(${name}_INCLUDE_DIR ${POLYELICIT_${name}_INCLUDE_DIR} PARENT_SCOPE)
    set(${name}_LIBRARY ${POLYELICIT_${name}_LIBRARY} PARENT_SCOPE)
endfunction()
