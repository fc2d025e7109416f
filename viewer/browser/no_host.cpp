// A page has no Node.js to answer sim/support/os/node. Only a career's lock would ask, and a page opens no career.
#include <cerrno>
#include <cstddef>

extern "C" void spar_host_finish(void* reply, int error);

extern "C" void spar_host_ask(const void* /*parts*/, std::size_t /*count*/, void* reply) {
  spar_host_finish(reply, ENOSYS);
}
