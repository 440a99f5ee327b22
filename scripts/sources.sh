# shellcheck shell=bash
# Sourced by web/serve and packaging/windows: gets the libraries that Debian has
# not built for those systems, from its source packages.

utf8proc=${XDG_CACHE_HOME:-$HOME/.cache}/parlour/utf8proc

# fetch_source PACKAGE FOLDER: from the system's mirrors of Debian. The lists are kept apart,
# so this needs no root and changes nothing of the system's.
fetch_source() {
    local folder=$2
    mkdir -p "$folder/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Origin: Debian' 'Identifier: Packages' 'Component: main' | sort -u >"$folder/sources.list"
    if [[ ! -s $folder/sources.list ]]; then
        echo "apt knows no mirror of Debian. As root, run: apt-get update" >&2
        exit 1
    fi
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    (cd "$folder" && "${apt[@]}" source "$1")
}

# Fills the folder $utf8proc, once.
fetch_utf8proc() {
    [[ ! -f $utf8proc/copyright ]] || return 0
    local work
    work=$(mktemp -d)
    fetch_source utf8proc "$work" </dev/null >&2
    mkdir -p "$utf8proc"
    cp "$work"/utf8proc-*/{utf8proc.[ch],utf8proc_data.c,debian/copyright} "$utf8proc"
    rm -rf "$work"
}
