cmake_minimum_required(VERSION 3.26...4.0)
project(pencilworks LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
option(PENCILWORKS_STRICT "Treat compiler warnings as errors" OFF)
option(PENCILWORKS_SANITIZE "Build under AddressSanitizer and UBSan, with invariants checked" OFF)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module
             OPTIONAL_COMPONENTS Development.SABIModule)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

# One extension module from every source file under a folder of kernel/.
function(add_kernel name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS kernel/${folder}/*.cpp)
  nanobind_add_module(${name} STABLE_ABI NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
  # One translation unit for each few files: most of the time goes on headers.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
  target_include_directories(${name} PRIVATE kernel/${folder})
  target_link_libraries(${name} PRIVATE Threads::Threads)
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -Wall -Wextra $<$<BOOL:${PENCILWORKS_STRICT}>:-Werror>)
  endif()
  # In units this large, GCC's default allowance runs out before it has inlined even push_back.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150>)
  if(PENCILWORKS_SANITIZE)
    target_compile_options(${name} PRIVATE -O1 -g1 -fsanitize=address,undefined
                           -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    target_compile_definitions(${name} PRIVATE PENCILWORKS_CHECKED)
    target_link_options(${name} PRIVATE -fsanitize=address,undefined)
  endif()
  install(TARGETS ${name} LIBRARY DESTINATION pencilworks/engine)
endfunction()

add_kernel(_solver solver)
add_kernel(_sweep sweep)
