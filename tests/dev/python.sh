# shellcheck shell=bash
: "${builds:?}" "${python:?}"
need deb:python3-pytest mypy
build_python
say 'testing the Python module'
(
    cd "$builds" || exit
    export PYTHONPATH=$builds/python/site PYTHONDONTWRITEBYTECODE=1
    "$python" -m pytest -q -p no:cacheprovider ../tests/python
    "$python" -m mypy.stubtest lexpath._lexpath
)
