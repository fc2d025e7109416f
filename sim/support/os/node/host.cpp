#include "os/node/host.hpp"

#include <future>
#include <system_error>

namespace spar::os {
namespace {

struct Reply {
  std::vector<std::string> parts;
  std::promise<int> error;  // As in errno, or 0.
};

struct Bytes {
  const char* data;
  std::size_t size;
};

}  // namespace

// js/package/glue/host.js has the first, and calls the others on the main thread of Node.js.
extern "C" void spar_host_ask(const void* parts, std::size_t count, void* reply);

extern "C" char* spar_host_add_part(void* reply, std::size_t size) {
  return static_cast<Reply*>(reply)->parts.emplace_back(size, '\0').data();
}

extern "C" void spar_host_finish(void* reply, int error) {
  // The asker may destroy the reply as soon as it wakes.
  std::promise<int> promise = std::move(static_cast<Reply*>(reply)->error);
  promise.set_value(error);
}

std::vector<std::string> ask_host(const std::string& service, const std::vector<std::string>& arguments) {
  std::vector<Bytes> parts{{service.data(), service.size()}};
  for (const std::string& argument : arguments) parts.push_back({argument.data(), argument.size()});
  Reply reply;
  std::future<int> finished = reply.error.get_future();
  spar_host_ask(parts.data(), parts.size(), &reply);
  if (const int error = finished.get(); error != 0) throw std::system_error{error, std::generic_category(), service};
  return std::move(reply.parts);
}

void tell_host(const char* service, std::string_view argument) noexcept {
  try {
    ask_host(service, {std::string{argument}});
  } catch (const std::exception&) {
    return;  // The end of the program clears it up.
  }
}

}  // namespace spar::os
