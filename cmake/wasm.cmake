# Compiles to WebAssembly with Debian's clang and its WASI libraries.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Safari 15.4 has the features of the first WebAssembly standard, and not all of the later ones.
# Debian's libraries cannot unwind, so nothing is caught: see src/browser/exports.cpp.
set(CMAKE_CXX_FLAGS_INIT "-mcpu=mvp -fignore-exceptions")
