#include "io/folder_lock.hpp"

#include <iostream>

#include "text/escape.hpp"

namespace spar {
namespace {

os::FolderHold hold_on(const fs::path& folder) try {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  return {folder, [&] {
            std::cerr << "Waiting for another program, which has locked " + printable(folder.string()) +
                             "; Ctrl-C stops.\n";
          }};
} catch (const std::system_error& error) {
  throw file_error(folder, "cannot lock the folder against other writers: " + error.code().message());
}

}  // namespace

FolderLock::FolderLock(const fs::path& folder) : hold_(hold_on(folder)) {}

}  // namespace spar
