# Links lp_solve, from LPSOLVE_LIBRARY and LPSOLVE_IS_STATIC, into polyelicit_dependencies.
#
# A static lp_solve is rewired to lp/fence.c. The C library's names are changed in a private copy
# of the archive, since --wrap would catch every other caller in the link as well.
if(LPSOLVE_IS_STATIC)
    set(fenced_archive ${CMAKE_CURRENT_BINARY_DIR}/liblpsolve_fenced.a)
    set(renames malloc calloc realloc strdup free rand srand)
    list(TRANSFORM renames REPLACE "^(.+)$" "--redefine-sym=\\1=pe_i_fenced_\\1")
    execute_process(COMMAND ${CMAKE_OBJCOPY} ${renames} ${LPSOLVE_LIBRARY} ${fenced_archive}.new
                    COMMAND_ERROR_IS_FATAL ANY)
    file(COPY_FILE ${fenced_archive}.new ${fenced_archive} ONLY_IF_DIFFERENT)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${LPSOLVE_LIBRARY})
    target_link_libraries(polyelicit_dependencies INTERFACE ${fenced_archive})
    target_compile_definitions(polyelicit_dependencies INTERFACE PE_I_LP_SOLVE_STATIC)
    target_link_options(polyelicit_dependencies INTERFACE LINKER:--wrap=load_BLAS)
else()
    target_link_libraries(polyelicit_dependencies INTERFACE ${LPSOLVE_LIBRARY})
endif()
