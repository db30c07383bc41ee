cmake_minimum_required(VERSION 3.20)
# In a project of your own, put Weft in components/weft instead.
set(EXTRA_COMPONENT_DIRS ${CMAKE_CURRENT_LIST_DIR}/../../..)
include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(weft_demo)
