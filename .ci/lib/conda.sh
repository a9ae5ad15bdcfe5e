# shellcheck shell=bash
# conda_env NAME PACKAGE... puts an environment of conda-forge packages on PATH.
# It lives in .ci/tools/NAME, and is made again only when the list changes.
conda_env() {
	local prefix="$PWD/.ci/tools/$1"
	shift
	if [[ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]]; then
		if ! command -v micromamba >/dev/null; then
			echo "this check needs micromamba on PATH" >&2
			return 1
		fi
		rm -rf "$prefix"
		micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return
		echo "$*" >"$prefix/.packages"
	fi
	export PATH="$prefix/bin:$PATH"
}
