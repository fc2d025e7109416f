# Puts the viewer's code into page.html. Takes PROGRAM, which is Emscripten's output with no extension, LICENCES and OUTPUT.
execute_process(COMMAND gzip -9 --no-name --stdout ${PROGRAM}.wasm COMMAND base64 --wrap=0
  OUTPUT_VARIABLE program COMMAND_ERROR_IS_FATAL ANY)
file(READ ${PROGRAM}.js glue)
execute_process(COMMAND cat ${LICENCES} OUTPUT_VARIABLE licences COMMAND_ERROR_IS_FATAL ANY)
if("${glue}${licences}" MATCHES "</script|<!--")
  message(FATAL_ERROR "The code or a licence has markup that would end its place in the page")
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/page.html ${OUTPUT} @ONLY)
