# Finds everything that the chosen parts need, and names all that is missing in one message.
# The least versions are those of Debian 12, the oldest that are tested.
include(${CMAKE_CURRENT_LIST_DIR}/need.cmake)
set(hotpotato_missing)

if(HOTPOTATO_BUILD_SOLVER)
  hotpotato_need_solver_libraries()
endif()

if(HOTPOTATO_BUILD_COMMAND)
  hotpotato_need_package(Threads)
  hotpotato_need_package(fmt 9.1)
  hotpotato_need_package(nlohmann_json 3.11)
  hotpotato_need_package(Iconv)
  hotpotato_need_package(EXPAT 2.5)
  hotpotato_need_package(Boost 1.74 CONFIG)
  hotpotato_need_library(utf8proc utf8proc.h 2.8 UTF8PROC_VERSION_MAJOR UTF8PROC_VERSION_MINOR)
  hotpotato_need_library(zip zip.h 1.7 LIBZIP_VERSION_MAJOR LIBZIP_VERSION_MINOR)
  hotpotato_need_library(seccomp seccomp.h 2.5 SCMP_VER_MAJOR SCMP_VER_MINOR)
  hotpotato_need_library(qrcodegencpp qrcodegen/qrcodegen.hpp)
endif()

if(HOTPOTATO_BUILD_TESTS)
  hotpotato_need_package(GTest 1.12 CONFIG)
  hotpotato_need_package(pugixml 1.13)
endif()

if(hotpotato_missing)
  list(JOIN hotpotato_missing ", " missing)
  message(FATAL_ERROR "Missing libraries: ${missing}. Install their development packages "
    "(scripts/packages.sh has the Debian names), or add their folders to CMAKE_PREFIX_PATH.")
endif()
