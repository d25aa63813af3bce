# Defines polyelicit::polyelicit. Its dependencies are private, so there is nothing else to find.
include("${CMAKE_CURRENT_LIST_DIR}/polyelicitTargets.cmake")
