# Completes the folder of static files: cmake -DSOURCE=... -DSITE=... -P
cmake_minimum_required(VERSION 3.22)

file(GLOB pages "${SOURCE}/web/public/*")
list(FILTER pages EXCLUDE REGEX "/files\\.js$")
file(GLOB data "${SOURCE}/assets/*/*.weights" "${SOURCE}/assets/*/*.endgames" "${SOURCE}/assets/*/*.distances"
     "${SOURCE}/assets/*/*.book")
list(FILTER data EXCLUDE REGEX "/voice/[^/]*$")
file(COPY ${pages} ${data} DESTINATION "${SITE}")
configure_file("${SOURCE}/COPYING" "${SITE}/COPYING.txt" COPYONLY)

# The fonts' licence must travel with them.
foreach(font inter vollkorn)
    if(EXISTS /usr/share/doc/fonts-${font}/copyright)
        configure_file(/usr/share/doc/fonts-${font}/copyright
                       "${SITE}/licence-${font}.txt" COPYONLY)
    endif()
endforeach()

list(TRANSFORM pages REPLACE ".*/" "")
list(TRANSFORM data REPLACE ".*/" "")
set(program ${pages} app.js app.wasm engine.js engine.wasm)

# Adds files to the members of a JSON object, FILES.
function(describe is_data)
    foreach(name ${ARGN})
        file(SIZE "${SITE}/${name}" size)
        file(SHA256 "${SITE}/${name}" hash)
        string(SUBSTRING ${hash} 0 16 hash)
        list(APPEND members "\"${name}\":{\"size\":${size},\"hash\":\"${hash}\",\"isData\":${is_data}}")
    endforeach()
    list(JOIN members "," FILES)
    set(members "${members}" PARENT_SCOPE)
    set(FILES "${FILES}" PARENT_SCOPE)
endfunction()

describe(false ${program})
describe(true ${data})
configure_file("${SOURCE}/web/public/files.js" "${SITE}/files.js" @ONLY)
# So the service worker changes whenever any file does.
describe(false files.js)
configure_file("${SOURCE}/web/offline.js" "${SITE}/offline.js" @ONLY)

# A server sends NAME.br or NAME.gz in place of NAME. Brotli gains too little on data for its minutes.
list(APPEND program files.js offline.js)
list(FILTER program EXCLUDE REGEX "\\.png$")
foreach(name ${program} ${data})
    set(file "${SITE}/${name}")
    set(stamp "${SITE}/../compressed/${name}")
    file(SHA256 "${file}" hash)
    set(done "")
    if(EXISTS "${stamp}" AND EXISTS "${file}.gz")
        file(READ "${stamp}" done)
    endif()
    if(NOT done STREQUAL hash)
        set(effort -6)
        if(name IN_LIST program)
            set(effort -9)
            execute_process(COMMAND brotli --force --best "${file}" COMMAND_ERROR_IS_FATAL ANY)
        endif()
        execute_process(COMMAND gzip ${effort} --force --keep --no-name "${file}" COMMAND_ERROR_IS_FATAL ANY)
        file(WRITE "${stamp}" "${hash}")
    endif()
endforeach()
