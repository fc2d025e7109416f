# Writes OUTPUT, a C++ file that says which commit of which repository SOURCE is. `spar init` pins its workflow to that.
function(ask_git variable)
  execute_process(COMMAND git -C ${SOURCE} ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(answer)
    set(${variable} "${answer}" PARENT_SCOPE)
  endif()
endfunction()

set(commit v${VERSION})
set(repository "")
if(EXISTS ${SOURCE}/.git)
  ask_git(commit rev-parse HEAD)
  ask_git(origin remote get-url origin)
  # A runner has no key and no password, so only the host and the path are kept.
  if(origin MATCHES "^https://([^/]*@)?([^/@]+)/(.+)$" OR origin MATCHES "^(git@)([^/:]+):(.+)$")
    set(repository https://${CMAKE_MATCH_2}/${CMAKE_MATCH_3})
  endif()
endif()

file(WRITE ${OUTPUT} "namespace spar::cli {
extern const char* const source_repository = R\"(${repository})\";
extern const char* const source_commit = \"${commit}\";
}
")
