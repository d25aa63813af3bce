polyelicit_require(MICROHTTPD libmicrohttpd-dev microhttpd.h microhttpd)
polyelicit_require(HIREDIS libhiredis-dev hiredis/hiredis.h hiredis)
polyelicit_require(JANSSON libjansson-dev jansson.h jansson)
find_package(Threads REQUIRED)

# Each of the page's files becomes a list of bytes that routes.c includes.
foreach(name index.html page.css page.js)
    file(READ page/${name} bytes HEX)
    string(REGEX REPLACE ".." "'\\\\x\\0'," bytes ${bytes})
    file(CONFIGURE OUTPUT ${name}.inc CONTENT "${bytes} 0\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${name})
endforeach()

add_executable(polyelicit_server catalogue.c main.c routes.c sessions.c store.c view.c)
target_include_directories(polyelicit_server SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}
                           ${MICROHTTPD_INCLUDE_DIR} ${HIREDIS_INCLUDE_DIR} ${JANSSON_INCLUDE_DIR})
target_link_libraries(polyelicit_server PRIVATE polyelicit::polyelicit polyelicit_input
                      ${MICROHTTPD_LIBRARY} ${HIREDIS_LIBRARY} ${JANSSON_LIBRARY} Threads::Threads)
