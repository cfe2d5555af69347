# These drive Chromium, and need `npm ci` first. `ctest -LE browser` leaves them out.
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME browser.${name} COMMAND node ${script})
  set_tests_properties(browser.${name} PROPERTIES
    LABELS browser
    TIMEOUT 900
    ENVIRONMENT HOTPOTATO=$<TARGET_FILE:hotpotato>)
endforeach()
