# Words in and out: these need only libc, so a browser has them too.
add_library(parlour_voice STATIC
    games/adapter.c
    games/batarde.c
    games/draughts.c
    games/othello.c
    games/plain.c
    dialogue/dialogue.c
    dialogue/draws.c
    words/grammar.c
    words/matcher.c
    dialogue/narrator.c
    dialogue/odds.c
    words/vocabulary.c
    words/wording.c
)
target_link_libraries(parlour_voice PUBLIC parlour_table)

if(EMSCRIPTEN)
    return()
endif()

# Sound in and out. Its libraries are in modules, which load when they are first used.
add_library(parlour_voice_sound STATIC
    hearing/alignment.c
    hearing/features.c
    hearing/lexicon.c
    hearing/listener.c
    hearing/model.c
    hearing/recogniser.c
    hearing/scores.c
    hearing/search.c
    network/classifier.c
    network/inputs.c
    network/network.c
    network/spectrum.c
    sound/endpointer.c
    sound/microphone.c
    sound/resampler.c
    sound/audio.c
    sound/speaker.c
    sound/recording.c
)
add_for_each_processor(parlour_voice_sound hearing/kernel.c network/product.c)
embed_asset(parlour_voice_sound voice_network voice/speech.weights)
target_link_libraries(parlour_voice_sound PUBLIC parlour_voice)

add_library(parlour_voice_training STATIC
    training/corpus.c
    training/example.c
    training/fitting.c
    training/labeller.c
    training/room.c
)
target_link_libraries(parlour_voice_training PUBLIC parlour_voice_sound)

if(WIN32)
    return()
endif()

add_module(audio SOURCES modules/audio.c PACKAGES sdl2)
add_module(speech SOURCES modules/speech.c PACKAGES espeak-ng)
add_module(hearing SOURCES modules/hearing.c modules/recording.c PACKAGES sphinxbase sndfile speexdsp)
foreach(module parlour-audio parlour-speech parlour-hearing)
    if(TARGET ${module})
        add_dependencies(parlour_voice_sound ${module})
    endif()
endforeach()
