// Debian's build of cpp-httplib starts OpenSSL as it loads, which reads the system's TLS settings
// before every command. The program speaks only plain HTTP on loopback, so it answers that call.
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): OpenSSL's name
extern "C" int OPENSSL_init_ssl(std::uint64_t /*options*/, const void* /*settings*/) {
  return 0;
}
