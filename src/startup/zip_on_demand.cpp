// The functions of libzip that we call. They load the library when the first zip is opened, because
// it brings OpenSSL with it, and most runs open none.

#include <dlfcn.h>
#include <zip.h>

#include <stdexcept>

namespace {

void* find_in_libzip(const char* name) {
  void* library = dlopen(HOTPOTATO_LIBZIP, RTLD_LAZY);
  void* function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr) {
    throw std::runtime_error("cannot load " HOTPOTATO_LIBZIP ", which reads zips; install libzip");
  }
  return function;
}

}  // namespace

// libzip's own function of that name, which is looked up once.
#define REAL(name)                                                                        \
  [] {                                                                                    \
    static const auto found = reinterpret_cast<decltype(&(name))>(find_in_libzip(#name)); \
    return found;                                                                         \
  }()

int zip_close(zip_t* archive) { return REAL(zip_close)(archive); }

void zip_discard(zip_t* archive) { REAL(zip_discard)(archive); }

int zip_error_code_zip(const zip_error_t* error) { return REAL(zip_error_code_zip)(error); }

void zip_error_fini(zip_error_t* error) { REAL(zip_error_fini)(error); }

void zip_error_init(zip_error_t* error) { REAL(zip_error_init)(error); }

int zip_fclose(zip_file_t* file) { return REAL(zip_fclose)(file); }

zip_int64_t zip_file_add(zip_t* archive, const char* name, zip_source_t* source,
                         zip_flags_t flags) {
  return REAL(zip_file_add)(archive, name, source, flags);
}

zip_error_t* zip_file_get_error(zip_file_t* file) { return REAL(zip_file_get_error)(file); }

int zip_file_get_external_attributes(zip_t* archive, zip_uint64_t index, zip_flags_t flags,
                                     zip_uint8_t* system, zip_uint32_t* attributes) {
  return REAL(zip_file_get_external_attributes)(archive, index, flags, system, attributes);
}

zip_file_t* zip_fopen_index(zip_t* archive, zip_uint64_t index, zip_flags_t flags) {
  return REAL(zip_fopen_index)(archive, index, flags);
}

zip_int64_t zip_fread(zip_file_t* file, void* bytes, zip_uint64_t size) {
  return REAL(zip_fread)(file, bytes, size);
}

zip_error_t* zip_get_error(zip_t* archive) { return REAL(zip_get_error)(archive); }

zip_int64_t zip_get_num_entries(zip_t* archive, zip_flags_t flags) {
  return REAL(zip_get_num_entries)(archive, flags);
}

zip_t* zip_open(const char* path, int flags, int* error_code) {
  return REAL(zip_open)(path, flags, error_code);
}

zip_t* zip_open_from_source(zip_source_t* source, int flags, zip_error_t* error) {
  return REAL(zip_open_from_source)(source, flags, error);
}

zip_source_t* zip_source_buffer_create(const void* bytes, zip_uint64_t size, int is_owned,
                                       zip_error_t* error) {
  return REAL(zip_source_buffer_create)(bytes, size, is_owned, error);
}

zip_source_t* zip_source_file(zip_t* archive, const char* path, zip_uint64_t start,
                              zip_int64_t size) {
  return REAL(zip_source_file)(archive, path, start, size);
}

void zip_source_free(zip_source_t* source) { REAL(zip_source_free)(source); }

int zip_stat_index(zip_t* archive, zip_uint64_t index, zip_flags_t flags, zip_stat_t* status) {
  return REAL(zip_stat_index)(archive, index, flags, status);
}
