// Node.js gets the signals, and asks here before it lets one end the program.
#include "os/signals.hpp"

#include <shared_mutex>

#include "os/node/host.hpp"

namespace spar::os {
namespace {

std::shared_mutex& held_stops() {
  static std::shared_mutex mutex;
  return mutex;
}

}  // namespace

// False while stops are held. Once it is true, no work that holds them starts again.
extern "C" bool spar_host_may_stop() { return held_stops().try_lock(); }

void with_stops_held(const std::function<void()>& work) {
  const std::shared_lock lock{held_stops()};
  work();
}

OnInterruption::OnInterruption(std::function<void()> last_words) {
  ask_host("deferStop");
  listener_ = std::thread{[say = std::move(last_words)] {
    if (!ask_host("awaitStop").empty()) say();
    ask_host("allowStop");
  }};
}

OnInterruption::~OnInterruption() {
  tell_host("endAwaitStop");
  listener_.join();
}

}  // namespace spar::os
